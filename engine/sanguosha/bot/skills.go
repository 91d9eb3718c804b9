package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// traits are what a seat's skills and equipment mean to anybody who weighs a move by it or against it. They add up.
type traits struct {
	solace   float64 // what it gets back for surviving damage
	backlash float64 // what that costs the source
	evades   float64 // the chance of meeting a demand for a Dodge without a card
	forces   float64 // the chance that its Attack hits whatever the answer
	demands  int     // the extra cards that its Attacks and Duels take to answer
	lastCard float64 // what it gains by losing its last hand card
	shedding float64 // what it gains by losing equipment
	perTrick float64 // what it gains by using an instant trick
	flags
	// serves are the cards that it can use as an Attack, a Dodge or a Peach.
	serves [sgs.Peach + 1]sgs.Cards
}

type flags uint16

const (
	tireless    flags = 1 << iota // has no Attack limit
	piercing                      // ignores armour
	blocksBlack                   // takes nothing from a black Attack
	emptyCity                     // is safe from Attacks and Duels with an empty hand
	modest                        // is safe from Steal and Acedia
	farReaching                   // Steals at any distance
	hoards                        // need not discard after a turn without an Attack
	deflects                      // can turn an Attack on somebody in range
	bendsFate                     // has a say in judgements
)

func (f flags) has(flag flags) bool { return f&flag != 0 }

// skillFacts is all that a bot knows about a skill, a character's or a piece of equipment's.
type skillFacts struct {
	traits
	favour float64 // what using it on a seat says: help, or harm if negative
	stake  float64 // what its judgement decides
	stage  stage

	// A skill that makes a card does so from so many others, of which worn ones may be some. A skill that
	// takes none supplies the card by luck, or from the kingdom that it calls.
	makes []sgs.Kind
	takes int
	worn  bool
	calls sgs.Kingdom

	// plan finds the best use of an active or optional skill. The seat is whom the prompt says it concerns.
	// An optional skill without one is always used.
	plan func(*bot, engine.Seat) move
}

var skillLore map[*sgs.Skill]*skillFacts

// loreOf returns what is known of a skill. One that the table lacks is played plainly: it is never begun in the
// Action phase, it is tried when it offers a card that is demanded, and any other question about it gets its default.
func loreOf(skill *sgs.Skill) *skillFacts {
	if facts := skillLore[skill]; facts != nil {
		return facts
	}
	return &unknownSkill
}

var unknownSkill skillFacts

func init() {
	attack, dodge := []sgs.Kind{sgs.Attack}, []sgs.Kind{sgs.Dodge}
	skillLore = map[*sgs.Skill]*skillFacts{
		sgs.VillainousHero: {traits: traits{solace: 0.6}},
		sgs.Escort:         {traits: traits{evades: 0.15}, makes: dodge, calls: sgs.Wei},
		sgs.Feedback:       {traits: traits{solace: 0.5, backlash: 0.6}, favour: -0.4, plan: (*bot).unlessFriend},
		sgs.DarkGenius:     {traits: traits{flags: bendsFate}, plan: (*bot).planDarkGenius},
		sgs.Retaliate:      {traits: traits{backlash: 1}, favour: -0.4, stake: 1.7, plan: (*bot).unlessFriend},
		sgs.Raid:           {favour: -0.7, plan: (*bot).planRaid},
		sgs.BareChest:      {plan: (*bot).planBareChest},
		sgs.HeavensEnvy:    {},
		sgs.Legacy:         {traits: traits{solace: 1.3}},
		sgs.FatalBeauty:    {makes: dodge, takes: 1},
		sgs.RiverGoddess:   {stake: 1.8},

		sgs.Benevolence:   {stage: spending, plan: (*bot).planBenevolence},
		sgs.Rouse:         {makes: attack, calls: sgs.Shu, stage: striking},
		sgs.WarriorSaint:  {makes: attack, takes: 1, worn: true, stage: striking},
		sgs.Roar:          {traits: traits{flags: tireless}},
		sgs.StarGazing:    {traits: traits{flags: bendsFate}},
		sgs.EmptyCity:     {traits: traits{flags: emptyCity, lastCard: 1.2}},
		sgs.DragonCourage: {makes: []sgs.Kind{sgs.Attack, sgs.Dodge}, takes: 1, stage: striking},
		sgs.Horsemanship:  {},
		sgs.IronCavalry:   {traits: traits{forces: 0.5}, stake: 1, plan: (*bot).unlessFriend},
		sgs.Wisdom:        {traits: traits{perTrick: 1}},
		sgs.Ingenuity:     {traits: traits{flags: farReaching}},

		sgs.BalanceOfPower: {stage: spending, plan: (*bot).planBalance},
		sgs.Rescue:         {},
		sgs.SurpriseStrike: {makes: []sgs.Kind{sgs.Dismantle}, takes: 1, worn: true, stage: converting},
		sgs.Restraint:      {traits: traits{flags: hoards}},
		sgs.SelfInjury:     {stage: converting, plan: (*bot).planSelfInjury},
		sgs.HeroicBearing:  {},
		sgs.SowDistrust:    {favour: -1, stage: spending, plan: (*bot).planSowDistrust},
		sgs.NationalBeauty: {makes: []sgs.Kind{sgs.Acedia}, takes: 1, worn: true, stage: converting},
		sgs.Displace:       {traits: traits{flags: deflects}, favour: -0.7, plan: (*bot).planDisplace},
		sgs.Modesty:        {traits: traits{flags: modest}},
		sgs.LinkedCamps:    {traits: traits{lastCard: 1}},
		sgs.Marriage:       {favour: 1, stage: converting, plan: (*bot).planMarriage},
		sgs.WarriorLady:    {traits: traits{shedding: 2}},

		sgs.FirstAid:       {makes: []sgs.Kind{sgs.Peach}, takes: 1, worn: true},
		sgs.GreenSatchel:   {favour: 1.2, stage: drawing, plan: (*bot).planSatchel},
		sgs.Unrivalled:     {traits: traits{demands: 1}},
		sgs.SowDiscord:     {favour: -1, stage: sweeping, plan: (*bot).planSowDiscord},
		sgs.EclipseTheMoon: {},

		sgs.Offering: {stage: parting, plan: (*bot).planOffering},

		sgs.Crossbow.Skill():         {traits: traits{flags: tireless}},
		sgs.TwinSwords.Skill():       {plan: (*bot).unlessFriend},
		sgs.BlueSteelSword.Skill():   {traits: traits{flags: piercing}},
		sgs.IceSword.Skill():         {plan: (*bot).planIceSword},
		sgs.GreenDragonBlade.Skill(): {traits: traits{forces: 0.1}},
		sgs.SerpentSpear.Skill():     {makes: attack, takes: 2, stage: striking},
		sgs.StoneAxe.Skill():         {traits: traits{forces: 0.3}, plan: (*bot).planStoneAxe},
		sgs.SkyHalberd.Skill():       {},
		sgs.KirinBow.Skill():         {plan: (*bot).unlessFriend},
		sgs.EightTrigrams.Skill():    {makes: dodge, stake: 1.8},
		sgs.RenwangShield.Skill():    {traits: traits{flags: blocksBlack}},
	}
	for _, kind := range sgs.Kinds() {
		deck = deck.Plus(kind.Cards())
	}
	for skill, facts := range skillLore {
		for _, kind := range facts.makes {
			if facts.takes == 1 && kind <= sgs.Peach {
				facts.serves[kind] = cardsWhere(deck, func(c sgs.Card) bool { return skill.Converts(c, kind) })
			}
		}
	}
}

var deck sgs.Cards

func traitsOf(p *sgs.Player) (sum traits) {
	for kind := sgs.Attack; kind <= sgs.Peach; kind++ {
		sum.serves[kind] = kind.Cards()
	}
	for _, skill := range p.Skills {
		sum.add(&loreOf(skill).traits)
	}
	for _, card := range p.Equipment[:sgs.PlusHorse] {
		if card != sgs.NoCard {
			sum.add(&loreOf(card.Kind().Skill()).traits)
		}
	}
	return sum
}

func (t *traits) add(more *traits) {
	t.solace += more.solace
	t.backlash += more.backlash
	t.evades += more.evades
	t.forces += more.forces
	t.demands += more.demands
	t.lastCard += more.lastCard
	t.shedding += more.shedding
	t.perTrick += more.perTrick
	t.flags |= more.flags
	for kind := range t.serves {
		t.serves[kind] = t.serves[kind].Plus(more.serves[kind])
	}
}
