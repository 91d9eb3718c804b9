package engine

import (
	"iter"
	"runtime"
)

// Game is a running game as its host sees it. One goroutine uses it at a time.
type Game struct {
	table  Table
	resume func() (struct{}, bool)
	stop   func()
}

// Start begins a game and runs it to its first ask. The setup has one player for each seat of the rules.
// The caller must Close the game.
func Start(rules Rules, setup Setup) *Game { return start(rules, setup, false) }

// StartUnheard begins a game that tells no events, for players who would not read them. It plays the same.
func StartUnheard(rules Rules, setup Setup) *Game { return start(rules, setup, true) }

func start(rules Rules, setup Setup, unheard bool) *Game {
	g := &Game{}
	t := &g.table
	t.rules, t.setup, t.replies, t.unheard = rules, setup, make([]Reply, 0, len(setup.Players)), unheard
	g.resume, g.stop = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (unwind{}) {
				panic(cause)
			}
		}()
		growStack()
		t.yield = yield
		t.flow = rules.Begin(t)
		t.flow.Run()
		panic("engine: a flow returned without Table.End")
	})
	g.resume()
	return g
}

// growStack gives a new coroutine the stack that a flow needs in one step, while there is nothing on it
// to copy. Growing by doubling in mid-flow took an eighth of a short game's time.
//
//go:noinline
func growStack() {
	var frame [12 << 10]byte
	runtime.KeepAlive(&frame)
}

// Apply runs the game on one input. A refused input changes nothing.
func (g *Game) Apply(in Input) error {
	t := &g.table
	if t.result != nil {
		return Refuse("engine.refusal.over")
	}
	t.input, t.refusal = in, nil
	g.resume()
	return t.refusal
}

// Drain returns the events since the last call. The slice is good until the next input.
func (g *Game) Drain() []Event {
	events := g.table.events
	g.table.events = events[:0]
	return events
}

// Prompt returns the seat's open prompt, if it has one.
func (g *Game) Prompt(seat Seat) (Prompt, bool) {
	if step := g.table.slots[seat].step; step != nil && g.table.result == nil {
		return step.Prompt, true
	}
	return Prompt{}, false
}

// Pending returns the seats that have not yet completed an answer to the open ask. That is a secret,
// unless the Wait says Turnout. When it is empty the ask is held, and only a timeout moves the game on.
func (g *Game) Pending() Seats { return g.table.pending }

// Wait describes the open ask.
func (g *Game) Wait() Wait { return g.table.ask.Wait }

// Asks counts the asks so far: when it changes, a new deadline begins.
func (g *Game) Asks() int { return g.table.asks }

// Channels lists the chat channels as they stand now.
func (g *Game) Channels() []Channel {
	channels := g.table.flow.Channels()
	for i := range channels {
		channels[i].Read = g.table.widen(channels[i].Read)
	}
	return channels
}

// Active returns the seats that can still take part.
func (g *Game) Active() Seats { return g.table.flow.Active() }

// Playing returns the active seats that are in play now. A flow in which a seat can be out for a time, and then
// come back, says so with a method of this name.
func (g *Game) Playing() Seats {
	if flow, ok := g.table.flow.(interface{ Playing() Seats }); ok {
		return flow.Playing()
	}
	return g.Active()
}

// Unveiled returns the seats that have been given the all-seeing view.
func (g *Game) Unveiled() Seats { return g.table.unveiled }

// Entrant returns the index in Setup.Players of the player in a seat.
func (g *Game) Entrant(seat Seat) int { return g.table.entrant(seat) }

// Result returns how the game ended, or nil while it runs.
func (g *Game) Result() *Result { return g.table.result }

// Close releases the game, finished or not.
func (g *Game) Close() { g.stop() }
