package main

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestTokensAreFoundAmongEscapeCodes(t *testing.T) {
	var found []int
	eachToken([]byte("\x1b[1mzq"+tokenText(7)+"\x1b[m lying "+tokenText(1234567)+" zq12"), func(token int) { found = append(found, token) })
	if !slices.Equal(found, []int{7, 1234567}) {
		t.Errorf("found %v", found)
	}
}

func TestOnlyLinesThatReachedTheTableAreCountedAndAMissingReaderIsALoss(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var m meter
		room := &table{}
		m.begin()
		m.sent(1, room, 0b1110)
		m.sent(2, room, 0b1110) // refused: the host never sees it
		m.reachedTable(1)
		<-time.After(5 * time.Millisecond)
		m.shown(1, 0b0001) // the writer's own screen
		m.shown(1, 0b0010)
		m.shown(1, 0b0010) // drawn again
		m.excuse(room, 0b0100)
		figures := m.end(4)
		m.countLines(figures)
		if figures.Deliveries != 1 || figures.Lost != 1 || figures.P99 != 5 {
			t.Errorf("got %+v, want one delivery after 5 ms and one lost", figures)
		}
	})
}
