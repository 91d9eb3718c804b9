package app

import (
	"slices"
	"strconv"
	"strings"

	"nightfall/engine"
	"nightfall/internal/typed"
	"nightfall/internal/wire"
	"nightfall/lobby"
	"nightfall/tui/internal/header"
	"nightfall/tui/internal/paint"
	"nightfall/tui/internal/picker"
	"nightfall/tui/internal/text"
)

// subject is what a question's serial stands for.
type subject struct {
	picker  *picker.Picker
	playing bool
}

// ask returns the open question as buttons. Its serial changes with the question, so that a late tap answers nothing.
func (w *webPage) ask() wire.Question {
	p, q := w.picker(), wire.Question{Serial: w.question.Serial}
	stands := subject{p, w.state.Playing()}
	if p == w.actions {
		stands.picker = nil // these are made anew at each change in the room, and each goes by its command
	}
	if stands != w.asking || q.Serial < 0 {
		w.asking = stands
		q.Serial++
	}
	switch {
	case w.input.question != nil:
		q.Title = wire.Styled(w.Line(w.input.question.Text))
	case p == nil:
	case w.concealed(p):
		q.Title = wire.Styled(w.Say("tui.hidden-prompt"))
	default:
		if p.Title.ID != "" {
			q.Title = wire.Styled(w.Line(p.Title))
		}
		lit := w.lit(p)
		q.Several, q.Options = marksSeveral(p), make([]wire.Option, len(p.Items))
		for i, item := range p.Items {
			label := p.Label(&w.Scene, item)
			option := wire.Option{ID: string(item.ID), Label: wire.Styled(label), Lit: slices.Contains(lit, i), Barred: item.Why != nil}
			if number := strconv.Itoa(item.Number); item.Number != typed.NoNumber && !strings.HasPrefix(label.String(), number+" ") {
				option.Number = number
			}
			if at := slices.Index(p.Marked, i); at >= 0 && p.Ordered {
				option.Mark = "✓" + strconv.Itoa(at+1)
			} else if at >= 0 || slices.Contains(p.Chosen, item.ID) {
				option.Mark = "✓"
			}
			q.Options[i] = option
		}
	}
	return q
}

// offerTools lists the buttons for what keys do on a terminal, the most needed first.
func (w *webPage) offerTools() []wire.Tool {
	tools := make([]wire.Tool, 0, 12)
	add := func(when bool, key string, label engine.ID, sign string) {
		if when {
			urgent := key == "confirm" || key == "go-on" || label == "stretch" || label == "show"
			tools = append(tools, wire.Tool{Key: key, Label: w.Text(("web.tool." + label).With()), Sign: sign, Urgent: urgent})
		}
	}
	if w.state.Nameless() {
		return append(tools, wire.Tool{Key: "tab", Label: w.menus.OtherLanguage().Name()})
	}
	p, layer, playing := w.picker(), w.layers.top(), w.state.Playing()
	_, command := typed.AsCommand(w.input.Text())
	atTable := layer == nil && w.input.question == nil && w.dialog == nil

	add(p != nil && len(p.Marked) >= max(p.Min, 1), "confirm", "confirm", "")
	add(w.state.CanStretch(), "space", "stretch", "")
	add(!atTable || p != nil && p.Back != nil, "back", "back", "")
	add(command, "tab", "complete", "")
	switch top := layer.(type) {
	case *replay:
		add(true, "left", "step-back", "‹")
		add(top.stepAt.IsZero(), "space", "play", "")
		add(!top.stepAt.IsZero(), "space", "pause", "")
		add(true, "right", "step", "›")
		add(true, "tab", "viewer", "")
		add(true, "up", "chapter-back", "«")
		add(true, "down", "chapter", "»")
		add(true, "f5", "death", "")
	case listing:
		if items := top.Current(w.menuView()); top.Form && len(items) > 0 && items[top.Focus].Step != nil {
			add(true, "left", "previous", "‹")
			add(true, "right", "next", "›")
		}
	case *page:
		add(p == nil || p.Pointed() == nil, "go-on", "go-on", "")
	}
	add(atTable && w.ending(), "go-on", "go-on", "")
	add(atTable && w.prompt == nil && w.botSpeaks(), "go-on", "hurry", "")
	add(atTable && w.Log.Scrolled(), "latest", "latest", "")
	add(w.Hidden, "f2", "show", "")
	add(atTable && w.state.Room != nil, "menu", "menu", "")
	if room := w.state.Room; room != nil && !playing && !room.Plan.Set.Lesson && room.Invite.Web != "" && w.replaying() == nil {
		tools = append(tools, wire.Tool{Key: "share", Label: w.Text(engine.M("web.tool.share")), Link: room.Invite.Link(room.Way())})
		add(atTable, "qr", "qr", "")
	}
	add(atTable && w.input.anotherChannel() && !w.Hidden, "channel", "channel", "")
	add(atTable && w.input.HasUnsent(), "recall", "unsent", "")
	add(atTable && playing && w.Seat != engine.NoSeat && len(w.acts()) > 0, "f4", "acts", "")
	add(atTable && playing, "f3", "record", "")
	add(true, "f1", "help", "")
	add(atTable && w.state.Seated(), "f5", "since", "")
	add(atTable && playing && !w.Hidden, "f2", "hide", "")
	return tools
}

func (w *webPage) describeField() wire.Field {
	field := wire.Field{Label: wire.Styled(w.inputLabel()), Channel: string(w.input.draftChannel()), Wanted: w.input.asked() != nil}
	note, _ := w.note()
	if w.input.refusal != nil {
		note = w.Line(*w.input.refusal).Tint(text.Warn) // without the name of a key
	}
	switch hint := w.intent().hint; {
	case w.input.Empty() && w.input.Holding() == nil:
		field.Hint = w.Text(engine.M("web.hint.command"))
		if w.input.asked() != nil || w.searching() != nil {
			field.Hint = ""
		} else if w.input.mayWrite() && !w.channelHidden() {
			field.Hint = w.Text(engine.M("web.hint.talk"))
		}
	case w.input.refusal == nil || w.input.Holding() != nil:
		note = text.Join(" · ", note, hint.Tint(text.Dim))
	}
	if note == "" && w.offersHints() {
		note = w.Say("web.hint.hold").Tint(text.Dim)
	}
	field.Note = wire.Styled(note)
	return field
}

// offersHints reports whether the game's open question has options that explain themselves when they are held.
// While secrets are hidden it says no, since a hint about an ally would tell that the player has one.
func (w *webPage) offersHints() bool {
	p := w.picker()
	return p != nil && p == w.prompt && !w.Hidden && slices.ContainsFunc(p.Items, func(item engine.MenuItem) bool { return item.Hint != nil })
}

var themeNames = map[paint.Theme]string{paint.Light: "light", paint.Dark: "dark", paint.Night: "night"}

func (w *webPage) describePage() wire.Page {
	look, room := w.look(), w.state.Room
	page := wire.Page{Language: w.Language.Tag(), Theme: themeNames[look.Theme], Hidden: w.Hidden}
	if look.Depth == paint.NoColour {
		page.Colours = "none"
	} else if look.ColourBlind {
		page.Colours = "safe"
	}
	name := ""
	switch {
	case w.state.Nameless():
	case room == nil || room.Plan.Set.Lesson:
		page.Path = "/"
	case room.Name == "" && room.Seat == engine.NoSeat && !room.IsHost:
		name, page.Path = room.Code, lobby.Invite{Web: "/"}.Link("watch "+room.Code)
	default:
		name, page.Path = header.RoomName(room), lobby.Invite{Web: "/"}.Link(room.Way())
	}
	// An idle prompt shows like any other, as it rings like any other: its absence would give a role away.
	turn := w.prompt != nil && w.prompt.Chosen == nil
	page.Title = w.Text(engine.M("web.title", engine.Flag("turn", turn), engine.Text("room", name)))
	return page
}
