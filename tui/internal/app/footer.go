package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/tui/internal/board"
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
	draft, cursor := m.input.draw(m.Size.Width - label.Width() - 1)
	line, hint := label+draft, m.intent().hint.Tint(text.Dim)
	f.cursor = label.Width() + cursor
	if m.refusal != nil && hint.String() == m.Text(*m.refusal) {
		hint = "" // the note has it
	}
	if hint != "" && line.Width()+hint.Width()+3 <= m.Size.Width {
		line, hint = text.Spread(line, hint, m.Width+1), ""
	}

	note, most := m.note()
	rows := text.Head(note.Wrap(m.Width), most, m.Width)
	if hint != "" && m.refusal == nil {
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
	case p != nil:
		d.picker = m.drawPicker(p, lit)
	case m.question != nil:
		d.picker = m.drawQuestion(m.Line(m.question.text))
	default:
		d.picker = []text.Line{text.Rule("", m.Size.Width)}
	}
	d.lit, d.pickerGood = lit, true
	return d.picker
}

// drawQuestion sets a short question into the footer's rule, and a longer one beneath it.
func (m *model) drawQuestion(question text.Line) []text.Line {
	question = question.Tint(text.Strong)
	if question.Width() <= m.Size.Width-5 {
		return []text.Line{text.Rule(question, m.Size.Width)}
	}
	rows := text.Head(question.Hang(m.Size.Width-5, "", "   "), 3, m.Size.Width-5)
	rows[0] = text.Rule(rows[0], m.Size.Width)
	return rows
}

func (m *model) inputLabel() text.Line {
	if _, is := m.input.command(); is {
		return (m.Say("tui.command") + " ›").In(text.Key)
	}
	if q := m.asked(); q != nil {
		return (m.Say(q.label) + " ›").In(text.Key)
	}
	if m.searching() != nil {
		return (m.Say("tui.label.find") + " ›").In(text.Key)
	}
	name := m.draftChannel()
	channel, exists := m.findChannel(name)
	switch {
	case m.channelHidden():
		return text.Dim.Of("›")
	case !exists || channel.Shut != nil:
		return (m.channelName(name) + " ×").In(text.Dim)
	}
	return (m.channelName(name) + " ›").In(channelStyle(name))
}

// note is the most pressing thing to say above the input line, and how many rows it may take.
func (m *model) note() (note text.Line, rows int) {
	if m.refusal != nil {
		note = m.Line(*m.refusal).Tint(text.Warn)
		if p := m.picker(); p != nil && p.Max > 1 {
			note += " " + m.Say("tui.key.mark")
		}
		return note, 6
	}
	if suggestions := m.suggestions(); suggestions != "" {
		return suggestions, 2
	}
	if p := m.picker(); p != nil && !m.veiled(p) {
		if item := m.pointed(p); item != nil && item.Why != nil {
			return m.Line(*item.Why).Tint(text.Warn), 3
		} else if item != nil && item.Hint != nil {
			return m.Line(*item.Hint), 3
		}
	}
	switch {
	case m.playing() && m.Player(m.Seat).Minded:
		return m.Say("tui.minded").Tint(text.Warn), 2
	case m.clock != nil && m.clock.Stopped != nil:
		return m.Line(*m.clock.Stopped).Tint(text.Warn), 2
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
	add(m.canStretch(), "tui.key.stretch")
	switch layer := m.top(); {
	case m.you.NeedName != nil:
		ids = append(ids, "tui.key.language", "tui.key.quit")
	case m.question != nil:
		ids = append(ids, "tui.key.back")
	case layer != nil && m.dialog == nil:
		ids = append(ids, layer.keys()...)
	default:
		add(m.log.back > 0, "tui.key.latest")
		add(p != nil && p.Max > 1, "tui.key.mark")
		add(p != nil && len(p.items) > 1, "tui.key.choose")
		add(p != nil && p.back != nil, "tui.key.back")
		add(p != nil && p.chosen != nil, "tui.key.revise")
		add(m.room == nil && p == nil, "tui.key.select")
		add(m.playing(), "tui.key.explain")
		add(!m.playing() || m.clock != nil && m.clock.Talk && m.mayWrite(), "tui.key.chat")
		add(m.anotherChannel() && !m.Hidden, "tui.key.channel")
		add(m.playing() && (p == nil || p.back == nil), "tui.key.menu")
		add(m.playing(), "tui.key.record")
		add(m.playing() && m.Seat != engine.NoSeat, "tui.key.acts", "tui.key.hide")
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
	ids     [16]engine.ID
}
