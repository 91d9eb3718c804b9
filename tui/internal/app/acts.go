package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby"
)

// acts lists the statements that the player's seat can make.
func (m *model) acts() []engine.ActSpec {
	if !m.state.Playing() || m.Seat == engine.NoSeat {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(m.state.Room.Plan.Rules.Acts()), func(act engine.ActSpec) bool { return !m.Board.Offers(act.Act) })
}

func actOptions(acts []engine.ActSpec) []engine.Option {
	options := make([]engine.Option, len(acts))
	for i := range acts {
		options[i] = engine.Option{ID: engine.OptionID(acts[i].Act), Label: acts[i].Label, Hint: &acts[i].Help}
	}
	return options
}

func (m *model) openActs() {
	acts := m.acts()
	if len(acts) == 0 {
		m.refuse(engine.M("tui.acts.none"))
		return
	}
	m.layers.closeAll()
	m.dialog = nil
	m.openDialog(engine.M("tui.acts.title"), actOptions(acts), func(id engine.OptionID) bool {
		return m.makeAct(acts, id, func() bool { return true })
	})
}

// offerLastAct offers one act before a speech ends, since bots cannot hear what was said on a call.
// It reports whether there is anything to offer.
func (m *model) offerLastAct(finish func() bool) bool {
	acts := slices.DeleteFunc(m.acts(), func(act engine.ActSpec) bool {
		return !act.Public || act.Final || act.Text || act.Act == engine.ActPass
	})
	if len(acts) == 0 || !m.onVoiceCall() || !slices.ContainsFunc(m.Players, func(player lobby.SeatInfo) bool { return player.Bot }) {
		return false
	}
	const skip engine.OptionID = "skip"
	options := append(actOptions(acts), engine.Option{ID: skip, Label: engine.M("tui.acts.skip"), Marks: engine.MarkPass})
	m.openDialog(engine.M("tui.acts.last"), options, func(id engine.OptionID) bool {
		if id == skip {
			return finish()
		}
		return m.makeAct(acts, id, finish)
	})
	m.dialog.Focus = len(acts)
	return true
}

// makeAct asks for the seat and the word that an act needs, makes it, and goes on.
func (m *model) makeAct(acts []engine.ActSpec, id engine.OptionID, then func() bool) bool {
	act := acts[slices.IndexFunc(acts, func(act engine.ActSpec) bool { return act.Act == engine.Act(id) })]
	label := engine.Nested("act", act.Label)
	withWord := func(command string) bool {
		if len(act.Words) == 0 {
			return m.act(command) && then()
		}
		return m.offerChoice(engine.M("tui.acts.word", label), wordOptions(m.Board.Words(&m.Scene, act)), func(word engine.OptionID) bool {
			return m.run(command+" "+string(word)) && then()
		})
	}
	if act.Text {
		m.input.Drop()
		return m.input.Set("/"+string(id)+" ", m.input.draftChannel(), m.now)
	}
	if !act.Target {
		return withWord(string(id))
	}
	return m.offerChoice(engine.M("tui.acts.seat", label), engine.SeatOptions(m.Board.Targets(&m.Scene, act.Act)), func(seat engine.OptionID) bool {
		return withWord(string(id + " " + seat))
	})
}

// offerChoice opens a dialog, or says that there is nothing to choose. It reports whether it opened one.
func (m *model) offerChoice(question engine.Msg, options []engine.Option, then func(engine.OptionID) bool) bool {
	if len(options) == 0 {
		m.refuse(engine.M("tui.acts.no-choice"))
		return false
	}
	m.openDialog(question, options, then)
	return true
}
