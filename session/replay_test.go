package session_test

import (
	"encoding/json"
	"slices"
	"testing"

	"nightfall/internal/sshtest"
)

func TestAPrintedReplayHoldsTheTalkForThoseWhoPlayed(t *testing.T) {
	w := start(t)
	ann, code := inRoom(w.as("ann"), "new inferno pace=instant public=on")
	bob, _ := inRoom(w.as("bob"), "join "+code)
	ann.Do("start")
	bob.Until(func(l sshtest.Line) bool { return l.Type == "event" && l.Kind == "role" })
	bob.Send(map[string]any{"say": `a "quiet" <word>`, "to": "ann"})
	ann.Await("chat")
	bob.Do("leave")
	game := ann.PlayOut().Game

	type said struct {
		Channel, From, To, Text string
		After                   int
		SeenBy                  []int `json:"seen_by"`
	}
	talkFor := func(name string) []said {
		var replay struct {
			Events []json.RawMessage
			Talk   []said
		}
		sshtest.Must(t, json.Unmarshal([]byte(w.as(name).Run("replay "+game+" --json", "").Out), &replay))
		if len(replay.Events) == 0 || replay.Talk == nil || slices.ContainsFunc(replay.Talk, func(s said) bool { return s.After < 1 || s.After >= len(replay.Events) }) {
			t.Fatalf("%s got %d events, and the talk %+v", name, len(replay.Events), replay.Talk)
		}
		return replay.Talk
	}
	talk := talkFor("ann")
	if len(talk) != 1 || talk[0].Channel != "whisper" || talk[0].From != "bob" || talk[0].To != "ann" || talk[0].Text != `a "quiet" <word>` || len(talk[0].SeenBy) != 2 {
		t.Errorf("a player got %+v", talk)
	}
	contains(t, w.as("ann").Run("replay "+game, "").Out, `a "quiet" <word>`)
	if talk := talkFor("eve"); len(talk) != 0 {
		t.Errorf("a stranger got %+v", talk)
	}
	lacks(t, w.as("eve").Run("replay "+game, "").Out, "<word>")

	bob.Do("erase talk")
	bob.Until(func(l sshtest.Line) bool { return l.Kind == "talk-erased" })
	if talk := talkFor("ann"); len(talk) != 0 {
		t.Errorf("after it was erased: %+v", talk)
	}
}
