package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// OfferingsNeeded is how many offerings bring a dead player back.
const OfferingsNeeded = 4

// officialFrom is the number of seats below which Reincarnation is a house rule.
const officialFrom = 8

// reincarnation is identity mode in which the dead can come back.
type reincarnation struct {
	identity
	houseRule    bool
	rebornBlocks bool // a living reborn Rebel keeps the Defector from winning
}

// Offering is the skill that every player has in Reincarnation: one hand card a turn, to a dead player.
var Offering = newSkill(Skill{
	Name:   "offering",
	bar:    func(o owner) rule { return unless(o.uses() == 0, "sanguosha.bar.one-offering") },
	active: &active{cost: handCards(1, 1), aims: []aim{toTheDead}, effect: makeOffering},
	on: onGap.own(func(o owner, at gap) {
		if wanted := o.self().stops || at == beforeDiscard && o.turn.skips(PhaseAction); wanted && o.uses() == 0 {
			if m, yes := o.offer(nobody, handCards(1, 1), toTheDead); yes {
				makeOffering(o, m)
			}
		}
	}),
})

var toTheDead = aim{dead: true, none: "sanguosha.bar.none-dead", bar: anotherPlayer}

func makeOffering(o owner, m move) {
	dead := &o.players[m.targets.first()]
	if o.gone.Has(dead.Seat) {
		return
	}
	o.countUse()
	lost := o.strip(o.seat, m.cards)
	dead.offerings = dead.offerings.Plus(m.cards)
	o.tellCards(engine.SeatsOf(o.seat, dead.Seat), EventOffered, m.cards, who(o.seat), engine.Who("to", dead.Seat), engine.Num("total", dead.offerings.Len()))
	o.afterLoss(lost)
	if dead.offerings.Len() == OfferingsNeeded && !o.gone.Has(dead.Seat) {
		revive(o.game, dead)
	}
}

func revive(g *game, p *player) {
	unused := g.unused()
	if kin := slices.DeleteFunc(slices.Clone(unused), func(c *Character) bool { return c.Kingdom != p.Character.Kingdom }); len(kin) > 0 {
		unused = kin
	}
	if len(unused) == 0 {
		unused = []*Character{p.Character}
	}
	g.embody(p.Seat, unused[g.host.Rand(engine.ForPublicLots).IntN(len(unused))], 0, false)
	p.Health, p.hand, p.offerings = 1, p.offerings, Cards{}
	g.living, g.reborn = g.living.With(p.Seat), g.reborn.With(p.Seat)
	g.tell(EventReborn, who(p.Seat), p.Character.arg(), engine.Num("health", p.Health))
	onEntry.fire(g, p.Seat, &g.turn)
}

func (reincarnation) name() Mode                  { return ModeReincarnation }
func (reincarnation) granted() []*Skill           { return []*Skill{Offering} }
func (reincarnation) active(g *game) engine.Seats { return g.everyone &^ g.gone }

func (m reincarnation) acts() []engine.ActSpec {
	return append(m.identity.acts(), actSpec(actStops, false, onOrOff))
}

func (m reincarnation) explain() ([]engine.Msg, []engine.Section) {
	summary, details := m.identity.explain()
	summary = append(summary, engine.M("sanguosha.rules.reincarnation-brief", engine.Num("count", OfferingsNeeded)))
	if m.houseRule {
		summary = append(summary, engine.M("sanguosha.rules.house-rule", engine.Num("seats", officialFrom)))
	}
	own := series("sanguosha.rules.reincarnation-", 5)
	own.Lines = append(own.Lines, engine.M("sanguosha.rules.reborn-blocks", engine.Flag("on", m.rebornBlocks)))
	return summary, append(details, own)
}

func (m reincarnation) checkVictory(g *game) {
	present := g.living &^ g.gone
	settle(g, present&^g.reborn, m.rebornBlocks && present&g.reborn&g.sideSeats(SideRebels) != 0)
}

func (m reincarnation) repay(g *game, killer, dead engine.Seat) {
	if !g.reborn.Has(dead) {
		m.identity.repay(g, killer, dead)
	}
}
