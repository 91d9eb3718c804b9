package killing

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/tuitest"
)

const (
	b, p, c = killing.Bandit, killing.Police, killing.Civilian
)

// setup deals the roles by seat, or by chance if there are none.
func setup(deal ...engine.Role) tuitest.Setup {
	return tuitest.Setup{Screens: map[string]board.Screen{"killing": Screen}, Sets: killing.RuleSets(), Fix: func(s *engine.Setup) { s.Deal = deal }}
}

var twelve = []engine.Role{p, c, c, b, c, c, b, p, c, b, p, c}

const said = `ann bob cy dan eve fay gus hal josephine kim lee friends is lying Seat four is too quiet. Shall we check him first? ` +
	`I was only a civilian. Look at 4. The village wakes.`

// sitDown seats ann and eleven others, and starts their game.
func sitDown(s *tuitest.Server, rules string) (*tuitest.Player, []*tuitest.Extra) {
	ann := s.Connect(tuitest.Visit{Command: "room friends", Unworded: said})
	others := s.Extras("room friends", "bob", "cy", "dan", "eve", "fay", "gus", "hal", "王小明", "josephine", "kim", "lee")
	ann.Enter("/game " + rules)
	ann.Enter("/start")
	return ann, append([]*tuitest.Extra{nil, nil}, others...) // by seat
}

func TestEachPhase(t *testing.T) {
	tuitest.Run(t, setup(twelve...), func(t *testing.T, s *tuitest.Server) {
		ann, seat := sitDown(s, "standard")
		phase := func(name string) {
			t.Helper()
			ann.Golden(name)
			ann.MustShowTime()
		}
		phase("card")
		ann.Press(tuitest.Escape)
		seat[8].Must(seat[8].Say(engine.ChannelTeam, "Seat four is too quiet. Shall we check him first?"))
		seat[8].Pick("4")
		ann.Press("4")
		phase("night")
		ann.Press(tuitest.Enter)
		ann.Play("", "2", "4")
		s.Wait(30 * time.Second)
		seat[2].Must(seat[2].Say("", "I was only a civilian. Look at 4."))
		ann.MustSee("Last words from 2 bob", "Out: 2 bob, night 1")
		phase("last-words")
		ann.Play("Speak, then")
		ann.Enter("/claim police")
		ann.Enter("/report 4 bandit")
		ann.Press("4 is lying")
		phase("speech")
		ann.Press(tuitest.Enter)
		ann.Answer("0")
		ann.Play("Who goes out?", "4", "1")
		ann.Press(tuitest.Right, tuitest.Right, tuitest.Right)
		phase("vote")
		ann.Press("?")
		phase("help")
		ann.Press(tuitest.Escape)
		ann.Enter("4")
		ann.Play("The verdict", "4", "1")
		phase("verdict")
		ann.Press(tuitest.F3)
		phase("record")
		ann.Press(tuitest.Escape, tuitest.F4)
		phase("acts")
		ann.Press(tuitest.Escape, tuitest.Escape)
		phase("menu")
		ann.Press(tuitest.Escape)
		for !ann.Sees("The story") {
			ann.Play("", "7", "10", "3", "5", "6")
			s.Wait(15 * time.Second)
		}
		ann.Golden("story")
		ann.Press(tuitest.Escape)
		ann.Golden("after")
		ann.Enter("8")
		ann.Press(tuitest.Down, tuitest.Right)
		ann.Golden("replay")
	})
}

func TestAVoiceCallShowsWhoSpeaksAndOneKeyEnds(t *testing.T) {
	tuitest.Run(t, setup(twelve...), func(_ *testing.T, s *tuitest.Server) {
		ann, _ := sitDown(s, "standard talk=voice")
		ann.Press(tuitest.Escape)
		ann.MustSee("stay quiet on the call")
		ann.Play("", "2")
		s.Wait(30 * time.Second)
		ann.Play("Now: 12 lee · next: 1 ann")
		ann.Golden("voice")
		ann.Play("YOUR TURN")
		ann.Press(tuitest.Enter)
		ann.MustNotSee("YOUR TURN")
	})
}

func TestTheJudgeSeesEverythingAndMovesThingsOn(t *testing.T) {
	tuitest.Run(t, setup(twelve[:11]...), func(_ *testing.T, s *tuitest.Server) {
		ann, _ := sitDown(s, "standard judge=host bandits=3 police=3")
		ann.Enter("The village wakes.")
		ann.Golden("judge")
		ann.MustShowTime()
		ann.Enter("1")
		ann.MustSee("Night 1", "1 is not a choice")
		ann.Enter("/next")
		ann.Enter("y")
		ann.MustSee("Day 1")
		ann.Enter("4")
		ann.MustSee("Whom do you move out?")
		ann.Enter("2")
		ann.Enter("y")
		ann.MustSee("2 cy has been moved out")
	})
}

func TestEachOtherWayToTalkAndVote(t *testing.T) {
	tuitest.Run(t, setup(c, c, b, c, c, b, c, c, c, b, c, c), func(_ *testing.T, s *tuitest.Server) {
		ann, _ := sitDown(s, "classic bandits=3 speeches=free vote=open")
		ann.Press(tuitest.Escape)
		ann.Play("", "2")
		s.Wait(30 * time.Second)
		ann.Play("Talk freely")
		ann.Golden("debate")
		ann.Answer("0")
		ann.Play("Who goes out?")
		ann.Enter("3")
		ann.MustSee("3 cy ✓", "you can still change it")
		ann.Golden("open-vote")
		ann.MustShowTime()
	})
}

// playOut presses keys until the game is over, and checks at each step that the screen says who the player is.
func playOut(t *testing.T, s *tuitest.Server, ann *tuitest.Player, role engine.Role) {
	t.Helper()
	for step := 0; !ann.Sees("Game over"); step++ {
		if row := ann.Rows()[1]; step == 2000 || !strings.Contains(row, "You are") || !strings.Contains(row, string(role)) {
			t.Fatalf("step %d:\n%s", step, ann.Screen())
		}
		switch {
		case ann.Sees("Skip to the story"):
			ann.Enter("1")
		case ann.Sees("number or"):
			ann.Press(tuitest.Left, tuitest.Enter)
		case ann.Sees("Enter"):
			ann.Press(tuitest.Enter)
		}
		s.Wait(time.Second)
	}
}

// A lone player finishes a game with numbers and Enter alone, and is told who they are all the way.
func TestAWholeGameByKeystrokes(t *testing.T) {
	for i, role := range []engine.Role{b, p, c} {
		deal := []engine.Role{b, p, c, b, p, c, c, c}
		deal[0], deal[i] = deal[i], deal[0]
		tuitest.Run(t, setup(deal...), func(t *testing.T, s *tuitest.Server) {
			ann := s.Connect(tuitest.Visit{Command: "play standard seats=8 bandits=2 police=2", Size: tuitest.Phone})
			ann.MustSee("You are", string(role))
			ann.Press(tuitest.Escape)
			playOut(t, s, ann, role)
			ann.MustNotSee("Rematch") // the deciding move has its moment
			ann.WaitFor("1 Rematch")
			if !regexp.MustCompile(`1 ann you +` + string(role)).MatchString(ann.Screen()) {
				t.Errorf("the closing table has no roles:\n%s", ann.Screen())
			}
			ann.Enter("1")
			ann.MustSee("Night 1")
		})
	}
}

func TestTheStoryDoesNotCoverWhatWasOpenedBeforeIt(t *testing.T) {
	tuitest.Run(t, setup(b, p, c, b, p, c, c, c), func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "play standard seats=8 bandits=2 police=2"})
		ann.Press(tuitest.Escape)
		playOut(t, s, ann, b)
		ann.MustNotSee("The story")
		ann.Enter("/look police")
		s.Wait(time.Minute)
		ann.MustSee("Side: the town.")
		ann.MustNotSee("The story")
	})
}

func TestHidingKeepsASealedVoteOffTheTable(t *testing.T) {
	var screens []string
	for _, vote := range []string{"3", "4"} {
		tuitest.Run(t, setup(twelve...), func(_ *testing.T, s *tuitest.Server) {
			ann, _ := sitDown(s, "police speeches=free last-words=none")
			ann.Press(tuitest.F2)
			ann.Play("", "2")
			s.Wait(30 * time.Second)
			ann.Play("Talk freely")
			ann.Answer("0")
			ann.Play("Who goes out?")
			ann.Answer(vote)
			ann.MustSee("voted")
			screens = append(screens, ann.Screen())
		})
	}
	if screens[0] != screens[1] {
		t.Errorf("one vote shows\n%s\nand another\n%s", screens[0], screens[1])
	}
}

func TestHidingLeavesNothingThatTellsTheRole(t *testing.T) {
	var screens []string
	for _, deal := range [][]engine.Role{twelve, {b, c, c, p, c, c, p, b, c, p, b, c}, {c, c, p, b, c, c, b, p, c, b, p, c}} {
		tuitest.Run(t, setup(deal...), func(_ *testing.T, s *tuitest.Server) {
			ann, seat := sitDown(s, "standard")
			seat[8].Must(seat[8].Say(engine.ChannelTeam, "psst"))
			ann.Play("", "2")
			ann.Press(tuitest.F2, "2")
			night := ann.Screen()
			ann.Press(tuitest.Enter)
			s.Wait(30 * time.Second)
			screens = append(screens, night+"\n"+ann.Screen())
		})
	}
	for _, screen := range screens[1:] {
		if screen != screens[0] {
			t.Errorf("one role sees\n%s\nand another\n%s", screens[0], screen)
		}
	}
}

func TestTheLearnMenuLeadsToTheLessonOfWerewolf(t *testing.T) {
	lesson := setup()
	lesson.Sets, lesson.Fix = slices.Concat(lesson.Sets, killing.Descendants(), []*engine.RuleSet{killing.Lesson(), killing.WerewolfLesson()}), nil
	tuitest.Run(t, lesson, func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Size: tuitest.Phone})
		ann.Enter("2")
		ann.MustSee("2 Werewolf")
		ann.Enter("2")
		ann.MustSee("Coach: Three of these nine")
	})
}

func TestTheLessonByKeystrokes(t *testing.T) {
	lesson := setup()
	lesson.Sets, lesson.Fix = append(lesson.Sets, killing.Lesson()), nil
	tuitest.Run(t, lesson, func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Size: tuitest.Phone})
		ann.Enter("2")
		ann.Press(tuitest.Enter)
		ann.Golden("lesson")
		coached := 0
		for step := 0; !ann.Sees("YOU WIN"); step++ {
			quarry := "3"
			if strings.Contains(ann.Rows()[0], " 2 ·") {
				quarry = "5"
			}
			switch {
			case step == 500:
				t.Fatal(ann.Screen())
			case ann.Sees("The coach"):
				ann.MustSee("Coach:") // the start of what the coach says has not scrolled away
				coached++
				ann.Press(tuitest.Enter)
			case ann.Sees("number or"):
				if ann.Sees("Coach:") { // what the coach asks for can be done at once
					coached++
				}
				ann.Enter(quarry)
				ann.MustNotSee("is not a choice")
			}
			s.Wait(time.Second)
		}
		if coached < 10 {
			t.Errorf("the coach spoke %d times", coached)
		}
		ann.MustSee("Ready for a real game?")
	})
}

func BenchmarkFrame(bench *testing.B) {
	tuitest.Bench(bench, setup(twelve...), "play standard pace=untimed")
}
