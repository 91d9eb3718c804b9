package sanguosha

import (
	"slices"
	"testing"

	"nightfall/engine"
)

var rebirths = table{mode: ModeReincarnation}

const three = "dodge, dodge, dodge"

func TestReincarnationIsForEightAndAHouseRuleFromFive(t *testing.T) {
	for seats, house := range map[int]bool{5: true, 7: true, 8: false, 10: false} {
		summary := configure(t, ModeReincarnation, seats).Rules.Explain()[0].Lines
		if got := slices.ContainsFunc(summary, func(m engine.Msg) bool { return m.ID.Name() == "house-rule" }); got != house {
			t.Errorf("with %d seats, shown as a house rule: %t", seats, got)
		}
	}
}

func TestOneOfferingATurnHoweverManyAreDead(t *testing.T) {
	s := rebirths.begin(t, seat{hand: "peach, peach", wears: "red-hare"}, seat{}, seat{dead: true}, seat{dead: true})
	s.do(A, Offering)
	s.equal("hand cards only", len(s.asked(A, PromptCards).Options), 2)
	s.do(A, "peach")
	s.equal("the dead only", len(s.asked(A, PromptTarget).Options), 2)
	s.do(A, C)
	s.barred(A, Offering, "one-offering")
	s.windows()
	s.do(A, OptionEnd)
	s.do(B, Offering, "attack", C)
	s.equal("offerings", s.g.players[C].offerings.Len(), 2)

	rebirths.begin(t, seat{hand: "peach"}).barred(A, Offering, "none-dead")
}

func TestOfferingsAreMadeOnlyInTheGiversOwnTurn(t *testing.T) {
	s := rebirths.begin(t, seat{hand: "attack"}, seat{hand: "peach"}, seat{dead: true})
	s.say(B, actStops, nobody, "on")
	s.do(A, "attack", B)
	s.refused(engine.Answer(B, s.asked(B, PromptRespond).ID, Offering.option.ID), "no-such-option")
}

func TestOfferingsCannotBeTouchedOrReshuffled(t *testing.T) {
	s := table{mode: ModeReincarnation, prepare: leaveInPile(0, 2)}.begin(t, seat{hand: "dismantle, draw-two"}, seat{dead: true, offerings: three})
	s.do(A, "dismantle")
	s.refused(engine.Answer(A, s.asked(A, PromptTarget).ID, "2"), "no-such-option")
	s.back(A)
	s.do(A, "draw-two")
	s.holds(A, "dismantle, attack, attack")
	s.equal("the draw pile and the offerings", []int{len(s.g.pile), s.g.players[B].offerings.Len()}, []int{0, 3})
}

func TestOnlyTheGiverAndTheDeadSeeAnOffering(t *testing.T) {
	s := rebirths.begin(t, seat{is: LiuBei, health: 1, hand: "peach, dodge"}, seat{dead: true})
	s.do(A, Offering, "peach", B)
	for viewer, want := range map[engine.Viewer]int{1: 1, 2: 1, 3: 0, engine.Spectator: 0} {
		m := s.seen(viewer, EventOffered)[0]
		s.equal("what is seen", []any{CardsIn(m).Len(), m.Seat("seat"), m.Seat("to"), m.Num("total")}, []any{want, A, B, 1})
	}
	s.do(A, Benevolence, "dodge", C)
	s.health(1) // an offering is no gift of Benevolence
	s.discarded("")
}

func TestTheFourthOfferingBringsBackAtOnce(t *testing.T) {
	s := rebirths.begin(t, seat{is: LuXun, hand: "peach"}, seat{is: GuanYu, dead: true, offerings: three})
	s.equal("distance past the dead", s.g.distance(A, C, Cards{}), 1)
	s.do(A, Offering, "peach", B)
	s.told(EventReborn)
	s.accept(A, LinkedCamps)
	p := &s.g.players[B]
	s.equal("the new character", []any{p.Character.Kingdom, p.Character != GuanYu, p.MaxHealth}, []any{Shu, true, p.Character.Health})
	s.health(3, 1)
	s.holds(B, three+", peach")
	s.equal("distance now", s.g.distance(A, C, Cards{}), 2)
	s.barred(A, Offering, "one-offering")
	s.do(A, "attack", B)
	s.pass(A, PromptSkill)
	s.do(B, "dodge")
	s.do(A, OptionEnd)
	s.told(EventTurn, B)
}

func TestTheRebornHaveAHandLimitOfOneAndMayOffer(t *testing.T) {
	s := table{mode: ModeReincarnation, turn: B}.begin(t, seat{}, seat{reborn: true, health: 1, hand: three + ", peach"}, seat{dead: true})
	s.do(B, Offering, "peach", C, OptionEnd)
	s.equal("to discard", s.asked(B, PromptDiscard).Min, 2)
}

func TestTheNewCharacterIsAnyUnusedOneOfTheKingdom(t *testing.T) {
	s := rebirths.begin(t, seat{is: LiuBei}, seat{is: GuanYu, dead: true}, seat{is: ZhangFei, dead: true})
	p, drawn := &s.g.players[B], map[string]bool{}
	for range 200 {
		old := p.Character
		revive(s.g, p)
		s.equal("another of the kingdom", p.Character != old && p.Character.Kingdom == Shu, true)
		drawn[p.Character.Name] = true
	}
	s.equal("drawn, his first among them", drawn, "map[guan-yu:true huang-yueying:true ma-chao:true zhao-yun:true zhuge-liang:true]")
}

func TestAnExhaustedKingdomGivesWayToAnother(t *testing.T) {
	s := rebirths.begin(t, seat{is: HuaTuo}, seat{is: LuBu, dead: true}, seat{is: DiaoChan, dead: true})
	p := &s.g.players[B]
	revive(s.g, p)
	kingdom := p.Character.Kingdom
	s.equal("not neutral", kingdom != Neutral, true)
	revive(s.g, p)
	s.equal("the next rebirth", p.Character.Kingdom, kingdom)
}

func TestTheRebornHaveNoRulerSkillAndHelpByTheirNewKingdom(t *testing.T) {
	s := rebirths.begin(t, seat{is: CaoCao, hand: "peach"}, seat{is: SimaYi, dead: true, offerings: three}, seat{is: GuanYu, dead: true})
	s.equal("Escort", Escort.bar(s.g.ownerOf(Escort, A)), "sanguosha.bar.no-helpers")
	s.do(A, Offering, "peach", B)
	s.equal("Escort", Escort.bar(s.g.ownerOf(Escort, A)), allowed)
	p := &s.g.players[C]
	for p.Character != LiuBei {
		revive(s.g, p)
	}
	s.equal("skills", []bool{p.Has(Benevolence), p.Has(Rouse)}, []bool{true, false})
}

func TestTheRebornCountAndTheDeadDoNot(t *testing.T) {
	s := table{mode: ModeReincarnation, whole: true, deck: "♥"}.begin(t,
		seat{is: ZhugeLiang, hand: "harvest, attack", pending: "lightning"}, seat{dead: true, offerings: "peach, negate"},
		seat{reborn: true, hand: "dodge"}, seat{}, seat{health: 1})
	s.accept(A, StarGazing)
	s.equal("Star Gazing", len(s.asked(A, PromptGazeTop).Options), 4)
	s.timeout()
	s.equal("asked for a Negate", s.host.Pending(), engine.SeatsOf(A, C, D, E))
	s.pending(C, "lightning")
	s.do(A, "attack", E)
	s.questioned(PromptPeach, A, C)
	s.do(A, "harvest")
	s.equal("Harvest", len(s.asked(A, PromptHarvest).Options), 3)
}

func TestOfferingsOutsideTheActionPhase(t *testing.T) {
	whole := table{mode: ModeReincarnation, whole: true, deck: "♠"}
	s := whole.begin(t, seat{hand: "dodge"}, seat{dead: true})
	s.do(A, OptionEnd)
	s.questioned(PromptSkill)

	s = whole.begin(t, seat{pending: "acedia"}, seat{dead: true})
	s.accept(A, Offering, "attack", B)
	s.told(EventOffered, A)

	s = rebirths.begin(t, seat{}, seat{health: 1, hand: "dodge"}, seat{dead: true})
	s.say(B, actStops, nobody, "on")
	s.do(A, OptionEnd)
	s.equal("before the Start phase", []any{SkillIn(s.asked(B, PromptSkill).Text).Name, s.g.turn.phase}, "[offering ]")
	s.do(B, OptionPass, OptionEnd)
	s.pass(B, PromptSkill)
	s.do(B, "attack, attack")
	s.accept(B, Offering, "dodge", C)
	s.told(EventOffered, B)
}

func TestKillingTheRebornBringsNoRewardAndNoPenalty(t *testing.T) {
	for _, role := range []engine.Role{Rebel, Loyalist} {
		s := rebirths.begin(t, seat{hand: "attack, dodge"}, seat{role: role, reborn: true, health: 1})
		s.do(A, "attack", B)
		s.told(EventDied, B)
		s.holds(A, "dodge")
	}
}

func TestARebornKillerIsRewardedAndMustStartAgainWhenHeDies(t *testing.T) {
	s := table{mode: ModeReincarnation, turn: B}.begin(t,
		seat{}, seat{reborn: true, health: 1, hand: "attack, duel"}, seat{health: 1}, seat{role: Defector, hand: "attack"}, seat{role: Loyalist})
	s.do(B, "attack", C)
	s.hands(0, 4)
	s.do(B, "duel", D)
	s.do(D, "attack")
	s.pass(B, PromptRespond)
	s.told(EventDied, C, B)
	s.do(D, Offering, "attack", B)
	s.equal("his cards", []int{s.g.players[B].hand.Len(), s.g.players[B].offerings.Len()}, []int{0, 1})
}

func TestThereIsNoLimitOnRebirths(t *testing.T) {
	s := rebirths.begin(t, seat{hand: "peach"}, seat{reborn: true}, seat{dead: true, reborn: true, offerings: three}, seat{reborn: true})
	s.do(A, Offering, "peach", C)
	s.equal("reborn and alive", s.g.living&s.g.reborn, engine.SeatsOf(B, C, D))
}

func TestVictoryCountsRebornRolesAsDead(t *testing.T) {
	dying, out, reborn := seat{role: Ruler, health: 1}, seat{role: Loyalist, dead: true}, seat{reborn: true}
	for name, c := range map[string]struct {
		seats   []seat
		blocks  string
		side    engine.Side
		winners []engine.Seat
	}{
		"the last first-life Rebel dies": {
			[]seat{{role: Ruler}, {health: 1}, reborn, {role: Defector, reborn: true}, {role: Loyalist, reborn: true}}, "off", SideRuler, []engine.Seat{A, E},
		},
		"a reborn Rebel kills the Ruler while others live": {
			[]seat{reborn, dying, {role: Defector}, {role: Loyalist}, {dead: true}}, "off", SideRebels, []engine.Seat{A, E},
		},
		"a reborn Defector kills the Ruler": {
			[]seat{{role: Defector, reborn: true}, dying, out, out, {dead: true}}, "off", SideRebels, []engine.Seat{E},
		},
		"the Defector is the last in his first life": {
			[]seat{{role: Defector}, dying, reborn, out, out}, "off", SideDefector, []engine.Seat{A},
		},
		"a reborn Rebel blocks him": {
			[]seat{{role: Defector}, dying, reborn, out, out}, "on", SideRebels, []engine.Seat{C},
		},
		"a reborn Loyalist, or a Rebel who died again, does not": {
			[]seat{{role: Defector}, dying, {role: Loyalist, reborn: true}, {reborn: true, dead: true}, out}, "on", SideDefector, []engine.Seat{A},
		},
	} {
		t.Run(name, func(t *testing.T) {
			c.seats[0].hand = "attack"
			s := table{mode: ModeReincarnation, options: []string{"reborn-blocks=" + c.blocks}}.begin(t, c.seats...)
			s.do(A, "attack", B)
			s.won(c.side, c.winners...)
		})
	}
}

func TestARebornRebelPlaysOnWhileADefectorLives(t *testing.T) {
	s := rebirths.begin(t, seat{hand: "attack"}, seat{health: 1}, seat{reborn: true}, seat{role: Defector}, seat{role: Loyalist})
	s.do(A, "attack", B, OptionEnd)
	s.asked(C, PromptAction)
}

func TestTheDeadOfReincarnationStillTakePart(t *testing.T) {
	s := rebirths.begin(t, seat{hand: "peach"}, seat{dead: true, offerings: three})
	channels := s.host.Channels()
	s.equal("channels and writers", []any{len(channels), channels[0].Write, s.host.Active()}, []any{1, s.g.everyone, s.g.everyone})
	s.do(A, Offering, "peach")
	s.say(B, ActConcede, nobody, "")
	s.barred(A, Offering, "none-dead")
	s.discarded(three)
	s.equal("active", s.host.Active().Has(B), false)
}
