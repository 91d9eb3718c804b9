package talk

import (
	"testing"

	"nightfall/engine"
	"nightfall/internal/words"
)

func TestASpeakersLatestStanceOfEachDayIsKept(t *testing.T) {
	var stances Stances
	stances.Add(1, 1, engine.ActSuspect, 3)
	stances.Add(1, 2, engine.ActIntend, 3)
	stances.Add(1, 1, engine.ActTrust, 3)
	stances.Add(2, 3, engine.ActReport, 2)
	stances.Add(2, 3, engine.ActSuspect, 1)
	reader, got := words.Reader{Language: words.English(), Names: []string{"ann", "bob", "cy"}}, ""
	for _, line := range stances.Lines() {
		got += reader.Text(line) + "\n"
	}
	if want := "Day 1: cy is suspected by bob, and trusted by ann.\nDay 2: ann is suspected by cy.\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
