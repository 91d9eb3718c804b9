package words

import (
	"strings"
	"testing"

	"nightfall/engine"
)

func TestAPageFormIsInEveryLanguageAndNeedsNoOtherArgument(t *testing.T) {
	for _, language := range Languages() {
		for id, e := range language.entries {
			if english := English().entries[id]; english != nil && (english.forms[pageForm] == nil) != (e.forms[pageForm] == nil) {
				t.Errorf("%s and English disagree on whether %s has a form for the page", language.tag, id)
			}
			given := shown(e.base, map[string]bool{})
			for arg := range shown(e.forms[pageForm], map[string]bool{}) {
				if !given[arg] {
					t.Errorf("%s: only the page's form of %s has {%s}", language.tag, id, arg)
				}
			}
		}
		namesKey := func(l *Language) bool {
			return strings.Contains(Reader{Language: l}.Text(engine.M("tui.hidden")), "F2")
		}
		if !namesKey(language) || namesKey(language.OnPage()) {
			t.Errorf("%s: a terminal must be told of the key, and a page must not", language.tag)
		}
	}
}
