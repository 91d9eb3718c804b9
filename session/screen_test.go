package session_test

import (
	"context"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"

	"nightfall/internal/sshtest"
	"nightfall/tui"
)

func TestColourFollowsTheClientsTerminalAndNotTheServers(t *testing.T) {
	t.Setenv("TERM", "")
	t.Setenv("NO_COLOR", "1")
	w, colour := start(t), regexp.MustCompile(`\x1b\[(\d+;)*([349][0-8]|10[0-7])[;m]`)
	terminals := map[bool]*sshtest.Terminal{true: w.as("ann").Terminal("xterm-256color", 80, 24, ""), false: w.as("bob").Terminal("vt100", 80, 24, "")}
	for want, terminal := range terminals {
		terminal.Type("typed")
		terminal.See("typed")
		if colour.MatchString(terminal.Output()) != want {
			t.Errorf("colour should be %v in %q", want, terminal.Output())
		}
		w.eventually("the cursor shows", func() (shows bool) {
			terminal.Look(func(e *vt.Emulator) { shows = !e.CursorHidden() })
			return shows
		})
	}
}

func TestTheFirstKeyActsAndTheTerminalIsAskedNothing(t *testing.T) {
	terminal := start(t).as("ann").Terminal("xterm-256color", 80, 24, "")
	terminal.Type("界")
	terminal.See("界")
	if query := regexp.MustCompile(`\x1b(\[[>=?]?\d*(c|n|q|\$p|t)|\[\?u|\][\d;]+\?|P[+$]q)`).FindString(terminal.Output()); query != "" {
		t.Errorf("the server asked %q", query)
	}
}

// widest is the width of the widest row.
func widest(screen string) (cells int) {
	for row := range strings.SplitSeq(screen, "\n") {
		cells = max(cells, ansi.StringWidth(strings.TrimRight(row, " ")))
	}
	return cells
}

func TestFiftyResizesAtOnceEndInAFrameOfTheLastSize(t *testing.T) {
	terminal := start(t).as("ann").Terminal("xterm", 80, 24, "")
	for i := range 50 {
		terminal.Resize(51+i, 20+i%11)
	}
	terminal.Type("typed")
	terminal.Until(func(screen string) bool {
		rows := strings.Split(screen, "\n")
		return widest(screen) == 100 && len(rows) == 25 && strings.Contains(rows[24], "typed")
	})
}

func TestWindowSizesAreBounded(t *testing.T) {
	w := start(t)
	for _, c := range []struct{ asked, rule uint32 }{{0, 80}, {500, 500}, {501, 500}, {1<<32 - 1, 500}} {
		opened := w.as("ann").Open()
		_, err := opened.SendRequest("pty-req", true, ssh.Marshal(struct {
			Term                string
			Width, Height, X, Y uint32
			Modes               string
		}{Term: "xterm", Width: c.asked, Height: c.asked}))
		sshtest.Must(t, err)
		opened.Stdin = strings.NewReader("x")
		out, err := opened.Output("")
		sshtest.Must(t, err)
		if rule := strings.Repeat("─", int(c.rule)); !strings.Contains(string(out), rule[len("─")*30:]) || strings.Contains(string(out), rule+"─") {
			t.Errorf("a window of %d has no rule of %d", c.asked, c.rule)
		}
	}
}

func TestAHugePasteIsCutAndNobodyElseNotices(t *testing.T) {
	w := start(t)
	other, code := inRoom(w.as("bob"), "new standard")
	paste := "\x1b[200~" + strings.Repeat("ab ", 34_000)
	w.as("mal").Terminal("xterm", 80, 24, "join "+code).Type(paste)
	w.as("ann").Terminal("xterm", 80, 24, "join "+code).Type(paste + "\x1b[201~\r")
	if chat := other.Await("chat"); chat.From != "ann" || len(chat.Text) > 400 || !strings.HasPrefix(chat.Text, "ab ab") {
		t.Errorf("got %s", chat.Raw)
	}
	other.Say("still here")
	if chat := other.Await("chat"); chat.From != "bob" {
		t.Errorf("got %s", chat.Raw)
	}
}

func TestASessionEndsWithItsChannelThoughTheConnectionStays(t *testing.T) {
	w := start(t)
	conn := w.as("ann")
	for _, term := range []string{"xterm", "dumb"} {
		opened := conn.Open()
		_, _ = opened.StdinPipe()
		sshtest.Must(t, opened.RequestPty(term, 24, 80, nil))
		sshtest.Must(t, opened.Shell())
		w.wantSessions(1)
		opened.Close()
		w.wantSessions(0)
	}
	conn.API("").Await("you")
}

func TestShutdownTellsEveryFaceAndWaitsForNobodyForEver(t *testing.T) {
	w := start(t)
	screen, plain, program := w.as("ann").Terminal("xterm", 80, 24, ""), w.as("bob").Start(""), w.as("cy").API("")
	silent := w.socket()
	conn, freeze := w.freezable("dan")
	conn.API("").Await("you")
	freeze()
	w.wantSessions(4)

	ctx, giveUp := context.WithCancel(t.Context())
	var shutdown sync.WaitGroup
	shutdown.Go(func() { w.server.Shutdown(ctx) })
	for _, stream := range []*sshtest.Stream{screen.Stream, plain, program.Stream} {
		if stream.Expect("restart"); stream.Wait() != 0 {
			t.Errorf("a session was cut:\n%s", stream.Output())
		}
	}
	_, err := io.ReadAll(silent)
	sshtest.Must(t, err)
	w.wantConnections(1)
	giveUp()
	shutdown.Wait()
	w.wantConnections(0)
}

func TestAScreenThatPanicsCostsOneSessionAndNoSeat(t *testing.T) {
	w := start(t, func(s *setup) { s.screens = tui.Screens{"killing": screens["inferno"]} })
	terminal := w.as("ann").Terminal("xterm", 80, 24, "play standard pace=untimed")
	if status := terminal.Wait(); status != 1 {
		t.Errorf("the status is %d", status)
	}
	contains(t, w.log.take(), "a screen failed")
	w.as("ann").API("").Await("prompt")
}
