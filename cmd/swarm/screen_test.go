package main

import (
	"reflect"
	"strings"
	"testing"
)

func TestALineIsFoundThoughOnlyItsChangedCellsAreWritten(t *testing.T) {
	s := newScreen(20, 4)
	var found []int
	note := func(_ int, row []byte) { eachToken(row, func(token int) { found = append(found, token) }) }
	for _, output := range []string{"\x1b[3H\x1b[1mzq00", "00007\x1b[m", "\x1b[3;9H8\x1b[2;3r\x1b[3H\x1bD\x1b[r\x1b[3Hnext ─"} {
		s.take([]byte(output), note)
	}
	if want := "\nzq0000008\nnext ─\n\n"; s.String() != want || !reflect.DeepEqual(found, []int{7, 8}) {
		t.Errorf("found %v on %q, want 7 and 8 on %q", found, s, want)
	}
}

func TestTheOpenQuestionIsRead(t *testing.T) {
	for footer, want := range map[string]question{
		"── Your move. ──\n 1 ♠7 Attack  [3 ♥2 Peach] (4 ♦10 Dodge)  6 Blade\n 0 End turn\n ? help\n table ›": {options: []int{1, 3, 6, 0}, picks: 1, mayTalk: true},
		"── Choose. ──\n 1 Attack   2 Attack   3 Peach\n Pick exactly 2.\n table ×":                           {options: []int{1, 2, 3}, picks: 2},
		"── Kill whom? ──\n 2 bob   3 cy ✓\n ? help\n team ›":                                                 {picks: 1},
		"────────\n ↑↓ scroll · Esc close\n table ›":                                                          {mayTalk: true, covered: true},
	} {
		s := newScreen(80, 24)
		s.take([]byte("\x1b[24H"+strings.ReplaceAll(footer, "\n", "\r\n")), func(int, []byte) {})
		if got := s.question(); !reflect.DeepEqual(got, want) {
			t.Errorf("%s\nwas read as %+v, want %+v", footer, got, want)
		}
	}
}
