package bot

import (
	"slices"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// This file answers what other seats, and the bot's own skills, ask of it. No answer at all is a pass.

// supply meets a demand for some cards of a kind, if that is worth their cost. What costs nothing is tried first.
// Worth says what it gains to supply the first with some cards.
func (b *bot) supply(p *engine.Prompt, kind sgs.Kind, count int, worth func(sgs.Cards) float64) answer {
	best, pick, stock := move{}, answer(nil), sgs.Cards{}
	weigh := func(id engine.OptionID, m move, cost float64) {
		if m.gain = worth(m.cards) - cost; m.gain > best.gain {
			best, pick = m, answer{id}
		}
	}
	pairs := 0
	for i := range p.Options {
		id := p.Options[i].ID
		card, skill := sgs.CardOf(id), sgs.SkillNamed(string(id))
		switch facts := loreOf(skill); {
		case card != sgs.NoCard:
			stock = stock.With(card)
			weigh(id, move{kind: kind, cards: sgs.CardsOf(card)}, thrift*b.cost(sgs.CardsOf(card)))
		case skill == nil:
		case skill == bluff:
			if m, cost := b.feign(kind, worth); m.cards.Len() > 0 {
				weigh(id, m, cost)
				pairs = b.self.HandCount - b.held(kind).Len()
			}
		case facts.takes > 0:
			made := kind
			if !slices.Contains(facts.makes, kind) {
				made = facts.makes[0] // Wine, for a Peach
			}
			purse := b.material(skill, made).Minus(made.WithVariants())
			if facts.takes == 1 {
				stock = stock.Plus(purse)
			} else {
				pairs = purse.Len() / facts.takes
			}
			cards, cost := b.pay(purse, facts.takes)
			weigh(id, move{kind: made, skill: skill, cards: cards}, max(cost-(1-thrift)*cardLore[kind].keep, thrift*cost)+0.5)
		case worth(sgs.Cards{}) > 0 && facts.calls == "":
			return answer{id}
		case worth(sgs.Cards{}) > 0 && b.mayCall(facts.calls):
			weigh(id, move{kind: kind, skill: skill}, -1)
			pairs = count
		}
	}
	if stock.Len()+pairs < count {
		return nil
	}
	b.plan = best
	return pick
}

func flat(worth float64) func(sgs.Cards) float64 { return func(sgs.Cards) float64 { return worth } }

// respond defends the bot, except that in a Duel between friends the one who can better afford it gives way.
func (b *bot) respond(p *engine.Prompt) answer {
	source := p.Text.Seat("source")
	blow := hit{source: source, amount: b.blow(source)}
	if threat := b.resolving(b.me); threat.kind == sgs.Attack {
		blow = b.hitOf(threat)
	}
	worth := max(b.regard[b.me]*(b.life(b.me, b.self.Health)-b.traits[b.me].solace), 0.1)*float64(b.taken(b.me, blow)) +
		max(-b.spread(b.me, blow), 0) + when(sgs.KindIn(p.Text) == sgs.Dodge, b.riposte(b.me))
	if p.Text.Term("cause") == sgs.Duel.ID() && b.friend(source) && b.harm(b.me, source, 1) < b.harm(source, b.me, 1) {
		return nil
	}
	return b.supply(p, sgs.KindIn(p.Text), p.Text.Num("count"), flat(worth))
}

// help plays a card for the Ruler. The Defector does so only when the Ruler is in danger.
func (b *bot) help(p *engine.Prompt) answer {
	lord, kind := p.Text.Seat("source"), sgs.KindIn(p.Text)
	health := b.player(lord).Health
	worth := b.regard[lord] * b.life(lord, health)
	if target := b.memory.roused; kind == sgs.Attack && target != engine.NoSeat {
		worth = when(!b.friend(target), 1.2)
	}
	if b.foe(lord) || b.self.Role != sgs.Loyalist && health > 2 {
		return nil
	}
	return b.supply(p, kind, 1, flat(worth))
}

// attackAgain uses an Attack for the Blade, to keep a weapon from Borrowed Sword or a card from Taunt, but never on a friend.
func (b *bot) attackAgain(p *engine.Prompt) answer {
	target, saved := p.Text.Seat("target"), 0.0
	if r, _ := b.view.Resolving(); r.Kind == sgs.BorrowedSword && p.Text.Term("cause") == r.Kind.ID() {
		saved = cardLore[b.self.Equipment[sgs.Weapon].Kind()].worth * max(1-b.regard[r.User], 0)
	} else if p.Text.Term("cause") == taunt.ID() {
		saved = 1
	}
	if b.dear().Has(target) {
		return nil
	}
	return b.supply(p, sgs.Attack, 1, func(cards sgs.Cards) float64 {
		return saved + b.attackEffect(b.attackWith(cards).on(target))
	})
}

// rescue gives all for the bot itself and for a leader whom it needs. Another friend gets Peaches
// only if they will be enough, and if no leader is about to need them.
func (b *bot) rescue(p *engine.Prompt) answer {
	dying := p.Text.Seat("seat")
	if dying == b.me || b.vital(dying) {
		return b.supply(p, sgs.Peach, 1, flat(100))
	}
	needed := p.Text.Num("count")
	for seat := range b.view.Living().All() {
		if b.vital(seat) && b.player(seat).Health <= 1 {
			needed++
		}
	}
	return b.supply(p, sgs.Peach, needed, flat(when(b.friend(dying), b.regard[dying]*lifeWorth[1])))
}

// negateAbove is the least that a Negate must be worth.
const negateAbove = 1.4

// negate cancels a trick that would cost the bot's side enough, or restores one that would gain it as much.
func (b *bot) negate(p *engine.Prompt) answer {
	r, _ := b.view.Resolving()
	trick := play{kind: sgs.KindIn(p.Text), cards: r.Cards, user: p.Text.Seat("user"), target: p.Text.Seat("target"), victim: r.Victim}
	worth := b.effect(trick)
	if !p.Text.Flag("cancelled") {
		worth = -worth
	}
	spare := b.held(sgs.Negate).Len() > 1 || b.surplus() > 0
	if worth+when(worth > 0.5, b.traits[b.me].perTrick/2+when(spare, 0.4)) < negateAbove {
		return nil
	}
	return b.supply(p, sgs.Negate, 1, flat(worth))
}

func (b *bot) agree(m move) answer {
	if m.gain <= 0 {
		return answer{sgs.OptionPass}
	}
	b.plan = m
	return answer{sgs.OptionYes}
}

// invoke says whether to use an optional skill.
func (b *bot) invoke(p *engine.Prompt) answer {
	skill := sgs.SkillIn(p.Text)
	switch facts := skillLore[skill]; {
	case facts == nil:
		return p.DefaultPick()
	case facts.plan == nil:
		return answer{sgs.OptionYes}
	}
	return b.agree(b.planSkill(skill, p.Text.Seat("target")))
}

// buyOff discards hand cards if they are worth less than the alternative. A Peach would mend that by itself.
func (b *bot) buyOff(p *engine.Prompt, count int, alternative float64) answer {
	cards, cost := b.pay(b.self.Hand.Minus(sgs.Peach.Cards()), count)
	return b.agree(move{gain: alternative - cost, skill: sgs.SkillIn(p.Text), cards: cards})
}

func (b *bot) answerSwords(p *engine.Prompt) answer {
	return b.buyOff(p, 1, -0.75*max(b.regard[p.Text.Seat("source")], -1))
}

func (b *bot) answerRetaliate(p *engine.Prompt) answer {
	return b.buyOff(p, 2, b.life(b.me, b.self.Health))
}

// skip says whether to give up a phase for a skill.
func (b *bot) skip(p *engine.Prompt) answer {
	skill := sgs.SkillIn(p.Text)
	if loreOf(skill).skip == nil {
		return p.DefaultPick()
	}
	m := loreOf(skill).skip(b, sgs.Phase(p.Text.Term("phase")))
	m.skill = skill
	return b.agree(m)
}

func (b *bot) either(p *engine.Prompt) answer {
	if choose := loreOf(sgs.SkillIn(p.Text)).choose; choose != nil {
		return answer{choose(b, p.Text.Seat("target"))}
	}
	return p.DefaultPick()
}
