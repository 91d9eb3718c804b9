// Package keys turns a terminal's bytes into key presses, however the network splits them. It knows nothing of what they do.
package keys

// Code names a key.
type Code uint8

// The keys. Control keys go by what they do in a shell.
const (
	None Code = iota
	Rune      // a typed character
	Paste
	// AfterEscape is a digit or a slash that came on the heels of Escape. It may be two keys, or one with Alt.
	AfterEscape
	Garbled // bytes that are not UTF-8
	Enter
	Tab
	Escape
	Backspace
	Delete
	Up
	Down
	Left
	Right
	WordLeft  // Alt+B, or Left with Alt or Ctrl
	WordRight // Alt+F, or Right with Alt or Ctrl
	Home
	End
	PageUp
	PageDown
	WheelUp
	WheelDown
	F1
	F2
	F3
	F4
	F5
	Interrupt     // Ctrl+C
	EndOfFile     // Ctrl+D
	KillLine      // Ctrl+U
	KillField     // Ctrl+W: back to a space
	KillWord      // Alt+Backspace
	KillWordAhead // Alt+D
	KillRest      // Ctrl+K
	Recall        // Ctrl+Y or Ctrl+P
	Redraw        // Ctrl+L
)

// Key is one press, or one paste.
type Key struct {
	Code Code
	Text string // of a Rune, a Paste or an AfterEscape; it has no control characters
}

// notch is how many arrows most terminals send for one notch of the wheel.
const notch = 3

// FindWheel turns keys that came in one piece into turns of the wheel, if they are what a terminal sends for that.
func FindWheel(pressed []Key) {
	if len(pressed) < notch {
		return
	}
	arrow := pressed[0].Code
	for _, key := range pressed {
		if key.Code != arrow || arrow != Up && arrow != Down {
			return
		}
	}
	for i := range pressed {
		pressed[i].Code = WheelUp + arrow - Up
	}
}
