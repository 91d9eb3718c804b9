package killing

import (
	"maps"
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// roleKey starts the key of a role's definition. The role's name follows.
const roleKey = "role:"

// DeclareRole checks a host's role, as a TOML or JSON decoder gives it, and adds it to the definitions that a
// table is configured with. The error has a method Where() []string, the path to the key at fault.
func DeclareRole(definitions engine.Definitions, name string, fields map[string]any) error {
	name = engine.Normalize(name)
	declared, err := roles.Declare(engine.Role(name), fields)
	if err != nil {
		return err
	}
	if _, taken := definitions[roleKey+name]; taken {
		return &roles.Fault{Problem: "another role has the same key, apart from capitals and hyphens: rename one"}
	}
	definitions[roleKey+name] = declared.Definition
	return nil
}

// offeredRoles lists the built-in roles, and then the host's.
func offeredRoles(form *engine.Form) ([]engine.Entry, error) {
	entries := slices.Clip(builtinGlossary)
	for _, key := range slices.Sorted(maps.Keys(form.Offered())) {
		name, isRole := strings.CutPrefix(key, roleKey)
		if _, builtin := roles.FindBuiltin(engine.Role(name)); !isRole || builtin {
			continue
		}
		role, err := roles.Parse(engine.Role(name), form.Offered()[key])
		if err != nil {
			return nil, err
		}
		entries = append(entries, naming{cast: roles.Cast{{Role: role}}}.entry(role, true, anyTable))
	}
	return entries, nil
}

// readCast finds the declaration of each role in a deal, and has the match keep it.
func (r *Rules) readCast(form *engine.Form, deal []engine.Share) error {
	parts := make([]roles.Part, len(deal))
	for i, share := range deal {
		builtin, _ := roles.FindBuiltin(share.Role)
		role, err := roles.Parse(share.Role, form.Define(roleKey+string(share.Role), builtin.Definition))
		if err != nil {
			return err
		}
		parts[i] = roles.Part{Role: r.tailor(role), Count: share.Count}
	}
	r.cast = roles.NewCast(parts)
	return nil
}

// builtinCast is readCast for a deal of built-in roles that nothing stores.
func (r *Rules) builtinCast(deal []engine.Share) roles.Cast {
	parts := make([]roles.Part, len(deal))
	for i, share := range deal {
		parts[i] = roles.Part{Role: r.tailor(naming{}.declaration(share.Role)), Count: share.Count}
	}
	return roles.NewCast(parts)
}

// tailor returns a copy of a role with the table's options worked in.
func (r *Rules) tailor(role *roles.Role) *roles.Role {
	role = role.Clone()
	asks := func(effect roles.Effect, from int) {
		role.Abilities = append(role.Abilities, &roles.Ability{Do: effect, When: roles.Night, From: from, Self: roles.SelfNever, Repeat: true, Allies: true})
	}
	switch {
	case role.IsBandit():
		r.tailorBandit(role)
	case role.Name == Accomplice && r.Accomplice != AccompliceKnows:
		role.Knows = ""
		if r.Accomplice == AccompliceAsks {
			asks(roles.AskBandit, 2)
			asks(roles.AskPolice, 2)
		}
	case role.Name == Doctor:
		if !r.SelfSave {
			role.With(roles.Protect).Self = roles.SelfNever
		}
		if r.DoctorCheck {
			asks(roles.AskPolice, 0)
		}
	case role.Name == witch && r.selfCure != "":
		role.With(roles.Cure).Self = r.selfCure
	}
	return role
}

func (r *Rules) tailorBandit(role *roles.Role) {
	if kill := role.Abilities[0]; r.Kill == KillNever {
		role.Abilities = role.Abilities[1:]
	} else if r.OwnKill {
		kill.Allies, kill.Self = true, roles.SelfAlways
	}
	switch {
	case r.explode == explodeOn && !role.Does(roles.Explode):
		role.Abilities = append(role.Abilities, &roles.Ability{Do: roles.Explode, When: roles.Day, Self: roles.SelfNever})
	case r.explode == explodeOff:
		role.Abilities = slices.DeleteFunc(role.Abilities, func(a *roles.Ability) bool { return a.Do == roles.Explode || a.After == roles.ByExplosion })
	}
}

// Cast returns the roles that are dealt, as they play at this table. It is read-only.
func (r *Rules) Cast() roles.Cast {
	if r.cast == nil {
		return r.builtinCast(r.Deal())
	}
	return r.cast
}

func (r *Rules) naming() naming { return naming{r.Cast(), r.Wolves} }

// RoleID returns the message that names a role at this table.
func (r *Rules) RoleID(role engine.Role) engine.ID { return r.naming().declaration(role).Term }

// SideID returns the message that names a side at this table.
func (r *Rules) SideID(side engine.Side) engine.ID { return r.naming().sideID(side) }

// Sides lists the sides that can win at this table.
func (r *Rules) Sides() []engine.Side {
	sides := []engine.Side{Town}
	if r.Bandits > 0 {
		sides = append(sides, Bandits)
	}
	for _, part := range r.Cast() {
		if part.Goal != "" {
			sides = append(sides, part.Side)
		}
	}
	return sides
}

// Glossary describes the roles that are dealt, with the tips that apply at this table.
func (r *Rules) Glossary() (entries []engine.Entry) {
	n := r.naming()
	has := n.needsMet(r.Kill != KillNever, r.Accomplice)
	for _, part := range n.cast {
		entries = append(entries, n.entry(part.Role, r.anyDeal, has))
	}
	return entries
}

var builtinGlossary = func() (entries []engine.Entry) {
	wolves := false
	for _, builtin := range roles.Builtin() {
		// The file lists Werewolf's roles together, from the wolf to the villager.
		wolves = wolves || builtin.Name == wolf
		entries = append(entries, naming{wolves: wolves}.entry(builtin.Role, !slices.Contains(originals, builtin.Name), anyTable))
		wolves = wolves && builtin.Name != villager
	}
	return entries
}()

func (n naming) entry(role *roles.Role, derived bool, has need) engine.Entry {
	return engine.Entry{
		Key: string(role.Name), Name: role.Term, Group: "killing.title.roles",
		Lines: append(n.describe(role, derived), n.sideLine(role)), Tips: n.tipsFor(role, has),
	}
}

// describe says what a role does: in the words written for it, or in sentences derived from its declaration.
func (n naming) describe(role *roles.Role, derived bool) []engine.Msg {
	if derived {
		return role.Lines(n.wolves)
	}
	return []engine.Msg{about(role.Name)}
}

func (n naming) sideLine(role *roles.Role) engine.Msg {
	if role.Goal != "" {
		return engine.M("killing.card.own-side")
	}
	return engine.M("killing.card.side", n.sideArg("side", role.Side))
}
