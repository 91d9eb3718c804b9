package inferno

import (
	"strings"
	"testing"

	"nightfall/engine"
)

func TestTheRoleCardSaysWhoYouAreWhatYouKnowHowYouWinAndWhatToDo(t *testing.T) {
	s := start(t)
	s.wantPage(policeChief.Viewer(), engine.TopicRole, "Police chief", "Your confidant is 2.", "Your undercover is 8.", "Name one player of the Bandit camp")
	s.wantPage(policeUndercover.Viewer(), engine.TopicRole,
		"Police undercover. You sit in the Bandit camp", "Your chief is 1.", "The Police win when", "chief and his confidant both die")
	s.wantPage(banditA.Viewer(), engine.TopicRole, "Bandit member", "Note a suspect")
	s.wantPage(policeConfidant.Viewer(), engine.TopicRole, "The kill passes to you if your chief dies.")
	s.round(choices{banditChief: policeChief}, nil)
	s.wantPage(policeConfidant.Viewer(), engine.TopicRole, "Name one player")
	s.wantPage(policeChief.Viewer(), engine.TopicRole, "/guess")
}

func TestTipsOnSuccessionShowOnlyWhereTheKillPassesOn(t *testing.T) {
	for option, shown := range map[string]bool{"succession=line": true, "succession=strict": false} {
		var lookedUp []engine.Section
		for _, entry := range configure(t, scriptedSeats, option).Glossary() {
			lookedUp = append(lookedUp, entry.Tips...)
		}
		for _, page := range [][]engine.Section{lookedUp, start(t, option).view(policeConfidant.Viewer()).Describe(engine.TopicTips)} {
			if text := read(t, policeConfidant, page); strings.Contains(text, "If the kill passes to you") != shown {
				t.Errorf("with %s the tips are %s", option, text)
			}
		}
	}
}

func TestEveryRoleHasItsOwnTips(t *testing.T) {
	s, pages := start(t), map[string]bool{}
	for seat := range engine.FirstSeats(scriptedSeats).All() {
		pages[read(t, seat, s.view(seat.Viewer()).Describe(engine.TopicTips))] = true
	}
	if len(pages) != len(roles) {
		t.Errorf("%d roles share %d pages of tips", len(roles), len(pages))
	}
}

func TestTheTableAndTheRecordShowClaimsVotesAndOnesOwnMarks(t *testing.T) {
	s := start(t)
	s.night(choices{policeChief: banditB})
	s.do(statement(policeConfidant, engine.ActClaim, 0, Chief))
	s.do(statement(policeA, ActMark, banditA, Confidant))
	s.skipDebates()
	s.do(s.answer(policeA, policeConfidant))
	s.wantPage(policeA.Viewer(), engine.TopicTable,
		"2: claims chief, 1 vote\n", "4 (you): Police member, votes for 2\n", "9: noted as confidant\n", "10: assassinated in round 1\n")
	s.pick(PromptVote, nil)
	s.wantPage(policeA.Viewer(), engine.TopicRecord, "Assassinated: 10.", "[Police] 2: I am the chief.", "names 2, who is spared", "9: confidant?")
	if told := s.told(banditA.Viewer(), eventMark); len(told) > 0 || s.view(engine.AllSeeing).Mark(banditA) != "" {
		t.Errorf("a private note reached others: %v", told)
	}
}

func TestAMarkCanBeRubbedOut(t *testing.T) {
	s := start(t)
	s.do(statement(policeA, ActMark, policeB, Chief))
	s.do(statement(policeA, ActMark, policeB, noMark))
	if mark := s.view(policeA.Viewer()).Mark(policeB); mark != "" {
		t.Errorf("the mark is still %q", mark)
	}
}

func TestTheStoryTellsEverySecretAndScoresTheLastGuessOnEachSeat(t *testing.T) {
	s := start(t)
	s.night(choices{policeChief: banditA})
	s.do(statement(banditA, ActGuess, policeChief, Member))
	s.do(statement(banditA, ActGuess, policeChief, Chief))
	s.do(statement(banditA, ActGuess, policeA, Undercover))
	s.do(statement(policeB, engine.ActClaim, 0, Chief))
	s.day(choices{policeA: banditUndercover, policeUndercover: banditChief})
	if s.view(engine.Spectator).Describe(engine.TopicStory) != nil || len(s.told(policeA.Viewer(), eventGuess)) > 0 {
		t.Error("secrets were told before the end")
	}
	s.night(choices{policeChief: banditChief, banditChief: policeB})
	for _, viewer := range []engine.Viewer{engine.Spectator, engine.AllSeeing, policeChief.Viewer()} {
		s.wantPage(viewer, engine.TopicStory,
			"The Police win.", "Bandits: chief 6, confidant 7, undercover 3.",
			"Police chief 1 struck 9, an ordinary Bandit member.\nBandit chief 6 struck nobody.\nPolice member 5 posed as the chief.",
			"purged 3, and had its undercover", "its own chief: spared, but exposed. Undercover 8 had voted for it.",
			"found the Bandit chief", "4 voted against Bandit undercover 3 once.", "9 guessed 1 of 2 right")
		if orders := s.view(viewer).Rounds()[0].Orders; len(orders) != 2 {
			t.Errorf("viewer %d has the orders %v", viewer, orders)
		}
	}
	s.wantPage(policeUndercover.Viewer(), engine.TopicStory, "You won.")
	s.wantPage(banditUndercover.Viewer(), engine.TopicStory, "You lost.")
}
