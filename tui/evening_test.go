package tui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/internal/typed"
	"nightfall/internal/words"
	"nightfall/tui/internal/tuitest"
)

// killDan takes the game of startGame through its first night, to ann's speech.
func killDan(s *tuitest.Server, ann, cy *tuitest.Player) {
	ann.Answer("4")
	cy.Answer("5")
	ann.Play("", "4")
	ann.WaitFor("Dawn of day 1")
	ann.Play("Speak, then")
	s.Wait(time.Second)
}

// voteCyOut goes on from ann's speech to the vote that ends the game.
func voteCyOut(t *testing.T, ann, cy *tuitest.Player) {
	t.Helper()
	for range 20 {
		for _, p := range []*tuitest.Player{ann, cy} {
			switch {
			case ann.Sees("Game over"):
				return
			case p == ann && p.Sees("Who goes out?"):
				p.Answer("/vote cy")
			case p.Sees("0 done"), p.Sees("0 abstain"):
				p.Answer("0")
			}
			ann.Play("", "3")
		}
	}
	t.Fatalf("the game does not end:\n%s", ann.Screen())
}

func TestTheEndOfAGameIsAMoment(t *testing.T) {
	inGame(t, func(t *testing.T, s *tuitest.Server, ann, cy *tuitest.Player) {
		killDan(s, ann, cy)
		voteCyOut(t, ann, cy)
		ann.MustSee("The verdict: 3 cy", "The bandits win")
		ann.MustNotSee("YOU WIN")
		cy.Enter("gg")
		s.Wait(4 * time.Second)
		cy.Enter("one more?")
		for _, p := range []*tuitest.Player{ann, cy} {
			p.MustSee("The story", "cy │ gg", "cy │ one more?")
		}
		ann.Enter("1")
		ann.Press(tuitest.Escape)
		if screen := ann.Screen(); !strings.Contains(screen[max(strings.Index(screen, "one more?"), 0):], "━━ New game") {
			t.Errorf("no divider follows the talk:\n%s", screen)
		}
	})
}

func TestAReplayShowsASeatOnlyTheTalkThatItCouldRead(t *testing.T) {
	inGame(t, func(t *testing.T, s *tuitest.Server, ann, cy *tuitest.Player) {
		ann.Enter("take dan")
		killDan(s, ann, cy)
		ann.Enter("good morning")
		voteCyOut(t, ann, cy)
		s.Wait(4 * time.Second)
		cy.Enter("8")
		cy.MustNotSee("take dan")
		cy.Press(tuitest.F5)
		cy.MustSee("[team] take dan", "4 dan was killed")
		cy.MustNotSee("good morning")
		cy.Enter("3")
		cy.MustSee("as 3 cy saw it", "4 dan was killed")
		cy.MustNotSee("take dan")
		cy.Press(" ")
		cy.WaitFor("1 ann │ good morning")
		cy.WaitFor("The bandits win")
	})
}

func TestASpeakerWhoIsTypingIsSeenAndGetsTenMoreSecondsOnce(t *testing.T) {
	inGame(t, func(_ *testing.T, s *tuitest.Server, ann, cy *tuitest.Player) {
		killDan(s, ann, cy)
		cy.MustNotSee("typing")
		s.Wait(50 * time.Second)
		typeFor := func(seconds int) {
			for range seconds {
				ann.Press("a")
				s.Wait(time.Second)
			}
		}
		typeFor(14)
		cy.MustSee("ann is typing")
		ann.MustSee("You speak")
		typeFor(7)
		ann.MustSee("Not sent: aaaa")
		cy.MustNotSee("ann is typing", "aaaa")
	})
}

func TestNoClockRunsWhileALonePersonReadsTheirCard(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "play standard seats=7 pace=fast"})
		s.Wait(5 * time.Minute)
		ann.MustSee("Your secret card", "Night 1")
		ann.Press(tuitest.Escape)
		ann.MustSee("0:30")
		s.Wait(31 * time.Second)
		ann.MustSee("Day 1")
	})
}

func TestALatecomerIsHeardAndGetsACard(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends"})
		s.Extras("room friends", "bob")
		ann.Enter("/start")
		ann.Press(tuitest.Escape)
		cy := s.Connect(tuitest.Visit{Name: "cy", Command: "room friends"})
		cy.Enter("sorry, late")
		ann.MustSee("sorry, late")
		ann.Enter("/allow cy")
		cy.MustSee("Your secret card")
	})
}

func TestANoteIsKeptForItsWriterAlone(t *testing.T) {
	inGame(t, func(_ *testing.T, s *tuitest.Server, ann, cy *tuitest.Player) {
		killDan(s, ann, cy)
		ann.Enter("/note 3 is police")
		ann.MustSee("3 is police")
		cy.MustNotSee("3 is police")
		ann.Enter("0")
		ann.MustNotSee("You speak")
	})
}

func TestNoReflexOfTheHostsEndsAFriendsTurn(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends"})
		bob := s.Connect(tuitest.Visit{Name: "bob", Command: "room friends"})
		ann.Enter("/game standard seats=7 pace=untimed")
		ann.Enter("/start")
		ann.Answer("0")
		bob.Answer("0")
		for range 30 {
			if s.Wait(5 * time.Second); bob.Sees("You speak") {
				break
			}
			if ann.Sees("0 done") {
				ann.Answer("0")
			}
		}
		for _, reflex := range []string{"1", "0", "/next", "1"} {
			ann.Answer(reflex)
			bob.MustSee("You speak")
		}
		ann.Enter("/next")
		ann.Enter("y")
		bob.MustNotSee("You speak")
	})
}

func TestTheWheelLeavesNoRoom(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "new"})
		ann.Press(tuitest.Up, tuitest.Enter, strings.Repeat(tuitest.Down, 3), tuitest.Enter)
		ann.MustSee("You are the host")
	})
}

func TestARoomsCodeIsNeverSaidInTheLobby(t *testing.T) {
	tuitest.Run(t, setup(), func(t *testing.T, s *tuitest.Server) {
		code := s.Extras("new", "bob")[0].State.Room.Code
		listener := s.Extras("", "dan")[0]
		for i, lines := range [][]string{{code}, {"4", strings.ToLower(code)}, {"join " + code + "."}, {"plain " + code}} {
			p := s.Connect(tuitest.Visit{Name: fmt.Sprint("guest", i)})
			for _, line := range lines {
				p.Enter(line)
			}
			p.MustSee("Room " + code)
		}
		if len(listener.Heard) > 0 {
			t.Errorf("the lobby heard %q", listener.Heard[0].Text)
		}
	})
}

func TestNoCommandBetweenGamesIsTakenForAnAnswer(t *testing.T) {
	tuitest.Run(t, setup(), func(t *testing.T, s *tuitest.Server) {
		ann := s.Extras("", "ann")[0]
		for _, place := range []string{"help", "room friends"} {
			ann.Must(ann.Do(place))
			ann.Prompt()
			input := typed.New(&ann.State, nil)
			for _, command := range ann.Commands() {
				if input.SetLine("/"+command.Name+" x", engine.ChannelTable, time.Now()); input.Read(nil).Kind != typed.Command {
					t.Errorf("after %s, /%s does not reach the hub", place, command.Name)
				}
			}
		}
	})
}

func TestEveryWaitingRoomSaysHowTheGameIsWon(t *testing.T) {
	hosted := setup()
	hosted.Sets = slices.Concat(hosted.Sets, killing.Descendants())
	tuitest.Run(t, hosted, func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends"})
		bob := s.Extras("room friends", "bob", "cy", "dan")[0]
		for _, set := range hosted.Sets {
			if set.Lesson {
				continue
			}
			ann.Enter("/game " + set.Name)
			brief := bob.State.Room.Plan.Rules.Explain()[0].Lines
			ann.MustSee(words.Reader{Language: words.English()}.Text(brief[len(brief)-1]))
		}
	})
}
