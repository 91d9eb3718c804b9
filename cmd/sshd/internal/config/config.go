// Package config reads the server's settings from a TOML file, variables and flags, and says where a bad one stands.
// It starts nothing, writes nothing, and knows no game by name.
package config

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"

	"nightfall/lobby"
	"nightfall/session"
)

// DefaultData is the data directory of a server that was told of none.
const DefaultData = "nightfall-data"

const variablePrefix = "NIGHTFALL_"

// Config is every setting, read and checked.
type Config struct {
	Listen        []string // invitations show the first
	Data, Metrics string
	// Public is the address for invitations. Its host or port is zero when the server should find its own.
	Public         Endpoint
	Web            Web
	PlayNow        string
	LogFormat      LogFormat
	LogLevel       slog.Level
	TrustedProxies []netip.Prefix
	Policy         lobby.Policy // without its Invite, which depends on the socket and the host key
	Connections    session.Limits
	// Roles are the keys of the host's own roles, which are declared in the policy.
	Roles []string
	// Warnings are about things that are allowed, but may not do what was meant.
	Warnings []string

	admins, allowed keyList
	refusedRoles    []string
	origins         map[string]origin // by key, of the settings that were given
}

// LogFormat is how log lines are written.
type LogFormat string

// The log formats.
const (
	LogText LogFormat = "text"
	LogJSON LogFormat = "json"
)

// Sources are where settings come from. A flag outranks a variable, which outranks the file.
type Sources struct {
	File  string            // empty for none
	Env   []string          // as KEY=value
	Flags map[string]string // by key
	// Defaults that follow the machine and the games.
	Sessions, Rooms int
	PlayNow         string
	Games           []lobby.Game
	DeclareRole     RoleDeclarer
}

type rank int

const (
	byDefault rank = iota
	byFile
	byVariable
	byFlag
)

// origin is where a setting was given.
type origin struct {
	rank  rank
	place string // such as "nightfall.toml:3" or "--listen"
}

func (o origin) errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %w", o.place, fmt.Errorf(format, args...))
}

func defaults(from Sources) *Config {
	c := &Config{
		Listen: []string{":2222"}, Data: DefaultData, PlayNow: from.PlayNow, LogFormat: LogText,
		Policy: lobby.Policy{Limits: lobby.DefaultLimits()}, Connections: session.DefaultLimits(),
		origins: map[string]origin{},
	}
	c.Policy.Limits.Sessions, c.Policy.Limits.Rooms = from.Sessions, from.Rooms
	return c
}

// LoadRules reads only the file, for its house rules and roles. The key files that it names need not be readable.
func LoadRules(from Sources) (lobby.Policy, error) {
	c := defaults(from)
	err := c.readFile(from)
	return lobby.Policy{HouseRules: c.Policy.HouseRules, Definitions: c.Policy.Definitions}, err
}

// Load reads every source. Its error lists all that is wrong, one thing to a line.
func Load(from Sources) (*Config, error) {
	c := defaults(from)
	var faults []error
	if from.File != "" {
		faults = append(faults, c.readFile(from))
	}
	faults = append(faults, c.readVariables(from.Env))
	for _, key := range slices.Sorted(maps.Keys(from.Flags)) {
		faults = append(faults, c.give(key, origin{byFlag, "--" + key}, from.Flags[key]))
	}
	faults = append(faults, c.readKeyFiles(filepath.Dir(from.File)), c.checkPlayNow(from.Games), c.settleWeb())
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	c.Data = c.resolve("data", c.Data, filepath.Dir(from.File))
	c.liftTogether()
	if host, _ := splitEndpoint(c.Metrics); c.Metrics != "" && !isLoopback(host) {
		c.warnf("%s: the metrics have no password, and %s can be reached from other machines", c.origins["metrics"].place, c.Metrics)
	}
	return c, nil
}

// give sets the setting of a known key from its text, or from the items of a list.
func (c *Config) give(key string, at origin, items ...string) error {
	s, _ := c.find(key)
	if at.rank != byFile && s.list {
		items = strings.FieldsFunc(items[0], func(r rune) bool { return r == ',' || r == '\n' })
	}
	if !s.list && len(items) != 1 {
		return at.errorf("%s takes one value, not a list", key)
	}
	if earlier := c.origins[key]; key == "data" && earlier.rank == byFile {
		c.warnf("%s: data is ignored, because %s outranks it: the data is in %s", earlier.place, at.place, items[0])
	}
	c.origins[key] = at
	if err := s.set(items); err != nil {
		return at.errorf("%s %w", key, err)
	}
	return nil
}

func variableOf(key string) string {
	return variablePrefix + strings.ToUpper(strings.ReplaceAll(key, "-", "_"))
}

// readVariables takes an empty variable as unset. One that it does not know may be another program's, so it only warns.
func (c *Config) readVariables(env []string) error {
	var faults []error
	for _, entry := range env {
		name, text, _ := strings.Cut(entry, "=")
		rest, ours := strings.CutPrefix(name, variablePrefix)
		if ours && text == "" && strings.HasPrefix(rest, "ALLOW") {
			c.warnf("%s is empty, so it is ignored and does not make the server private", name)
		}
		if !ours || text == "" || rest == "CONFIG" {
			continue
		}
		if s, known := c.find(rest); known {
			faults = append(faults, c.give(s.key, origin{byVariable, name}, text))
		} else if likely := nearest(rest, c.keys()); likely != "" {
			c.warnf("%s is ignored: did you mean %s?", name, variableOf(likely))
		}
	}
	return errors.Join(faults...)
}

// resolve reads a relative path in the file as relative to the file.
func (c *Config) resolve(key, path, fileDir string) string {
	if c.origins[key].rank == byFile && !filepath.IsAbs(path) {
		return filepath.Join(fileDir, path)
	}
	return path
}

// liftTogether lets a zero lift the limits that go with it, unless they were given with as much authority.
func (c *Config) liftTogether() {
	for leader, followers := range map[string][]string{
		"max-sessions":    {"max-rooms", "max-arriving"},
		"max-per-address": {"connects-per-minute", "names-per-hour", "guesses-per-hour", "games-per-hour"},
	} {
		at, given := c.origins[leader]
		if s, _ := c.find(leader); !given || s.show() != "0" {
			continue
		}
		for _, key := range followers {
			if c.origins[key].rank < at.rank {
				_ = c.give(key, at, "0") // zero is always a valid limit
			}
		}
	}
}

func (c *Config) warnf(format string, args ...any) {
	c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...))
}

// Line is a setting as it stands.
type Line struct{ Key, Value, From string }

// Lines lists every setting, with where it was given.
func (c *Config) Lines() []Line {
	var lines []Line
	for _, s := range c.settings() {
		lines = append(lines, Line{s.key, s.show(), c.origins[s.key].place})
	}
	return lines
}

// NeedRestart lists the keys that differ from those of a running server, and that a reload cannot change.
func (c *Config) NeedRestart(running *Config) (keys []string) {
	before := running.settings()
	for i, s := range c.settings() {
		if s.fixed && s.show() != before[i].show() {
			keys = append(keys, s.key)
		}
	}
	return keys
}

// Given reports whether any source set the key.
func (c *Config) Given(key string) bool { return c.origins[key].rank != byDefault }
