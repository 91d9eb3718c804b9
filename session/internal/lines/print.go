package lines

import (
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
)

// Print writes the answer to a command that was run without a session.
func Print(console Console, updates []lobby.Update, asJSON bool) {
	p := newPrinter(console)
	for _, update := range updates {
		if you, ok := update.(*lobby.You); ok {
			p.reader.Language = p.language(you.Settings.Language)
		}
		if asJSON {
			p.emitReading(update)
		} else {
			p.sayReading(update)
		}
	}
	_ = p.flush() // it fails only when nobody is left to tell
}

// Refuse writes why a session cannot be had: for a program as its output, and for a person as an error.
func Refuse(console Console, err error, asJSON bool) {
	if !asJSON {
		Warn(console, engine.Reason(err))
		return
	}
	p := newPrinter(console)
	p.emit("error", p.reason(engine.Reason(err)))
	_ = p.flush()
}

// Warn writes a line to the error stream.
func Warn(console Console, m engine.Msg) {
	console.Out = console.Err
	p := newPrinter(console)
	p.say(m)
	_ = p.flush()
}

func (p *printer) sayAll(ids ...engine.ID) {
	for _, id := range ids {
		p.say(id.With())
	}
}

// sayReading is emitReading for people.
func (p *printer) sayReading(update lobby.Update) {
	switch u := update.(type) {
	case *lobby.Notice:
		p.say(u.Msg)
	case *lobby.Page:
		if title := p.title(u.Title); title != "" && (len(u.Sections) == 0 || title != p.title(u.Sections[0].Title)) {
			p.line(title)
		}
		p.saySections(u.Sections)
	case *lobby.Replay:
		p.sayReplay(u)
	}
}

func (p *printer) saySections(sections []engine.Section) {
	for i, section := range sections {
		if i > 0 {
			p.endLine()
		}
		indent := ""
		if title := p.title(section.Title); title != "" {
			p.line(title)
			indent = "  "
		}
		for _, text := range p.texts(section.Lines) {
			p.line(strings.TrimRight(indent+text, " "))
		}
	}
}

func (p *printer) replayReader(r *lobby.Replay) words.Reader {
	return words.Reader{Language: p.reader.Language, Names: each(r.Seats, func(s lobby.SeatInfo) string { return s.Name })}
}

func witnesses(r *lobby.Replay, event engine.Event) engine.Seats {
	return engine.Seats(event.To) & engine.FirstSeats(len(r.Seats))
}

// sayReplay tells a game as the all-seeing judge saw it, and says who knew each secret.
func (p *printer) sayReplay(r *lobby.Replay) {
	defer func(own words.Reader) { p.reader = own }(p.reader)
	p.reader = p.replayReader(r)
	p.say(engine.M("session.replay.title", engine.Text("game", r.Game), engine.Text("rules", r.Rules),
		engine.Text("ended", r.Ended.UTC().Format(time.DateTime))))
	view := r.Family.NewView(engine.AllSeeing)
	for _, event := range r.Events {
		if !event.To.Has(engine.AllSeeing) {
			continue
		}
		view.Apply(event.Msg)
		if event.To.Has(engine.Spectator) || p.reader.Text(event.Msg) == "" {
			p.say(event.Msg)
		} else {
			p.say(engine.M("session.replay.secret", engine.Group("knew", witnesses(r, event)), engine.Nested("event", event.Msg)))
		}
	}
	p.endLine()
	p.saySections(view.Describe(engine.TopicStory))
	p.endLine()
	p.sayResult(r.Family, r.Result)
}

func (p *printer) sayResult(family *engine.Family, result engine.Result) {
	p.sayAll("session.over.roles")
	for i, role := range result.Roles {
		seat := engine.Seat(i + 1)
		p.say(engine.M("session.over.role", engine.Who("who", seat), engine.Term("role", family.RoleID(role)), engine.Flag("won", result.Winners.Has(seat))))
	}
}
