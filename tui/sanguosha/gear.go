package sanguosha

import (
	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// detail is how fully equipment and pending tricks are named.
type detail int

const (
	asCards detail = iota // suit, rank and name
	asNames
	asShortNames
	asBareNames // without the weapon's range
	asSigns
)

// piece draws one equipped card. A horse is known by what it does.
func piece(s *board.Scene, card sanguosha.Card, d detail) text.Line {
	kind := card.Kind()
	var line text.Line
	switch class := kind.Class(); {
	case class == sanguosha.PlusHorse:
		line = "+1"
	case class == sanguosha.MinusHorse:
		line = "-1"
	case d == asSigns && class == sanguosha.Armour:
		return s.Say("tui.sanguosha.sign." + engine.ID(kind.Name()))
	case d == asSigns:
		return s.Say("tui.sanguosha.sign.weapon") + board.Number(kind.Range())
	default:
		line = s.Say("tui.sanguosha.piece", engine.Term("card", kind.ID()), engine.Flag("short", d >= asShortNames))
		if kind.Range() > 0 && d < asBareNames {
			line += ("(" + board.Number(kind.Range()) + ")").In(text.Dim)
		}
	}
	if d == asCards {
		return pip(s, card) + " " + line
	}
	return line
}

func pip(s *board.Scene, card sanguosha.Card) text.Line {
	return s.Say("tui.sanguosha.pip", engine.Nested("card", card.Label()))
}

func (d detail) gap() text.Line {
	if d == asSigns {
		return ""
	}
	return " "
}

func (p *seat) equipment(s *board.Scene, d detail) (line text.Line) {
	for _, card := range p.Equipment {
		if card != sanguosha.NoCard {
			line = text.Join(d.gap(), line, piece(s, card, d))
		}
	}
	return line
}

// pending draws the marks and the delayed tricks.
func (p *seat) pending(s *board.Scene, d detail) text.Line {
	return text.Join(d.gap(), p.marks.draw(s, d), p.tricks(s, d))
}

func (p *seat) tricks(s *board.Scene, d detail) (line text.Line) {
	for _, trick := range p.Pending {
		if trick == sanguosha.NoKind {
			break
		}
		id := trick.ID()
		if d == asSigns {
			id = "tui.sanguosha.sign." + engine.ID(trick.Name())
		}
		line = text.Join(d.gap(), line, s.Say(id).In(text.Warn))
	}
	return line
}

// gear draws the equipment and the pending tricks as fully as width allows, from the given detail down.
func (p *seat) gear(s *board.Scene, width int, from detail) (equipment, pending text.Line) {
	fits := func() bool { return text.Join(" ", equipment, pending).Width() <= width }
	for d := from; d < asSigns; d++ {
		equipment, pending = p.equipment(s, d), p.pending(s, d)
		if fits() {
			return equipment, pending
		}
	}
	if p.marks != (marks{}) { // their signs are the hardest to learn, so they stay in words the longest
		signs, worded := p.equipment(s, asSigns), text.Join(" ", p.marks.draw(s, asNames), p.tricks(s, asSigns))
		for _, pair := range [][2]text.Line{{signs, pending}, {equipment, worded}, {signs, worded}} {
			if text.Join(" ", pair[:]...).Width() <= width {
				return pair[0], pair[1]
			}
		}
	}
	pending = p.pending(s, asSigns)
	if !fits() {
		equipment = p.equipment(s, asSigns)
	}
	return equipment, pending
}
