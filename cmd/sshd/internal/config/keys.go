package config

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
)

const (
	fingerprintPrefix = "SHA256:"
	// PuTTYgen saves a public key as a block between these lines (RFC 4716).
	blockStart = "---- BEGIN SSH2 PUBLIC KEY ----"
	blockEnd   = "---- END SSH2 PUBLIC KEY ----"
)

// No error quotes a line, which might be part of a private key.
var (
	errNotAKey = errors.New(`not a public key: use the whole line of a .pub file, such as "ssh-ed25519 AAAA… ann", or a fingerprint, "SHA256:…"`)
	errPrivate = errors.New("a private key, which should never leave its owner: use the public one, from the .pub file")
	errJoined  = errors.New("two keys on one line: give each its own")
	errSigner  = errors.New("a certificate authority, which this server cannot use: list the keys themselves")
)

// publicKey is a key in a list.
type publicKey struct {
	fingerprint string
	unheeded    string // an option by which OpenSSH would limit who may use the key
}

func parseKey(line string) (publicKey, error) {
	if strings.Contains(line, "PRIVATE KEY") || strings.HasPrefix(line, "PuTTY-User-Key-File") {
		return publicKey{}, errPrivate
	}
	fields := strings.Fields(line)
	key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(strings.Join(fields, " ")))
	if err != nil {
		return parseFingerprint(fields)
	}
	if strings.Contains(comment, " AAAA") { // as when a file with no last line end is joined to another
		return publicKey{}, errJoined
	}
	found := publicKey{fingerprint: ssh.FingerprintSHA256(key)}
	for _, option := range options {
		switch name, _, _ := strings.Cut(strings.ToLower(option), "="); name {
		case "cert-authority":
			return publicKey{}, errSigner
		case "from", "expiry-time", "verify-required":
			found.unheeded = name
		}
	}
	return found, nil
}

// parseFingerprint reads one that stands first, or second as ssh-keygen -l prints it.
func parseFingerprint(fields []string) (publicKey, error) {
	for _, field := range fields[:min(2, len(fields))] {
		digits, marked := strings.CutPrefix(strings.TrimRight(field, "="), fingerprintPrefix)
		if hash, err := base64.RawStdEncoding.Strict().DecodeString(digits); marked && err == nil && len(hash) == sha256.Size {
			return publicKey{fingerprint: fingerprintPrefix + digits}, nil
		}
	}
	return publicKey{}, errNotAKey
}

// parseBlock reads the lines inside a block: headers, which a backslash continues, and then the key.
func parseBlock(lines []string) (publicKey, error) {
	var digits strings.Builder
	continued := false
	for _, line := range lines {
		if !continued && !strings.Contains(line, ":") {
			digits.WriteString(line)
		}
		continued = strings.HasSuffix(line, `\`)
	}
	wire, _ := base64.StdEncoding.DecodeString(digits.String()) // what is left of a bad one is no key
	key, err := ssh.ParsePublicKey(wire)
	if err != nil {
		return publicKey{}, errNotAKey
	}
	return publicKey{fingerprint: ssh.FingerprintSHA256(key)}, nil
}

// parseKeyFile returns the fingerprints in the text of a file like OpenSSH's authorized_keys.
func (c *Config) parseKeyFile(path, text string) ([]string, error) {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	var fingerprints []string
	for i := 0; i < len(lines); i++ {
		if lines[i] == "" || lines[i][0] == '#' {
			continue
		}
		place := fmt.Sprintf("%s:%d", path, i+1)
		key, err := parseKey(lines[i])
		if lines[i] == blockStart {
			if length := slices.Index(lines[i:], blockEnd); length > 0 {
				key, err = parseBlock(lines[i+1 : i+length])
				i += length
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%s: this is %w", place, err)
		}
		fingerprints = append(fingerprints, c.admit(key, place))
	}
	return fingerprints, nil
}

func (c *Config) admit(key publicKey, place string) string {
	if key.unheeded != "" {
		c.warnf("%s: the option %q is not enforced, so the key %s counts without it", place, key.unheeded, key.fingerprint)
	}
	return key.fingerprint
}

func (c *Config) inlineKey(setting string) parser[string] {
	position := 0
	return func(text string) (string, error) {
		position++
		key, err := parseKey(text)
		if err != nil {
			return "", fmt.Errorf("has as entry %d what is %w", position, err)
		}
		return c.admit(key, c.origins[setting].place), nil
	}
}

// readKeyFiles adds the keys in the named files to the lists.
func (c *Config) readKeyFiles(fileDir string) error {
	add := func(key, path string, list *[]string) error {
		if path == "" {
			return nil
		}
		path = c.resolve(key, path, fileDir)
		text, err := readText(path)
		if err != nil {
			return c.origins[key].errorf("cannot read the file of keys: %w", err)
		}
		found, err := c.parseKeyFile(path, text)
		*list = append(append([]string{}, *list...), found...)
		return err
	}
	err := errors.Join(add("admin-keys", c.adminFile, &c.Policy.Admins), add("allow-keys", c.allowFile, &c.Policy.Allowed))
	if c.Policy.Allowed != nil && len(c.Policy.Allowed) == 0 {
		c.warnf("the allow list is empty, so only admins can connect")
	}
	return err
}
