package sanguosha

import "nightfall/engine"

// The events that only games with packs have. There, these events of the standard pack gain arguments where they apply:
//
//	used      nature, wine (it deals 1 more); "card" is Attack for an elemental one too
//	answered  nature
//	negate    skill (that made the Negate)
//	blocked   card (if it is not an Attack)
//	damaged   nature, spread, transferred
//	replaced  kept (the seat takes the old card)
//	turn      extra
const (
	EventChained    engine.ID = "sanguosha.event.chained"     // seat, on
	EventTurnedOver engine.ID = "sanguosha.event.turned-over" // seat, down, turn (it takes the place of the seat's turn)
	EventDrunk      engine.ID = "sanguosha.event.drunk"       // seat: its next Attack of this turn deals 1 more
	EventSpent      engine.ID = "sanguosha.event.spent"       // seat, skill, awakening (or else limited)
	eventMaximum    engine.ID = "sanguosha.event.maximum"     // seat, maximum, health, raised
	eventLearned    engine.ID = "sanguosha.event.learned"     // seat, skill
	EventForgot     engine.ID = "sanguosha.event.forgot"      // seat: it loses every skill but the mode's
	eventForms      engine.ID = "sanguosha.event.forms"       // seat, count, characters (all that it holds, or hidden)
	EventShifted    engine.ID = "sanguosha.event.shifted"     // seat, character, skill; both are empty when it gives up its forms

	eventRecast    engine.ID = "sanguosha.event.recast"    // seat, cards, skill: they are discarded, and it is about to draw
	EventShowed    engine.ID = "sanguosha.event.showed"    // seat, cards: they stay in the hand
	EventFought    engine.ID = "sanguosha.event.fought"    // seat, target, cards, other (the target's), winner (if any); both go to the table
	eventRefused   engine.ID = "sanguosha.event.refused"   // seat, target: it will not point fight
	eventTurnedUp  engine.ID = "sanguosha.event.turned-up" // seat, skill, cards: draw pile to table
	EventPiled     engine.ID = "sanguosha.event.piled"     // seat, skill, cards: table to the seat's pile
	eventRetrieved engine.ID = "sanguosha.event.retrieved" // seat, cards: discard pile to hand
	EventMoved     engine.ID = "sanguosha.event.moved"     // seat, from, to, card, cards: into an equipment slot or a judgement area
	eventHandedIn  engine.ID = "sanguosha.event.handed-in" // seat: its whole hand is set aside for an exchange; silent
	eventSwapped   engine.ID = "sanguosha.event.swapped"   // seat, to, count, cards (or hidden): the hand that it set aside goes to another
	EventBluffed   engine.ID = "sanguosha.event.bluffed"   // seat, card (as named), targets, victim: a hand card is committed face down
	EventExposed   engine.ID = "sanguosha.event.exposed"   // seat, card, cards, challengers, true, counts; it goes to the table
)

// The prompts that only games with packs have. There, PromptDiscard may have the argument limit (the hand limit, if that
// is not the health), and PromptPeach the argument wine (the seat's own Wine would serve too).
const (
	// Steps of a move.

	PromptChain   engine.ID = "sanguosha.prompt.chain"   // one or two seats, or none to recast the card
	PromptName    engine.ID = "sanguosha.prompt.name"    // a kind, by [Kind.Name]
	PromptAssault engine.ID = "sanguosha.prompt.assault" // a weapon, or none to lose 1 health
	PromptPartner engine.ID = "sanguosha.prompt.partner" // first: the seat to exchange hands with that one

	// The first step of a move.

	PromptSkip    engine.ID = "sanguosha.prompt.skip"    // skill, phase, both (and the Draw phase): OptionYes or a pass
	PromptComfort engine.ID = "sanguosha.prompt.comfort" // skill, source: OptionYes to discard a basic card, or the Attack does nothing
	PromptChaos   engine.ID = "sanguosha.prompt.chaos"   // skill, card: an Attack for a nearest seat, as in PromptAttack

	PromptShow      engine.ID = "sanguosha.prompt.show"       // source: a hand card to show
	PromptBurn      engine.ID = "sanguosha.prompt.burn"       // target, suit, skill (the trick): a hand card of that suit, or a pass
	PromptFight     engine.ID = "sanguosha.prompt.fight"      // skill, target: a hand card
	PromptChallenge engine.ID = "sanguosha.prompt.challenge"  // source, card, targets: OptionYes or a pass
	PromptEither    engine.ID = "sanguosha.prompt.either"     // skill, target, count: one of two of the options below
	PromptShed      engine.ID = "sanguosha.prompt.shed"       // skill, source, count: that many own cards to discard
	PromptPrey      engine.ID = "sanguosha.prompt.prey"       // source: the seat that it is to damage
	PromptRaid      engine.ID = "sanguosha.prompt.raid"       // up to two seats to take a hand card from
	PromptMoveFrom  engine.ID = "sanguosha.prompt.move-from"  // a seat or a pass; PromptPick and PromptMoveTo follow
	PromptMoveTo    engine.ID = "sanguosha.prompt.move-to"    // cards: the seat that gets the card
	PromptReturn    engine.ID = "sanguosha.prompt.return"     // target: a card that goes back to that seat, or a pass
	PromptForm      engine.ID = "sanguosha.prompt.form"       // a character, or a pass to stay as one is
	PromptFormSkill engine.ID = "sanguosha.prompt.form-skill" // character: one of its skills; the second step of PromptForm
)

// The options of PromptEither, in pairs.
const (
	OptionDrawMore    engine.OptionID = "draw-more" // the target draws count, and discards 1
	OptionDiscardMore engine.OptionID = "discard-more"
	OptionHealth      engine.OptionID = "health" // lose 1
	OptionMaximum     engine.OptionID = "maximum"
	OptionRecover     engine.OptionID = "recover"
	OptionDraw        engine.OptionID = "draw"
	OptionAccept      engine.OptionID = "accept" // a point fight with the target
	OptionRefuse      engine.OptionID = "refuse"
)
