package directory

import (
	"time"

	"nightfall/engine"
)

const (
	// DrainGrace is how long a drain waits for a game that everybody has left, in case they only lost their connection.
	DrainGrace = 2 * time.Minute
	// recheckEvery is how often a drain looks for such games.
	recheckEvery = 5 * time.Second
)

type drainState uint8

const (
	serving  drainState = iota
	draining            // no game may start
	drained             // and none is left to wait for
)

// Drain stops games from starting, or lets them start again.
func (d *Directory) Drain(on bool) {
	d.mu.Lock()
	d.drain = serving
	if on {
		d.drain = draining
	}
	d.mu.Unlock()
	d.checkDrained()
}

// CheckStart refuses while no game may start.
func (d *Directory) CheckStart() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.drain != serving {
		return engine.Refuse("lobby.refusal.draining")
	}
	return nil
}

// GamesAwaited counts the running games that a drain waits for.
func (d *Directory) GamesAwaited() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.countAwaited()
}

// countAwaited needs the lock.
func (d *Directory) countAwaited() (games int) {
	for r := range d.playing {
		if !r.DesertedFor(DrainGrace) {
			games++
		}
	}
	return games
}

func (d *Directory) checkDrained() {
	if d.finishDrain() {
		d.onDrained()
	}
}

// finishDrain reports true once for each drain. Until then it sets a timer to look again.
func (d *Directory) finishDrain() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.recheck != nil {
		d.recheck.Stop()
		d.recheck = nil
	}
	switch {
	case d.drain != draining || d.closed:
		return false
	case d.countAwaited() > 0:
		d.recheck = time.AfterFunc(recheckEvery, d.checkDrained)
		return false
	}
	d.drain = drained
	return true
}
