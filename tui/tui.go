// Package tui is the full-screen face of the lobby. It knows no SSH, and no game by name: each game's
// package under this one exports a [Screen].
package tui

import (
	"context"
	"io"

	"nightfall/internal/locale"
	"nightfall/lobby"
	"nightfall/tui/internal/app"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/paint"
)

// Size is a window's Width and Height, in cells.
type Size = app.Size

// Terminal is a player's end of the connection.
type Terminal struct {
	In      io.Reader   // raw bytes; their end ends the session
	Out     io.Writer   // raw: nothing turns LF into CRLF
	Size    Size        // already clamped
	Resizes <-chan Size // may be nil
	// WhenResized may be nil. It takes a function to call after each send on Resizes, which saves a goroutine.
	WhenResized func(func())
	Term        string
	Env         []string // KEY=value
	Probe       func()   // called when the hub asks whether the other end still answers; it must not wait
}

// Screen draws one family of games.
type Screen = board.Screen

// Screens are the screens by family name. A family without one gets a plain list of its seats.
type Screens map[string]Screen

// Run shows the lobby to a client until the player quits, the hub says goodbye, the input ends or ctx is done.
// It returns with the terminal restored, and the reason and a guest's way back printed on it.
// It does not close the client, and one last Read of term.In may still be waiting.
func Run(ctx context.Context, client *lobby.Client, term Terminal, screens Screens) error {
	return app.Run(ctx, configure(client, &term, screens))
}

func configure(client *lobby.Client, term *Terminal, screens Screens) *app.Config {
	env := locale.Env(term.Env)
	return &app.Config{
		Client: client, Screens: screens, In: term.In, Out: term.Out, Size: term.Size, Resizes: term.Resizes, WhenResized: term.WhenResized,
		Look: paint.Guess(term.Term, env), Locale: env.Language(), Encoding: env.OtherEncoding(), Probe: term.Probe,
	}
}
