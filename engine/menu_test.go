package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"nightfall/engine"
)

func TestMenuNumbers(t *testing.T) {
	barred := func(option engine.Option, before int) []engine.Barred {
		return []engine.Barred{{Option: option, Before: before}}
	}
	for name, c := range map[string]struct {
		prompt engine.Prompt
		want   string
	}{
		"plain options count from 1, and a pass is 0": {engine.Prompt{Options: options("a", "pass", "b")}, "1=a 0=pass 2=b"},
		"a seat has its own number, and the rest follow the highest": {
			engine.Prompt{Options: engine.SeatOptions(engine.SeatsOf(7, 3), options("a", "pass")...)}, "3=3 7=7 8=a 0=pass",
		},
		"a second pass and a seat's second option get new numbers": {
			engine.Prompt{Options: []engine.Option{{ID: "a", Seat: 2}, {ID: "b", Seat: 2}, {ID: "c", Marks: engine.MarkPass}, {ID: "d", Marks: engine.MarkPass}}},
			"2=a 3=b 0=c 4=d",
		},
		"a key is kept, and counting passes over it": {
			engine.Prompt{Options: []engine.Option{{ID: "a"}, {ID: "b"}, {ID: "c", Key: 2}, {ID: "d", Key: 99, Marks: engine.MarkPass}}}, "1=a 3=b 2=c 99=d",
		},
		"a barred choice keeps its place": {engine.Prompt{Options: options("a", "b"), Barred: barred(options("x")[0], 1)}, "1=a 2=x! 3=b"},
		"a barred seat keeps its number":  {engine.Prompt{Options: options("a"), Barred: barred(engine.SeatOption(4), 9)}, "5=a 4=4!"},
	} {
		var items []string
		for _, item := range c.prompt.Menu() {
			items = append(items, fmt.Sprint(item.Number, "=", item.ID, map[bool]string{true: "!"}[item.Why != nil]))
		}
		if got := strings.Join(items, " "); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
