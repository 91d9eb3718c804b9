package packed

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"nightfall/engine"
)

func TestAMessageComesBackWholeEvenWhenTheDictionaryIsFull(t *testing.T) {
	for i := range mostWords + 10 {
		inner := engine.M(engine.ID(fmt.Sprint("game.event.", i)), engine.Num("change", -i), engine.Group("seats", engine.FirstSeats(engine.MaxSeats)))
		m := engine.M("game.told", engine.Nested("first", inner), engine.List("rest", []engine.Msg{inner, {}}), engine.Flag("move", true), engine.Arg{Kind: engine.ArgKind(i)},
			engine.Term("role", engine.ID(strings.Repeat("狼", i%99))), engine.Text("words", strings.Repeat("\x00\xff", i%200)))
		if got := Pack(m).Msg(); !got.Equal(m) {
			t.Fatalf("packed %v, and got %v", m, got)
		}
	}
}

func TestEventsHaveNoFieldThatPackingWouldDrop(t *testing.T) {
	for kind, packed := range map[reflect.Type]int{reflect.TypeFor[engine.Event](): 2, reflect.TypeFor[engine.Msg](): 2, reflect.TypeFor[engine.Arg](): 5} {
		if kind.NumField() != packed {
			t.Errorf("%v has %d fields, and %d are packed", kind, kind.NumField(), packed)
		}
	}
}

func TestPlayersShareAnEventPackedAndUnpacked(t *testing.T) {
	m := engine.M("game.event.death", engine.Who("seat", 2))
	first := Pack(m)
	if allocations := testing.AllocsPerRun(5, func() { Pack(m).Msg() }); allocations > 0 || Pack(m) != first {
		t.Errorf("the next player has a copy, in %v allocations", allocations)
	}
}

func TestAListGivesBackEveryEventAndKeepsFewUnpacked(t *testing.T) {
	var list List
	var all []engine.Event
	for size := range 40 {
		passage := make([]engine.Event, size*7%100)
		for i := range passage {
			to := []engine.Audience{engine.Everyone, 0, engine.Except(engine.SeatsOf(3))}[i%3]
			passage[i] = engine.Event{To: to, Msg: engine.M("game.event", engine.Num("n", len(all)+i), engine.Text("words", strings.Repeat("x", 9*i)))}
		}
		list.Add(passage...)
		all = append(all, passage...)
		if len(list.newest) >= len(passage)+2*pageLength {
			t.Fatalf("%d events are unpacked after a passage of %d", len(list.newest), len(passage))
		}
	}
	if !reflect.DeepEqual(list.All(), all) {
		t.Error("the events have changed")
	}
	for i, event := range all {
		if list.To(i) != event.To {
			t.Fatalf("event %d is for %b, want %b", i, list.To(i), event.To)
		}
	}
}
