// Package journal saves a room's changes in batches, and holds back what the room has to show until everything
// that led to it is on disk. It never looks inside a record, a snapshot or a delivery.
package journal

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/store"
)

const (
	// ChatBeat is the beat on which chat alone is saved. Rooms share it, and so share a commit.
	ChatBeat   = 500 * time.Millisecond
	retryEvery = time.Second
	// RunAhead is how many inputs bots and clocks may give that are not yet saved.
	RunAhead = 256
	// mostUnsaved is the larger bound at which people are refused.
	mostUnsaved = 4096
)

// ErrUnsaved refuses what cannot be done until the journal has caught up.
var ErrUnsaved = engine.Refuse("lobby.refusal.storage")

// Store commits batches. Tests put a slow or a failing one in front of the real store.
type Store interface {
	Append(store.Batch, func(error))
}

// Room is what a journal needs of its room. D is something to show, or to do, once the way to it is saved.
type Room[D any] struct {
	ID    store.RoomID
	Store Store
	Alarm *clock.Alarm
	// Post runs a task on the room's goroutine, which is where the other three are called. It must not block.
	Post func(func())
	// Snapshot puts the room's state into a batch.
	Snapshot func(*store.Batch)
	Deliver  func(D)
	// Failing hears the error when commits begin to fail, and nil when they work again.
	Failing func(error)
}

// batch is what is committed together.
type batch struct {
	store.Batch
	urgent bool // it has more than chat, so deliveries wait for it
	inputs int
}

// Journal has at most one batch in flight, and gathers the next meanwhile.
type Journal[D any] struct {
	room Room[D]

	next      batch
	changed   bool          // the snapshot is to be saved
	finished  []*store.Game // to archive, one in each batch
	chatDue   time.Time
	chatLines int // since the last reset

	inFlight *batch
	retryAt  time.Time
	failing  bool

	outbox outbox[D]
}

// New returns an empty journal.
func New[D any](room Room[D]) *Journal[D] { return &Journal[D]{room: room} }

// WriteInput adds a record that must be saved before anybody sees its effect.
func (j *Journal[D]) WriteInput(record []byte) {
	j.next.Records = append(j.next.Records, record)
	j.next.urgent = true
	j.next.inputs++
}

// WriteChat adds a record that holds nothing back, and is saved on the next beat.
func (j *Journal[D]) WriteChat(record []byte) {
	j.next.Records = append(j.next.Records, record)
	j.chatLines++
	if j.chatDue.IsZero() {
		j.chatDue = j.room.Alarm.Now().Truncate(ChatBeat).Add(ChatBeat)
	}
}

// CountChat notes a line of chat that is on disk already.
func (j *Journal[D]) CountChat() { j.chatLines++ }

// ChatLines counts the lines of chat among the records.
func (j *Journal[D]) ChatLines() int { return j.chatLines }

// Reset drops every record so far.
func (j *Journal[D]) Reset() {
	j.next.Reset, j.next.Records, j.chatLines, j.changed = true, nil, 0, true
}

// Changed marks the snapshot to be saved.
func (j *Journal[D]) Changed() { j.changed = true }

// Archive adds a finished game.
func (j *Journal[D]) Archive(game *store.Game) {
	j.finished, j.changed = append(j.finished, game), true
}

// Ahead counts the inputs that are not yet saved.
func (j *Journal[D]) Ahead() int {
	if j.inFlight == nil {
		return j.next.inputs
	}
	return j.next.inputs + j.inFlight.inputs
}

// CheckBacklog refuses more work from people while too much is unsaved.
func (j *Journal[D]) CheckBacklog() error {
	if len(j.next.Records) >= mostUnsaved || j.outbox.size() >= 64*mostUnsaved {
		return ErrUnsaved
	}
	return nil
}

// Failing reports whether the last commit failed.
func (j *Journal[D]) Failing() bool { return j.failing }

// Saved reports whether everything is on disk.
func (j *Journal[D]) Saved() bool {
	return j.inFlight == nil && !j.next.urgent && !j.changed && len(j.next.Records) == 0
}

// Flush ends a task: it commits what is due, and delivers what need not wait. With hurry, chat is due at once.
func (j *Journal[D]) Flush(hurry bool) {
	alarm, urgent := j.room.Alarm, j.next.urgent || j.changed
	if alarm.Due(j.retryAt) {
		j.retryAt = time.Time{}
		j.commit()
	}
	if j.inFlight == nil && (urgent || alarm.Due(j.chatDue) || hurry && len(j.next.Records) > 0) {
		j.seal()
		j.commit()
		urgent = false
	}
	j.outbox.endTask()
	switch {
	case urgent:
	case j.inFlight != nil && j.inFlight.urgent:
		j.outbox.awaitCommit()
	default:
		j.outbox.deliverHeld(j.room.Deliver)
	}
}

// seal turns what has been gathered into the batch in flight.
func (j *Journal[D]) seal() {
	sealed := j.next
	sealed.Room = j.room.ID
	if j.changed {
		sealed.urgent = true
		j.room.Snapshot(&sealed.Batch)
	}
	if len(j.finished) > 0 {
		sealed.Finished = j.finished[0]
		j.finished = slices.Delete(j.finished, 0, 1) // a shorter slice of it would keep the game in memory
	}
	j.inFlight, j.next, j.changed, j.chatDue = &sealed, batch{}, len(j.finished) > 0, time.Time{}
}

func (j *Journal[D]) commit() {
	j.room.Store.Append(j.inFlight.Batch, func(err error) { j.room.Post(func() { j.confirm(err) }) })
}

func (j *Journal[D]) confirm(err error) {
	if j.failing != (err != nil) {
		j.failing = err != nil
		j.room.Failing(err)
	}
	if err != nil {
		j.retryAt = j.room.Alarm.Now().Add(retryEvery)
		return
	}
	j.inFlight = nil
	j.outbox.deliverCommitted(j.room.Deliver)
}
