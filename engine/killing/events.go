package killing

import (
	"slices"

	"nightfall/engine"
)

// The public events that a screen may want to give a moment.
const (
	EventNight   engine.ID = "killing.event.night"   // round
	EventDawn    engine.ID = "killing.event.dawn"    // round, and the set of the dead
	EventDeath   engine.ID = "killing.event.death"   // seat, cause, round, and the role if the card is shown
	EventVerdict engine.ID = "killing.event.verdict" // seat (none if nobody goes out), votes, lot
	EventEnd     engine.ID = "killing.event.end"     // winner (none for a draw), reason
	// EventStatement has seat, act, target, word and night. Its argument "line" is the words without the speaker.
	EventStatement engine.ID = "killing.event.statement"
)

// The public events of the election, and of the powers that are used by day.
const (
	EventElection engine.ID = "killing.event.election" // round; it begins day 1, before the dawn is told
	EventWithdrew engine.ID = "killing.event.withdrew" // seat
	EventSheriff  engine.ID = "killing.event.sheriff"  // seat (none if nobody was elected)
	EventShot     engine.ID = "killing.event.shot"     // seat, target, missed, and the role if the card is shown
	EventExplode  engine.ID = "killing.event.explode"  // seat, role
	EventSurvived engine.ID = "killing.event.survived" // seat, role, voteless
	EventRevealed engine.ID = "killing.event.revealed" // seat, role, votes
)

// The events that a screen with a table of seats shows in a way of its own.
const (
	EventDay    engine.ID = "killing.event.day"    // round; it begins a day that had no night
	EventNamed  engine.ID = "killing.event.named"  // seat, target
	EventVote   engine.ID = "killing.event.vote"   // seat, target; only the voter hears a sealed one
	EventReveal engine.ID = "killing.event.reveal" // every role
)

const (
	eventCandidates engine.ID = "killing.event.candidates" // seats
	eventBadge      engine.ID = "killing.event.badge"      // seat, target (none if it is torn up)
	eventWill       engine.ID = "killing.event.will"       // seat, words

	eventLateNight engine.ID = "killing.event.late-night"
	eventVictim    engine.ID = "killing.event.victim"
	eventNoResult  engine.ID = "killing.event.no-result"
	eventNoShot    engine.ID = "killing.event.no-shot"
	eventLinked    engine.ID = "killing.event.linked"
	eventUsed      engine.ID = "killing.event.used"
	eventWillKept  engine.ID = "killing.event.will-kept"
	eventLastCall  engine.ID = "killing.event.last-call"
	eventTie       engine.ID = "killing.event.tie"
	eventSetup     engine.ID = "killing.event.setup"
	eventRole      engine.ID = "killing.event.role"
	eventTeam      engine.ID = "killing.event.team"
	eventChoice    engine.ID = "killing.event.choice"
	eventSpeeches  engine.ID = "killing.event.speeches"
	eventDebate    engine.ID = "killing.event.debate"
	eventFloor     engine.ID = "killing.event.floor"
	eventBallot    engine.ID = "killing.event.ballot"
	eventTally     engine.ID = "killing.event.tally"
	eventInspected engine.ID = "killing.event.inspected"
	eventMark      engine.ID = "killing.event.mark"
	eventGuess     engine.ID = "killing.event.guess"
	eventSecrets   engine.ID = "killing.event.secrets"
	eventCoach     engine.ID = "killing.event.coach"
)

var traits = map[engine.ID]engine.Trait{
	eventCoach: engine.TraitCoach, eventFloor: engine.TraitTurn, EventDeath: engine.TraitDeath | engine.TraitDecisive,
	EventDawn: engine.TraitDecisive, eventTally: engine.TraitDecisive, EventVerdict: engine.TraitDecisive,
	EventStatement: engine.TraitTalk,
	EventShot:      engine.TraitDecisive, EventExplode: engine.TraitDecisive,
}

// The prompts. The last part of each is its kind. A night's prompt is named after the first effect that it offers.
const (
	PromptKill      engine.ID = "killing.prompt.kill"
	PromptCheck     engine.ID = "killing.prompt.check"
	PromptProtect   engine.ID = "killing.prompt.protect"
	PromptAsk       engine.ID = "killing.prompt.ask"
	PromptJudge     engine.ID = "killing.prompt.judge"
	PromptHunch     engine.ID = "killing.prompt.hunch"
	PromptSpeech    engine.ID = "killing.prompt.speech"
	PromptDebate    engine.ID = "killing.prompt.debate"
	PromptDefence   engine.ID = "killing.prompt.defence"
	PromptLastWords engine.ID = "killing.prompt.last-words"
	PromptVote      engine.ID = "killing.prompt.vote"
	PromptInspect   engine.ID = "killing.prompt.inspect"
	PromptLink      engine.ID = "killing.prompt.link"
	PromptStand     engine.ID = "killing.prompt.stand"
	PromptCampaign  engine.ID = "killing.prompt.campaign"
	PromptStay      engine.ID = "killing.prompt.stay"
	PromptElect     engine.ID = "killing.prompt.elect"
	PromptOrder     engine.ID = "killing.prompt.order"
	PromptRunOff    engine.ID = "killing.prompt.run-off"
	PromptShoot     engine.ID = "killing.prompt.shoot"
	PromptBadge     engine.ID = "killing.prompt.badge"
)

// announced are the judge's plain words to everybody. An event that is missing here is taken for a secret.
var announced = []engine.ID{
	eventSetup, eventSpeeches, eventDebate, eventFloor, eventBallot, eventTally, eventInspected, eventLateNight, eventLastCall, eventTie,
	EventElection, eventCandidates, EventWithdrew, EventSheriff, eventBadge, EventShot, EventExplode, EventSurvived, EventRevealed, eventWill,
}

// Announced reports whether an event is something that the judge tells the whole table.
func Announced(m engine.Msg) bool { return slices.Contains(announced, m.ID) }
