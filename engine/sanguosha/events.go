package sanguosha

import "nightfall/engine"

// The events, with their arguments. "seat" is the subject. Read "cards" with [CardsIn], "card" (a kind)
// with [KindIn], "skill" with [SkillIn], "character" with characterIn and "characters" with charactersIn.
// "cause" is the ID of a kind or a skill. Where cards are hidden from a viewer, "cards" is empty and "count" says
// how many there are. An event marked silent only feeds the view, and has no text.
const (
	// Setting up.

	eventBegin     engine.ID = "sanguosha.event.begin"      // mode, seats, deck (its size), deal (a list of role and count), numbers (of its cards; absent in the first revision)
	EventRole      engine.ID = "sanguosha.event.role"       // seat, role, side; to that seat alone
	EventShown     engine.ID = "sanguosha.event.shown"      // seat, role, side: a role that is public from the start
	eventCharacter engine.ID = "sanguosha.event.character"  // seat, character, health (also the maximum), reigns (ruler skills work)
	EventPool      engine.ID = "sanguosha.event.pool"       // characters: the 3v3 draft opens
	eventDrafted   engine.ID = "sanguosha.event.drafted"    // seat (a leader), side, characters
	eventFirstTeam engine.ID = "sanguosha.event.first-team" // seat (the Villain), side

	// The turn.

	EventRound   engine.ID = "sanguosha.event.round"   // round
	eventUnit    engine.ID = "sanguosha.event.unit"    // side, leader (or else the helpers), seats (who will act)
	EventTurn    engine.ID = "sanguosha.event.turn"    // seat, character
	eventPhase   engine.ID = "sanguosha.event.phase"   // phase; silent
	eventSkipped engine.ID = "sanguosha.event.skipped" // seat, phase

	// Cards and skills at work.

	EventUsed     engine.ID = "sanguosha.event.used"     // seat, card, cards, skill (that made it), targets (none for the user alone), victim, direction, all (it names no target)
	eventEffect   engine.ID = "sanguosha.event.effect"   // seat: the card in use comes to this target; silent
	eventResolved engine.ID = "sanguosha.event.resolved" // cards (discarded from the table): the card in use is done; silent
	EventAnswered engine.ID = "sanguosha.event.answered" // seat, card, cards, skill, for (the seat helped, if any); the cards go to the table
	EventNegate   engine.ID = "sanguosha.event.negate"   // seat, cards, card (the trick), user, target, cancelled (it now is)
	eventBlocked  engine.ID = "sanguosha.event.blocked"  // seat, skill: an Attack does nothing to the seat
	EventSkill    engine.ID = "sanguosha.event.skill"    // seat, skill, targets, victim
	eventNoHelp   engine.ID = "sanguosha.event.no-help"  // seat, skill: nobody supplied the card
	eventSuit     engine.ID = "sanguosha.event.suit"     // seat, suit
	eventDelayed  engine.ID = "sanguosha.event.delayed"  // seat, card, cards: a delayed trick goes to the table, to be resolved; silent
	eventFlipped  engine.ID = "sanguosha.event.flipped"  // seat, cause, cards: a judgement card is turned; silent
	EventReplaced engine.ID = "sanguosha.event.replaced" // seat, cards (the new judgement card), old (discarded)
	EventJudged   engine.ID = "sanguosha.event.judged"   // seat, cause, cards, lucky (it went the seat's way)
	EventGazing   engine.ID = "sanguosha.event.gazing"   // seat, top (the cards seen, in order); to that seat alone; silent
	EventGazed    engine.ID = "sanguosha.event.gazed"    // seat, top and bottom (cards in order, or hidden), above and below (their counts)

	// Cards that move.

	EventDrew       engine.ID = "sanguosha.event.drew"       // seat, count, cards (or hidden)
	eventEquipped   engine.ID = "sanguosha.event.equipped"   // seat, cards, old (discarded, if any)
	eventPlaced     engine.ID = "sanguosha.event.placed"     // seat, card, cards, passed (from the seat before): table to judgement area
	EventDiscarded  engine.ID = "sanguosha.event.discarded"  // seat (the owner), cards, by (another seat that picked them, if any)
	EventTook       engine.ID = "sanguosha.event.took"       // seat, from, count, cards (or hidden)
	EventGave       engine.ID = "sanguosha.event.gave"       // seat, to, count, cards (or hidden)
	eventGained     engine.ID = "sanguosha.event.gained"     // seat, cards: table to hand
	eventRevealed   engine.ID = "sanguosha.event.revealed"   // cards: Harvest's, from the draw pile to the table
	eventCleared    engine.ID = "sanguosha.event.cleared"    // cards: table to discard pile; silent
	eventReshuffled engine.ID = "sanguosha.event.reshuffled" // count: the discard pile goes under the draw pile
	eventPutBack    engine.ID = "sanguosha.event.put-back"   // seat, count: a first hand is shuffled into the draw pile
	EventOffered    engine.ID = "sanguosha.event.offered"    // seat, to, total, cards (or hidden)

	// Life and death.

	EventDamaged    engine.ID = "sanguosha.event.damaged"     // seat, source (if any), cause, amount, health (afterwards)
	eventLostHealth engine.ID = "sanguosha.event.lost-health" // seat, amount, health
	eventRecovered  engine.ID = "sanguosha.event.recovered"   // seat, source, amount, health
	eventDying      engine.ID = "sanguosha.event.dying"       // seat, count (of Peaches needed)
	EventDied       engine.ID = "sanguosha.event.died"        // seat, killer (if any), role, side
	eventBuried     engine.ID = "sanguosha.event.buried"      // seat, cards: all that a dead player had is discarded
	eventReward     engine.ID = "sanguosha.event.reward"      // seat: the killer is about to draw
	eventPenalty    engine.ID = "sanguosha.event.penalty"     // seat: the Ruler is about to discard everything
	EventReborn     engine.ID = "sanguosha.event.reborn"      // seat, character, health: the offerings become the hand
	eventLeft       engine.ID = "sanguosha.event.left"        // seat, conceded (or else removed); death follows when nothing is resolving
	eventScored     engine.ID = "sanguosha.event.scored"      // seat, right, count: a dead player's guesses, at the end
	EventEnded      engine.ID = "sanguosha.event.ended"       // side (empty for a draw), winners, reason, roles (by seat)

	// For one seat alone.

	EventAlways    engine.ID = "sanguosha.event.always"     // seat, skill, on
	EventStops     engine.ID = "sanguosha.event.stops"      // seat, on: ask about an offering at every point of the turn
	EventOwnTricks engine.ID = "sanguosha.event.own-tricks" // seat, on: ask about Negating the seat's own tricks
	eventUnasked   engine.ID = "sanguosha.event.unasked"    // seat, card or skill (neither in the Action phase): it has nothing to answer with
	EventMarked    engine.ID = "sanguosha.event.marked"     // seat, target, role (empty to clear the mark)
	EventGuessed   engine.ID = "sanguosha.event.guessed"    // seat, target, role
	EventUnveiled  engine.ID = "sanguosha.event.unveiled"   // seat, role, side, cards: a living seat's secrets, for a player who has died
)

// The prompts, with their arguments and options. An option stands for a card ([CardOf]), a skill ([SkillNamed]),
// a character ([CharacterNamed]), a seat (Option.Seat), or is one of the Option constants.
//
// A move is picked in steps. PromptAction, PromptRespond, PromptHelp, PromptAttack, PromptPeach and PromptNegate
// offer cards, skills and a pass; PromptSkill, PromptReplace, PromptSwords and PromptRetaliate offer OptionYes and a pass.
// Then come, as far as the move needs them, PromptCards, a prompt for each target, and PromptDirection.
// Every later step has the arguments card (what is being used or played, if anything) and skill (if any).
const (
	PromptAction  engine.ID = "sanguosha.prompt.action"  // the Action phase; its pass is OptionEnd
	PromptRespond engine.ID = "sanguosha.prompt.respond" // card (Dodge or Attack), cause, source, count (still needed)
	PromptHelp    engine.ID = "sanguosha.prompt.help"    // card, skill, source: play it for the Ruler
	PromptAttack  engine.ID = "sanguosha.prompt.attack"  // target, cause: use an Attack, for Borrowed Sword or a weapon
	PromptPeach   engine.ID = "sanguosha.prompt.peach"   // seat (who is dying), count (of Peaches needed)
	PromptNegate  engine.ID = "sanguosha.prompt.negate"  // card, user (none for a delayed trick), target, cancelled; may offer OptionPassCard

	PromptSkill     engine.ID = "sanguosha.prompt.skill"     // skill, target (whom it concerns, if anybody)
	PromptReplace   engine.ID = "sanguosha.prompt.replace"   // skill, target, cause, cards, lucky: replace that judgement card
	PromptSwords    engine.ID = "sanguosha.prompt.swords"    // skill, source: discard a hand card, or the source draws one
	PromptRetaliate engine.ID = "sanguosha.prompt.retaliate" // skill, source: discard two hand cards, or take 1 damage

	PromptCards       engine.ID = "sanguosha.prompt.cards"        // the cards to spend on a skill
	PromptTarget      engine.ID = "sanguosha.prompt.target"       // one seat, or up to Max
	PromptMoreTargets engine.ID = "sanguosha.prompt.more-targets" // none to Max seats, besides the one that is fixed
	PromptVictim      engine.ID = "sanguosha.prompt.victim"       // first: whom that seat is to Attack or Duel
	PromptDirection   engine.ID = "sanguosha.prompt.direction"    // OptionAnticlockwise (up the seat numbers) or OptionClockwise

	PromptPick       engine.ID = "sanguosha.prompt.pick"        // target, cause: one of the target's face-up cards, or optionHand
	PromptDiscard    engine.ID = "sanguosha.prompt.discard"     // count
	PromptHarvest    engine.ID = "sanguosha.prompt.harvest"     // one of the cards on the table
	PromptSuit       engine.ID = "sanguosha.prompt.suit"        // source: a suit, by [Suit.Name]
	PromptLegacy     engine.ID = "sanguosha.prompt.legacy"      // cards (one, now in the hand): the seat that gets it
	PromptGazeTop    engine.ID = "sanguosha.prompt.gaze-top"    // the cards to keep on top, in the order they will be drawn
	promptGazeBottom engine.ID = "sanguosha.prompt.gaze-bottom" // all the rest, in the order they will be drawn

	PromptCharacter engine.ID = "sanguosha.prompt.character"  // one character
	PromptRedraw    engine.ID = "sanguosha.prompt.redraw"     // OptionYes changes the first hand
	PromptDraft     engine.ID = "sanguosha.prompt.draft"      // count: that many characters
	PromptAssign    engine.ID = "sanguosha.prompt.assign"     // target, role: a character for that seat; three steps, the leader's first
	PromptFirstTeam engine.ID = "sanguosha.prompt.first-team" // a side, by its name
	PromptUnit      engine.ID = "sanguosha.prompt.unit"       // OptionLeader or OptionHelpers
	PromptHelper    engine.ID = "sanguosha.prompt.helper"     // the seat of the helper who goes first
)

// The options that are no card, skill, character, suit, side or seat.
const (
	OptionYes           engine.OptionID = "yes"
	OptionPass          engine.OptionID = "pass"
	optionPassCard      engine.OptionID = "pass-card" // and do not ask again for this card's other targets
	OptionEnd           engine.OptionID = "end"
	optionHand          engine.OptionID = "hand" // one hand card, picked blind
	OptionAnticlockwise engine.OptionID = "anticlockwise"
	OptionClockwise     engine.OptionID = "clockwise"
	OptionLeader        engine.OptionID = "leader"
	OptionHelpers       engine.OptionID = "helpers"
)

// The statements that players can make outside their prompts.
const (
	ActConcede   engine.Act = "concede"
	ActAlways    engine.Act = "always"     // Word is an optional skill
	ActAsk       engine.Act = "ask"        // Word is an optional skill
	ActMark      engine.Act = "mark"       // Target, and Word is a role or "none"
	ActGuess     engine.Act = "guess"      // Target, and Word is a role; for the dead
	ActOwnTricks engine.Act = "own-tricks" // Word is "on" or "off"
	actStops     engine.Act = "stops"      // Word is "on" or "off"; in Reincarnation
)

// Phase is a part of a turn. Its value is the message that names it.
type Phase engine.ID

// The phases, in order.
const (
	PhaseStart     Phase = "sanguosha.phase.start"
	PhaseJudgement Phase = "sanguosha.phase.judgement"
	PhaseDraw      Phase = "sanguosha.phase.draw"
	PhaseAction    Phase = "sanguosha.phase.action"
	PhaseDiscard   Phase = "sanguosha.phase.discard"
	PhaseEnd       Phase = "sanguosha.phase.end"
)

// id returns the message that names the phase.
func (p Phase) id() engine.ID { return engine.ID(p) }

func (p Phase) arg() engine.Arg { return engine.Term("phase", p.id()) }

func who(seat engine.Seat) engine.Arg { return engine.Who("seat", seat) }

func plainOption(id engine.OptionID, marks engine.Mark) engine.Option {
	return engine.Option{ID: id, Label: engine.M(engine.ID("sanguosha.choice." + id)), Marks: marks}
}
