package lobby

import (
	"cmp"
	"slices"
	"strings"

	"nightfall/engine"
)

// RuleSetInfo is something that can be played: a rule set, or one of this server's house rules.
type RuleSetInfo struct {
	Name           string          `json:"name"`
	Aliases        []string        `json:"aliases"`
	MinSeats       int             `json:"min_seats"`
	MaxSeats       int             `json:"max_seats"`
	DefaultSeats   int             `json:"default_seats"`
	Sides          []engine.Side   `json:"sides"`
	Title, Summary engine.Msg      `json:"-"`
	Sizes          engine.Sizes    `json:"-"`
	Set            *engine.RuleSet `json:"-"`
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

func infoOf(set *engine.RuleSet) RuleSetInfo {
	return RuleSetInfo{
		Name: set.Name, Aliases: append([]string{}, set.Aliases...), MinSeats: set.Sizes.Min, MaxSeats: set.Sizes.Max,
		DefaultSeats: set.Sizes.Default, Sides: set.Sides, Title: set.Title, Summary: set.Summary, Sizes: set.Sizes, Set: set,
	}
}

// RuleSets lists what can be played, lessons aside.
func (c *Client) RuleSets() (infos []RuleSetInfo) {
	for _, game := range c.hub.shelf {
		if !game.Rules.Lesson {
			infos = append(infos, infoOf(game.Rules))
		}
	}
	for _, rule := range c.hub.policy.Load().HouseRules {
		if game, err := c.hub.shelf.find(rule.Rules); err == nil {
			info := infoOf(game.Rules)
			info.Name, info.Aliases, info.Title = engine.Normalize(rule.Name), []string{}, engine.Literal(rule.Name)
			info.Summary = engine.Literal(cmp.Or(rule.Summary, strings.Join(append([]string{rule.Rules}, rule.Options...), " ")))
			infos = append(infos, info)
		}
	}
	return infos
}

// showList sends a page of one section, with a line that says so when it is empty.
func (c *Client) showList(command string, title engine.Msg, lines []engine.Msg, empty engine.ID, data any) {
	if len(lines) == 0 {
		lines = []engine.Msg{empty.With()}
	}
	c.box.push(&Page{Command: command, Title: title, Sections: []engine.Section{{Lines: lines}}, Data: data})
}

func (c *Client) cmdHelp(typed string) error {
	commands := c.usableCommands()
	page := &Page{Command: "help", Title: engine.M("lobby.title.help")}
	if name, _ := splitCommand(typed); name != "" {
		cmd := cmp.Or(commandTable(commands).find(name), c.hub.commands.find(name))
		if cmd == nil {
			return c.unknownCommand(name)
		}
		commands = []*command{cmd}
	} else if c.query {
		commands = slices.DeleteFunc(slices.Clone(c.hub.commands), func(cmd *command) bool { return cmd.scope == forAdmin && !c.hub.isAdmin(c.id) })
	}
	// What can be done right here comes first.
	order := []scope{inGame, betweenGames, inRoom, named, anywhere, forAdmin}
	if c.room() == nil {
		order = []scope{named, anywhere, inRoom, betweenGames, inGame, forAdmin}
	}
	var described []Command
	for _, where := range order {
		section := engine.Section{Title: engine.M(engine.ID("lobby.scope." + string(where)))}
		for _, cmd := range commands {
			if cmd.scope == where {
				described = append(described, cmd.describe())
				section.Lines = append(section.Lines, engine.M("lobby.page.command", engine.Text("usage", cmd.usage()), engine.Nested("help", cmd.help)))
			}
		}
		if len(section.Lines) > 0 {
			page.Sections = append(page.Sections, section)
		}
	}
	if typed == "" {
		page.Sections = append(page.Sections, c.connectingHelp())
	}
	page.Data = described
	c.box.push(page)
	return nil
}

func (c *Client) connectingHelp() engine.Section {
	invite := c.hub.policy.Load().Invite
	line := engine.Text("line", invite.Line(""))
	return engine.Section{Title: engine.M("lobby.title.connecting"), Lines: []engine.Msg{
		engine.M("lobby.page.connect", line),
		engine.M("lobby.page.connect-faces", engine.Text("line", strings.Replace(line.Text, " -t", "", 1))),
		engine.M("lobby.page.your-key", engine.Text("key", c.id.Key)),
		engine.M("lobby.page.which-key"),
	}}
}

// planOf reads "RULES key=value…", or takes the room's plan if own is set.
func (c *Client) planOf(line string, own bool) (plan *Plan, err error) {
	if own {
		err = c.inRoom(func(r *room, _ *member) error { plan = r.info.Plan; return nil })
		return plan, err
	}
	chosen, err := c.hub.readSpec(line)
	if err != nil {
		return nil, err
	}
	return c.hub.plan(chosen, 0)
}

func (c *Client) cmdRules(line string) error {
	if line == "" && c.room() == nil {
		c.listRuleSets()
		return nil
	}
	plan, err := c.planOf(line, line == "")
	if err != nil {
		return err
	}
	info := &RulesInfo{
		RuleSetInfo: infoOf(plan.Set), Seats: plan.Seats, Deal: map[engine.Role]int{},
		Options: map[string]string{}, Choices: map[string][]string{}, Wins: map[engine.Side]int{},
	}
	for _, share := range plan.Rules.Deal() {
		info.Deal[share.Role] = share.Count
	}
	for _, setting := range slices.Concat(plan.Table, plan.Settings) {
		info.Options[setting.Key], info.Choices[setting.Key] = setting.Value.Word, choiceWords(setting.Choices)
	}
	head := append([]engine.Msg{plan.Set.Summary}, plan.Summary()...)
	// In the middle of a game a player wants the rules at once.
	if c.checkNotPlaying("lobby.refusal.game-running") == nil {
		if estimate := c.awaitEstimate(plan); estimate != nil && estimate.Games > 0 {
			head, info.Games, info.Wins = append(head, estimate.Lines...), estimate.Games, estimate.Wins
		}
	}
	c.box.push(&Page{
		Command: "rules", Data: info,
		Title: engine.M("lobby.title.rule-set", engine.Text("name", plan.Name), engine.Nested("title", plan.Set.Title)),
		Sections: slices.Concat([]engine.Section{{Lines: head}}, plan.Rules.Explain(), []engine.Section{
			{Title: engine.M("lobby.title.options"), Lines: settingLines(plan.Settings)},
			{Title: engine.M("lobby.title.room-options"), Lines: settingLines(plan.Table)},
		}),
	})
	return nil
}

func (c *Client) listRuleSets() {
	infos := c.RuleSets()
	var lines []engine.Msg
	for _, info := range infos {
		lines = append(lines, engine.M("lobby.page.rule-set", engine.Text("name", info.Name), engine.Literals("aliases", info.Aliases),
			engine.Nested("sizes", info.Sizes.Label()), engine.Nested("summary", info.Summary)))
	}
	c.box.push(&Page{Command: "rules", Title: engine.M("lobby.title.rule-sets"), Data: infos, Sections: []engine.Section{
		{Lines: lines}, {Lines: []engine.Msg{engine.M("lobby.page.rules-help")}},
	}})
}

func settingLines(settings []engine.Setting) (lines []engine.Msg) {
	for _, setting := range settings {
		choices := choiceWords(setting.Choices)
		if len(choices) > 6 {
			choices = []string{choices[0], choices[1], "…", choices[len(choices)-1]}
		}
		lines = append(lines, engine.M("lobby.page.setting", engine.Text("key", setting.Key), engine.Text("value", setting.Value.Word),
			engine.Nested("help", setting.Help), engine.Literals("choices", choices)))
	}
	return lines
}

// glossary is that of the client's room, or every game's.
func (c *Client) glossary() (entries []engine.Entry) {
	_ = c.inRoom(func(r *room, _ *member) error { entries = r.info.Family.Glossary; return nil })
	if entries == nil {
		for _, family := range c.hub.shelf.families() {
			entries = append(entries, family.Glossary...)
		}
	}
	return entries
}

func (c *Client) cmdLook(typed string) error {
	page := &Page{Command: "look", Title: engine.M("lobby.title.look")}
	var keys []string
	for _, entry := range c.glossary() {
		keys = append(keys, entry.Key)
		if typed != "" {
			if c.hub.spells(typed, entry.Key, entry.Name) {
				page.Sections = append(page.Sections, engine.Section{Title: entry.Name.With(), Lines: entry.Lines})
			}
			continue
		}
		i := slices.IndexFunc(page.Sections, func(s engine.Section) bool { return s.Title.ID == entry.Group })
		if i < 0 {
			i, page.Sections = len(page.Sections), append(page.Sections, engine.Section{Title: entry.Group.With()})
		}
		page.Sections[i].Lines = append(page.Sections[i].Lines, engine.M("lobby.page.entry", engine.Text("key", entry.Key), engine.Term("name", entry.Name)))
	}
	if len(page.Sections) == 0 {
		return engine.Refuse("lobby.refusal.no-such-entry", engine.Text("word", typed), engine.Text("guess", nearest(engine.Normalize(typed), keys)))
	}
	c.box.push(page)
	return nil
}
