package sanguosha

import (
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
)

var threes = table{mode: ModeTeams}

// lineUp starts 3v3 with characters who are asked nothing in a quiet turn.
func lineUp(t *testing.T, options ...string) *scene {
	return fresh(t, ModeTeams, 6, engine.Setup{Cast: strings.Fields("liu-bei guan-yu zhang-fei cao-cao zhao-yun gan-ning")}, options...)
}

// turns checks that these seats play next, in order, and lets each turn run out.
func (s *scene) turns(seats ...engine.Seat) {
	s.Helper()
	for _, seat := range seats {
		s.do(seat, OptionEnd)
		if _, p := s.open(); p.Text.ID == PromptDiscard {
			s.timeout()
		}
	}
}

func TestTeamsSitInTheOpenWithNoLightningAndNoRulerSkills(t *testing.T) {
	s := lineUp(t)
	v := s.view(engine.Spectator)
	var seating []any
	for seat := range v.Seats().All() {
		seating = append(seating, v.Player(seat).Role, v.Player(seat).Side)
	}
	s.equal("seating", seating, "[ruler good bodyguard good henchman bad villain bad henchman bad bodyguard good]")
	s.equal("between the leaders", v.Distance(A, D), 3)
	s.equal("cards", []any{v.DeckSize() + 24, CardsOf(s.g.pile...).Within(Lightning.Cards()).Len()}, "[106 0]")
	s.health(5, 4, 4, 5, 4, 4)
	s.equal("ruler skills", []bool{v.Player(A).Has(Rouse), s.g.players[A].Has(Rouse), s.g.players[D].Has(Escort)}, "[false false false]")
	s.equal("a team-mate's hand", s.view(B.Viewer()).Player(A).Hand.Len(), 0)
	s.hands(4, 4, 4, 4, 4, 4)
	s.asked(D, PromptFirstTeam) // only now, with the characters shown and the hands dealt
}

func TestWishesChooseTeamsAndLeaders(t *testing.T) {
	for wishes, want := range map[string][]engine.Role{
		"villain good bad ruler good bad":  {Villain, Bodyguard, Henchman, Ruler, Bodyguard, Henchman},
		"bad bad villain good ruler -":     {Henchman, Henchman, Villain, Bodyguard, Ruler, Bodyguard},
		"good good good good good villain": {5: Villain},
	} {
		var setup engine.Setup
		for wish := range strings.FieldsSeq(wishes) {
			setup.Players = append(setup.Players, engine.Player{Wish: wish})
		}
		s := fresh(t, ModeTeams, 6, setup)
		var seated engine.Seats
		for seat := range s.g.everyone.All() {
			entrant := s.host.Entrant(seat)
			if seated = seated.With(engine.Seat(entrant + 1)); want[entrant] != "" {
				s.equal(wishes, s.g.players[seat].role, want[entrant])
			}
		}
		s.equal("everybody is seated", seated, s.g.everyone)
	}
}

func TestChanceSettlesWhatWishesDoNot(t *testing.T) {
	rulers, villains := map[int]bool{}, map[int]bool{}
	for n := range 40 {
		s := fresh(t, ModeTeams, 6, engine.Setup{Seed: engine.SeedFrom(1, n), Players: []engine.Player{{Wish: "ruler"}, {Wish: "ruler"}, {}, {}, {}, {}}})
		rulers[s.host.Entrant(A)], villains[s.host.Entrant(D)] = true, true
		s.equal("the loser of the lot stays in the team", s.host.Entrant(B) < 2 || s.host.Entrant(F) < 2, true)
	}
	if len(rulers) != 2 || len(villains) != 4 {
		t.Errorf("the Rulers were %v and the Villains %v", rulers, villains)
	}
}

func TestTheDraftIsOpenAndTheAssignmentSecret(t *testing.T) {
	s := fresh(t, ModeTeams, 6, engine.Setup{})
	first := s.asked(A, PromptDraft).Options[15].ID
	s.do(A, first)
	s.refused(engine.Answer(D, s.asked(D, PromptDraft).ID, first, s.asked(D, PromptDraft).Options[0].ID), "no-such-option")
	for range 7 {
		s.timeout() // an absent leader does not stall the game
	}
	var picks []any
	for _, m := range s.seen(engine.Spectator, eventDrafted) {
		picks = append(picks, sideIn(m), len(charactersIn(m)))
	}
	s.equal("the picks", picks, "[good 1 bad 2 good 2 bad 2 good 2 bad 2 good 2 bad 2 good 1]")
	v := s.view(engine.Spectator)
	draft := v.Draft()
	s.equal("the draft", []any{v.Drafting(), len(draft.Pool), len(draft.Good), len(draft.Bad)}, "[true 16 8 8]")

	told := len(s.events)
	s.do(A, first)
	s.refused(engine.Answer(A, s.asked(A, PromptAssign).ID, first), "no-such-option")
	s.do(A, draft.Good[7].Name, draft.Good[3].Name)
	s.equal("events before both have assigned", len(s.events), told)
	s.timeout()
	v = s.view(engine.Spectator)
	var cast []*Character
	for seat := range v.Seats().All() {
		cast = append(cast, v.Player(seat).Character)
	}
	s.equal("the cast", slices.Equal(cast, []*Character{draft.Good[0], draft.Good[7], draft.Bad[1], draft.Bad[0], draft.Bad[2], draft.Good[3]}), true)
	s.equal("drafting", v.Drafting(), false)
}

func TestARoundIsFourSlotsAndMayOpenWithHelpers(t *testing.T) {
	s := lineUp(t)
	s.do(D, SideGood)
	s.do(A, OptionHelpers, F)
	s.turns(F, B)
	v := s.view(engine.Spectator)
	s.equal("who has acted", []bool{v.Player(A).Acted, v.Player(B).Acted, v.Player(F).Acted}, "[false true true]")
	s.do(D, OptionLeader)
	s.turns(D, A)
	s.do(D, C)
	s.turns(C, E)

	v = s.view(engine.Spectator)
	s.equal("the next round", []any{v.Round(), v.Player(B).Acted, v.firstTeam(), s.host.Wait().Round}, "[2 false good 2]")
	s.do(A, OptionLeader)
	s.turns(A)
	s.do(D, OptionHelpers, E)
	s.turns(E, C)
	s.do(A, B)
	s.turns(B, F, D)
	s.questioned(PromptFirstTeam, D)
}

func TestTheVillainMayGoFirstInEveryRound(t *testing.T) {
	s := lineUp(t)
	s.do(D, SideBad)
	for s.g.round < 2 {
		s.timeout()
	}
	s.told(EventTurn, D, A, C, E, B, F)
	s.asked(D, PromptUnit)
}

func TestAHelperWhoDiesInHisTurnDoesNotCostTheOtherHis(t *testing.T) {
	s := lineUp(t)
	s.do(D, SideGood)
	s.do(A, OptionHelpers, B)
	s.say(B, ActConcede, nobody, "")
	s.turns(F)
	s.equal("the ring closes", s.g.distance(A, C, Cards{}), 1)
	for s.g.round < 2 {
		s.timeout()
	}
	s.do(A, OptionHelpers)
	s.turns(F)
	s.asked(D, PromptUnit)
}

func TestAnEmptyUnitStillFillsItsSlot(t *testing.T) {
	s := lineUp(t)
	s.apply(engine.Remove(C))
	s.apply(engine.Remove(E))
	s.do(D, SideGood)
	s.do(A, OptionLeader)
	s.turns(A)
	s.do(D, OptionHelpers)
	s.do(A, B)
	s.turns(B, F, D)
	s.do(A, OptionLeader)
	s.told(EventTurn, A, B, F, D, A)
}

func TestATurnUnderAcediaIsStillTheTurnOfTheRound(t *testing.T) {
	deck := []int{int(Acedia.Cards().First())}
	for n := range 30 {
		deck = append(deck, n+1)
	}
	s := fresh(t, ModeTeams, 6, engine.Setup{Cast: strings.Fields("liu-bei guan-yu zhang-fei cao-cao zhao-yun gan-ning"), Deck: deck})
	s.do(D, SideGood)
	s.do(A, OptionLeader, "acedia", D)
	for s.g.round < 2 {
		s.timeout()
	}
	s.told(eventSkipped, D)
	s.told(EventTurn, A, D, B, F, C, E)
}

func TestKillingAnyHelperDrawsThreeWithNoPenalty(t *testing.T) {
	s := threes.begin(t, seat{is: LiuBei, hand: "attack, duel", wears: "red-hare"}, seat{health: 1}, seat{health: 1})
	s.do(A, "attack", B)
	s.hands(4)
	s.wears(A, "red-hare")
	s.do(A, "duel", C)
	s.hands(6)

	s = table{mode: ModeTeams, turn: B}.begin(t, seat{}, seat{is: HuangGai, health: 1})
	s.do(B, SelfInjury)
	s.told(EventDied, B)
	s.told(eventReward)
}

func TestALeadersDeathEndsItHoweverItComes(t *testing.T) {
	s := table{mode: ModeTeams, turn: C}.begin(t, seat{}, seat{dead: true}, seat{hand: "attack"}, seat{health: 1})
	s.do(C, "attack", D)
	s.won(SideGood, A, B, F)

	s = threes.begin(t, seat{is: HuangGai, health: 1})
	s.do(A, SelfInjury)
	s.won(SideBad, C, D, E)

	s = fresh(t, ModeTeams, 6, engine.Setup{})
	s.say(D, ActConcede, nobody, "")
	s.won(SideGood, A, B, F)
}

func TestEveryCardWithSeveralTargetsHasADirection(t *testing.T) {
	for _, c := range []struct {
		steps      []any
		anti, with []engine.Seat
	}{
		{[]any{"barbarians"}, []engine.Seat{A, B, C, D, E}, []engine.Seat{E, D, C, B, A}},
		{[]any{"raining-arrows"}, []engine.Seat{A, B, C, D, E}, []engine.Seat{E, D, C, B, A}},
		{[]any{"peach-garden"}, []engine.Seat{F, A, B, C, D, E}, []engine.Seat{F, E, D, C, B, A}},
		{[]any{"harvest"}, []engine.Seat{F, A, B, C, D, E}, []engine.Seat{F, E, D, C, B, A}},
		{[]any{"attack", engine.SeatsOf(B, C, E)}, []engine.Seat{B, C, E}, []engine.Seat{E, C, B}},
	} {
		for direction, want := range map[engine.OptionID][]engine.Seat{OptionAnticlockwise: c.anti, OptionClockwise: c.with} {
			seats := slices.Repeat([]seat{{health: 3}}, 6)
			seats[5].hand, seats[5].wears = c.steps[0].(string), "sky-halberd"
			s := table{mode: ModeTeams, turn: F}.begin(t, seats...)
			s.do(F, append(c.steps, direction)...)
			for !s.g.choosingAction {
				s.timeout()
			}
			s.told(eventEffect, want...)
		}
	}
}

func TestPeachesAndRaidKeepActionOrderWhateverTheDirection(t *testing.T) {
	held := seat{hand: "dodge"}
	s := table{mode: ModeTeams, turn: C, whole: true}.begin(t, held, seat{health: 1}, seat{is: ZhangLiao, hand: "barbarians"}, held, held, held)
	s.accept(C, Raid, "1, 6")
	s.equal("the first robbed", s.seen(engine.Spectator, EventTook)[0].Seat("from"), F)
	s.do(C, "barbarians", OptionClockwise)
	s.questioned(PromptPeach, C, D, E)
}

func TestSkillsReachEitherTeam(t *testing.T) {
	s := threes.begin(t, seat{is: SunShangxiang, hand: "dodge, dodge"}, seat{}, seat{health: 1})
	s.do(A, Marriage, "dodge, dodge", C)
	s.health(3, 4, 2)
}

func TestEachTeamHasAChannelUnlessTheHostTurnsItOff(t *testing.T) {
	s := lineUp(t)
	good := s.host.Channels()[1]
	s.equal("the channel", []any{good.Name, good.Write, good.Read}, []any{"team", engine.SeatsOf(A, B, F), engine.Only(engine.SeatsOf(A, B, F))})
	s.equal("channels", len(s.host.Channels()), 3)
	s.equal("channels when it is off", len(lineUp(t, "team-chat=off").host.Channels()), 1)
}
