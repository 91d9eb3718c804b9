package pages

import (
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/inferno"
	"nightfall/engine/killing"
	"nightfall/engine/sanguosha"
	"nightfall/internal/words"
	"nightfall/lobby/internal/balance"
	"nightfall/lobby/internal/plans"
)

func testLibrary(t *testing.T) Library {
	var games []plans.Game
	for _, set := range slices.Concat(killing.RuleSets(), inferno.RuleSets(), sanguosha.RuleSets()) {
		games = append(games, plans.Game{Rules: set})
	}
	return Library{Games: plans.NewCatalogue(games, words.Spellings), Speller: words.Spellings, Meter: balance.NewMeter(func(cause any) { t.Error(cause) })}
}

// read words a page, and fails on a line that some language cannot word.
func read(t *testing.T, tag string, page Page) string {
	t.Helper()
	language, _ := words.Find(tag)
	var text strings.Builder
	for _, section := range page.Sections {
		for _, line := range append([]engine.Msg{section.Title}, section.Lines...) {
			if line.ID == "" {
				continue
			}
			if err := words.Check(line); err != nil {
				t.Error(err)
			}
			text.WriteString(words.Reader{Language: language}.Text(line) + "\n")
		}
	}
	return text.String()
}

func TestLookFindsAnyNameOrUnambiguousPart(t *testing.T) {
	l := testLibrary(t)
	sanguosha, _ := l.Games.Plan(plans.Spec{Rules: "sanguosha"}, 0)
	for word, want := range map[string]string{
		"连弩": "诸葛连弩", "南蛮": "南蛮入侵", "乐": "乐不思蜀", "无懈": "无懈可击", "杀": "杀", "【闪】": "闪",
		"Crossbow": "诸葛连弩", "cao cao": "曹操", "polic": "警察", "警察": "警察",
	} {
		for _, table := range []*plans.Plan{nil, sanguosha} {
			page, err := l.Look(word, table)
			if title, _, _ := strings.Cut(read(t, "zh", page), "\n"); err != nil || strings.Trim(title, "【】") != want {
				t.Errorf("%q: got %q, %v; want %q", word, title, err, want)
			}
		}
	}
	for word, want := range map[string]string{"诸葛": "which-entry", "a": "which-entry", "zebra": "no-such-entry", "?": "no-such-entry"} {
		_, err := l.Look(word, nil)
		if why := engine.Reason(err); why.ID.Name() != want || words.Check(why) != nil {
			t.Errorf("%q: got %v, want %s", word, err, want)
		}
	}
}

func TestTipsOutsideAGame(t *testing.T) {
	l := testLibrary(t)
	tips, err := l.Tips("警察", nil)
	look, _ := l.Look("police", nil)
	if advice := read(t, "en", tips); err != nil || advice == "" || !strings.Contains(read(t, "en", look), advice) {
		t.Errorf("got %q, %v, and want it in the role's entry too", advice, err)
	}
	if _, err := l.Tips("", nil); !strings.Contains((words.Reader{}).Text(engine.Reason(err)), "police") {
		t.Errorf("with no role: got %v, want the roles", err)
	}
}

func TestGamesAreListedByFamilyWithSizesAndLength(t *testing.T) {
	l := testLibrary(t)
	if _, err := l.Games.SetHouse([]plans.HouseRule{{Name: "Friday", Rules: "classic"}}, nil); err != nil {
		t.Fatal(err)
	}
	page := l.GameList()
	var groups []string
	for _, section := range page.Sections[:len(page.Sections)-1] {
		groups = append(groups, words.Reader{}.Text(section.Title))
	}
	if want := []string{"The Killing Game", "Inferno", "Sanguosha", "This server's own"}; !slices.Equal(groups, want) {
		t.Errorf("got %q, want %q", groups, want)
	}
	infos := page.Data.([]RuleSetInfo)
	if got := strings.Count(read(t, "en", page), " seats, about "); got != len(infos) {
		t.Errorf("%d of %d games have their sizes and length", got, len(infos))
	}
}
