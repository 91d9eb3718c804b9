package bot

import (
	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/killing/internal/roles"
)

// The odds on a bandit, after seeing him call on the night's victim, or stay at home.
const (
	seenAtTheScene = 12
	seenAtHome     = 0.6
)

// knowledge is what is taken for certain, and the findings that fall short of that.
type knowledge struct {
	role           [engine.MaxSeats + 1]*roles.Role
	bandits, clear engine.Seats
	hints          []hint
}

// hint multiplies the odds on a seat being a bandit.
type hint struct {
	seat engine.Seat
	odds float64
}

func (k *knowledge) learn(seat engine.Seat, role *roles.Role) {
	k.role[seat] = role
	if role.IsBandit() {
		k.bandits = k.bandits.With(seat)
	} else {
		k.clear = k.clear.With(seat)
	}
}

// holders returns the seats that are known to hold a role, and those known to hold another.
func (k *knowledge) holders(role *roles.Role) (holders, others engine.Seats) {
	for seat, known := range k.role {
		if known == role {
			holders = holders.With(engine.Seat(seat))
		} else if known != nil {
			others = others.With(engine.Seat(seat))
		}
	}
	return holders, others
}

// shownCards is what everybody knows.
func (t *thought) shownCards() (k knowledge) {
	for seat := range t.view.Seats().All() {
		if s := t.view.Seat(seat); s.Shown {
			k.learn(seat, t.cast.Find(s.Role))
		}
	}
	return k
}

// secrets is what this seat knows.
func (t *thought) secrets() (k knowledge) {
	for seat := range t.view.Seats().All() {
		switch s := t.view.Seat(seat); {
		case s.Role != "":
			k.learn(seat, t.cast.Find(s.Role))
		case s.Caught && t.falseHit == 0:
			k.bandits = k.bandits.With(seat)
		case s.Caught:
			k.hints = append(k.hints, hint{seat, 1 / t.falseHitOn(seat)})
		case s.Cleared && t.falseMiss == 0:
			k.clear = k.clear.With(seat)
		case s.Cleared:
			k.hints = append(k.hints, hint{seat, t.falseMiss})
		}
	}
	for _, deed := range t.deeds() {
		switch suspects := t.atTheScene(deed); {
		case t.rescued(deed) && t.rules.OwnKill && deed.Power == killing.PowerCure:
			k.hints = append(k.hints, hint{deed.Target, ownKillOdds})
		case t.rescued(deed):
			k.clear |= engine.SeatsOf(deed.Target) &^ k.bandits
		case suspects != 0:
			for seat := range suspects.All() {
				k.hints = append(k.hints, hint{seat, seenAtTheScene})
			}
		case deed.Power == killing.PowerTrack && deed.Seats == 0:
			k.hints = append(k.hints, hint{deed.Target, seenAtHome})
		}
	}
	return k
}

// falseHitOn is the chance that a check takes a seat for a bandit, if it is none.
func (t *thought) falseHitOn(seat engine.Seat) float64 {
	if t.evidence.excused.Has(seat) {
		return excusedHit
	}
	return t.falseHit
}

// deeds returns what this seat and its team have done at night, leaving out what was blocked.
func (t *thought) deeds() (own []killing.Deed) {
	for _, deed := range t.view.Deeds() {
		if !deed.Blocked && deed.Power != killing.PowerHunch && (deed.Seat == t.me || deed.Seat == engine.NoSeat && t.role.Team != "") {
			own = append(own, deed)
		}
	}
	return own
}

// rescued reports whether a deed is known to have stopped the bandits' kill.
func (t *thought) rescued(deed killing.Deed) bool {
	if deed.Power != killing.PowerProtect {
		return deed.Power == killing.PowerCure
	}
	otherWays := t.cast.Count(func(role *roles.Role) bool {
		return role.Survives.Kills > 0 || !role.IsBandit() && role.Does(roles.Protect|roles.Cure|roles.Block|roles.Judge)
	})
	return otherWays == 1 && !t.role.Does(roles.Block) && t.dawned(deed.Night) && t.victimsOf(deed.Night) == 0
}

// atTheScene returns those whom a deed saw calling on a seat that died that night.
func (t *thought) atTheScene(deed killing.Deed) engine.Seats {
	switch {
	case deed.Power == killing.PowerTrack && deed.Seats&t.victimsOf(deed.Night) != 0:
		return engine.SeatsOf(deed.Target)
	case deed.Power == killing.PowerWatch && t.victimsOf(deed.Night).Has(deed.Target):
		return deed.Seats
	}
	return 0
}

// dawned reports whether a night's deaths have been told. The first night's come after the election.
func (t *thought) dawned(night int) bool {
	return night < t.view.Round() || !t.view.Night() && !t.electing()
}

func (t *thought) victimsOf(night int) (victims engine.Seats) {
	for _, death := range t.view.Deaths() {
		if death.Cause == killing.Killed && death.Round == night {
			victims = victims.With(death.Seat)
		}
	}
	return victims
}

// report is one night's result, true or made up, in the words that the table has for it.
type report struct {
	night  int
	target engine.Seat
	word   string
	scene  engine.Seat // the victim whom the target was seen to visit, if that is the grounds
}

func verdict(bandit bool) string {
	if bandit {
		return killing.FoundBandit
	}
	return killing.FoundClear
}

// findings returns what this seat could truly report.
func (t *thought) findings() (found []report) {
	for _, deed := range t.deeds() {
		r := report{night: deed.Night, target: deed.Target}
		switch {
		case deed.Power == killing.PowerCheck || deed.Power == killing.PowerAskBandit:
			r.word = verdict(deed.Yes)
		case deed.Power == killing.PowerIdentify:
			r.word = verdict(isThreat(t.cast.Find(deed.Role)))
		case t.rescued(deed):
			r.word = killing.FoundProtected
		case t.atTheScene(deed).Len() == 1:
			r.target, r.word, r.scene = t.atTheScene(deed).First(), killing.FoundBandit, deed.Target
			if deed.Power == killing.PowerTrack {
				r.scene = (deed.Seats & t.victimsOf(deed.Night)).First()
			}
		}
		if r.word != "" && r.target != t.me {
			found = append(found, r)
		}
	}
	return found
}
