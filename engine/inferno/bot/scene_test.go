package bot

import (
	"math/rand/v2"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/inferno"
)

// The seats of the scene. Each undercover is named for the side that he works for.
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
)

var levels = []engine.Level{engine.LevelEasy, engine.LevelNormal, engine.LevelHard}

func configure(t testing.TB, seats int, options ...string) *engine.Config {
	t.Helper()
	return enginetest.Configure(t, inferno.RuleSets()[0], seats, options...)
}

// scene sets up a position by hand, and then seats fresh bots in it.
type scene struct {
	*testing.T
	game   *engine.Game
	events []engine.Event
	people engine.Seats
}

func stage(t *testing.T, options ...string) *scene {
	camp := []engine.Role{inferno.Chief, inferno.Confidant, inferno.Undercover, inferno.Member, inferno.Member}
	setup := engine.Setup{Players: make([]engine.Player, banditB), Deal: append(camp, camp...)}
	s := &scene{T: t, game: engine.Start(configure(t, int(banditB), options...).Rules, setup)}
	t.Cleanup(s.game.Close)
	s.events = append(s.events, s.game.Drain()...)
	return s
}

func (s *scene) do(in engine.Input) {
	s.Helper()
	if err := s.game.Apply(in); err != nil {
		s.Fatalf("%+v was refused: %v", in, err)
	}
	s.events = append(s.events, s.game.Drain()...)
}

func (s *scene) say(seat engine.Seat, act engine.Act, target engine.Seat, role engine.Role) {
	s.Helper()
	s.do(engine.State(seat, engine.Statement{Act: act, Target: target, Word: string(role)}))
}

// next answers the open ask with pairs of a seat and its target, and closes it.
func (s *scene) next(pairs ...engine.Seat) {
	s.Helper()
	for i := 0; i < len(pairs); i += 2 {
		prompt, _ := s.game.Prompt(pairs[i])
		s.do(engine.Answer(pairs[i], prompt.ID, engine.SeatOption(pairs[i+1]).ID))
	}
	s.do(engine.Timeout())
}

// day ends the debate and holds a vote.
func (s *scene) day(votes ...engine.Seat) { s.Helper(); s.next(); s.next(votes...) }

func (s *scene) bot(seat engine.Seat, level engine.Level, seed int) *bot {
	b := New(nil, seat, level, rand.New(rand.NewPCG(uint64(seed), 0))).(*bot)
	for _, event := range s.events {
		if event.To.Has(seat.Viewer()) {
			b.Observe(event.Msg)
		}
	}
	return b
}

func (s *scene) belief(seat engine.Seat) belief {
	return s.bot(seat, engine.LevelHard, 0).think(s.people).belief
}

const tries = 40

// decisions returns what differently seeded bots do with a seat's open prompt.
func (s *scene) decisions(seat engine.Seat, level engine.Level) (all []engine.Decision) {
	prompt, _ := s.game.Prompt(seat)
	for seed := range tries {
		all = append(all, s.bot(seat, level, seed).Decide(prompt, s.people))
	}
	return all
}

// picks counts how many of those decisions choose a target.
func (s *scene) picks(seat engine.Seat, level engine.Level, target engine.Seat) (count int) {
	for _, decision := range s.decisions(seat, level) {
		if decision.Pick[0] == engine.SeatOption(target).ID {
			count++
		}
	}
	return count
}

// says returns every statement of an act that those decisions make.
func (s *scene) says(seat engine.Seat, act engine.Act) (all []engine.Statement) {
	for _, decision := range s.decisions(seat, engine.LevelHard) {
		for _, statement := range decision.Say {
			if statement.Act == act {
				all = append(all, statement)
			}
		}
	}
	return all
}
