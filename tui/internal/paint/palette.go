package paint

import (
	"fmt"
	"image/color"
	"strconv"
	"sync"

	"github.com/charmbracelet/x/ansi"

	"nightfall/tui/internal/text"
)

// colour is a hue in each theme, and its place among the sixteen basic colours.
type colour struct {
	rgb   [Night + 1]uint32 // by Theme; zero leaves the terminal's own
	basic int               // the code for text; zero leaves the terminal's own
}

func fixed(rgb uint32, basic int) colour { return colour{[...]uint32{rgb, rgb, rgb, rgb}, basic} }

var (
	paper  = colour{[...]uint32{0, 0, 0, 0x0b1030}, 0}
	pen    = colour{[...]uint32{0, 0, 0, 0xbcc6ee}, 0}
	bright = colour{[...]uint32{0, 0, 0, 0xeef1ff}, 0}
	grey   = colour{[...]uint32{0x808080, 0x949494, 0x6c6c6c, 0x8787af}, 90}
	mist   = colour{[...]uint32{0x6c6c6c, 0x4e4e4e, 0xb2b2b2, 0x5f5f87}, 90}
	green  = colour{[...]uint32{0x00a05f, 0x5fd787, 0x007a3d, 0x87d7af}, 32}
	red    = colour{[...]uint32{0xe5484d, 0xff5f5f, 0xc4161c, 0xff8787}, 31}
	amber  = colour{[...]uint32{0xd75f00, 0xffaf5f, 0xaf5f00, 0xffaf87}, 33}
	gold   = colour{[...]uint32{0xaf8700, 0xffd75f, 0x875f00, 0xffd787}, 33}
	blue   = colour{[...]uint32{0x0087ff, 0x5fafff, 0x005fd7, 0x87afff}, 94}
	teal   = colour{[...]uint32{0x0097a7, 0x5fd7d7, 0x007387, 0x87d7ff}, 36}
	violet = colour{[...]uint32{0x9a66f0, 0xaf87ff, 0x5f2fd0, 0xd7afff}, 35}
	sky    = colour{[...]uint32{0xffd787, 0xd7af5f, 0xffd787, 0x4b4ba8}, 0} // the header: the sun by day
	cloud  = colour{[...]uint32{0x303030, 0x1c1c1c, 0x303030, 0xeeeeff}, 0}
	alarm  = colour{[...]uint32{0xaf0000, 0x870000, 0xaf0000, 0xffd75f}, 0}
	white  = fixed(0xffffff, 97)
)

// recipe is a style in terms of colours. Where there are too few for its background, it is drawn in reverse.
type recipe struct {
	fore, back colour
	bold       bool
}

func recipes(colourBlind bool) [text.Styles]recipe {
	good, bad, warn, goodBack, badBack := green, red, amber, fixed(0x00875f, 32), fixed(0xa3121f, 31)
	if colourBlind { // blue against orange survives each common kind
		good, bad, warn, goodBack, badBack = blue, amber, violet, fixed(0x005faf, 34), fixed(0xaf5f00, 33)
	}
	return [...]recipe{
		text.Plain: {fore: pen}, text.Strong: {fore: bright, bold: true}, text.Dim: {fore: grey}, text.Faint: {fore: mist},
		text.Key: {fore: violet, bold: true}, text.Name: {fore: teal}, text.Accent: {fore: violet},
		text.Good: {fore: good}, text.Bad: {fore: bad}, text.Warn: {fore: warn}, text.Gold: {fore: gold}, text.Blue: {fore: blue},
		text.Red: {fore: bad}, text.Black: {fore: bright},
		text.Selected: {white, fixed(0x5f3fd0, 0), true},
		text.Bar:      {cloud, sky, false}, text.BarStrong: {cloud, sky, true}, text.BarWarn: {alarm, sky, true},
		text.GoodBanner: {white, goodBack, true}, text.BadBanner: {white, badBack, true},
		text.Print:      {fore: fixed(0x010101, 30), back: white},
		text.GoldBanner: {white, fixed(0x875f00, 33), true}, text.BlueBanner: {white, fixed(0x005faf, 34), true},
	}
}

// ink is a style as a terminal takes it: the parameters that set each colour, empty for the terminal's own.
type ink struct {
	fore, back    string
	bold, reverse bool
}

// unstyled stands for the terminal's own ink, which a pen has after a reset.
const unstyled = text.Styles

// palette is what a look comes to for each style.
type palette struct {
	blanks  uint32 // a bit for each style in which a space looks like an empty cell
	backed  bool   // an empty cell has a colour
	changes [unstyled + 1][text.Styles]string
}

func (p *palette) blank(style text.Style) bool { return p.blanks>>style&1 != 0 }

var palettes sync.Map // by Look; a palette is shared by everybody who has that look

func (l Look) palette() *palette {
	if made, found := palettes.Load(l); found {
		return made.(*palette)
	}
	var inks [unstyled + 1]ink
	for style, r := range recipes(l.ColourBlind) {
		inks[style] = l.ink(r)
	}
	p := palette{backed: inks[text.Plain].back != ""}
	for style, from := range inks {
		if !from.reverse && from.back == inks[text.Plain].back {
			p.blanks |= 1 << style
		}
		for next, to := range inks[:text.Styles] {
			p.changes[style][next] = string(from.change(nil, to))
		}
	}
	palettes.Store(l, &p)
	return &p
}

func (l Look) ink(r recipe) ink {
	in, backed := ink{bold: r.bold}, r.back != colour{}
	switch {
	case l.Depth >= Colours256:
		if !backed {
			r.back = paper
		}
		in.fore, in.back = l.parameters(38, r.fore), l.parameters(48, r.back)
	case l.Depth == NoColour:
		in.reverse = backed
	default:
		in.fore, in.back, in.reverse = l.basic(r, backed)
	}
	return in
}

func (l Look) basic(r recipe, backed bool) (fore, back string, reverse bool) {
	code := r.fore.basic
	if backed {
		code = r.back.basic
	}
	if l.Theme == Night {
		back = "40"
		if r.back == sky {
			return "97", "44", false
		} else if code == 0 {
			code = 37
		}
	}
	if code != 0 {
		fore = strconv.Itoa(code)
	}
	return fore, back, backed
}

func (l Look) parameters(plane int, c colour) string {
	value := c.rgb[l.Theme]
	rgb := color.RGBA{R: uint8(value >> 16), G: uint8(value >> 8), B: uint8(value), A: 0xff}
	switch {
	case value == 0:
		return ""
	case l.Depth == TrueColour:
		return fmt.Sprintf("%d;2;%d;%d;%d", plane, rgb.R, rgb.G, rgb.B)
	case c == paper: // the nearest of the 256 is a grey, which is no night
		return fmt.Sprintf("%d;5;17", plane)
	}
	return fmt.Sprintf("%d;5;%d", plane, ansi.Convert256(rgb))
}

// change appends the shortest sequence that turns one ink into another.
func (from ink) change(out []byte, to ink) []byte {
	if from == to {
		return out
	}
	out = append(out, "\x1b["...)
	if to == (ink{}) {
		return append(out, 'm')
	}
	if from.bold && !to.bold || from.reverse && !to.reverse || from.fore != "" && to.fore == "" || from.back != "" && to.back == "" {
		out, from = append(out, "0;"...), ink{}
	}
	add := func(differs bool, parameter string) {
		if differs {
			out = append(append(out, parameter...), ';')
		}
	}
	add(to.bold != from.bold, "1")
	add(to.reverse != from.reverse, "7")
	add(to.fore != from.fore, to.fore)
	add(to.back != from.back, to.back)
	out[len(out)-1] = 'm'
	return out
}
