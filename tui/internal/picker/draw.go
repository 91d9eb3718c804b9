package picker

import (
	"slices"
	"strconv"
	"strings"

	"nightfall/engine"
	"nightfall/internal/typed"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// Label draws an option without its number.
func (p *Picker) Label(s *board.Scene, item engine.MenuItem) text.Line {
	if p.Custom != nil && item.ID != typed.Nothing {
		if drawn := p.Custom(item); drawn != "" {
			return drawn
		}
	}
	if item.Seat != engine.NoSeat && item.Label.Equal(item.Seat.Label()) {
		return text.Name.Of(s.Player(item.Seat).Name)
	}
	return s.Line(item.Label)
}

// chip draws an option among the others. Brackets, not colour alone, show the highlight and what is barred.
// A seat that is barred goes by its number alone, and with bare so does every seat.
// With bare, of several options that do the same to different seats, only the first says what.
func (p *Picker) chip(s *board.Scene, i int, lit, bare bool) text.Line {
	item := p.Items[i]
	label, chip := p.Label(s, item), text.Key.Of(strconv.Itoa(item.Number))
	switch seated := item.Seat != engine.NoSeat && int(item.Seat) == item.Number; {
	case item.Number == typed.NoNumber:
		chip = text.Key.Of(p.Keys[item.ID]) + " " + label
	case item.Verb != "" && item.Seat != engine.NoSeat && item.Why == nil:
		name := text.Name.Of(s.Player(item.Seat).Name)
		if !bare || i == 0 || p.Items[i-1].Verb != item.Verb || p.Items[i-1].Why != nil {
			name = text.Plain.Of(strings.Replace(label.String(), s.Text(item.Seat.Label()), name.String(), 1))
		}
		chip += " " + name
	case seated && (bare || item.Why != nil):
	case seated && strings.HasPrefix(label.String(), chip.String()+" "):
		chip = label
	default:
		chip += " " + label
	}
	if at := slices.Index(p.Marked, i); at >= 0 && p.Ordered {
		chip += (" ✓" + board.Number(at+1)).In(text.Good)
	} else if at >= 0 || slices.Contains(p.Chosen, item.ID) {
		chip += text.Good.Of(" ✓")
	}
	switch chip = chip.Cut(s.Width - 2); {
	case lit:
		return ("[" + chip + "]").In(text.Selected)
	case item.Why != nil:
		return ("(" + chip + ")").In(text.Dim)
	}
	return " " + chip + " "
}

// Draw draws the question and its options, with some of them lit. Where they do not fit, seats go by number alone,
// and after that the rows follow the highlight.
func (p *Picker) Draw(s *board.Scene, lit []int) []text.Line {
	var question text.Line
	if p.Title.ID != "" {
		question = s.Line(p.Title)
	}
	flow := func(bare bool) ([]text.Line, []int) {
		chips := make([]text.Line, len(p.Items))
		for i := range chips {
			chips[i] = p.chip(s, i, slices.Contains(lit, i), bare)
		}
		if s.Narrow() {
			return text.Flow(chips, "", s.Width+2)
		}
		return text.Flow(chips, " ", s.Width+2)
	}
	most := max(s.Height/5, 2)
	rows, rowOf := flow(false)
	if len(rows) >= most {
		rows, rowOf = flow(true)
	}
	if len(rows) > most {
		first := 0
		if lit != nil {
			first = min(max(rowOf[lit[len(lit)-1]]-(most-1)/2, 0), len(rows)-most+1)
		}
		rows = append(rows[first:first+most-1], p.more(s, func(i int) bool { return rowOf[i] < first || rowOf[i] >= first+most-1 }))
	}
	return append(Heading(s, question), rows...)
}

// more says how many options are out of sight. The pass never is: it ends the turn.
func (p *Picker) more(s *board.Scene, outOfSight func(i int) bool) (row text.Line) {
	count, pass := 0, p.Numbered(0)
	for i := range p.Items {
		if outOfSight(i) && i == pass {
			row = p.chip(s, i, false, false)
		} else if outOfSight(i) {
			count++
		}
	}
	return (row + " " + s.Say("tui.pick.more", engine.Num("count", count)).Tint(text.Dim)).Cut(s.Width + 2)
}

// Heading sets a short question into a rule, and a longer one beneath it.
func Heading(s *board.Scene, question text.Line) []text.Line {
	width := s.Width + 2
	if question = question.Tint(text.Strong); question.Width() <= width-5 {
		return []text.Line{text.Rule(question, width)}
	}
	rows := text.Head(question.Hang(width-5, "", "   "), 3, width-5)
	rows[0] = text.Rule(rows[0], width)
	return rows
}
