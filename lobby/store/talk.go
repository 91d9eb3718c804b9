package store

import (
	"encoding/json"
	"fmt"
	"slices"

	"nightfall/engine"
)

// Line is something that a person said during a game.
type Line struct {
	Author PlayerID        `json:"-"`
	To     engine.Audience `json:"to"`
	After  int             `json:"after"` // how many of the game's events came before it
	Body   json.RawMessage `json:"body"`  // only the lobby reads it
}

// placedLine is a line with its place in the whole game's talk, which is stored by author.
type placedLine struct {
	Place int `json:"place"`
	Line
}

func packTalk(lines []Line) (map[PlayerID][]byte, error) {
	byAuthor := map[PlayerID][]placedLine{}
	for place, line := range lines {
		byAuthor[line.Author] = append(byAuthor[line.Author], placedLine{place, line})
	}
	packed := map[PlayerID][]byte{}
	for author, own := range byAuthor {
		var err error
		if packed[author], err = pack(own); err != nil {
			return nil, err
		}
	}
	return packed, nil
}

// archiveTalk leaves out the lines of anybody who has erased their account since they spoke.
func archiveTalk(tx *statements, game int64, packed map[PlayerID][]byte) error {
	for author, body := range packed {
		if err := tx.exec("INSERT INTO talk (game, author, body) SELECT ?, id, ? FROM players WHERE id = ?", game, body, author); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) readTalk(game int64) ([]Line, error) {
	type row struct {
		author PlayerID
		body   []byte
	}
	rows, err := all(s.read, func(r *row) []any { return []any{&r.author, &r.body} }, "SELECT author, body FROM talk WHERE game = ?", game)
	if err != nil {
		return nil, err
	}
	var placed []placedLine
	for _, r := range rows {
		var own []placedLine
		if err := unpack(r.body, &own); err != nil {
			return nil, fmt.Errorf("store: a game's talk is damaged: %w", err)
		}
		for _, line := range own {
			line.Author = r.author
			placed = append(placed, line)
		}
	}
	slices.SortFunc(placed, func(a, b placedLine) int { return a.Place - b.Place })
	var lines []Line
	for _, line := range placed {
		lines = append(lines, line.Line)
	}
	return lines, nil
}

const deleteTalk = "DELETE FROM talk WHERE author = ?"

// EraseTalk takes a player's lines out of every finished game, and overwrites them on disk.
func (s *Store) EraseTalk(id PlayerID) error {
	return s.writer.erase(func(tx *statements) error { return tx.exec(deleteTalk, id) })
}
