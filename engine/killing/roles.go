package killing

import "nightfall/engine"

// The roles.
const (
	Bandit     engine.Role = "bandit"
	Accomplice engine.Role = "accomplice"
	Police     engine.Role = "police"
	Doctor     engine.Role = "doctor"
	Arbiter    engine.Role = "arbiter"
	Civilian   engine.Role = "civilian"
)

// The sides.
const (
	Town    engine.Side = "town"
	Bandits engine.Side = "bandits"
)

// roles is the order in which roles are always listed.
var roles = [...]engine.Role{Bandit, Accomplice, Police, Doctor, Arbiter, Civilian}

// SideOf returns the side that a role wins with.
func SideOf(role engine.Role) engine.Side {
	if role == Bandit || role == Accomplice {
		return Bandits
	}
	return Town
}

var roleIDs = func() map[engine.Role]engine.ID {
	ids := map[engine.Role]engine.ID{}
	for _, role := range roles {
		ids[role] = engine.ID("killing.role." + role)
	}
	return ids
}()

// RoleArg is a message argument that names a role. For no role it is empty.
func RoleArg(name string, role engine.Role) engine.Arg { return engine.Term(name, roleIDs[role]) }

func sideArg(name string, side engine.Side) engine.Arg {
	switch side {
	case Town:
		return engine.Term(name, "killing.side.town")
	case Bandits:
		return engine.Term(name, "killing.side.bandits")
	}
	return engine.Term(name, "")
}

// word reads a term argument back as the constant that it was made from.
func word[T ~string](m engine.Msg, name string) T { return T(m.Term(name).Name()) }

var family = &engine.Family{
	Name:         "killing",
	NewView:      func(viewer engine.Viewer) engine.View { return NewView(viewer) },
	Glossary:     glossary(),
	RandomAvoids: engine.MarkPass | engine.MarkAlly,
	Revision:     2,
	Traits:       traits,
}

func glossary() (entries []engine.Entry) {
	for _, role := range roles {
		entries = append(entries, engine.Entry{
			Key: string(role), Name: roleIDs[role], Group: "killing.title.roles",
			Lines: []engine.Msg{about(role), engine.M("killing.card.side", sideArg("side", SideOf(role)))},
			Tips:  tipsFor(role, func(need) bool { return true }),
		})
	}
	return entries
}

func about(role engine.Role) engine.Msg { return engine.M(engine.ID("killing.about." + role)) }
