package killing

import (
	"slices"
	"strconv"

	"nightfall/engine"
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
	for _, share := range r.Deal() {
		dealt = append(dealt, engine.Choice{Word: string(share.Role), Label: roleIDs[share.Role].With()})
	}
	findings := []engine.Choice{finding(FoundBandit), finding(FoundClear)}
	if r.Doctors > 0 {
		findings = append(findings, finding(FoundProtected))
	}
	acts := []engine.ActSpec{
		{Act: engine.ActClaim, Words: dealt, Public: true},
		{Act: engine.ActReport, Target: true, Words: findings, Night: true, Public: true},
		{Act: engine.ActSuspect, Target: true, Public: true},
		{Act: engine.ActTrust, Target: true, Public: true},
		{Act: engine.ActIntend, Target: true, Public: true},
		{Act: engine.ActPass, Public: true},
		{Act: ActMark, Target: true, Words: append(slices.Clip(dealt), engine.Choice{Word: noMark, Label: engine.M("killing.value.none")})},
		{Act: ActGuess, Target: true, Words: dealt},
	}
	for i := range acts {
		acts[i].Label, acts[i].Help = engine.M(engine.ID("killing.act."+acts[i].Act)), engine.M(engine.ID("killing.act-help."+acts[i].Act))
	}
	return acts
}

func finding(word string) engine.Choice {
	return engine.Choice{Word: word, Label: engine.M(engine.ID("killing.found." + word))}
}

// State takes a statement. It never asks whether a claim is true.
func (g *game) State(seat engine.Seat, s engine.Statement) error {
	spec, word, err := g.parse(seat, &s)
	if err != nil {
		return err
	}
	if !spec.Public {
		return g.note(seat, s)
	}
	if write, why := g.floor(); !write.Has(seat) {
		return &engine.Refusal{Why: why}
	}
	if s.Act == engine.ActIntend && !g.alive.Has(s.Target) {
		return engine.Refuse("killing.refusal.already-out", engine.Who("target", s.Target))
	}
	args := []engine.Arg{engine.Who("target", s.Target), engine.Term("word", word), engine.Num("night", s.Night)}
	line := engine.M(engine.ID("killing.say."+string(s.Act)+"-"+strconv.Itoa(1+int(uint(s.Phrase)%Phrases))), args...)
	if s.Reason != nil {
		line = engine.M("killing.part.because", engine.Nested("line", line), engine.Nested("reason", *s.Reason))
	}
	g.announce(EventStatement, append([]engine.Arg{engine.Who("seat", seat), engine.Term("act", spec.Label.ID), engine.Nested("line", line)}, args...)...)
	return nil
}

// parse checks a statement against its act, drops the parts that the act does not take, and returns the term for its word.
func (g *game) parse(seat engine.Seat, s *engine.Statement) (spec engine.ActSpec, word engine.ID, err error) {
	var names []engine.Act
	for _, act := range g.rules.Acts() {
		if names = append(names, act.Act); act.Act == s.Act {
			spec = act
		}
	}
	var words []string
	for _, choice := range spec.Words {
		if words = append(words, choice.Word); choice.Word == s.Word {
			word = choice.Label.ID
		}
	}
	if !spec.Target {
		s.Target = engine.NoSeat
	}
	if !spec.Night {
		s.Night = 0
	} else if s.Night == 0 {
		s.Night = g.round
	}
	switch {
	case spec.Act == "":
		err = engine.Refuse("killing.refusal.no-such-act", engine.Text("act", string(s.Act)), engine.Literals("choices", names))
	case spec.Target && (s.Target == engine.NoSeat || s.Target == seat && (s.Act != engine.ActReport || s.Word != FoundProtected)):
		err = engine.Refuse("killing.refusal.another-seat")
	case len(words) > 0 && word == "":
		err = engine.Refuse("killing.refusal.no-such-word", engine.Text("act", string(s.Act)), engine.Literals("choices", words))
	case s.Night < 0 || s.Night > g.round:
		err = engine.Refuse("killing.refusal.no-such-night", engine.Num("max", g.round))
	}
	return spec, word, err
}

// note takes a mark or a guess.
func (g *game) note(seat engine.Seat, s engine.Statement) error {
	args := []engine.Arg{engine.Who("seat", seat), engine.Who("target", s.Target), RoleArg("role", engine.Role(s.Word))}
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
