package killing

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

const (
	mostOfATeam  = 7
	mostOfARole  = 2
	mostMistakes = 9
)

// build reads the house rules over the preset. An option that depends on a role or a phase is there when
// the preset or the host's version has it, so that switching one option off never strands another.
func (p preset) build(seats int, form *engine.Form) (engine.Rules, error) {
	r, usual := p.rules, p.teamsAt(seats)
	if form.Revision() > engine.FirstRevision {
		usual.police += p.extraPolice
	}
	r.Seats = seats
	r.Bandits = form.Number("bandits", usual.bandits, 1, mostOfATeam)
	r.Police = form.Number("police", usual.police, 0, mostOfATeam)
	r.Doctors = form.Number("doctors", r.Doctors, 0, mostOfARole)
	r.Accomplices = form.Number("accomplices", r.Accomplices, 0, mostOfARole)
	r.Arbiters = form.Number("arbiters", r.Arbiters, 0, mostOfARole)
	r.Quota = r.Bandits
	if r.Bandits == usual.bandits {
		r.Quota += usual.extraWords
	}
	r.readOptions(form, &p.rules, p.mistakesAt(seats))
	if err := r.readCast(form, r.Deal()); err != nil {
		return nil, err
	}
	return r.finish()
}

// readOptions reads all but the deal.
func (r *Rules) readOptions(form *engine.Form, preset *Rules, mistakes int) {
	later := form.Revision() > engine.FirstRevision
	r.Win = engine.Choose(form, "win", r.Win, WinPolice, WinLevel, WinEither, WinEdge, WinAll)
	if later {
		r.Mistakes = readLimit(form, "mistakes", mistakes, mostMistakes)
	}
	r.readDay(form, preset)
	r.readDeath(form, preset)
	r.readNight(form, preset)
	if later {
		r.readAddedOptions(form)
	}
	r.Waits = form.Waits()
	r.readLengths(form)
	naming{wolves: r.Wolves}.reword(form.Settings())
}

// ownLabels are for the values whose usual label would mislead under one option, by KEY=WORD.
var ownLabels = map[string]engine.ID{"self-cure=never": "killing.value.self-cure-never", "win=all": "killing.value.win-all"}

// reword puts the settings into the table's own words.
func (n naming) reword(settings []engine.Setting) {
	for i := range settings {
		s := &settings[i]
		s.Label, s.Help = n.themed(s.Label.ID), n.themed(s.Help.ID)
		if s.Key != "win" && s.Key != "self-cure" {
			continue
		}
		relabel := func(c *engine.Choice) { c.Label = n.themed(cmp.Or(ownLabels[s.Key+"="+c.Word], c.Label.ID)) }
		relabel(&s.Value)
		relabel(&s.Preset)
		for j := range s.Choices {
			relabel(&s.Choices[j])
		}
	}
}

// readLimit reads a number from 1 up, or "off" for zero.
func readLimit(form *engine.Form, key string, preset, most int) int {
	steps := []engine.Choice{{Word: "off", Label: engine.M("engine.value.off")}}
	for n := 1; n <= most; n++ {
		steps = append(steps, engine.Choice{Word: strconv.Itoa(n), Label: engine.Literal(strconv.Itoa(n))})
	}
	limit := preset
	form.Parse(key, steps[preset], steps, func(typed string) (engine.Choice, bool) {
		i := slices.IndexFunc(steps, func(step engine.Choice) bool { return step.Word == typed })
		limit = max(i, 0)
		return steps[limit], i >= 0
	}, engine.M("killing.valid.limit", engine.Num("max", most)))
	return limit
}

func (r *Rules) readDay(form *engine.Form, preset *Rules) {
	r.Voice = engine.Choose(form, "talk", "text", "text", "voice") == "voice"
	r.Speeches = engine.Choose(form, "speeches", r.Speeches, SpeechesInTurn, SpeechesFree)
	if r.Speeches == SpeechesInTurn || preset.Speeches == SpeechesInTurn {
		r.Defence = form.Switch("defence", r.Defence) && r.Speeches == SpeechesInTurn
		r.Interrupt = form.Switch("interrupt", r.Interrupt)
	}
	r.Vote = engine.Choose(form, "vote", r.Vote, VoteInTurn, VoteSealed, VoteOpen)
}

func (r *Rules) readDeath(form *engine.Form, preset *Rules) {
	r.LastWords = engine.Choose(form, "last-words", r.LastWords, WordsFirst, WordsCivilians, WordsByDay, WordsAll, WordsNone)
	if r.LastWords == WordsFirst || preset.LastWords == WordsFirst {
		r.Quota = form.Number("quota", r.Quota, 1, engine.MaxSeats)
	}
	r.Cards = engine.Choose(form, "cards", r.Cards, CardsHidden, CardsVotedOut, CardsAll)
	r.Inspection = form.Switch("inspection", r.Inspection)
	r.DeadTalk = form.Switch("dead-talk", r.DeadTalk)
	r.DeadSeeAll = engine.Choose(form, "dead-see", "public", "public", "all") == "all"
}

func (r *Rules) readNight(form *engine.Form, preset *Rules) {
	r.Kill = engine.Choose(form, "kill", r.Kill, KillOptional, KillCompulsory, KillNever)
	if r.Kill != KillNever || preset.Kill != KillNever {
		r.OwnKill = form.Switch("own-kill", r.OwnKill)
		r.FirstKill = engine.Choose(form, "first-kill", r.FirstKill, FirstKillConsecutive, FirstKillEvening, FirstKillOff)
		r.VictimVotes = form.Switch("victim-votes", r.VictimVotes) && r.Kill != KillNever
	}
	if r.anyDeal {
		r.selfCure = engine.Choose(form, "self-cure", r.selfCure, roles.SelfFirstNight, roles.SelfNever, roles.SelfAlways)
	}
	if r.Accomplices+preset.Accomplices > 0 {
		r.Accomplice = engine.Choose(form, "accomplice", r.Accomplice, AccompliceKnows, AccompliceBlind, AccompliceAsks)
	}
	if r.Doctors+preset.Doctors > 0 {
		r.SelfSave = form.Switch("self-save", r.SelfSave)
		r.DoctorCheck = form.Switch("doctor-check", r.DoctorCheck)
	}
}

// readAddedOptions reads the options that Werewolf and Mafia added to the day.
func (r *Rules) readAddedOptions(form *engine.Form) {
	r.Sheriff = form.Switch("sheriff", r.Sheriff)
	r.RunOffSpeeches = form.Switch("run-off-speeches", r.RunOffSpeeches)
	r.Majority = form.Switch("majority", r.Majority)
	r.Will = form.Switch("will", r.Will)
	r.Whispers = form.Switch("whispers", r.Whispers)
	if r.anyDeal {
		r.explode = engine.Choose(form, "self-destruct", explodeByRole, explodeByRole, explodeOn, explodeOff)
	} else if form.Switch("self-destruct", false) {
		r.explode = explodeOn
	}
}

func (r *Rules) readLengths(form *engine.Form) {
	length := func(key string, normal time.Duration) engine.Wait {
		return form.Length(key, normal*time.Second, 5*time.Second, 10*time.Minute)
	}
	vote := time.Duration(15)
	if r.Vote == VoteOpen {
		vote = 30 // time to see the others' votes and to change one's own
	}
	r.lengths = lengths{
		night: length("night-time", 30), speech: length("speech-time", 60), debate: length("debate-time", 180),
		defence: length("defence-time", 30), lastWords: length("last-words-time", 45), vote: length("vote-time", vote),
	}
}
