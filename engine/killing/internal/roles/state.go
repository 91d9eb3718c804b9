package roles

import "nightfall/engine"

const slots = engine.MaxSeats + 1

// State is a deal and all that its abilities remember. It is a plain value, so a bot can copy it and try a night.
type State struct {
	Roles [slots]*Role // by seat
	Alive engine.Seats
	Round int

	Used  [slots][MaxAbilities]uint8
	Last  [slots][MaxAbilities]engine.Seat // each ability's target last night
	Hits  [slots]uint8                     // the kills that each seat has survived
	Links [slots]engine.Seats
}

// Where returns the seats, living or dead, whose role passes a test.
func (s *State) Where(test func(*Role) bool) (seats engine.Seats) {
	for seat, role := range s.Roles {
		if role != nil && test(role) {
			seats = seats.With(engine.Seat(seat))
		}
	}
	return seats
}

// Members returns a team's seats, living or dead.
func (s *State) Members(team Team) engine.Seats {
	if team == "" {
		return 0
	}
	return s.Where(func(r *Role) bool { return r.Team == team })
}

// Can reports whether a seat's ability is due this round, and has a use left.
func (s *State) Can(seat engine.Seat, a *Ability) bool { return a.Due(s.Round) && s.hasUse(seat, a) }

func (s *State) hasUse(seat engine.Seat, a *Ability) bool {
	return a.Uses == 0 || int(s.Used[seat][a.Index]) < a.Uses
}

// Targets returns whom a seat may use an ability on. A cure has only the bandits' victim.
func (s *State) Targets(seat engine.Seat, a *Ability, victim engine.Seat) engine.Seats {
	targets := s.Alive
	if a.Do&Cure != 0 {
		targets &= engine.SeatsOf(victim)
	}
	if !a.Allies {
		targets &^= s.Members(s.Roles[seat].Team).Without(seat)
	}
	if a.Self == SelfNever || a.Self == SelfFirstNight && s.Round > 1 {
		targets = targets.Without(seat)
	}
	if !a.Repeat {
		targets = targets.Without(s.Last[seat][a.Index])
	}
	return targets
}

// Offered appends the abilities that a seat chooses among in one part of tonight. A link takes the place of the rest.
func (s *State) Offered(offered []*Ability, seat engine.Seat, late bool, victim engine.Seat) []*Ability {
	before := len(offered)
	for _, a := range s.Roles[seat].Abilities {
		switch {
		case !a.Nightly() || a.Late != late || !s.Can(seat, a):
		case a.Do == Link && s.Targets(seat, a, victim).Len() >= 2:
			return append(offered[:before], a)
		case a.Do != Link && (a.Do != Cure || s.Targets(seat, a, victim) != 0):
			offered = append(offered, a)
		}
	}
	return offered
}

// Spend counts one use of an ability on a target.
func (s *State) Spend(seat engine.Seat, a *Ability, target engine.Seat) {
	if a.Uses > 0 {
		s.Used[seat][a.Index]++
	}
	s.Last[seat][a.Index] = target
}

// Withstands lets a seat take a kill by day, and reports whether it lives through it.
func (s *State) Withstands(seat engine.Seat) bool {
	if int(s.Hits[seat]) >= s.Roles[seat].Survives.Kills {
		return false
	}
	s.Hits[seat]++
	return true
}

// Mourners returns the living who die with the dead, through any number of links.
func (s *State) Mourners(dead engine.Seats) engine.Seats { return mourners(&s.Links, s.Alive, dead) }

func mourners(links *[slots]engine.Seats, alive, dead engine.Seats) engine.Seats {
	all := dead
	for fresh := dead; fresh != 0; {
		var next engine.Seats
		for seat := range fresh.All() {
			next |= links[seat] & alive &^ all
		}
		all, fresh = all|next, next
	}
	return all &^ dead
}

func (s *State) shielded(seat engine.Seat) bool {
	for _, a := range s.Roles[seat].Abilities {
		if a.Shields && s.hasUse(seat, a) {
			return true
		}
	}
	return false
}
