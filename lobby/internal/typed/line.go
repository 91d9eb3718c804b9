package typed

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/agnivade/levenshtein"

	"nightfall/engine"
)

// Command reports whether a line is a command, and returns it without its slash.
// A Chinese input method gives ／ or 、 for that key.
func Command(line string) (command string, ok bool) {
	line = strings.TrimSpace(line)
	for _, slash := range []string{"/", "／", "、"} {
		if command, ok := strings.CutPrefix(line, slash); ok {
			return command, true
		}
	}
	return line, false
}

// Split parts a command's name from its arguments.
func Split(line string) (name, rest string) {
	line, _ = Command(strings.ReplaceAll(line, "\u3000", " "))
	name, rest, _ = strings.Cut(strings.TrimSpace(line), " ")
	return engine.Normalize(name), strings.TrimSpace(rest)
}

// Fields splits a list at spaces and commas of any width.
func Fields(line string) []string {
	return strings.FieldsFunc(narrow(line), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '、' })
}

// Numbers reads a line of numbers. It reports whether the line has nothing else.
func Numbers(line string) (numbers []int, ok bool) {
	for _, field := range Fields(line) {
		number, ok := Number(field)
		if !ok {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}

// Duration reads 30m, 12h or 7d. Nothing at all is zero.
func Duration(word string) (time.Duration, error) {
	if word = strings.TrimSpace(word); word == "" {
		return 0, nil
	}
	if days, ok := Number(strings.TrimSuffix(word, "d")); ok && strings.HasSuffix(word, "d") && days > 0 {
		return time.Duration(days) * 24 * time.Hour, nil
	}
	if d, err := time.ParseDuration(word); err == nil && d > 0 {
		return d, nil
	}
	return 0, engine.Refuse("lobby.refusal.duration", engine.Text("value", word))
}

// Nearest returns the word that a slip of the fingers most likely stood for, or "".
func Nearest(slip string, words []string) (best string) {
	least := min(3, len([]rune(slip))/2+1)
	for _, word := range words {
		distance := levenshtein.ComputeDistance(slip, word)
		if swapped(slip, word) || len(slip) > 1 && strings.HasPrefix(word, slip) {
			distance = min(distance, 1)
		}
		if distance < least {
			best, least = word, distance
		}
	}
	return best
}

func swapped(a, b string) bool {
	return len(a) == len(b) && slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

// Usage refuses a command that was written wrongly.
func Usage(usage string) error {
	return engine.Refuse("lobby.refusal.usage", engine.Text("usage", usage))
}

// Unquoted drops the quotes and the full stop that come with a word when it is copied out of a sentence.
func Unquoted(typed string) string {
	return strings.TrimFunc(typed, func(r rune) bool { return unicode.IsPunct(r) || unicode.IsSymbol(r) || unicode.IsSpace(r) })
}
