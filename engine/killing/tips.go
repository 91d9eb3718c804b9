package killing

import (
	"slices"
	"strconv"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// need is what a version must have for a tip to apply.
type need uint8

const (
	needKill need = 1 << iota
	needPolice
	needPolicePartner
	needBanditPartner
	needBlindAccomplice
)

// advice is a series of tips in the catalogue: what each needs, in order.
type advice []need

var (
	roleTips = map[engine.Role]advice{
		Bandit:     {0, 0, needKill, needKill, needKill, 0, 0, needBanditPartner, 0, 0, 0, needPolice},
		Accomplice: {needPolice, needPolice, needPolice | needKill, needBlindAccomplice},
		Police:     {0, 0, needPolicePartner, needPolicePartner, 0, 0},
		Doctor:     {needPolice, 0, 0, 0},
		Arbiter:    {needKill, 0, needPolice, 0},
		Civilian:   {0, needKill, needPolice | needKill, 0, needPolice | needKill},
	}
	maxims = advice{11: needPolice, 13: needPolice, 14: needBanditPartner, 15: needPolice, 16: 0}
)

func (a advice) lines(stem string, met func(need) bool) (l lines) {
	for i, needs := range a {
		l.when(met(needs), engine.ID("killing.tip."+stem+"-"+strconv.Itoa(i+1)))
	}
	return l
}

func (n naming) tipsFor(role *roles.Role, met func(need) bool) []engine.Section {
	own := roleTips[role.Name].lines(string(role.Name), met)
	if !slices.Contains(originals, role.Name) {
		own = n.themeAll(derivedTips(role))
	}
	// Some maxims speak of police and bandits.
	general := func(needs need) bool { return met(needs) && (!n.wolves || needs == 0) }
	return nonEmpty(section("killing.title.tips", own...), section("killing.title.maxims", n.themeAll(maxims.lines("maxim", general))...))
}

// derivedTips advises any role, from its declaration.
func derivedTips(role *roles.Role) (l lines) {
	hostile := engine.Flag("hostile", role.Side != Town)
	var effects roles.Effect
	for _, a := range role.Abilities {
		if a.When != roles.Death {
			effects |= a.Do
		}
	}
	for effect := range effects.All() {
		l.add(engine.ID("killing.advice."+effect.Name()), hostile)
	}
	l.when(role.At(roles.Death) != nil, "killing.advice.death", hostile)
	l.when(role.Team != "" && role.Side == Town, "killing.advice.team")
	l.when(role.SeemsBandit != (role.Side == Bandits), "killing.advice.seems", engine.Flag("bandit", role.SeemsBandit))
	l.when(role.Survives != roles.Survival{}, "killing.advice.survives")
	l.when(role.Goal != "", engine.ID("killing.advice."+role.Goal))
	l.when(role.Goal == "", engine.ID("killing.advice."+role.Side))
	return l
}

func (v *View) tips() []engine.Section {
	police, bandits := v.cast.Count((*roles.Role).IsPolice), v.cast.Count((*roles.Role).IsBandit)
	var has need
	for what, there := range map[need]bool{
		needKill: v.kills, needPolice: police > 0, needPolicePartner: police > 1,
		needBanditPartner: bandits > 1, needBlindAccomplice: v.accomplice != AccompliceKnows,
	} {
		if there {
			has |= what
		}
	}
	return v.tipsFor(v.roleOf(v.me), func(needs need) bool { return needs&^has == 0 })
}
