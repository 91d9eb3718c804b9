package sanguosha

import "nightfall/engine"

// Judgement is a card turned for a delayed trick or for a skill.
type Judgement struct {
	Seat  engine.Seat
	Trick Kind   // NoKind when it is a skill's
	Skill *Skill // nil when it is a trick's
	Card  Card   // the result so far
}

// Lucky reports whether a card would make the judgement go its seat's way: the skill works, or the trick misses.
func (j Judgement) Lucky(c Card) bool {
	lucky := cardRules[j.Trick].lucky
	if j.Skill != nil {
		lucky = j.Skill.lucky
	}
	return lucky != nil && lucky(c)
}

// Cause returns the message that names the trick or the skill.
func (j Judgement) Cause() engine.ID {
	if j.Skill != nil {
		return j.Skill.id
	}
	return j.Trick.ID()
}

// judge makes a judgement, and reports whether it went the seat's way.
func (g *game) judge(j Judgement) (lucky bool) {
	cause := engine.Term("cause", j.Cause())
	j.Card = g.turnOver(1).First()
	g.tell(eventFlipped, who(j.Seat), cause, j.Card.set().arg())
	for seat := range g.inOrder(g.living) {
		for o := range g.owners(seat) {
			if o.skill.onJudgement != nil {
				o.skill.onJudgement(o, &j)
			}
		}
	}
	lucky = j.Lucky(j.Card)
	g.tell(EventJudged, who(j.Seat), cause, j.Card.set().arg(), engine.Flag("lucky", lucky))
	for o := range g.owners(j.Seat) {
		if o.skill.onVerdict != nil && g.table.Has(j.Card) {
			o.skill.onVerdict(o, &j)
		}
	}
	g.clear(j.Card.set())
	return lucky
}

// replace makes one of a seat's cards the result of a judgement, and discards the old one.
func (g *game) replace(j *Judgement, seat engine.Seat, card Card) {
	lost := g.strip(seat, card.set())
	g.table = g.table.With(card)
	g.tell(EventReplaced, who(seat), card.set().arg(), engine.List("old", g.sweep(j.Card.set()).Labels()))
	j.Card = card
	g.afterLoss(lost)
}
