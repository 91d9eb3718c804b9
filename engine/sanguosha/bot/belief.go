package bot

import (
	"math"
	"slices"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// role indexes the roles of the modes that hide them.
type role uint8

const (
	ruler role = iota
	loyalist
	rebel
	defector
	roles
)

var roleNamed = map[engine.Role]role{sgs.Ruler: ruler, sgs.Loyalist: loyalist, sgs.Rebel: rebel, sgs.Defector: defector}

// byRole is a number for each role: a chance, a likelihood or a regard.
type byRole [roles]float64

func (r byRole) dot(other byRole) (sum float64) {
	for i := range r {
		sum += r[i] * other[i]
	}
	return sum
}

// world is one way in which the roles may have been dealt.
type world struct {
	roles  bySeat[role]
	weight float64
}

// belief weighs every possible deal by public evidence alone, so it also says what the others can know.
// The bot's own role is applied only when it asks for the odds. In 3v3 there are no worlds.
type belief struct {
	worlds []world
	odds   bySeat[byRole]
	fresh  bool // the odds are up to date
}

// deal lists the worlds, once the Ruler is known.
func (f *belief) deal(shares []engine.Share, seats engine.Seats, crown engine.Seat) {
	var left [roles]int
	for _, share := range shares {
		left[roleNamed[share.Role]] = share.Count
	}
	w := world{weight: 1}
	var place func(engine.Seats)
	place = func(open engine.Seats) {
		if open == 0 {
			f.worlds = append(f.worlds, w)
			return
		}
		for r := loyalist; r < roles; r++ {
			if left[r] > 0 {
				left[r]--
				w.roles[open.First()] = r
				place(open.Without(open.First()))
				left[r]++
			}
		}
	}
	place(seats.Without(crown))
}

// reveal drops the worlds in which a seat has another role.
func (f *belief) reveal(seat engine.Seat, r role) {
	f.worlds, f.fresh = slices.DeleteFunc(f.worlds, func(w world) bool { return w.roles[seat] != r }), false
}

// slightest keeps a world within reach of new evidence, because people bluff and blunder.
const slightest = 1e-9

// weigh multiplies each world by the likelihood of a deed, given the role that the world gives its doer.
func (f *belief) weigh(doer engine.Seat, likelihood byRole) {
	heaviest := 0.0
	for i := range f.worlds {
		w := &f.worlds[i]
		w.weight *= likelihood[w.roles[doer]]
		if w.weight > heaviest {
			heaviest = w.weight
		}
	}
	for i := range f.worlds {
		f.worlds[i].weight = f.worlds[i].weight/heaviest + slightest
	}
	f.fresh = false
}

// seenBy returns the odds of a target's role as another seat would put them, for each role which that seat may have.
func (f *belief) seenBy(seat, target engine.Seat) (odds [roles]byRole) {
	for i := range f.worlds {
		w := &f.worlds[i]
		odds[w.roles[seat]][w.roles[target]] += w.weight
	}
	for r := range odds {
		odds[r].normalize()
	}
	return odds
}

// openOdds returns the odds of a seat's role as a spectator would put them.
func (f *belief) openOdds(seat engine.Seat) (odds byRole) {
	for i := range f.worlds {
		odds[f.worlds[i].roles[seat]] += f.worlds[i].weight
	}
	odds.normalize()
	return odds
}

// settle works out the odds of each seat's role, given the bot's own.
func (f *belief) settle(seats engine.Seats, me engine.Seat, mine role) {
	if f.fresh {
		return
	}
	f.odds, f.fresh = bySeat[byRole]{}, true
	last := seats.Len()
	for i := range f.worlds {
		if w := &f.worlds[i]; w.roles[me] == mine {
			for seat := 1; seat <= last; seat++ {
				f.odds[seat][w.roles[seat]] += w.weight
			}
		}
	}
	for seat := range seats.All() {
		f.odds[seat].normalize()
	}
}

func (r *byRole) normalize() {
	total := math.Max(r.dot(byRole{1, 1, 1, 1}), math.SmallestNonzeroFloat64)
	for i := range r {
		r[i] /= total
	}
}
