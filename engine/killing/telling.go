package killing

import (
	"slices"

	"nightfall/engine"
)

// Events that a screen with a table of seats shows in a way of its own.
const (
	EventDay    = eventDay    // round; it begins a day that had no night
	EventNamed  = eventNamed  // seat, target
	EventVote   = eventVote   // seat, target; only the voter hears a sealed one
	EventReveal = eventReveal // every role
)

// announced are the judge's plain words to everybody. An event that is missing here is taken for a secret.
var announced = []engine.ID{
	eventSetup, eventSpeeches, eventDebate, eventFloor, eventBallot, eventTally, eventInspected, eventLateNight, eventLastCall, eventTie,
	EventElection, EventCandidates, EventWithdrew, EventSheriff, EventBadge, EventShot, EventExplode, EventSurvived, EventRevealed, EventWill,
}

// Announced reports whether an event is something that the judge tells the whole table.
func Announced(m engine.Msg) bool { return slices.Contains(announced, m.ID) }

// Repeats reports whether an [EventNamed] only repeats what the speaker has said in the same speech.
func (v *View) Repeats(named engine.Msg) bool {
	var before Said
	for _, said := range v.statements {
		if said.Seat != named.Seat("seat") || said.Target != named.Seat("target") {
			continue
		}
		if said.Act == engine.ActSuspect && before.Day == said.Day {
			return true
		}
		before = said
	}
	return false
}
