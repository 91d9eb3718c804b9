package inferno

import (
	"slices"
	"testing"

	"nightfall/engine"
)

func TestEachRoleKnowsOnlyItsOwnContacts(t *testing.T) {
	s := start(t)
	s.wantSeats("the chief", s.shown(policeChief.Viewer()), policeChief, policeConfidant, policeUndercover)
	s.wantSeats("the confidant", s.shown(policeConfidant.Viewer()), policeChief, policeConfidant)
	s.wantSeats("the undercover", s.shown(policeUndercover.Viewer()), policeChief, policeUndercover)
	s.wantSeats("a member", s.shown(policeA.Viewer()), policeA)
	s.wantSeats("a spectator", s.shown(engine.Spectator))
}

func TestBothKillsLandTogether(t *testing.T) {
	s := start(t)
	s.night(choices{policeChief: banditChief, banditChief: policeChief})
	s.wantDead(policeChief, banditChief)
}

func TestASideWithoutChiefAndUndercoverLosesAndEachUndercoverSharesHisTrueSidesResult(t *testing.T) {
	s := start(t)
	s.round(choices{policeChief: banditChief}, choices{policeA: banditUndercover})
	s.wantResult(Police)
	s.wantSeats("the winners", s.Result().Winners, policeChief, policeConfidant, policeA, policeB, policeUndercover)
}

func TestAnUndercoversDeathCountsAgainstTheSideThatHeWorksFor(t *testing.T) {
	s := start(t)
	s.round(choices{policeChief: banditChief}, choices{banditA: policeUndercover})
	s.wantRunning()
	s.night(choices{banditConfidant: policeChief})
	s.day(nil)
	s.wantResult(Bandits)
}

func TestACampsLivingMembersVoteOnEachOtherTheEnemysUndercoverIncluded(t *testing.T) {
	s := start(t)
	s.night(choices{banditChief: policeB})
	s.skipDebates()
	s.wantSeats("the undercover's candidates", s.offered(banditUndercover), policeChief, policeConfidant, policeA)
	s.wantSeats("a member's candidates", s.offered(policeA), policeChief, policeConfidant, banditUndercover)
	s.wantSeats("the victim's candidates", s.offered(policeB))
	s.pick(PromptVote, choices{banditUndercover: policeA})
	s.wantDead(policeA, policeB)
}

func TestTheOtherCampWatchesAPurgeButTakesNoPart(t *testing.T) {
	s := start(t, "virtual=on")
	s.refuses(statement(banditA, engine.ActSuspect, policeA, ""), "inferno.refusal.own-camp")
	s.do(statement(policeB, engine.ActSuspect, policeA, ""))
	s.skipDebates()
	s.refuses(s.answer(banditA, policeA), "engine.refusal.no-such-option")
	s.do(s.answer(policeB, policeA))
	watcher := s.view(banditA.Viewer())
	if ballot, _ := watcher.Ballot(Police); ballot.Votes[policeB] != policeA || len(watcher.Rounds()[0].Said) != 1 {
		t.Errorf("the other camp saw %+v", watcher.Rounds())
	}
}

func TestItIsNotSaidWhetherTheSparedOneIsChiefOrConfidant(t *testing.T) {
	for _, named := range []engine.Seat{policeChief, policeConfidant} {
		s := start(t, "virtual=on")
		s.day(choices{policeA: named})
		s.wantDead()
		s.wantSeats("the spared", s.view(engine.Spectator).Spared(), named)
		s.wantSeats("roles shown", s.shown(engine.Spectator))
		want := EventVerdict.With(sideArg("camp", Police), engine.Who("seat", named), engine.Flag("spared", true), engine.Flag("lot", false))
		if got := s.told(engine.Spectator, EventVerdict)[0]; !got.Equal(want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestImmunityHasNoLimitAndTheConfidantKeepsItAfterTheChiefDies(t *testing.T) {
	s := start(t)
	for _, victim := range []engine.Seat{policeB, policeChief, engine.NoSeat} {
		s.round(choices{banditChief: victim}, choices{policeA: policeConfidant})
	}
	s.wantDead(policeB, policeChief)
}

func TestNoDeadPlayersRoleIsShown(t *testing.T) {
	s := start(t)
	s.round(choices{policeChief: banditChief}, choices{banditA: policeUndercover})
	s.wantDead(banditChief, policeUndercover)
	s.wantSeats("roles shown", s.shown(engine.Spectator))
	s.wantSeats("roles shown to the killer", s.shown(policeChief.Viewer()), policeChief, policeConfidant, policeUndercover)
}

func TestTheKillPassesToTheConfidantAndThenTheUndercoverAndNothingIsAnnounced(t *testing.T) {
	s := start(t)
	s.round(choices{banditChief: policeChief}, nil)
	s.wantSeats("killers", s.asked(PromptAssassinate), policeConfidant, banditChief)
	s.round(choices{banditChief: policeConfidant, policeConfidant: banditA}, nil)
	s.wantSeats("killers", s.asked(PromptAssassinate), policeUndercover, banditChief)
	s.night(choices{policeUndercover: banditB})
	s.wantDead(policeChief, policeConfidant, banditA, banditB)
	for _, viewer := range []engine.Seat{engine.NoSeat, policeA, banditChief, policeChief} {
		if told := s.told(viewer.Viewer(), eventInherit); len(told) > 0 {
			t.Errorf("seat %d was told %v", viewer, told)
		}
	}
	if !s.view(policeUndercover.Viewer()).HasKill() || len(s.told(policeConfidant.Viewer(), eventInherit)) != 1 {
		t.Error("each heir must be told, once")
	}
}

func TestUnderStrictSuccessionNobodyKillsForADeadChief(t *testing.T) {
	s := start(t, "succession=strict")
	s.round(choices{banditChief: policeChief}, nil)
	s.wantSeats("killers", s.asked(PromptAssassinate), banditChief)
}

func TestAConfidantWhoInheritsTheKillDoesNotLearnTheUndercoverAndMayKillHim(t *testing.T) {
	s := start(t)
	s.round(choices{banditChief: policeChief}, nil)
	for _, option := range s.prompt(policeConfidant).Options {
		if option.Marks&engine.MarkAlly != 0 || option.Hint != nil {
			t.Errorf("the option %s stands out", option.ID)
		}
	}
	s.night(choices{policeConfidant: policeUndercover})
	s.wantResult(Bandits)
	s.wantPage(engine.Spectator, engine.TopicStory, "Police confidant 2 struck 8, their own undercover, without knowing.")
}

func TestASideStrikesOnlyTheOtherCampItsOwnUndercoverWithAWarningAndNeverOneself(t *testing.T) {
	s := start(t)
	s.wantSeats("the chief's targets", s.offered(policeChief), banditChief, banditConfidant, policeUndercover, banditA, banditB)
	for _, option := range s.prompt(policeChief).Options {
		if warned := option.Marks&engine.MarkAlly != 0 && option.Hint != nil; warned != (option.Seat == policeUndercover) {
			t.Errorf("option %s: warned is %t", option.ID, warned)
		}
	}
	s.round(choices{policeChief: policeUndercover, banditChief: policeA}, nil)
	s.wantDead(policeUndercover, policeA)

	s = start(t)
	s.do(engine.Remove(policeChief))
	s.round(choices{banditChief: policeConfidant}, nil)
	s.wantSeats("the undercover's targets", s.offered(policeUndercover), banditChief, banditConfidant, banditA, banditB)
}

func TestTheResultIsCalledAtDawnIfTheOtherChiefLives(t *testing.T) {
	s := start(t)
	s.round(nil, choices{policeA: banditUndercover})
	s.night(choices{policeChief: banditChief})
	s.wantResult(Police)
}

func TestOtherwiseTheResultWaitsForThePurgesWhichMayDrawTheGame(t *testing.T) {
	for named, winner := range map[engine.Seat]engine.Side{policeUndercover: "", banditB: Police} {
		s := start(t)
		s.round(nil, choices{policeA: banditUndercover})
		s.night(choices{policeChief: banditChief, banditChief: policeChief})
		s.wantRunning()
		s.day(choices{banditA: named})
		s.wantResult(winner)
	}
}

func TestBothSidesLosingAtOneDawnIsADraw(t *testing.T) {
	s := start(t)
	s.round(nil, choices{policeA: banditUndercover, banditA: policeUndercover})
	s.night(choices{policeChief: banditChief, banditChief: policeChief})
	s.wantResult("")
}

func TestByDefaultTheFirstRoundIsVirtualAndPlayStartsWithThePurge(t *testing.T) {
	if !configure(t, 0).Rules.(*rules).virtual {
		t.Error("the virtual round is off by default")
	}
	s := start(t, "virtual=on")
	if dawn := s.told(engine.Spectator, EventDawn); len(dawn) != 1 || !dawn[0].Flag("virtual") || s.asked(PromptDebate) != s.Active() {
		t.Fatalf("the game opened with %v", s.seen(engine.Spectator))
	}
	s.wantDead()
	s.day(nil)
	s.night(choices{policeChief: banditA})
	s.wantDead(banditA)
}

func TestTheLivingMayWhisperUnseenUnlessTheHostForbidsIt(t *testing.T) {
	s := start(t)
	s.night(choices{policeChief: banditA})
	whisper := s.channel(engine.ChannelWhisper)
	if whisper.Write != s.Active() || whisper.Read.Has(engine.Spectator) || whisper.Read.Has(banditA.Viewer()) {
		t.Errorf("whispers are %+v", whisper)
	}
	if start(t, "whispers=off").channel(engine.ChannelWhisper).Name != "" {
		t.Error("whispers=off has whispers")
	}
}

func TestEachCampHoldsOneChiefOneConfidantAndOneUndercoverAndEverySeatIsAsLikely(t *testing.T) {
	const deals, seats = 1000, 8
	config := configure(t, seats)
	var chief, sits [seats + 1]int
	for n := range deals {
		game := engine.Start(config.Rules, engine.Setup{Seed: engine.SeedFrom(1, n), Players: make([]engine.Player, seats)})
		view := NewView(engine.AllSeeing)
		for _, event := range game.Drain() {
			view.Apply(event.Msg)
		}
		for _, half := range [][]engine.Role{view.known[1:5], view.known[5:9]} {
			if !slices.Equal(slices.Sorted(slices.Values(half)), slices.Sorted(slices.Values(roles))) {
				t.Fatalf("a camp holds %v", half)
			}
		}
		chief[view.Holder(Police, Chief)]++
		chief[view.Holder(Bandits, Chief)]++
		sits[1+game.Entrant(1)]++
		game.Close()
	}
	for i := 1; i <= seats; i++ {
		// Four standard deviations either way.
		if chief[i] < 195 || chief[i] > 305 || sits[i] < 83 || sits[i] > 167 {
			t.Errorf("seat %d was chief %d times, and entrant %d took seat 1 %d times", i, chief[i], i, sits[i])
		}
	}
}

func TestACampWithOneLivingMemberHoldsNoPurge(t *testing.T) {
	s := start(t)
	for _, seat := range []engine.Seat{policeConfidant, banditUndercover, policeA} {
		s.do(engine.Remove(seat))
	}
	s.night(choices{banditChief: policeB})
	s.wantSeats("debaters", s.asked(PromptDebate), banditChief, banditConfidant, policeUndercover, banditA, banditB)
	s.day(nil)
	if verdicts := s.told(engine.Spectator, EventVerdict); len(verdicts) != 1 || sideIn(verdicts[0], "camp") != Bandits {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

func TestThreeRoundsInARowWithoutADeathAreADraw(t *testing.T) {
	s := start(t)
	s.round(nil, nil)
	s.round(choices{policeChief: banditA}, nil)
	s.round(nil, choices{policeA: policeChief})
	s.round(nil, nil)
	s.wantRunning()
	s.round(nil, nil)
	s.wantResult("")
}

func TestWhenNobodyCanDieAnyMoreTheDrawIsCalledAtTheEndOfTheRound(t *testing.T) {
	s := start(t)
	for _, seat := range []engine.Seat{policeConfidant, policeA, policeB, banditConfidant, banditA, banditB} {
		s.do(engine.Remove(seat))
	}
	s.night(choices{policeChief: banditChief, banditChief: policeChief})
	s.wantSeats("the living", s.Active(), banditUndercover, policeUndercover)
	s.wantResult("")
	if len(s.told(engine.Spectator, EventNight)) != 1 {
		t.Error("two lone undercovers sat through another night")
	}
}
