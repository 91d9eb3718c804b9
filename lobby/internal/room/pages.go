package room

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/updates"
)

// showPage answers a member's command with something to read.
func (t *Table) showPage(m *roster.Member, command string, sections ...engine.Section) {
	t.audience.answer(m, &updates.Page{Command: command, Title: engine.M(engine.ID("lobby.title." + command)), Sections: sections})
}

// Announce tells everybody in the room.
func (t *Table) Announce(notice engine.Msg) { t.audience.Announce(notice) }

// Describe returns the command that answers a question about the game from the asker's own view.
func Describe(topic engine.Topic) Command {
	return func(t *Table, m *roster.Member, _ string) error {
		now := t.scene()
		viewer := viewOf(now.game, m)
		if t.journal.Failing() {
			now = t.audience.saved
			viewer = now.viewOf(m)
		}
		if now.game == nil {
			return ErrNoGame
		}
		view, seen := now.info.Family.NewView(viewer), now.game.Seen(viewer)
		for event, ok := seen.Next(now.events); ok; event, ok = seen.Next(now.events) {
			view.Apply(event)
		}
		sections := view.Describe(topic)
		if len(sections) == 0 {
			return engine.Refuse("lobby.refusal.nothing-to-show")
		}
		t.showPage(m, string(topic), sections...)
		return nil
	}
}

// Invite shows how friends get here.
func Invite(t *Table, m *roster.Member, _ string) error {
	invite, command := t.Room.server.Hub.Invite(), t.Info().Way()
	lines := []engine.Msg{engine.M("lobby.page.invite", engine.Text("line", invite.Line(command)))}
	if link := invite.Link(command); link != "" {
		lines = append(lines, engine.M("web.invite", engine.Text("link", link)))
	}
	t.showPage(m, "invite", engine.Section{Lines: append(lines,
		engine.M("lobby.page.invite-phone", engine.Text("host", invite.Host), engine.Num("port", invite.Port), engine.Text("command", command)),
		engine.M("lobby.page.fingerprint", engine.Text("key", invite.Fingerprint)),
	)})
	return nil
}

// Score shows the evening's wins.
func Score(t *Table, m *roster.Member, _ string) error {
	members := slices.Clone(t.Info().Members)
	slices.SortStableFunc(members, func(a, b updates.Member) int { return b.Wins - a.Wins })
	var lines []engine.Msg
	for _, other := range members {
		lines = append(lines, engine.M("lobby.page.score", engine.Text("name", other.Name), engine.Num("wins", other.Wins), engine.Num("games", other.Games)))
	}
	t.showPage(m, "score", engine.Section{Lines: lines})
	return nil
}

// People shows who is in the room, and who asks to come in.
func People(t *Table, m *roster.Member, _ string) error {
	var lines []engine.Msg
	info := t.Info()
	for _, other := range info.Members {
		lines = append(lines, engine.M("lobby.page.member", engine.Text("name", other.Name), engine.Num("number", int(other.Seat)),
			engine.Flag("host", other.Name == info.Host), engine.Flag("judge", other.Name == info.Judge),
			engine.Flag("sitting", other.Sitting), engine.Flag("ready", other.Ready), engine.Flag("away", other.Away)))
	}
	for _, name := range t.People.Knocking() {
		lines = append(lines, engine.M("lobby.page.knocking", engine.Text("name", name)))
	}
	if info.FitsLine != nil {
		lines = append(lines, *info.FitsLine)
	}
	t.showPage(m, "people", engine.Section{Lines: lines})
	return nil
}

// Time says what the table waits for, and for how long.
func Time(t *Table, m *roster.Member, _ string) error {
	clock := t.Match.Clock()
	left := clock.Left
	if !clock.Deadline.IsZero() {
		left = clock.Deadline.Sub(t.alarm.Now())
	}
	if !t.journal.Failing() { // or the status might tell of a move that is not saved
		t.audience.Tell(m, engine.M("lobby.notice.time", engine.Nested("status", t.Match.Status().Wait.Status),
			engine.Flag("timed", clock.Total > 0), engine.Num("seconds", int(left.Round(time.Second).Seconds()))))
	}
	if clock.Stopped != nil {
		t.audience.answer(m, &updates.Notice{Msg: *clock.Stopped})
	}
	return nil
}
