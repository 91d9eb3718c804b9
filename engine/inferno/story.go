package inferno

import (
	"slices"

	"nightfall/engine"
)

// story retells a finished game with every card face up.
func (v *View) story() []engine.Section {
	if v.phase != PhaseOver {
		return nil
	}
	opening := []engine.Msg{v.end}
	if side := v.Side(v.me); side != "" && v.winner() != "" {
		opening = append(opening, engine.M("inferno.story.yours", engine.Flag("won", side == v.winner())))
	}
	for _, side := range sides {
		opening = append(opening, v.known.of(v.seating, side))
	}
	page := section(engine.M("inferno.title.story"), opening)
	for i := range v.rounds {
		page = append(page, section(roundTitle(&v.rounds[i]), v.chapter(&v.rounds[i]))...)
	}
	return append(page, section(engine.M("inferno.title.honours"), append(v.honours(), v.guessScores()...))...)
}

// unmasked names a seat together with its role.
func (v *View) unmasked(name string, seat engine.Seat) engine.Arg {
	return engine.Nested(name, engine.M("inferno.story.who", engine.Who("target", seat), roleArg(v.known[seat]), sideArg("side", v.Side(seat))))
}

func (v *View) chapter(round *Round) (lines []engine.Msg) {
	if round.Virtual {
		lines = append(lines, engine.M("inferno.story.virtual"))
	}
	for _, order := range round.Orders {
		lines = append(lines, v.strike(order, round))
	}
	for _, camp := range sides {
		lines = append(lines, v.bluffs(round, camp)...)
		for _, verdict := range round.Verdicts {
			if verdict.Camp == camp {
				lines = append(lines, v.judgement(verdict, round))
			}
		}
	}
	for seat := range round.Removed.All() {
		lines = append(lines, engine.M("inferno.story.removed", v.unmasked("victim", seat)))
	}
	return lines
}

func (v *View) strike(order Order, round *Round) engine.Msg {
	killer := v.unmasked("killer", order.Killer)
	if !round.Killed.Has(order.Target) {
		return engine.M("inferno.story.held", killer)
	}
	return engine.ID("inferno.strike."+v.known[order.Target]).With(killer, engine.Who("target", order.Target),
		sideArg("camp", v.campOf(order.Target)), engine.Flag("knowing", v.known[order.Killer] == Chief))
}

// bluffs lists who falsely claimed a high role in a round, once each.
func (v *View) bluffs(round *Round, camp engine.Side) (lines []engine.Msg) {
	var told engine.Seats
	for _, said := range round.Said {
		if said.Act == engine.ActClaim && v.camp(camp).Has(said.Seat) && !told.Has(said.Seat) && said.Role != Member && said.Role != v.known[said.Seat] {
			told = told.With(said.Seat)
			lines = append(lines, engine.M("inferno.story.bluff", v.unmasked("liar", said.Seat), roleArg(said.Role)))
		}
	}
	return lines
}

func (v *View) judgement(verdict Verdict, round *Round) engine.Msg {
	camp := sideArg("camp", verdict.Camp)
	if verdict.Seat == engine.NoSeat {
		return engine.M("inferno.story.no-purge", camp)
	}
	mole, pusher := v.Holder(Enemy(verdict.Camp), Undercover), engine.NoSeat
	for _, b := range round.Ballots {
		if b.Camp == verdict.Camp && b.Votes[mole] == verdict.Seat {
			pusher = mole
		}
	}
	return engine.M("inferno.story.purge",
		engine.Nested("outcome", engine.ID("inferno.judgement."+v.known[verdict.Seat]).With(camp, engine.Who("target", verdict.Seat))),
		engine.Flag("lot", verdict.ByLot), engine.Who("mole", pusher))
}

// honours tells of each undercover: how long the cover held, and who voted against him most often.
func (v *View) honours() (lines []engine.Msg) {
	for _, camp := range sides {
		mole := v.Holder(Enemy(camp), Undercover)
		var against [engine.MaxSeats + 1]int
		for _, round := range v.rounds {
			for _, b := range round.Ballots {
				if b.RunOff == 0 && b.Closed {
					for voter := range b.For(mole).All() {
						against[voter]++
					}
				}
			}
		}
		most := slices.Max(against[:])
		var hunters engine.Seats
		for seat, count := range against {
			if count == most {
				hunters = hunters.With(engine.Seat(seat))
			}
		}
		if most == 0 {
			lines = append(lines, engine.M("inferno.story.unsuspected", v.unmasked("mole", mole)))
		} else {
			lines = append(lines, engine.M("inferno.story.hunters", v.unmasked("mole", mole), engine.Group("hunters", hunters), engine.Num("count", most)))
		}
	}
	return lines
}

// guessScores ranks the dead by their right guesses.
func (v *View) guessScores() (lines []engine.Msg) {
	for seat := range v.all().All() {
		var guessed, right engine.Seats
		for target := range v.all().All() {
			if role := v.guesses[seat][target]; role != "" {
				guessed = guessed.With(target)
				if role == v.known[target] {
					right = right.With(target)
				}
			}
		}
		if guessed != 0 {
			lines = append(lines, engine.M("inferno.story.guesses", engine.Who("seat", seat), engine.Num("right", right.Len()), engine.Num("count", guessed.Len())))
		}
	}
	slices.SortStableFunc(lines, func(a, b engine.Msg) int { return b.Num("right") - a.Num("right") })
	return lines
}
