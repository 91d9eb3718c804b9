package session_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"nightfall/internal/sshtest"
)

func TestABadLineGetsAnErrorAndTheConnectionStays(t *testing.T) {
	w := start(t)
	player := w.as("ann").API("play standard pace=untimed")
	prompt := player.Await("prompt")
	answer := func(rest string) string { return fmt.Sprintf(`{"prompt":%d,%s}`, prompt.ID, rest) }
	for line, kind := range map[string]string{
		"hello":                            "not-json",
		`["say"]`:                          "not-json",
		`{"say":"a"} {"say":"b"}`:          "not-json",
		"\xff\x1b[2J":                      "not-json",
		`{}`:                               "one-request",
		`{"say":"a","command":"help"}`:     "one-request",
		`{"say":4}`:                        "wrong-type",
		`{"prompt":-1,"pick":[]}`:          "wrong-type",
		`{"say":"psst","to":"3 4"}`:        "whisper",
		`{"say":"a","channel":"nowhere"}`:  "no-such-channel",
		`{"prompt":9999,"pick":["1"]}`:     "no-such-prompt",
		answer(`"pick":[1]`):               "wrong-type",
		answer(`"picks":["1"]`):            "pick-or-back",
		answer(`"pick":["1"],"back":true`): "pick-or-back",
		answer(`"pick":["99"]`):            "no-such-option",
		answer(`"pick":[]`):                "pick-exactly",
		answer(`"back":true`):              "no-way-back",
		strings.Repeat("x", 20_000):        "too-many-bytes",
	} {
		player.Type(line + "\r\n\n")
		if got := player.Await("error"); got.Kind != kind || got.Text == "" {
			t.Errorf("%.40q: got %s, want %s", line, got.Raw, kind)
		}
	}
	player.Type(answer(fmt.Sprintf(`"pick":[%q],"unknown":1`, prompt.Options[0].ID)) + "\n")
	if got := player.Until(func(l sshtest.Line) bool { return l.ID == prompt.ID || l.Type == "error" }); got.Type == "error" {
		t.Errorf("then a good answer got %s", got.Raw)
	}
}

func TestTheLongestJSONLine(t *testing.T) {
	player := start(t).as("ann").API("")
	longest := `{"say":"` + strings.Repeat(`\ud840\udc00`, 400) + `"}`
	longest += strings.Repeat(" ", 8192-len(longest))
	player.Type(longest + "\n" + longest + " \n")
	if chat, refused := player.Await("chat"), player.Await("error"); chat.Text != strings.Repeat("𠀀", 400) || refused.Kind != "too-many-bytes" {
		t.Errorf("got %s and %s", chat.Raw, refused.Raw)
	}
}

func TestAPromptHasItsFields(t *testing.T) {
	var prompt struct {
		ID, Min, Max *int
		Kind, Text   string
		Options      sshtest.Options
		Deadline     time.Time
	}
	line := start(t).as("ann").API("play standard").Await("prompt")
	sshtest.Must(t, json.Unmarshal([]byte(line.Raw), &prompt))
	if prompt.ID == nil || prompt.Min == nil || prompt.Max == nil || prompt.Kind == "" || prompt.Text == "" || prompt.Deadline.Location() != time.UTC ||
		prompt.Deadline.IsZero() || prompt.Options[0].ID == "" || strings.Contains(prompt.Options[0].Text, prompt.Options[0].ID) {
		t.Errorf("got %s", line.Raw)
	}
}

func TestAScriptSeesWhatItsLastLineCaused(t *testing.T) {
	w := start(t)
	got := w.as("ann").Run("api", `{"command":"new standard"}`+"\n"+`{"say":"<b>hello</b>"}`)
	contains(t, got.Out, `"tables":[]`, `"state":"waiting"`, `{"type":"chat","channel":"table","from":"ann","text":"<b>hello</b>"}`+"\n")
	if got.Status != 0 || got.Err != "" {
		t.Errorf("got %+v", got)
	}
	contains(t, w.as("bob").Run("api play standard", "").Out, `"kind":"role"`, `"type":"prompt"`)
	w.wantSessions(0)
}

func TestNothingComesTwiceOnOneConnection(t *testing.T) {
	player, code := inRoom(start(t).as("ann"), "new standard pace=untimed")
	player.Say("once")
	player.Do("start")
	player.Do("join " + code)
	player.Do("table")
	player.Await("page")
	role(t, player)
	if len(player.Seen("chat")) != 1 || len(player.Seen("prompt")) != 1 {
		t.Errorf("got\n%s", player.Output())
	}
}

func TestEachPlayerReadsTheirOwnLanguage(t *testing.T) {
	w := start(t)
	host, code := inRoom(w.as("ann"), "new standard pace=untimed")
	byLocale := w.login("bo")
	byLocale.Env = []string{"LANG=en_US.UTF-8", "LC_ALL=zh_CN.UTF-8"}
	second, _ := inRoom(byLocale.Connect(t), "join "+code)
	third, _ := inRoom(w.as("cai"), "join "+code)
	third.Do("settings language=zh")
	third.Await("you")
	host.Do("start")
	for player, want := range map[*sshtest.Player]string{host: "You are", second: "你", third: "你"} {
		player.Await("prompt")
		contains(t, role(t, player).Text, want)
	}
	contains(t, byLocale.Connect(t).Run("rules", "").Out, "人")
}

func TestJSONOnATerminalIsNotEchoed(t *testing.T) {
	terminal := start(t).as("ann").Terminal("xterm", 0, 0, "api")
	player := sshtest.NewPlayer(terminal.Stream)
	player.Type(`{"say":"hi"}` + "\r")
	player.Await("chat")
	player.Type("\x04")
	player.Await("bye")
	lacks(t, player.Output(), `"say"`, "}\n")
}

func TestCommandsThatPrintAndExit(t *testing.T) {
	w := start(t)
	playing, code := inRoom(w.as("ann"), "new standard public=on")
	conn := w.as("ann")
	for command, want := range map[string]string{
		"help": "join CODE", "--help": "join CODE", "rules": "inferno", "rules Arbiter": "arbiter", "rooms": code, "/rooms": code,
		"stats": "ann", "history": "",
	} {
		if got := conn.Run(command, ""); got.Status != 0 || got.Err != "" || got.Out == "" || !strings.Contains(got.Out, want) {
			t.Errorf("%s: got %+v", command, got)
		}
		var page struct{ Data any }
		if got := conn.Run(command+" --json", ""); got.Status != 0 || json.Unmarshal([]byte(got.Out), &page) != nil || page.Data == nil {
			t.Errorf("%s --json: got %+v", command, got)
		}
	}
	for command, want := range map[string]string{"rules chess": "standard", "replay NOSUCH": "NOSUCH", "stats nobody": "nobody"} {
		if got := conn.Run(command, ""); got.Status != 1 || got.Out != "" || !strings.Contains(got.Err, want) {
			t.Errorf("%s: got %+v", command, got)
		}
		if got := conn.Run(command+" --json", ""); got.Status != 1 || !strings.HasPrefix(got.Out, `{"type":"error"`) {
			t.Errorf("%s --json: got %+v", command, got)
		}
	}
	if got := conn.Run("play --json", ""); got.Status != 1 || !strings.Contains(got.Out, "ssh HOST api") {
		t.Errorf("play --json: got %+v", got)
	}
	playing.Say("nothing took this session over")
	playing.Await("chat")
}

func TestARefusedOpeningCommandIsAFailure(t *testing.T) {
	w := start(t)
	for command, want := range map[string]string{"romos": "rooms", "api new chess": `"type":"error"`, "plain join ZZZZ": "ZZZZ"} {
		if got := w.as("ann").Run(command, ""); got.Status != 1 || !strings.Contains(got.Out, want) {
			t.Errorf("%s: got %+v", command, got)
		}
	}
}
