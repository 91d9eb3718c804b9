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
	perLoss  float64 // what it gains by losing a card outside its turn
	riposte  float64 // what it gains by a Dodge
	loots    float64 // what it gains by another's Barbarians
	curse    float64 // what its death costs its killer
	reserve  int     // the health that it gets back when it is dying
	flags
	// prizes are the cards that a skill of its own has a use for outside its turn.
	prizes sgs.Cards
	// serves are the cards that it can use as an Attack, a Dodge or a Peach.
	serves [sgs.Peach + 1]sgs.Cards
}

type flags uint32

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
	vined                         // takes nothing from plain Attacks and volleys, and more from fire
	capped                        // takes 1 damage at most
	fans                          // may set a plain Attack on fire
	cleaves                       // deals 1 more to an empty hand
	formed                        // has Eight Trigrams while it wears no armour
	sniper                        // forbids a Dodge to a hand that is large or small
	lustful                       // needs and demands two Dodges against a woman
	comforted                     // takes a basic card from its attacker
	ardent                        // draws for a Duel or a red Attack
	drinksBlood                   // recovers by damage at distance 1
	tribal                        // takes nothing from Barbarians
	curtained                     // is safe from black tricks
	slips                         // can skip its Judgement phase
	blockades                     // sends Supply Shortage to distance 2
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
	makes  []sgs.Kind
	takes  int
	worn   bool
	suited bool                 // the cards must be of one suit
	purse  func(*bot) sgs.Cards // the cards that it can take, if that depends on the game
	calls  sgs.Kingdom

	// plan finds the best use of an active or optional skill. The seat is whom the prompt says it concerns.
	// An optional skill without one is always used.
	plan func(*bot, engine.Seat) move
	// skip plans the skill as a way to skip a phase, and choose settles a choice between two of its effects.
	skip   func(*bot, sgs.Phase) move
	choose func(*bot, engine.Seat) engine.OptionID
	// stakes gives what winning and losing its point fight are worth, once a card is spent on it.
	stakes func(b *bot, rival engine.Seat, spent sgs.Card) (win, loss float64)
	// spares is how much health it gives back when its owner is dying.
	spares func(*sgs.Player) int
	// read weighs a use on some targets, where favour would not say what it means.
	read func(b *bot, user engine.Seat, targets engine.Seats)
}

var skillLore = map[*sgs.Skill]*skillFacts{}

func learn(skills map[*sgs.Skill]*skillFacts) {
	for skill, facts := range skills {
		for _, kind := range facts.makes {
			if facts.takes == 1 && kind <= sgs.Peach {
				facts.serves[kind] = cardsWhere(everyCard, func(c sgs.Card) bool { return skill.Converts(c, kind) })
			}
		}
		skillLore[skill] = facts
	}
}

// skillNamed returns one of the packs' skills, which the rules know by name only.
func skillNamed(name string) *sgs.Skill {
	skill := sgs.SkillNamed(name)
	if skill == nil {
		panic("no skill is named " + name)
	}
	return skill
}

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
	learn(map[*sgs.Skill]*skillFacts{
		sgs.VillainousHero: {traits: traits{solace: 0.6}},
		sgs.Escort:         {traits: traits{evades: 0.15}, makes: dodge, calls: sgs.Wei},
		sgs.Feedback:       {traits: traits{solace: 0.5, backlash: 0.6}, favour: -0.4, plan: (*bot).unlessFriend},
		sgs.DarkGenius:     {traits: traits{flags: bendsFate}, plan: (*bot).planReplacement},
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
	})
}

var everyCard = func() (cards sgs.Cards) {
	for _, kind := range sgs.Kinds() {
		cards = cards.Plus(kind.Cards())
	}
	return cards
}()

func traitsOf(p *sgs.Player) (sum traits) {
	for kind := sgs.Attack; kind <= sgs.Peach; kind++ {
		sum.serves[kind] = kind.WithVariants()
	}
	for _, skill := range p.Skills {
		facts := loreOf(skill)
		sum.add(&facts.traits)
		if facts.spares != nil {
			sum.reserve += facts.spares(p)
		}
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
	t.perLoss += more.perLoss
	t.riposte += more.riposte
	t.loots += more.loots
	t.curse += more.curse
	t.flags |= more.flags
	t.prizes = t.prizes.Plus(more.prizes)
	for kind := range t.serves {
		t.serves[kind] = t.serves[kind].Plus(more.serves[kind])
	}
}
