package sanguosha

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/internal/words"
)

// A scenario sets a table, makes moves and checks the result. Cards are written as "♠7 attack", where the suit,
// the rank or the kind may be left out. Negate windows, calls for a Peach and questions with nothing to choose
// are passed, unless the scenario answers them.

// The seats.
const (
	A engine.Seat = iota + 1
	B
	C
	D
	E
	F
)

// A man and a woman with no skill.
var (
	man   = &Character{Name: "man", Kingdom: Neutral, Health: 4, id: LuBu.id}
	woman = &Character{Name: "woman", Kingdom: Neutral, Female: true, Health: 4, id: DiaoChan.id}
)

// seat describes a player. The zero seat is a healthy man with no cards. A is the Ruler and the rest
// are Rebels, unless somebody else is the Ruler.
type seat struct {
	is                              *Character
	role                            engine.Role
	health                          int
	hand, wears, pending, offerings string
	dead, reborn                    bool
	chained, faceDown               bool
	forms                           []*Character // the first is shown, with its first skill
	pile                            string       // of the first skill, or of the borrowed one
}

// table describes the rest. By default it has at least four seats, and stands in A's Action phase.
type table struct {
	mode    Mode
	options []string
	size    int
	deck    string // the top of the draw pile; Attacks follow
	turn    engine.Seat
	whole   bool // play the turn from its start
	prepare func(*game)
}

type scene struct {
	*testing.T
	host    *engine.Game
	g       *game
	inputs  []engine.Input
	events  []engine.Event
	prompts []engine.Question // the first step of every question so far
	waits   []engine.Wait
	asks    int
}

func begin(t *testing.T, seats ...seat) *scene { return table{}.begin(t, seats...) }

// packed begins a scenario at a table with every pack.
func packed(t *testing.T, seats ...seat) *scene { return table{}.packed(t, seats...) }

func (tb table) packed(t *testing.T, seats ...seat) *scene {
	t.Helper()
	tb.options = append(slices.Clip(tb.options), "packs=all")
	return tb.begin(t, seats...)
}

// staged starts its game from a described table.
type staged struct {
	*rules
	*game
	table table
	seats []seat
}

func (s *staged) Deal() []engine.Share      { return s.rules.Deal() }
func (s *staged) Acts() []engine.ActSpec    { return s.rules.Acts() }
func (s *staged) Explain() []engine.Section { return s.rules.Explain() }

func (s *staged) Begin(t *engine.Table) engine.Flow {
	s.game = s.rules.Begin(t).(*game)
	return s
}

func matches(c Card, spec string) bool {
	pip, kind, _ := strings.Cut(c.String(), " ")
	return c != NoCard && !slices.ContainsFunc(strings.Fields(spec), func(word string) bool {
		return word != kind && word != pip && word != string(suitSigns[c.Suit()])
	})
}

func specs(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
}

func (s *staged) Run() {
	g, rest := s.game, s.game.deck
	take := func(list string) (cards []Card) {
		for _, spec := range specs(list) {
			c := rest.where(func(c Card) bool { return matches(c, spec) }).First()
			if c == NoCard {
				panic("no card left for " + spec)
			}
			cards, rest = append(cards, c), rest.Without(c)
		}
		return cards
	}
	var roles []engine.Role
	for i, seat := range s.seats {
		p := &g.players[i+1]
		roles = append(roles, cmp.Or(seat.role, Rebel))
		g.embody(p.Seat, cmp.Or(seat.is, man), 0, seat.role == Ruler && s.table.mode != ModeTeams)
		p.Health, p.hand, p.offerings = cmp.Or(seat.health, p.Health), CardsOf(take(seat.hand)...), CardsOf(take(seat.offerings)...)
		for _, c := range take(seat.wears) {
			p.Equipment[c.Kind().Class()] = c
		}
		for _, c := range take(seat.pending) {
			p.Pending = append(p.Pending, Delayed{c, c.Kind()})
		}
		p.Chained, p.FaceDown, p.forms = seat.chained, seat.faceDown, seat.forms
		if seat.forms != nil {
			p.shift(seat.forms[0], seat.forms[0].Skills[0])
			g.watch(p.borrowed)
		}
		if seat.pile != "" {
			p.Pile, p.PileSkill = CardsOf(take(seat.pile)...), cmp.Or(p.borrowed, p.Skills[0])
		}
		if seat.dead {
			g.living, p.Health = g.living.Without(p.Seat), 0
		}
		if seat.reborn {
			g.reborn = g.reborn.With(p.Seat)
		}
	}
	g.assignRoles(roles)
	g.shown = (g.everyone&^g.living | g.reborn).With(ruler(g))
	g.pile = take(s.table.deck)
	g.pile = slices.AppendSeq(g.pile, rest.All())
	if s.table.prepare != nil {
		s.table.prepare(g)
	}
	g.turn.seat = cmp.Or(s.table.turn, A)
	if s.table.whole {
		g.takeTurn(g.turn.seat)
	} else {
		g.finishTurn()
	}
	g.playExtraTurns()
	for seat := cmp.Or(s.table.turn, A); ; {
		seat = g.living.After(seat)
		g.takeTurn(seat)
	}
}

func (tb table) begin(t *testing.T, seats ...seat) *scene {
	t.Helper()
	tb.mode = cmp.Or(tb.mode, ModeIdentity)
	size := cmp.Or(tb.size, max(len(seats), 4, ruleSetOf(tb.mode).Sizes.Min))
	seats = slices.Concat(seats, make([]seat, size-len(seats)))
	if tb.mode == ModeTeams {
		for i := range seats {
			seats[i].role = teamSeating[i]
		}
	} else if !slices.ContainsFunc(seats, func(s seat) bool { return s.role == Ruler }) {
		seats[0].role = Ruler
	}
	stage := &staged{rules: configure(t, tb.mode, size, strictUnlessSaid(tb.options)...).Rules.(*rules), table: tb, seats: seats}
	return newScene(t, stage, engine.Setup{Players: make([]engine.Player, size)}, func() *game { return stage.game })
}

// strictUnlessSaid makes a scenario put every question, so that it can check what is barred and who is asked.
func strictUnlessSaid(options []string) []string {
	if slices.Contains(options, "waits=brisk") {
		return options
	}
	return append(slices.Clip(options), "waits=strict")
}

// fresh starts a real game from its very beginning.
func fresh(t *testing.T, mode Mode, size int, setup engine.Setup, options ...string) *scene {
	t.Helper()
	spy := &watched{Rules: configure(t, mode, size, strictUnlessSaid(options)...).Rules}
	if setup.Players == nil {
		setup.Players = make([]engine.Player, size)
	}
	return newScene(t, spy, setup, func() *game { return spy.game })
}

func newScene(t *testing.T, rules engine.Rules, setup engine.Setup, inner func() *game) *scene {
	s := &scene{T: t, host: engine.Start(rules, setup)}
	t.Cleanup(s.host.Close)
	s.g = inner()
	s.observe()
	return s
}

// observe records what the last input led to, and checks that no card is lost and that all of it can be worded.
func (s *scene) observe() {
	s.Helper()
	err := checkCards(s.g)
	for _, event := range s.host.Drain() {
		s.events, err = append(s.events, event), errors.Join(err, words.Check(event.Msg))
	}
	for seat := range s.g.inOrder(s.host.Pending()) {
		if p, open := s.host.Prompt(seat); open && s.asks != s.host.Asks() {
			s.prompts, err = append(s.prompts, engine.Question{Seat: seat, Prompt: p}), errors.Join(err, words.Check(p.Text))
		}
	}
	if s.asks != s.host.Asks() {
		s.waits, err = append(s.waits, s.host.Wait()), errors.Join(err, words.Check(s.host.Wait().Status))
	}
	if s.asks = s.host.Asks(); err != nil {
		s.Fatal(err)
	}
}

func (s *scene) apply(in engine.Input) {
	s.Helper()
	if err := s.host.Apply(in); err != nil {
		s.Fatalf("%+v was refused: %v", in, err)
	}
	s.inputs = append(s.inputs, in)
	s.observe()
}
