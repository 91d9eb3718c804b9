package inferno

import (
	"time"

	"nightfall/engine"
)

const (
	specialsPerCamp = 3
	mostRunOffs     = 2
	// stallRounds is how many rounds in a row without a death make a draw.
	stallRounds = 3
)

type voteStyle string

const (
	voteOpen   voteStyle = "open"
	voteSealed voteStyle = "sealed"
	voteInTurn voteStyle = "in-turn"
)

// rules are Inferno with its size and options fixed.
type rules struct {
	seating
	virtual    bool // round 1 has no assassination
	strict     bool // nobody inherits a dead chief's kill
	whispers   bool
	voice      bool // the players are on a call, so the camps debate one after the other
	deadSeeAll bool
	style      voteStyle
	waits      engine.Waits

	night, debate, vote engine.Wait
}

// RuleSets returns the one rule set of the family.
func RuleSets() []*engine.RuleSet {
	return []*engine.RuleSet{{
		Name:    "inferno",
		Aliases: []string{"无间道"},
		Family: &engine.Family{
			Name:         "inferno",
			NewView:      func(viewer engine.Viewer) engine.View { return NewView(viewer) },
			Glossary:     glossary(true),
			RandomAvoids: engine.MarkPass | engine.MarkAlly,
			Revision:     2,
			Traits:       traits,
		},
		Title:   engine.M("inferno.name"),
		Summary: engine.M("inferno.summary"),
		Sizes:   engine.Sizes{Min: 8, Max: engine.MaxSeats, Default: 14, Even: true},
		Sides:   []engine.Side{Police, Bandits},
		Wishes:  []engine.Choice{wish(Police), wish(Bandits)},
		Build:   build,
	}}
}

func wish(camp engine.Side) engine.Choice {
	return engine.Choice{Word: string(camp), Label: engine.M("inferno.title.camp", sideArg("camp", camp))}
}

func build(seats int, form *engine.Form) (engine.Rules, error) {
	return &rules{
		seating:    seating(seats),
		virtual:    form.Switch("virtual", true),
		strict:     engine.Choose(form, "succession", "line", "line", "strict") == "strict",
		whispers:   form.Switch("whispers", true),
		style:      engine.Choose(form, "vote", voteOpen, voteOpen, voteSealed, voteInTurn),
		voice:      engine.Choose(form, "talk", "text", "text", "voice") == "voice",
		deadSeeAll: engine.Choose(form, "dead-see", "public", "public", "all") == "all",
		waits:      form.Waits(),
		night:      form.Length("night-time", 30*time.Second, 5*time.Second, 5*time.Minute),
		debate:     form.Length("debate-time", 90*time.Second, 10*time.Second, 10*time.Minute),
		vote:       form.Length("vote-time", 20*time.Second, 5*time.Second, 5*time.Minute),
	}, nil
}

func (r *rules) members() int { return int(r.seating)/len(sides) - specialsPerCamp }

func (r *rules) Deal() []engine.Share {
	return []engine.Share{
		{Role: Chief, Count: len(sides)},
		{Role: Confidant, Count: len(sides)},
		{Role: Undercover, Count: len(sides)},
		{Role: Member, Count: len(sides) * r.members()},
	}
}

// Glossary describes the roles, with the tips that apply at this table.
func (r *rules) Glossary() []engine.Entry { return glossary(!r.strict) }

func (r *rules) Begin(table *engine.Table) engine.Flow {
	return &game{rules: r, table: table, living: r.all()}
}

func (r *rules) Explain() []engine.Section {
	m := engine.M
	var about []engine.Msg
	for _, role := range roles {
		about = append(about, m("inferno.rule.role", roleArg(role), engine.Term("about", engine.ID("inferno.about."+role))))
	}
	return []engine.Section{
		{Lines: []engine.Msg{
			m("inferno.rule.camps", engine.Num("size", r.members()+specialsPerCamp), engine.Num("members", r.members())),
			m("inferno.rule.round"),
			m("inferno.rule.goal"),
		}},
		{Title: m("inferno.title.roles"), Lines: about},
		{Title: m("inferno.title.night"), Lines: []engine.Msg{
			m("inferno.rule.kill"),
			m("inferno.rule.succession", engine.Flag("strict", r.strict)),
			m("inferno.rule.virtual", engine.Flag("virtual", r.virtual)),
			r.nightRule(),
		}},
		{Title: m("inferno.title.purge"), Lines: []engine.Msg{
			m("inferno.rule.debate", engine.Flag("voice", r.voice)),
			engine.ID("inferno.style." + r.style).With(),
			m("inferno.rule.ties", engine.Num("runoffs", mostRunOffs)),
			m("inferno.rule.spared"),
			timeRule("inferno.rule.debate-time", r.debate),
			timeRule("inferno.rule.vote-time", r.vote),
		}},
		{Title: m("inferno.title.winning"), Lines: []engine.Msg{
			m("inferno.rule.loss"),
			m("inferno.rule.draw", engine.Num("rounds", stallRounds)),
		}},
		{Title: m("inferno.title.talk"), Lines: []engine.Msg{
			m("inferno.rule.whispers", engine.Flag("on", r.whispers)),
			m("inferno.rule.dead", engine.Flag("all", r.deadSeeAll)),
			m("inferno.rule.bots"),
		}},
	}
}

func (r *rules) nightRule() engine.Msg {
	if r.waits == engine.WaitsBrisk {
		return timeRule("inferno.rule.brisk-night", r.night)
	}
	return timeRule("inferno.rule.night-time", r.night)
}

func timeRule(id engine.ID, wait engine.Wait) engine.Msg {
	return id.With(engine.Num("seconds", int(wait.Length.Seconds())), engine.Flag("exact", wait.Exact))
}
