package session

import (
	"slices"
	"strings"

	"github.com/charmbracelet/ssh"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/session/internal/lines"
)

// face is how a session is shown.
type face string

const (
	faceScreen face = "screen"
	facePlain  face = "plain"
	faceAPI    face = "api"
)

// order is an ssh command line.
type order struct {
	face    face // empty unless it names one
	command string
	json    bool
}

func parseOrder(line string) (o order) {
	fields := strings.Fields(line)
	if len(fields) > 0 {
		switch first := engine.Normalize(fields[0]); first {
		case string(facePlain), string(faceAPI):
			o.face, fields = face(first), fields[1:]
		case "-h", "--help":
			fields[0] = "help"
		}
	}
	o.json = slices.Contains(fields, "--json")
	o.command = strings.Join(slices.DeleteFunc(fields, func(field string) bool { return field == "--json" }), " ")
	if command, slashed := lobby.AsCommand(o.command); slashed {
		o.command = command
	}
	return o
}

// console is the channel as the line faces see it.
func (ch *channel) console() lines.Console {
	width := ch.terminal.size.Width
	return lines.Console{
		In: ch, Out: ch, Err: errorStream{ch}, Env: ch.terminal.env, Terminal: ch.terminal.present, Quiet: ch.terminal.quiet,
		Answered: ch.conn.Answered,
		Width: func() int {
			select {
			case size := <-ch.terminal.resizes:
				width = size.Width
			default:
			}
			return width
		},
	}
}

// guard is the outermost middleware. However a session ends, it is counted out.
func (s *Server) guard(next ssh.Handler) ssh.Handler {
	return func(session ssh.Session) {
		c := channelOf(session).conn
		defer c.EndSession()
		defer c.SurvivePanic()
		channelOf(session).terminal.assumeLanguage(s.hub.Language())
		next(session)
	}
}

// fail tells the client why, and has its ssh exit with status 1.
func fail(session ssh.Session, err error, asJSON bool) {
	lines.Refuse(channelOf(session).console(), err, asJSON)
	_ = session.Exit(1)
}

// The middleware's frames lie under a session's for as long as it lasts, and the runtime halves only a stack that is
// three quarters empty. So they stay small, and leave their work to functions that return.

// print answers the commands that need no session.
func (s *Server) print(next ssh.Handler) ssh.Handler {
	return func(session ssh.Session) {
		if !s.printed(session) {
			next(session)
		}
	}
}

func (s *Server) printed(session ssh.Session) bool {
	switch o := parseOrder(session.RawCommand()); {
	case o.face == "" && o.command != "" && s.hub.Prints(o.command):
		if updates, err := s.hub.Query(identify(session), o.command); err != nil {
			fail(session, connOf(session.Context()).nameUnlistedKey(err), o.json)
		} else {
			lines.Print(channelOf(session).console(), updates, o.json)
		}
	case o.json && o.face != faceAPI:
		fail(session, engine.Refuse("session.refusal.no-json"), true)
	default:
		return false
	}
	return true
}

// play is the innermost middleware: it joins the hub and attaches a face.
func (s *Server) play(ssh.Handler) ssh.Handler {
	return func(session ssh.Session) {
		v := s.join(session)
		if v == nil {
			return
		}
		defer v.channel.conn.Hold()()
		defer v.client.Close()
		v.begin()
		if v.face == faceScreen {
			v.end(v.showScreen())
		} else {
			v.end(v.showLines())
		}
	}
}
