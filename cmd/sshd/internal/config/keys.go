package config

import (
	"errors"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"
)

// keyList is the admins or the allow list, from the config and from its file.
type keyList struct {
	file         string
	restrictions map[string][]restriction // by fingerprint, one for each entry that lists the key
	revoked      []string
}

var (
	commentStart = regexp.MustCompile(`^(#|＃|;|；|//)`)
	blockStart   = regexp.MustCompile(`^-{4,5} ?BEGIN (SSH2 |RSA )?PUBLIC KEY ?-{4,5}$`)
)

// parseKeyFile returns the fingerprints that are admitted by the text of a file like OpenSSH's authorized_keys.
func (c *Config) parseKeyFile(list *keyList, text string) ([]string, error) {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = visible(lines[i])
	}
	var fingerprints []string
	for i := 0; i < len(lines); i++ {
		if lines[i] == "" || commentStart.MatchString(lines[i]) {
			continue
		}
		place := fmt.Sprintf("%s:%d", list.file, i+1)
		entry, length, err := parseEntry(lines[i:])
		if err != nil {
			return nil, fmt.Errorf("%s: this is %w", place, err)
		}
		fingerprints = append(fingerprints, c.enter(list, entry, place)...)
		i += length - 1
	}
	return fingerprints, nil
}

// parseEntry reads the entry that the lines begin with, and returns how many of them it takes.
func parseEntry(lines []string) (entry listing, length int, err error) {
	if blockStart.MatchString(lines[0]) {
		end := slices.Index(lines, strings.Replace(lines[0], "BEGIN", "END", 1))
		if end < 0 {
			return entry, 0, errCutOff
		}
		entry, err = parseBlock(lines[:end+1])
		return entry, end + 1, err
	}
	if entry, err = parseKey(lines[0]); !errors.Is(err, errCutOff) {
		return entry, 1, err
	}
	// Mail and editors wrap a long key, after its type or within its digits.
	const mostLines = 64
	joined := lines[0]
	if !strings.Contains(joined, "AAAA") {
		joined += " "
	}
	for i := 1; i < min(len(lines), mostLines) && lines[i] != "" && !keyStart.MatchString(lines[i]); i++ {
		joined += lines[i]
		if whole, err := parseKey(joined); err == nil {
			return whole, i + 1, nil
		}
	}
	return entry, 0, err
}

// enter records an entry in its list, and returns the fingerprints that it admits.
func (c *Config) enter(list *keyList, entry listing, place string) []string {
	if entry.warning != "" {
		c.warnf("%s: %s", place, entry.warning)
	}
	if entry.revoked {
		list.revoked = append(list.revoked, entry.fingerprints...)
		return nil
	}
	if list.restrictions == nil {
		list.restrictions = map[string][]restriction{}
	}
	for _, key := range entry.fingerprints {
		list.restrictions[key] = append(list.restrictions[key], entry.restriction)
	}
	return entry.fingerprints
}

// inlineKeys is a setting that lists keys. Once given it is never nil: an empty allow list lets nobody in.
func (c *Config) inlineKeys(key string, list *keyList, field *[]string) setting {
	return setting{key: key, list: true, show: func() string { return showList(*field) }, set: func(items []string) error {
		*field, list.restrictions, list.revoked = []string{}, nil, nil
		for i, item := range items {
			entry, err := parseKey(visible(item))
			if err != nil {
				return fmt.Errorf("has as entry %d what is %w", i+1, err)
			}
			*field = append(*field, c.enter(list, entry, c.origins[key].place)...)
		}
		return nil
	}}
}

// readKeyFiles adds the keys in the named files to the lists, and takes revoked keys out of both.
func (c *Config) readKeyFiles(fileDir string) error {
	add := func(key string, list *keyList, field *[]string) error {
		if list.file == "" {
			return nil
		}
		list.file = c.resolve(key, list.file, fileDir)
		text, err := readText(list.file)
		if err != nil {
			return c.origins[key].errorf("cannot read the file of keys: %w", err)
		}
		found, err := c.parseKeyFile(list, text)
		*field = append(append([]string{}, *field...), found...)
		return err
	}
	policy := &c.Policy
	err := errors.Join(add("admin-keys", &c.admins, &policy.Admins), add("allow-keys", &c.allowed, &policy.Allowed))
	revoked := func(key string) bool {
		return slices.Contains(c.admins.revoked, key) || slices.Contains(c.allowed.revoked, key)
	}
	policy.Admins, policy.Allowed = slices.DeleteFunc(policy.Admins, revoked), slices.DeleteFunc(policy.Allowed, revoked)
	if policy.Allowed != nil && len(policy.Allowed) == 0 {
		c.warnf("the allow list is empty, so only admins can connect")
	}
	return err
}

// KeyFiles lists the files of keys that were read.
func (c *Config) KeyFiles() []string {
	return slices.DeleteFunc([]string{c.admins.file, c.allowed.file}, func(file string) bool { return file == "" })
}

// CheckKey says why a key's options keep it from signing in now, from an address.
// In a list, any one entry may admit it. A key that is in both lists must pass in both, or it would be an admin's anywhere.
func (c *Config) CheckKey(key string, from netip.Addr) error {
	for _, list := range []*keyList{&c.admins, &c.allowed} {
		var why error
		for _, entry := range list.restrictions[key] {
			if why = entry.check(from, time.Now()); why == nil {
				break
			}
		}
		if why != nil {
			return why
		}
	}
	return nil
}
