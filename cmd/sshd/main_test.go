package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"nightfall/internal/sshtest"
	"nightfall/internal/webtest"
)

var must = sshtest.Must

var buildDir string

func TestMain(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "nightfall-test-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildDir)
	defer webtest.Quit()
	m.Run()
}

// binary builds the program once. TEST_BINARY names one to try instead, such as a packaged one.
var binary = sync.OnceValues(func() (string, error) {
	if path := os.Getenv("TEST_BINARY"); path != "" {
		return filepath.Abs(path)
	}
	path := filepath.Join(buildDir, "nightfall")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", path, ".").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
})

// result is what a command printed, and its exit status.
type result struct {
	out, errs string
	status    int
}

// nightfall runs a command to its end inside the test, on a machine that has no service installed.
func nightfall(t testing.TB, args ...string) result {
	return runProcess(t, process{args: args})
}

func runProcess(t testing.TB, p process) result {
	ctx, cancel := context.WithTimeout(t.Context(), sshtest.Patience)
	defer cancel()
	out, errs := newOutput(), newOutput()
	p.ctx, p.out, p.errs = ctx, out, errs
	status := run(&p)
	return result{out.String(), errs.String(), status}
}

func (r result) succeeded(t testing.TB, says ...string) result {
	t.Helper()
	if r.status != exitOK {
		t.Fatalf("exit status %d: %s", r.status, r.errs)
	}
	contains(t, r.out, says...)
	return r
}

func (r result) failed(t testing.TB, says ...string) {
	t.Helper()
	if r.status == exitOK || r.out != "" {
		t.Errorf("exit status %d and output %q, want a failure and none", r.status, r.out)
	}
	contains(t, r.errs, says...)
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func writeFile(t testing.TB, path, text string) string {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// output is a stream that a test can wait on.
type output struct {
	mu      sync.Mutex
	text    strings.Builder
	read    int
	changed chan struct{}
}

func newOutput() *output { return &output{changed: make(chan struct{}, 1)} }

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	select {
	case o.changed <- struct{}{}:
	default:
	}
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// host is a server on a free loopback port.
type host struct {
	t        testing.TB
	addr     string
	out, log *output
	ended    chan struct{}
	status   int
	pid      int
	signal   func(os.Signal)
}

func newHost(t testing.TB, data string, more []string) (*host, []string) {
	args := append([]string{"--listen", "127.0.0.1:0", "--log-format", "json", "--max-per-address", "0"}, more...)
	if data != "" {
		args = append(args, "--data", data)
	}
	return &host{t: t, out: newOutput(), log: newOutput(), ended: make(chan struct{})}, args
}

// serve runs a server inside the test, where the race detector sees it. Any signal stops it cleanly.
func serve(t testing.TB, data string, more ...string) *host {
	t.Helper()
	return serveWith(t, nil, data, more...)
}

func serveWith(t testing.TB, env []string, data string, more ...string) *host {
	t.Helper()
	h, args := newHost(t, data, more)
	ctx, cancel := context.WithCancel(context.Background())
	h.signal = func(os.Signal) { cancel() }
	return h.watch(func() int { return run(&process{ctx: ctx, args: args, env: env, out: h.out, errs: h.log}) })
}

// spawn runs the real binary, away from the checkout.
func spawn(t testing.TB, data string, more ...string) *host {
	t.Helper()
	return spawnWith(t, nil, data, more...)
}

func spawnWith(t testing.TB, env []string, data string, more ...string) *host {
	t.Helper()
	path, err := binary()
	must(t, err)
	h, args := newHost(t, data, more)
	cmd := exec.Command(path, args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = t.TempDir(), append([]string{}, env...), h.out, h.log
	must(t, cmd.Start())
	h.pid, h.signal = cmd.Process.Pid, func(s os.Signal) { _ = cmd.Process.Signal(s) } // it may have ended
	return h.watch(func() int {
		_ = cmd.Wait() // the status says it all
		return cmd.ProcessState.ExitCode()
	})
}

func (h *host) watch(wait func() int) *host {
	h.t.Helper()
	go func() {
		h.status = wait()
		close(h.ended)
	}()
	h.t.Cleanup(func() {
		if h.stop(os.Kill); h.t.Failed() && strings.Contains(h.log.String(), `"level":"error"`) {
			h.t.Log(h.log)
		}
	})
	h.addr = h.logged("listening")["address"].(string)
	return h
}

// await returns the next whole line that has the text.
func (h *host) await(o *output, text string) string {
	h.t.Helper()
	giveUp := time.After(sshtest.Patience)
	for ended := false; ; {
		for line := range strings.Lines(o.String()[o.read:]) {
			if !strings.HasSuffix(line, "\n") {
				break
			}
			if o.read += len(line); strings.Contains(line, text) {
				return line
			}
		}
		if ended {
			h.t.Fatalf("the server never wrote %q:\n%s%s", text, h.out, h.log)
		}
		select {
		case <-o.changed:
		case <-h.ended:
			ended = true
		case <-giveUp:
			ended = true
		}
	}
}

// logged waits for a line of the log whose message begins so, and returns its fields.
func (h *host) logged(message string) (fields map[string]any) {
	h.t.Helper()
	must(h.t, json.Unmarshal([]byte(h.await(h.log, `"msg":"`+message)), &fields))
	return fields
}

// stop signals the server and returns its exit status.
func (h *host) stop(s os.Signal) int {
	h.signal(s)
	select {
	case <-h.ended:
	case <-time.After(sshtest.Patience):
		h.t.Fatalf("the server did not stop:\n%s", h.log)
	}
	return h.status
}

func (h *host) connect(user string, key *sshtest.Key) *sshtest.Conn {
	h.t.Helper()
	return sshtest.Login{Addr: h.addr, User: user, Key: key}.Connect(h.t)
}

// get fetches a page of a server that the test has started.
func get(t testing.TB, url string) (status int, body string) {
	t.Helper()
	response, err := (&http.Client{Transport: &http.Transport{DisableKeepAlives: true}}).Get(url)
	must(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, string(text)
}

// oneOfEachFamily names the first rule set of each family of games.
func oneOfEachFamily() (names []string) {
	for _, f := range families {
		names = append(names, f.sets[0].Name)
	}
	return names
}

func TestHelpAndVersion(t *testing.T) {
	for _, ask := range []string{"--help", "-h", "help"} {
		nightfall(t, ask).succeeded(t, "serve", "simulate", "backup", "restore", "check-config", "version")
	}
	nightfall(t, "help", "serve").succeeded(t, "--listen", "--data", "--config", "--admin-keys", "--max-sessions", "--max-per-address")
	for _, ask := range []string{"version", "--version"} {
		nightfall(t, ask).succeeded(t, "nightfall ", "storage format ")
	}
	nightfall(t, "simulat").failed(t, "simulat", "serve, simulate, backup")
	nightfall(t, "--lisen", ":1").failed(t, `"--listen"`)
}
