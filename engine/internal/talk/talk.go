// Package talk checks a statement against the act that it claims to be. Whether the speaker may say it now is the game's business.
package talk

import (
	"slices"

	"nightfall/engine"
)

// Grammar is how one game's statements are checked.
type Grammar struct {
	// The game's wording of each fault. Each is given the act and, where there are any, the choices.
	NoSuchAct, AnotherSeat, NoSuchWord, NoSuchNight engine.ID
	// OfOneself, if set, tells the statements that may name their own speaker.
	OfOneself func(engine.Statement) bool
}

// Checked is a statement that fits its act. The parts that the act does not take are gone, and its night is filled in.
type Checked struct {
	engine.Statement
	Public bool
	// The terms for the act, and for its word if it has one.
	ActID, WordID engine.ID
}

// Check reads a seat's statement in a round, or refuses it with the way forward.
func (g *Grammar) Check(acts []engine.ActSpec, seat engine.Seat, s engine.Statement, round int) (Checked, error) {
	act := engine.Text("act", string(s.Act))
	i := slices.IndexFunc(acts, func(spec engine.ActSpec) bool { return spec.Act == s.Act })
	if i < 0 {
		return Checked{}, engine.Refuse(g.NoSuchAct, act, choices(acts, func(spec engine.ActSpec) string { return string(spec.Act) }))
	}
	spec := &acts[i]
	c := Checked{Statement: s, Public: spec.Public, ActID: spec.Label.ID}
	if !spec.Target {
		c.Target = engine.NoSeat
	} else if s.Target == engine.NoSeat || s.Target == seat && (g.OfOneself == nil || !g.OfOneself(s)) {
		return Checked{}, engine.Refuse(g.AnotherSeat)
	}
	if len(spec.Words) > 0 {
		word := slices.IndexFunc(spec.Words, func(choice engine.Choice) bool { return choice.Word == s.Word })
		if word < 0 {
			return Checked{}, engine.Refuse(g.NoSuchWord, act, choices(spec.Words, func(choice engine.Choice) string { return choice.Word }))
		}
		c.WordID = spec.Words[word].Label.ID
	}
	switch {
	case !spec.Night:
		c.Night = 0
	case s.Night == 0:
		c.Night = round
	case s.Night < 0 || s.Night > round:
		return Checked{}, engine.Refuse(g.NoSuchNight, engine.Num("max", round))
	}
	return c, nil
}

func choices[T any](items []T, word func(T) string) engine.Arg {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return engine.Literals("choices", words)
}
