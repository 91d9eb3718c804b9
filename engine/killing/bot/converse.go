package bot

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/internal/voice"
	"nightfall/engine/killing"
)

// Talk replies to the team or to a whisper, answers a question, or comes back to what the table has just heard.
func (b *bot) Talk(open []engine.ChannelName, people engine.Seats) []engine.Statement {
	if _, over := b.view.Over(); over || b.view.Round() == 0 || b.voice.OverDailyLimit() {
		return nil
	}
	if slices.Contains(open, engine.ChannelTeam) && len(b.voice.Requests(people))+len(b.voice.Questions(engine.ChannelTeam)) > 0 {
		return b.think(engine.Prompt{}, people).confer()
	}
	if slices.Contains(open, engine.ChannelWhisper) {
		if asked := b.voice.Questions(engine.ChannelWhisper); len(asked) > 0 && b.view.Alive().Has(asked[0].Seat) {
			s := b.voice.Begin(engine.ChannelWhisper)
			s.Answer(b.think(engine.Prompt{}, people))
			return s.End()
		}
	}
	// A bot that has the floor says it all in its speech.
	if speaker, _ := b.view.Speaker(); !slices.Contains(open, engine.ChannelTable) || speaker == b.me {
		return nil
	}
	stir, asked := b.voice.Stirred(people), len(b.voice.Questions(engine.ChannelTable)) > 0
	// Until it has had its own say, it is moved only by a person, or by a claim.
	moved := stir.Tellers != 0 || (stir.Accused|stir.Addressed)&people != 0 || stir.Any() && b.voice.HasSpoken()
	if !asked && (!moved || !b.view.Alive().Has(b.me)) {
		return nil
	}
	t, s := b.think(engine.Prompt{}, people), b.voice.Begin(engine.ChannelTable)
	if t.exposed() {
		return nil
	}
	m := t.readMood()
	if t.alive.Has(t.me) && (asked && !t.voice.HasSpoken() || stir.Accused != 0 && t.cornered(m) || where(stir.Tellers, t.challenged) != 0) {
		t.declare(s, m)
	}
	declared := len(s.Said) > 0
	s.Answer(t)
	if t.alive.Has(t.me) {
		t.react(s, stir, m, declared)
	}
	return s.End()
}

// challenged reports whether a fresh story is one that this bot might contest.
func (t *thought) challenged(teller engine.Seat) bool {
	role := t.evidence.storyOf(teller).role
	return role != nil && (role == t.role || t.duels && t.scheming() && role == t.checker && !t.voice.HasSpoken())
}

// react denies a person's accusation, takes a stand on a fresh story, and owns up to a change of mind.
// Unasked, it does so once a day, which leaves it the breath to claim its role if the table turns on it.
func (t *thought) react(s *voice.Speech, stir voice.Stir, m *mood, declared bool) {
	personal := (stir.Accused|stir.Addressed)&t.people != 0
	if !declared && stir.Accused&(t.people|t.accusers()) != 0 {
		s.Deny()
	}
	tellers := t.evidence.tellers(func(s *story) bool { return stir.Tellers.Has(s.teller) })
	story, byPerson := t.evidence.storyOf(orElse(tellers&t.people, tellers).First()), tellers&t.people != 0
	if !declared && !personal && (!stir.MayJoinIn || t.reacted == t.view.Round() && !byPerson || story.role == nil && !stir.Urged) {
		return
	}
	before, target := len(s.Said), t.target(t.alive, m)
	if contested := t.contested(); contested.Has(story.teller) && !contested.Has(target) && t.outward().bandit[target] < guilty {
		target = t.target(contested, m)
	}
	if target != engine.NoSeat && (personal || t.contested().Has(target) || m.raised[target] != engine.NoSeat && t.people.Has(m.raised[target])) {
		t.accuse(s, target, m)
	}
	if story.role != nil && t.alive.Has(story.teller) && story.teller != target && len(s.Said) == before {
		t.trust(s, story.teller)
	}
	if len(s.Said) > before {
		t.reacted = t.view.Round()
	}
}

// TellRole keeps to the seat's claim. With none, a power speaks only if it is time to, and the rest call themselves civilians unless they are coy.
func (t *thought) TellRole(s *voice.Speech) {
	if s.Public() && !s.Has(engine.ActClaim, engine.NoSeat) {
		t.declare(s, t.readMood())
	}
	me := t.view.Seat(t.me)
	switch claimed := t.cast.Find(me.Claim); {
	case me.Shown:
		t.claim(s, voice.Claim, t.role)
	case claimed != nil:
		t.claim(s, voice.Claim, claimed)
	case t.plain != nil && !t.coy && (!t.loyal() || t.role.IsPlain()):
		t.claim(s, voice.Claim, t.plain)
	}
}

// TellSuspect names the seat that it would vote for.
func (t *thought) TellSuspect(s *voice.Speech) { t.TellWhy(s, t.target(t.alive, t.readMood())) }

// TellFindings repeats the last two reports that the seat has made.
func (t *thought) TellFindings(s *voice.Speech) {
	count := 0
	for _, said := range slices.Backward(t.view.Statements()) {
		if said.Seat == t.me && said.Act == engine.ActReport && count < 2 {
			t.report(s, report{night: said.Night, target: said.Target, word: said.Word})
			count++
		}
	}
}

// TellWhy gives its grounds against a seat, unless it has since reported that seat clear.
func (t *thought) TellWhy(s *voice.Speech, target engine.Seat) {
	own := t.evidence.storyOf(t.me)
	cleared := own.cleared | own.saved | t.shownTown()
	if t.alive.Without(t.me).Has(target) && !cleared.Has(target) && (!t.loyal() || t.threats(t.truth())[target] > 0) {
		t.accuse(s, target, t.readMood())
	}
}

// LastVote returns whom the seat voted for in the last counted ballot.
func (t *thought) LastVote() engine.Seat {
	var last killing.Ballot
	if ballots := t.view.Ballots(); len(ballots) > 0 {
		last = ballots[len(ballots)-1]
	}
	return last.Votes.Of(t.me)
}
