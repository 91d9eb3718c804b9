package session

import (
	"context"
	"io"
	"slices"

	"github.com/charmbracelet/ssh"
	gossh "golang.org/x/crypto/ssh"

	"nightfall/session/internal/gate"
)

// writeChunk is the most that goes in one packet. The library keeps buffers as large as the largest ever sent.
const writeChunk = 1400

// channel is one session channel. It answers the client's requests itself, because the library's loop
// takes any number of variables, agrees to forward an agent, and races or blocks on a resize.
// Only the request that starts the session is passed on, and so reaches the wish middleware.
type channel struct {
	gossh.Channel
	conn     *conn
	peer     gossh.Conn
	terminal terminal
	open     context.Context // ends with the channel, which a shared connection may outlive
	started  bool
	broken   bool // output has failed
	writing  *gate.StallWatch
	prober   gate.Prober
}

func serveChannel(server *ssh.Server, peer *gossh.ServerConn, offer gossh.NewChannel, ctx ssh.Context) {
	c := connOf(ctx)
	defer c.SurvivePanic()
	switch {
	case !c.AllowRequest():
		return
	case offer.ChannelType() != "session":
		_ = offer.Reject(gossh.Prohibited, explain("forwarding"))
		return
	case !c.OpenStream(func() { _ = ping(peer) }):
		_ = offer.Reject(gossh.ResourceShortage, explain(gate.Streams))
		return
	}
	defer c.CloseStream()
	accepted, requests, err := offer.Accept()
	if err != nil {
		return
	}
	defer gossh.DiscardRequests(requests) // after a panic, or the connection's loop could block for good
	defer c.SurvivePanic()

	open, closed := context.WithCancel(context.Background())
	defer closed()
	ch := &channel{Channel: accepted, conn: c, peer: peer, open: open, writing: c.WatchWrites()}
	defer ch.writing.Close()
	// A client can send on the error stream too, and what nobody reads piles up.
	defer c.WhenTalkative(func() { _, _ = io.Copy(io.Discard, accepted.Stderr()) })()

	for request := range requests {
		if ch.handle(request) {
			ssh.DefaultSessionHandler(server, peer, starter{offer, ch, request}, channelContext{ctx, ch})
		}
	}
}

// handle answers a request, or reports that it is the one that starts the session.
func (ch *channel) handle(request *gossh.Request) (starts bool) {
	c, granted := ch.conn, false
	switch {
	case request.Type == "window-change":
		c.Resized()
		granted = ch.terminal.resize(request.Payload)
	case !c.AllowRequest():
	case ch.started:
	case request.Type == "pty-req":
		granted = ch.terminal.allocate(request.Payload)
	case request.Type == "env":
		granted = ch.terminal.setVariable(request.Payload)
	case slices.Contains([]string{"shell", "exec"}, request.Type) && c.BeginSession():
		ch.started = true
		return true
	}
	_ = request.Reply(granted, nil)
	return false
}

// Write sends output as it is, with no line endings changed.
func (ch *channel) Write(p []byte) (int, error) { return ch.send(ch.Channel, p) }

// send cuts the connection if the client takes nothing for too long. One goroutine sends at a time.
func (ch *channel) send(stream io.Writer, p []byte) (sent int, err error) {
	defer ch.writing.End()
	for chunk := range slices.Chunk(p, writeChunk) {
		ch.writing.Begin()
		n, err := stream.Write(chunk)
		sent += n
		if err != nil {
			ch.broken = true
			return sent, err
		}
	}
	return sent, nil
}

// errorStream is the channel's standard error, under the same time limit as its output.
type errorStream struct{ *channel }

func (e errorStream) Write(p []byte) (int, error) { return e.send(e.Stderr(), p) }

// probe calls alive once the client has answered a ping. It does not wait.
func (ch *channel) probe(alive func()) {
	ch.prober.Probe(ch.conn.Conn, func() error { return ping(ch.peer) }, alive)
}

// starter shows the library a channel whose only request is the one that starts its session.
type starter struct {
	gossh.NewChannel
	channel *channel
	request *gossh.Request
}

func (s starter) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	requests := make(chan *gossh.Request, 1)
	requests <- s.request
	close(requests)
	return s.channel, requests, nil
}

// channelContext carries a session's channel to the middleware. The context beneath is the whole connection's.
type channelContext struct {
	ssh.Context
	channel *channel
}

func channelOf(s ssh.Session) *channel { return s.Context().(channelContext).channel }
