package match

import (
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/journal"
	"nightfall/lobby/internal/roster"
)

const extendBy = 30 * time.Second

// These are the commands that steer a running game. Who may use each is for the caller to check, unless it says otherwise.

// SetPaused begins or ends a break. Ending one also stops waiting for people after a restart.
func (g *Match) SetPaused(m *roster.Member, paused bool) error {
	if !paused && !g.waitUntil.IsZero() {
		g.waitUntil = time.Time{}
	} else if g.Paused == paused {
		return engine.Refuse("lobby.refusal.pause-state", engine.Flag("paused", paused))
	}
	g.Paused = paused
	g.room.News.Changed()
	g.room.News.Announce(engine.M("lobby.notice.paused", m.NameArg(), engine.Flag("paused", paused)))
	return nil
}

// NeedsHost reports whether there is a running game that may never go on unless its host steps in.
func (g *Match) NeedsHost() bool {
	return g.Running() && !g.Public && (g.Paused || g.Plan.Room.Pace == clock.Untimed)
}

// Extend adds time to the open ask.
func (g *Match) Extend(m *roster.Member) error {
	if !g.clock.Timed() {
		return engine.Refuse("lobby.refusal.untimed")
	}
	g.clock.Extend(extendBy)
	g.room.News.Announce(engine.M("lobby.notice.extended", m.NameArg(), engine.Num("seconds", int(extendBy.Seconds()))))
	return nil
}

// Stretch lets a player lengthen a brief window. Nobody is told who did, because it may be the one who holds a card.
func (g *Match) Stretch(m *roster.Member) error {
	if !g.game.Active().Has(g.Lineup.SeatOf(m.ID)) || !g.clock.Give(clock.Stretch) {
		return engine.Refuse("lobby.refusal.no-window")
	}
	return nil
}

// Next ends a phase. A host who plays may do so only when there is no clock to.
func (g *Match) Next(m *roster.Member) error {
	switch {
	case g.Plan.Room.Pace != clock.Untimed && m.ID != g.Judge:
		return engine.Refuse("lobby.refusal.next-timed")
	case g.room.Journal.Failing() || !g.clock.Times(g.game.Asks()):
		return journal.ErrUnsaved
	}
	g.room.News.Announce(engine.M("lobby.notice.next", m.NameArg()))
	g.timeOut()
	return nil
}

// Skip has the bots play to the end at once, when no person is in play.
func (g *Match) Skip(m *roster.Member) error {
	if !g.Status().CanSkip || !g.MaySkip(m) {
		return engine.Refuse("lobby.refusal.no-skip")
	}
	g.skipping = true
	g.bots.Hurry(g.game.Asks())
	g.room.News.Announce(engine.M("lobby.notice.skipped", m.NameArg()))
	return nil
}

// MaySkip is false for a watcher while a person who is out may yet come back into play.
func (g *Match) MaySkip(m *roster.Member) bool {
	return g.Lineup.Viewer(m.ID) != engine.Spectator || g.Lineup.Owned()&g.Active() == 0
}

// Hurry lets a player or the judge cut a bot's speech short.
func (g *Match) Hurry(m *roster.Member) error {
	if !g.game.Wait().Talk || g.Lineup.Viewer(m.ID) == engine.Spectator && g.Lineup.Owned() != 0 {
		return engine.Refuse("lobby.refusal.no-hurry")
	}
	g.bots.Hurry(g.game.Asks())
	return nil
}

// Remove lets the judge move a player out for breaking the table's rules.
func (g *Match) Remove(m *roster.Member, which string) error {
	if m.ID != g.Judge {
		return engine.Refuse("lobby.refusal.judge-only")
	}
	seat, err := g.Lineup.Named(which)
	if err != nil {
		return err
	}
	return g.apply(engine.Remove(seat))
}
