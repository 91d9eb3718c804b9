package lines

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"nightfall/engine"
	"nightfall/lobby"
)

// errRefused ends a session that did nothing but run its opening command, which was refused.
var errRefused = errors.New("the opening command was refused")

// face is what differs between JSON and plain lines.
type face interface {
	// feed takes some input, and reports whether more may follow. Nil is the end of the input.
	feed(input []byte) bool
	show(lobby.Update)
	flush() error
	// leave writes the last words.
	leave(why engine.Msg)
}

// player is what both faces remember of the updates so far.
type player struct {
	printer
	client *lobby.Client
	you    *lobby.You
	room   *lobby.Room
	clock  *lobby.Clock
	prompt *lobby.Prompt
	coming []lobby.Update // the rest of the batch being shown

	// These say what has been shown already: the hub sends a game again to one who joins their own room.
	game  viewpoint
	seq   int
	asked engine.PromptID
	heard bool // the room's chat so far, which comes again with each new game

	typed   bool
	refused bool
	bye     *lobby.Bye
}

type viewpoint struct {
	room, game string
	viewer     engine.Viewer
}

// run serves a face until the hub says goodbye, the input ends or ctx does.
func (p *player) run(ctx context.Context, f face) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	input := make(chan []byte)
	go read(ctx, p.In, input)

	for more := true; ; {
		p.take(f)
		if !more || p.bye != nil {
			return p.end(f)
		}
		if err := f.flush(); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return nil
		case <-p.client.Ready():
		case chunk := <-input:
			p.typed = p.typed || chunk != nil
			more = f.feed(chunk) && chunk != nil
		}
	}
}

func read(ctx context.Context, in io.Reader, input chan<- []byte) {
	defer close(input)
	buffer := make([]byte, 256)
	for {
		n, err := in.Read(buffer)
		if n > 0 {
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
	if p.bye == nil {
		p.bye = &lobby.Bye{Why: engine.M("session.input-ended")}
	}
	f.leave(p.bye.Why)
	if err := f.flush(); err != nil || p.typed || !p.refused {
		return err
	}
	return errRefused
}

func (p *player) take(f face) {
	updates := p.client.Take()
	for i, update := range updates {
		if p.coming = updates[i+1:]; p.follow(update) {
			f.show(update)
		}
	}
}

// follow remembers an update, and reports whether it is one to show.
func (p *player) follow(update lobby.Update) bool {
	switch u := update.(type) {
	case *lobby.You:
		p.you, p.reader.Language = u, p.language(u.Settings.Language)
	case *lobby.Hall:
		p.room, p.reader.Names, p.reader.Seat = nil, nil, engine.NoSeat
		p.heard = false
		p.enter(viewpoint{})
	case *lobby.Room:
		p.room, p.reader.Names, p.reader.Seat = u, u.Names(), u.Viewer.Seat()
		if u.Fresh || u.State != lobby.Playing {
			p.clock, p.prompt = nil, nil
		}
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
	case *lobby.Clock:
		p.clock = u
	case *lobby.Prompt:
		again := u.ID == p.asked
		p.prompt, p.asked = u, u.ID
		return !again
	case *lobby.Closed:
		if u.ID == p.asked {
			p.prompt, p.asked = nil, 0
		}
	case *lobby.Refused:
		p.refused = true
	case *lobby.Probe:
		p.Probe()
		return false
	case *lobby.Bye:
		p.bye = u
		return false
	}
	return true
}

func (p *player) enter(game viewpoint) {
	if game != p.game {
		p.game, p.seq, p.asked, p.clock, p.prompt = game, 0, 0, nil, nil
	}
}

func (p *player) answer(id engine.PromptID, pick []engine.OptionID) error {
	err := p.client.Answer(id, pick)
	if err == nil {
		p.Answered()
	}
	return err
}

// resumeLine is how a guest comes back in the same face. It is empty for a player with a key.
func (p *player) resumeLine(face string) string {
	if p.you == nil || p.you.Code == "" {
		return ""
	}
	return inviteLine(p.you.Invite, face+" resume "+p.you.Code)
}

// inviteLine leaves out the terminal that the screen needs, so that the client's own one edits and echoes.
func inviteLine(invite lobby.Invite, command string) string {
	return strings.Replace(invite.Line(command), " -t ", " ", 1)
}
