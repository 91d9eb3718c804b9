package sanguosha

import (
	"testing"
	"time"

	"nightfall/engine"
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
		g.until("(cancelled): any Negate?")
		g.phase("negated")
		g.uses(10, sgs.Harvest)
		g.until("Harvest: take a card")
		g.phase("harvest")
		g.server.Wait(time.Second) // any sooner, her number would be taken for a late Negate
		g.Enter("")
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
		g.uses(2, sgs.Attack, 1)
		g.phase("respond")
	})
}

func TestChoosingCharacters(t *testing.T) {
	for name, roles := range map[string][]place{
		"choice-ruler": {{role: sgs.Ruler}, {role: sgs.Rebel}, {role: sgs.Defector}},
		"choice":       {{role: sgs.Rebel}, {role: sgs.Ruler}, {role: sgs.Defector}},
	} {
		tuitest.Run(t, setup(roles), func(t *testing.T, s *tuitest.Server) {
			g := sitDown(t, s, "sanguosha", 3)
			g.Press(tuitest.Escape)
			g.until("Choose your character")
			g.phase(name)
		})
	}
}

// fiveSeats lets Zhang Fei kill his neighbour in seat 1 in the first turn.
var fiveSeats = []place{
	{sgs.Rebel, sgs.ZhaoYun, holding(sgs.RedHare, sgs.Ferghana, sgs.HexMark, sgs.IceSword)},
	{sgs.Ruler, sgs.ZhangFei, nil},
	{sgs.Rebel, sgs.GuanYu, nil},
	{sgs.Loyalist, sgs.GanNing, nil},
	{sgs.Defector, sgs.XuChu, nil},
}

// killAnn has seat 2 Attack four times, and ann wait for each blow.
func (g game) killAnn() {
	g.Press(tuitest.Escape)
	for range 4 {
		g.uses(2, sgs.Attack, 1)
	}
}

func TestDeathOfferingsAndRebirth(t *testing.T) {
	tuitest.Run(t, setup(fiveSeats), func(t *testing.T, s *tuitest.Server) {
		g := sitDown(t, s, "reincarnation waits=strict", 5)
		g.killAnn()
		g.until("You are dying")
		g.phase("dying")
		g.until("You die")
		g.phase("death")
		offer := func(seat int) {
			g.asked(seat, sgs.PromptAction)
			g.seat[seat].Pick("offering")
			g.seat[seat].Pick()
			g.seat[seat].Pick()
		}
		offer(2)
		offer(3)
		g.MustSee("offerings 2/4")
		g.phase("offerings")
		offer(4)
		offer(5)
		g.MustSee("You are reborn")
		g.phase("reborn")
		g.seat[2].Must(g.seat[2].Do("concede"))
		g.until("Rematch")
		g.Golden("story")
		g.Press(tuitest.Escape)
		g.Golden("after")
		g.Enter("8")
		g.Press(tuitest.Down, tuitest.Down, tuitest.Right, tuitest.Right)
		g.Golden("replay")
	})
}

func TestStarGazingAndDiscarding(t *testing.T) {
	seats := []place{{sgs.Ruler, sgs.ZhugeLiang, nil}, {sgs.Rebel, sgs.LuBu, nil}, {sgs.Loyalist, sgs.XuChu, nil}, {sgs.Defector, sgs.GuanYu, nil}}
	tuitest.Run(t, setup(seats, sgs.Dodge, sgs.Peach, sgs.Duel, sgs.Steal), func(t *testing.T, s *tuitest.Server) {
		g := sitDown(t, s, "sanguosha", 4)
		g.Press(tuitest.Escape)
		g.phase("skill")
		g.choose("yes")
		for _, card := range []string{"Steal", "Peach", "Duel"} {
			g.find(card)
			g.Press(" ")
		}
		g.phase("gaze")
		g.Press(tuitest.Enter)
		g.MustSee("Peach and ♠3 Steal", "Next in the deck: ♠A Duel")
		g.Enter("0")
		g.Press("1 2")
		g.phase("discard")
	})
}

func TestTheDraftAndARoundOfThreeAgainstThree(t *testing.T) {
	var seats []place
	for _, role := range []engine.Role{sgs.Ruler, sgs.Bodyguard, sgs.Henchman, sgs.Villain, sgs.Henchman, sgs.Bodyguard} {
		seats = append(seats, place{role: role})
	}
	tuitest.Run(t, setup(seats), func(t *testing.T, s *tuitest.Server) {
		g := sitDown(t, s, "3v3", 6)
		g.Press(tuitest.Escape)
		g.phase("draft-first")
		g.Enter("16")
		g.phase("draft-waiting")
		g.until("Draft 2")
		g.Answer("15 14")
		g.until("Draft 2")
		g.Press("13")
		g.phase("draft")
		g.Press(tuitest.CtrlU)
		g.until("Which character for")
		g.phase("assign")
		g.until("Who acts first")
		g.phase("unit")
		g.choose("the helpers")
		g.Enter("6")
		g.asked(4, sgs.PromptUnit)
		g.MustSee("Still to act: 1, 3, 4 and 5")
		g.phase("acted")
	})
}

func TestTheJudgeSeesRolesAndHands(t *testing.T) {
	tuitest.Run(t, setup(fiveSeats), func(t *testing.T, s *tuitest.Server) {
		g := sitDown(t, s, "sanguosha judge=host", 6)
		g.MustSee("Defector", "2 cy holds")
		g.phase("judge")
	})
}
