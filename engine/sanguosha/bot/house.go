package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// usualHand is about what four cards from the deck are worth.
const usualHand = 4.5

// redraw changes a first hand that is worth less than a fresh one. A second copy of anything counts for less.
func (b *bot) redraw(*engine.Prompt) answer {
	var worth float64
	var seen sgs.Cards
	for card := range b.self.Hand.All() {
		twin := cardsWhere(seen, func(c sgs.Card) bool {
			class := c.Kind().Class()
			return c.Kind().Base() == card.Kind().Base() && c.Kind() != sgs.Peach || class.Equipment() && class == card.Kind().Class()
		})
		worth, seen = worth+cardLore[card.Kind()].worth*(1-when(!twin.Empty(), 1-glut)), seen.With(card)
	}
	return b.agree(move{gain: usualHand - worth})
}

// ownTricks asks for Negate windows on the bot's own trick just while that could spare a friend or deny an enemy.
func (b *bot) ownTricks(p *engine.Prompt, pick answer) []engine.Statement {
	if p.Text.ID != sgs.PromptAction || !b.hasOwnTricks {
		return nil
	}
	kind := b.plan.kind
	sweeps := kind == sgs.Barbarians || kind == sgs.RainingArrows || kind == sgs.PeachGarden
	switch wanted := sweeps && !b.self.Hand.Within(sgs.Negate.Cards()).Empty(); {
	case wanted && !b.view.OwnTricks():
		return []engine.Statement{{Act: sgs.ActOwnTricks, Word: "on"}}
	case !sweeps && b.view.OwnTricks() && (pick[0] == sgs.OptionEnd || kind != sgs.NoKind):
		return []engine.Statement{{Act: sgs.ActOwnTricks, Word: "off"}}
	}
	return nil
}
