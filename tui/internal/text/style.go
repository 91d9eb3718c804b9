package text

import (
	"strings"

	"nightfall/internal/words"
)

// Style says how a run of text is meant. A palette decides what it looks like, and it never carries meaning alone.
type Style byte

// The styles. Each is stored in a Line as one control byte, so there can be at most 32.
const (
	Plain Style = iota
	Strong
	Dim
	Faint // rules and frames
	Key   // something to press or type
	Name  // a player
	Good
	Bad
	Warn
	Gold
	Blue
	Red   // hearts and diamonds
	Black // spades and clubs
	Accent
	Selected // the highlight
	Bar      // the header
	BarStrong
	BarWarn
	GoodBanner // banners have a background of their own
	BadBanner
	GoldBanner
	BlueBanner
	Styles // how many there are
)

var tones = map[words.Tone]Style{
	words.ToneStrong: Strong, words.ToneDim: Dim, words.ToneKey: Key, words.ToneName: Name,
	words.ToneGood: Good, words.ToneBad: Bad, words.ToneWarn: Warn, words.ToneGold: Gold,
	words.ToneBlue: Blue, words.ToneRed: Red, words.ToneBlack: Black,
}

// Of returns any text, however it was typed, as a line in this style.
func (s Style) Of(text string) Line { return s.around(Line(words.Clean(text))) }

func (s Style) around(l Line) Line {
	if s == Plain || l == "" {
		return l
	}
	return s.mark() + l + Plain.mark()
}

const marks = "\x00\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c\x0d\x0e\x0f" +
	"\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f"

func (s Style) mark() Line { return Line(marks[s : s+1]) }

// From returns worded spans as a line.
func From(spans []words.Span) Line {
	size := 1
	for _, span := range spans {
		size += len(span.Text) + 1
	}
	var b strings.Builder
	b.Grow(size)
	current := Plain
	for _, span := range spans {
		if style := tones[span.Tone]; style != current {
			b.WriteByte(byte(style))
			current = style
		}
		b.WriteString(span.Text)
	}
	if current != Plain {
		b.WriteByte(byte(Plain))
	}
	return Line(b.String())
}

// In returns the whole line in one style.
func (l Line) In(s Style) Line { return s.around(Line(l.String())) }

// Tint gives a style to the parts of the line that have none.
func (l Line) Tint(s Style) Line {
	return s.around(Line(strings.ReplaceAll(string(l), string(Plain.mark()), string(s.mark()))))
}

// String returns the text without its styles.
func (l Line) String() string {
	return strings.Map(func(r rune) rune {
		if r < ' ' {
			return -1
		}
		return r
	}, string(l))
}
