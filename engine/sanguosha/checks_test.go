package sanguosha

import (
	"fmt"
	"slices"
	"strings"

	"nightfall/engine"
)

// What a scenario can check.

func (s *scene) equal(what string, got, want any) {
	s.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		s.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// health checks the health of the first few seats.
func (s *scene) health(want ...int) {
	s.Helper()
	s.each("health", want, func(p *player) int { return p.Health })
}

// hands checks the hand sizes of the first few seats.
func (s *scene) hands(want ...int) {
	s.Helper()
	s.each("hand sizes", want, func(p *player) int { return p.hand.Len() })
}

func (s *scene) each(what string, want []int, read func(*player) int) {
	s.Helper()
	s.settle()
	got := make([]int, len(want))
	for i := range got {
		got[i] = read(&s.g.players[i+1])
	}
	s.equal(what, got, want)
}

func (s *scene) exactly(what string, zone func() Cards, want string) {
	s.Helper()
	s.settle()
	if ids, found := find(optionsOf(zone()), want); !found || len(ids) != zone().Len() {
		s.Fatalf("%s: got %v, want %q", what, slices.Collect(zone().All()), want)
	}
}

func (s *scene) holds(seat engine.Seat, want string) {
	s.Helper()
	s.exactly("hand", func() Cards { return s.g.players[seat].hand }, want)
}

func (s *scene) wears(seat engine.Seat, want string) {
	s.Helper()
	s.exactly("equipment", s.g.players[seat].Worn, want)
}

func (s *scene) pending(seat engine.Seat, want string) {
	s.Helper()
	s.exactly("judgement area", s.g.players[seat].pendingCards, want)
}

func (s *scene) discarded(want string) {
	s.Helper()
	s.exactly("discard pile", func() Cards { return s.g.discards }, want)
}

func (s *scene) piled(seat engine.Seat, want string) {
	s.Helper()
	s.exactly("pile", func() Cards { return s.g.players[seat].Pile }, want)
}

func (s *scene) chained(want ...engine.Seat) {
	s.Helper()
	s.settle()
	s.equal("chained", slices.Collect(s.g.seatsWhere(func(p *player) bool { return p.Chained }).All()), want)
}

func (s *scene) faceDown(want ...engine.Seat) {
	s.Helper()
	s.settle()
	s.equal("face down", slices.Collect(s.g.seatsWhere(func(p *player) bool { return p.FaceDown }).All()), want)
}

// maximum checks the maximum health of the first few seats.
func (s *scene) maximum(want ...int) {
	s.Helper()
	s.each("maximum health", want, func(p *player) int { return p.MaxHealth })
}

func (s *scene) skilled(seat engine.Seat, want ...*Skill) {
	s.Helper()
	s.settle()
	names := func(skills []*Skill) (names []string) {
		for _, skill := range skills {
			names = append(names, skill.Name)
		}
		return names
	}
	s.equal("skills", names(s.g.players[seat].Skills), names(want))
}

func letter(seat engine.Seat) string { return string("-ABCDEFGHIJ"[seat]) }

// hurt checks all the damage so far. "A>B 2 fire" is from A to B, and "->B 1" has no source.
func (s *scene) hurt(want ...string) {
	s.Helper()
	s.settle()
	var got []string
	for _, m := range s.seen(engine.AllSeeing, EventDamaged) {
		got = append(got, strings.TrimSpace(fmt.Sprintf("%s>%s %d %s", letter(m.Seat("source")), letter(m.Seat("seat")), m.Num("amount"), NatureIn(m))))
	}
	s.equal("damage", strings.Join(got, ", "), strings.Join(want, ", "))
}

// happened checks the order of the public events of some kinds, each written as its name and its seat: "died B".
func (s *scene) happened(want ...string) {
	s.Helper()
	s.settle()
	var got []string
	for _, e := range s.events {
		name := e.Msg.ID.Name() + " "
		if e.To.Has(engine.Spectator) && slices.ContainsFunc(want, func(w string) bool { return strings.HasPrefix(w, name) }) {
			got = append(got, name+letter(e.Msg.Seat("seat")))
		}
	}
	s.equal("events", strings.Join(got, ", "), strings.Join(want, ", "))
}

// seen returns the events of one kind that a viewer has received.
func (s *scene) seen(viewer engine.Viewer, id engine.ID) (msgs []engine.Msg) {
	for _, event := range s.events {
		if event.Msg.ID == id && event.To.Has(viewer) {
			msgs = append(msgs, event.Msg)
		}
	}
	return msgs
}

func (s *scene) view(viewer engine.Viewer) *View {
	v := NewView(viewer)
	for _, event := range s.events {
		if event.To.Has(viewer) {
			v.Apply(event.Msg)
		}
	}
	return v
}

// told checks whom each event of a kind was about, in order.
func (s *scene) told(id engine.ID, want ...engine.Seat) {
	s.Helper()
	s.settle()
	var got []engine.Seat
	for _, m := range s.seen(engine.AllSeeing, id) {
		got = append(got, m.Seat("seat"))
	}
	s.equal(string(id), got, want)
}

// questioned checks who has been put a kind of question, in order.
func (s *scene) questioned(id engine.ID, want ...engine.Seat) {
	s.Helper()
	s.settle()
	var got []engine.Seat
	for _, q := range s.prompts {
		if q.Text.ID == id {
			got = append(got, q.Seat)
		}
	}
	s.equal(string(id), got, want)
}

// windows checks the target of each Negate window so far.
func (s *scene) windows(want ...engine.Seat) {
	s.Helper()
	s.settle()
	var got []engine.Seat
	for _, wait := range s.waits {
		if wait.Status.ID.Name() == "negate" {
			got = append(got, wait.Status.Seat("target"))
		}
	}
	s.equal("Negate windows", got, want)
}

func (s *scene) won(side engine.Side, winners ...engine.Seat) {
	s.Helper()
	if s.settle(); s.host.Result() == nil {
		s.stuck("the game to be over")
	}
	s.equal("the winners", []any{s.host.Result().Winner, slices.Collect(s.host.Result().Winners.All())}, []any{side, winners})
}
