package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	keyRight     = "\x1b[C"
	keyEscape    = "\x1b"
	keyEnter     = "\r"
	keyClearLine = "\x15"
	talkChance   = 0.3 // at each question
)

// player is a person at a terminal, who reads the screen and answers what it asks.
type player struct {
	table   *table
	name    string
	bit     seatMask
	changed chan struct{} // the foot of the screen has

	conn   *ssh.Client
	keys   io.Writer
	closed chan struct{}
	ended  error // why, once it is closed
	online atomic.Bool

	mu     sync.Mutex
	screen *screen
}

// connect returns when the screen shows the player's room.
func (p *player) connect(command string) error {
	size := p.table.swarm.size
	conn, in, out, err := p.table.swarm.server.session(p.name, command, size)
	if err != nil {
		return err
	}
	p.mu.Lock()
	p.screen = newScreen(size.width, size.height)
	p.mu.Unlock()
	p.conn, p.keys, p.closed = conn, in, make(chan struct{})
	seated, closed := make(chan struct{}), p.closed
	go func() {
		defer close(closed)
		p.ended = p.read(out, seated)
	}()
	select {
	case <-seated:
		return nil
	case <-closed:
	case <-time.After(patience):
	}
	conn.Close()
	return fmt.Errorf("%s never saw the table:\n%s", p.name, p.picture())
}

func (p *player) read(out io.Reader, seated chan<- struct{}) error {
	defer p.online.Store(false)
	meter, buffer := &p.table.swarm.meter, make([]byte, 4096)
	shown := func(token int) { meter.shown(token, p.bit) }
	written := func(y int, row []byte) {
		if y >= len(p.screen.rows)-footerRows {
			select {
			case p.changed <- struct{}{}:
			default:
			}
		}
		eachToken(row, shown)
	}
	for {
		n, err := out.Read(buffer)
		if err != nil {
			return fmt.Errorf("%w at this screen:\n%s", err, p.picture())
		}
		meter.bytes.Add(int64(n))
		p.mu.Lock()
		p.screen.take(buffer[:n], written)
		if seated != nil && p.screen.seated() {
			p.online.Store(true)
			close(seated)
			seated = nil
		}
		p.mu.Unlock()
	}
}

func (p *player) picture() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.screen.String()
}

func (p *player) question() question {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.screen.question()
}

func around(mean time.Duration) time.Duration { return mean/2 + rand.N(mean) }

func (p *player) play(ctx context.Context) {
	s := p.table.swarm
	var drop <-chan time.Time
	for {
		if drop == nil && s.Drops > 0 && !s.Still {
			drop = time.After(time.Duration(rand.ExpFloat64() * float64(s.Drops)))
		}
		select {
		case <-ctx.Done():
			return
		case <-p.closed:
			if ctx.Err() == nil {
				s.meter.noteCut(p.name, p.ended)
			}
			return
		case <-drop:
			p.dropAndReturn(ctx)
			drop = nil
		case <-p.changed:
			if !s.Still {
				p.takeTurn(ctx)
			}
		}
	}
}

func (p *player) dropAndReturn(ctx context.Context) {
	s := p.table.swarm
	p.online.Store(false)
	s.meter.excuse(p.table, p.bit)
	p.conn.Close()
	<-p.closed
	if !pause(ctx, around(s.Think)) {
		return
	}
	if err := p.connect(""); err != nil {
		<-p.closed
		p.ended = err
		return
	}
	s.meter.returns.Add(1)
}

// press waits, and then presses a key unless the game is over, when the same keys would work the room's menu.
func (p *player) press(ctx context.Context, after time.Duration, key string) bool {
	if !pause(ctx, after) || !p.table.playing.Load() {
		return false
	}
	p.table.swarm.meter.keys.Add(1)
	_, err := io.WriteString(p.keys, key)
	return err == nil
}

// takeTurn closes a page, or answers the open question. Before that it thinks, may say something, and looks along the options.
func (p *player) takeTurn(ctx context.Context) {
	think := p.table.swarm.Think
	keyGap := think / 20
	q := p.question()
	if q.covered && pause(ctx, around(think/4)) && p.question().covered {
		p.press(ctx, 0, keyEscape)
	}
	if q.options == nil || !pause(ctx, around(think/2)) {
		return
	}
	if p.question().mayTalk && rand.Float64() < talkChance {
		p.talk(ctx, keyGap)
	}
	for range 2 + rand.IntN(5) {
		if p.question().options == nil || !p.press(ctx, around(keyGap), keyRight) {
			return
		}
	}
	if q = p.question(); q.options != nil && p.write(ctx, keyGap, q.answer()) && p.press(ctx, around(keyGap), keyEnter) {
		p.table.swarm.meter.answers.Add(1)
		pause(ctx, keyGap)
	}
}

func (p *player) write(ctx context.Context, keyGap time.Duration, text string) bool {
	for _, letter := range text {
		if !p.press(ctx, around(keyGap), string(letter)) {
			_, _ = io.WriteString(p.keys, keyClearLine) // a dead connection shows in the reader
			return false
		}
	}
	return true
}

func (p *player) talk(ctx context.Context, keyGap time.Duration) {
	meter := &p.table.swarm.meter
	token := meter.newToken()
	if p.write(ctx, keyGap, "four is lying "+tokenText(token)) && pause(ctx, keyGap) {
		meter.sent(token, p.table, p.table.present()&^p.bit)
		p.press(ctx, 0, keyEnter)
	}
}
