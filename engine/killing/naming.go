package killing

import (
	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// naming knows one table's roles and sides, and what they are called there.
type naming struct {
	cast   roles.Cast
	wolves bool // the bandits are called wolves
}

// noRole stands for a role that is not known.
var noRole = &roles.Role{Side: Town, Votes: 1}

func (n naming) declaration(role engine.Role) *roles.Role {
	if role == "" {
		return noRole
	}
	if dealt := n.cast.Find(role); dealt != nil {
		return dealt
	}
	if builtin, found := roles.FindBuiltin(role); found {
		return builtin.Role
	}
	return noRole
}

// SideOf returns the side that a role wins with.
func (n naming) SideOf(role engine.Role) engine.Side { return n.declaration(role).Side }

// RoleArg is a message argument that names a role. For no role it is empty.
func (n naming) RoleArg(name string, role engine.Role) engine.Arg {
	return engine.Term(name, n.declaration(role).Term)
}

func (n naming) sideID(side engine.Side) engine.ID {
	switch {
	case side != Town && side != Bandits:
		return n.declaration(engine.Role(side)).Term
	case n.wolves:
		return engine.ID("killing.wolf-side." + side)
	}
	return engine.ID("killing.side." + side)
}

func (n naming) sideArg(name string, side engine.Side) engine.Arg {
	return engine.Term(name, n.sideID(side))
}

// themed returns a message that speaks of wolves, at a table that has them.
func (n naming) themed(id engine.ID, args ...engine.Arg) engine.Msg {
	return id.With(append(args, flagIf("wolves", n.wolves)...)...)
}

// flagIf is a flag that is left out when it is off, so that a table without the mechanic never hears of it.
func flagIf(name string, on bool) []engine.Arg {
	if !on {
		return nil
	}
	return []engine.Arg{engine.Flag(name, true)}
}

func (n naming) teamMsg(role engine.Role, seats engine.Seats) engine.Msg {
	return eventTeam.With(n.RoleArg("role", role), engine.Group("seats", seats))
}

// word reads a term argument back as the constant that it was made from.
func word[T ~string](m engine.Msg, name string) T { return T(m.Term(name).Name()) }

func about(role engine.Role) engine.Msg { return engine.M(engine.ID("killing.about." + role)) }
