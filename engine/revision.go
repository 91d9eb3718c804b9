package engine

import (
	"cmp"
	"maps"
	"slices"
)

// Revision numbers a family's rules. It goes up when a game would play differently from the same options and inputs.
// A game finishes under the revision that it began with, so a family can build every one that was released.
type Revision int

// FirstRevision is that of a family that names none, and of a game that was stored without one.
const FirstRevision Revision = 1

// Current returns the revision of a new game.
func (f *Family) Current() Revision { return max(f.Revision, FirstRevision) }

// Definitions are the parts of the rules that are no options, by key: the characters of a pack, or a role's
// declaration. Only the family can read them.
type Definitions map[string]string

// Resolved is all that it takes to build the same rules again. It is stored as JSON.
type Resolved struct {
	Revision    Revision    `json:"revision,omitempty"`
	Seats       int         `json:"seats"`
	Options     Options     `json:"options,omitempty"`
	Definitions Definitions `json:"definitions,omitempty"`
}

// Revision says which revision of the rules to build.
func (f *Form) Revision() Revision { return f.revision }

// Define returns the definition that a stored game or the host gives for the key, or else today's. Either way it
// becomes part of the resolved rules.
func (f *Form) Define(key, current string) string {
	if given, ok := f.offered[key]; ok {
		current = given
	}
	if f.defined == nil {
		f.defined = Definitions{}
	}
	f.defined[key] = current
	return current
}

// Offered returns the definitions that a stored game or the host gives, whether or not these rules use them.
func (f *Form) Offered() Definitions { return f.offered }

// ConfigureAs is Configure for a revision, with definitions. Given the Resolved of an earlier Config it builds
// the same rules, whatever has become of the defaults since.
func (s *RuleSet) ConfigureAs(r Resolved, others ...string) (*Config, error) {
	r.Revision = max(r.Revision, FirstRevision)
	if r.Revision > s.Family.Current() {
		return nil, Refuse("engine.refusal.newer-rules", Text("rules", s.Name))
	}
	r.Seats = cmp.Or(r.Seats, r.Options.DealSize(), s.Sizes.Default)
	if !s.Sizes.Allows(r.Seats) {
		return nil, Refuse("engine.refusal.seats", Text("rules", s.Name), Nested("sizes", s.Sizes.Label()), Num("seats", r.Seats))
	}
	form := &Form{area: s.Family.Name, unread: maps.Clone(r.Options), revision: r.Revision, offered: r.Definitions}
	rules, err := s.Build(r.Seats, form)
	if form.Err() != nil {
		return nil, form.Err()
	}
	if err != nil {
		return nil, err
	}
	if unread := form.Unread(); len(unread) > 0 {
		keys := slices.Clone(others)
		for _, setting := range form.Settings() {
			keys = append(keys, setting.Key)
		}
		return nil, Refuse("engine.refusal.no-such-setting", Text("rules", s.Name), Text("key", unread.keys()[0]), Literals("choices", keys))
	}
	r.Options, r.Definitions = Options{}, form.defined
	for _, setting := range form.Settings() {
		r.Options[setting.Key] = setting.Value.Word
	}
	return &Config{Set: s, Seats: r.Seats, Settings: form.Settings(), Rules: rules, Resolved: r}, nil
}

// Replays reports whether the event is the stored one told again. It may have gained arguments since.
func (e Event) Replays(stored Event) bool { return e.To == stored.To && e.Msg.covers(stored.Msg) }

func (m Msg) covers(stored Msg) bool {
	if m.ID != stored.ID {
		return false
	}
	rest := m.Args
	for _, old := range stored.Args {
		i := slices.IndexFunc(rest, func(arg Arg) bool { return arg.Name == old.Name })
		if i < 0 {
			return false
		}
		if arg := &rest[i]; arg.Kind != old.Kind || arg.Num != old.Num || arg.Text != old.Text || !slices.EqualFunc(arg.List, old.List, Msg.covers) {
			return false
		}
		rest = rest[i+1:]
	}
	return true
}
