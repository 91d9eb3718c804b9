package inferno

import (
	"slices"

	"nightfall/engine"
)

// EventVote has seat and target. Only the voter hears a sealed one.
const EventVote = eventVote

// announced are the judge's plain words to everybody. An event that is missing here is taken for a secret.
var announced = []engine.ID{eventCamps, eventDebate, eventAlone, eventBallot, eventTally, eventCards}

// Announced reports whether an event is something that the judge tells the whole table.
func Announced(m engine.Msg) bool { return slices.Contains(announced, m.ID) }
