package killing

import (
	"cmp"
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// story tells a finished game night by night, with every secret.
func (v *View) story() []engine.Section {
	if v.phase != PhaseOver {
		return nil
	}
	opening := lines{v.ending}
	won := v.SideOf(v.Role()) == v.winner || v.ending.Seats("survivors").Has(v.me)
	opening.when(v.me != engine.NoSeat && v.winner != "", "killing.story.result", engine.Flag("won", won), v.RoleArg("role", v.Role()))
	for _, share := range v.deal {
		opening = append(opening, v.teamMsg(share.Role, v.Known(share.Role)))
	}
	story := []engine.Section{section("killing.title.story", opening...)}
	for round := 1; round <= v.round; round++ {
		number := engine.Num("round", round)
		story = append(story,
			engine.Section{Title: engine.M("killing.story.night", number), Lines: v.themeAll(v.nightStory(round))},
			engine.Section{Title: engine.M("killing.story.day", number), Lines: v.themeAll(v.dayStory(round))})
	}
	return nonEmpty(append(story, section("killing.title.honours", v.themeAll(v.honours())...))...)
}

// unmasked is an argument that shows a seat with its role.
func (v *View) unmasked(name string, seat engine.Seat) engine.Arg {
	return engine.Nested(name, engine.M("killing.part.unmasked", engine.Who("who", seat), v.RoleArg("role", v.seats[seat].Role)))
}

func (v *View) nightStory(night int) (l lines) {
	var sharp engine.Seats
	for _, deed := range v.deeds {
		switch {
		case deed.Night != night || deed.Day:
		case deed.Power == PowerHunch:
			if v.roleOf(deed.Target).IsBandit() && v.roleOf(deed.Seat).Side == Town {
				sharp = sharp.With(deed.Seat)
			}
		case deed.Target == engine.NoSeat:
			l.add("killing.story.no-attack")
		default:
			l = append(l, v.tale(deed))
		}
	}
	var dead []engine.Msg
	for _, death := range v.deaths {
		if death.Round == night && death.Cause.nightly() {
			dead = append(dead, v.unmasked("target", death.Seat).List...)
		}
	}
	l.when(v.anyDeal && len(dead) > 0, "killing.story.dead", engine.List("dead", dead))
	l.when(sharp != 0, "killing.story.hunches", engine.Group("seats", sharp))
	return l
}

// tale tells one deed. At a table with a deal of its own, the doer is named with his role.
func (v *View) tale(deed Deed) engine.Msg {
	id, doer, target := engine.ID("killing.tale."+deed.Power), engine.Who("doer", deed.Seat), v.unmasked("target", deed.Target)
	if v.anyDeal {
		doer = v.unmasked("doer", cmp.Or(deed.Seat, deed.By))
	}
	switch {
	case deed.Blocked:
		id = "killing.story.blocked"
	case deed.Power == PowerKill:
		id = v.attackTale(deed)
	case deed.Power == PowerLink:
		return id.With(doer, target, v.unmasked("second", deed.Seats.Without(deed.Target).First()))
	}
	return id.With(doer, target, engine.Flag("yes", deed.Yes), engine.Flag("alone", v.anyDeal), engine.Group("seats", deed.Seats))
}

func (v *View) attackTale(kill Deed) engine.ID {
	switch target := v.seats[kill.Target]; {
	case v.anyDeal:
		return "killing.story.attacked"
	case target.Cause == Killed && target.Died == kill.Night:
		return "killing.tale.attack"
	case slices.ContainsFunc(v.deeds, func(d Deed) bool {
		return d.Power == PowerProtect && d.Night == kill.Night && d.Target == kill.Target
	}):
		return "killing.story.saved"
	}
	return "killing.story.immune"
}

// retold are the public events that a day's story tells again.
var retold = []engine.ID{EventSheriff, eventBadge, EventShot, EventExplode, EventSurvived, EventRevealed, EventDeath, EventVerdict, eventInspected}

func (v *View) dayStory(day int) (l lines) {
	for _, said := range v.claims() {
		if said.Day != day {
			continue
		}
		speaker, claimed := v.unmasked("speaker", said.Seat), engine.Role(said.Word)
		if said.Act == engine.ActClaim {
			l.when(!isVillager(v.declaration(claimed)), "killing.story.claim", speaker, engine.Who("claimant", said.Seat), v.RoleArg("role", claimed), engine.Flag("true", claimed == v.seats[said.Seat].Role))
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
	for _, deed := range v.deeds {
		if deed.Day && deed.Night == day {
			l = append(l, v.tale(deed))
		}
	}
	for _, m := range v.moments {
		if m.day == day {
			l = append(l, v.retell(m.event, &last)...)
		}
	}
	return l
}

// retell tells a public event with the roles shown. The ballot is the last of that day.
func (v *View) retell(m engine.Msg, last *Ballot) (l lines) {
	seat, other := m.Seat("seat"), m.Seat("target")
	doer, target := v.unmasked("doer", seat), v.unmasked("target", other)
	switch m.ID {
	case EventSheriff:
		l.when(seat != engine.NoSeat, "killing.story.sheriff", doer)
	case eventBadge:
		l.add("killing.story.badge", engine.Who("doer", seat), target, engine.Flag("passed", other != engine.NoSeat))
	case EventShot:
		l.add("killing.story.shot", doer, target, engine.Flag("missed", m.Flag("missed")))
	case EventExplode:
		l.add("killing.story.exploded", doer)
	case EventSurvived:
		l.add("killing.story.survived", doer)
	case EventRevealed:
		l.add("killing.story.revealed", doer)
	case EventVerdict:
		l.when(seat == engine.NoSeat, "killing.story.no-verdict", engine.Flag("tied", m.Flag("tied")))
	case eventInspected:
		l.add("killing.story.inspected", engine.Who("doer", seat), target)
	case EventDeath:
		cause, dead, voters := word[Cause](m, "cause"), v.unmasked("target", seat), last.Votes[seat]
		l.when(cause == Removed, "killing.story.removed", dead)
		l.when(cause == Grieved, "killing.story.grieved", dead)
		l.when(cause == VotedOut, "killing.story.voted", dead, engine.Group("voters", voters), engine.Flag("runoff", last.RunOff > 0), engine.Flag("lot", last.Lot))
		traitors := voters & v.whose((*roles.Role).IsBandit)
		l.when(cause == VotedOut && v.roleOf(seat).IsBandit() && traitors != 0, "killing.story.sold", engine.Group("seats", traitors))
	}
	return l
}

// honours names the sharpest voters and the bandits whom nobody voted for, and scores the guesses of the dead.
func (v *View) honours() (l lines) {
	var daysRight, lastRight [engine.MaxSeats + 1]int // for each townsman: on how many days he voted for a bandit, and the latest
	bandits := v.whose((*roles.Role).IsBandit)
	unseen := bandits & v.alive
	for _, ballot := range v.ballots {
		for bandit := range bandits.All() {
			for voter := range ballot.Votes[bandit].All() {
				unseen = unseen.Without(bandit)
				if v.roleOf(voter).Side == Town && lastRight[voter] != ballot.Day {
					daysRight[voter], lastRight[voter] = daysRight[voter]+1, ballot.Day
				}
			}
		}
	}
	days := slices.Max(daysRight[:])
	var sharpest engine.Seats
	for seat := range v.all.All() {
		if daysRight[seat] == days {
			sharpest = sharpest.With(seat)
		}
	}
	l.when(days > 0, "killing.story.sharpest", engine.Group("seats", sharpest), engine.Num("days", days))
	l.when(unseen != 0 && len(v.ballots) > 0, "killing.story.unseen", engine.Group("seats", unseen))
	for seat := range v.all.All() {
		right, made := 0, 0
		for _, g := range v.guesses {
			if g.seat == seat {
				made++
				if g.role == v.seats[g.target].Role {
					right++
				}
			}
		}
		l.when(made > 0, "killing.story.guesses", engine.Who("guesser", seat), engine.Num("right", right), engine.Num("made", made))
	}
	return l
}
