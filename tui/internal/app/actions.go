package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/internal/feed"
	"nightfall/internal/typed"
	"nightfall/lobby"
	"nightfall/tui/internal/picker"
)

// action is something to do while the game asks nothing. Each has a number of its own, whatever else is on offer.
type action struct {
	offered bool
	number  int
	command string
	label   engine.Msg
}

// offerActions lists what the player can do while the game asks nothing. Each option's id is its command.
func (m *model) offerActions() {
	if m.state.Room == nil {
		return
	}
	listActions := roomActions
	if m.state.Playing() {
		listActions = gameActions
	}
	title, actions := listActions(&m.state)
	if actions == nil {
		m.actions = nil
		return
	}
	var options []engine.Option
	commands := map[engine.OptionID]string{}
	for _, a := range actions {
		if option := (engine.Option{ID: engine.OptionID(a.command), Label: a.label, Key: a.number}); a.offered {
			if a.number == 0 {
				option.Marks = engine.MarkPass
			}
			options, commands[option.ID] = append(options, option), "/"+a.command
		}
	}
	earlier := m.actions
	m.actions = nil
	if options == nil {
		return
	}
	m.actions = picker.OneOf(title, options, func(id engine.OptionID) bool { return m.chooseAction(string(id)) })
	m.actions.Keys = commands
	if earlier != nil && earlier.Focus >= 0 {
		m.actions.Focus = slices.IndexFunc(options, func(o engine.Option) bool { return o.ID == earlier.Items[earlier.Focus].ID })
	}
}

func roomActions(s *feed.State) (title engine.Msg, actions []action) {
	room, ended := s.Room, s.Room.State == lobby.Ended
	story, leave := action{ended, 7, "story", engine.M("tui.action.story")}, action{true, 0, "leave", engine.M("typed.do.leave")}
	if room.Plan.Set.Lesson {
		return engine.M("tui.room.learnt"), []action{{true, 1, "play", engine.M("tui.hall.play")}, story, leave}
	}
	var me lobby.Member
	if at := slices.IndexFunc(room.Members, func(member lobby.Member) bool { return member.Name == s.You.Name }); at >= 0 {
		me = room.Members[at]
	}
	actions = []action{
		{room.IsHost, 1, "start", engine.M("tui.action.start", engine.Flag("again", ended))},
		{!room.IsHost && me.Sitting && !me.Ready, 1, "ready", engine.M("tui.action.ready", engine.Flag("again", ended))},
		{room.IsHost, 2, "options", engine.M("tui.action.options")},
		{room.IsHost, 3, "game", engine.M("tui.action.game")},
		{!ended, 4, "rules", engine.M("tui.action.rules")},
		{!ended, 5, "invite", engine.M("tui.action.invite")},
		{me.Sitting && !ended, 6, "stand", engine.M("tui.action.stand")},
		{!me.Sitting, 6, "sit", engine.M("tui.action.sit")},
		story,
		{ended, 8, "replay " + room.Game, engine.M("tui.action.replay")},
		{me.Sitting && len(room.Plan.Set.Wishes) > 0, 9, "wish", engine.M("tui.action.wish")},
	}
	for i, suggestion := range room.Offers {
		actions = append(actions, action{room.IsHost, 10 + i, suggestion.Command, suggestion.Label})
	}
	title = engine.M("tui.room.waiting", engine.Text("host", room.Host))
	if room.IsHost {
		title = engine.M("tui.room.yours")
	}
	return title, append(actions, leave)
}

func gameActions(s *feed.State) (title engine.Msg, actions []action) {
	clock, host, judging := s.Clock, s.Room.IsHost, s.Judging()
	if clock == nil || !clock.CanSkip && !host && !judging {
		return title, nil
	}
	if judging {
		title = engine.M("tui.room.judging")
	}
	stopped, company := clock.Stopped != nil, len(s.Room.Members) > 1
	return title, []action{
		{clock.CanSkip, 1, "skip", engine.M("tui.action.skip")},
		{judging && clock.Total > 0, 2, "extend", engine.M("tui.action.extend")},
		{judging && !stopped, 3, "pause", engine.M("tui.action.pause")},
		{(judging || host) && stopped, 3, "unpause", engine.M("tui.action.unpause")},
		{judging, 4, "remove", engine.M("tui.action.remove")},
		{judging || host && company && clock.Total == 0, typed.NoNumber, "next", engine.M("typed.do.next")},
	}
}

// chooseAction runs a command that was picked by its number or from a menu, where a slip is likelier than in a typed one.
func (m *model) chooseAction(command string) bool {
	run := func() { m.run(command) }
	switch absent := m.absentees(); {
	case command == "start" && absent != nil:
		m.confirm(engine.M("tui.ask.start", engine.Literals("names", absent)), engine.M("tui.action.start"), run)
	case command == "leave" && !m.state.Playing() && len(m.state.Room.Members) > 1:
		m.confirm(engine.M("tui.ask.leave"), engine.M("typed.do.leave"), run)
	default:
		return m.act(command)
	}
	return true
}

// act runs a command, asking first for what it lacks or where it cannot be undone.
func (m *model) act(command string) bool {
	complete := func(word engine.OptionID) bool { return m.run(command + " " + string(word)) }
	switch warning := typed.Warn(&m.state, m.Game, command); {
	case warning != nil:
		m.confirm(warning.Question, warning.Action, func() { m.run(command) })
	case command == "wish" && m.state.Room != nil && !m.state.Playing() && len(m.state.Room.Plan.Set.Wishes) > 0:
		anywhere := engine.Option{ID: "any", Label: engine.M("tui.action.anywhere"), Marks: engine.MarkPass}
		m.openDialog(engine.M("tui.ask.wish"), append(wordOptions(m.state.Room.Plan.Set.Wishes), anywhere), complete)
	case command == "remove" && m.state.Clock != nil && m.state.Clock.InPlay != 0:
		m.openDialog(engine.M("tui.ask.remove"), engine.SeatOptions(m.state.Clock.InPlay), func(seat engine.OptionID) bool {
			m.confirm(engine.M("tui.ask.remove-seat", engine.Text("number", string(seat))), engine.M("tui.action.remove"), func() { complete(seat) })
			return true
		})
	default:
		return m.run(command)
	}
	return true
}

// absentees want a seat in the next game, and are not here to take it.
func (m *model) absentees() (names []string) {
	for _, member := range m.state.Room.Members {
		if member.Sitting && member.Away {
			names = append(names, member.Name)
		}
	}
	return names
}

func (m *model) openMenu() {
	m.layers.closeAll()
	if m.state.Room != nil {
		m.menus.OpenRoom()
	}
}

func wordOptions(choices []engine.Choice) []engine.Option {
	options := make([]engine.Option, len(choices))
	for i, choice := range choices {
		options[i] = engine.Option{ID: engine.OptionID(choice.Word), Label: choice.Label}
	}
	return options
}
