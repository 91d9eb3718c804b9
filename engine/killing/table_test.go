package killing_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/killing"
	"nightfall/internal/words"
)

func ruleSet(t testing.TB, name string) *engine.RuleSet {
	t.Helper()
	set, err := engine.FindRuleSet(append(killing.RuleSets(), killing.Descendants()...), name)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func configure(t testing.TB, name string, seats int, options ...string) *engine.Config {
	t.Helper()
	return enginetest.Configure(t, ruleSet(t, name), seats, options...)
}

// letters spell a deal, seat by seat. H is the bandits' helper and J the one who judges.
var letters = map[rune]engine.Role{
	'B': killing.Bandit, 'H': killing.Accomplice, 'P': killing.Police, 'D': killing.Doctor, 'J': killing.Arbiter, 'c': killing.Civilian,
}

// table is a game with a fixed deal, played move by move.
type table struct {
	*testing.T
	*engine.Game
	events []engine.Event
}

// moves are answers by seat: a seat's number, or an option's id.
type moves map[engine.Seat]any

// sit starts a game of "RULES key=value…" with the deal.
func sit(t *testing.T, rules, deal string, changes ...func(*engine.Setup)) *table {
	t.Helper()
	setup := engine.Setup{Seed: engine.SeedFrom(1, 1)}
	for i, letter := range deal {
		setup.Deal, setup.Players = append(setup.Deal, letters[letter]), append(setup.Players, engine.Player{Key: fmt.Sprint("p", i+1)})
	}
	for _, change := range changes {
		change(&setup)
	}
	typed := strings.Fields(rules)
	config := configure(t, typed[0], len(deal), typed[1:]...)
	for letter, role := range letters {
		if want := config.Rules.(*killing.Rules).Count(role); strings.Count(deal, string(letter)) != want {
			t.Fatalf("%s deals %d of %s, unlike %s", rules, want, role, deal)
		}
	}
	return start(t, config, setup)
}

func start(t *testing.T, config *engine.Config, setup engine.Setup) *table {
	g := &table{T: t, Game: engine.Start(config.Rules, setup)}
	t.Cleanup(g.Close)
	g.events = slices.Clone(g.Drain())
	return g
}

func seed(n int) func(*engine.Setup) {
	return func(setup *engine.Setup) { setup.Seed = engine.SeedFrom(2, n) }
}

func (g *table) try(in engine.Input) error {
	err := g.Apply(in)
	g.events = append(g.events, g.Drain()...)
	return err
}

func (g *table) do(in engine.Input) {
	g.Helper()
	if err := g.try(in); err != nil {
		g.Fatalf("%+v: %v", in, err)
	}
}

func (g *table) prompt(seat engine.Seat) engine.Prompt {
	prompt, _ := g.Prompt(seat)
	return prompt
}

func (g *table) pick(seat engine.Seat, option any) engine.Input {
	return engine.Answer(seat, g.prompt(seat).ID, engine.OptionID(fmt.Sprint(option)))
}

func (g *table) offers(seat engine.Seat, option any) bool {
	return slices.ContainsFunc(g.prompt(seat).Options, func(o engine.Option) bool { return string(o.ID) == fmt.Sprint(option) })
}

// asking returns the kind of the open ask.
func (g *table) asking() string {
	switch phase := g.view(engine.Spectator).Phase(); phase {
	case killing.PhaseNight, killing.PhaseVote, killing.PhaseOver:
		return string(phase)
	}
	return g.prompt(g.Pending().First()).Text.ID.Name()
}

// until lets the clock run to the next ask of a kind.
func (g *table) until(kind string) *table {
	g.Helper()
	for g.asking() != kind {
		if g.Result() != nil {
			g.Fatalf("the game ended before any %s", kind)
		}
		g.do(engine.Timeout())
	}
	return g
}

// answer makes the moves that the open ask is waiting for, and lets the clock close it.
func (g *table) answer(m moves) {
	g.Helper()
	ask := g.Asks()
	for seat := range g.Pending().All() {
		if option, given := m[seat]; given {
			g.do(g.pick(seat, option))
		}
	}
	if g.Asks() == ask && g.Result() == nil {
		g.do(engine.Timeout())
	}
}

// night plays the next night.
func (g *table) night(m moves) *table {
	g.Helper()
	g.until("night").answer(m)
	return g
}

// vote plays the next ballot. Those who are not listed let their time run out.
func (g *table) vote(m moves) *table {
	g.Helper()
	g.until("vote")
	for counted := len(g.told(engine.Spectator, "tally")); len(g.told(engine.Spectator, "tally")) == counted; {
		g.answer(m)
	}
	return g
}

// out has one living player vote the seat out.
func (g *table) out(seat engine.Seat) *table {
	g.Helper()
	return g.until("vote").vote(moves{g.alive().Without(seat).First(): seat})
}

func (g *table) seen(viewer engine.Viewer) (msgs []engine.Msg) {
	for _, event := range g.events {
		if event.To.Has(viewer) {
			msgs = append(msgs, event.Msg)
		}
	}
	return msgs
}

func (g *table) told(viewer engine.Viewer, kind string) []engine.Msg {
	return slices.DeleteFunc(g.seen(viewer), func(m engine.Msg) bool { return m.ID.Name() != kind })
}

func (g *table) last(viewer engine.Viewer, kind string) engine.Msg {
	g.Helper()
	told := g.told(viewer, kind)
	if len(told) == 0 {
		g.Fatalf("viewer %d was told no %s", viewer, kind)
	}
	return told[len(told)-1]
}

func (g *table) view(viewer engine.Viewer) *killing.View {
	view := killing.NewView(viewer)
	for _, m := range g.seen(viewer) {
		view.Apply(m)
	}
	return view
}

func (g *table) alive() engine.Seats { return g.view(engine.Spectator).Alive() }

// dead lists those who have gone out, in order, as "4 7".
func (g *table) dead() string {
	var seats []string
	for _, death := range g.view(engine.Spectator).Deaths() {
		seats = append(seats, strconv.Itoa(int(death.Seat)))
	}
	return strings.Join(seats, " ")
}

// turns lists who has had the floor in a phase, in order.
func (g *table) turns(phase killing.Phase) string {
	var seats []string
	for _, m := range g.told(engine.Spectator, "floor") {
		if m.Term("phase").Name() == string(phase) {
			seats = append(seats, strconv.Itoa(int(m.Seat("seat"))))
		}
	}
	return strings.Join(seats, " ")
}

// winner is the winning side, "draw", or empty while the game runs.
func (g *table) winner() engine.Side {
	switch result := g.Result(); {
	case result == nil:
		return ""
	case result.Winner == "":
		return "draw"
	default:
		return result.Winner
	}
}

// channel returns the channel of that name which the seat is shown, if there is one.
func (g *table) channel(name engine.ChannelName, seat engine.Seat) engine.Channel {
	for _, channel := range g.Channels() {
		if channel.Name == name && (channel.Members.Has(seat) || channel.Read.Has(seat.Viewer())) {
			return channel
		}
	}
	return engine.Channel{}
}

func (g *table) writers() engine.Seats { return g.channel(engine.ChannelTable, 1).Write }

// page words a topic as a viewer reads it.
func (g *table) page(viewer engine.Viewer, topic engine.Topic) string {
	return page(viewer.Seat(), g.view(viewer).Describe(topic))
}

func page(reader engine.Seat, sections []engine.Section) string {
	var text strings.Builder
	for _, section := range sections {
		for _, line := range append([]engine.Msg{section.Title}, section.Lines...) {
			text.WriteString(words.Reader{Seat: reader}.Text(line) + "\n")
		}
	}
	return text.String()
}

func want[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func wantText(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// wantRefusal checks that err is a refusal whose wording has the parts.
func wantRefusal(t testing.TB, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("not refused, but want %q", parts)
	}
	if err := words.Check(engine.Reason(err)); err != nil {
		t.Error(err)
	}
	wantText(t, words.Reader{}.Text(engine.Reason(err)), parts...)
}
