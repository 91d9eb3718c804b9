package roles

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/internal/words"
)

func seated(names string) *State {
	s := &State{Round: 1}
	for i, name := range strings.Fields(names) {
		declared, _ := FindBuiltin(engine.Role(name))
		s.Roles[i+1], s.Alive = declared.Role, s.Alive.With(engine.Seat(i+1))
	}
	return s
}

func TestBlocksAreCarriedOutBeforeWhatTheyCouldChange(t *testing.T) {
	for name, c := range map[string]struct {
		blocks [][2]engine.Seat
		want   engine.Seats
	}{
		"one":                           {[][2]engine.Seat{{1, 2}}, engine.SeatsOf(2)},
		"a blocked blocker blocks none": {[][2]engine.Seat{{1, 2}, {2, 3}}, engine.SeatsOf(2)},
		"a chain":                       {[][2]engine.Seat{{1, 2}, {2, 3}, {3, 4}}, engine.SeatsOf(2, 4)},
		"two block each other only":     {[][2]engine.Seat{{1, 2}, {2, 1}, {2, 3}, {3, 4}}, engine.SeatsOf(1, 2, 4)},
		"a loop broken from outside":    {[][2]engine.Seat{{1, 2}, {2, 1}, {3, 1}}, engine.SeatsOf(1)},
	} {
		s := seated("jailkeeper jailkeeper jailkeeper villager")
		var actions []Action
		for _, block := range c.blocks {
			actions = append(actions, Action{Actor: block[0], Ability: &Ability{Do: Block}, Target: block[1]})
		}
		if got := Resolve(s, actions).Blocked; got != c.want {
			t.Errorf("%s: blocked %b, want %b", name, got, c.want)
		}
	}
}

func TestTheOrderOfActionsNeverMatters(t *testing.T) {
	chance, all := rand.New(rand.NewPCG(1, 2)), Builtin()
	for range 2000 {
		s := &State{Round: 1, Alive: engine.FirstSeats(8)}
		var actions []Action
		for seat := range s.Alive.All() {
			s.Roles[seat] = all[chance.IntN(len(all))].Role
			for _, a := range s.Roles[seat].Abilities {
				if a.Nightly() {
					actions = append(actions, Action{Actor: seat, Ability: a, Target: s.Alive.At(chance.IntN(8)), Second: s.Alive.At(chance.IntN(8))})
				}
			}
		}
		want, shuffled := Resolve(s, actions), slices.Clone(actions)
		chance.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
		if got := Resolve(s, shuffled); got != want {
			t.Fatalf("%v gives %+v, and in another order %+v", actions, want, got)
		}
	}
}

func TestABuiltinRoleSurvivesItsMessageAndIsWorded(t *testing.T) {
	for _, declared := range Builtin() {
		if back := NewCast([]Part{{Role: FromMsg(declared.Msg())}})[0].Role; !reflect.DeepEqual(back, declared.Role) {
			t.Errorf("%s comes back as %+v", declared.Name, back)
		}
		for _, line := range append(declared.Lines(true), declared.Msg()) {
			if err := words.Check(line); err != nil {
				t.Error(err)
			}
		}
	}
}
