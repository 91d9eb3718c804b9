package paint

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"nightfall/internal/locale"
)

// Depth is how many colours a terminal has.
type Depth uint8

// The depths.
const (
	NoColour Depth = iota
	Colours16
	Colours256
	TrueColour
)

// Theme is the background that colours must be read against.
type Theme uint8

// The themes. A terminal is never asked for its background, so Either reads on both.
const (
	Either Theme = iota
	Dark
	Light
	Night // brings a background of its own
)

// Look is everything that decides how styles and symbols are drawn.
type Look struct {
	Depth       Depth
	Theme       Theme
	ColourBlind bool
	ASCII       bool
}

// Guess returns the look that suits a terminal, by what its client said about it.
func Guess(term string, env locale.Env) Look {
	var look Look
	named := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(term, name) })
	}
	switch colours := env.Get("COLORTERM"); {
	case env.Get("NO_COLOR") != "", named("mono"), strings.HasSuffix(term, "-m"):
	case colours == "truecolor", colours == "24bit", named("direct", "kitty", "ghostty", "alacritty", "wezterm", "foot"):
		look.Depth = TrueColour
	case named("256"):
		look.Depth = Colours256
	case named("xterm", "screen", "tmux", "linux", "rxvt", "putty", "ansi", "color", "cygwin"):
		look.Depth = Colours16
	}
	if pair := env.Get("COLORFGBG"); strings.HasSuffix(pair, ";15") || strings.HasSuffix(pair, ";7") {
		look.Theme = Light
	} else if strings.HasSuffix(pair, ";0") {
		look.Theme = Dark
	}
	// Many clients send no locale, so only an old terminal or another encoding says that UTF-8 would not show.
	look.ASCII = env.OtherEncoding() != "" || !env.UTF8() && (strings.HasPrefix(term, "vt") && !named("vte") || term == "ansi")
	return look
}

// standIns are ASCII characters, each with the symbols that it stands for.
var standIns = func() map[rune]string {
	table := map[rune]string{}
	for plain, symbols := range map[string]string{
		"-": "─━−–—", "|": "│┃▌▮", ":": "┊", "+": "╭╮╰╯┌┐└┘├┤┬┴┼✓", "#": "█■▀▄", ".": "░·♡○□", "~": "…",
		">": "›→▸▶»", "<": "‹←◂◀«", "^": "↑▲", "v": "↓▼", "x": "†×✗", "\"": "“”", "'": "‘’", "(": "☾",
		"S": "♠", "H": "♥", "D": "♦", "C": "♣",
	} {
		for _, symbol := range symbols {
			table[symbol] = plain
		}
	}
	return table
}()

// toASCII replaces a narrow symbol, which some terminals draw two cells wide. Letters stay: they are somebody's words.
func toASCII(glyph string) string {
	r, _ := utf8.DecodeRuneInString(glyph)
	if r < utf8.RuneSelf || unicode.IsLetter(r) {
		return glyph
	}
	if plain, found := standIns[r]; found {
		return plain
	}
	return "*"
}
