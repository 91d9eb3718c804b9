package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/text"
)

// offerActions lists what the player can do while the game asks nothing. Each option's id is its command.
func (m *model) offerActions() {
	if m.room == nil {
		return
	}
	var options []engine.Option
	offer := func(when bool, command string, label engine.Msg) {
		if when {
			options = append(options, engine.Option{ID: engine.OptionID(command), Label: label})
		}
	}
	var title engine.Msg
	if m.playing() {
		title = m.gameActions(offer)
	} else {
		title = m.roomActions(offer)
		options = append(options, engine.Option{ID: "leave", Label: engine.M("tui.action.leave"), Marks: engine.MarkPass})
	}
	earlier := m.actions
	if m.actions = nil; options == nil {
		return
	}
	m.actions = choice(title, options, func(id engine.OptionID) bool { return m.act(string(id)) })
	if earlier != nil && earlier.focus >= 0 {
		m.actions.focus = slices.IndexFunc(options, func(o engine.Option) bool { return o.ID == earlier.items[earlier.focus].ID })
	}
}

type offerFunc func(when bool, command string, label engine.Msg)

func (m *model) roomActions(offer offerFunc) (title engine.Msg) {
	room, ended := m.room, m.room.State == lobby.Ended
	if room.Plan.Set.Lesson {
		offer(true, "play", engine.M("tui.hall.play"))
		offer(ended, "story", engine.M("tui.action.story"))
		return engine.M("tui.room.learnt")
	}
	var me lobby.Member
	if at := slices.IndexFunc(room.Members, func(member lobby.Member) bool { return member.Name == m.you.Name }); at >= 0 {
		me = room.Members[at]
	}
	offer(room.IsHost, "start", engine.M("tui.action.start", engine.Flag("again", ended)))
	offer(!room.IsHost && me.Sitting && !me.Ready, "ready", engine.M("tui.action.ready", engine.Flag("again", ended)))
	offer(!me.Sitting, "sit", engine.M("tui.action.sit"))
	offer(ended, "story", engine.M("tui.action.story"))
	offer(ended, "replay "+room.Game, engine.M("tui.action.replay"))
	offer(room.IsHost, "options", engine.M("tui.action.options"))
	offer(room.IsHost, "game", engine.M("tui.action.game"))
	offer(!ended, "rules", engine.M("tui.action.rules"))
	offer(!ended, "invite", engine.M("tui.action.invite"))
	offer(me.Sitting && len(room.Plan.Set.Wishes) > 0, "wish", engine.M("tui.action.wish"))
	offer(me.Sitting && !ended, "stand", engine.M("tui.action.stand"))
	for _, suggestion := range room.Offers {
		offer(room.IsHost, suggestion.Command, suggestion.Label)
	}
	if room.IsHost {
		return engine.M("tui.room.yours")
	}
	return engine.M("tui.room.waiting", engine.Text("host", room.Host))
}

func (m *model) gameActions(offer offerFunc) (title engine.Msg) {
	if m.clock == nil {
		return title
	}
	judging, stopped := m.judging(), m.clock.Stopped != nil
	offer(judging || m.room.IsHost && m.clock.Total == 0 && !m.room.Plan.Set.Lesson, "next", engine.M("tui.action.next"))
	offer(judging && m.clock.Total > 0, "extend", engine.M("tui.action.extend"))
	offer(judging && !stopped, "pause", engine.M("tui.action.pause"))
	offer((judging || m.room.IsHost) && stopped, "unpause", engine.M("tui.action.unpause"))
	offer(judging, "remove", engine.M("tui.action.remove"))
	offer(m.clock.CanSkip, "skip", engine.M("tui.action.skip")) // last, so that its coming renumbers nothing
	if judging {
		return engine.M("tui.room.judging")
	}
	return title
}

// act runs a command from a menu, asking first for what it lacks or where it cannot be undone.
func (m *model) act(command string) bool {
	complete := func(word engine.OptionID) bool { return m.run(command + " " + string(word)) }
	switch {
	case command == "wish":
		anywhere := engine.Option{ID: "any", Label: engine.M("tui.action.anywhere"), Marks: engine.MarkPass}
		m.openDialog(engine.M("tui.ask.wish"), append(wordOptions(m.room.Plan.Set.Wishes), anywhere), complete)
	case command == "remove" && m.clock != nil:
		m.openDialog(engine.M("tui.ask.remove"), engine.SeatOptions(m.clock.InPlay), complete)
	case command == "start" && m.absentees() != nil:
		m.confirm(engine.M("tui.ask.start", engine.Literals("names", m.absentees())), "tui.action.start", func() { m.run(command) })
	case command == "leave" && m.playing() && m.Seat != engine.NoSeat:
		m.confirm(engine.M("tui.ask.leave"), "tui.action.leave", func() { m.run(command) })
	case command == "end":
		m.confirm(engine.M("tui.ask.end"), "tui.action.end", func() { m.run(command) })
	default:
		return m.run(command)
	}
	return true
}

// absentees want a seat in the next game, and are not here to take it.
func (m *model) absentees() (names []string) {
	for _, member := range m.room.Members {
		if member.Sitting && member.Away {
			names = append(names, member.Name)
		}
	}
	return names
}

func (m *model) openMenu() {
	if m.layers = nil; m.room != nil {
		m.open(roomMenu())
	}
}

// roomMenu lists the commands that a player may want in a room, as far as they can be used now.
func roomMenu() *menu {
	return &menu{title: engine.M("tui.menu"), helpRows: 2, items: func(m *model) (items []item) {
		names := []string{"rules", "invite", "people", "score", "look", "settings", "help", "leave"}
		if m.playing() {
			names = slices.Insert(names, 0, "role", "record", "acts", "tips", "hand", "table", "hide", "auto", "pause", "unpause", "extend", "next")
			names = append(names, "end")
		}
		commands := m.commands()
		for _, name := range names {
			at := slices.IndexFunc(commands, func(c lobby.Command) bool { return c.Name == name })
			if at < 0 || name == "acts" && len(m.acts()) == 0 {
				continue
			}
			help := commands[at].Help
			items = append(items, item{label: text.Plain.Of("/" + name), detail: m.Line(help), help: []engine.Msg{help}, choose: func() {
				m.layers = nil
				m.act(name)
			}})
		}
		return items
	}}
}

func wordOptions(choices []engine.Choice) []engine.Option {
	options := make([]engine.Option, len(choices))
	for i, choice := range choices {
		options[i] = engine.Option{ID: engine.OptionID(choice.Word), Label: choice.Label}
	}
	return options
}
