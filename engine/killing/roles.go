package killing

import (
	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// The roles of the nine versions. Every built-in role is declared in internal/roles/builtin.toml.
const (
	Bandit     engine.Role = "bandit"
	Accomplice engine.Role = "accomplice"
	Police     engine.Role = "police"
	Doctor     engine.Role = "doctor"
	Arbiter    engine.Role = "arbiter"
	Civilian   engine.Role = "civilian"
)

// The roles that an option or a table's wording depends on.
const (
	wolf  engine.Role = "wolf"
	witch engine.Role = "witch"
)

// The two main sides. A role with a goal of its own is a side by itself, under its own name.
const (
	Town    = roles.Town
	Bandits = roles.Bandits
)

// originals are the roles of the nine versions, in the order in which they are listed. Their wording is written by hand.
var originals = []engine.Role{Bandit, Accomplice, Police, Doctor, Arbiter, Civilian}

// SideOf returns the side that a built-in role wins with. [View.SideOf] also knows a host's roles.
func SideOf(role engine.Role) engine.Side { return naming{}.SideOf(role) }

// RoleArg is a message argument that names a built-in role. For no role it is empty. [View.RoleArg] also knows a host's roles.
func RoleArg(name string, role engine.Role) engine.Arg { return naming{}.RoleArg(name, role) }

var family = &engine.Family{
	Name:         "killing",
	NewView:      func(viewer engine.Viewer) engine.View { return NewView(viewer) },
	Glossary:     builtinGlossary,
	RandomAvoids: engine.MarkPass | engine.MarkAlly,
	Revision:     2,
	Traits:       traits,
}
