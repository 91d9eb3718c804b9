package gate

import "sync/atomic"

// Prober checks that the client of one stream still answers, with at most one ping under way.
type Prober struct{ busy atomic.Bool }

// Probe calls alive once the client has answered a ping. It does not wait.
func (p *Prober) Probe(c *Conn, ping func() error, alive func()) {
	if p.busy.Swap(true) {
		return
	}
	go func() {
		defer c.SurvivePanic()
		err := ping()
		p.busy.Store(false)
		if err == nil {
			alive()
		}
	}()
}
