package config

import (
	"crypto/rsa"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/crypto/ssh"
)

const (
	fingerprintPrefix = "SHA256:"
	leastRSABits      = 1024
)

// No error quotes a line, which might be part of a private key.
var (
	errNotAKey = errors.New(`not a public key: use the whole line of a .pub file, such as "ssh-ed25519 AAAA… ann", or a fingerprint, "SHA256:…"`)
	errCutOff  = errors.New("not a public key, though it begins like one: part of it is missing or changed, so copy it again")
	errPrivate = errors.New("a private key, which should never leave its owner: use the public one, from the .pub file")
	errJoined  = errors.New("two keys on one line: give each its own")
	errSigner  = errors.New("a certificate authority, which this server cannot use: list the keys themselves")
	errMD5     = errors.New("an MD5 fingerprint, which is too weak: use the SHA256 one, from ssh-keygen -l")
)

// listing is what one entry of a list of keys says.
type listing struct {
	fingerprints []string
	restriction  restriction
	revoked      bool
	warning      string // why it admits fewer keys than it seems to
}

func leftOut(why string) listing { return listing{warning: "this key is left out, because " + why} }

// visible drops what a chat or a web page hides in copied text.
func visible(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text))
}

var (
	md5Fingerprint = regexp.MustCompile(`(?i)\b([0-9a-f]{2}:){15}[0-9a-f]{2}\b`)
	keyStart       = regexp.MustCompile(`(^|\s)(ssh|ecdsa|sk)-\S+(\s+AAAA|$)`)
	// What ssh-keygen -l and PuTTY print ahead of a fingerprint.
	fingerprintLabel = regexp.MustCompile(`^(((ssh|ecdsa|sk)-\S+ )?\d+ |(ssh|ecdsa|sk)-\S+ )?$`)
)

// parseKey reads a line like those of OpenSSH's authorized_keys, or one that holds fingerprints.
func parseKey(line string) (listing, error) {
	if strings.Contains(line, "PRIVATE KEY") || strings.HasPrefix(line, "PuTTY-User-Key-File") {
		return listing{}, errPrivate
	}
	fields := strings.Fields(line)
	if len(fields) > 1 && strings.EqualFold(fields[0], "@revoked") {
		return parseRevoked(fields[1:])
	}
	key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(strings.Join(fields, " ")))
	switch {
	case err != nil:
		return parseFingerprints(line)
	case strings.Contains(comment, " AAAA"): // as when a file with no last line end is joined to another
		return listing{}, errJoined
	case !slices.Contains(fields, key.Type()):
		return leftOut("its type is not the one that stands before it"), nil
	}
	return listKey(key).withOptions(options, key)
}

// parseRevoked reads the rest of a line as known_hosts would have it, with or without hosts before the key.
func parseRevoked(fields []string) (listing, error) {
	line := strings.Join(fields, " ")
	if key, _, _, _, err := ssh.ParseAuthorizedKey([]byte(line)); err == nil {
		return listing{fingerprints: []string{ssh.FingerprintSHA256(key)}, revoked: true}, nil
	}
	if found := slices.DeleteFunc(fields, func(field string) bool { return asFingerprint(field) == "" }); len(found) > 0 {
		return listing{fingerprints: []string{asFingerprint(found[0])}, revoked: true}, nil
	}
	return listing{}, errNotAKey
}

func listKey(key ssh.PublicKey) listing {
	if _, is := key.(*ssh.Certificate); is {
		return leftOut("it is a certificate: list the key itself, from the .pub file without -cert in its name")
	}
	if plain, is := key.(ssh.CryptoPublicKey); is {
		if short, is := plain.CryptoPublicKey().(*rsa.PublicKey); is && short.N.BitLen() < leastRSABits || key.Type() == "ssh-dss" {
			return leftOut("it is too weak for OpenSSH: make a new one with ssh-keygen")
		}
	}
	return listing{fingerprints: []string{ssh.FingerprintSHA256(key)}}
}

// asFingerprint returns a word in the form that ssh prints, or "" if it is no fingerprint.
func asFingerprint(word string) string {
	digits, marked := strings.CutPrefix(strings.TrimRight(word, "="), fingerprintPrefix)
	if hash, err := base64.RawStdEncoding.Strict().DecodeString(digits); marked && err == nil && len(hash) == sha256.Size {
		return fingerprintPrefix + digits
	}
	return ""
}

// parseFingerprints reads the fingerprints that a line begins with. The rest is a comment.
func parseFingerprints(line string) (found listing, _ error) {
	isFingerprint := func(word string) bool { return asFingerprint(word) != "" }
	fields := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '，' })
	first := slices.IndexFunc(fields, isFingerprint)
	switch {
	case first < 0 && md5Fingerprint.MatchString(line):
		return found, errMD5
	case keyStart.MatchString(line):
		return found, errCutOff
	case first < 0:
		return found, errNotAKey
	case first > 0 && !fingerprintLabel.MatchString(strings.Join(fields[:first], " ")+" "):
		return leftOut("something stands before it: put the fingerprint first, and a name after it"), nil
	}
	for fields = fields[first:]; len(fields) > 0 && isFingerprint(fields[0]); fields = fields[1:] {
		found.fingerprints = append(found.fingerprints, asFingerprint(fields[0]))
	}
	if slices.ContainsFunc(fields, isFingerprint) {
		found.warning = "a fingerprint in this line's comment is left out: give it a line of its own"
	}
	return found, nil
}

// parseBlock reads a key between BEGIN and END lines: PuTTYgen's (RFC 4716), or PEM as OpenSSL writes it.
func parseBlock(lines []string) (listing, error) {
	key, err := ssh.ParsePublicKey(puttyBlock(lines[1 : len(lines)-1]))
	if block, _ := pem.Decode([]byte(strings.Join(lines, "\n"))); block != nil {
		key, err = pemKey(block)
	}
	if err != nil {
		return listing{}, errCutOff
	}
	return listKey(key), nil
}

// puttyBlock skips the headers, which a backslash continues.
func puttyBlock(lines []string) []byte {
	var digits strings.Builder
	continued := false
	for _, line := range lines {
		if !continued && !strings.Contains(line, ":") {
			digits.WriteString(line)
		}
		continued = strings.HasSuffix(line, `\`)
	}
	wire, _ := base64.StdEncoding.DecodeString(digits.String()) // what is left of a bad one is no key
	return wire
}

func pemKey(block *pem.Block) (ssh.PublicKey, error) {
	key, err := x509.ParsePKIXPublicKey(block.Bytes)
	if block.Type == "RSA PUBLIC KEY" {
		key, err = x509.ParsePKCS1PublicKey(block.Bytes)
	}
	if err != nil {
		return nil, err
	}
	return ssh.NewPublicKey(key)
}
