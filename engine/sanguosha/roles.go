package sanguosha

import "nightfall/engine"

// The roles. A Ruler leads in every mode; the last three are those of 3v3.
const (
	Ruler     engine.Role = "ruler"
	Loyalist  engine.Role = "loyalist"
	Rebel     engine.Role = "rebel"
	Defector  engine.Role = "defector"
	Bodyguard engine.Role = "bodyguard"
	Villain   engine.Role = "villain"
	Henchman  engine.Role = "henchman"
)

// The sides. Good and bad are the teams of 3v3.
const (
	SideRuler    engine.Side = "ruler"
	SideRebels   engine.Side = "rebels"
	SideDefector engine.Side = "defector"
	SideGood     engine.Side = "good"
	SideBad      engine.Side = "bad"
)

// Mode names a way to play. It is also the name of its rule set.
type Mode string

// The modes.
const (
	ModeIdentity      Mode = "sanguosha"
	ModeReincarnation Mode = "reincarnation"
	ModeTeams         Mode = "3v3"
)

// id returns the message that names the mode.
func (m Mode) id() engine.ID { return engine.ID("sanguosha.mode." + m) }

var (
	allRoles    = []engine.Role{Ruler, Loyalist, Rebel, Defector, Bodyguard, Villain, Henchman}
	hiddenRoles = []engine.Role{Loyalist, Rebel, Defector}
)

// SideOf returns the side that a role plays for in a mode.
func (m Mode) SideOf(role engine.Role) engine.Side {
	if m == ModeTeams && role == Ruler {
		return SideGood
	}
	return sides[role]
}

var sides = map[engine.Role]engine.Side{
	Ruler: SideRuler, Loyalist: SideRuler, Rebel: SideRebels, Defector: SideDefector,
	Bodyguard: SideGood, Villain: SideBad, Henchman: SideBad,
}

// termID is the id of a name under a prefix, or empty for no name.
func termID[S ~string](prefix string, name S) engine.ID {
	if name == "" {
		return ""
	}
	return engine.ID(prefix + string(name))
}

func roleID(role engine.Role) engine.ID { return termID("sanguosha.role.", role) }

func sideID(side engine.Side) engine.ID { return termID("sanguosha.side.", side) }

func roleArg(role engine.Role) engine.Arg { return engine.Term("role", roleID(role)) }

func sideArg(side engine.Side) engine.Arg { return engine.Term("side", sideID(side)) }

func roleIn(m engine.Msg) engine.Role { return engine.Role(m.Term("role").Name()) }

func sideIn(m engine.Msg) engine.Side { return engine.Side(m.Term("side").Name()) }

// assignRoles gives the seats their roles, in order.
func (g *game) assignRoles(roles []engine.Role) {
	for i, role := range roles {
		g.players[i+1].role, g.players[i+1].side = role, g.mode.name().SideOf(role)
	}
}
