package sanguosha

import (
	"iter"

	"nightfall/engine"
)

// nobody is the target of a skill that concerns only its owner.
const nobody = engine.NoSeat

// owner is what a hook gets: the game, the skill, and the seat that has it.
type owner struct {
	*game
	skill *Skill
	seat  engine.Seat
}

// owners yields a seat's skills for as long as it lives: its character's, and then its equipment's.
func (g *game) owners(seat engine.Seat) iter.Seq[owner] { return g.ownersWithout(seat, Cards{}) }

// ownersWithout leaves out the equipment that is about to be spent, or is being ignored.
func (g *game) ownersWithout(seat engine.Seat, spent Cards) iter.Seq[owner] {
	return func(yield func(owner) bool) {
		p := &g.players[seat]
		for i := range len(p.Skills) + int(slots) {
			if s := p.skillAt(i, spent); s != nil && (!g.living.Has(seat) || !yield(owner{g, s, seat})) {
				return
			}
		}
	}
}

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
	text := PromptSkill.With(o.skill.arg(), engine.Who("target", target))
	m, yes := o.propose(text, move{user: o.seat, skill: o.skill, aims: aims}, c)
	if yes && len(aims) == 0 {
		o.announce(target)
	} else if yes {
		o.announceMove(m)
	}
	return m, yes
}

// exact asks a victim of the skill to discard some hand cards, and reports whether they did.
func (o owner) exact(victim engine.Seat, prompt engine.ID, count int) bool {
	m, paid := o.propose(prompt.With(o.skill.arg(), engine.Who("source", o.seat)), move{user: victim, skill: o.skill}, handCards(count, count))
	if paid {
		o.discard(victim, m.cards)
	}
	return paid
}

// test makes the skill's judgement, and reports whether it went the owner's way.
func (o owner) test() bool { return o.judge(Judgement{Seat: o.seat, Skill: o.skill}) }
