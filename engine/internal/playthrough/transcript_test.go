package playthrough

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nightfall/engine"
)

const legend = `# "~" opens an ask, "?" is a seat's prompt, ">" is an input, and an event follows the seats that are told it.
`

// move is an input without its prompt's id, which follows from the game.
type move = engine.Input

func writeMove(m move) string {
	switch m.Kind {
	case engine.InputAnswer:
		return strings.TrimSpace(fmt.Sprintf("> %d picks %s", m.Seat, join(m.Pick)))
	case engine.InputStatement:
		said, _ := json.Marshal(m.Statement) // plain data
		return fmt.Sprintf("> %d says %s", m.Seat, said)
	default:
		return "> timeout"
	}
}

func readMoves(transcript string) (moves []move, err error) {
	for line := range strings.Lines(transcript) {
		words := strings.Fields(line)
		if len(words) < 2 || words[0] != ">" {
			continue
		}
		m := engine.Timeout()
		if seat, notSeat := strconv.Atoi(words[1]); notSeat == nil && len(words) > 2 {
			m = engine.Answer(engine.Seat(seat), 0)
			for _, id := range words[3:] {
				m.Pick = append(m.Pick, engine.OptionID(id))
			}
			if _, said, says := strings.Cut(line, " says "); says {
				m = engine.State(m.Seat, engine.Statement{})
				err = errors.Join(err, json.Unmarshal([]byte(said), m.Statement))
			}
		}
		moves = append(moves, m)
	}
	return moves, err
}

// transcribe plays the moves. The text goes as far as they were legal.
func transcribe(config *engine.Config, moves []move) (string, error) {
	var out strings.Builder
	fmt.Fprintf(&out, "# %s, %d seats\n%s", config.Set.Name, config.Seats, legend)
	game := engine.Start(config.Rules, setupFor(config))
	defer game.Close()
	ask := 0
	for i := 0; ; i++ {
		for _, event := range game.Drain() {
			fmt.Fprintf(&out, "%s: %s\n", writeAudience(event.To, config.Seats), writeMsg(event.Msg))
		}
		if result := game.Result(); result != nil {
			fmt.Fprintf(&out, "winner %q, seats %d, roles %s\n", result.Winner, slices.Collect(result.Winners.All()), result.Roles)
			return out.String(), nil
		}
		if i == len(moves) {
			return out.String(), errors.New("the inputs end before the game does")
		}
		if ask != game.Asks() {
			ask = game.Asks()
			fmt.Fprintf(&out, "~ %s, asking %d\n", writeMsg(game.Wait().Status), slices.Collect(game.Pending().All()))
		}
		m := moves[i]
		if prompt, open := game.Prompt(m.Seat); open && m.Kind == engine.InputAnswer {
			m.Prompt = prompt.ID
			if !prompt.Idle {
				fmt.Fprintf(&out, "? %d %s\n", m.Seat, writePrompt(prompt))
			}
		}
		fmt.Fprintln(&out, writeMove(m))
		if err := game.Apply(m); err != nil {
			return out.String(), fmt.Errorf("%q is refused: %w", writeMove(m), err)
		}
	}
}

// writePrompt sorts the options, since an answer names them by id and their order is a matter of display.
func writePrompt(p engine.Prompt) string {
	var ids []engine.OptionID
	for _, option := range p.Options {
		ids = append(ids, option.ID)
	}
	slices.Sort(ids)
	return fmt.Sprintf("%s: %d-%d of [%s], default [%s]", p.Text.ID.Name(), p.Min, p.Max, join(ids), join(p.DefaultPick()))
}

func writeAudience(to engine.Audience, seats int) string {
	table := engine.FirstSeats(seats)
	switch {
	case to == engine.Everyone:
		return "all"
	case to.Has(engine.Spectator):
		return fmt.Sprintf("all but %d", slices.Collect((table &^ engine.Seats(to)).All()))
	}
	return fmt.Sprintf("only %d", slices.Collect((table & engine.Seats(to)).All()))
}

func writeMsg(m engine.Msg) string {
	text := m.ID.Name()
	for _, arg := range m.Args {
		text += " " + arg.Name + "=" + writeValue(arg)
	}
	return text
}

func writeValue(arg engine.Arg) string {
	switch arg.Kind {
	case engine.KindText:
		return strconv.Quote(arg.Text)
	case engine.KindTerm:
		return engine.ID(arg.Text).Name()
	case engine.KindSeats:
		return fmt.Sprintf("%d", slices.Collect(engine.Seats(arg.Num).All()))
	case engine.KindMsg, engine.KindList:
		items := make([]string, len(arg.List))
		for i, item := range arg.List {
			items[i] = writeMsg(item)
		}
		return "(" + strings.Join(items, ", ") + ")"
	default:
		return strconv.Itoa(int(arg.Num))
	}
}

func join(ids []engine.OptionID) string { return strings.Trim(fmt.Sprint(ids), "[]") }
