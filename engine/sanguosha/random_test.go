package sanguosha

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/simulate"
)

func ruleSetOf(m Mode) *engine.RuleSet {
	set, _ := engine.FindRuleSet(RuleSets(), string(m))
	return set
}

func configure(t testing.TB, m Mode, seats int, options ...string) *engine.Config {
	t.Helper()
	return enginetest.Configure(t, ruleSetOf(m), seats, options...)
}

// watched lets a test reach the game behind a set of rules.
type watched struct {
	engine.Rules
	game *game
}

func (w *watched) Begin(t *engine.Table) engine.Flow {
	w.game = w.Rules.Begin(t).(*game)
	return w.game
}

// checkCards fails unless every card of the mode is in exactly one place, and health is within bounds.
func checkCards(g *game) error {
	if g.pile == nil {
		return nil
	}
	all, count := CardsOf(g.pile...).Plus(g.discards).Plus(g.table), len(g.pile)+g.discards.Len()+g.table.Len()
	for seat := range g.everyone.All() {
		p := &g.players[seat]
		all = all.Plus(p.everything()).Plus(p.offerings).Plus(p.Pile).Plus(p.passing)
		count += p.hand.Len() + p.Worn().Len() + len(p.Pending) + p.offerings.Len() + p.Pile.Len() + p.passing.Len()
		switch alive := g.living.Has(seat); {
		case p.Health > p.MaxHealth:
			return fmt.Errorf("seat %d has health %d of %d", seat, p.Health, p.MaxHealth)
		case g.choosingAction && alive && (p.Health < 1 || !p.offerings.Empty()):
			return fmt.Errorf("seat %d lives with health %d and offerings %v", seat, p.Health, p.offerings)
		case g.choosingAction && !alive && !p.everything().Empty():
			return fmt.Errorf("seat %d is dead and has cards", seat)
		}
	}
	if want := g.deck; all != want || count != want.Len() {
		return fmt.Errorf("%d places hold %d different cards, not %d", count, all.Len(), want.Len())
	}
	if g.choosingAction && !g.table.Empty() {
		return fmt.Errorf("nothing is resolving, but the table holds %v", g.table.First())
	}
	return nil
}

// checkView fails if a view's fold has drifted from the game, or believes something that is not so.
func checkView(v *View, g *game) error {
	if g.pile == nil {
		return nil
	}
	if v.deck != len(g.pile) || CardsOf(v.discards...) != g.discards || len(v.discards) != g.discards.Len() || v.table != g.table ||
		v.living != g.living || v.turn != g.turn.seat || v.phase != g.turn.phase || v.round != g.round || v.attacks != g.turn.attacks {
		return fmt.Errorf("viewer %d has lost track of the table", v.viewer)
	}
	if !slices.Equal(v.top, g.pile[:len(v.top)]) || g.choosingAction && (len(v.stack) > 0 || v.Dying() != engine.NoSeat || !v.crop.Empty()) {
		return fmt.Errorf("viewer %d has the deck or the resolving cards wrong", v.viewer)
	}
	for seat := range g.everyone.All() {
		seen, p := v.Player(seat), &g.players[seat]
		open := v.viewer == engine.AllSeeing || v.Self() == seat
		if seen.Character != p.Character || seen.Health != p.Health || seen.MaxHealth != p.MaxHealth || seen.Equipment != p.Equipment ||
			seen.Chained != p.Chained || seen.FaceDown != p.FaceDown || seen.Pile != p.Pile || seen.PileSkill != p.PileSkill ||
			!slices.Equal(seen.Spent, p.Spent) || seen.Form != p.Form || seen.FormCount != len(p.forms) || open && !slices.Equal(seen.Forms, p.forms) ||
			!slices.Equal(seen.Pending, p.Pending) || !slices.Equal(seen.Skills, p.Skills) ||
			seen.HandCount != p.hand.Len() || !seen.Hand.Minus(p.hand).Empty() || seen.OfferingCount != p.offerings.Len() ||
			open && (seen.Hand != p.hand || seen.Offerings != p.offerings || seen.Role != p.role) {
			return fmt.Errorf("viewer %d sees %+v, but the seat is %+v", v.viewer, *seen, *p)
		}
	}
	return nil
}

// checkSecrecy fails if a hidden card or role reaches anybody but those whom the event is about.
// The spectator's view is from just before the event.
func checkSecrecy(e engine.Event, public *View) error {
	m := e.Msg
	secret := m.ID == EventRole || m.ID == EventGazing || m.ID == EventGazed && len(m.List("top"))+len(m.List("bottom")) > 0 ||
		m.ID == eventForms && charactersIn(m) != nil
	switch cards := CardsIn(m); m.ID {
	case EventDrew, EventOffered, eventSwapped, EventBluffed:
		secret = !cards.Empty()
	case EventGave:
		secret = !cards.Empty() && (!public.Invoked(yellowSky) || !public.Player(m.Seat("to")).Has(yellowSky))
	case EventTook:
		from := public.Player(m.Seat("from"))
		shown := public.Invoked(SowDistrust) && from.Seat == public.Turn()
		secret = !shown && !cards.Minus(from.Worn()).Minus(from.pendingCards()).Empty()
	}
	if secret && e.To != engine.Only(engine.SeatsOf(m.Seat("seat"), m.Seat("to"), m.Seat("from"))) {
		return fmt.Errorf("%v goes to %b", m, e.To)
	}
	return nil
}

// playChecked plays random games, checking the cards and three views before every decision.
func playChecked(t *testing.T, config *engine.Config, games int) {
	t.Helper()
	spy := &watched{Rules: config.Rules}
	config.Rules = spy
	for n := range games {
		match := simulate.NewMatch(simulate.Plan{Config: config, Seed: uint64(config.Seats), Level: engine.LevelRandom}, n)
		views := []*View{NewView(engine.Spectator), NewView(2), NewView(engine.AllSeeing)}
		match.OnEvent = func(e engine.Event) {
			if err := checkSecrecy(e, views[0]); err != nil {
				t.Fatal(err)
			}
			for _, v := range views {
				if e.To.Has(v.viewer) {
					v.Apply(e.Msg)
				}
			}
		}
		check := func(engine.Seat, engine.Prompt, engine.Decision) {
			g := spy.game
			if err := errors.Join(checkCards(g), checkView(views[0], g), checkView(views[1], g), checkView(views[2], g)); err != nil {
				t.Fatalf("%s, %d seats, game %d: %v", config.Set.Name, config.Seats, n, err)
			}
		}
		match.OnDecision = check
		if match.Play() == nil {
			t.Fatalf("%s, %d seats, game %d does not finish", config.Set.Name, config.Seats, n)
		}
		check(0, engine.Prompt{}, engine.Decision{})
	}
}

func TestRandomGamesKeepEveryCardAndEveryView(t *testing.T) {
	for _, set := range RuleSets() {
		for seats := set.Sizes.Min; seats <= set.Sizes.Max; seats++ {
			playChecked(t, enginetest.Configure(t, set, seats), longRun(2))
			playChecked(t, enginetest.Configure(t, set, seats, "packs=all"), longRun(4))
		}
	}
}

func BenchmarkRandomGames(b *testing.B) {
	for _, set := range RuleSets() {
		for _, options := range [][]string{{"packs=standard", "waits=strict"}, {"packs=standard"}, {"packs=all", "waits=strict"}, {"packs=all"}} {
			b.Run(set.Name+"/"+strings.Join(options, ","), func(b *testing.B) {
				b.ReportAllocs()
				plan := simulate.Plan{Config: enginetest.Configure(b, set, 0, options...), Games: b.N, Level: engine.LevelRandom, Workers: 1}
				tally := simulate.Run(b.Context(), plan)
				b.ReportMetric(float64(tally.Decisions)/b.Elapsed().Seconds(), "decisions/s")
				b.ReportMetric(float64(tally.Decisions)/float64(b.N), "decisions/game")
			})
		}
	}
}

// A skill that only answers a query leaves no event, so each is caught changing what a player may do.
func passiveAtWork(g *game, seat engine.Seat, p engine.Prompt, fired map[string]bool) {
	for _, barred := range p.Barred {
		fired[barred.Why.ID.Name()] = true // the rules of Empty City, Modesty and Curtain go by their skills' names
	}
	for s := range g.skillsOf(seat, Cards{}) {
		aiming := func(kind Kind) bool { return p.Text.ID == PromptTarget && KindIn(p.Text) == kind }
		changed := s.anyAttacks && aiming(Attack) && g.turn.attacks > 0 || s.extraTargets != nil && aiming(Attack) && p.Max > 1
		for _, option := range p.Options {
			changed = changed || s.farTricks && aiming(Steal) && g.distance(seat, option.Seat, Cards{}) > 1 ||
				s.closer > 0 && aiming(Attack) && distance(g.living, &Figure{Seat: seat}, &g.players[option.Seat].Figure, Cards{}) > g.players[seat].Range()
		}
		fired[s.Name] = fired[s.Name] || changed
	}
	for _, barred := range p.Barred {
		if horse := g.players[barred.Seat].Equipment[PlusHorse]; barred.Why.ID == engine.ID(ruleOutOfRange) && g.inRange(seat, barred.Seat, horse.set()) {
			fired[horse.Kind().Name()] = true
		}
	}
}

func TestEverySkillAndCardFiresInRandomGames(t *testing.T) {
	fired, played := map[string]bool{}, Cards{}
	missing := func() (names []string) {
		for name, s := range skills {
			if !fired[name] && s != blush && s != bloodline { // these two neither speak nor bar a choice
				names = append(names, name)
			}
		}
		for c := range allCards.Minus(played).All() {
			names = append(names, c.String())
		}
		return names
	}
	// A standard ruler skill seldom comes up among all the characters.
	configs := []*engine.Config{configure(t, ModeReincarnation, 8, "packs=all"), configure(t, ModeReincarnation, 8)}
	for n := 0; n < 5000 && missing() != nil; n++ {
		config := *configs[n%len(configs)]
		spy := &watched{Rules: config.Rules}
		config.Rules = spy
		match := simulate.NewMatch(simulate.Plan{Config: &config, Level: engine.LevelRandom}, n)
		match.OnEvent = func(e engine.Event) {
			switch m := e.Msg; {
			case m.ID == EventShifted:
				fired[shapeshift.Name] = true
			case SkillIn(m) != nil:
				fired[SkillIn(m).Name] = true
			case m.ID == EventUsed || m.ID == EventAnswered || m.ID == EventNegate || m.ID == eventEquipped:
				played = played.Plus(CardsIn(m))
			}
		}
		match.OnDecision = func(seat engine.Seat, p engine.Prompt, _ engine.Decision) { passiveAtWork(spy.game, seat, p, fired) }
		match.Play()
	}
	if names := missing(); names != nil {
		t.Errorf("never fired: %v", names)
	}
}

var (
	gamesFlag = flag.Int("games", 0, "how many games each random test plays, in place of its quick share")
	seedFlag  = flag.Uint64("seed", 99, "the seed of the random games with every pack")
)

// longRun returns how many games a random test plays: a quick share, unless the flag asks for more.
func longRun(quick int) int { return cmp.Or(*gamesFlag, quick) }

// The games go round the modes, and each mode's go round its sizes.
func TestRandomGamesWithEveryPackEndWithEveryCard(t *testing.T) {
	sets, games, draws := RuleSets(), longRun(81), map[string]int{}
	for n := range games {
		set := sets[n%len(sets)]
		config := enginetest.Configure(t, set, set.Sizes.Min+n/len(sets)%(set.Sizes.Max-set.Sizes.Min+1), "packs=all")
		spy := &watched{Rules: config.Rules}
		config.Rules = spy
		match := simulate.NewMatch(simulate.Plan{Config: config, Seed: *seedFlag, Level: engine.LevelRandom}, n)
		check := func(engine.Seat, engine.Prompt, engine.Decision) {
			if err := checkCards(spy.game); err != nil {
				t.Fatalf("game %d, %s with %d seats: %v", n, set.Name, config.Seats, err)
			}
		}
		match.OnDecision = check
		result := match.Play()
		if check(0, engine.Prompt{}, engine.Decision{}); result == nil {
			t.Fatalf("game %d, %s with %d seats, does not end", n, set.Name, config.Seats)
		}
		if result.Winner == "" {
			draws[fmt.Sprint(set.Name, " ", config.Seats)]++
			draws["all"]++
		}
	}
	if t.Logf("%d games, draws: %v", games, draws); draws["all"]*100 > games {
		t.Error("too many games found no winner")
	}
}

func TestManyRandomGamesFindAWinner(t *testing.T) {
	games := longRun(27)
	for _, set := range RuleSets() {
		t.Run(set.Name, func(t *testing.T) {
			sizes := set.Sizes.Max - set.Sizes.Min + 1
			for seats := set.Sizes.Min; seats <= set.Sizes.Max; seats++ {
				plan := simulate.Plan{Config: enginetest.Configure(t, set, seats), Games: (games + sizes - 1) / sizes, Seed: 99, Level: engine.LevelRandom, Workers: 1}
				tally := simulate.Run(t.Context(), plan)
				if t.Logf("%d seats: %+v", seats, tally); tally.Unfinished > 0 || tally.Draws*100 > tally.Games {
					t.Errorf("%d seats: too many games found no winner", seats)
				}
			}
		})
	}
}
