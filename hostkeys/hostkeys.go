// Package hostkeys creates, loads and shows the key by which players' ssh clients know the server.
// It knows nothing of sessions or games.
package hostkeys

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/crypto/ssh"
)

// FileName is the key's name in the data directory. The file is in OpenSSH's format.
const FileName = "ssh_host_ed25519_key"

const ownerOnly fs.FileMode = 0o600

// Load returns the host key in dir, making the directory and an Ed25519 key on first use.
// A damaged key is an error and is never replaced: a new one would alarm every returning player.
func Load(dir string) (ssh.Signer, error) {
	path := filepath.Join(dir, FileName)
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := create(path); err != nil {
			return nil, fmt.Errorf("cannot create the host key %s: %w", path, err)
		}
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the host key: %w", err)
	}
	key, err := parse(text)
	if _, locked := errors.AsType[*ssh.PassphraseMissingError](err); locked {
		return nil, fmt.Errorf("the host key %s has a passphrase; remove it with ssh-keygen -p", path)
	}
	if err != nil {
		return nil, fmt.Errorf("the host key %s is damaged (%w); restore it from a backup, "+
			"or delete it to get a new one, which players' ssh will warn about", path, err)
	}
	if err := keepPrivate(path); err != nil {
		return nil, fmt.Errorf("other users can read the host key; give it mode 0600: %w", err)
	}
	return key, nil
}

// Fingerprint returns the key's fingerprint as ssh shows it: "SHA256:…".
func Fingerprint(key ssh.Signer) string { return ssh.FingerprintSHA256(key.PublicKey()) }

// parse also tries the key, because one with a changed byte can still be well formed.
func parse(text []byte) (ssh.Signer, error) {
	key, err := ssh.ParsePrivateKey(bytes.TrimPrefix(text, []byte("\ufeff")))
	if err != nil {
		return nil, err
	}
	signature, err := key.Sign(rand.Reader, text)
	if err != nil {
		return nil, err
	}
	return key, key.PublicKey().Verify(text, signature)
}

// create writes a whole key under a temporary name first, so that a crash never leaves half of one.
func create(path string) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	block, err := ssh.MarshalPrivateKey(key, "nightfall")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), FileName+"-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(pem.Encode(draft, block), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	// A link never replaces the key of a server that started at the same moment. Some file systems have no links.
	if err := os.Link(draft.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	return os.Rename(draft.Name(), path)
}

// keepPrivate closes a key that a copy or a restore left open to others.
func keepPrivate(path string) error {
	info, err := os.Stat(path)
	if err != nil || runtime.GOOS == "windows" || info.Mode().Perm()&0o077 == 0 {
		return err
	}
	return os.Chmod(path, ownerOnly)
}
