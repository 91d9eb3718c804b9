package store

import (
	"bytes"
	"fmt"
	"sync"
	"testing"
	"time"
)

// fillArchive stores games of eight seats among 400 players. Each story has the size of a short real one.
func fillArchive(b *testing.B, dir string, games int) (regular PlayerID) {
	s := mustOpen(b, dir)
	var players []Seat
	for i := range 400 {
		players = append(players, addPlayers(s, fmt.Sprint("player", i))...)
	}
	body := make([]byte, 3000)
	for first := 0; first < games; first += 1000 {
		check(b, s.writer.do(func(tx *statements) error {
			for n := first; n < first+1000; n++ {
				game := finished(fmt.Sprint("G", n), players[n%393:][:8])
				game.Ended = evening.Add(time.Duration(n) * time.Minute)
				if err := archive(tx, 0, game, packedGame{story: body}); err != nil {
					return err
				}
			}
			return nil
		}))
	}
	check(b, s.Close())
	return players[200].Player
}

func BenchmarkArchive(b *testing.B) {
	for _, games := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			dir := b.TempDir()
			player := fillArchive(b, dir, games)
			b.Run("start", func(b *testing.B) {
				for b.Loop() {
					s := must(Open(dir))
					must(s.Rooms())
					must(s.Bans())
					check(b, s.Close())
				}
			})
			s := mustOpen(b, dir)
			b.Run("history", func(b *testing.B) {
				for b.Loop() {
					must(s.History(player, 20))
				}
			})
			b.Run("stats", func(b *testing.B) {
				for b.Loop() {
					must(s.Tallies(player))
					must(s.Ratings(player))
				}
			})
		})
	}
}

// BenchmarkCommit times a round in which every room commits one record and waits for it.
func BenchmarkCommit(b *testing.B) {
	record := [][]byte{bytes.Repeat([]byte("x"), 300)}
	for _, rooms := range []int{1, 200} {
		b.Run(fmt.Sprint(rooms, "rooms"), func(b *testing.B) {
			s := mustOpen(b, b.TempDir())
			for id := range RoomID(rooms) {
				check(b, commit(s, Batch{Room: id + 1, State: []byte("s")}))
			}
			before := s.Commits()
			b.ResetTimer()
			var busy sync.WaitGroup
			for id := range RoomID(rooms) {
				busy.Go(func() {
					for range b.N {
						if err := commit(s, Batch{Room: id + 1, Records: record}); err != nil {
							b.Error(err)
						}
					}
				})
			}
			busy.Wait()
			b.ReportMetric(float64(rooms*b.N)/float64(s.Commits()-before), "batches/sync")
		})
	}
}
