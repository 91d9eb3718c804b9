package bot

import (
	"slices"

	"nightfall/engine"
)

// wording says how to give a clue as grounds for suspecting or trusting its actor or its target.
// A gap is an inference that would not persuade a person.
type wording struct{ suspectActor, trustActor, suspectTarget, trustTarget engine.ID }

var wordings = [clueKinds]wording{
	votedFor:    {suspectActor: "killing.reason.voted-innocent", trustActor: "killing.reason.voted-bandit", trustTarget: "killing.reason.hounded"},
	heldBack:    {suspectActor: "killing.reason.held-back"},
	suspected:   {"killing.reason.accused-innocent", "killing.reason.accused-bandit", "killing.reason.persuaded", "killing.reason.hounded"},
	personDoubt: {suspectActor: "killing.reason.accused-innocent", trustActor: "killing.reason.accused-bandit", suspectTarget: "killing.reason.persuaded"},
	vouched:     {suspectActor: "killing.reason.shielded", suspectTarget: "killing.reason.shielded-by"},
	diedAfter:   {suspectTarget: "killing.reason.silenced"},
}

// The other seat in a reason must be this clearly innocent, or this likely a bandit.
const innocent, guilty = 0.15, 0.5

// credible is the chance of being police at which a report is worth quoting.
const credible = 0.25

func because(id engine.ID, other engine.Seat, day int) *engine.Msg {
	m := id.With(engine.Who("other", other), engine.Num("day", day))
	return &m
}

// reason returns the public fact that has moved the bot's face furthest towards suspecting a seat, or
// towards trusting it. It is nil when nothing has.
func (t *thought) reason(seat engine.Seat, suspect bool) *engine.Msg {
	if t.view.Seat(seat).Shown {
		return because("killing.reason.card", engine.NoSeat, 0)
	}
	if why := t.storyReason(seat, suspect); why != nil {
		return why
	}
	var why *engine.Msg
	strongest := 1.02
	for _, c := range t.evidence.clues {
		if id, other, moved := t.moved(c, seat, suspect); id != "" && moved > strongest {
			why, strongest = because(id, other, c.day), moved
		}
	}
	return why
}

// moved returns by what factor a clue moves the odds on a seat in the direction wanted, and how to say so.
func (t *thought) moved(c clue, seat engine.Seat, suspect bool) (id engine.ID, other engine.Seat, factor float64) {
	l, w := t.weights[c.kind], wordings[c.kind]
	switch seat {
	case c.actor:
		other, id = c.target, w.trustActor
		if suspect {
			id = w.suspectActor
		}
	case c.target:
		other, id, l = c.actor, w.trustTarget, likelihood{both: l.both, actor: l.target, target: l.actor}
		if suspect {
			id = w.suspectTarget
		}
	default:
		return "", engine.NoSeat, 0
	}
	p := t.face().bandit[other]
	factor = (p*l.both + (1-p)*l.actor) / (p*l.target + 1 - p)
	// The inference rests on the other's guilt if it would be stronger still with him a bandit.
	restsOnGuilt := (l.both/l.target > l.actor) == suspect
	if c.kind != diedAfter && (restsOnGuilt && p < guilty || !restsOnGuilt && p > innocent) || !t.sincere(other, restsOnGuilt) {
		id = ""
	}
	switch {
	case id == "":
	case other == t.me && c.kind == diedAfter:
		id = "killing.reason.silenced-me"
	case other == t.me && c.hostile() && seat == c.actor:
		id = "killing.reason.went-for-me"
	case other == t.me || suspect && seat == c.actor && t.didLikewise(c):
		id = ""
	}
	if !suspect {
		factor = 1 / factor
	}
	return id, other, factor
}

// sincere reports whether the bot can call a seat guilty, or innocent. The town does not say what it knows to be false.
func (t *thought) sincere(seat engine.Seat, guilt bool) bool {
	p := t.truth().bandit[seat]
	return t.scheming() || guilt && p > innocent || !guilt && p < guilty
}

// didLikewise reports whether the bot has done the very thing that it would hold against another.
func (t *thought) didLikewise(c clue) bool {
	return slices.ContainsFunc(t.evidence.clues, func(own clue) bool {
		return own.actor == t.me && own.target == c.target && own.day == c.day && (own.kind == c.kind || own.hostile() && c.hostile())
	})
}

// storyReason argues from the police stories, which outweigh any vote.
func (t *thought) storyReason(seat engine.Seat, suspect bool) *engine.Msg {
	face, theirs := t.face(), t.evidence.storyOf(seat)
	witnesses := where(t.evidence.tellers(), func(teller engine.Seat) bool {
		s := t.evidence.storyOf(teller)
		named := suspect && s.accused.Has(seat) || !suspect && s.cleared.Has(seat)
		return named && face.police[teller] > credible && (t.scheming() || t.truth().police[teller] > 0)
	})
	switch witness := t.best(witnesses, func(teller engine.Seat) float64 { return face.police[teller] }); {
	case witnesses.Has(t.me):
		return because("killing.reason.my-check", engine.NoSeat, 0)
	case witness != engine.NoSeat && suspect:
		return because("killing.reason.reported", witness, 0)
	case witness != engine.NoSeat:
		return because("killing.reason.cleared", witness, 0)
	}
	switch believed := face.police[seat] > guilty; {
	case theirs.teller != seat || believed == suspect:
		return nil
	case believed:
		return because("killing.reason.true-story", engine.NoSeat, 0)
	case theirs.accused.Has(t.me):
		return because("killing.reason.framed-me", engine.NoSeat, 0)
	}
	for _, s := range t.evidence.stories {
		if s.teller != seat && s.teller != t.me && face.police[s.teller] > guilty && t.sincere(s.teller, false) && !s.agrees(&theirs) {
			return because("killing.reason.rival", s.teller, 0)
		}
	}
	return because("killing.reason.false-story", engine.NoSeat, 0)
}

// weakReason admits that the bot goes with the table, or by its gut.
func (t *thought) weakReason(suspect engine.Seat, m *mood) *engine.Msg {
	if leader := m.raised[suspect]; leader != engine.NoSeat && leader != t.me {
		return because("killing.reason.following", leader, 0)
	}
	if t.view.Round() > 1 {
		return because("killing.reason.no-alibi", engine.NoSeat, 0)
	}
	return because(feelings[int(t.me)%len(feelings)], engine.NoSeat, 0)
}

// feelings go by seat, since on the first day neighbours would otherwise say the same.
var feelings = [...]engine.ID{"killing.reason.feeling", "killing.reason.hunch", "killing.reason.no-proof"}
