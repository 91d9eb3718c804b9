package gate

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

const (
	inputBurst = 8 * time.Second
	// A connection that has sent this much gets the guards that cost a goroutine.
	talkativeBytes = 32 << 10
	// What a legal answer earns, and what a resize costs, in bytes of input.
	answerBytes, resizeBytes = 4 << 10, 1 << 10
)

// input is the account of what a client has sent.
type input struct {
	bytes     *rate.Limiter
	received  int          // only the reader uses it
	earned    atomic.Int64 // bytes that may be read for free
	began     time.Time
	heard     atomic.Int64 // when the last byte came, since began
	talkative context.Context
	nowTalks  context.CancelFunc
}

func (in *input) begin(perSecond int) {
	in.bytes, in.began = bucket(perSecond*int(inputBurst.Seconds()), inputBurst), time.Now()
	in.talkative, in.nowTalks = context.WithCancel(context.Background())
}

func (in *input) silence() time.Duration {
	return time.Since(in.began) - time.Duration(in.heard.Load())
}

// Read slows a flood down, which bounds both the work that it makes and what can pile up unread.
func (c *Conn) Read(p []byte) (int, error) {
	in := &c.input
	if burst := in.bytes.Burst(); burst > 0 {
		p = p[:min(len(p), burst)]
	}
	n, err := c.Conn.Read(p)
	if err != nil {
		return n, err
	}
	in.heard.Store(int64(time.Since(in.began)))
	if in.received < talkativeBytes {
		in.received += n
		if in.received >= talkativeBytes {
			in.nowTalks()
		}
	}
	if in.earned.Add(-int64(n)) < 0 {
		err = in.bytes.WaitN(c.open, n)
	}
	return n, err
}

// Answered lets the next few kilobytes in for free, so that legal answers are never slowed.
func (c *Conn) Answered() { c.input.earned.Store(answerBytes) }

// Resized charges for a new window size. Dragging a window sends many, so they are slowed and not counted as requests.
func (c *Conn) Resized() { c.input.bytes.ReserveN(time.Now(), resizeBytes) }

// WhenTalkative runs a guard on its own goroutine once the client has sent more than a quiet player does.
func (c *Conn) WhenTalkative(guard func()) (stop func() bool) {
	return context.AfterFunc(c.input.talkative, guard)
}

// watchSilence asks a silent client whether it is there, and cuts one that stays silent.
func (c *Conn) watchSilence() {
	c.mu.Lock()
	left := c.limits.KeepAlive - c.input.silence()
	ping, asked, silent := c.ping, c.asked, left <= 0
	c.asked = silent
	if silent {
		left = c.limits.KeepAlive / 2
	}
	watched := c.limits.KeepAlive > 0 && c.open.Err() == nil
	if watched {
		c.silent.set(left)
	}
	c.mu.Unlock()
	switch {
	case !watched || !silent:
	case asked:
		c.Cut(Silent)
	case ping != nil:
		ping()
	}
}
