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
	needCheck
	needPolice
	needPolicePartner
	needBanditPartner
	needBlindAccomplice

	anyTable = ^need(0) // outside a game, every tip is shown
)

// advice is a series of tips in the catalogue: what each needs, in order.
type advice []need

var (
	roleTips = map[engine.Role]advice{
		Bandit:     {0, 0, needKill, needKill, needKill, 0, 0, needBanditPartner, 0, 0, 0, needPolice},
		Accomplice: {needPolice, needPolice, needPolice | needKill, needBlindAccomplice},
		Police:     {0, 0, needPolicePartner, needPolicePartner, 0, 0},
		Doctor:     {needPolice | needKill, needKill, needKill, needKill},
		Arbiter:    {needKill, 0, needPolice, 0},
		Civilian:   {0, needKill, needPolice | needKill, 0, needPolice | needKill},
	}
	maxims = advice{11: needPolice, 13: needPolice, 14: needBanditPartner, 15: needPolice, 16: 0}
)

func (has need) meets(needs need) bool { return needs&^has == 0 }

// needsMet returns what a table has.
func (n naming) needsMet(kills bool, accomplice AccompliceForm) (has need) {
	// The tips that need police name them, so a seer will not do.
	police := n.cast.Count(func(role *roles.Role) bool { return role.Name == Police && !n.wolves })
	for what, there := range map[need]bool{
		needKill: kills, needCheck: n.cast.Does(roles.Check | roles.AskBandit), needPolice: police > 0, needPolicePartner: police > 1,
		needBanditPartner: n.cast.Count((*roles.Role).IsBandit) > 1, needBlindAccomplice: accomplice != AccompliceKnows,
	} {
		if there {
			has |= what
		}
	}
	return has
}

func (a advice) lines(stem string, has need) (l lines) {
	for i, needs := range a {
		l.when(has.meets(needs), engine.ID("killing.tip."+stem+"-"+strconv.Itoa(i+1)))
	}
	return l
}

// tipsFor advises a role. Among wolves it leaves out the tips that speak of police and bandits.
func (n naming) tipsFor(role *roles.Role, has need) []engine.Section {
	own := roleTips[role.Name].lines(string(role.Name), has)
	if n.wolves || !slices.Contains(originals, role.Name) {
		own = n.themeAll(derivedTips(role, has))
	}
	if n.wolves {
		has = 0
	}
	return nonEmpty(section("killing.title.tips", own...), section("killing.title.maxims", n.themeAll(maxims.lines("maxim", has))...))
}

// derivedTips advises any role, from its declaration.
func derivedTips(role *roles.Role, has need) (l lines) {
	hostile := engine.Flag("hostile", role.Side != Town)
	var effects roles.Effect
	for _, a := range role.Abilities {
		if a.When != roles.Death {
			effects |= a.Do
		}
	}
	if !has.meets(needKill) {
		effects &^= roles.Protect | roles.Cure | roles.Track | roles.Watch // their advice is about the night's victim
	}
	for effect := range effects.All() {
		l.add(engine.ID("killing.advice."+effect.Name()), hostile)
	}
	l.when(role.At(roles.Death) != nil, "killing.advice.death", hostile)
	l.when(role.Team != "" && role.Side == Town, "killing.advice.team")
	l.when(has.meets(needCheck) && role.SeemsBandit != (role.Side == Bandits), "killing.advice.seems", engine.Flag("bandit", role.SeemsBandit))
	l.when(role.Survives != roles.Survival{}, "killing.advice.survives")
	l.when(role.Goal != "", engine.ID("killing.advice."+role.Goal))
	l.when(role.Goal == "", engine.ID("killing.advice."+role.Side))
	return l
}

func (v *View) tips() []engine.Section {
	return v.tipsFor(v.roleOf(v.me), v.needsMet(v.kills, v.accomplice))
}
