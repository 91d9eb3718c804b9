package sanguosha

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"nightfall/engine"
)

// Stored games name cards by number. A new card is added to neither sum, and changes neither.
func TestCardsKeepTheirNumbersAndTheirOrder(t *testing.T) {
	for last, want := range map[int]string{108: "f5318169331b", 160: "cea4077cf85e"} {
		sum := sha256.New()
		for c := range cardsNumbered(1, last).All() {
			fmt.Fprintln(sum, int(c), c)
		}
		if got := fmt.Sprintf("%.6x", sum.Sum(nil)); got != want {
			t.Errorf("cards 1 to %d have changed: their sum is %s", last, got)
		}
	}
}

func TestASetOfCardsUsesAllOfItsRoom(t *testing.T) {
	full := Cards{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}
	if got := slices.Collect(full.All()); full.Len() != 256 || !slices.Equal(got, sorted[:]) {
		t.Errorf("a full set counts %d, and yields %d", full.Len(), len(got))
	}
	if last := (Cards{d: 1 << 63}); last.Empty() || full.Minus(last).Len() != 255 || full.Within(last) != last {
		t.Error("the last place of a set does not work")
	}
}

func TestCardNumbersComeBackFromTheirDefinition(t *testing.T) {
	cards := cardsNumbered(1, 30).Plus(CardsOf(32, 107, 108))
	if back, known := parseNumbers(cards.numbers()); cards.numbers() != "1-30 32-32 107-108" || back != cards || !known {
		t.Errorf("%q came back as %q", cards.numbers(), back.numbers())
	}
}

func TestAGameWithCardsOrCharactersThatDoNotExistIsRefused(t *testing.T) {
	for _, stored := range []engine.Definitions{{"cards": "1-255"}, {"cards": "many"}, {"characters": firstRoster + " nobody"}} {
		_, err := ruleSetOf(ModeIdentity).ConfigureAs(engine.Resolved{Definitions: stored})
		if engine.Reason(err).ID.Name() != "newer-rules" {
			t.Errorf("%v: %v", stored, err)
		}
	}
}
