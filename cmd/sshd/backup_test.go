package main

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"nightfall/hostkeys"
	"nightfall/internal/sshtest"
	"nightfall/lobby/store"
)

func TestABackupOfARunningServerRestoresItElsewhere(t *testing.T) {
	dir, elsewhere, file := t.TempDir(), filepath.Join(t.TempDir(), "new"), filepath.Join(t.TempDir(), "nightfall.tar")
	h := spawn(t, dir)
	key := sshtest.NewKey(t)
	ann := h.connect("ann", key).API("play classic pace=instant")
	finished := ann.PlayOut()
	ann.Do("start")
	ann.Until(func(l sshtest.Line) bool { return l.Type == "room" && l.State == "playing" })
	prompt := ann.Await("prompt")

	for range 2 { // as every night
		nightfall(t, "backup", file, "--data", dir).succeeded(t, file)
	}
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 || len(listing(t, filepath.Dir(file))) != 2 {
		t.Errorf("want one private file, got %v, %v", info, err)
	}
	nightfall(t, "restore", file, "--data", dir).failed(t, "another server is running")
	nightfall(t, "restore", file, "--data", elsewhere).succeeded(t, "Restored")

	if fingerprintIn(t, elsewhere) != fingerprintIn(t, dir) {
		t.Error("the host key has changed")
	}
	conn := spawn(t, elsewhere).connect("ann", key)
	contains(t, conn.Run("history", "").Out, finished.Game)
	back := conn.API("")
	if got := back.Await("prompt"); essence(got) != essence(prompt) {
		t.Errorf("the open prompt was %s, and is %s", prompt.Raw, got.Raw)
	}
	back.PlayOut()
}

// stoppedServer returns the data directory of a server that was killed, and a backup of it.
func stoppedServer(t *testing.T) (dir, file string) {
	dir, file = t.TempDir(), filepath.Join(t.TempDir(), "nightfall.tar")
	h := spawn(t, dir)
	h.connect("ann", sshtest.NewKey(t)).API("").Await("lobby")
	h.stop(syscall.SIGKILL)
	nightfall(t, "backup", file, "--data", dir).succeeded(t)
	return dir, file
}

func TestRestoreKeepsWhatItReplaces(t *testing.T) {
	original, file := stoppedServer(t)
	plain, err := os.ReadFile(file)
	must(t, err)
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, err = zipper.Write(plain)
	must(t, err)
	must(t, zipper.Close())

	dir, _ := stoppedServer(t)
	before := listing(t, dir)
	nightfall(t, "restore", writeFile(t, file+".gz", zipped.String()), "--data", dir).succeeded(t, "What was there is now in")
	aside, _ := filepath.Glob(filepath.Join(dir, "replaced-*"))
	if len(aside) != 1 || !slices.Equal(listing(t, aside[0]), before) {
		t.Errorf("the old files are not whole in %v", aside)
	}
	if fingerprintIn(t, dir) != fingerprintIn(t, original) {
		t.Error("the host key is not the backup's")
	}
	if stats := serve(t, dir).connect("bob", nil).Run("stats ann", ""); stats.Status != 0 {
		t.Errorf("the player is gone: %+v", stats)
	}
}

func TestABadBackupChangesNothing(t *testing.T) {
	dir, file := stoppedServer(t)
	sound, err := os.ReadFile(file)
	must(t, err)
	before := listing(t, dir)
	for says, text := range map[string][]byte{
		"it has no":       nil,
		"not a whole":     sound[:len(sound)/2],
		"the database in": bytes.Replace(sound, []byte("SQLite format 3"), []byte("Squids format 3"), 1),
		"the host key in": bytes.Replace(sound, []byte("BEGIN OPENSSH"), []byte("BEGUN OPENSSH"), 1),
	} {
		nightfall(t, "restore", writeFile(t, file, string(text)), "--data", dir).failed(t, says, file)
	}
	nightfall(t, "restore", file+".missing", "--data", dir).failed(t, "no such file")
	for _, own := range []string{store.FileName, hostkeys.FileName} {
		nightfall(t, "backup", filepath.Join(dir, own), "--data", dir).failed(t, "is not a backup")
	}
	nightfall(t, "backup", dir, "--data", dir).failed(t, "is not a file")
	nightfall(t, "backup", filepath.Join(dir, "no", "b.tar"), "--data", dir).failed(t, "cannot write to the directory")
	if !slices.Equal(listing(t, dir), before) {
		t.Error("the data directory has changed")
	}
}

func TestBackupFindsTheData(t *testing.T) {
	service, _ := stoppedServer(t)
	t.Chdir(t.TempDir())
	args := []string{"backup", "b.tar"}
	nightfall(t, args...).failed(t, "no database in nightfall-data", "--data")
	runProcess(t, process{args: args, env: []string{"NIGHTFALL_DATA=" + service}}).succeeded(t, service)
	nightfall(t, append(args, "--config", writeFile(t, "n.toml", "data = '"+service+"'"))...).succeeded(t, service)
	installed := process{args: args, service: servicePaths{data: service}}
	runProcess(t, installed).succeeded(t, service)

	nightfall(t, "restore", "b.tar").succeeded(t, "into nightfall-data")
	nightfall(t, args...).succeeded(t, "up nightfall-data")
	runProcess(t, installed).failed(t, "both", "--data")
}
