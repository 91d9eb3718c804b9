package session

import (
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"nightfall/tui"
)

func TestAZeroInAWindowChangeIsIgnored(t *testing.T) {
	term := terminal{present: true, resizes: make(chan tui.Size, 1)}
	for _, step := range []struct {
		asked [2]uint32
		want  tui.Size
	}{
		{[2]uint32{120, 40}, tui.Size{Width: 120, Height: 40}},
		{[2]uint32{0, 0}, tui.Size{Width: 120, Height: 40}},
		{[2]uint32{0, 30}, tui.Size{Width: 120, Height: 30}},
	} {
		term.resize(gossh.Marshal(struct{ Width, Height, X, Y uint32 }{Width: step.asked[0], Height: step.asked[1]}))
		if got := <-term.resizes; got != step.want {
			t.Errorf("%v gave %v, want %v", step.asked, got, step.want)
		}
	}
}
