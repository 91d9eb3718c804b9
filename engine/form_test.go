package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/internal/words"
)

// houseRules is what the toy's form reads: one option of each kind.
type houseRules struct {
	*toy
	vote   string
	cards  bool
	wolves int
	night  time.Duration
	exact  bool
}

var toySet = &engine.RuleSet{
	Name: "open-vote", Aliases: []string{"1.2"}, Family: &engine.Family{Name: "toy"},
	Sizes: engine.Sizes{Min: 4, Max: 8, Default: 6, Even: true},
	Build: func(_ int, form *engine.Form) (engine.Rules, error) {
		rules := houseRules{vote: engine.Choose(form, "vote", "open", "open", "in-turn"), cards: form.Switch("show-cards", false), wolves: form.Number("wolves", 2, 1, 3)}
		night := form.Length("night", 30*time.Second, 5*time.Second, 2*time.Minute)
		rules.night, rules.exact = night.Length, night.Exact
		return rules, nil
	},
}

func configure(seats int, line string) (*engine.Config, error) {
	options, err := engine.ParseOptions(strings.Fields(line))
	if err != nil {
		return nil, err
	}
	return toySet.Configure(seats, options, "pace")
}

func TestOptionsAreReadAsPeopleTypeThem(t *testing.T) {
	for line, want := range map[string]houseRules{
		"":                            {vote: "open", wolves: 2, night: 30 * time.Second},
		"night=auto wolves=2":         {vote: "open", wolves: 2, night: 30 * time.Second},
		"VOTE=In_Turn show_cards=yes": {vote: "in-turn", cards: true, wolves: 2, night: 30 * time.Second},
		"ｗｏｌｖｅｓ＝３ wolves=3 night=45": {vote: "open", wolves: 3, night: 45 * time.Second, exact: true},
		"night=1m30s show-cards=0":   {vote: "open", wolves: 2, night: 90 * time.Second, exact: true},
	} {
		config, err := configure(0, line)
		if err != nil || config.Rules != want || config.Seats != 6 {
			t.Errorf("%q: got %+v, %v; want %+v", line, config, err, want)
		}
	}
}

func TestOnlyWhatDiffersFromThePresetIsChanged(t *testing.T) {
	config, err := configure(0, "vote=open wolves=1")
	if err != nil {
		t.Fatal(err)
	}
	for _, setting := range config.Settings {
		if setting.Changed() != (setting.Key == "wolves") {
			t.Errorf("%s: changed is %t", setting.Key, setting.Changed())
		}
	}
}

func TestABadOptionIsRefusedWithTheValidChoices(t *testing.T) {
	for _, c := range []struct {
		seats      int
		line, want string
	}{
		{5, "", "4 to 8 (even)"},
		{10, "", "not 10"},
		{0, "wolves", "key=value"},
		{0, "=2", "key=value"},
		{0, "wolves=1 wolves=2", "twice"},
		{0, "wolves=4", "from 1 to 3"},
		{0, "vote=loud", "open or in-turn"},
		{0, "show-cards=maybe", "on or off"},
		{0, "night=4", "5 to 120 seconds"},
		{0, "night=-1m", "5 to 120 seconds"},
		{0, "moon=full", "pace, vote, show-cards, wolves and night"},
	} {
		_, err := configure(c.seats, c.line)
		if text := (words.Reader{}).Text(engine.Reason(err)); !strings.Contains(text, c.want) {
			t.Errorf("%d seats, %q: got %q, want %q in it", c.seats, c.line, text, c.want)
		}
	}
}

func TestARuleSetIsFoundAsPeopleTypeItAndLessonsAreNotListed(t *testing.T) {
	sets := []*engine.RuleSet{{Name: "lesson", Lesson: true}, toySet}
	for _, typed := range []string{"open-vote", "Open_Vote", " open vote ", "１.２"} {
		if set, err := engine.FindRuleSet(sets, typed); set != toySet {
			t.Errorf("%q: %v", typed, err)
		}
	}
	_, err := engine.FindRuleSet(sets, "chess")
	if choices := engine.Reason(err).List("choices"); len(choices) != 1 || !choices[0].Equal(engine.Literal("open-vote")) {
		t.Errorf("chess: %v", err)
	}
}

// FuzzConfigure checks that any words give either a refusal that can be worded, or rules whose shown
// settings, typed in again, give the same rules.
func FuzzConfigure(f *testing.F) {
	for _, line := range []string{
		"", "vote=in_turn show-cards=on wolves=3 night=1m30s", "ｎｉｇｈｔ＝７.９", "night=1e9h", "wolves=+2", "wolves=99999999999999999999",
		"a==b", "= =", "vote=open vote=OPEN", "\xff=\x1b[2J",
	} {
		f.Add(0, line)
	}
	f.Add(-4, "")
	f.Fuzz(func(t *testing.T, seats int, line string) {
		config, err := configure(seats, line)
		if err != nil {
			if refusal, fit := errors.AsType[*engine.Refusal](err); !fit || words.Check(refusal.Why) != nil {
				t.Fatalf("the error is not fit for a player: %v", err)
			}
			return
		}
		shown := engine.Options{}
		for _, setting := range config.Settings {
			shown[setting.Key] = setting.Value.Word
		}
		again, err := configure(config.Seats, strings.Join(shown.Words(), " "))
		if err != nil || again.Rules != config.Rules || !slices.IsSorted(shown.Words()) {
			t.Fatalf("%+v is shown as %v, which gives %+v, %v", config.Rules, shown.Words(), again, err)
		}
	})
}
