// Package bot plays Sanguosha in all three modes. A bot knows its seat's events and prompts, and cannot reach the game.
//
// It reads loyalties from who harms and helps whom, turns them into a regard for each seat, and makes the
// move whose expected effect, weighed by that regard, is worth more than the cards that it costs.
// Every value is counted in cards: 1 is what an average card is worth to its holder.
package bot

import (
	"math"
	"math/rand/v2"
	"slices"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// talent is what sets the levels apart.
type talent struct {
	heed      float64 // how far a deed moves the belief
	overlooks float64 // the chance of not noticing a move against another seat
	whim      float64 // the noise in a choice of character
	focuses   bool    // finishes off the weak, and minds what a victim's skills give back
	remembers bool    // the cards seen in other hands, and what a seat could have done but did not
}

var talents = map[engine.Level]talent{
	engine.LevelEasy:   {heed: 0.6, overlooks: 0.45, whim: 25},
	engine.LevelNormal: {heed: 1, overlooks: 0.15, whim: 8, focuses: true},
	engine.LevelHard:   {heed: 1, whim: 2.5, focuses: true, remembers: true},
}

type bySeat[T any] = [engine.MaxSeats + 1]T

type bot struct {
	talent
	me           engine.Seat
	self         *sgs.Player
	view         *sgs.View
	chance       *rand.Rand
	hasOwnTricks bool // the rules ask about one's own tricks only on request

	// What the events have shown, beyond the view.
	belief belief
	memory memory
	voice  voice

	// The position, as assessed for the decision at hand.
	regard bySeat[float64]
	traits bySeat[traits]
	costs  [math.MaxUint8 + 1]float64 // by card

	// plan is the compound move in progress. Any event but one of talkEvents drops it.
	plan move
}

// New returns a reasoning bot. It is an [engine.BotMaker].
func New(rules engine.Rules, seat engine.Seat, level engine.Level, chance *rand.Rand) engine.Bot {
	b := &bot{talent: talents[level], me: seat, view: sgs.NewView(seat.Viewer()), chance: chance}
	if rules != nil {
		for _, spec := range rules.Acts() {
			b.voice.able = b.voice.able || spec.Public
			b.hasOwnTricks = b.hasOwnTricks || spec.Act == sgs.ActOwnTricks
		}
	}
	return b
}

// talkEvents can come between the steps of a move, and change nothing on the table.
var talkEvents = []engine.ID{sgs.EventStatement, sgs.EventOwnTricks, engine.EventHeard, engine.EventUnsaid}

// Observe reads an event against the position before it, and then folds it in.
func (b *bot) Observe(m engine.Msg) {
	if read := readings[m.ID]; read != nil {
		read(b, m.Seat("seat"), m)
	}
	b.cueRemark(m)
	b.view.Apply(m)
	if !slices.Contains(talkEvents, m.ID) {
		b.plan = move{}
	}
}

// answer is what a bot would like to pick, best first. Decide makes it legal.
type answer = []engine.OptionID

var deciders = map[engine.ID]func(*bot, *engine.Prompt) answer{
	sgs.PromptAction:  (*bot).act,
	sgs.PromptRespond: (*bot).respond,
	sgs.PromptHelp:    (*bot).help,
	sgs.PromptAttack:  (*bot).attackAgain,
	sgs.PromptPeach:   (*bot).rescue,
	sgs.PromptNegate:  (*bot).negate,

	sgs.PromptSkill:     (*bot).invoke,
	sgs.PromptReplace:   (*bot).invoke,
	sgs.PromptSwords:    (*bot).answerSwords,
	sgs.PromptRetaliate: (*bot).answerRetaliate,

	sgs.PromptCards:       (*bot).stepCards,
	sgs.PromptTarget:      (*bot).stepTargets,
	sgs.PromptMoreTargets: (*bot).stepTargets,
	sgs.PromptVictim:      (*bot).stepVictim,
	sgs.PromptDirection:   (*bot).stepDirection,

	sgs.PromptPick:    (*bot).pick,
	sgs.PromptDiscard: (*bot).discard,
	sgs.PromptHarvest: (*bot).harvest,
	sgs.PromptSuit:    (*bot).nameSuit,
	sgs.PromptLegacy:  (*bot).bequeath,
	sgs.PromptGazeTop: (*bot).gaze,

	sgs.PromptChain:     (*bot).stepChain,
	sgs.PromptName:      (*bot).stepName,
	sgs.PromptAssault:   (*bot).stepCards,
	sgs.PromptPartner:   (*bot).stepVictim,
	sgs.PromptSkip:      (*bot).skip,
	sgs.PromptEither:    (*bot).either,
	sgs.PromptComfort:   (*bot).answerComfort,
	sgs.PromptChaos:     (*bot).answerChaos,
	sgs.PromptShow:      (*bot).show,
	sgs.PromptBurn:      (*bot).burn,
	sgs.PromptFight:     (*bot).fight,
	sgs.PromptChallenge: (*bot).challenge,
	sgs.PromptShed:      (*bot).discard,
	sgs.PromptPrey:      (*bot).choosePrey,
	sgs.PromptRaid:      (*bot).chooseRaided,
	sgs.PromptMoveFrom:  (*bot).moveFrom,
	sgs.PromptMoveTo:    (*bot).moveTo,
	sgs.PromptReturn:    (*bot).returnCard,
	sgs.PromptForm:      (*bot).chooseForm,
	sgs.PromptFormSkill: (*bot).chooseFormSkill,

	sgs.PromptRedraw:    (*bot).redraw,
	sgs.PromptCharacter: (*bot).chooseCharacter,
	sgs.PromptDraft:     (*bot).chooseCharacter,
	sgs.PromptAssign:    (*bot).chooseCharacter,
	sgs.PromptFirstTeam: (*bot).chooseFirstTeam,
	sgs.PromptUnit:      (*bot).chooseUnit,
	sgs.PromptHelper:    (*bot).chooseHelper,
}

// Decide answers a prompt. One that leaves no choice, or that no decider knows, gets its default.
func (b *bot) Decide(p engine.Prompt, _ engine.Seats) engine.Decision {
	decide := deciders[p.Text.ID]
	if decide == nil || p.Idle {
		return engine.Decision{Pick: p.DefaultPick()}
	}
	b.assess()
	pick := b.disguise(&p, legal(&p, decide(b, &p)))
	return engine.Decision{Pick: pick, Say: b.ownTricks(&p, pick)}
}

func (b *bot) assess() {
	b.self = b.view.Player(b.me)
	for seat := range b.view.Living().All() {
		b.traits[seat] = traitsOf(b.player(seat))
	}
	b.takeSides()
	b.heedWords()
	b.priceCards()
}

func (b *bot) player(seat engine.Seat) *sgs.Player { return b.view.Player(seat) }

func (b *bot) others() engine.Seats { return b.view.Living().Without(b.me) }
