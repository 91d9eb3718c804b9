package bot

import (
	"nightfall/engine"
	"nightfall/engine/internal/voice"
	"nightfall/engine/killing/internal/roles"
)

// night takes the option with the most merit, of whichever ability.
func (t *thought) night() engine.Decision {
	var merits [roles.MaxAbilities]*bySeat
	decision, most := t.pick(engine.NoSeat), 0.0
	for _, option := range t.prompt.Options {
		a := t.role.Chosen(option, t.prompt.Text.Flag("late"))
		if a == nil {
			continue
		}
		if a.Shared {
			return t.withTeam(a)
		}
		if merits[a.Index] == nil {
			merits[a.Index] = new(t.merits(a))
		}
		if merit := merits[a.Index][option.Seat]; merit > most {
			decision.Pick, most = []engine.OptionID{option.ID}, merit
		}
	}
	return decision
}

// withTeam follows a person's choice, or else their word, or else a fellow bot that has chosen, or else chooses.
// With a person on the team, the first bot to choose says whom and why.
func (t *thought) withTeam(a *roles.Ability) engine.Decision {
	team := t.view.Allies() & t.alive
	chosen := where(team, func(seat engine.Seat) bool { return t.view.Seat(seat).Chose })
	if leader := (chosen & t.people).First(); leader != engine.NoSeat {
		return t.pick(t.view.Seat(leader).Choice)
	}
	target := t.view.Seat(chosen.First()).Choice
	named, spoken := t.voice.Last(engine.ChannelTeam, func(r voice.Remark) bool {
		return r.Day == t.view.Round() && r.Accuses() && t.offered.Has(r.Target) && t.objection(a, r.Target) == nil
	})
	if spoken {
		target = named.Target
	} else if !t.offered.Has(target) || team.With(t.me).Has(target) && a.Do&roles.Protect == 0 || t.role.IsBandit() && t.lonePerson().Has(target) {
		target = t.choose(t.offered, t.merits(a))
	}
	decision := t.pick(target)
	decision.Follow = team&t.people != 0
	if decision.Follow && !spoken && target != engine.NoSeat && t.objection(a, target) == nil {
		s := t.voice.Begin(engine.ChannelTeam)
		s.Name(voice.Propose, target, t.teamReason(target))
		decision.Say = s.End()
	}
	return decision
}

// teamsTarget returns the seat that the bandits chose to attack in the first part of tonight, if this bot is one of them.
func (t *thought) teamsTarget() engine.Seats {
	if t.attackedOn != t.view.Round() || !t.prompt.Text.Flag("late") {
		return 0
	}
	return engine.SeatsOf(t.attacked)
}

// objection returns why the team should not use an ability on a seat, or nil.
func (t *thought) objection(a *roles.Ability, target engine.Seat) *engine.Msg {
	s := t.view.Seat(target)
	switch {
	case a.Do&roles.Protect != 0:
	case t.view.Allies().With(t.me).Has(target):
		return plainly("killing.reason.ours")
	case a.Do&^roles.Inquiries == 0 && (s.Role != "" || s.Cleared || s.Caught):
		return plainly("killing.reason.known")
	}
	return nil
}

// teamReason gives a team the grounds for a night's target.
func (t *thought) teamReason(target engine.Seat) *engine.Msg {
	if t.scheming() && t.evidence.storyOf(target).role != nil {
		return plainly("killing.reason.dangerous")
	}
	if t.scheming() {
		return nil
	}
	return t.reason(target, true)
}

// confer replies to what a person has asked of the team tonight.
func (t *thought) confer() []engine.Statement {
	s := t.voice.Begin(engine.ChannelTeam)
	var shared *roles.Ability
	for _, a := range t.role.Abilities {
		if a.Shared && shared == nil {
			shared = a
		}
	}
	var target engine.Seat
	var role *roles.Role
	for _, r := range t.voice.Requests(t.people) {
		if r.Accuses() && t.alive.Has(r.Target) {
			target = r.Target
		} else if r.Act == engine.ActClaim && (r.Addressed == 0 || r.Addressed.Has(t.me)) {
			role = t.cast.Find(engine.Role(r.Word))
		}
	}
	switch {
	case target == engine.NoSeat:
	case shared != nil && t.objection(shared, target) != nil:
		s.Remark(voice.Refuse, t.objection(shared, target), voice.Of(target))
	case target != t.me:
		s.Name(voice.Agree, target, nil)
	}
	if role != nil {
		t.promise(s, role)
	}
	s.Answer(partner{t, shared})
	return s.End()
}

// promise agrees to claim a role tomorrow, or says why not.
func (t *thought) promise(s *voice.Speech, role *roles.Role) {
	_, taken := t.voice.Last(engine.ChannelTeam, func(r voice.Remark) bool {
		return r.Day == t.view.Round() && r.Act == engine.ActClaim && r.Word == string(role.Name) && r.Seat != t.me && !t.people.Has(r.Seat)
	})
	why := engine.ID("")
	switch own := t.evidence.storyOf(t.me).role; {
	case own != nil && own != role:
		why = "killing.reason.other-story"
	case role.Side != roles.Town || t.loyal() && role != t.role:
		why = "killing.reason.no-use"
	case !role.IsPlain() && (taken || t.evidence.claimants(role)&t.view.Allies()&t.alive != 0):
		why = "killing.reason.taken"
	default:
		t.claim(s, voice.WillClaim, role)
		return
	}
	s.Remark(voice.WontClaim, plainly(why), engine.Term("role", role.Term))
}

// promised returns the role that the bot told its team last night that it would claim, or nil.
func (t *thought) promised() *roles.Role {
	r, _ := t.voice.Last(engine.ChannelTeam, func(r voice.Remark) bool {
		return r.Day == t.view.Round() && r.Seat == t.me && r.Act == engine.ActClaim
	})
	return t.cast.Find(engine.Role(r.Word))
}

// partner is the bot as its team knows it. They know its card and its findings already, and want its pick for tonight.
type partner struct {
	*thought
	shared *roles.Ability
}

func (partner) TellRole(*voice.Speech) {}

func (partner) TellFindings(*voice.Speech) {}

func (p partner) TellSuspect(s *voice.Speech) {
	target := p.view.Seat(p.me).Choice
	if said, spoken := p.voice.Last(engine.ChannelTeam, func(r voice.Remark) bool { return r.Day == p.view.Round() && r.Seat == p.me && r.Accuses() }); spoken {
		target = said.Target
	} else if p.shared == nil {
		target = p.target(p.alive, p.readMood())
	} else if target == engine.NoSeat {
		target = p.choose(p.alive.Without(p.me), p.merits(p.shared))
	}
	p.TellWhy(s, target)
}

func (p partner) TellWhy(s *voice.Speech, target engine.Seat) {
	if p.alive.Without(p.me).Has(target) {
		why := p.teamReason(target)
		if why == nil {
			why = plainly("killing.reason.feeling")
		}
		s.Name(voice.Propose, target, why)
	}
}

// noteAttack keeps the bot's own choice of tonight's victim, which the view forgets when the night's second part begins.
func (b *bot) noteAttack() {
	if s := b.view.Seat(b.me); s.Chose && b.cast.Find(s.Role).IsBandit() && b.attackedOn != b.view.Round() {
		b.attacked, b.attackedOn = s.Choice, b.view.Round()
	}
}
