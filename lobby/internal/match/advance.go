package match

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/bots"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/journal"
)

// mostRethinks is how often in one ask the bots are asked again because a team does not agree.
const mostRethinks = 3

// timing is what decides when a game moves by itself.
type timing struct {
	clock     clock.Clock
	hold      clock.Hold
	waitUntil time.Time     // a restored game waits this long for its people
	lost      time.Duration // to the server's stalls, and given back
	reading   bool          // a person's role card covers their screen
	skipping  bool
	rethinks  int
	unchecked bool // the clock has started since the last Advance
}

// Advance lets the clock and the bots move the game, as far as the journal lets them run ahead.
func (g *Match) Advance() {
	alarm := g.room.Alarm
	g.unchecked = false
	if lost := g.room.Stalls.Lost(alarm.Now()); lost > g.lost {
		g.clock.Refund(alarm.Now(), lost-g.lost)
		g.hold.Refund(lost - g.lost)
		g.lost = lost
	}
	if !g.waitUntil.IsZero() && (!g.Lineup.AnyoneMissing() || alarm.Due(g.waitUntil)) {
		g.waitUntil = time.Time{}
	}
	if g.waitUntil.IsZero() && !g.Paused && g.room.People.AnyonePresent() {
		g.Lineup.CheckAbsence(alarm)
	}
	for moved := true; moved && g.Running(); {
		moved = g.CheckClock() && g.room.Journal.Ahead() < journal.RunAhead && g.step()
	}
}

// CheckClock stops or starts the clock as the room stands. It reports whether bots may move.
func (g *Match) CheckClock() bool {
	now := g.room.Alarm.Now()
	held := g.hold.Check(g.room.Alarm, turnOf(g.game), g.game.Pending()&g.Lineup.ByHand())
	switch why := g.whyStill(); {
	case why != "":
		g.clock.Stop(now, why.With())
		return false
	case held != engine.NoSeat:
		g.clock.Stop(now, engine.M("lobby.clock.held", engine.Text("name", g.Lineup.Seat(held).Name)))
	default:
		g.clock.Resume(now)
	}
	return true
}

// whyStill says why nothing may move by itself: no clock and no bot. It is empty if things may.
func (g *Match) whyStill() engine.ID {
	switch {
	case g.room.Journal.Failing():
		return "lobby.clock.storage"
	case g.Paused:
		return "lobby.clock.paused"
	case !g.waitUntil.IsZero():
		return "lobby.clock.restored"
	case !g.room.People.AnyonePresent():
		return "lobby.clock.empty"
	case g.reading && g.alone() && !g.rushing():
		return "lobby.clock.reading"
	}
	return ""
}

func turnOf(game *engine.Game) clock.Turn {
	return clock.Turn{Ask: game.Asks(), Round: game.Wait().Round}
}

// alone is true when one person plays, and no stranger is kept waiting by them.
func (g *Match) alone() bool {
	return g.Lineup.Owned().Len() == 1 && (!g.Public || len(g.room.People.Members) == 1)
}

// rushing is true when nobody is to be kept waiting at all.
func (g *Match) rushing() bool { return g.Plan.Room.Pace == clock.Instant || g.skipping }

func (g *Match) moment() bots.Moment {
	now := bots.Moment{
		Ask: g.game.Asks(), Wait: g.game.Wait(), Rushing: g.rushing(),
		Tempo: clock.Tempo{Pace: g.Plan.Room.Pace, Lesson: g.Plan.Set.Lesson, Alone: g.alone()},
	}
	if !g.skipping {
		now.People = g.Lineup.ByHand()
	}
	now.HidesNothing = now.Rushing || g.Lineup.Owned().Len() <= 1
	// Where an ask can close early, a bot that held its answer to the deadline would keep everybody waiting.
	linger, _ := g.game.Settled()
	now.PeopleHaveLed = g.game.Pending()&now.People == 0 && (now.HidesNothing || !g.clock.Timed() || linger.For > 0)
	now.PeopleFirst = now.Wait.Decisive && !now.Rushing && g.game.Pending()&now.People != 0 && !g.nearDeadline()
	return now
}

// nearDeadline reports whether the open ask is in the last quarter of its time.
func (g *Match) nearDeadline() bool {
	reading := g.clock.Read()
	return g.clock.Times(g.game.Asks()) && !reading.Deadline.IsZero() && g.room.Alarm.Due(reading.Deadline.Add(-reading.Total/4))
}

// step applies one input that is due, and reports whether there was one.
func (g *Match) step() bool {
	now := g.moment()
	if idle := g.idle(now).First(); idle != engine.NoSeat && now.HidesNothing {
		prompt, _ := g.Prompt(idle)
		return g.apply(engine.Answer(idle, prompt.ID, prompt.DefaultPick()...)) == nil
	}
	if in, due := g.bots.Next(now); due {
		g.botMoves(in)
		return true
	}
	if !g.closes(now) {
		return false
	}
	g.timeOut()
	return true
}

// idle returns the people who have yet to answer a prompt with nothing to choose.
func (g *Match) idle(now bots.Moment) (idle engine.Seats) {
	for seat := range (g.game.Pending() & now.People).All() {
		if prompt, _ := g.game.Prompt(seat); prompt.Idle {
			idle = idle.With(seat)
		}
	}
	return idle
}

// closes reports whether it is time to close the open ask.
func (g *Match) closes(now bots.Moment) bool {
	alarm, pending, busy := g.room.Alarm, g.game.Pending(), g.bots.Busy(now)
	answered := pending == 0 && !busy
	if answered && now.HidesNothing {
		return true
	}
	if !g.clock.Times(now.Ask) {
		return false
	}
	if g.clock.Timed() && g.clock.Expired(alarm) {
		typing := g.typing().First()
		if typing == engine.NoSeat || !g.clock.Give(clock.Typing) {
			return true
		}
		g.room.News.Announce(engine.M("lobby.notice.still-typing", engine.Text("name", g.Lineup.Seat(typing).Name), engine.Num("seconds", int(clock.ExtraTime.Seconds()))))
		return g.clock.Expired(alarm)
	}
	linger, settled := g.game.Settled()
	switch {
	case answered && g.clock.Stretched():
		return true
	case settled:
		return g.clock.Lingered(alarm, linger) && !busy
	case answered && linger.For > 0 && g.rethinks < mostRethinks:
		// Two bots that chose at the same moment have not yet seen each other's choice.
		g.rethinks++
		g.bots.Reconsider(now)
		alarm.WakeBy(alarm.Now())
		return false
	case answered && linger.For > 0 && !g.clock.Timed():
		// With no deadline, a team that is split has the ask's whole length to agree, from its last change.
		return g.clock.Lingered(alarm, engine.Linger{For: now.Wait.Length})
	}
	g.clock.Unsettle()
	// With no deadline an ask waits for every real choice. A brief one does not wait for those who have none.
	if now.Wait.Brief {
		pending &^= g.idle(now)
	}
	return g.clock.Expired(alarm) && pending == 0 && !busy
}

// timeOut closes the open ask. Bots that were holding an answer back give it first.
func (g *Match) timeOut() {
	ask, people := g.game.Asks(), g.moment().People
	stillOpen := func() bool { return g.Running() && g.game.Asks() == ask }
	for seat := range (g.game.Pending() &^ people).All() {
		if !stillOpen() {
			return
		}
		if answer, held := g.bots.Held(seat); held {
			g.botMoves(answer)
		}
	}
	if !stillOpen() {
		return
	}
	if g.game.Wait().Turn {
		g.Lineup.Missed(g.game.Pending() & people)
	}
	g.tellTimeRanOut(g.game.Pending() & people)
	_ = g.apply(engine.Timeout()) // a running game never refuses one
}

// tellTimeRanOut tells those who left a real choice unanswered what is chosen for them.
func (g *Match) tellTimeRanOut(late engine.Seats) {
	if g.game.Wait().Talk {
		return
	}
	for seat := range late.All() {
		prompt, _ := g.game.Prompt(seat)
		if prompt.Idle {
			continue
		}
		var picks []engine.Msg
		defaults := prompt.DefaultPick()
		for _, option := range prompt.Options {
			// A move that is half made may be dropped whole, so its last step's default would mislead.
			if !prompt.CanGoBack && slices.Contains(defaults, option.ID) {
				picks = append(picks, option.Label)
			}
		}
		g.room.News.Tell(g.Lineup.Owner(seat), engine.M("lobby.notice.time-ran-out", engine.List("picks", picks)))
	}
}

// startClock runs when an ask's prompts leave the outbox. It asks those whose public turn it is for a sign of life.
func (g *Match) startClock(ask int, wait engine.Wait, tempo clock.Tempo) {
	now := g.room.Alarm.Now()
	g.clock.Start(now, ask, wait, tempo)
	g.rethinks, g.unchecked = 0, true
	if !g.Running() || ask != g.game.Asks() {
		return
	}
	speakers := g.mayHoldFor()
	g.hold.Probe(now, turnOf(g.game), speakers)
	for seat := range speakers.All() {
		if m := g.Lineup.Owner(seat); m.Present() {
			m.Link.Probe()
		} else {
			g.hold.Begin(now, turnOf(g.game), seat)
		}
	}
}

// Arm ends a task: the room is to wake for a clock that has just started, and the server's stalls are watched.
func (g *Match) Arm() {
	now := g.room.Alarm.Now()
	if g.unchecked {
		g.room.Alarm.WakeBy(now)
	}
	g.room.Stalls.Watch(now, g.clock.Read().Deadline)
}
