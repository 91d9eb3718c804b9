package lobby

import (
	"fmt"
	"testing"

	"nightfall/lobby/store"
)

// BenchmarkFanOut is one line of chat, routed, journalled and taken by thirteen clients.
func BenchmarkFanOut(b *testing.B) {
	db, err := store.Open(b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	hub, err := New(Config{NoAdvice: true, Games: testGames(), Store: db})
	if err != nil {
		b.Fatal(err)
	}
	defer hub.Close()
	clients := make([]*Client, 13)
	for i := range clients {
		if clients[i], err = hub.Connect(Identity{Login: fmt.Sprint("p", i)}, "room r"); err != nil {
			b.Fatal(err)
		}
		defer clients[i].Close()
	}
	b.ReportAllocs()
	for b.Loop() {
		if clients[0].Say("", "I think seat four is lying") != nil {
			clients[0].Settle() // the journal is behind
		}
		for _, c := range clients {
			c.Take()
		}
	}
}
