package lobby

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/store"
)

// match is a room's game, running or over. Its JSON is part of the storage format.
type match struct {
	ID     string         `json:"id"`
	Family string         `json:"family"`
	Spec   spec           `json:"spec"`
	Setup  engine.Setup   `json:"setup"`
	Seats  []*seat        `json:"seats"`
	Judge  store.PlayerID `json:"judge,omitempty"`
	Public bool           `json:"public,omitempty"`
	Rated  bool           `json:"rated,omitempty"`
	Paused bool           `json:"paused,omitempty"`
	// Insiders have held a seat or seen a secret, and so may not take another seat. Witnesses were in the room.
	Insiders    []store.PlayerID `json:"insiders,omitempty"`
	InsiderKeys []string         `json:"insider_keys,omitempty"`
	Witnesses   []store.PlayerID `json:"witnesses,omitempty"`
	End         *ending          `json:"end,omitempty"`

	plan     *Plan
	game     *engine.Game // nil once it is over
	inputs   []engine.Input
	events   []engine.Event
	channels []engine.Channel
	moved    bool // since members were last shown their prompts
	skipping bool
	clock    clock
	bots     botWork
	// graceUntil is how long a restored game waits for its people.
	graceUntil time.Time
}

type ending struct {
	Result  engine.Result `json:"result"`
	Stopped *engine.Msg   `json:"stopped,omitempty"`
}

// seat is who plays one seat.
type seat struct {
	Name   string         `json:"name"`
	Player store.PlayerID `json:"player,omitempty"` // 0 for a bot
	Left   bool           `json:"left,omitempty"`
	Minded bool           `json:"minded,omitempty"`

	missed    int   // turns that timed out with no key press
	keyAt     int64 // the owner's last key press, when the first of them did
	heldRound int   // one more than the last round in which the clock was held for it
	asides    int
	chosen    *Chosen
	botSeat
}

func (s *seat) hasOwner() bool { return s.Player != 0 && !s.Left }

func (g *match) seat(number engine.Seat) *seat { return g.Seats[number-1] }

func (g *match) seatsWhere(test func(*seat) bool) (seats engine.Seats) {
	for i, s := range g.Seats {
		if test(s) {
			seats = seats.With(engine.Seat(i + 1))
		}
	}
	return seats
}

// owned are the seats that belong to people, and byHand those that people are playing now.
func (g *match) owned() engine.Seats { return g.seatsWhere((*seat).hasOwner) }

func (g *match) byHand() engine.Seats {
	return g.seatsWhere(func(s *seat) bool { return s.hasOwner() && !s.Minded })
}

func (g *match) seatOf(id store.PlayerID) engine.Seat {
	return g.seatsWhere(func(s *seat) bool { return s.Player == id }).First()
}

func (g *match) keepsSeatOf(id store.PlayerID) bool {
	return g != nil && g.game != nil && g.seatOf(id) != engine.NoSeat
}

func (g *match) addInsider(m *member) {
	g.Insiders = remember(g.Insiders, m.ID)
	if m.Key != "" {
		g.InsiderKeys = append(g.InsiderKeys, m.Key)
	}
}

// apply gives the game an input, and journals it if it is taken.
func (r *room) apply(in engine.Input) error {
	if err := r.Match.game.Apply(in); err != nil {
		return err
	}
	r.record(in)
	return nil
}

func (r *room) record(inputs ...engine.Input) {
	g := r.Match
	rec := record{Inputs: inputs, Events: g.game.Drain()}
	r.write(rec)
	g.note(rec)
	if result := g.game.Result(); result != nil {
		r.finishGame(ending{Result: *result})
	}
}

// note adds a record to what the match holds.
func (g *match) note(rec record) {
	g.inputs, g.events = append(g.inputs, rec.Inputs...), append(g.events, rec.Events...)
	g.channels, g.moved = nil, true
	for _, in := range rec.Inputs {
		if in.Kind == engine.InputAnswer && int(in.Seat) <= len(g.Seats) {
			g.seat(in.Seat).chosen = &Chosen{ID: in.Prompt, Pick: in.Pick}
		}
	}
}

// mostAsides bounds a seat's inputs that bring a game no nearer its end: statements, steps back and changed answers.
const mostAsides = 2000

// personMoves takes a member's answer, step back or statement.
func (r *room) personMoves(m *member, in engine.Input) error {
	switch {
	case r.state() == Ended:
		return engine.Refuse("engine.refusal.over") // the move crossed with the end
	case !r.live():
		return errNoGame
	case m.seat == engine.NoSeat:
		return engine.Refuse("lobby.refusal.no-seat")
	case r.Match.Paused:
		return engine.Refuse("lobby.refusal.paused")
	case r.outbox.failing:
		return engine.Refuse("lobby.refusal.storage")
	}
	if err := r.checkBacklog(); err != nil {
		return err
	}
	g := r.Match
	in.Seat = m.seat
	if in.Kind == engine.InputAnswer && g.repeats(in) {
		m.chosen, g.moved = nil, true // it is confirmed again, and costs no record
		r.wake(m)
		return nil
	}
	s := g.seat(m.seat)
	aside := in.Kind != engine.InputAnswer || g.revises(in)
	if aside && s.asides >= mostAsides {
		return engine.Refuse("lobby.refusal.asides", engine.Num("most", mostAsides))
	}
	if err := r.apply(in); err != nil {
		return err
	}
	if aside {
		s.asides++
	}
	if in.Kind != engine.InputStatement {
		m.answered = in.Prompt
	}
	if !r.live() {
		return nil
	}
	r.wake(m)
	if in.Kind == engine.InputAnswer && g.repeats(in) {
		r.reconsider()
	}
	return nil
}

// revises reports whether an answer is to a revisable prompt that already has one.
func (g *match) revises(in engine.Input) bool {
	prompt, open := g.game.Prompt(in.Seat)
	chosen := g.seat(in.Seat).chosen
	return open && prompt.ID == in.Prompt && chosen != nil && chosen.ID == in.Prompt
}

func (g *match) repeats(in engine.Input) bool {
	return g.revises(in) && slices.Equal(g.seat(in.Seat).chosen.Pick, in.Pick)
}

var errNoGame = engine.Refuse("lobby.refusal.no-game")
