package sanguosha

import "nightfall/engine"

// The seats of the lesson.
const (
	lord engine.Seat = iota + 1
	guard
	learner
	turncoat
)

var (
	lessonDeal = []engine.Role{Ruler, Loyalist, Rebel, Defector}
	lessonCast = []*Character{LiuBei, ZhangFei, GuanYu, GanNing}

	// lessonDeck is the four hands, and then each draw in order.
	lessonDeck = []Kind{
		Attack, Attack, Attack, Attack,
		Attack, Attack, Attack, Attack,
		Attack, Dodge, Peach, BlueSteelSword,
		Attack, Attack, Dodge, Steal,
		Attack, Attack, // the Ruler
		Attack, Attack, // the Loyalist
		DrawTwo, Negate, Dodge, Harvest, // the learner, who will keep one of the two red cards
		Attack, Attack, // the Defector
		HexMark, Attack, // the Ruler
		Dodge, Dodge, // the Loyalist
		Dismantle, Duel, // the learner
	}

	// lessonScript uses the coach's notes in the order of their numbers.
	lessonScript = []beat{
		{3, lord, PromptAction, []pick{aCard(Attack), aSeat(turncoat)}},
		{0, turncoat, PromptRespond, []pick{aCard(Dodge)}},
		{0, guard, PromptAction, []pick{aCard(Attack), aSeat(learner)}},
		{1, learner, PromptRespond, []pick{aCard(Dodge)}},
		{0, guard, PromptAction, []pick{aCard(Attack), aSeat(learner)}},
		{1, learner, PromptRespond, []pick{aPass}},
		{1, learner, PromptAction, []pick{aCard(DrawTwo)}},
		{1, learner, PromptAction, []pick{aCard(BlueSteelSword)}},
		{1, learner, PromptAction, []pick{aCard(Attack), aSeat(lord)}},
		{1, learner, PromptAction, []pick{aPass}},
		{1, learner, PromptDiscard, []pick{aCard(Dodge, Harvest)}},
		{0, turncoat, PromptAction, []pick{aCard(Attack), aSeat(lord)}},
		{0, turncoat, PromptAction, []pick{aCard(Steal), aSeat(learner)}},
		{1, learner, PromptNegate, []pick{aCard(Negate)}},
		{0, lord, PromptAction, []pick{aCard(HexMark)}},
		{1, learner, PromptAction, []pick{aCard(Peach)}},
		{1, learner, PromptAction, []pick{aCard(Dismantle), aSeat(lord)}},
		{0, learner, PromptPick, []pick{aCard(HexMark)}},
		{1, learner, PromptAction, []pick{aSkill(WarriorSaint), aCard(Dodge, Harvest), aSeat(lord)}},
		{1, learner, PromptAction, []pick{aCard(Duel), aSeat(lord)}},
		{2, turncoat, PromptPeach, []pick{aPass}},
	}
)
