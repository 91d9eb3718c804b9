package hostkeys

import (
	"bytes"
	"crypto/ed25519"
	"encoding/pem"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"
)

func mustLoad(t *testing.T, dir string) ssh.Signer {
	t.Helper()
	key, err := Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	return key
}

func mustWrite(t *testing.T, text []byte, mode os.FileMode) (dir string) {
	t.Helper()
	dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, FileName), text, mode); err != nil {
		t.Fatal(err)
	}
	return dir
}

func newKeyFile(t *testing.T) (text []byte, fingerprint string) {
	t.Helper()
	dir := t.TempDir()
	key := mustLoad(t, dir)
	text, err := os.ReadFile(filepath.Join(dir, FileName))
	if err != nil {
		t.Fatal(err)
	}
	return text, Fingerprint(key)
}

func wantPrivate(t *testing.T, dir string) {
	t.Helper()
	info, err := os.Stat(filepath.Join(dir, FileName))
	if err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != ownerOnly {
		t.Errorf("the key file is %v, %v; want mode 0600", info, err)
	}
}

func TestTheFirstStartMakesAKeyThatIsKept(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	first := mustLoad(t, dir)
	if first.PublicKey().Type() != ssh.KeyAlgoED25519 || !strings.HasPrefix(Fingerprint(first), "SHA256:") {
		t.Errorf("made a %s key with the fingerprint %s", first.PublicKey().Type(), Fingerprint(first))
	}
	if second := mustLoad(t, dir); Fingerprint(second) != Fingerprint(first) {
		t.Error("the second start has another key")
	}
	wantPrivate(t, dir)
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("the directory holds %v", files)
	}
}

func TestStartsAtTheSameMomentAgreeOnOneKey(t *testing.T) {
	dir, keys := t.TempDir(), make([]ssh.Signer, 8)
	var starts sync.WaitGroup
	for i := range keys {
		starts.Go(func() { keys[i], _ = Load(dir) })
	}
	starts.Wait()
	want := Fingerprint(mustLoad(t, dir))
	for _, key := range keys {
		if key == nil || Fingerprint(key) != want {
			t.Fatal("a start got no key, or one that was not kept")
		}
	}
}

func TestAKeyRestoredByHandIsReadAndMadePrivate(t *testing.T) {
	text, want := newKeyFile(t)
	dir := mustWrite(t, append([]byte("\ufeff"), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...), 0o644)
	if got := Fingerprint(mustLoad(t, dir)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	wantPrivate(t, dir)
}

func TestAnUnusableKeyIsAnErrorAndIsLeftAlone(t *testing.T) {
	whole, _ := newKeyFile(t)
	_, private, _ := ed25519.GenerateKey(nil)
	locked, _ := ssh.MarshalPrivateKeyWithPassphrase(private, "", []byte("secret"))
	private[0]++
	changed, _ := ssh.MarshalPrivateKey(private, "")
	for name, c := range map[string]struct {
		text  []byte
		cause string
	}{
		"empty":          {nil, "damaged"},
		"cut short":      {whole[:len(whole)/2], "damaged"},
		"a changed byte": {pem.EncodeToMemory(changed), "damaged"},
		"locked":         {pem.EncodeToMemory(locked), "has a passphrase"},
	} {
		dir := mustWrite(t, c.text, ownerOnly)
		path := filepath.Join(dir, FileName)
		if _, err := Load(dir); err == nil || !strings.Contains(err.Error(), c.cause) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v, want the path and %q", name, err, c.cause)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(after, c.text) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}
