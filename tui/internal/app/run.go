// Package app is every screen but a game's own board: one model, which updates and keys change and which draws
// itself as a frame. It knows no game by name and no escape code.
package app

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/keys"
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
	Look    paint.Look      // where the settings say auto
	Locale  *words.Language // likewise
	Probe   func()
}

// The program's messages, besides Size.
type (
	typed   []byte
	updated struct{}
	alarm   struct{}
)

// root is the Bubble Tea model. It feeds the screens' model, and hands each frame to the painter.
type root struct {
	*model
	painter *paint.Painter
	parser  keys.Parser
	flushAt time.Time // when to stop waiting for the rest of a key
	timer   *time.Timer
	ring    func()
	wakeAt  time.Time
	printed string // the rejoin code that is on the main screen
	err     error
}

// Run serves the session until it ends, and restores the terminal.
func Run(ctx context.Context, config Config) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r := &root{model: newModel(config), painter: paint.New(config.Out)}
	program := tea.NewProgram(r, tea.WithContext(ctx), tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithEnvironment([]string{}),
		tea.WithoutRenderer(), tea.WithoutSignalHandler(), tea.WithoutCatchPanics())
	r.ring = func() { program.Send(alarm{}) }
	defer func() {
		r.wake(time.Time{})
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the screen panicked: %v\n%s", cause, debug.Stack())
		}
		// The other end may be gone, and then there is no terminal to restore.
		_ = r.painter.Close(r.farewell(err)...)
	}()
	go read(config.In, program)
	go relay(ctx, config.Client.Ready(), config.Resizes, program)
	if _, err := program.Run(); err != nil && !errors.Is(err, tea.ErrProgramKilled) {
		return err
	}
	r.take() // a goodbye may have come with the end of the context
	return r.err
}

func read(in io.Reader, program *tea.Program) {
	defer program.Quit()
	buffer := make([]byte, 256)
	for {
		n, err := in.Read(buffer)
		if n > 0 {
			program.Send(typed(bytes.Clone(buffer[:n])))
		}
		if err != nil {
			return
		}
	}
}

// relay stands between the hub and Program.Send, which blocks.
func relay(ctx context.Context, ready <-chan struct{}, resizes <-chan Size, program *tea.Program) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-ready:
			program.Send(updated{})
		case size, open := <-resizes:
			if open {
				program.Send(size)
			} else {
				resizes = nil
			}
		}
	}
}

func (r *root) Init() tea.Cmd { return nil }

// View is empty: Update has painted already, which spares each frame a hand-over between goroutines.
func (r *root) View() string { return "" }

func (r *root) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	r.now = time.Now()
	if _, news := msg.(updated); news || r.you == nil {
		r.take()
	}
	switch msg := msg.(type) {
	case typed:
		r.Client.Touch()
		r.pressAll(r.parser.Feed(msg))
		r.flushAt = time.Time{}
		if patience := r.parser.Patience(); patience > 0 {
			r.flushAt = r.now.Add(patience)
		}
	case Size:
		r.Size, r.repaint = msg, true
		r.restage()
	case alarm:
		r.wakeAt = time.Time{}
		if !r.flushAt.IsZero() && !r.now.Before(r.flushAt) {
			r.flushAt = time.Time{}
			r.pressAll(r.parser.Flush())
		}
		r.expireCard()
	}
	if !r.done && r.you != nil {
		r.paint()
	}
	if r.done || r.err != nil {
		return r, tea.Quit
	}
	r.setAlarm()
	return r, nil
}

func (r *root) pressAll(pressed []keys.Key) {
	for _, key := range pressed {
		if r.done || r.you == nil {
			return
		}
		r.press(key)
		if key.Code == keys.Enter || key.Code == keys.Escape {
			r.take() // what was typed ahead is meant for the screen that this leads to
		}
	}
}

func (r *root) paint() {
	if r.printed != r.you.Code {
		r.printed = r.you.Code
		r.painter.Print(r.wayBack()...)
	}
	if r.repaint {
		r.painter.Forget()
	}
	r.err = r.painter.Paint(r.view())
	r.repaint, r.bell = false, false
}

// setAlarm arranges the one next moment at which the screen changes by itself. An idle session has none.
func (r *root) setAlarm() {
	next := r.countdown().changesAt
	for _, at := range []time.Time{r.flushAt, r.cardUntil} {
		if next.IsZero() || !at.IsZero() && at.Before(next) {
			next = at
		}
	}
	if !next.Equal(r.wakeAt) {
		r.wake(next)
	}
}

// wake replaces the alarm. It takes a new timer: moving one that is running makes the runtime sort through all the others.
func (r *root) wake(at time.Time) {
	if r.timer != nil {
		r.timer.Stop()
	}
	if r.wakeAt = at; !at.IsZero() {
		r.timer = time.AfterFunc(at.Sub(r.now), r.ring)
	}
}
