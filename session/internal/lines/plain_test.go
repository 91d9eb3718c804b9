package lines

import (
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby"
)

func TestNumbersJustAfterAQuestionRanOutAreNotTakenForTheNext(t *testing.T) {
	for _, c := range []struct {
		open     time.Duration
		answered bool
		refusal  string
	}{
		{open: time.Hour, refusal: "prompt-changed"},
		{open: time.Hour, answered: true, refusal: "no-such-number"},
		{open: -time.Hour, refusal: "no-such-number"}, // it closed before anybody could read it
	} {
		f := &plainFace{askedAt: time.Now().Add(-c.open)}
		f.show(&lobby.Closed{ID: 1, Answered: c.answered})
		if !f.lapsedAt.IsZero() {
			f.lapsedAt = f.lapsedAt.Add(time.Hour) // however slowly this test runs
		}
		f.prompt = &lobby.Prompt{Prompt: engine.Prompt{ID: 2}}
		for _, want := range []string{c.refusal, "no-such-number"} {
			if got := engine.Reason(f.choose([]int{7}, 0)).ID.Name(); got != want {
				t.Errorf("%+v: got %s, want %s", c, got, want)
			}
		}
	}
}
