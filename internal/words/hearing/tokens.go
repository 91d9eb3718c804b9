package hearing

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"nightfall/engine"
)

// word is a word's number in a grammar. In a language without spaces, each character is a word.
type word int32

const (
	unknown word = iota
	comma
	period
	questionMark
)

func (w word) endsClause() bool { return w >= comma && w <= questionMark }

// token is a word or a seat of a line. A player whose name is a word is both.
type token struct {
	word       word
	start, end int // in the line
	seat       engine.Seat
	pronoun    bool // the seat is "he" or "you"
	joins      bool // it may stand between the seats of a list
	number     int  // if it is one
	role       *kin // whose name starts here
	roleTokens int
}

// A name's start stands for it only if the name is long, and the start is no word that the rules use.
const (
	shortestPrefix = 3
	longName       = 6
)

// Two letters are swapped back only in a word of this length. In a shorter one, that often makes another word.
const (
	shortestTypo = 5
	longestTypo  = 16
)

// pronounReach is how many tokens after a seat "he" or "you" still means it.
const pronounReach = 14

// scanner cuts a line into tokens.
type scanner struct {
	*Reader
	g      *grammar
	text   string
	at     int
	tokens []token
}

func (r *Reader) tokenize(g *grammar, text string, buffer []token) []token {
	s := scanner{Reader: r, g: g, text: text, tokens: buffer}
	for s.at < len(text) {
		s.scan()
	}
	if len(s.tokens) == 0 || !s.tokens[len(s.tokens)-1].word.endsClause() {
		s.add(0, token{word: period})
	}
	s.findRoles()
	s.resolvePronouns()
	return s.tokens
}

func (s *scanner) add(size int, t token) {
	t.start, t.end = s.at, s.at+size
	s.at = t.end
	t.joins = slices.Contains(s.g.Joiners, s.text[t.start:t.end])
	if last := len(s.tokens) - 1; t.word.endsClause() && last >= 0 && s.tokens[last].word.endsClause() {
		s.tokens[last].word = max(s.tokens[last].word, t.word) // "?!" is one mark
		return
	}
	s.tokens = append(s.tokens, t)
}

func (s *scanner) scan() {
	rest := s.text[s.at:]
	r, size := utf8.DecodeRuneInString(rest)
	if seat, length := s.nameAt(rest); seat != engine.NoSeat {
		s.addSeat(length, token{seat: seat, word: s.g.words[rest[:length]]})
		return
	}
	switch {
	case r >= '0' && r <= '9':
		s.scanDigits(rest)
	case s.g.Unspaced && s.g.Numerals[rest[:size]] != engine.NoSeat:
		s.scanNumerals(rest)
	case unicode.IsLetter(r):
		s.scanWord(rest)
	case r == '"' && strings.Contains(rest[1:], " ") && strings.Contains(rest[1:], `"`), r == '"' && s.g.Unspaced && strings.Contains(rest[1:], `"`):
		s.scanQuotation(rest)
	case strings.ContainsRune(",;:、()—", r), strings.HasPrefix(rest, "- "), r == ' ' && s.partsClauses(rest):
		s.add(size, token{word: comma})
	case strings.ContainsRune(".!。…", r):
		s.add(size, token{word: period})
	case r == '?':
		s.add(size, token{word: questionMark})
	case s.g.words[rest[:size]] != unknown, slices.Contains(s.g.Joiners, rest[:size]):
		s.add(size, token{word: s.g.words[rest[:size]]})
	default:
		s.at += size
	}
}

// partsClauses reports whether a space stands for a comma, as it does after a script that needs none.
func (s *scanner) partsClauses(rest string) bool {
	before, _ := utf8.DecodeLastRuneInString(s.text[:s.at])
	after, _ := utf8.DecodeRuneInString(rest[1:])
	return s.g.Unspaced && s.g.writes(before) && s.g.writes(after)
}

// scanQuotation makes one unknown word of somebody else's words. A single word in quotes is only stressed.
func (s *scanner) scanQuotation(rest string) {
	quoted, _, _ := strings.Cut(rest[1:], `"`)
	if !s.g.Unspaced && !strings.Contains(quoted, " ") || strings.HasPrefix(quoted, " ") {
		s.at++
		return
	}
	s.add(len(quoted)+2, token{})
}

// spaced reports whether a character is part of a word that only a space or a mark can end.
func spaced(r rune) bool {
	return unicode.IsDigit(r) || unicode.IsLetter(r) && (r < 0x2e80 || !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana))
}

// startsWith reports whether text starts with the whole of a phrase, and not with a longer word.
func startsWith(text, phrase string) bool {
	if phrase == "" || !strings.HasPrefix(text, phrase) {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(phrase)
	next, _ := utf8.DecodeRuneInString(text[len(phrase):])
	return !spaced(last) || !spaced(next)
}

// longest returns the length of the longest of the phrases that text starts with, or 0.
func longest(text string, phrases []string) (length int) {
	for _, phrase := range phrases {
		if len(phrase) > length && len(phrase) <= len(text) && phrase[len(phrase)-1] == text[len(phrase)-1] && startsWith(text, phrase) {
			length = len(phrase)
		}
	}
	return length
}

func (s *scanner) nameAt(rest string) (seat engine.Seat, length int) {
	for i, name := range s.names {
		if len(name) > length && name[0] == rest[0] && startsWith(rest, name) {
			seat, length = engine.Seat(i+1), len(name)
		}
	}
	for _, a := range s.aliases {
		if len(a.text) > length && a.text[0] == rest[0] && startsWith(rest, a.text) {
			seat, length = a.seat, len(a.text)
		}
	}
	return seat, length
}

// addSeat takes a title that follows, such as 号, as part of the seat.
func (s *scanner) addSeat(size int, t token) {
	after := s.text[s.at+size:]
	rest := strings.TrimLeft(after, " ")
	if title := longest(rest, s.g.Titles); title > 0 {
		size += len(after) - len(rest) + title
	}
	s.add(size, t)
}

func (s *scanner) scanWord(rest string) {
	if length := longest(rest, s.g.Breaks); length > 0 {
		s.add(length, token{word: comma})
		return
	}
	first, size := utf8.DecodeRuneInString(rest)
	if spaced(first) {
		size = len(rest) - len(strings.TrimLeftFunc(rest, func(r rune) bool { return spaced(r) || r == '\'' }))
	}
	text := strings.ReplaceAll(rest[:size], "'", "")
	t := token{word: s.g.words[text]}
	if t.word == unknown && spaced(first) {
		stem, plural := strings.CutSuffix(text, "s")
		if named := slices.Index(s.names, stem); plural && named >= 0 { // "ivys story"
			s.add(size-1, token{seat: engine.Seat(named + 1)})
			return
		}
		t.word, t.seat = s.g.mistyped(text), s.seatStartingWith(text)
	}
	s.add(size, t)
}

// mistyped finds the word that was meant by "sooo" or "votign".
func (g *grammar) mistyped(text string) word {
	if meant := g.words[unstretched(text)]; meant != unknown || len(text) < shortestTypo || len(text) > longestTypo {
		return meant
	}
	letters := append(make([]byte, 0, longestTypo), text...)
	for i := 2; i < len(letters); i++ {
		letters[i-1], letters[i] = letters[i], letters[i-1]
		if meant := g.words[string(letters)]; meant != unknown {
			return meant
		}
		letters[i-1], letters[i] = letters[i], letters[i-1]
	}
	return unknown
}

// unstretched reads "sooo" as "so".
func unstretched(text string) string {
	for i := 2; i < len(text); i++ {
		if text[i-2:i] == text[i-1:i+1] {
			return string(slices.Compact([]rune(text)))
		}
	}
	return text
}

func (s *scanner) seatStartingWith(prefix string) (seat engine.Seat) {
	for i, name := range s.names {
		if len(prefix) >= shortestPrefix && len(name) >= longName && strings.HasPrefix(name, prefix) {
			if seat != engine.NoSeat {
				return engine.NoSeat
			}
			seat = engine.Seat(i + 1)
		}
	}
	return seat
}

// isCount reports whether the number of this size counts something, as in "2 votes" or "night 2", and so is no seat.
func (s *scanner) isCount(size int) bool {
	before, after := strings.TrimRight(s.text[:s.at], " "), strings.TrimLeft(s.text[s.at+size:], " ")
	isOrdinal := func(word string) bool {
		earlier, ends := strings.CutSuffix(before, word)
		letter, _ := utf8.DecodeLastRuneInString(earlier)
		return ends && (s.g.Unspaced || !spaced(letter))
	}
	return longest(after, s.g.Titles) == 0 && (longest(after, s.g.Counters) > 0 || slices.ContainsFunc(s.g.Ordinals, isOrdinal))
}

func (s *scanner) addNumber(size, number int) {
	t := token{number: number, word: s.g.words[s.text[s.at:s.at+size]]}
	if number < 1 || number > len(s.names) || s.isCount(size) {
		s.add(size, t)
		return
	}
	t.seat = engine.Seat(number)
	s.addSeat(size, t)
}

func (s *scanner) scanDigits(rest string) {
	digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
	number, _ := strconv.Atoi(digits) // too long a number is 0 or huge, and no seat either way
	switch next, _ := utf8.DecodeRuneInString(rest[len(digits):]); {
	case spaced(next):
		s.add(len(rest)-len(strings.TrimLeftFunc(rest, spaced)), token{}) // "2nd"
	case s.g.Unspaced && number > len(s.names) && isRunOfSeats(digits) && !s.isCount(len(digits)):
		for _, digit := range digits {
			s.addNumber(1, int(digit-'0'))
		}
	default:
		s.addNumber(len(digits), number)
	}
}

// isRunOfSeats reports whether digits such as 367 name one seat each.
func isRunOfSeats(digits string) bool {
	for i := range digits {
		if digits[i] == '0' || strings.IndexByte(digits, digits[i]) != i {
			return false
		}
	}
	return len(digits) <= 4
}

// scanNumerals reads one seat of a run such as 三六七. Ten and a unit make one number, if the table is that large.
func (s *scanner) scanNumerals(rest string) {
	_, size := utf8.DecodeRuneInString(rest)
	number := int(s.g.Numerals[rest[:size]])
	_, next := utf8.DecodeRuneInString(rest[size:])
	if unit := int(s.g.Numerals[rest[size:size+next]]); number == 10 && unit > 0 && unit < 10 && number+unit <= len(s.names) {
		size, number = size+next, number+unit
	}
	s.addNumber(size, number)
}

func (s *scanner) findRoles() {
	for i := range s.tokens {
		t := &s.tokens[i]
		rest, length := s.text[t.start:], 0
		if rest == "" || t.seat != engine.NoSeat && t.word == unknown {
			continue
		}
		for _, names := range [][]roleName{s.own, s.g.roles[rest[0]]} {
			for _, name := range names {
				if len(name.text) < length || !startsWith(rest, name.text) {
					continue
				}
				if len(name.text) > length || !s.isDealt(t.role) && s.isDealt(name.kin) {
					t.role, length = name.kin, len(name.text)
				}
			}
		}
		for t.role != nil && i+t.roleTokens < len(s.tokens)-1 && s.tokens[i+t.roleTokens].start < t.start+length {
			t.roleTokens++
		}
	}
}

// resolvePronouns gives "he" and "you" the seat that was just named alone. "You" may also come before a line's only seat.
func (s *scanner) resolvePronouns() {
	var all engine.Seats
	for _, t := range s.tokens {
		all = all.With(t.seat)
	}
	last, lastAt := engine.NoSeat, 0
	for i := range s.tokens {
		t := &s.tokens[i]
		text := s.text[t.start:t.end]
		switch you := slices.Contains(s.g.You, text); {
		case t.seat != engine.NoSeat:
			inList := last != t.seat && i > 0 && s.tokens[lastAt].seat != engine.NoSeat &&
				(lastAt == i-1 || lastAt == i-2 && s.tokens[i-1].joins && s.tokens[i-1].word != comma)
			if last, lastAt = t.seat, i; inList {
				last = engine.NoSeat
			}
		case last != engine.NoSeat && i-lastAt <= pronounReach && (you || slices.Contains(s.g.Pronouns, text)):
			t.seat, t.pronoun = last, true
		case you && all.Len() == 1 && s.endsWithSeat():
			t.seat, t.pronoun = all.First(), true
		}
	}
}

// endsWithSeat reports whether the line ends as "…, ann?" does.
func (s *scanner) endsWithSeat() bool {
	n := len(s.tokens)
	return n >= 3 && s.tokens[n-2].seat != engine.NoSeat && s.tokens[n-3].word == comma
}
