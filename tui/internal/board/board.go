// Package board is what a game must draw for itself. The frame does the rest, alike for every game:
//
//	 Heading · status      Header · standard · KQZT  ██████░░░░ 0:18
//	 Identity
//	─────────────────────────────────────────────────────────────────
//	 Seats
//	─────────────────────────────────────────────────────────────────
//	 the log: chat, and each event as its Cue says
//	 Tray
//	─────────────────────────────────────────────────────────────────
//	 the prompt, and each Option
//	 the highlighted option's hint, or why it is barred
//	 table › the input line                       Enter: what it does
//
// A board reads its viewer's engine.View and nothing else, so it cannot show a secret. It knows no key and no clock.
package board

import (
	"nightfall/engine"
	"nightfall/tui/internal/text"
)

// Screen makes a board for a view of its family. The frame applies each event to the view, and then draws again.
type Screen func(engine.View) Board

// Board draws one game for one viewer. Its methods change nothing but what it keeps of its drawing. Embed Defaults, and write the first two at least.
type Board interface {
	// Identity says who the viewer is and what they know, in lines that the frame wraps. It is not shown while secrets are hidden.
	Identity(*Scene) []text.Line
	// Seats draws the table in at most so many rows of Scene.Width: about 11 at 80×24 and 8 at 40×20 while a short
	// prompt is open, fewer under a long one. Rows that it leaves go to the log. Those that it returns are good until the next call.
	Seats(s *Scene, rows int) []text.Line
	// Columns, unless it is empty, heads the seats in place of the rule above them. It is given the same rows as Seats.
	Columns(s *Scene, rows int) text.Line
	// LogRows is how many rows the log must keep. The seats get what is left.
	LogRows(*Scene) int
	// Tray draws at most so many rows between the log and the prompt, such as a hand of cards.
	Tray(s *Scene, rows int) []text.Line
	// Heading goes before the status in the header, such as "Day 2".
	Heading(*Scene) text.Line
	// Header is a few words for the header, such as the size of the deck. They are dropped where there is no room.
	Header(*Scene) text.Line
	// Night reports whether it is night, which has its own palette.
	Night() bool
	// Cue says how an event stands in the log. It is asked whenever the event is drawn, perhaps long after it happened.
	Cue(*Scene, engine.Msg) Cue
	// Option draws an option without its number, or returns "" for the option's own label.
	Option(*Scene, engine.MenuItem) text.Line
	// Explain is what ? says of the highlighted option, after its hint.
	Explain(*Scene, engine.MenuItem) []engine.Section
	// Legend is what ? says of the board's own signs.
	Legend() []engine.Msg
	// Offers, Targets and Words narrow the menu of acts to what makes sense now.
	Offers(engine.Act) bool
	Targets(*Scene, engine.Act) engine.Seats
	Words(*Scene, engine.ActSpec) []engine.Choice
	// Private reports whether the prompt or its options would give a secret away to somebody who shares the screen.
	Private(*engine.Prompt) bool
}

// Cue is how an event stands in the log. The zero Cue is an ordinary line.
type Cue struct {
	Kind   Kind
	Style  text.Style // of a Moment's banner, or else of the parts of the text that have no style
	By     text.Line  // who says it, for the margin
	Text   text.Line  // instead of the event's own wording
	Secret bool       // it is left out while secrets are hidden
}

// Kind is a way to show an event.
type Kind uint8

// The kinds.
const (
	Ordinary Kind = iota
	Chapter       // a rule across the log, for a new night, day or turn; a replay can jump between these
	Moment        // a banner, for a death, a verdict or a victory
	Speech        // something that By said in a form that bots understand
	Silent        // not shown
)

// Defaults gives a Board the methods that a game need not write.
type Defaults struct{}

// Columns leaves the rule.
func (Defaults) Columns(*Scene, int) text.Line { return "" }

// LogRows keeps a few.
func (Defaults) LogRows(s *Scene) int { return max(3, s.Height/3-4) }

// Tray adds nothing.
func (Defaults) Tray(*Scene, int) []text.Line { return nil }

// Offers offers every act.
func (Defaults) Offers(engine.Act) bool { return true }

// Words offers all of an act's words.
func (Defaults) Words(_ *Scene, act engine.ActSpec) []engine.Choice { return act.Words }

// Heading adds nothing.
func (Defaults) Heading(*Scene) text.Line { return "" }

// Header adds nothing.
func (Defaults) Header(*Scene) text.Line { return "" }

// Night never falls.
func (Defaults) Night() bool { return false }

// Cue makes every event an ordinary line, and the viewer's role a secret.
func (Defaults) Cue(_ *Scene, m engine.Msg) Cue {
	_, dealt := engine.DealtIn(m)
	return Cue{Secret: dealt}
}

// Option leaves each option its label.
func (Defaults) Option(*Scene, engine.MenuItem) text.Line { return "" }

// Explain adds nothing.
func (Defaults) Explain(*Scene, engine.MenuItem) []engine.Section { return nil }

// Legend adds nothing.
func (Defaults) Legend() []engine.Msg { return nil }

// Targets offers every other seat.
func (Defaults) Targets(s *Scene, _ engine.Act) engine.Seats {
	return engine.FirstSeats(len(s.Players)).Without(s.Seat)
}

// Private takes every prompt for a secret.
func (Defaults) Private(*engine.Prompt) bool { return true }
