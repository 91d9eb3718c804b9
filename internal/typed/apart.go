package typed

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"nightfall/engine"
)

// An answer may be typed at the end of a line that was left half written. These times tell it from a number in a sentence.
const (
	reaction   = 400 * time.Millisecond // nobody answers a new question sooner
	shortPause = time.Second            // before a digit that runs on from a word
	longPause  = 3 * time.Second        // before any other
)

// typedApart reports whether a digit, typed now at the end of the draft, begins an answer and is no part of the sentence.
func (in *Input) typedApart(now time.Time) bool {
	if in.open == nil {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(in.Text())
	_, command := AsCommand(in.Text())
	pause := now.Sub(in.lastKey)
	switch {
	case spaced(last):
		return in.stale || pause >= shortPause
	case command:
		return in.stale && !unicode.IsSpace(last)
	case in.stale:
		return now.Sub(in.openedAt) >= reaction
	}
	return pause >= longPause && (!in.open.Speech || unicode.IsDigit(last))
}

// answerAtEnd looks for an answer at the end of the draft. It returns the reading of the whole line if there is none.
func (in *Input) answerAtEnd(whole Reading) Reading {
	at, meant := in.answerStart(whole)
	if at <= 0 {
		return whole
	}
	words, end := in.Text()[:at], trim(in.Text()[at:])
	last, _ := utf8.DecodeLastRuneInString(words)
	r := in.readFor(in.open, end)
	if r.Kind != Answer || whole.Kind == Answer && !unicode.IsDigit(last) {
		return whole
	}
	if r.Words = words; in.continues && in.apart == 0 && !spaced(last) {
		// The speech was cut off, and its writer has not looked up: "… I trust 3" is no vote for 3.
		return Reading{Kind: Held, Text: whole.Text, Picks: r.Picks, Why: new(engine.M("typed.changed")), Then: &r}
	}
	return in.guard(r, meant, end)
}

// answerStart returns where in the draft an answer may begin, and the question that was in view then.
func (in *Input) answerStart(whole Reading) (at int, meant *Question) {
	line := in.Text()
	if slash := strings.LastIndexAny(line, "/／"); slash > 0 && whole.Kind != Command {
		return slash, nil
	}
	if in.apart > 0 && Numbers(line[in.apart:]) != nil {
		return in.apart, in.meantApart
	}
	words := strings.TrimRightFunc(strings.TrimRight(line, " "), unicode.IsDigit)
	last, _ := utf8.DecodeLastRuneInString(words)
	switch {
	case whole.Kind != Talk || Numbers(line[len(words):]) == nil:
	case !in.state.MayWrite(in.Channel): // it could not be said anyway
		return len(words), nil
	case in.unseen && in.stale && spaced(last) && !in.open.Speech && !in.endsWithName(line):
		return len(words), nil
	}
	return 0, nil
}

func (in *Input) endsWithName(line string) bool {
	for _, name := range in.open.names {
		if strings.HasSuffix(fold(trim(line)), fold(name)) {
			return true
		}
	}
	return false
}
