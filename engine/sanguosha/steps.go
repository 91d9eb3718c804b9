package sanguosha

import (
	"cmp"

	"nightfall/engine"
)

// This file turns a move into the steps of a compound question: a name, cards, targets, direction.
// The last step leaves the whole move in game.chosen, and changes nothing else.

var (
	optionPass   = plainOption(OptionPass, engine.MarkPass)
	yesOrNo      = []engine.Option{plainOption(OptionYes, 0), optionPass}
	firstOption  = engine.Picks{0}
	directions   = []engine.Option{plainOption(OptionAnticlockwise, 0), plainOption(OptionClockwise, 0)}
	seatsOptions = engine.SeatOptions(engine.FirstSeats(mostSeats))
)

func (m move) prompt(id engine.ID) engine.Msg {
	return id.With(m.kind.arg(), m.skill.arg(), engine.Who("first", m.targets.first()))
}

// nameStep asks which card a face-down one is to be, unless only one would do.
func (g *game) nameStep(u menu, s *Skill) *engine.Question {
	var choices []choice
	for _, kind := range nameable {
		if m, wanted := g.claim(&u, s, kind); wanted {
			option := &engine.Option{ID: engine.OptionID(kind.Name()), Label: kind.ID().With(), Hint: &kindHints[kind]}
			choices = append(choices, choice{option, g.forbidsPaying(m, faceDown)})
		}
	}
	q := &engine.Question{Seat: u.seat, Prompt: listed(PromptName.With(s.arg()), choices, nil)}
	q.Then = func(picks engine.Picks) *engine.Question {
		m, _ := g.claim(&u, s, KindNamed(string(q.Options[picks[0]].ID)))
		return g.cardsStep(m, faceDown)
	}
	if len(choices) == 1 {
		return q.Then(firstOption)
	}
	return q
}

func (g *game) cardsStep(m move, c cost) *engine.Question {
	if c.most == 0 {
		return g.targetStep(m)
	}
	purse, hand := g.purse(m.user, c), g.players[m.user].hand
	choices := make([]choice, 0, usualChoices)
	for card := range purse.Within(hand).All() {
		choices = append(choices, choice{&cardOptions[card], g.forbidsCard(m, c, card)})
	}
	for card := range purse.Minus(hand).All() {
		option := &wornOptions[card]
		if c.piled {
			option = &cardOptions[card]
		}
		choices = append(choices, choice{option, g.forbidsCard(m, c, card)})
	}
	q := &engine.Question{Seat: m.user, Prompt: listed(m.prompt(cmp.Or(c.prompt, PromptCards)), choices, nil)}
	if q.Idle {
		return g.targetStep(m)
	}
	q.Min, q.Max = c.least, min(c.most, len(q.Options))
	if c.pair {
		q.Min, q.Max = 1, 1
	}
	q.Then = func(picks engine.Picks) *engine.Question {
		paid := m
		paid.cards = pickedCards(q.Options, picks)
		if c.pair {
			return g.mateStep(paid)
		}
		return g.targetStep(paid)
	}
	return q
}

// mateStep asks for the second card of a pair. A prompt cannot check two picks against each other.
func (g *game) mateStep(m move) *engine.Question {
	options := optionsOf(g.mates(m.user, m.cards.First()))
	return &engine.Question{Seat: m.user, Prompt: engine.PickOne(m.prompt(PromptCards), options), Then: func(picks engine.Picks) *engine.Question {
		paid := m
		paid.cards = paid.cards.Plus(pickedCards(options, picks))
		return g.targetStep(paid)
	}}
}

func (g *game) targetStep(m move) *engine.Question {
	if len(m.aims) == 0 {
		return g.directionStep(m)
	}
	a := &m.aims[0]
	choices := make([]choice, 0, mostSeats)
	for seat := range g.prospects(a).All() {
		choices = append(choices, choice{&seatsOptions[seat-1], g.forbidsTarget(m, seat)})
	}
	q := &engine.Question{Seat: m.user, Prompt: listed(m.prompt(cmp.Or(a.prompt, PromptTarget)), choices, nil)}
	if a.most != nil {
		q.Max = min(a.most(g, m), len(q.Options))
	}
	if a.optional(m) {
		q.Min = 0
	} else if a.prompt == PromptChain {
		q.Text = m.prompt(PromptTarget)
	}
	q.Last = len(m.aims) == 1 && (!g.mode.directed() || m.targets.n == 0 && q.Max == 1 && !m.sweeping)
	q.Then = func(picks engine.Picks) *engine.Question {
		aimed := m
		for _, i := range picks {
			aimed = aimed.toward(q.Options[i].Seat)
		}
		aimed.aims = aimed.aims[1:]
		return g.targetStep(aimed)
	}
	if q.Max == 0 {
		return q.Then(nil)
	}
	return q
}

func (g *game) directionStep(m move) *engine.Question {
	several := m.kind != NoKind && m.targets.n > 1 || m.sweeping && g.living.Len() > 2
	if !several || !g.mode.directed() {
		g.chosen[m.user] = m
		return nil
	}
	undirected := m
	return &engine.Question{
		Seat: m.user, Prompt: engine.PickOne(m.prompt(PromptDirection), directions),
		Then: func(picks engine.Picks) *engine.Question {
			g.chosen[undirected.user] = undirected
			g.chosen[undirected.user].direction = directions[picks[0]].ID
			return nil
		},
	}
}

// askMove puts a compound question, and returns the move that came of it, if one did.
func (g *game) askMove(wait engine.Wait, q engine.Question) (move, bool) {
	g.chosen[q.Seat] = move{}
	g.ask(wait, q)
	return g.chosen[q.Seat], g.chosen[q.Seat].user != engine.NoSeat
}

// propose asks a seat whether to make a move, and then for the rest of it.
// The seat is spared the question only when everybody can see that the move is impossible.
func (g *game) propose(text engine.Msg, m move, c cost) (move, bool) {
	q := engine.Question{Seat: m.user, Prompt: engine.PickOne(text, yesOrNo)}
	switch {
	case !g.living.Has(m.user):
		return move{}, false
	case g.forbidsPaying(m, c) == allowed:
		q.Options = []engine.Option{yesOrNo[0], optionPass}
		q.Options[0].Hint = m.skill.option.Hint
		q.Then = func(picks engine.Picks) *engine.Question {
			if picks[0] != 0 {
				return nil
			}
			return g.cardsStep(m, c)
		}
		if m.skill.harmless {
			q.Default = firstOption
		}
	case c.fits == nil || g.players[m.user].hand.Empty():
		return move{}, false
	default:
		q.Options, q.Idle = yesOrNo[1:], true
	}
	return g.askMove(statusChoosing.on(m.user, g.responseTime), q)
}
