package lines

import (
	"cmp"
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby"
)

// told is what has been said already. The hub sends whole states, and a listener wants only the news.
type told struct {
	lopsided   bool
	name, code string
	inHall     bool
	room, plan string
	game       viewpoint
	startsAt   time.Time
	stopped    bool
	team, skip bool
	asked      asked
	awaited    engine.Seats
}

type asked struct {
	game   viewpoint
	prompt engine.PromptID
}

func (f *plainFace) note(update lobby.Update) { f.input.Follow(update, time.Now()) }

func (f *plainFace) show(update lobby.Update) {
	switch update.(type) {
	case *lobby.Event, *lobby.Clock, *lobby.Closed, *lobby.Chat:
	default:
		f.release()
	}
	switch u := update.(type) {
	case *lobby.You:
		f.sayYou(u)
	case *lobby.Hall:
		if !f.headingFor(lobby.Waiting, lobby.Playing, lobby.Ended) {
			f.sayHall(u)
		}
	case *lobby.Room:
		if u.State == lobby.Playing || !f.headingFor(lobby.Playing) {
			f.sayRoom(u)
		}
	case *lobby.Event:
		f.witness(u)
	case *lobby.Chat:
		f.sayChat(u)
	case *lobby.Refused:
		f.say(u.Msg)
	case *lobby.Clock:
		f.sayClock(u)
	case *lobby.Page:
		f.sayReading(u)
		if f.cardComing && u.Command == string(engine.TopicRole) {
			f.cardComing = false
			f.endLine()
			f.setReading(f.input.Question() != nil)
		}
	case *lobby.Chosen:
		f.sayAll("session.prompt.chosen")
	case *lobby.Over:
		if u.Stopped != nil {
			f.say(*u.Stopped)
		}
		f.sayResult(f.state.Room.Family, u.Result)
		f.say(engine.M("session.over.next", engine.Text("game", u.Game), engine.Flag("host", f.state.Room.IsHost)))
	default:
		f.sayReading(update)
	}
}

// headingFor reports whether a room in one of these states is next. A place that is only passed through is not described.
func (f *plainFace) headingFor(states ...lobby.State) bool {
	return slices.ContainsFunc(f.coming, func(update lobby.Update) bool {
		room, ok := update.(*lobby.Room)
		return ok && slices.Contains(states, room.State)
	})
}

func (f *plainFace) sayHelp() {
	f.sayAll("session.help.numbers", "session.help.again", "session.help.talk", "session.help.unsent", "session.help.look", "session.help.commands")
}

func (f *plainFace) sayYou(you *lobby.You) {
	if you.NeedName != nil {
		f.say(*you.NeedName)
		f.sayAll("session.you.type-name")
		return
	}
	if you.Name != f.told.name {
		f.say(engine.M("session.you.are", engine.Text("name", you.Name), engine.Text("key", you.Key)))
	}
	if you.Code != f.told.code {
		f.sayResume()
	}
	f.told.name, f.told.code = you.Name, you.Code
}

func (f *plainFace) sayResume() {
	if line := f.resumeLine("plain"); line != "" {
		f.say(engine.M("session.you.resume", engine.Text("line", line)))
	}
}

func (f *plainFace) sayHall(hall *lobby.Hall) {
	if !f.told.inHall {
		f.say(engine.M("session.hall.here", engine.Num("online", hall.Online), engine.Num("tables", len(hall.Tables))))
		f.sayAll("session.hall.ways", "session.hall.help")
	}
	f.told = told{name: f.told.name, code: f.told.code, inHall: true}
}

func (f *plainFace) sayRoom(room *lobby.Room) {
	was := f.told
	f.cardComing = f.cardComing && f.game == was.game
	f.told.inHall, f.told.room, f.told.plan, f.told.game, f.told.startsAt = false, room.Code, room.Plan.String(), f.game, room.StartsAt
	entered := room.Code != was.room
	if entered {
		names := each(room.Members, func(m lobby.Member) string { return m.Name })
		f.say(engine.M("session.room.here", engine.Text("code", cmp.Or(room.Name, room.Code)), engine.Text("host", room.Host), engine.Literals("names", names)))
	}
	if entered || f.told.plan != was.plan && room.State != lobby.Playing {
		f.say(engine.M("session.room.rules", engine.Nested("rules", f.client.Title(room.Plan.Name))))
		f.saySections([]engine.Section{{Lines: room.Plan.Summary()}})
	}
	if room.Warning != nil && (entered || f.told.plan != was.plan || !was.lopsided) {
		f.say(*room.Warning)
	}
	f.told.lopsided = room.Warning != nil
	if entered && room.Name != "" {
		f.say(engine.M("lobby.page.memory"))
	}
	if entered && room.State != lobby.Playing {
		f.say(engine.M("session.room.invite", engine.Text("line", room.Invite.Line(room.Way()))))
		if link := room.Invite.Link(room.Way()); link != "" {
			f.say(engine.M("web.invite", engine.Text("link", link)))
		}
		f.say(engine.M("session.room.next", engine.Flag("host", room.IsHost), engine.Flag("public", room.Plan.Public)))
	}
	if !room.StartsAt.IsZero() && !room.StartsAt.Equal(was.startsAt) {
		f.say(engine.M("session.room.starts", secondsUntil(room.StartsAt)))
	}
	if room.State == lobby.Playing && f.game != was.game {
		f.told.stopped, f.told.team, f.told.skip = false, false, false
		f.say(engine.M("session.room.seats", engine.Group("seats", engine.FirstSeats(len(room.Seats))), engine.Num("own", int(room.Viewer.Seat()))))
	}
}

func secondsUntil(t time.Time) engine.Arg {
	return engine.Num("seconds", int(max(time.Until(t), 0).Round(time.Second).Seconds()))
}

// sayClock speaks only of changes. The time left is told once with each prompt, and on request.
func (f *plainFace) sayClock(clock *lobby.Clock) {
	was := f.told
	f.told.stopped, f.told.team, f.told.skip = clock.Stopped != nil, f.state.MayWrite(engine.ChannelTeam), clock.CanSkip
	if f.told.stopped && !was.stopped {
		f.say(*clock.Stopped)
	}
	if f.told.team && !was.team {
		f.sayAll("session.clock.team")
	}
	if f.told.skip && !was.skip {
		f.sayAll("session.clock.skip")
	}
	// Only the last few are named, and only to one who is waiting for them.
	const few = 2
	if f.told.awaited = clock.Awaited; clock.Awaited != was.awaited && clock.Awaited != 0 && clock.Awaited.Len() <= few &&
		clock.Awaited != clock.Floor && !clock.Awaited.Has(f.reader.Seat) {
		f.say(engine.M("session.clock.awaited", engine.Group("awaited", clock.Awaited)))
	}
}

// ask puts a new question. The first waits for the role card, so that it is the last thing heard.
func (f *plainFace) ask() {
	q := f.input.Question()
	if q == nil || f.cardComing || f.told.asked == (asked{f.game, q.ID}) {
		return
	}
	f.told.asked = asked{f.game, q.ID}
	f.sayPrompt()
	// An idle prompt rings like any other: on a voice call, silence would give a hand away.
	if f.Terminal && f.state.You.Settings.Bell && !f.state.CanStretch() && !q.CanGoBack {
		f.pending = append(f.pending, '\a')
	}
}

func (f *plainFace) sayPrompt() {
	prompt, narrator := f.input.Question(), f.telling.narrator
	if narrator == nil {
		narrator = engine.NarratorOf(nil)
	}
	f.release()
	f.say(narrator.Reword(prompt.Text))
	for _, item := range prompt.Items {
		if label := narrator.Label(item); label.ID != "" && (item.Why == nil || !prompt.Idle) {
			f.sayItem(item, label)
		}
	}
	var notes []engine.Msg
	note := func(applies bool, id engine.ID, args ...engine.Arg) {
		if applies {
			notes = append(notes, id.With(args...))
		}
	}
	least := max(prompt.Min, 1)
	note(prompt.Max <= 1, "session.prompt.one")
	note(prompt.Max > 1 && least == prompt.Max, "session.prompt.exactly", engine.Num("count", least))
	note(prompt.Max > least, "session.prompt.between", engine.Num("min", least), engine.Num("max", prompt.Max))
	note(prompt.Ordered && prompt.Max > 1, "session.prompt.ordered")
	note(prompt.CanGoBack, "session.prompt.back")
	if clock := f.state.Clock; clock != nil {
		note(!clock.Deadline.IsZero(), "session.prompt.time", secondsUntil(clock.Deadline))
		note(clock.Stretch, "session.prompt.stretch")
	}
	f.say(engine.M("session.prompt.how", engine.List("notes", notes)))
}

func (f *plainFace) sayItem(item engine.MenuItem, label engine.Msg) {
	text := f.reader.Text(label)
	item.Label = label
	if int(item.Seat) == item.Number {
		text = f.label(item.Option)
	}
	f.say(engine.M("session.prompt.item", engine.Num("number", item.Number), engine.Text("label", text), engine.Flag("barred", item.Why != nil)))
}
