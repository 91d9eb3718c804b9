package sanguosha

import (
	"slices"

	"nightfall/engine"
)

const normalDraw = 2

// turn is what lasts for one turn.
type turn struct {
	seat    engine.Seat
	phase   Phase
	skipped []Phase
	attacks int             // started in the Action phase
	spent   [kindCount]bool // the kinds that the player used or played in the Action phase
	used    []*Skill        // once for each time that a skill counted a use
	effects []*Skill        // what skills have granted the player until the turn ends
	drank   bool            // the turn's Wine has been used
	drunk   bool            // and no Attack since
	asks    int
}

func (t *turn) skips(phase Phase) bool { return slices.Contains(t.skipped, phase) }

// gap is a point of a turn, outside the Action phase, at which nothing is resolving.
type gap uint8

const (
	beforeStart gap = iota
	beforeDiscard
	afterEnd
)

var justEnd = []engine.Option{plainOption(OptionEnd, engine.MarkPass)}

// takeTurn plays one seat's turn, and any extra turn that comes of it.
func (g *game) takeTurn(seat engine.Seat) {
	g.playTurn(seat, false)
	g.playExtraTurns()
}

func (g *game) playExtraTurns() {
	for g.extraTurn != engine.NoSeat {
		seat := g.extraTurn
		g.extraTurn = engine.NoSeat
		g.playTurn(seat, true)
	}
}

// playTurn plays a turn for as long as its seat lives. A seat that is face down only turns up.
func (g *game) playTurn(seat engine.Seat, extra bool) {
	if !g.carriesOn(seat) {
		return
	}
	if g.players[seat].FaceDown {
		g.flip(seat, !extra)
		return
	}
	g.turn = turn{seat: seat, used: g.turn.used[:0]}
	g.tell(EventTurn, who(seat), g.players[seat].Character.arg(), flagIf("extra", extra))
	onGap.fire(g, seat, beforeStart)
	g.enter(PhaseStart, g.startPhase)
	g.enter(PhaseJudgement, g.judgementPhase)
	g.enter(PhaseDraw, g.drawPhase)
	g.finishTurn()
}

// finishTurn plays from the Action phase on.
func (g *game) finishTurn() {
	g.enter(PhaseAction, g.actionPhase)
	onGap.fire(g, g.turn.seat, beforeDiscard)
	g.enter(PhaseDiscard, g.discardPhase)
	g.enter(PhaseEnd, g.endPhase)
	onGap.fire(g, g.turn.seat, afterEnd)
	onTurnDone.fire(g, g.turn.seat, &g.turn)
	g.dismiss()
}

// carriesOn lets those who have left die, now that nothing is resolving, and reports whether a seat still lives.
func (g *game) carriesOn(seat engine.Seat) bool {
	g.dismiss()
	return g.living.Has(seat)
}

// acting reports whether it is a seat's own Action phase.
func (g *game) acting(seat engine.Seat) bool {
	return seat == g.turn.seat && g.turn.phase == PhaseAction
}

func (g *game) enter(phase Phase, play func(engine.Seat)) {
	seat := g.turn.seat
	if g.carriesOn(seat) && !g.turn.skips(phase) {
		onPhase.fire(g, seat, phase)
	}
	if !g.carriesOn(seat) {
		return
	}
	g.turn.phase = phase
	g.tell(eventPhase, phase.arg())
	if g.turn.skips(phase) {
		g.tell(eventSkipped, who(seat), phase.arg())
	} else {
		play(seat)
	}
}

func (g *game) startPhase(seat engine.Seat) { onStart.fire(g, seat, &g.turn) }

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
	onDraw.fire(g, seat, &count)
	g.draw(seat, count)
	onDrew.fire(g, seat, &g.turn)
}

func (g *game) actionPhase(seat engine.Seat) {
	wait := statusActing.on(seat, g.moveTime)
	wait.Turn = true
	for u := (menu{seat: seat}); g.carriesOn(seat); {
		g.choosingAction = true
		m, chosen := g.askMove(wait, g.question(u, PromptAction.With(), justEnd))
		g.choosingAction = false
		switch {
		case g.leaving != 0: // the question was withdrawn, and is put again without those who left
		case !chosen:
			return
		case g.procure(&m):
			u.tried = nil
			g.act(m)
		default:
			u.failed(m.skill)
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
	o := g.ownerOf(m.skill, m.user)
	if m.skill.active.once {
		o.countUse()
	}
	g.announceMove(m)
	if m.skill.Limited {
		o.markSpent()
	}
	m.skill.active.effect(o, m)
}

func (g *game) discardPhase(seat engine.Seat) {
	p, limit := &g.players[seat], handLimit(g, seat)
	excess := p.hand.Len() - limit
	if excess <= 0 {
		return
	}
	spared := false
	onExcess.fire(g, seat, &spared)
	if spared {
		return
	}
	text := PromptDiscard.With(present(engine.Num("count", excess), only(limit != p.Health, engine.Num("limit", limit)))...)
	q := engine.Question{Seat: seat, Prompt: engine.Prompt{Text: text, Options: optionsOf(p.hand), Min: excess, Max: excess, Default: leastMissed(p.hand)[:excess]}}
	reply := g.ask(statusDiscarding.on(seat, g.moveTime), q)
	cards := pickedCards(reply.Options, reply.Picks)
	g.discard(seat, cards)
	onDiscarded.fire(g, seat, cards)
}

// leastMissed orders a hand so that a timeout keeps the cards that save a life.
func leastMissed(hand Cards) engine.Picks {
	picks := make(engine.Picks, 0, hand.Len())
	lifeSavers := [...]Cards{Negate.Cards(), Dodge.Cards(), Peach.Cards().Plus(Wine.Cards())}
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

func (g *game) endPhase(seat engine.Seat) { onEnd.fire(g, seat, &g.turn) }
