package story

import (
	"encoding/json"

	"nightfall/engine"
	"nightfall/internal/packed"
)

// inputList keeps inputs as small as events, by writing each as a message.
type inputList struct{ list packed.List }

func (l *inputList) add(in engine.Input) {
	var whole []byte
	if in.Statement != nil || in.Heard != nil {
		whole, _ = json.Marshal(in) // plain data
	}
	args := append(make([]engine.Arg, 0, 1+len(in.Pick)), engine.Arg{Num: int32(in.Prompt), Text: string(whole)})
	for _, pick := range in.Pick {
		args = append(args, engine.Arg{Text: string(pick)})
	}
	l.list.Add(engine.Event{To: engine.Audience(in.Seat), Msg: engine.ID(in.Kind).With(args...)})
}

func (l *inputList) all() (inputs []engine.Input) {
	for _, kept := range l.list.All() {
		first, picks := kept.Msg.Args[0], kept.Msg.Args[1:]
		in := engine.Input{Kind: engine.InputKind(kept.Msg.ID), Seat: engine.Seat(kept.To), Prompt: engine.PromptID(first.Num)}
		for _, pick := range picks {
			in.Pick = append(in.Pick, engine.OptionID(pick.Text))
		}
		if first.Text != "" {
			_ = json.Unmarshal([]byte(first.Text), &in) // add wrote it
		}
		inputs = append(inputs, in)
	}
	return inputs
}
