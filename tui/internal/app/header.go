package app

import (
	"fmt"
	"time"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/text"
)

// A countdown moves in steps, which spares the server and the wire. Whoever is being asked sees each of the last seconds.
const (
	countdownStep = 5
	lastSeconds   = 10
	barCells      = 10
)

// countdown is the time left, as it is shown.
type countdown struct {
	seconds   int       // -1 when nothing is timed
	changesAt time.Time // zero when it stands still
}

func (m *model) countdown() countdown {
	var deadline time.Time
	switch {
	case m.state.Clock != nil && m.state.Clock.Stopped != nil && m.state.Clock.Total > 0:
		return countdown{seconds: wholeSeconds(m.state.Clock.Left)}
	case m.state.Clock != nil:
		deadline = m.state.Clock.Deadline
	case m.state.Room != nil:
		deadline = m.state.Room.StartsAt
	}
	if deadline.IsZero() {
		return countdown{seconds: -1}
	}
	seconds, step := wholeSeconds(deadline.Sub(m.now)), 1
	if seconds == 0 {
		return countdown{}
	}
	if seconds > lastSeconds || m.state.Clock != nil && m.prompt == nil {
		step = countdownStep
	}
	next := (seconds - 1) / step * step
	shown := next + step
	if m.state.Clock != nil && m.state.Clock.Total > 0 {
		shown = max(seconds, min(shown, wholeSeconds(m.state.Clock.Total)))
	}
	return countdown{shown, deadline.Add(-time.Duration(next) * time.Second)}
}

func wholeSeconds(d time.Duration) int { return int((max(d, 0) + time.Second - 1) / time.Second) }

// headings are the parts of the header that a tick of the clock leaves alone. The middle is dropped where there is no room.
func (m *model) headings() (title, middle text.Line) {
	switch room := m.state.Room; {
	case room == nil:
		title = m.Say("tui.title", engine.Flag("ascii", m.ASCII))
		if m.state.Hall != nil && !m.state.Nameless() {
			middle = m.Say("tui.online", engine.Text("name", m.state.You.Name), engine.Num("count", m.state.Hall.Online))
		}
	case m.ending():
		title = text.Join(" · ", m.Board.Heading(&m.Scene), m.Say("tui.story.title"))
	case m.state.Playing():
		if title = m.Board.Heading(&m.Scene); m.state.Clock != nil {
			title = text.Join(" · ", title, m.Line(m.state.Clock.Status), m.awaited())
		}
		middle = m.Board.Header(&m.Scene)
		if full := text.Join(" · ", middle, m.Line(room.Plan.Set.Title), text.Plain.Of(room.Code)); title.Width()+full.Width()+barCells+12 <= m.Width {
			middle = full
		}
	default:
		title = m.Say("tui.room.title", engine.Text("code", roomName(room)), engine.Nested("rules", room.Plan.Set.Title))
	}
	return title.In(text.BarStrong), middle.In(text.Bar)
}

// awaited says who has yet to answer, unless the status has said so.
func (m *model) awaited() text.Line {
	const named = 3
	seats := m.state.Clock.Awaited
	switch {
	case seats == 0 || seats == m.Floor && seats.Len() == 1:
		return ""
	case seats.Len() > named || m.Narrow() && seats.Len() > 1:
		return m.Say("tui.awaited-count", engine.Num("count", seats.Len()))
	}
	return m.Say("tui.awaited", engine.Group("awaited", seats), engine.Flag("narrow", m.Narrow()))
}

func (m *model) header(title, middle text.Line, count countdown) text.Line {
	var right text.Line
	switch {
	case count.seconds >= 0:
		right = m.drawCountdown(count.seconds)
	case m.state.Clock != nil:
		right = m.Say("tui.untimed").In(text.Bar)
	case !m.state.Playing():
		right = m.Say("tui.help-key").In(text.Bar)
	}
	if middle != "" && title.Width()+middle.Width()+right.Width()+5 <= m.Width {
		right = text.Cat(middle, "   ", right)
	}
	return text.Cat(" ", text.Spread(title, right, m.Width), " ").Tint(text.Bar)
}

func roomName(room *lobby.Room) string {
	if room.Name != "" {
		return room.Name
	}
	return room.Code
}

func (m *model) drawCountdown(seconds int) text.Line {
	style := text.BarStrong
	if seconds <= lastSeconds {
		style = text.BarWarn
	}
	left := fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	switch {
	case m.state.Clock == nil:
		return m.Say("tui.starts-in", engine.Text("time", left)).In(style)
	case m.state.Clock.Stopped != nil:
		return m.Say("tui.stopped-at", engine.Text("time", left)).In(text.BarWarn)
	case m.Narrow():
		return style.Of(left)
	}
	total := max(wholeSeconds(m.state.Clock.Total), seconds, 1)
	full := (seconds*barCells + total - 1) / total
	return text.Cat(text.Line("█").Repeat(full), text.Line("░").Repeat(barCells-full), " ", text.Line(left)).In(style)
}
