package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"nightfall/internal/sshtest"
	"nightfall/internal/webtest"
	"nightfall/internal/wire"
)

func (s site) visitor(header ...string) *webtest.Visitor {
	v := &webtest.Visitor{URL: s.url, Header: http.Header{}}
	for _, line := range header {
		name, value, _ := strings.Cut(line, ": ")
		v.Header.Add(name, value)
	}
	return v
}

var linkCommand = regexp.MustCompile(`/link ([A-Z0-9-]{6,})`)

// linkCode asks for a link code over ssh.
func linkCode(conn *sshtest.Conn) string {
	conn.T.Helper()
	p := conn.API("link")
	return linkCommand.FindStringSubmatch(p.Until(func(l sshtest.Line) bool { return linkCommand.MatchString(l.Text) }).Text)[1]
}

func TestThePageIsSmallAndKeepsToItself(t *testing.T) {
	s := serveSite(t)
	for _, path := range []string{"/", "/join/ABCD", "/watch/ABCD/", "/room/%E5%91%A8%E4%BA%94"} {
		v := s.visitor("Accept-Encoding: gzip")
		reply := v.Get(t, path)
		if reply.Status != http.StatusOK || reply.Header.Get("Content-Encoding") != "gzip" || len(reply.Body) > 60_000 {
			t.Errorf("%s has status %d and %d bytes", path, reply.Status, len(reply.Body))
		}
		t.Log(len(reply.Body), "bytes")
		contains(t, reply.Header.Get("Content-Security-Policy"), "default-src 'none'", "script-src 'sha256-", "connect-src 'self'", "frame-ancestors 'none'")
		if !v.Cookie.HttpOnly || v.Cookie.SameSite != http.SameSiteLaxMode {
			t.Errorf("the cookie is %s", v.Cookie)
		}
	}
	if status := s.visitor().Get(t, "/metrics").Status; status != http.StatusNotFound {
		t.Errorf("another path has status %d", status)
	}
	contains(t, s.visitor("Accept-Language: de, zh-TW;q=0.8, en;q=0.5").Get(t, "/").Body, `<html lang="zh"`)
}

func TestOnlyTheOwnPageOpensASocket(t *testing.T) {
	s := serveSite(t)
	for origin, want := range map[string]int{
		s.url: http.StatusSwitchingProtocols, "http://other.test": http.StatusForbidden, "null": http.StatusForbidden,
		"http://127.0.0.1:1": http.StatusForbidden, s.url + ".other.test": http.StatusForbidden,
	} {
		if _, status := s.visitor("Origin: " + origin).Dial(t); status != want {
			t.Errorf("from %s the status is %d, want %d", origin, status, want)
		}
	}
}

func TestABrowserKeepsItsNameAndLinksToSSH(t *testing.T) {
	s := serveSite(t, "--log-level", "debug", "--metrics", "127.0.0.1:0")
	bea := s.visitor()
	first := bea.Enter(t, "/room/friday", "bea")
	first.See(s.url + "/room/friday")
	_, metrics := get(t, "http://"+s.logged("serving metrics")["address"].(string)+"/metrics")
	contains(t, metrics, "\nnightfall_web_sessions 1\n")

	second := bea.Open(t, "/", "")
	second.Until(func() bool { return second.Page.Path == "/room/friday" })
	if bye := first.Ended(); bye.Then != wire.Wait {
		t.Errorf("the first tab would take the seat back: %+v", bye)
	}
	other := s.visitor().Open(t, "/", "")
	other.Type("bea")
	other.See("The name bea belongs")

	second.Type("/link")
	code := linkCommand.FindStringSubmatch(strings.Join(strings.Fields(second.See("minutes")), " "))[1]
	laptop := s.connect("laptop", sshtest.NewKey(t)).API("link " + code)
	laptop.Until(func(l sshtest.Line) bool { return l.Type == "you" && l.Name == "bea" })

	// The other way round, the code is typed in place of a name.
	annsCode, phone := linkCode(s.connect("ann", sshtest.NewKey(t))), s.visitor().Open(t, "/", "")
	phone.Type("/link " + annsCode)
	phone.See("signs in as ann")
	for _, secret := range []string{bea.Cookie.Value, code, annsCode} {
		if strings.Contains(s.log.String(), secret) {
			t.Errorf("the log holds %s", secret)
		}
	}
}

func TestAPrivateServerAdmitsABrowserOnlyByALink(t *testing.T) {
	key := sshtest.NewKey(t)
	s := serveSite(t, "--allow-keys", key.File(t)+".pub")
	phone := s.visitor()
	for _, code := range []string{"", "AAAA-AAAA"} {
		if bye := phone.Open(t, "/", code).Ended(); bye.Then != wire.AskCode {
			t.Errorf("with the code %q: %+v", code, bye)
		}
	}
	code := linkCode(s.connect("ann", key))
	phone.Open(t, "/", "/link "+code).See("ann")
	phone.Open(t, "/room/friday", "").See("ann")
	if bye := s.visitor().Open(t, "/", code).Ended(); bye.Then != wire.AskCode {
		t.Errorf("with a used code: %+v", bye)
	}
}

func TestABanHoldsForABrowser(t *testing.T) {
	key := sshtest.NewKey(t)
	s := siteOf(serveWith(t, []string{"NIGHTFALL_WEB_PROXIES=127.0.0.1"}, t.TempDir(), append(withPage, "--admin-keys", key.File(t)+".pub")...))
	boss, troll := s.connect("boss", key), s.visitor("X-Forwarded-For: 192.0.2.7")
	page := troll.Enter(t, "/", "troll")
	boss.Run("ban troll", "")
	contains(t, page.Ended().Text, "banned")
	contains(t, troll.Open(t, "/", "").Ended().Text, "banned")
	boss.Run("ban 192.0.2.7", "")
	contains(t, s.visitor("X-Forwarded-For: 192.0.2.7").Open(t, "/", "").Ended().Text, "banned")
	s.visitor("X-Forwarded-For: 192.0.2.8").Enter(t, "/", "friend")
}

func TestAnAddressIsTakenOnlyFromATrustedProxy(t *testing.T) {
	for proxies, want := range map[string]string{"": "127.0.0.1", "127.0.0.1": "192.0.2.2", "127.0.0.1,192.0.2.2": "192.0.2.1"} {
		s := siteOf(serveWith(t, []string{"NIGHTFALL_WEB_PROXIES=" + proxies}, t.TempDir(), withPage...))
		s.visitor("X-Forwarded-For: 192.0.2.1, 192.0.2.2").Enter(t, "/", "bea")
		if got := s.logged("session began")["address"]; got != want {
			t.Errorf("trusting %q, the address is %s, want %s", proxies, got, want)
		}
	}
}

func TestBothWaysInShareTheLimits(t *testing.T) {
	s := serveSite(t, "--max-sessions", "1")
	s.connect("ann", nil).API("").Await("you")
	contains(t, s.visitor().Open(t, "/", "").Ended().Text, "full")

	s = serveSite(t, "--max-per-address", "1")
	s.connect("ann", nil)
	if reply := s.visitor().Get(t, "/"); reply.Status != http.StatusTooManyRequests {
		t.Errorf("a second connection got %+v", reply)
	}
}

func TestRequestsAndMessagesAreBounded(t *testing.T) {
	s := siteOf(serveWith(t, []string{"NIGHTFALL_HANDSHAKE_TIMEOUT=2s"}, t.TempDir(), withPage...))
	silent, _ := s.visitor().Dial(t)
	for request, want := range map[string]string{
		"GET / HTTP/1.1\r\nHost: x\r\nContent-Length: 1\r\n\r\nx":                     "HTTP/1.1 413",
		"GET / HTTP/1.1\r\nHost: x\r\nX: " + strings.Repeat("x", 21<<10) + "\r\n\r\n": "HTTP/1.1 431",
		"GET / HTTP/1.1\r\nHost: x\r\n":                                               "", // it never ends, and is cut
	} {
		socket, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
		must(t, err)
		must(t, socket.SetDeadline(time.Now().Add(sshtest.Patience)))
		fmt.Fprint(socket, request)
		reply, err := io.ReadAll(socket)
		if socket.Close(); !strings.HasPrefix(string(reply), want) || want == "" && err != nil {
			t.Errorf("%.50q got %.50q and %v", request, reply, err)
		}
	}
	if err := silent.Next(); err == nil || strings.Contains(err.Error(), "deadline") {
		t.Errorf("a socket that said nothing was not cut: %v", err)
	}

	s = serveSite(t)
	long := s.visitor().Enter(t, "/", "bea")
	long.Type(strings.Repeat("x", 9<<10))
	var err error
	for err == nil {
		err = long.Next()
	}
	if websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("a long message led to %v", err)
	}
}

func TestOddMessagesDoNoHarm(t *testing.T) {
	s := serveSite(t)
	page := s.visitor().Enter(t, "/", "bea")
	var messages []string
	for _, size := range []int{-1, 0, 1, 1 << 40} {
		messages = append(messages, fmt.Sprintf(`{"window":{"width":%d,"height":%[1]d,"rows":%[1]d}}`, size), fmt.Sprintf(`{"scroll":%d,"at":%[1]d}`, size))
		for serial := range 4 {
			messages = append(messages, fmt.Sprintf(`{"item":%d,"of":%d}`, size<<8-1, serial), fmt.Sprintf(`{"pick":"?","of":%d}`, serial))
		}
	}
	for key := range strings.FieldsSeq("? confirm channel latest space recall left right up down tab f1 f2 f3 f4 f5 f2 menu qr back") {
		messages = append(messages, `{"key":"`+key+`"}`)
	}
	messages = append(messages, `{"resume":{"draft":"\u001b[2J\u0001","channel":"?","path":"/room/a b=c"}}`, `{"window":{"width":80,"height":24,"rows":21}}`)
	for _, place := range []string{"/help", "/settings", "/play standard"} {
		page.Type(place)
		for _, message := range messages {
			var in wire.Input
			must(t, json.Unmarshal([]byte(message), &in))
			must(t, page.Send(in))
		}
	}
	page.Type("/quit")
	if bye := page.Ended(); bye.Then != wire.Wait || strings.Contains(s.log.String(), `"level":"error"`) {
		t.Errorf("it ended with %+v:\n%s", bye, s.log)
	}
}

func TestATapMeantForTheGameDoesNothingAfterIt(t *testing.T) {
	s := serveSite(t)
	ann := s.connect("ann", nil).API("new standard")
	bea := s.visitor().Enter(t, "/watch/"+ann.Await("room").Code, "bea")
	offersSeat := func() bool {
		return slices.ContainsFunc(bea.Question.Options, func(o wire.Option) bool { return o.ID == "sit" })
	}
	bea.Until(offersSeat)
	ann.Do("start")
	bea.See("Night 1")
	late := wire.Input{Pick: new("sit"), Of: bea.Question.Serial}
	ann.Do("end")
	bea.Until(offersSeat)
	must(t, bea.Send(late))
	bea.Type("still watching")
	if bea.See("still watching"); !offersSeat() {
		t.Errorf("the tap took a seat:\n%s", bea.Screen())
	}
}

func TestAPageFromAnotherReleaseIsToldToReload(t *testing.T) {
	v := serveSite(t).visitor()
	v.Version = "old"
	if bye := v.Open(t, "/", "").Ended(); bye.Then != wire.Reload {
		t.Errorf("it was told %+v", bye)
	}
}

func TestPlainHTTPBeyondThisMachineGetsAWarning(t *testing.T) {
	for url, warned := range map[string]bool{"": false, "http://play.example.com": true} {
		s := serveSite(t, "--web-url", url)
		if s.await(s.out, "fingerprint"); strings.Contains(s.log.String(), "plain HTTP") != warned {
			t.Errorf("for %q the log is:\n%s", url, s.log)
		}
	}
}

func TestInvitationsHaveTheLinkOnEveryFace(t *testing.T) {
	const link = "https://play.example.com/room/friday"
	s := serveSite(t, "--web-url", "https://play.example.com")
	contains(t, s.connect("ann", nil).API("room friday").Await("room").Raw, link)
	s.connect("bob", nil).Start("plain room friday").Expect(link)
	screen := s.connect("cat", nil).Terminal("xterm-256color", 80, 24, "room friday")
	screen.See(link)
	screen.Type("/qr\r")
	screen.See("█ ███ █")
}

func TestADraftComesBackOnTheChannelThatItWasWrittenFor(t *testing.T) {
	s := serveSite(t)
	ann := s.connect("ann", nil).API("room friday")
	ann.Await("room")
	page := s.visitor().Enter(t, "/room/friday", "bea")
	page.See("Room friday")
	must(t, page.Send(wire.Input{Resume: &wire.Resume{Draft: "let us kill ann", Channel: "team"}}))
	page.Type("let us kill ann")
	must(t, page.Send(wire.Input{Line: new("")}))
	page.Type("good evening")
	if heard := ann.Until(func(l sshtest.Line) bool { return l.Type == "chat" && l.From == "bea" }); heard.Text != "good evening" {
		t.Errorf("the table heard %s", heard.Raw)
	}
}
