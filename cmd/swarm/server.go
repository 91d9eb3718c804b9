package main

import (
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
)

// server is the process under load. The swarm starts it itself, so it can aim at nothing else.
type server struct {
	binary, dir, address string
	cores                int
	process              *exec.Cmd
	emptyKiB             int
}

func newServer(binary string, cores int) (*server, error) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	defer free.Close()
	dir, err := os.MkdirTemp("", "swarm")
	return &server{binary: binary, dir: dir, address: free.Addr().String(), cores: cores}, err
}

func (s *server) start() error {
	s.process = exec.Command(s.binary, "serve", "--listen", s.address, "--data", s.dir, "--max-sessions", "0", "--max-per-address", "0")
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
	cpu     time.Duration
	peakKiB int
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
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	if _, err := fmt.Sscan(fields[11]+" "+fields[12]+" "+peak, &user, &system, &u.peakKiB); err != nil {
		return u, fmt.Errorf("the server has died: %w", err)
	}
	const tick = 10 * time.Millisecond
	u.cpu = (user + system) * tick
	return u, nil
}

// session runs a command on a new connection, on an 80×24 terminal or on none.
func (s *server) session(name, command string, terminal bool) (conn *ssh.Client, in io.Writer, out io.Reader, err error) {
	if conn, err = s.dial(name); err != nil {
		return nil, nil, nil, err
	}
	session, err := conn.NewSession()
	if err == nil && terminal {
		err = session.RequestPty("xterm-256color", 24, 80, nil)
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
