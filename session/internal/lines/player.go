package lines

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/internal/budget"
	"nightfall/internal/feed"
	"nightfall/lobby"
)

// errRefused ends a session that did nothing but run its opening command, which was refused.
var errRefused = errors.New("the opening command was refused")

// face is what differs between JSON and plain lines.
type face interface {
	// feed takes some input, and reports whether more may follow. Nil is the end of the input.
	feed(input []byte) bool
	// note hears of every update, and show of those that are news.
	note(lobby.Update)
	show(lobby.Update)
	// settle follows each batch of updates.
	settle()
	// heldUntil returns when release is due, or zero.
	heldUntil() time.Time
	release()
	flush() error
	// leave writes the last words.
	leave(why engine.Msg)
}

// player is what both faces remember of the updates so far.
type player struct {
	printer
	client *budget.Client
	state  feed.State
	coming []lobby.Update // the rest of the batch being shown

	// These say what has been shown already: the hub sends a game again to one who joins their own room.
	game  viewpoint
	seq   int
	asked engine.PromptID
	heard bool // the room's chat so far, which comes again with each new game

	typed    bool
	refused  bool
	answered bool // the last line was a legal answer
}

func newPlayer(client *lobby.Client, console Console) player {
	return player{printer: newPrinter(console), client: &budget.Client{Client: client}}
}

type viewpoint struct {
	room, game string
	viewer     engine.Viewer
}

// run serves a face until the hub says goodbye, the input ends or ctx does.
func (p *player) run(ctx context.Context, f face) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	p.client.Ended = ctx.Done()
	input := make(chan []byte)
	go read(ctx, p.In, &p.client.Budget, input)

	var err error
	more, ended := true, false
	show := func() {
		p.take(f)
		if !more || p.state.Bye != nil {
			ended, err = true, p.end(f)
		} else {
			err = f.flush()
		}
	}
	for {
		p.client.Work(show)
		if ended || err != nil {
			return err
		}
		var due <-chan time.Time
		if at := f.heldUntil(); !at.IsZero() {
			due = time.After(time.Until(at))
		}
		select {
		case <-ctx.Done():
			return nil
		case <-due:
			f.release()
		case <-p.client.Ready():
		case chunk := <-input:
			p.typed = p.typed || chunk != nil
			p.client.Charge(func() { more = f.feed(chunk) && chunk != nil })
		}
	}
}

func read(ctx context.Context, in io.Reader, work *budget.Budget, input chan<- []byte) {
	defer close(input)
	buffer := make([]byte, 256)
	for {
		n, err := in.Read(buffer)
		if n > 0 {
			work.Wait()
			select {
			case input <- bytes.Clone(buffer[:n]):
			case <-ctx.Done():
				return
			}
		}
		if err != nil {
			return
		}
	}
}

func (p *player) end(f face) error {
	why := engine.M("session.input-ended")
	if p.state.Bye != nil {
		why = p.state.Bye.Why
	}
	f.leave(why)
	if err := f.flush(); err != nil || p.typed || !p.refused {
		return err
	}
	return errRefused
}

func (p *player) take(f face) {
	updates := p.client.Take()
	for i, update := range updates {
		p.coming = updates[i+1:]
		news := p.follow(update)
		f.note(update)
		if news {
			f.show(update)
		}
	}
	if len(updates) > 0 {
		f.settle()
	}
}

// catchUp shows what a line has caused. What follows a legal answer is the game's doing, so it is not charged.
func (p *player) catchUp(f face) {
	if p.answered {
		p.client.Excuse(0, func() { p.take(f) })
	} else {
		p.take(f)
	}
	p.answered = false
}

// follow remembers an update, and reports whether it is one to show.
func (p *player) follow(update lobby.Update) bool {
	switch p.state.Apply(update); u := update.(type) {
	case *lobby.You:
		p.reader.Language = p.language(u.Settings.Language)
	case *lobby.Hall:
		p.reader.Names, p.reader.Seat = nil, engine.NoSeat
		p.heard = false
		p.enter(viewpoint{})
	case *lobby.Room:
		p.reader.Names, p.reader.Seat = u.Names(), u.Viewer.Seat()
		if u.Fresh {
			p.heard = u.Code == p.game.room && (u.Game != p.game.game || u.Viewer == p.game.viewer)
		}
		p.enter(viewpoint{u.Code, u.Game, u.Viewer})
	case *lobby.Event:
		if u.Seq <= p.seq {
			return false
		}
		p.seq = u.Seq
	case *lobby.Chat:
		return !u.Past || !p.heard
	case *lobby.Prompt:
		again := u.ID == p.asked
		p.asked = u.ID
		return !again
	case *lobby.Closed:
		if u.ID == p.asked {
			p.asked = 0
		}
	case *lobby.Refused:
		p.refused = true
	case *lobby.Probe:
		p.Probe()
		return false
	case *lobby.Bye:
		return false
	}
	return true
}

func (p *player) enter(game viewpoint) {
	if game != p.game {
		p.game, p.seq, p.asked = game, 0, 0
	}
}

func (p *player) answer(id engine.PromptID, pick []engine.OptionID) error {
	err := p.client.Answer(id, pick)
	if p.answered = err == nil; p.answered {
		p.Answered()
	}
	return err
}

// resumeLine is how a guest comes back in the same face. It is empty for a player with a key.
func (p *player) resumeLine(face string) string {
	you := p.state.You
	if you == nil || you.Code == "" {
		return ""
	}
	return inviteLine(you.Invite, face+" resume "+you.Code)
}

// inviteLine leaves out the terminal that the screen needs, so that the client's own one edits and echoes.
func inviteLine(invite lobby.Invite, command string) string {
	return strings.Replace(invite.Line(command), " -t ", " ", 1)
}
