package typed

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/internal/feed"
)

// Warning is what to ask before a command that cannot be undone.
type Warning struct{ Question, Action engine.Msg }

// Warn returns what to ask before a command is run, or nil if it does no lasting harm. The view may be nil.
func Warn(s *feed.State, view engine.View, command string) *Warning {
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
		if act.Final && string(act.Act) == engine.Normalize(first) && act.Target == (target != "") && s.Seated() && mayUse(view, act.Act) {
			return &Warning{engine.M("typed.ask.act", engine.Nested("act", act.Label), engine.Text("target", target)), act.Label}
		}
	}
	return nil
}

// mayUse reports whether the game would take an act from the viewer now. A view that knows says so by a method Can.
func mayUse(view engine.View, act engine.Act) bool {
	powers, knows := view.(interface{ Can(engine.Act) bool })
	return !knows || powers.Can(act)
}

// Yes reports whether a line says yes, in any language.
func Yes(line string) bool { return among(line, "typed.yes") }

// No reports whether a line says no.
func No(line string) bool { return among(line, "typed.no") }

func among(line string, list engine.ID) bool {
	return slices.Contains(slices.Concat(listed(list)...), strings.Trim(fold(trim(line)), punctuation))
}
