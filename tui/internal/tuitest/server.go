// Package tuitest plays the real screens, against a real hub and a real database, through a terminal emulator.
// Tests run in a synctest bubble: time passes only in Wait, so every countdown on a golden screen is exact.
package tuitest

import (
	"cmp"
	"net/netip"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/internal/words/hearing"
	"nightfall/lobby"
	"nightfall/lobby/store"
	"nightfall/tui/internal/board"
)

// Setup is what a test's server hosts.
type Setup struct {
	// Advice has waiting rooms measure tables, which takes seconds.
	Advice  bool
	Screens map[string]board.Screen
	Sets    []*engine.RuleSet
	// Definitions are a host's own roles.
	Definitions engine.Definitions
	// Seed numbers the deal, the lots and the random bots' choices: the same seed plays the same game.
	Seed uint64
	// Fix, if set, may fix the deal, the cast or the deck of each game.
	Fix func(*engine.Setup)
}

// Server is a hub for one test.
type Server struct {
	Hub    *lobby.Hub
	t      *testing.T
	setup  Setup
	extras []*Extra
}

// Run starts a server in a bubble and runs the test there. The test must not be parallel.
func Run(t *testing.T, setup Setup, test func(*testing.T, *Server)) {
	t.Helper()
	cryptotest.SetGlobalRandom(t, setup.Seed) // the same seeds and codes each time
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		test(t, &Server{Hub: NewHub(t, dir, setup), t: t, setup: setup})
	})
}

var invite = lobby.Invite{Host: "play.example.com", Port: 2222, Fingerprint: "SHA256:0123456789abcdefghijklmnopqrstuvwxyzABCDEFG"}

// NewHub starts a hub with no limits and random bots, which ends with the test.
func NewHub(t testing.TB, dir string, setup Setup) *lobby.Hub {
	t.Helper()
	db, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	config := lobby.Config{Store: db, Spellings: words.Spellings, NewReader: hearing.ForCompany, PlayNow: setup.Sets[0].Name, NoAdvice: !setup.Advice, Policy: lobby.Policy{Invite: invite, Definitions: setup.Definitions}}
	for _, set := range setup.Sets {
		config.Games = append(config.Games, lobby.Game{Rules: fixed(set, setup.Fix)})
	}
	for _, language := range words.Languages() {
		config.Languages = append(config.Languages, engine.Choice{Word: language.Tag(), Label: engine.Literal(language.Name())})
	}
	hub, err := lobby.New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		hub.Close()
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	return hub
}

type fixedRules struct {
	engine.Rules
	fix func(*engine.Setup)
}

func (r fixedRules) Begin(table *engine.Table) engine.Flow {
	r.fix(table.Setup())
	return r.Rules.Begin(table)
}

func fixed(set *engine.RuleSet, fix func(*engine.Setup)) *engine.RuleSet {
	if fix == nil {
		return set
	}
	wrapped := *set
	wrapped.Build = func(seats int, form *engine.Form) (engine.Rules, error) {
		rules, err := set.Build(seats, form)
		return fixedRules{rules, fix}, err
	}
	return &wrapped
}

// Wait lets time pass, and every screen catch up.
func (s *Server) Wait(d time.Duration) {
	time.Sleep(d)
	s.settle()
}

// Identity returns a player's identity, with a key of their own unless they are a guest.
func Identity(name string, guest bool) lobby.Identity {
	id := lobby.Identity{Login: cmp.Or(name, "ann"), Address: netip.MustParseAddr("127.0.0.1")}
	if !guest {
		id.Key = ("SHA256:" + id.Login + "0123456789abcdefghijklmnopqrstuvwxyzABCDEFG")[:50]
	}
	return id
}
