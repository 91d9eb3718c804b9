package session

import "nightfall/session/internal/gate"

// Cause is why the server refused or cut a connection. It never holds a client's text, so it can label a metric.
type Cause string

// The causes.
const (
	CauseBusy        = Cause(gate.Busy)        // Limits.Arriving
	CausePerAddress  = Cause(gate.PerAddress)  // Limits.PerAddress
	CauseConnectRate = Cause(gate.ConnectRate) // Limits.ConnectsPerMinute
	CauseHandshake   = Cause(gate.Handshake)   // Limits.Handshake
	CauseChannels    = Cause(gate.Streams)     // Limits.Channels
	CauseRequests    = Cause(gate.Requests)    // Limits.RequestsPerMinute
	CauseStalled     = Cause(gate.Stalled)     // Limits.Write
	CauseSilent      = Cause(gate.Silent)      // Limits.KeepAlive
	CauseProxy       = Cause(gate.Proxy)       // a trusted proxy sent no valid header
	CauseOrigin      = Cause(gate.Origin)      // a page of another site asked for a socket
	CausePanic       = Cause(gate.Panic)
)

// Counters are the server's figures, for metrics.
type Counters struct {
	Connections int              // open now
	Arriving    int              // those of them that hold no session
	Browsers    int              // sessions in a browser
	Accepted    uint64           // since the start, refused ones included
	Refused     map[Cause]uint64 // since the start; every Cause is there
}

// Counters returns the figures as they stand.
func (s *Server) Counters() Counters {
	figures := s.gate.Counters()
	counters := Counters{Connections: figures.Open, Arriving: figures.Arriving, Accepted: figures.Accepted, Refused: map[Cause]uint64{}}
	counters.Browsers = int(s.browsers.Load())
	for cause, count := range figures.Refused {
		counters.Refused[Cause(cause)] = count
	}
	return counters
}
