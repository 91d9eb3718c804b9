package app

import (
	"nightfall/engine"
	"nightfall/internal/typed"
	"nightfall/tui/internal/picker"
)

// The answers to a question that asks first.
const (
	yes engine.OptionID = "yes"
	no  engine.OptionID = "no"
)

// confirm asks before something that is hard to undo. No number says yes, so that no reflex can.
func (p *pickers) confirm(question, action engine.Msg, do func()) {
	p.openDialog(question, []engine.Option{
		{ID: yes, Label: action, Key: typed.NoNumber}, {ID: no, Label: engine.M("tui.action.cancel"), Marks: engine.MarkPass},
	}, func(id engine.OptionID) bool {
		if id == yes {
			do()
		}
		return true
	})
	p.dialog.Keys = map[engine.OptionID]string{yes: "y"}
}

func (p *pickers) confirming() bool { return p.dialog != nil && p.dialog.Items[0].ID == yes }

// openDialog asks a question of the screen's own. Going back returns to the dialog that it follows, if any.
func (p *pickers) openDialog(question engine.Msg, options []engine.Option, then func(engine.OptionID) bool) {
	earlier := p.dialog
	if p.confirming() {
		earlier = nil
	}
	var dialog *picker.Picker
	dialog = picker.OneOf(question, options, func(id engine.OptionID) bool {
		done := then(id)
		if done && p.dialog == dialog {
			p.dialog = nil
		}
		return done
	})
	dialog.Back = func() { p.dialog = earlier }
	p.dialog = dialog
}

// quit asks first when the player has a seat in a running game. A second press confirms.
func (m *model) quit() {
	const asking engine.ID = "tui.ask.quit"
	if !m.state.Seated() || m.dialog != nil && m.dialog.Text.ID == asking {
		m.done = true
		return
	}
	m.input.Drop()
	m.confirm(asking.With(), engine.M("tui.action.quit"), func() { m.done = true })
}
