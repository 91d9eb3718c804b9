package main

import (
	"bytes"
	"io"
	"net/http"
	"os/exec"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"nightfall/internal/sshtest"
)

// A limit on the size of files stands in for a full disk: the kernel fails each write to the database.
func TestAGamePausesWhileTheDiskIsFull(t *testing.T) {
	dir, key := t.TempDir(), sshtest.NewKey(t)
	h := spawn(t, dir, "--metrics", "127.0.0.1:0")
	health := "http://" + h.logged("serving metrics")["address"].(string) + "/healthz"
	notice := func(kind string) func(sshtest.Line) bool {
		return func(l sshtest.Line) bool { return l.Type == "notice" && l.Kind == kind }
	}
	ann := h.connect("ann", key).API("play standard pace=instant")
	prompt := ann.Await("prompt")

	var usual unix.Rlimit
	must(t, unix.Prlimit(h.pid, unix.RLIMIT_FSIZE, nil, &usual))
	must(t, unix.Prlimit(h.pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 1, Max: usual.Max}, nil))
	must(t, ann.Answer(prompt))
	ann.Until(notice("storage-failing"))
	if status, _ := get(t, health); status != http.StatusServiceUnavailable {
		t.Errorf("the health check gave %d on a full disk", status)
	}

	must(t, unix.Prlimit(h.pid, unix.RLIMIT_FSIZE, &usual, nil))
	h.logged("storage works again")
	over := ann.PlayOut()
	if status, _ := get(t, health); status != http.StatusOK {
		t.Errorf("the health check gave %d afterwards", status)
	}
	h.stop(syscall.SIGKILL)
	contains(t, spawn(t, dir).connect("ann", key).Run("history", "").Out, over.Game)
}

func TestTheServersOwnTerminalIsNeverQueried(t *testing.T) {
	path, err := binary()
	must(t, err)
	cmd := exec.Command(path, "version")
	cmd.Env = []string{"TERM=xterm-256color"}
	terminal, err := pty.Start(cmd)
	must(t, err)
	defer terminal.Close()
	written, _ := io.ReadAll(terminal) // a terminal ends with an error
	if must(t, cmd.Wait()); !bytes.HasPrefix(written, []byte("nightfall ")) {
		t.Errorf("it wrote %q", written)
	}
}
