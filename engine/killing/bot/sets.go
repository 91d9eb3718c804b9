package bot

import "nightfall/engine"

// bySeat holds a number for each seat.
type bySeat [engine.MaxSeats + 1]float64

// factors give a weight to any set of seats: the product of a factor for each member and for each pair of members.
type factors struct {
	single bySeat
	pair   [engine.MaxSeats + 1]bySeat
}

var neutral = func() (f factors) {
	for a := range f.single {
		f.single[a] = 1
		for b := range f.single {
			f.pair[a][b] = 1
		}
	}
	return f
}()

// likelihood says how much likelier a deed is when both its actor and its target are in the set,
// or only one of them is, than when neither is.
type likelihood struct{ both, actor, target float64 }

func (f *factors) weigh(actor, target engine.Seat, l likelihood) {
	f.single[actor] *= l.actor
	f.single[target] *= l.target
	f.pair[actor][target] *= l.both / (l.actor * l.target)
	f.pair[target][actor] = f.pair[actor][target]
}

// sets visits every set of a size that has all of the sure seats and takes the rest from the possible ones.
func (f *factors) sets(size int, sure, possible engine.Seats, visit func(set engine.Seats, weight float64)) {
	if sure.Len() <= size {
		f.extend(sure, 1, size-sure.Len(), possible&^sure, visit)
	}
}

func (f *factors) extend(set engine.Seats, weight float64, missing int, rest engine.Seats, visit func(engine.Seats, float64)) {
	if missing == 0 {
		visit(set, weight)
		return
	}
	for rest.Len() >= missing {
		seat := rest.First()
		rest = rest.Without(seat)
		w := weight * f.single[seat]
		for members := set; members != 0; members &= members - 1 {
			w *= f.pair[seat][members.First()]
		}
		f.extend(set.With(seat), w, missing-1, rest, visit)
	}
}

func (b *bySeat) add(seats engine.Seats, amount float64) {
	for ; seats != 0; seats &= seats - 1 {
		b[seats.First()] += amount
	}
}

func (b *bySeat) divide(by float64) {
	for i := range b {
		b[i] /= by
	}
}
