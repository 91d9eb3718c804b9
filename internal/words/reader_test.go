package words

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"nightfall/engine"
)

func languageWith(t *testing.T, wording string) *Language {
	t.Helper()
	base, err := files.ReadFile("catalogue/engine.en.toml")
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := load(fstest.MapFS{"catalogue/xx.toml": {Data: append(base, "\n[t]\n"+wording...)}})
	if err != nil {
		t.Fatal(err)
	}
	return loaded["xx"]
}

func TestTemplates(t *testing.T) {
	m := engine.M("t.m", engine.Who("seat", 2), engine.Num("one", 1), engine.Num("two", 2), engine.Flag("no", false),
		engine.Group("all", engine.SeatsOf(3, 1, 2)), engine.Term("role", "t.bandit"), engine.Text("typed", "{two}<bad>\x1b[2J\r\u202e!"))
	for source, want := range map[string]string{
		"{seat} / {seat:name} / {seat:number}":         "2 bob / bob / 2",
		"{all} / {all:or} / {all:number}":              "1 ann, 2 bob and 3 cy / 1 ann, 2 bob or 3 cy / 1, 2 and 3",
		"{one|a card|cards}, {two|a card|{two} cards}": "a card, 2 cards",
		"{no?yes|no}{absent?, there}{role?, {role}}":   "no, bandit",
		"{role:cap} {role:upper} {role:a}":             "Bandit BANDIT a bandit",
		"{typed}":                                      "{two}<bad>[2J!",
	} {
		language := languageWith(t, "m = '"+source+"'\nbandit = 'bandit'\n'bandit@a' = 'a bandit'")
		if got := (Reader{Language: language, Names: []string{"ann", "bob", "cy"}}).Text(m); got != want {
			t.Errorf("%s = %q, want %q", source, got, want)
		}
	}
}

func TestTheSubjectReadsYouAndTonesAreKept(t *testing.T) {
	language := languageWith(t, "m = '{seat} is <bad>out</>.'\n'm@you' = 'You are <bad>out</>.'")
	m := engine.M("t.m", engine.Who("seat", 2))
	got := Reader{Language: language, Seat: 2}.Spans(m)
	if want := []Span{{"You are ", TonePlain}, {"out", ToneBad}, {".", TonePlain}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := (Reader{Language: language, Seat: 1}).Text(m); got != "2 is out." {
		t.Errorf("another reader got %q", got)
	}
}

func TestABrokenEntryIsNamed(t *testing.T) {
	for _, source := range []string{"{open", "<loud>x</>", "a < b", "{n|<loud>|}"} {
		_, err := load(fstest.MapFS{"catalogue/xx.toml": {Data: []byte("broken = '" + source + "'")}})
		if err == nil || !strings.Contains(err.Error(), "broken") {
			t.Errorf("%q: got %v", source, err)
		}
	}
}

func TestCheckFindsWhatCannotBeWorded(t *testing.T) {
	for _, m := range []engine.Msg{
		engine.M("no.such"),
		engine.M("engine.refusal.closed"),
		engine.M("engine.literal", engine.Term("value", "no.such")),
		engine.M("engine.refusal.over", engine.Num("seq", 1)),
	} {
		if Check(m) == nil {
			t.Errorf("%v passed", m)
		}
	}
}

func TestFields(t *testing.T) {
	got, err := json.Marshal(Reader{}.Fields(engine.M("engine.refusal.closed", engine.Num("prompt", 4), engine.Group("nobody", 0),
		engine.Term("switch", "engine.value.on"), engine.List("order", []engine.Msg{engine.Seat(3).Label(), engine.Seat(1).Label()}))))
	want := `{"kind":"closed","nobody":[],"order":[3,1],"prompt":4,"switch":"on","text":"Prompt 4 has closed."}`
	if err != nil || string(got) != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}

func TestFindReadsLocales(t *testing.T) {
	for locale, want := range map[string]string{"zh_CN.UTF-8": "zh", "zh-Hans": "zh", "ZH": "zh", "C.UTF-8": "en", "": "en"} {
		if got, _ := Find(locale); got.Tag() != want {
			t.Errorf("%q gives %s, want %s", locale, got.Tag(), want)
		}
	}
}
