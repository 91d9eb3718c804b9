package bot

import (
	"math"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// stage orders the moves of an Action phase: of those that are worth making, the earliest stage goes first.
type stage uint8

const (
	drawing stage = iota
	healing
	sharing
	stripping
	arming
	converting
	sweeping
	priming // for the Attack that comes next
	striking
	delaying
	spending // of the cards that found no other use
	parting
)

// play is a card on its way to one target.
type play struct {
	kind                 sgs.Kind // an Attack of any nature is sgs.Attack
	nature               sgs.Nature
	wine                 bool
	cards                sgs.Cards
	after                sgs.Cards // what will have been spent before it
	user, target, victim engine.Seat
}

// cardFacts is all that a bot knows about a kind of card.
type cardFacts struct {
	worth  float64  // to get one, or for equipment to wear it
	keep   float64  // to hold one through the others' turns
	favour float64  // what using it on a seat says: help, or harm if negative
	stake  float64  // what its judgement decides
	answer sgs.Kind // what its target must supply
	picks  bool     // its user picks one of the target's cards
	stage  stage
	// effect is what it is worth to the bot that the card takes effect on a target, whoever uses it.
	effect func(*bot, play) float64
	// plan finds the bot's best use of the card in its Action phase.
	plan func(*bot, play) move
}

// cardLore has room for any kind. One that it lacks is never used, and is the first to be given up.
var cardLore [math.MaxUint8 + 1]cardFacts

func init() {
	gear := func(worth float64) cardFacts {
		return cardFacts{worth: worth, keep: 0.3 * worth, stage: arming, plan: (*bot).planEquip}
	}
	cardLore = [len(cardLore)]cardFacts{
		sgs.Attack: {worth: 0.9, keep: 0.8, favour: -1, answer: sgs.Dodge, stage: striking, effect: (*bot).attackEffect, plan: (*bot).planAttack},
		sgs.Dodge:  {worth: 1.1, keep: 1.4},
		sgs.Peach:  {worth: 2.1, keep: 2.2, favour: 1.6, stage: healing, plan: (*bot).planPeach},
		sgs.Negate: {worth: 1.3, keep: 1.3},

		sgs.DrawTwo:       {worth: 2, keep: 1.2, favour: 1, stage: drawing, effect: drawEffect(2), plan: (*bot).planOnSelf},
		sgs.Dismantle:     {worth: 1.3, keep: 0.8, favour: -1, picks: true, stage: stripping, effect: (*bot).pickEffect, plan: (*bot).planPick},
		sgs.Steal:         {worth: 1.7, keep: 0.9, favour: -1, picks: true, stage: stripping, effect: (*bot).pickEffect, plan: (*bot).planPick},
		sgs.Duel:          {worth: 1.2, keep: 0.7, favour: -1, answer: sgs.Attack, stage: sweeping, effect: (*bot).duelEffect, plan: (*bot).planOnFoe},
		sgs.BorrowedSword: {worth: 0.8, keep: 0.5, favour: -0.5, stage: stripping, effect: (*bot).borrowEffect, plan: (*bot).planBorrow},
		sgs.Barbarians:    {worth: 1.4, keep: 0.8, favour: -1, answer: sgs.Attack, stage: sweeping, effect: (*bot).volleyEffect, plan: (*bot).planVolley},
		sgs.RainingArrows: {worth: 1.4, keep: 0.8, favour: -1, answer: sgs.Dodge, stage: sweeping, effect: (*bot).volleyEffect, plan: (*bot).planVolley},
		sgs.PeachGarden:   {worth: 0.8, keep: 0.6, favour: 1, stage: sweeping, effect: (*bot).healEffect, plan: (*bot).planGarden},
		sgs.Harvest:       {worth: 0.7, keep: 0.4, favour: 0.6, stage: converting, effect: drawEffect(1), plan: (*bot).planHarvest},

		sgs.Acedia:    {worth: 1.8, keep: 1, favour: -1.2, stake: 3, stage: delaying, effect: (*bot).delayEffect, plan: (*bot).planOnFoe},
		sgs.Lightning: {worth: 0.2, keep: 0.1, stake: 7, stage: delaying, effect: (*bot).lightningEffect, plan: (*bot).planLightning},

		sgs.Crossbow:         gear(0.9),
		sgs.TwinSwords:       gear(1.1),
		sgs.BlueSteelSword:   gear(1.1),
		sgs.IceSword:         gear(1),
		sgs.GreenDragonBlade: gear(1.2),
		sgs.SerpentSpear:     gear(1.2),
		sgs.StoneAxe:         gear(1.4),
		sgs.SkyHalberd:       gear(1.1),
		sgs.KirinBow:         gear(1.3),
		sgs.EightTrigrams:    gear(2),
		sgs.RenwangShield:    gear(1.9),
		sgs.ShadowRunner:     gear(1.5),
		sgs.HexMark:          gear(1.5),
		sgs.YellowHoof:       gear(1.5),
		sgs.RedHare:          gear(0.9),
		sgs.Ferghana:         gear(0.9),
		sgs.VioletStallion:   gear(0.9),

		sgs.Wine:           {worth: 1.1, keep: 0.9, stage: priming, plan: (*bot).planWine},
		sgs.Arson:          {worth: 1, keep: 0.5, favour: -0.9, stage: sweeping, effect: (*bot).arsonEffect, plan: (*bot).planArson},
		sgs.IronChain:      {worth: 1, keep: 0.5, favour: -0.6, stage: drawing, effect: (*bot).chainEffect, plan: (*bot).planChain},
		sgs.SupplyShortage: {worth: 1.3, keep: 0.8, favour: -1.1, stake: 2, stage: delaying, effect: (*bot).delayEffect, plan: (*bot).planShortage},
		sgs.AncientBlade:   gear(1.1),
		sgs.VermilionFan:   gear(1.3),
		sgs.VineArmour:     gear(1.7),
		sgs.SilverLion:     gear(1.5),
		sgs.ChestnutSteed:  gear(1.5),
	}
	elemental := cardLore[sgs.Attack]
	elemental.worth, elemental.keep = 1, 0.85
	cardLore[sgs.FireAttack], cardLore[sgs.ThunderAttack] = elemental, elemental
}

func (b *bot) effect(p play) float64 {
	if effect := cardLore[p.kind].effect; effect != nil {
		return effect(b, p)
	}
	return 0
}

func (p play) on(target engine.Seat) play {
	p.target = target
	return p
}

// resolving returns the card that is being resolved, on its way to a target.
func (b *bot) resolving(target engine.Seat) play {
	r, _ := b.view.Resolving()
	return play{kind: r.Kind, nature: r.Nature, wine: r.Wine, cards: r.Cards, user: r.User, target: target, victim: r.Victim}
}

// black reports whether a play has cards, and all of them are black for its user.
func (b *bot) black(p play) bool {
	return !p.cards.Empty() && cardsWhere(p.cards, func(c sgs.Card) bool {
		suit := b.player(p.user).SuitOf(c)
		return suit == sgs.Heart || suit == sgs.Diamond
	}).Empty()
}

// favourOf is what using a kind of card on a seat says.
func (b *bot) favourOf(kind sgs.Kind, target engine.Seat) float64 {
	if kind == sgs.IronChain && b.player(target).Chained {
		return -cardLore[kind].favour
	}
	return cardLore[kind].favour
}

// held returns the cards of a kind in the bot's hand. Attacks of every nature are one kind.
func (b *bot) held(kind sgs.Kind) sgs.Cards { return b.self.Hand.Within(kind.Base().WithVariants()) }
