package killing

import "nightfall/engine"

// Explain gives the rules in full, from the same data that the game is played by.
func (r *Rules) Explain() []engine.Section {
	deal := engine.M("killing.rule.deal", engine.Num("seats", r.Seats), r.dealArg())
	round := engine.M("killing.rule.round", engine.Flag("kill", r.Kill != KillNever), engine.Flag("police", r.Police > 0))
	wins := lines{engine.M("killing.rule.town-wins"), banditsWin(r.Win)}
	wins.when(r.Mistakes > 0, "killing.rule.mistakes", engine.Num("count", r.Mistakes))
	var cast []engine.Msg
	for _, share := range r.Deal() {
		cast = append(cast, engine.M("killing.rule.role", RoleArg("role", share.Role), engine.Nested("about", about(share.Role))))
	}
	return []engine.Section{
		section("killing.title.brief", append(lines{deal, round}, wins...)...),
		section("killing.title.roles", cast...),
		section("killing.title.night", r.explainNight()...),
		section("killing.title.day", r.explainDay()...),
		section("killing.title.death", r.explainDeath()...),
		section("killing.title.winning", append(wins, engine.M("killing.rule.draw", engine.Num("rounds", quietRoundsToDraw)))...),
	}
}

func section(title engine.ID, lines ...engine.Msg) engine.Section {
	return engine.Section{Title: title.With(), Lines: lines}
}

func banditsWin(rule WinRule) engine.Msg { return engine.M(engine.ID("killing.win." + rule)) }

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
	kills := r.Kill != KillNever
	brisk := r.Waits == engine.WaitsBrisk
	l.when(brisk, "killing.rule.brisk-night", seconds(r.lengths.night))
	l.when(!brisk, "killing.rule.night", seconds(r.lengths.night))
	l.add(engine.ID("killing.kill." + r.Kill))
	l.when(!r.nightly(), "killing.rule.one-night")
	l.when(kills, "killing.rule.own-kill", engine.Flag("on", r.OwnKill))
	l.when(kills && r.FirstKill != FirstKillOff, "killing.rule.first-kill", engine.Flag("evening", r.FirstKill == FirstKillEvening))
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
	l.when(inTurn, "killing.rule.speeches", seconds(r.lengths.speech), engine.Flag("interrupt", r.Interrupt))
	l.when(!inTurn, "killing.rule.debate", seconds(r.lengths.debate))
	l.when(r.Defence, "killing.rule.defence", seconds(r.lengths.defence), engine.Num("max", mostDefences))
	l.add(engine.ID("killing.voting."+r.Vote), seconds(r.lengths.vote))
	l.when(r.Vote == VoteOpen && r.Waits == engine.WaitsBrisk, "killing.rule.brisk-vote")
	l.when(r.VictimVotes, "killing.rule.victim-votes")
	l.add("killing.rule.count", engine.Num("max", mostRunOffs))
	return l
}

func (r *Rules) explainDeath() (l lines) {
	l.add(engine.ID("killing.cards." + r.Cards))
	l.add(engine.ID("killing.words."+r.LastWords), engine.Num("quota", r.Quota), seconds(r.lengths.lastWords))
	l.when(r.Inspection, "killing.rule.inspection")
	l.add("killing.rule.dead-talk", engine.Flag("on", r.DeadTalk))
	l.add("killing.rule.dead-see", engine.Flag("all", r.DeadSeeAll))
	return l
}
