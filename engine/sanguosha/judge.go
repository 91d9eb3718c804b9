package sanguosha

import "nightfall/engine"

// Judgement is a card turned for a delayed trick or for a skill.
type Judgement struct {
	Seat  engine.Seat
	Trick Kind   // NoKind when it is a skill's
	Skill *Skill // nil when it is a trick's
	Card  Card   // the result so far

	spadesAreHearts bool
}

// Lucky reports whether a card would make the judgement go its seat's way: the skill works, or the trick misses.
func (j Judgement) Lucky(c Card) bool {
	lucky := cardRules[j.Trick].lucky
	if j.Skill != nil {
		lucky = j.Skill.lucky
	}
	return lucky != nil && lucky(faceOf(c, j.spadesAreHearts))
}

func (j Judgement) result() face { return faceOf(j.Card, j.spadesAreHearts) }

// Cause returns the message that names the trick or the skill.
func (j Judgement) Cause() engine.ID {
	if j.Skill != nil {
		return j.Skill.id
	}
	return j.Trick.ID()
}

// judge makes a judgement, and returns its result.
func (g *game) judge(j Judgement) face {
	cause := engine.Term("cause", j.Cause())
	j.Card, j.spadesAreHearts = g.turnOver(1).First(), g.players[j.Seat].spadesAreHearts()
	g.tell(eventFlipped, who(j.Seat), cause, j.Card.set().arg())
	onJudgement.fire(g, j.Seat, &j)
	g.tell(EventJudged, who(j.Seat), cause, j.Card.set().arg(), engine.Flag("lucky", j.Lucky(j.Card)))
	onVerdict.fire(g, j.Seat, &j)
	g.clear(j.Card.set())
	return j.result()
}

// rejudging lets a skill's owner play a card in place of anybody's judgement card, and perhaps keep the old one.
func rejudging(c cost, keeps bool) []trigger {
	return onJudgement.anybodys(func(o owner, j *Judgement) {
		text := PromptReplace.With(o.skill.arg(), engine.Who("target", j.Seat), engine.Term("cause", j.Cause()),
			j.Card.set().arg(), engine.Flag("lucky", j.Lucky(j.Card)))
		if m, yes := o.propose(text, move{user: o.seat, skill: o.skill}, c); yes {
			o.announce(j.Seat)
			o.replace(j, o.seat, m.cards.First(), keeps)
		}
	})
}

// replace makes one of a seat's cards the result of a judgement. The old one is discarded, unless the seat keeps it.
func (g *game) replace(j *Judgement, seat engine.Seat, card Card, keeps bool) {
	lost, old := g.lay(seat, card.set()), j.Card.set()
	if keeps {
		g.table = g.table.Minus(old)
		g.receive(seat, old)
	}
	g.sweep(old)
	g.tell(EventReplaced, who(seat), card.set().arg(), engine.List("old", old.Labels()), flagIf("kept", keeps))
	j.Card = card
	g.afterLoss(lost)
}

// byJudgement supplies a card from nothing, if the skill's judgement goes well.
func byJudgement(o owner, m move) (move, bool) { return m, o.test() }
