package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// story is what a view remembers in order to tell the game at its end.
type story struct {
	moments   []engine.Msg
	lastCause engine.ID // of the latest damage
	deeds     [mostSeats + 1]deeds
	scores    []engine.Msg
	ending    engine.Msg
}

type deeds struct{ damage, kills, rescues, negates int }

func (s *story) add(v *View, id engine.ID, args ...engine.Arg) {
	s.moments = append(s.moments, id.With(append(slices.Clip(args), engine.Num("round", max(v.round, 1)))...))
}

func (s *story) died(v *View, p *Player, killer engine.Seat) {
	if p.Gone {
		return
	}
	s.deeds[v.Player(killer).Seat].kills++
	s.add(v, "sanguosha.story.died", who(p.Seat), p.Character.arg(), roleArg(p.Role), engine.Who("killer", killer), engine.Term("cause", s.lastCause))
}

var honours = []struct {
	id    engine.ID
	count func(deeds) int
}{
	{"sanguosha.story.most-damage", func(d deeds) int { return d.damage }},
	{"sanguosha.story.most-kills", func(d deeds) int { return d.kills }},
	{"sanguosha.story.most-rescues", func(d deeds) int { return d.rescues }},
	{"sanguosha.story.most-negates", func(d deeds) int { return d.negates }},
}

func (v *View) describeStory() []engine.Section {
	if v.outcome == nil {
		return nil
	}
	cast := section("sanguosha.title.cast")
	for seat := range v.Seats().All() {
		p := v.Player(seat)
		cast.Lines = append(cast.Lines, engine.M("sanguosha.story.player", who(seat), p.Character.arg(), roleArg(p.Role),
			engine.Flag("alive", p.Alive && !p.Gone), engine.Flag("won", v.outcome.Winners.Has(seat))))
	}
	sections := []engine.Section{
		section("sanguosha.title.ending", v.story.ending, engine.M("sanguosha.story.length", engine.Num("round", v.round))),
		cast,
		section("sanguosha.title.moments", v.story.moments...),
		section("sanguosha.title.honours", append(v.describeHonours(), v.story.scores...)...),
	}
	return slices.DeleteFunc(sections, func(s engine.Section) bool { return len(s.Lines) == 0 })
}

func (v *View) describeHonours() (lines []engine.Msg) {
	for _, honour := range honours {
		var best engine.Seats
		most := 0
		for seat := range v.Seats().All() {
			switch count := honour.count(v.story.deeds[seat]); {
			case count > most:
				best, most = engine.SeatsOf(seat), count
			case count == most:
				best = best.With(seat)
			}
		}
		if most > 0 {
			lines = append(lines, honour.id.With(engine.Group("seats", best), engine.Num("count", most)))
		}
	}
	return lines
}
