package stage

import (
	"slices"

	"nightfall/engine"
	"nightfall/internal/packed"
	"nightfall/lobby"
	"nightfall/tui/internal/text"
)

// logLength is how many entries can be scrolled back to. The record and the story have the rest.
const logLength = 400

// Place numbers the entries of a log from 0, in the order in which they came.
type Place int

// Log keeps events, chat and notices as they came, and wraps only those on screen.
type Log struct {
	entries   []Entry
	first     Place // of entries[0]
	current   Place // where the game on show begins; what is before it is dimmed
	lastEvent Place
	unread    []Place // lines of chat that have not been on screen

	namings []naming
	read    readOut

	ownTurn   bool
	afterTurn Place // where the viewer's last turn ended

	tail    rows  // the last rows before wrapped
	wrapped Place // the first entry that the tail lacks
	kept    int   // how many rows the tail can answer for

	back int   // rows scrolled up from held
	held Place // the end of the log when the scrolling began
}

// rows are wrapped entries, each row with its entry's place.
type rows struct {
	lines  []text.Line
	places []Place
}

func (r *rows) add(place Place, lines []text.Line) {
	r.lines = append(r.lines, lines...)
	for range lines {
		r.places = append(r.places, place)
	}
}

func (r *rows) delete(from, to int) {
	r.lines, r.places = slices.Delete(r.lines, from, to), slices.Delete(r.places, from, to)
}

func (r rows) part(from, to int) rows { return rows{r.lines[from:to], r.places[from:to]} }

// End returns the place that the next entry will have.
func (l *Log) End() Place { return l.first + Place(len(l.entries)) }

func (l *Log) at(place Place) Entry {
	if place < l.first || place >= l.End() {
		return nil
	}
	return l.entries[place-l.first]
}

func (l *Log) add(entry Entry) {
	if len(l.entries) == logLength {
		const dropped = logLength / 4
		l.entries, l.first = slices.Delete(l.entries, 0, dropped), l.first+dropped
		l.unread = slices.DeleteFunc(l.unread, func(place Place) bool { return place < l.first })
	}
	if len(l.entries) == cap(l.entries) && len(l.entries) > logLength/2 { // append would leave room that is never used
		l.entries = append(make([]Entry, 0, logLength), l.entries...)
	}
	l.entries = append(l.entries, entry)
}

// replace puts an entry in the place of another, and reports whether that was still there.
func (l *Log) replace(place Place, entry Entry) bool {
	if l.at(place) == nil {
		return false
	}
	l.entries[place-l.first] = entry
	if from := slices.Index(l.tail.places, place); from > 0 {
		l.tail.delete(from, len(l.tail.lines))
		l.wrapped = place
	} else if place < l.wrapped {
		l.Redraw()
	}
	return true
}

// Chat logs a line that somebody typed.
func (l *Log) Chat(chat *lobby.Chat) Entry {
	if !chat.Past {
		l.unread = append(l.unread, l.End())
	}
	l.add(chatEntry{chat})
	return chatEntry{chat}
}

// Notice logs a line from the server.
func (l *Log) Notice(m engine.Msg) { l.add(&noticeEntry{m}) }

// NotSent logs a line that left the input and went nowhere.
func (l *Log) NotSent(line string, channel engine.ChannelName) { l.add(&unsentEntry{line, channel}) }

// Divide dims what is in the log, if anything is, and rules it off under a title.
func (l *Log) Divide(title engine.Msg) {
	if slices.ContainsFunc(l.entries, func(entry Entry) bool { return entry.sort() == talk }) {
		l.current = l.End()
		l.add(&dividerEntry{title})
		l.Redraw()
	}
}

// addStatement logs a statement, as part of the same seat's speech if that is the last entry.
func (l *Log) addStatement(seat engine.Seat, event *packed.Event) Entry {
	speech := &speechEntry{seat, []*packed.Event{event}}
	if last, is := l.at(l.End() - 1).(*speechEntry); is && last.speaker() == speech.speaker() {
		last.events = append(last.events, event)
		l.replace(l.End()-1, last)
	} else {
		l.add(speech)
	}
	return speech
}

func (l *Log) turnBegins(own bool) {
	if l.ownTurn && !own {
		l.afterTurn = l.End()
	}
	l.ownTurn = own
}

// Redraw drops the wrapped rows, when they would now be drawn differently.
func (l *Log) Redraw() { l.tail, l.kept = rows{}, 0 }

// Scroll moves the log up by some rows, or down if they are negative.
func (l *Log) Scroll(up int) {
	if l.back == 0 {
		l.held = l.End()
	}
	l.back = max(l.back+up, 0)
}

// Scrolled reports whether the log is scrolled back.
func (l *Log) Scrolled() bool { return l.back > 0 }

// Latest ends any scrolling.
func (l *Log) Latest() { l.back = 0 }

// Overflows reports whether the log had more than its last drawing had room for.
func (l *Log) Overflows() bool {
	return l.back > 0 || len(l.tail.places) > 0 && l.tail.places[0] > l.first
}

// see counts the entries of some rows as read.
func (l *Log) see(shown rows) []text.Line {
	l.unread = slices.DeleteFunc(l.unread, func(place Place) bool { return slices.Contains(shown.places, place) })
	return shown.lines
}

// Unread counts the lines of chat that have not been on screen, and could be now.
func (s *Stage) Unread() (count int) {
	for _, place := range s.Log.unread {
		if chat := s.Log.at(place).(chatEntry); !s.Hidden || public(chat.Channel) {
			count++
		}
	}
	return count
}

// LogRows returns at most n rows of the log. They are good until the next call.
func (s *Stage) LogRows(n int) []text.Line {
	l := &s.Log
	if l.back > 0 {
		found := s.lastRows(l.first, l.held, l.back+n, false)
		if l.back = max(len(found.lines)-n, 0); l.back > 0 {
			return l.see(found.part(0, n))
		}
	}
	if n > l.kept || int(l.End()-l.wrapped) > n {
		l.tail, l.kept = s.lastRows(l.first, l.End(), n, false), n
	} else {
		for place := l.wrapped; place < l.End(); place++ {
			l.tail.add(place, s.draw(place, true))
		}
		l.tail.delete(0, max(len(l.tail.lines)-l.kept, 0))
	}
	l.wrapped = l.End()
	return l.see(l.tail.part(max(len(l.tail.lines)-n, 0), len(l.tail.lines)))
}

// TalkRows returns the last n rows of what has been said since a place, for when the log is covered.
func (s *Stage) TalkRows(since Place, n int) []text.Line {
	return s.Log.see(s.lastRows(since, s.Log.End(), n, true))
}

// SinceTurn draws what has happened since the viewer's last turn ended.
func (s *Stage) SinceTurn() (lines []text.Line) {
	for place := max(s.Log.afterTurn, s.Log.current, s.Log.first); place < s.Log.End(); place++ {
		lines = append(lines, s.draw(place, true)...)
	}
	return lines
}

// CoachRows counts the rows that the log needs to show all that a lesson's coach has just said.
func (s *Stage) CoachRows() (count int) {
	for place := s.Log.End() - 1; place >= s.Log.first; place-- {
		drawn := len(s.draw(place, true))
		if event, is := s.Log.at(place).(eventEntry); drawn > 0 && (!is || !s.coached(event.Msg())) {
			break
		}
		count += drawn
	}
	return count
}

func (s *Stage) lastRows(from, to Place, n int, onlyTalk bool) (found rows) {
	for place := to - 1; place >= max(from, s.Log.first) && len(found.lines) < n; place-- {
		if !onlyTalk || s.Log.at(place).sort() != game {
			drawn := s.draw(place, !onlyTalk)
			slices.Reverse(drawn)
			found.add(place, drawn)
		}
	}
	found = found.part(0, min(len(found.lines), n))
	slices.Reverse(found.lines)
	slices.Reverse(found.places)
	return found
}

// draw wraps an entry. With join, one that goes on with the same seat's speech does not name the speaker again.
func (s *Stage) draw(place Place, join bool) []text.Line {
	entry, before := s.Log.at(place), s.Log.at(place-1)
	goesOn := join && before != nil && entry.speaker() != engine.NoSeat && entry.speaker() == before.speaker()
	drawn := s.drawNamed(entry, s.Log.namesAt(place), goesOn)
	if place < s.Log.current {
		for i, row := range drawn {
			drawn[i] = row.In(text.Dim)
		}
	}
	return drawn
}
