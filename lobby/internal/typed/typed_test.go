package typed

import "testing"

func TestWidthCaseAndSpaceMakeNoDifference(t *testing.T) {
	if got := Fold(" Ａnn_B "); got != "ann_b" {
		t.Errorf("got %q", got)
	}
	if n, ok := Number(" １2"); n != 12 || !ok {
		t.Errorf("got %d, %v", n, ok)
	}
	for _, word := range []string{"", "-1", "2x", "99999"} {
		if _, ok := Number(word); ok {
			t.Errorf("%q was read as a number", word)
		}
	}
}
