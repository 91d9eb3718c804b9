package grid

import (
	"encoding/json"
	"testing"

	"nightfall/tui/internal/text"
)

func TestOnlyWhatChangedIsSent(t *testing.T) {
	var g Grid
	for _, step := range []struct {
		rows []text.Line
		want string
	}{
		{[]text.Line{"a", "b", "c", ""}, `[[[0,0,"a"]],[[0,0,"b"]],[[0,0,"c"]],[]]`},
		{[]text.Line{"a", "b", "c", ""}, ``},
		{[]text.Line{"a", "c", "d", ""}, `[0,3,[[0,0,"d"]],0]`},
		{[]text.Line{"d", "a"}, `[3,1]`},
	} {
		if got := string(g.AppendChange(nil, step.rows, 10)); got != step.want {
			t.Errorf("%q gave %s, want %s", step.rows, got, step.want)
		}
	}
}

func TestRunsCarryStylesAndWidths(t *testing.T) {
	for row, want := range map[text.Line]string{
		"a" + text.Red.Of("♥7") + "杀闪":    `[[0,0,"a"],[11,1,"♥"],[11,0,"7"],[0,2,"杀闪"]]`,
		text.Plain.Of("e\u0301e\u0301👍🏽"): "[[0,-1,\"e\u0301\"],[0,-1,\"e\u0301\"],[0,-2,\"👍🏽\"]]",
		`"],\<b>`:                         `[[0,0,"\"],\\<b>"]]`,
		"1234567杀":                        `[[0,0,"1234567"]]`,
	} {
		if got := appendRuns(nil, row, 8); string(got) != want || !json.Valid(got) {
			t.Errorf("%q gave %s, want %s", row, got, want)
		}
	}
}
