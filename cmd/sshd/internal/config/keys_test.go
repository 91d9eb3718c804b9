package config

import (
	"bytes"
	"crypto/ed25519"
	"encoding/pem"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

func privateKey(n byte) ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed(bytes.Repeat([]byte{n}, ed25519.SeedSize))
}

func keyNumber(n byte) (line, fingerprint string) {
	key, _ := ssh.NewPublicKey(privateKey(n).Public())
	return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key))), ssh.FingerprintSHA256(key)
}

// keyFile has a key in each form that people paste.
func keyFile() (text string, fingerprints []string) {
	text = "# friends\n\n"
	for n, form := range []string{
		"LINE", "LINE ann@laptop 小明", `no-pty,command="echo \"a b\"" LINE`, "PRINT", "256 PRINT bob (ED25519)", "PRINT= # cy",
		blockStart + "\nComment: \"a long \\\ncomment\"\nHALVES\n" + blockEnd,
	} {
		line, fingerprint := keyNumber(byte(n))
		digits := strings.Fields(line)[1]
		text += strings.NewReplacer("LINE", line, "PRINT", fingerprint, "HALVES", digits[:64]+"\n"+digits[64:]).Replace(form) + "\n"
		fingerprints = append(fingerprints, fingerprint)
	}
	return text, fingerprints
}

func TestKeyFilesAsPeopleSaveThem(t *testing.T) {
	dir := t.TempDir()
	text, want := keyFile()
	line, inline := keyNumber(99)
	file := write(t, dir, "n.toml", "admin-keys = 'keys'\nallow-keys = 'keys'\nallow = ['"+line+"']")
	for name, saved := range asSaved(text) {
		write(t, dir, "keys", saved)
		c := load(t, sources(file))
		equal(t, name, c.Policy.Admins, want)
		equal(t, name, c.Policy.Allowed, append([]string{inline}, want...))
		equal(t, "warnings", c.Warnings, nil)
	}
}

func TestAnEmptyAllowListLetsNobodyIn(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "keys", "# nobody yet\n")
	for _, text := range []string{"allow = []", "allow-keys = 'keys'"} {
		c := load(t, sources(write(t, dir, "n.toml", text)))
		equal(t, text, c.Policy.Allowed, []string{})
		equal(t, "warnings", len(c.Warnings), 1)
	}
}

func TestABadKeyNamesItsLineAndIsNeverQuoted(t *testing.T) {
	line, fingerprint := keyNumber(1)
	block, _ := ssh.MarshalPrivateKey(privateKey(1), "")
	for bad, says := range map[string]string{
		line[:50]:                         "not a public key",
		fingerprint[:30]:                  "not a public key",
		blockStart + "\nAAAA":             "not a public key",
		line + " " + line:                 "two keys",
		"cert-authority " + line:          "certificate authority",
		string(pem.EncodeToMemory(block)): "a private key",
	} {
		_, err := (&Config{}).parseKeyFile("keys", line+"\n\n"+bad)
		if err == nil || !strings.HasPrefix(err.Error(), "keys:3: ") || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), bad[:20]) {
			t.Errorf("%.40q gave %v, want %q", bad, err, says)
		}
	}
}

func TestARestrictionThatIsNotEnforcedGetsAWarning(t *testing.T) {
	line, _ := keyNumber(1)
	c := load(t, Sources{Flags: map[string]string{"admin-keys": write(t, t.TempDir(), "keys", `from="10.0.0.1" `+line)}})
	if len(c.Policy.Admins) != 1 || len(c.Warnings) != 1 || !strings.Contains(c.Warnings[0], `keys:1: the option "from"`) {
		t.Errorf("admins %v, warnings %q", c.Policy.Admins, c.Warnings)
	}
}

func FuzzKeyFile(f *testing.F) {
	text, _ := keyFile()
	for _, saved := range asSaved(text) {
		f.Add(saved)
	}
	fingerprint, located := regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`), regexp.MustCompile(`^keys:\d+: `)
	f.Fuzz(func(t *testing.T, text string) {
		found, err := (&Config{}).parseKeyFile("keys", decodeText([]byte(text)))
		if err != nil && !located.MatchString(err.Error()) {
			t.Errorf("no line in %q", err)
		}
		for _, key := range found {
			if !fingerprint.MatchString(key) {
				t.Errorf("%q is no fingerprint", key)
			}
		}
	})
}
