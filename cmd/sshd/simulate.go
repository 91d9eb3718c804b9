package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"runtime/debug"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"nightfall/engine"
	"nightfall/engine/simulate"
	"nightfall/lobby"
)

type simulateCommand struct {
	Rules     string   `arg:"" help:"The rule set: ${rules}."`
	Options   []string `arg:"" optional:"" name:"key=value" sep:"none" help:"Its options, such as seats=8."`
	Games     int      `default:"1000" help:"How many games to play."`
	Seed      int64    `default:"1" help:"The same seed gives the same result."`
	Bots      *string  `enum:"random,smart" placeholder:"random|smart" help:"The bots of every side (default: smart)."`
	Smart     []string `placeholder:"SIDE" help:"Give this side reasoning bots, and the others random ones."`
	Level     string   `enum:"easy,normal,hard" default:"normal" placeholder:"normal" help:"How well reasoning bots play: easy, normal or hard."`
	SideLevel []string `placeholder:"SIDE=LEVEL" help:"One side's level, which may also be random."`
	JSON      bool     `help:"Print the result as JSON."`
	hostFile
}

var levels = []engine.Level{engine.LevelRandom, engine.LevelEasy, engine.LevelNormal, engine.LevelHard}

func (c *simulateCommand) Run(p *process) error {
	house, err := c.house(p)
	if err != nil {
		return err
	}
	plan, err := c.plan(house)
	if err != nil {
		return inEnglish(err)
	}
	// A simulation keeps almost nothing, so the collector would otherwise run after every 4 MB.
	defer debug.SetGCPercent(debug.SetGCPercent(800))
	began := time.Now()
	tally := simulate.Run(p.ctx, plan)
	report := printTable
	if c.JSON {
		report = printJSON
	}
	if err := report(p.out, plan, tally, time.Since(began)); err != nil || tally.Games == plan.Games {
		return err
	}
	return fmt.Errorf("interrupted after %d of %d games", tally.Games, plan.Games)
}

func (c *simulateCommand) plan(house lobby.Policy) (plan simulate.Plan, err error) {
	if c.Games < 1 {
		return plan, fmt.Errorf("--games cannot be %d: play at least 1", c.Games)
	}
	plan = simulate.Plan{Games: c.Games, Seed: uint64(c.Seed), Level: engine.Level(c.Level), Levels: map[engine.Side]engine.Level{}}
	if plan.Config, err = configure(house, c.Rules, c.Options); err != nil {
		return plan, err
	}
	game, _ := findGame(plan.Config.Set.Name) // configure has found it
	plan.Maker = game.Bots
	if len(c.Smart) > 0 || c.Bots != nil && *c.Bots == "random" {
		plan.Level = engine.LevelRandom
	}
	for _, typed := range c.Smart {
		side, err := choose("--smart", typed, plan.Config.Sides())
		if err != nil {
			return plan, err
		}
		plan.Levels[side] = engine.Level(c.Level)
	}
	for _, pair := range c.SideLevel {
		typedSide, typedLevel, _ := strings.Cut(pair, "=")
		side, err := choose("the side in --side-level", typedSide, plan.Config.Sides())
		if err != nil {
			return plan, err
		}
		if plan.Levels[side], err = choose("the level in --side-level", typedLevel, levels); err != nil {
			return plan, err
		}
	}
	return plan, nil
}

func choose[T ~string](what, typed string, choices []T) (T, error) {
	if choice := T(engine.Normalize(typed)); slices.Contains(choices, choice) {
		return choice, nil
	}
	valid := engine.M("engine.valid.words", engine.Literals("choices", choices))
	return "", engine.Refuse("engine.refusal.bad-value", engine.Text("key", what), engine.Text("value", typed), engine.Nested("valid", valid))
}

// outcome is what --json prints.
type outcome struct {
	Rules      string              `json:"rules"`
	Games      int                 `json:"games"`
	Wins       map[engine.Side]int `json:"wins"`
	Draws      int                 `json:"draws"`
	Unfinished int                 `json:"unfinished"`
	Decisions  int                 `json:"decisions"`
	Seconds    float64             `json:"seconds"`
	Seats      int                 `json:"seats"`
	Minutes    float64             `json:"median_minutes"`
}

func printJSON(out io.Writer, plan simulate.Plan, t simulate.Tally, took time.Duration) error {
	return json.NewEncoder(out).Encode(outcome{
		Rules: plan.Config.Set.Name, Games: t.Games, Wins: t.Wins, Draws: t.Draws, Unfinished: t.Unfinished, Decisions: t.Decisions,
		Seconds: float64(max(took.Microseconds(), 1)) / 1e6, Seats: plan.Config.Seats, Minutes: math.Round(t.Length.Minutes()*10) / 10,
	})
}

func printTable(out io.Writer, plan simulate.Plan, t simulate.Tally, took time.Duration) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s, %d seats, seed %d\n\nside\tbots\twins\tshare (95%% interval)\n", plan.Config.Set.Name, plan.Config.Seats, int64(plan.Seed))
	row := func(name string, level engine.Level, count int) {
		low, high := wilson(count, t.Games)
		fmt.Fprintf(table, "%s\t%s\t%d\t%.1f%% (%.1f to %.1f)\n", name, level, count, 100*float64(count)/float64(max(t.Games, 1)), 100*low, 100*high)
	}
	for _, side := range plan.Config.Sides() {
		level, own := plan.Levels[side]
		if !own {
			level = plan.Level
		}
		row(string(side), level, t.Wins[side])
	}
	if t.Draws > 0 {
		row("draws", "", t.Draws)
	}
	if t.Unfinished > 0 {
		row("unfinished", "", t.Unfinished)
	}
	fmt.Fprintf(table, "\nGames: %d. Decisions: %d. Time: %.2f s.\nAmong people at normal pace, the median game would take %.0f min.\n",
		t.Games, t.Decisions, took.Seconds(), t.Length.Minutes())
	return table.Flush()
}

// wilson returns the 95% score interval of a share, which stays honest for few games and for shares near 0 or 1.
func wilson(count, total int) (low, high float64) {
	const z = 1.96
	k, n := float64(count), float64(total)
	centre := (k + z*z/2) / (n + z*z)
	margin := z * math.Sqrt(k*(n-k)/max(n, 1)+z*z/4) / (n + z*z)
	return max(centre-margin, 0), min(centre+margin, 1)
}
