package killing

import (
	"cmp"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// finish checks the rules, and prepares what every game of them shares.
func (r *Rules) finish() (engine.Rules, error) {
	if err := cmp.Or(r.checkDeal(), r.checkOptions()); err != nil {
		return nil, err
	}
	r.setup, r.leanings = r.setupEvent(), leaningsOf(r.cast)
	return r, nil
}

func isVillager(role *roles.Role) bool { return role.Side == Town && !role.IsGod() }

func isLoneKiller(role *roles.Role) bool { return role.Goal == roles.LastAlive }

func onSide(side engine.Side) func(*roles.Role) bool {
	return func(role *roles.Role) bool { return role.Side == side }
}

// checkDeal refuses a deal that cannot be made, or that is decided before a vote.
func (r *Rules) checkDeal() error {
	voters := r.Seats
	if r.Kill != KillNever && !r.VictimVotes {
		voters--
	}
	// Under any win rule, bandits who hold half of the first vote can never be outvoted.
	mostBandits := (voters - 1) / 2
	lead := 0 // of the others' votes over the bandits'
	for _, part := range r.cast {
		if part.IsBandit() {
			lead -= part.Votes * part.Count
		} else {
			lead += part.Votes * part.Count
		}
	}
	refuse := func(id engine.ID, args ...engine.Arg) error {
		return &engine.Refusal{Why: r.naming().themed(id, append(args, flagIf("deal", r.anyDeal)...)...)}
	}
	switch count := r.cast.Count; {
	case r.Count(Civilian) < 0:
		return refuse("killing.refusal.too-many-roles", engine.Num("roles", r.Seats-r.Count(Civilian)), engine.Num("seats", r.Seats))
	case r.Bandits > mostBandits:
		return refuse("killing.refusal.too-many-bandits", engine.Num("bandits", r.Bandits), engine.Num("seats", r.Seats), engine.Num("max", mostBandits),
			engine.List("team", r.mixedBandits()))
	case count(onSide(Town)) == 0:
		return refuse("killing.refusal.no-town")
	case r.Bandits == 0 && count(onSide(Bandits)) > 0:
		return refuse("killing.refusal.lone-helper")
	case r.Bandits == 0 && count(isLoneKiller) == 0:
		return refuse("killing.refusal.no-threat")
	case r.Bandits == 0:
		return nil
	case lead <= 0:
		return refuse("killing.refusal.outweighed")
	case r.Police == 0 && (r.Win == WinPolice || r.Win == WinEither):
		return refuse("killing.refusal.no-police")
	case r.Win == WinEdge && (count((*roles.Role).IsGod) == 0 || count(isVillager) == 0):
		return refuse("killing.refusal.no-edge")
	}
	return nil
}

// checkOptions refuses options that contradict each other or the deal.
func (r *Rules) checkOptions() error {
	switch {
	case !r.anyDeal && r.Doctors > 0 && r.Kill == KillNever:
		return engine.Refuse("killing.refusal.idle-doctor")
	case r.Inspection && r.Cards == CardsHidden:
		return engine.Refuse("killing.refusal.blind-inspection")
	case r.DeadSeeAll && (r.DeadTalk || r.VictimVotes):
		return engine.Refuse("killing.refusal.dead-take-part")
	}
	for _, part := range r.cast {
		if part.Knows != "" && part.Knows != roles.BanditTeam && r.cast.Count(func(role *roles.Role) bool { return role.Team == part.Knows }) == 0 {
			return engine.Refuse("killing.refusal.no-such-team", engine.Term("role", part.Term), engine.Text("team", string(part.Knows)))
		}
	}
	return nil
}

// mixedBandits lists the bandits by role, if there is more than one role among them.
func (r *Rules) mixedBandits() (shares lines) {
	for _, part := range r.cast {
		shares.when(part.IsBandit(), "killing.part.share", engine.Term("role", part.Term), engine.Num("count", part.Count))
	}
	if len(shares) < 2 {
		return nil
	}
	return shares
}
