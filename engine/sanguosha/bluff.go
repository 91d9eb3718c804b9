package sanguosha

import "nightfall/engine"

var challengeOrNot = []engine.Option{
	{ID: OptionYes, Label: engine.M("sanguosha.choice.challenge")},
	{ID: OptionPass, Label: engine.M("sanguosha.choice.believe"), Marks: engine.MarkPass},
}

// resolveBluff lets the others challenge a card that lies face down, shows it, and reports whether it counts as named.
// Until it is shown the card stays in the hand, where nobody sees it.
func resolveBluff(o owner, claimed move) (move, bool) {
	o.tell(EventBluffed, who(o.seat), claimed.exact.arg(), engine.Group("targets", claimed.targets.set()), engine.Who("victim", claimed.victim))
	challengers := askChallengers(o, claimed)
	card := o.self().face(claimed.cards.First())
	honest := card.kind == claimed.exact
	counts := challengers == 0 || honest && card.suit == Heart
	lost := o.lay(o.seat, claimed.cards)
	o.tell(EventExposed, who(o.seat), claimed.exact.arg(), claimed.cards.arg(), engine.Group("challengers", challengers),
		engine.Flag("true", honest), engine.Flag("counts", counts))
	o.afterLoss(lost)
	for seat := range o.inOrder(challengers) {
		if honest {
			o.loseHealth(seat)
		} else {
			o.draw(seat, 1)
		}
	}
	shown := claimed
	shown.hidden, shown.targets = false, lineup{}
	for _, target := range claimed.targets.all() {
		if o.shielded(shown, target) == o.shielded(claimed, target) { // only the card's colour is checked now
			shown.targets = shown.targets.with(target)
		}
	}
	if counts = counts && (shown.targets.n > 0 || claimed.targets.n == 0); !counts {
		o.clear(claimed.cards)
	}
	return shown, counts
}

func askChallengers(o owner, claimed move) engine.Seats {
	args := []engine.Arg{engine.Who("source", o.seat), claimed.exact.arg(), engine.Group("targets", claimed.targets.set())}
	ask := engine.Ask{Wait: o.responseTime}
	ask.Status = engine.M("sanguosha.status.challenging", args...)
	for seat := range o.inOrder(o.living.Without(o.seat)) {
		if o.players[seat].Health > 0 {
			ask.Floor = ask.Floor.With(seat)
			ask.Questions = append(ask.Questions, engine.Question{Seat: seat, Prompt: engine.PickOne(PromptChallenge.With(args...), challengeOrNot)})
		}
	}
	return o.whoAccepts(ask)
}
