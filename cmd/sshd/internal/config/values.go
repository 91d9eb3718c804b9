package config

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"nightfall/internal/words"
)

const (
	day            = 24 * time.Hour
	longestWelcome = 1000
)

func badValue(text, fix string) error { return fmt.Errorf("cannot be %.80q: %s", text, fix) }

// show writes a value as the file would have it.
func show(value any) string {
	switch v := value.(type) {
	case int:
		return strconv.Itoa(v)
	case slog.Level:
		value = strings.ToLower(v.String())
	case time.Duration:
		value = showDuration(v)
	}
	return strconv.Quote(fmt.Sprint(value))
}

func showDuration(d time.Duration) string {
	switch {
	case d == 0:
		return "0"
	case d%day == 0:
		return fmt.Sprintf("%dd", d/day)
	case d%time.Hour == 0:
		return fmt.Sprintf("%dh", d/time.Hour)
	case d%time.Minute == 0:
		return fmt.Sprintf("%dm", d/time.Minute)
	}
	return d.String()
}

func oneOf[T any](choices ...T) parser[T] {
	return func(text string) (none T, _ error) {
		var names []string
		for _, choice := range choices {
			if strings.EqualFold(strconv.Quote(text), show(choice)) {
				return choice, nil
			}
			names = append(names, show(choice))
		}
		return none, badValue(text, "use "+strings.Join(names, " or "))
	}
}

func parseCount(text string) (int, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil || n < 0 {
		return 0, badValue(text, "use a whole number such as 100, or 0 for no limit")
	}
	return int(n), nil
}

func parseDuration(text string) (time.Duration, error) {
	typed := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	d, err := time.ParseDuration(typed)
	if number, inDays := strings.CutSuffix(typed, "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(number, 10, 16)
		d = time.Duration(days) * day
	}
	if err != nil || d < 0 {
		return 0, badValue(text, `use a time with its unit, such as "30s", "15m", "2h" or "90d", or 0 for no limit`)
	}
	return d, nil
}

// parseAge refuses less than a day, because "6m" is minutes, and one who meant months would lose every game.
func parseAge(text string) (time.Duration, error) {
	d, err := parseDuration(text)
	if err != nil || d != 0 && d < day {
		return 0, badValue(text, `use a day or more, such as "180d", or 0 to keep every game`)
	}
	return d, nil
}

func parseLine(text string) (string, error) {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return "", badValue(text, "use one line of plain text")
	}
	return text, nil
}

func parseWelcome(text string) (string, error) {
	if length := utf8.RuneCountInString(text); length > longestWelcome {
		return "", fmt.Errorf("has %d characters: keep it to %d", length, longestWelcome)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }) {
		return "", errors.New("has a control character: use plain text, without colour codes")
	}
	return text, nil
}

// parseLanguage takes a tag, a locale such as zh_CN, or a language's own name.
func parseLanguage(text string) (string, error) {
	var tags []string
	for _, language := range words.Languages() {
		if named, known := words.Find(text); known && named == language || strings.EqualFold(text, language.Name()) {
			return language.Tag(), nil
		}
		tags = append(tags, strconv.Quote(language.Tag()))
	}
	return "", badValue(text, "use "+strings.Join(tags, " or "))
}

func parsePath(text string) (string, error) {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return "", badValue(text, `put a path with backslashes in single quotes, as in 'C:\nightfall'`)
	}
	if strings.HasPrefix(text, "~") {
		return "", badValue(text, "write the path in full, as only a shell knows what ~ means")
	}
	return text, nil
}

// parseAllowFile refuses an empty name, which would leave a server open that was meant to be private.
func parseAllowFile(text string) (string, error) {
	if text == "" {
		return "", badValue(text, "name a file of keys, or remove the setting to let everybody in")
	}
	return parsePath(text)
}

func parseDirectory(text string) (string, error) {
	if text == "" {
		return "", badValue(text, "name a directory")
	}
	return parsePath(text)
}

func parsePrefix(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		address = address.Unmap().WithZone("")
		return netip.PrefixFrom(address, address.BitLen()), nil
	}
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		return prefix, badValue(text, `use an address or a range, such as "10.0.0.0/8"`)
	}
	return prefix.Masked(), nil
}

// Endpoint is a host and a port.
type Endpoint struct {
	Host string
	Port int
}

func (e Endpoint) String() string {
	if e.Port == 0 {
		return e.Host
	}
	return net.JoinHostPort(e.Host, strconv.Itoa(e.Port))
}

// splitEndpoint reads HOST:PORT, where either may be missing.
func splitEndpoint(text string) (host, port string) {
	if host, port, err := net.SplitHostPort(text); err == nil {
		return host, port
	}
	if strings.Trim(text, "0123456789") == "" {
		return "", text
	}
	return strings.TrimSuffix(strings.TrimPrefix(text, "["), "]"), ""
}

var hostName = regexp.MustCompile(`^[A-Za-z0-9]([A-Za-z0-9._-]{0,251}[A-Za-z0-9.])?$`)

// isHost is strict, because players paste an invitation into their shells.
func isHost(host string) bool {
	address, err := netip.ParseAddr(host)
	return err == nil && address.Zone() == "" || hostName.MatchString(host)
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

func parsePort(text string) (int, bool) {
	port, err := strconv.Atoi(text)
	return port, err == nil && port >= 0 && port <= math.MaxUint16
}

func parseSocket(text, usualHost, fix string) (string, error) {
	host, port := splitEndpoint(text)
	if _, ok := parsePort(port); !ok || host != "" && !isHost(host) {
		return "", badValue(text, fix)
	}
	if host == "" {
		host = usualHost
	}
	return net.JoinHostPort(host, port), nil
}

func parseListen(text string) (string, error) {
	return parseSocket(text, "", `use a port up to 65535, with or without an address, such as ":2222" or "127.0.0.1:2222"`)
}

// isOff reports whether a value switches a listener off. A bare 0 does, as it lifts a limit; "127.0.0.1:0" is any free port.
func isOff(text string) bool {
	return slices.Contains([]string{"", "0", "off", "false", "no", "none", "disabled"}, strings.ToLower(text))
}

// parseMetrics keeps a bare port on loopback.
func parseMetrics(text string) (string, error) {
	if isOff(text) {
		return "", nil
	}
	return parseSocket(text, "127.0.0.1", `use a port such as 9122, an address such as "127.0.0.1:9122", or "off"`)
}

func parsePublic(text string) (Endpoint, error) {
	if text == "" {
		return Endpoint{}, nil
	}
	host, portText := splitEndpoint(strings.TrimSuffix(strings.TrimPrefix(text, "ssh://"), "/"))
	port, ok := parsePort(portText)
	if !isHost(host) || portText != "" && !ok {
		return Endpoint{}, badValue(text, `use the name or address that players connect to, such as "play.example.com" or "play.example.com:22"`)
	}
	return Endpoint{host, port}, nil
}
