package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

var (
	acclaim     = skillNamed("acclaim")
	flyingBlade = skillNamed("flying-blade")
	braveSoul   = skillNamed("brave-soul")
	charity     = skillNamed("charity")
)

func init() {
	learn(map[*sgs.Skill]*skillFacts{
		skillNamed("blockade"):   {traits: traits{flags: blockades}, makes: []sgs.Kind{sgs.SupplyShortage}, takes: 1, worn: true, stage: delaying},
		skillNamed("mourning"):   {},
		skillNamed("exile"):      {traits: traits{solace: 0.6, backlash: 0.8}, favour: -1, plan: (*bot).planExile, read: (*bot).readExile},
		acclaim:                  {favour: 0.8, plan: (*bot).forLord},
		skillNamed("ringleader"): {traits: traits{flags: tribal}},
		skillNamed("resurgence"): {plan: func(b *bot, _ engine.Seat) move { return move{gain: float64(b.missing() - 1)} }},
		skillNamed("elephant"):   {traits: traits{flags: tribal, loots: 1.4}},
		flyingBlade:              {favour: -0.3, plan: (*bot).planFlyingBlade, stakes: (*bot).bladeStakes},
		braveSoul:                {traits: traits{solace: 0.5}, plan: (*bot).planBraveSoul, choose: (*bot).chooseBraveSoul},
		charity:                  {plan: (*bot).planCharity},
		skillNamed("alliance"):   {stage: spending, plan: (*bot).planAlliance, read: (*bot).readAlliance},
		skillNamed("wine-pool"):  {makes: []sgs.Kind{sgs.Wine}, takes: 1, stage: priming},
		skillNamed("debauchery"): {traits: traits{flags: lustful}},
		skillNamed("collapse"):   {choose: (*bot).chooseCollapse},
		skillNamed("tyranny"):    {favour: 0.8, plan: (*bot).planTyranny},
		skillNamed("no-mercy"):   {},
		skillNamed("chaos"):      {stage: spending, plan: (*bot).planChaos},
		skillNamed("curtain"):    {traits: traits{flags: curtained}},
	})
}

func (b *bot) missing() int { return b.self.MaxHealth - b.self.Health }

// flip is what it is worth to the bot that a seat turns over, and so loses a turn or gets one back.
func (b *bot) flip(seat engine.Seat) float64 {
	return b.regard[seat] * (2 + 0.7*b.turnWorth(seat)) * (when(b.player(seat).FaceDown, 2) - 1)
}

// planExile turns an enemy face down, or a friend face up.
func (b *bot) planExile(engine.Seat) move {
	among := seatsWhere(b.others(), func(seat engine.Seat) bool {
		return b.foe(seat) && !b.player(seat).FaceDown || b.friend(seat) && b.player(seat).FaceDown
	})
	target, gain := bestSeat(among, func(seat engine.Seat) float64 { return b.flip(seat) + 0.9*b.regard[seat]*float64(b.missing()) })
	return move{gain: gain, targets: engine.SeatsOf(target)}
}

func (b *bot) readExile(user engine.Seat, targets engine.Seats) {
	b.deed(user, targets.First(), when(b.player(targets.First()).FaceDown, 2)-1)
}

func (b *bot) planFlyingBlade(victim engine.Seat) move {
	return b.pickFight(flyingBlade, b.foes()&engine.SeatsOf(victim))
}

func (b *bot) bladeStakes(victim engine.Seat, _ sgs.Card) (win, loss float64) {
	p := b.player(victim)
	return when(p.HandCount+p.Worn().Len() > 1, 1-1.2*b.regard[victim]), 0
}

// planBraveSoul fills a friend's hand or empties an enemy's. With one wound it only sifts a friend's.
func (b *bot) planBraveSoul(engine.Seat) move {
	target, gain := bestSeat(b.friends()|b.foes(), func(seat engine.Seat) float64 {
		if p := b.player(seat); b.foe(seat) {
			return -b.regard[seat] * 0.9 * (float64(min(b.missing(), p.HandCount+p.Worn().Len()+1)) - 1.3)
		}
		return b.need(seat) * (float64(b.missing()) - 0.7)
	})
	return move{gain: gain, targets: engine.SeatsOf(target)}
}

func (b *bot) chooseBraveSoul(target engine.Seat) engine.OptionID {
	if b.foe(target) {
		return sgs.OptionDiscardMore
	}
	return sgs.OptionDrawMore
}

// readBraveSoul tells by the size of the draw whether the skill was meant kindly.
func (b *bot) readBraveSoul(seat engine.Seat, m engine.Msg) {
	if last := b.memory.last; last.skill == braveSoul && last.target == seat {
		user := b.player(last.user)
		b.deed(last.user, seat, when(m.Num("count") >= user.MaxHealth-user.Health, 1.8)-1)
		b.memory.last = invocation{}
	}
}

// planCharity draws more, unless half of the hand would then have to go to an enemy.
func (b *bot) planCharity(engine.Seat) move {
	held := b.self.HandCount + 4
	_, fewest := bestSeat(b.others(), func(seat engine.Seat) float64 { return -float64(b.player(seat).HandCount) })
	poorest := seatsWhere(b.others(), func(seat engine.Seat) bool { return b.player(seat).HandCount == int(-fewest) })
	_, regard := bestSeat(poorest, func(seat engine.Seat) float64 { return b.regard[seat] })
	return move{gain: when(regard >= hostile || held <= 5, 2) - when(held > 5, float64(held/2)*0.7*(1-min(regard, 1)))}
}

// planAlliance moves a large hand from a seat that is no friend to one that is no enemy.
func (b *bot) planAlliance(engine.Seat) move {
	best := noMove
	for rich := range (b.others() &^ b.dear()).All() {
		for poor := range (b.others() &^ b.foes()).All() {
			gap := b.player(rich).HandCount - b.player(poor).HandCount
			if gap <= 0 {
				continue
			}
			_, cost := b.pay(b.own(), gap)
			if gain := float64(gap)*(min(b.regard[poor], 1.2)-max(b.regard[rich], -1.2)) - cost - 0.2; gain > best.gain {
				best = move{gain: gain, targets: engine.SeatsOf(rich), victim: poor}
			}
		}
	}
	return best
}

func (b *bot) readAlliance(user engine.Seat, pair engine.Seats) {
	for seat := range pair.All() {
		gets := b.player(pair.Without(seat).First()).HandCount - b.player(seat).HandCount
		b.deed(user, seat, min(max(0.4*float64(gets), -1), 1))
	}
}

// chooseCollapse gives up a maximum that is not being used.
func (b *bot) chooseCollapse(engine.Seat) engine.OptionID {
	if b.self.Wounded() {
		return sgs.OptionMaximum
	}
	return sgs.OptionHealth
}

func (b *bot) planTyranny(lord engine.Seat) move {
	return move{gain: when(b.player(lord).Wounded(), b.forLord(lord).gain)}
}

// nearest returns the seats that another could Attack in Chaos.
func (b *bot) nearest(from engine.Seat) engine.Seats {
	for reach := 1; reach <= b.player(from).Range(); reach++ {
		if seats := b.within(from, reach); seats != 0 {
			return seats
		}
	}
	return 0
}

// planChaos is kept until it does real harm, or until the bot may not live to use it. It never risks the bot's own leader.
func (b *bot) planChaos(engine.Seat) move {
	gain := -when(b.self.Health > 1, 3)
	for seat := range b.others().All() {
		victim, _ := bestSeat(b.nearest(seat), func(victim engine.Seat) float64 { return -b.regard[seat] * b.regard[victim] })
		armed := 0.0
		if victim != engine.NoSeat && !b.allied(seat, victim) {
			armed = b.holds(seat, sgs.Attack, 1)
			gain += armed * (b.strikeEffect(play{kind: sgs.Attack, user: seat, target: victim}) - 0.7*b.regard[seat])
		}
		gain += (1-armed)*b.harm(engine.NoSeat, seat, 1) - when(b.vital(seat) && b.player(seat).Health <= 1, ruin)
	}
	return move{gain: gain}
}

// answerChaos Attacks the best of the nearest seats, if that is better than losing health.
func (b *bot) answerChaos(p *engine.Prompt) answer {
	among := seatsWhere(b.nearest(b.me), func(seat engine.Seat) bool { return !b.vital(seat) || b.player(seat).Health > 2 })
	saved := b.regard[b.me] * b.life(b.me, b.self.Health)
	pick := b.supply(p, sgs.Attack, 1, func(cards sgs.Cards) float64 { return saved + b.aim(b.attackWith(cards), among).gain - 0.4 })
	b.plan.targets = b.aim(b.attackWith(b.plan.cards), among).targets
	return pick
}
