package bot

import (
	"math"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

const (
	bounty = 3 // the cards for a kill
	// glut is what each further copy of a card is worth, as a share of the one before.
	glut = 0.7
	// mostHoarded is the hand beyond which a hoarder spends freely, so that the pile never runs dry.
	mostHoarded = 10
)

// lifeWorth is what a point of health is worth, by the health before it is lost.
var lifeWorth = [...]float64{1: 4.5, 2: 2.8, 3: 2.2, 4: 1.9, 5: 1.7}

// life is what a seat's point of health is worth. Losing a leader's last loses the game.
func (b *bot) life(seat engine.Seat, health int) float64 {
	if !b.focuses && b.foe(seat) {
		return lifeWorth[3]
	}
	health += b.traits[seat].reserve
	return lifeWorth[min(max(health, 1), len(lifeWorth)-1)] + when(health <= 1 && b.leads(seat), 4)
}

// harm is what it is worth to the bot that a seat takes damage.
func (b *bot) harm(source, victim engine.Seat, amount int) float64 {
	health, loss := b.player(victim).Health, 0.0
	for point := range amount {
		loss += b.life(victim, health-point) / (1 + when(point >= health, 2)) // beyond the last, it only takes more Peaches
	}
	if source == b.me && health-amount <= 1 && b.untried(victim) && b.regard[victim] > -plainly && !b.friend(victim) {
		return -when(amount >= health, 1) // a guess is worth a probing blow, not a life
	}
	var mends float64
	if b.traits[source].has(drinksBlood) && b.view.Distance(source, victim) == 1 {
		mends = b.heal(source)
	}
	switch t := &b.traits[victim]; {
	case b.lethal(victim, amount):
		spoils := b.spoils(source, victim) - t.curse
		if b.friend(victim) && !b.foe(source) {
			spoils = min(spoils, 0) // no bounty makes up for a friend
		}
		return mends - b.regard[victim]*loss + 0.6*b.regard[source]*spoils
	case b.focuses:
		return mends - b.regard[victim]*(loss-t.solace) - min(b.regard[source], 1)*t.backlash
	}
	return mends - b.regard[victim]*loss
}

func (b *bot) lethal(victim engine.Seat, amount int) bool {
	return amount >= b.player(victim).Health+b.traits[victim].reserve
}

// spoils is the cards that a killer can expect to win, or as a Ruler to lose.
func (b *bot) spoils(killer, victim engine.Seat) float64 {
	switch odds, k := b.belief.odds[victim], b.player(killer); {
	case b.player(victim).Reborn || b.leads(victim):
		return 0
	case b.view.Mode() == sgs.ModeTeams:
		return bounty
	case k.Role == sgs.Ruler:
		return bounty*odds[rebel] - odds[loyalist]*float64(k.HandCount+k.Worn().Len())
	default:
		return bounty * odds[rebel]
	}
}

// heal is what it is worth to the bot that a seat recovers a point.
func (b *bot) heal(seat engine.Seat) float64 {
	p := b.player(seat)
	return when(p.Wounded(), b.regard[seat]*b.life(seat, p.Health+1))
}

// keptShare is how much likelier than in the deck a card is in a hand, since players keep their Dodges.
var keptShare = [...]float64{sgs.Attack: 0.9, sgs.Dodge: 1.7, sgs.Peach: 1}

// holds is the chance that a seat can supply so many Attacks, Dodges or Peaches from its hand.
func (b *bot) holds(seat engine.Seat, kind sgs.Kind, count int) float64 {
	p, serves, deck := b.player(seat), b.traits[seat].serves[kind], b.view.Deck()
	unseen := p.HandCount
	if b.remembers || p.Hand.Len() == p.HandCount && p.Side == b.self.Side { // its own hand, or a team-mate's open one
		count -= p.Hand.Within(serves).Len()
		unseen -= p.Hand.Len()
		if kind <= sgs.Dodge {
			unseen = min(unseen, p.HandCount-b.memory.lacks[seat][kind])
		}
	}
	return atLeast(count, max(unseen, 0), min(keptShare[kind]*float64(serves.Within(deck).Len())/float64(deck.Len()), 0.7))
}

// atLeast is the chance of so many hits in some tries.
func atLeast(hits, tries int, chance float64) float64 {
	if hits > tries {
		return 0
	}
	rest, exactly := 1.0, math.Pow(1-chance, float64(tries))
	for n := range hits {
		rest -= exactly
		exactly *= float64(tries-n) / float64(n+1) * chance / (1 - chance)
	}
	return rest
}

// keep is what a card in the hand is worth until the bot's next turn. A skill may make more of it.
func (b *bot) keep(card sgs.Card, held sgs.Cards) float64 {
	base := card.Kind().Base()
	switch {
	case base == sgs.Peach:
		return cardLore[sgs.Peach].keep
	case base == sgs.Wine && b.self.Health <= 1:
		return 0.9 * cardLore[sgs.Peach].keep
	}
	worth := cardLore[card.Kind()].keep * math.Pow(glut, float64(held.Within(base.WithVariants()).Len()))
	if prized := b.traits[b.me].prizes; prized.Has(card) {
		worth = max(worth, 1.3*math.Pow(glut, float64(held.Within(prized).Len())))
	}
	for kind := sgs.Attack; kind <= sgs.Peach; kind++ {
		if serves := b.traits[b.me].serves[kind]; kind != base && serves.Has(card) {
			worth = max(worth, 0.8*cardLore[kind].keep*math.Pow(glut, float64(held.Within(serves).Len())))
		}
	}
	return worth
}

// priceCards sets what parting with each of its own cards costs the bot.
func (b *bot) priceCards() {
	var held sgs.Cards
	for card := range b.self.Hand.All() {
		b.costs[card], held = b.keep(card, held), held.With(card)
	}
	for card := range b.self.Worn().All() {
		b.costs[card] = cardLore[card.Kind()].worth + 0.3 - b.traits[b.me].shedding - b.relief(b.me, card)
	}
	for card := range b.self.Pile.All() {
		b.costs[card] = 0.4
	}
}

// surplus is how many cards the bot would have to discard if it ended its Action phase now.
func (b *bot) surplus() int {
	if b.view.Turn() != b.me || b.view.Phase() != sgs.PhaseAction || b.hoarding() {
		return 0
	}
	return b.overflow()
}

func (b *bot) overflow() int { return max(b.self.HandCount-b.view.HandLimit(b.me), 0) }

func (b *bot) hoarding() bool {
	return b.traits[b.me].has(hoards) && b.view.Attacks() == 0 && b.self.HandCount <= mostHoarded
}

// cheapest returns the n cards among some that the bot would miss least, or all of them if there are too few.
func (b *bot) cheapest(among sgs.Cards, n int) (cards sgs.Cards) {
	for range n {
		card, _ := bestCard(among.Minus(cards), func(c sgs.Card) float64 { return -b.costs[c] })
		cards = cards.With(card)
	}
	return cards
}

func (b *bot) total(cards sgs.Cards) (sum float64) {
	for card := range cards.All() {
		sum += b.costs[card]
	}
	return sum
}

// cost is what spending some cards loses. It is less when that spares the bot a discard.
func (b *bot) cost(cards sgs.Cards) float64 {
	hand := b.self.Hand
	cost := b.total(cards) - when(!cards.Empty() && hand.Minus(cards).Empty() && !hand.Empty(), b.traits[b.me].lastCard)
	if surplus := b.surplus(); surplus > 0 {
		spared := b.total(b.cheapest(hand, surplus)) - b.total(b.cheapest(hand.Minus(cards), surplus-hand.Within(cards).Len()))
		cost -= 0.9 * spared
	}
	return cost
}

// pay returns the n cheapest of some cards and their cost, which is endless if there are too few.
func (b *bot) pay(among sgs.Cards, n int) (sgs.Cards, float64) {
	if among.Len() < n {
		return among, -never
	}
	cards := b.cheapest(among, n)
	return cards, b.cost(cards)
}

// own returns the bot's hand and equipment.
func (b *bot) own() sgs.Cards { return b.self.Hand.Plus(b.self.Worn()) }

// spare returns its own cards but for those that its range depends on.
func (b *bot) spare() sgs.Cards {
	return b.own().Without(b.self.Equipment[sgs.Weapon]).Without(b.self.Equipment[sgs.MinusHorse])
}

// want is what getting a card is worth to the bot.
func (b *bot) want(card sgs.Card) float64 {
	kind, t := card.Kind().Base(), &b.traits[b.me]
	worth := cardLore[kind].worth
	switch class := kind.Class(); {
	case class.Equipment() && b.self.Equipment[class] != sgs.NoCard:
		return 0.3*worth + t.shedding
	case class == sgs.InstantTrick:
		return worth + t.perTrick
	case kind == sgs.Attack && t.has(tireless):
		return worth + 0.5
	case kind == sgs.Attack || kind == sgs.Dodge:
		return 1.2 * worth * math.Pow(glut, float64(b.self.Hand.Within(t.serves[kind]).Len()))
	}
	return worth
}
