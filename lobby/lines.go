package lobby

import (
	"strings"

	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/typed"
)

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
