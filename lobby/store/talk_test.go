package store

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"nightfall/engine"
)

func said(by Seat, after int, text string) Line {
	return Line{Author: by.Player, To: engine.Everyone, After: after, Body: must(json.Marshal(text))}
}

func TestTalkIsKeptInOrder(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	ann, guest := addPlayers(s, "ann")[0], Seat{Name: "cy", Player: must(s.AddGuest("cy", "cy", []byte("hash"))).ID}
	game := finished("G", []Seat{ann, guest})
	game.Talk = []Line{said(guest, 0, "hello"), said(ann, 0, "你好"), said(guest, 1, "it is ann")}
	game.Talk[2].To = engine.Only(engine.SeatsOf(2))
	check(t, commit(s, Batch{Room: 1, Finished: game, Delete: true}))
	equal(t, "talk", must(s.Game("G")).Talk, game.Talk)

	check(t, s.Prune(time.Time{}, time.Time{}, time.Now().Add(time.Hour)))
	equal(t, "after the guest has gone", must(s.Game("G")).Talk, game.Talk)
}

func TestErasedTalkLeavesTheDisk(t *testing.T) {
	for name, erase := range map[string]func(*Store, PlayerID) error{"talk": (*Store).EraseTalk, "account": (*Store).Erase} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			s := mustOpen(t, dir)
			seats := addPlayers(s, "ann", "bob")
			game := finished("G", seats)
			game.Talk = []Line{said(seats[0], 0, "I regret this"), said(seats[1], 1, "I do not")}
			check(t, commit(s, Batch{Room: 1, Finished: game, Delete: true}))
			stored := must(packTalk(game.Talk))[seats[0].Player]
			onDisk := func() (found bool) {
				for _, file := range Files() {
					data, _ := os.ReadFile(filepath.Join(dir, file)) // some do not exist
					found = found || bytes.Contains(data, stored)
				}
				return found
			}
			equal(t, "on disk before", onDisk(), true)
			check(t, erase(s, seats[0].Player))
			equal(t, "on disk after", onDisk(), false)
			equal(t, "talk", must(s.Game("G")).Talk, game.Talk[1:])
		})
	}
}

func TestAnErasedPlayersTalkIsNotArchived(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	seats := addPlayers(s, "ann", "bob")
	game := finished("G", seats)
	game.Talk = []Line{said(seats[0], 0, "bye"), said(seats[1], 0, "she left")}
	check(t, s.Erase(seats[0].Player))
	check(t, commit(s, Batch{Room: 1, Finished: game, Delete: true}))
	equal(t, "talk", must(s.Game("G")).Talk, game.Talk[1:])
}
