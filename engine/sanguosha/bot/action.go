package bot

import (
	"slices"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// move is a use of a card or a skill, and what it gains once its cost is paid.
type move struct {
	gain    float64
	kind    sgs.Kind // an Attack of any nature is sgs.Attack
	named   sgs.Kind // what a face-down card is said to be
	skill   *sgs.Skill
	cards   sgs.Cards
	targets engine.Seats
	victim  engine.Seat
}

var noMove = move{gain: never}

// thrift is the share of its cost that counts against using a card for what it is: held, it would only be used later.
const thrift = 0.35

// conversionPrice is the share that counts against using it as something else.
const conversionPrice = 0.75

// act makes the most useful move of the earliest stage that has one. Each move spends something, so the phase ends.
func (b *bot) act(p *engine.Prompt) answer {
	best, bestStage, pick := noMove, parting, sgs.OptionEnd
	for i := range p.Options {
		id := p.Options[i].ID
		m, at := b.consider(id)
		if m.kind == sgs.Attack && b.view.Drunk() {
			at = drawing // before anything else can spend the card
		}
		if m.gain <= 0 || at > bestStage || at == bestStage && m.gain <= best.gain {
			continue
		}
		if m.targets.Without(b.me) == 0 || b.overlooks == 0 || b.primed() || b.chance.Float64() >= b.overlooks {
			best, bestStage, pick = m, at, id
		}
	}
	b.plan = best
	return answer{pick}
}

// consider plans the card or the skill of an option in the Action phase.
func (b *bot) consider(id engine.OptionID) (move, stage) {
	if card := sgs.CardOf(id); card != sgs.NoCard {
		m := b.planCard(card.Kind(), sgs.CardsOf(card))
		m.gain -= thrift * b.cost(m.cards)
		return m, cardLore[card.Kind()].stage
	}
	skill := sgs.SkillNamed(string(id))
	m := b.planSkill(skill, engine.NoSeat)
	if m.named != sgs.NoKind {
		return m, max(cardLore[m.kind].stage, converting)
	}
	return m, loreOf(skill).stage
}

// planCard finds the best use of some cards as a kind. Their cost is not yet counted.
func (b *bot) planCard(kind sgs.Kind, cards sgs.Cards) move {
	plan := cardLore[kind].plan
	if plan == nil {
		return noMove
	}
	m := plan(b, play{kind: kind.Base(), nature: kind.Nature(), wine: kind.Base() == sgs.Attack && b.view.Drunk(), cards: cards, user: b.me})
	m.kind, m.cards = kind.Base(), cards
	recast := kind == sgs.IronChain && m.targets == 0
	m.gain += when(kind.Class() == sgs.InstantTrick && m.gain > -0.5 && !recast, b.traits[b.me].perTrick)
	return m
}

// planSkill finds the best use of a skill that is active, optional, or makes a card for the Action phase.
func (b *bot) planSkill(skill *sgs.Skill, concerns engine.Seat) move {
	m := noMove
	switch facts := loreOf(skill); {
	case facts.plan != nil:
		m = facts.plan(b, concerns)
	case facts.calls != "":
		// A call is not made twice in a turn, nor with the card in hand.
		if b.mayCall(facts.calls) && !b.view.Invoked(skill) && b.held(facts.makes[0]).Empty() {
			m = b.planCard(facts.makes[0], sgs.Cards{})
		}
	case facts.makes != nil:
		m = b.planConversion(skill, facts.makes[0])
	}
	m.skill = skill
	return m
}

// planConversion finds the best cards to make into a kind. A Peach is too good for that.
func (b *bot) planConversion(skill *sgs.Skill, kind sgs.Kind) move {
	best, purse := noMove, b.material(skill, kind).Minus(kind.WithVariants()).Minus(sgs.Peach.Cards())
	try := func(cards sgs.Cards) {
		m := b.planCard(kind, cards)
		m.gain -= max(conversionPrice*b.regard[b.me]*b.cost(cards), b.forgone(cards, kind)) + 0.1
		if m.gain > best.gain {
			best = m
		}
	}
	switch facts := loreOf(skill); {
	case facts.takes == 1:
		for card := range purse.All() {
			try(sgs.CardsOf(card))
		}
	case facts.suited:
		for _, suit := range suits {
			if alike := b.ofSuit(purse, suit); alike.Len() >= facts.takes {
				try(b.cheapest(alike, facts.takes))
			}
		}
	case purse.Len() >= facts.takes:
		try(b.cheapest(purse, facts.takes))
	}
	return best
}

// forgone is what some cards could do as themselves in this turn, were they not made into another kind.
func (b *bot) forgone(cards sgs.Cards, as sgs.Kind) (gain float64) {
	for card := range cards.Within(b.self.Hand).All() {
		last := b.held(sgs.Attack).Len() == 1 && b.view.Attacks() == 0
		if kind := card.Kind(); kind.Base() != sgs.Attack || as != sgs.Attack && (last || b.traits[b.me].has(tireless)) {
			gain += max(b.planCard(kind, sgs.CardsOf(card)).gain, 0)
		}
	}
	return gain
}

// material returns the cards that a skill could turn into a kind.
func (b *bot) material(skill *sgs.Skill, kind sgs.Kind) sgs.Cards {
	purse, facts := b.self.Hand, loreOf(skill)
	if facts.purse != nil {
		return facts.purse(b)
	}
	if facts.worn {
		purse = b.own().Minus(b.memory.donned)
		if (kind == sgs.Attack || kind == sgs.SupplyShortage) && b.view.Turn() == b.me {
			purse = purse.Within(b.spare())
		}
	}
	return cardsWhere(purse, func(c sgs.Card) bool { return skill.Converts(c, kind) })
}

// mayCall reports whether somebody of a kingdom might answer the Ruler's call.
// A call keeps the table waiting, so after two in vain he calls only in danger.
func (b *bot) mayCall(kingdom sgs.Kingdom) bool {
	if b.memory.unanswered >= 2 && b.self.Health > 2 {
		return false
	}
	return seatsWhere(b.others(), func(seat engine.Seat) bool {
		p := b.player(seat)
		return p.Kingdom() == kingdom && b.regard[seat] > -friendly && p.HandCount > 0
	}) != 0
}

// open reports whether the rules let a card be aimed at a seat, distance apart.
func (b *bot) open(p play) bool {
	target, t, kind := b.player(p.target), &b.traits[p.target], p.kind
	return !target.Awaits(kind) &&
		(!t.has(emptyCity) || target.HandCount > 0 || kind != sgs.Attack && kind != sgs.Duel) &&
		(!t.has(modest) || kind != sgs.Steal && kind != sgs.Acedia) &&
		(!t.has(curtained) || kind == sgs.Attack || !b.black(p))
}

func (b *bot) foes() engine.Seats { return seatsWhere(b.others(), b.foe) }

func (b *bot) friends() engine.Seats { return seatsWhere(b.others(), b.friend) }

// within returns the seats at some distance from one, or nearer.
func (b *bot) within(from engine.Seat, reach int) engine.Seats {
	return seatsWhere(b.view.Living().Without(from), func(seat engine.Seat) bool { return b.view.Distance(from, seat) <= reach })
}

// aim finds the best of some targets for a card.
func (b *bot) aim(p play, among engine.Seats) move {
	target, gain := bestSeat(among, func(seat engine.Seat) float64 {
		if !b.open(p.on(seat)) {
			return never
		}
		return b.effect(p.on(seat))
	})
	return move{gain: gain, targets: engine.SeatsOf(target)}
}

func (b *bot) planOnSelf(p play) move { return move{gain: b.effect(p.on(b.me))} }

func (b *bot) planOnFoe(p play) move { return b.aim(p, b.foes()) }

func (b *bot) planAttack(p play) move {
	m := b.aim(p, b.foes()&b.inReach())
	if b.hoarding() && !b.traits[b.me].has(tireless) {
		m.gain -= 0.7 * float64(max(b.self.HandCount-1-b.self.Health, 0))
	}
	if m.gain > 0 && b.primed() {
		m.gain++ // the heavier blow has been paid for, and lasts only this turn
	}
	return m
}

// planPick strips an enemy, or frees a friend of a delayed trick.
func (b *bot) planPick(p play) move {
	among := seatsWhere(b.others(), func(seat engine.Seat) bool {
		t := b.player(seat)
		return b.foe(seat) && t.HandCount+t.Worn().Len() > 0 || b.friend(seat) && b.burdened(seat)
	})
	if p.kind == sgs.Steal && !b.traits[b.me].has(farReaching) {
		among &= b.within(b.me, 1)
	}
	if !p.cards.Within(b.self.Pile).Empty() {
		among = seatsWhere(among, b.nearWithoutAField)
	}
	return b.aim(p, among)
}

func (b *bot) planBorrow(p play) move {
	best := noMove
	for holder := range b.foes().All() {
		h := b.player(holder)
		if h.Equipment[sgs.Weapon] == sgs.NoCard || !b.open(p.on(holder)) {
			continue
		}
		for p.victim = range (b.within(holder, h.Range()) &^ b.dear()).All() {
			if gain := b.effect(p.on(holder)); gain > best.gain && b.open(play{kind: sgs.Attack, target: p.victim}) && (p.victim != b.me || b.self.HandCount > 1) {
				best = move{gain: gain, targets: engine.SeatsOf(holder), victim: p.victim}
			}
		}
	}
	return best
}

func (b *bot) sum(p play, targets engine.Seats) (gain float64) {
	for seat := range targets.All() {
		gain += b.effect(p.on(seat))
	}
	return gain
}

// planVolley never risks the last health of the leader whom the bot needs alive.
func (b *bot) planVolley(p play) move {
	for seat := range b.others().All() {
		if b.vital(seat) && b.player(seat).Health <= 1 {
			return noMove
		}
	}
	return move{gain: b.sum(p, b.others())}
}

func (b *bot) planGarden(p play) move { return move{gain: b.sum(p, b.view.Living()) - 0.3} }

// planHarvest allows for the early picks being the best, and for the choice of direction in 3v3.
func (b *bot) planHarvest(p play) move {
	lead := b.lead(p)
	if b.view.Mode() == sgs.ModeTeams {
		lead = max(lead, -lead)
	}
	return move{gain: b.sum(p, b.view.Living()) + 0.5 + lead/float64(b.view.Living().Len())}
}

// lead is how much more good a card does early than late, when it goes up the seats.
func (b *bot) lead(p play) (lead float64) {
	place := float64(b.others().Len()-1) / 2
	for seat := range b.others().From(b.me) {
		lead += place * b.effect(p.on(seat))
		place--
	}
	return lead
}

// planPeach eats it, unless the bot is well enough and a friend may soon need it more.
func (b *bot) planPeach(play) move {
	needy := seatsWhere(b.friends(), func(seat engine.Seat) bool {
		return b.player(seat).Health <= 1 || b.leads(seat) && b.player(seat).Health <= 2
	})
	if peaches := b.self.Hand.Within(sgs.Peach.Cards()).Len(); needy != 0 && peaches == 1 && b.self.Health >= 2+int(when(b.leads(b.me), 1)) {
		return noMove
	}
	return move{gain: b.heal(b.me)}
}

// planLightning calls the storm when the bot's side has a say in judgements, or has far less to lose.
// It does not while the chains could carry it to the bot or its leader.
func (b *bot) planLightning(p play) move {
	if chained := b.chained(); chained.Len() > 1 && (chained.Has(b.me) || seatsWhere(chained, b.vital) != 0) {
		return noMove
	}
	gain := b.sum(p, b.view.Living()) + b.effect(p.on(b.me)) - 0.5
	for seat := range b.view.Living().All() {
		gain += when(b.traits[seat].has(bendsFate), 2*b.regard[seat])
	}
	return move{gain: gain}
}

func (b *bot) planEquip(p play) move {
	worn := b.self.Equipment[p.kind.Class()]
	if b.wouldConvert(p.cards) {
		return noMove
	}
	if worn == sgs.NoCard {
		return move{gain: b.gearWorth(p.kind)}
	}
	return move{gain: b.gearWorth(p.kind) - b.gearWorth(worn.Kind()) + b.traits[b.me].shedding + b.relief(b.me, worn)}
}

// wouldConvert reports whether a skill has a good use for a hand card as a trick, and none for the piece that it would replace.
func (b *bot) wouldConvert(cards sgs.Cards) bool {
	return slices.ContainsFunc(b.self.Skills, func(skill *sgs.Skill) bool {
		makes := loreOf(skill).makes
		if len(makes) == 0 || makes[0].Class() == sgs.Basic {
			return false
		}
		kind := cards.First().Kind()
		worn, least := b.self.Equipment[kind.Class()], 1.5
		if worn == sgs.NoCard {
			least = conversionPrice * b.regard[b.me] * (cardLore[kind].worth + 0.4)
		}
		return loreOf(skill).worn && !cards.Within(b.material(skill, makes[0])).Empty() &&
			(worn == sgs.NoCard || !skill.Converts(worn, makes[0])) && b.planCard(makes[0], cards).gain > least
	})
}

// gearWorth is what wearing something is worth to the bot. A weapon is worth more for the Attacks that it allows now.
func (b *bot) gearWorth(kind sgs.Kind) float64 {
	worth := cardLore[kind].worth
	if kind.Class() != sgs.Weapon {
		return worth - when(kind == sgs.VineArmour, b.fireRisk()) - when(kind.Class() == sgs.Armour && b.traits[b.me].has(formed), 1.9)
	}
	attacks := b.self.Hand.Within(b.traits[b.me].serves[sgs.Attack]).Len()
	if kind != sgs.Crossbow && !slices.Contains(b.self.Skills, sgs.Roar) {
		attacks = min(attacks, max(1-b.view.Attacks(), 0))
	}
	best := b.aim(play{kind: sgs.Attack, user: b.me}, b.foes()&b.within(b.me, kind.Range()))
	return worth + max(best.gain, 0)*(0.3+0.7*float64(attacks))
}
