// Package roles holds the Killing Game's roles as data, and the one function that resolves a night.
// The game and the bots both use it. It knows no table, prompt or clock, and no role by name.
package roles

import (
	"iter"
	"math/bits"
	"slices"

	"nightfall/engine"
)

// The two main sides. A role with a goal of its own has its name for a side.
const (
	Town    engine.Side = "town"
	Bandits engine.Side = "bandits"
)

// Role is one declaration. It is read-only once it is part of a [Cast].
type Role struct {
	Name engine.Role
	// Term words the name. About is a sentence on the role, if it has one.
	Term, About engine.ID
	Side        engine.Side
	SeemsBandit bool // to a check
	// Team is whom it knows and talks with at night. Knows is a team that it is shown without being part of it.
	Team, Knows Team
	Abilities   []*Ability
	Votes       int
	Survives    Survival
	LosesVote   bool // once it has survived a vote, it can neither vote nor be voted for
	Goal        Goal
}

// Team names a group whose members know each other.
type Team string

// BanditTeam is the team that the town must put out.
const BanditTeam Team = "bandits"

// Survival counts the kills and the votes that a role outlives.
type Survival struct{ Kills, Votes int }

// Goal is how a role on its own side wins.
type Goal string

// The goals.
const (
	VotedOut  Goal = "voted-out"
	LastAlive Goal = "last-alive"
	Survive   Goal = "survive"
)

// IsBandit reports whether the town must put the role out. An accomplice only wins with the bandits.
func (r *Role) IsBandit() bool { return r.Team == BanditTeam }

// Does reports whether any of the role's abilities has one of the effects.
func (r *Role) Does(effects Effect) bool { return r.With(effects) != nil }

// IsPolice reports whether the role checks for the town, as the police and the seer do.
func (r *Role) IsPolice() bool { return r.Side == Town && r.Does(Check) }

// IsGod reports whether the role is the town's and has a power, which Werewolf calls a god (神). The rest of the town are villagers.
func (r *Role) IsGod() bool {
	return r.Side == Town && (len(r.Abilities) > 0 || r.Team != "" || r.Knows != "" || r.Votes > 1 || r.Survives != Survival{})
}

// IsPlain reports whether the role is the town's, has no power, and is what it seems to a check.
func (r *Role) IsPlain() bool { return r.Side == Town && !r.IsGod() && !r.SeemsBandit }

// Chosen returns the ability that an option of a night's prompt uses, in one part of the night. A pass uses none,
// and a link has a prompt of its own.
func (r *Role) Chosen(option engine.Option, late bool) *Ability {
	for _, a := range r.Abilities {
		if option.Seat != engine.NoSeat && a.Nightly() && a.Do != Link && a.Late == late && a.Option(option.Seat) == option.ID {
			return a
		}
	}
	return nil
}

// At returns the role's one ability with a target by day or at death, or nil.
func (r *Role) At(time Time) *Ability {
	return r.find(func(a *Ability) bool { return a.When == time && a.Do&(Reveal|Explode) == 0 })
}

// With returns the role's first ability that has one of the effects, or nil.
func (r *Role) With(effects Effect) *Ability {
	return r.find(func(a *Ability) bool { return a.Do&effects != 0 })
}

func (r *Role) find(test func(*Ability) bool) *Ability {
	if i := slices.IndexFunc(r.Abilities, test); i >= 0 {
		return r.Abilities[i]
	}
	return nil
}

// Clone returns a copy that a table's options may change.
func (r *Role) Clone() *Role {
	clone := *r
	clone.Abilities = make([]*Ability, len(r.Abilities))
	for i, ability := range r.Abilities {
		clone.Abilities[i] = new(*ability)
	}
	return &clone
}

// Ability is something that a role can do to one target, or for a link to two.
type Ability struct {
	Do   Effect
	When Time
	From int // the first round in which it can be used; 0 for the start
	Uses int // 0 for any number

	Self   SelfRule
	Repeat bool // it may have the same target two nights running
	Allies bool // it may have a member of the user's team as its target

	Shared  bool  // the team chooses together, and one member carries it out
	Instead bool  // the protector dies in the target's place
	Shields bool  // while it has a use left, its holder cannot be killed at night
	Shows   bool  // a shot shows the shooter's card
	After   Cause // the deaths that set it off
	Votes   int   // the weight of its holder's vote once the card is revealed

	// Index is its place among the role's abilities, and Late puts it in the night's second part. A Cast sets both.
	Index int
	Late  bool
	// prefix starts the ids of its options. The first ability of a prompt has none.
	prefix engine.OptionID
}

// Option returns the id of the option that uses the ability on a seat.
func (a *Ability) Option(target engine.Seat) engine.OptionID {
	return a.prefix + engine.SeatOption(target).ID
}

// Nightly reports whether the ability is used at night.
func (a *Ability) Nightly() bool { return a.When == Night || a.When == FirstNight }

// Due reports whether the ability's time has come in a round, and has not gone.
func (a *Ability) Due(round int) bool { return round >= a.From && (a.When != FirstNight || round == 1) }

// Time is when an ability is used.
type Time string

// The times.
const (
	Night      Time = "night"
	FirstNight Time = "first-night"
	Day        Time = "day"
	Death      Time = "death"
)

// SelfRule says when an ability may have its user as its target.
type SelfRule string

// The rules on choosing oneself as the target.
const (
	SelfNever      SelfRule = "never"
	SelfFirstNight SelfRule = "first-night"
	SelfAlways     SelfRule = "always"
)

// Effect is a set of the things that an ability does. Most abilities have one.
type Effect uint16

// The effects, in the order in which they are told.
const (
	Block Effect = 1 << iota
	Protect
	Cure
	Link
	Kill
	Poison
	Judge
	Check
	Identify
	Track
	Watch
	AskBandit
	AskPolice
	Reveal
	Explode

	// Inquiries are the effects that have a finding.
	Inquiries = Check | Identify | Track | Watch | AskBandit | AskPolice
)

var effectNames = []string{
	"block", "protect", "cure", "link", "kill", "poison", "judge",
	"check", "identify", "track", "watch", "ask-bandit", "ask-police", "reveal", "explode",
}

// First returns the first effect of the set.
func (e Effect) First() Effect { return e & -e }

// Name returns the word for the first effect of the set.
func (e Effect) Name() string { return effectNames[bits.TrailingZeros16(uint16(e))] }

// All yields each effect of the set.
func (e Effect) All() iter.Seq[Effect] {
	return func(yield func(Effect) bool) {
		for rest := e; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// Cause is a set of the ways to die, as they truly were. The table is told less.
type Cause uint8

// The causes.
const (
	ByKill Cause = 1 << iota
	ByPoison
	ByVote
	ByShot
	ByLink
	ByExplosion
	ByJudgement
)

var causeNames = []string{"kill", "poison", "vote", "shot", "link", "explode", "judge"}

// namesOf lists the names of a set's members. The i-th name belongs to the i-th bit.
func namesOf[S Effect | Cause](set S, names []string) (members []string) {
	for i, name := range names {
		if set&(1<<i) != 0 {
			members = append(members, name)
		}
	}
	return members
}

// setOf is the inverse of namesOf. It leaves out a name that it does not know.
func setOf[S Effect | Cause](members, names []string) (set S) {
	for _, member := range members {
		if i := slices.Index(names, member); i >= 0 {
			set |= 1 << i
		}
	}
	return set
}
