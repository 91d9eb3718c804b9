package clock

import (
	"testing"
	"testing/synctest"
	"time"

	"nightfall/engine"
)

const second = time.Second

var (
	noon   = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	vote   = engine.Wait{Length: 15 * second, Turn: true}
	speech = engine.Wait{Length: 60 * second, Turn: true, Talk: true}
	night  = engine.Wait{Length: 30 * second, Held: true}
	window = engine.Wait{Length: 3 * second, Brief: true}
)

func after(d time.Duration) *Alarm {
	alarm := &Alarm{}
	alarm.Reset(noon.Add(d))
	return alarm
}

func started(wait engine.Wait, pace Pace) *Clock {
	c := &Clock{}
	c.Start(noon, 1, wait, Tempo{Pace: pace})
	return c
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestThePaceScalesALengthButLeavesTimeToAnswer(t *testing.T) {
	fast, alone := Tempo{Pace: Fast}, Tempo{Pace: Fast, Alone: true}
	want(t, "a relaxed night", Tempo{Pace: Relaxed}.Length(night), 60*second)
	want(t, "a fast night", fast.Length(night), 18*second)
	want(t, "a fast speech", fast.Length(speech), 36*second)
	want(t, "a fast vote", fast.Length(vote), 15*second)
	want(t, "a fast window", fast.Length(window), 2*second)
	want(t, "a night alone", alone.Length(night), 30*second)
	want(t, "a vote alone", alone.Length(vote), 30*second)
	want(t, "the host's own length", alone.Length(engine.Wait{Length: 5 * second, Turn: true, Exact: true}), 5*second)
}

func TestWithoutAPaceOnlyTheHostsOwnLengthIsADeadline(t *testing.T) {
	want(t, "a brief window", started(window, Untimed).Read(), Reading{})
	want(t, "an exact length", started(engine.Wait{Length: 5 * second, Exact: true}, Untimed).Read().Deadline, noon.Add(5*second))
}

func TestAStoppedClockKeepsItsTimeAndStaysStoppedForTheNextAsk(t *testing.T) {
	c, why := started(night, Normal), engine.M("paused")
	c.Stop(noon.Add(10*second), why)
	want(t, "expired", c.Expired(after(time.Hour)), false)
	want(t, "left", c.Read().Left, 20*second)
	c.Start(noon, 2, vote, Tempo{Pace: Normal})
	want(t, "left of the next", c.Read().Left, 15*second)
	c.Resume(noon.Add(time.Minute))
	want(t, "deadline", c.Read().Deadline, noon.Add(75*second))
	c.Stop(noon.Add(74*second), why)
	c.Resume(noon.Add(80 * second))
	want(t, "deadline after a late stop", c.Read().Deadline, noon.Add(80*second+leastOnResume))
}

func TestExtraTimeIsGivenOnceAndOnlyForItsReason(t *testing.T) {
	c := started(speech, Normal)
	want(t, "a stretch of a speech", c.Give(Stretch), false)
	want(t, "expired", c.Expired(after(60*second)), true)
	want(t, "for typing", c.Give(Typing), true)
	want(t, "expired within the extra time", c.Expired(after(69*second)), false)
	want(t, "again", c.Give(Typing), false)
	want(t, "expired after it", c.Expired(after(70*second)), true)
}

func TestASettledAskLingersAndAChangeStartsThatAgain(t *testing.T) {
	c, linger := started(night, Normal), engine.Linger{For: 4 * second, Least: 8 * second}
	want(t, "at once", c.Lingered(after(second), linger), false)
	alarm := after(5 * second)
	want(t, "before the least", c.Lingered(alarm, linger), false)
	want(t, "the alarm", alarm.Next(), noon.Add(8*second))
	c.Unsettle()
	want(t, "on a change", c.Lingered(after(7*second), linger), false)
	want(t, "soon after it", c.Lingered(after(10*second), linger), false)
	want(t, "its whole time after it", c.Lingered(after(11*second), linger), true)
	want(t, "the deadline that people see", c.Read().Deadline, noon.Add(30*second))

	for pace, length := range map[Pace]time.Duration{Fast: 3 * second, Relaxed: 5 * second, Untimed: 5 * second} {
		alarm := after(0)
		started(night, pace).Lingered(alarm, engine.Linger{For: 5 * second})
		want(t, string(pace), alarm.Next(), noon.Add(length))
	}
}

func TestAHoldFollowsASilentProbeOnceARound(t *testing.T) {
	var h Hold
	turn, three := Turn{Ask: 1, Round: 1}, engine.SeatsOf(3)
	h.Probe(noon, turn, three)
	want(t, "while probing", h.Check(after(second), turn, three), engine.NoSeat)
	want(t, "after silence", h.Check(after(ProbeWait), turn, three), 3)
	want(t, "after the longest hold", h.Check(after(ProbeWait+HoldFor), turn, three), engine.NoSeat)
	turn.Ask++
	h.Begin(noon, turn, 3)
	want(t, "again in the round", h.Check(after(0), turn, three), engine.NoSeat)
	turn.Round++
	h.Begin(noon, turn, 3)
	want(t, "in the next round", h.Check(after(0), turn, three), 3)
	h.Heard(3)
	want(t, "after a sign of life", h.Check(after(0), turn, three), engine.NoSeat)
}

func TestOnlyAGapInThePulseIsAStall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var stalls Stalls
		stalls.Watch(time.Now(), time.Now().Add(time.Minute))
		<-time.After(30 * second)
		want(t, "while the server runs", stalls.Lost(time.Now()), 0)
		<-time.After(time.Hour)
		want(t, "while no room has a deadline", stalls.Lost(time.Now()), 0)
		stalls.Watch(time.Now(), time.Now().Add(20*second))
		want(t, "after a minute with no beat", stalls.Lost(time.Now().Add(time.Minute)), time.Minute)
	})
}
