package sanguosha

import (
	"testing"

	"nightfall/engine"
)

// numbers checks the number that some choices have in a seat's open prompt.
func (s *scene) numbers(p engine.Prompt, want map[any]int) {
	s.Helper()
	var options []engine.Option
	numbers := map[engine.OptionID]int{}
	for _, item := range p.Menu() {
		options, numbers[item.ID] = append(options, item.Option), item.Number
	}
	for choice, number := range want {
		ids, found := find(options, choice)
		if !found {
			s.Fatalf("%v is not listed", choice)
		}
		s.equal(string(ids[0]), numbers[ids[0]], number)
	}
}

func TestPassingForTheWholeCardHasOneKeyWhateverTheHand(t *testing.T) {
	for _, hand := range []string{"", "dodge", "negate", "attack, dodge, negate"} {
		s := begin(t, seat{hand: "barbarians"}, seat{hand: hand})
		s.do(A, "barbarians")
		s.numbers(s.asked(B, PromptNegate), map[any]int{OptionPass: 0, optionPassCard: 99})
	}
}

func TestSkillsKeepTheirNumbersWhateverTheHand(t *testing.T) {
	for _, hand := range []string{"attack", "attack, dodge, peach"} {
		s := begin(t, seat{is: LiuBei, hand: hand, wears: "serpent-spear"}, seat{hand: hand, wears: "eight-trigrams"})
		s.numbers(s.asked(A, PromptAction), map[any]int{Benevolence: 11, Rouse: 22, SerpentSpear.Skill(): 77})
		s.do(A, "attack", B)
		s.numbers(s.asked(B, PromptRespond), map[any]int{EightTrigrams.Skill(): 88})
	}
}

func TestEachPlaceThatACardIsPickedFromHasItsOwnNumber(t *testing.T) {
	for _, target := range []seat{{wears: "hex-mark", pending: "lightning"}, {hand: "dodge", wears: "stone-axe, hex-mark", pending: "acedia, lightning"}} {
		s := begin(t, seat{hand: "dismantle"}, target)
		s.do(A, "dismantle", B)
		s.numbers(s.asked(A, PromptPick), map[any]int{"hex-mark": 4, "lightning": 7})
	}
}

func TestHarvestAndTheDraftKeepTheirNumbersAsThingsAreTaken(t *testing.T) {
	s := table{deck: "attack, dodge, peach, duel"}.begin(t, seat{hand: "harvest"})
	s.do(A, "harvest", "attack")
	s.numbers(s.asked(B, PromptHarvest), map[any]int{"dodge": 2, "duel": 4})

	s = fresh(t, ModeTeams, 6, engine.Setup{})
	laid := s.asked(A, PromptDraft).Options
	s.timeout()
	p := s.asked(D, PromptDraft)
	s.numbers(p, map[any]int{laid[1].ID: 2, laid[15].ID: 16})
	s.equal("the characters listed", len(p.Menu()), 15)
}

func TestTheFamilyDeclaresItsEvents(t *testing.T) {
	s := begin(t, seat{hand: "attack"}, seat{health: 1})
	s.do(A, "attack", B, OptionEnd)
	s.equal("a death", family().Trait(s.seen(engine.Spectator, EventDied)[0]), engine.TraitDeath|engine.TraitDecisive)
	s.equal("a turn", family().Trait(s.seen(engine.Spectator, EventTurn)[0]), engine.TraitTurn|engine.TraitTalk)
}
