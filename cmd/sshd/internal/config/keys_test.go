package config

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"net/netip"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"
)

const puttyStart, puttyEnd = "---- BEGIN SSH2 PUBLIC KEY ----", "---- END SSH2 PUBLIC KEY ----"

func asPEM(n byte) string {
	der, _ := x509.MarshalPKIXPublicKey(privateKey(n).Public())
	return string(pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: der}))
}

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
		puttyStart + "\nComment: \"a long \\\ncomment\"\nHALVES\n" + puttyEnd,
		"ssh-ed25519 255 PRINT", "\u200bLINE", "ssh-ed25519 HALVES dee", "ssh-ed25519\nHALVES", "PEM",
	} {
		line, fingerprint := keyNumber(byte(n))
		digits := strings.Fields(line)[1]
		text += strings.NewReplacer("LINE", line, "PRINT", fingerprint, "PEM", asPEM(byte(n)), "HALVES", digits[:64]+"\n"+digits[64:]).Replace(form) + "\n"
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
		line[:50]:             "not a public key",
		fingerprint[:30]:      "not a public key",
		puttyStart + "\nAAAA": "not a public key",
		"MD5:" + strings.Repeat("a1:", 15) + "a1": "MD5",
		line + " " + line:                         "two keys",
		"cert-authority " + line:                  "certificate authority",
		string(pem.EncodeToMemory(block)):         "a private key",
	} {
		_, err := (&Config{}).parseKeyFile(&keyList{file: "keys"}, line+"\n\n"+bad)
		if err == nil || !strings.HasPrefix(err.Error(), "keys:3: ") || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), bad[:20]) {
			t.Errorf("%.40q gave %v, want %q", bad, err, says)
		}
	}
}

func allowing(t *testing.T, text string) *Config {
	t.Helper()
	return load(t, Sources{Flags: map[string]string{"allow-keys": write(t, t.TempDir(), "keys", text)}})
}

func TestAKeyThatSSHDWouldRefuseIsNeverAdmitted(t *testing.T) {
	line, fingerprint := keyNumber(1)
	other, want := keyNumber(2)
	signer, _ := ssh.NewSignerFromKey(privateKey(1))
	certificate := &ssh.Certificate{Key: signer.PublicKey(), CertType: ssh.UserCert, ValidPrincipals: []string{"ann"}}
	if err := certificate.SignCert(rand.Reader, signer); err != nil {
		t.Fatal(err)
	}
	for form, warning := range map[string]string{
		"// LINE": "", "; LINE": "", "＃ LINE": "", "\u200b# LINE": "", ";PRINT": "", "// PRINT": "",
		"@revoked LINE": "", "LINE\n@revoked * LINE": "", "@revoked PRINT\nLINE": "",
		"REM LINE": "no option", "-- LINE": "no option", "no-pty,old LINE": "no option", `principals="ann" LINE`: "no option",
		"old PRINT": "stands before it", "from=10.0.0.1 LINE": "double quotes",
		`expiry-time="20010101" LINE`: "has passed", `expiry-time="soon" LINE`: "YYYYMMDD",
		string(ssh.MarshalAuthorizedKey(certificate)): "without -cert",
	} {
		c := allowing(t, strings.NewReplacer("LINE", line, "PRINT", fingerprint).Replace(form)+"\n"+other)
		equal(t, form, c.Policy.Allowed, []string{want})
		if said := strings.Join(c.Warnings, ""); (said == "") != (warning == "") || !strings.Contains(said, warning) {
			t.Errorf("%.40q gave the warnings %q, want %q", form, said, warning)
		}
	}
}

func TestSeveralFingerprintsOnALine(t *testing.T) {
	_, first := keyNumber(1)
	_, second := keyNumber(2)
	equal(t, "side by side", allowing(t, first+", "+second+" ann").Policy.Allowed, []string{first, second})
	c := allowing(t, first+" # replaces "+second)
	equal(t, "in the comment", c.Policy.Allowed, []string{first})
	equal(t, "warnings", len(c.Warnings), 1)
}

func TestAKeyCountsOnlyFromWhereItsLineSays(t *testing.T) {
	line, key := keyNumber(1)
	for patterns, want := range map[string]bool{
		"192.0.2.7": true, "192.0.2.0/24": true, "192.0.2.*": true, "10.*,192.0.2.?": true, "*,!10.0.0.1": true,
		"192.0.2.8": false, "*,!192.0.2.0/28": false, "!10.0.0.1": false, "example.com": false, "*,192.0.2.7/24": false, "": false,
	} {
		err := allowing(t, `from="`+patterns+`" `+line).CheckKey(key, netip.MustParseAddr("192.0.2.7"))
		equal(t, patterns, err == nil, want)
	}
	equal(t, "another line admits it", allowing(t, `from="10.*" `+line+"\n"+line).CheckKey(key, netip.IPv6Loopback()), nil)
}

func TestAKeyExpiresWhileTheServerRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		line, key := keyNumber(1)
		c := allowing(t, `expiry-time="`+time.Now().UTC().Add(time.Hour).Format("200601021504Z")+`" `+line)
		equal(t, "at first", c.CheckKey(key, netip.IPv6Loopback()), nil)
		<-time.After(61 * time.Minute)
		equal(t, "refused later", c.CheckKey(key, netip.IPv6Loopback()) != nil, true)
	})
}

func FuzzKeyFile(f *testing.F) {
	text, _ := keyFile()
	for _, saved := range asSaved(text) {
		f.Add(saved)
	}
	fingerprint, located := regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`), regexp.MustCompile(`^keys:\d+: `)
	f.Fuzz(func(t *testing.T, text string) {
		found, err := (&Config{}).parseKeyFile(&keyList{file: "keys"}, decodeText([]byte(text)))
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
