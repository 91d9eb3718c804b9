package roles

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"nightfall/engine"
)

// The limits on a declaration.
const (
	MaxAbilities = mostDeclared + 2 // with those that a table gives a bandit: the team's kill, and self-destruction
	mostDeclared = 8
	maxName      = 24
	maxAbout     = 400
	maxCount     = 99 // of uses, of the first round, and of kills and votes survived
	maxVotes     = 9
)

// key is the form of a role's or a team's key. It starts with a letter, so that it is never taken for a seat.
var key = regexp.MustCompile(`^\pL([\pL\pN-]{0,22}[\pL\pN])?$`)

// reserved are words that stand where a role's key could.
var reserved = []engine.Role{engine.Role(Town), engine.Role(Bandits), "own", "none"}

// Declare reads a host's role. Its error is a *Fault.
func Declare(name engine.Role, fields Fields) (Declared, error) {
	if _, taken := FindBuiltin(name); taken || slices.Contains(reserved, name) {
		return Declared{}, &Fault{Problem: fmt.Sprintf("the game already uses %q: choose another key", name)}
	}
	if !key.MatchString(string(name)) {
		return Declared{}, &Fault{Problem: "a role's key is a letter, and then up to 23 letters, digits or hyphens, with no hyphen last"}
	}
	var fault *Fault
	named := Fields{"name": string(name)}
	maps.Copy(named, table{fields: fields, fault: &fault}.tidy())
	if fault != nil {
		return Declared{}, fault
	}
	return declare(name, named)
}

// Parse reads a definition again.
func Parse(name engine.Role, definition string) (*Role, error) {
	if builtin, found := FindBuiltin(name); found && builtin.Definition == definition {
		return builtin.Role, nil
	}
	var fields Fields
	if err := json.Unmarshal([]byte(definition), &fields); err != nil {
		return nil, fmt.Errorf("the role %s: %w", name, err)
	}
	declared, err := declare(name, fields)
	return declared.Role, err
}

// declare reads any role. One with no name of its own is worded by the catalogue.
func declare(name engine.Role, fields Fields) (Declared, error) {
	var fault *Fault
	t := open(fields, nil, &fault, "name", "about", "side", "seems", "goal", "team", "knows", "votes", "survives", "loses-vote", "abilities", "plural")
	r := &Role{Name: name, Term: engine.ID("killing.role." + name), Votes: t.number("votes", 1, 0, maxVotes)}
	t.require(t.has("name") || !t.has("plural"), "plural", `plural needs a name: write name = "…"`)
	if t.has("name") {
		names := t.texts("name", maxName)
		if t.has("plural") {
			for tag, plural := range t.texts("plural", maxName) {
				names[cmp.Or(tag, "en")+"@many"] = plural
			}
		}
		r.Term = engine.Worded(string(name), names)
	}
	if t.has("about") {
		r.About = engine.Worded("about", t.texts("about", maxAbout))
	}
	r.readSide(t)
	r.readTeam(t)
	r.readSurvival(t)
	r.readAbilities(t)
	if fault != nil {
		return Declared{}, fault
	}
	r.arrange()
	definition, err := json.Marshal(fields)
	return Declared{r, string(definition)}, err
}

func (r *Role) readSide(t table) {
	const own engine.Side = "own"
	t.require(t.has("side"), "side", `it has no side: add side = "town", "bandits" or "own"`)
	r.Side = choose(t, "side", Town, Town, Bandits, own)
	r.SeemsBandit = choose(t, "seems", r.Side, Town, Bandits) == Bandits
	r.Goal = choose(t, "goal", "", VotedOut, LastAlive, Survive)
	if r.Side == own {
		t.require(r.Goal != "", "side", `a role on its own side needs a goal: add goal = "voted-out", "last-alive" or "survive"`)
		r.Side = engine.Side(r.Name)
	} else {
		t.require(r.Goal == "", "goal", `only a role on its own side has a goal: use side = "own", or leave goal out`)
	}
}

func (r *Role) readTeam(t table) {
	named := func(field, valid string) Team {
		name, _ := t.fields[field].(string)
		// A quoted "false" would otherwise name a team.
		if name = engine.Normalize(name); t.has(field) && (!key.MatchString(name) || slices.Contains([]string{"true", "false", "yes", "no", "none"}, name)) {
			t.refuse(field, t.fields[field], valid)
		}
		return Team(name)
	}
	together, isFlag := t.fields["team"].(bool)
	switch {
	case t.has("team") && !isFlag:
		r.Team = named("team", "true or false without quotes, or a team's name")
	case r.Side == Bandits && (together || !isFlag):
		r.Team = BanditTeam
	case together:
		r.Team = Team(r.Name)
	}
	t.require(r.Team != BanditTeam || r.Side == Bandits, "team", `only the bandits' side can be in their team: use knows = "bandits" to be shown them`)
	r.Knows = named("knows", `a team's name, such as "bandits"`)
}

func (r *Role) readSurvival(t table) {
	counts, isTable := t.fields["survives"].(Fields)
	if !isTable && t.has("survives") {
		t.refuse("survives", t.fields["survives"], "{ kill = 1, vote = 1 }")
	}
	survives := open(counts, []string{"survives"}, t.fault, "kill", "vote")
	r.Survives = Survival{survives.number("kill", 0, 0, maxCount), survives.number("vote", 0, 0, maxCount)}
	r.LosesVote = t.flag("loses-vote", false)
	t.require(!r.LosesVote || r.Survives.Votes > 0, "loses-vote", "loses-vote follows a vote that the role survives: add survives = { vote = 1 }")
}

func (r *Role) readAbilities(t table) {
	const example = `a list such as [{ do = "block" }]`
	if r.IsBandit() {
		r.Abilities = []*Ability{{Do: Kill, When: Night, Self: SelfNever, Repeat: true, Shared: true}}
	}
	items, isList := t.fields["abilities"].([]any)
	if !isList && t.has("abilities") {
		items = []any{t.fields["abilities"]}
	}
	t.require(len(items) <= mostDeclared, "abilities", "it has %d abilities: the most is %d", len(items), mostDeclared)
	for i, item := range items {
		fields, isTable := item.(Fields)
		if !isTable {
			t.refuse("abilities", item, example)
			return
		}
		at := open(fields, []string{"abilities", strconv.Itoa(i)}, t.fault,
			"do", "when", "uses", "self", "repeat", "from", "allies", "shared", "instead", "shields", "shows", "after", "votes")
		a := readAbility(at)
		if a.Do == 0 {
			return
		}
		// A bandit who is said simply to kill has the team's kill, and no second one.
		if r.IsBandit() && a.Do == Kill && a.When == Night && a.Uses == 0 && a.From == 0 && a.Repeat && at.flag("shared", true) {
			continue
		}
		r.admit(at, a)
		r.Abilities = append(r.Abilities, a)
	}
}

// timesOf lists when an effect can be used. The first is the default.
func timesOf(effect Effect) []Time {
	switch effect {
	case Reveal, Explode:
		return []Time{Day}
	case Link:
		return []Time{FirstNight, Night}
	case Kill, Poison, Block, Protect:
		return []Time{Night, FirstNight, Day, Death}
	case Cure, Judge:
		return []Time{Night, FirstNight}
	}
	return []Time{Night, FirstNight, Day}
}

func readAbility(t table) *Ability {
	a := &Ability{
		Do:   setOf[Effect](t.words("do", effectNames), effectNames),
		From: t.number("from", 0, 1, maxCount), Uses: t.number("uses", 0, 1, maxCount), Votes: t.number("votes", 0, 1, maxVotes),
		Repeat: t.flag("repeat", true), Allies: t.flag("allies", true), Shared: t.flag("shared", false),
		Instead: t.flag("instead", false), Shields: t.flag("shields", false), Self: SelfNever,
	}
	t.require(a.Do != 0, "do", "an ability needs do = %s", either(effectNames))
	a.When = choose(t, "when", timesOf(a.Do.First())[0], Night, FirstNight, Day, Death)
	if self, isFlag := t.fields["self"].(bool); self {
		a.Self = SelfAlways
	} else if t.fields["self"] == string(SelfFirstNight) {
		a.Self = SelfFirstNight
	} else if !isFlag && t.has("self") {
		t.refuse("self", t.fields["self"], `true, false or "first-night"`)
	}
	if a.When == Death {
		a.Shows, a.After = t.flag("shows", true), cmp.Or(setOf[Cause](t.words("after", causeNames), causeNames), ByKill|ByVote|ByShot)
	}
	if a.Do == Reveal {
		a.Uses = 1
	}
	return a
}

// admit refuses an ability whose parts do not go together, or that does not go with the role's others.
func (r *Role) admit(t table, a *Ability) {
	for effect := range a.Do.All() {
		var times []string
		for _, time := range timesOf(effect) {
			times = append(times, string(time))
		}
		t.require(slices.Contains(times, string(a.When)), "when", "%s cannot be done at %q: use %s", effect.Name(), a.When, either(times))
		t.require(effect&(Link|Cure|Reveal|Explode) == 0 || a.Do == effect, "do", "%s goes with no other effect: make it an ability of its own", effect.Name())
	}
	t.require(!a.Instead || a.Do&Protect != 0, "instead", `instead is for do = "protect"`)
	t.require(a.Votes == 0 || a.Do == Reveal, "votes", `an ability's votes are for do = "reveal": for every vote, put votes beside side`)
	t.require(!a.Shields || a.Uses > 0, "shields", "shields lasts until the uses are spent: add uses = 1")
	t.require(a.Repeat || a.Nightly(), "repeat", `repeat = false is for when = "night"`)
	t.require(a.When != FirstNight || a.From <= 1, "from", "the first night is round 1: leave from out")
	for _, field := range []string{"shows", "after"} {
		t.require(a.When == Death || !t.has(field), field, `%s is for when = "death"`, field)
	}
	if a.Shared {
		t.require(r.Team != "", "shared", "a shared ability needs a team: add team = true to the role")
		t.require(a.Nightly() && a.Uses == 0 && a.Repeat && a.Do&(Link|Cure|Judge) == 0, "shared",
			"a team shares only a night ability with no limit on uses or repeats, and no link, cure or judge")
	}
	t.require(a.Do&(Reveal|Explode) == 0 || !r.Does(a.Do), "do", "the role can already %s: leave one out", a.Do.Name())
	t.require(a.Nightly() || a.Do&(Reveal|Explode) != 0 || r.At(a.When) == nil, "when",
		"a role has one ability with a target at %q: list the effects in one do", a.When)
}
