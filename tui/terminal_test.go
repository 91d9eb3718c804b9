package tui_test

import (
	"image/color"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/charmbracelet/x/vt"

	"nightfall/lobby"
	"nightfall/tui"
	"nightfall/tui/internal/tuitest"
)

func TestEachTerminalGetsItsOwnColoursAndIsAskedNothing(t *testing.T) {
	colour := regexp.MustCompile(`\x1b\[([\d;]*;)?(3\d|9\d)[;m]`)
	query := regexp.MustCompile(`\x1b(\]|P|\[[>=?\d;]*\$?[cnpqtu])`)
	tuitest.Run(t, setup(), func(t *testing.T, s *tuitest.Server) {
		for term, coloured := range map[string]bool{"xterm-256color": true, "xterm": true, "vt100": false} {
			player := s.Connect(tuitest.Visit{Name: term, Term: term})
			player.Press(tuitest.Down)
			player.MustSee("Enter: Learn")
			if out := player.Output(); colour.MatchString(out) != coloured || query.MatchString(out) || tuitest.Read(player, (*vt.Emulator).CursorHidden) {
				t.Errorf("%s got %q", term, out)
			}
		}
	})
}

func TestNightHasABackgroundOfItsOwn(t *testing.T) {
	background := func(e *vt.Emulator) color.Color { return e.CellAt(79, 15).Style.Bg }
	inGame(t, func(t *testing.T, s *tuitest.Server, ann, _ *tuitest.Player) {
		night := tuitest.Read(ann, background)
		s.Wait(30 * time.Second)
		if day := tuitest.Read(ann, background); night == nil || day != nil {
			t.Errorf("the background is %v by night and %v by day", night, day)
		}
	})
}

func TestASCIIOnly(t *testing.T) {
	inGame(t, func(t *testing.T, s *tuitest.Server, ann, _ *tuitest.Player) {
		ann.Enter("/settings ascii=on")
		ann.Output()
		ann.Play("", "7")
		s.Wait(30 * time.Second)
		ann.Press(tuitest.F1, tuitest.PageDown)
		if out := ann.Output(); strings.ContainsFunc(out, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("got %q", out)
		}
	})
}

func TestAnEndlessPasteIsCutAndDisturbsNobody(t *testing.T) {
	tuitest.Run(t, setup(), func(t *testing.T, s *tuitest.Server) {
		ann, bob := s.Connect(tuitest.Visit{Command: "room friends"}), s.Connect(tuitest.Visit{Name: "bob", Command: "room friends"})
		bob.Resize(tui.Size{Width: 100, Height: 50})
		for _, end := range []string{"\x1b[201~", ""} {
			bob.Output()
			ann.Press("\x1b[200~" + strings.Repeat("Z", 100_000) + end)
			s.Wait(time.Second)
			ann.MustSee("The rest was left out")
			if out := bob.Output(); out != "" {
				t.Errorf("bob was sent %q", out)
			}
			ann.Press(tuitest.Enter)
			if got := strings.Count(bob.Output(), "Z"); got != lobby.MaxLine {
				t.Errorf("%d characters came", got)
			}
		}
	})
}

func TestATinyWindowSaysSoAndRecovers(t *testing.T) {
	inGame(t, func(t *testing.T, _ *tuitest.Server, ann, _ *tuitest.Player) {
		before := ann.Screen()
		ann.Resize(tui.Size{Width: 24, Height: 8})
		ann.MustSee("too small", "40x20")
		for _, size := range []tui.Size{{Width: 1, Height: 1}, {Width: 500, Height: 200}, tuitest.Desk} {
			ann.Resize(size)
		}
		if ann.Screen() != before {
			t.Errorf("got\n%s\nwant\n%s", ann.Screen(), before)
		}
	})
}

func TestACountdownIsCheapAndAnIdleScreenIsFree(t *testing.T) {
	tuitest.Run(t, setup(), func(t *testing.T, s *tuitest.Server) {
		idle := s.Connect(tuitest.Visit{Name: "zoe", Command: "room quiet"})
		ann, _ := startGame(s)
		ann.Enter("/settings colours=full")
		ann.Output()
		idle.Output()
		for second := 1; second < 30; second++ {
			s.Wait(time.Second)
			if out := ann.Output(); (out != "") != (second%5 == 0 || second >= 20) || second > 20 && len(out) >= 40 {
				t.Errorf("after %d s came %q", second, out)
			}
		}
		if out := idle.Output(); out != "" {
			t.Errorf("an idle screen was sent %q", out)
		}
	})
}

func TestAGoodbyeIsLeftOnTheTerminal(t *testing.T) {
	inGame(t, func(t *testing.T, s *tuitest.Server, ann, _ *tuitest.Player) {
		again := s.Connect(tuitest.Visit{})
		again.MustSee("You are 1 ann", "Whom do the bandits kill?")
		if !ann.Ended() || tuitest.Read(ann, (*vt.Emulator).IsAltScreen) || strings.TrimSpace(ann.Screen()) == "" {
			t.Errorf("the old session shows:\n%s", ann.Screen())
		}
	})
}

// Whatever is pressed, at whatever size, the session lives and keeps its input line.
func TestRandomKeysAndSizes(t *testing.T) {
	keys := []string{
		tuitest.Enter, tuitest.Enter, tuitest.Enter, tuitest.Escape, tuitest.Tab, tuitest.Up, tuitest.Down, tuitest.Left, tuitest.Right,
		tuitest.End, tuitest.PageUp, tuitest.PageDown, tuitest.F1, tuitest.F2, tuitest.F3, tuitest.F4, tuitest.CtrlU, tuitest.CtrlU,
		" ", "?", "/", "\x7f", "杀", "1\r", "2\r", "3\r", "4\r", "5\r", "0\r",
	}
	for seed, command := range []string{"", "play standard", "play inferno", "play arbiter pace=fast"} {
		tuitest.Run(t, setup(), func(t *testing.T, s *tuitest.Server) {
			random, ann := rand.New(rand.NewPCG(uint64(seed), 0)), s.Connect(tuitest.Visit{Command: command})
			for range 150 {
				switch random.IntN(12) {
				case 0:
					ann.Resize(tui.Size{Width: 36 + random.IntN(90), Height: 14 + random.IntN(25)})
				case 1:
					s.Wait(20 * time.Second)
				default:
					ann.Press(keys[random.IntN(len(keys))])
				}
				if rows := ann.Rows(); ann.Ended() || !strings.ContainsAny(rows[len(rows)-1], "›×>x") {
					t.Fatalf("%q:\n%s", command, ann.Screen())
				}
			}
		})
	}
}

func TestRunReadsTheLanguageAndColoursFromTheEnvironment(t *testing.T) {
	hub := tuitest.NewHub(t, t.TempDir(), setup())
	client, err := hub.Connect(tuitest.Identity("ann", false), "")
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	var out strings.Builder
	err = tui.Run(t.Context(), client, tui.Terminal{
		In: strings.NewReader(tuitest.Down), Out: &out, Size: tuitest.Desk, Term: "xterm", Env: []string{"LANG=zh_CN.UTF-8", "COLORTERM=truecolor"},
	}, nil)
	if got := out.String(); err != nil || !strings.Contains(got, "马上开玩") || !strings.Contains(got, "38;2;") || !strings.Contains(got, "\x1b[?1049l") {
		t.Errorf("got %q and %v", got, err)
	}
}

func BenchmarkWaitingRoom(b *testing.B) { tuitest.Bench(b, setup(), "room friends") }
