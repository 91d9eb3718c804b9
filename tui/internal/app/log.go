package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// logLength is how many entries can be scrolled back to. The record and the story have the rest.
const logLength = 400

// log keeps events, chat and notices as they came, and wraps only those on screen.
type log struct {
	entries []lobby.Update
	tail    []text.Line // the last rows of entries[:wrapped]
	wrapped int
	kept    int // how many rows the tail can answer for

	back int // rows scrolled up from the end of entries[:held]
	held int
}

func (l *log) add(entry lobby.Update) {
	if len(l.entries) == logLength {
		const dropped = logLength / 4
		l.entries, l.held = slices.Delete(l.entries, 0, dropped), max(l.held-dropped, 0)
		l.forget()
	}
	l.entries = append(l.entries, entry)
}

// forget drops the wrapped rows, when they would now be drawn differently.
func (l *log) forget() { l.tail, l.kept = nil, 0 }

func (l *log) scroll(up int) {
	if l.back == 0 {
		l.held = len(l.entries)
	}
	l.back = max(l.back+up, 0)
}

// logRows returns at most n rows of the log. They are good until the next call.
func (s *stage) logRows(n int) []text.Line {
	l := &s.log
	if l.back > 0 {
		rows := s.lastRows(l.entries[:l.held], l.back+n)
		if l.back = max(len(rows)-n, 0); l.back > 0 {
			return rows[:n]
		}
	}
	if n > l.kept || len(l.entries)-l.wrapped > n {
		l.tail, l.kept = s.lastRows(l.entries, n), n
	} else {
		for _, entry := range l.entries[l.wrapped:] {
			l.tail = append(l.tail, s.draw(entry)...)
		}
		l.tail = slices.Delete(l.tail, 0, max(len(l.tail)-l.kept, 0))
	}
	l.wrapped = len(l.entries)
	return l.tail[max(len(l.tail)-n, 0):]
}

func (s *stage) lastRows(entries []lobby.Update, n int) (rows []text.Line) {
	for i := len(entries) - 1; i >= 0 && len(rows) < n; i-- {
		drawn := s.draw(entries[i])
		slices.Reverse(drawn)
		rows = append(rows, drawn...)
	}
	rows = rows[:min(len(rows), n)]
	slices.Reverse(rows)
	return rows
}

func isCoach(entry lobby.Update) bool {
	event, is := entry.(*lobby.Event)
	return is && event.Msg.ID.Name() == "coach"
}

// coachRows counts the rows that the log needs to show all that the coach has just said.
func (s *stage) coachRows() (rows int) {
	for _, entry := range slices.Backward(s.log.entries) {
		drawn := len(s.draw(entry))
		if drawn > 0 && !isCoach(entry) {
			break
		}
		rows += drawn
	}
	return rows
}

func (s *stage) draw(entry lobby.Update) []text.Line {
	switch entry := entry.(type) {
	case *lobby.Chat:
		return s.drawChat(entry)
	case *lobby.Notice:
		return s.Line(entry.Msg).Tint(text.Dim).Hang(s.Width+1, text.Dim.Of(" · "), "   ")
	case *lobby.Event:
		if isCoach(entry) {
			bar := text.Gold.Of(" ▌ ")
			return s.Line(entry.Msg).Hang(s.Width+1, bar, bar)
		}
		return s.drawEvent(entry.Msg)
	}
	return nil
}

// margin right-aligns a speaker, where there is room for a column of them.
func (s *stage) margin(speaker text.Line) text.Line {
	if s.Narrow() {
		return " " + speaker
	}
	return speaker.PadLeft(max(s.gutter, lobbyGutter, speaker.Width()) + 1)
}

// drawChat marks every row with its writer, so that no text can pass for another's or for the judge's.
func (s *stage) drawChat(chat *lobby.Chat) []text.Line {
	speaker, style := text.Plain.Of(chat.From), text.Name
	switch {
	case chat.Judge:
		speaker, style = s.Say("tui.judge-named", engine.Text("name", chat.From)), text.Gold
	case chat.Seat != engine.NoSeat && s.board != nil:
		if speaker = board.Number(int(chat.Seat)) + " " + speaker; chat.Seat == s.Seat {
			style = text.Key
		}
	}
	said := text.Plain.Of(chat.Text)
	if chat.Channel != engine.ChannelTable && chat.Channel != lobby.ChannelLobby {
		if s.Hidden {
			return nil
		}
		where := s.channelName(chat.Channel)
		if chat.To != "" {
			where = s.Say("tui.whisper-to", engine.Text("name", chat.To))
		}
		said = ("[" + where + "] " + said).In(channelStyle(chat.Channel))
	}
	again := speaker
	if s.Narrow() {
		again = speaker.Cut(lobbyGutter)
	}
	return said.Hang(s.Width+1, (s.margin(speaker) + " │ ").In(style), (s.margin(again) + " ┊ ").In(text.Dim))
}

func (s *stage) drawEvent(m engine.Msg) []text.Line {
	cue := s.board.Cue(&s.Scene, m)
	if cue.Kind == board.Silent || cue.Secret && s.Hidden {
		return nil
	}
	line := cue.Text
	if line == "" {
		line = s.Line(m)
	}
	switch {
	case line == "":
		return nil
	case cue.Kind == board.Moment:
		return banner(line, cue.Style, s.Width)
	case cue.Kind == board.Chapter:
		rows := line.Tint(cue.Style).Hang(s.Width-3, "", "   ")
		rows[0] = text.Rule(rows[0], s.Width+2)
		return rows
	}
	first, later := text.Line(" "), text.Line("   ")
	switch {
	case cue.Kind == board.Speech:
		first = s.margin(cue.By) + text.Accent.Of(" ◆ ")
	case cue.By != "" && !s.Narrow():
		first = s.margin(cue.By) + "   "
	}
	if cue.By != "" && !s.Narrow() {
		later = text.Spaces(first.Width())
	}
	return line.Tint(cue.Style).Hang(s.Width+1, first, later)
}

// banner sets a line in the middle of a band of colour, inside the screen's margins.
func banner(line text.Line, style text.Style, width int) []text.Line {
	if style == text.Plain {
		style = text.BlueBanner
	}
	rows := line.Wrap(width - 2)
	for i, row := range rows {
		rows[i] = " " + row.Centre(width).In(style)
	}
	return rows
}
