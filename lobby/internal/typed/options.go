package typed

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"nightfall/engine"
)

var (
	spacedSign  = regexp.MustCompile(`\s*=\s*`)
	spacedComma = regexp.MustCompile(`\s*[,、;]+\s*`)
)

// OptionWords splits "classic, seats=9, packs=wind, fire" into its words. A comma parts two options, unless
// what follows it is no option: then it is within a value.
func OptionWords(line string) (words []string) {
	line = spacedComma.ReplaceAllString(spacedSign.ReplaceAllString(width.Fold.String(line), "="), ",")
	for field := range strings.FieldsSeq(strings.TrimRight(line, ".。")) {
		inValue := false
		for part := range strings.SplitSeq(field, ",") {
			switch isOption := strings.Contains(part, "="); {
			case part == "":
			case inValue && !isOption:
				words[len(words)-1] += "," + part
			default:
				words, inValue = append(words, part), isOption
			}
		}
	}
	return words
}

// Options reads key=value words, where a key or a value may be its label in any language.
// Terms are further things that a value may name, such as roles. What it cannot place it leaves for the form to refuse.
func (s Speller) Options(words []string, settings []engine.Setting, terms []engine.Choice) (engine.Options, error) {
	given, err := engine.ParseOptions(words)
	if err != nil {
		return nil, err
	}
	var plain []string
	for _, key := range slices.Sorted(maps.Keys(given)) {
		value := given[key]
		if found, ok := s.Find(key, Keys(settings)); ok {
			key, value = found.Word, s.value(value, settingOf(found.Word, settings).Choices, terms)
		}
		plain = append(plain, key+"="+value)
	}
	return engine.ParseOptions(plain)
}

// value reads one choice, or a list of them, each perhaps with a count: "bandit:2,police".
func (s Speller) value(typed string, choices, terms []engine.Choice) string {
	parts := strings.Split(typed, ",")
	for i, part := range parts {
		word, count, counted := strings.Cut(part, ":")
		choice, found := s.Find(word, choices)
		if !found && (counted || len(parts) > 1) {
			choice, found = s.Find(word, terms)
		}
		if !found {
			continue
		}
		parts[i] = choice.Word
		if counted {
			parts[i] += ":" + count
		}
	}
	return strings.Join(parts, ",")
}

// Keys returns the options' keys, each with its label.
func Keys(settings []engine.Setting) (keys []engine.Choice) {
	for _, setting := range settings {
		keys = append(keys, engine.Choice{Word: setting.Key, Label: setting.Label})
	}
	return keys
}

func settingOf(key string, settings []engine.Setting) engine.Setting {
	if i := slices.IndexFunc(settings, func(s engine.Setting) bool { return s.Key == key }); i >= 0 {
		return settings[i]
	}
	return engine.Setting{Key: key, Label: engine.Literal(key)}
}

// Reword puts a form's refusal of a value into the words that its reader sees and can type. Other errors pass through.
func Reword(err error, settings []engine.Setting) error {
	if err == nil {
		return nil
	}
	why := engine.Reason(err)
	if why.ID != "engine.refusal.bad-value" {
		return err
	}
	setting, valid := settingOf(why.Text("key"), settings), why.Nested("valid")
	if valid.ID == "engine.valid.words" {
		var choices []engine.Choice
		for _, word := range valid.List("choices") {
			choice, found := Speller(nil).Find(word.Text("value"), setting.Choices)
			if !found {
				choice = engine.Choice{Word: word.Text("value"), Label: word}
			}
			choices = append(choices, choice)
		}
		valid = valid.ID.With(Offer("choices", choices))
	}
	return engine.Refuse(why.ID, engine.Nested("key", Word(setting.Key, setting.Label)), engine.Text("value", why.Text("value")), engine.Nested("valid", valid))
}

// Merged returns a copy of the options with the changes made.
func Merged(options, changes engine.Options) engine.Options {
	merged := engine.Options{}
	maps.Copy(merged, options)
	maps.Copy(merged, changes)
	return merged
}
