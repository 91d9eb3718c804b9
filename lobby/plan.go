package lobby

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"nightfall/engine"
)

// pace scales every deadline of a game.
type pace string

const (
	paceRelaxed pace = "relaxed"
	paceNormal  pace = "normal"
	paceFast    pace = "fast"
	paceUntimed pace = "untimed"
	paceInstant pace = "instant"
)

// The ways to choose a human judge. Any other word is a player's name.
const (
	judgeOff  = "off"
	judgeHost = "host"
	judgeLot  = "lot"
)

// Plan is a game as it would start: the rules with their size and options, and the room's own options.
type Plan struct {
	Name string // of the rule set or the house rule
	*engine.Config
	Table   []engine.Setting // the room's options
	Options engine.Options   // the words that were given
	Public  bool

	game         Game
	own          engine.Options // those of Options that are the game's
	fixed        bool           // the host set the number of seats
	pace         pace
	level        engine.Level
	judge        string
	approve      bool
	keepTalk     bool // the replay holds what people said
	fixedSeating bool // people keep their seats from game to game
}

// String returns the words that choose this plan after "new", "play" or "game".
func (p *Plan) String() string {
	return strings.Join(append([]string{p.Name}, p.Options.Words()...), " ")
}

// Summary gives the deal, and then what differs from the preset, if anything does.
func (p *Plan) Summary() []engine.Msg {
	var shares, changes []engine.Msg
	for _, share := range p.Rules.Deal() {
		if share.Count > 0 {
			shares = append(shares, engine.M("lobby.plan.share", engine.Num("count", share.Count), engine.Term("role", p.Set.Family.RoleID(share.Role))))
		}
	}
	for _, setting := range slices.Concat(p.Settings, p.Table[1:]) {
		if setting.Changed() {
			changes = append(changes, engine.M("lobby.plan.change", engine.Nested("option", setting.Label), engine.Nested("value", setting.Value.Label)))
		}
	}
	lines := []engine.Msg{engine.M("lobby.plan.deal", engine.Num("seats", p.Seats), engine.List("shares", shares))}
	if len(changes) > 0 {
		lines = append(lines, engine.M("lobby.plan.changes", engine.List("changes", changes)))
	}
	return lines
}

// capacity is how many people can have a seat.
func (p *Plan) capacity() int {
	if p.fixed {
		return p.Seats
	}
	return p.Set.Sizes.Max
}

// spec is a host's choice of game, as it is stored. A house rule is resolved, so that it outlives a reload.
type spec struct {
	Name    string         `json:"name"`
	Rules   string         `json:"rules"`
	Options engine.Options `json:"options,omitempty"`
}

// shelf is the games that a hub hosts.
type shelf []Game

func (s shelf) find(name string) (Game, error) {
	sets := make([]*engine.RuleSet, len(s))
	for i, game := range s {
		sets[i] = game.Rules
	}
	set, err := engine.FindRuleSet(sets, name)
	if err != nil {
		return Game{}, err
	}
	return s[slices.Index(sets, set)], nil
}

func (s shelf) families() (families []*engine.Family) {
	for _, game := range s {
		if !slices.Contains(families, game.Rules.Family) {
			families = append(families, game.Rules.Family)
		}
	}
	return families
}

// family returns the family of that name, or nil.
func (s shelf) family(name string) *engine.Family {
	for _, family := range s.families() {
		if family.Name == name {
			return family
		}
	}
	return nil
}

func (s shelf) specFor(name string, words []string, house []HouseRule) (spec, error) {
	var chosen spec
	for _, rule := range house {
		if engine.Normalize(rule.Name) == engine.Normalize(name) {
			var err error
			if chosen, err = s.specFor(rule.Rules, rule.Options, nil); err != nil {
				return chosen, err
			}
			chosen.Name = engine.Normalize(rule.Name)
		}
	}
	if chosen.Name == "" {
		game, err := s.find(name)
		if err != nil {
			return chosen, err
		}
		chosen.Name, chosen.Rules = game.Rules.Name, game.Rules.Name
	}
	for _, word := range words {
		if second, err := s.find(word); err == nil {
			return chosen, engine.Refuse("lobby.refusal.two-games", engine.Text("first", chosen.Name), engine.Text("second", second.Rules.Name))
		}
	}
	options, err := engine.ParseOptions(words)
	chosen.Options = merged(chosen.Options, options)
	return chosen, err
}

// readSpec reads "RULES key=value…". Without a name it is the first game on the shelf.
func (h *Hub) readSpec(line string) (spec, error) {
	words := strings.Fields(line)
	if len(words) == 0 || strings.ContainsAny(words[0], "=＝") {
		words = slices.Insert(words, 0, h.shelf[0].Rules.Name)
	}
	return h.shelf.specFor(words[0], words[1:], h.policy.Load().HouseRules)
}

// plan makes a new Plan. Hub.plan shares them.
func (s shelf) plan(chosen spec, people int) (*Plan, error) {
	game, err := s.find(chosen.Rules)
	if err != nil {
		return nil, err
	}
	p := &Plan{Name: chosen.Name, Options: chosen.Options, game: game}
	seats, err := p.readTable()
	if err != nil {
		return nil, err
	}
	sizes := []int{seats}
	if !p.fixed {
		sizes = sizesFor(game.Rules.Sizes, people)
	}
	var firstErr error
	for _, size := range sizes {
		if p.Config, err = game.Rules.Configure(size, p.own, settingKeys(p.Table)...); err == nil {
			return p, nil
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return nil, firstErr
}

// sizesFor lists the sizes to try, best first: the smallest that seats everybody, or the default for one person.
// The others follow, because options such as role counts may rule a size out.
func sizesFor(allowed engine.Sizes, people int) (sizes []int) {
	best := min(max(people, allowed.Min), allowed.Max)
	if people <= 1 {
		best = allowed.Default
	}
	for size := best; size <= allowed.Max; size++ {
		sizes = append(sizes, size)
	}
	for size := best - 1; size >= allowed.Min; size-- {
		sizes = append(sizes, size)
	}
	return slices.DeleteFunc(sizes, func(size int) bool { return !allowed.Allows(size) })
}

// readTable takes the room's options out of the plan's words. It returns the number of seats, if that is set.
func (p *Plan) readTable() (seats int, err error) {
	options := maps.Clone(p.Options)
	seatsSetting, seats, err := readSeats(p.game.Rules.Sizes, cmp.Or(options["seats"], "auto"))
	if err != nil {
		return 0, err
	}
	delete(options, "seats")
	namedJudge := ""
	if judge := fold(options["judge"]); !slices.Contains([]string{"", judgeOff, judgeHost, judgeLot}, judge) {
		name, err := readName(judge)
		if err != nil {
			return 0, err
		}
		namedJudge = name.folded
		delete(options, "judge")
	}
	form := engine.NewForm("lobby", options)
	p.pace = engine.Choose(form, "pace", paceNormal, paceRelaxed, paceNormal, paceFast, paceUntimed, paceInstant)
	p.level = engine.Choose(form, "bots", engine.LevelNormal, engine.LevelRandom, engine.LevelEasy, engine.LevelNormal, engine.LevelHard)
	p.Public = form.Switch("public", false)
	p.approve = form.Switch("approve", false)
	p.keepTalk = form.Switch("keep-talk", true)
	p.fixedSeating = engine.Choose(form, "seating", "shuffled", "shuffled", "fixed") == "fixed"
	p.judge = engine.Choose(form, "judge", judgeOff, judgeOff, judgeHost, judgeLot)
	p.Table, p.own, p.fixed = append([]engine.Setting{seatsSetting}, form.Settings()...), form.Unread(), seats != 0
	if namedJudge != "" {
		setting := &p.Table[len(p.Table)-1]
		p.judge, setting.Value = namedJudge, engine.Choice{Word: namedJudge, Label: engine.Literal(namedJudge)}
		setting.Choices = append(setting.Choices, setting.Value)
	}
	if form.Err() == nil && p.Public && p.pace == paceUntimed {
		return 0, engine.Refuse("lobby.refusal.public-untimed")
	}
	return seats, form.Err()
}

func readSeats(sizes engine.Sizes, typed string) (setting engine.Setting, seats int, err error) {
	auto := engine.Choice{Word: "auto", Label: engine.M("lobby.value.auto")}
	number := func(n int) engine.Choice {
		return engine.Choice{Word: strconv.Itoa(n), Label: engine.Literal(strconv.Itoa(n))}
	}
	setting = engine.Setting{
		Key: "seats", Label: engine.M("lobby.option.seats"), Help: engine.M("lobby.option-help.seats"),
		Choices: []engine.Choice{auto}, Value: auto, Preset: auto,
	}
	for n := sizes.Min; n <= sizes.Max; n++ {
		if sizes.Allows(n) {
			setting.Choices = append(setting.Choices, number(n))
		}
	}
	if fold(typed) == auto.Word {
		return setting, 0, nil
	}
	seats, ok := readNumber(typed)
	if !ok || seats == 0 {
		return setting, 0, engine.Refuse("lobby.refusal.seats", engine.Text("value", typed), engine.Nested("sizes", sizes.Label()))
	}
	setting.Value = number(seats)
	return setting, seats, nil
}

func readNumber(typed string) (int, bool) {
	n, err := strconv.ParseUint(fold(typed), 10, 16)
	return int(n), err == nil
}

// Plan works out a game for a hosting form, sized for the client's room if it has one. It changes nothing.
func (c *Client) Plan(rules string, options []string) (*Plan, error) {
	chosen, err := c.hub.shelf.specFor(rules, options, c.hub.policy.Load().HouseRules)
	if err != nil {
		return nil, err
	}
	people := 0
	_ = c.inRoom(func(r *room, _ *member) error { people = r.headCount(chosen); return nil })
	return c.hub.plan(chosen, people)
}
