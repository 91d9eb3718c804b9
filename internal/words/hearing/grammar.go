package hearing

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"nightfall/engine"
)

//go:embed kins.toml grammar/*.toml
var files embed.FS

// side is how a role stands to the table at large.
type side string

const (
	good side = "good"
	evil side = "evil"
)

// kin is the roles that go by the same common names, such as the police and the seer.
// One with no roles is a word for a side, such as "innocent".
type kin struct {
	Roles    []engine.Role
	Side     side
	Inspects bool
}

type roleName struct {
	text string
	kin  *kin
}

// source is a grammar's file.
type source struct {
	Script                              string
	Unspaced                            bool
	Numerals                            map[string]engine.Seat
	Titles, Counters, Ordinals, Joiners []string
	Breaks, Pronouns, You               []string
	Roles                               map[string][]string
	Classes                             map[string]string
	Rules, Cues                         []string
	TeamRules                           []string `toml:"team-rules"`
}

// grammar is one language, ready to use.
type grammar struct {
	source
	script *unicode.RangeTable
	words  map[string]word
	roles  map[byte][]roleName // by their first byte
	rules  ruleList            // a team's own come first
	cues   ruleList
}

// languages is every grammar, in the order of the files' names, and the kins that they share.
type languages struct {
	kins      map[string]*kin
	inspector *kin // whom "I checked" implies
	grammars  []*grammar
}

var loaded = sync.OnceValue(func() *languages {
	all, err := load(files)
	if err != nil {
		panic(err) // the files are part of the binary, and a test loads them
	}
	return all
})

func load(files fs.FS) (*languages, error) {
	all := &languages{}
	if err := decode(files, "kins.toml", &all.kins); err != nil {
		return nil, err
	}
	for _, k := range all.kins {
		if k.Inspects {
			all.inspector = k
		}
	}
	names, err := fs.Glob(files, "grammar/*.toml")
	for _, name := range names {
		g := &grammar{words: map[string]word{",": comma, ".": period, "?": questionMark}, roles: map[byte][]roleName{}}
		if err := decode(files, name, &g.source); err != nil {
			return nil, err
		}
		if err := g.prepare(all.kins); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		all.grammars = append(all.grammars, g)
	}
	return all, err
}

func decode[T any](files fs.FS, name string, into *T) error {
	data, err := fs.ReadFile(files, name)
	if err == nil {
		err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(into)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (g *grammar) prepare(kins map[string]*kin) error {
	if g.script = unicode.Scripts[g.Script]; g.script == nil {
		return fmt.Errorf("%q is no Unicode script", g.Script)
	}
	for _, key := range slices.Sorted(maps.Keys(g.Roles)) {
		if kins[key] == nil {
			return fmt.Errorf("kins.toml has no %q", key)
		}
		for _, name := range g.Roles[key] {
			g.roles[name[0]] = append(g.roles[name[0]], roleName{name, kins[key]})
		}
	}
	var rules []rule
	p := parser{grammar: g, classes: map[string]*pattern{}}
	for _, text := range slices.Concat(g.TeamRules, g.Rules, g.Cues) {
		r, err := p.rule(text, kins)
		if err != nil {
			return fmt.Errorf("%q: %w", text, err)
		}
		rules = append(rules, r)
	}
	firstCue := len(rules) - len(g.Cues)
	g.rules, g.cues = listRules(rules[:firstCue]), listRules(rules[firstCue:])
	return nil
}

func (l *languages) kinOf(role engine.Role) *kin {
	for _, key := range slices.Sorted(maps.Keys(l.kins)) {
		if slices.Contains(l.kins[key].Roles, role) {
			return l.kins[key]
		}
	}
	return nil
}

// grammarsFor returns those whose script the text uses. A line of nothing but names is read by the first.
func (l *languages) grammarsFor(text string) (used []*grammar) {
	for _, g := range l.grammars {
		if strings.ContainsFunc(text, g.writes) {
			used = append(used, g)
		}
	}
	if used == nil {
		return l.grammars[:1]
	}
	return used
}

func (g *grammar) writes(r rune) bool { return unicode.Is(g.script, r) }

// intern returns a word's number, giving it one if it is new.
func (g *grammar) intern(text string) word {
	if _, known := g.words[text]; !known {
		g.words[text] = word(len(g.words) + 1)
	}
	return g.words[text]
}
