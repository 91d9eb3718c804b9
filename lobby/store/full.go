package store

import (
	"errors"
	"fmt"
	"os"
	"syscall"

	sqlite3 "modernc.org/sqlite/lib"
)

// spare is how much room a data directory needs for SQLite's side files.
const spare = 64 << 10

// explain names a full disk as the cause of an error, which SQLite often reports as a mere "disk I/O error".
func explain(dir string, err error) error {
	code := resultCode(err) & 0xff
	if outOfSpace(err) || (code == sqlite3.SQLITE_FULL || code == sqlite3.SQLITE_IOERR || code == sqlite3.SQLITE_CANTOPEN) && outOfSpace(tryWriting(dir)) {
		return &diskFull{dir, err}
	}
	return err
}

type diskFull struct {
	dir   string
	cause error
}

func (e *diskFull) Error() string {
	return fmt.Sprintf("the disk is full: free some space for the data directory %s; nothing is lost", e.dir)
}

func (e *diskFull) Unwrap() error { return e.cause }

func outOfSpace(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
}

func tryWriting(dir string) error {
	file, err := os.CreateTemp(dir, ".probe-")
	if err != nil {
		return err
	}
	_, err = file.Write(make([]byte, spare))
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}
