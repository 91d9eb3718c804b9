package main

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"nightfall/cmd/sshd/internal/config"
	"nightfall/hostkeys"
	"nightfall/internal/sshtest"
	"nightfall/lobby/store"
)

func takenPort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener.Addr().String()
}

func TestAStartOnATakenPortLeavesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	nightfall(t, "--listen", takenPort(t)).failed(t, "already in use")
	if exists(config.DefaultData) {
		t.Error("it left a data directory")
	}
}

func TestEveryListenAddressLeadsToTheSameServer(t *testing.T) {
	h := serve(t, t.TempDir(), "--listen", "127.0.0.1:0")
	code := h.connect("ann", nil).API("new standard").Await("room").Code
	other := sshtest.Login{Addr: h.logged("also listening")["address"].(string), User: "bob"}
	contains(t, other.Connect(t).API("join "+code).Await("room").Raw, "ann")
}

func TestTheDefaultLanguageIsForThoseWhoNameNone(t *testing.T) {
	h := serve(t, t.TempDir(), "--language", "zh_CN")
	for locale, want := range map[string]string{"C.UTF-8": "大厅", "de_DE.UTF-8": "大厅", "en_US.UTF-8": "lobby"} {
		conn := sshtest.Login{Addr: h.addr, User: "ann", Env: []string{"LANG=" + locale}}.Connect(t)
		contains(t, strings.ToLower(conn.Run("plain", "").Out), want)
		conn.Terminal("xterm", 80, 24, "").See(want)
	}
}

func TestALostHostKeyOrDatabaseIsNamed(t *testing.T) {
	dir := t.TempDir()
	first := serve(t, dir)
	if first.stop(syscall.SIGTERM); strings.Contains(first.log.String(), "missing") {
		t.Errorf("a first start warned:\n%s", first.log)
	}
	for file, says := range map[string]string{hostkeys.FileName: "the host key was missing", store.FileName: "the database was missing"} {
		must(t, os.Remove(filepath.Join(dir, file)))
		h := serve(t, dir)
		h.stop(syscall.SIGTERM)
		contains(t, h.log.String(), says, file)
	}
}

func TestAConfigFileThatIsNotReadIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "nightfall.toml", "allow = []")
	contains(t, serve(t, "").logged("check the settings")["warning"].(string), "./nightfall.toml is ignored", "--config")
}

func TestAKeysOptionsHoldWhenItSignsIn(t *testing.T) {
	near, far := sshtest.NewKey(t), sshtest.NewKey(t)
	line := func(from string, key *sshtest.Key) string {
		public, err := os.ReadFile(key.File(t) + ".pub")
		must(t, err)
		return `from="` + from + `" ` + string(public)
	}
	h := serve(t, t.TempDir(), "--allow-keys", writeFile(t, filepath.Join(t.TempDir(), "keys"), line("127.0.0.0/8", near)+line("192.0.2.*", far)))
	h.connect("ann", near).API("").Await("you")
	if _, err := (sshtest.Login{Addr: h.addr, User: "bob", Key: far}).Dial(); err == nil {
		t.Error("a key got in from an address that its line does not cover")
	}
	contains(t, h.logged("key refused")["why"].(string), "from=")
}

func TestCheckConfigSaysWhatTheServiceWillDo(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Chmod(filepath.Dir(dir), 0o755))
	must(t, os.Chmod(dir, 0o755))
	keys := writeFile(t, filepath.Join(dir, "admins.pub"), sshtest.NewKey(t).Fingerprint())
	file := writeFile(t, filepath.Join(dir, "nightfall.toml"), "data = '/srv/games'\nadmin-keys = 'admins.pub'")
	must(t, os.Chmod(file, 0o644))
	check := process{args: []string{"check-config"}, service: servicePaths{config: file, data: packaged.data, user: "nobody"}}
	runProcess(t, check).failed(t, "the user nobody", "chmod a+rX "+keys)
	must(t, os.Chmod(keys, 0o644))
	contains(t, runProcess(t, check).succeeded(t, `"`+packaged.data+`"`).errs, file+":1: data is ignored")
}

func TestSystemdIsToldOfAGoodStartAndOfABadOne(t *testing.T) {
	socket := filepath.Join(buildDir, "notify") // short enough for a socket's name
	manager, err := net.ListenPacket("unixgram", socket)
	must(t, err)
	defer os.Remove(socket)
	defer manager.Close()
	must(t, manager.SetDeadline(time.Now().Add(sshtest.Patience)))
	told := func() string {
		message := make([]byte, 1024)
		n, _, err := manager.ReadFrom(message)
		must(t, err)
		return string(message[:n])
	}
	env := []string{"NOTIFY_SOCKET=" + socket}
	if bad := runProcess(t, process{args: []string{"--listen", takenPort(t)}, env: env}); bad.status != exitFailed {
		t.Errorf("the status is %d", bad.status)
	}
	contains(t, told(), "STATUS=cannot listen")
	serveWith(t, env, t.TempDir())
	contains(t, told(), "READY=1")
	contains(t, deployed(t, "nightfall.service"), "\nType=notify\n", "\nRestartPreventExitStatus=1\n", "AF_UNIX")
}

func TestABackupGoesThroughAPipe(t *testing.T) {
	dir, _ := stoppedServer(t)
	t.Chdir(t.TempDir())
	archive := nightfall(t, "backup", "-", "--data", dir).succeeded(t).out
	runProcess(t, process{args: []string{"restore", "-", "--data", "copy"}, in: strings.NewReader(archive)}).succeeded(t, "standard input")
	if exists("-") || fingerprintIn(t, "copy") != fingerprintIn(t, dir) {
		t.Error("it wrote a file named -, or the host key has changed")
	}
}
