package lines

import (
	"bytes"
	"encoding/json"
	"errors"

	"nightfall/engine"
)

// maxRequest is the longest JSON line, in bytes: room for the longest chat with every character escaped.
const maxRequest = 8 << 10

// request is a line from a program. It has exactly one of Command, Say and Prompt.
type request struct {
	Command *string            `json:"command"`
	Say     *string            `json:"say"`
	Channel engine.ChannelName `json:"channel"`
	To      string             `json:"to"`
	Prompt  *engine.PromptID   `json:"prompt"`
	Pick    []engine.OptionID  `json:"pick"`
	Back    bool               `json:"back"`
}

func parseRequest(line []byte) (request, error) {
	var r request
	err := json.Unmarshal(bytes.TrimPrefix(line, []byte("\ufeff")), &r)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return request{}, engine.Refuse("session.refusal.wrong-type", engine.Text("field", wrong.Field))
	}
	kinds := 0
	for _, given := range []bool{r.Command != nil, r.Say != nil, r.Prompt != nil} {
		if given {
			kinds++
		}
	}
	switch {
	case err != nil:
		return r, engine.Refuse("session.refusal.not-json", engine.Text("example", `{"command":"help"}`))
	case kinds != 1:
		return r, engine.Refuse("session.refusal.one-request")
	case r.Prompt != nil && r.Back == (r.Pick != nil):
		return r, engine.Refuse("session.refusal.pick-or-back")
	}
	return r, nil
}
