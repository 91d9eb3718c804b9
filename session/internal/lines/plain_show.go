package lines

import (
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"nightfall/engine"
	"nightfall/lobby"
)

// told is what has been said already. The hub sends whole states, and a listener wants only the news.
type told struct {
	name, code string
	inHall     bool
	room, plan string
	game       viewpoint
	startsAt   time.Time
	stopped    bool
	team, skip bool
}

func (f *plainFace) show(update lobby.Update) {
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
		f.say(u.Msg)
		if u.Msg.ID.Name() == "role" && u.Msg.Seat("seat") == f.reader.Seat && f.room.State == lobby.Playing {
			f.cardComing = f.client.Do(string(engine.TopicRole)) == nil
		}
	case *lobby.Chat:
		f.sayChat(u)
	case *lobby.Refused:
		f.say(u.Msg)
	case *lobby.Clock:
		f.sayClock(u)
	case *lobby.Prompt:
		f.askedAt = time.Now()
		f.ask()
	case *lobby.Closed:
		if !u.Answered && time.Since(f.askedAt) >= onItsWay {
			f.lapsedAt = time.Now()
		}
	case *lobby.Page:
		if f.sayReading(u); f.cardComing && u.Command == string(engine.TopicRole) {
			f.cardComing = false
			f.endLine()
			f.ask()
		}
	case *lobby.Chosen:
		f.sayAll("session.prompt.chosen")
	case *lobby.Over:
		if u.Stopped != nil {
			f.say(*u.Stopped)
		}
		f.sayResult(f.room.Family, u.Result)
		f.say(engine.M("session.over.next", engine.Text("game", u.Game), engine.Flag("host", f.room.IsHost)))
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
	f.sayAll("session.help.numbers", "session.help.again", "session.help.talk", "session.help.look", "session.help.commands")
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
		f.say(engine.M("session.room.here", engine.Text("code", room.Code), engine.Text("host", room.Host), engine.Literals("names", names)))
	}
	if entered || f.told.plan != was.plan && room.State != lobby.Playing {
		f.say(engine.M("session.room.rules", engine.Text("rules", room.Plan.Name)))
		f.saySections([]engine.Section{{Lines: room.Plan.Summary()}})
	}
	if entered && room.State != lobby.Playing {
		f.say(engine.M("session.room.invite", engine.Text("line", room.Invite.Line("join "+room.Code))))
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

// sayChat marks every row as the speaker's, so that no padding can make one look like the judge's.
func (f *plainFace) sayChat(chat *lobby.Chat) {
	const leastWidth = 10
	mark := f.reader.Text(engine.M("session.chat", engine.Term("channel", engine.ID("session.channel."+chat.Channel)),
		engine.Num("number", int(chat.Seat)), engine.Text("from", chat.From), engine.Text("to", chat.To), engine.Flag("judge", chat.Judge)))
	text := strings.Join(strings.Fields(chat.Text), " ")
	if room := f.Width() - ansi.StringWidth(mark) - 1; room >= leastWidth {
		text = ansi.Wrap(text, room, "")
	}
	for row := range strings.SplitSeq(text, "\n") {
		f.line(mark + row)
	}
}

// sayClock speaks only of changes. The time left is told once with each prompt, and on request.
func (f *plainFace) sayClock(clock *lobby.Clock) {
	was := f.told
	f.told.stopped, f.told.team, f.told.skip = clock.Stopped != nil, f.teamOpen(), clock.CanSkip
	if f.told.stopped && !was.stopped {
		f.say(*clock.Stopped)
	}
	if f.told.team && !was.team {
		f.sayAll("session.clock.team")
	}
	if f.told.skip && !was.skip {
		f.sayAll("session.clock.skip")
	}
}

// ask puts a new prompt. The first waits for the role card, so that it is the last thing heard.
func (f *plainFace) ask() {
	if f.prompt == nil || f.cardComing {
		return
	}
	f.sayPrompt()
	// An idle prompt rings like any other: on a voice call, silence would give a hand away.
	if brief := f.clock != nil && f.clock.Stretch; f.Terminal && f.you.Settings.Bell && !brief && !f.prompt.CanGoBack {
		f.pending = append(f.pending, '\a')
	}
}

func (f *plainFace) sayPrompt() {
	prompt, menu := f.prompt, f.prompt.Menu()
	f.say(prompt.Text)
	for _, item := range menu {
		if item.Why == nil || !prompt.Idle {
			f.sayItem(item)
		}
	}
	if zeroIsNone(&prompt.Prompt, menu) {
		f.sayAll("session.prompt.none")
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
	if clock := f.clock; clock != nil {
		note(!clock.Deadline.IsZero(), "session.prompt.time", secondsUntil(clock.Deadline))
		note(clock.Stretch, "session.prompt.stretch")
	}
	f.say(engine.M("session.prompt.how", engine.List("notes", notes)))
}

func (f *plainFace) sayItem(item engine.MenuItem) {
	label := f.reader.Text(item.Label)
	if int(item.Seat) == item.Number {
		label = f.label(item.Option)
	}
	f.say(engine.M("session.prompt.item", engine.Num("number", item.Number), engine.Text("label", label), engine.Flag("barred", item.Why != nil)))
}
