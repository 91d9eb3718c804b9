package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// dealing is a way in which one seat has chosen to treat another. Roles are read from these.
type dealing uint8

const (
	dealtHit dealing = iota
	dealtHelp
	dealtShield // Negated harm to them, or restored a benefit
	dealtSpite  // the reverse
	dealingCount
)

var dealingIDs = [dealingCount]engine.ID{
	"sanguosha.dealings.hit", "sanguosha.dealings.helped", "sanguosha.dealings.negated-for", "sanguosha.dealings.negated-against",
}

// dealings counts what each seat has done to each other one. Cards that fall on everybody say nothing, and are left out.
type dealings [mostSeats + 1][mostSeats + 1][dealingCount]uint16

// hostileSkills and helpfulSkills are those whose target is chosen, and which no later event counts.
var (
	hostileSkills = []*Skill{
		Feedback, Retaliate, Raid, SowDistrust, Displace, SowDiscord, fragrance, thunderbolt, assault, driveTheTiger, righteousness, taunt,
	}
	helpfulSkills = []*Skill{Marriage, GreenSatchel, devotion, acclaim, tyranny, delegate, lament}
	helpfulCards  = []Kind{Peach, DrawTwo, PeachGarden, Harvest}
)

func (d *dealings) count(doer engine.Seat, how dealing, targets engine.Seats) {
	for target := range (targets.Without(doer) & engine.FirstSeats(mostSeats)).All() {
		d[min(doer, mostSeats)][target][how]++
	}
}

// note reads an event against the position before it.
func (d *dealings) note(v *View, m engine.Msg) {
	switch m.ID {
	case EventUsed:
		d.noteUse(v, m)
	case EventSkill:
		d.noteSkill(v, m)
	case EventMoved:
		gift := KindIn(m).Class().Equipment()
		d.weigh(m.Seat("seat"), m.Seat("to"), gift)
		d.weigh(m.Seat("seat"), m.Seat("from"), !gift)
	case EventNegate:
		how := dealtShield
		if benefits(v, KindIn(m), m.Seat("target")) == m.Flag("cancelled") {
			how = dealtSpite
		}
		d.count(m.Seat("seat"), how, engine.SeatsOf(m.Seat("target")))
	case EventAnswered:
		d.count(m.Seat("seat"), dealtHelp, engine.SeatsOf(m.Seat("for")))
	case EventGave, EventOffered:
		d.count(m.Seat("seat"), dealtHelp, engine.SeatsOf(m.Seat("to")))
	case EventDiscarded:
		d.notePick(v, m.Seat("by"), m.Seat("seat"), m)
	case EventTook:
		d.notePick(v, m.Seat("seat"), m.Seat("from"), m)
	}
}

func (d *dealings) noteUse(v *View, m engine.Msg) {
	kind, targets := KindIn(m), m.Seats("targets")
	if m.Flag("all") || SkillIn(m) == SowDiscord || mayRelieve(v, kind, targets.First()) {
		return
	}
	for target := range targets.All() {
		d.weigh(m.Seat("seat"), target, benefits(v, kind, target))
	}
}

func benefits(v *View, kind Kind, target engine.Seat) bool {
	return slices.Contains(helpfulCards, kind) || kind == IronChain && v.Player(target).Chained
}

func (d *dealings) noteSkill(v *View, m engine.Msg) {
	user, targets := m.Seat("seat"), m.Seats("targets")|engine.SeatsOf(m.Seat("victim"))
	for target := range targets.All() {
		switch skill, p := SkillIn(m), v.Player(target); {
		case slices.Contains(hostileSkills, skill), slices.Contains(helpfulSkills, skill):
			d.weigh(user, target, slices.Contains(helpfulSkills, skill))
		case skill == exile:
			d.weigh(user, target, p.FaceDown)
		case skill == alliance:
			if gets := v.Player(targets.Without(target).First()).HandCount; gets != p.HandCount {
				d.weigh(user, target, gets > p.HandCount)
			}
		}
	}
}

// weigh counts a deed that either helps or hits.
func (d *dealings) weigh(doer, target engine.Seat, helps bool) {
	how := dealtHit
	if helps {
		how = dealtHelp
	}
	d.count(doer, how, engine.SeatsOf(target))
}

// mayRelieve reports whether a trick could be meant to rid its target of a delayed one. The card picked will tell.
func mayRelieve(v *View, kind Kind, target engine.Seat) bool {
	return (kind == Dismantle || kind == Steal) && len(v.Player(target).Pending) > 0
}

func (d *dealings) notePick(v *View, picker, owner engine.Seat, m engine.Msg) {
	if r, _ := v.Resolving(); r.User != picker || !mayRelieve(v, r.Kind, owner) {
		return
	}
	d.weigh(picker, owner, !CardsIn(m).Within(v.Player(owner).pendingCards()).Empty())
}

// describeDealings lists, for each seat, whom it has hit, helped and Negated for or against.
func (v *View) describeDealings() engine.Section {
	record, names := section("sanguosha.dealings.title"), narrator{view: v}
	for doer := range (v.Seats() & engine.FirstSeats(mostSeats)).All() {
		var deeds []engine.Msg
		for how, id := range dealingIDs {
			var whom []engine.Msg
			for target, counts := range v.dealings[doer] {
				if count := int(counts[how]); count > 0 {
					whom = append(whom, engine.M("sanguosha.dealings.times", engine.Nested("name", names.name(engine.Seat(target))), engine.Num("count", count)))
				}
			}
			if whom != nil {
				deeds = append(deeds, id.With(engine.List("whom", whom)))
			}
		}
		if deeds != nil {
			record.Lines = append(record.Lines, engine.M("sanguosha.dealings.seat",
				engine.Nested("name", names.name(doer)), roleArg(v.openRole(doer)), engine.List("deeds", deeds)))
		}
	}
	if record.Lines == nil {
		record.Lines = lines("sanguosha.dealings.none")
	}
	return record
}

// openRole is a seat's role if the whole table knows it, so that the record can be read on a shared screen.
func (v *View) openRole(seat engine.Seat) engine.Role {
	if p := v.Player(seat); v.mode == ModeTeams || v.outcome != nil || p.Role == Ruler || !p.Alive || p.Reborn {
		return p.Role
	}
	return ""
}
