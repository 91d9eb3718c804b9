package killing

import (
	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// Power is something done in secret. Its value is also the last part of the id of the event that tells of it.
type Power string

// The powers. PowerKill is the bandits' and PowerStrike anybody else's. A seat that has none notes a hunch.
const (
	PowerKill      Power = "attack"
	PowerCheck     Power = "check"
	PowerProtect   Power = "protection"
	PowerAskBandit Power = "ask-bandit"
	PowerAskPolice Power = "ask-police"
	PowerJudge     Power = "judgement"
	PowerHunch     Power = "hunch"
	PowerStrike    Power = "strike"
	PowerPoison    Power = "poison"
	PowerCure      Power = "cure"
	PowerBlock     Power = "block"
	PowerLink      Power = "link"
	PowerIdentify  Power = "identify"
	PowerTrack     Power = "track"
	PowerWatch     Power = "watch"
)

// usage is how one effect is asked for, and told afterwards.
type usage struct {
	power  Power
	prompt engine.ID
	verbs  []engine.Verb
}

var usages = map[roles.Effect]usage{
	roles.Kill:      {PowerStrike, PromptKill, []engine.Verb{engine.VerbKill, engine.VerbShoot}},
	roles.Poison:    {PowerPoison, "killing.prompt.poison", []engine.Verb{engine.VerbPoison, engine.VerbKill}},
	roles.Judge:     {PowerJudge, PromptJudge, []engine.Verb{engine.VerbKill}},
	roles.Protect:   {PowerProtect, PromptProtect, []engine.Verb{engine.VerbProtect, engine.VerbSave}},
	roles.Cure:      {PowerCure, "killing.prompt.cure", []engine.Verb{engine.VerbSave, engine.VerbProtect}},
	roles.Block:     {PowerBlock, "killing.prompt.block", []engine.Verb{engine.VerbBlock}},
	roles.Link:      {PowerLink, PromptLink, nil},
	roles.Check:     {PowerCheck, PromptCheck, verbCheck},
	roles.Identify:  {PowerIdentify, "killing.prompt.identify", verbCheck},
	roles.Track:     {PowerTrack, "killing.prompt.track", verbCheck},
	roles.Watch:     {PowerWatch, "killing.prompt.watch", verbCheck},
	roles.AskBandit: {PowerAskBandit, PromptAsk, verbCheck},
	roles.AskPolice: {PowerAskPolice, PromptAsk, verbCheck},
}

var verbCheck = []engine.Verb{engine.VerbCheck}

// Deed is one use of a power. An ability with several effects makes a deed of each.
type Deed struct {
	Night  int
	Power  Power
	Seat   engine.Seat // who did it; NoSeat for a team
	Target engine.Seat
	Yes    bool // the answer to a check or a question, or whether a judgement hit

	By      engine.Seat  // who carried out a team's deed, at a table with a deal of its own
	Role    engine.Role  // that was identified
	Seats   engine.Seats // that were seen by tracking or watching, or were linked
	Blocked bool         // it did nothing; before the end, only an inquiry or a judgement is told so
	Day     bool         // it was done on the day after that night
	more    bool         // the judge has another judgement left
}

var deedEvents = func() map[Power]engine.ID {
	ids := map[Power]engine.ID{PowerKill: "killing.event.attack", PowerHunch: "killing.event.hunch"}
	for _, u := range usages {
		ids[u.power] = engine.ID("killing.event." + u.power)
	}
	return ids
}()

// deedMsg words a deed for those who did it.
func (n naming) deedMsg(d Deed) engine.Msg {
	id := deedEvents[d.Power]
	args := []engine.Arg{engine.Num("night", d.Night), engine.Who("seat", d.Seat), engine.Who("target", d.Target), engine.Flag("yes", d.Yes)}
	switch {
	case d.Blocked:
		id, args[3] = eventNoResult, engine.Text("power", string(d.Power))
	case d.Power == PowerIdentify:
		args[3] = n.RoleArg("role", d.Role)
	case d.Power == PowerTrack || d.Power == PowerWatch || d.Power == PowerLink:
		args[3] = engine.Group("seats", d.Seats)
	}
	args = append(args, flagIf("more", d.more)...)
	if d.By != engine.NoSeat {
		args = append(args, engine.Who("by", d.By))
	}
	return n.themed(id, append(args, flagIf("day", d.Day)...)...)
}

func readDeed(m engine.Msg) (Deed, bool) {
	power, blocked := Power(m.ID.Name()), m.ID == eventNoResult
	if blocked {
		power = Power(m.Text("power"))
	} else if deedEvents[power] != m.ID {
		return Deed{}, false
	}
	return Deed{
		Night: m.Num("night"), Power: power, Seat: m.Seat("seat"), Target: m.Seat("target"), Yes: m.Flag("yes"),
		By: m.Seat("by"), Role: word[engine.Role](m, "role"), Seats: m.Seats("seats"), Blocked: blocked, Day: m.Flag("day"), more: m.Flag("more"),
	}, true
}

// deed returns one effect of an action, with what it found.
func (g *game) deed(a roles.Action, effect roles.Effect) Deed {
	found := g.tonight.outcome.Finding(g.now(), a, effect)
	d := Deed{Night: g.round, Power: usages[effect].power, Seat: a.Actor, Target: a.Target, Yes: found.Yes, Seats: found.Seats}
	if found.Role != nil {
		d.Role = found.Role.Name
	}
	d.more = effect == roles.Judge && int(g.state.Used[a.Actor][a.Ability.Index])+1 != a.Ability.Uses
	if effect == roles.Link {
		d.Seats = engine.SeatsOf(a.Target, a.Second)
	}
	if a.Ability.Shared {
		d.Seat = engine.NoSeat
		if g.rules.anyDeal {
			d.By = a.Actor
		}
		if isBanditKill(g.role(a.Actor), a.Ability) {
			d.Power = PowerKill
		}
	}
	return d
}

// tellDeeds tells each team and then each seat what it did tonight.
func (g *game) tellDeeds() {
	n := &g.tonight
	if g.rules.Kill != KillNever && n.victim == engine.NoSeat && g.bandits&g.alive != 0 {
		g.record(g.bandits&g.alive, Deed{Night: g.round, Power: PowerKill}, false)
	}
	for _, a := range n.actions {
		if a.Ability.Shared {
			g.tellAction(g.state.Members(g.role(a.Actor).Team)&g.alive, a)
		}
	}
	for seat := range g.all.All() {
		for _, a := range n.actions {
			if a.Actor == seat && !a.Ability.Shared {
				g.tellAction(engine.SeatsOf(seat), a)
			}
		}
		if target := n.hunches[seat]; target != engine.NoSeat {
			g.record(engine.SeatsOf(seat), Deed{Night: g.round, Power: PowerHunch, Seat: seat, Target: target}, false)
		}
	}
	g.tellLovers()
}

func (g *game) tellAction(doers engine.Seats, a roles.Action) {
	blocked := g.tonight.outcome.Blocked.Has(a.Actor)
	for effect := range a.Ability.Do.All() {
		d := g.deed(a, effect)
		d.Blocked = blocked && effect&(roles.Inquiries|roles.Judge) != 0
		g.record(doers, d, blocked)
	}
}

// tellLovers goes by the lovers' seats, so that the order tells nothing of who linked them.
func (g *game) tellLovers() {
	for seat := range g.alive.All() {
		for other := range (g.tonight.outcome.Links[seat] &^ g.state.Links[seat]).All() {
			g.confide(seat, eventLinked, engine.Who("seat", seat), engine.Who("target", other))
		}
	}
}

// record tells a deed to those who did it, and keeps it for the story, which also says if it was blocked.
func (g *game) record(doers engine.Seats, d Deed, blocked bool) {
	if !g.table.Heard() {
		return
	}
	m := g.deedMsg(d)
	g.table.Tell(engine.Only(doers), m)
	d.Blocked = blocked
	if blocked {
		m = g.deedMsg(d)
	}
	g.secrets = append(g.secrets, m)
}
