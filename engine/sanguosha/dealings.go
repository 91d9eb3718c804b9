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

// hostileSkills and kindSkills are those whose target is chosen, and which no later event counts.
var (
	hostileSkills = []string{"feedback", "retaliate", "raid", "sow-distrust", "displace", "sow-discord"}
	kindSkills    = []string{"marriage", "green-satchel"}
	kindCards     = []Kind{Peach, DrawTwo, PeachGarden, Harvest}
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
		targets := m.Seats("targets") | engine.SeatsOf(m.Seat("victim"))
		if name := m.Term("skill").Name(); slices.Contains(hostileSkills, name) {
			d.count(m.Seat("seat"), dealtHit, targets)
		} else if slices.Contains(kindSkills, name) {
			d.count(m.Seat("seat"), dealtHelp, targets)
		}
	case EventNegate:
		how := dealtShield
		if slices.Contains(kindCards, KindIn(m)) == m.Flag("cancelled") {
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
	switch {
	case m.Flag("all"), SkillIn(m) == SowDiscord, mayRelieve(v, kind, targets.First()):
	case slices.Contains(kindCards, kind):
		d.count(m.Seat("seat"), dealtHelp, targets)
	default:
		d.count(m.Seat("seat"), dealtHit, targets)
	}
}

// mayRelieve reports whether a trick could be meant to rid its target of a delayed one. The card picked will tell.
func mayRelieve(v *View, kind Kind, target engine.Seat) bool {
	return (kind == Dismantle || kind == Steal) && len(v.Player(target).Pending) > 0
}

func (d *dealings) notePick(v *View, picker, owner engine.Seat, m engine.Msg) {
	if r, _ := v.Resolving(); r.User != picker || !mayRelieve(v, r.Kind, owner) {
		return
	}
	how := dealtHit
	if !CardsIn(m).Within(v.Player(owner).pendingCards()).Empty() {
		how = dealtHelp
	}
	d.count(picker, how, engine.SeatsOf(owner))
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
