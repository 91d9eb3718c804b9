package lines

import (
	"math"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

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

func witnesses(r *lobby.Replay, audience engine.Audience) engine.Seats {
	return engine.Seats(audience) & engine.FirstSeats(len(r.Seats))
}

// sayChat marks every row as the speaker's, so that no padding can make one look like the judge's.
func (p *printer) sayChat(chat *lobby.Chat) {
	const leastWidth = 10
	mark := p.reader.Text(engine.M("session.chat", engine.Term("channel", engine.ID("session.channel."+chat.Channel)),
		engine.Num("number", int(chat.Seat)), engine.Text("from", chat.From), engine.Text("to", chat.To), engine.Flag("judge", chat.Judge)))
	text := strings.Join(strings.Fields(chat.Text), " ")
	if room := p.Width() - ansi.StringWidth(mark) - 1; room >= leastWidth {
		text = ansi.Wrap(text, room, "")
	}
	for row := range strings.SplitSeq(text, "\n") {
		p.line(mark + row)
	}
}

// sayReplay tells a game as the all-seeing judge saw it, with its talk, and says who knew each secret.
func (p *printer) sayReplay(r *lobby.Replay) {
	defer func(own words.Reader) { p.reader = own }(p.reader)
	p.reader = p.replayReader(r)
	p.say(engine.M("session.replay.title", engine.Text("game", r.Game), engine.Nested("rules", r.Title),
		engine.Text("ended", r.Ended.UTC().Format(time.DateTime))))
	view, talk := r.Family.NewView(engine.AllSeeing), r.Talk
	talkUntil := func(events int) {
		for ; len(talk) > 0 && talk[0].After <= events; talk = talk[1:] {
			p.sayChat(&talk[0].Chat)
		}
	}
	for i, event := range r.Events {
		talkUntil(i)
		if !event.To.Has(engine.AllSeeing) {
			continue
		}
		p.reader.Names = r.NamesAt(i)
		view.Apply(event.Msg)
		if event.To.Has(engine.Spectator) || p.reader.Text(event.Msg) == "" {
			p.say(event.Msg)
		} else {
			p.say(engine.M("session.replay.secret", engine.Group("knew", witnesses(r, event.To)), engine.Nested("event", event.Msg)))
		}
	}
	talkUntil(math.MaxInt)
	p.reader = p.replayReader(r)
	p.endLine()
	p.saySections(view.Describe(engine.TopicStory))
	p.endLine()
	p.sayResult(r.Family, r.Result)
}

func (p *printer) sayResult(family *engine.Family, result engine.Result) {
	p.sayAll("session.over.roles")
	for i, role := range result.Roles {
		seat := engine.Seat(i + 1)
		p.say(engine.M("session.over.role", engine.Who("who", seat), engine.Term("role", result.RoleID(family, role)), engine.Flag("won", result.Winners.Has(seat))))
	}
}
