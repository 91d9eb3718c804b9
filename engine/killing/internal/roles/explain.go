package roles

import (
	"slices"

	"nightfall/engine"
)

// sentences collects those that apply.
type sentences []engine.Msg

func (s *sentences) add(applies bool, id engine.ID, args ...engine.Arg) {
	if applies {
		*s = append(*s, id.With(args...))
	}
}

// Lines explains the role, from its declaration alone. With wolves, that is the word for the bandits.
func (r *Role) Lines(wolves bool) []engine.Msg {
	var s sentences
	theme := engine.Flag("wolves", wolves)
	s.add(r.About != "", r.About)
	s.add(r.Team != "", "killing.trait.team", engine.Flag("bandits", r.IsBandit()), theme)
	s.add(r.Knows != "", "killing.trait.knows", engine.Flag("bandits", r.Knows == BanditTeam), engine.Text("team", string(r.Knows)), theme)
	s.add(r.Side == Bandits && !r.IsBandit(), "killing.trait.helper", theme)
	for _, a := range r.Abilities {
		s = append(s, a.Line(wolves))
	}
	s.add(slices.ContainsFunc(r.Abilities, func(a *Ability) bool { return a.prefix != "" }), "killing.trait.one-a-night")
	s.add(r.SeemsBandit != (r.Side == Bandits), "killing.trait.seems", engine.Flag("bandit", r.SeemsBandit), theme)
	s.add(r.Survives.Kills > 0, "killing.trait.survives-kill", engine.Num("count", r.Survives.Kills))
	s.add(r.Survives.Votes > 0, "killing.trait.survives-vote", engine.Num("count", r.Survives.Votes), engine.Flag("voteless", r.LosesVote))
	s.add(r.Votes != 1, "killing.trait.votes", engine.Num("count", r.Votes))
	s.add(r.Goal != "", engine.ID("killing.goal."+r.Goal))
	s.add(len(s) == 0, "killing.about.civilian")
	return s
}

// Line explains the ability: when, what, and within which limits.
func (a *Ability) Line(wolves bool) engine.Msg {
	theme := engine.Flag("wolves", wolves)
	switch a.Do {
	case Reveal:
		return engine.M("killing.ability.reveal", engine.Num("votes", a.Votes), engine.Num("from", a.From))
	case Explode:
		return engine.M("killing.ability.explode", engine.Num("from", a.From))
	}
	var s sentences
	when := engine.ID("killing.when." + a.When).With(terms("after", "killing.after.", namesOf(a.After, causeNames)))
	s.add(true, "killing.ability.aimed", engine.Nested("when", when), a.Verbs(), engine.Flag("pair", a.Do == Link),
		engine.Flag("shared", a.Shared), engine.Num("uses", a.Uses), engine.Num("from", a.From))
	for effect := range (a.Do &^ Kill).All() {
		s.add(effect != Protect || !a.Instead, engine.ID("killing.effect."+effect.Name()), theme)
	}
	s.add(a.Instead, "killing.limit.instead")
	s.add(a.Self == SelfAlways && !a.Shared, "killing.limit.self")
	s.add(a.Self == SelfFirstNight, "killing.limit.self-first")
	s.add(a.Self == SelfNever && a.Do&(Protect|Cure) != 0 && a.When != Death, "killing.limit.not-self")
	s.add(!a.Repeat, "killing.limit.repeat")
	s.add(a.Shields, "killing.limit.shields")
	s.add(a.Shows, "killing.limit.shows")
	s.add(a.After&(ByKill|ByPoison) == ByKill, "killing.limit.not-poisoned")
	s.add(a.When == Day, "killing.limit.day", engine.Flag("again", a.Uses != 1))
	return engine.M("killing.ability.whole", engine.List("sentences", s))
}

// Verbs is an argument that words what the ability does: "block and protect".
func (a *Ability) Verbs() engine.Arg {
	return terms("verbs", "killing.do.", namesOf(a.Do, effectNames))
}

func terms(name string, start engine.ID, names []string) engine.Arg {
	items := make([]engine.Msg, len(names))
	for i, term := range names {
		items[i].ID = start + engine.ID(term)
	}
	return engine.List(name, items)
}
