package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/charmbracelet/ssh"
	"github.com/charmbracelet/wish"
)

// floorCommand makes the swarm's own binary serve as the floor, so that its costs are those of a process apart.
const floorCommand = "serve-floor"

// floor is the least that a chat over SSH can be. It has no screen, no names and no storage, and does not even echo.
type floor struct {
	mu    sync.Mutex
	rooms map[string][]chan string
}

func becomeFloorIfAsked() {
	if len(os.Args) == 4 && os.Args[1] == floorCommand {
		fmt.Fprintln(os.Stderr, "swarm:", serveFloor(os.Args[3]))
		os.Exit(1)
	}
}

func serveFloor(address string) error {
	f := &floor{rooms: map[string][]chan string{}}
	server, err := wish.NewServer(wish.WithAddress(address), wish.WithHostKeyPath("floor-key"),
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		wish.WithMiddleware(func(ssh.Handler) ssh.Handler { return f.serve }))
	if err != nil {
		return err
	}
	return server.ListenAndServe()
}

func (f *floor) serve(s ssh.Session) {
	room, lines := s.RawCommand(), make(chan string, 64)
	f.mu.Lock()
	f.rooms[room] = append(f.rooms[room], lines)
	f.mu.Unlock()
	lines <- "\x1b[999H room\r" // as an input line, which tells the player that it has arrived
	go func() {
		for line := range lines {
			_, _ = io.WriteString(s, line) // the swarm counts what does not arrive
		}
	}()
	for in := bufio.NewReaderSize(s, 256); ; {
		line, err := in.ReadString('\r')
		if err != nil {
			return
		}
		f.mu.Lock()
		readers := f.rooms[room]
		f.mu.Unlock()
		for _, reader := range readers {
			reader <- s.User() + ": " + line[:len(line)-1] + "\n"
		}
	}
}
