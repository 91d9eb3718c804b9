package session

import (
	"time"

	"nightfall/session/internal/gate"
)

// Limits bound what connections may cost. Zero lifts a limit. The hub has limits of its own for players.
type Limits struct {
	// Handshake is how long a connection may hold no session, or a channel that runs none.
	Handshake time.Duration
	// Arriving caps the connections that hold no session. They come on top of the hub's cap on
	// sessions, which is how a seated player gets back into a full server.
	Arriving int
	// PerAddress caps the connections from one IPv4 address or IPv6 /64.
	PerAddress int
	// ConnectsPerMinute is how often one address may connect. A minute's worth may come at once.
	ConnectsPerMinute int
	// AuthTries caps a connection's failed attempts to sign in.
	AuthTries int
	// Channels caps the sessions that share one connection.
	Channels int
	// RequestsPerMinute caps a connection's SSH requests and new channels. A minute's worth may come at once.
	RequestsPerMinute int
	// InputPerSecond is how many bytes are read from a connection, after a burst of eight seconds' worth.
	// Legal answers do not count.
	InputPerSecond int
	// Write is how long a client may accept no output.
	Write time.Duration
	// KeepAlive is the silence after which a client is asked whether it is there. It has half as long again to reply.
	KeepAlive time.Duration
}

// DefaultLimits are well above real use: the largest table fits behind one router three times over.
func DefaultLimits() Limits {
	return Limits{
		Handshake:         30 * time.Second,
		Arriving:          1024,
		PerAddress:        64,
		ConnectsPerMinute: 240,
		AuthTries:         6,
		Channels:          8,
		RequestsPerMinute: 600,
		InputPerSecond:    32 << 10,
		Write:             30 * time.Second,
		KeepAlive:         2 * time.Minute,
	}
}

// WithoutAddressLimits returns the limits with those that go by address lifted.
func (l Limits) WithoutAddressLimits() Limits {
	l.PerAddress, l.ConnectsPerMinute = 0, 0
	return l
}

func (l Limits) forGate() gate.Limits {
	return gate.Limits{
		Arriving: l.Arriving, PerAddress: l.PerAddress, ConnectsPerMinute: l.ConnectsPerMinute,
		Streams: l.Channels, RequestsPerMinute: l.RequestsPerMinute, InputPerSecond: l.InputPerSecond,
		Handshake: l.Handshake, Write: l.Write, KeepAlive: l.KeepAlive,
	}
}
