package main

import (
	"bytes"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

// report is what a run prints. A delivery is one line of table chat on one other player's screen,
// timed from the writer's Enter.
type report struct {
	Sessions int     `json:"sessions"`
	Tables   int     `json:"tables"`
	Seconds  float64 `json:"seconds"`

	Keys       int64 `json:"key_presses"`
	Asks       int64 `json:"asks"`
	Answers    int64 `json:"answers"`
	Games      int64 `json:"games_finished"`
	Returns    int64 `json:"drops_and_returns"`
	Cut        int64 `json:"sessions_cut"`
	Deliveries int   `json:"deliveries"`
	Lost       int   `json:"deliveries_lost"`

	P50                float64 `json:"delay_p50_ms"`
	P99                float64 `json:"delay_p99_ms"`
	BytesPerSecond     float64 `json:"bytes_per_session_second"`
	ServerCores        float64 `json:"server_cores"`
	CPUPerSession      float64 `json:"cpu_us_per_session_second"`
	PeakMiB            float64 `json:"server_peak_mib"`
	KiBPerSession      float64 `json:"kib_per_session"`
	MiBByMinute        []int   `json:"server_mib_by_minute,omitempty"`
	SeatedAfterRestart float64 `json:"seated_after_restart_seconds,omitempty"`
}

// seatMask is a set of a table's players.
type seatMask uint16

// meter counts what the players do and see.
type meter struct {
	bytes, keys, asks, answers, games, returns, cut, tokens, traces atomic.Int64

	mu        sync.Mutex
	began     time.Time
	measuring bool
	lines     map[int]*line
}

// line is a line of chat that was sent while measuring.
type line struct {
	table    *table
	sentAt   time.Time
	awaited  seatMask
	delays   []time.Duration
	forTable bool // the table's host saw it, so it was not refused or for a team
}

const tokenDigits = 7

// noteCut counts a session that ended by itself.
func (m *meter) noteCut(name string, cause error) {
	m.cut.Add(1)
	fmt.Fprintln(os.Stderr, "swarm:", name, "was cut:", cause)
}

func (m *meter) newToken() int { return int(m.tokens.Add(1)) }

func tokenText(token int) string { return fmt.Sprintf("zq%0*d", tokenDigits, token) }

func eachToken(text []byte, found func(int)) {
	for {
		var ok bool
		if _, text, ok = bytes.Cut(text, []byte("zq")); !ok || len(text) < tokenDigits {
			return
		}
		if token, err := strconv.Atoi(string(text[:tokenDigits])); err == nil {
			found(token)
		}
	}
}

func (m *meter) begin() {
	for _, counter := range []*atomic.Int64{&m.bytes, &m.keys, &m.asks, &m.answers, &m.games, &m.returns} {
		counter.Store(0)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.began, m.measuring, m.lines = time.Now(), true, map[int]*line{}
}

func (m *meter) sent(token int, t *table, readers seatMask) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.measuring {
		m.lines[token] = &line{table: t, sentAt: time.Now(), awaited: readers}
		time.AfterFunc(lateness, func() { m.trace(token) })
	}
}

// trace prints the screens that a line has not reached in time, for the first few such lines.
func (m *meter) trace(token int) {
	const mostTraces = 5
	m.mu.Lock()
	l := *m.lines[token]
	m.mu.Unlock()
	for _, p := range l.table.players {
		if l.forTable && l.awaited&p.bit != 0 && m.traces.Add(1) <= mostTraces {
			fmt.Fprintf(os.Stderr, "swarm: %s has not seen %s after %v, on this screen:\n%s", p.name, tokenText(token), lateness, p.picture())
		}
	}
}

func (m *meter) reachedTable(token int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if l := m.lines[token]; l != nil {
		l.forTable = true
	}
}

func (m *meter) shown(token int, reader seatMask) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if l := m.lines[token]; l != nil && l.awaited&reader != 0 {
		l.awaited &^= reader
		l.delays = append(l.delays, time.Since(l.sentAt))
	}
}

// excuse stops waiting for a player who drops while a line is on its way.
func (m *meter) excuse(t *table, reader seatMask) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, l := range m.lines {
		if l.table == t && time.Since(l.sentAt) < lateness {
			l.awaited &^= reader
		}
	}
}

func (m *meter) end(sessions int) *report {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.measuring = false
	seconds := time.Since(m.began).Seconds()
	return &report{
		Sessions: sessions, Seconds: seconds, Keys: m.keys.Load(), Asks: m.asks.Load(), Answers: m.answers.Load(),
		Games: m.games.Load(), Returns: m.returns.Load(),
		Cut: m.cut.Load(), BytesPerSecond: float64(m.bytes.Load()) / seconds / float64(sessions),
	}
}

func (m *meter) countLines(r *report) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var delays []time.Duration
	for _, l := range m.lines {
		if l.forTable {
			delays, r.Lost = append(delays, l.delays...), r.Lost+bits.OnesCount16(uint16(l.awaited))
		}
	}
	slices.Sort(delays)
	r.Deliveries = len(delays)
	if len(delays) > 0 {
		at := func(share float64) float64 { return delays[int(share*float64(len(delays)-1))].Seconds() * 1000 }
		r.P50, r.P99 = at(0.5), at(0.99)
	}
}
