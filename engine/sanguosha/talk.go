package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// EventStatement is table talk in a form that bots understand: seat, act, target, word, and team (only the speaker's
// team hears it). Its argument "line" is the words without the speaker.
const EventStatement engine.ID = "sanguosha.event.statement"

// talkActs are what can be said to the table. Where roles are open, there is nothing to claim or suspect.
func (r *rules) talkActs() []engine.ActSpec {
	if _, lesson := r.mode.(guided); lesson || r.firstRevision {
		return nil
	}
	acts := []engine.ActSpec{actSpec(engine.ActIntend, true, nil), actSpec(engine.ActPlead, false, nil)}
	if r.mode.name() != ModeTeams {
		subjects := []engine.Choice{
			{Word: engine.AskRole, Label: engine.M("sanguosha.subject.role")}, {Word: engine.AskSuspect, Label: engine.M("sanguosha.subject.suspect")},
		}
		acts = append(acts, actSpec(engine.ActClaim, false, roleChoices()), actSpec(engine.ActSuspect, true, nil),
			actSpec(engine.ActTrust, true, nil), actSpec(engine.ActQuestion, true, subjects))
	}
	for i := range acts {
		acts[i].Public = true
	}
	return acts
}

// isTalk reports whether a statement is said to others. A bot's remark is a pass that has words.
func (r *rules) isTalk(s engine.Statement) bool {
	acts := r.talkActs()
	return acts != nil && s.Act == engine.ActPass && s.Reason != nil ||
		slices.ContainsFunc(acts, func(spec engine.ActSpec) bool { return spec.Act == s.Act })
}

// say tells a statement to those who could read the same words in the chat.
func (g *game) say(seat engine.Seat, s engine.Statement) error {
	if s.Act != engine.ActPass {
		if err := g.checkAct(s); err != nil {
			return err
		}
	}
	if s.Act == engine.ActPlead || s.Act == engine.ActClaim || s.Act == engine.ActPass {
		s.Target = engine.NoSeat
	}
	team := s.Channel == engine.ChannelTeam
	channels := g.Channels()
	at := slices.IndexFunc(channels, func(c engine.Channel) bool {
		return c.Write.Has(seat) && (team && c.Name == engine.ChannelTeam || !team && c.Name == engine.ChannelTable)
	})
	switch {
	case at < 0:
		return engine.Refuse("sanguosha.refusal.silent")
	case s.Target != engine.NoSeat && !g.everyone.Without(seat).Has(s.Target):
		return engine.Refuse(engine.ID(ruleSelf))
	}
	g.host.Tell(channels[at].Read, EventStatement.With(who(seat), engine.Text("act", string(s.Act)), engine.Who("target", s.Target),
		engine.Text("word", s.Word), engine.Flag("team", team), engine.Nested("line", g.wordsOf(s))))
	return nil
}

func (g *game) wordsOf(s engine.Statement) engine.Msg {
	if s.Reason != nil {
		return *s.Reason
	}
	whom := s.Target.Label()
	if c := g.players[s.Target].Character; c != nil {
		whom = c.id.With()
	}
	args := []engine.Arg{engine.Nested("whom", whom), engine.Flag("self", s.Word == engine.AskRole)}
	if s.Act == engine.ActClaim {
		args = append(args, roleArg(engine.Role(s.Word)))
	}
	return termID("sanguosha.said.", s.Act).With(args...)
}

// Aliases lets people call a seat by its character, and the Ruler by his role.
func (g *game) Aliases() (aliases []engine.Alias) {
	for seat := range g.everyone.All() {
		p := &g.players[seat]
		if p.Character != nil && g.turn.seat != engine.NoSeat { // before the first turn, a choice of character may still be secret
			aliases = append(aliases, engine.Alias{Seat: seat, Name: p.Character.id.With()})
		}
		if p.role == Ruler && g.mode.name() != ModeTeams {
			aliases = append(aliases, engine.Alias{Seat: seat, Name: roleID(Ruler).With()}, engine.Alias{Seat: seat, Name: engine.M("sanguosha.said.ruler")})
		}
	}
	return aliases
}
