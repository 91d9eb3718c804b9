package sanguosha

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/tuitest"
)

var names = []string{"ann", "bob", "cy", "dan", "eve", "fay", "gus", "王小明", "josephine", "kim"}

// place is what a test deals to a seat. A hand is filled up with basic cards that answer nothing but a Duel.
type place struct {
	role      engine.Role
	character *sgs.Character
	hand      []sgs.Kind
}

func holding(kinds ...sgs.Kind) []sgs.Kind { return kinds }

// setup fixes the roles, the characters if they are given, the opening hands and the cards that come next.
func setup(places []place, next ...sgs.Kind) tuitest.Setup {
	return tuitest.Setup{Screens: map[string]board.Screen{"sanguosha": Screen}, Sets: sgs.RuleSets(), Fix: func(s *engine.Setup) {
		var kinds []sgs.Kind
		for _, p := range places {
			if s.Deal = append(s.Deal, p.role); p.character != nil {
				s.Cast = append(s.Cast, p.character.Name)
			}
			kinds = slices.Concat(kinds, p.hand, slices.Repeat(holding(sgs.Attack), 4-len(p.hand)))
		}
		var dealt sgs.Cards
		for _, kind := range append(kinds, next...) {
			card := kind.Cards().Minus(dealt).First()
			dealt, s.Deck = dealt.With(card), append(s.Deck, int(card))
		}
	}}
}

// game is ann at her screen, and the others by seat.
type game struct {
	*tuitest.Player
	t      *testing.T
	server *tuitest.Server
	seat   []*tuitest.Extra
}

// sitDown starts a game with ann in seat 1.
func sitDown(t *testing.T, s *tuitest.Server, rules string, seats int) game {
	ann := s.Connect(tuitest.Visit{Command: "room friends", Unworded: strings.Join(names, " ") + " friends"})
	ann.Enter("/settings language=en")
	g := game{ann, t, s, append([]*tuitest.Extra{nil, nil}, s.Extras("room friends", names[1:seats]...)...)}
	ann.Enter("/game " + rules)
	ann.Enter("/start")
	return g
}

// phase compares the screen with its golden file, and checks that it shows the time.
func (g game) phase(name string) {
	g.t.Helper()
	g.Golden(name)
	g.MustShowTime()
}

// step has each of the others take the default, and lets a second pass if none is asked anything.
func (g game) step(except int) {
	busy := false
	for seat, extra := range g.seat {
		busy = extra != nil && seat != except && extra.Pick() || busy
	}
	if !busy {
		g.server.Wait(time.Second)
	}
}

const mostSteps = 400

// until steps until ann sees a text.
func (g game) until(text string) {
	g.t.Helper()
	for i := 0; i < mostSteps && !g.Sees(text); i++ {
		g.step(0)
	}
	g.MustSee(text)
}

// asked steps until a seat has a prompt of some kind.
func (g game) asked(seat int, kind engine.ID) *engine.Prompt {
	g.t.Helper()
	for range mostSteps {
		if prompt := g.seat[seat].Prompt(); prompt != nil && prompt.Text.ID == kind {
			return &prompt.Prompt
		}
		g.seat[seat].Pick()
		if prompt := g.seat[seat].Prompt(); prompt == nil {
			g.step(seat)
		}
	}
	g.t.Fatalf("seat %d was never asked %s:\n%s", seat, kind, g.Screen())
	return nil
}

// answers has a seat answer a prompt with a card of some kind, and then choose its targets.
func (g game) answers(seat int, prompt engine.ID, kind sgs.Kind, targets ...int) {
	g.t.Helper()
	options := g.asked(seat, prompt).Options
	at := slices.IndexFunc(options, func(o engine.Option) bool { return kind.Cards().Has(sgs.CardOf(o.ID)) })
	if at < 0 {
		g.t.Fatalf("seat %d is not offered %s", seat, kind.Name())
	}
	g.seat[seat].Pick(options[at].ID)
	for _, target := range targets {
		g.seat[seat].Pick(engine.OptionID(strconv.Itoa(target)))
	}
}

func (g game) uses(seat int, kind sgs.Kind, targets ...int) {
	g.t.Helper()
	g.answers(seat, sgs.PromptAction, kind, targets...)
}

// find moves the highlight to the option that ends with a name.
func (g game) find(name string) {
	g.t.Helper()
	for i := 0; i < 20 && !g.Sees(name+"]"); i++ {
		g.Press(tuitest.Right)
	}
	g.MustSee(name + "]")
}

// choose has ann pick an option by its name.
func (g game) choose(name string) {
	g.t.Helper()
	g.find(name)
	g.Press(tuitest.Enter)
}
