// Package hearing reads claims, reports, suspicions, votes and questions in a line of chat, by rules and with no model.
// A wrong reading is worse than none, so it passes over what is quoted, supposed or unclear.
//
// Its words and rules are data, in grammar/LANGUAGE.toml; grammar/en.toml gives their syntax. It knows no game:
// it is told the acts and the roles of each table.
package hearing

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"nightfall/engine"
	"nightfall/internal/words"
)

// mostActs bounds what one line can state, and longestLine how many of its bytes are read.
const (
	mostActs    = 8
	longestLine = 1600
)

// Reader reads the talk of one table. It never changes, so goroutines may share it.
type Reader struct {
	names   []string // folded, by seat
	aliases []alias
	inTeam  bool // the line is said to a team, where "check oak" proposes the night's target
	acts    []engine.Act
	dealt   []engine.Role
	own     []roleName // the deal's roles as the game names them, a host's own included
}

// New returns the reader for a table. Names are by seat, and spell gives a role's label in every language.
func New(names []string, acts []engine.ActSpec, spell func(engine.Msg) []string) *Reader {
	r := &Reader{}
	for _, name := range names {
		r.names = append(r.names, fold(name))
	}
	for _, act := range acts {
		r.acts = append(r.acts, act.Act)
		if act.Act == engine.ActClaim {
			r.learnRoles(act, spell)
		}
	}
	return r
}

// ForCompany returns the reader for a table as it stands.
func ForCompany(c engine.Company) engine.LineReader {
	return among{New(c.Names, c.Acts, words.InEveryLanguage).Calling(c.Aliases, words.InEveryLanguage), c.Alive}
}

type among struct {
	reader *Reader
	alive  engine.Seats
}

func (a among) Read(speaker engine.Seat, channel engine.ChannelName, line string) engine.Reading {
	reader := *a.reader
	reader.inTeam = channel == engine.ChannelTeam
	return reader.Read(speaker, a.alive, line)
}

// alias is another name for a seat, folded.
type alias struct {
	text string
	seat engine.Seat
}

// Calling returns the reader with the other names that seats go by now, as [engine.Game.Aliases] gives them.
// Each is also known without its spaces and accents. One that two seats share names neither.
func (r *Reader) Calling(aliases []engine.Alias, spell func(engine.Msg) []string) *Reader {
	seats := map[string]engine.Seats{}
	for _, a := range aliases {
		for _, name := range spell(a.Name) {
			name = fold(name)
			for _, text := range []string{name, unaccented(name), strings.ReplaceAll(unaccented(name), " ", "")} {
				seats[text] = seats[text].With(a.Seat)
			}
		}
	}
	called := *r
	called.aliases = nil
	for text, named := range seats {
		if text != "" && named.Len() == 1 {
			called.aliases = append(called.aliases, alias{text, named.First()})
		}
	}
	return &called
}

func unaccented(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}

func (r *Reader) learnRoles(claim engine.ActSpec, spell func(engine.Msg) []string) {
	for _, choice := range claim.Words {
		role := engine.Role(choice.Word)
		r.dealt = append(r.dealt, role)
		k := &kin{Roles: []engine.Role{role}}
		if known := loaded().kinOf(role); known != nil {
			k.Side, k.Inspects = known.Side, known.Inspects
		} else if leaning := claim.Leanings[choice.Word]; leaning.Friendly {
			k.Side, k.Inspects = good, leaning.Inspects
		} else if leaning.Hostile {
			k.Side = evil
		}
		for _, name := range append(spell(choice.Label), choice.Word, strings.ReplaceAll(choice.Word, "-", " ")) {
			if name = fold(name); name != "" && !slices.ContainsFunc(r.own, func(n roleName) bool { return n.text == name }) {
				r.own = append(r.own, roleName{name, k})
			}
		}
	}
}

// scratch is needed only while a line is read. A screen reads its draft at every key.
type scratch struct {
	rules, cues []*rule
	tokens      []token
	todo        [32]remainder
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// Read says what a seat's line states. Only a report can be about a seat that is not alive.
func (r *Reader) Read(speaker engine.Seat, alive engine.Seats, line string) engine.Reading {
	text := fold(line[:min(len(line), longestLine)])
	reading := reading{reader: r, speaker: speaker}
	spare := scratches.Get().(*scratch)
	defer scratches.Put(spare)
	for _, g := range loaded().grammarsFor(r.withoutNames(text)) {
		spare.tokens = r.tokenize(g, text, spare.tokens[:0])
		reading.follow(g, spare)
	}
	return reading.result(alive)
}

// withoutNames leaves what shows a line's language, since a name in one script is used in a line of any other.
func (r *Reader) withoutNames(text string) string {
	for _, name := range r.names {
		if len(name) > 1 {
			text = strings.ReplaceAll(text, name, " ")
		}
	}
	return text
}

// roleOf returns the role of this deal that a kin stands for, if there is one.
func (r *Reader) roleOf(k *kin) (engine.Role, bool) {
	for _, role := range k.Roles {
		if slices.Contains(r.dealt, role) {
			return role, true
		}
	}
	return "", false
}

func (r *Reader) isDealt(k *kin) bool {
	_, dealt := r.roleOf(k)
	return dealt
}

// sideOf is the kin's side, unless it names a role that this game does not have.
func (r *Reader) sideOf(k *kin) side {
	if r.isDealt(k) || len(k.Roles) == 0 {
		return k.Side
	}
	return ""
}

var apostrophes = strings.NewReplacer("’", "'", "‘", "'", "`", "'", "´", "'", "“", `"`, "”", `"`, "「", `"`, "」", `"`)

func fold(text string) string {
	if text = strings.TrimSpace(text); strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII || r == '`' }) {
		text = apostrophes.Replace(width.Fold.String(text))
	}
	return strings.ToLower(text)
}
