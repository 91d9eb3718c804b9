package plans

import (
	"regexp"
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/engine/inferno"
	"nightfall/engine/killing"
	"nightfall/engine/sanguosha"
	"nightfall/internal/words"
	"nightfall/lobby/internal/clock"
)

func testCatalogue() *Catalogue {
	var games []Game
	for _, set := range slices.Concat(killing.RuleSets(), []*engine.RuleSet{killing.Lesson()}, inferno.RuleSets(), sanguosha.RuleSets()) {
		games = append(games, Game{Rules: set})
	}
	return NewCatalogue(games, words.Spellings)
}

func (c *Catalogue) planLine(line string) (*Plan, error) {
	spec, err := c.Read(line)
	if err != nil {
		return nil, err
	}
	return c.Plan(spec, 0)
}

func inChinese(m engine.Msg) string {
	chinese, _ := words.Find("zh")
	return words.Reader{Language: chinese}.Text(m)
}

func TestAGameIsReadAsPeopleTypeIt(t *testing.T) {
	c := testCatalogue()
	for line, want := range map[string]string{
		"三国杀":                 "sanguosha",
		"杀人游戏":                "standard",
		"The Killing Game":    "standard",
		"seats=9, pace=fast":  "standard pace=fast seats=9",
		"classic, SEATS = 9.": "classic seats=9",
		"三国杀，座位数＝５，节奏=快速":       "sanguosha pace=fast seats=5",
		"无间道 保留发言=关 真人法官=房主":    "inferno judge=host keep-talk=off",
		"standard judge=Secret": "standard judge=Secret",
	} {
		if plan, err := c.planLine(line); err != nil || plan.String() != want {
			t.Errorf("%q: got %v, %v; want %q", line, plan, err, want)
		}
	}
}

// Whatever the hosting form shows in Chinese can be typed back.
func TestEveryLabelCanBeTyped(t *testing.T) {
	c := testCatalogue()
	for _, game := range c.Games() {
		for _, setting := range c.settings(game.Rules) {
			for _, choice := range setting.Choices {
				if len(choice.Label.Args) > 0 || regexp.MustCompile(`[\s，、；]`).MatchString(inChinese(choice.Label)+inChinese(setting.Label)) {
					continue // a number, or a phrase, which is shown with its word
				}
				word := inChinese(setting.Label) + "=" + inChinese(choice.Label)
				if spec, err := c.Choose(game.Rules.Name, []string{word}); err != nil || spec.Options[setting.Key] != choice.Word {
					t.Errorf("%s %s: got %v, %v; want %s=%s", game.Rules.Name, word, spec.Options, err, setting.Key, choice.Word)
				}
			}
		}
	}
}

func TestRefusalsAreWordedForTheirReader(t *testing.T) {
	c, english := testCatalogue(), regexp.MustCompile(`[a-z]{3}`)
	for line, want := range map[string]string{
		"standard pace=飞":        "pace cannot be “飞”. Use relaxed, normal, fast, untimed or instant.",
		"standard 公开=也许":         "public cannot be “也许”. Use on or off.",
		"standard seats=3":       "standard takes 7 to 16 seats, not 3.",
		"standard seats=多":       "",
		"standard 颜色=红":          "",
		"象棋":                     "",
		"inferno 三国杀":            "inferno and sanguosha cannot be played at once. Choose one.",
		"public=on pace=untimed": "",
	} {
		_, err := c.planLine(line)
		why := engine.Reason(err)
		if got := (words.Reader{}).Text(why); err == nil || words.Check(why) != nil || want != "" && got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
		if got := inChinese(why); english.MatchString(got) {
			t.Errorf("%q: English in %q", line, got)
		}
	}
}

func TestAnotherGameKeepsHowTheRoomIsRun(t *testing.T) {
	c := testCatalogue()
	old, _ := c.Read("standard seats=9 pace=fast keep-talk=off bots=hard bandits=3")
	next, err := c.Switch(old, "sanguosha bots=easy")
	if want := []string{"bots=easy", "keep-talk=off", "pace=fast"}; err != nil || !slices.Equal(next.Options.Words(), want) {
		t.Errorf("got %v, %v; want %v", next.Options, err, want)
	}
}

func TestAStoredGameKeepsItsRules(t *testing.T) {
	c := testCatalogue()
	spec, _ := c.Read("standard pace=fast bandits=3")
	old, err := c.Restore(spec, engine.Resolved{Seats: 11})
	if err != nil || old.Resolved.Revision != engine.FirstRevision || old.Seats != 11 || old.Resolved.Options["bandits"] != "3" || old.Room.Pace != clock.Fast {
		t.Fatalf("a game stored without a revision: got %+v, %v", old, err)
	}
	spec.Options = nil // as if the default had been 3
	if again, err := c.Restore(spec, old.Resolved); err != nil || !slices.Equal(again.Rules.Deal(), old.Rules.Deal()) {
		t.Errorf("got %+v, %v", again, err)
	}
}

func TestAWrongHouseRuleChangesNothing(t *testing.T) {
	c, friday := testCatalogue(), HouseRule{Name: "Friday", Rules: "classic", Options: []string{"seats=9,", "pace=fast"}}
	if _, err := c.SetHouse([]HouseRule{friday}, nil); err != nil {
		t.Fatal(err)
	}
	for _, bad := range []HouseRule{friday, {Name: "classic", Rules: "standard"}, {Name: "x", Rules: "chess"}, {Name: "x", Rules: "classic", Options: []string{"seats=2"}}} {
		if i, err := c.SetHouse([]HouseRule{friday, bad}, nil); i != 1 || err == nil {
			t.Errorf("%+v: got %d, %v", bad, i, err)
		}
	}
	if plan, err := c.planLine("FRIDAY seats=8"); err != nil || plan.String() != "friday pace=fast seats=8" {
		t.Errorf("got %v, %v", plan, err)
	}
}
