package main

import (
	_ "embed"
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/engine/inferno"
	infernobot "nightfall/engine/inferno/bot"
	"nightfall/engine/killing"
	killingbot "nightfall/engine/killing/bot"
	"nightfall/engine/sanguosha"
	sanguoshabot "nightfall/engine/sanguosha/bot"
	"nightfall/lobby"
	"nightfall/tui"
	infernoscreen "nightfall/tui/inferno"
	killingscreen "nightfall/tui/killing"
	sanguoshascreen "nightfall/tui/sanguosha"
)

// playNow is the game behind "Play now": a small table that takes about five minutes.
const playNow = "standard seats=7 pace=fast"

// measuredBalance is how each usual table goes among bots. TestBalanceIsMeasuredAhead writes it.
//
//go:embed balance.jsonl
var measuredBalance []byte

// family is a game with its bots and its screen.
type family struct {
	sets   []*engine.RuleSet // lessons included
	bots   engine.BotMaker
	screen tui.Screen
}

// families lists every game, in the order of the lobby's menu. A new game is added here and nowhere else.
var families = []family{
	{sets: slices.Concat(killing.RuleSets(), killing.Descendants(), []*engine.RuleSet{killing.Lesson(), killing.WerewolfLesson()}), bots: killingbot.New, screen: killingscreen.Screen},
	{sets: inferno.RuleSets(), bots: infernobot.New, screen: infernoscreen.Screen},
	{sets: append(sanguosha.RuleSets(), sanguosha.Lesson()), bots: sanguoshabot.New, screen: sanguoshascreen.Screen},
}

// declareRole reads the [roles.NAME] of a config file.
var declareRole = killing.DeclareRole

func screens() tui.Screens {
	byName := tui.Screens{}
	for _, f := range families {
		byName[f.sets[0].Family.Name] = f.screen
	}
	return byName
}

func games() (all []lobby.Game) {
	for _, f := range families {
		for _, set := range f.sets {
			all = append(all, lobby.Game{Rules: set, Bots: f.bots})
		}
	}
	return all
}

// findGame looks a rule set up as people type it.
func findGame(typed string) (lobby.Game, error) {
	var sets []*engine.RuleSet
	bots := map[*engine.RuleSet]engine.BotMaker{}
	for _, game := range games() {
		if !game.Rules.Lesson {
			sets, bots[game.Rules] = append(sets, game.Rules), game.Bots
		}
	}
	set, err := engine.FindRuleSet(sets, typed)
	return lobby.Game{Rules: set, Bots: bots[set]}, err
}

func ruleSetNames() string {
	var names []string
	for _, game := range games() {
		if !game.Rules.Lesson {
			names = append(names, game.Rules.Name)
		}
	}
	return strings.Join(names, ", ")
}
