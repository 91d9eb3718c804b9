package lines

import (
	"bytes"
	"encoding/json"
	"time"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
)

// object is a JSON object. A message's own fields are not known ahead, so lines are maps and not structs.
type object map[string]any

// with adds a text field, unless it is empty.
func (o object) with(name, text string) object {
	if text != "" {
		o[name] = text
	}
	return o
}

// flag adds a field that is there only when it is true.
func (o object) flag(name string, on bool) object {
	if on {
		o[name] = true
	}
	return o
}

// list keeps an empty list from being null.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// stamp rounds down, so that a program that meets a deadline as written is in time.
func stamp(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}

// emit writes an object with at least one field, and its type ahead of them.
func (p *printer) emit(kind string, fields any) {
	out := bytes.NewBuffer(append(p.pending, `{"type":"`+kind+`"`...))
	brace := out.Len()
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(fields); err != nil {
		p.emit("error", p.reason(engine.Reason(err)))
		return
	}
	p.pending = bytes.TrimSuffix(out.Bytes(), []byte("\n"))
	p.pending[brace] = ','
	p.endLine()
}

// emitReading writes an update that a command can also print without a session.
func (p *printer) emitReading(update lobby.Update) {
	switch u := update.(type) {
	case *lobby.Notice:
		p.emit("notice", p.reader.Fields(u.Msg))
	case *lobby.Page:
		page := object{"command": u.Command, "title": p.title(u.Title), "sections": each(u.Sections, func(s engine.Section) object {
			return object{"title": p.title(s.Title), "lines": p.texts(s.Lines)}
		})}
		if u.Data != nil {
			page["data"] = u.Data
		}
		p.emit("page", page)
	case *lobby.Replay:
		p.emit("replay", p.replayObject(u))
	}
}

func (p *printer) reason(why engine.Msg) object {
	return object{"kind": why.ID.Name(), "text": p.reader.Text(why)}
}

func (p *printer) optional(m *engine.Msg) string {
	if m == nil {
		return ""
	}
	return p.reader.Text(*m)
}

type chatLine struct {
	*lobby.Chat
	Past bool `json:"past,omitempty"`
}

func seatObjects(seats []lobby.SeatInfo) []object {
	return each(seats, func(s lobby.SeatInfo) object {
		return object{"name": s.Name}.flag("bot", s.Bot).flag("minded", s.Minded).flag("away", s.Away)
	})
}

func roomObject(r *lobby.Room) object {
	room := object{
		"code": r.Code, "state": r.State, "seat": r.Seat, "host": r.Host, "seats": seatObjects(r.Seats),
		"members": each(r.Members, func(m lobby.Member) object {
			return object{"name": m.Name, "games": m.Games, "wins": m.Wins}.with("wish", m.Wish).
				flag("sitting", m.Sitting).flag("ready", m.Ready).flag("away", m.Away).flag("guest", m.Guest)
		}),
	}
	if r.Plan != nil {
		room["rules"], room["size"], room["options"] = r.Plan.Name, r.Plan.Seats, list(r.Plan.Options.Words())
	}
	if len(r.Fits) > 0 {
		room["fits"] = r.Fits
	}
	return room.flag("lopsided", r.Warning != nil).with("name", r.Name).
		with("game", r.Game).with("judge", r.Judge).with("starts", stamp(r.StartsAt)).with("link", r.Invite.Link(r.Way()))
}

func (p *printer) clockObject(c *lobby.Clock) object {
	return object{
		"text": p.title(c.Status), "floor": words.SeatNumbers(c.Floor), "awaited": words.SeatNumbers(c.Awaited), "typing": words.SeatNumbers(c.Typing),
		"channels": each(c.Channels, func(channel lobby.Channel) object {
			return object{"name": channel.Name}.with("shut", p.optional(channel.Shut))
		}),
	}.with("deadline", stamp(c.Deadline)).with("stopped", p.optional(c.Stopped)).flag("stretch", c.Stretch).flag("skip", c.CanSkip)
}

func (p *printer) promptObject(q *lobby.Prompt) object {
	prompt := object(p.reader.Fields(q.Text))
	prompt["id"], prompt["min"], prompt["max"] = q.ID, q.Min, q.Max
	prompt["options"], prompt["default"] = each(q.Options, p.optionObject), q.DefaultPick()
	if len(q.Barred) > 0 {
		prompt["barred"] = each(q.Barred, func(b engine.Barred) object { return p.optionObject(b.Option).with("why", p.reader.Text(b.Why)) })
	}
	return prompt.with("deadline", stamp(q.Deadline)).
		flag("revisable", q.Revisable).flag("ordered", q.Ordered).flag("back", q.CanGoBack).flag("idle", q.Idle)
}

// optionObject gives a seat's option the player's name alone, since its id is the number. Any other has its label's fields.
func (p *printer) optionObject(o engine.Option) object {
	option := object{"text": p.label(o)}
	if !isSeat(o) {
		option = p.reader.Fields(o.Label)
	}
	option["id"] = o.ID
	if o.Seat != engine.NoSeat {
		option["seat"] = o.Seat
	}
	return option.with("hint", p.optional(o.Hint)).flag("pass", o.Marks&engine.MarkPass != 0).flag("ally", o.Marks&engine.MarkAlly != 0)
}

func isSeat(o engine.Option) bool { return o.Seat != engine.NoSeat && o.Label.Equal(o.Seat.Label()) }

func (p *printer) label(o engine.Option) string {
	if isSeat(o) && int(o.Seat) <= len(p.reader.Names) {
		return words.Clean(p.reader.Names[o.Seat-1])
	}
	return p.reader.Text(o.Label)
}

func resultObject(game string, r engine.Result) object {
	return object{"game": game, "winners": words.SeatNumbers(r.Winners), "roles": list(r.Roles), "sides": list(r.Sides)}.with("winner", string(r.Winner))
}

func (p *printer) replayObject(r *lobby.Replay) object {
	reader, events := p.replayReader(r), []object{}
	listed := make([]int, len(r.Events)+1) // how many are listed of the first so many events
	for i, event := range r.Events {
		listed[i+1] = len(events)
		if !event.To.Has(engine.AllSeeing) {
			continue
		}
		listed[i+1], reader.Names = len(events)+1, r.NamesAt(i)
		fields := object(reader.Fields(event.Msg))
		fields["seq"] = len(events) + 1
		if !event.To.Has(engine.Spectator) {
			fields["seen_by"] = words.SeatNumbers(witnesses(r, event.To))
		}
		events = append(events, fields)
	}
	replay := resultObject(r.Game, r.Result)
	replay["rules"], replay["ended"], replay["seats"], replay["events"] = r.Rules, stamp(r.Ended), seatObjects(r.Seats), events
	replay["talk"] = each(r.Talk, func(said lobby.Said) saidLine {
		line := saidLine{Chat: said.Chat, After: listed[min(said.After, len(r.Events))]}
		if !said.Readers.Has(engine.Spectator) {
			line.SeenBy = new(words.SeatNumbers(witnesses(r, said.Readers)))
		}
		return line
	})
	if len(r.Handovers) > 0 {
		replay["handovers"] = each(r.Handovers, func(handover lobby.Handover) lobby.Handover {
			handover.After = listed[min(handover.After, len(r.Events))]
			return handover
		})
	}
	return replay
}

// saidLine is a line of a replay's talk. After is the seq of the event before it.
type saidLine struct {
	lobby.Chat
	After  int    `json:"after"`
	SeenBy *[]int `json:"seen_by,omitempty"` // absent when everybody could read it
}
