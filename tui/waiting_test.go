package tui_test

import (
	"slices"
	"strings"
	"testing"

	"nightfall/engine/killing"
	"nightfall/engine/sanguosha"
	"nightfall/internal/words"
	"nightfall/tui/internal/tuitest"
	sanguoshascreen "nightfall/tui/sanguosha"
)

func TestEveryWaitingRoomShowsHowEachSideWins(t *testing.T) {
	hosted := setup()
	hosted.Sets, hosted.Screens["sanguosha"] = slices.Concat(hosted.Sets, killing.Descendants(), sanguosha.RuleSets()), sanguoshascreen.Screen
	unspaced := func(text string) string { return strings.Join(strings.Fields(text), "") }
	tuitest.Run(t, hosted, func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends"})
		bob := s.Extras("room friends", "bob", "cy", "dan", "eve", "fay", "gus", "hal")[0]
		for _, language := range words.Languages() {
			ann.Enter("/language " + language.Tag())
			for _, set := range hosted.Sets {
				ann.Enter("/game " + set.Name)
				plan, err := bob.Plan(set.Name, nil)
				bob.Must(err)
				for _, line := range plan.Rules.Explain()[0].Lines {
					text := words.Reader{Language: language}.Text(line)
					if _, dealing := line.Arg("deal"); !dealing && !strings.Contains(unspaced(ann.Screen()), unspaced(text)) {
						t.Errorf("%s lacks %q:\n%s", set.Name, text, ann.Screen())
						break
					}
				}
			}
		}
	})
}

func TestANarrowWaitingRoomSaysHowToWinBeforeHowARoundGoes(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends", Size: tuitest.Phone})
		ann.MustSee("The town wins when", "The bandits win when")
	})
}
