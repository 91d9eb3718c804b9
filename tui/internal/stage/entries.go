package stage

import (
	"strings"
	"unicode/utf8"

	"nightfall/engine"
	"nightfall/internal/packed"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// Entry is one thing in the log.
type Entry interface {
	// draw wraps it. With goesOn, it follows another part of the same speech.
	draw(s *Stage, goesOn bool) []text.Line
	// speaker is the seat whose speech to the table it is part of, if any.
	speaker() engine.Seat
	sort() sort
}

// sort says where an entry comes from.
type sort uint8

const (
	game sort = iota
	talk
	server
)

type (
	chatEntry  struct{ *lobby.Chat }
	eventEntry struct{ *packed.Event }
	heardEntry struct{ *packed.Event } // how a line was heard, or that its speaker took that back
	// speechEntry is statements that one seat made in a row.
	speechEntry struct {
		seat   engine.Seat
		events []*packed.Event
	}
	noticeEntry  struct{ engine.Msg }
	dividerEntry struct{ title engine.Msg }
	unsentEntry  struct {
		line    string
		channel engine.ChannelName
	}
)

func (chatEntry) sort() sort     { return talk }
func (eventEntry) sort() sort    { return game }
func (heardEntry) sort() sort    { return server }
func (*speechEntry) sort() sort  { return talk }
func (*noticeEntry) sort() sort  { return server }
func (*dividerEntry) sort() sort { return game }
func (*unsentEntry) sort() sort  { return server }

func (eventEntry) speaker() engine.Seat     { return engine.NoSeat }
func (e *speechEntry) speaker() engine.Seat { return e.seat }
func (heardEntry) speaker() engine.Seat     { return engine.NoSeat }
func (*noticeEntry) speaker() engine.Seat   { return engine.NoSeat }
func (*dividerEntry) speaker() engine.Seat  { return engine.NoSeat }
func (*unsentEntry) speaker() engine.Seat   { return engine.NoSeat }

func (e chatEntry) speaker() engine.Seat {
	if e.Channel != engine.ChannelTable {
		return engine.NoSeat
	}
	return e.Seat
}

// margin right-aligns a speaker, where there is room for a column of them.
func (s *Stage) margin(speaker text.Line) text.Line {
	if s.Narrow() {
		return " " + speaker
	}
	return speaker.PadLeft(max(s.gutter, lobbyGutter, speaker.Width()) + 1)
}

// spoken returns what goes before the first row of something said, and before each later one. Every row has a bar,
// which the judge's never do, so that no text can pass for the judge's or for another player's.
func (s *Stage) spoken(speaker, sign text.Line, goesOn bool) (first, later text.Line) {
	indent := text.Line(" ")
	first = s.margin(speaker)
	if !s.Narrow() {
		indent = text.Spaces(first.Width())
	}
	if goesOn {
		first = indent
	}
	return first + sign, indent + text.Dim.Of(" ┊ ")
}

func (e *speechEntry) draw(s *Stage, goesOn bool) []text.Line {
	var said, by text.Line
	for _, event := range e.events {
		if cue, line := s.cue(event.Msg()); line != "" {
			said, by = text.Join(gapAfter(said), said, line.Tint(cue.Style)), cue.By
		}
	}
	first, later := s.spoken(by, text.Accent.Of(" ◆ "), goesOn)
	return said.Hang(s.Width+1, first, later)
}

func (e heardEntry) draw(s *Stage, _ bool) []text.Line {
	if s.Hidden {
		return nil
	}
	_, bar := s.spoken("", "", true)
	return s.Line(e.Msg()).Hang(s.Width+1, bar, bar)
}

// gapAfter returns what parts a sentence from the next. A full-width stop has its own space.
func gapAfter(sentence text.Line) text.Line {
	if last, _ := utf8.DecodeLastRuneInString(sentence.String()); strings.ContainsRune("。！？", last) {
		return ""
	}
	return " "
}

// cue returns how an event stands in the log, and its text, which is empty if it is not shown.
func (s *Stage) cue(m engine.Msg) (board.Cue, text.Line) {
	switch cue := s.Board.Cue(&s.Scene, m); {
	case cue.Kind == board.Silent || cue.Secret && s.Hidden:
		return cue, ""
	case cue.Text != "":
		return cue, cue.Text
	default:
		return cue, s.Line(m)
	}
}

func (s *Stage) coached(m engine.Msg) bool { return s.family.Trait(m).Has(engine.TraitCoach) }

func (e eventEntry) draw(s *Stage, _ bool) []text.Line {
	m := e.Msg()
	if s.coached(m) {
		bar := text.Gold.Of(" ▌ ")
		return s.Line(m).Hang(s.Width+1, bar, bar)
	}
	cue, line := s.cue(m)
	first, later := text.Line(" "), text.Line("   ")
	switch {
	case line == "":
		return nil
	case cue.Kind == board.Moment:
		return Banner(line, cue.Style, s.Width)
	case cue.Kind == board.Chapter:
		drawn := line.Tint(cue.Style).Hang(s.Width-3, "", "   ")
		drawn[0] = text.Rule(drawn[0], s.Width+2)
		return drawn
	case cue.By != "" && !s.Narrow():
		first = s.margin(cue.By) + "   "
		later = text.Spaces(first.Width())
	}
	return line.Tint(cue.Style).Hang(s.Width+1, first, later)
}

func (e *noticeEntry) draw(s *Stage, _ bool) []text.Line {
	return s.Line(e.Msg).Tint(text.Dim).Hang(s.Width+1, text.Dim.Of(" · "), "   ")
}

func (e *dividerEntry) draw(s *Stage, _ bool) []text.Line {
	title := " " + s.Line(e.title).Cut(s.Width-4) + " "
	return []text.Line{("━━" + title + text.Line("━").Repeat(s.Width-title.Width())).In(text.Gold)}
}

func (e *unsentEntry) draw(s *Stage, _ bool) []text.Line {
	if s.Hidden {
		return nil
	}
	// A row or two are enough to know the line by.
	line := text.Plain.Of(e.line).Cut(s.Width - 2)
	return s.Say("tui.not-sent", engine.Text("line", line.String())).Hang(s.Width+1, text.Warn.Of(" × "), "   ")
}

// Banner sets a line in the middle of a band of colour, inside the screen's margins.
func Banner(line text.Line, style text.Style, width int) []text.Line {
	if style == text.Plain {
		style = text.BlueBanner
	}
	drawn := line.Wrap(width - 2)
	for i, row := range drawn {
		drawn[i] = " " + row.Centre(width).In(style)
	}
	return drawn
}
