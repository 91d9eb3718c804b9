// Package match runs one game in a room. It gives the engine the inputs of people, bots and the clock, each in its
// turn, and has each recorded. It shows nothing to anybody: its room reads Seen, Prompt and Status.
package match

import (
	"errors"
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/bots"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/lineup"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/story"
)

// Saved is what a room's snapshot holds of a match. Its JSON is part of the storage format.
type Saved struct {
	ID     string     `json:"id"`
	Family string     `json:"family"`
	Spec   plans.Spec `json:"spec"`
	// Rules has no revision in a game of the first release.
	Rules engine.Resolved `json:"rules,omitzero"`
	Setup engine.Setup    `json:"setup"`
	lineup.Places
	Public    bool    `json:"public,omitempty"`
	Rated     bool    `json:"rated,omitempty"`
	KeepsTalk bool    `json:"keeps_talk,omitempty"`
	Paused    bool    `json:"paused,omitempty"`
	End       *Ending `json:"end,omitempty"`
}

// Check finds damage that decoding does not.
func (s *Saved) Check() error {
	astray := func(h lineup.Handover) bool { return !engine.FirstSeats(len(s.Seats)).Has(h.Seat) }
	if len(s.Seats) == 0 || len(s.Seats) > engine.MaxSeats || len(s.Seats) != len(s.Setup.Players) || slices.Contains(s.Seats, nil) || slices.ContainsFunc(s.Handovers, astray) {
		return errors.New("its game's seats do not add up")
	}
	return nil
}

// Journal is where a match's inputs stand on their way to disk.
type Journal interface {
	Ahead() int
	Failing() bool
	CheckBacklog() error
}

// Room is what a match needs of its room.
type Room struct {
	Alarm   *clock.Alarm
	Stalls  *clock.Stalls
	People  *roster.Roster
	News    roster.News
	Journal Journal
	Log     *slog.Logger
	// Record writes a passage to the journal, and Finished hears that the game has ended.
	Record   func(story.Passage)
	Finished func()
	// NewReader may be nil.
	NewReader func(engine.Company) engine.LineReader
	// Work and Panicked are those of bots.Table.
	Work     func(job, done func())
	Panicked func(cause any)
}

// Match is a room's game, running or over.
type Match struct {
	Saved
	Lineup *lineup.Lineup
	Plan   *plans.Plan // nil for a game that was over when it was loaded

	room  Room
	story story.Story
	game  *engine.Game // nil once it is over
	bots  *bots.Driver
	seats [engine.MaxSeats + 1]ledger
	timing
	ending endVote
	hearing

	channels []engine.Channel // nil until they are asked for after an input
	moved    bool             // since the last Changes
	shown    summary
}

// Load returns a saved match. It is to be given its passages, and then resumed or stopped unless it is over.
func Load(saved Saved, room Room) *Match {
	g := &Match{Saved: saved, room: room}
	g.Lineup = lineup.New(&g.Places, lineup.Game{Public: saved.Public, Rated: g.Counts, Active: g.Active, Events: g.story.Len}, room.People, room.News)
	return g
}

// Deal is how a new game begins.
type Deal struct {
	ID      string
	Spec    plans.Spec
	Plan    *plans.Plan
	Seed    engine.Seed
	Memory  []byte
	Players []*roster.Member
	Judge   *roster.Member
	Shuffle bool
}

// New seats the players and enough bots. Begin then starts the game.
func New(deal Deal, room Room) *Match {
	plan := deal.Plan
	g := Load(Saved{
		ID: deal.ID, Family: plan.Set.Family.Name, Spec: deal.Spec, Rules: plan.Resolved,
		Setup: engine.Setup{Seed: deal.Seed, Memory: deal.Memory}, Public: plan.Public, KeepsTalk: plan.Room.KeepTalk,
	}, room)
	var shuffle *rand.Rand
	if deal.Shuffle && !plan.Set.Lesson {
		shuffle = deal.Seed.BotStream(engine.NoSeat) // a stream that neither the game nor any bot draws from
	}
	botNames := lineup.BotNames(nil)
	if !plan.Set.Lesson {
		botNames = lineup.BotNames(deal.Seed.BotStream(engine.NoSeat))
	}
	entrants := g.Lineup.Enter(deal.Players, deal.Judge, plan.Seats, botNames, shuffle)
	for _, entrant := range entrants {
		g.Setup.Players = append(g.Setup.Players, entrant.Player)
	}
	g.start(plan)
	g.Lineup.SitDown(entrants, g.game.Entrant)
	g.Rated = g.Lineup.Fair() && plan.Room.Pace != clock.Instant
	return g
}

// Begin records the events that open a new game.
func (g *Match) Begin() { g.record() }

func (g *Match) start(plan *plans.Plan) {
	g.Plan, g.game, g.lost = plan, engine.Start(plan.Rules, g.Setup), g.room.Stalls.Lost(g.room.Alarm.Now())
	g.bots = bots.New(bots.Table{
		Seats: plan.Seats, Alarm: g.room.Alarm, Prompt: g.game.Prompt, Seen: g.story.Seen, Work: g.room.Work, Panicked: g.room.Panicked,
		Writable: g.writable,
		Readers: func(speaker engine.Seat, said engine.Statement) engine.Seats {
			return g.Table().Hearers(speaker, said) & engine.FirstSeats(plan.Seats)
		},
		NewBot: func(seat engine.Seat) engine.Bot {
			return plan.NewBot(plan.Bots(), seat, plan.Room.Level, g.Setup.Seed.BotStream(seat))
		},
	})
}

// Resume plays a loaded game again up to where it was, under the rules that it began with.
// Until waitUntil it waits for those of its people who are not back. Its errors hold no secret.
func (g *Match) Resume(games *plans.Catalogue, waitUntil time.Time) error {
	rules := g.Rules
	rules.Seats = len(g.Seats)
	plan, err := games.Restore(g.Spec, rules)
	if err != nil {
		return err
	}
	g.start(plan)
	g.waitUntil = waitUntil
	return g.story.Replay(g.game)
}

// Running reports whether there is a match, and it is being played.
func (g *Match) Running() bool { return g != nil && g.game != nil }

// Close releases the game, finished or not.
func (g *Match) Close() {
	if g.Running() {
		g.game.Close()
		g.game, g.bots, g.reader = nil, nil, nil
	}
}

// Seen returns a reader of the events that a viewer may know.
func (g *Match) Seen(viewer engine.Viewer) *story.Reader { return g.story.Seen(viewer) }

// Events counts the events so far, to keep a place by.
func (g *Match) Events() int { return g.story.Len() }

// ForStorage returns all that has happened, every secret included.
func (g *Match) ForStorage() story.Passage { return g.story.ForStorage() }

// Active returns the seats that can still take part.
func (g *Match) Active() engine.Seats {
	if !g.Running() {
		return 0
	}
	return g.game.Active()
}
