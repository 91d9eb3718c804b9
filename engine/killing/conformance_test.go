package killing_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/killing"
	"nightfall/engine/killing/internal/roles"
	"nightfall/internal/words"
)

// twins deals twice, with the roles that the viewer was not told of shuffled among their seats.
func twins(rules *killing.Rules) enginetest.TwinMaker {
	return func(base engine.Setup, chance *rand.Rand) enginetest.Twins {
		for _, share := range rules.Deal() {
			base.Deal = append(base.Deal, slices.Repeat([]engine.Role{share.Role}, share.Count)...)
		}
		chance.Shuffle(rules.Seats, func(i, j int) { base.Deal[i], base.Deal[j] = base.Deal[j], base.Deal[i] })
		viewer := engine.Seat(chance.IntN(rules.Seats + 1))
		cast, own := rules.Cast(), &roles.Role{}
		if viewer != engine.NoSeat {
			own = cast.Find(base.Deal[viewer-1])
		}
		var hidden []int
		for i, role := range base.Deal {
			team := cast.Find(role).Team
			if i+1 != int(viewer) && (team == "" || team != own.Team && team != own.Knows) {
				hidden = append(hidden, i)
			}
		}
		// Twins that differ in only a few seats stay alike for longer.
		if chance.Shuffle(len(hidden), func(i, j int) { hidden[i], hidden[j] = hidden[j], hidden[i] }); chance.IntN(2) == 0 {
			hidden = hidden[:min(len(hidden), 3)]
		}
		other := base
		other.Deal = slices.Clone(base.Deal)
		chance.Shuffle(len(hidden), func(i, j int) {
			other.Deal[hidden[i]], other.Deal[hidden[j]] = other.Deal[hidden[j]], other.Deal[hidden[i]]
		})
		return enginetest.Twins{A: base, B: other, Viewer: viewer.Viewer(), Reveals: func(a, b engine.Msg) bool { return reveals(rules, viewer, own, a, b) }}
	}
}

// reveals lists all that the rules let a viewer learn about a hidden role. Each entry needs its part in the deal.
func reveals(rules *killing.Rules, viewer engine.Seat, own *roles.Role, a, b engine.Msg) bool {
	cast := rules.Cast()
	either := func(kind string) bool { return a.ID.Name() == kind || b.ID.Name() == kind }
	dealt := func(test func(*roles.Role) bool) bool { return cast.Count(test) > 0 }
	weighted := dealt(func(r *roles.Role) bool { return r.Votes != 1 })
	// A team's deed names no seat.
	finding := func(m engine.Msg) bool {
		return viewer != engine.NoSeat && (m.Seat("seat") == viewer || m.Seat("seat") == engine.NoSeat && own.Team != "")
	}
	switch {
	case either("end"):
		return true
	case either("shot"):
		return dealt(func(r *roles.Role) bool { return r.At(roles.Death) != nil })
	case either("survived"):
		return dealt(func(r *roles.Role) bool { return r.Survives.Votes > 0 })
	case either("linked") || either("no-shot"):
		return a.Seat("seat") == viewer || b.Seat("seat") == viewer
	case either("death") && (a.Term("cause").Name() == "grieved" || b.Term("cause").Name() == "grieved"):
		return cast.Does(roles.Link)
	case either("no-result"):
		return cast.Does(roles.Block) && finding(a) && finding(b)
	case either("tally"):
		return weighted
	case a.ID != b.ID:
		return false
	}
	switch a.ID.Name() {
	case "dawn":
		return a.Seats("dead") != b.Seats("dead")
	case "death":
		// One who is judged is told of last, with his card.
		return a.Term("role") != b.Term("role") && rules.Cards != killing.CardsHidden || cast.Does(roles.Judge) && a.Term("cause").Name() != "voted"
	case "inspected":
		return rules.Inspection
	case "victim":
		return own.Does(roles.Cure)
	case "check", "ask-bandit", "ask-police", "judgement", "identify", "track", "watch":
		return finding(a) && a.Seat("target") == b.Seat("target")
	case "reveal":
		return true // after the end, or to the dead who see all; TestOnlyTheDeadWhoSeeAllGetTheCardsEarly holds that
	}
	return false
}

func suite(config *engine.Config, games int) enginetest.Suite {
	return enginetest.Suite{Config: config, Games: games, Seed: uint64(config.Seats), Twins: twins(config.Rules.(*killing.Rules)), CheckMsg: words.Check}
}

func TestEveryPresetConformsAtEverySize(t *testing.T) {
	for _, set := range append(killing.RuleSets(), ruleSet(t, "werewolf"), ruleSet(t, "mafia")) {
		for seats := set.Sizes.Min; seats <= set.Sizes.Max; seats++ {
			s := suite(enginetest.Configure(t, set, seats), trials(2))
			if seats != set.Sizes.Default {
				s.CheckMsg = nil // the wording is the same at every size, and checking it is most of the cost
			}
			s.Run(t)
		}
	}
}

// mixes returns seeded mixes of house rules over every preset. Mixes that the rules refuse are drawn again.
func mixes(t *testing.T, count int) (configs []*engine.Config) {
	chance, sets := rand.New(rand.NewPCG(7, 7)), killing.RuleSets()
	for len(configs) < count {
		set := sets[len(configs)%len(sets)]
		seats, options := set.Sizes.Min+chance.IntN(4), engine.Options{}
		config := enginetest.Configure(t, set, seats)
		for range 12 {
			setting, tried := config.Settings[chance.IntN(len(config.Settings))], maps.Clone(options)
			tried[setting.Key] = setting.Choices[chance.IntN(len(setting.Choices))].Word
			if mixed, err := set.Configure(seats, tried); err == nil {
				config, options = mixed, tried
			} else {
				wantRefusal(t, err)
			}
		}
		configs = append(configs, config)
	}
	return configs
}

func TestMixesOfHouseRulesConform(t *testing.T) {
	for _, config := range mixes(t, trials(18)) {
		suite(config, 3).Run(t)
	}
}

// loose is a game with hooks through which a secret can slip.
type loose struct {
	*killing.Rules
	witness func(*engine.Table, engine.Event)
	before  func(*engine.Table, *engine.Ask)
}

func (l loose) Begin(t *engine.Table) engine.Flow {
	t.Coach(func(event engine.Event) { l.witness(t, event) }, func(ask *engine.Ask) { l.before(t, ask) })
	return l.Rules.Begin(t)
}

func TestTheLeakTestFailsOnAGameThatLeaks(t *testing.T) {
	quiet, steady := func(*engine.Table, engine.Event) {}, func(*engine.Table, *engine.Ask) {}
	for name, game := range map[string]loose{
		"nothing": {witness: quiet, before: steady},
		"a team's event": {before: steady, witness: func(t *engine.Table, event engine.Event) {
			if event.Msg.ID.Name() == "team" && event.To != engine.Everyone {
				t.Tell(engine.Everyone, event.Msg)
			}
		}},
		"the clock": {witness: quiet, before: func(_ *engine.Table, ask *engine.Ask) {
			if ask.Questions[0].Text.ID == killing.PromptKill {
				ask.Length++
			}
		}},
	} {
		s := suite(configure(t, "police", 8), 12)
		game.Rules = s.Config.Rules.(*killing.Rules)
		s.Config.Rules = game
		want(t, "a leak is found in "+name, s.FindLeak() != nil, name != "nothing")
	}
}
