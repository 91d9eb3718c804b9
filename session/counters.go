package session

// Cause is why the server refused or cut a connection. It never holds a client's text, so it can label a metric.
type Cause string

// The causes.
const (
	CauseBusy        Cause = "busy"         // Limits.Arriving
	CausePerAddress  Cause = "per-address"  // Limits.PerAddress
	CauseConnectRate Cause = "connect-rate" // Limits.ConnectsPerMinute
	CauseHandshake   Cause = "handshake"    // Limits.Handshake
	CauseChannels    Cause = "channels"     // Limits.Channels
	CauseRequests    Cause = "requests"     // Limits.RequestsPerMinute
	CauseStalled     Cause = "stalled"      // Limits.Write
	CauseSilent      Cause = "silent"       // Limits.KeepAlive
	CauseProxy       Cause = "proxy"        // a trusted proxy sent no valid header
	CausePanic       Cause = "panic"
)

var causes = []Cause{
	CauseBusy, CausePerAddress, CauseConnectRate, CauseHandshake, CauseChannels,
	CauseRequests, CauseStalled, CauseSilent, CauseProxy, CausePanic,
}

// Counters are the server's figures, for metrics.
type Counters struct {
	Connections int              // open now
	Arriving    int              // those of them that hold no session
	Accepted    uint64           // since the start, refused ones included
	Refused     map[Cause]uint64 // since the start; every Cause is there
}

// Counters returns the figures as they stand.
func (s *Server) Counters() Counters {
	counters := Counters{Accepted: s.accepted.Load(), Refused: make(map[Cause]uint64, len(causes))}
	counters.Connections, counters.Arriving = s.gate.count()
	for cause, tally := range s.refused {
		counters.Refused[cause] = tally.count.Load()
	}
	return counters
}
