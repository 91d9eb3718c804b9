package roles

import "nightfall/engine"

// Action is one use of an ability. A team's has the member who carries it out as its actor.
type Action struct {
	Actor   engine.Seat
	Ability *Ability
	Target  engine.Seat
	Second  engine.Seat // of a link
}

// Outcome is what a night did.
type Outcome struct {
	// The dead. No seat is in two of these: poison outranks a kill, and a kill a judgement.
	Poisoned, Killed, Judged, Grieved engine.Seats

	Blocked engine.Seats // whose abilities did nothing
	Saved   engine.Seats // attacked, and kept alive by somebody else
	Visits  [slots]engine.Seats
	Links   [slots]engine.Seats // those of earlier nights too

	hits [slots]uint8
}

// Dead returns all who died.
func (o *Outcome) Dead() engine.Seats { return o.Poisoned | o.Killed | o.Judged | o.Grieved }

// Cause returns how a seat died, or zero.
func (o *Outcome) Cause(seat engine.Seat) Cause {
	switch {
	case o.Poisoned.Has(seat):
		return ByPoison
	case o.Killed.Has(seat):
		return ByKill
	case o.Judged.Has(seat):
		return ByJudgement
	case o.Grieved.Has(seat):
		return ByLink
	}
	return 0
}

// Resolve plays a night. It changes nothing and allocates nothing, and the order of the actions does not matter.
// Blocks come first, then protections, links, kills and inquiries. Dying does not cancel one's own action.
func Resolve(s *State, actions []Action) Outcome {
	o := Outcome{Blocked: blocked(actions), hits: s.Hits, Links: s.Links}
	var d defences
	for _, a := range actions {
		if o.Blocked.Has(a.Actor) {
			continue
		}
		o.Visits[a.Actor] |= engine.SeatsOf(a.Target, a.Second)
		d.add(a)
		do := a.Ability.Do
		if do&Link != 0 {
			o.Links[a.Target], o.Links[a.Second] = o.Links[a.Target].With(a.Second), o.Links[a.Second].With(a.Target)
		}
		if do&Poison != 0 {
			o.Poisoned = o.Poisoned.With(a.Target)
		}
		if do&Judge != 0 && s.Roles[a.Target].IsBandit() {
			o.Judged = o.Judged.With(a.Target)
		}
	}
	o.strike(s, &d)
	o.Poisoned &= s.Alive
	o.Killed &= s.Alive &^ o.Poisoned
	o.Judged &= s.Alive &^ o.Poisoned &^ o.Killed
	o.Grieved = mourners(&o.Links, s.Alive, o.Dead())
	o.Saved &^= o.Dead()
	return o
}

// blocked carries out every block that no waiting block could stop, and repeats. Those who are left
// block each other in a loop, and so block nothing else.
func blocked(actions []Action) (stopped engine.Seats) {
	var blocks [slots]engine.Seats
	var waiting engine.Seats
	for _, a := range actions {
		if a.Ability.Do&Block != 0 {
			blocks[a.Actor], waiting = blocks[a.Actor].With(a.Target), waiting.With(a.Actor)
		}
	}
	targetsOf := func(blockers engine.Seats) (targets engine.Seats) {
		for seat := range (blockers & waiting).All() {
			targets |= blocks[seat]
		}
		return targets
	}
	for waiting != 0 {
		free := waiting &^ targetsOf(waiting)
		stopped |= targetsOf(free)
		if free == 0 {
			for seat := range waiting.All() {
				reached := blocks[seat]
				for range waiting.Len() {
					reached |= targetsOf(reached)
				}
				stopped |= reached & engine.SeatsOf(seat)
			}
		}
		waiting &^= free | stopped
	}
	return stopped
}

// defences gathers a night's kills, and what stands in their way.
type defences struct {
	kills            [slots]uint8
	bodyguards       [slots]engine.Seats
	attacked         engine.Seats
	protected, cured engine.Seats
}

func (d *defences) add(a Action) {
	do := a.Ability.Do
	switch {
	case do&Protect != 0 && a.Ability.Instead:
		d.bodyguards[a.Target] = d.bodyguards[a.Target].With(a.Actor)
	case do&Protect != 0:
		d.protected = d.protected.With(a.Target)
	case do&Cure != 0:
		d.cured = d.cured.With(a.Target)
	}
	if do&Kill != 0 {
		d.kills[a.Target]++
		d.attacked = d.attacked.With(a.Target)
	}
}

// strike lands the kills. A protection and a cure on one seat undo each other. A bodyguard takes on
// himself what would have landed, and then has only his own defences.
func (o *Outcome) strike(s *State, d *defences) {
	safe := d.protected ^ d.cured
	o.Saved = d.attacked & safe
	var landed [slots]uint8
	var struck engine.Seats
	for target := range (d.attacked &^ safe).All() {
		taker := target
		if guard := (d.bodyguards[target] & s.Alive).Without(target).First(); guard != engine.NoSeat {
			taker, o.Saved = guard, o.Saved.With(target)
		}
		landed[taker] += d.kills[target]
		struck = struck.With(taker)
	}
	for seat := range (struck &^ safe).All() {
		switch spare := uint8(s.Roles[seat].Survives.Kills) - o.hits[seat]; {
		case s.shielded(seat):
		case landed[seat] <= spare:
			o.hits[seat] += landed[seat]
		default:
			o.Killed = o.Killed.With(seat)
		}
	}
}

// Finding is what an inquiry or a judgement learns.
type Finding struct {
	Yes   bool         // a check, a question or a judgement hit
	Role  *Role        // by identify
	Seats engine.Seats // by track or watch
}

// Finding returns what one effect of an action learns, if its actor was not blocked.
func (o *Outcome) Finding(s *State, a Action, effect Effect) (found Finding) {
	switch target := s.Roles[a.Target]; effect {
	case Check, AskBandit:
		found.Yes = target.SeemsBandit
	case AskPolice:
		found.Yes = target.IsPolice()
	case Judge:
		found.Yes = target.IsBandit()
	case Identify:
		found.Role = target
	case Track:
		found.Seats = o.Visits[a.Target]
	case Watch:
		for visitor, visited := range o.Visits {
			if visited.Has(a.Target) && engine.Seat(visitor) != a.Actor {
				found.Seats = found.Seats.With(engine.Seat(visitor))
			}
		}
	}
	return found
}

// Remember keeps what a night leaves behind: the uses spent, even by those who were blocked, the kills
// survived and the links. Taking the dead out of Alive is left to the caller, who may not have told of them yet.
func (s *State) Remember(actions []Action, o *Outcome) {
	s.Hits, s.Links, s.Last = o.hits, o.Links, [slots][MaxAbilities]engine.Seat{}
	for _, a := range actions {
		if a.Ability.Nightly() {
			s.Spend(a.Actor, a.Ability, a.Target)
		}
	}
}
