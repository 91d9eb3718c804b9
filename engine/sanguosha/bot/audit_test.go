package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
	"nightfall/engine/simulate"
)

// audit watches whole games from the judge's chair, and holds each event against the position before it.
type audit struct {
	truth *sgs.View
	rules []absurdity
	used  map[*sgs.Skill]int
	found map[string]string // an example of each absurdity
	game  int
	// In this turn.
	donned sgs.Cards    // equipment that replaced other equipment
	cured  engine.Seats // in this turn
	struck bool         // a card has been aimed at somebody
}

// allies and enemies report what one seat knows for certain about another.
func (a *audit) allies(seat, other engine.Seat) bool {
	return seat == other || a.known(other) && a.truth.Player(seat).Side == a.truth.Player(other).Side
}

func (a *audit) enemies(seat, other engine.Seat) bool {
	p := a.truth.Player(seat)
	return a.known(other) && p.Side != a.truth.Player(other).Side && !p.Reborn && p.Role != sgs.Defector && a.truth.Player(other).Role != sgs.Defector
}

func (a *audit) known(seat engine.Seat) bool {
	p := a.truth.Player(seat)
	return seat != engine.NoSeat && (a.truth.Mode() == sgs.ModeTeams || p.Role == sgs.Ruler || p.Reborn || !p.Alive)
}

func (a *audit) anyOf(seat engine.Seat, targets engine.Seats, related func(_, _ engine.Seat) bool) bool {
	return seatsWhere(targets, func(target engine.Seat) bool { return related(seat, target) }) != 0
}

func (a *audit) hitsAlly(seat engine.Seat, m engine.Msg) bool {
	return a.anyOf(seat, m.Seats("targets"), a.allies)
}

func (a *audit) helpsEnemy(seat engine.Seat, m engine.Msg) bool {
	return a.anyOf(seat, m.Seats("targets"), a.enemies)
}

func (a *audit) holds(seat engine.Seat, kind sgs.Kind) bool {
	return !a.truth.Player(seat).Hand.Within(kind.WithVariants()).Empty()
}

func (a *audit) leads(seat engine.Seat) bool {
	return slices.Contains([]engine.Role{sgs.Ruler, sgs.Villain}, a.truth.Player(seat).Role)
}

func (a *audit) burdened(seat engine.Seat) bool {
	return a.truth.Player(seat).Awaits(sgs.Acedia) || a.truth.Player(seat).Awaits(sgs.SupplyShortage)
}

func uses(m engine.Msg, kinds ...sgs.Kind) bool {
	return slices.Contains(kinds, sgs.KindIn(m)) && sgs.SkillIn(m) != sgs.SowDiscord
}

func hasPeach(cards sgs.Cards) bool { return !cards.Within(sgs.Peach.Cards()).Empty() }

type verdict = func(a *audit, seat engine.Seat, m engine.Msg) bool

type absurdity struct {
	what   string
	event  engine.ID
	absurd verdict
}

var absurdities = []absurdity{
	{"a blow at an ally", sgs.EventUsed, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		return uses(m, sgs.Attack, sgs.Duel, sgs.Acedia, sgs.SupplyShortage, sgs.BorrowedSword) && a.hitsAlly(seat, m) && !a.inChaos(seat)
	}},
	{"stripping an ally who has no delayed trick", sgs.EventUsed, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		return uses(m, sgs.Dismantle, sgs.Steal) && a.hitsAlly(seat, m) && !a.burdened(m.Seats("targets").First())
	}},
	{"freeing an enemy of Acedia", sgs.EventDiscarded, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		p := a.truth.Player(seat)
		return m.Seat("by") != engine.NoSeat && a.enemies(m.Seat("by"), seat) && p.HandCount > 0 &&
			slices.Contains(p.Pending, sgs.Delayed{Card: sgs.CardsIn(m).First(), Kind: sgs.Acedia})
	}},
	{"a Peach for an enemy", sgs.EventUsed, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		return uses(m, sgs.Peach) && a.helpsEnemy(seat, m)
	}},
	{"making a Peach into a lesser card in the Action phase", sgs.EventUsed, func(a *audit, _ engine.Seat, m engine.Msg) bool {
		_, nested := a.truth.Resolving()
		return !nested && m.Seat("seat") == a.truth.Turn() && !uses(m, sgs.Peach) && sgs.SkillIn(m) != sgs.Rouse && hasPeach(sgs.CardsIn(m))
	}},
	{"a volley that may kill one's own leader", sgs.EventUsed, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		frail := seatsWhere(m.Seats("targets"), func(s engine.Seat) bool { return a.leads(s) && a.truth.Player(s).Health == 1 })
		return uses(m, sgs.Barbarians, sgs.RainingArrows) && a.anyOf(seat, frail, a.allies)
	}},
	{"dying, or letting one's leader die, with a Peach in hand", sgs.EventDied, func(a *audit, dead engine.Seat, _ engine.Msg) bool {
		return seatsWhere(a.truth.Living(), func(s engine.Seat) bool {
			return a.holds(s, sgs.Peach) && (s == dead || a.leads(dead) && a.allies(s, dead) && !a.merciless())
		}) != 0
	}},
	{"discarding a Peach before a lesser card", sgs.EventDiscarded, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		kept := a.truth.Player(seat).Hand.Minus(sgs.CardsIn(m))
		return m.Seat("by") == engine.NoSeat && a.truth.Phase() == sgs.PhaseDiscard && hasPeach(sgs.CardsIn(m)) && !kept.Minus(sgs.Peach.Cards()).Empty()
	}},
	{"Negating a good trick on an ally, or a bad one on an enemy", sgs.EventNegate, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		target := m.Seat("target")
		if uses(m, sgs.Dismantle, sgs.Steal) && a.burdened(target) || uses(m, sgs.Duel, sgs.BorrowedSword, sgs.IronChain, sgs.Arson) {
			return false // these can turn either way
		}
		helps := uses(m, sgs.DrawTwo, sgs.Harvest, sgs.PeachGarden) != m.Flag("cancelled")
		return helps && a.enemies(seat, target) || !helps && a.allies(seat, target)
	}},
	{"Negating one's own trick", sgs.EventNegate, func(_ *audit, seat engine.Seat, m engine.Msg) bool {
		return m.Flag("cancelled") && m.Seat("user") == seat && !uses(m, sgs.Barbarians, sgs.RainingArrows, sgs.Harvest, sgs.PeachGarden)
	}},
	{"a card for an enemy Ruler", sgs.EventAnswered, func(a *audit, seat engine.Seat, m engine.Msg) bool { return a.enemies(seat, m.Seat("for")) }},
	{"a gift to an enemy", sgs.EventGave, func(a *audit, seat engine.Seat, m engine.Msg) bool { return a.enemies(seat, m.Seat("to")) }},
	{"a judgement changed the wrong way", sgs.EventReplaced, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		j, _ := a.truth.Judging()
		lucky := j.Lucky(sgs.CardsIn(m).First())
		if lucky == j.Lucky(j.Card) {
			return !m.Flag("kept")
		}
		return !a.truth.Player(j.Seat).Chained && (lucky && a.enemies(seat, j.Seat) || !lucky && a.allies(seat, j.Seat))
	}},
	{"spending a piece that has just replaced another", sgs.EventUsed, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		return seat == a.truth.Turn() && !sgs.CardsIn(m).Within(a.donned).Within(a.truth.Player(seat).Worn()).Empty()
	}},
	{"attacking a seat that one has just cured", sgs.EventUsed, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		_, nested := a.truth.Resolving()
		return !nested && seat == a.truth.Turn() && uses(m, sgs.Attack, sgs.Duel) && m.Seats("targets")&a.cured != 0
	}},
	{"baring the chest, and then holding the Attack", "sanguosha.event.phase", func(a *audit, _ engine.Seat, _ engine.Msg) bool {
		return a.truth.Phase() == sgs.PhaseAction && a.truth.Invoked(sgs.BareChest) && !a.struck && a.holds(a.truth.Turn(), sgs.Attack)
	}},
	{"a skill used without sense", sgs.EventSkill, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		senseless := misuses[sgs.SkillIn(m)]
		return senseless != nil && senseless(a, seat, m)
	}},
}

// misuses says what would be a senseless use of each skill that leaves its owner something to get wrong.
var misuses = map[*sgs.Skill]verdict{
	sgs.Feedback: (*audit).hitsAlly, sgs.Retaliate: (*audit).hitsAlly, sgs.Raid: (*audit).hitsAlly, sgs.IronCavalry: (*audit).hitsAlly,
	sgs.SowDistrust: (*audit).hitsAlly, sgs.KirinBow.Skill(): (*audit).hitsAlly, sgs.StoneAxe.Skill(): (*audit).hitsAlly,
	sgs.TwinSwords.Skill(): (*audit).hitsAlly,

	sgs.Benevolence: (*audit).helpsEnemy, sgs.Marriage: (*audit).helpsEnemy, sgs.GreenSatchel: (*audit).helpsEnemy, sgs.Offering: (*audit).helpsEnemy,

	sgs.Displace: func(a *audit, seat engine.Seat, m engine.Msg) bool {
		onRuler := a.truth.Player(m.Seats("targets").First()).Role == sgs.Ruler
		return a.hitsAlly(seat, m) || onRuler && a.truth.Player(seat).Role == sgs.Defector && a.truth.Mode() == sgs.ModeIdentity
	},
	sgs.SowDiscord: func(a *audit, seat engine.Seat, m engine.Msg) bool { return a.allies(seat, m.Seat("victim")) },
	sgs.SelfInjury: func(a *audit, seat engine.Seat, _ engine.Msg) bool { return a.truth.Player(seat).Health <= 1 },
	sgs.BareChest: func(a *audit, seat engine.Seat, _ engine.Msg) bool {
		return !a.holds(seat, sgs.Attack) && !a.holds(seat, sgs.Duel)
	},
	sgs.Rouse: func(a *audit, seat engine.Seat, m engine.Msg) bool {
		_, nested := a.truth.Resolving()
		return a.hitsAlly(seat, m) || !nested && (a.holds(seat, sgs.Attack) || a.truth.Invoked(sgs.Rouse))
	},
}

func (a *audit) event(event engine.Event) {
	if !event.To.Has(engine.AllSeeing) {
		return
	}
	m := event.Msg
	for _, rule := range a.rules {
		if rule.event == m.ID && rule.absurd(a, m.Seat("seat"), m) {
			a.found[rule.what] = fmt.Sprintf("game %d, round %d: %v", a.game, a.truth.Round(), m)
		}
	}
	switch {
	case m.ID == sgs.EventTurn:
		a.donned, a.struck, a.cured = sgs.Cards{}, false, 0
	case m.ID == sgs.EventSkill && sgs.SkillIn(m) == sgs.GreenSatchel:
		a.cured = m.Seats("targets")
	case m.ID == sgs.EventBluffed:
		a.used[bluff]++
	case m.ID == sgs.EventShifted:
		a.used[skillNamed("shapeshift")]++
	case m.ID == sgs.EventUsed:
		a.struck = a.struck || m.Seats("targets") != 0
	case m.ID == "sanguosha.event.equipped" && len(m.List("old")) > 0:
		a.donned = a.donned.Plus(sgs.CardsIn(m))
	}
	a.used[sgs.SkillIn(m)]++
	a.truth.Apply(m)
}

// whimsical bots pick any character, so that every skill comes into play.
func whimsical(rules engine.Rules, seat engine.Seat, level engine.Level, chance *rand.Rand) engine.Bot {
	b := New(rules, seat, level, chance).(*bot)
	b.whim = 1000
	return b
}

// planner is a bot that reports a later step of a move at which its plan turns out to be against the rules.
type planner struct {
	*bot
	audit *audit
}

func (b planner) Decide(p engine.Prompt, people engine.Seats) engine.Decision {
	var wanted answer
	switch p.Text.ID {
	case sgs.PromptTarget, sgs.PromptChain:
		for seat := range b.plan.targets.All() {
			wanted = append(wanted, engine.SeatOptions(engine.SeatsOf(seat))[0].ID)
		}
	case sgs.PromptName:
		wanted = answer{engine.OptionID(b.plan.named.Name())}
	}
	if slices.ContainsFunc(wanted, func(id engine.OptionID) bool { return !offers(&p, id) }) {
		b.audit.found["a plan that the rules forbid"] = fmt.Sprintf("game %d, seat %d: %v in %v", b.audit.game, b.me, wanted, p.Text)
	}
	return b.bot.Decide(p, people)
}

// watch audits games of each mode and level in turn.
func watch(t *testing.T, packs string, games int, levels ...engine.Level) *audit {
	a := &audit{rules: slices.Concat(absurdities, packAbsurdities), used: map[*sgs.Skill]int{}, found: map[string]string{}}
	for a.game = range games {
		plan := simulate.Plan{Config: configure(t, modes[a.game%3], 0, "packs="+packs), Seed: 11, Level: levels[a.game/3%len(levels)]}
		plan.Maker = func(rules engine.Rules, seat engine.Seat, level engine.Level, chance *rand.Rand) engine.Bot {
			return planner{whimsical(rules, seat, level, chance).(*bot), a}
		}
		match := simulate.NewMatch(plan, a.game)
		a.truth, match.OnEvent = sgs.NewView(engine.AllSeeing), a.event
		if result := match.Play(); result == nil || result.Winner == "" {
			t.Errorf("game %d has no winner", a.game)
		}
	}
	return a
}

func TestTheAuditCatchesRandomBotsAtEveryAbsurdity(t *testing.T) {
	a := watch(t, "standard", 150, engine.LevelRandom)
	for _, rule := range absurdities {
		if a.found[rule.what] == "" {
			t.Errorf("never seen: %s", rule.what)
		}
	}
}

func TestEverySkillIsUsedAndNothingAbsurdIsDone(t *testing.T) {
	standard, all := watch(t, "standard", max(*tableGames, 27), levels...), watch(t, "all", max(*tableGames, 135), levels...)
	for _, a := range []*audit{standard, all} {
		for what, example := range a.found {
			t.Errorf("%s: %s", what, example)
		}
	}
	for _, skill := range allSkills() {
		// A skill that is locked, or that is a Ruler's, may not come up. The scenes have the Rulers'.
		if !skill.Locked && !skill.Ruler && skill != sgs.SkyHalberd.Skill() && standard.used[skill]+all.used[skill] == 0 {
			t.Errorf("no bot used %s", skill.Name)
		}
	}
}

func allSkills() []*sgs.Skill {
	skills := []*sgs.Skill{sgs.Offering, skillNamed("ambush")}
	for _, c := range sgs.Characters() {
		skills = append(skills, c.Skills...)
	}
	for _, kind := range sgs.Kinds() {
		if kind.Skill() != nil {
			skills = append(skills, kind.Skill())
		}
	}
	return skills
}

func TestTheTablesKnowEveryCardSkillAndCharacter(t *testing.T) {
	for _, skill := range allSkills() {
		class := sgs.KindNamed(skill.Name).Class()
		if skillLore[skill] == nil && class != sgs.PlusHorse && class != sgs.MinusHorse {
			t.Errorf("skillLore lacks %s", skill.Name)
		}
	}
	for _, kind := range sgs.Kinds() {
		if cardLore[kind].worth == 0 {
			t.Errorf("cardLore lacks %s", kind.Name())
		}
	}
	for _, c := range sgs.Characters() {
		if _, rated := ratings[c.Name]; !rated {
			t.Errorf("ratings lacks %s", c.Name)
		}
		for _, skill := range c.Skills {
			if _, lent := loans[skill.Name]; lent == (skill.Ruler || skill.Limited || skill.Awakening || c.Name == "zuo-ci") {
				t.Errorf("loans is wrong about %s", skill.Name)
			}
		}
	}
}
