package roles

import (
	"slices"
	"strconv"
	"strings"

	"nightfall/engine"
)

// Cast is the roles of one table, each with how many are dealt. It is public knowledge, and read-only.
type Cast []Part

// Part is a role in a cast.
type Part struct {
	*Role
	Count int
}

// NewCast settles how each role's abilities are offered. It takes the roles for its own.
func NewCast(parts []Part) Cast {
	for _, part := range parts {
		part.arrange()
	}
	return parts
}

// arrange puts an ability in the night's second part if its role must first hear of the victim, or has
// the team's choice to make in the first.
func (r *Role) arrange() {
	busy := r.Does(Cure) || slices.ContainsFunc(r.Abilities, func(a *Ability) bool { return a.Shared })
	for i, a := range r.Abilities {
		a.Index, a.Late, a.prefix = i, busy && a.Nightly() && !a.Shared, ""
		if !a.Nightly() || a.Do == Link {
			continue
		}
		rivals := slices.DeleteFunc(slices.Clone(r.Abilities[:i]), func(b *Ability) bool { return !b.Nightly() || b.Do == Link || b.Late != a.Late })
		if len(rivals) == 0 {
			continue
		}
		a.prefix = engine.OptionID(strings.TrimPrefix(a.Do.Name(), "ask-") + "-")
		if slices.ContainsFunc(rivals, func(b *Ability) bool { return b.prefix == a.prefix }) {
			a.prefix += engine.OptionID(strconv.Itoa(i+1) + "-")
		}
	}
}

// Find returns the role of that name, or nil if none is dealt.
func (c Cast) Find(name engine.Role) *Role {
	for _, part := range c {
		if part.Name == name {
			return part.Role
		}
	}
	return nil
}

// Count returns how many of the cards pass a test.
func (c Cast) Count(test func(*Role) bool) (count int) {
	for _, part := range c {
		if test(part.Role) {
			count += part.Count
		}
	}
	return count
}

// Has reports whether any role has an ability that passes a test.
func (c Cast) Has(test func(*Ability) bool) bool {
	return slices.ContainsFunc(c, func(part Part) bool { return slices.ContainsFunc(part.Abilities, test) })
}

// Does reports whether any role has one of the effects.
func (c Cast) Does(effects Effect) bool {
	return slices.ContainsFunc(c, func(part Part) bool { return part.Does(effects) })
}

// Only returns the one role that passes a test, or nil if there are several or none.
func (c Cast) Only(test func(*Role) bool) (only *Role) {
	for _, part := range c {
		if test(part.Role) {
			if only != nil {
				return nil
			}
			only = part.Role
		}
	}
	return only
}

// Deal lists the cast by name.
func (c Cast) Deal() []engine.Share {
	deal := make([]engine.Share, len(c))
	for i, part := range c {
		deal[i] = engine.Share{Role: part.Name, Count: part.Count}
	}
	return deal
}

// ShotsShow reports whether a shooter's card is shown. One role that shoots unseen hides all who could be taken for it.
func (c Cast) ShotsShow() bool {
	return !c.Has(func(a *Ability) bool { return a.When == Death && a.Do&(Kill|Poison) != 0 && !a.Shows })
}
