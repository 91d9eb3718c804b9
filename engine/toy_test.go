package engine_test

import (
	"slices"
	"testing"

	"nightfall/engine"
)

const toySeats = 3

// toy is a game whose whole flow is one function. It ends when that returns.
type toy struct {
	flow    func(*engine.Table)
	table   *engine.Table
	removed engine.Seats
}

func (*toy) Deal() []engine.Share      { return nil }
func (*toy) Explain() []engine.Section { return nil }
func (*toy) Acts() []engine.ActSpec    { return nil }
func (g *toy) Active() engine.Seats    { return engine.FirstSeats(toySeats) &^ g.removed }

func (g *toy) Begin(table *engine.Table) engine.Flow {
	g.table = table
	return g
}

func (g *toy) Run() {
	g.flow(g.table)
	g.table.End(engine.Result{})
}

func (g *toy) State(seat engine.Seat, s engine.Statement) error {
	switch s.Act {
	case engine.ActPass:
		g.table.Tell(engine.Everyone, engine.M("toy.passed", engine.Who("seat", seat)))
	case "concede":
		g.table.End(engine.Result{Winner: "rest"})
	default:
		return engine.Refuse("toy.no-such-act")
	}
	return nil
}

func (g *toy) Remove(seat engine.Seat) error {
	if g.removed.Has(seat) {
		return engine.Refuse("toy.already-out")
	}
	g.removed = g.removed.With(seat)
	return nil
}

func (*toy) Channels() []engine.Channel {
	return []engine.Channel{{Name: engine.ChannelTeam, Read: engine.Only(engine.SeatsOf(1))}}
}

// host drives a toy game.
type host struct {
	*testing.T
	*engine.Game
	replies []engine.Reply
}

func play(t *testing.T, setup engine.Setup, flow func(*engine.Table)) *host {
	if setup.Players == nil {
		setup.Players = make([]engine.Player, toySeats)
	}
	h := &host{T: t, Game: engine.Start(&toy{flow: flow}, setup)}
	t.Cleanup(h.Close)
	return h
}

// open starts a game of one ask, and keeps its replies.
func open(t *testing.T, ask engine.Ask) (h *host) {
	h = play(t, engine.Setup{}, func(table *engine.Table) {
		replies := table.Ask(ask)
		h.replies = slices.Clone(replies)
	})
	return h
}

// options makes one option of each id. The one named "pass" is a pass.
func options(ids ...engine.OptionID) (all []engine.Option) {
	for _, id := range ids {
		option := engine.Option{ID: id, Label: engine.Literal(string(id))}
		if id == "pass" {
			option.Marks = engine.MarkPass
		}
		all = append(all, option)
	}
	return all
}

func question(seat engine.Seat, ids ...engine.OptionID) engine.Question {
	return engine.Question{Seat: seat, Prompt: engine.PickOne(engine.M("toy.pick"), options(ids...))}
}

// askBoth offers seats 1 and 2 "a", "b" and "pass".
func askBoth() engine.Ask {
	return engine.Ask{Questions: []engine.Question{question(1, "a", "b", "pass"), question(2, "a", "b", "pass")}}
}

func (h *host) prompt(seat engine.Seat) engine.Prompt {
	prompt, _ := h.Prompt(seat)
	return prompt
}

func (h *host) do(in engine.Input) {
	h.Helper()
	if err := h.Apply(in); err != nil {
		h.Fatalf("%+v was refused: %v", in, err)
	}
}

func (h *host) pick(seat engine.Seat, ids ...engine.OptionID) {
	h.Helper()
	h.do(engine.Answer(seat, h.prompt(seat).ID, ids...))
}

func (h *host) refuses(in engine.Input, why engine.ID) {
	h.Helper()
	wantRefusal(h.T, h.Apply(in), why)
}

func wantRefusal(t *testing.T, err error, why engine.ID) {
	t.Helper()
	if err == nil || engine.Reason(err).ID != why {
		t.Errorf("got %v, want the refusal %s", err, why)
	}
}

// wantReplies checks how the ask closed. A default is written with a question mark.
func (h *host) wantReplies(want ...string) {
	h.Helper()
	var got []string
	for _, reply := range h.replies {
		text := ""
		for _, pick := range reply.Picks {
			text += string(reply.Options[pick].ID)
		}
		if !reply.Answered {
			text += "?"
		}
		got = append(got, text)
	}
	if !slices.Equal(got, want) {
		h.Fatalf("the replies are %q, want %q", got, want)
	}
}

func (h *host) wantOpen() { h.Helper(); h.wantReplies() }
