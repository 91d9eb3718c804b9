package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// This file gives the later steps of a compound move. The plan is made afresh when there is none for the move,
// as when the bot has taken the seat half way through it.

func (b *bot) resume(p *engine.Prompt) move {
	kind, skill := sgs.KindIn(p.Text), sgs.SkillIn(p.Text)
	switch r, nested := b.view.Resolving(); {
	case b.plan.kind == kind && b.plan.skill == skill:
		return b.plan
	case kind != sgs.NoKind && p.Text.ID != sgs.PromptCards:
		return b.planCard(kind, sgs.Cards{})
	case kind != sgs.NoKind && nested:
		return noMove
	default:
		return b.planSkill(skill, r.User)
	}
}

func (b *bot) stepCards(p *engine.Prompt) answer {
	offered := cardsOffered(p)
	cards := b.resume(p).cards.Within(offered)
	return cardIDs(cards.Plus(b.cheapest(offered.Minus(cards), p.Min-cards.Len())))
}

// seatsFor returns the planned seats. If they are too few, a kindness goes to the best friend and a blow to the worst enemy.
func (b *bot) seatsFor(p *engine.Prompt, planned engine.Seats) answer {
	kind, skill := sgs.KindIn(p.Text), sgs.SkillIn(p.Text)
	lean := 1.0
	if cardLore[kind].favour < 0 || loreOf(skill).favour < 0 {
		lean = -1
	}
	var chosen engine.Seats
	for i := range p.Options {
		// An Attack that may have more targets takes in every enemy that it can hurt.
		seat := p.Options[i].Seat
		if planned.Has(seat) || kind == sgs.Attack && p.Max > p.Min && b.foe(seat) && b.effect(b.attackWith(b.plan.cards).on(seat)) > 0 {
			chosen = chosen.With(seat)
		}
	}
	return top(p, max(chosen.Len(), p.Min), func(o *engine.Option) float64 {
		return when(planned.Has(o.Seat), 10) + when(chosen.Has(o.Seat), 10) + lean*b.regard[o.Seat]
	})
}

func (b *bot) stepTargets(p *engine.Prompt) answer { return b.seatsFor(p, b.resume(p).targets) }

func (b *bot) stepVictim(p *engine.Prompt) answer {
	return b.seatsFor(p, engine.SeatsOf(b.resume(p).victim))
}

// stepDirection sends a card first to where it does most good: a feast to friends, and blows to enemies.
func (b *bot) stepDirection(p *engine.Prompt) answer {
	if b.lead(play{kind: sgs.KindIn(p.Text), user: b.me}) < 0 {
		return answer{sgs.OptionClockwise}
	}
	return answer{sgs.OptionAnticlockwise}
}
