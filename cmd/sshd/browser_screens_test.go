package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nightfall/internal/sshtest"
	"nightfall/internal/webtest"
)

var (
	pictures = flag.String("screenshots", "", "save a picture of each of the page's screens in this directory")
	auditAll = flag.Bool("audit-all", false, "run axe-core on every screen of the page")
)

// fitted holds once the server has drawn the grid for the room that the buttons leave it.
const fitted = `document.documentElement.matches(".offline") || ((spare) => spare >= 0 && spare < 30)(document.getElementById("screen").clientHeight - grid.clientHeight)`

func keepPicture(tab *webtest.Tab, name string) {
	if *pictures != "" {
		webtest.Await[bool](tab, fitted)
		must(tab.T, os.WriteFile(filepath.Join(*pictures, tab.Name+"-"+name+".png"), tab.Screenshot(), 0o644))
	}
}

// axe is where "npm ci" in .ci/page leaves axe-core.
const axe = "../../.ci/page/node_modules/axe-core/axe.min.js"

// inspect checks what must hold on every screen: buttons fit a finger, and nothing sticks out.
func inspect(tab *webtest.Tab, name string) {
	t := tab.T
	t.Helper()
	webtest.Await[bool](tab, fitted)
	keepPicture(tab, name)
	for _, fault := range webtest.Eval[[]string](tab, `[
		...[...document.querySelectorAll("#options button, #tools button, #form button, #field")].filter((b) => b.offsetParent && Math.min(b.offsetWidth, b.offsetHeight) < 44),
		...[...document.querySelectorAll("#menu button")].filter((b) => b.offsetHeight < 40),
		...[...document.querySelectorAll("#grid, #form, #question")].filter((part) => part.getBoundingClientRect().right > innerWidth),
	].map((part) => part.cloneNode().outerHTML)`) {
		t.Errorf("%s: too small or too wide: %s", name, fault)
	}
}

// audit has axe-core look for serious faults of accessibility. It is slow, so it is kept for one screen of each kind.
func audit(tab *webtest.Tab, name string) {
	t := tab.T
	t.Helper()
	script, err := os.ReadFile(axe)
	if err != nil && os.Getenv("CI") != "true" {
		t.Logf("axe-core was not run: %v", err)
		return
	}
	if must(t, err); !webtest.Eval[bool](tab, `"axe" in window`) {
		webtest.Eval[bool](tab, string(script)+";true")
	}
	for _, fault := range webtest.Eval[[]string](tab, `axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations
		.filter((v) => ["serious", "critical"].includes(v.impact)).map((v) => v.id + " at " + v.nodes[0].html + ": " + v.nodes[0].failureSummary))`) {
		t.Errorf("%s: %s", name, fault)
	}
}

func TestChromiumReachesEveryScreenByTapping(t *testing.T) {
	browser := webtest.Launch(t)
	for _, device := range []webtest.Device{webtest.Phone, webtest.Desktop} {
		t.Run(device.Name, func(t *testing.T) {
			s := serveSite(t, "--web-url", "http://play.example.com", "--public-address", "play.example.com")
			tab := browser.Open(t, device, s.url)
			// visit taps buttons, and inspects the screen that shows the text.
			visit := func(name, text string, buttons ...string) {
				t.Helper()
				for _, button := range buttons {
					tab.Tap(button)
				}
				tab.See(text)
				if inspect(tab, name); *auditAll || slices.Contains([]string{"01-welcome", "04-settings", "10-room", "16-story"}, name) {
					audit(tab, name)
				}
			}
			visit("01-welcome", "name")
			tab.Type("bea")
			visit("02-lobby", "Play now")
			visit("03-help", "Tap a button", "Help")
			visit("04-settings", "Colours", "Back", "Settings")
			visit("05-glossary", "accomplice", "Back", "Roles and cards")
			visit("06-join", "With a code", "Back", "Join a room")
			visit("07-learn", "Werewolf", "Back", "Learn")
			visit("08-lesson", "Record", "Killing Game")
			tab.Type("/leave")
			visit("09-games", "Which game?", "Leave", "Host a room")
			tab.Type("/new standard seats=7 pace=instant")
			visit("10-room", "play.example.com/join/")
			visit("11-options", "Use these rules", "Options")
			visit("12-qr", "Scan to join", "Back", "QR code")
			visit("13-menu", "/rules", "Back", "Menu")
			visit("14-rules", "Go on", "/rules")
			visit("15-role", "You are", "Back", "Start")
			webtest.Await[bool](tab, `document.title.startsWith(%s)`, webtest.TurnMark)
			tapOut(tab, func(int) {})
			visit("16-story", "Replay")
			visit("17-replay", "View", "Replay")
		})
	}
}

func TestChromiumShowsACodeThatScans(t *testing.T) {
	scanner := sshtest.Program(t, "zbarimg")
	s := serveSite(t)
	tab := arrive(t, webtest.Launch(t), webtest.Phone, s.url+"/room/friday", "bea")
	tab.Tap("QR code")
	tab.See("Scan to join")
	picture := writeFile(t, filepath.Join(t.TempDir(), "code.png"), string(tab.Screenshot()))
	read, err := exec.Command(scanner, "--quiet", "--raw", "--nodbus", picture).Output()
	if must(t, err); strings.TrimSpace(string(read)) != s.url+"/room/friday" {
		t.Errorf("the code says %q", read)
	}
}
