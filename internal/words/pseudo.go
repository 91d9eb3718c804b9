package words

import (
	"strings"
	"sync"

	"nightfall/engine"
)

// Pseudo returns English with every letter of the wording made full-width. On a screen drawn in it,
// any narrow letter is a name or a word that bypassed the catalogue, and wide text is tried everywhere.
var Pseudo = sync.OnceValue(func() *Language {
	pseudo := &Language{tag: "pseudo", entries: map[engine.ID]*entry{}}
	for id, e := range English().entries {
		wide := &entry{base: widen(e.base), forms: map[string]template{}}
		for name, form := range e.forms {
			wide.forms[name] = widen(form)
		}
		pseudo.entries[id] = wide
	}
	return pseudo
})

func widen(t template) template {
	wide := make(template, len(t))
	for i, p := range t {
		wide[i] = piece{arg: p.arg, modifier: p.modifier, tone: p.tone, text: strings.Map(func(r rune) rune {
			if r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' {
				return r - 'A' + 'Ａ'
			}
			return r
		}, p.text)}
		for _, branch := range p.branches {
			wide[i].branches = append(wide[i].branches, widen(branch))
		}
	}
	return wide
}
