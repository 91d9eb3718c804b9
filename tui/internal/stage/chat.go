package stage

import (
	"slices"
	"sync/atomic"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// chatFacts is all that the rows of a line of chat depend on.
type chatFacts struct {
	chat                         *lobby.Chat
	language                     *words.Language
	width, gutter                int
	hidden, atTable, own, goesOn bool
}

type drawnChat struct {
	chatFacts
	rows []text.Line
}

// chatLately holds the lines that were last drawn. A room's screens draw each line one after another, and mostly alike.
var chatLately [64]atomic.Pointer[drawnChat]

func (e chatEntry) draw(s *Stage, goesOn bool) []text.Line {
	facts := chatFacts{e.Chat, s.Language, s.Width, s.gutter, s.Hidden, s.Board != nil, e.Seat != engine.NoSeat && e.Seat == s.Seat, goesOn}
	slot := &chatLately[board.DigestOf(facts)%board.Digest(len(chatLately))]
	found := slot.Load()
	if found == nil || found.chatFacts != facts {
		found = &drawnChat{facts, e.wrap(s, goesOn)}
		slot.Store(found)
	}
	return slices.Clone(found.rows)
}

func (e chatEntry) wrap(s *Stage, goesOn bool) []text.Line {
	speaker, style := text.Plain.Of(e.From), text.Name
	switch {
	case e.Judge:
		speaker, style = s.Say("tui.judge-named", engine.Text("name", e.From)), text.Gold
	case e.Seat != engine.NoSeat && s.Board != nil:
		speaker = board.Number(int(e.Seat)) + " " + speaker
		if e.Seat == s.Seat {
			style = text.Key
		}
	}
	said := text.Plain.Of(e.Text)
	if !public(e.Channel) {
		if s.Hidden {
			return nil
		}
		where := s.ChannelName(e.Channel)
		if e.To != "" {
			where = s.Say("tui.whisper-to", engine.Text("name", e.To))
		}
		said = ("[" + where + "] " + said).In(ChannelStyle(e.Channel))
	}
	first, later := s.spoken(speaker, " │ ", goesOn)
	return said.Hang(s.Width+1, first.In(style), later)
}
