package bot

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/inferno"
	"nightfall/engine/internal/voice"
)

// Talk answers a whisper or a question, or comes back to what the camp has just said.
func (b *bot) Talk(open []engine.ChannelName, people engine.Seats) []engine.Statement {
	if b.view.Round() == 0 || b.view.Phase() == inferno.PhaseOver || b.voice.OverDailyLimit() {
		return nil
	}
	if slices.Contains(open, engine.ChannelWhisper) {
		if asked := b.voice.Questions(engine.ChannelWhisper); len(asked) > 0 && b.view.Living().Has(asked[0].Seat) {
			s := b.voice.Begin(engine.ChannelWhisper)
			s.Answer(b.think(people))
			return s.End()
		}
	}
	if !slices.Contains(open, engine.ChannelTable) {
		return nil
	}
	stir := b.voice.Stirred(people & b.view.Camp(b.view.CampOf(b.me)))
	reacts := stir.Any() && b.view.Phase() == inferno.PhaseDebate && (b.voice.HasSpoken() || (stir.Accused|stir.Addressed)&people != 0)
	if !reacts && len(b.voice.Questions(engine.ChannelTable)) == 0 {
		return nil
	}
	t, s := b.think(people), b.voice.Begin(engine.ChannelTable)
	s.Answer(t)
	if reacts {
		t.react(s, stir)
	}
	return s.End()
}

// react denies a person's accusation or one that has a following, and owns up to a change of mind.
func (t *thought) react(s *voice.Speech, stir voice.Stir) {
	if stir.Accused&t.people != 0 || stir.Accused != 0 && t.pressure()[t.me] > 1 {
		s.Deny()
	}
	if target := t.vote(t.campmates()); stir.Addressed != 0 || stir.MayJoinIn && target != t.voice.Aim(t.me) && t.pressure()[target] > 0 {
		t.TellWhy(s, target)
	}
}

// TellRole keeps to the seat's claim. With none, every role calls itself a member, unless a purge has shown otherwise.
func (t *thought) TellRole(s *voice.Speech) {
	role := t.view.Claim(t.me)
	if !isHigh(role) && t.view.Spared().Has(t.me) {
		role = inferno.Chief
	} else if role == "" {
		role = inferno.Member
	}
	s.Claim(voice.Claim, roleID(role), isHigh(role))
}

func (t *thought) TellSuspect(s *voice.Speech) { t.TellWhy(s, t.vote(t.campmates())) }

// TellFindings adds nothing: no role learns anything at night.
func (*thought) TellFindings(*voice.Speech) {}

func (t *thought) TellWhy(s *voice.Speech, target engine.Seat) {
	if t.accusable(target) && t.campmates().Has(target) {
		act, why := t.accusation(target)
		s.Accuse(act, target, why)
	}
}

func (t *thought) LastVote() engine.Seat {
	for _, round := range slices.Backward(t.view.Rounds()) {
		for _, ballot := range slices.Backward(round.Ballots) {
			if ballot.Camp == t.camp && ballot.Closed {
				return ballot.Votes[t.me]
			}
		}
	}
	return engine.NoSeat
}
