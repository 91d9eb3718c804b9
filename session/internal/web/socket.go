package web

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"

	"nightfall/engine"
	"nightfall/internal/wire"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/session/internal/gate"
	"nightfall/tui"
)

// messageBytes holds the longest line, with every character escaped.
const messageBytes = 8 << 10

// socket is a page's WebSocket. Its calls take no context: the gate frees them by closing the connection.
type socket struct {
	ws      *websocket.Conn
	conn    *conn
	writing *gate.StallWatch
	prober  gate.Prober
}

func (s *socket) receive() ([]byte, error) {
	_, message, err := s.ws.Read(context.Background())
	return message, err
}

// Write sends one message.
func (s *socket) Write(message []byte) (int, error) {
	s.writing.Begin()
	defer s.writing.End()
	return len(message), s.ws.Write(context.Background(), websocket.MessageText, message)
}

func (s *socket) ping() error { return s.ws.Ping(s.conn.Context()) }

// probe calls alive once the browser has answered a ping. It does not wait.
func (s *socket) probe(alive func()) { s.prober.Probe(s.conn.Conn, s.ping, alive) }

func (s *socket) sayBye(bye wire.Bye) {
	message, _ := json.Marshal(wire.Update{Bye: &bye})
	_, _ = s.Write(message) // the page may have gone
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	c := r.Context().Value(connKey{}).(*conn)
	if !s.fromOwnPage(r) {
		c.Note(gate.Origin, "expected", s.URL.String())
		http.Error(w, "this socket is for the server's own page; behind a proxy, set web-url to the page's address", http.StatusForbidden)
		return
	}
	id, language := lobby.Identity{Key: s.remember(w, r), Address: c.Address()}, s.language(r)
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // the origin has been checked
	if err != nil {
		return
	}
	defer c.Close()
	ws.SetReadLimit(messageBytes)
	page := &socket{ws: ws, conn: c, writing: c.WatchWrites()}
	defer page.writing.Close()
	if !c.OpenStream(func() { _ = page.ping() }) {
		return
	}
	defer c.CloseStream()
	defer ws.Close(websocket.StatusNormalClosure, "")

	var hello wire.Hello
	if message, err := page.receive(); err != nil || json.Unmarshal(message, &hello) != nil {
		return
	}
	if hello.Page != thePage().version {
		page.sayBye(wire.Bye{Then: wire.Reload})
	} else if c.BeginSession() {
		defer c.EndSession()
		s.play(page, id, hello, language)
	}
}

func (s *Server) play(page *socket, id lobby.Identity, hello wire.Hello, language *words.Language) {
	command := wire.CommandOf(hello.Path)
	if code := strings.Fields(hello.Code); len(code) > 0 {
		command = "link " + code[len(code)-1] // people paste the whole command
	}
	client, err := s.Hub.Connect(id, command)
	if err != nil {
		s.Log.Info("session refused", "address", id.Address, "key", id.Key, "why", engine.Reason(err).ID.Name())
		page.sayBye(refusal(engine.Reason(err), hello.Code != "", words.Reader{Language: language}))
		return
	}
	defer page.conn.Hold()()
	defer client.Close()
	s.Sessions.Add(1)
	defer s.Sessions.Add(-1)

	began := time.Now()
	s.Log.Info("session began", "address", id.Address, "key", id.Key, "face", "web")
	browser := tui.Browser{Receive: page.receive, Out: page, Language: language.Tag(), Probe: func() { page.probe(client.Alive) }}
	if err := tui.RunBrowser(page.conn.Context(), client, browser, s.Screens); err != nil {
		s.Log.Error("a screen failed", "err", err)
	}
	s.Log.Info("session ended", "address", id.Address, "key", id.Key, "lasted", time.Since(began).Round(time.Second))
}

func refusal(why engine.Msg, triedCode bool, reader words.Reader) wire.Bye {
	bye := wire.Bye{Text: reader.Text(why), Then: wire.Wait}
	switch {
	case why.ID == "lobby.bye.restart":
		bye.Then = wire.Retry
	case why.ID == "lobby.refusal.private-server":
		bye.Text, bye.Then = reader.Text(engine.M("web.private")), wire.AskCode
	case triedCode:
		bye.Then = wire.AskCode
	}
	return bye
}
