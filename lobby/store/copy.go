package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// sideFiles are the endings of a database's own name and of the files that SQLite keeps beside it.
var sideFiles = []string{"-wal", "-shm", "-journal", ""}

// Snapshot writes a consistent, checked copy of a directory's database to the file at path. A server may be running.
func Snapshot(dir, path string) error {
	source := filepath.Join(dir, FileName)
	if _, err := os.Stat(source); err != nil {
		return err
	}
	return publish(path, func(draft string) error {
		if err := copyDatabase(source, draft); err != nil {
			return fmt.Errorf("cannot copy %s: %w", source, err)
		}
		return nil
	})
}

// Check reads a whole database that no server has open, and says why this release could not use it, calling it name.
func Check(path, name string) error {
	_, err := inspect(path, name, Format(), thoroughly)
	return err
}

// Files lists the names that the database may take up in a data directory. They must be moved together.
func Files() (names []string) {
	for _, ending := range sideFiles {
		names = append(names, FileName+ending)
	}
	return names
}

// copyDatabase reads every row in one transaction, so it fails on damage and never blocks a writer.
func copyDatabase(from, to string) error {
	db := connect(from, forReading)
	to, err := filepath.Abs(to) // so that SQLite never takes it for a URI
	if err == nil {
		_, err = db.Exec("VACUUM INTO ?", to)
	}
	return errors.Join(err, db.Close())
}

// publish lets fill make a private database, which then appears at path whole or not at all.
func publish(path string, fill func(draft string) error) error {
	draft := path + ".draft"
	discard := func() {
		for _, ending := range sideFiles {
			_ = os.Remove(draft + ending) // most of them do not exist
		}
	}
	discard()
	defer discard()
	if err := os.WriteFile(draft, nil, 0o600); err != nil {
		return err
	}
	if err := fill(draft); err != nil {
		return err
	}
	if err := syncPath(draft, os.O_RDWR); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	_ = syncPath(filepath.Dir(path), os.O_RDONLY) // not every system can sync a directory
	return nil
}

func syncPath(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
