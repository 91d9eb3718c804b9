package room

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/typed"
)

// Act finds one of the running game's acts.
func (t *Table) Act(name engine.Act) (engine.ActSpec, bool) {
	acts := t.Match.Plan.Rules.Acts()
	if i := slices.IndexFunc(acts, func(act engine.ActSpec) bool { return act.Act == name }); i >= 0 {
		return acts[i], true
	}
	return engine.ActSpec{}, false
}

// ActArgs is how an act's command is written, after its name.
func ActArgs(act engine.ActSpec) string {
	var args []string
	if act.Target {
		args = append(args, "SEAT")
	}
	if len(act.Words) > 0 {
		args = append(args, "WORD")
	}
	if act.Night {
		args = append(args, "[NIGHT]")
	}
	if act.Text {
		args = append(args, "[TEXT…]")
	}
	return strings.Join(args, " ")
}

// State returns the command that makes a statement of one act.
func State(name engine.Act) Command {
	return func(t *Table, m *roster.Member, line string) error {
		act, found := t.Act(name)
		if !found {
			return engine.Refuse("lobby.refusal.no-such-act", engine.Text("act", string(name)), engine.Nested("rules", plans.Title(t.Match.Plan)))
		}
		statement, err := readStatement(t, act, strings.Fields(line))
		if err == nil && (act.Public || act.Text) {
			err = t.audience.viewerOf(m).client.MayTalk()
		}
		if err != nil {
			return err
		}
		return t.Move(m, engine.State(engine.NoSeat, statement))
	}
}

func readStatement(t *Table, act engine.ActSpec, words []string) (statement engine.Statement, err error) {
	statement.Act = act.Act
	usage := typed.Usage(strings.TrimSpace(string(act.Act) + " " + ActArgs(act)))
	if act.Target {
		if len(words) == 0 {
			return statement, usage
		}
		if statement.Target, err = t.Match.Lineup.Named(words[0]); err != nil {
			return statement, err
		}
		words = words[1:]
	}
	if act.Text {
		statement.Word = strings.Join(words, " ")
		return statement, nil
	}
	if last := len(words) - 1; act.Night && last >= 0 {
		if night, ok := typed.Number(words[last]); ok {
			statement.Night, words = night, words[:last]
		}
	}
	if len(act.Words) == 0 {
		if len(words) > 0 {
			return statement, usage
		}
		return statement, nil
	}
	choice, err := t.Room.server.Speller.Choose(strings.Join(words, " "), act.Words)
	statement.Word = choice.Word
	return statement, err
}
