package inferno

import (
	"slices"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
)

func TestNightAsksEveryLivingSeatAndWaitsForTheClockWhoeverHasTheKill(t *testing.T) {
	s := start(t)
	first := s.Wait()
	s.round(choices{banditChief: policeChief}, nil)
	if asked := s.asked(PromptAssassinate) | s.asked(promptNote); asked != s.Active() {
		t.Errorf("night asks %b of %b", asked, s.Active())
	}
	ask := s.Asks()
	for seat := range s.Active().All() {
		s.do(s.answer(seat, engine.NoSeat))
	}
	if wait := s.Wait(); s.Asks() != ask || wait.Floor != 0 || wait.Length != first.Length || wait.Round != 2 {
		t.Errorf("once all had answered, ask %d was %+v", s.Asks(), wait)
	}
	s.refuses(statement(policeA, engine.ActPass, 0, ""), "inferno.refusal.night")
	s.wantSeats("writers at night", s.channel(engine.ChannelTable).Write)
}

func TestAKillerMayChangeHisMindUntilDawn(t *testing.T) {
	s := start(t)
	s.do(s.answer(policeChief, banditA))
	s.night(choices{policeChief: banditB})
	s.wantDead(banditB)
}

func TestANoteKillsNobodyAndIsKeptForItsMaker(t *testing.T) {
	s := start(t)
	s.pick(promptNote, choices{policeA: policeB})
	s.wantDead()
	s.wantPage(policeA.Viewer(), engine.TopicHand, "Night 1: you noted 5.")
	if told := s.told(policeB.Viewer(), eventNote); len(told) > 0 {
		t.Errorf("the suspect was told %v", told)
	}
}

func TestARingOfVotesGoesToTwoRunOffsAndALotWhichNamesExactlyOne(t *testing.T) {
	s := start(t, "virtual=on")
	ring := choices{banditUndercover: policeA, policeA: policeB, policeB: banditUndercover}
	s.day(ring)
	for range 2 {
		s.wantSeats("run-off candidates", s.offered(policeChief), banditUndercover, policeA, policeB)
		s.wantSeats("run-off voters", s.asked(PromptVote), policeChief, policeConfidant, banditUndercover, policeA, policeB)
		s.pick(PromptVote, ring)
	}
	if verdict := s.told(engine.Spectator, EventVerdict)[0]; !verdict.Flag("lot") || ring[verdict.Seat("seat")] == 0 || s.Active().Len() != scriptedSeats-1 {
		t.Errorf("%v left %d alive", verdict, s.Active().Len())
	}
}

func TestARunOffInOneCampLeavesTheOthersResultStanding(t *testing.T) {
	s := start(t, "virtual=on")
	s.day(choices{policeA: policeB, policeB: policeA, banditA: banditB})
	s.wantDead()
	s.pick(PromptVote, choices{policeChief: policeB})
	s.wantDead(policeB, banditB)
}

func TestAnOpenVoteCanChangeAndCountsTheSameByTurnoutOrByTheClock(t *testing.T) {
	for _, turnout := range []bool{false, true} {
		s := start(t, "virtual=on")
		s.skipDebates()
		s.do(s.answer(policeA, banditUndercover))
		s.do(s.answer(policeA, banditUndercover))
		votes := choices{policeA: policeB}
		for seat := range s.Active().Without(policeA).All() {
			if turnout {
				votes[seat] = engine.NoSeat
			}
		}
		s.pick(PromptVote, votes)
		s.wantDead(policeB)
		s.wantPage(engine.Spectator, engine.TopicRecord, "Police vote: 5 has 1 (from 4). Abstained: 1, 2, 3 and 5.")
		if own := slices.DeleteFunc(s.told(engine.Spectator, EventVote), func(m engine.Msg) bool { return m.Seat("seat") != policeA }); len(own) != 2 || !own[1].Flag("changed") {
			t.Errorf("a vote, its repeat and a change were told as %v", own)
		}
	}
}

func TestASealedVoteIsFinalAndHiddenUntilTheClose(t *testing.T) {
	s := start(t, "virtual=on", "vote=sealed")
	s.skipDebates()
	before, vote := len(s.seen(policeB.Viewer())), s.answer(policeA, policeB)
	s.do(vote)
	s.refuses(vote, "engine.refusal.closed")
	if since := s.seen(policeB.Viewer())[before:]; len(since) > 0 {
		t.Errorf("before the close another seat saw %v", since)
	}
	s.pick(PromptVote, nil)
	if ballot := s.view(engine.Spectator).Rounds()[0].Ballots[0]; ballot.Votes[policeA] != policeB {
		t.Errorf("the close showed %+v", ballot)
	}
}

func TestVotesInTurnGoRoundEachCampFromANewSeatEachDay(t *testing.T) {
	s := start(t, "virtual=on", "vote=in-turn")
	for day := range 2 {
		s.skipDebates()
		for turn := range 5 {
			voter := engine.Seat(1 + (day+turn)%5)
			s.wantSeats("on turn", s.asked(PromptVote), voter, voter+5)
			s.wantSeats("the floor", s.Wait().Floor, voter, voter+5)
			s.pick(PromptVote, nil)
		}
		s.night(nil)
	}
}

func TestOnAVoiceCallTheCampsDebateInTurnAndNightSaysToStayQuiet(t *testing.T) {
	s := start(t, "talk=voice")
	for _, order := range [][]engine.Side{{Police, Bandits}, {Bandits, Police}} {
		if text := read(t, 0, section(engine.Msg{}, []engine.Msg{s.Wait().Status})); !strings.Contains(text, "stay quiet") {
			t.Errorf("night says %q", text)
		}
		s.night(nil)
		for _, camp := range order {
			view := s.view(engine.Spectator)
			want := view.Camp(camp)
			if s.asked(PromptDebate) != want || s.Wait().Floor != want || view.Speakers() != want || s.channel(engine.ChannelTable).Write != want {
				t.Fatalf("the %s camp does not have the floor to itself", camp)
			}
			s.refuses(statement(view.Camp(Enemy(camp)).First(), engine.ActPass, 0, ""), "inferno.refusal.other-camp")
			s.do(engine.Timeout())
		}
		s.day(nil)
	}
}

func TestTheHostSetsEachPhasesLength(t *testing.T) {
	s := start(t, "night-time=7", "debate-time=2m", "vote-time=9s")
	for _, want := range []time.Duration{7 * time.Second, 2 * time.Minute, 9 * time.Second} {
		if wait := s.Wait(); wait.Length != want || !wait.Exact {
			t.Errorf("%v lasts %v, want exactly %v", wait.Status, wait.Length, want)
		}
		s.do(engine.Timeout())
	}
}

func TestALeaverWhoDecidesTheGameEndsItOnceInEveryPhase(t *testing.T) {
	phases := map[string]func(*script){
		"night":   func(*script) {},
		"debate":  func(s *script) { s.night(nil) },
		"vote":    func(s *script) { s.night(nil); s.skipDebates() },
		"run-off": func(s *script) { s.round(nil, choices{policeA: policeB, policeB: policeA}) },
	}
	for name, reach := range phases {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			reach(s)
			s.do(engine.Remove(banditUndercover))
			s.refuses(engine.Remove(banditUndercover), "inferno.refusal.already-out")
			s.do(engine.Remove(banditChief))
			s.wantResult(Police)
		})
	}
}

func TestALeaversVoteAndTheVotesForHimAreVoid(t *testing.T) {
	s := start(t, "virtual=on")
	s.skipDebates()
	s.do(s.answer(policeA, banditUndercover))
	s.do(s.answer(policeChief, policeA))
	s.do(engine.Remove(policeA))
	if ballot, _ := s.view(engine.Spectator).Ballot(Police); ballot.leaders() != 0 {
		t.Errorf("the view still counts %+v", ballot)
	}
	s.pick(PromptVote, choices{policeConfidant: policeA, banditUndercover: policeB})
	s.wantDead(policeA, policeB)
}

func TestALeaverNeitherKillsNorDiesTwice(t *testing.T) {
	s := start(t)
	s.do(s.answer(policeChief, banditA))
	s.do(engine.Remove(policeChief))
	s.night(choices{banditChief: policeChief})
	s.wantDead(policeChief)
	if deaths := s.told(engine.Spectator, EventDeath); len(deaths) != 1 {
		t.Errorf("the deaths were %v", deaths)
	}
}

func TestTheDeadAreSilentAtTheTableAndByDefaultSeeNoSecret(t *testing.T) {
	s := start(t)
	s.night(choices{policeChief: banditA})
	s.refuses(statement(banditA, engine.ActPass, 0, ""), "inferno.refusal.dead")
	s.wantSeats("roles shown", s.shown(banditA.Viewer()), banditA)
	if dead := s.channel(engine.ChannelDead); dead.Read != engine.Only(engine.SeatsOf(banditA)) || s.channel(engine.ChannelTable).Write.Has(banditA) {
		t.Errorf("the channels are %+v", s.Channels())
	}
}

func TestWithDeadSeeAllTheDeadAreShownEverySecretOnceAndCannotGuess(t *testing.T) {
	s := start(t, "dead-see=all")
	s.round(choices{policeChief: banditA}, choices{policeA: policeB})
	s.night(choices{banditChief: policeA})
	view := s.view(banditA.Viewer())
	if s.shown(banditA.Viewer()) != view.Seats() || len(view.Rounds()[1].Orders) != 2 || len(s.told(banditA.Viewer(), eventCards)) != 2 {
		t.Errorf("the dead saw %v", s.seen(banditA.Viewer()))
	}
	s.wantSeats("roles shown to the living", s.shown(banditB.Viewer()), banditB)
	s.refuses(statement(banditA, ActGuess, policeChief, Chief), "inferno.refusal.seen-all")
}

func TestABadStatementIsRefusedWithItsCause(t *testing.T) {
	s := start(t)
	s.night(choices{banditChief: policeConfidant})
	s.refuses(statement(policeA, "shout", 0, ""), "inferno.refusal.no-such-act")
	s.refuses(statement(policeA, engine.ActClaim, 0, "doctor"), "inferno.refusal.no-such-role")
	s.refuses(statement(policeA, engine.ActSuspect, policeA, ""), "inferno.refusal.name-another")
	s.refuses(statement(policeA, engine.ActSuspect, 0, ""), "inferno.refusal.name-another")
	s.refuses(statement(policeA, engine.ActIntend, policeConfidant, ""), "inferno.refusal.already-out")
	s.refuses(statement(policeA, ActGuess, policeB, Chief), "inferno.refusal.still-alive")
	s.refuses(statement(policeConfidant, ActGuess, policeChief, Chief), "inferno.refusal.known")
	s.refuses(engine.State(policeA, engine.Statement{Act: engine.ActPass, Reason: new(EventEnd.With())}), "engine.refusal.bad-input")
}

func TestEveryPhraseOfEveryActIsWordedAndNamesTheCamp(t *testing.T) {
	s := start(t, "virtual=on")
	wordings := map[string]bool{}
	for _, spec := range acts {
		for phrase := -1; phrase <= phrases && spec.Public && spec.Act != engine.ActQuestion; phrase++ {
			s.do(engine.State(policeA, engine.Statement{Act: spec.Act, Target: policeB, Word: string(Chief), Phrase: phrase}))
			wordings[read(t, 0, section(engine.Msg{}, []engine.Msg{s.events[len(s.events)-1].Msg}))] = true
		}
	}
	if len(wordings) != 6*phrases || !wordings["[Police] 4: I suspect 5.\n"] {
		t.Errorf("the wordings are %v", wordings)
	}
}

func TestAPlayerGetsTheCampThatHeWishesForWhileItHasRoom(t *testing.T) {
	players := make([]engine.Player, 8)
	for i := range 5 {
		players[i].Wish = string(Bandits)
	}
	players[7].Wish = string(Police)
	game := engine.Start(configure(t, 8).Rules, engine.Setup{Players: players})
	defer game.Close()
	for seat := range seating(8).camp(Bandits).All() {
		if wish := players[game.Entrant(seat)].Wish; wish != string(Bandits) {
			t.Errorf("seat %d went to a wish for %q", seat, wish)
		}
	}
}

func TestAnOddTableIsRefused(t *testing.T) {
	if _, err := RuleSets()[0].Configure(9, nil); engine.Reason(err).ID != "engine.refusal.seats" {
		t.Errorf("nine seats: %v", err)
	}
}

func TestEveryOptionChangesTheExplanation(t *testing.T) {
	preset := configure(t, 0)
	usual := read(t, 0, preset.Rules.Explain())
	for _, setting := range preset.Settings {
		for _, choice := range setting.Choices {
			changed := read(t, 0, configure(t, 0, setting.Key+"="+choice.Word).Rules.Explain()) != usual
			if changed != (choice.Word != setting.Preset.Word) {
				t.Errorf("%s=%s: the explanation changed: %t", setting.Key, choice.Word, changed)
			}
		}
	}
}

func TestOnlyABriskNightEndsOnceAllHaveChosen(t *testing.T) {
	for waits, early := range map[string]bool{"brisk": true, "strict": false} {
		game := engine.Start(configure(t, 8, "virtual=off", "waits="+waits).Rules, engine.Setup{Players: make([]engine.Player, 8)})
		t.Cleanup(game.Close)
		for seat := range game.Pending().All() {
			if _, settled := game.Settled(); settled {
				t.Errorf("%s: the night is settled before seat %d has chosen", waits, seat)
			}
			prompt, _ := game.Prompt(seat)
			if err := game.Apply(engine.Answer(seat, prompt.ID, prompt.DefaultPick()...)); err != nil {
				t.Fatal(err)
			}
		}
		if _, settled := game.Settled(); settled != early {
			t.Errorf("%s: settled is %t once all have chosen", waits, settled)
		}
	}
}
