// Package store keeps rooms, players, finished games and bans in one SQLite file.
// It never looks inside a room's state or records, and knows no game by name.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
)

// The store's files in a data directory.
const (
	FileName = "nightfall.db"
	LockName = "nightfall.lock"
)

// readers bounds the queries that run at once, and with it the memory of their page caches.
const readers = 3

// The errors that callers tell apart.
var (
	ErrNotFound  = errors.New("store: not found")
	ErrNameTaken = errors.New("store: the name is taken")
	errClosed    = errors.New("store: closed")
)

// Store is an open data directory. It is safe for concurrent use.
type Store struct {
	read     *statements
	writer   *writer
	encoders chan struct{} // one token for each finished game that is being compressed
	close    func() error
}

// Open makes the directory if need be, locks it, and brings its database up to this release's format.
// When it refuses a database, it has not changed it.
func Open(dir string) (*Store, error) { return open(dir, migrations()) }

func open(dir string, steps fs.FS) (_ *Store, err error) {
	defer func() { err = explain(dir, err) }()
	release, err := Lock(dir)
	if err != nil {
		return nil, err
	}
	closers := []func() error{release}
	closeAll := func() (err error) {
		for i := range closers {
			err = errors.Join(err, closers[len(closers)-1-i]())
		}
		return err
	}
	defer func() {
		if err != nil {
			_ = closeAll() // the first error is the cause
		}
	}()

	path := filepath.Join(dir, FileName)
	if err := makeCurrent(path, steps); err != nil {
		return nil, err
	}
	writes := connect(path, forWriting)
	closers = append(closers, writes.Close)
	conn, err := writes.Conn(context.Background())
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	reads := connect(path, forReading)
	reads.SetMaxOpenConns(readers)
	reads.SetMaxIdleConns(readers)
	s := &Store{read: newStatements(reads), writer: startWriter(conn, dir), encoders: make(chan struct{}, 2)}
	// The writer closes last, which folds the write-ahead log into the database.
	closers = append(closers, conn.Close, reads.Close, s.writer.stop)
	s.close = sync.OnceValue(closeAll)
	if err := s.fillSkeletons(); err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return s, nil
}

// Close waits for the writes in flight, and frees the directory.
func (s *Store) Close() error { return s.close() }

// Lock makes the directory if need be, and keeps every server out of it until release is called or the process ends.
func Lock(dir string) (release func() error, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, unwritable(dir, err)
	}
	lock := flock.New(filepath.Join(dir, LockName))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, unwritable(dir, err)
	case !locked:
		return nil, fmt.Errorf("another server is running on the data directory %s: stop it first, or use another directory", dir)
	}
	if err := probe(dir); err != nil {
		return nil, errors.Join(unwritable(dir, err), lock.Close())
	}
	return lock.Close, nil
}

// probe finds out now what SQLite would only report at the first write.
func probe(dir string) error {
	file, err := os.CreateTemp(dir, ".probe-")
	if err != nil {
		return err
	}
	if err := errors.Join(file.Close(), os.Remove(file.Name())); err != nil {
		return err
	}
	file, err = os.OpenFile(filepath.Join(dir, FileName), os.O_RDWR, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

func unwritable(dir string, cause error) error {
	return fmt.Errorf("cannot write to the data directory %s (%w): check its owner and permissions, or use another directory", dir, cause)
}

// changeRow runs a statement, and returns ErrNotFound if it changed nothing.
func (s *Store) changeRow(query string, args ...any) error {
	return s.writer.do(func(tx *statements) error {
		changed, err := tx.change(query, args...)
		if err == nil && changed == 0 {
			return ErrNotFound
		}
		return err
	})
}

// notFound turns the absence of a row into the error that callers know.
func notFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}
