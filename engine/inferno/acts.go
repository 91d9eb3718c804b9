package inferno

import (
	"fmt"
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/engine/internal/talk"
)

// The acts besides table talk. Each names a seat and a role, and only its maker is told.
const (
	ActMark  engine.Act = "mark"  // a private note
	ActGuess engine.Act = "guess" // a dead player's guess, which the closing story scores
)

const (
	// phrases is how many wordings each act of table talk has. Statement.Phrase goes round them.
	phrases = 3
	// One of these starts the id of every reason that a statement may give.
	reasonPrefix, voicePrefix = "inferno.reason.", "voice."
	// noMark is the word that rubs a mark out.
	noMark = "none"
)

var acts = []engine.ActSpec{
	spec(engine.ActClaim, engine.ActSpec{Public: true, Words: roleChoices()}),
	spec(engine.ActReport, engine.ActSpec{Public: true, Target: true, Words: roleChoices()}),
	spec(engine.ActSuspect, engine.ActSpec{Public: true, Target: true}),
	spec(engine.ActTrust, engine.ActSpec{Public: true, Target: true}),
	spec(engine.ActIntend, engine.ActSpec{Public: true, Target: true}),
	spec(engine.ActPass, engine.ActSpec{Public: true}),
	spec(engine.ActQuestion, engine.ActSpec{Public: true, Target: true, Words: talk.Subjects()}),
	spec(ActMark, engine.ActSpec{Target: true, Words: append(roleChoices(), engine.Choice{Word: noMark, Label: engine.M("inferno.fact.unmarked")})}),
	spec(ActGuess, engine.ActSpec{Target: true, Words: roleChoices()}),
}

func actID(act engine.Act) engine.ID { return engine.ID("inferno.act." + act) }

func spec(act engine.Act, s engine.ActSpec) engine.ActSpec {
	s.Act, s.Label, s.Help = act, actID(act).With(), engine.ID("inferno.act-help."+act).With()
	return s
}

func roleChoices() (choices []engine.Choice) {
	for _, role := range roles {
		choices = append(choices, engine.Choice{Word: string(role), Label: roleID(role).With()})
	}
	return choices
}

func (r *rules) Acts() []engine.ActSpec {
	return slices.DeleteFunc(slices.Clone(acts), func(s engine.ActSpec) bool { return s.Act == ActGuess && r.deadSeeAll })
}

var grammar = talk.Grammar{
	NoSuchAct: "inferno.refusal.no-such-act", AnotherSeat: "inferno.refusal.name-another", NoSuchWord: "inferno.refusal.no-such-role",
}

func (g *game) State(seat engine.Seat, said engine.Statement) error {
	s, err := grammar.Check(acts, seat, said, g.round)
	about := subject(s)
	switch {
	case err != nil:
		return err
	case s.Public:
		return g.say(seat, s, about)
	case g.deadSeeAll && !g.living.Has(seat):
		return engine.Refuse("inferno.refusal.seen-all")
	case s.Act == ActMark:
		// A note is no part of the game, so not even the judge sees it.
		g.table.Tell(engine.Audience(engine.SeatsOf(seat)), eventMark.With(append(about, engine.Who("seat", seat))...))
	case g.living.Has(seat):
		return engine.Refuse("inferno.refusal.still-alive")
	default:
		return g.guess(seat, s.Statement, about)
	}
	return nil
}

// subject returns the seat and the role that a statement names, as arguments.
func subject(s talk.Checked) (about []engine.Arg) {
	if s.Target != engine.NoSeat {
		about = append(about, engine.Who("target", s.Target))
	}
	if s.Act == engine.ActQuestion {
		return append(about, engine.Term("word", s.WordID))
	}
	if s.WordID != "" && s.Word != noMark {
		about = append(about, roleArg(engine.Role(s.Word)))
	}
	return about
}

func (g *game) say(seat engine.Seat, s talk.Checked, about []engine.Arg) error {
	camp := g.campOf(seat)
	switch {
	case !g.living.Has(seat):
		return engine.Refuse("inferno.refusal.dead")
	case !g.floor.Has(seat) && !s.Private():
		return &engine.Refusal{Why: g.whySilent()}
	case s.Target != engine.NoSeat && !g.camp(camp).Has(s.Target):
		return engine.Refuse("inferno.refusal.own-camp", engine.Group("choices", g.livingIn(camp).Without(seat)))
	case s.Target != engine.NoSeat && s.Act != engine.ActReport && !g.living.Has(s.Target):
		return engine.Refuse("inferno.refusal.already-out", engine.Who("target", s.Target))
	case s.Reason != nil && !strings.HasPrefix(string(s.Reason.ID), reasonPrefix) && !strings.HasPrefix(string(s.Reason.ID), voicePrefix):
		return engine.Refuse("engine.refusal.bad-input")
	}
	args := append([]engine.Arg{
		engine.Who("seat", seat), sideArg("camp", camp), engine.Term("act", actID(s.Act)), engine.Nested("line", s.Worded(wording(s.Act, s.Phrase).With(about...))),
	}, about...)
	if s.Reason != nil {
		args = append(args, engine.Nested("reason", *s.Reason))
	}
	if !s.Private() {
		g.announce(EventStatement, args...)
		return nil
	}
	to, marks, err := s.Confide(seat, g.Channels())
	if err == nil {
		g.table.Tell(to, EventStatement.With(append(args, marks...)...))
	}
	return err
}

func wording(act engine.Act, phrase int) engine.ID {
	return engine.ID("inferno.say." + fmt.Sprintf("%s-%d", act, 1+uint(phrase)%phrases))
}

func (g *game) guess(seat engine.Seat, s engine.Statement, about []engine.Arg) error {
	for _, role := range knows[g.cards[seat]] {
		if g.holder(g.sideOf(seat), role) == s.Target {
			return engine.Refuse("inferno.refusal.known", engine.Who("target", s.Target))
		}
	}
	if g.guesses[seat] == nil {
		g.guesses[seat] = new(cards)
	}
	g.guesses[seat][s.Target] = engine.Role(s.Word)
	g.confide(seat, eventGuess, about...)
	return nil
}
