package tui_test

import (
	"regexp"
	"slices"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/tui/internal/app"
	"nightfall/tui/internal/tuitest"
)

// dealt starts a game in which ann and bob have screens. Each seat has the role in its place.
func dealt(t *testing.T, options string, roles []engine.Role, test func(s *tuitest.Server, ann, bob *tuitest.Player)) {
	hosted := setup()
	hosted.Sets, hosted.Fix = slices.Concat(hosted.Sets, killing.Descendants()), func(s *engine.Setup) { s.Deal = roles }
	tuitest.Run(t, hosted, func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends"})
		bob := s.Connect(tuitest.Visit{Name: "bob", Command: "room friends", Size: tuitest.Phone})
		s.Extras("room friends", []string{"cy", "dan", "eve", "fay", "gus", "hal", "ida"}[:len(roles)-2]...)
		ann.Enter("/game " + options)
		ann.Enter("/start")
		ann.Press(tuitest.Escape)
		bob.Press(tuitest.Escape)
		s.Wait(time.Second)
		test(s, ann, bob)
	})
}

func TestEachNightPowerIsUsedInWords(t *testing.T) {
	roles := []engine.Role{"cupid", "witch", "bandit", "bandit", "civilian", "civilian", "civilian", "civilian", "civilian"}
	dealt(t, "custom deal=witch,cupid,bandit:2,civilian:5", roles, func(_ *tuitest.Server, ann, bob *tuitest.Player) {
		ann.Enter("gus and hal")
		bob.Enter("0")
		ann.Play("", "5")
		bob.WaitFor("5 eve was attacked")
		bob.MustSee("5 cure eve", "poison ann", "23 cy", "29 ida", "0 pass")
		bob.Resize(app.Size{Width: 80, Height: 24})
		bob.MustSee("23 poison cy", "29 poison ida")
		bob.Resize(tuitest.Phone)
		bob.Answer("/poison gus")
		bob.MustSee("27 gus ✓")
		bob.Enter("cure")
		bob.MustSee("5 cure eve ✓")
		bob.Enter("毒7号")
		ann.Enter("0")
		ann.Play("")
		ann.WaitFor("Dawn")
		ann.MustSee("Out: 5 eve", "7 gus, night 1", "8 hal, night 1")
	})
}

func TestAnElectionIsAnsweredInWordsAndAWolfIsAskedBeforeExploding(t *testing.T) {
	roles := []engine.Role{"wolf", "villager", "wolf", "wolf", "seer", "witch", "hunter", "villager", "villager"}
	dealt(t, "werewolf seats=9 sheriff=on", roles, func(_ *tuitest.Server, ann, bob *tuitest.Player) {
		ann.WaitFor("Do you stand for sheriff?")
		ann.Answer("stand")
		bob.Enter("1")
		ann.Play("campaign")
		bob.Answer("/explode")
		bob.MustSee("Your role cannot do that")
		bob.MustNotSee("are you sure?")
		ann.Answer("/explode")
		ann.MustSee("are you sure?")
		ann.Enter("1")
		bob.MustNotSee("self-destructs")
		ann.Enter("y")
		bob.MustSee("self-destructs")
	})
}

func TestTheMenuOfActsBeginsAWill(t *testing.T) {
	roles := []engine.Role{"civilian", "civilian", "bandit", "police", "civilian", "civilian"}
	dealt(t, "custom deal=bandit,police,civilian:4 will=on", roles, func(_ *tuitest.Server, ann, bob *tuitest.Player) {
		ann.Press(tuitest.F4)
		for i := 0; i < 20 && !willLit.MatchString(ann.Screen()); i++ {
			ann.Press(tuitest.Right)
		}
		ann.Press(tuitest.Enter)
		ann.Enter("it was 3")
		bob.MustNotSee("it was 3")
		ann.Play("", "1")
		bob.WaitFor("1 ann was killed")
		bob.MustSee("it was 3")
	})
}

func TestAnActThatOnlyTheDealBringsIsACommand(t *testing.T) {
	roles := []engine.Role{"mayor", "civilian", "bandit", "civilian", "civilian", "civilian"}
	dealt(t, "custom deal=bandit,mayor,civilian:4", roles, func(_ *tuitest.Server, ann, bob *tuitest.Player) {
		ann.WaitFor("Talk freely")
		ann.Press("/rev", tuitest.Tab, tuitest.Enter)
		bob.MustNotSee("is the mayor")
		ann.Enter("y")
		bob.MustSee("mayor", "votes")
	})
}

var willLit = regexp.MustCompile(`\[\d+ [^]]*will`)
