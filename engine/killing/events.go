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

const (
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
}

// The prompts. The last part of each is its kind.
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
)

// label names the phase in a word or two.
func (p Phase) label() engine.Msg { return engine.M(engine.ID("killing.phase." + p)) }

// Cause is how a player went out.
type Cause string

// The causes.
const (
	Killed   Cause = "killed"
	Judged   Cause = "judged"
	VotedOut Cause = "voted"
	Removed  Cause = "removed"
)

// label names the cause in a word or two.
func (c Cause) label() engine.Msg { return engine.M(engine.ID("killing.cause." + c)) }

// Power is something done at night. Its name is also the kind of the secret event that tells of it.
type Power string

// The powers. A seat that has none notes a hunch.
const (
	PowerKill      Power = "attack"
	PowerCheck     Power = "check"
	PowerProtect   Power = "protection"
	PowerAskBandit Power = "ask-bandit"
	PowerAskPolice Power = "ask-police"
	PowerJudge     Power = "judgement"
	PowerHunch     Power = "hunch"
)

// Deed is one use of a power.
type Deed struct {
	Night  int
	Power  Power
	Seat   engine.Seat // who did it; NoSeat for a team
	Target engine.Seat
	Yes    bool // the answer to a check or a question, or whether a judgement hit
}

var deedEvents = func() map[Power]engine.ID {
	ids := map[Power]engine.ID{}
	for _, power := range []Power{PowerKill, PowerCheck, PowerProtect, PowerAskBandit, PowerAskPolice, PowerJudge, PowerHunch} {
		ids[power] = engine.ID("killing.event." + power)
	}
	return ids
}()

// msg words the deed for those who did it.
func (d Deed) msg() engine.Msg {
	return deedEvents[d.Power].With(engine.Num("night", d.Night), engine.Who("seat", d.Seat), engine.Who("target", d.Target), engine.Flag("yes", d.Yes))
}

func readDeed(m engine.Msg) (Deed, bool) {
	power := Power(m.ID.Name())
	if deedEvents[power] != m.ID {
		return Deed{}, false
	}
	return Deed{Night: m.Num("night"), Power: power, Seat: m.Seat("seat"), Target: m.Seat("target"), Yes: m.Flag("yes")}, true
}
