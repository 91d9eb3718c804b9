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
		return t.say(s, "tui.sanguosha.now.dying", engine.Who("seat", dying), engine.Num("count", 1-v.Player(dying).Health)).
			Cut(s.Width).Centre(s.Width).In(text.BadBanner)
	}
	if p := s.Prompt; p != nil && !s.Hidden && p.Text.ID == sanguosha.PromptSkill {
		if sanguosha.SkillIn(p.Text).Optional {
			return s.Say("tui.sanguosha.now.always", narrow(s)).Tint(text.Dim).Cut(s.Width)
		}
	}
	if line := t.inPlay(s); line != "" {
		return line.Cut(s.Width).Centre(s.Width)
	}
	var key census
	for seat := range v.Living().All() {
		if p := v.Player(seat); t.teams() && !p.Acted || !t.teams() && !p.Reborn {
			key.seats = key.seats.With(seat)
		}
	}
	if s.Narrow() {
		key.deck = v.DeckSize()
	}
	return t.kept(s).census.Get(key, func() text.Line {
		line, aside := t.count(s, key.seats), t.Header(s)
		if !s.Narrow() {
			aside = s.Say("tui.sanguosha.keys", engine.Flag("seated", s.Seat != engine.NoSeat), engine.Flag("teams", t.teams()))
		}
		if line.Width()+aside.Width()+2 > s.Width {
			aside = ""
		}
		return text.Spread(line, aside, s.Width).Tint(text.Dim)
	})
}

// census is what the row depends on when nothing is in play.
type census struct {
	seats engine.Seats // that have yet to act in 3v3, or else that have never died
	deck  int          // on a phone, whose header often has no room for it
}

func (t table) inPlay(s *board.Scene) text.Line {
	v := t.view
	if j, judging := v.Judging(); judging {
		return t.say(s, "tui.sanguosha.now.judging", engine.Who("target", j.Seat), engine.Term("cause", j.Cause()),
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
		return t.say(s, "tui.sanguosha.now.card", engine.Term("card", r.Kind.ID()), engine.Who("user", r.User),
			engine.Group("targets", targets.Without(r.User)), engine.Flag("cancelled", r.Cancelled()),
			engine.Term("nature", r.Nature.ID()), engine.Flag("wine", r.Wine))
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

// count says who has yet to act in a round of 3v3, and in the other modes which roles are still in the fight.
func (t table) count(s *board.Scene, seats engine.Seats) text.Line {
	if t.teams() {
		return s.Say("tui.sanguosha.to-act", engine.Group("seats", seats))
	}
	var shares []engine.Msg
	for _, share := range t.view.Deal() {
		for seat := range (t.view.Seats() &^ seats).All() {
			if t.view.Player(seat).Role == share.Role {
				share.Count--
			}
		}
		if share.Count > 0 && share.Role != sanguosha.Ruler {
			shares = append(shares, engine.M("tui.sanguosha.share", engine.Term("role", t.roleID(share.Role, s.Narrow())), engine.Num("count", share.Count), narrow(s)))
		}
	}
	return s.Say("tui.sanguosha.census", engine.List("shares", shares))
}
