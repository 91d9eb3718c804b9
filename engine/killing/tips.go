package killing

import (
	"strconv"

	"nightfall/engine"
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

func tipsFor(role engine.Role, met func(need) bool) []engine.Section {
	return nonEmpty(section("killing.title.tips", roleTips[role].lines(string(role), met)...),
		section("killing.title.maxims", maxims.lines("maxim", met)...))
}

func (v *View) tips() []engine.Section {
	dealt := map[engine.Role]int{}
	for _, share := range v.deal {
		dealt[share.Role] = share.Count
	}
	var has need
	for what, there := range map[need]bool{
		needKill: v.kills, needPolice: dealt[Police] > 0, needPolicePartner: dealt[Police] > 1,
		needBanditPartner: dealt[Bandit] > 1, needBlindAccomplice: v.accomplice != AccompliceKnows,
	} {
		if there {
			has |= what
		}
	}
	return tipsFor(v.Role(), func(needs need) bool { return needs&^has == 0 })
}
