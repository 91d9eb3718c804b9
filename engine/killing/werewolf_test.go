package killing_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/internal/words"
)

// In each of these the wolves sit first, and then the seer, the witch and the hunter.
const (
	sixSeats    = "wolf wolf seer hunter villager villager"
	nineSeats   = "wolf wolf wolf seer witch hunter villager villager villager"
	guarded     = "wolf wolf wolf seer witch hunter guard villager villager"
	withIdiot   = "wolf wolf wolf seer witch hunter idiot villager villager"
	withKing    = "wolf wolf wolf-king seer witch hunter villager villager villager"
	withWhite   = "wolf wolf white-wolf-king seer witch hunter villager villager villager"
	twelveSeats = "wolf wolf wolf wolf seer witch hunter idiot villager villager villager villager"
)

func TestWerewolfsFixedTables(t *testing.T) {
	for seats, table := range map[int]string{
		6:  "wolf:2,seer,hunter,villager:2 all all false",
		9:  "wolf:3,seer,witch,hunter,villager:3 edge hidden false",
		12: "wolf:4,seer,witch,hunter,idiot,villager:4 edge hidden true",
	} {
		r := configure(t, "werewolf", seats).Rules.(*killing.Rules)
		want(t, "the table", fmt.Sprint(engine.DealWord(r.Deal()), " ", r.Win, " ", r.Cards, " ", r.Sheriff), table)
	}
	set := ruleSet(t, "狼人杀")
	want(t, "the sizes", fmt.Sprint(set.Sizes.Min, set.Sizes.Default, set.Sizes.Max, set.Sides), "6 9 16 [town bandits]")
	want(t, "the offer at 12", set.Offers[0].Options["deal"], "wolf:4,seer,witch,hunter,guard,villager:4")
}

func TestACardIsShownAtDeathOnlyAtSixSeats(t *testing.T) {
	want(t, "at six", deal(t, "werewolf", sixSeats).night(moves{1: 3}).shown(3), "seer")
	g := deal(t, "werewolf", nineSeats).nights(moves{1: 4}, nil).out(1)
	want(t, "at nine", g.shown(4)+g.shown(1), "")
}

func TestTheWolvesWinByAnEdge(t *testing.T) {
	g := deal(t, "werewolf", nineSeats).nights(moves{1: 7}, nil).out(8)
	want(t, "with a villager left", g.winner(), "")
	want(t, "with none", g.nights(moves{1: 9}, nil).winner(), killing.Bandits)
	g = deal(t, "werewolf", nineSeats).nights(moves{1: 4}, nil).out(5).nights(moves{1: 6}, nil)
	want(t, "with no god", g.winner(), killing.Bandits)
	want(t, "the last god's shot, which would come after the win", g.turns(killing.PhaseShot), "4 5")
}

func TestAtSixSeatsTheWolvesMustKillEverybody(t *testing.T) {
	g := deal(t, "werewolf", sixSeats).night(moves{1: 5}).out(6).night(moves{1: 3})
	want(t, "with one god left against two", g.winner(), "")
	want(t, "with nobody", g.out(4).winner(), killing.Bandits)
}

func TestTheVillageWinsWhenNoWolfLives(t *testing.T) {
	g := deal(t, "werewolf", nineSeats).nights(nil, moves{5: "poison-1"}).out(2).nights(nil, nil).out(3)
	want(t, "the winners", g.Result().Winners, seats(4, 5, 6, 7, 8, 9))
}

func TestANightThatMeetsBothWinsGoesToTheWolves(t *testing.T) {
	g := deal(t, "werewolf", nineSeats).nights(moves{1: 7}, nil).out(2).nights(moves{1: 8}, nil).out(3).nights(moves{1: 9}, moves{5: "poison-1"})
	want(t, "the winner", g.winner(), killing.Bandits)
}

func TestTheWolvesKnowEachOtherAndAttackAnybodyOrNobody(t *testing.T) {
	g := deal(t, "werewolf", withKing)
	want(t, "a wolf's allies", g.view(1).Allies(), seats(2, 3))
	want(t, "a villager's", g.view(7).Allies(), 0)
	want(t, "who talks at night", g.channel(engine.ChannelTeam, 3).Write, seats(1, 2, 3))
	want(t, "the targets", g.options(1), "1 2 3 4 5 6 7 8 9 pass")
	want(t, "after a pass", g.nights(moves{1: "pass"}, nil).dead(), "")
	want(t, "after they choose a wolf", g.out(9).nights(moves{1: 1, 2: 1, 3: 1}, nil).dead(), "9 1")
}

func TestAWolfSelfDestructsDuringAnySpeech(t *testing.T) {
	g := deal(t, "werewolf", nineSeats)
	wantRefusal(t, g.act(1, killing.ActExplode, 0), "only during a speech")
	g.nights(moves{1: 7}, nil).until("speech")
	wantRefusal(t, g.act(8, killing.ActExplode, 0), "Your role cannot")
	want(t, "a wolf can", g.view(2).Can(killing.ActExplode), true)
	g.acts(2, killing.ActExplode, 0).until("night")
	want(t, "the dead", g.dead(), "7 2")
	want(t, "the card", g.shown(2), "wolf")
	want(t, "the speeches", g.turns(killing.PhaseSpeeches), "8")
	want(t, "the ballots", len(g.told(engine.Spectator, "ballot")), 0)
	wantRefusal(t, g.until("vote").act(1, killing.ActExplode, 0), "only during a speech")
}

func TestTheSeerLearnsWhetherAnotherSeatIsAWolf(t *testing.T) {
	g := deal(t, "werewolf", withKing)
	want(t, "may check himself", g.offers(4, 4), false)
	g.nights(moves{4: 3}, nil).out(9).nights(moves{4: 5}, nil)
	wantText(t, g.log(4), "Night 1 check: 3 is a wolf.", "Night 2 check: 5 is not a wolf.")
	want(t, "what he knows of the wolf king's card", g.view(4).Seat(3).Role, "")
	want(t, "checks that the witch hears", len(g.told(5, "check")), 0)
}

func TestTheWitchHasOneCureAndOnePoisonAndUsesOneInANight(t *testing.T) {
	g := deal(t, "werewolf", nineSeats).night(moves{1: 7})
	want(t, "the victim that she is told", g.last(5, "victim").Seat("target"), 7)
	want(t, "her options", g.options(5), "7 poison-1 poison-2 poison-3 poison-4 poison-6 poison-7 poison-8 poison-9 pass")
	want(t, "how many she may pick", g.prompt(5).Max, 1)
	g.answer(moves{5: 7})
	want(t, "the dead after the cure", g.dead(), "")
	g.out(1).night(moves{2: 7})
	want(t, "victims told once the cure is gone", len(g.told(5, "victim")), 1)
	want(t, "her prompt names the victim", g.prompt(5).Text.Seat("victim"), engine.NoSeat)
	want(t, "a second cure", g.offers(5, 7), false)
	g.answer(moves{5: "poison-2"})
	want(t, "the dead after the poison", g.dead(), "1 2 7")
	want(t, "her prompt with both gone", g.out(8).night(nil).prompt(5).Text.ID, killing.PromptHunch)
}

func TestWhenTheWitchMayCureHerself(t *testing.T) {
	for _, c := range []struct {
		rules, seated string
		witch         engine.Seat
		first, later  bool
	}{
		{"werewolf", nineSeats, 5, true, false},
		{"werewolf", twelveSeats, 6, false, false},
		{"werewolf self-cure=never", nineSeats, 5, false, false},
		{"werewolf self-cure=always", twelveSeats, 6, true, true},
	} {
		want(t, c.rules+" on night 1", deal(t, c.rules, c.seated).night(moves{1: c.witch}).offers(c.witch, c.witch), c.first)
		g := deal(t, c.rules, c.seated).nights(nil, nil).out(9).night(moves{1: c.witch})
		want(t, c.rules+" on night 2", g.offers(c.witch, c.witch), c.later)
	}
}

func TestTheWitchPoisonsOnTheNightThatSheDies(t *testing.T) {
	want(t, "the dead", deal(t, "werewolf", nineSeats).nights(moves{1: 5}, moves{5: "poison-8"}).dead(), "5 8")
}

func TestTheHunterShootsUnlessHeIsPoisoned(t *testing.T) {
	g := deal(t, "werewolf", nineSeats).nights(moves{1: 6}, nil).at("shoot", moves{6: 1})
	want(t, "the dead when the wolves kill him", g.dead(), "6 1")
	want(t, "the cards", g.shown(6)+g.shown(1), "hunter")
	want(t, "when he is voted out", deal(t, "werewolf", nineSeats).out(6).at("shoot", moves{6: 2}).dead(), "6 2")
	want(t, "his card if he holds his fire", deal(t, "werewolf", nineSeats).out(6).at("shoot", moves{6: "pass"}).shown(6), "")
	for what, attacked := range map[string]moves{"poisoned": nil, "attacked and poisoned": {1: 6}} {
		g := deal(t, "werewolf", nineSeats).nights(attacked, moves{5: "poison-6"}).until("shoot")
		want(t, "his options when "+what, g.options(6), "pass")
		wantText(t, g.log(6), "leaves you no last move")
	}
}

func TestEveryDeathThatCouldBringAShotGetsTheSamePause(t *testing.T) {
	pause := func(victim engine.Seat) string {
		g := deal(t, "werewolf", nineSeats).nights(moves{1: victim}, nil).until("shoot")
		g.do(g.pick(victim, "pass"))
		linger, _ := g.Settled()
		return fmt.Sprint(g.Asks(), g.Wait().Length, g.Wait().Held, linger.For)
	}
	want(t, "a villager's pause", pause(7), pause(6))
	want(t, "pauses where the card says that there is no shot", deal(t, "werewolf", sixSeats).night(moves{1: 5}).until("speech").turns(killing.PhaseShot), "")
}

func TestTheGuard(t *testing.T) {
	g := deal(t, "werewolf", guarded).nights(moves{1: 7, 7: 7}, nil)
	want(t, "the dead when he shields himself", g.dead(), "")
	g.out(9).until("night")
	wantRefusal(t, g.try(g.pick(7, 7)), "last night")
	want(t, "against poison", g.nights(moves{7: 4}, moves{5: "poison-4"}).dead(), "9 4")
	want(t, "himself again, a night later", g.out(1).until("night").offers(7, 7), true)
}

func TestASeatThatIsBothGuardedAndCuredDies(t *testing.T) {
	g := deal(t, "werewolf", guarded).nights(moves{1: 6, 7: 6}, moves{5: 6})
	want(t, "the dead", g.dead(), "6")
	want(t, "a hunter who dies so may shoot", g.until("shoot").offers(6, 1), true)
}

func TestTheIdiotOutlivesTheVoteAndLosesHisOwn(t *testing.T) {
	g := deal(t, "werewolf", withIdiot).nights(moves{1: 4}, nil).out(7)
	want(t, "the dead", g.dead(), "4")
	want(t, "his card", g.shown(7), "idiot")
	g.nights(moves{1: 5}, nil).until("vote")
	want(t, "he speaks on", strings.Count(g.turns(killing.PhaseSpeeches), "7"), 2)
	want(t, "he votes", g.Pending().Has(7), false)
	want(t, "he can be voted for", g.offers(1, 7), false)
	want(t, "the winner while he is the last god", g.out(6).winner(), "")
	want(t, "once he is killed", g.nights(moves{1: 7}, nil).winner(), killing.Bandits)
}

func TestTheIdiotGivesUpTheBadge(t *testing.T) {
	g := deal(t, "werewolf", twelveSeats).at("stand", moves{8: "stand"}).out(8)
	want(t, "he may keep it", g.until("badge").offers(8, 8), false)
	want(t, "the sheriff", g.at("badge", moves{8: 5}).view(engine.Spectator).Sheriff(), 5)
}

func TestTheWolfKingShootsAndNobodyShowsACard(t *testing.T) {
	g := deal(t, "werewolf", withKing).out(3).at("shoot", moves{3: 6}).at("shoot", moves{6: 1})
	want(t, "the dead", g.dead(), "3 6 1")
	want(t, "the cards", g.shown(3)+g.shown(6), "")
	want(t, "poisoned", deal(t, "werewolf", withKing).nights(nil, moves{5: "poison-3"}).until("shoot").options(3), "pass")
	g = deal(t, "werewolf", withKing).until("speech").acts(3, killing.ActExplode, 0).until("night")
	want(t, "shots after he self-destructs", g.turns(killing.PhaseShot), "")
}

func TestTheWhiteWolfKingTakesASeatWithHimUnlessHeIsTheLast(t *testing.T) {
	g := deal(t, "werewolf", withWhite).until("speech").acts(3, killing.ActExplode, 0).at("shoot", moves{3: 4})
	want(t, "the dead", g.dead(), "3 4")
	want(t, "voted out", deal(t, "werewolf", withWhite).out(3).until("shoot").options(3), "pass")
	g = deal(t, "werewolf", withWhite).nights(nil, moves{5: "poison-1"}).out(2).nights(nil, nil).until("speech").acts(3, killing.ActExplode, 0)
	want(t, "as the last wolf", fmt.Sprint(g.winner(), " ", g.dead()), "town 1 2 3")
}

func TestTheNightHasTwoPartsWhetherOrNotTheWitchLives(t *testing.T) {
	g := deal(t, "werewolf", nineSeats).out(5).until("night")
	for _, part := range []string{"first", "second"} {
		want(t, "who is asked in the "+part+" part", g.Pending(), g.alive())
		want(t, "it is held", g.choose(nil).asking() == "night" && g.Wait().Held, true)
		g.do(engine.Timeout())
	}
	want(t, "second parts with no witch dealt", len(deal(t, "werewolf", sixSeats).until("speech").told(1, "late-night")), 0)
}

func TestDeathsAreToldInSeatOrderWithNoCause(t *testing.T) {
	killed := deal(t, "werewolf", nineSeats).nights(moves{1: 8}, moves{5: "poison-4"})
	swapped := deal(t, "werewolf", nineSeats).nights(moves{1: 4}, moves{5: "poison-8"})
	want(t, "the dead", killed.dead(), "4 8")
	want(t, "what the table hears", killed.log(engine.Spectator), swapped.log(engine.Spectator))
}

func TestTheDeadHaveWordsThenTheShotThenTheBadge(t *testing.T) {
	g := deal(t, "werewolf", twelveSeats).nights(moves{1: 7}, nil).at("stand", moves{7: "stand"})
	for _, kind := range []string{"last-words", "shoot", "badge", "speech"} {
		want(t, "the next ask", g.asking(), kind)
		g.do(engine.Timeout())
	}
}

func TestLastWordsAreForNightOneAndTheDay(t *testing.T) {
	g := deal(t, "werewolf", nineSeats).nights(moves{1: 7}, moves{5: "poison-8"}).out(1).nights(moves{2: 6}, nil).at("shoot", moves{6: 2}).until("speech")
	want(t, "last words", g.turns(killing.PhaseLastWords), "7 8 1 2")
}

func TestEachSpeaksOnceFromBesideTheDeadAndTheVoteIsSealed(t *testing.T) {
	g := deal(t, "werewolf", nineSeats).nights(moves{1: 7}, nil).until("vote")
	want(t, "the speeches", g.turns(killing.PhaseSpeeches), "8 9 1 2 3 4 5 6")
	g.do(g.pick(1, 2))
	want(t, "votes that others see", len(g.told(2, "vote")), 0)
}

func TestATieBringsSpeechesAndOneMoreVoteOfTheOthers(t *testing.T) {
	tied := func() *table { return deal(t, "werewolf", nineSeats).vote(moves{1: 4, 4: 1}).until("vote") }
	g := tied()
	want(t, "who speaks again", g.turns(killing.PhaseRunOff), "1 4")
	want(t, "who votes", g.Pending(), seats(2, 3, 5, 6, 7, 8, 9))
	want(t, "for whom", g.options(2), "1 4 abstain")
	want(t, "the dead", g.vote(moves{5: 1}).dead(), "1")
	g = tied().vote(moves{5: 1, 2: 4})
	want(t, "after a second tie", g.dead()+g.asking(), "night")
}

func TestAWerewolfTableNeverSpeaksOfBanditsOrPolice(t *testing.T) {
	config := configure(t, "werewolf", 12)
	g := deal(t, "werewolf", twelveSeats).nights(moves{1: 9, 5: 1}, moves{6: "poison-2"}).out(1).out(3).out(4)
	var msgs []engine.Msg
	sections := config.Rules.Explain()
	for seat := range engine.FirstSeats(12).All() {
		msgs = append(msgs, g.seen(seat.Viewer())...)
		for _, topic := range []engine.Topic{engine.TopicRole, engine.TopicTable, engine.TopicTips, engine.TopicStory} {
			sections = append(sections, g.view(seat.Viewer()).Describe(topic)...)
		}
	}
	for _, section := range sections {
		msgs = append(msgs, section.Lines...)
	}
	for _, setting := range config.Settings {
		msgs = append(msgs, setting.Label, setting.Help, setting.Value.Label)
	}
	foreign := regexp.MustCompile("(?i)bandit|police|匪|警察")
	for _, m := range msgs {
		for _, text := range words.InEveryLanguage(m) {
			if foreign.MatchString(text) {
				t.Errorf("%s reads %q", m.ID, text)
			}
		}
	}
}
