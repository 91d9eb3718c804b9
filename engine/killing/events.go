package killing

import "nightfall/engine"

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
	EventElection   engine.ID = "killing.event.election"   // round; it begins day 1, before the dawn is told
	EventCandidates engine.ID = "killing.event.candidates" // seats
	EventWithdrew   engine.ID = "killing.event.withdrew"   // seat
	EventSheriff    engine.ID = "killing.event.sheriff"    // seat (none if nobody was elected)
	EventBadge      engine.ID = "killing.event.badge"      // seat, target (none if it is torn up)
	EventShot       engine.ID = "killing.event.shot"       // seat, target, missed, and the role if the card is shown
	EventExplode    engine.ID = "killing.event.explode"    // seat, role
	EventSurvived   engine.ID = "killing.event.survived"   // seat, role, voteless
	EventRevealed   engine.ID = "killing.event.revealed"   // seat, role, votes
	EventWill       engine.ID = "killing.event.will"       // seat, words
)

const (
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
	eventDay       engine.ID = "killing.event.day"
	eventSpeeches  engine.ID = "killing.event.speeches"
	eventDebate    engine.ID = "killing.event.debate"
	eventFloor     engine.ID = "killing.event.floor"
	eventNamed     engine.ID = "killing.event.named"
	eventBallot    engine.ID = "killing.event.ballot"
	eventVote      engine.ID = "killing.event.vote"
	eventTally     engine.ID = "killing.event.tally"
	eventInspected engine.ID = "killing.event.inspected"
	eventMark      engine.ID = "killing.event.mark"
	eventGuess     engine.ID = "killing.event.guess"
	eventReveal    engine.ID = "killing.event.reveal"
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

// Phase is what the table is doing.
type Phase string

// The phases.
const (
	PhaseNight      Phase = "night"
	PhaseDawn       Phase = "dawn"
	PhaseLastWords  Phase = "last-words"
	PhaseSpeeches   Phase = "speeches"
	PhaseDebate     Phase = "debate"
	PhaseDefence    Phase = "defence"
	PhaseVote       Phase = "vote"
	PhaseInspection Phase = "inspection"
	PhaseOver       Phase = "over"
	PhaseElection   Phase = "election"
	PhaseCampaign   Phase = "campaign"
	PhaseOrder      Phase = "order"
	PhaseRunOff     Phase = "run-off"
	PhaseShot       Phase = "shot"
	PhaseBadge      Phase = "badge"
)

// talking reports whether the phase is a speech or a debate.
func (p Phase) talking() bool {
	return p == PhaseLastWords || p == PhaseSpeeches || p == PhaseDebate || p == PhaseDefence || p == PhaseCampaign || p == PhaseRunOff
}

// label names the phase in a word or two.
func (p Phase) label() engine.Msg { return engine.M(engine.ID("killing.phase." + p)) }

// Cause is how a player went out.
type Cause string

// The causes. Every death at night but a judgement is told as Killed.
const (
	Killed   Cause = "killed"
	Judged   Cause = "judged"
	VotedOut Cause = "voted"
	Removed  Cause = "removed"
	Shot     Cause = "shot"
	Exploded Cause = "exploded"
	Grieved  Cause = "grieved"
)

func (c Cause) nightly() bool { return c == Killed || c == Judged }

// label names the cause in a word or two.
func (c Cause) label() engine.Msg { return engine.M(engine.ID("killing.cause." + c)) }
