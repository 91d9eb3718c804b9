package engine

import "slices"

// Caster is for Rules whose roles and sides are not all known to their family, or are worded in a way of their own.
// A Config answers the same questions for any rules.
type Caster interface {
	RoleID(Role) ID
	SideID(Side) ID
	Sides() []Side
	glossarist
}

// glossarist is for Rules whose options change what there is to say of a role.
type glossarist interface {
	// Glossary describes the roles that are dealt, as they play at this table.
	Glossary() []Entry
}

// RoleID returns the message that names a role at this table.
func (c *Config) RoleID(role Role) ID {
	if caster, ok := c.Rules.(Caster); ok {
		return caster.RoleID(role)
	}
	return c.Set.Family.RoleID(role)
}

// SideID returns the message that names a side at this table.
func (c *Config) SideID(side Side) ID {
	if caster, ok := c.Rules.(Caster); ok {
		return caster.SideID(side)
	}
	return c.Set.Family.SideID(side)
}

// Sides lists the sides that can win at this table.
func (c *Config) Sides() []Side {
	if caster, ok := c.Rules.(Caster); ok {
		return caster.Sides()
	}
	return c.Set.Sides
}

// Glossary is what can be looked up at this table: its own roles, and then the rest of its family's entries.
func (c *Config) Glossary() []Entry {
	rules, ok := c.Rules.(glossarist)
	if !ok {
		return c.Set.Family.Glossary
	}
	own := rules.Glossary()
	return append(own, slices.DeleteFunc(slices.Clone(c.Set.Family.Glossary), func(entry Entry) bool {
		return slices.ContainsFunc(own, func(e Entry) bool { return e.Key == entry.Key })
	})...)
}

// KeepNames stores the messages for those of the result's roles and sides that its table does not word as the family does.
func (r *Result) KeepNames(family *Family, table Caster) {
	r.RoleIDs, r.SideIDs = ownIDs(r.Roles, table.RoleID, family.RoleID), ownIDs(r.Sides, table.SideID, family.SideID)
}

func ownIDs[K ~string](keys []K, own, usual func(K) ID) (ids map[K]ID) {
	for _, key := range keys {
		if key == "" || own(key) == usual(key) {
			continue
		}
		if ids == nil {
			ids = map[K]ID{}
		}
		ids[key] = own(key)
	}
	return ids
}

// RoleID returns the message that named a role in a finished game of the family.
func (r *Result) RoleID(family *Family, role Role) ID {
	if id, own := r.RoleIDs[role]; own {
		return id
	}
	return family.RoleID(role)
}

// SideID returns the message that named a side in a finished game of the family.
func (r *Result) SideID(family *Family, side Side) ID {
	if id, own := r.SideIDs[side]; own {
		return id
	}
	return family.SideID(side)
}
