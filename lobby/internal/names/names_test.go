package names

import (
	"strings"
	"testing"
	"unicode"

	"nightfall/engine"
)

func TestRead(t *testing.T) {
	for typed, want := range map[string]string{
		"ann": "", "Ｂob": "", "小明": "", "judy": "", "secretary": "", "Ivan": "",
		"7up": "name-start", "a b": "name-letters", "": "name-letters", "аnn": "name-mixed", "root": "name-reserved",
		"Judge.": "name-reserved", "Judɡe": "name-reserved", "j_udge": "name-reserved", "Secret": "name-reserved",
		"NIGHTFALL": "name-reserved", "nightfaII": "name-reserved", "systern": "name-reserved", "b0t": "name-reserved",
	} {
		got := ""
		if _, err := Read(typed); err != nil {
			got = engine.Reason(err).ID.Name()
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestLookAlikesShareASkeleton(t *testing.T) {
	for _, c := range []struct {
		a, b  string
		alike bool
	}{
		{"ann", "aոո", true}, {"joel", "joeI", true}, {"JOEL", "joe1", true}, {"Tom", "torn", true}, {"ann", "Ann.", true}, {"coco", "сосо", true},
		{"ann", "anna", false}, {"jose", "josé", false}, {"ann", "ann2", false}, {"小明", "小朋", false},
	} {
		if got := Skeleton(c.a) == Skeleton(c.b); got != c.alike {
			t.Errorf("%q and %q alike: got %v", c.a, c.b, got)
		}
	}
}

func TestRoomCodes(t *testing.T) {
	for typed, want := range map[string]bool{
		"GRWW": true, "grww.": true, "“ＧＲＷＷ”。": true, "`grww`": true, "GRWWB": true,
		"GRW": false, "hello": false, "hmmm": false, "psst!": false, "ggwp": false, "zzzzz": false, "...": false,
	} {
		if got := IsRoomCode(ReadCode(typed)); got != want {
			t.Errorf("%q: got %v", typed, got)
		}
	}
	for rooms, length := range map[int]int{0: 4, 99: 4, 100: 5, 2000: 6} {
		if code := NewRoomCode(rooms); len(code) != length {
			t.Errorf("among %d rooms: got %q", rooms, code)
		}
	}
}

func FuzzNames(f *testing.F) {
	for _, seed := range []string{"ann", "小明", "ＡＮＮ", "a\x1b[2J", "ann\u200b", "3", "\xff", "e\u0301", strings.Repeat("长", 9)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := Read(typed)
		if err != nil {
			return
		}
		hidden := func(r rune) bool { return !unicode.IsGraphic(r) || unicode.IsSpace(r) }
		if strings.ContainsFunc(name.Shown, hidden) || displayWidth(name.Numbered(12).Shown) > playerColumns {
			t.Errorf("%q was accepted as %q", typed, name.Shown)
		}
		if again, err := Read(name.Shown); err != nil || again != name {
			t.Errorf("%q reads back as %v (%v)", name.Shown, again, err)
		}
	})
}
