package inferno

import (
	"slices"

	"nightfall/engine"
)

// The events that a screen may want to give a moment of their own.
const (
	EventNight     engine.ID = "inferno.event.night"     // round, voice
	EventDawn      engine.ID = "inferno.event.dawn"      // round, virtual, dead
	EventDeath     engine.ID = "inferno.event.death"     // seat, camp, cause
	EventStatement engine.ID = "inferno.event.statement" // seat, camp, act, line; target, role and reason if it has them
	EventVote      engine.ID = "inferno.event.vote"      // seat, target; only the voter hears a sealed one
	EventVerdict   engine.ID = "inferno.event.verdict"   // camp, seat (nobody if no vote was cast), spared, lot
	EventEnd       engine.ID = "inferno.event.end"       // why; winner and loser unless it is a draw
)

const (
	eventCamps   engine.ID = "inferno.event.camps"
	eventRole    engine.ID = "inferno.event.role"
	eventKnows   engine.ID = "inferno.event.knows"
	eventInherit engine.ID = "inferno.event.inherit"
	eventOrder   engine.ID = "inferno.event.order"
	eventNote    engine.ID = "inferno.event.note"
	eventDebate  engine.ID = "inferno.event.debate"
	eventAlone   engine.ID = "inferno.event.alone"
	eventBallot  engine.ID = "inferno.event.ballot"
	eventTally   engine.ID = "inferno.event.tally"
	eventMark    engine.ID = "inferno.event.mark"
	eventGuess   engine.ID = "inferno.event.guess"
	eventCards   engine.ID = "inferno.event.cards"
	// eventRecap carries a secret event to everybody at the end, for the story.
	eventRecap engine.ID = "inferno.event.recap"
)

var traits = map[engine.ID]engine.Trait{
	EventDeath: engine.TraitDeath | engine.TraitDecisive, EventDawn: engine.TraitDecisive, eventTally: engine.TraitDecisive,
	EventVerdict: engine.TraitDecisive, EventStatement: engine.TraitTalk,
}

// announced are the judge's plain words to everybody. An event that is missing here is taken for a secret.
var announced = []engine.ID{eventCamps, eventDebate, eventAlone, eventBallot, eventTally, eventCards}

// Announced reports whether an event is something that the judge tells the whole table.
func Announced(m engine.Msg) bool { return slices.Contains(announced, m.ID) }

// The prompts.
const (
	PromptAssassinate engine.ID = "inferno.prompt.assassinate" // a seat of the enemy camp, or hold fire
	promptNote        engine.ID = "inferno.prompt.note"        // the night of a seat without the kill
	PromptDebate      engine.ID = "inferno.prompt.debate"
	PromptVote        engine.ID = "inferno.prompt.vote"
)

// Cause is how a player left the game.
type Cause string

// The causes.
const (
	Assassinated Cause = "assassinated"
	Purged       Cause = "purged"
	Removed      Cause = "removed"
)

func causeArg(cause Cause) engine.Arg { return engine.Term("cause", engine.ID("inferno.cause."+cause)) }
