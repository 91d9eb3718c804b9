package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"nightfall/engine"
)

// entry is a key of the file, with its value and its line.
type entry struct {
	doc   *document
	path  []string
	value any // as the TOML decoder gives it
	line  int
}

type document struct {
	name  string
	lines map[string]int // by the joined path of a key or table, where it first stands
}

func joinPath(path []string) string { return strings.Join(path, "\x00") }

func (e entry) key() string    { return e.path[len(e.path)-1] }
func (e entry) origin() origin { return origin{byFile, fmt.Sprintf("%s:%d", e.doc.name, e.line)} }

func (e entry) child(key string, value any) entry {
	path := append(slices.Clone(e.path), key)
	return entry{e.doc, path, value, cmp.Or(e.doc.lines[joinPath(path)], e.line)}
}

// children returns the entries of a table in the order of the file, and whether it is a table.
func (e entry) children() ([]entry, bool) {
	table, ok := e.value.(map[string]any)
	var entries []entry
	for _, key := range slices.Sorted(maps.Keys(table)) {
		entries = append(entries, e.child(key, table[key]))
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return a.line - b.line })
	return entries, ok
}

// items returns the value as text: one item, or those of a list.
func (e entry) items() ([]string, error) {
	values, isList := e.value.([]any)
	if !isList {
		values = []any{e.value}
	}
	items := make([]string, len(values))
	for i, value := range values {
		switch value.(type) {
		case map[string]any, []any:
			return nil, e.origin().errorf("%s is not a table: write %[1]s = VALUE", e.key())
		}
		items[i] = fmt.Sprint(value)
	}
	return items, nil
}

func (c *Config) readFile(from Sources) error {
	text, err := readText(from.File)
	if err != nil {
		return fmt.Errorf("cannot read the config file: %w", err)
	}
	return c.parseFile(text, from)
}

func (c *Config) parseFile(text string, from Sources) error {
	root, err := parseDocument(from.File, text)
	if err != nil {
		return err
	}
	var faults []error
	var houseRules []entry // read last, since they may deal a role that stands below them
	entries, _ := root.children()
	for _, e := range entries {
		switch engine.Normalize(e.key()) {
		case houseRulesKey:
			houseRules = append(houseRules, e)
		case rolesKey:
			faults = append(faults, c.readRoles(e, from.DeclareRole))
		default:
			faults = append(faults, c.readEntry(e))
		}
	}
	for _, e := range houseRules {
		faults = append(faults, c.readHouseRules(e, from.Games))
	}
	return errors.Join(faults...)
}

func (c *Config) readEntry(e entry) error {
	s, known := c.find(e.key())
	if !known {
		if _, isTable := e.children(); isTable {
			return e.origin().errorf("unknown heading %q: settings stand under no heading, a house rule under [%s.NAME], and a role under [%s.NAME]",
				e.key(), houseRulesKey, rolesKey)
		}
		return e.origin().errorf("%w", unknownKey(e.key(), c.keys()))
	}
	if earlier, given := c.origins[s.key]; given {
		return e.origin().errorf("%s is also set at %s: keep one", s.key, earlier.place)
	}
	items, err := e.items()
	if err != nil {
		return err
	}
	return c.give(s.key, e.origin(), items...)
}

func parseDocument(name, text string) (entry, error) {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if strings.HasPrefix(strings.TrimSpace(line), "#") {
			lines[i] = strings.ToValidUTF8(line, "?") // a comment in an old code page does no harm
		} else if !utf8.ValidString(line) {
			return entry{}, fmt.Errorf("%s:%d: this line is not in UTF-8: save the file as UTF-8", name, i+1)
		}
	}
	data := []byte(strings.Join(lines, "\n"))
	table := map[string]any{}
	if err := toml.Unmarshal(data, &table); err != nil {
		fault, located := errors.AsType[*toml.DecodeError](err)
		if !located {
			return entry{}, fmt.Errorf("%s: %w", name, err)
		}
		line, column := fault.Position()
		line = min(line, len(lines))
		message := realCharacter(strings.TrimPrefix(err.Error(), "toml: "), lines[line-1], column)
		return entry{}, fmt.Errorf("%s:%d: %s%s", name, line, message, syntaxHint(lines[line-1]))
	}
	return entry{doc: &document{name, keyLines(data)}, value: table, line: 1}, nil
}

// quotedByte is how the decoder shows a character outside ASCII: by its first byte, as if that were Latin-1.
var quotedByte = regexp.MustCompile(`(U\+00[C-F][0-9A-F] )?'[\x{c0}-\x{ff}]'|[\x{c0}-\x{ff}]$`)

// realCharacter makes a message show the character that stands in the line, at or after a column of bytes.
func realCharacter(message, line string, column int) string {
	for _, r := range strings.ToValidUTF8(line[min(max(column-1, 0), len(line)):], "") {
		if r >= utf8.RuneSelf {
			return quotedByte.ReplaceAllLiteralString(message, fmt.Sprintf("%#U", r))
		}
	}
	return message
}

// slips are the usual ways to write something that is not TOML.
var slips = []struct {
	pattern *regexp.Regexp
	fix     string
}{
	{regexp.MustCompile(`^([^"']|"[^"]*"|'[^']*')*[“”‘’]|[“”‘’]\s*$`), `use straight quotes (")`},
	{regexp.MustCompile(`^([^"']|"[^"]*"|'[^']*')*[＝，\x{a0}\x{3000}]`), "use a plain space, = and comma"},
	{regexp.MustCompile(`^\s*(//|;|＃|；)`), "start a comment with #"},
	{regexp.MustCompile("^\\s*```"), "delete the lines of backticks that came with the example"},
	{regexp.MustCompile(`^\s*[【［]|[】］]\s*$`), "use plain brackets, [ and ]"},
	{regexp.MustCompile(`^[^"']*\p{Cf}`), "delete this invisible character, or type the line again"},
	{regexp.MustCompile(`^\s*\[[^"']*[^\x00-\x7f]`), `put a name that is not in plain ASCII in quotes, as in [house-rules."周五"]`},
	{regexp.MustCompile(`^\s*[\w-]+(\s*:|\s+[^=\s])`), "write key = value"},
	{regexp.MustCompile(`[{,]\s*"?[\w-]+"?\s*:`), `write = in place of a colon, as in { do = "block" }`},
	{regexp.MustCompile(`=\s*(True|False|TRUE|FALSE|yes|no)\b`), "write true or false, in lower case"},
	{regexp.MustCompile(`\{.*=\s*[^\s"'\d\[{tf]`), `put text in quotes, as in { do = "block" }`},
	{regexp.MustCompile(`=\s*".*\\`), `put a path with backslashes in single quotes, as in 'C:\nightfall'`},
	{regexp.MustCompile(`^[^="']*=[^"']*[^"'\d\s][^"']*$`), `put text in quotes, as in key = "text"`},
	{regexp.MustCompile(`^[^"]*"[^"]*$`), "close the quotes"},
}

func syntaxHint(line string) string {
	for _, slip := range slips {
		if slip.pattern.MatchString(line) {
			return ": " + slip.fix
		}
	}
	return ""
}
