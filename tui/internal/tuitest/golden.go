package tuitest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/charmbracelet/x/vt"

	"nightfall/internal/words"
	"nightfall/tui/internal/app"
)

var update = flag.Bool("update", false, "write the golden screens anew")

// EveryWay shows the present screen at both sizes in every language, and then puts it back as it was, in English.
func (p *Player) EveryWay(look func(language string, size app.Size)) {
	p.t.Helper()
	before := p.size
	for _, language := range slices.Backward(words.Languages()) {
		p.setLanguage(language.Tag())
		for _, size := range []app.Size{Desk, Phone} {
			p.Resize(size)
			look(language.Tag(), size)
		}
	}
	p.Resize(before)
}

// Golden compares the present screen, every way, with testdata/NAME.txt. The flag -update writes that file.
// Whatever the file says, the screen must have its input line, and no raw message id.
func (p *Player) Golden(name string) {
	p.t.Helper()
	if p.unworded != "" {
		p.mustBeWorded()
	}
	var got strings.Builder
	p.EveryWay(func(language string, size app.Size) {
		p.mustBeWhole()
		fmt.Fprintf(&got, "=== %s %dx%d\n%s\n", language, size.Width, size.Height, p.Screen())
	})
	path := filepath.Join("testdata", name+".txt")
	if *update {
		if err := os.MkdirAll("testdata", 0o755); err != nil {
			p.t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			p.t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || string(want) != got.String() {
		p.t.Errorf("the screen is not as in %s (%v). If it is right, run the test with -update.\n%s", path, err, firstDifference(got.String(), string(want)))
	}
}

func firstDifference(got, want string) string {
	gotScreens, wantScreens := strings.Split(got, "=== "), strings.Split(want, "=== ")
	for i, screen := range gotScreens {
		if i >= len(wantScreens) {
			return "got " + screen
		}
		if screen != wantScreens[i] {
			return "got " + screen + "want " + wantScreens[i]
		}
	}
	return ""
}

var rawID = regexp.MustCompile(`\b(tui|lobby|engine|words)\.[a-z-]+\b`)

func (p *Player) mustBeWhole() {
	p.t.Helper()
	rows := p.Rows()
	if rawID.MatchString(p.Screen()) || !strings.ContainsAny(rows[len(rows)-1], "›×") || Read(p, (*vt.Emulator).CursorPosition).Y != len(rows)-1 {
		p.t.Errorf("the screen has a raw id, or no input line:\n%s", p.Screen())
	}
}

var (
	narrowWord = regexp.MustCompile(`/?[A-Za-z][\w.:-]*\w`)
	code       = regexp.MustCompile(`^[A-Z0-9-]+$`)
)

// mustBeWorded proves that no wording bypasses the catalogue.
func (p *Player) mustBeWorded() {
	p.t.Helper()
	before := p.size
	p.setLanguage("auto")
	p.Resize(app.Size{Width: 160, Height: 30})
	known := p.unworded + " " + invite.Line("join room resume") + " " + invite.Fingerprint + " " + Identity("", false).Key
	for _, set := range p.server.setup.Sets {
		known += " " + set.Name
	}
	if stray := slices.DeleteFunc(narrowWord.FindAllString(p.Screen(), -1), func(word string) bool {
		return word[0] == '/' || code.MatchString(word) || strings.Contains(" "+known, " "+word)
	}); len(stray) > 0 {
		p.t.Errorf("%q are not from the catalogue", stray)
	}
	p.Resize(before)
}

var timeLeft = regexp.MustCompile(`\d:\d\d$`)

// MustShowTime fails the test unless, every way, the header ends with the time left.
func (p *Player) MustShowTime() {
	p.t.Helper()
	p.EveryWay(func(string, app.Size) {
		if !timeLeft.MatchString(p.Rows()[0]) {
			p.t.Errorf("the time left is not in sight:\n%s", p.Screen())
		}
	})
}
