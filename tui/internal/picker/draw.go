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

// chip draws an option among the others, between two cells for brackets. Those, not colour alone, show what is barred.
// A seat that is barred goes by its number alone, and with bare so does every seat.
// With bare, of several options that do the same to different seats, only the first says what.
func (p *Picker) chip(s *board.Scene, i int, bare bool) text.Line {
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
	if chip = chip.Cut(s.Width - 2); item.Why != nil {
		return ("(" + chip + ")").In(text.Dim)
	}
	return text.Cat(" ", chip, " ")
}

// highlight puts a chip between square brackets.
func highlight(chip text.Line) text.Line {
	plain := chip.In(text.Plain)
	return ("[" + plain[1:len(plain)-1] + "]").In(text.Selected)
}

// laidOut is a picker with nothing lit. It outlasts the moves of the highlight, and others' moves in the game.
type laidOut struct {
	setting board.Setting
	marked  []int
	chosen  []engine.OptionID
	events  int
	custom  bool // an option is drawn from the game as it stands

	heading, chips, rows []text.Line
	rowOf                []int
}

func (p *Picker) stale(s *board.Scene) bool {
	l := &p.laid
	return l.setting != s.Setting() || !slices.Equal(l.marked, p.Marked) || !slices.Equal(l.chosen, p.Chosen) ||
		l.events != s.Events && (l.custom || p.anyCustom())
}

func (p *Picker) anyCustom() bool {
	return p.Custom != nil && slices.ContainsFunc(p.Items, func(item engine.MenuItem) bool { return item.ID != typed.Nothing && p.Custom(item) != "" })
}

func mostRows(s *board.Scene) int { return max(s.Height/5, 2) }

func betweenChips(s *board.Scene) text.Line {
	if s.Narrow() {
		return ""
	}
	return " "
}

// layOut flows the options into rows. Where they are too many, seats go by number alone.
func (p *Picker) layOut(s *board.Scene) laidOut {
	var question text.Line
	if p.Title.ID != "" {
		question = s.Line(p.Title)
	}
	l := laidOut{
		setting: s.Setting(), marked: slices.Clone(p.Marked), chosen: p.Chosen, events: s.Events, custom: p.anyCustom(),
		heading: Heading(s, question), chips: make([]text.Line, len(p.Items)),
	}
	for _, bare := range []bool{false, true} {
		for i := range l.chips {
			l.chips[i] = p.chip(s, i, bare)
		}
		if l.rows, l.rowOf = text.Flow(l.chips, betweenChips(s), s.Width+2); len(l.rows) < mostRows(s) {
			break
		}
	}
	return l
}

// Draw draws the question and its options, with some of them lit. Where they do not fit, the rows follow the highlight.
func (p *Picker) Draw(s *board.Scene, lit []int) []text.Line {
	if p.stale(s) {
		p.laid = p.layOut(s)
	}
	l, most := &p.laid, mostRows(s)
	drawn := slices.Concat(l.heading, l.rows)
	rows := drawn[len(l.heading):]
	for _, at := range lit {
		chips := make([]text.Line, 0, engine.MaxSeats)
		for i, chip := range l.chips {
			if l.rowOf[i] == l.rowOf[at] {
				if slices.Contains(lit, i) {
					chip = highlight(chip)
				}
				chips = append(chips, chip)
			}
		}
		rows[l.rowOf[at]] = text.Join(betweenChips(s), chips...)
	}
	if len(rows) <= most {
		return drawn
	}
	first := 0
	if lit != nil {
		first = min(max(l.rowOf[lit[len(lit)-1]]-(most-1)/2, 0), len(rows)-most+1)
	}
	more := p.more(s, func(i int) bool { return l.rowOf[i] < first || l.rowOf[i] >= first+most-1 })
	return append(append(drawn[:len(l.heading)], rows[first:first+most-1]...), more)
}

// more says how many options are out of sight. The pass never is: it ends the turn.
func (p *Picker) more(s *board.Scene, outOfSight func(i int) bool) (row text.Line) {
	count, pass := 0, p.Numbered(0)
	for i := range p.Items {
		if outOfSight(i) && i == pass {
			row = p.chip(s, i, false)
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
