package sanguosha

import "nightfall/engine"

// moment is a point of play at which skills can react. It happens to one seat, its subject, and T is what it is about.
type moment[T any] uint8

// The moments, each with its subject.
const (
	onEntry     moment[*turn] = iota // has a character and a hand: after the deal, or reborn
	onGap       moment[gap]   = iota // the current player, between phases
	onPhase     moment[Phase] = iota // the current player, before a phase that is not yet skipped
	onStart     moment[*turn] = iota // the current player, in the Start phase
	onDraw      moment[*int]  = iota // is about to draw that many in the Draw phase
	onDrew      moment[*turn] = iota // has drawn them
	onExcess    moment[*bool] = iota // has too many cards in the Discard phase; true skips it
	onDiscarded moment[Cards] = iota // has discarded the excess
	onEnd       moment[*turn] = iota // the current player, in the End phase
	onTurnDone  moment[*turn] = iota // the current player, last of all

	onLoss     moment[loss]  = iota // has lost cards from the hand or the equipment
	onUse      moment[*move] = iota // has used a card, which has not yet taken effect
	onResolved moment[*move] = iota // has used a card, which is done but still on the table
	onAnswer   moment[Kind]  = iota // has met a demand for a card

	onTargeted moment[*strike] = iota // the target of an Attack, who can still be changed
	onAim      moment[*strike] = iota // the attacker, for each final target
	onAimedAt  moment[*strike] = iota // each final target, after that
	onDodged   moment[*strike] = iota // the attacker

	onDealing moment[*damage] = iota // the source, before direct damage
	onTaking  moment[*damage] = iota // the victim, before any damage
	onDealt   moment[*damage] = iota // the source, if alive afterwards
	onDamaged moment[*damage] = iota // the victim, if alive afterwards

	onDying      moment[*engine.Seats] = iota // is dying; those seats will be asked for Peaches
	onLastChance moment[*turn]         = iota // is dying, and is the next to be asked
	onRescue     moment[*recovery]     = iota // is dying, and a Peach is about to heal them
	onDeath      moment[engine.Seat]   = iota // has died by that killer, and still has cards and skills

	onJudgement moment[*Judgement] = iota // the judge, whose card is turned
	onVerdict   moment[*Judgement] = iota // the judge, whose card is final
)

// moments is a set of moments.
type moments uint64

func (m moment[T]) bit() moments { return 1 << m }

// trigger is a skill's reaction to a moment.
type trigger struct {
	at      moments
	anybody bool // whoever the subject is, and not only the skill's owner
	react   any  // a func(owner, T), for the moment's T
}

// own reacts when the skill's owner is the subject.
func (m moment[T]) own(react func(owner, T)) []trigger { return []trigger{{m.bit(), false, react}} }

// anybodys reacts whoever the subject is.
func (m moment[T]) anybodys(react func(owner, T)) []trigger { return []trigger{{m.bit(), true, react}} }

// fire runs every trigger of the moment: seat by seat from the current player, and a seat's skills before its equipment.
// The dead have no skills, but for the subject of a death.
func (m moment[T]) fire(g *game, subject engine.Seat, about T) {
	if g.watched&m.bit() == 0 {
		m.fireAt(g, subject, subject, about)
		return
	}
	for seat := range g.everyone.From(g.turn.seat) {
		m.fireAt(g, seat, subject, about)
	}
}

func (m moment[T]) fireAt(g *game, seat, subject engine.Seat, about T) {
	for s := range g.skillsOf(seat, Cards{}) {
		for _, t := range s.on {
			if t.at == m.bit() && (t.anybody || seat == subject) && (g.living.Has(seat) || seat == subject && t.at == onDeath.bit()) {
				t.react.(func(owner, T))(owner{g, s, seat, subject}, about)
			}
		}
	}
}

// watch notes the moments at which a skill reacts to other seats. Only those moments go round the table.
func (g *game) watch(skills ...*Skill) {
	for _, s := range skills {
		for _, t := range s.on {
			if t.anybody {
				g.watched |= t.at
			}
		}
	}
}
