// Package header draws the top row of every screen: what is happening, who is being waited for, and the time left.
package header

import (
	"strconv"
	"time"

	"nightfall/engine"
	"nightfall/internal/feed"
	"nightfall/lobby"
	"nightfall/tui/internal/stage"
	"nightfall/tui/internal/text"
)

// A countdown moves in steps, which spares the server and the wire. Whoever is being asked sees each of the last seconds.
const (
	countdownStep = 5
	lastSeconds   = 10
	barCells      = 10
	// bar is a full countdown and an empty one. Any other is a stretch of it.
	bar text.Line = "██████████░░░░░░░░░░"
)

// Header is the top row. It keeps what it drew, so that a tick of the clock words nothing again.
type Header struct {
	*stage.Stage
	State *feed.State

	good, ending       bool
	row, title, middle text.Line
	seconds            int // on the row's countdown
}

// Forget drops what was drawn, when anything but the time has changed.
func (h *Header) Forget() { h.good = false }

// Row draws the header. With ending, the game is over and its table is still on show.
func (h *Header) Row(now time.Time, ending bool) text.Line {
	h.ending = ending
	if !h.good {
		h.title, h.middle = h.headings()
	}
	if count := h.countdown(now); !h.good || count.seconds != h.seconds {
		h.row, h.seconds, h.good = h.draw(h.title, h.middle, count), count.seconds, true
	}
	return h.row
}

// ChangesAt returns when the countdown next moves, or zero.
func (h *Header) ChangesAt(now time.Time) time.Time { return h.countdown(now).changesAt }

// countdown is the time left, as it is shown.
type countdown struct {
	seconds   int       // -1 when nothing is timed
	changesAt time.Time // zero when it stands still
}

func (h *Header) countdown(now time.Time) countdown {
	var deadline time.Time
	switch {
	case h.State.Clock != nil && h.State.Clock.Stopped != nil && h.State.Clock.Total > 0:
		return countdown{seconds: wholeSeconds(h.State.Clock.Left)}
	case h.State.Clock != nil:
		deadline = h.State.Clock.Deadline
	case h.State.Room != nil:
		deadline = h.State.Room.StartsAt
	}
	if deadline.IsZero() {
		return countdown{seconds: -1}
	}
	seconds, step := wholeSeconds(deadline.Sub(now)), 1
	if seconds == 0 {
		return countdown{}
	}
	if seconds > lastSeconds || h.State.Clock != nil && h.Prompt == nil {
		step = countdownStep
	}
	next := (seconds - 1) / step * step
	shown := next + step
	if h.State.Clock != nil && h.State.Clock.Total > 0 {
		shown = max(seconds, min(shown, wholeSeconds(h.State.Clock.Total)))
	}
	return countdown{shown, deadline.Add(-time.Duration(next) * time.Second)}
}

func wholeSeconds(d time.Duration) int { return int((max(d, 0) + time.Second - 1) / time.Second) }

// headings are the parts of the header that a tick of the clock leaves alone. The middle is dropped where there is no room.
func (h *Header) headings() (title, middle text.Line) {
	switch room := h.State.Room; {
	case room == nil:
		title = h.Say("tui.title", engine.Flag("ascii", h.ASCII))
		if h.State.Hall != nil && !h.State.Nameless() {
			middle = h.Say("tui.online", engine.Text("name", h.State.You.Name), engine.Num("count", h.State.Hall.Online))
		}
	case h.ending:
		title = text.Join(" · ", h.Board.Heading(&h.Scene), h.Say("tui.story.title"))
	case h.State.Playing():
		title = h.Board.Heading(&h.Scene)
		if h.State.Clock != nil {
			title = text.Join(" · ", title, h.Line(h.State.Clock.Status), h.awaited())
		}
		middle = h.Board.Header(&h.Scene)
		if full := text.Join(" · ", middle, h.Line(room.Plan.Set.Title), text.Plain.Of(room.Code)); title.Width()+full.Width()+barCells+12 <= h.Width {
			middle = full
		}
	default:
		rules := room.Plan.Set.Title
		if room.Plan.Name != room.Plan.Set.Name { // a house rule
			rules = engine.Literal(room.Plan.Name)
		}
		title = h.Say("tui.room.title", engine.Text("code", RoomName(room)), engine.Nested("rules", rules))
	}
	return title.In(text.BarStrong), middle.In(text.Bar)
}

// awaited says who has yet to answer, unless the status has said so.
func (h *Header) awaited() text.Line {
	const named = 3
	seats := h.State.Clock.Awaited
	switch {
	case seats == 0 || seats == h.Floor && seats.Len() == 1:
		return ""
	case seats.Len() > named || h.Narrow() && seats.Len() > 1:
		return h.Say("tui.awaited-count", engine.Num("count", seats.Len()))
	}
	return h.Say("tui.awaited", engine.Group("awaited", seats), engine.Flag("narrow", h.Narrow()))
}

func (h *Header) draw(title, middle text.Line, count countdown) text.Line {
	var right text.Line
	switch {
	case count.seconds >= 0:
		right = h.drawCountdown(count.seconds)
	case h.State.Clock != nil:
		right = h.Say("tui.untimed").In(text.Bar)
	case !h.State.Playing():
		right = h.Say("tui.help-key").In(text.Bar)
	}
	if middle != "" && title.Width()+middle.Width()+right.Width()+5 <= h.Width {
		right = text.Cat(middle, "   ", right)
	}
	return text.Cat(" ", text.Spread(title, right, h.Width), " ").Tint(text.Bar)
}

// RoomName returns what a room is called.
func RoomName(room *lobby.Room) string {
	if room.Name != "" {
		return room.Name
	}
	return room.Code
}

func (h *Header) drawCountdown(seconds int) text.Line {
	style := text.BarStrong
	if seconds <= lastSeconds {
		style = text.BarWarn
	}
	left := strconv.Itoa(seconds/60) + ":" + strconv.Itoa(seconds%60/10) + strconv.Itoa(seconds%10)
	switch {
	case h.State.Clock == nil:
		return h.Say("tui.starts-in", engine.Text("time", left)).In(style)
	case h.State.Clock.Stopped != nil:
		return h.Say("tui.stopped-at", engine.Text("time", left)).In(text.BarWarn)
	case h.Narrow():
		return style.Of(left)
	}
	total := max(wholeSeconds(h.State.Clock.Total), seconds, 1)
	full := (seconds*barCells + total - 1) / total
	return text.Cat(bar[(barCells-full)*len("█"):][:barCells*len("█")], " ", text.Line(left)).In(style)
}
