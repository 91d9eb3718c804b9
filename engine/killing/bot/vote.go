package bot

import (
	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/killing/internal/roles"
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
		case (said.Act == engine.ActSuspect || said.Act == engine.ActReport && said.Word == killing.FoundBandit) && m.weight[said.Seat] < 0.9:
			m.aim[said.Seat], m.weight[said.Seat] = said.Target, 0.6
		}
		if m.aim[said.Seat] == said.Target && m.raised[said.Target] == engine.NoSeat {
			m.raised[said.Target] = said.Seat
		}
	}
	for voter := range t.view.Seats().All() {
		if s := t.view.Seat(voter); s.Voted && !t.view.Ballot().Election {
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
	own := t.evidence.storyOf(t.me)
	candidates = candidates.Without(t.me) &^ own.cleared &^ own.saved &^ t.view.Voteless() &^ t.view.Seat(t.me).Linked
	var score bySeat
	switch {
	case t.scheming():
		candidates, score = t.scheme(candidates, m)
	case isJester(t.role):
		candidates, score = t.provoke(candidates)
	default:
		candidates, score = t.judge(candidates, m)
	}
	// It stands by its own report, unless it has since been given cause to doubt it.
	score.add(where(own.accused, func(seat engine.Seat) bool { return !t.loyal() || t.truth().bandit[seat] > credible }), 2)
	score[m.aim[t.me]] += 0.1 // it keeps its word unless something has changed
	score.add(t.lonePerson(), -0.05)
	return t.best(candidates, func(seat engine.Seat) float64 { return score[seat] + t.gut[seat] })
}

// judge scores for the town: the likeliest bandit among those who could really be voted out.
// A role with a goal of its own passes for the town by voting as it does.
func (t *thought) judge(candidates engine.Seats, m *mood) (engine.Seats, bySeat) {
	truth := t.truth()
	threat := t.threats(truth)
	candidates = where(candidates, func(seat engine.Seat) bool { return threat[seat] > 0 }) &^ t.shownTown()
	// Whatever its level, a bot does not turn on somebody whom it has good reason to believe.
	likeliest := threat[t.best(t.alive.Without(t.me), func(seat engine.Seat) float64 { return threat[seat] })]
	candidates = orElse(where(candidates, func(seat engine.Seat) bool { return threat[seat] > likeliest/4 }), candidates)
	herd := 0.2
	if t.threatened(m, t.view.Allies().With(t.me)) {
		herd = 0.8
	}
	var score, jester bySeat
	if t.cast.Count(isJester) > 0 {
		jester = truth.chance(candidates, isJester)
	}
	for seat := range candidates.All() {
		score[seat] = threat[seat] - 0.1*truth.honest[seat] - jester[seat]
	}
	score.add(truth.bandits, 1)
	for voter := range t.view.Seats().Without(t.me).All() {
		score[m.aim[voter]] += herd * m.weight[voter] * (1 - truth.bandit[voter]) / float64(t.alive.Len())
	}
	return candidates, score
}

// provoke scores for one who wants to be voted out: he goes after whoever the table trusts most.
func (t *thought) provoke(candidates engine.Seats) (_ engine.Seats, score bySeat) {
	for seat := range candidates.All() {
		score[seat] = t.outward().honest[seat] - t.outward().bandit[seat]
	}
	return candidates &^ t.shownTown(), score
}

// scheme scores for the bandits' side: a townsman whom the table could be brought to suspect, police for choice.
func (t *thought) scheme(candidates engine.Seats, m *mood) (engine.Seats, bySeat) {
	outward, truth, prize, friends := t.outward(), t.truth(), t.prizes(), t.friends()
	// Going after a seat whose card has shown the town would be a confession.
	if safe := candidates &^ t.shownTown(); safe&^friends != 0 || !t.asked(killing.PromptVote) {
		candidates = safe
	}
	var score bySeat
	for seat := range candidates.All() {
		score[seat] = outward.bandit[seat] + 0.15*prize[seat] - 0.3*outward.honest[seat] + 0.4*m.support[seat]/float64(t.alive.Len())
		if !t.role.IsBandit() && !friends.Has(seat) {
			score[seat] -= 1.5 * truth.bandit[seat]
		}
	}
	for friend := range (friends & t.alive).Without(t.me).All() {
		score[m.aim[friend]] += 0.08
	}
	score.add(t.helpers(), -0.2)
	if t.cast.Count(isJester) > 0 {
		for seat, chance := range truth.chance(candidates, isJester) {
			score[seat] -= chance
		}
	}
	if t.style == stirrer {
		score.add(t.quarrellers(), 0.1)
	}
	doomed := where(friends&candidates, func(seat engine.Seat) bool { return t.sellsOut(seat, m) })
	// Doubting a partner aloud costs little while nobody else does, and parts the two in the town's mind.
	if t.role.IsBandit() && t.distances() {
		safe := where(friends&candidates, func(seat engine.Seat) bool { return m.support[seat] == 0 })
		score.add(safe, 0.3)
		doomed |= safe
	}
	return candidates&^friends | doomed, score
}

// distances reports whether a bandit now goes after a partner for show. Where cards are turned over
// all the time, a team that never does is read like a book.
func (t *thought) distances() bool {
	if flips := t.rules.Cards == killing.CardsAll && t.levelWins(); flips || t.rules.Mistakes > 0 {
		return t.view.Round() <= 2 && (t.style == seller || t.style == stirrer && flips) && !t.lastChance() && !t.endgame()
	}
	return t.cunning && !t.asked(killing.PromptVote) && t.view.Round() == 1 && t.style == seller
}

func (t *thought) shownTown() engine.Seats {
	return where(t.alive, func(seat engine.Seat) bool {
		s := t.view.Seat(seat)
		return s.Shown && t.view.SideOf(s.Role) == roles.Town
	})
}

// sellsOut reports whether a partner is so far gone that standing by him would only give the bot away.
func (t *thought) sellsOut(partner engine.Seat, m *mood) bool {
	bandits := (t.friends() & t.alive).Len()
	if !t.role.IsBandit() || (2*(bandits+1) >= t.alive.Len() || t.lastChance()) && !t.view.Seat(partner).Shown {
		return false // one more townsman out decides the game
	}
	suspicion := t.outward().bandit[partner]
	if t.style == seller {
		return suspicion > 0.5 || m.support[partner] > float64(t.alive.Len())/2
	}
	return suspicion > 0.7
}

// lastChance reports whether the town has only one mistake left to make.
func (t *thought) lastChance() bool {
	left, limited := t.view.MistakesLeft()
	return limited && left == 1
}

// quarrellers returns the townsfolk who have gone after each other.
func (t *thought) quarrellers() (seats engine.Seats) {
	var against [engine.MaxSeats + 1]engine.Seats
	town := t.alive &^ t.friends()
	for _, c := range t.evidence.clues {
		if c.hostile() && town.Has(c.actor) && town.Has(c.target) {
			against[c.actor] = against[c.actor].With(c.target)
			if against[c.target].Has(c.actor) {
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

// castVote votes. Where it may still speak, a bot that the votes are turning on first says who it is.
func (t *thought) castVote() engine.Decision {
	m, s := t.readMood(), t.voice.Begin(engine.ChannelTable)
	if t.alive.Has(t.me) && t.rules.Speeches == killing.SpeechesFree && t.rules.Vote != killing.VoteSealed && t.threatened(m, engine.SeatsOf(t.me)) {
		t.declare(s, m)
	}
	decision := t.pick(t.vote(m))
	decision.Say = s.End()
	return decision
}

func (t *thought) vote(m *mood) engine.Seat {
	target := t.target(t.viable(), m)
	if target == engine.NoSeat {
		target = t.target(t.offered, m)
	}
	// A pointer keeps its own hand down when the table will do the work without it.
	if t.role.IsBandit() && t.style == pointer && target == m.aim[t.me] && m.weight[t.me] < 0.9 &&
		m.support[target] > float64(t.alive.Len())/2 && !t.friends().Has(target) {
		return t.target(t.offered.Without(target), m)
	}
	return target
}
