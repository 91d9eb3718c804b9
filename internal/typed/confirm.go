package typed

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/internal/feed"
	"nightfall/lobby"
)

// Warning is what to ask before a command that cannot be undone.
type Warning struct{ Question, Action engine.Msg }

// Warn returns what to ask before a command is run, or nil if it does no lasting harm.
func Warn(s *feed.State, command string) *Warning {
	if !s.Playing() {
		return nil
	}
	name, directs := engine.Normalize(command), s.Judging() || s.Room.IsHost
	switch {
	case name == "leave" && s.Seated():
		return &Warning{engine.M("typed.ask.leave"), engine.M("typed.do.leave")}
	case name == "end" && directs && len(s.Room.Members) > 1:
		return &Warning{engine.M("typed.ask.end"), engine.M("typed.do.end")}
	case name == "next" && directs && len(s.Room.Members) > 1:
		var waited engine.Seats
		if s.Clock != nil {
			waited = (s.Clock.Floor | s.Clock.Awaited).Without(s.Room.Seat)
		}
		return &Warning{engine.M("typed.ask.next", engine.Group("waited", waited)), engine.M("typed.do.next")}
	}
	first, target, _ := strings.Cut(strings.Join(strings.Fields(command), " "), " ")
	for _, act := range s.Room.Plan.Rules.Acts() {
		if act.Final && string(act.Act) == engine.Normalize(first) && act.Target == (target != "") && s.Seated() {
			return &Warning{engine.M("typed.ask.act", engine.Nested("act", act.Label), engine.Text("target", target)), act.Label}
		}
	}
	return nil
}

// Yes reports whether a line says yes, in any language.
func Yes(line string) bool { return among(line, "typed.yes") }

// No reports whether a line says no.
func No(line string) bool { return among(line, "typed.no") }

func among(line string, list engine.ID) bool {
	return slices.Contains(slices.Concat(listed(list)...), strings.Trim(fold(trim(line)), punctuation))
}

// readInHall reads a line in the lobby, where a code is a key to a room or a name, and must not be said.
func readInHall(line string) Reading {
	fields := strings.Fields(line)
	last, command := fields[len(fields)-1], "join"
	if len(fields) > 1 {
		// The whole of an invitation may have been pasted.
		command = fold(fields[len(fields)-2])
		if len(fields) > 2 && fields[0] != "ssh" {
			command = ""
		}
	}
	if command == "plain" {
		command = "join"
	}
	_, isCode := lobby.AsCode(last)
	switch {
	case len(last) == len("XXXX-XXXX-XXXX") && strings.Count(last, "-") == 2 && last[4] == '-' && last[9] == '-' && (len(fields) == 1 || command == "resume"):
		return Reading{Kind: Command, Text: "resume " + last}
	case isCode && (command == "join" || command == "watch"), command == "room" && fields[0] == "ssh":
		return Reading{Kind: Command, Text: command + " " + last}
	}
	return Reading{Kind: Talk, Text: line}
}
