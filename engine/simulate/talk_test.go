package simulate_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/killing"
	"nightfall/engine/simulate"
)

// parrot has something to say whenever it may.
type parrot struct{ engine.Bot }

func (p parrot) Decide(prompt engine.Prompt, people engine.Seats) engine.Decision {
	return engine.Decision{Pick: p.Bot.Decide(prompt, people).Pick}
}

func (parrot) Talk(open []engine.ChannelName, _ engine.Seats) []engine.Statement {
	if !slices.Contains(open, engine.ChannelTable) {
		return nil
	}
	return []engine.Statement{{Act: engine.ActPass}}
}

func TestBotsThatAnswerEachOtherStopAtTheirShare(t *testing.T) {
	set := *killing.RuleSets()[0]
	family := *set.Family
	family.Traits = map[engine.ID]engine.Trait{killing.EventStatement: engine.TraitTalk, killing.EventDawn: engine.TraitTalk}
	set.Family = &family
	config := enginetest.Configure(t, &set, 0, "speeches=free")
	match := simulate.NewMatch(simulate.Plan{Config: config, Level: engine.LevelNormal,
		Maker: func(_ engine.Rules, seat engine.Seat, _ engine.Level, chance *rand.Rand) engine.Bot {
			return parrot{config.NewBot(nil, seat, engine.LevelRandom, chance)}
		}}, 0)
	most, said := 0, map[[2]int]int{}
	match.OnEvent = func(event engine.Event) {
		if event.Msg.ID == killing.EventStatement {
			key := [2]int{match.Game.Asks(), int(event.Msg.Seat("seat"))}
			said[key]++
			most = max(most, said[key])
		}
	}
	if match.Play() == nil || most != engine.SpeechesPerAsk {
		t.Errorf("a bot spoke %d times in one ask", most)
	}
}
