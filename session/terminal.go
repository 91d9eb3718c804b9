package session

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
	"sync/atomic"

	gossh "golang.org/x/crypto/ssh"

	"nightfall/internal/words"
	"nightfall/tui"
)

const (
	maxWidth, maxHeight       = 500, 200
	maxVariables, maxVariable = 32, 256
)

// wantedVariables are the starts of the names that say something about language or colour.
var wantedVariables = []string{"LANG", "LC_", "COLOR", "NO_COLOR", "CLICOLOR", "TERM"}

// terminal is what a client has said about its terminal. Its fields are fixed once the session starts.
type terminal struct {
	present bool
	quiet   bool // the client's terminal does not want its typing shown
	name    string
	size    tui.Size
	resizes chan tui.Size // holds the latest size that the face has not yet seen
	env     []string

	resized atomic.Pointer[func()] // wakes the face

	latest tui.Size // only the goroutine that answers requests uses it, and that goes on changing it
}

// drawable reports whether the terminal can move its cursor.
func (t *terminal) drawable() bool {
	return t.present && !slices.Contains([]string{"", "dumb", "unknown"}, t.name)
}

// setSize bounds a size, which a client may give as any 32-bit number. A zero is ignored (RFC 4254, section 6.2).
func (t *terminal) setSize(width, height uint32) {
	t.latest.Width = cmp.Or(int(min(width, maxWidth)), t.latest.Width, 80)
	t.latest.Height = cmp.Or(int(min(height, maxHeight)), t.latest.Height, 24)
}

func (t *terminal) allocate(payload []byte) bool {
	var request struct {
		Name                                   string
		Width, Height, PixelWidth, PixelHeight uint32
		Modes                                  []byte
	}
	if t.present || gossh.Unmarshal(payload, &request) != nil || len(request.Name) > maxVariable {
		return false
	}
	t.setSize(request.Width, request.Height)
	t.present, t.name, t.size = true, request.Name, t.latest
	t.resizes = make(chan tui.Size, 1)
	for mode := range slices.Chunk(request.Modes, 5) {
		if len(mode) == 5 && mode[0] == gossh.ECHO {
			t.quiet = binary.BigEndian.Uint32(mode[1:]) == 0
		}
	}
	return true
}

// resize never waits: a size that the face has not taken is replaced.
func (t *terminal) resize(payload []byte) bool {
	var request struct{ Width, Height, PixelWidth, PixelHeight uint32 }
	if !t.present || gossh.Unmarshal(payload, &request) != nil {
		return false
	}
	select {
	case <-t.resizes:
	default:
	}
	t.setSize(request.Width, request.Height)
	t.resizes <- t.latest
	if wake := t.resized.Load(); wake != nil {
		(*wake)()
	}
	return true
}

func (t *terminal) whenResized(wake func()) {
	t.resized.Store(&wake)
	if len(t.resizes) > 0 {
		wake()
	}
}

func (t *terminal) setVariable(payload []byte) bool {
	var request struct{ Name, Value string }
	if len(payload) > maxVariable || len(t.env) == maxVariables || gossh.Unmarshal(payload, &request) != nil ||
		!slices.ContainsFunc(wantedVariables, func(start string) bool { return strings.HasPrefix(request.Name, start) }) {
		return false
	}
	t.env = append(t.env, request.Name+"="+request.Value)
	return true
}

// assumeLanguage speaks for a client whose locale names no language that there are words for.
func (t *terminal) assumeLanguage(tag string) {
	namesOne := func(variable string) bool {
		name, locale, _ := strings.Cut(variable, "=")
		_, known := words.Find(locale)
		return known && slices.Contains([]string{"LC_ALL", "LC_MESSAGES", "LANG", "LC_CTYPE"}, name)
	}
	if tag != "" && !slices.ContainsFunc(t.env, namesOne) {
		t.env = append(t.env, "LC_MESSAGES="+tag)
	}
}
