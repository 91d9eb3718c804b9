package bot

import (
	"maps"
	"testing"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// inChaos reports whether a seat must Attack or lose health.
func (a *audit) inChaos(seat engine.Seat) bool {
	_, nested := a.truth.Resolving()
	return !nested && seat != a.truth.Turn() && a.truth.Invoked(skillNamed("chaos"))
}

func (a *audit) merciless() bool { return a.truth.Player(a.truth.Turn()).Has(skillNamed("no-mercy")) }

func (a *audit) wears(seat engine.Seat, kinds ...sgs.Kind) bool {
	for _, kind := range kinds {
		if a.truth.Player(seat).Has(kind.Skill()) {
			return true
		}
	}
	return false
}

var packAbsurdities = []absurdity{
	{"drinking Wine, and then not Attacking", "sanguosha.event.phase", func(a *audit, _ engine.Seat, _ engine.Msg) bool {
		return a.truth.Phase() == sgs.PhaseAction && a.truth.Drunk() && !a.struck
	}},
	{"drinking Wine with no Attack left to use", sgs.EventDrunk, func(a *audit, seat engine.Seat, _ engine.Msg) bool {
		return a.truth.Attacks() > 0 && !a.wears(seat, sgs.Crossbow) && !a.truth.Player(seat).Has(sgs.Roar) && !a.truth.Invoked(righteousness)
	}},
	{"dying with Wine in hand", sgs.EventDied, func(a *audit, seat engine.Seat, _ engine.Msg) bool { return a.holds(seat, sgs.Wine) }},
	{"a plain Attack on Vine Armour", sgs.EventUsed, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		_, nested := a.truth.Resolving()
		targets := m.Seats("targets")
		return uses(m, sgs.Attack) && sgs.NatureIn(m) == sgs.Plain && !nested && seat == a.truth.Turn() && sgs.SkillIn(m) != sgs.Rouse &&
			targets.Len() == 1 && a.wears(targets.First(), sgs.VineArmour) && !a.wears(seat, sgs.VermilionFan, sgs.BlueSteelSword)
	}},
	{"fire or thunder that the chains would carry to one's own dying leader", sgs.EventUsed, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		chained := seatsWhere(a.truth.Living(), func(s engine.Seat) bool { return a.truth.Player(s).Chained })
		frail := seatsWhere(chained, func(s engine.Seat) bool {
			p := a.truth.Player(s)
			return a.leads(s) && p.Health == 1 && traitsOf(p).reserve == 0
		})
		return sgs.NatureIn(m) != sgs.Plain && sgs.SkillIn(m) != sgs.Rouse && m.Seats("targets")&chained != 0 && a.anyOf(seat, frail, a.allies)
	}},
	{"chaining an ally, or freeing an enemy", sgs.EventUsed, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		return uses(m, sgs.IronChain) && seatsWhere(m.Seats("targets"), func(s engine.Seat) bool {
			chained := a.truth.Player(s).Chained
			return chained && a.enemies(seat, s) || !chained && a.allies(seat, s)
		}) != 0
	}},
	{"Arson with nothing to discard", sgs.EventUsed, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		p := a.truth.Player(seat)
		return uses(m, sgs.Arson) && p.HandCount == 1 && sgs.SkillIn(m) != bluff && !p.Has(sgs.Wisdom) && !p.Has(sgs.LinkedCamps)
	}},
	{"challenging an ally, or with one's last health", sgs.EventExposed, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		return seatsWhere(m.Seats("challengers"), func(s engine.Seat) bool { return a.allies(s, seat) || a.truth.Player(s).Health <= 1 }) != 0
	}},
	{"moving equipment to an enemy, or a delayed trick to an ally", sgs.EventMoved, func(a *audit, seat engine.Seat, m engine.Msg) bool {
		if kind := sgs.KindIn(m); !kind.Class().Equipment() {
			return kind != sgs.Lightning && a.allies(seat, m.Seat("to"))
		}
		return a.enemies(seat, m.Seat("to"))
	}},
}

func init() {
	maps.Copy(misuses, map[*sgs.Skill]verdict{
		skillNamed("assault"): (*audit).hitsAlly, thunderbolt: (*audit).hitsAlly, driveTheTiger: (*audit).hitsAlly, taunt: (*audit).hitsAlly,
		righteousness: (*audit).hitsAlly, flyingBlade: (*audit).hitsAlly, skillNamed("onslaught"): (*audit).hitsAlly,
		skillNamed("godspeed"): (*audit).hitsAlly, skillNamed("fierce-bow"): (*audit).hitsAlly,

		skillNamed("devotion"): (*audit).helpsEnemy, skillNamed("delegate"): (*audit).helpsEnemy, skillNamed("lament"): (*audit).helpsEnemy,
		skillNamed("yellow-sky"): (*audit).helpsEnemy, acclaim: (*audit).helpsEnemy, skillNamed("tyranny"): (*audit).helpsEnemy,

		skillNamed("exile"): func(a *audit, seat engine.Seat, m engine.Msg) bool {
			if a.truth.Player(m.Seats("targets").First()).FaceDown {
				return a.helpsEnemy(seat, m)
			}
			return a.hitsAlly(seat, m)
		},
		skillNamed("resurgence"): func(a *audit, seat engine.Seat, _ engine.Msg) bool {
			return a.truth.Player(seat).Health+1 == a.truth.Player(seat).MaxHealth
		},
	})
}

func TestTheAuditCatchesRandomBotsAtEveryAbsurdityOfThePacks(t *testing.T) {
	a := watch(t, "all", 150, engine.LevelRandom)
	for _, rule := range packAbsurdities {
		if a.found[rule.what] == "" {
			t.Errorf("never seen: %s", rule.what)
		}
	}
}
