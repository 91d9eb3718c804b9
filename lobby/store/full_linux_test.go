package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAFullDiskIsNamedAsTheCause(t *testing.T) {
	dir := t.TempDir()
	if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=1m"); err != nil {
		t.Skipf("a small file system cannot be mounted here: %v", err)
	}
	t.Cleanup(func() { check(t, syscall.Unmount(dir, 0)) })
	filler := filepath.Join(dir, "filler")
	fill := func() { fails(t, os.WriteFile(filler, make([]byte, 1<<20), 0o600), syscall.ENOSPC) }

	s := mustOpen(t, dir)
	check(t, commit(s, Batch{Room: 1, State: []byte("s")}))
	fill()
	saysFull(t, commit(s, Batch{Room: 1, Records: [][]byte{make([]byte, spare)}}))
	check(t, os.Remove(filler))
	check(t, s.Close())
	fill()
	saysFull(t, errorOf(Open(dir)))
	check(t, os.Remove(filler))
	equal(t, "rooms", len(must(mustOpen(t, dir).Rooms())), 1)
}

func saysFull(t *testing.T, err error) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), "the disk is full") {
		t.Errorf("got %v, want the full disk named", err)
	}
}

func TestOnlyALackOfSpaceIsCalledAFullDisk(t *testing.T) {
	dir, other := t.TempDir(), errors.New("something else")
	saysFull(t, explain(dir, os.WriteFile("/dev/full", []byte("x"), 0)))
	equal(t, "another error", explain(dir, other), other)
}
