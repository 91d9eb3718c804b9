package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	keyRight     = "\x1b[C"
	keyEnd       = "\x1b[F"
	keyEnter     = "\r"
	keyClearLine = "\x15"
	talkChance   = 0.3 // at each prompt
)

// player is a person at a terminal. It keeps no picture of the screen, which for thousands of sessions would
// cost more than the server does. It goes by the bell, and by a few words in the stream.
type player struct {
	table *table
	name  string
	bit   seatMask
	bell  chan struct{}

	conn   *ssh.Client
	keys   io.Writer
	closed chan struct{}
	ended  error // why, once it is closed
	online atomic.Bool
	toPick atomic.Int32 // how many options the last refusal asked for
}

// connect returns when the screen shows the player's room.
func (p *player) connect(command string) error {
	conn, in, out, err := p.table.swarm.server.session(p.name, command, true)
	if err != nil {
		return err
	}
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
	return fmt.Errorf("%s never saw the table", p.name)
}

func (p *player) read(out io.Reader, seated chan<- struct{}) error {
	defer p.online.Store(false)
	meter, buffer, kept := &p.table.swarm.meter, make([]byte, 4096), 0
	// Only a screen of the room has another player's name on it. The first to join has just the host's.
	mate := []byte(p.table.name + "host")
	if len(p.table.players) > 1 && p.table.playing.Load() {
		mate = []byte(p.table.players[p.bit&1].name)
	}
	for {
		n, err := out.Read(buffer[kept:])
		if err != nil {
			return fmt.Errorf("%w after %q", err, buffer[:kept])
		}
		text := buffer[:kept+n]
		meter.bytes.Add(int64(n))
		if seated != nil && (bytes.Contains(text, mate) || bytes.Contains(text, []byte(p.table.name+"host"))) {
			p.online.Store(true)
			close(seated)
			seated = nil
		}
		eachToken(text, func(token int) { meter.shown(token, p.bit) })
		if _, wanted, _ := bytes.Cut(text, []byte("Pick exactly ")); len(wanted) > 0 && wanted[0] >= '1' && wanted[0] <= '9' {
			p.toPick.Store(int32(wanted[0] - '0'))
		}
		if bytes.IndexByte(text[kept:], '\a') >= 0 {
			select {
			case p.bell <- struct{}{}:
			default:
			}
		}
		kept = copy(buffer, text[max(0, len(text)-16):])
	}
}

func around(mean time.Duration) time.Duration { return mean/2 + rand.N(mean) }

func (p *player) play(ctx context.Context) {
	s := p.table.swarm
	for {
		var drop <-chan time.Time
		if s.Drops > 0 && !s.Still {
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
		case <-p.bell:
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

// takeTurn may say something, and then answers blind: an early option, the first of whatever follows,
// and the last, which passes or ends the turn. A key with no prompt to act on does nothing.
func (p *player) takeTurn(ctx context.Context) {
	think := p.table.swarm.Think
	keyGap := think / 20
	if pause(ctx, around(think/2)) && rand.Float64() < talkChance {
		p.talk(ctx, keyGap)
	}
	for _, moves := range []string{strings.Repeat(keyRight, 1+rand.IntN(4)), keyRight, keyEnd, keyEnd} {
		p.toPick.Store(0)
		if !p.press(ctx, around(2*keyGap), moves) || !p.press(ctx, around(keyGap), keyEnter) || !pause(ctx, keyGap) {
			return
		}
		if n := int(p.toPick.Load()); n > 1 {
			p.press(ctx, keyGap, "1 2 3 4 5 6 7 8 9"[:2*n-1]+keyEnter+keyClearLine)
		}
	}
}

func (p *player) talk(ctx context.Context, keyGap time.Duration) {
	meter := &p.table.swarm.meter
	token := meter.newToken()
	// The draft is cleared whatever happens, because a line that may not be sent stays on the input line.
	defer io.WriteString(p.keys, keyClearLine) //nolint:errcheck // a dead connection shows in the reader
	for _, letter := range "four is lying " + tokenText(token) {
		if !p.press(ctx, around(keyGap), string(letter)) {
			return
		}
	}
	if pause(ctx, keyGap) {
		meter.sent(token, p.table, p.table.present()&^p.bit)
		p.press(ctx, 0, keyEnter)
	}
}
