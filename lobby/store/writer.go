package store

import (
	"database/sql"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// write is some changes that stand or fall together. Apply runs again if another write in the same transaction fails.
type write struct {
	apply func(*statements) error
	done  func(error)
}

// writer owns the one connection that writes. What arrives during a commit shares the next one.
type writer struct {
	tx      *statements
	dir     string
	wake    chan struct{}
	stopped chan struct{}
	commits atomic.Uint64
	stamped time.Time

	mu       sync.Mutex
	queue    []write
	closing  bool
	admitted sync.WaitGroup // the writes that are not yet done
}

func startWriter(conn *sql.Conn, dir string) *writer {
	w := &writer{tx: newStatements(conn), dir: dir, wake: make(chan struct{}, 1), stopped: make(chan struct{})}
	go w.run()
	return w
}

// admit promises one later call of enqueue, which stop waits for. It is false once the store is closing.
func (w *writer) admit() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.closing {
		w.admitted.Add(1)
	}
	return !w.closing
}

func (w *writer) enqueue(job write) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.queue = append(w.queue, job)
	w.signal()
}

func (w *writer) signal() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// do waits until the changes are committed.
func (w *writer) do(apply func(*statements) error) error {
	if !w.admit() {
		return errClosed
	}
	result := make(chan error, 1)
	w.enqueue(write{apply, func(err error) { result <- err }})
	return <-result
}

// erase waits until the changes are committed, and what they deleted has left the write-ahead log too.
func (w *writer) erase(apply func(*statements) error) error {
	if !w.admit() {
		return errClosed
	}
	result := make(chan error, 1)
	w.enqueue(write{apply, func(err error) {
		if err == nil {
			w.emptyLog()
		}
		result <- err
	}})
	return <-result
}

// emptyLog runs between transactions. It does not keep games waiting for a long reader, such as a backup:
// then the log is overwritten by later commits instead.
func (w *writer) emptyLog() {
	for _, pragma := range []string{"busy_timeout(100)", "wal_checkpoint(TRUNCATE)", busyTimeout} {
		_ = w.tx.exec("PRAGMA " + pragma) // the changes are committed whatever happens here
	}
}

// exec waits until one statement is committed.
func (w *writer) exec(query string, args ...any) error {
	return w.do(func(tx *statements) error { return tx.exec(query, args...) })
}

func (w *writer) stop() error {
	w.mu.Lock()
	w.closing = true
	w.mu.Unlock()
	w.admitted.Wait()
	w.mu.Lock()
	close(w.wake)
	w.mu.Unlock()
	<-w.stopped
	return nil
}

func (w *writer) run() {
	defer close(w.stopped)
	for range w.wake {
		w.mu.Lock()
		group := w.queue
		w.queue = nil
		w.mu.Unlock()
		w.commit(group)
	}
}

// commit finishes every write of the group. One that fails is left out, and the others go on without it.
func (w *writer) commit(group []write) {
	for len(group) > 0 {
		culprit, err := w.transact(group)
		if err != nil {
			_ = w.tx.exec("ROLLBACK") // SQLite may have rolled back already
			err = explain(w.dir, err)
		}
		if culprit == noCulprit {
			w.finish(group, err)
			return
		}
		w.finish(group[culprit:culprit+1], err)
		group = slices.Delete(group, culprit, culprit+1)
	}
}

const noCulprit = -1

func (w *writer) transact(group []write) (culprit int, err error) {
	if err := w.tx.exec("BEGIN IMMEDIATE"); err != nil {
		return noCulprit, err
	}
	for i, job := range group {
		if err := job.apply(w.tx); err != nil {
			return i, err
		}
	}
	if err = w.tx.exec("COMMIT"); err == nil {
		w.commits.Add(1)
	}
	return noCulprit, err
}

func (w *writer) finish(group []write, err error) {
	for _, job := range group {
		job.done(err)
		w.admitted.Done()
	}
}

// now gives each write a later time than the last, even on a coarse clock. Only an apply function calls it.
func (w *writer) now() instant {
	if now := time.Now().Round(0); now.After(w.stamped) {
		w.stamped = now
	} else {
		w.stamped = w.stamped.Add(1)
	}
	return instant(w.stamped)
}

// Commits counts the transactions since Open. Each cost one sync of the disk.
func (s *Store) Commits() uint64 { return s.writer.commits.Load() }
