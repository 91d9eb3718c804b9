package store

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const page = 4096

// contents fingerprints the files of a directory that hold data.
func contents(dir string) map[string][sha256.Size]byte {
	files := map[string][sha256.Size]byte{}
	for _, entry := range must(os.ReadDir(dir)) {
		if name := entry.Name(); !strings.HasSuffix(name, "-shm") && name != LockName {
			files[name] = sha256.Sum256(must(os.ReadFile(filepath.Join(dir, name))))
		}
	}
	return files
}

func refuses(t *testing.T, dir, cause string) {
	t.Helper()
	before := contents(dir)
	if s, err := Open(dir); err == nil {
		t.Errorf("opened, want %q (close: %v)", cause, s.Close())
	} else if !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), dir) {
		t.Errorf("got %q, want %q and the path", err, cause)
	}
	equal(t, "files after the refusal", contents(dir), before)
}

func usedDirectory(t *testing.T) string {
	dir := t.TempDir()
	s := mustOpen(t, dir)
	check(t, commit(s, Batch{Room: 1, State: []byte("s"), Records: records("a"), Finished: finished("G", addPlayers(s, "ann", "bob"))}))
	check(t, s.Close())
	return dir
}

// crashImage copies the files of an open store, as a power cut would leave them.
func crashImage(t *testing.T, dir string) string {
	image := filepath.Join(t.TempDir(), "image")
	check(t, os.CopyFS(image, os.DirFS(dir)))
	return image
}

func withMigration(sql string) fstest.MapFS {
	steps := fstest.MapFS{}
	for _, entry := range must(embedded.ReadDir("migrations")) {
		steps[entry.Name()] = &fstest.MapFile{Data: must(embedded.ReadFile("migrations/" + entry.Name()))}
	}
	steps[fmt.Sprintf("%04d_next.sql", Format()+1)] = &fstest.MapFile{Data: []byte("-- +goose Up\n" + sql)}
	return steps
}

func TestASecondStoreIsRefused(t *testing.T) {
	dir := usedDirectory(t)
	first := mustOpen(t, dir)
	refuses(t, dir, "another server is running")
	check(t, commit(first, Batch{Room: 1, Records: records("b")}))
}

func TestDamageIsRefused(t *testing.T) {
	sound := must(os.ReadFile(filepath.Join(usedDirectory(t), FileName)))
	for name, damaged := range map[string][]byte{
		"empty":       {},
		"text":        []byte("this is not a database, though it is long enough to have a header"),
		"cut short":   sound[:len(sound)/2],
		"no header":   append(make([]byte, 100), sound[100:]...),
		"a last page": append(bytes.Clone(sound[:len(sound)-page]), bytes.Repeat([]byte{0xff}, page)...),
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			check(t, os.WriteFile(filepath.Join(dir, FileName), damaged, 0o600))
			refuses(t, dir, "is damaged")
		})
	}
}

func TestACrashKeepsWhatWasCommitted(t *testing.T) {
	dir := usedDirectory(t)
	check(t, commit(mustOpen(t, dir), Batch{Room: 1, Records: records("b")}))
	equal(t, "records", must(mustOpen(t, crashImage(t, dir)).Records(1)), records("a", "b"))

	logAlone := crashImage(t, dir)
	check(t, os.Remove(filepath.Join(logAlone, FileName)))
	refuses(t, logAlone, "is missing")
}

func TestAnUnwritableDirectoryIsRefused(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(file, nil, 0o600))
	if _, err := Open(filepath.Join(file, "data")); err == nil || !strings.Contains(err.Error(), "cannot write to the data directory") {
		t.Errorf("a directory inside a file: %v", err)
	}
	if os.Geteuid() <= 0 {
		return // root may write anywhere, and Windows has no such modes
	}
	for _, name := range []string{".", FileName} {
		dir := usedDirectory(t)
		check(t, os.Chmod(filepath.Join(dir, name), 0o500))
		refuses(t, dir, "permission denied")
		check(t, os.Chmod(dir, 0o700))
	}
}

func TestAnUpgradeCanBeRolledBack(t *testing.T) {
	dir := usedDirectory(t)
	newer := must(open(dir, withMigration("ALTER TABLE rooms ADD COLUMN motto TEXT;")))
	check(t, commit(newer, Batch{Room: 1, Records: records("after")}))
	refuses(t, crashImage(t, dir), "from a newer release")
	check(t, newer.Close())
	refuses(t, dir, "from a newer release")

	path := filepath.Join(dir, FileName)
	check(t, os.Rename(fmt.Sprint(path, ".format-", Format()), path))
	equal(t, "records", must(mustOpen(t, dir).Records(1)), records("a"))
}

func TestAFailedUpgradeLosesNothing(t *testing.T) {
	dir := usedDirectory(t)
	if _, err := open(dir, withMigration("DELETE FROM records;\nNOT SQL;")); err == nil || !strings.Contains(err.Error(), "cannot upgrade") {
		t.Fatalf("got %v", err)
	}
	equal(t, "records", must(mustOpen(t, dir).Records(1)), records("a"))
}

func TestSnapshotOfAnOpenStore(t *testing.T) {
	dir, copied := usedDirectory(t), t.TempDir()
	s := mustOpen(t, dir)
	check(t, commit(s, Batch{Room: 1, Records: records("only in the log")}))
	defer holdWriter(s)()
	check(t, Snapshot(dir, filepath.Join(copied, FileName)))
	equal(t, "records", must(mustOpen(t, copied).Records(1)), records("a", "only in the log"))
}

func TestALargeDatabaseIsCheckedWhereStartUpReads(t *testing.T) {
	for table, refused := range map[string]bool{"rooms": true, "stories": false} {
		dir := usedDirectory(t)
		s, path := mustOpen(t, dir), filepath.Join(dir, FileName)
		root := must(one(s.read, value[int], "SELECT rootpage FROM sqlite_schema WHERE name = ?", table))
		check(t, s.Close())
		file := must(os.ReadFile(path))
		copy(file[(root-1)*page:], bytes.Repeat([]byte{0xff}, page))
		check(t, os.WriteFile(path, file, 0o600))

		if _, err := inspect(path, path, Format(), 0); (err != nil) != refused {
			t.Errorf("with %s damaged, the start-up check gave %v", table, err)
		}
		if err := Snapshot(dir, filepath.Join(t.TempDir(), "copy")); err == nil || !strings.Contains(err.Error(), "malformed") {
			t.Errorf("with %s damaged, a backup gave %v", table, err)
		}
	}
}
