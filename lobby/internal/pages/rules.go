package pages

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/balance"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/typed"
)

// RuleSetInfo is something that can be played: a rule set, or one of this server's house rules.
type RuleSetInfo struct {
	Name           string          `json:"name"`
	Aliases        []string        `json:"aliases"`
	Family         string          `json:"family"`
	MinSeats       int             `json:"min_seats"`
	MaxSeats       int             `json:"max_seats"`
	DefaultSeats   int             `json:"default_seats"`
	Sides          []engine.Side   `json:"sides"`
	Minutes        int             `json:"minutes,omitempty"` // among people, at its usual size and normal pace
	Group          engine.Msg      `json:"-"`                 // the heading that it is listed under
	Title, Summary engine.Msg      `json:"-"`
	Sizes          engine.Sizes    `json:"-"`
	Set            *engine.RuleSet `json:"-"`
}

// Detail words the sizes and the length.
func (info RuleSetInfo) Detail() engine.Msg {
	return engine.M("lobby.page.sizes-and-length", engine.Nested("sizes", info.Sizes.Label()), engine.Num("minutes", info.Minutes))
}

// RulesInfo is one rule set with its options, for programs.
type RulesInfo struct {
	RuleSetInfo
	Seats   int                 `json:"seats"`
	Deal    map[engine.Role]int `json:"deal"`
	Options map[string]string   `json:"options"`
	Choices map[string][]string `json:"choices"`
	// Games and Wins are from bot play. They are zero when the server was too busy to play any.
	Games int                 `json:"games"`
	Wins  map[engine.Side]int `json:"wins"`
}

func infoOf(set *engine.RuleSet, sizes engine.Sizes, length time.Duration) RuleSetInfo {
	info := RuleSetInfo{
		Name: set.Name, Aliases: append([]string{}, set.Aliases...), Family: set.Family.Name, Group: plans.FamilyTitle(set.Family),
		MinSeats: sizes.Min, MaxSeats: sizes.Max, DefaultSeats: sizes.Default,
		Sides: set.Sides, Title: set.Title, Summary: set.Summary, Sizes: sizes, Set: set,
	}
	if length > 0 {
		info.Minutes = balance.Minutes(length)
	}
	return info
}

// RuleSets lists what can be played, lessons aside: each family together, and then the house rules.
func (l Library) RuleSets() (infos []RuleSetInfo) {
	for _, name := range l.Games.Names() {
		spec, err := l.Games.Choose(name, nil)
		if err != nil {
			continue // a reload has just taken it away
		}
		game, _ := l.Games.Find(spec.Rules) // Choose has found it
		var length time.Duration
		sizes := game.Rules.Sizes
		if plan, err := l.Games.Plan(spec, 0); err == nil {
			length, sizes = l.Meter.Length(plan), plan.Sizes()
		}
		info := infoOf(game.Rules, sizes, length)
		if rule, found := l.Games.HouseRule(name); found {
			info.Name, info.Aliases, info.Title, info.Group = name, []string{}, engine.Literal(rule.Name), engine.M("lobby.title.house-rules")
			info.Summary = engine.Literal(cmp.Or(rule.Summary, strings.Join(append([]string{rule.Rules}, rule.Options...), " ")))
		}
		infos = append(infos, info)
	}
	return infos
}

// GameList is the page of all that can be played.
func (l Library) GameList() Page {
	infos := l.RuleSets()
	page := Page{Command: "rules", Title: engine.M("lobby.title.rule-sets"), Data: infos}
	for _, info := range infos {
		page.addUnder(info.Group, engine.M("lobby.page.rule-set", engine.Text("name", info.Name), engine.Nested("title", info.Title),
			engine.Literals("aliases", info.Aliases), engine.Nested("detail", info.Detail()), engine.Nested("summary", info.Summary)))
	}
	return page.Note(engine.M("lobby.page.rules-help"))
}

// Rules explains a plan in full. The figures may be empty.
func Rules(plan *plans.Plan, figures balance.Figures) Page {
	info := &RulesInfo{
		RuleSetInfo: infoOf(plan.Set, plan.Set.Sizes, figures.Length), Seats: plan.Seats, Deal: map[engine.Role]int{},
		Options: map[string]string{}, Choices: map[string][]string{}, Wins: map[engine.Side]int{},
	}
	info.Sides = plan.Sides()
	for _, share := range plan.Rules.Deal() {
		info.Deal[share.Role] = share.Count
	}
	for _, setting := range slices.Concat(plan.Table, plan.Settings) {
		info.Options[setting.Key], info.Choices[setting.Key] = setting.Value.Word, typed.Words(setting.Choices)
	}
	if figures.Games > 0 {
		info.Games, info.Wins = figures.Games, figures.Wins
	}
	head := slices.Concat(plan.Summary(), figures.Lines())
	if plan.Options[engine.DealKey] == "" { // the rule set's summary may name roles that another deal lacks
		head = slices.Insert(head, 0, plan.Set.Summary)
	}
	return Page{
		Command: "rules", Data: info,
		Title: engine.M("lobby.title.rule-set", engine.Text("name", plan.Name), engine.Nested("title", plan.Set.Title)),
		Sections: slices.Concat([]engine.Section{{Lines: head}}, plan.Rules.Explain(), []engine.Section{
			{Title: engine.M("lobby.title.options"), Lines: settingLines(plan.Settings)},
			{Title: engine.M("lobby.title.room-options"), Lines: settingLines(plan.Table)},
		}),
	}
}

// Settings shows a player's own.
func Settings(settings []engine.Setting) Page {
	page := Page{Command: "settings", Title: engine.M("lobby.title.settings"), Sections: []engine.Section{{Lines: settingLines(settings)}}}
	return page.Note(engine.M("lobby.page.settings-help"))
}

func settingLines(settings []engine.Setting) (lines []engine.Msg) {
	for _, setting := range settings {
		choices := setting.Choices
		if len(choices) > 6 {
			choices = []engine.Choice{choices[0], choices[1], {Word: "…", Label: engine.Literal("…")}, choices[len(choices)-1]}
		}
		lines = append(lines, engine.M("lobby.page.setting", engine.Nested("option", plans.Option(setting)),
			engine.Nested("help", setting.Help), typed.Offer("choices", choices)))
	}
	return lines
}
