package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Normalize reads a name as people type it: in any case or width, with an underscore or a space for a hyphen.
func Normalize(word string) string {
	if utf8.RuneCountInString(word) < len(word) { // folding allocates even when it changes nothing
		word = width.Fold.String(word)
	}
	word = strings.ToLower(strings.TrimSpace(word))
	return strings.Map(func(r rune) rune {
		if r == '_' || r == ' ' {
			return '-'
		}
		return r
	}, word)
}

// Options are a host's key=value words.
type Options map[string]string

// ParseOptions reads key=value words. A key may be given once.
func ParseOptions(words []string) (Options, error) {
	options := Options{}
	for _, word := range words {
		key, value, _ := strings.Cut(width.Fold.String(word), "=")
		key, value = Normalize(key), strings.TrimSpace(value)
		if key == "" || value == "" {
			return nil, Refuse("engine.refusal.not-an-option", Text("word", word))
		}
		if earlier, given := options[key]; given && earlier != value {
			return nil, Refuse("engine.refusal.given-twice", Text("key", key))
		}
		options[key] = value
	}
	return options, nil
}

// Words returns the options as key=value words, sorted.
func (o Options) Words() []string {
	words := o.keys()
	for i, key := range words {
		words[i] = key + "=" + o[key]
	}
	return words
}

func (o Options) keys() []string { return slices.Sorted(maps.Keys(o)) }

// Setting is one option of a rule set, with its value. A hosting form can be drawn from a list of them.
type Setting struct {
	Key         string
	Label, Help Msg
	// Choices are the values that a form steps through. A length may also be set between them.
	Choices []Choice
	Value   Choice
	Preset  Choice // the value when the host says nothing
	// Roles, for the option DealKey alone, are those that a deal may have.
	Roles []Entry
}

// Changed reports whether the value differs from the preset's.
func (s Setting) Changed() bool { return s.Value.Word != s.Preset.Word }

// Form reads options one by one, remembering each as a Setting and keeping the first refusal.
// Its wording is found at AREA.option.KEY, AREA.option-help.KEY and, for a choice, AREA.value.WORD.
type Form struct {
	area     string
	unread   Options
	settings []Setting
	err      error

	revision         Revision
	offered, defined Definitions
}

// NewForm returns a form over the options, for the first revision.
func NewForm(area string, options Options) *Form {
	return &Form{area: area, unread: maps.Clone(options), revision: FirstRevision}
}

// Settings lists what has been read, in order.
func (f *Form) Settings() []Setting { return f.settings }

// Unread returns the options that nothing has asked for.
func (f *Form) Unread() Options { return f.unread }

// Err returns the refusal of the first bad value. A bad value reads as its preset.
func (f *Form) Err() error { return f.err }

// read takes one option. Valid says what would do, for the refusal when parse fails.
func read[T any](f *Form, key string, preset T, steps []T, show func(T) Choice, parse func(string) (T, bool), valid Msg) T {
	value := preset
	if typed, given := f.unread[key]; given {
		delete(f.unread, key)
		if parsed, ok := parse(Normalize(typed)); ok {
			value = parsed
		} else if f.err == nil {
			f.err = Refuse("engine.refusal.bad-value", Text("key", key), Text("value", typed), Nested("valid", valid))
		}
	}
	setting := Setting{
		Key: key, Label: M(ID(f.area + ".option." + key)), Help: M(ID(f.area + ".option-help." + key)),
		Value: show(value), Preset: show(preset),
	}
	for _, step := range steps {
		setting.Choices = append(setting.Choices, show(step))
	}
	f.settings = append(f.settings, setting)
	return value
}

// Choose reads an option that is one of a few words.
func Choose[T ~string](f *Form, key string, preset T, choices ...T) T {
	return read(f, key, preset, choices,
		func(word T) Choice { return Choice{string(word), M(ID(f.area + ".value." + string(word)))} },
		func(typed string) (T, bool) { return T(typed), slices.Contains(choices, T(typed)) },
		M("engine.valid.words", Literals("choices", choices)))
}

// Parse reads an option whose values the family reads and words itself. Steps are those that a form offers, and
// parse must take each one's Word. Valid says what would do, for the refusal.
func (f *Form) Parse(key string, preset Choice, steps []Choice, parse func(typed string) (Choice, bool), valid Msg) Choice {
	return read(f, key, preset, steps, func(c Choice) Choice { return c }, parse, valid)
}

// Switch reads an option that is on or off.
func (f *Form) Switch(key string, preset bool) bool {
	return read(f, key, preset, []bool{false, true},
		func(on bool) Choice {
			if on {
				return Choice{"on", M("engine.value.on")}
			}
			return Choice{"off", M("engine.value.off")}
		},
		func(typed string) (bool, bool) {
			on := slices.Contains([]string{"on", "yes", "true", "1"}, typed)
			return on, on || slices.Contains([]string{"off", "no", "false", "0"}, typed)
		},
		M("engine.valid.words", Literals("choices", []string{"on", "off"})))
}

// Number reads a whole number from least to most.
func (f *Form) Number(key string, preset, least, most int) int {
	var steps []int
	for n := least; n <= most; n++ {
		steps = append(steps, n)
	}
	return read(f, key, preset, steps,
		func(n int) Choice { return Choice{strconv.Itoa(n), Literal(strconv.Itoa(n))} },
		func(typed string) (int, bool) {
			n, err := strconv.Atoi(typed)
			return n, err == nil && n >= least && n <= most
		},
		M("engine.valid.number", Num("min", least), Num("max", most)))
}

// Length reads how long a phase lasts, as seconds ("45") or a duration ("1m30s"). It returns the part
// of a Wait that says so: the host's exact length if there is one, or else the length at normal pace.
func (f *Form) Length(key string, normal, least, most time.Duration) Wait {
	const byPace time.Duration = 0
	steps := []time.Duration{byPace}
	for _, seconds := range []time.Duration{2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600} {
		if step := seconds * time.Second; step >= least && step <= most {
			steps = append(steps, step)
		}
	}
	length := read(f, key, byPace, steps,
		func(d time.Duration) Choice {
			if d == byPace {
				return Choice{"auto", M("engine.value.by-pace", Num("seconds", int(normal.Seconds())))}
			}
			return Choice{strconv.Itoa(int(d.Seconds())) + "s", M("engine.value.seconds", Num("seconds", int(d.Seconds())))}
		},
		func(typed string) (time.Duration, bool) {
			if typed == "auto" {
				return byPace, true
			}
			d, err := time.ParseDuration(typed)
			if err != nil {
				d, err = time.ParseDuration(typed + "s")
			}
			return d.Truncate(time.Second), err == nil && d >= least && d <= most
		},
		M("engine.valid.length", Num("min", int(least.Seconds())), Num("max", int(most.Seconds()))))
	if length == byPace {
		return Wait{Length: normal}
	}
	return Wait{Length: length, Exact: true}
}
