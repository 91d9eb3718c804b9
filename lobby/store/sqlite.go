package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"
	"strings"
	"sync"

	"modernc.org/sqlite"
)

// The ways to open the database. A negative cache size is in KiB.
const (
	busyTimeout = "busy_timeout(5000)"
	patient     = "&_pragma=" + busyTimeout
	forWriting  = "mode=rw&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=fullfsync(1)&_pragma=foreign_keys(1)" +
		"&_pragma=secure_delete(1)&_pragma=cache_size(-4096)&_pragma=journal_size_limit(8388608)&_pragma=temp_store(memory)" + patient
	forReading = "mode=ro&_pragma=cache_size(-1024)" + patient
	// forLooking takes no lock and makes no side file, so it is only right when nothing can be writing.
	forLooking = "immutable=1&" + forReading
)

// connect returns a pool that opens the file at its first use.
func connect(path, how string) *sql.DB {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: how}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		panic(err) // only for a driver that is not linked in
	}
	return db
}

// resultCode returns SQLite's extended code for err, or 0.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code()
	}
	return 0
}

type preparer interface {
	PrepareContext(context.Context, string) (*sql.Stmt, error)
}

// statements runs queries, and prepares each of them only once.
type statements struct {
	on       preparer
	prepared sync.Map // from a query to its *sql.Stmt
}

func newStatements(on preparer) *statements { return &statements{on: on} }

func (s *statements) prepare(query string) (*sql.Stmt, error) {
	if known, ok := s.prepared.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	stmt, err := s.on.PrepareContext(context.Background(), query)
	if err != nil {
		return nil, err
	}
	if known, lost := s.prepared.LoadOrStore(query, stmt); lost {
		return known.(*sql.Stmt), stmt.Close()
	}
	return stmt, nil
}

// change runs a statement and counts the rows that it changed.
func (s *statements) change(query string, args ...any) (int64, error) {
	stmt, err := s.prepare(query)
	if err != nil {
		return 0, err
	}
	result, err := stmt.Exec(args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (s *statements) exec(query string, args ...any) error {
	_, err := s.change(query, args...)
	return err
}

// columns says where the columns of a row go.
type columns[T any] func(*T) []any

// value reads a row of one column.
func value[T any](v *T) []any { return []any{v} }

// all returns every row of a query.
func all[T any](s *statements, into columns[T], query string, args ...any) ([]T, error) {
	stmt, err := s.prepare(query)
	if err != nil {
		return nil, err
	}
	rows, err := stmt.Query(args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var list []T
	for rows.Next() {
		var row T
		if err := rows.Scan(into(&row)...); err != nil {
			return nil, err
		}
		list = append(list, row)
	}
	return list, rows.Err()
}

// one returns the first row of a query, or ErrNotFound.
func one[T any](s *statements, into columns[T], query string, args ...any) (row T, err error) {
	stmt, err := s.prepare(query)
	if err != nil {
		return row, err
	}
	err = stmt.QueryRow(args...).Scan(into(&row)...)
	return row, notFound(err)
}
