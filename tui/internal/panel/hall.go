package panel

import (
	"nightfall/engine"
	"nightfall/tui/internal/text"
)

var logo = []text.Line{
	"█▄ █ █ ▄▀▀▀ █  █ ▀█▀ █▀▀ ▄▀▀▄ █   █  ",
	"█ ▀█ █ █ ▀█ █▀▀█  █  █▀▀ █▀▀█ █   █  ",
	"▀  ▀ ▀  ▀▀▀ ▀  ▀  ▀  ▀   ▀  ▀ ▀▀▀ ▀▀▀",
}

// Logo draws the name against the night sky in at most so many rows, or nothing if it does not fit.
func (p Panels) Logo(most int) (rows []text.Line) {
	width := p.Width + 2
	if p.ASCII || most <= len(logo) || width < logo[0].Width()+3 {
		return nil
	}
	rows = []text.Line{Stars(width, 0)}
	for i, row := range logo {
		side := (width - row.Width()) / 2
		rows = append(rows, Stars(side-2, i+1).Pad(side)+row.In(text.Gold)+Stars(side-2, i+5).PadLeft(side))
	}
	rows = append(rows, p.Say("tui.motto").Tint(text.Dim).Centre(width), "")
	return rows[:min(len(rows), most)]
}

// Welcome asks a newcomer for a name.
func (p Panels) Welcome(rows int) []text.Line {
	asking := Sections(&p.Scene, []engine.Section{{Title: engine.M("tui.ask.name"), Lines: []engine.Msg{*p.State.You.NeedName}}}, p.Width)
	return append(p.Logo(rows-len(asking)), asking...)
}

// Identity says which key signed in, since a client with several may not have used the one that its owner meant.
func (p Panels) Identity() []text.Line {
	line := p.Say("tui.hall.guest")
	if p.Web {
		line = p.Say("web.remembered", engine.Text("name", p.State.You.Name))
	} else if p.State.You.Key != "" {
		line = p.Say("tui.hall.key", engine.Text("key", p.State.You.Key))
	}
	return line.Tint(text.Dim).Hang(p.Width+1, " ", " ")
}

// Sample shows the colours and symbols as they are set, and the key.
func (p Panels) Sample() []text.Line {
	return append(p.Say("tui.settings.sample").Hang(p.Width+1, " ", " "), p.Identity()...)
}

// Stars draws a row of night sky. Rows differ, and each is the same every time.
func Stars(width, row int) text.Line {
	const sky = "  ·      ✦    ·        .   ·     ✧      ·  .       ✦   ·         ·    ✧  .    ·   "
	pattern := []rune(sky)
	line := make([]rune, max(width, 0))
	for x := range line {
		line[x] = pattern[(x+row*29)%len(pattern)]
	}
	return text.Dim.Of(string(line))
}
