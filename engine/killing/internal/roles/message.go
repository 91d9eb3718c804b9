package roles

import (
	"slices"

	"nightfall/engine"
)

// Msg returns the whole declaration as a message, for the event that opens a game. [FromMsg] reads it back.
func (r *Role) Msg() engine.Msg {
	abilities := make([]engine.Msg, len(r.Abilities))
	for i, a := range r.Abilities {
		abilities[i] = a.msg()
	}
	return engine.M("killing.part.role", append(stated(
		engine.Term("role", r.Term), engine.Text("side", string(r.Side)), engine.Term("about", r.About), engine.Flag("seems_bandit", r.SeemsBandit),
		engine.Text("team", string(r.Team)), engine.Text("knows", string(r.Knows)), engine.Text("goal", string(r.Goal)),
		engine.Num("survives_kills", r.Survives.Kills), engine.Num("survives_votes", r.Survives.Votes), engine.Flag("loses_vote", r.LosesVote),
	), engine.Num("votes", r.Votes), engine.List("abilities", abilities))...)
}

func (a *Ability) msg() engine.Msg {
	return engine.M("killing.part.ability", append([]engine.Arg{
		engine.Literals("do", namesOf(a.Do, effectNames)), engine.Text("when", string(a.When)),
		engine.Text("self", string(a.Self)), engine.Flag("repeat", a.Repeat), engine.Flag("allies", a.Allies),
	}, stated(
		engine.Num("from", a.From), engine.Num("uses", a.Uses), engine.Flag("shared", a.Shared), engine.Flag("instead", a.Instead),
		engine.Flag("shields", a.Shields), engine.Flag("shows", a.Shows), engine.Num("votes", a.Votes),
		engine.Literals("after", namesOf(a.After, causeNames)),
	)...)...)
}

// FromMsg is the inverse of [Role.Msg].
func FromMsg(m engine.Msg) *Role {
	r := &Role{
		Name: engine.Role(m.Term("role").Name()), Term: m.Term("role"), About: m.Term("about"), Side: engine.Side(m.Text("side")),
		SeemsBandit: m.Flag("seems_bandit"), Team: Team(m.Text("team")), Knows: Team(m.Text("knows")), Goal: Goal(m.Text("goal")),
		Survives: Survival{m.Num("survives_kills"), m.Num("survives_votes")}, LosesVote: m.Flag("loses_vote"), Votes: m.Num("votes"),
	}
	for _, a := range m.List("abilities") {
		r.Abilities = append(r.Abilities, &Ability{
			Do: setOf[Effect](literals(a.List("do")), effectNames), When: Time(a.Text("when")), From: a.Num("from"), Uses: a.Num("uses"),
			Self: SelfRule(a.Text("self")), Repeat: a.Flag("repeat"), Allies: a.Flag("allies"), Shared: a.Flag("shared"),
			Instead: a.Flag("instead"), Shields: a.Flag("shields"), Shows: a.Flag("shows"), Votes: a.Num("votes"),
			After: setOf[Cause](literals(a.List("after")), causeNames),
		})
	}
	return r
}

// stated leaves out the arguments that say nothing.
func stated(args ...engine.Arg) []engine.Arg {
	return slices.DeleteFunc(args, func(arg engine.Arg) bool { return arg.Num == 0 && arg.Text == "" && len(arg.List) == 0 })
}

func literals(items []engine.Msg) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.Text("value")
	}
	return words
}
