package packed

import (
	"fmt"
	"strings"
	"testing"

	"nightfall/engine"
)

func TestAMessageComesBackWholeEvenWhenTheDictionaryIsFull(t *testing.T) {
	for i := range mostWords + 10 {
		inner := engine.M(engine.ID(fmt.Sprint("game.event.", i)), engine.Num("change", -i), engine.Group("seats", engine.FirstSeats(engine.MaxSeats)))
		m := engine.M("game.told", engine.Nested("first", inner), engine.List("rest", []engine.Msg{inner, {}}), engine.Flag("move", true),
			engine.Term("role", engine.ID(strings.Repeat("狼", i%99))), engine.Text("words", strings.Repeat("\x00\xff", i%200)))
		if got := Pack(m, nil).Msg(); !got.Equal(m) {
			t.Fatalf("packed %v, and got %v", m, got)
		}
	}
}

func TestPlayersShareAnEventOnlyUnderTheSameNames(t *testing.T) {
	m, names := engine.M("game.event.death", engine.Who("seat", 2)), []string{"ann", "bob"}
	first := Pack(m, names)
	if allocations := testing.AllocsPerRun(5, func() { Pack(m, names) }); allocations > 0 || Pack(m, names) != first {
		t.Errorf("the next player has a copy, in %v allocations", allocations)
	}
	if other := Pack(m, []string{"ann", "cy"}); other.Names[1] != "cy" {
		t.Errorf("another table has the names %v", other.Names)
	}
}
