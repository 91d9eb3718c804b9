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
	backed:      {suspectActor: "killing.reason.backed"},
}

// The other seat in a reason must be this clearly innocent, or this likely a bandit.
const innocent, guilty = 0.15, 0.5

// credible is the chance of being true at which a report is worth quoting.
const credible = 0.25

func because(id engine.ID, other engine.Seat, day int) *engine.Msg {
	m := id.With(engine.Who("other", other), engine.Num("day", day))
	return &m
}

func plainly(id engine.ID) *engine.Msg { return new(id.With()) }

// reason returns the public fact that has moved the bot's outward belief furthest towards suspecting a seat, or
// towards trusting it. It is nil when nothing has.
func (t *thought) reason(seat engine.Seat, suspect bool) *engine.Msg {
	if t.view.Seat(seat).Shown {
		return plainly("killing.reason.card")
	}
	if why := t.storyReason(seat, suspect); why != nil {
		return why
	}
	var why *engine.Msg
	strongest := 1.02
	if suspect && t.evidence.dodgers.Has(seat) {
		why, strongest = plainly("killing.reason.dodged"), dodgeOdds
	}
	for _, c := range t.evidence.clues {
		if id, other, moved := t.moved(c, seat, suspect); id != "" && moved > strongest {
			why, strongest = because(id, engine.SeatsOf(other).Without(t.me).First(), c.day), moved // of itself it says "me"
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
	p := t.outward().bandit[other]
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
	case id == "killing.reason.persuaded" && !t.alive.Has(other):
		id = "killing.reason.dead-doubted"
	}
	if !suspect {
		factor = 1 / factor
	}
	return id, other, factor
}

// sincere reports whether the bot can call a seat guilty, or innocent. The town does not say what it knows to be false.
func (t *thought) sincere(seat engine.Seat, guilt bool) bool {
	p := t.truth().bandit[seat]
	return !t.loyal() || guilt && p > innocent || !guilt && p < guilty
}

// didLikewise reports whether the bot has done the very thing that it would hold against another.
func (t *thought) didLikewise(c clue) bool {
	return slices.ContainsFunc(t.evidence.clues, func(own clue) bool {
		return own.actor == t.me && own.target == c.target && own.day == c.day && (own.kind == c.kind || own.hostile() && c.hostile())
	})
}

// storyReason argues from the stories, which outweigh any vote.
func (t *thought) storyReason(seat engine.Seat, suspect bool) *engine.Msg {
	outward, theirs, own := t.outward(), t.evidence.storyOf(seat), t.evidence.storyOf(t.me)
	witnesses := t.evidence.tellers(func(s *story) bool {
		named := suspect && s.accused.Has(seat) || !suspect && s.cleared.Has(seat)
		return named && outward.honest[s.teller] > credible && (!t.loyal() || t.truth().honest[s.teller] > 0)
	})
	switch witness := t.best(witnesses, func(teller engine.Seat) float64 { return outward.honest[teller] }); {
	case suspect && t.evidence.confessed.Has(seat):
		return plainly("killing.reason.confessed")
	case witnesses.Has(t.me):
		return plainly("killing.reason.my-check")
	case witness != engine.NoSeat && suspect && t.outranked(witness):
		return because("killing.reason.may-be-right", witness, 0)
	case witness != engine.NoSeat && suspect:
		return new(engine.M("killing.reason.reported", engine.Who("other", witness), engine.Flag("wolves", t.rules.Wolves)))
	case witness != engine.NoSeat:
		return because("killing.reason.cleared", witness, 0)
	}
	rivals := t.rivals(seat)
	switch believed := outward.honest[seat] > guilty; {
	case theirs.role == nil || believed == suspect:
		return nil
	case believed && own.role == theirs.role && own.role.Team != "":
		return plainly("killing.reason.mate")
	case believed && t.evidence.claimants(theirs.role).Len() == 1 && theirs.since.Len() > 2:
		return plainly("killing.reason.unopposed")
	case believed:
		return plainly("killing.reason.true-story")
	case theirs.accused.Has(t.me):
		return plainly("killing.reason.framed-me")
	case rivals.Has(t.me):
		return plainly("killing.reason.stole-mine")
	}
	for rival := range rivals.All() {
		if outward.honest[rival] > guilty && t.sincere(rival, false) {
			return because("killing.reason.rival", rival, 0)
		}
	}
	return plainly("killing.reason.false-story")
}

// outranked reports whether the bot outwardly believes a teller less than one of his rivals.
func (t *thought) outranked(teller engine.Seat) bool {
	return where(t.rivals(teller), func(rival engine.Seat) bool { return t.outward().honest[rival] > t.outward().honest[teller] }) != 0
}

// weakReason is for a suspect whom no one fact points to: the bot takes a side, goes with the table, or goes by its gut.
func (t *thought) weakReason(suspect engine.Seat, m *mood) *engine.Msg {
	switch leader := m.raised[suspect]; {
	case t.rivals(suspect) != 0:
		return plainly("killing.reason.false-story")
	case leader != engine.NoSeat && leader != t.me && t.outward().bandit[leader] < guilty:
		return because("killing.reason.following", leader, 0)
	case t.outward().bandit[suspect] >= guilty:
		return plainly("killing.reason.elimination")
	case t.lastChance() && t.odds(0.5):
		return plainly("killing.reason.last-chance")
	case t.view.Round() > 1:
		return plainly("killing.reason.no-alibi")
	}
	return plainly(feelings[t.chance.IntN(len(feelings))])
}

var feelings = [...]engine.ID{"killing.reason.feeling", "killing.reason.hunch", "killing.reason.no-proof"}
