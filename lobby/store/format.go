package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/pressly/goose/v3"
	sqlite3 "modernc.org/sqlite/lib"
)

//go:embed migrations/*.sql
var embedded embed.FS

func migrations() fs.FS {
	steps, err := fs.Sub(embedded, "migrations")
	if err != nil {
		panic(err)
	}
	return steps
}

// latestFormat is the number of the last migration. They count from 1, without gaps.
func latestFormat(steps fs.FS) int {
	names, _ := fs.Glob(steps, "*.sql") // the pattern is valid
	return len(names)
}

// Format is the number of the storage format that this release writes.
func Format() int { return latestFormat(migrations()) }

// makeCurrent leaves a sound database of the latest format at path.
func makeCurrent(path string, steps fs.FS) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return create(path, steps)
	}
	format, err := inspect(path, path, latestFormat(steps), quickly)
	if err != nil || format == latestFormat(steps) {
		return err
	}
	keep := fmt.Sprintf("%s.format-%d", path, format)
	if err := publish(keep, func(draft string) error { return copyDatabase(path, draft) }); err != nil {
		return fmt.Errorf("cannot copy %s before upgrading it, so it was left as it is: %w", path, err)
	}
	if err := migrate(path, steps); err != nil {
		return fmt.Errorf("cannot upgrade %s (its earlier state is in %s): %w", path, keep, err)
	}
	return nil
}

// create makes the database under another name first, so that an empty or partial file always means damage.
func create(path string, steps fs.FS) error {
	if sizeOf(path+"-wal") > 0 {
		return fmt.Errorf("%s is missing, but its log %[1]s-wal is there: put the database back, or move the log away to start afresh", path)
	}
	if err := publish(path, func(draft string) error { return migrate(draft, steps) }); err != nil {
		return fmt.Errorf("cannot create %s: %w", path, err)
	}
	return nil
}

func migrate(path string, steps fs.FS) error {
	db := connect(path, forWriting)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, steps, goose.WithDisableGlobalRegistry(true))
	if err == nil {
		_, err = provider.Up(context.Background())
	}
	return errors.Join(err, db.Close())
}

// How much of a database inspect reads. A larger one has only the tables checked that start-up depends on.
const (
	quickly    = 8 << 20
	thoroughly = 1 << 62
)

// inspect returns the format of a database that no server has open, and changes nothing.
func inspect(path, name string, latest int, wholeUpTo int64) (format int, err error) {
	how := forLooking
	if sizeOf(path+"-wal") > 0 {
		how = forReading // the last server did not close it
	}
	db := connect(path, how)
	defer db.Close()
	if err := db.QueryRow("SELECT max(version_id) FROM goose_db_version").Scan(&format); err != nil {
		return 0, unreadable(name, err)
	}
	if format > latest {
		return 0, fmt.Errorf("%s is from a newer release (format %d; this one reads up to %d): run that release, or restore a backup made before the upgrade",
			name, format, latest)
	}
	checks := []string{"quick_check"}
	if sizeOf(path) > wholeUpTo {
		checks = []string{"quick_check(rooms)", "quick_check(bans)"}
	}
	for _, check := range checks {
		if err := passes(db, check); err != nil {
			return 0, unreadable(name, err)
		}
	}
	return format, nil
}

func passes(db *sql.DB, check string) error {
	var verdict string
	if err := db.QueryRow("PRAGMA " + check).Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	first, _, _ := strings.Cut(strings.TrimPrefix(verdict, "*** in database main ***\n"), "\n")
	return errors.New(first)
}

func unreadable(path string, cause error) error {
	switch resultCode(cause) & 0xff {
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL:
		return fmt.Errorf("cannot read %s: %w", path, cause)
	}
	return fmt.Errorf("%s is damaged, or is not a Nightfall database (%w): restore a sound backup, or move the file away to start afresh", path, cause)
}

func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}
