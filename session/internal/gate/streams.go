package gate

// OpenStream takes a place for a stream, if there is one. Ping asks a silent client for a sign of life, and may block.
func (c *Conn) OpenStream(ping func()) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if full(c.streams, c.limits.Streams) {
		c.gate.note(Streams, "address", c.address)
		return false
	}
	c.ping = ping
	c.countLocked(1, 0)
	return true
}

// CloseStream gives a stream's place back.
func (c *Conn) CloseStream() {
	c.count(-1, 0)
	c.closeIfDrained()
}

// BeginSession counts a session as running on one of the streams, until EndSession. It fails once the gate is shut.
func (c *Conn) BeginSession() bool {
	begun := c.gate.begin()
	if begun {
		c.count(0, 1)
	}
	return begun
}

// EndSession counts a session out.
func (c *Conn) EndSession() {
	c.count(0, -1)
	c.gate.inside.Done()
}

func (c *Conn) count(streams, sessions int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.countLocked(streams, sessions)
}

// countLocked keeps a connection on the handshake's clock whenever it runs nothing, or holds a stream that runs nothing.
func (c *Conn) countLocked(streams, sessions int) {
	c.streams += streams
	c.sessions += sessions
	unused := c.sessions == 0 || c.streams > c.sessions
	switch {
	case !unused:
		c.handshake.stop()
	case !c.unused && c.open.Err() == nil:
		c.handshake.set(c.limits.Handshake)
	}
	c.unused = unused
}

// closeIfDrained ends a connection of a stopping server, once its client has taken every goodbye.
func (c *Conn) closeIfDrained() {
	c.mu.Lock()
	done := c.streams == 0 && c.gate.stopping.Err() != nil
	c.mu.Unlock()
	if done {
		c.Close()
	}
}
