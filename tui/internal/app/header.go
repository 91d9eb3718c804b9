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
	case m.clock != nil && m.clock.Stopped != nil && m.clock.Total > 0:
		return countdown{seconds: wholeSeconds(m.clock.Left)}
	case m.clock != nil:
		deadline = m.clock.Deadline
	case m.room != nil:
		deadline = m.room.StartsAt
	}
	if deadline.IsZero() {
		return countdown{seconds: -1}
	}
	seconds, step := wholeSeconds(deadline.Sub(m.now)), 1
	if seconds == 0 {
		return countdown{}
	}
	if seconds > lastSeconds || m.clock != nil && m.prompt == nil {
		step = countdownStep
	}
	next := (seconds - 1) / step * step
	shown := next + step
	if m.clock != nil && m.clock.Total > 0 {
		shown = max(seconds, min(shown, wholeSeconds(m.clock.Total)))
	}
	return countdown{shown, deadline.Add(-time.Duration(next) * time.Second)}
}

func wholeSeconds(d time.Duration) int { return int((max(d, 0) + time.Second - 1) / time.Second) }

// headings are the parts of the header that a tick of the clock leaves alone. The middle is dropped where there is no room.
func (m *model) headings() (title, middle text.Line) {
	switch room := m.room; {
	case room == nil:
		title = m.Say("tui.title")
		if m.hall != nil && m.you.NeedName == nil {
			middle = m.Say("tui.online", engine.Text("name", m.you.Name), engine.Num("count", m.hall.Online))
		}
	case m.playing():
		if title = m.board.Heading(&m.Scene); m.clock != nil {
			title = text.Join(" · ", title, m.Line(m.clock.Status))
		}
		middle = m.board.Header(&m.Scene)
		if full := text.Join(" · ", middle, m.Line(room.Plan.Set.Title), text.Plain.Of(room.Code)); title.Width()+full.Width()+barCells+12 <= m.Width {
			middle = full
		}
	default:
		title = m.Say("tui.room.title", engine.Text("code", roomName(room)), engine.Nested("rules", room.Plan.Set.Title))
	}
	return title.In(text.BarStrong), middle.In(text.Bar)
}

func (m *model) header(title, middle text.Line, count countdown) text.Line {
	var right text.Line
	switch {
	case count.seconds >= 0:
		right = m.drawCountdown(count.seconds)
	case m.clock != nil:
		right = m.Say("tui.untimed").In(text.Bar)
	case !m.playing():
		right = m.Say("tui.help-key").In(text.Bar)
	}
	if middle != "" && title.Width()+middle.Width()+right.Width()+5 <= m.Width {
		right = middle + "   " + right
	}
	return (" " + text.Spread(title, right, m.Width) + " ").Tint(text.Bar)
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
	case m.clock == nil:
		return m.Say("tui.starts-in", engine.Text("time", left)).In(style)
	case m.clock.Stopped != nil:
		return m.Say("tui.stopped-at", engine.Text("time", left)).In(text.BarWarn)
	case m.Narrow():
		return style.Of(left)
	}
	total := max(wholeSeconds(m.clock.Total), seconds, 1)
	full := (seconds*barCells + total - 1) / total
	return (text.Line("█").Repeat(full) + text.Line("░").Repeat(barCells-full) + " " + text.Line(left)).In(style)
}
