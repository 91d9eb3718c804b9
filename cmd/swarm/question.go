package main

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"
)

// footerRows is the most rows that a question, its options, a note and the input line take.
const footerRows = 10

// question is what the foot of a screen offers.
type question struct {
	options []int // those that can be picked
	picks   int   // how many it wants
	mayTalk bool
	covered bool // a page or a menu stands over the log
}

// The screens are read by hand, because regular expressions took an eighth of the swarm's time.

func isDigit(cell byte) bool { return '0' <= cell && cell <= '9' }

// appendOffered adds the numbers that begin a row's options. One that is barred stands in round brackets.
func appendOffered(options []int, row []byte) []int {
	for x := 1; x < len(row); x++ {
		if !isDigit(row[x]) || row[x-1] != '[' && (row[x-1] != ' ' || x > 1 && row[x-2] != ' ') {
			continue
		}
		number := 0
		for ; x < len(row) && isDigit(row[x]); x++ {
			number = 10*number + int(row[x]-'0')
		}
		if x == len(row) || row[x] >= cellRule || !unicode.IsLetter(rune(row[x])) {
			options = append(options, number)
		}
	}
	return options
}

// picksWanted returns how many options a row asks for, or 0.
func picksWanted(row []byte) int {
	for _, words := range []string{"Pick exactly ", "Pick from ", "Discard "} {
		if _, rest, _ := bytes.Cut(row, []byte(words)); len(rest) > 0 && isDigit(rest[0]) {
			return int(rest[0] - '0')
		}
	}
	return 0
}

// question reads the foot of the screen. It has no options if nothing is asked, or if the answer is in.
func (s *screen) question() (q question) {
	input := len(s.rows) - 1
	q.mayTalk = bytes.HasPrefix(s.rows[input], []byte(" table ")) && bytes.IndexByte(s.rows[input], cellShut) < 0
	q.covered = bytes.Contains(s.rows[input-1], []byte("Esc close")) || bytes.Contains(s.rows[input-1], []byte("move \x83 Esc back"))
	rule := input - 2
	for rule > input-footerRows && s.rows[rule][0] != cellRule {
		rule--
	}
	if s.rows[rule][2] == cellRule {
		return q
	}
	q.picks = 1
	for y := rule; y < input; y++ {
		q.picks = cmp.Or(picksWanted(s.rows[y]), q.picks)
		if y == rule || y == input-1 {
			continue
		}
		if bytes.IndexByte(s.rows[y], cellTick) >= 0 {
			q.options = nil
			break
		}
		q.options = appendOffered(q.options, s.rows[y])
	}
	return q
}

// seated reports whether the input line is that of a room: it names a channel, and not the lobby's.
func (s *screen) seated() bool {
	input := s.rows[len(s.rows)-1]
	return input[1] != ' ' && !bytes.HasPrefix(input, []byte(" lobby "))
}

// answer picks at random. It seldom passes when it could act, so that games come to an end.
func (q question) answer() string {
	const passChance = 0.15
	var picks []string
	for _, i := range rand.Perm(len(q.options)) {
		if number := q.options[i]; number != 0 && len(picks) < q.picks {
			picks = append(picks, strconv.Itoa(number))
		}
	}
	if mayPass := q.options[len(q.options)-1] == 0; len(picks) < q.picks || mayPass && rand.Float64() < passChance {
		return "0"
	}
	return strings.Join(picks, " ")
}
