package bot

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/internal/voice"
	"nightfall/engine/killing"
	"nightfall/engine/killing/internal/roles"
)

// How often a liar takes an opening to claim a power.
const (
	decoyPoses      = 0.5
	bluffsAtTheEnd  = 0.8 // less its slips
	contestsChecker = 0.6
	opensDuel       = 0.15
	campaignsAsSeer = 0.85
	hidesBehindRole = 0.5
)

// bluff returns the role that a bot who is not the town's claims now, if any, and its false reports.
func (t *thought) bluff(m *mood, cornered bool) (*roles.Role, []report) {
	me, role := t.view.Seat(t.me), t.evidence.storyOf(t.me).role
	if role == nil {
		role = t.promised()
	}
	committed := role != nil
	switch {
	case me.Shown || me.Cause == killing.Killed && t.role.IsBandit():
		return nil, nil
	case committed && !t.unseen(role):
		return nil, nil // the card has turned up elsewhere
	case committed:
	case slices.ContainsFunc(t.view.Statements(), func(s killing.Said) bool {
		return s.Day == t.view.Round() && s.Seat == t.me && s.Act == engine.ActClaim
	}):
		return nil, nil // it has only just said otherwise
	case t.tempted(cornered):
		role = t.checker
	case cornered && me.Alive && t.odds(hidesBehindRole):
		return t.cover(), nil
	default:
		return nil, nil
	}
	if !checks(role) {
		return role, nil
	}
	lie := t.falseChecks(m, &noStory)
	if t.duels || isJester(t.role) || t.odds(t.slips) {
		return role, lie
	}
	// It tries a story of its own and one that leans on each other teller's, and tells the one that the table would believe best.
	risk := t.suspicionAfter(t.withStory(role, lie))
	for i := range t.evidence.stories {
		s := &t.evidence.stories[i]
		if s.role != role || role.Team == "" || s.teller == t.me || s.accused&t.alive.With(t.me) != 0 || t.alive.Has(s.teller) {
			continue // the living could disown it, and a live accusation would have to be acted on
		}
		echo := t.falseChecks(m, s)
		if r := t.suspicionAfter(t.withStory(role, echo)); r < risk {
			lie, risk = echo, r
		}
	}
	if t.role.IsBandit() && !committed && risk > t.suspicionAfter(t.evidence)+0.15 {
		return nil, nil
	}
	return role, lie
}

// suspicionAfter is how likely a bandit this seat would look to an onlooker who had the evidence.
func (t *thought) suspicionAfter(e *evidence) float64 {
	onlooker := *t
	onlooker.evidence = e
	return onlooker.believe(t.shownCards()).bandit[t.me]
}

// unseen reports whether a role's cards could still be hidden, for all that the table has been shown.
func (t *thought) unseen(role *roles.Role) bool {
	shown := t.shownCards()
	holders, _ := shown.holders(role)
	return holders.Len() < t.count(role)
}

// tempted reports whether the bot poses as the checker.
func (t *thought) tempted(cornered bool) bool {
	if t.checker == nil || !t.unseen(t.checker) {
		return false
	}
	tellers := t.evidence.claimants(t.checker)
	_, endorsed := t.voice.Last(engine.ChannelTable, func(r voice.Remark) bool { return r.Seat == t.me && r.Act == engine.ActTrust && tellers.Has(r.Target) })
	switch {
	case endorsed && t.count(t.checker) == 1:
		return false // it has called another's claim true
	case isJester(t.role):
		return true
	case !t.scheming(), tellers&t.friends()&t.alive != 0, tellers.Len() > t.count(t.checker):
		return false // one liar at a time
	case !t.role.IsBandit():
		return t.odds(decoyPoses) // he is there to draw fire
	case t.asked(killing.PromptCampaign):
		return t.odds(campaignsAsSeer)
	case t.duels && tellers != 0:
		// A counterclaim comes at once or not at all.
		return t.evidence.storyOf(tellers.First()).day == t.view.Round() && t.alive.Has(t.me) && t.odds(contestsChecker)
	case cornered:
		return t.odds(bluffsAtTheEnd - t.slips)
	case t.duels:
		return t.view.Round() <= 2 && (t.style == bluffer || t.odds(opensDuel))
	}
	return t.style == bluffer && t.view.Round() > 1 && t.odds(0.5)
}

// cover returns a power that nobody has claimed, for a liar to shelter behind. If its holder objects, the liar's side has found him.
func (t *thought) cover() (cover *roles.Role) {
	choices := 0
	for _, part := range t.cast {
		provable := part.Team != "" || part.Does(roles.Reveal)
		if part.Side == roles.Town && !part.IsPlain() && !checks(part.Role) && !provable && t.unseen(part.Role) && t.evidence.claimants(part.Role) == 0 {
			choices++
			if t.chance.IntN(choices) == 0 {
				cover = part.Role
			}
		}
	}
	return cover
}

// falseChecks makes up a check for each night that the bot's story does not yet cover. Each is of a seat that
// lived that night, and none goes against a shown card, a night's kill or the story so far. Where the model has a check, it repeats that.
func (t *thought) falseChecks(m *mood, model *story) (made []report) {
	own, shown := t.evidence.storyOf(t.me), t.shownCards()
	used := (own.accused | own.cleared).With(t.me) | shown.bandits
	// A true checker mostly finds the innocent, so in a duel a liar often does too.
	accuses := own.accused&t.alive == 0 && (own.accused|shown.bandits).Len() < t.rules.Bandits && (!t.duels || t.odds(0.5))
	// The latest night comes first, and has the accusation if there is one.
	for night := min(t.view.Round(), nightsKept); night >= 1; night-- {
		if own.checked[night] != engine.NoSeat {
			continue
		}
		check := report{night: night, word: killing.FoundClear}
		if echo := model.checked[night]; echo != engine.NoSeat && !used.Has(echo) {
			check.target, check.word = echo, verdict(model.accused.Has(echo))
		} else if len(made) == 0 && accuses {
			marks := t.alive &^ used &^ model.cleared &^ t.friends() &^ shown.clear
			check.target = t.target(orElse(marks&t.accusers(), marks), m)
			check.word = verdict(check.target != engine.NoSeat)
		}
		if check.target == engine.NoSeat {
			others := t.view.Seats() &^ used &^ model.accused &^ model.cleared &^ t.evidence.claimants(t.checker)
			check.target = t.anyOf(where(others.Without(m.aim[t.me]), func(seat engine.Seat) bool { s := t.view.Seat(seat); return s.Alive || s.Died >= night }))
		}
		if check.target != engine.NoSeat {
			used, made = used.With(check.target), append([]report{check}, made...)
		}
	}
	return made
}
