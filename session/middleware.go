package session

import (
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/ssh"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/session/internal/lines"
	"nightfall/tui"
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

// print answers the commands that need no session.
func (s *Server) print(next ssh.Handler) ssh.Handler {
	return func(session ssh.Session) {
		switch o := parseOrder(session.RawCommand()); {
		case o.face == "" && o.command != "" && s.hub.Prints(o.command):
			updates, err := s.hub.Query(identify(session), o.command)
			if err != nil {
				fail(session, connOf(session.Context()).nameUnlistedKey(err), o.json)
				return
			}
			lines.Print(channelOf(session).console(), updates, o.json)
		case o.json && o.face != faceAPI:
			fail(session, engine.Refuse("session.refusal.no-json"), true)
		default:
			next(session)
		}
	}
}

// play is the innermost middleware: it joins the hub and attaches a face.
func (s *Server) play(ssh.Handler) ssh.Handler {
	return func(session ssh.Session) {
		ch, o, id := channelOf(session), parseOrder(session.RawCommand()), identify(session)
		if o.face == "" {
			o.face = facePlain
			if ch.terminal.drawable() {
				o.face = faceScreen
			}
		}
		id.Unattended = o.face == faceAPI
		client, err := s.hub.Connect(id, o.command)
		if err != nil {
			s.log.Info("session refused", "address", id.Address, "key", id.Key, "why", engine.Reason(err).ID.Name())
			fail(session, ch.conn.nameUnlistedKey(err), o.face == faceAPI)
			return
		}
		defer ch.conn.Hold()()
		defer client.Close()
		if id.Key == "" && ch.conn.offeredKey {
			lines.Warn(ch.console(), engine.M("session.key-unused"))
		}

		began := time.Now()
		s.log.Info("session began", "address", id.Address, "key", id.Key, "face", o.face)
		err = s.attach(o.face, client, ch)
		s.log.Info("session ended", "address", id.Address, "key", id.Key, "lasted", time.Since(began).Round(time.Second))
		if err != nil {
			client.Close()
			_ = session.Exit(1)
		}
	}
}

func (s *Server) attach(f face, client *lobby.Client, ch *channel) error {
	probe := func() { ch.probe(client.Alive) }
	if f == faceScreen {
		t := &ch.terminal
		err := tui.Run(ch.open, client, tui.Terminal{
			In: ch, Out: ch, Size: t.size, Resizes: t.resizes, WhenResized: t.whenResized, Term: t.name, Env: t.env, Probe: probe,
		}, s.screens)
		if err != nil && !ch.broken {
			s.log.Error("a screen failed", "err", err)
		}
		return err
	}
	console := ch.console()
	console.Probe = probe
	if f == faceAPI {
		return lines.JSON(ch.open, client, console)
	}
	return lines.Plain(ch.open, client, console)
}
