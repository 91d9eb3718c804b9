package killing

import (
	"slices"

	"nightfall/engine"
)

// story tells a finished game night by night, with every secret.
func (v *View) story() []engine.Section {
	if v.phase != PhaseOver {
		return nil
	}
	opening := lines{v.ending}
	opening.when(v.me != engine.NoSeat && v.winner != "", "killing.story.result", engine.Flag("won", SideOf(v.Role()) == v.winner), RoleArg("role", v.Role()))
	for _, share := range v.deal {
		opening = append(opening, teamMsg(share.Role, v.Known(share.Role)))
	}
	story := []engine.Section{section("killing.title.story", opening...)}
	for round := 1; round <= v.round; round++ {
		number := engine.Num("round", round)
		story = append(story,
			engine.Section{Title: engine.M("killing.story.night", number), Lines: v.nightStory(round)},
			engine.Section{Title: engine.M("killing.story.day", number), Lines: v.dayStory(round)})
	}
	return nonEmpty(append(story, section("killing.title.honours", v.honours()...))...)
}

// unmasked is an argument that shows a seat with its role.
func (v *View) unmasked(name string, seat engine.Seat) engine.Arg {
	return engine.Nested(name, engine.M("killing.part.unmasked", engine.Who("who", seat), RoleArg("role", v.seats[seat].Role)))
}

func (v *View) nightStory(night int) (l lines) {
	var sharp engine.Seats
	for _, deed := range v.deeds {
		switch {
		case deed.Night != night:
		case deed.Power == PowerHunch:
			if v.seats[deed.Target].Role == Bandit && SideOf(v.seats[deed.Seat].Role) == Town {
				sharp = sharp.With(deed.Seat)
			}
		case deed.Target == engine.NoSeat:
			l.add("killing.story.no-attack")
		default:
			id := engine.ID("killing.tale." + deed.Power)
			if deed.Power == PowerKill {
				id = v.attackTale(deed)
			}
			l.add(id, engine.Who("doer", deed.Seat), v.unmasked("target", deed.Target), engine.Flag("yes", deed.Yes))
		}
	}
	l.when(sharp != 0, "killing.story.hunches", engine.Group("seats", sharp))
	return l
}

func (v *View) attackTale(attack Deed) engine.ID {
	if target := v.seats[attack.Target]; target.Cause == Killed && target.Died == attack.Night {
		return "killing.tale.attack"
	}
	if slices.ContainsFunc(v.deeds, func(d Deed) bool {
		return d.Power == PowerProtect && d.Night == attack.Night && d.Target == attack.Target
	}) {
		return "killing.story.saved"
	}
	return "killing.story.immune"
}

func (v *View) dayStory(day int) (l lines) {
	for _, said := range v.claims() {
		if said.Day != day {
			continue
		}
		speaker, claimed := v.unmasked("speaker", said.Seat), engine.Role(said.Word)
		if said.Act == engine.ActClaim {
			l.when(claimed != Civilian, "killing.story.claim", speaker, engine.Who("claimant", said.Seat), RoleArg("role", claimed), engine.Flag("true", claimed == v.seats[said.Seat].Role))
		} else {
			l.when(said.Word == FoundBandit, "killing.story.accused", speaker, v.unmasked("target", said.Target))
		}
	}
	var last Ballot
	for _, ballot := range v.ballots {
		if ballot.Day == day {
			last = ballot
		}
	}
	_, most := last.Votes.Leaders()
	l.when(last.Day != 0 && most == 0, "killing.story.no-verdict")
	for _, death := range v.deaths {
		if death.Round != day {
			continue
		}
		target, voters := v.unmasked("target", death.Seat), last.Votes[death.Seat]
		l.when(death.Cause == Removed, "killing.story.removed", target)
		if death.Cause == VotedOut {
			l.add("killing.story.voted", target, engine.Group("voters", voters), engine.Flag("runoff", last.RunOff > 0), engine.Flag("lot", last.Lot))
			traitors := voters & v.Known(Bandit)
			l.when(v.seats[death.Seat].Role == Bandit && traitors != 0, "killing.story.sold", engine.Group("seats", traitors))
		}
	}
	for _, look := range v.inspected {
		l.when(look.day == day, "killing.story.inspected", engine.Who("doer", look.event.Seat("seat")), v.unmasked("target", look.event.Seat("target")))
	}
	return l
}

// honours names the sharpest voters and the bandits whom nobody voted for, and scores the guesses of the dead.
func (v *View) honours() (l lines) {
	var onBandits Votes // for each townsman, the days on which he voted for a bandit; a set of days fits a set of seats
	unseen := v.Known(Bandit) & v.alive
	for _, ballot := range v.ballots {
		for bandit := range v.Known(Bandit).All() {
			for voter := range ballot.Votes[bandit].All() {
				unseen = unseen.Without(bandit)
				if SideOf(v.seats[voter].Role) == Town {
					onBandits[voter] = onBandits[voter].With(engine.Seat(ballot.Day))
				}
			}
		}
	}
	sharpest, days := onBandits.Leaders()
	l.when(days > 0, "killing.story.sharpest", engine.Group("seats", sharpest), engine.Num("days", days))
	l.when(unseen != 0 && len(v.ballots) > 0, "killing.story.unseen", engine.Group("seats", unseen))
	for seat := range v.all.All() {
		right, made := 0, 0
		for _, g := range v.guesses {
			if g.seat == seat {
				if made++; g.role == v.seats[g.target].Role {
					right++
				}
			}
		}
		l.when(made > 0, "killing.story.guesses", engine.Who("guesser", seat), engine.Num("right", right), engine.Num("made", made))
	}
	return l
}
