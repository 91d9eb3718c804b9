package sanguosha

import (
	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

func (t table) Cue(s *board.Scene, m engine.Msg) board.Cue {
	switch m.ID {
	case sanguosha.EventRound, sanguosha.EventTurn:
		return board.Cue{Kind: board.Chapter}
	case sanguosha.Told:
		if public := m.Nested("public"); s.Hidden && public.ID != "" {
			return board.Cue{Text: s.Line(public)}
		}
	case sanguosha.EventStatement:
		said := s.Say("tui.sanguosha.said", m.Args...)
		return board.Cue{Kind: board.Speech, By: s.Speaker(m.Seat("seat")), Text: said, Secret: m.Flag("team")}
	case sanguosha.EventPool:
		return board.Cue{Kind: board.Silent} // the table shows it
	case sanguosha.EventSkill:
		if sanguosha.SkillIn(m) == sanguosha.Offering {
			return board.Cue{Kind: board.Silent} // the next event says it all
		}
	case sanguosha.EventDied:
		return board.Cue{Kind: board.Moment, Style: text.BadBanner, Text: "† " + s.Line(m)}
	case sanguosha.EventReborn:
		return board.Cue{Kind: board.Moment, Style: text.GoodBanner, Text: rebornSign + " " + s.Line(m)}
	case sanguosha.EventEnded:
		return board.Cue{Kind: board.Moment, Style: text.GoldBanner}
	case sanguosha.EventDrew, sanguosha.EventTook, sanguosha.EventGave, sanguosha.EventOffered:
		return board.Cue{Secret: !sanguosha.CardsIn(m).Empty()}
	case sanguosha.EventRole, sanguosha.EventGazing, sanguosha.EventGazed, sanguosha.EventUnveiled,
		sanguosha.EventAlways, sanguosha.EventOwnTricks, sanguosha.EventStops, sanguosha.EventMarked, sanguosha.EventGuessed:
		return board.Cue{Secret: true}
	}
	return board.Cue{}
}
