package session

import (
	"encoding/binary"
	"slices"
	"strings"

	gossh "golang.org/x/crypto/ssh"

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
}

// drawable reports whether the terminal can move its cursor.
func (t *terminal) drawable() bool {
	return t.present && !slices.Contains([]string{"", "dumb", "unknown"}, t.name)
}

// clamp bounds a size, which a client may give as any 32-bit number, or as zero when it does not know.
func clamp(width, height uint32) tui.Size {
	if width == 0 || height == 0 {
		return tui.Size{Width: 80, Height: 24}
	}
	return tui.Size{Width: int(min(width, maxWidth)), Height: int(min(height, maxHeight))}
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
	t.present, t.name, t.size = true, request.Name, clamp(request.Width, request.Height)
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
	t.resizes <- clamp(request.Width, request.Height)
	return true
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
