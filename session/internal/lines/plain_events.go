package lines

import (
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby"
)

const (
	// lineWait is how long a line that may still grow is held back, so that a move and its result are read out once.
	lineWait = 2 * time.Second
	// mostRepeated is the longest start of a line, in bytes, that is read out again when the line grows.
	mostRepeated = 80
	// sinceKept is how many lines the command "since" can repeat.
	sinceKept = 200
)

// telling is the game's log, as its narrator tells it.
type telling struct {
	view     engine.View
	narrator engine.Narrator

	growing *lobby.Event // a line that is held back
	until   time.Time
	said    string // what has been read out of the latest line

	ownTurn bool
	since   []*lobby.Event // the lines after the player's last turn
}

func (f *plainFace) witness(event *lobby.Event) {
	t, room := &f.telling, f.state.Room
	if event.Seq == 1 || t.view == nil {
		f.release()
		view := room.Family.NewView(room.Viewer)
		*t = telling{view: view, narrator: engine.NarratorOf(view)}
	}
	t.view.Apply(event.Msg)
	if room.Family.Trait(event.Msg).Has(engine.TraitTurn) {
		if t.ownTurn {
			t.since = nil
		}
		t.ownTurn = event.Msg.Seat("seat") == f.reader.Seat
	}
	if event.Msg.ID == engine.EventHeard || event.Msg.ID == engine.EventUnsaid {
		f.sayEvent(event) // it is about a line of talk, and no part of the game's telling
		return
	}
	told := t.narrator.Narrate(event.Msg)
	if told.Line.ID != "" {
		if !told.Replaces {
			f.release()
			t.said = ""
		} else if len(t.since) > 0 {
			t.since = t.since[:len(t.since)-1]
		}
		t.growing, t.until = &lobby.Event{Msg: told.Line, Names: event.Names}, time.Now().Add(lineWait)
		t.since = append(t.since[max(len(t.since)+1-sinceKept, 0):], t.growing)
	}
	if !told.Open {
		f.release()
	}
	if dealt, is := engine.DealtIn(event.Msg); is && dealt.Seat == f.reader.Seat && f.state.Playing() {
		f.cardComing = f.client.Do(string(engine.TopicRole)) == nil
	}
}

// release says the line that was held back, if there is one.
func (f *plainFace) release() {
	t := &f.telling
	if t.growing == nil {
		return
	}
	if text := f.wordEvent(t.growing); text != "" {
		f.line(unsaid(t.said, text))
		t.said = text
	}
	t.growing = nil
}

// unsaid leaves out of a line a long start that has been read out already.
func unsaid(said, line string) string {
	rest, grown := strings.CutPrefix(line, strings.TrimRight(said, ".。"))
	if !grown || len(said) <= mostRepeated {
		return line
	}
	return "… " + strings.TrimLeft(rest, ":; ，；")
}

// heldUntil returns when to release a line, or zero.
func (f *plainFace) heldUntil() time.Time {
	if f.telling.growing == nil {
		return time.Time{}
	}
	return f.telling.until
}

func (f *plainFace) sayEvent(event *lobby.Event) {
	if text := f.wordEvent(event); text != "" {
		f.line(text)
	}
}

// wordEvent names the seats as they were named when it happened.
func (f *plainFace) wordEvent(event *lobby.Event) string {
	reader := f.reader
	if len(event.Names) == len(reader.Names) {
		reader.Names = event.Names
	}
	return reader.Text(event.Msg)
}

func (f *plainFace) saySinceTurn() {
	f.sayAll("session.since")
	for _, event := range f.telling.since {
		f.sayEvent(event)
	}
}
