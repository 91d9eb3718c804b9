package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"
)

// Rooms of this many take turns to say a line, one in each gap.
const (
	chatRoom = 13
	chatGap  = 160 * time.Millisecond
)

// chatCost is what one server spends on chat. A line counts once for each reader.
type chatCost struct {
	CPUPerLine    float64 `json:"cpu_us_per_line"`
	BytesPerLine  float64 `json:"bytes_per_line"`
	P50           float64 `json:"delay_p50_ms"`
	KiBPerSession float64 `json:"kib_per_session"`
	Lost          int     `json:"deliveries_lost"`
}

type comparison struct {
	Floor       chatCost `json:"floor"`
	Nightfall   chatCost `json:"nightfall"`
	CPURatio    float64  `json:"cpu_ratio"`
	MemoryRatio float64  `json:"memory_ratio"`
}

func compare(ctx context.Context, o options) (c comparison, err error) {
	self, err := os.Executable()
	if err != nil {
		return c, err
	}
	if c.Floor, err = chat(ctx, o, func(s *server) { s.binary, s.command = self, []string{floorCommand} }, ""); err != nil {
		return c, err
	}
	c.Nightfall, err = chat(ctx, o, func(*server) {}, o.Profiles)
	c.CPURatio, c.MemoryRatio = c.Nightfall.CPUPerLine/c.Floor.CPUPerLine, c.Nightfall.KiBPerSession/c.Floor.KiBPerSession
	return c, err
}

func chat(ctx context.Context, o options, choose func(*server), profiles string) (cost chatCost, err error) {
	server, err := newServer(o)
	if err != nil {
		return cost, err
	}
	defer server.remove()
	choose(server)
	o.Warm, o.Profiles = time.Second, profiles
	s := &swarm{options: o, server: server, size: size{100, 30}}
	for seated := 0; seated < o.Sessions; seated += chatRoom {
		s.tables = append(s.tables, newTable(s, len(s.tables), min(chatRoom, o.Sessions-seated)))
	}
	var figures *report
	err = s.during(ctx, (*table).gather, func(func()) (err error) {
		figures, err = s.measure(ctx)
		return err
	})
	if err != nil {
		return cost, err
	}
	perLine := figures.Seconds * float64(o.Sessions) / float64(max(figures.Deliveries, 1))
	return chatCost{figures.CPUPerSession * perLine, figures.BytesPerSecond * perLine, figures.P50, figures.KiBPerSession, figures.Lost}, nil
}

// gather brings the players into a waiting room, where they talk in turn.
func (t *table) gather(ctx context.Context) error {
	for _, p := range t.players {
		if err := p.connect("room " + t.name); err != nil {
			return err
		}
	}
	t.swarm.busy.Go(func() {
		meter := &t.swarm.meter
		for turn := 0; pause(ctx, around(chatGap/2)); turn++ {
			p, token := t.players[turn%len(t.players)], meter.newToken()
			fmt.Fprint(p.keys, "I think seat four is lying ", tokenText(token))
			pause(ctx, chatGap/2)
			meter.sent(token, t, t.present()&^p.bit)
			meter.reachedTable(token)
			_, _ = io.WriteString(p.keys, keyEnter) // the line then counts as lost
		}
	})
	return nil
}
