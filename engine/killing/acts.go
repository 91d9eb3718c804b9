package killing

import (
	"slices"
	"strconv"

	"nightfall/engine"
	"nightfall/engine/internal/talk"
	"nightfall/engine/killing/internal/roles"
)

// The acts that the table does not hear: a private note on a seat, and a dead player's guess.
const (
	ActMark  engine.Act = "mark"
	ActGuess engine.Act = "guess"
)

// The words of a report.
const (
	FoundBandit    = "bandit"
	FoundClear     = "clear"
	FoundProtected = "protected"
)

const (
	noMark = "none"
	// Phrases is how many wordings each public act has.
	Phrases = 4
)

// Acts lists what players can say and note in a form that bots understand.
func (r *Rules) Acts() []engine.ActSpec {
	var dealt []engine.Choice
	n := r.naming()
	for _, part := range n.cast {
		dealt = append(dealt, engine.Choice{Word: string(part.Name), Label: part.Term.With()})
	}
	findings := []engine.Choice{n.finding(FoundBandit), n.finding(FoundClear)}
	if n.cast.Does(roles.Protect | roles.Cure) {
		findings = append(findings, n.finding(FoundProtected))
	}
	acts := []engine.ActSpec{
		{Act: engine.ActClaim, Words: dealt, Public: true, Leanings: r.leanings},
		{Act: engine.ActReport, Target: true, Words: findings, Night: true, Public: true},
		{Act: engine.ActSuspect, Target: true, Public: true},
		{Act: engine.ActTrust, Target: true, Public: true},
		{Act: engine.ActIntend, Target: true, Public: true},
		{Act: engine.ActPass, Public: true},
		{Act: engine.ActQuestion, Target: true, Words: talk.Subjects(), Public: true},
		{Act: ActMark, Target: true, Words: append(slices.Clip(dealt), engine.Choice{Word: noMark, Label: engine.M("killing.value.none")})},
		{Act: ActGuess, Target: true, Words: dealt},
	}
	acts = append(acts, r.dayActs()...)
	for i := range acts {
		acts[i].Label, acts[i].Help = engine.M(engine.ID("killing.act."+acts[i].Act)), n.themed(engine.ID("killing.act-help."+acts[i].Act))
	}
	return acts
}

func leaningsOf(cast roles.Cast) map[string]engine.Leaning {
	leanings := map[string]engine.Leaning{}
	for _, part := range cast {
		leanings[string(part.Name)] = engine.Leaning{
			Friendly: part.Side == Town, Hostile: part.Side == Bandits || isLoneKiller(part.Role), Inspects: part.IsPolice(),
		}
	}
	return leanings
}

func (n naming) finding(word string) engine.Choice {
	if n.wolves {
		return engine.Choice{Word: word, Label: engine.M(engine.ID("killing.wolf-found." + word))}
	}
	return engine.Choice{Word: word, Label: engine.M(engine.ID("killing.found." + word))}
}

var grammar = talk.Grammar{
	NoSuchAct: "killing.refusal.no-such-act", AnotherSeat: "killing.refusal.another-seat",
	NoSuchWord: "killing.refusal.no-such-word", NoSuchNight: "killing.refusal.no-such-night",
	OfOneself: func(s engine.Statement) bool {
		return s.Act == ActUse || s.Act == engine.ActReport && s.Word == FoundProtected
	},
}

// State takes a statement. It never asks whether a claim is true.
func (g *game) State(seat engine.Seat, said engine.Statement) error {
	s, err := grammar.Check(g.rules.Acts(), seat, said, g.round)
	if err != nil {
		return err
	}
	if !s.Public {
		return g.perform(seat, s.Statement)
	}
	to, marks := engine.Everyone, []engine.Arg(nil)
	if s.Private() {
		if to, marks, err = s.Confide(seat, g.Channels()); err != nil {
			return err
		}
	} else if write, why := g.floor(); !write.Has(seat) {
		return &engine.Refusal{Why: why}
	}
	if (s.Act == engine.ActIntend || s.Act == engine.ActQuestion) && !g.alive.Has(s.Target) {
		return engine.Refuse("killing.refusal.already-out", engine.Who("target", s.Target))
	}
	args := []engine.Arg{engine.Who("target", s.Target), engine.Term("word", s.WordID), engine.Num("night", s.Night)}
	line := s.Worded(g.themed(engine.ID("killing.say."+string(s.Act)+"-"+strconv.Itoa(1+int(uint(s.Phrase)%Phrases))), args...))
	if s.Reason != nil {
		line = engine.M("killing.part.because", engine.Nested("line", line), engine.Nested("reason", *s.Reason))
	}
	g.tell(to, EventStatement, slices.Concat([]engine.Arg{engine.Who("seat", seat), engine.Term("act", s.ActID), engine.Nested("line", line)}, args, marks)...)
	return nil
}

// note takes a mark or a guess.
func (g *game) note(seat engine.Seat, s engine.Statement) error {
	args := []engine.Arg{engine.Who("seat", seat), engine.Who("target", s.Target), g.RoleArg("role", engine.Role(s.Word))}
	switch {
	case g.rules.DeadSeeAll && g.retired.Has(seat):
		return engine.Refuse("killing.refusal.sees-all")
	case s.Act == ActMark:
		g.table.Tell(engine.Audience(engine.SeatsOf(seat)), eventMark.With(args...))
	case g.alive.Has(seat):
		return engine.Refuse("killing.refusal.guess-alive")
	case !g.alive.Has(s.Target):
		return engine.Refuse("killing.refusal.guess-dead")
	default:
		guess := eventGuess.With(args...)
		g.secrets = append(slices.DeleteFunc(g.secrets, func(m engine.Msg) bool {
			return m.ID == eventGuess && m.Seat("seat") == seat && m.Seat("target") == s.Target
		}), guess)
		g.confide(seat, eventGuess, args...)
	}
	return nil
}
