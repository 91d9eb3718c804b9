package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/internal/typed"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/picker"
	"nightfall/tui/internal/stage"
	"nightfall/tui/internal/text"
)

// footer is the prompt, a note and the input line.
type footer struct {
	rows   []text.Line
	steady int // how many rows it has without a long note
	cursor int
}

func (m *model) footer() (f footer) {
	f.rows = slices.Clip(m.pickerRows())
	f.steady = len(f.rows) + 2

	label := " " + m.inputLabel().Cut(m.Width/2) + " "
	draft, cursor := drawDraft(m.input.Input, m.Size.Width-label.Width()-1)
	line, hint := label+draft, m.intent().hint.Tint(text.Dim)
	f.cursor = label.Width() + cursor
	if m.input.refusal != nil && hint.String() == m.Text(*m.input.refusal) {
		hint = "" // the note has it
	}
	if hint != "" && line.Width()+hint.Width()+3 <= m.Size.Width {
		line, hint = text.Spread(line, hint, m.Width+1), ""
	}

	note, most := m.note()
	rows := text.Head(note.Wrap(m.Width), most, m.Width)
	if hint != "" && (m.input.refusal == nil || m.input.Holding() != nil) {
		rows = append(rows, text.Head(hint.Wrap(m.Width), 2, m.Width)...)
	}
	if len(rows) == 0 {
		rows = []text.Line{m.keyHelp()}
	}
	rows = text.Head(rows, max(m.Size.Height-len(f.rows)-3, 1), m.Width)
	f.rows = append(append(f.rows, text.Indent(" ", rows)...), line)
	return f
}

// pickerRows draws the top of the footer. Typing changes it only when the draft names options.
func (m *model) pickerRows() []text.Line {
	d, p := &m.drawn, m.shownPicker()
	var lit []int
	if p != nil {
		lit = m.lit(p)
	}
	switch {
	case d.pickerGood && slices.Equal(lit, d.lit):
	case p != nil && m.concealed(p):
		d.picker = picker.Heading(&m.Scene, m.Say("tui.hidden-prompt"))
	case p != nil:
		d.picker = p.Draw(&m.Scene, lit)
	case m.input.question != nil:
		d.picker = picker.Heading(&m.Scene, m.Line(m.input.question.Text))
	default:
		d.picker = []text.Line{text.Rule("", m.Size.Width)}
	}
	d.lit, d.pickerGood = lit, true
	return d.picker
}

// drawDraft returns the part of the draft round the cursor, and the cursor's column in it.
// A long draft moves by half the width at a time, so that most keys still write one character.
func drawDraft(in *typed.Input, width int) (line text.Line, cursor int) {
	line, cursor = text.Plain.Of(in.Text()), text.Plain.Of(in.BeforeCursor()).Width()
	if cursor >= width {
		half := max(width/2, 1)
		s := text.Scanner{Rest: line}
		for skip := (cursor-width)/half*half + half + 1; skip > 0 && s.Next(); skip -= s.Width {
			cursor -= s.Width
		}
		line, cursor = text.Dim.Of("…")+s.Rest, cursor+1
	}
	return line.Cut(width), cursor
}

func (m *model) inputLabel() text.Line {
	if _, is := typed.AsCommand(m.input.Text()); is {
		return (m.Say("tui.command") + " ›").In(text.Key)
	}
	if q := m.input.asked(); q != nil {
		return (m.Say(q.Label) + " ›").In(text.Key)
	}
	if m.searching() != nil {
		return (m.Say("tui.label.find") + " ›").In(text.Key)
	}
	name := m.input.draftChannel()
	switch {
	case m.channelHidden():
		return text.Dim.Of("›")
	case !m.input.mayWrite():
		return (m.ChannelName(name) + " ×").In(text.Dim)
	}
	return (m.ChannelName(name) + " ›").In(stage.ChannelStyle(name))
}

// note is the most pressing thing to say above the input line, and how many rows it may take.
func (m *model) note() (note text.Line, rows int) {
	if m.input.refusal != nil {
		note = m.Line(*m.input.refusal).Tint(text.Warn)
		if p := m.picker(); p != nil && p.Max > 1 && m.input.Holding() == nil {
			note += " " + m.Say("tui.key.mark")
		}
		return note, 6
	}
	if suggestions := m.completer.suggestions(); suggestions != "" {
		return suggestions, 2
	}
	if heard := m.preview(); heard != "" {
		return heard, 2
	}
	if p := m.picker(); p != nil && !m.concealed(p) {
		if item := m.pointed(p); item != nil && item.Why != nil {
			return m.Line(*item.Why).Tint(text.Warn), 3
		} else if item != nil && item.Hint != nil {
			return m.Line(*item.Hint), 3
		}
	}
	switch {
	case m.state.Playing() && m.Player(m.Seat).Minded:
		return m.Say("tui.minded").Tint(text.Warn), 2
	case m.state.Clock != nil && m.state.Clock.Stopped != nil:
		return m.Line(*m.state.Clock.Stopped).Tint(text.Warn), 2
	}
	if clock := m.state.Clock; clock != nil && clock.Typing.Without(m.Seat) != 0 {
		return m.Say("tui.typing", engine.Group("writers", clock.Typing.Without(m.Seat))).Tint(text.Dim), 1
	}
	return "", 0
}

// keyHelp lists as many of the keys that matter now as fit on a row.
func (m *model) keyHelp() text.Line {
	var key keyHelp
	ids := key.ids[:0]
	add := func(when bool, more ...engine.ID) {
		if when {
			ids = append(ids, more...)
		}
	}
	p := m.picker()
	add(m.state.CanStretch(), "tui.key.stretch")
	switch layer := m.layers.top(); {
	case m.state.Nameless():
		ids = append(ids, "tui.key.language", "tui.key.quit")
	case m.input.question != nil:
		ids = append(ids, "tui.key.back")
	case layer != nil && m.dialog == nil:
		ids = append(ids, layer.keys()...)
	default:
		add(m.Log.Scrolled(), "tui.key.latest")
		add(p != nil && p.Max > 1, "tui.key.mark")
		add(m.confirming(), "tui.key.confirm")
		add(p != nil && len(p.Items) > 1 && !m.confirming(), "tui.key.choose")
		add(p != nil && p.Back != nil, "tui.key.back")
		add(p != nil && p.Chosen != nil, "tui.key.revise")
		add(m.state.Room == nil && p == nil, "tui.key.select")
		add(m.state.Playing(), "tui.key.explain")
		add(!m.state.Playing() || m.state.Clock != nil && m.state.Clock.Talk && m.input.mayWrite(), "tui.key.chat")
		add(m.input.anotherChannel() && !m.Hidden, "tui.key.channel")
		add(m.state.Playing() && (p == nil || p.Back == nil), "tui.key.menu")
		add(p != nil && p == m.prompt && p.Compound && !p.CanGoBack, "tui.key.since")
		add(m.state.Playing(), "tui.key.record")
		add(m.state.Playing() && m.Seat != engine.NoSeat, "tui.key.acts", "tui.key.hide")
		ids = append(ids, "tui.key.commands")
	}
	key.setting = m.Setting()
	return m.drawn.keyHelp.Get(key, func() text.Line {
		parts := make([]text.Line, len(ids))
		for i, id := range ids {
			parts[i] = m.Say(id)
		}
		rows, _ := text.Flow(parts, " · ", m.Width)
		return rows[0].Tint(text.Dim)
	})
}

// keyHelp is what the row of keys depends on.
type keyHelp struct {
	setting board.Setting
	ids     [18]engine.ID
}
