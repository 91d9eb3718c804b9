package bot

import (
	"nightfall/engine"
	"nightfall/engine/killing"
)

// mood is where today's votes are heading.
type mood struct {
	aim     [engine.MaxSeats + 1]engine.Seat // by voter
	raised  [engine.MaxSeats + 1]engine.Seat // by candidate: who first spoke against him today
	weight  bySeat                           // by voter: a vote cast counts for more than a word
	support bySeat                           // by candidate, from the others
}

func (t *thought) readMood() *mood {
	m := &mood{}
	for _, said := range t.view.Statements() {
		switch {
		case said.Day != t.view.Round() || !t.alive.Has(said.Target):
		case said.Act == engine.ActIntend:
			m.aim[said.Seat], m.weight[said.Seat] = said.Target, 0.9
		case said.Act == engine.ActSuspect && m.weight[said.Seat] < 0.9:
			m.aim[said.Seat], m.weight[said.Seat] = said.Target, 0.6
		}
		if m.aim[said.Seat] == said.Target && m.raised[said.Target] == engine.NoSeat {
			m.raised[said.Target] = said.Seat
		}
	}
	for voter := range t.view.Seats().All() {
		if s := t.view.Seat(voter); s.Voted {
			m.aim[voter], m.weight[voter] = s.Vote, 1
		} else if !s.Alive {
			m.weight[voter] /= 2
		}
		if voter != t.me {
			m.support[m.aim[voter]] += m.weight[voter]
		}
	}
	return m
}

// threatened reports whether one of the seats leads today's count, with more than a stray word against it.
func (t *thought) threatened(m *mood, seats engine.Seats) bool {
	leader := t.best(t.alive, func(seat engine.Seat) float64 { return m.support[seat] })
	return seats.Has(leader) && m.support[leader] >= max(1.5, float64(t.alive.Len())/5)
}

// target is whom the bot wants out today, or NoSeat if it wants none of the candidates out.
func (t *thought) target(candidates engine.Seats, m *mood) engine.Seat {
	candidates = candidates.Without(t.me) &^ t.evidence.storyOf(t.me).cleared
	var score bySeat
	if t.scheming() {
		candidates, score = t.scheme(candidates, m)
	} else {
		candidates, score = t.judge(candidates, m)
	}
	score[m.aim[t.me]] += 0.1 // it keeps its word unless something has changed
	score.add(t.lonePerson(), -0.05)
	return t.best(candidates, func(seat engine.Seat) float64 { return score[seat] + t.gut[seat] })
}

// judge scores for the town: the likeliest bandit among those who could really be voted out.
func (t *thought) judge(candidates engine.Seats, m *mood) (engine.Seats, bySeat) {
	truth, k := t.truth(), t.secrets()
	candidates &^= k.clear
	// Whatever its level, a bot does not turn on somebody whom it has good reason to believe.
	likeliest := truth.bandit[t.best(t.alive, func(seat engine.Seat) float64 { return truth.bandit[seat] })]
	candidates = orElse(where(candidates, func(seat engine.Seat) bool { return truth.bandit[seat] > likeliest/4 }), candidates)
	herd := 0.2
	if t.threatened(m, k.police.With(t.me)) {
		herd = 0.8
	}
	var score bySeat
	for seat := range candidates.All() {
		score[seat] = truth.bandit[seat] - 0.1*truth.police[seat]
	}
	score.add(k.bandits, 1)
	for voter := range t.view.Seats().Without(t.me).All() {
		score[m.aim[voter]] += herd * m.weight[voter] * (1 - truth.bandit[voter]) / float64(t.alive.Len())
	}
	return candidates, score
}

// scheme scores for the bandits' side: a townsman whom the table could be brought to suspect, police for choice.
func (t *thought) scheme(candidates engine.Seats, m *mood) (engine.Seats, bySeat) {
	face, truth, police := t.face(), t.truth(), t.hunt()
	friends := t.view.Known(killing.Bandit)
	// Going after a seat whose card has shown the town would be a confession.
	if safe := candidates &^ t.shownTown(); safe&^friends != 0 || t.prompt.Text.ID != killing.PromptVote {
		candidates = safe
	}
	var score bySeat
	for seat := range candidates.All() {
		score[seat] = face.bandit[seat] + 0.15*police[seat] - 0.3*face.police[seat] + 0.4*m.support[seat]/float64(t.alive.Len())
		if t.role == killing.Accomplice && !friends.Has(seat) {
			score[seat] -= 1.5 * truth.bandit[seat]
		}
	}
	for friend := range (friends & t.alive).Without(t.me).All() {
		score[m.aim[friend]] += 0.08
	}
	score.add(t.helpers(), -0.2)
	score.add(t.evidence.storyOf(t.me).accused, 1)
	if t.style == stirrer {
		score.add(t.quarrellers(), 0.1)
	}
	doomed := where(friends&candidates, func(seat engine.Seat) bool { return t.sellsOut(seat, m) })
	// Doubting a partner aloud costs little while nobody else does, and parts the two in the town's mind.
	if t.cunning && t.role == killing.Bandit && t.prompt.Text.ID != killing.PromptVote && t.view.Round() == 1 && t.style == seller {
		safe := where(friends&candidates, func(seat engine.Seat) bool { return m.support[seat] == 0 })
		score.add(safe, 0.3)
		doomed |= safe
	}
	return candidates&^friends | doomed, score
}

func (t *thought) shownTown() engine.Seats {
	return where(t.alive, func(seat engine.Seat) bool {
		s := t.view.Seat(seat)
		return s.Shown && killing.SideOf(s.Role) == killing.Town
	})
}

// sellsOut reports whether a partner is so far gone that standing by him would only give the bot away.
func (t *thought) sellsOut(partner engine.Seat, m *mood) bool {
	bandits := (t.view.Known(killing.Bandit) & t.alive).Len()
	if t.role != killing.Bandit || 2*(bandits+1) >= t.alive.Len() && !t.view.Seat(partner).Shown {
		return false // one more townsman out decides the game
	}
	suspicion := t.face().bandit[partner]
	if t.style == seller {
		return suspicion > 0.5 || m.support[partner] > float64(t.alive.Len())/2
	}
	return suspicion > 0.7
}

// quarrellers returns the townsfolk who have gone after each other.
func (t *thought) quarrellers() (seats engine.Seats) {
	var against [engine.MaxSeats + 1]engine.Seats
	town := t.alive &^ t.view.Known(killing.Bandit)
	for _, c := range t.evidence.clues {
		if c.hostile() && town.Has(c.actor) && town.Has(c.target) {
			if against[c.actor] = against[c.actor].With(c.target); against[c.target].Has(c.actor) {
				seats |= engine.SeatsOf(c.actor, c.target)
			}
		}
	}
	return seats
}

// viable returns the candidates who could still catch up with the leader of a vote that is cast aloud.
func (t *thought) viable() engine.Seats {
	ballot := t.view.Ballot()
	_, most := ballot.Votes.Leaders()
	toCome := where(ballot.Voters, func(seat engine.Seat) bool { return !t.view.Seat(seat).Voted })
	if t.rules.Vote != killing.VoteInTurn {
		return t.offered
	}
	return where(t.offered, func(seat engine.Seat) bool { return ballot.Votes[seat].Len()+toCome.Without(seat).Len() >= most })
}

func (t *thought) vote() engine.Seat {
	m := t.readMood()
	target := t.target(t.viable(), m)
	if target == engine.NoSeat {
		target = t.target(t.offered, m)
	}
	// A pointer keeps its own hand down when the table will do the work without it.
	if t.role == killing.Bandit && t.style == pointer && target == m.aim[t.me] && m.weight[t.me] < 0.9 &&
		m.support[target] > float64(t.alive.Len())/2 && t.view.Seat(target).Role != killing.Bandit {
		return t.target(t.offered.Without(target), m)
	}
	return target
}
