package room

import (
	"nightfall/engine"
	"nightfall/lobby/internal/chat"
	"nightfall/lobby/internal/match"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/updates"
)

// Say sends a line that has been cleaned. Its channel may be empty, and To is for a whisper.
func (t *Table) Say(m *roster.Member, said updates.Chat) error {
	g, line := t.Match, &chat.Line{Message: said, Author: m.ID, Key: m.Key}
	line.Message.From = m.Name
	err := t.route(m, line)
	if err == nil {
		err = t.CheckBacklog()
	}
	if err == nil && said.Channel != updates.ChannelNote {
		err = t.audience.viewerOf(m).client.MayTalk()
	}
	if err != nil {
		return err
	}
	if g != nil {
		line.After = g.Events()
	}
	if g.Running() && line.To != 0 {
		t.tellOfTalk(m, g.KeepsTalk && !g.Plan.Set.Lesson)
		if line.To == engine.Everyone {
			g.Lineup.Greeted(m.ID)
		}
	}
	heard, understood := g.Read(line)
	if len(heard.Acts) > 0 {
		line.Message.Heard = new(updates.Acts(heard.Stated()))
	}
	t.keep(line)
	t.journal.WriteChat(record{Chat: line}.encode())
	if t.journal.ChatLines() > CompactAt {
		t.rewrite()
	}
	t.audience.hear(line, g)
	if understood {
		g.Hear(line.Message.Seat, heard)
	}
	return nil
}

// route finds who reads a line. A note has no audience.
func (t *Table) route(m *roster.Member, line *chat.Line) (err error) {
	said, to := &line.Message, engine.NoSeat
	if said.Channel == updates.ChannelNote {
		return nil
	}
	if said.To != "" && t.Match.Running() {
		if to, err = t.Match.Lineup.Named(said.To); err != nil {
			return err
		}
		said.To = t.Match.Lineup.Seat(to).Name
	}
	line.To, err = t.Match.Table().Route(speaker(t.Match, m), said, to)
	return err
}

func speaker(g *match.Match, m *roster.Member) chat.Speaker {
	if !g.Running() {
		return chat.Speaker{}
	}
	return chat.Speaker{Seat: g.Lineup.SeatOf(m.ID), Judge: m.ID == g.Judge, Greets: g.Lineup.MayGreet(m.ID)}
}

func (t *Table) keep(line *chat.Line) {
	t.talk.Add(line, t.Match != nil && t.Match.End == nil && t.Match.KeepsTalk)
	if _, known := t.Room.authors.Load(line.Author); !known {
		t.Room.authors.Store(line.Author, struct{}{})
	}
}

// tellAllOfTalk is for a room that waits for its first game. Anybody whom it misses is told at their first line.
func (t *Table) tellAllOfTalk() {
	if t.Match == nil && len(t.People.Members) > 1 {
		for _, m := range t.People.Members {
			t.tellOfTalk(m, t.plan.Room.KeepTalk)
		}
	}
}

// tellOfTalk says that the replay will hold the talk: once, and again after it has been turned off and on.
func (t *Table) tellOfTalk(m *roster.Member, kept bool) {
	if kept && !m.ToldOfTalk {
		t.audience.Tell(m, engine.M("lobby.notice.talk-kept"))
	}
	m.ToldOfTalk = kept && m.Present()
}

// Note is the command that keeps a private note, or with no text lists them.
func Note(t *Table, m *roster.Member, text string) error {
	if text != "" {
		return t.Say(m, updates.Chat{Channel: updates.ChannelNote, Text: text})
	}
	var lines []engine.Msg
	for _, note := range t.talk.Notes(m.ID) {
		lines = append(lines, engine.Literal(note.Message.Text))
	}
	if lines == nil {
		lines = append(lines, engine.M("lobby.page.no-notes"))
	}
	t.showPage(m, "note", engine.Section{Lines: lines})
	return nil
}
