package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/killing"
)

func ruleSets() []*engine.RuleSet { return append(killing.RuleSets(), killing.Descendants()...) }

// configure takes "RULES key=value…".
func configure(t testing.TB, rules string, seats int) *engine.Config {
	t.Helper()
	typed := strings.Fields(rules)
	set, err := engine.FindRuleSet(ruleSets(), typed[0])
	if err != nil {
		t.Fatal(err)
	}
	return enginetest.Configure(t, set, seats, typed[1:]...)
}

// scene is a game with a fixed deal that a test plays by hand, up to a decision that it puts to a bot.
type scene struct {
	*testing.T
	*engine.Game
	rules  engine.Rules
	events []engine.Event
}

func stage(t *testing.T, rules, deal string) *scene {
	letters := map[rune]engine.Role{'B': killing.Bandit, 'H': killing.Accomplice, 'P': killing.Police, 'D': killing.Doctor, 'J': killing.Arbiter, 'c': killing.Civilian}
	var roles []engine.Role
	for _, letter := range deal {
		roles = append(roles, letters[letter])
	}
	return seatRoles(t, rules, roles)
}

// stageDeal takes the roles by name, in seat order, for a rule set whose deal is an option.
func stageDeal(t *testing.T, rules, deal string) *scene {
	var roles []engine.Role
	for name := range strings.FieldsSeq(deal) {
		roles = append(roles, engine.Role(name))
	}
	return seatRoles(t, rules+" deal="+strings.ReplaceAll(deal, " ", ","), roles)
}

func seatRoles(t *testing.T, rules string, deal []engine.Role) *scene {
	setup := engine.Setup{Players: make([]engine.Player, len(deal)), Deal: deal}
	s := &scene{T: t, rules: configure(t, rules, len(deal)).Rules}
	s.Game = engine.Start(s.rules, setup)
	t.Cleanup(s.Close)
	s.events = slices.Clone(s.Drain())
	return s
}

func (s *scene) do(in engine.Input) *scene {
	s.Helper()
	if err := s.Apply(in); err != nil {
		s.Fatalf("%+v: %v", in, err)
	}
	s.events = append(s.events, s.Drain()...)
	return s
}

func (s *scene) pick(seat engine.Seat, option any) *scene {
	s.Helper()
	prompt, _ := s.Prompt(seat)
	return s.do(engine.Answer(seat, prompt.ID, engine.OptionID(fmt.Sprint(option))))
}

func (s *scene) say(seat engine.Seat, act engine.Act, target engine.Seat, word string) *scene {
	s.Helper()
	return s.do(engine.State(seat, engine.Statement{Act: act, Target: target, Word: word}))
}

// until lets the clock run until the seat has a prompt of that kind.
func (s *scene) until(seat engine.Seat, kind engine.ID) *scene {
	s.Helper()
	for prompt, _ := s.Prompt(seat); prompt.Text.ID != kind; prompt, _ = s.Prompt(seat) {
		s.do(engine.Timeout())
	}
	return s
}

// join seats a new bot, which catches up from the seat's events.
func (s *scene) join(seat engine.Seat, level engine.Level, seed uint64) *bot {
	b := New(s.rules, seat, level, rand.New(rand.NewPCG(seed, 1))).(*bot)
	for _, event := range s.events {
		if event.To.Has(seat.Viewer()) {
			b.Observe(event.Msg)
		}
	}
	return b
}

// moods is how many differently seeded bots a decision is put to.
const moods = 30

// decisions puts the seat's prompt to bots of every style and many moods.
func (s *scene) decisions(seat engine.Seat, level engine.Level, people ...engine.Seat) (all []engine.Decision) {
	prompt, _ := s.Prompt(seat)
	for seed := range uint64(moods) {
		all = append(all, s.join(seat, level, seed).Decide(prompt, engine.SeatsOf(people...)))
	}
	return all
}

// picks lists the seats that those bots pick, as "4 7", with 0 for anything else.
func (s *scene) picks(seat engine.Seat, level engine.Level, people ...engine.Seat) string {
	var picked []int
	for _, decision := range s.decisions(seat, level, people...) {
		picked = append(picked, int(target(decision)))
	}
	slices.Sort(picked)
	return strings.Trim(fmt.Sprint(slices.Compact(picked)), "[]")
}

func target(d engine.Decision) engine.Seat {
	pick := string(d.Pick[0])
	n, _ := strconv.Atoi(pick[strings.LastIndex(pick, "-")+1:])
	return engine.Seat(n)
}

func (s *scene) thought(seat engine.Seat, people ...engine.Seat) *thought {
	return s.join(seat, engine.LevelHard, 0).think(engine.Prompt{}, engine.SeatsOf(people...))
}

func want[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
