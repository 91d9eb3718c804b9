package session

import (
	"time"

	"github.com/charmbracelet/ssh"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/session/internal/lines"
	"nightfall/tui"
)

// visit is an SSH session that has joined the hub.
type visit struct {
	server  *Server
	session ssh.Session
	channel *channel
	id      lobby.Identity
	client  *lobby.Client
	face    face
	began   time.Time
}

// join returns nil if the hub refuses, and the client has then been told why.
func (s *Server) join(session ssh.Session) *visit {
	o := parseOrder(session.RawCommand())
	v := &visit{server: s, session: session, channel: channelOf(session), id: identify(session), face: o.face}
	if v.face == "" {
		v.face = facePlain
		if v.channel.terminal.drawable() {
			v.face = faceScreen
		}
	}
	v.id.Unattended = v.face == faceAPI
	var err error
	if v.client, err = s.hub.Connect(v.id, o.command); err != nil {
		s.log.Info("session refused", "address", v.id.Address, "key", v.id.Key, "why", engine.Reason(err).ID.Name())
		fail(session, v.channel.conn.nameUnlistedKey(err), v.face == faceAPI)
		return nil
	}
	return v
}

func (v *visit) begin() {
	if v.id.Key == "" && v.channel.conn.offeredKey {
		lines.Warn(v.channel.console(), engine.M("session.key-unused"))
	}
	v.began = time.Now()
	v.server.log.Info("session began", "address", v.id.Address, "key", v.id.Key, "face", v.face)
}

func (v *visit) end(err error) {
	log := v.server.log
	if err != nil && v.face == faceScreen && !v.channel.broken {
		log.Error("a screen failed", "err", err)
	}
	log.Info("session ended", "address", v.id.Address, "key", v.id.Key, "lasted", time.Since(v.began).Round(time.Second))
	if err != nil {
		v.client.Close()
		_ = v.session.Exit(1)
	}
}

func (v *visit) probe() { v.channel.probe(v.client.Alive) }

func (v *visit) showScreen() error {
	ch, t := v.channel, &v.channel.terminal
	return tui.Run(ch.open, v.client, tui.Terminal{
		In: ch, Out: ch, Size: t.size, Resizes: t.resizes, WhenResized: t.whenResized, Term: t.name, Env: t.env, Probe: v.probe,
	}, v.server.screens)
}

func (v *visit) showLines() error {
	console := v.channel.console()
	console.Probe = v.probe
	if v.face == faceAPI {
		return lines.JSON(v.channel.open, v.client, console)
	}
	return lines.Plain(v.channel.open, v.client, console)
}
