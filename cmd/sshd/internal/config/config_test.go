package config

import (
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"nightfall/engine/killing"
	"nightfall/lobby"
)

func sources(file string) Sources {
	from := Sources{File: file, Sessions: 500, Rooms: 100, DeclareRole: killing.DeclareRole}
	for _, set := range append(killing.RuleSets(), killing.Descendants()...) {
		from.Games = append(from.Games, lobby.Game{Rules: set})
	}
	return from
}

func write(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t *testing.T, from Sources) *Config {
	t.Helper()
	c, err := Load(from)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// asSaved returns a text as various editors would save it.
func asSaved(text string) map[string]string {
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(windows)
		return encoded
	}
	return map[string]string{
		"plain": text, "CRLF": windows, "CR": strings.ReplaceAll(text, "\n", "\r"), "BOM": "\ufeff" + windows,
		"no last line end": strings.TrimSpace(text), "indented": strings.ReplaceAll(text, "\n", " \n\t"), "comment in GBK": text + "# \xc9\xb1\xc8\xcb\n",
		"UTF-16 LE": utf16(unicode.LittleEndian, unicode.UseBOM), "UTF-16 BE": utf16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16 unmarked": utf16(unicode.LittleEndian, unicode.IgnoreBOM),
	}
}

const sample = `# Our server
listen = 22
data = "state"
Public_Address = "play.example.com"
welcome = "欢迎 # all"   # greets everyone
keep-games = "90d"
log-level = "WARN"
metrics = ":9122"
trusted-proxies = ["10.1.2.3/8", "::1"]
max-sessions = "1000"
idle-timeout = "1h30m"

[house-rules.zed]
rules = "classic seats=6"
options = ["pace=fast"]

[house-rules.Friday_Night]
rules = "standard"
options = "seats=9 pace=relaxed"
summary = "Our usual"
`

func TestAFileMeansTheSameHoweverItIsSaved(t *testing.T) {
	dir := t.TempDir()
	for name, text := range asSaved(sample) {
		t.Run(name, func(t *testing.T) {
			c := load(t, sources(write(t, dir, "n.toml", text)))
			equal(t, "texts", []string{c.Listen[0], c.Data, c.Public.String(), c.Policy.Welcome, c.Metrics},
				[]string{":22", filepath.Join(dir, "state"), "play.example.com", "欢迎 # all", "127.0.0.1:9122"})
			equal(t, "times", []time.Duration{c.Policy.KeepGames, c.Policy.Limits.Idle}, []time.Duration{90 * day, 90 * time.Minute})
			equal(t, "sessions", c.Policy.Limits.Sessions, 1000)
			equal(t, "level", c.LogLevel, slog.LevelWarn)
			equal(t, "proxies", c.TrustedProxies, []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")})
			equal(t, "house rules", c.Policy.HouseRules, []lobby.HouseRule{
				{Name: "zed", Rules: "classic", Options: []string{"seats=6", "pace=fast"}},
				{Name: "friday-night", Rules: "standard", Options: []string{"seats=9", "pace=relaxed"}, Summary: "Our usual"},
			})
			equal(t, "open to all", c.Policy.Allowed, nil)
			equal(t, "warnings", c.Warnings, nil)
		})
	}
}

// faults are files, with the line of the fault and words that the error must have.
var faults = []struct{ text, line, says string }{
	{"\n# note\nmax-sesions = 5", "3", `did you mean "max-sessions"?`},
	{"port = 22", "1", `did you mean "listen"?`},
	{"sessions = 5", "1", `did you mean "max-sessions"?`},
	{"zzz = 5", "1", "the keys are listen, data"},
	{"\n[limits]\nsessions = 5", "2", "under no heading"},
	{"[welcome]\ntext = 'x'", "1", "not a table"},
	{"max-rooms = 1\nmax_rooms = 2", "2", "also set at"},
	{"max-rooms = 1\nmax-rooms = 2", "2", "already"},
	{"max-rooms = -1", "1", "whole number"},
	{"max-rooms = 1.5", "1", "whole number"},
	{"max-rooms = true", "1", "whole number"},
	{"max-rooms = 99999999999", "1", "whole number"},
	{"max-rooms = [1, 2]", "1", "one value"},
	{"keepalive = 30", "1", "with its unit"},
	{"keepalive = '-3s'", "1", "with its unit"},
	{"keep-games = '6m'", "1", "a day or more"},
	{"listen = 'example.com'", "1", "a port"},
	{"public-address = 'a.example; reboot'", "1", "play.example.com"},
	{"public-address = '-oProxyCommand'", "1", "play.example.com"},
	{"log-format = 'xml'", "1", `use "text" or "json"`},
	{"trusted-proxies = ['proxy']", "1", "range"},
	{`welcome = "\u001b[31mhi"`, "1", "control character"},
	{"welcome = '" + strings.Repeat("x", 1001) + "'", "1", "keep it to 1000"},
	{"\nwelcome = '\xc9\xb1\xc8\xcb'", "2", "save the file as UTF-8"},
	{`data = "C:\temp"`, "1", "single quotes"},
	{`data = "C:\Users"`, "1", "single quotes"},
	{`data = "~/nightfall"`, "1", "in full"},
	{"\n\nlisten = :2222", "3", "put text in quotes"},
	{"keepalive = 30s", "1", "put text in quotes"},
	{"welcome = “hi”", "1", "straight quotes"},
	{"welcome: hi", "1", "key = value"},
	{"welcome = “hi”", "1", "U+201C '“'"},
	{"\n[house-rules.周五]\nrules = 'classic'", "2", `U+5468 '周': put a name that is not in plain ASCII in quotes`},
	{"【house-rules.a】", "1", "U+3010 '【': use plain brackets"},
	{"\u200bwelcome = 'hi'", "1", "U+200B: delete this invisible"},
	{"```toml\nlisten = 22\n```", "1", "backticks"},
	{"language = 'fr'", "1", `use "en" or "zh"`},
	{"＃ a comment", "1", "with #"},
	{"allow-keys = ''", "1", "name a file of keys"},
	{"listen = []", "1", "a port"},
	{"; a comment", "1", "with #"},
	{"welcome = \"hi\n", "1", "close the quotes"},
	{"admins = ['ann']", "1", "entry 1"},
	{"allow-keys = 'missing'", "1", "cannot read the file of keys"},
	{"play-now = 'chess'", "1", "standard"},
	{"play-now = ''", "1", "standard"},
	{"\n[house-rules.a]\nrules = 'standard'\noptions = 'seats=99'", "2", "7 to 16"},
	{"[house-rules.a]\nrules = 'standard'\nmax-rooms = 3", "3", "move it above"},
	{"[house-rules.a]\nrules = 'standard'\nseats = 9", "3", `options = "key=value`},
	{"[house-rules.a]\nsummary = 'x'", "1", "names no rule set"},
	{"[house-rules]\nrules = 'standard'", "2", "[house-rules.friday]"},
	{"[[house-rules]]\nname = 'a'", "1", "[house-rules.friday]"},
	{"[house-rules.standard]\nrules = 'classic'", "1", "standard"},
	{"[house-rules.a]\nrules = 'classic'\n[house-rules.A]\nrules = 'classic'", "3", `house rule "A"`},
}

func TestAFaultNamesItsLineAndTheFix(t *testing.T) {
	dir := t.TempDir()
	for _, fault := range faults {
		path := write(t, dir, "n.toml", fault.text)
		if _, err := Load(sources(path)); err == nil || !strings.HasPrefix(err.Error(), path+":"+fault.line+": ") || !strings.Contains(err.Error(), fault.says) {
			t.Errorf("%.60q gave %v, want line %s and %q", fault.text, err, fault.line, fault.says)
		}
	}
}

func TestFlagsOutrankVariablesWhichOutrankTheFile(t *testing.T) {
	from := sources(write(t, t.TempDir(), "n.toml", "channels = 1\nauth-tries = 1\nmax-rooms = 1\nwelcome = 'file'\ndata = 'x'"))
	from.Env = []string{
		"NIGHTFALL_AUTH_TRIES=2", "NIGHTFALL_MAX_ROOMS=2", "NIGHTFALL_WELCOME=", "NIGHTFALL_DATA=here", "HOME=/",
		"NIGHTFALL_TRUSTED_PROXIES=10.0.0.1, 10.0.0.2", "NIGHTFALL_MAX_SESSION=1", "NIGHTFALL_SERVICE_HOST=10.0.0.9",
	}
	from.Flags = map[string]string{"max-rooms": "3"}
	c := load(t, from)
	equal(t, "limits", []int{c.Policy.Limits.Sessions, c.Connections.Channels, c.Connections.AuthTries, c.Policy.Limits.Rooms}, []int{500, 1, 2, 3})
	equal(t, "texts", []string{c.Policy.Welcome, c.Data}, []string{"file", "here"})
	equal(t, "proxies", len(c.TrustedProxies), 2)
	equal(t, "warnings", c.Warnings, []string{
		from.File + ":5: data is ignored, because NIGHTFALL_DATA outranks it: the data is in here",
		"NIGHTFALL_MAX_SESSION is ignored: did you mean NIGHTFALL_MAX_SESSIONS?",
	})
	equal(t, "need a restart", c.NeedRestart(load(t, sources(""))), []string{"data", "trusted-proxies"})

	from.Env = []string{"NIGHTFALL_CHANNELS=few"}
	if _, err := Load(from); err == nil || !strings.HasPrefix(err.Error(), `NIGHTFALL_CHANNELS: channels cannot be "few"`) {
		t.Errorf("got %v", err)
	}
}

func TestZeroLiftsTheLimitsThatGoTogether(t *testing.T) {
	from := sources(write(t, t.TempDir(), "n.toml", "max-rooms = 9\nmax-per-address = 0\nguesses-per-hour = 4"))
	from.Flags = map[string]string{"max-sessions": "0"}
	c := load(t, from)
	players, connections := c.Policy.Limits, c.Connections
	equal(t, "totals", []int{players.Sessions, players.Rooms, connections.Arriving}, []int{0, 0, 0})
	equal(t, "by address", []int{connections.PerAddress, connections.ConnectsPerMinute, players.NamesPerAddressHour, players.GamesPerAddressHour}, []int{0, 0, 0, 0})
	equal(t, "one that was given beside the zero", players.GuessesPerAddressHour, 4)
	equal(t, "the rest", players.ChatBurst, lobby.DefaultLimits().ChatBurst)
}

func TestMetricsBeyondLoopbackGetAWarning(t *testing.T) {
	equal(t, "warnings", len(load(t, Sources{Flags: map[string]string{"metrics": "0.0.0.0:9122"}}).Warnings), 1)
}

func TestMetricsCanBeSwitchedOffInAnyUsualWay(t *testing.T) {
	for _, value := range []string{`0`, `"0"`, `"Off"`, `false`, `"none"`, `""`} {
		equal(t, value, load(t, sources(write(t, t.TempDir(), "n.toml", "metrics = "+value))).Metrics, "")
	}
}

func TestEveryLimitHasItsOwnKey(t *testing.T) {
	from := Sources{Flags: map[string]string{}}
	for _, key := range (&Config{}).keys() {
		for _, text := range []string{"77", "77s"} {
			if s, _ := (&Config{}).find(key); s.set([]string{text}) == nil && key != "play-now" && !strings.HasSuffix(key, "-keys") {
				from.Flags[key] = text
			}
		}
	}
	c := load(t, from)
	for _, limits := range []reflect.Value{reflect.ValueOf(c.Policy.Limits), reflect.ValueOf(c.Connections)} {
		for field, value := range limits.Fields() {
			if n := value.Int(); n != 77 && n != int64(77*time.Second) {
				t.Errorf("no key sets %s.%s", limits.Type(), field.Name)
			}
		}
	}
}

func TestTheManualStatesEveryKeyOnceWithItsDefault(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/configuration.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range load(t, Sources{}).Lines() {
		rows := regexp.MustCompile("(?m)^\\| `"+line.Key+"` \\| ([^|]*) \\|").FindAllStringSubmatch(string(manual), -1)
		// The caller gives some defaults, and the manual words those that are empty.
		if stated := !slices.Contains([]string{`""`, `0`, `"0"`, notSet}, line.Value); len(rows) != 1 || stated && rows[0][1] != "`"+line.Value+"`" {
			t.Errorf("%s = %s is in the manual as %q", line.Key, line.Value, rows)
		}
	}
}

func FuzzConfig(f *testing.F) {
	for _, text := range asSaved(sample) {
		f.Add(text)
	}
	for _, fault := range faults {
		f.Add(fault.text)
	}
	f.Add(sampleRoles)
	from := sources("n.toml")
	f.Fuzz(func(t *testing.T, text string) {
		// This stops short of Load, which would open whatever key files the text names.
		c := &Config{origins: map[string]origin{}}
		if err := c.parseFile(decodeText([]byte(text)), from); err != nil {
			if !regexp.MustCompile(`^n\.toml:\d+: `).MatchString(err.Error()) {
				t.Errorf("no line in %q", err)
			}
			return
		}
		if err := lobby.CheckPolicy(from.Games, c.Policy); err != nil {
			t.Errorf("the lobby refuses what was accepted: %v", err)
		}
	})
}
