package inferno

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/internal/words"
)

// The seats of the scripted table. Each undercover is named for the side that he works for.
const (
	policeChief engine.Seat = 1 + iota
	policeConfidant
	banditUndercover
	policeA
	policeB
	banditChief
	banditConfidant
	policeUndercover
	banditA
	banditB
	scriptedSeats = int(banditB)
)

var scriptedDeal = []engine.Role{Chief, Confidant, Undercover, Member, Member, Chief, Confidant, Undercover, Member, Member}

// choices says whom each seat picks. NoSeat is a pass.
type choices map[engine.Seat]engine.Seat

// script drives one game with a fixed deal.
type script struct {
	*testing.T
	*engine.Game
	events []engine.Event
}

// start begins a game at its first night, unless the options ask for the virtual round.
func start(t *testing.T, options ...string) *script {
	t.Helper()
	if !slices.Contains(options, "virtual=on") {
		options = append(options, "virtual=off")
	}
	setup := engine.Setup{Players: make([]engine.Player, scriptedSeats), Deal: scriptedDeal}
	s := &script{T: t, Game: engine.Start(configure(t, scriptedSeats, options...).Rules, setup)}
	t.Cleanup(s.Close)
	s.events = slices.Clone(s.Drain())
	return s
}

func (s *script) try(in engine.Input) error {
	err := s.Apply(in)
	s.events = append(s.events, s.Drain()...)
	return err
}

func (s *script) do(in engine.Input) {
	s.Helper()
	if err := s.try(in); err != nil {
		s.Fatalf("%+v was refused: %v", in, err)
	}
}

func (s *script) refuses(in engine.Input, why engine.ID) {
	s.Helper()
	refusal, refused := errors.AsType[*engine.Refusal](s.try(in))
	if !refused || refusal.Why.ID != why {
		s.Fatalf("%+v: got %v, want %s", in, refusal, why)
	}
	if err := words.Check(refusal.Why); err != nil {
		s.Error(err)
	}
}

func (s *script) prompt(seat engine.Seat) engine.Prompt {
	prompt, _ := s.Prompt(seat)
	return prompt
}

func (s *script) answer(seat, target engine.Seat) engine.Input {
	prompt := s.prompt(seat)
	if target == engine.NoSeat {
		return engine.Answer(seat, prompt.ID, prompt.DefaultPick()...)
	}
	return engine.Answer(seat, prompt.ID, engine.SeatOption(target).ID)
}

// asked returns the seats that have a prompt of a kind.
func (s *script) asked(kind engine.ID) (seats engine.Seats) {
	for seat := range engine.FirstSeats(scriptedSeats).All() {
		if s.prompt(seat).Text.ID == kind {
			seats = seats.With(seat)
		}
	}
	return seats
}

func (s *script) offered(seat engine.Seat) (targets engine.Seats) {
	for _, option := range s.prompt(seat).Options {
		targets = targets.With(option.Seat)
	}
	return targets
}

// pick gives these answers, and lets the clock close the ask if they do not.
func (s *script) pick(kind engine.ID, picks choices) {
	s.Helper()
	ask := s.Asks()
	for seat := range engine.FirstSeats(scriptedSeats).All() {
		if target, picks := picks[seat]; picks {
			if !s.asked(kind).Has(seat) {
				s.Fatalf("seat %d has the prompt %q, want %s", seat, s.prompt(seat).Text.ID, kind)
			}
			s.do(s.answer(seat, target))
		}
	}
	if s.Asks() == ask && s.Result() == nil {
		s.do(engine.Timeout())
	}
}

func (s *script) night(kills choices) { s.Helper(); s.pick(PromptAssassinate, kills) }

func (s *script) skipDebates() {
	for s.asked(PromptDebate) != 0 {
		s.do(engine.Timeout())
	}
}

func (s *script) day(votes choices) { s.Helper(); s.skipDebates(); s.pick(PromptVote, votes) }

func (s *script) round(kills, votes choices) { s.Helper(); s.night(kills); s.day(votes) }

func (s *script) seen(viewer engine.Viewer) (msgs []engine.Msg) {
	for _, event := range s.events {
		if event.To.Has(viewer) {
			msgs = append(msgs, event.Msg)
		}
	}
	return msgs
}

func (s *script) told(viewer engine.Viewer, id engine.ID) []engine.Msg {
	return slices.DeleteFunc(s.seen(viewer), func(m engine.Msg) bool { return m.ID != id })
}

func (s *script) view(viewer engine.Viewer) *View {
	view := NewView(viewer)
	for _, m := range s.seen(viewer) {
		view.Apply(m)
	}
	return view
}

// shown returns the seats whose roles a viewer knows.
func (s *script) shown(viewer engine.Viewer) (seats engine.Seats) {
	view := s.view(viewer)
	for seat := range view.Seats().All() {
		if view.Role(seat) != "" {
			seats = seats.With(seat)
		}
	}
	return seats
}

func (s *script) channel(name engine.ChannelName) engine.Channel {
	for _, channel := range s.Channels() {
		if channel.Name == name {
			return channel
		}
	}
	return engine.Channel{}
}

func (s *script) wantSeats(what string, got engine.Seats, want ...engine.Seat) {
	s.Helper()
	if got != engine.SeatsOf(want...) {
		s.Fatalf("%s: got %v, want %v", what, slices.Collect(got.All()), want)
	}
}

func (s *script) wantDead(want ...engine.Seat) {
	s.Helper()
	s.wantSeats("the dead", engine.FirstSeats(scriptedSeats)&^s.Active(), want...)
}

// wantResult checks the winner, which is "" for a draw, and that the end was announced once.
func (s *script) wantResult(winner engine.Side) {
	s.Helper()
	if result := s.Result(); result == nil || result.Winner != winner || len(s.told(engine.Spectator, EventEnd)) != 1 {
		s.Fatalf("got the result %+v, want one end with the winner %q", result, winner)
	}
}

func (s *script) wantRunning() {
	s.Helper()
	if s.Result() != nil {
		s.Fatalf("the game ended: %+v", s.Result())
	}
}

// wantPage checks that a topic, read in English, has each of the phrases.
func (s *script) wantPage(viewer engine.Viewer, topic engine.Topic, phrases ...string) {
	s.Helper()
	page := read(s.T, viewer.Seat(), s.view(viewer).Describe(topic))
	for _, phrase := range phrases {
		if !strings.Contains(page, phrase) {
			s.Errorf("the %s lacks %q:\n%s", topic, phrase, page)
		}
	}
}

func read(t *testing.T, reader engine.Seat, sections []engine.Section) string {
	t.Helper()
	var page strings.Builder
	for _, section := range sections {
		for _, line := range section.Lines {
			if err := words.Check(line); err != nil {
				t.Error(err)
			}
			page.WriteString(words.Reader{Seat: reader}.Text(line) + "\n")
		}
	}
	return page.String()
}

func statement(seat engine.Seat, act engine.Act, target engine.Seat, role engine.Role) engine.Input {
	return engine.State(seat, engine.Statement{Act: act, Target: target, Word: string(role)})
}
