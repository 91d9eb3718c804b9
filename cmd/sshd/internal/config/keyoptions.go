package config

import (
	"errors"
	"fmt"
	"net/netip"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
)

// sessionOptions are OpenSSH's options about what a key may do once it is in. None of that is on offer here.
var sessionOptions = []string{
	"restrict", "agent-forwarding", "port-forwarding", "x11-forwarding", "pty", "user-rc", "touch-required", "no-verify-required",
	"no-agent-forwarding", "no-port-forwarding", "no-x11-forwarding", "no-pty", "no-user-rc", "no-touch-required",
	"command=", "environment=", "permitopen=", "permitlisten=", "tunnel=",
}

// restriction is where from and until when a key counts. The zero value is anywhere, for ever.
type restriction struct {
	from    []string // OpenSSH's patterns
	expires time.Time
}

// withOptions applies the options before a key. Like sshd, it takes no key that has one that it cannot read.
func (l listing) withOptions(options []string, key ssh.PublicKey) (listing, error) {
	for _, option := range options {
		name, quoted, valued := strings.Cut(option, "=")
		value, opened := strings.CutPrefix(quoted, `"`)
		value, closed := strings.CutSuffix(value, `"`)
		name = strings.ToLower(name)
		if valued {
			name += "="
		}
		switch {
		case name == "cert-authority" || name == "@cert-authority":
			return listing{}, errSigner
		case valued && (!opened || !closed):
			return leftOut("an option's value is not in double quotes"), nil
		case name == "from=" && l.restriction.from == nil:
			l.restriction.from = strings.Split(strings.ToLower(value), ",")
		case name == "expiry-time=":
			expires, readable := parseExpiry(value)
			if !readable || time.Now().After(expires) {
				return leftOut("its expiry-time has passed, or is not YYYYMMDD[HHMM[SS]]"), nil
			}
			if l.restriction.expires.IsZero() || expires.Before(l.restriction.expires) {
				l.restriction.expires = expires
			}
		case name == "verify-required":
			if strings.HasPrefix(key.Type(), "sk-") {
				return leftOut("this server cannot check verify-required"), nil
			}
		case !slices.Contains(sessionOptions, name):
			return leftOut("what stands before it is no option that sshd would take: put the key first, and a name after it"), nil
		}
	}
	return l, nil
}

func parseExpiry(text string) (time.Time, bool) {
	const layout = "20060102150405"
	zone := time.Local
	if digits, utc := strings.CutSuffix(strings.ToUpper(text), "Z"); utc {
		text, zone = digits, time.UTC
	}
	if !slices.Contains([]int{8, 12, 14}, len(text)) {
		return time.Time{}, false
	}
	expires, err := time.ParseInLocation(layout[:len(text)], text, zone)
	return expires, err == nil
}

func (r restriction) check(from netip.Addr, now time.Time) error {
	if !r.expires.IsZero() && now.After(r.expires) {
		return errors.New("its expiry-time has passed")
	}
	if r.from != nil && !matchesAddress(r.from, from) {
		return fmt.Errorf("its from= option does not cover %s", from)
	}
	return nil
}

// matchesAddress looks up no host name, like sshd by default. One bad range spoils the whole list, as it does there.
func matchesAddress(patterns []string, address netip.Addr) (matched bool) {
	for _, pattern := range patterns {
		pattern, negated := strings.CutPrefix(pattern, "!")
		covers, _ := path.Match(strings.NewReplacer("[", `\[`, `\`, `\\`).Replace(pattern), address.String())
		if single, err := netip.ParseAddr(pattern); err == nil {
			covers = single == address
		} else if strings.Contains(pattern, "/") {
			prefix, err := netip.ParsePrefix(pattern)
			if err != nil || prefix != prefix.Masked() {
				return false
			}
			covers = prefix.Contains(address)
		}
		if covers && negated {
			return false
		}
		matched = matched || covers
	}
	return matched
}
