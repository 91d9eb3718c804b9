package sanguosha

import (
	"slices"

	"nightfall/engine"
)

const (
	strongRulerFrom = 5 // seats
	royalsOffered   = 3 // characters with a ruler skill
)

func (identity) cast(g *game) {
	crown, extra := ruler(g), 0
	if g.seats >= strongRulerFrom {
		extra = 1
	}
	cast := g.fixedCast()
	fixed := cast != nil
	if !fixed {
		cast = make([]*Character, g.seats)
		offer := rulersOffer(g)
		chooseCharacters(g, engine.SeatsOf(crown), cast, func() []*Character { return offer })
	}
	g.introduce(crown, cast[crown-1], extra, true)
	switch others := g.everyone.Without(crown); {
	case fixed:
	case g.freePick:
		pickFreely(g, others, cast)
	default:
		pool := uncast(g, cast)
		shuffle(g.host.Rand(engine.ForSecretLots), pool)
		each := min(g.choices, len(pool)/others.Len())
		chooseCharacters(g, others, cast, func() (share []*Character) {
			share, pool = pool[:each], pool[each:]
			return share
		})
	}
	for seat := range g.everyone.Without(crown).All() {
		g.introduce(seat, cast[seat-1], 0, false)
	}
}

func uncast(g *game, cast []*Character) []*Character {
	return slices.DeleteFunc(slices.Clone(g.roster), func(c *Character) bool { return slices.Contains(cast, c) })
}

// rulersOffer is some characters with a ruler skill, and some without.
func rulersOffer(g *game) []*Character {
	if g.freePick {
		return g.roster
	}
	chance := g.host.Rand(engine.ForSecretLots)
	pool := slices.DeleteFunc(slices.Clone(g.roster), (*Character).royal)
	shuffle(chance, pool)
	offer := uncast(g, pool)
	if len(offer) > royalsOffered {
		shuffle(chance, offer)
		offer = offer[:royalsOffered]
	}
	return append(offer, pool[:min(royalsOffered+g.choices-1-len(offer), len(pool))]...)
}

// pickFreely offers every seat all the characters. Where picks clash a lot decides, and the losers pick again.
func pickFreely(g *game, seats engine.Seats, cast []*Character) {
	for seats != 0 {
		free, picks := uncast(g, cast), make([]*Character, g.seats)
		chooseCharacters(g, seats, picks, func() []*Character { return free })
		for _, i := range g.host.Rand(engine.ForSecretLots).Perm(g.seats) {
			if picks[i] != nil && !slices.Contains(cast, picks[i]) {
				cast[i], seats = picks[i], seats.Without(engine.Seat(i+1))
			}
		}
	}
}

// chooseCharacters makes each seat an offer, all at once, and writes the picks into the cast.
func chooseCharacters(g *game, seats engine.Seats, cast []*Character, nextOffer func() []*Character) {
	ask := engine.Ask{Wait: g.castTime(seats)}
	for seat := range seats.All() {
		offer, fallback := nextOffer(), 0
		q := engine.Question{Seat: seat, Prompt: engine.PickOne(PromptCharacter.With(), characterOptions(offer, seat == ruler(g)))}
		if g.freePick { // so that those who let the time run out do not clash
			fallback = len(ask.Questions)
			q.Default = engine.Picks{fallback}
		}
		cast[seat-1] = offer[fallback]
		if len(offer) > 1 {
			ask.Questions = append(ask.Questions, q)
		}
	}
	for _, reply := range g.askAll(ask) {
		cast[reply.Seat-1] = CharacterNamed(string(reply.Option().ID))
	}
}

// castTime is the wait while some seats read and choose characters.
func (g *game) castTime(seats engine.Seats) engine.Wait {
	wait := g.moveTime
	wait.Length *= 2
	wait.Status, wait.Floor = engine.M("sanguosha.status.casting"), seats
	return wait
}
