package config

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"nightfall/engine"
)

// setting is one key of the file. It is also a variable, and may be a flag.
type setting struct {
	key   string
	list  bool
	fixed bool // a reload cannot change it
	set   func(items []string) error
	show  func() string
}

func (c *Config) settings() []setting {
	players, connections := &c.Policy.Limits, &c.Connections
	return []setting{
		fixed(atLeastOne("listen", &c.Listen, parseListen)),
		fixed(single("data", &c.Data, parseDirectory)),
		single("public-address", &c.Public, parsePublic),
		fixed(single("web", &c.Web.Listen, parseWeb)),
		fixed(single("web-url", &c.Web.URL, parseWebURL)),
		fixed(single("web-domain", &c.Web.Domain, parseDomain)),
		fixed(single("web-acme", &c.Web.Authority, parseAuthority)),
		fixed(several("web-proxies", &c.Web.Proxies, parsePrefix)),
		single("welcome", &c.Policy.Welcome, parseWelcome),
		single("language", &c.Policy.Language, parseLanguage),
		fixed(single("play-now", &c.PlayNow, parseLine)),
		c.inlineKeys("admins", &c.admins, &c.Policy.Admins),
		single("admin-keys", &c.admins.file, parsePath),
		c.inlineKeys("allow", &c.allowed, &c.Policy.Allowed),
		single("allow-keys", &c.allowed.file, parseAllowFile),
		single("keep-games", &c.Policy.KeepGames, parseAge),
		fixed(single("log-format", &c.LogFormat, oneOf(LogText, LogJSON))),
		fixed(single("log-level", &c.LogLevel, oneOf(slog.LevelDebug, slog.LevelInfo, slog.LevelWarn, slog.LevelError))),
		fixed(single("metrics", &c.Metrics, parseMetrics)),
		fixed(several("trusted-proxies", &c.TrustedProxies, parsePrefix)),

		single("max-sessions", &players.Sessions, parseCount),
		single("max-rooms", &players.Rooms, parseCount),
		single("max-arriving", &connections.Arriving, parseCount),
		single("max-per-address", &connections.PerAddress, parseCount),
		single("connects-per-minute", &connections.ConnectsPerMinute, parseCount),
		single("games-per-hour", &players.GamesPerAddressHour, parseCount),
		single("names-per-hour", &players.NamesPerAddressHour, parseCount),
		single("guesses-per-hour", &players.GuessesPerAddressHour, parseCount),
		single("names-per-key", &players.NamesPerKey, parseCount),
		single("rooms-per-player", &players.RoomsPerPlayer, parseCount),
		single("room-members", &players.RoomMembers, parseCount),
		single("chat-burst", &players.ChatBurst, parseCount),
		single("chat-per-minute", &players.ChatPerMinute, parseCount),
		single("command-burst", &players.CommandBurst, parseCount),
		single("commands-per-minute", &players.CommandsPerMinute, parseCount),
		single("auth-tries", &connections.AuthTries, parseCount),
		single("channels", &connections.Channels, parseCount),
		single("requests-per-minute", &connections.RequestsPerMinute, parseCount),
		single("input-per-second", &connections.InputPerSecond, parseCount),
		single("idle-timeout", &players.Idle, parseDuration),
		single("handshake-timeout", &connections.Handshake, parseDuration),
		single("write-timeout", &connections.Write, parseDuration),
		single("keepalive", &connections.KeepAlive, parseDuration),
	}
}

// parser reads a value. Its error goes on a sentence that begins with the key.
type parser[T any] func(text string) (T, error)

func single[T any](key string, field *T, parse parser[T]) setting {
	return setting{key: key, show: func() string { return show(*field) }, set: func(items []string) error {
		value, err := parse(strings.TrimSpace(items[0]))
		if err == nil {
			*field = value
		}
		return err
	}}
}

func several[T any](key string, field *[]T, parse parser[T]) setting {
	return setting{key: key, list: true, show: func() string { return showList(*field) }, set: func(items []string) error {
		values := make([]T, len(items))
		for i, item := range items {
			var err error
			if values[i], err = parse(strings.TrimSpace(item)); err != nil {
				return err
			}
		}
		*field = values
		return nil
	}}
}

// atLeastOne is a list that usually has one item, and then is shown as that item.
func atLeastOne[T any](key string, field *[]T, parse parser[T]) setting {
	list := several(key, field, parse)
	return setting{key: key, list: true, show: func() string {
		if len(*field) == 1 {
			return show((*field)[0])
		}
		return list.show()
	}, set: func(items []string) error {
		if len(items) == 0 {
			items = []string{""} // for the parser to say what it wants
		}
		return list.set(items)
	}}
}

func fixed(s setting) setting {
	s.fixed = true
	return s
}

// notSet stands for a list that was not given, which is not the same as an empty one.
const notSet = "(not set)"

func showList[T any](values []T) string {
	if values == nil {
		return notSet
	}
	shown := make([]string, len(values))
	for i, value := range values {
		shown[i] = show(value)
	}
	return "[" + strings.Join(shown, ", ") + "]"
}

// find looks a key up as people type it: in any case, with underscores or hyphens.
func (c *Config) find(typed string) (setting, bool) {
	settings := c.settings()
	if at := slices.IndexFunc(settings, func(s setting) bool { return s.key == engine.Normalize(typed) }); at >= 0 {
		return settings[at], true
	}
	return setting{}, false
}

func (c *Config) keys() (keys []string) {
	for _, s := range c.settings() {
		keys = append(keys, s.key)
	}
	return keys
}

// otherNames are what people call some settings before they have read the manual.
var otherNames = map[string]string{
	"port": "listen", "address": "listen", "bind": "listen", "host": "public-address", "hostname": "public-address",
	"motd": "welcome", "banner": "welcome", "whitelist": "allow", "allowlist": "allow", "authorized-keys": "allow-keys",
}

// nearest returns the choice that was most likely meant, or "".
func nearest(typed string, choices []string) string {
	const longest = 64
	if typed = engine.Normalize(typed); len(typed) > longest {
		return ""
	}
	if slices.Contains(choices, otherNames[typed]) {
		return otherNames[typed]
	}
	best, least := "", 1+max(1, len(typed)/3)
	for _, choice := range choices {
		if distance := levenshtein.ComputeDistance(typed, choice); distance < least {
			best, least = choice, distance
		}
	}
	for _, choice := range choices {
		if best == "" && len(typed) >= 4 && (strings.Contains(choice, typed) || strings.Contains(typed, choice)) {
			best = choice
		}
	}
	return best
}

func unknownKey(typed string, choices []string) error {
	if likely := nearest(typed, choices); likely != "" {
		return fmt.Errorf("unknown key %q: did you mean %q?", typed, likely)
	}
	return fmt.Errorf("unknown key %q: the keys are %s", typed, strings.Join(choices, ", "))
}
