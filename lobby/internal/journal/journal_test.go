package journal

import (
	"errors"
	"fmt"
	"runtime"
	"testing"
	"time"
	"weak"

	"nightfall/lobby/internal/clock"
	"nightfall/lobby/store"
)

// bench is a journal whose store answers only when the test says so.
type bench struct {
	*Journal[string]
	t         *testing.T
	alarm     clock.Alarm
	batches   []store.Batch
	done      func(error)
	delivered []string
	news      []error
}

func newBench(t *testing.T) *bench {
	b := &bench{t: t}
	b.alarm.Reset(time.Unix(1000, 0))
	b.Journal = New(Room[string]{
		ID: 7, Store: b, Alarm: &b.alarm,
		Post:     func(task func()) { task(); b.Flush(false) },
		Snapshot: func(batch *store.Batch) { batch.State = []byte("state") },
		Deliver:  func(d string) { b.delivered = append(b.delivered, d) },
		Failing:  func(err error) { b.news = append(b.news, err) },
	})
	return b
}

func (b *bench) Append(batch store.Batch, done func(error)) {
	b.batches, b.done = append(b.batches, batch), done
}

func (b *bench) pass(d time.Duration) {
	b.alarm.Reset(b.alarm.Now().Add(d))
	b.Flush(false)
}

func (b *bench) want(what string, batches int, delivered string) {
	b.t.Helper()
	if got := fmt.Sprint(b.delivered); len(b.batches) != batches || got != delivered {
		b.t.Fatalf("%s: %d batches and %s delivered, want %d and %s", what, len(b.batches), got, batches, delivered)
	}
}

func (b *bench) move(effect string) {
	b.WriteInput([]byte(effect))
	b.Send(effect)
	b.Flush(false)
}

func TestEachEffectWaitsForItsOwnBatch(t *testing.T) {
	b := newBench(t)
	b.SendLast("notice")
	b.move("first")
	b.move("second")
	b.move("third")
	b.want("before any commit", 1, "[]")
	if b.Ahead() != 3 {
		t.Errorf("%d inputs ahead", b.Ahead())
	}
	b.done(nil)
	b.want("after the first", 2, "[first notice]")
	b.done(nil)
	b.want("after the second", 2, "[first notice second third]")
	if !b.Saved() || b.Ahead() != 0 {
		t.Error("something is left unsaved")
	}
}

func TestChatIsShownAtOnceAndSavedOnTheBeat(t *testing.T) {
	b := newBench(t)
	b.WriteChat([]byte("hello"))
	b.Send("hello")
	b.Flush(false)
	b.want("at once", 0, "[hello]")
	b.pass(ChatBeat)
	b.want("on the beat", 1, "[hello]")
}

func TestAFailedBatchIsTriedAgainAndItsFailureToldOnce(t *testing.T) {
	b, full := newBench(t), errors.New("disk full")
	b.move("move")
	for tries := 1; tries <= 3; tries++ {
		b.done(full)
		b.want("after a failure", tries, "[]")
		b.pass(retryEvery)
	}
	b.done(nil)
	b.want("after the commit", 4, "[move]")
	if got := fmt.Sprint(b.news); got != "[disk full <nil>]" || string(b.batches[3].Records[0]) != "move" {
		t.Errorf("told %s, and saved %q", got, b.batches[3].Records)
	}
}

func TestTwoFinishedGamesAreArchivedOneInEachBatch(t *testing.T) {
	b := newBench(t)
	b.Archive(&store.Game{ID: "A"})
	b.Archive(&store.Game{ID: "B"})
	b.Flush(false)
	b.done(nil)
	b.done(nil)
	b.want("in the end", 2, "[]")
	if b.batches[0].Finished.ID != "A" || b.batches[1].Finished.ID != "B" || b.batches[1].State == nil {
		t.Errorf("saved %+v", b.batches)
	}
}

func TestAFinishedGameLeavesMemoryOnceItIsSaved(t *testing.T) {
	b, game := newBench(t), &store.Game{}
	kept := weak.Make(game)
	b.Archive(game)
	b.Flush(false)
	b.done(nil)
	b.batches = nil
	if runtime.GC(); kept.Value() != nil || !b.Saved() {
		t.Error("the journal still holds the game")
	}
}
