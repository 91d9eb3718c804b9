package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"nightfall/internal/sshtest"
)

func deployed(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../../deploy", name))
	must(t, err)
	return string(text)
}

func TestSystemdAcceptsTheUnit(t *testing.T) {
	analyze, unit := sshtest.Program(t, "systemd-analyze"), deployed(t, "nightfall.service")
	contains(t, unit, "serve --config "+packaged.config+" --data "+packaged.data+"\n")
	// It insists that the programs exist.
	program, err := binary()
	must(t, err)
	path := writeFile(t, filepath.Join(t.TempDir(), "nightfall.service"), strings.ReplaceAll(unit, "=/usr/bin/nightfall", "="+program))
	if out, err := exec.Command(analyze, "verify", "--man=no", path).CombinedOutput(); err != nil || strings.Contains(string(out), "nightfall.service") {
		t.Errorf("%v: %s", err, out)
	}
}

func TestThePackagedConfigIsValidWithEveryExampleOn(t *testing.T) {
	dir, text := t.TempDir(), deployed(t, "nightfall.toml")
	nightfall(t, "check-config", writeFile(t, filepath.Join(dir, "as-shipped.toml"), text)).succeeded(t)
	for _, name := range []string{"admins.pub", "friends.pub"} {
		writeFile(t, filepath.Join(dir, name), sshtest.NewKey(t).Fingerprint())
	}
	text = regexp.MustCompile(`(?m)^# (\[|[a-z-]+ =)`).ReplaceAllString(text, "$1")
	nightfall(t, "check-config", writeFile(t, filepath.Join(dir, "all-on.toml"), text)).succeeded(t, "play.example.com", "friday")
}
