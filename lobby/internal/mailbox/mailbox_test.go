package mailbox

import (
	"testing"

	"nightfall/lobby/internal/lobbytest"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/updates"
)

func TestOnlyTheRoomThatIsFollowedDelivers(t *testing.T) {
	b, old, next, prompt := New(), &room.Room{}, &room.Room{}, &updates.Prompt{}
	b.Follow(old)
	b.PushFrom(old, prompt)
	lobbytest.Equal(t, "the open prompt", b.OpenPrompt(), prompt)
	b.Follow(next)
	b.PushFrom(old, &updates.Prompt{})
	lobbytest.Equal(t, "the prompt after a move", b.OpenPrompt(), nil)
	lobbytest.Equal(t, "updates", len(b.Take()), 1)
}

func TestAFullBoxEndsItsSessionButHistoryDoesNotFillIt(t *testing.T) {
	b := New()
	for range Size {
		b.Push(&updates.Event{Past: true})
		b.Push(&updates.Event{})
	}
	lobbytest.Equal(t, "sealed at the bound", b.Sealed(), false)
	b.Push(&updates.Event{})
	b.Push(&updates.Event{})
	left := b.Take()
	if _, bye := left[0].(*updates.Bye); len(left) != 1 || !bye || !b.Sealed() {
		t.Errorf("past the bound it holds %d updates", len(left))
	}
}
