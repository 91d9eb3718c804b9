package killing

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// Explain gives the rules in full, from the same data that the game is played by.
func (r *Rules) Explain() []engine.Section {
	deal := engine.M("killing.rule.deal", engine.Num("seats", r.Seats), r.dealArg())
	n := r.naming()
	round := n.themed("killing.rule.round", engine.Flag("kill", r.Kill != KillNever && r.Bandits > 0), engine.Flag("police", r.Police > 0 && !r.anyDeal))
	wins := n.winLines(r.Win, r.Mistakes)
	var cast lines
	for _, part := range n.cast {
		sentences := n.describe(part.Role, r.anyDeal)
		if sentences[0].ID == part.About { // a host's text may lack its full stop
			sentences[0] = engine.M("killing.ability.about", engine.Term("about", part.About))
		}
		about := engine.M("killing.ability.whole", engine.List("sentences", sentences))
		cast.add("killing.rule.role", engine.Term("role", part.Term), engine.Nested("about", about))
		wins.when(part.Goal != "", "killing.rule.role", engine.Term("role", part.Term), engine.Nested("about", engine.M(engine.ID("killing.goal."+part.Goal))))
	}
	return []engine.Section{
		section("killing.title.brief", slices.Concat(lines{deal, round}, n.hostsRoles(), wins)...),
		section("killing.title.roles", cast...),
		section("killing.title.night", n.themeAll(r.explainNight())...),
		section("killing.title.day", n.themeAll(r.explainDay())...),
		section("killing.title.death", n.themeAll(r.explainDeath())...),
		section("killing.title.winning", append(wins, engine.M("killing.rule.draw", engine.Num("rounds", quietRoundsToDraw)))...),
	}
}

// hostsRoles gives the side of each role that the host has made up, since no player can know it.
func (n naming) hostsRoles() (l lines) {
	var sides lines
	var example engine.Role
	for _, part := range n.cast {
		if _, builtin := roles.FindBuiltin(part.Name); !builtin {
			sides.add("killing.rule.role-side", engine.Term("role", part.Term), n.sideArg("side", part.Side), engine.Flag("alone", part.Goal != ""))
			example = part.Name
		}
	}
	l.when(sides != nil, "killing.rule.hosts-roles", engine.List("roles", sides), engine.Text("example", string(example)))
	return l
}

func section(title engine.ID, lines ...engine.Msg) engine.Section {
	return engine.Section{Title: title.With(), Lines: lines}
}

// winLines says how the town wins, and then how the bandits do.
func (n naming) winLines(rule WinRule, mistakes int) lines {
	bandits := n.cast.Count((*roles.Role).IsBandit) > 0
	l := lines{engine.M("killing.rule.town-wins", engine.Flag("bandits", bandits), engine.Flag("loners", n.cast.Count(isLoneKiller) > 0))}
	var gods, villagers []engine.Msg
	for _, part := range n.cast {
		if part.IsGod() {
			gods = append(gods, part.Term.With())
		} else if isVillager(part.Role) {
			villagers = append(villagers, part.Term.With())
		}
	}
	l.when(bandits, engine.ID("killing.win."+rule), engine.List("gods", gods), engine.List("villagers", villagers))
	l.when(bandits && mistakes > 0, "killing.rule.mistakes", engine.Num("count", mistakes))
	return n.themeAll(l)
}

func (n naming) themeAll(l lines) lines {
	for i, line := range l {
		l[i] = n.themed(line.ID, line.Args...)
	}
	return l
}

// lines collects the sentences that apply.
type lines []engine.Msg

func (l *lines) add(id engine.ID, args ...engine.Arg) { *l = append(*l, id.With(args...)) }

func (l *lines) when(applies bool, id engine.ID, args ...engine.Arg) {
	if applies {
		l.add(id, args...)
	}
}

func seconds(wait engine.Wait) engine.Arg { return engine.Num("seconds", int(wait.Length.Seconds())) }

func (r *Rules) explainNight() (l lines) {
	kills, cast := r.Kill != KillNever && r.Bandits > 0, r.Cast()
	brisk := r.Waits == engine.WaitsBrisk
	l.when(brisk, "killing.rule.brisk-night", seconds(r.lengths.night))
	l.when(!brisk, "killing.rule.night", seconds(r.lengths.night))
	l.when(r.Bandits > 0, engine.ID("killing.kill."+r.Kill))
	l.when(!r.naming().nightly(), "killing.rule.one-night")
	l.when(kills, "killing.rule.own-kill", engine.Flag("on", r.OwnKill))
	l.when(kills && r.FirstKill != FirstKillOff, "killing.rule.first-kill", engine.Flag("evening", r.FirstKill == FirstKillEvening))
	if r.anyDeal {
		blocks := cast.Does(roles.Block)
		l.when(kills && r.Bandits > 1, "killing.rule.team")
		l.when(kills && cast.Does(roles.Block|roles.Track|roles.Watch), "killing.rule.carrier")
		l.when(cast.Has(func(a *roles.Ability) bool { return a.Late }), "killing.rule.two-parts")
		l.add("killing.rule.order", engine.Flag("blocks", blocks))
		l.add("killing.rule.quiet-dawn")
		return l
	}
	l.when(r.Police > 0, "killing.rule.check")
	l.when(kills && r.Bandits > 1 || r.Police > 1, "killing.rule.team")
	l.when(r.Doctors > 0, "killing.rule.protect", engine.Flag("self", r.SelfSave))
	l.when(r.Doctors > 0 && r.DoctorCheck, "killing.rule.doctor-check")
	l.when(r.Accomplices > 0, engine.ID("killing.accomplice."+r.Accomplice))
	l.when(r.Arbiters > 0, "killing.rule.judge")
	l.when(kills, "killing.rule.dawn")
	return l
}

func (r *Rules) explainDay() (l lines) {
	inTurn := r.Speeches == SpeechesInTurn
	l.when(r.Voice, "killing.rule.voice")
	l.when(r.Sheriff, "killing.rule.election")
	l.when(r.Sheriff, "killing.rule.sheriff", engine.Flag("turns", inTurn))
	l.when(inTurn, "killing.rule.speeches", seconds(r.lengths.speech), engine.Flag("interrupt", r.Interrupt))
	l.when(!inTurn, "killing.rule.debate", seconds(r.lengths.debate))
	l.when(r.Defence, "killing.rule.defence", seconds(r.lengths.defence), engine.Num("max", mostDefences))
	l.add(engine.ID("killing.voting."+r.Vote), seconds(r.lengths.vote))
	l.when(r.Vote == VoteOpen && r.Waits == engine.WaitsBrisk, "killing.rule.brisk-vote")
	l.when(r.VictimVotes, "killing.rule.victim-votes")
	l.when(r.Majority, "killing.rule.majority", engine.Flag("sealed", r.Vote == VoteSealed))
	l.add("killing.rule.count", engine.Num("max", mostRunOffs), engine.Flag("speeches", r.RunOffSpeeches))
	l.when(r.explode == explodeOn && !r.anyDeal, "killing.rule.explode")
	l.when(r.Whispers, "killing.rule.whispers")
	return l
}

func (r *Rules) explainDeath() (l lines) {
	l.add(engine.ID("killing.cards." + r.Cards))
	l.add(engine.ID("killing.words."+r.LastWords), engine.Num("quota", r.Quota), seconds(r.lengths.lastWords))
	l.when(r.Will, "killing.rule.will")
	l.when(r.Cast().Has(func(a *roles.Ability) bool { return a.When == roles.Death }), "killing.rule.shot", engine.Flag("unseen", !r.Cast().ShotsShow()))
	l.when(r.Inspection, "killing.rule.inspection")
	l.add("killing.rule.dead-talk", engine.Flag("on", r.DeadTalk))
	l.add("killing.rule.dead-see", engine.Flag("all", r.DeadSeeAll))
	return l
}
