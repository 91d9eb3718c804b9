package app

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"slices"
	"sync"
	"time"

	"nightfall/engine"
	"nightfall/internal/wire"
	"nightfall/tui/internal/grid"
	"nightfall/tui/internal/menu"
	"nightfall/tui/internal/paint"
	"nightfall/tui/internal/text"
)

// webPage drives the model for a browser, as root does for a terminal. The page gets the same frame without its footer,
// and has real buttons and a text field in the footer's place.
type webPage struct {
	*model
	out  io.Writer
	rows int // of the grid; zero until the page has said
	grid grid.Grid

	// What the page has been sent.
	menu     wire.Menu
	question wire.Question
	tools    []wire.Tool
	field    wire.Field
	page     wire.Page

	asking   subject
	listing  *menu.Menu // that the menu's serial stands for
	readOut  layer      // the last layer that a screen reader was given
	typed    string     // what the text field holds
	seq      int
	owesSign bool // of life
}

// RunPage serves a browser's session until it ends.
func RunPage(ctx context.Context, config Config, receive func() ([]byte, error)) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	config.Size, config.Look = Size{neededWidth, neededHeight}, paint.Look{Depth: paint.TrueColour}
	w := &webPage{model: newModel(config, &menu.Taps{})}
	// A page that comes back still shows the old question, menu and buttons, so the first update holds them all.
	w.question.Serial, w.menu.Serial = -1, -1
	w.out, w.client.Ended = w.client.Writer(config.Out), ctx.Done()
	defer func() {
		if recovered := recover(); recovered != nil {
			err = panicError(recovered)
		}
		_ = w.send(&wire.Update{Bye: w.bye(err)}, nil) // the page may have gone
	}()
	inputs := make(chan *wire.Input)
	go w.listen(ctx, receive, inputs)

	var wakeAt time.Time
	var alarm <-chan time.Time
	w.now = time.Now()
	for w.take(); !w.done; {
		if next := w.nextTick(); !next.Equal(wakeAt) {
			wakeAt, alarm = next, nil
			if !next.IsZero() {
				alarm = time.After(time.Until(next))
			}
		}
		var gone error
		select {
		case <-ctx.Done():
			gone = ctx.Err()
		case in, open := <-inputs:
			w.now, gone = time.Now(), io.EOF
			if open {
				w.client.Charge(func() { w.handle(in); gone = w.show() })
			}
		case <-w.client.Ready():
			w.now = time.Now()
			w.take()
			gone = w.show()
		case <-alarm:
			w.now, wakeAt, alarm = time.Now(), time.Time{}, nil
			w.tick()
			gone = w.show()
		}
		if gone != nil {
			break
		}
	}
	return nil
}

// listen passes the page's messages on, as fast as the client's budget allows, until one is missing or malformed.
func (w *webPage) listen(ctx context.Context, receive func() ([]byte, error), inputs chan<- *wire.Input) {
	defer close(inputs)
	for {
		in := new(wire.Input)
		if message, err := receive(); err != nil || json.Unmarshal(message, in) != nil {
			return
		}
		w.client.Wait()
		select {
		case inputs <- in:
		case <-ctx.Done():
			return
		}
	}
}

func (w *webPage) bye(err error) *wire.Bye {
	switch {
	case err != nil:
		return &wire.Bye{Text: w.Text(engine.Reason(err)), Then: wire.Wait}
	case w.state.Bye != nil && w.state.Bye.Why.ID != "lobby.bye.restart":
		return &wire.Bye{Text: w.Text(w.state.Bye.Why), Then: wire.Wait}
	case w.state.Bye == nil && w.done:
		return &wire.Bye{Text: w.Text(engine.M("lobby.bye.quit")), Then: wire.Wait}
	}
	return &wire.Bye{Text: w.Text(engine.M("web.page.offline")), Then: wire.Retry}
}

// show sends what has changed.
func (w *webPage) show() error {
	if w.done || w.state.You == nil || w.rows == 0 {
		return nil
	}
	var u wire.Update
	if d := &w.drawn; !d.footerGood {
		w.Aimed, d.footerGood = w.aimedSeats(), true
		w.changeControls(&u)
	}
	f := &w.drawn.frame
	*f = paint.Frame{Width: w.Size.Width, Rows: f.Rows[:0]}
	w.viewBody(f, w.rows-1, w.rows-1)
	if t := w.device.taps; t.Drawn || w.menu.Serial < 0 || t.Menu != nil && t.Menu != w.focusedMenu() {
		w.changeMenu(&u, f.Rows)
	}
	u.Say = w.News()
	if w.layers.top() != w.readOut {
		if w.readOut = w.layers.top(); w.readOut != nil {
			u.Say = append(u.Say, text.Spoken(w.drawn.top))
		}
	}
	if draft := w.input.Text(); draft != w.typed {
		w.typed, u.Draft = draft, &wire.Draft{Text: draft, Seq: w.seq}
	}
	u.Bell, w.bell, w.repaint = w.bell, false, false
	return w.send(&u, f.Rows)
}

func (w *webPage) changeControls(u *wire.Update) {
	if q := w.ask(); q.Serial != w.question.Serial || q.Title != w.question.Title || !slices.Equal(q.Options, w.question.Options) {
		w.question, u.Question = q, &q
	}
	if tools := w.offerTools(); !slices.Equal(tools, w.tools) {
		w.tools, u.Tools = tools, &tools
	}
	if field := w.describeField(); field != w.field {
		w.field, u.Field = field, &field
	}
	if page := w.describePage(); page != w.page {
		w.page, u.Page = page, &page
	}
}

// outgoing is needed only while a message is put together, so all pages share a few.
var outgoing = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// send writes an update, with the grid's changes as one more field, unless there is nothing to say.
func (w *webPage) send(u *wire.Update, rows []text.Line) error {
	message := outgoing.Get().(*bytes.Buffer)
	defer outgoing.Put(message)
	message.Reset()
	if err := json.NewEncoder(message).Encode(u); err != nil {
		return err
	}
	empty := message.Len() == len("{}\n")
	message.Truncate(message.Len() - len("}\n"))
	key := `,"grid":`
	if empty {
		key = key[1:]
	}
	if rows != nil {
		if change := w.grid.AppendChange(append(message.AvailableBuffer(), key...), rows, w.Size.Width); len(change) > len(key) {
			message.Write(change)
			empty = false
		}
	}
	if empty && !w.owesSign {
		return nil
	}
	w.owesSign = false
	message.WriteByte('}')
	_, err := w.out.Write(message.Bytes())
	return err
}
