package lobby

import (
	"slices"
	"strings"

	"nightfall/engine"
)

// actCommand makes a game's act into a command.
func actCommand(act engine.ActSpec) *command {
	return &command{
		name: string(act.Act), args: actArgs(act), help: act.Help, scope: inGame, act: true,
		inRoom: func(r *room, m *member, line string) error { return r.makeStatement(m, act.Act, line) },
	}
}

func actArgs(act engine.ActSpec) string {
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
	return strings.Join(args, " ")
}

func (r *room) act(name engine.Act) (engine.ActSpec, bool) {
	acts := r.Match.plan.Rules.Acts()
	if i := slices.IndexFunc(acts, func(act engine.ActSpec) bool { return act.Act == name }); i >= 0 {
		return acts[i], true
	}
	return engine.ActSpec{}, false
}

func (r *room) makeStatement(m *member, name engine.Act, line string) error {
	act, found := r.act(name)
	if !found {
		return engine.Refuse("lobby.refusal.no-such-act", engine.Text("act", string(name)), engine.Text("rules", r.Match.plan.Name))
	}
	statement, err := r.readStatement(act, strings.Fields(line))
	if err != nil {
		return err
	}
	if p := m.client.self(); act.Public && p != nil {
		if err := r.hub.mayTalk(p); err != nil {
			return err
		}
	}
	return r.personMoves(m, engine.State(m.seat, statement))
}

func (r *room) readStatement(act engine.ActSpec, words []string) (statement engine.Statement, err error) {
	statement.Act = act.Act
	usage := engine.Refuse("lobby.refusal.usage", engine.Text("usage", strings.TrimSpace(string(act.Act)+" "+actArgs(act))))
	if act.Target {
		if len(words) == 0 {
			return statement, usage
		}
		if statement.Target, err = r.seatNamed(words[0]); err != nil {
			return statement, err
		}
		words = words[1:]
	}
	if last := len(words) - 1; act.Night && last >= 0 {
		if night, ok := readNumber(words[last]); ok {
			statement.Night, words = night, words[:last]
		}
	}
	if len(act.Words) == 0 {
		if len(words) > 0 {
			return statement, usage
		}
		return statement, nil
	}
	choice, err := r.hub.speller.Choose(strings.Join(words, " "), act.Words)
	statement.Word = choice.Word
	return statement, err
}
