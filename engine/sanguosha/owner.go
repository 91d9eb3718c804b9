package sanguosha

import (
	"iter"

	"nightfall/engine"
)

// nobody is the target of a skill that concerns only its owner.
const nobody = engine.NoSeat

// owner is what a skill's code gets: the game, the skill, and the seat that has it.
type owner struct {
	*game
	skill *Skill
	seat  engine.Seat
	// subject is the seat that the moment happens to, or that lends the skill. Otherwise it is the owner.
	subject engine.Seat
}

// skillsOf yields a seat's effects for this turn, its skills and then its equipment's, but not that which is about to be spent.
// A skill that is gained on the way is among them.
func (g *game) skillsOf(seat engine.Seat, spent Cards) iter.Seq[*Skill] {
	return func(yield func(*Skill) bool) {
		p := &g.players[seat]
		if seat == g.turn.seat {
			for _, s := range g.turn.effects {
				if !yield(s) {
					return
				}
			}
		}
		for i := 0; i < len(p.Skills); i++ { // the list may grow meanwhile
			if !yield(p.Skills[i]) {
				return
			}
		}
		for _, c := range &p.Equipment {
			if c != NoCard && !spent.Has(c) && !yield(gear[c.Kind()]) {
				return
			}
		}
	}
}

func (g *game) ownerOf(s *Skill, seat engine.Seat) owner { return owner{g, s, seat, seat} }

// as lets another seat do the skill's part.
func (o owner) as(seat engine.Seat) owner { return o.ownerOf(o.skill, seat) }

func (o owner) self() *player { return &o.players[o.seat] }

// uses counts what the owner has done with the skill in this turn, if it is the owner's turn.
func (o owner) uses() (n int) {
	for _, s := range o.turn.used {
		if s == o.skill && o.seat == o.turn.seat {
			n++
		}
	}
	return n
}

func (o owner) countUse() { o.turn.used = append(o.turn.used, o.skill) }

// forThisTurn gives the current player an effect that goes by the skill's name. It lasts even if the skill is lost.
func (o owner) forThisTurn(effect Skill) {
	effect.Name, effect.id, effect.option = o.skill.Name, o.skill.id, o.skill.option
	o.watch(&effect)
	o.turn.effects = append(o.turn.effects, &effect)
}

// subjectIsOf reports whether the moment is that of another living player of a kingdom.
func (o owner) subjectIsOf(kingdom Kingdom) bool {
	return o.subject != o.seat && o.living.Has(o.subject) && o.players[o.subject].Kingdom() == kingdom
}

// weakest reports whether nobody has less health than the owner.
func (o owner) weakest() bool {
	return o.livingWhere(func(p *player) bool { return p.Health < o.self().Health }) == 0
}

func holdingCards(o owner) rule { return unless(!o.self().hand.Empty(), ruleNoCards) }

// announce tells the table that the skill is at work, perhaps on a target.
func (o owner) announce(target engine.Seat) {
	o.announceMove(move{user: o.seat, skill: o.skill, targets: lineOf(target)})
}

func (g *game) announceMove(m move) {
	g.tell(EventSkill, who(m.user), m.skill.arg(), engine.Group("targets", m.targets.set()), engine.Who("victim", m.victim))
}

// may asks the owner whether to use an optional skill, and announces it if so.
// Whether a hook calls it must follow from public facts alone.
func (o owner) may(target engine.Seat) bool {
	if o.self().always(o.skill) {
		o.announce(target)
		return true
	}
	_, yes := o.offer(target, cost{})
	return yes
}

// offer asks the owner whether to use the skill, and then for its cost and its targets.
// It announces the skill, but does not spend the cards.
func (o owner) offer(target engine.Seat, c cost, aims ...aim) (move, bool) {
	return o.offerAs(PromptSkill.With(o.skill.arg(), engine.Who("target", target)), target, c, aims)
}

func (o owner) offerAs(text engine.Msg, target engine.Seat, c cost, aims []aim) (move, bool) {
	m, yes := o.propose(text, move{user: o.seat, skill: o.skill, aims: aims}, c)
	if yes && len(aims) == 0 {
		o.announce(target)
	} else if yes {
		o.announceMove(m)
	}
	return m, yes
}

// offerToSkip offers the skill in return for one or two phases. If it is taken, they are skipped and the cost is discarded.
func (o owner) offerToSkip(phases []Phase, c cost, aims ...aim) (move, bool) {
	m, yes := o.offerAs(PromptSkip.With(o.skill.arg(), phases[0].arg(), engine.Flag("both", len(phases) > 1)), nobody, c, aims)
	if yes {
		o.turn.skipped = append(o.turn.skipped, phases...)
		o.discard(o.seat, m.cards)
	}
	return m, yes
}

// agrees asks the owner a further yes or no, about a skill that is already announced.
func (o owner) agrees(text engine.Msg) bool {
	_, yes := o.propose(text, move{user: o.seat, skill: o.skill}, cost{})
	return yes
}

// insist asks for the cards and the targets of a move that the owner must make.
func (o owner) insist(c cost, aims ...aim) move {
	m, _ := o.askMove(statusChoosing.on(o.seat, o.moveTime), *o.cardsStep(move{user: o.seat, skill: o.skill, aims: aims}, c))
	return m
}

// prefers has the owner choose between two effects, and reports whether it was the first, as on a timeout.
func (o owner) prefers(first, second engine.OptionID, target engine.Seat, count int) bool {
	option := func(id engine.OptionID) engine.Option {
		return engine.Option{ID: id, Label: termID("sanguosha.choice.", id).With(engine.Num("count", count))}
	}
	text := PromptEither.With(o.skill.arg(), engine.Who("target", target), engine.Num("count", count))
	return o.pickOne(o.seat, text, []engine.Option{option(first), option(second)}).ID == first
}

// demandDiscard asks a victim of the skill to discard some cards, and reports whether they did.
func (o owner) demandDiscard(victim engine.Seat, prompt engine.ID, c cost) bool {
	m, paid := o.propose(prompt.With(o.skill.arg(), engine.Who("source", o.seat)), move{user: victim, skill: o.skill}, c)
	if paid {
		o.discard(victim, m.cards)
	}
	return paid
}

// forceDiscard makes a seat discard some own cards of its choice, or all that it has.
func (o owner) forceDiscard(seat engine.Seat, count int) {
	p := &o.players[seat]
	cards := p.own()
	if count == 0 {
		return
	}
	if cards.Len() > count {
		text := PromptShed.With(o.skill.arg(), engine.Who("source", o.seat), engine.Num("count", count))
		q := engine.Question{Seat: seat, Prompt: engine.Prompt{Text: text, Options: optionsOf(p.hand), Min: count, Max: count}}
		for c := range p.Worn().All() {
			q.Options = append(q.Options, wornOptions[c])
		}
		if count <= p.hand.Len() {
			q.Default = leastMissed(p.hand)[:count]
		}
		reply := o.ask(statusDiscarding.on(seat, o.moveTime), q)
		cards = pickedCards(reply.Options, reply.Picks)
	}
	o.discard(seat, cards)
}

// discardOneOf has the owner pick one of a seat's own cards, which is discarded.
func (o owner) discardOneOf(seat engine.Seat) {
	o.discardFrom(o.seat, seat, o.pickCard(o.seat, seat, o.players[seat].own(), o.skill.id).set())
}

// mend announces the skill and heals its owner, if the owner is wounded.
func (o owner) mend(amount int) {
	if o.self().Wounded() {
		o.announce(nobody)
		o.heal(recovery{o.seat, o.seat, amount})
	}
}

// test makes the skill's judgement, and reports whether it went the owner's way.
func (o owner) test() bool { return o.skill.lucky(o.verdict()) }

// verdict makes the skill's judgement, and returns its result.
func (o owner) verdict() face { return o.judge(Judgement{Seat: o.seat, Skill: o.skill}) }
