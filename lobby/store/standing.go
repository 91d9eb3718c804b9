package store

import (
	"errors"
	"strconv"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/typed"
)

// remember adds a game that has just been archived to the memory of its room, if the room has a name.
func remember(tx *statements, room RoomID, game int64, g *Game, seats []part) error {
	season, err := one(tx, value[int], "SELECT season FROM rooms WHERE id = ? AND name IS NOT NULL", room)
	if errors.Is(err, ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	err = tx.exec("INSERT INTO room_games (game, room, season, winner, winner_term) VALUES (?, ?, ?, ?, ?)",
		game, room, season, g.Result.Winner, g.Result.SideIDs[g.Result.Winner])
	if err != nil || g.Stopped {
		return err
	}
	withBots := false
	for _, p := range seats {
		withBots = withBots || p.Bot
	}
	for _, p := range seats {
		if p.Player == 0 {
			continue
		}
		person, guest := strconv.FormatInt(int64(p.Player), 10), ""
		if p.guest {
			person, guest = typed.Fold(p.Name), p.Name // a name starts with a letter, so it is never an id
		}
		if err := tx.exec(`INSERT INTO room_wins (room, season, person, family, side, with_bots, side_term, player, guest, games, wins)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 1, ?) ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + excluded.wins, side_term = excluded.side_term`,
			room, season, person, g.Family, p.side, withBots, g.Result.SideIDs[p.side], p.Player, guest, p.won); err != nil {
			return err
		}
		if p.guest {
			if err := tx.exec("UPDATE room_wins SET player = ?, guest = ? WHERE room = ? AND person = ?", p.Player, guest, room, person); err != nil {
				return err
			}
		}
	}
	return nil
}

// RoomTally is a person's games on one side, in one season of a named room.
type RoomTally struct {
	Player      PlayerID
	Name        string
	Guest       bool // guests who played under one name count as one person
	Family      string
	Side        engine.Side
	SideTerm    engine.ID // if a host named the side
	WithBots    bool
	Games, Wins int
}

// RoomTallies returns a season's totals, with each person's together. Pruning games leaves them alone.
func (s *Store) RoomTallies(room RoomID, season int) ([]RoomTally, error) {
	return all(s.read, func(t *RoomTally) []any {
		return []any{&t.Player, &t.Name, &t.Guest, &t.Family, &t.Side, &t.SideTerm, &t.WithBots, &t.Games, &t.Wins}
	}, `SELECT player, iif(w.guest = '', coalesce(name, ''), w.guest), w.guest != '', family, side, side_term, with_bots, games, wins
		FROM room_wins AS w LEFT JOIN players ON players.id = player WHERE room = ? AND season = ? ORDER BY person, family, side`, room, season)
}

// RoomGame is a line of a named room's history.
type RoomGame struct {
	Game, Rules, Family string
	Ended               time.Time
	Season, Seats       int
	Stopped             bool
	Winner              engine.Side // empty for a draw
	WinnerTerm          engine.ID   // if a host named the side
	Winners             string      // the names of the people who won, with spaces between
}

// RoomGames returns a named room's latest games, the newest first.
func (s *Store) RoomGames(room RoomID, limit int) ([]RoomGame, error) {
	return all(s.read, func(g *RoomGame) []any {
		return []any{&g.Game, &g.Rules, &g.Family, (*instant)(&g.Ended), &g.Season, &g.Seats, &g.Stopped, &g.Winner, &g.WinnerTerm, &g.Winners}
	}, `SELECT id, rules, family, ended, season, size, stopped, winner, winner_term,
			(SELECT coalesce(group_concat(name, ' ' ORDER BY seat), '') FROM seats WHERE game = number AND won AND NOT bot AND name != '')
		FROM room_games JOIN games ON number = room_games.game WHERE room = ? ORDER BY room_games.game DESC LIMIT ?`, room, limit)
}

// RoomOfGame returns the named room in which a game was played.
func (s *Store) RoomOfGame(id string) (RoomID, error) {
	return one(s.read, value[RoomID], "SELECT room FROM room_games JOIN games ON number = game WHERE id = ?", id)
}

// Season returns the number of a room's present season. The first is 1.
func (s *Store) Season(room RoomID) (int, error) {
	return one(s.read, value[int], "SELECT season FROM rooms WHERE id = ?", room)
}

// BeginSeason makes a room count its wins under another number from now on.
func (s *Store) BeginSeason(room RoomID, season int) error {
	return s.changeRow("UPDATE rooms SET season = ? WHERE id = ?", season, room)
}

// RoomSetup is a choice of game that a named room has saved.
type RoomSetup struct {
	Name string
	Body []byte // only the lobby reads it
}

// Setups returns a room's set-ups, by name.
func (s *Store) Setups(room RoomID) ([]RoomSetup, error) {
	return all(s.read, func(r *RoomSetup) []any { return []any{&r.Name, &r.Body} }, "SELECT name, body FROM room_setups WHERE room = ? ORDER BY name", room)
}

// SaveSetup replaces any set-up of the same name.
func (s *Store) SaveSetup(room RoomID, setup RoomSetup) error {
	return s.writer.exec("REPLACE INTO room_setups (room, name, body) VALUES (?, ?, ?)", room, setup.Name, setup.Body)
}

// RemoveSetup removes a set-up, or returns ErrNotFound.
func (s *Store) RemoveSetup(room RoomID, name string) error {
	return s.changeRow("DELETE FROM room_setups WHERE room = ? AND name = ?", room, name)
}

// DormantRoom is a named room that nobody is in.
type DormantRoom struct {
	Name  string
	Saved time.Time
}

// DormantRooms returns them all, the most recently used first.
func (s *Store) DormantRooms() ([]DormantRoom, error) {
	return all(s.read, func(r *DormantRoom) []any { return []any{&r.Name, (*instant)(&r.Saved)} },
		"SELECT name, saved FROM rooms WHERE dormant = 1 AND name IS NOT NULL ORDER BY saved DESC")
}

// RemoveDormantRoom removes a room with all that it remembers, or returns ErrNotFound. Its games stay in their players' histories.
func (s *Store) RemoveDormantRoom(name string) error {
	return s.changeRow("DELETE FROM rooms WHERE name = ? AND dormant = 1", name)
}
