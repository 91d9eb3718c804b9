package sanguosha

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
)

// Explain says all that lies face up at a highlighted seat, or what a highlighted card is.
func (t table) Explain(s *board.Scene, item engine.MenuItem) []engine.Section {
	if p := t.view.Player(item.Seat); p.Character != nil {
		lines := faceUp(p)
		if !p.Hand.Empty() && !s.Hidden {
			lines = append(lines, engine.M("tui.sanguosha.known", engine.List("cards", p.Hand.Labels())))
		}
		return []engine.Section{{Title: seatTitle(p), Lines: lines}}
	}
	if card := sanguosha.CardOf(item.ID); card != sanguosha.NoCard {
		copies := card.Kind().Cards().Within(t.view.Deck())
		return []engine.Section{{Lines: []engine.Msg{engine.M("tui.sanguosha.copies", engine.Term("class", card.Kind().Class().ID()),
			engine.Num("count", copies.Len()), engine.Num("discarded", copies.Within(sanguosha.CardsOf(t.view.Discards()...)).Len()))}}}
	}
	return nil
}

func seatTitle(p *sanguosha.Player) engine.Msg {
	return engine.M("tui.sanguosha.seat-title", engine.Who("target", p.Seat), engine.Nested("character", p.Character.Label()))
}

// faceUp says what each of a seat's skills, equipped cards and pending tricks does.
func faceUp(p *sanguosha.Player) (lines []engine.Msg) {
	for _, skill := range p.Skills {
		if skill != sanguosha.Offering {
			lines = append(lines, skill.Hint())
		}
	}
	for card := range p.Worn().All() {
		lines = append(lines, card.Kind().Hint())
	}
	for _, trick := range p.Pending {
		lines = append(lines, trick.Kind.Hint())
	}
	if p.PileSkill != nil {
		lines = append(lines, engine.M("sanguosha.mark.pile", engine.Term("skill", p.PileSkill.ID()), engine.List("cards", p.Pile.Labels())))
	}
	return lines
}

// Legend explains the signs, and then everything that lies face up: in a draft, every character in it.
func (t table) Legend() (lines []engine.Msg) {
	if t.view.Drafting() {
		for _, c := range t.view.Draft().Pool {
			lines = append(lines, engine.M("tui.sanguosha.pool-entry", engine.Nested("character", c.Label()), engine.Nested("skills", c.Hint())))
		}
		return lines
	}
	lines = []engine.Msg{
		engine.M("tui.sanguosha.legend.seats", engine.Flag("teams", t.teams()), engine.Flag("reborn", t.view.Mode() == sanguosha.ModeReincarnation)),
		engine.M("tui.sanguosha.legend.figures"),
		engine.M("tui.sanguosha.legend.signs", engine.Flag("teams", t.teams())),
	}
	if t.view.Deck().Len() > sanguosha.DeckSize || t.anyMarks() {
		lines = append(lines, engine.M("tui.sanguosha.legend.packs"))
	}
	lines = append(lines, engine.M("tui.sanguosha.legend.keys", engine.Flag("teams", t.teams())))
	for seat := range t.view.Living().All() {
		if p := t.view.Player(seat); p.Character != nil {
			lines = slices.Concat(lines, []engine.Msg{seatTitle(p)}, faceUp(p))
		}
	}
	return lines
}
