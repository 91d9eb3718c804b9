package sanguosha

import (
	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// now is one row on what lies in the middle of the table. When nothing does, it says who is left and which keys help.
func (t table) now(s *board.Scene) text.Line {
	v := t.view
	if dying := v.Dying(); dying != engine.NoSeat {
		return s.Say("tui.sanguosha.now.dying", engine.Who("seat", dying), engine.Num("count", 1-v.Player(dying).Health)).
			Cut(s.Width).Centre(s.Width).In(text.BadBanner)
	}
	if line := t.inPlay(s); line != "" {
		return line.Cut(s.Width).Centre(s.Width)
	}
	line := t.census(s)
	if s.Narrow() {
		return text.Spread(line, t.Header(s), s.Width).Tint(text.Dim)
	}
	if keys := s.Say("tui.sanguosha.keys", engine.Flag("seated", s.Seat != engine.NoSeat), engine.Flag("teams", t.teams())); line.Width()+keys.Width()+2 <= s.Width {
		line = text.Spread(line, keys, s.Width)
	}
	return line.Tint(text.Dim)
}

func (t table) inPlay(s *board.Scene) text.Line {
	v := t.view
	if j, judging := v.Judging(); judging {
		return s.Say("tui.sanguosha.now.judging", engine.Who("target", j.Seat), engine.Term("cause", j.Cause()),
			engine.Nested("card", j.Card.Label()), engine.Flag("lucky", j.Lucky(j.Card)), narrow(s))
	}
	if crop := v.Harvest(); !crop.Empty() {
		title := s.Say(sanguosha.Harvest.ID()).In(text.Gold) + " "
		return title + cardRow(s, crop, s.Width-title.Width())
	}
	if r, resolving := v.Resolving(); resolving {
		targets := r.Targets
		if r.Target != engine.NoSeat {
			targets = engine.SeatsOf(r.Target)
		}
		return s.Say("tui.sanguosha.now.card", engine.Term("card", r.Kind.ID()), engine.Who("user", r.User),
			engine.Group("targets", targets.Without(r.User)), engine.Flag("cancelled", r.Cancelled()))
	}
	if top := v.Top(); len(top) > 0 && !s.Hidden {
		labels := make([]engine.Msg, len(top))
		for i, card := range top {
			labels[i] = card.Label()
		}
		return s.Say("tui.sanguosha.now.top", engine.List("cards", labels))
	}
	return ""
}

// census says who has yet to act in a round of 3v3, and in the other modes which roles are still in the fight.
func (t table) census(s *board.Scene) text.Line {
	v := t.view
	if t.teams() {
		var waiting engine.Seats
		for seat := range v.Living().All() {
			if !v.Player(seat).Acted {
				waiting = waiting.With(seat)
			}
		}
		return s.Say("tui.sanguosha.to-act", engine.Group("seats", waiting))
	}
	var shares []engine.Msg
	for _, share := range v.Deal() {
		for seat := range v.Seats().All() {
			if p := v.Player(seat); p.Role == share.Role && (!p.Alive || p.Reborn) {
				share.Count--
			}
		}
		if share.Count > 0 && share.Role != sanguosha.Ruler {
			shares = append(shares, engine.M("tui.sanguosha.share", roleArg(share.Role), engine.Num("count", share.Count),
				engine.Term("sign", "tui.sanguosha.sign."+engine.ID(share.Role)), narrow(s)))
		}
	}
	return s.Say("tui.sanguosha.census", engine.List("shares", shares))
}
