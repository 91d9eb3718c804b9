package main

import (
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"nightfall/cmd/sshd/internal/collector"
)

// What a server costs at the most, garbage included.
const (
	baseMemory    = 48 << 20
	sessionMemory = 320 << 10
	roomMemory    = 1 << 20
	// The budget allows for one room to this many sessions. Each person may have a table of bots.
	sessionsPerRoom = 4
	// fewestSessions seat the largest table twice, on any machine.
	fewestSessions = 32
	// unknownMemory is assumed where the system does not say.
	unknownMemory = 512 << 20
)

// budget is what fits in a machine.
type budget struct {
	heap            int64
	sessions, rooms int
}

// machineMemory is the machine's memory, or the limit of the process's cgroup if that is less.
func machineMemory() uint64 {
	total, err := memlimit.FromSystem()
	if err != nil {
		total = unknownMemory
	}
	if limit, err := memlimit.FromCgroup(); err == nil && limit > 0 {
		return min(total, limit)
	}
	return total
}

// budgetFor leaves a quarter of the memory to the system, to sockets and to SQLite, which Go does not count.
func budgetFor(memory uint64) budget {
	heap := int64(memory / 4 * 3)
	sessions := max(int((heap-baseMemory)/(sessionMemory+roomMemory/sessionsPerRoom)), fewestSessions)
	return budget{heap: heap, sessions: sessions, rooms: sessions / sessionsPerRoom}
}

// limitMemory makes Go collect garbage sooner, and harder as the machine fills, unless the owner has said otherwise.
func limitMemory(p *process) {
	if p.getenv("GOGC") == "" {
		go collector.Run(p.ctx)
	}
	if p.getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(budgetFor(machineMemory()).heap)
	}
}
