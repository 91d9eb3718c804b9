package main

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/vt"

	"nightfall/cmd/sshd/internal/config"
	"nightfall/engine"
	"nightfall/hostkeys"
	"nightfall/internal/sshtest"
	"nightfall/internal/words"
	"nightfall/lobby/store"
)

func fingerprintIn(t testing.TB, dir string) string {
	t.Helper()
	key, err := hostkeys.Load(dir)
	must(t, err)
	return hostkeys.Fingerprint(key)
}

func TestAFirstStartNeedsNoSetUp(t *testing.T) {
	t.Chdir(t.TempDir())
	h := serve(t, "")
	_, port, _ := net.SplitHostPort(h.addr)
	h.await(h.out, "ssh -p "+port+" 127.0.0.1")
	contains(t, h.await(h.out, "fingerprint"), fingerprintIn(t, "nightfall-data"))
	h.logged("invitations show a private address")
	h.connect("ann", sshtest.NewKey(t)).API("play").Until(func(l sshtest.Line) bool { return l.Kind == "role" })
}

func TestTheBinaryHostsEveryFamilyAndLogsNoSecret(t *testing.T) {
	h := spawn(t, t.TempDir(), "--log-level", "debug", "--metrics", ":0", "--public-address", "play.example.com:22")
	web := "http://" + h.logged("serving metrics")["address"].(string)
	h.await(h.out, "ssh play.example.com")
	secrets := []string{"a private remark"}
	for _, rules := range oneOfEachFamily() {
		guest := h.connect("guest-of-"+rules[:3], nil).API("new " + rules + " pace=instant")
		secrets = append(secrets, guest.Await("you").Code, guest.Await("room").Code)
		guest.Say(secrets[0])
		guest.Do("start")
		secrets = append(secrets, guest.PlayOut().Roles...)
	}

	if status, body := get(t, web+"/healthz"); status != http.StatusOK || body != "ok\n" || !strings.HasPrefix(web, "http://127.0.0.1:") {
		t.Errorf("%s/healthz gave %d %q", web, status, body)
	}
	for profile, want := range map[string]int{"heap": http.StatusOK, "goroutine?debug=2": http.StatusNotFound} {
		if status, _ := get(t, web+"/debug/pprof/"+profile); status != want {
			t.Errorf("the profile %s gave %d, want %d", profile, status, want)
		}
	}
	_, metrics := get(t, web+"/metrics")
	played := strconv.Itoa(len(families))
	contains(t, metrics, "\nnightfall_sessions "+played+"\n", "\nnightfall_games_finished_total "+played+"\n", "\nnightfall_storage_failing 0\n",
		`nightfall_connections_refused_total{cause="per-address"} 0`, "\ngo_goroutines ")
	manual, err := os.ReadFile("../../docs/configuration.md")
	must(t, err)
	for _, name := range regexp.MustCompile(`# TYPE (nightfall_\w+)`).FindAllStringSubmatch(metrics, -1) {
		if !strings.Contains(string(manual), "`"+name[1]+"`") {
			t.Errorf("the manual lacks the metric %s", name[1])
		}
	}

	h.stop(syscall.SIGTERM)
	for _, secret := range append(secrets, "private address") {
		if regexp.MustCompile(`[^\w+/]` + regexp.QuoteMeta(secret) + `[^\w+/]`).MatchString(h.log.String() + metrics) {
			t.Errorf("%q is in the log or the metrics:\n%s", secret, h.log)
		}
	}
}

func TestSIGTERMTellsPlayersAndRestoresTheirTerminals(t *testing.T) {
	h := spawn(t, t.TempDir())
	program := h.connect("ann", sshtest.NewKey(t)).API("room friday")
	program.Await("room")
	screen := h.connect("bob", sshtest.NewKey(t)).Terminal("xterm-256color", 80, 24, "room friday")
	screen.See("ann")
	if status := h.stop(syscall.SIGTERM); status != exitOK {
		t.Errorf("exit status %d:\n%s", status, h.log)
	}
	contains(t, program.Await("bye").Text, "restart")
	screen.Wait()
	contains(t, screen.Screen(), "restart")
	screen.Look(func(e *vt.Emulator) {
		if e.IsAltScreen() {
			t.Error("the terminal is still on the alternate screen")
		}
	})
}

func TestSIGHUPReloadsAllOrNothing(t *testing.T) {
	dir := t.TempDir()
	ann, bob := sshtest.NewKey(t), sshtest.NewKey(t)
	file := writeFile(t, filepath.Join(dir, "nightfall.toml"), `welcome = "First welcome"`)
	h := spawn(t, dir, "--config", file)
	stays := h.connect("ann", ann).Start("plain")
	stays.Expect("First welcome")

	writeFile(t, file, "welcome = 'Second welcome'\nallow = ['"+ann.Fingerprint()+"']\nmetrics = 9122\n[house-rules.friday]\nrules = 'classic seats=6'")
	h.signal(syscall.SIGHUP)
	contains(t, h.await(h.log, "only at a restart"), `"metrics"`)
	h.logged("settings reloaded")

	writeFile(t, file, "welcome = 'Third welcome'\nmax-session = 5")
	h.signal(syscall.SIGHUP)
	contains(t, h.logged("reload failed")["err"].(string), "nightfall.toml:2", `did you mean "max-sessions"`)

	stays.Type("/new friday\n")
	stays.Expect("friday")
	h.connect("ann2", ann).Start("plain").Expect("Second welcome")
	if _, err := (sshtest.Login{Addr: h.addr, User: "bob", Key: bob}).Dial(); err == nil {
		t.Error("a key that is not on the list got in")
	}
}

func TestAdminKeysAndTheSessionCap(t *testing.T) {
	admin := sshtest.NewKey(t)
	h := serve(t, t.TempDir(), "--admin-keys", admin.File(t)+".pub", "--max-sessions", "1")
	ann := h.connect("ann", sshtest.NewKey(t))
	ann.API("").Await("lobby")
	if refused := h.connect("bob", sshtest.NewKey(t)).Run("api", ""); refused.Status == 0 || !strings.Contains(refused.Out+refused.Err, "full") {
		t.Errorf("past the cap: %+v", refused)
	}
	contains(t, h.connect("boss", admin).Run("who", "").Out, "ann")
	if refused := ann.Run("who", ""); refused.Status == 0 {
		t.Errorf("a player ran an admin's command: %+v", refused)
	}
}

// listing shows the files that hold data, with their contents.
func listing(t *testing.T, dir string) (files []string) {
	entries, err := os.ReadDir(dir)
	must(t, err)
	for _, entry := range entries {
		if entry.Name() != store.LockName && entry.Type().IsRegular() {
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			must(t, err)
			files = append(files, entry.Name(), string(text))
		}
	}
	return files
}

func TestABadStartNamesTheCauseAndChangesNothing(t *testing.T) {
	for name, test := range map[string]struct {
		file, text string
		args       []string
		says       []string
	}{
		"damaged database": {file: store.FileName, text: "garbage", says: []string{store.FileName, "damaged", "backup"}},
		"damaged host key": {file: hostkeys.FileName, text: "garbage", says: []string{hostkeys.FileName, "damaged"}},
		"data is a file":   {file: "file", args: []string{"--data", "file/data"}, says: []string{"cannot write to the data directory file/data"}},
		"no config file":   {args: []string{"--config", "none.toml"}, says: []string{"cannot read the config file", "none.toml"}},
		"bad config file":  {file: "a.toml", text: "\nwelcom = 'hi'", args: []string{"--config", "a.toml"}, says: []string{"a.toml:2", `"welcome"`}},
		"bad admin keys":   {file: "keys", text: "# ours\nann", args: []string{"--admin-keys", "keys"}, says: []string{"keys:2", "not a public key"}},
		"negative limit":   {args: []string{"--max-sessions", "-1"}, says: []string{"--max-sessions", "0 for no limit"}},
		"bad port":         {args: []string{"--listen", "127.0.0.1:99999"}, says: []string{"--listen", "65535"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			if test.file != "" {
				writeFile(t, test.file, test.text)
			}
			before := listing(t, ".")
			nightfall(t, append([]string{"serve", "--listen", "127.0.0.1:0", "--data", "."}, test.args...)...).failed(t, test.says...)
			if after := listing(t, "."); !slices.Equal(before, after) {
				t.Errorf("there were %d files, and now there are %d or they differ", len(before)/2, len(after)/2)
			}
		})
	}
}

func TestASecondServerIsRefused(t *testing.T) {
	dir, other := t.TempDir(), t.TempDir()
	h := spawn(t, dir)
	nightfall(t, "--data", dir, "--listen", "127.0.0.1:0").failed(t, "another server is running", dir)
	nightfall(t, "--data", other, "--listen", h.addr).failed(t, "already in use", "--listen")
	nightfall(t, "--data", other, "--listen", "127.0.0.1:0", "--metrics", h.addr).failed(t, "already in use", "--metrics")
	h.connect("ann", nil).API("").Await("lobby")
}

func TestCheckConfig(t *testing.T) {
	file := writeFile(t, filepath.Join(t.TempDir(), "n.toml"), "max-rooms = 7\nallow = []\n[house-rules.friday]\nrules = 'classic'")
	says := []string{"= 7  # " + file + ":1", "friday", file + " is valid"}
	contains(t, nightfall(t, "check-config", file).succeeded(t, says...).errs, "only admins can connect")
	nightfall(t, "check-config", "--config", file).succeeded(t, says...)
	runProcess(t, process{args: []string{"check-config"}, env: []string{"NIGHTFALL_CONFIG=" + file}}).succeeded(t, says...)
	runProcess(t, process{args: []string{"check-config"}, service: servicePaths{config: file}}).succeeded(t, says...)
	nightfall(t, "check-config").succeeded(t, "No file was read")
	runProcess(t, process{args: []string{"check-config"}, env: []string{"NIGHTFALL_PLAY_NOW=" + playNow}}).succeeded(t, playNow)
	nightfall(t, "check-config", writeFile(t, file, "a = 1\nkeepalive = 5")).failed(t, "nightfall: "+file+":1: ", "nightfall: "+file+":2: ")
}

func TestInvitationsShowTheBestAddress(t *testing.T) {
	for _, test := range []struct {
		given             config.Endpoint
		socket, own, want string
		private           bool
	}{
		{socket: "[::]:2222", own: "127.0.0.1 10.0.0.5 2001:db8::1 203.0.113.9", want: "203.0.113.9:2222"},
		{socket: "[::]:2222", own: "127.0.0.1 10.0.0.5 2001:db8::1", want: "[2001:db8::1]:2222"},
		{socket: "[::]:2222", own: "::1 fe80::1 fd00::1 192.168.1.4", want: "192.168.1.4:2222", private: true},
		{socket: "[::]:2222", own: "127.0.0.1 100.64.3.2", want: "100.64.3.2:2222", private: true},
		{socket: "[::]:2222", want: "localhost:2222", private: true},
		{socket: "127.0.0.1:22", own: "203.0.113.9", want: "127.0.0.1:22", private: true},
		{given: config.Endpoint{Host: "play.example.com"}, socket: "[::]:2222", want: "play.example.com:2222"},
		{given: config.Endpoint{Host: "pi.local", Port: 22}, socket: "[::]:2222", want: "pi.local:22", private: true},
	} {
		var own []netip.Addr
		for address := range strings.FieldsSeq(test.own) {
			own = append(own, netip.MustParseAddr(address))
		}
		if got := publicEndpoint(test.given, netip.MustParseAddrPort(test.socket), own); got.String() != test.want || isPrivate(got.Host) != test.private {
			t.Errorf("%+v gave %s, private %v", test, got, isPrivate(got.Host))
		}
	}
}

func TestTheBudgetFollowsMemory(t *testing.T) {
	for memory, want := range map[uint64]budget{
		64 << 20:  {48 << 20, 32, 8},
		512 << 20: {384 << 20, 597, 149},
		8 << 30:   {6 << 30, 10837, 2709},
	} {
		if got := budgetFor(memory); got != want {
			t.Errorf("%d MiB gave %+v, want %+v", memory>>20, got, want)
		}
	}
}

func TestEveryGameOpensOnItsScreen(t *testing.T) {
	h := spawn(t, t.TempDir())
	for i, game := range games() {
		command := "play " + game.Rules.Name
		if game.Rules.Lesson {
			command = "learn " + strings.TrimPrefix(game.Rules.Name, "learn-")
		}
		name, key := fmt.Sprint("p", i), sshtest.NewKey(t)
		role := h.connect(name, key).API(command).Until(func(l sshtest.Line) bool { return l.Kind == "role" }).Role
		shown := words.Reader{}.Text(engine.M(game.Rules.Family.RoleID(engine.Role(role))))
		h.connect(name, key).Terminal("xterm-256color", 100, 30, "").See(shown)
	}
	if h.stop(syscall.SIGTERM); strings.Contains(h.log.String(), `"level":"error"`) {
		t.Error(h.log)
	}
}
