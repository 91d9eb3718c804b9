package journal

// outbox keeps deliveries in order while they wait.
type outbox[D any] struct {
	committing []D // waiting for the batch in flight
	held       []D // waiting for the next
	last       []D // to follow whatever else this task sends
}

// Send queues a delivery behind everything that has been written.
func (j *Journal[D]) Send(d D) { j.outbox.held = append(j.outbox.held, d) }

// SendLast queues a delivery behind whatever else this task sends.
func (j *Journal[D]) SendLast(d D) { j.outbox.last = append(j.outbox.last, d) }

// DropDeliveries forgets everything that is waiting to be delivered.
func (j *Journal[D]) DropDeliveries() { j.outbox = outbox[D]{} }

func (o *outbox[D]) size() int { return len(o.committing) + len(o.held) }

func (o *outbox[D]) endTask() { o.held, o.last = append(o.held, o.last...), emptied(o.last) }

func (o *outbox[D]) awaitCommit() {
	if len(o.committing) == 0 {
		o.committing, o.held = o.held, o.committing
	} else {
		o.committing, o.held = append(o.committing, o.held...), emptied(o.held)
	}
}

func (o *outbox[D]) deliverHeld(deliver func(D)) {
	for _, d := range o.held {
		deliver(d)
	}
	o.held = emptied(o.held)
}

func (o *outbox[D]) deliverCommitted(deliver func(D)) {
	for _, d := range o.committing {
		deliver(d)
	}
	if o.committing = emptied(o.committing); len(o.held) == 0 { // one queue's memory serves both in turn
		o.held, o.committing = o.committing, nil
	}
}

// emptied keeps a queue's memory for the next task, unless a burst has made it large.
func emptied[D any](queue []D) []D {
	if cap(queue) > 128 {
		return nil
	}
	clear(queue)
	return queue[:0]
}
