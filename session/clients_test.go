package session_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"nightfall/internal/sshtest"
	"nightfall/session"
)

// outsideClients give each program's arguments for a key file, or for none.
var outsideClients = map[string]func(w *world, port, key string) []string{
	"ssh": func(w *world, _, key string) []string {
		if key == "" {
			return w.openSSH("-o", "PubkeyAuthentication=no")
		}
		return w.openSSH("-i", key)
	},
	"dbclient": func(w *world, port, key string) []string {
		args := []string{"-y", "-y", "-p", port}
		if key == "" {
			return args
		}
		w.run("dropbearconvert", "openssh", "dropbear", key, key+".db")
		return append(args, "-i", key+".db")
	},
	"plink": func(w *world, port, key string) []string {
		args := []string{"-batch", "-noagent", "-hostkey", w.hostKey.Fingerprint(), "-P", port}
		if key == "" {
			return args
		}
		w.run("puttygen", key, "-o", key+".ppk")
		return append(args, "-i", key+".ppk")
	},
}

func (w *world) run(program string, args ...string) string {
	w.Helper()
	out, err := exec.CommandContext(w.Context(), sshtest.Program(w, program), args...).CombinedOutput()
	if err != nil {
		w.Fatalf("%s: %v\n%s", program, err, out)
	}
	return string(out)
}

func TestOutsideClientsPlayWithAKeyAndWithout(t *testing.T) {
	for program, arguments := range outsideClients {
		for _, as := range []string{"key", "guest"} {
			t.Run(program+" "+as, func(t *testing.T) {
				t.Parallel()
				w := start(t)
				var file, fingerprint string
				if as == "key" {
					key := sshtest.NewKey(t)
					file, fingerprint = key.File(t), key.Fingerprint()
				}
				_, port, _ := strings.Cut(w.addr, ":")
				args := append(arguments(w, port, file), "ann@127.0.0.1", "api play classic seats=5 pace=instant")
				player := sshtest.NewPlayer(sshtest.Exec(t, program, args...))
				if you := player.Await("you"); you.Name != "ann" || you.Key != fingerprint {
					t.Errorf("got %s", you.Raw)
				}
				player.PlayOut()
				player.Do("quit")
				if status := player.Wait(); status != 0 {
					t.Errorf("the status is %d", status)
				}
			})
		}
	}
}

func TestOpenSSHShowsWhyItWasTurnedAway(t *testing.T) {
	w := start(t, func(s *setup) { s.PerAddress = 1 })
	w.as("ann")
	out, err := exec.Command(sshtest.Program(t, "ssh"), w.openSSH("-o", "PubkeyAuthentication=no", "bob@127.0.0.1", "help")...).CombinedOutput()
	failsWith(t, err, "exit status 255")
	contains(t, string(out), "Too many connections from your address")
	w.wantRefused(session.CausePerAddress, 1)
}

func TestTheExampleClientPlaysAGame(t *testing.T) {
	w, player := start(t), filepath.Join(t.TempDir(), "player")
	w.run("go", "build", "-o", player, "nightfall/examples/player")
	args := w.openSSH("-i", w.keys["boss"].File(t), "robot@127.0.0.1", "api play standard pace=instant")
	for range 2 { // the second time, the last game's end comes first
		contains(t, w.run(player, append([]string{sshtest.Program(t, "ssh")}, args...)...), "You are ", "Winning seats: [")
	}
	if finished := w.hub.Census().Finished; finished != 2 {
		t.Errorf("%d games were finished", finished)
	}
}
