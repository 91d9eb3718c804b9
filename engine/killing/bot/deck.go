package bot

import (
	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/killing/internal/roles"
)

// deck is what a bot works out from the roles' declarations before the game begins.
type deck struct {
	cast roles.Cast
	// plain is the town's commonest role without a power, and checker the role whose reports count most. Either may be nil.
	plain, checker *roles.Role

	others    int     // the cards that are no bandit's
	decoys    int     // those of them that gain by a false claim
	loners    int     // and those that win as the last alive
	falseHit  float64 // the share of the others that a check takes for bandits
	falseMiss float64 // and of the bandits that it clears

	guarded      bool // somebody can protect a seat
	stubborn     bool // a seat that lives through one attack may live through the next
	otherKillers bool // somebody besides the bandits can cause a death at night
	equalVotes   bool
	policeLose   bool // the town loses with its last policeman
	// duels says that the one checker must speak up to be of use, and that no shown card will expose a false one.
	duels bool
}

func readDeck(r *killing.Rules) deck {
	cast := r.Cast()
	share := func(of int, test func(*roles.Role) bool) float64 {
		return float64(cast.Count(test)) / float64(max(of, 1))
	}
	d := deck{
		cast: cast, others: r.Seats - r.Bandits, decoys: cast.Count(isDecoy), loners: cast.Count(isLoner),
		falseHit:  share(r.Seats-r.Bandits, misread),
		falseMiss: share(r.Bandits, func(role *roles.Role) bool { return role.IsBandit() && !role.SeemsBandit }),
		guarded:   cast.Does(roles.Protect),
		stubborn:  cast.Has(func(a *roles.Ability) bool { return a.Shields || a.Do&roles.Protect != 0 && a.Repeat && !a.Instead }),
		otherKillers: cast.Count(func(role *roles.Role) bool {
			a := role.With(roles.Kill | roles.Poison | roles.Link)
			return a != nil && a.Nightly() && !role.IsBandit()
		}) > 0,
		equalVotes: !r.Sheriff && cast.Count(func(role *roles.Role) bool { return role.Votes != 1 || role.LosesVote || role.Does(roles.Reveal) }) == 0,
		policeLose: r.Win == killing.WinPolice || r.Win == killing.WinEither,
	}
	most := 0
	for _, part := range cast {
		switch {
		case part.IsPlain() && part.Count > most:
			d.plain, most = part.Role, part.Count
		case part.Side == roles.Town && checks(part.Role) && (d.checker == nil || part.IsPolice() && !d.checker.IsPolice()):
			d.checker = part.Role
		}
	}
	d.duels = d.checker != nil && d.count(d.checker) == 1 && (r.Win == killing.WinEdge || r.Win == killing.WinAll)
	return d
}

func (d *deck) count(role *roles.Role) int {
	return d.cast.Count(func(dealt *roles.Role) bool { return dealt == role })
}

func isLoner(role *roles.Role) bool { return role.Goal == roles.LastAlive }

func isJester(role *roles.Role) bool { return role.Goal == roles.VotedOut }

func isDecoy(role *roles.Role) bool { return role.Side != roles.Town && !role.IsBandit() }

// isThreat reports whether the town must put a role out to win.
func isThreat(role *roles.Role) bool { return role.IsBandit() || isLoner(role) }

func misread(role *roles.Role) bool { return role.SeemsBandit && !role.IsBandit() }

func checks(role *roles.Role) bool { return role.Does(roles.Check | roles.Identify | roles.AskBandit) }

// lethal tries an ability in a night of its own, and reports whether its target dies.
func lethal(user *roles.Role, a *roles.Ability, target *roles.Role) bool {
	state := roles.State{Alive: engine.SeatsOf(1, 2), Round: 1}
	state.Roles[1], state.Roles[2] = user, target
	outcome := roles.Resolve(&state, []roles.Action{{Actor: 1, Ability: a, Target: 2}})
	return outcome.Dead().Has(2)
}

// power is how much a town role does for the town while it lives, where a policeman is 1.
func power(role *roles.Role) float64 {
	switch {
	case role.Side != roles.Town:
		return 0
	case role.IsPolice():
		return 1
	case role.At(roles.Death) != nil:
		return 0.05 // it does most by dying
	case role.Does(^roles.Link):
		return 0.6
	case role.IsGod():
		return 0.25
	}
	return 0
}
