package sanguosha

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// The size of a card's face, with its frame.
const faceRows, faceWidth = 4, 12

// tray is a hand of cards, or a dead player's offerings, as it is to be drawn.
type tray struct {
	seat      engine.Seat
	cards     sanguosha.Cards
	offerings bool
	rows      int
	prompt    *engine.Prompt
}

// Tray draws the viewer's hand, unless the prompt lists it. For the dead it draws their offerings,
// and for one who sees every hand that of whoever is on turn.
func (t table) Tray(s *board.Scene, rows int) []text.Line {
	me, p := t.me(), t.me()
	if t.seesHands(s) {
		p = t.view.Player(t.view.Turn())
	}
	if crowded := t.view.Seats().Len()+phoneRows+2 >= s.Height; crowded && s.Prompt != nil {
		rows = min(rows, 1) // or the seats would have to be paired
	}
	key := tray{seat: p.Seat, cards: p.Hand, rows: rows, prompt: s.Prompt}
	switch {
	case s.Hidden || t.over() || rows < 1:
		return nil
	case t.view.Mode() == sanguosha.ModeReincarnation && me.Character != nil && !me.Alive && !me.Gone:
		key.seat, key.cards, key.offerings = me.Seat, me.Offerings, true
	case p.Character == nil || !p.Alive:
		return nil
	}
	return t.kept(s).tray.Get(key, func() []text.Line { return key.draw(s) })
}

func (h tray) draw(s *board.Scene) []text.Line {
	cards, rows := h.cards, h.rows
	if rows >= faceRows && h.seat == s.Seat && !cards.Empty() && cards.Len()*faceWidth <= s.Width {
		return faces(s, cards)
	}
	if listed(s.Prompt, cards) {
		return nil
	}
	lead := s.Say("tui.sanguosha.hand", engine.Who("seat", h.seat))
	if h.offerings {
		lead = s.Say("tui.sanguosha.offered", engine.Num("count", cards.Len()), engine.Num("needed", sanguosha.OfferingsNeeded))
	}
	lead, rows = (" " + lead + " ").In(text.Bar), min(rows, 2)
	if cards.Empty() {
		return []text.Line{lead + " " + s.Say("tui.sanguosha.no-cards", engine.Flag("dead", h.offerings)).Tint(text.Dim)}
	}
	for _, names := range [][]text.Line{cardLabels(s, cards), kindCounts(s, cards)} {
		if flowed, _ := text.Flow(append([]text.Line{lead + " " + names[0]}, names[1:]...), "  ", s.Width); len(flowed) <= rows {
			return flowed
		}
	}
	flowed, _ := text.Flow(append([]text.Line{text.Bar.Of(" ")}, kindCounts(s, cards)...), " ", s.Width)
	return text.Head(flowed, rows, s.Width)
}

// listed reports whether a prompt shows every one of the cards.
func listed(prompt *engine.Prompt, cards sanguosha.Cards) bool {
	if prompt == nil || cards.Empty() {
		return false
	}
	for _, item := range prompt.Menu() {
		cards = cards.Without(sanguosha.CardOf(item.ID))
	}
	return cards.Empty()
}

func cardLabels(s *board.Scene, cards sanguosha.Cards) (labels []text.Line) {
	for card := range cards.All() {
		labels = append(labels, s.Line(card.Label()))
	}
	return labels
}

// kindCounts names each kind of card once, with the number of its copies.
func kindCounts(s *board.Scene, cards sanguosha.Cards) (names []text.Line) {
	for !cards.Empty() {
		kind := cards.First().Kind()
		name := shortName(s, kind)
		if n := cards.Within(kind.Cards()).Len(); n > 1 {
			name += ("×" + board.Number(n)).In(text.Dim)
		}
		names, cards = append(names, name), cards.Minus(kind.Cards())
	}
	return names
}

func shortName(s *board.Scene, kind sanguosha.Kind) text.Line {
	return s.Say("tui.sanguosha.piece", engine.Term("card", kind.ID()), engine.Flag("short", true))
}

// cardRow draws cards in one row, without their suits if those do not fit.
func cardRow(s *board.Scene, cards sanguosha.Cards, width int) text.Line {
	if row := text.Join("  ", cardLabels(s, cards)...); row.Width() <= width {
		return row
	}
	return text.Join(s.Say("words.comma"), kindCounts(s, cards)...)
}

// faces draws cards side by side. One that the prompt offers has its number, and one that it bars is dimmed.
func faces(s *board.Scene, cards sanguosha.Cards) []text.Line {
	var menu []engine.MenuItem
	if s.Prompt != nil {
		menu = s.Prompt.Menu()
	}
	var drawn [][]text.Line
	for card := range cards.All() {
		const inside = faceWidth - 2
		name := append(s.Say("tui.sanguosha.face", engine.Term("card", card.Kind().ID())).Wrap(inside), "")
		if len(name) > 3 {
			name = []text.Line{shortName(s, card.Kind()), ""}
		}
		frame, ink, corner := text.Dim, text.Strong, text.Line("")
		if at := slices.IndexFunc(menu, func(item engine.MenuItem) bool { return item.ID == card.OptionID() }); at >= 0 && menu[at].Why == nil {
			frame, corner = text.Accent, (" " + board.Number(menu[at].Number) + " ").In(text.Key)
		} else if at >= 0 {
			frame, ink = text.Faint, text.Dim
		}
		edge := func(left, label, right text.Line) text.Line {
			return (left + label + text.Line("─").Repeat(inside-label.Width()) + right).Tint(frame)
		}
		middle := func(words text.Line) text.Line {
			return frame.Of("│") + words.Centre(inside).In(ink) + frame.Of("│")
		}
		drawn = append(drawn, []text.Line{edge("╭", pip(s, card)+" ", "╮"), middle(name[0]), middle(name[1]), edge("╰", corner, "╯")})
	}
	return abreast(drawn, faceWidth, s.Width)
}
