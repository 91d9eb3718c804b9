package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"nightfall/engine"
)

// Span is a run of text in one tone.
type Span struct {
	Text string
	Tone Tone
}

// Reader words messages for one person. The zero Reader reads English, at no table.
type Reader struct {
	Language *Language
	Names    []string // of the players, by seat
	Seat     engine.Seat
}

// Spans words a message. A message that is not for reading gives none.
func (r Reader) Spans(m engine.Msg) []Span { return r.AppendSpans(nil, m.ID, m.Args) }

// AppendSpans is Spans for a caller that has a buffer to reuse. It takes the message in its two parts, as does all
// that it calls, because the compiler then leaves the arguments on the caller's stack.
func (r Reader) AppendSpans(spans []Span, id engine.ID, args []engine.Arg) []Span {
	w := r.writer()
	w.spans = spans
	w.message(id, args, "", TonePlain)
	return w.spans
}

// Text words a message without tones.
func (r Reader) Text(m engine.Msg) string { return plain(r.Spans(m)) }

// plain joins spans, dropping their tones.
func plain(spans []Span) string {
	if len(spans) == 1 {
		return spans[0].Text
	}
	var b strings.Builder
	for _, span := range spans {
		b.WriteString(span.Text)
	}
	return b.String()
}

// Check returns an error if any language lacks the message, or wants an argument that it does not have.
func Check(m engine.Msg) error {
	for _, reserved := range []string{"type", "seq", "id", "kind", "text"} {
		if _, found := m.Arg(reserved); found {
			return fmt.Errorf("%v: JSON lines keep the name %q for themselves", m, reserved)
		}
	}
	for _, language := range Languages() {
		for _, seat := range []engine.Seat{engine.NoSeat, m.Seat("seat")} {
			w := Reader{Language: language, Seat: seat}.writer()
			w.message(m.ID, m.Args, "", TonePlain)
			if w.fault != "" {
				return fmt.Errorf("%s cannot word %v: %s", language.tag, m, w.fault)
			}
		}
	}
	return nil
}

type writer struct {
	Reader
	spans []Span
	fault string
}

func (r Reader) writer() writer {
	if r.Language == nil {
		r.Language = English()
	}
	return writer{Reader: r}
}

func (w *writer) text(text string, tone Tone) {
	if text != "" {
		w.spans = append(w.spans, Span{Clean(text), tone})
	}
}

func (w *writer) message(id engine.ID, args []engine.Arg, form string, tone Tone) {
	e := w.Language.entries[id]
	if e == nil {
		if text, own := id.Wording(w.Language.tag); own {
			w.worded(id, text, form, tone)
			return
		}
		w.fault = fmt.Sprintf("no message %q", id)
		if e = English().entries[id]; e == nil {
			w.text(id.Name(), tone) // such as a host's role, in a record that kept only its key
			return
		}
	}
	chosen, found := e.forms[form]
	if !found && w.Seat != engine.NoSeat && (engine.Msg{Args: args}).Seat("seat") == w.Seat {
		chosen, found = e.forms["you"]
	}
	if !found {
		chosen = e.base
	}
	w.fill(chosen, id, args, tone)
}

// worded writes a host's own words. They may have a form of their own, such as a plural, under the tag "en@many".
func (w *writer) worded(id engine.ID, text, form string, tone Tone) {
	if tag := w.Language.tag + "@" + form; form != "" && strings.Contains(string(id), tag+"=") {
		text, _ = id.Wording(tag)
	}
	vowel := strings.IndexAny(text, "AEIOUaeiou") == 0
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, `"')”’）」`))
	ended := unicode.Is(unicode.Terminal_Punctuation, last) || last == '…'
	w.message("words.worded", []engine.Arg{engine.Text("words", text), engine.Flag("vowel", vowel), engine.Flag("ended", ended)}, form, tone)
}

func (w *writer) fill(t template, id engine.ID, args []engine.Arg, outer Tone) {
	for i := range t {
		p, tone := &t[i], t[i].tone
		if tone == TonePlain {
			tone = outer
		}
		if p.arg == "" {
			w.spans = append(w.spans, Span{p.text, tone})
			continue
		}
		arg, found := engine.Msg{Args: args}.Arg(p.arg)
		switch {
		case p.modifier == "?":
			w.branch(p, size(arg) != 0, id, args, outer)
		case !found:
			w.fault = fmt.Sprintf("%s wants the argument %q", id, p.arg)
		case p.modifier == "|":
			w.branch(p, size(arg) == 1, id, args, outer)
		default:
			start := len(w.spans)
			w.argument(arg, p.modifier, tone)
			recase(w.spans[start:], p.modifier)
		}
	}
}

func (w *writer) branch(p *piece, first bool, id engine.ID, args []engine.Arg, tone Tone) {
	if first {
		w.fill(p.branches[0], id, args, tone)
	} else {
		w.fill(p.branches[1], id, args, tone)
	}
}

func size(arg engine.Arg) int {
	switch arg.Kind {
	case engine.KindSeats:
		return engine.Seats(arg.Num).Len()
	case engine.KindMsg, engine.KindList:
		return len(arg.List)
	case engine.KindText, engine.KindTerm:
		return min(len(arg.Text), 1)
	default:
		return int(arg.Num)
	}
}

func recase(spans []Span, modifier string) {
	switch {
	case modifier == "upper":
		for i := range spans {
			spans[i].Text = strings.ToUpper(spans[i].Text)
		}
	case modifier == "cap" && len(spans) > 0 && spans[0].Text != "":
		first, width := utf8.DecodeRuneInString(spans[0].Text)
		spans[0].Text = string(unicode.ToUpper(first)) + spans[0].Text[width:]
	}
}

func (w *writer) argument(arg engine.Arg, modifier string, tone Tone) {
	switch arg.Kind {
	case engine.KindText:
		w.text(arg.Text, tone)
	case engine.KindTerm:
		w.message(engine.ID(arg.Text), nil, modifier, tone)
	case engine.KindSeat:
		w.seat(engine.Seat(arg.Num), modifier, tone)
	case engine.KindSeats:
		seats := engine.Seats(arg.Num)
		w.list(seats.Len(), modifier, tone, func(i int) { w.seat(seats.At(i), modifier, tone) })
	case engine.KindMsg, engine.KindList:
		w.list(len(arg.List), modifier, tone, func(i int) { w.message(arg.List[i].ID, arg.List[i].Args, modifier, tone) })
	default:
		w.text(strconv.Itoa(int(arg.Num)), tone)
	}
}

func (w *writer) seat(seat engine.Seat, modifier string, tone Tone) {
	if tone == TonePlain {
		tone = ToneName
	}
	number := engine.Num("number", int(seat))
	switch {
	case seat == engine.NoSeat:
		w.message("words.nobody", nil, "", tone)
	case modifier == "number" || int(seat) > len(w.Names):
		w.message("words.seat-number", []engine.Arg{number}, "", tone)
	case modifier == "name":
		w.text(w.Names[seat-1], tone)
	default:
		w.message("words.seat", []engine.Arg{number, engine.Text("name", w.Names[seat-1])}, "", tone)
	}
}

func (w *writer) list(n int, modifier string, tone Tone, item func(int)) {
	between, last := engine.ID("words.comma"), engine.ID("words.and")
	switch modifier {
	case "or":
		last = "words.or"
	case "comma":
		last = between
	case "semicolon":
		between, last = "words.semicolon", "words.semicolon"
	case "space":
		between, last = "words.space", "words.space"
	case "join":
		between, last = "words.join", "words.join"
	}
	if n == 0 {
		w.message("words.none", nil, "", tone)
	}
	for i := range n {
		if i == n-1 {
			between = last
		}
		if i > 0 {
			w.message(between, nil, "", tone)
		}
		item(i)
	}
}

// Clean drops what could steer a terminal or reorder a line. Everything that a Reader words passes through it.
func Clean(text string) string {
	printable := 0
	for printable < len(text) && text[printable] >= ' ' && text[printable] < unicode.MaxASCII {
		printable++
	}
	if printable == len(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r < ' ' || r >= unicode.MaxASCII && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, text)
}
