package lines

import (
	"bytes"
	"context"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby"
)

// JSON serves a program, with one object a line each way.
func JSON(ctx context.Context, client *lobby.Client, console Console) error {
	f := &jsonFace{player: newPlayer(client, console), splitter: splitter{limit: maxRequest}}
	return f.run(ctx, f)
}

type jsonFace struct {
	player
	splitter splitter
}

func (f *jsonFace) feed(input []byte) bool {
	end := -1
	if f.Terminal {
		end = bytes.IndexAny(input, string([]byte{ctrlC, ctrlD}))
	}
	if end >= 0 {
		input = input[:end]
	}
	f.splitter.feed(input, f.handle, func() {
		f.emit("error", f.reason(engine.M("session.refusal.too-many-bytes", engine.Num("max", maxRequest))))
	})
	return end < 0
}

func (f *jsonFace) handle(line []byte) {
	if len(bytes.TrimSpace(line)) == 0 || !f.client.Pace() {
		return
	}
	r, err := parseRequest(line)
	if err == nil {
		err = f.do(r)
	}
	f.catchUp(f) // an error must not overtake what came before it
	if err != nil {
		failure := f.reason(engine.Reason(err))
		if r.Prompt != nil {
			failure["prompt"] = *r.Prompt
		}
		f.emit("error", failure)
	}
}

func (f *jsonFace) do(r request) error {
	switch {
	case r.Command != nil:
		if command, slashed := lobby.AsCommand(*r.Command); slashed {
			return f.client.Do(command)
		}
		return f.client.Do(*r.Command)
	case r.Say != nil && r.To != "":
		if len(strings.Fields(r.To)) != 1 || r.Channel != "" && r.Channel != engine.ChannelWhisper {
			return engine.Refuse("session.refusal.whisper")
		}
		return f.client.Do("whisper " + r.To + " " + *r.Say)
	case r.Say != nil:
		return f.client.Say(r.Channel, *r.Say)
	case r.Back:
		return f.client.Back(*r.Prompt)
	}
	return f.answer(*r.Prompt, r.Pick)
}

func (f *jsonFace) show(update lobby.Update) {
	switch u := update.(type) {
	case *lobby.You:
		you := object{"name": u.Name, "guest": u.Key == "", "admin": u.Admin, "language": f.reader.Language.Tag()}
		f.emit("you", you.with("key", u.Key).with("code", u.Code).with("resume", f.resumeLine("api")).with("need_name", f.optional(u.NeedName)))
	case *lobby.Hall:
		f.emit("lobby", object{"online": u.Online, "tables": list(u.Tables)})
	case *lobby.Room:
		f.emit("room", roomObject(u))
	case *lobby.Event:
		event := object(f.reader.Fields(u.Msg))
		event["seq"] = u.Seq
		f.emit("event", event)
	case *lobby.Chat:
		f.emit("chat", chatLine{u, u.Past})
	case *lobby.Refused:
		f.emit("error", f.reason(u.Msg))
	case *lobby.Clock:
		f.emit("clock", f.clockObject(u))
	case *lobby.Prompt:
		f.emit("prompt", f.promptObject(u))
	case *lobby.Chosen:
		f.emit("chosen", object{"id": u.ID, "pick": list(u.Pick)})
	case *lobby.Closed:
		if u.Answered {
			f.emit("answered", object{"id": u.ID})
		} else {
			f.emit("closed", object{"id": u.ID})
		}
	case *lobby.Over:
		f.emit("over", resultObject(u.Game, u.Result).with("stopped", f.optional(u.Stopped)))
	default:
		f.emitReading(update)
	}
}

// A program gets each update as it comes, so nothing waits.
func (*jsonFace) note(lobby.Update)    {}
func (*jsonFace) settle()              {}
func (*jsonFace) heldUntil() time.Time { return time.Time{} }
func (*jsonFace) release()             {}

func (f *jsonFace) leave(why engine.Msg) {
	f.emit("bye", f.reason(why).with("resume", f.resumeLine("api")))
}
