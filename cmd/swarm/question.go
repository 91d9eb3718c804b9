package main

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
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

var (
	// An option that is barred stands in round brackets.
	offered = regexp.MustCompile(`(?:^ |  |\[)(\d+)\b`)
	wanted  = regexp.MustCompile(`(?:Pick exactly|Pick from|Discard) (\d)`)
)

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
		if count := wanted.FindSubmatch(s.rows[y]); count != nil {
			q.picks = int(count[1][0] - '0')
		}
		if y == rule || y == input-1 {
			continue
		}
		if bytes.IndexByte(s.rows[y], cellTick) >= 0 {
			q.options = nil
			break
		}
		for _, match := range offered.FindAllSubmatch(s.rows[y], -1) {
			number, _ := strconv.Atoi(string(match[1]))
			q.options = append(q.options, number)
		}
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
