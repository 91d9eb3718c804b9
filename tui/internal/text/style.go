package text

import "nightfall/internal/words"

// Style says how a run of text is meant. A palette decides what it looks like, and it never carries meaning alone.
type Style byte

// The styles. Each is stored in a Line as one control byte, and the painter needs one more, so there can be at most 31.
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
	Print  // black on white in every theme, for a code to scan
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
	return Cat(s.mark(), l, Plain.mark())
}

const marks = "\x00\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c\x0d\x0e\x0f" +
	"\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f"

func (s Style) mark() Line { return Line(marks[s : s+1]) }

// From returns worded spans as a line.
func From(spans []words.Span) Line {
	row, current := make([]byte, 0, rowBytes), Plain
	for _, span := range spans {
		if style := tones[span.Tone]; style != current {
			row, current = append(row, byte(style)), style
		}
		row = append(row, span.Text...)
	}
	if current != Plain {
		row = append(row, byte(Plain))
	}
	return shared(row)
}

// In returns the whole line in one style.
func (l Line) In(s Style) Line {
	row := append(make([]byte, 0, rowBytes), byte(s))
	for i := range len(l) {
		if l[i] >= ' ' {
			row = append(row, l[i])
		}
	}
	if s == Plain || len(row) == 1 {
		return shared(row[1:])
	}
	return shared(append(row, byte(Plain)))
}

// Tint gives a style to the parts of the line that have none.
func (l Line) Tint(s Style) Line {
	if s == Plain || l == "" {
		return l
	}
	row := append(append(make([]byte, 0, rowBytes), byte(s)), l...)
	for i, b := range row {
		if Style(b) == Plain {
			row[i] = byte(s)
		}
	}
	return shared(append(row, byte(Plain)))
}

// String returns the text without its styles.
func (l Line) String() string { return string(l.In(Plain)) }
