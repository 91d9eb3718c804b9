package lobby

import (
	"encoding/json"
	"time"

	"nightfall/engine"
	"nightfall/lobby/store"
)

// journal commits a room's batches. Tests put a slow or a failing one in front of the store.
type journal interface {
	Append(store.Batch, func(error))
}

const (
	// chatFlush is the beat on which chat alone is saved. Rooms share it, and so share a commit.
	chatFlush  = 500 * time.Millisecond
	retryEvery = time.Second
	// Bots and clocks run this many inputs ahead of the journal. People are refused at the larger bound.
	runAhead    = 256
	mostUnsaved = 4096
)

// record is one line of a room's journal: inputs with the events that came of them, or a line of chat.
// Its JSON is part of the storage format.
type record struct {
	Inputs []engine.Input `json:"inputs,omitempty"`
	Events []engine.Event `json:"events,omitempty"`
	Chat   *chatLine      `json:"chat,omitempty"`
}

// delivery is an update for a member's client, or else something to do at that point in the outbox.
type delivery struct {
	member *member
	client *Client
	update Update
	action func()
}

// outbox holds back what the room has to show until the journal has everything that led to it.
type outbox struct {
	next       store.Batch // being gathered
	urgent     bool        // next has more than chat
	stateDirty bool
	finished   []*store.Game // to archive, one in each batch
	inputs     int           // in next and in flight
	chatStored int           // lines since the last reset
	chatDue    time.Time

	inFlight       *store.Batch
	inFlightUrgent bool
	inFlightInputs int
	confirmed      chan error
	retryAt        time.Time
	failing        bool

	flying  []delivery // waiting for the batch in flight
	held    []delivery // waiting for the next
	notes   []delivery // to follow whatever else this task shows
	replies []func()
}

// idle reports whether everything is saved. A room that is stopping does not wait for storage that fails.
func (o *outbox) idle(stopping bool) bool {
	if stopping && !o.retryAt.IsZero() {
		return true
	}
	return o.inFlight == nil && !o.urgent && !o.stateDirty && len(o.next.Records) == 0
}

func (r *room) write(rec record) {
	o := &r.outbox
	data, _ := json.Marshal(rec) // plain data
	o.next.Records = append(o.next.Records, data)
	if rec.Chat == nil {
		o.urgent = true
		o.inputs++
	} else if o.chatStored++; o.chatDue.IsZero() {
		o.chatDue = r.now.Truncate(chatFlush).Add(chatFlush)
	}
}

// rewrite replaces the room's records by the game on show and the chat that is kept.
func (r *room) rewrite() {
	o := &r.outbox
	o.next.Reset, o.next.Records, o.chatStored, o.stateDirty = true, nil, 0, true
	if r.Match != nil {
		r.write(record{Inputs: r.Match.inputs, Events: r.Match.events})
	}
	for _, line := range r.chat {
		r.write(record{Chat: line})
	}
}

// checkBacklog refuses more work from people while too much is unsaved.
func (r *room) checkBacklog() error {
	if o := &r.outbox; len(o.next.Records) >= mostUnsaved || len(o.held)+len(o.flying) >= 64*mostUnsaved {
		return engine.Refuse("lobby.refusal.storage")
	}
	return nil
}

func (r *room) send(m *member, u Update) {
	if m.client != nil {
		r.outbox.held = append(r.outbox.held, delivery{member: m, client: m.client, update: u})
	}
}

// tell sends an update after whatever else this task shows.
func (r *room) tell(m *member, u Update) {
	if m != nil && m.client != nil {
		r.outbox.notes = append(r.outbox.notes, delivery{member: m, client: m.client, update: u})
	}
}

func (r *room) announce(notice engine.Msg) {
	u := &Notice{Msg: notice}
	for _, m := range r.Members {
		r.tell(m, u)
	}
}

func (r *room) afterRelease(action func()) {
	r.outbox.notes = append(r.outbox.notes, delivery{action: action})
}

func (r *room) flush() {
	o := &r.outbox
	o.held = append(o.held, o.notes...)
	clear(o.notes)
	o.notes = o.notes[:0]
	urgent := o.urgent || o.stateDirty
	if r.due(o.retryAt) {
		o.retryAt = time.Time{}
		r.commit()
	}
	if o.inFlight == nil && (urgent || r.due(o.chatDue) || r.stopping && len(o.next.Records) > 0) {
		r.seal()
		o.inFlightUrgent, urgent = urgent, false
		r.commit()
	}
	switch {
	case urgent:
		return
	case o.inFlight != nil && o.inFlightUrgent:
		o.flying = append(o.flying, o.held...)
	default:
		r.release(o.held)
	}
	clear(o.held)
	if o.held = o.held[:0]; cap(o.held) > 256 {
		o.held = nil
	}
}

// seal turns what has been gathered into the batch in flight.
func (r *room) seal() {
	o := &r.outbox
	batch := o.next
	batch.Room = r.id
	if o.stateDirty {
		empty := len(r.Members) == 0
		batch.Name, batch.Dormant, batch.Delete = r.Name, empty, empty && r.Name == ""
		batch.State, _ = json.Marshal(r.roomState) // plain data
	}
	o.inFlight, o.inFlightInputs = &batch, o.inputs
	o.next, o.urgent, o.stateDirty, o.chatDue = store.Batch{}, false, false, time.Time{}
	if len(o.finished) > 0 {
		batch.Finished, o.finished = o.finished[0], o.finished[1:]
		o.stateDirty = len(o.finished) > 0
	}
}

func (r *room) commit() {
	if r.outbox.confirmed == nil {
		r.outbox.confirmed = make(chan error, 1)
	}
	confirmed := r.outbox.confirmed
	r.hub.journal.Append(*r.outbox.inFlight, func(err error) { confirmed <- err })
}

func (r *room) confirm(err error) {
	o := &r.outbox
	r.setFailing(err)
	if err != nil {
		o.retryAt = r.now.Add(retryEvery)
		return
	}
	o.inFlight = nil
	o.inputs -= o.inFlightInputs
	r.release(o.flying)
	o.flying = nil
}

// setFailing tells the room when storage stops or starts working. That news cannot wait in the outbox.
func (r *room) setFailing(err error) {
	if r.outbox.failing == (err != nil) {
		return
	}
	r.outbox.failing = err != nil
	if err == nil {
		r.hub.failingRooms.Add(-1)
		r.hub.log.Info("storage works again")
		r.announce(engine.M("lobby.notice.storage-back"))
		return
	}
	r.hub.failingRooms.Add(1)
	r.hub.log.Error("a room cannot save, and is paused", "err", err)
	if r.live() {
		r.checkStop()
	}
	for _, m := range r.Members {
		r.warnOfStorage(m)
	}
}

func (r *room) warnOfStorage(m *member) {
	if m.client == nil || !r.outbox.failing {
		return
	}
	m.client.notify(engine.M("lobby.notice.storage-failing"))
	if r.live() && m.clock != nil {
		stopped := *m.clock
		r.Match.clock.stamp(&stopped)
		m.client.box.push(&stopped)
	}
}

func (r *room) release(deliveries []delivery) {
	for _, d := range deliveries {
		if d.action != nil {
			d.action()
			continue
		}
		if d.member.client != d.client {
			continue // it has left, or a newer session has been sent everything
		}
		// Deadlines are filled in now, because a clock starts only when its prompt can be seen.
		switch u := d.update.(type) {
		case *Clock:
			if d.member.clock = u; r.Match != nil {
				r.Match.clock.stamp(u)
			}
		case *Prompt:
			if r.Match != nil {
				u.Deadline = r.Match.clock.deadline()
			}
		}
		d.client.box.pushFrom(r, d.update)
	}
}
