package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"nightfall/engine"
)

// Seat is who sat in a seat of a finished game.
type Seat struct {
	Name   string   // empty for an erased player
	Player PlayerID // 0 for a bot or an erased player
	Bot    bool
}

// Game is a finished game.
type Game struct {
	ID, Rules, Family string
	Ended             time.Time
	Public            bool
	Rated             bool // guests get stats but no rating
	Stopped           bool // closed before its end: it is in histories, but not in stats
	Seats             []Seat
	Witnesses         []PlayerID // the others who were in the room
	Result            engine.Result
	Resolved          engine.Resolved // its Revision is zero if the game was stored without it
	Setup             engine.Setup
	Inputs            []engine.Input
	Events            []engine.Event
	Talk              []Line          // in the order in which it was said
	Handovers         json.RawMessage // who took which seat over, and when; only the lobby reads it
}

// story is the part of a game that no query looks into. It is stored as gzipped JSON.
type story struct {
	Result    engine.Result   `json:"result"`
	Resolved  engine.Resolved `json:"resolved,omitzero"`
	Setup     engine.Setup    `json:"setup"`
	Inputs    []engine.Input  `json:"inputs"`
	Events    []engine.Event  `json:"events"`
	Handovers json.RawMessage `json:"handovers,omitempty"`
}

func (g *Game) story() story {
	return story{g.Result, g.Resolved, g.Setup, g.Inputs, g.Events, g.Handovers}
}

func (g *Game) readStory(body []byte) error {
	var s story
	err := unpack(body, &s)
	g.Result, g.Resolved, g.Setup, g.Inputs, g.Events, g.Handovers = s.Result, s.Resolved, s.Setup, s.Inputs, s.Events, s.Handovers
	return err
}

// packedGame is the bulk of a game, compressed before the transaction that archives it.
type packedGame struct {
	story []byte
	talk  map[PlayerID][]byte
}

func packGame(g *Game) (packedGame, error) {
	story, storyErr := pack(g.story())
	talk, talkErr := packTalk(g.Talk)
	return packedGame{story, talk}, errors.Join(storyErr, talkErr)
}

// part is what became of one seat.
type part struct {
	Seat
	guest bool
	role  engine.Role
	side  engine.Side
	won   bool
}

// parts pairs the seats with the result, which a stopped game may lack. A player who was erased meanwhile has no name.
func parts(tx *statements, g *Game) ([]part, error) {
	list := make([]part, len(g.Seats))
	for i, seat := range g.Seats {
		p := part{Seat: seat, won: g.Result.Winners.Has(engine.Seat(i + 1))}
		if i < len(g.Result.Roles) {
			p.role = g.Result.Roles[i]
		}
		if i < len(g.Result.Sides) {
			p.side = g.Result.Sides[i]
		}
		if seat.Player != 0 {
			var err error
			if p.guest, err = one(tx, value[bool], "SELECT guest FROM players WHERE id = ?", seat.Player); errors.Is(err, ErrNotFound) {
				p.Seat = Seat{}
			} else if err != nil {
				return nil, err
			}
		}
		list[i] = p
	}
	return list, nil
}

func archive(tx *statements, room RoomID, g *Game, packed packedGame) error {
	draw := !g.Stopped && g.Result.Winner == ""
	number, err := one(tx, value[int64], `INSERT INTO games (id, rules, family, ended, size, public, rated, stopped, draw)
		VALUES (?, ?, ?, coalesce(?, 0), ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING RETURNING number`,
		g.ID, g.Rules, g.Family, instant(g.Ended), len(g.Seats), g.Public, g.Rated && !g.Stopped, g.Stopped, draw)
	if errors.Is(err, ErrNotFound) {
		return nil // archived before
	} else if err != nil {
		return err
	}
	if err := tx.exec("INSERT INTO stories (game, body) VALUES (?, ?)", number, packed.story); err != nil {
		return err
	}
	if err := archiveTalk(tx, number, packed.talk); err != nil {
		return err
	}
	seats, err := parts(tx, g)
	if err != nil {
		return err
	}
	for i, p := range seats {
		if err := tx.exec("INSERT INTO seats (game, seat, name, player, bot, role, role_term, won, ended) VALUES (?, ?, ?, nullif(?, 0), ?, ?, ?, ?, coalesce(?, 0))",
			number, i+1, p.Name, p.Player, p.Bot, p.role, g.Result.RoleIDs[p.role], p.won, instant(g.Ended)); err != nil {
			return err
		}
	}
	for _, witness := range g.Witnesses {
		if err := tx.exec("INSERT OR IGNORE INTO witnesses (game, player) SELECT ?, id FROM players WHERE id = ?", number, witness); err != nil {
			return err
		}
	}
	if err := remember(tx, room, number, g, seats); err != nil || g.Stopped {
		return err
	}
	if err := tally(tx, g, seats); err != nil || !g.Rated {
		return err
	}
	return rate(tx, g, seats)
}

// Game returns a finished game.
func (s *Store) Game(id string) (*Game, error) {
	var number int64
	g, err := one(s.read, func(g *Game) []any {
		return []any{&number, &g.ID, &g.Rules, &g.Family, (*instant)(&g.Ended), &g.Public, &g.Rated, &g.Stopped}
	}, "SELECT number, id, rules, family, ended, public, rated, stopped FROM games WHERE id = ?", id)
	if err != nil {
		return nil, err
	}
	g.Seats, err = all(s.read, func(seat *Seat) []any { return []any{&seat.Name, &seat.Player, &seat.Bot} },
		"SELECT name, coalesce(player, 0), bot FROM seats WHERE game = ? ORDER BY seat", number)
	if err != nil {
		return nil, err
	}
	if g.Witnesses, err = all(s.read, value[PlayerID], "SELECT player FROM witnesses WHERE game = ? ORDER BY player", number); err != nil {
		return nil, err
	}
	if g.Talk, err = s.readTalk(number); err != nil {
		return nil, err
	}
	// The story is read last, so a game that is pruned meanwhile is not found, rather than found in part.
	body, err := one(s.read, value[[]byte], "SELECT body FROM stories WHERE game = ?", number)
	if err != nil {
		return nil, err
	}
	if err := g.readStory(body); err != nil {
		return nil, fmt.Errorf("store: game %s is damaged: %w", id, err)
	}
	return &g, nil
}

// Played is a line of a player's history.
type Played struct {
	Game, Rules, Family       string
	Ended                     time.Time
	Seats                     int
	Role                      engine.Role
	Won, Draw, Stopped, Rated bool
	RoleTerm                  engine.ID // if a host named the role
}

const selectHistory = `SELECT id, rules, family, games.ended, size, role, won, draw, stopped, rated, role_term
	FROM seats JOIN games ON games.number = seats.game WHERE player = ? ORDER BY seats.ended DESC, game DESC LIMIT ?`

// History returns a player's latest games, the newest first.
func (s *Store) History(id PlayerID, limit int) ([]Played, error) {
	return all(s.read, func(p *Played) []any {
		return []any{&p.Game, &p.Rules, &p.Family, (*instant)(&p.Ended), &p.Seats, &p.Role, &p.Won, &p.Draw, &p.Stopped, &p.Rated, &p.RoleTerm}
	}, selectHistory, id, limit)
}
