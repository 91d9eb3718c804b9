package sanguosha

import "nightfall/engine"

// rule is the message that says why something may not be done.
type rule engine.ID

const (
	allowed rule = ""

	ruleOnlyAnswer  rule = "sanguosha.bar.only-answer"
	ruleNotAsked    rule = "sanguosha.bar.not-asked"
	ruleOnce        rule = "sanguosha.bar.once"
	ruleTried       rule = "sanguosha.bar.tried"
	ruleNoCards     rule = "sanguosha.bar.no-cards"
	ruleUnfit       rule = "sanguosha.bar.unfit"
	ruleNoTarget    rule = "sanguosha.bar.no-target"
	ruleSelf        rule = "sanguosha.bar.self"
	ruleChosen      rule = "sanguosha.bar.chosen"
	ruleOutOfRange  rule = "sanguosha.bar.out-of-range"
	ruleUnwounded   rule = "sanguosha.bar.unwounded"
	ruleNotMale     rule = "sanguosha.bar.not-male"
	ruleEmptyHanded rule = "sanguosha.bar.empty-handed"
)

// unless returns a rule, unless the condition that it asks for holds.
func unless(holds bool, broken rule) rule {
	if holds {
		return allowed
	}
	return broken
}

// or returns the first rule that is broken.
func (r rule) or(other rule) rule {
	if r != allowed {
		return r
	}
	return other
}

// move is a card or a skill being chosen, used or played.
type move struct {
	user      engine.Seat
	kind      Kind   // what it counts as; NoKind for a skill that makes no card
	exact     Kind   // the same, but it tells the elemental Attacks apart
	skill     *Skill // what makes it, if it is more than a plain card
	cards     Cards
	targets   lineup
	victim    engine.Seat     // whom the target is made to attack
	direction engine.OptionID // replaces action order, if it is set
	certain   bool            // it cannot be Negated
	hidden    bool            // its card is face down
	wine      bool            // it deals 1 more
	source    engine.Seat     // of its damage, if a skill has taken that from the user

	// What remains to be checked and chosen.
	bar      func(*game, move) rule
	aims     []aim
	sweeping bool // it affects all, or all the others
}

// cost is the cards that a move takes from its user.
type cost struct {
	least, most int
	equipped    bool // equipment counts, as well as the hand
	except      Kind // but not this piece
	piled       bool // the seat's pile pays, and nothing else
	pair        bool // two hand cards of one suit
	fits        func(face) bool
	prompt      engine.ID // PromptCards if empty
}

// anyNumber is the most cards of a cost that has no limit.
const anyNumber = cardRoom

func handCards(least, most int) cost { return cost{least: least, most: most} }

func ownCards(least, most int) cost { return cost{least: least, most: most, equipped: true} }

// but keeps an equipped card of one kind from paying.
func (c cost) but(kind Kind) cost {
	c.except = kind
	return c
}

func (c cost) that(fits func(face) bool) cost {
	c.fits = fits
	return c
}

// aim is one step of choosing targets.
type aim struct {
	prompt engine.ID // PromptTarget if empty. PromptVictim chooses the victim
	bar    func(g *game, m move, target engine.Seat) rule
	most   func(*game, move) int // one, if nil
	none   rule                  // why there is nobody to choose; a general reason if empty
	dead   bool                  // choose among the dead
}

// optional reports whether the step may choose nobody. A card that is face down cannot be recast.
func (a *aim) optional(m move) bool {
	return a.prompt == PromptMoreTargets || a.prompt == PromptChain && !m.hidden
}

func upTo(count int) func(*game, move) int { return func(*game, move) int { return count } }

func anyPlayer(*game, move, engine.Seat) rule { return allowed }

func anotherPlayer(_ *game, m move, target engine.Seat) rule {
	return unless(target != m.user, ruleSelf)
}

// toward returns the move with the seat chosen for its next aim.
func (m move) toward(seat engine.Seat) move {
	if m.aims[0].prompt == PromptVictim {
		m.victim = seat
	} else {
		m.targets = m.targets.with(seat)
	}
	return m
}

func (g *game) prospects(a *aim) engine.Seats {
	if a.dead {
		return g.everyone &^ g.living &^ g.gone
	}
	return g.living
}

// forbids returns the rule that keeps a move, with its cards chosen, from being completed.
func (g *game) forbids(m move) rule {
	if m.bar != nil {
		if why := m.bar(g, m); why != allowed {
			return why
		}
	}
	if len(m.aims) == 0 || m.aims[0].optional(m) {
		return allowed
	}
	for seat := range g.prospects(&m.aims[0]).All() {
		if g.forbidsTarget(m, seat) == allowed {
			return allowed
		}
	}
	return m.aims[0].none.or(ruleNoTarget)
}

func (g *game) forbidsTarget(m move, seat engine.Seat) rule {
	if why := m.aims[0].bar(g, m, seat); why != allowed || len(m.aims) == 1 {
		return why
	}
	m = m.toward(seat)
	m.aims = m.aims[1:]
	return g.forbids(m)
}

// shielded returns the rule by which a target's skills keep a card off it.
func (g *game) shielded(m move, target engine.Seat) rule {
	for s := range g.skillsOf(target, Cards{}) {
		if s.shields != nil {
			if why := s.shields(g.ownerOf(s, target), m); why != allowed {
				return why
			}
		}
	}
	return allowed
}

// purse returns the cards that a cost looks among.
func (g *game) purse(seat engine.Seat, c cost) Cards {
	p := &g.players[seat]
	if c.piled {
		return p.Pile
	}
	if c.equipped {
		return p.hand.Plus(p.Worn().Minus(c.except.Cards()))
	}
	return p.hand
}

// forbidsCard returns the rule that keeps one card from paying for a move.
func (g *game) forbidsCard(m move, c cost, card Card) rule {
	if c.fits != nil && !c.fits(g.players[m.user].face(card)) || c.pair && g.mates(m.user, card).Empty() {
		return ruleUnfit
	}
	if c.most == 1 {
		m.cards = card.set()
	}
	return g.forbids(m)
}

// mates returns a seat's other hand cards of a card's suit.
func (g *game) mates(seat engine.Seat, card Card) Cards {
	p := &g.players[seat]
	return p.hand.Without(card).where(func(c Card) bool { return p.SuitOf(c) == p.SuitOf(card) })
}

// forbidsPaying returns the rule that keeps a move from being paid for and completed.
func (g *game) forbidsPaying(m move, c cost) rule {
	if c.least == 0 {
		return g.forbids(m)
	}
	why, found := ruleNoCards, 0
	for card := range g.purse(m.user, c).All() {
		switch broken := g.forbidsCard(m, c, card); broken {
		case allowed:
			found++
			if found >= c.least {
				return allowed
			}
		case ruleUnfit:
		default:
			why = broken
		}
	}
	return why
}

func male(g *game, _ move, target engine.Seat) rule {
	return unless(!g.players[target].Female(), ruleNotMale)
}

func wounded(g *game, _ move, target engine.Seat) rule {
	return unless(g.players[target].Wounded(), ruleUnwounded)
}
