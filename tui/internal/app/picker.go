package app

import (
	"slices"
	"strconv"
	"strings"

	"nightfall/engine"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// picker is the one way to choose among options: a game's prompt, or a question of the screen's own in the same form.
type picker struct {
	*engine.Prompt
	items  []engine.MenuItem
	focus  int   // -1 until the player moves it, so that a stray Enter picks nothing
	marked []int // in the order marked
	chosen []engine.OptionID
	submit func([]engine.OptionID) bool
	back   func() // nil when there is no step to go back to
}

// nothing is the option that stands for an empty answer, where one is allowed.
const nothing engine.OptionID = ""

func newPicker(prompt *engine.Prompt, submit func([]engine.OptionID) bool) *picker {
	p := &picker{Prompt: prompt, items: prompt.Menu(), focus: -1, submit: submit}
	if prompt.Min == 0 && p.numbered(0) < 0 {
		p.items = append(p.items, engine.MenuItem{Option: engine.Option{ID: nothing, Label: engine.M("tui.pick.nothing"), Marks: engine.MarkPass}})
	}
	return p
}

// choice returns a picker for one of the options.
func choice(question engine.Msg, options []engine.Option, then func(engine.OptionID) bool) *picker {
	prompt := engine.PickOne(question, options)
	return newPicker(&prompt, func(pick []engine.OptionID) bool { return then(pick[0]) })
}

func (p *picker) numbered(number int) int {
	return slices.IndexFunc(p.items, func(item engine.MenuItem) bool { return item.Number == number })
}

func (p *picker) move(by int) {
	if p.focus < 0 && by < 0 {
		p.focus = 0
	}
	if n := len(p.items); n > 0 {
		p.focus = (p.focus + by + n) % n
	}
}

// mark adds the highlighted option to the picks or takes it out, or says why it cannot.
func (p *picker) mark() *engine.Msg {
	switch at := slices.Index(p.marked, p.focus); {
	case at >= 0:
		p.marked = slices.Delete(p.marked, at, at+1)
	case p.items[p.focus].Why != nil:
		return p.items[p.focus].Why
	case len(p.marked) == p.Max:
		return p.wrongCount()
	default:
		p.marked = append(p.marked, p.focus)
	}
	return nil
}

func (p *picker) wrongCount() *engine.Msg {
	why := engine.M("engine.refusal.pick-between", engine.Num("min", p.Min), engine.Num("max", p.Max))
	if p.Min == p.Max {
		why = engine.M("engine.refusal.pick-exactly", engine.Num("count", p.Min))
	}
	return &why
}

// answer turns items into an answer, or says why they are none.
func (p *picker) answer(picks []int) (ids []engine.OptionID, why *engine.Msg) {
	for _, i := range picks {
		switch item := &p.items[i]; {
		case item.Why != nil:
			return nil, item.Why
		case item.ID != nothing:
			ids = append(ids, item.ID)
		}
	}
	if len(ids) < p.Min || len(ids) > p.Max {
		return nil, p.wrongCount()
	}
	return ids, nil
}

// only returns the one option that is on offer, or -1.
func (p *picker) only() int {
	if len(p.Options) > 1 || p.Min == 0 && len(p.Options) > 0 {
		return -1
	}
	return slices.IndexFunc(p.items, func(item engine.MenuItem) bool { return item.Why == nil })
}

// label draws an option without its number.
func (m *model) label(p *picker, item engine.MenuItem) text.Line {
	if p == m.prompt && item.ID != nothing {
		if drawn := m.board.Option(&m.Scene, item); drawn != "" {
			return drawn
		}
	}
	if item.Seat != engine.NoSeat && item.Label.Equal(item.Seat.Label()) {
		return text.Name.Of(m.Player(item.Seat).Name)
	}
	return m.Line(item.Label)
}

// chip draws an option among the others. Brackets, not colour alone, show the highlight and what is barred.
func (m *model) chip(p *picker, i int, lit, bare bool) text.Line {
	item := p.items[i]
	label, chip := m.label(p, item), text.Key.Of(strconv.Itoa(item.Number))
	switch seated := item.Seat != engine.NoSeat && int(item.Seat) == item.Number; {
	case seated && bare:
	case seated && strings.HasPrefix(label.String(), chip.String()+" "):
		chip = label
	default:
		chip += " " + label
	}
	if at := slices.Index(p.marked, i); at >= 0 && p.Ordered {
		chip += (" ✓" + board.Number(at+1)).In(text.Good)
	} else if at >= 0 || slices.Contains(p.chosen, item.ID) {
		chip += text.Good.Of(" ✓")
	}
	switch chip = chip.Cut(m.Width - 2); {
	case lit:
		return ("[" + chip + "]").In(text.Selected)
	case item.Why != nil:
		return ("(" + chip + ")").In(text.Dim)
	}
	return " " + chip + " "
}

// drawPicker draws the question and its options. Where they do not fit, seats go by number alone,
// and after that the rows follow the highlight.
func (m *model) drawPicker(p *picker, lit []int) []text.Line {
	if m.veiled(p) {
		return m.drawQuestion(m.Say("tui.hidden-prompt"))
	}
	var question text.Line
	if p.Text.ID != "" {
		question = m.Line(p.Text)
	}
	flow := func(bare bool) ([]text.Line, []int) {
		chips := make([]text.Line, len(p.items))
		for i := range chips {
			chips[i] = m.chip(p, i, slices.Contains(lit, i), bare)
		}
		if m.Narrow() {
			return text.Flow(chips, "", m.Size.Width)
		}
		return text.Flow(chips, " ", m.Size.Width)
	}
	most := max(m.Size.Height/5, 2)
	rows, rowOf := flow(false)
	if len(rows) >= most && m.playing() {
		rows, rowOf = flow(true)
	}
	if len(rows) > most {
		first := 0
		if lit != nil {
			first = min(max(rowOf[lit[len(lit)-1]]-most/2, 0), len(rows)-most+1)
		}
		rows = rows[first : first+most-1]
		hidden := slices.DeleteFunc(rowOf, func(row int) bool { return row >= first && row < first+len(rows) })
		rows = append(rows, " "+m.Say("tui.pick.more", engine.Num("count", len(hidden))).Tint(text.Dim))
	}
	return append(m.drawQuestion(question), rows...)
}
