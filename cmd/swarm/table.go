package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// betweenGames is how long a table reads the story before its rematch.
const betweenGames = 10 * time.Second

// table is one room. Its host watches over JSON: it starts each game, and its word decides which lines
// reached the whole table, and so must show on every screen.
type table struct {
	swarm   *swarm
	name    string
	rules   string
	players []*player
	playing atomic.Bool
}

var (
	seatsOption = regexp.MustCompile(`seats=(\d+)`)
	botsOption  = regexp.MustCompile(` \+(\d+) bots$`)
)

func newTable(s *swarm, number, people int) *table {
	t := &table{swarm: s, name: fmt.Sprint("t", number)}
	for i := range people {
		t.players = append(t.players, &player{table: t, bit: 1 << i, name: fmt.Sprint(t.name, "p", i), changed: make(chan struct{}, 1)})
	}
	return t
}

// planTable plans a game for at most this many people. Bots take any seats that are left.
func planTable(s *swarm, number int, rules string, most int) (*table, error) {
	match := seatsOption.FindStringSubmatch(rules)
	if match == nil {
		return nil, fmt.Errorf("the table %q needs seats=N", rules)
	}
	seats, _ := strconv.Atoi(match[1])
	if bots := botsOption.FindStringSubmatch(rules); bots != nil {
		count, _ := strconv.Atoi(bots[1])
		rules, seats = strings.TrimSuffix(rules, bots[0]), seats-count
	}
	t := newTable(s, number, min(max(seats, 1), most))
	t.rules = rules
	return t, nil
}

// hostLine is what the host reads of a JSON line.
type hostLine struct {
	Type, State, Code, Channel, Text string
	Members                          []struct{}
}

type host struct {
	in    io.Writer
	lines *json.Decoder
}

func (h host) do(command string) {
	_ = json.NewEncoder(h.in).Encode(map[string]string{"command": command})
}

func (h host) await(match func(hostLine) bool) (line hostLine, err error) {
	for err == nil && !match(line) {
		line = hostLine{}
		if err = h.lines.Decode(&line); line.Type == "error" {
			err = fmt.Errorf("the server refused: %s", line.Text)
		}
	}
	return line, err
}

// open seats the players and starts the first game.
func (t *table) open(ctx context.Context) error {
	conn, in, out, err := t.swarm.server.session(t.name+"host", "api new "+t.rules, noTerminal)
	if err != nil {
		return err
	}
	defer time.AfterFunc(patience, func() { conn.Close() }).Stop()
	h := host{in, json.NewDecoder(out)}
	room, err := h.await(func(line hostLine) bool { return line.Type == "room" })
	if err != nil {
		return err
	}
	h.do("watch " + room.Code)
	for _, p := range t.players {
		if err := p.connect("join " + room.Code); err != nil {
			return err
		}
	}
	if _, err := h.await(func(line hostLine) bool { return len(line.Members) == len(t.players)+1 }); err != nil {
		return err
	}
	h.do("start")
	if _, err := h.await(func(line hostLine) bool { return line.State == "playing" }); err != nil {
		return err
	}
	t.playing.Store(true)
	t.swarm.busy.Go(func() { t.watch(ctx, h) })
	for _, p := range t.players {
		t.swarm.busy.Go(func() { p.play(ctx) })
	}
	return nil
}

func (t *table) watch(ctx context.Context, h host) {
	for {
		var line hostLine
		if err := h.lines.Decode(&line); err != nil {
			if ctx.Err() == nil {
				t.swarm.meter.noteCut(t.name+"host", err)
			}
			return
		}
		switch {
		case line.Type == "room":
			t.playing.Store(line.State == "playing")
		case line.Type == "chat" && line.Channel == "table":
			eachToken([]byte(line.Text), t.swarm.meter.reachedTable)
		case line.Type == "clock":
			t.swarm.meter.asks.Add(1)
		case line.Type == "over":
			t.swarm.meter.games.Add(1)
			if pause(ctx, min(betweenGames, 3*t.swarm.Think)) {
				h.do("start")
			}
		}
	}
}

// comeBack connects every player again, and waits until each one's screen shows the table.
func (t *table) comeBack(context.Context) error {
	for _, p := range t.players {
		<-p.closed
		if err := p.connect(""); err != nil {
			return err
		}
	}
	return nil
}

// present returns the players whose screens show the table now.
func (t *table) present() (players seatMask) {
	for _, p := range t.players {
		if p.online.Load() {
			players |= p.bit
		}
	}
	return players
}
