package app

import (
	"strings"

	"rsc.io/qr"

	"nightfall/engine"
	"nightfall/internal/keys"
	"nightfall/tui/internal/text"
)

// invitation is the layer that shows a link as a QR code.
type invitation struct {
	link string
	code *qr.Code
}

// showQR shows the link to the room, or in the lobby to the server.
func (m *model) showQR() {
	link := m.state.You.Invite.Link("")
	if room := m.state.Room; room != nil {
		link = room.Invite.Link(room.Way())
	}
	code, err := qr.Encode(link, qr.L)
	if link == "" || err != nil {
		m.refuse(engine.M("web.qr.none"))
		return
	}
	m.layers.closeAll()
	m.open(&invitation{link, code})
}

// draw gives the code the rows first, then its white margin, then the link and the title.
func (v *invitation) draw(m *model, rows int) []text.Line {
	link := text.Gold.Of(v.link).Wrap(m.Width)
	title := []text.Line{text.Rule(m.Say("web.qr.title").Tint(text.Strong), m.Size.Width)}
	margin := min((min(2*rows, m.Size.Width)-v.code.Size)/2, max((2*(rows-len(link)-1)-v.code.Size)/2, 2), 4)
	if margin < 1 || m.ASCII {
		why := m.Say("web.qr.too-small", engine.Flag("ascii", m.ASCII))
		return append(title, text.Indent(" ", append(why.Wrap(m.Width), link...))...)
	}
	var drawn []text.Line
	for y := -margin; y < v.code.Size+margin; y += 2 {
		var row strings.Builder
		for x := -margin; x < v.code.Size+margin; x++ {
			row.WriteString(halves[[2]bool{v.code.Black(x, y), v.code.Black(x, y+1)}])
		}
		drawn = append(drawn, text.Line(row.String()).In(text.Print).Centre(m.Size.Width))
	}
	for _, row := range link {
		drawn = append(drawn, row.Centre(m.Size.Width))
	}
	if len(drawn) < rows {
		drawn = append(title, drawn...)
	}
	return drawn[:min(len(drawn), rows)]
}

// halves are the characters for two modules, one above the other, by which of them are black.
var halves = map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}

func (*invitation) press(*model, keys.Code) bool { return false }

func (*invitation) confirm(m *model) intent { return m.will(m.Say("tui.enter.go-on"), m.layers.close) }

func (*invitation) pick(*model, int) (intent, bool) { return intent{}, false }

func (*invitation) keys() []engine.ID { return []engine.ID{"tui.key.close"} }
