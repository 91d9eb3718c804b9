package main

import (
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
)

// server is the process under load. The swarm starts it itself, so it can aim at nothing else.
type server struct {
	binary, dir, address string
	command              []string // what follows the binary, before --listen
	metrics              string   // the address of its profiles
	cores                int
	process              *exec.Cmd
	emptyKiB             int
}

func freeAddress() (string, error) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	defer free.Close()
	return free.Addr().String(), nil
}

func newServer(o options) (s *server, err error) {
	s = &server{binary: o.Server, cores: o.Cores}
	if s.address, err = freeAddress(); err != nil {
		return nil, err
	}
	if s.metrics, err = freeAddress(); err != nil {
		return nil, err
	}
	s.dir, err = os.MkdirTemp("", "swarm")
	s.command = []string{"serve", "--data", s.dir, "--max-sessions", "0", "--max-per-address", "0", "--metrics", s.metrics}
	return s, err
}

func (s *server) start() error {
	s.process = exec.Command(s.binary, append(slices.Clip(s.command), "--listen", s.address)...)
	s.process.Dir = s.dir
	if s.cores > 0 {
		s.process.Env = append(os.Environ(), "GOMAXPROCS="+strconv.Itoa(s.cores))
	}
	if err := s.process.Start(); err != nil {
		return err
	}
	for began := time.Now(); time.Since(began) < patience; time.Sleep(20 * time.Millisecond) {
		if probe, err := net.Dial("tcp", s.address); err == nil {
			probe.Close()
			empty, err := s.usage()
			s.emptyKiB = empty.peakKiB
			return err
		}
	}
	s.kill()
	return fmt.Errorf("%s did not listen on %s", s.binary, s.address)
}

func (s *server) kill() {
	if s.process != nil && s.process.Process != nil {
		_ = s.process.Process.Kill() // it may have died by itself
		_ = s.process.Wait()
	}
	s.process = nil
}

func (s *server) remove() { _ = os.RemoveAll(s.dir) }

// dial signs in under a name, with a key that follows from it.
func (s *server) dial(name string) (*ssh.Client, error) {
	seed := sha256.Sum256([]byte(name))
	key, err := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
	if err != nil {
		return nil, err
	}
	return ssh.Dial("tcp", s.address, &ssh.ClientConfig{
		User: name, Auth: []ssh.AuthMethod{ssh.PublicKeys(key)}, HostKeyCallback: ssh.InsecureIgnoreHostKey(), Timeout: patience,
	})
}

type usage struct {
	cpu             time.Duration
	peakKiB, nowKiB int
}

// usage reads Linux's accounts of the process.
func (s *server) usage() (u usage, err error) {
	proc := "/proc/" + strconv.Itoa(s.process.Process.Pid)
	stat, err := os.ReadFile(proc + "/stat")
	if err != nil {
		return u, fmt.Errorf("measuring needs Linux: %w", err)
	}
	status, err := os.ReadFile(proc + "/status")
	if err != nil {
		return u, err
	}
	var user, system time.Duration
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	_, peak, _ := strings.Cut(string(status), "VmHWM:") // VmRSS is the next line
	var unit, label string
	if _, err := fmt.Sscan(fields[11]+" "+fields[12]+" "+peak, &user, &system, &u.peakKiB, &unit, &label, &u.nowKiB); err != nil {
		return u, fmt.Errorf("the server has died: %w", err)
	}
	const tick = 10 * time.Millisecond
	u.cpu = (user + system) * tick
	return u, nil
}

// size is a terminal's.
type size struct{ width, height int }

var noTerminal size

// session runs a command on a new connection.
func (s *server) session(name, command string, terminal size) (conn *ssh.Client, in io.Writer, out io.Reader, err error) {
	if conn, err = s.dial(name); err != nil {
		return nil, nil, nil, err
	}
	session, err := conn.NewSession()
	if err == nil && terminal != noTerminal {
		err = session.RequestPty("xterm-256color", terminal.height, terminal.width, nil)
	}
	if err == nil {
		in, _ = session.StdinPipe() // fails only once the session has started
		out, _ = session.StdoutPipe()
		err = session.Start(command)
	}
	if err != nil {
		conn.Close()
	}
	return conn, in, out, err
}
