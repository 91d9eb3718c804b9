package killing

import "nightfall/engine"

const (
	seer     engine.Role = "seer"
	hunter   engine.Role = "hunter"
	villager engine.Role = "villager"
)

// werewolfScript has the learner as seer, against a wolf who claims the same. The witch cures the first victim,
// and the second is the hunter, who shoots a wolf. So two days show every power of the usual table.
var werewolfScript = &script{
	name: "learn-werewolf",
	rules: werewolfRules.but(func(r *Rules) {
		r.anyDeal, r.Sheriff, r.Bandits, r.Police = true, true, 3, 1
		r.cast = r.builtinCast([]engine.Share{{Role: wolf, Count: 3}, {Role: seer, Count: 1}, {Role: witch, Count: 1}, {Role: hunter, Count: 1}, {Role: villager, Count: 3}})
	}),
	deal:    []engine.Role{seer, villager, wolf, witch, wolf, villager, villager, wolf, hunter},
	victims: []engine.Seat{7, 9},
	coaching: map[cue][]engine.ID{
		{1, PromptCheck}:    {"killing.wolf-coach.welcome", "killing.wolf-coach.role", "killing.wolf-coach.night"},
		{1, PromptHunch}:    {"killing.wolf-coach.witch"},
		{1, PromptStand}:    {"killing.wolf-coach.stand"},
		{1, PromptCampaign}: {"killing.wolf-coach.campaign"},
		{1, PromptStay}:     {"killing.wolf-coach.stay"},
		{1, PromptOrder}:    {"killing.wolf-coach.order"},
		{1, PromptSpeech}:   {"killing.wolf-coach.speech"},
		{1, PromptVote}:     {"killing.wolf-coach.vote"},
		{2, PromptCheck}:    {"killing.wolf-coach.second-night"},
		{2, PromptSpeech}:   {"killing.wolf-coach.hunter", "killing.wolf-coach.record"},
		{2, PromptVote}:     {"killing.wolf-coach.last-vote"},
	},
	answer: (*lesson).werewolfAnswer,
	line:   (*lesson).werewolfLine,
}

// WerewolfLesson returns the guided first game of Werewolf, on the same terms as [Lesson].
func WerewolfLesson() *engine.RuleSet { return werewolfScript.ruleSet() }

func (l *lesson) werewolfAnswer(seat engine.Seat, prompt engine.ID) engine.OptionID {
	switch {
	case prompt == PromptStand && seat == l.quarry():
		return "stand"
	case prompt == PromptStay:
		return "stay"
	case prompt == PromptElect && l.bandits.Has(seat):
		return engine.SeatOption(l.quarry()).ID
	case prompt == PromptElect:
		return engine.SeatOption(learner).ID
	case prompt.Name() == "cure":
		return engine.SeatOption(l.tonight.victim).ID
	case prompt == PromptShoot:
		return engine.SeatOption((l.bandits & l.alive).Without(l.quarry()).First()).ID
	}
	return l.usualAnswer(seat, prompt)
}

func (l *lesson) werewolfLine(seat engine.Seat, prompt engine.ID) engine.Statement {
	if prompt == PromptCampaign {
		return engine.Statement{Act: engine.ActClaim, Word: string(seer)}
	}
	return l.usualLine(seat, prompt)
}
