package room

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/match"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/store"
)

// QuickWait is how long a public table waits for more people.
const QuickWait = 45 * time.Second

func beginCountdown(t *Table) {
	if t.Room.Quick && t.startsAt.IsZero() && !t.Match.Running() {
		t.startsAt, t.Counting = t.alarm.Now().Add(QuickWait), true
		t.audience.Changed()
	}
}

func checkCountdown(t *Table) {
	if t.startsAt.IsZero() {
		return
	}
	sitters := t.People.Sitters()
	if slices.ContainsFunc(sitters, func(m *roster.Member) bool { return !m.Ready }) && !t.alarm.Due(t.startsAt) {
		return
	}
	t.startsAt = time.Time{}
	t.audience.Refresh()
	if len(sitters) == 0 {
		return // it begins again when one of them is back
	}
	if err := t.StartGame(sitters[0]); err != nil {
		t.audience.Announce(engine.Reason(err))
	}
}

// StartGame counts the game against the address of the member who starts it.
func (t *Table) StartGame(by *roster.Member) error {
	server := t.Room.server
	if err := server.Hub.CheckStart(); err != nil {
		return err
	}
	t.replan()
	plan, judge := t.plan, t.People.Judge(t.plan.Room.Judge)
	if plan.Room.Judge != plans.JudgeOff && !judge.Present() {
		return engine.Refuse("lobby.refusal.judge-absent", engine.Text("name", plan.Room.Judge))
	}
	players := t.People.Players(judge)
	if plan.Set.Lesson && len(players) != 1 {
		return engine.Refuse("lobby.refusal.lesson-alone")
	}
	if err := t.audience.viewerOf(by).client.MayStart(); err != nil {
		return err
	}
	seated := min(len(players), plan.Seats)
	t.clearTable(match.New(match.Deal{
		ID: names.NewGameCode(), Spec: t.Spec, Plan: plan, Seed: server.NewSeed(), Memory: t.Memory[plan.Set.Family.Name],
		Players: players[:seated], Judge: judge, Shuffle: t.Rematch && !plan.Room.FixedSeating,
	}, t.forMatch()))
	t.Rematch = true
	t.adviser.stop(t.Room)
	server.Hub.SetPlaying(t.Room, true)
	server.Log.Info("game started", "rules", plan.Set.Name, "seats", plan.Seats, "people", seated)
	if judge != nil {
		t.audience.Announce(engine.M("lobby.notice.judge", judge.NameArg()))
	}
	for _, m := range players[seated:] {
		t.audience.Tell(m, engine.M("lobby.notice.no-seat-left"))
	}
	t.People.Seated(players[:seated])
	t.Match.Begin()
	return nil
}

// clearTable puts another game on show, or none. Chat that everybody could read stays.
func (t *Table) clearTable(g *match.Match) {
	t.Match, t.startsAt, t.Counting = nil, time.Time{}, false
	t.talk.ClearTable()
	t.talk.KeepNotesOf(func(id store.PlayerID) bool { return t.People.Find(id) != nil })
	t.rewrite()
	t.Match = g
	t.audience.Changed()
}

// finished keeps what a game leaves behind.
func (t *Table) finished() {
	g, server := t.Match, t.Room.server
	if g.End.Stopped == nil {
		if t.Memory == nil {
			t.Memory = map[string][]byte{}
		}
		t.Memory[g.Family] = g.End.Result.Memory
	}
	if g.Plan == nil || !g.Plan.Set.Lesson {
		t.journal.Archive(match.Archive(g, &t.talk))
	}
	for _, v := range t.audience.viewers {
		v.client.ResetIdle() // time spent in a game is not idle time
	}
	server.Finished.Add(1)
	t.audience.afterwards(func() { server.Hub.SetPlaying(t.Room, t.Match.Running()) })
}

// Choose sets the rules of the next game.
func (t *Table) Choose(chosen plans.Spec) error {
	heads := t.HeadCount(chosen)
	plan, err := t.Room.server.Games.Plan(chosen, heads)
	if err != nil {
		return err
	}
	t.People.Unready(plan.Set != t.plan.Set)
	t.Spec, t.plan, t.heads = chosen, plan, heads
	if t.Match != nil {
		// The waiting room shows the new rules; the last game's story stays in each player's history.
		t.clearTable(nil)
	}
	t.audience.Announce(engine.M("lobby.notice.rules", engine.Nested("rules", plans.Label(plan))))
	t.tellAllOfTalk()
	t.audience.Changed()
	return nil
}

// Move takes a member's answer, step back or statement.
func (t *Table) Move(m *roster.Member, in engine.Input) error {
	if t.Match == nil {
		return ErrNoGame
	}
	return t.Match.Move(m, in)
}
