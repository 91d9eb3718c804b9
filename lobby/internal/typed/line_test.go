package typed

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestOptionWords(t *testing.T) {
	for line, want := range map[string]string{
		"seats=9, pace=fast":                      "seats=9 pace=fast",
		"classic,seats=9,pace=fast.":              "classic seats=9 pace=fast",
		"三国杀，座位数＝５、节奏 = 快速。":                      "三国杀 座位数=5 节奏=快速",
		"packs=wind,fire seats=5":                 "packs=wind,fire seats=5",
		"packs=wind, fire; seats=5,":              "packs=wind,fire seats=5",
		"deal=bandit:2,police,civilian:4,win=all": "deal=bandit:2,police,civilian:4 win=all",
		"seats=9 classic":                         "seats=9 classic",
		" , ":                                     "",
	} {
		if got := OptionWords(line); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestDuration(t *testing.T) {
	for word, want := range map[string]time.Duration{"": 0, "30m": 30 * time.Minute, "7d": 168 * time.Hour, "0d": -1, "-1h": -1, "soon": -1} {
		if got, err := Duration(word); (err != nil) != (want < 0) || err == nil && got != want {
			t.Errorf("%q: got %v, %v", word, got, err)
		}
	}
}

func TestNearest(t *testing.T) {
	for slip, want := range map[string]string{"hlep": "help", "histor": "history", "zebra": "", "乐": ""} {
		if got := Nearest(slip, []string{"help", "history", "杀"}); got != want {
			t.Errorf("%q: got %q, want %q", slip, got, want)
		}
	}
}
