package sanguosha

import (
	"slices"

	"nightfall/engine"
)

const normalDraw = 2

// turn is what lasts for one turn.
type turn struct {
	seat     engine.Seat
	phase    Phase
	noAction bool            // the Action phase is skipped
	attacks  int             // started in the Action phase
	spent    [kindCount]bool // the kinds that the player used or played in the Action phase
	used     []*Skill        // once for each time that a skill counted a use
	asks     int
}

// lull is a point of a turn, outside the Action phase, at which nothing is resolving.
type lull uint8

const (
	beforeStart lull = iota
	beforeDiscard
	afterEnd
)

var justEnd = []engine.Option{plainOption(OptionEnd, engine.MarkPass)}

// takeTurn plays one seat's turn, for as long as the seat lives.
func (g *game) takeTurn(seat engine.Seat) {
	if !g.carriesOn(seat) {
		return
	}
	g.turn = turn{seat: seat, used: g.turn.used[:0]}
	g.tell(EventTurn, who(seat), g.players[seat].Character.arg())
	g.between(beforeStart)
	g.enter(PhaseStart, g.startPhase)
	g.enter(PhaseJudgement, g.judgementPhase)
	g.enter(PhaseDraw, g.drawPhase)
	g.finishTurn()
}

// finishTurn plays from the Action phase on.
func (g *game) finishTurn() {
	g.enter(PhaseAction, g.actionPhase)
	g.between(beforeDiscard)
	g.enter(PhaseDiscard, g.discardPhase)
	g.enter(PhaseEnd, g.endPhase)
	g.between(afterEnd)
	g.dismiss()
}

// carriesOn lets those who have left die, now that nothing is resolving, and reports whether a seat still lives.
func (g *game) carriesOn(seat engine.Seat) bool {
	g.dismiss()
	return g.living.Has(seat)
}

func (g *game) enter(phase Phase, play func(engine.Seat)) {
	if g.carriesOn(g.turn.seat) {
		g.turn.phase = phase
		g.tell(eventPhase, phase.arg())
		play(g.turn.seat)
	}
}

func (g *game) between(at lull) {
	for o := range g.owners(g.turn.seat) {
		if o.skill.onLull != nil {
			o.skill.onLull(o, at)
		}
	}
}

func (g *game) startPhase(seat engine.Seat) {
	for o := range g.owners(seat) {
		if o.skill.onStart != nil {
			o.skill.onStart(o)
		}
	}
}

func (g *game) judgementPhase(seat engine.Seat) {
	p := &g.players[seat]
	for _, d := range slices.Backward(slices.Clone(p.Pending)) {
		if slices.Contains(p.Pending, d) {
			g.resolveDelayed(seat, d)
		}
	}
}

func (g *game) drawPhase(seat engine.Seat) {
	count := normalDraw
	for o := range g.owners(seat) {
		if o.skill.onDraw != nil {
			o.skill.onDraw(o, &count)
		}
	}
	g.draw(seat, count)
}

func (g *game) actionPhase(seat engine.Seat) {
	if g.turn.noAction {
		g.tell(eventSkipped, who(seat), PhaseAction.arg())
		return
	}
	wait := statusActing.on(seat, g.moveTime)
	wait.Turn = true
	for u := (menu{seat: seat}); g.carriesOn(seat); {
		g.atLeisure = true
		m, chosen := g.askMove(wait, g.question(u, PromptAction.With(), justEnd))
		g.atLeisure = false
		switch {
		case g.leaving != 0: // the question was withdrawn, and is put again without those who left
		case !chosen:
			return
		case g.procure(&m):
			u.tried = nil
			g.act(m)
		default:
			u.tried = append(u.tried, m.skill)
		}
	}
}

// act carries out a move that the current player started.
func (g *game) act(m move) {
	if m.kind != NoKind {
		if m.kind == Attack {
			g.turn.attacks++
		}
		g.use(m)
		return
	}
	o := owner{g, m.skill, m.user}
	if m.skill.active.once {
		o.countUse()
	}
	g.announceMove(m)
	m.skill.active.effect(o, m)
}

func (g *game) discardPhase(seat engine.Seat) {
	p := &g.players[seat]
	if p.hand.Len() <= p.Health {
		return
	}
	for o := range g.owners(seat) {
		if o.skill.onDiscard != nil && o.skill.onDiscard(o) {
			return
		}
	}
	excess := p.hand.Len() - p.Health
	q := engine.Question{Seat: seat, Prompt: engine.Prompt{
		Text: PromptDiscard.With(engine.Num("count", excess)), Options: optionsOf(p.hand),
		Min: excess, Max: excess, Default: leastMissed(p.hand)[:excess],
	}}
	reply := g.ask(statusDiscarding.on(seat, g.moveTime), q)
	g.discard(seat, pickedCards(reply.Options, reply.Picks))
}

// leastMissed orders a hand so that a timeout keeps the cards that save a life.
func leastMissed(hand Cards) engine.Picks {
	picks := make(engine.Picks, 0, hand.Len())
	lifeSavers := [...]Cards{Negate.Cards(), Dodge.Cards(), Peach.Cards()}
	others := hand.Minus(lifeSavers[0]).Minus(lifeSavers[1]).Minus(lifeSavers[2])
	for _, group := range [...]Cards{others, lifeSavers[0], lifeSavers[1], lifeSavers[2]} {
		i := 0
		for c := range hand.All() {
			if group.Has(c) {
				picks = append(picks, i)
			}
			i++
		}
	}
	return picks
}

func (g *game) endPhase(seat engine.Seat) {
	for o := range g.owners(seat) {
		if o.skill.onEnd != nil {
			o.skill.onEnd(o)
		}
	}
}
