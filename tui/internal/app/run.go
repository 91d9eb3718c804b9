// Package app is every screen but a game's own board: one model, which updates and keys change and which draws
// itself as a frame. It knows no game by name and no escape code.
package app

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"nightfall/internal/budget"
	"nightfall/internal/keys"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/paint"
)

// Size is a window's size in cells.
type Size struct{ Width, Height int }

// Config is one player's session.
type Config struct {
	Client  *lobby.Client
	Screens map[string]board.Screen
	In      io.Reader
	Out     io.Writer
	Size    Size
	Resizes <-chan Size
	// WhenResized, if set, takes a function to call after each send on Resizes.
	WhenResized func(func())
	Look        paint.Look      // where the settings say auto
	Locale      *words.Language // likewise
	// Encoding names what the terminal uses, if that is known not to be UTF-8.
	Encoding  string
	Probe     func()
	Unlimited bool // its input has no budget
}

// The program's messages, besides a *signal and Size.
type (
	input struct{ bytes []byte } // sent as a pointer
	alarm struct{}
)

// root is the Bubble Tea model. It feeds the screens' model, and hands each frame to the painter.
type root struct {
	*model
	message tea.Msg // that is being handled
	work    func()  // handles it
	resizes <-chan Size
	painter *paint.Painter
	parser  keys.Parser
	flushAt time.Time // when to stop waiting for the rest of a key
	resized *Size     // waits until the client's budget allows the work
	timer   *time.Timer
	ring    func()
	wakeAt  time.Time
	printed string // the rejoin code that is on the main screen
	err     error
}

// Run serves the session until it ends, and restores the terminal. It leaves the work to other functions, because its
// frame lies under the program's for the whole session, and the runtime halves only a stack that is three quarters empty.
func Run(ctx context.Context, config *Config) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r, program := newProgram(ctx, config)
	defer func() {
		if recovered := recover(); recovered != nil {
			err = panicError(recovered)
		}
		r.close(err)
	}()
	if _, err := program.Run(); err != nil && !errors.Is(err, tea.ErrProgramKilled) {
		return err
	}
	r.take() // a goodbye may have come with the end of the context
	return r.err
}

// newProgram returns a program that has its keys, news and sizes sent to it.
func newProgram(ctx context.Context, config *Config) (*root, *tea.Program) {
	r := &root{model: newModel(*config, nil)}
	r.work = r.handle
	r.client.Ended, r.client.Free = ctx.Done(), config.Unlimited
	r.painter = paint.New(r.client.Writer(config.Out))
	program := tea.NewProgram(r, tea.WithContext(ctx), tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithEnvironment([]string{}),
		tea.WithoutRenderer(), tea.WithoutSignalHandler(), tea.WithoutCatchPanics(), tea.WithFilter(r.filter))
	r.ring = func() { program.Send(alarm{}) }
	go read(config.In, &r.client.Budget, program)
	news := newSignal(program)
	config.Client.Notify(news.raise)
	if config.WhenResized != nil {
		r.resizes = config.Resizes
		config.WhenResized(news.raise)
	} else if config.Resizes != nil {
		go relayResizes(ctx, config.Resizes, program)
	}
	return r, program
}

func (r *root) close(err error) {
	r.wake(time.Time{})
	_ = r.painter.Close(r.farewell(err)...) // the other end may be gone, and then there is no terminal to restore
}

// read fills two buffers in turn: when the program takes one, it has finished with the other.
func read(in io.Reader, work *budget.Budget, program *tea.Program) {
	defer program.Quit()
	var (
		buffers [2][128]byte
		inputs  [2]input
	)
	for turn := 0; ; {
		n, err := in.Read(buffers[turn][:])
		if n > 0 {
			work.Wait()
			inputs[turn].bytes = buffers[turn][:n]
			program.Send(&inputs[turn])
			turn = 1 - turn
		}
		if err != nil {
			return
		}
	}
}

// signal is a message that says to look at something. Raising it never waits, and raising it twice sends it once.
type signal struct {
	raised atomic.Bool
	send   func()
}

func newSignal(program *tea.Program) *signal {
	s := &signal{}
	s.send = func() { program.Send(s) }
	return s
}

func (s *signal) raise() {
	if !s.raised.Swap(true) {
		go s.send()
	}
}

// relayResizes serves a terminal that cannot say when it has sent a size.
func relayResizes(ctx context.Context, resizes <-chan Size, program *tea.Program) {
	for {
		select {
		case <-ctx.Done():
			return
		case size, open := <-resizes:
			if !open {
				return
			}
			program.Send(size)
		}
	}
}

func (r *root) Init() tea.Cmd { return nil }

// View is empty: Update has painted already, which spares each frame a hand-over between goroutines.
func (r *root) View() string { return "" }

func (r *root) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	r.message = msg
	r.client.Work(r.work)
	if r.done || r.err != nil {
		return r, tea.Quit
	}
	return r, nil
}

// filter updates the model for the common messages before the program sees them. After each Update of its own,
// the program wakes a second goroutine to run a command, even when there is none.
func (r *root) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg.(type) {
	case *signal, *input, alarm:
		if _, quit := r.Update(msg); quit != nil {
			return quit()
		}
		return nil
	}
	return msg
}

func (r *root) handle() {
	r.now = time.Now()
	if news, is := r.message.(*signal); is {
		news.raised.Store(false)
		r.take()
		r.takeSize()
	} else if r.state.You == nil {
		r.take()
	}
	switch msg := r.message.(type) {
	case *input:
		r.client.Charge(func() { r.feed(msg.bytes) })
	case Size:
		r.resized = &msg
	case alarm:
		r.wakeAt = (time.Time{})
		if due(r.flushAt, r.now) {
			r.flushAt = time.Time{}
			r.pressAll(r.parser.Flush())
		}
		r.tick()
		r.paint()
	default:
		r.paint()
	}
	if r.resized != nil && due(r.client.ReadyAt(), r.now) {
		r.client.Charge(func() {
			r.resize(*r.resized)
			r.resized = nil
			r.paint()
		})
	}
	r.setAlarm()
}

func (r *root) takeSize() {
	select {
	case size, open := <-r.resizes:
		if open {
			r.resized = new(size)
		}
	default:
	}
}

func (r *root) feed(data []byte) {
	r.client.Touch()
	r.pressAll(r.parser.Feed(data))
	r.flushAt = time.Time{}
	if patience := r.parser.Patience(); patience > 0 {
		r.flushAt = r.now.Add(patience)
	}
	r.paint()
}

func (r *root) paint() {
	if r.done || r.state.You == nil {
		return
	}
	if r.printed != r.state.You.Code {
		r.printed = r.state.You.Code
		r.painter.Print(r.wayBack()...)
	}
	if r.repaint {
		r.painter.Forget()
	}
	r.err = r.painter.Paint(r.view())
	r.repaint, r.bell = false, false
}

func (r *root) setAlarm() {
	next := earliest(r.nextTick(), r.flushAt)
	if r.resized != nil {
		next = earliest(next, r.client.ReadyAt())
	}
	if !next.Equal(r.wakeAt) {
		r.wake(next)
	}
}

// wake replaces the alarm. Only a timer that has rung is used again: moving one that is running makes the runtime sort through all the others.
func (r *root) wake(at time.Time) {
	if r.timer != nil && r.timer.Stop() {
		r.timer = nil
	}
	switch r.wakeAt = at; {
	case at.IsZero():
	case r.timer == nil:
		r.timer = time.AfterFunc(at.Sub(r.now), r.ring)
	default:
		r.timer.Reset(at.Sub(r.now))
	}
}
