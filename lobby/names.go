package lobby

import (
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/typed"
)

func fold(name string) string                               { return typed.Fold(name) }
func readNumber(word string) (int, bool)                    { return typed.Number(word) }
func splitCommand(line string) (name, rest string)          { return typed.Split(line) }
func merged(options, changes engine.Options) engine.Options { return typed.Merged(options, changes) }

// AsCommand reports whether a typed line is a command, and returns it without its slash.
// A Chinese input method gives ／ or 、 for that key.
func AsCommand(line string) (command string, ok bool) { return typed.Command(line) }

// ParseNumbers reads a line of numbers, full-width ones too. It reports whether the line has nothing else.
func ParseNumbers(line string) (numbers []int, ok bool) { return typed.Numbers(line) }

// AsCode reports whether a typed line has the shape of a room's code, and returns the code. It looks nothing up.
func AsCode(line string) (code string, ok bool) {
	code = names.ReadCode(line)
	return code, names.IsRoomCode(code) && !strings.Contains(strings.TrimSpace(line), " ")
}
