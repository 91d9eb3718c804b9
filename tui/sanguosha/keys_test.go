package sanguosha

import (
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
	"nightfall/tui/internal/app"
	"nightfall/tui/internal/tuitest"
)

var threeSeats = []place{
	{sgs.Ruler, sgs.GuanYu, holding(sgs.Attack, sgs.Dodge, sgs.Dismantle, sgs.Negate)},
	{sgs.Rebel, sgs.LuBu, nil},
	{sgs.Defector, sgs.XuChu, nil},
}

// onAnnsTurn runs a test at her first move.
func onAnnsTurn(t *testing.T, test func(game)) {
	tuitest.Run(t, setup(threeSeats, sgs.Dodge, sgs.Dodge), func(t *testing.T, s *tuitest.Server) {
		g := sitDown(t, s, "sanguosha", 3)
		g.Press(tuitest.Escape)
		g.until("Your move")
		test(g)
	})
}

func TestAnAttackTakesThreeKeysOnceItsCardIsFound(t *testing.T) {
	onAnnsTurn(t, func(g game) {
		g.find("Attack")
		g.Press(tuitest.Enter, "3", tuitest.Enter)
		g.MustSee("You attack Xu Chu (3)")
	})
}

func TestACardAndItsTargetAreOneLine(t *testing.T) {
	onAnnsTurn(t, func(g game) {
		g.Enter("1 3")
		g.MustSee("You attack Xu Chu (3)")
	})
}

func TestASoleTargetIsOfferedAlreadyChosen(t *testing.T) {
	tuitest.Run(t, setup(threeSeats[:2], sgs.Dodge, sgs.Dodge), func(t *testing.T, s *tuitest.Server) {
		g := sitDown(t, s, "sanguosha", 2)
		g.Press(tuitest.Escape)
		g.until("Your move")
		g.Enter("1")
		g.Press(tuitest.Enter)
		g.MustSee("You attack Lü Bu (2)")
	})
}

func TestEndTurnStaysInSightOnAPhoneHoweverLargeTheHand(t *testing.T) {
	places := []place{{sgs.Ruler, sgs.HuangYueying, holding(sgs.DrawTwo, sgs.DrawTwo, sgs.DrawTwo, sgs.DrawTwo)}}
	for _, role := range []engine.Role{sgs.Loyalist, sgs.Loyalist, sgs.Rebel, sgs.Rebel, sgs.Rebel, sgs.Rebel, sgs.Defector} {
		places = append(places, place{role, sgs.ZhangFei, holding(sgs.Dodge, sgs.Attack, sgs.Attack, sgs.Attack)})
	}
	pile := holding(sgs.GreenDragonBlade, sgs.BlueSteelSword, sgs.BorrowedSword, sgs.RainingArrows, sgs.PeachGarden, sgs.EightTrigrams, sgs.Barbarians,
		sgs.VioletStallion, sgs.ShadowRunner, sgs.RenwangShield, sgs.SerpentSpear, sgs.SkyHalberd, sgs.TwinSwords, sgs.YellowHoof)
	tuitest.Run(t, setup(places, pile...), func(t *testing.T, s *tuitest.Server) {
		g := sitDown(t, s, "sanguosha", 8)
		g.Press(tuitest.Escape)
		g.Enter("/always wisdom")
		for range 4 {
			g.until("Your move")
			g.choose("Draw Two")
		}
		g.until("Your move")
		g.MustSee("▮14")
		g.Resize(app.Size{Width: 40, Height: 20})
		for range 16 {
			g.MustSee("end turn")
			g.Press(tuitest.Right)
		}
	})
}

func TestEscapeGoesBackFromAHalfChosenMove(t *testing.T) {
	onAnnsTurn(t, func(g game) {
		g.choose("Warrior Saint")
		g.choose("♥2 Dodge")
		g.MustSee("on whom?")
		g.Press(tuitest.Escape)
		g.MustSee("choose what to turn into Attack")
		g.Press(tuitest.Escape)
		g.MustSee("Your move", "♥2 Dodge")
	})
}

func TestABarredCardSaysWhy(t *testing.T) {
	onAnnsTurn(t, func(g game) {
		g.MustSee("♠J Negate)")
		g.find("Negate")
		g.MustSee("This card is only an answer")
	})
}

func TestSpaceStretchesTheNegateWindow(t *testing.T) {
	tuitest.Run(t, setup(threeSeats, sgs.Dodge, sgs.Dodge), func(t *testing.T, s *tuitest.Server) {
		g := sitDown(t, s, "sanguosha waits=strict", 3)
		g.Press(tuitest.Escape)
		g.until("Your move")
		g.Enter("/own-tricks on")
		g.choose("Dismantle")
		g.Enter("2")
		g.MustSee("You use Dismantle on Lü Bu (2)", "Space more time")
		g.Press(" ")
		g.server.Wait(4 * time.Second)
		g.choose("Negate")
		g.MustSee("is cancelled")
	})
}

func TestAnythingOnTheTableCanBeLookedUp(t *testing.T) {
	onAnnsTurn(t, func(g game) {
		g.choose("Attack")
		g.Press("2", tuitest.F1)
		g.MustSee("Unrivalled", "two Dodges")
		g.Press(tuitest.Escape, tuitest.CtrlU, "?", tuitest.End)
		for i := 0; i < 10 && !g.Sees("Bare Chest"); i++ {
			g.Press(tuitest.PageUp)
		}
		g.MustSee("Bare Chest")
		g.Enter("/look stone axe")
		g.MustSee("贯石斧")
	})
}

func TestSuitsAndHealthReadInASCIIWithoutColour(t *testing.T) {
	onAnnsTurn(t, func(g game) {
		g.Enter("/settings ascii=on colours=none")
		g.choose("Attack")
		g.MustSee("S7 Attack", "H2 Dodge", "4/4")
	})
}

// A lone player finishes a game of each mode with arrows, Space and Enter, and is told who they are all the way.
func TestAWholeGameByKeystrokes(t *testing.T) {
	for _, rules := range []string{"sanguosha seats=3", "reincarnation seats=5", "3v3"} {
		tuitest.Run(t, tuitest.Setup{Screens: setup(nil).Screens, Sets: sgs.RuleSets()}, func(t *testing.T, s *tuitest.Server) {
			ann := s.Connect(tuitest.Visit{Command: "play " + rules, Size: tuitest.Phone})
			ann.Press(tuitest.Escape)
			for moves := 0; !ann.Sees("Game over"); moves++ {
				if moves > 5000 || !strings.HasPrefix(ann.Rows()[1], " You") {
					t.Fatalf("%s, after %d moves:\n%s", rules, moves, ann.Screen())
				}
				if ann.Press(tuitest.Right); ann.Sees("]") {
					ann.Press(" ", tuitest.Enter)
				} else {
					s.Wait(3 * time.Second)
				}
			}
			ann.WaitFor("★")
		})
	}
}

func TestTheLessonByKeystrokes(t *testing.T) {
	lesson := setup(nil)
	lesson.Sets, lesson.Fix = append(lesson.Sets, sgs.Lesson()), nil
	tuitest.Run(t, lesson, func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Size: tuitest.Phone, Command: "learn sanguosha"})
		moves := 0
		for step := 0; !ann.Sees("YOU WIN"); step++ {
			if step == 500 {
				t.Fatal(ann.Screen())
			}
			// The lesson bars all but the move that the coach asks for, so try each number.
			for _, number := range []string{"1", "2", "3", "4", "5", "6", "11", "0"} {
				if ann.Press(tuitest.CtrlU, number); ann.Sees("Enter: ") && !ann.Sees("Enter: say") {
					ann.Press(tuitest.Enter)
					moves++
					break
				}
			}
			ann.Press(tuitest.CtrlU)
			s.Wait(time.Second)
		}
		if ann.MustSee("Ready for a real game?"); moves < 20 {
			t.Errorf("the learner made %d moves", moves)
		}
	})
}

func TestANumberThatComesTooLateDoesNotAnswerTheNextQuestion(t *testing.T) {
	onAnnsTurn(t, func(g game) {
		g.choose("Warrior Saint")
		g.server.Wait(30 * time.Second) // her move runs out, and the discard follows
		g.MustSee("Discard")
		g.Enter("1 2")
		g.MustSee("The question has changed")
	})
}

func TestACardsNumberThatComesTooLateIsNotSaidAloud(t *testing.T) {
	onAnnsTurn(t, func(g game) {
		g.Enter("0")
		g.Press("2")
		g.server.Wait(30 * time.Second)
		g.Press(tuitest.Enter)
		g.MustSee("Too late")
		g.MustNotSee("ann │ 2")
	})
}

func TestTheMenuAsksTwiceBeforeConceding(t *testing.T) {
	onAnnsTurn(t, func(g game) {
		g.Press(tuitest.F4)
		g.choose("Concede")
		g.MustSee("Concede: are you sure?")
		g.Enter("1")
		g.MustNotSee("Game over")
		g.Enter("y")
		g.MustSee("Game over")
	})
}
