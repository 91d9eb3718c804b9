package lines

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"nightfall/engine"
	"nightfall/lobby"
)

// typed is a line from a person, sorted by what it is for. The zero value is an empty line.
type typed struct {
	command string // without its slash
	explain bool   // "?", alone or before numbers
	numbers []int
	chat    string
}

// parseTyped reads a line. Digits, commas and "?" may be full-width, as a Chinese input method types them.
func parseTyped(line string) typed {
	// Nothing invisible may hide a slash, or a whisper would be said aloud.
	line = strings.TrimFunc(strings.ToValidUTF8(line, ""), func(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Cf) })
	if command, ok := lobby.AsCommand(line); ok {
		command = strings.TrimSpace(command)
		return typed{command: command, explain: command == ""}
	}
	rest, explain := strings.CutPrefix(width.Fold.String(line), "?")
	numbers, ok := lobby.ParseNumbers(rest)
	if !ok || numbers == nil && !explain {
		return typed{chat: line}
	}
	return typed{explain: explain, numbers: numbers}
}

// item finds what a number stands for.
func item(menu []engine.MenuItem, number int) (engine.MenuItem, error) {
	var offered []string
	for _, item := range menu {
		if item.Number == number {
			return item, nil
		}
		if item.Why == nil {
			offered = append(offered, strconv.Itoa(item.Number))
		}
	}
	return engine.MenuItem{}, engine.Refuse("session.refusal.no-such-number", engine.Num("number", number), engine.Literals("choices", offered))
}

// zeroIsNone reports whether 0 picks nothing: the prompt allows that, and no choice goes by 0.
func zeroIsNone(prompt *engine.Prompt, menu []engine.MenuItem) bool {
	_, err := item(menu, 0)
	return prompt.Min == 0 && err != nil
}

// pick turns numbers into an answer.
func pick(prompt *engine.Prompt, numbers []int) ([]engine.OptionID, error) {
	menu, ids := prompt.Menu(), []engine.OptionID{}
	if len(numbers) == 1 && numbers[0] == 0 && zeroIsNone(prompt, menu) {
		return ids, nil
	}
	for _, number := range numbers {
		chosen, err := item(menu, number)
		if err != nil {
			return nil, err
		}
		if chosen.Why != nil {
			return nil, &engine.Refusal{Why: *chosen.Why}
		}
		ids = append(ids, chosen.ID)
	}
	return ids, nil
}
