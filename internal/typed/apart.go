package typed

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"nightfall/engine"
)

// An answer may be typed into a line that was left half written. These times tell it from a number in a sentence.
const (
	reaction   = 400 * time.Millisecond // nobody answers a new question sooner
	shortPause = time.Second            // before a digit that runs on from a word
	longPause  = 3 * time.Second        // before any other
)

// apart marks an answer that is no part of the sentence round it. It ends at the cursor.
type apart struct {
	from  int
	meant *Question // was in view when it was begun
}

// typedApart reports whether a digit, typed now into the draft, begins an answer.
func (in *Input) typedApart(now time.Time) bool {
	q := in.inView(now)
	if q == nil {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(in.before)
	_, command := AsCommand(in.Text())
	pause, stale := now.Sub(in.lastKey), in.stale && q == in.open
	switch {
	case spaced(last):
		return stale || pause >= shortPause
	case stale && (!command || !unicode.IsSpace(last)):
		return now.Sub(in.openedAt) >= reaction
	}
	return pause >= longPause && (!q.Speech || unicode.IsDigit(last))
}

// answerWithin looks for an answer among the words of the draft. It returns the reading of the whole line if there is none.
func (in *Input) answerWithin(whole Reading) Reading {
	from, to, meant := in.findAnswer(whole)
	if from == to || from == 0 && to == len(in.Text()) {
		return whole
	}
	line := in.Text()
	words, answer := line[:from]+line[to:], trim(line[from:to])
	last, _ := utf8.DecodeLastRuneInString(line[:from])
	r := in.readFor(in.open, answer)
	switch late := meant != nil && meant != in.open; {
	case late && r.Kind != Answer:
		r = hold(answer, engine.M("typed.late"))
		r.Words = words
		return r
	case r.Kind != Answer, whole.Kind == Answer && !unicode.IsDigit(last) && to == len(line):
		return whole
	}
	r.Words = words
	if in.continues && in.apart == nil && !spaced(last) {
		// The speech was cut off, and its writer has not looked up: "… I trust 3" is no vote for 3.
		return Reading{Kind: Held, Text: whole.Text, Picks: r.Picks, Why: new(engine.M("typed.changed")), Then: &r}
	}
	return in.guard(r, meant, answer)
}

// findAnswer returns the part of the draft that may be an answer, and the question that was in view when it was begun.
func (in *Input) findAnswer(whole Reading) (from, to int, meant *Question) {
	line := in.Text()
	if slash := strings.LastIndexAny(line, "/／"); slash > 0 && whole.Kind != Command && in.open != nil {
		if command, _ := AsCommand(line[slash:]); isVerb(command) {
			return slash, len(line), nil
		}
	}
	if in.apart != nil && Numbers(in.before[in.apart.from:]) != nil {
		return in.apart.from, len(in.before), in.apart.meant
	}
	words := strings.TrimRightFunc(strings.TrimRight(line, " "), unicode.IsDigit)
	last, _ := utf8.DecodeLastRuneInString(words)
	switch {
	case in.open == nil || whole.Kind != Talk || Numbers(line[len(words):]) == nil:
	case !in.state.MayWrite(in.Channel): // it could not be said anyway
		return len(words), len(line), nil
	case in.unseen && in.stale && spaced(last) && !in.open.Speech && !in.endsWithName(line):
		return len(words), len(line), nil
	}
	return 0, 0, nil
}

func (in *Input) endsWithName(line string) bool {
	for _, name := range in.open.names {
		if strings.HasSuffix(fold(trim(line)), fold(name)) {
			return true
		}
	}
	return false
}
