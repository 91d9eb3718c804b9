package sanguosha

import (
	"slices"

	"nightfall/engine"
)

const draftPool = 16

// draft lays out the characters and lets the leaders pick in the open. It returns each team's picks.
func draft(g *game) (picks [2][]*Character) {
	pool := slices.Clone(g.roster)
	shuffle(g.host.Rand(engine.ForPublicLots), pool)
	laid := pool[:draftPool]
	slices.SortFunc(laid, func(a, b *Character) int { return slices.Index(g.roster, a) - slices.Index(g.roster, b) })
	g.drafted = laid
	g.tell(EventPool, charactersArg(laid))
	free := numberedOptions(characterOptions(laid, false))
	for turn, count := 0, 1; len(free) > 0; turn, count = 1-turn, min(2, len(free)) {
		t := bothTeams[turn]
		reply := engine.Reply{Picks: firstOption, Options: free}
		if len(free) > 1 {
			prompt := engine.Prompt{Text: PromptDraft.With(engine.Num("count", count)), Options: free, Min: count, Max: count}
			reply = g.ask(statusChoosing.on(t.leader, g.moveTime), engine.Question{Seat: t.leader, Prompt: prompt})
		}
		for _, i := range reply.Picks {
			picks[turn] = append(picks[turn], CharacterNamed(string(reply.Options[i].ID)))
			free = without(free, reply.Options[i].ID)
		}
		g.tell(eventDrafted, who(t.leader), sideArg(t.side), charactersArg(picks[turn][len(picks[turn])-count:]))
	}
	return picks
}

// assign has both leaders give their seats characters, at once and in secret. It returns the cast, by seat from 0.
func assign(g *game, picks [2][]*Character) []*Character {
	cast := make([]*Character, g.seats)
	var step func(leader engine.Seat, seats []engine.Seat, left []engine.Option) *engine.Question
	step = func(leader engine.Seat, seats []engine.Seat, left []engine.Option) *engine.Question {
		if len(seats) == 0 {
			return nil
		}
		text := PromptAssign.With(engine.Who("target", seats[0]), roleArg(g.players[seats[0]].role))
		return &engine.Question{Seat: leader, Prompt: engine.PickOne(text, left), Then: func(p engine.Picks) *engine.Question {
			cast[seats[0]-1] = CharacterNamed(string(left[p[0]].ID))
			return step(leader, seats[1:], without(left, left[p[0]].ID))
		}}
	}
	ask := engine.Ask{Wait: g.castTime(engine.SeatsOf(goodTeam.leader, badTeam.leader))}
	for i, t := range bothTeams {
		ask.Questions = append(ask.Questions, *step(t.leader, slices.AppendSeq([]engine.Seat{t.leader}, t.helpers.All()), numberedOptions(characterOptions(picks[i], false))))
	}
	g.askAll(ask)
	return cast
}
