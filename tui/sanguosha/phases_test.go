package sanguosha

import (
	"testing"

	sgs "nightfall/engine/sanguosha"
	"nightfall/tui/internal/tuitest"
)

var tenSeats = []place{
	{sgs.Rebel, sgs.GuanYu, holding(sgs.Attack, sgs.Dodge, sgs.Negate, sgs.GreenDragonBlade)},
	{sgs.Loyalist, sgs.SunShangxiang, holding(sgs.Acedia, sgs.Dodge)},
	{sgs.Rebel, sgs.HuangYueying, holding(sgs.Negate)},
	{sgs.Defector, sgs.LuBu, holding(sgs.Dodge)},
	{sgs.Loyalist, sgs.ZhangLiao, holding(sgs.Dodge)},
	{sgs.Rebel, sgs.ZhangFei, holding(sgs.Dodge)},
	{sgs.Loyalist, sgs.DaQiao, holding(sgs.Dodge)},
	{sgs.Rebel, sgs.XiahouDun, holding(sgs.Dodge)},
	{sgs.Ruler, sgs.LiuBei, holding(sgs.SkyHalberd, sgs.EightTrigrams, sgs.RedHare, sgs.HexMark)},
	{sgs.Defector, sgs.HuangGai, holding(sgs.Acedia, sgs.Dismantle, sgs.Harvest, sgs.Crossbow)},
}

func TestEachPhaseAtATableOfTen(t *testing.T) {
	tuitest.Run(t, setup(tenSeats, sgs.Lightning, sgs.Dodge), func(t *testing.T, s *tuitest.Server) {
		g := sitDown(t, s, "sanguosha", 10)
		g.phase("card")
		g.Press(tuitest.Escape)
		for _, kind := range append(tenSeats[8].hand, sgs.Lightning) {
			g.uses(9, kind)
		}
		g.uses(10, sgs.Acedia, 9)
		g.uses(10, sgs.Crossbow)
		g.Enter("/mark 10 rebel")
		g.phase("waiting")
		g.uses(10, sgs.Dismantle, 1)
		g.phase("negate")
		g.choose("Negate")
		g.until("is cancelled")
		g.phase("negated")
		g.uses(10, sgs.Harvest)
		g.until("Harvest: take a card")
		g.phase("harvest")
		g.Enter("1")
		g.until("Your move")
		g.find("Dodge")
		g.phase("action")
		g.choose("Green Dragon Blade")
		g.choose("Attack")
		g.Press("3")
		g.phase("target")
		g.Press(tuitest.F1)
		g.phase("help")
		g.Press(tuitest.Escape, tuitest.Enter)
		g.until("Your move")
		g.Press(tuitest.F2)
		g.phase("hidden")
		g.Press(tuitest.F2, tuitest.F3)
		g.phase("discards")
		g.Press(tuitest.Escape, tuitest.F4)
		g.phase("acts")
		g.Press(tuitest.Escape)
		g.Enter("0")
		g.phase("discard")
		g.Enter("1")
		g.uses(2, sgs.Attack, 1)
		g.phase("respond")
	})
}
