// Package picker is the one way to choose among options: a game's prompt, or a question of the screen's own in the same form.
// It keeps the highlight and the marks, and draws the options. It knows no key.
package picker

import (
	"slices"

	"nightfall/engine"
	"nightfall/internal/typed"
	"nightfall/tui/internal/text"
)

// Picker is a question on screen.
type Picker struct {
	*typed.Question
	Title  engine.Msg
	Focus  int   // -1 until the player moves it, so that a stray Enter picks nothing
	Marked []int // in the order marked
	Chosen []engine.OptionID

	Submit func([]engine.OptionID) (taken bool)
	Back   func()                          // nil when there is no step to go back to
	Custom func(engine.MenuItem) text.Line // if set, draws an option in place of its label, unless it returns ""
	Keys   map[engine.OptionID]string      // what to type for an option that has no number

	laid laidOut
}

// New returns a picker for a question. The one seat that a move can be made on is highlighted already.
func New(q *typed.Question, submit func([]engine.OptionID) bool) *Picker {
	return &Picker{Question: q, Title: q.Text, Focus: q.SoleTarget(), Submit: submit}
}

// OneOf returns a picker for one of the options.
func OneOf(question engine.Msg, options []engine.Option, then func(engine.OptionID) bool) *Picker {
	return New(typed.NewQuestion(new(engine.PickOne(question, options))), func(pick []engine.OptionID) bool { return then(pick[0]) })
}

// Move moves the highlight, round the ends.
func (p *Picker) Move(by int) {
	if p.Focus < 0 && by < 0 {
		p.Focus = 0
	}
	if n := len(p.Items); n > 0 {
		p.Focus = (p.Focus + by + n) % n
	}
}

// Mark adds the highlighted option to the picks or takes it out, or says why it cannot.
func (p *Picker) Mark() *engine.Msg {
	switch at := slices.Index(p.Marked, p.Focus); {
	case at >= 0:
		p.Marked = slices.Delete(p.Marked, at, at+1)
	case p.Items[p.Focus].Why != nil:
		return p.Items[p.Focus].Why
	case len(p.Marked) == p.Max:
		return p.WrongCount()
	default:
		p.Marked = append(p.Marked, p.Focus)
	}
	return nil
}

// Pointed returns the marked options, or else the highlighted one, or nil.
func (p *Picker) Pointed() []int {
	if len(p.Marked) == 0 && p.Focus >= 0 {
		return []int{p.Focus}
	}
	if len(p.Marked) == 0 {
		return nil
	}
	return p.Marked
}

// Give submits an answer, and reports whether it was taken.
func (p *Picker) Give(ids []engine.OptionID) bool {
	taken := p.Submit(ids)
	if taken {
		p.Focus, p.Marked = -1, nil
	}
	return taken
}
