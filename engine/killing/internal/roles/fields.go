package roles

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"nightfall/engine"
)

// Fields is a declaration as a TOML or JSON decoder gives it.
type Fields = map[string]any

// Fault is a mistake in a declaration.
type Fault struct {
	// Path leads from the role to the key at fault. An item of a list goes by its index.
	Path    []string
	Problem string
}

func (f *Fault) Error() string { return f.Problem }

// Where returns the path to the key at fault.
func (f *Fault) Where() []string { return f.Path }

// table reads the keys of one table, and keeps the declaration's first fault. A bad value reads as its preset.
type table struct {
	fields Fields
	path   []string
	fault  **Fault
}

// open begins a table that may have only the given keys.
func open(fields Fields, path []string, fault **Fault, keys ...string) table {
	t := table{fields, path, fault}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		t.require(slices.Contains(keys, key), key, "unknown key %.40q: use %s", key, either(keys))
	}
	return t
}

// tidy returns a host's fields with every key in its usual spelling, as for the rest of the config file.
func (t table) tidy() Fields {
	tidied := Fields{}
	for _, typed := range slices.Sorted(maps.Keys(t.fields)) {
		key := engine.Normalize(typed)
		t.require(tidied[key] == nil, key, "%.40q is given twice: keep one", key)
		tidied[key] = t.tidyValue(t.fields[typed], key)
	}
	return tidied
}

func (t table) tidyValue(value any, path ...string) any {
	switch value := value.(type) {
	case Fields:
		return table{value, slices.Concat(t.path, path), t.fault}.tidy()
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = t.tidyValue(item, path[0], strconv.Itoa(i))
		}
		return items
	}
	return value
}

func either(choices []string) string {
	last := len(choices) - 1
	if last == 0 {
		return choices[0]
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

func (t table) require(holds bool, key, problem string, args ...any) {
	if !holds && *t.fault == nil {
		*t.fault = &Fault{append(slices.Clone(t.path), key), fmt.Sprintf(problem, args...)}
	}
}

func (t table) has(key string) bool { return t.fields[key] != nil }

func (t table) refuse(key string, value any, valid string) {
	shown := fmt.Sprint(value)
	switch value.(type) {
	case string:
		shown = fmt.Sprintf("%.40q", value)
	case []any:
		shown = "that list"
	case Fields:
		shown = "a table"
	}
	t.require(false, key, "%s cannot be %s: use %s", key, shown, valid)
}

func (t table) flag(key string, preset bool) bool {
	on, ok := t.fields[key].(bool)
	if !ok && t.has(key) {
		t.refuse(key, t.fields[key], "true or false, without quotes")
	}
	return on || !ok && preset
}

func (t table) number(key string, preset, least, most int) int {
	n := math.NaN()
	switch value := t.fields[key].(type) {
	case nil:
		return preset
	case int64:
		n = float64(value)
	case float64:
		n = value
	}
	if n != math.Trunc(n) || n < float64(least) || n > float64(most) {
		valid := fmt.Sprintf("a whole number from %d to %d", least, most)
		if _, quoted := t.fields[key].(string); quoted {
			valid += ", without quotes"
		}
		t.refuse(key, t.fields[key], valid)
		return preset
	}
	return int(n)
}

// words reads one of the choices, or a list of them.
func (t table) words(key string, choices []string) (chosen []string) {
	values, isList := t.fields[key].([]any)
	if !isList && t.has(key) {
		values = []any{t.fields[key]}
	}
	for _, value := range values {
		word, _ := value.(string)
		if word = engine.Normalize(word); slices.Contains(choices, word) {
			chosen = append(chosen, word)
		} else {
			t.refuse(key, value, either(choices))
		}
	}
	return chosen
}

func choose[T ~string](t table, key string, preset T, choices ...T) T {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	if _, isList := t.fields[key].([]any); isList {
		t.refuse(key, t.fields[key], "one of "+either(names))
	} else if chosen := t.words(key, names); len(chosen) > 0 {
		return T(chosen[0])
	}
	return preset
}

var languageTag = regexp.MustCompile(`^[a-z]{2,3}$`)

// texts reads a host's words: one string, or one for each language.
func (t table) texts(key string, most int) map[string]string {
	byTag, isTable := t.fields[key].(Fields)
	if !isTable {
		byTag = Fields{"": t.fields[key]}
	}
	t.require(len(byTag) > 0, key, `%s is empty: write %[1]s = "…"`, key)
	texts := map[string]string{}
	for _, tag := range slices.Sorted(maps.Keys(byTag)) {
		text, isText := byTag[tag].(string)
		if !isText {
			t.refuse(key, byTag[tag], `"text", or { en = "text", zh = "text" }`)
		}
		text = strings.Join(strings.Fields(text), " ")
		length := utf8.RuneCountInString(text)
		t.require(!isTable || languageTag.MatchString(tag), key, "%.40q is no language: use a tag such as en or zh", tag)
		t.require(length > 0 && length <= most, key, "%s has %d characters: use from 1 to %d", key, length, most)
		t.require(!strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }), key,
			"%s has a control character: use plain text", key)
		texts[tag] = text
	}
	return texts
}
