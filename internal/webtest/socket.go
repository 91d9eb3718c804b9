// Package webtest is the client side of tests of the page: a real Chromium, and a program that speaks the page's
// messages without one. It knows the server only by its address, which is on loopback.
package webtest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"nightfall/internal/sshtest"
	"nightfall/internal/wire"
)

// Visitor is one browser's worth of state: its cookie, and the version of the page that it holds.
type Visitor struct {
	URL    string
	Header http.Header // is sent with every request
	Client *http.Client
	Cookie *http.Cookie
	// Version is that of the page that was fetched last.
	Version string
}

var versionMark = regexp.MustCompile(`data-version="([^"]*)"`)

func (v *Visitor) header() http.Header {
	header := http.Header{}
	if v.Header != nil {
		header = v.Header.Clone()
	}
	if v.Cookie != nil {
		header.Set("Cookie", v.Cookie.Name+"="+v.Cookie.Value)
	}
	return header
}

// Reply is the answer to a request.
type Reply struct {
	Status int
	Header http.Header
	Body   string
}

// Get fetches a path, and keeps the cookie that comes with it.
func (v *Visitor) Get(t testing.TB, path string) Reply {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, v.URL+path, nil)
	sshtest.Must(t, err)
	request.Header = v.header()
	if v.Client == nil {
		v.Client = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	}
	response, err := v.Client.Do(request)
	sshtest.Must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	sshtest.Must(t, err)
	if cookies := response.Cookies(); len(cookies) > 0 {
		v.Cookie = cookies[0]
	}
	if mark := versionMark.FindSubmatch(body); mark != nil {
		v.Version = strings.ReplaceAll(string(mark[1]), "&#43;", "+")
	}
	return Reply{response.StatusCode, response.Header, string(body)}
}

// Dial opens the socket and says nothing. If that is refused, it returns only the status.
func (v *Visitor) Dial(t testing.TB) (*Socket, int) {
	t.Helper()
	if v.Version == "" {
		v.Get(t, "/")
	}
	ws, response, err := websocket.Dial(t.Context(), v.URL+"/ws", &websocket.DialOptions{HTTPClient: v.Client, HTTPHeader: v.header()}) //nolint:bodyclose // the library closes it
	if err != nil && response != nil {
		return nil, response.StatusCode
	}
	sshtest.Must(t, err)
	ws.SetReadLimit(-1)
	t.Cleanup(func() { _ = ws.CloseNow() })
	return &Socket{T: t, Conn: ws}, response.StatusCode
}

// Open starts a session as the page does, in a window of 80×24. The code is for a private server.
func (v *Visitor) Open(t testing.TB, path, code string) *Socket {
	t.Helper()
	s, status := v.Dial(t)
	if s == nil {
		t.Fatalf("the socket was refused with status %d", status)
	}
	sshtest.Must(t, s.write(wire.Hello{Page: v.Version, Path: path, Code: code}))
	_ = s.Send(wire.Input{Window: &wire.Window{Width: 80, Height: 24, Rows: 21}}) // a refusal may have closed it
	return s
}

// Enter is a first visit, which gives a name.
func (v *Visitor) Enter(t testing.TB, path, name string) *Socket {
	t.Helper()
	s := v.Open(t, path, "")
	s.Until(func() bool { return s.Field.Wanted })
	s.Type(name)
	s.Until(func() bool { return s.Page.Path != "" })
	return s
}

// Socket is a page's connection, and what the page would be showing.
type Socket struct {
	T        testing.TB
	Conn     *websocket.Conn
	Question wire.Question
	Field    wire.Field
	Page     wire.Page
	Bye      *wire.Bye
	rows     []string
}

func (s *Socket) write(message any) error {
	data, err := json.Marshal(message)
	return errors.Join(err, s.Conn.Write(s.T.Context(), websocket.MessageText, data))
}

// Send sends a message. Like Next and Play it returns its error, so any goroutine may call it.
func (s *Socket) Send(in wire.Input) error { return s.write(in) }

// Type sends a whole line.
func (s *Socket) Type(line string) {
	s.T.Helper()
	sshtest.Must(s.T, s.Send(wire.Input{Line: &line, Key: "enter"}))
}

// Next reads an update.
func (s *Socket) Next() error {
	ctx, cancel := context.WithTimeout(s.T.Context(), sshtest.Patience)
	defer cancel()
	_, message, err := s.Conn.Read(ctx)
	if err != nil {
		return fmt.Errorf("%w, at:\n%s", err, s.Screen())
	}
	var u struct {
		wire.Update
		Grid []any
	}
	if err := json.Unmarshal(message, &u); err != nil {
		return fmt.Errorf("%w in %q", err, message)
	}
	replace(&s.Question, u.Question)
	replace(&s.Field, u.Field)
	replace(&s.Page, u.Page)
	s.Bye = u.Bye
	if u.Grid != nil {
		s.rows = changed(s.rows, u.Grid)
	}
	return nil
}

func replace[T any](part, news *T) {
	if news != nil {
		*part = *news
	}
}

// changed applies a change, in the format of tui/internal/grid.
func changed(old []string, change []any) []string {
	rows := make([]string, len(change))
	for y, row := range change {
		switch row := row.(type) {
		case float64:
			if row == 0 {
				row = float64(y + 1)
			}
			rows[y] = old[int(row)-1]
		case []any:
			for _, run := range row {
				rows[y] += run.([]any)[2].(string)
			}
		}
	}
	return rows
}

// Screen returns the text of the grid, and of the note beneath it.
func (s *Socket) Screen() string { return strings.Join(s.rows, "\n") + "\n" + string(s.Field.Note) }

// Until reads until a condition holds.
func (s *Socket) Until(holds func() bool) {
	s.T.Helper()
	for !holds() {
		if s.Bye != nil {
			s.T.Fatalf("the session ended: %+v", *s.Bye)
		}
		sshtest.Must(s.T, s.Next())
	}
}

// See reads until the screen shows the text, and returns the screen.
func (s *Socket) See(text string) string {
	s.T.Helper()
	s.Until(func() bool { return strings.Contains(s.Screen(), text) })
	return s.Screen()
}

// Ended reads until the server says goodbye.
func (s *Socket) Ended() wire.Bye {
	s.T.Helper()
	s.Until(func() bool { return s.Bye != nil })
	return *s.Bye
}

// TurnMark begins the page's title while a game waits for the player.
const TurnMark = "●"

// Play answers the game's questions at random, until the connection ends.
func (s *Socket) Play(chance *rand.Rand) error {
	for {
		if q := s.Question; strings.HasPrefix(s.Page.Title, TurnMark) {
			free := slices.DeleteFunc(slices.Clone(q.Options), func(o wire.Option) bool { return o.Barred || o.Mark != "" })
			if len(free) > 0 {
				// Marks are added one at a time, until Confirm takes them.
				if err := s.Send(wire.Input{Pick: &free[chance.IntN(len(free))].ID, Of: q.Serial}); err != nil {
					return err
				}
			}
			if q.Several {
				_ = s.Send(wire.Input{Key: "confirm", Of: q.Serial}) // the next read fails too
			}
		}
		if err := s.Next(); err != nil {
			return err
		}
	}
}
