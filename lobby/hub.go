// Package lobby is the hub: players, rooms, seats, clocks, chat and the commands.
// It knows no SSH, no terminal, no language and no game by name.
//
// A face connects a [Client], calls its methods, and shows the [Update]s that it takes from it.
// One goroutine owns each room. The hub's own lock guards only who is where: a room may take that
// lock, but nothing waits for a room while holding it.
package lobby

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"nightfall/engine"
	"nightfall/internal/crew"
	"nightfall/lobby/internal/accounts"
	"nightfall/lobby/internal/admin"
	"nightfall/lobby/internal/balance"
	"nightfall/lobby/internal/directory"
	"nightfall/lobby/internal/hall"
	"nightfall/lobby/internal/journal"
	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/settings"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// Game is a rule set that the hub hosts, and its bots. Without a maker its bots are random.
type Game = plans.Game

// Config is what a hub is made from.
type Config struct {
	Games     []Game // the first is what a new room plays
	Store     *store.Store
	Log       *slog.Logger
	Languages []engine.Choice
	// Spellings gives a term in every language, so that players can type it in their own.
	Spellings func(engine.ID) []string
	// NewReader makes what reads a table's typed lines for claims, votes and questions. Without it nothing is heard.
	NewReader func(engine.Company) engine.LineReader
	// PlayNow is the rules and options of a bare "play".
	PlayNow string
	Policy  Policy
	// Balance is from MeasureBalance. The hub measures by itself, more slowly, any table that it lacks.
	Balance []byte
	// NoAdvice leaves waiting rooms without recommendations and warnings, so that nothing is measured unasked.
	NoAdvice bool
}

// Census counts what a hub holds now, and what it has done since it started.
type Census struct {
	Sessions, Rooms, Games       int
	Finished, ChatLines, Refused uint64
	StorageFailing               bool
}

// Hub is one server's players and rooms.
type Hub struct {
	config   Config
	games    *plans.Catalogue
	speller  typed.Speller
	library  pages.Library
	commands commandTable
	store    *store.Store
	server   *room.Server
	log      *slog.Logger
	policy   atomic.Pointer[Policy]
	meter    *balance.Meter

	// Each of these has its own lock, which may be taken while mu is held.
	accounts   *accounts.Registry
	door       *moderation.Door
	mutes      moderation.Mutes
	allowances moderation.Allowances
	rooms      *directory.Directory
	hall       *hall.Hall

	settings *settings.Keeper
	desk     admin.Desk

	chatLines, refused atomic.Uint64

	stop    context.CancelFunc
	running sync.WaitGroup
	crew    crew.Crew
	seating sync.Mutex // held while "quick" finds a table

	mu      sync.Mutex // guards who is where
	closing bool
	clients map[*Client]struct{}
	players map[store.PlayerID]*player // those who are connected, or in a room
}

// New opens a hub on its store. It returns as soon as it knows who was in which room;
// their games are replayed in the background, or first when a player comes back.
func New(config Config) (*Hub, error) { return newHub(config, config.Store) }

func newHub(config Config, writer journal.Store) (*Hub, error) {
	if len(config.Games) == 0 || config.Store == nil {
		return nil, errors.New("a hub needs a game and a store")
	}
	door, err := moderation.NewDoor(config.Store)
	if err != nil {
		return nil, err
	}
	h := &Hub{
		config: config, speller: config.Spellings, store: config.Store, log: config.Log, door: door, hall: hall.New(),
		clients: map[*Client]struct{}{}, players: map[store.PlayerID]*player{},
	}
	if h.log == nil {
		h.log = slog.New(slog.DiscardHandler)
	}
	h.games, h.commands = plans.NewCatalogue(config.Games, h.speller), newCommandTable(config.Games)
	h.server = &room.Server{
		Hub: roomsHub{h}, Games: h.games, Speller: h.speller, Store: h.store, Journal: writer, Log: h.log, NewSeed: engine.NewSeed, NewReader: config.NewReader, Running: &h.running, Crew: &h.crew,
	}
	h.meter = balance.NewMeter(func(cause any) { h.server.LogPanic("an estimate", cause) })
	if err := h.meter.Preload(config.Balance); err != nil {
		return nil, err
	}
	if !config.NoAdvice {
		h.server.Meter = h.meter
	}
	h.library = pages.Library{Games: h.games, Meter: h.meter, Store: h.store, Speller: h.speller}
	h.accounts = accounts.New(h.store, &h.allowances)
	h.settings = settings.NewKeeper(h.store, h.accounts, h.speller, config.Languages)
	h.desk = admin.Desk{Server: adminsHub{h}, Accounts: h.accounts, Door: h.door, Mutes: &h.mutes, Library: h.library, Log: h.log}
	h.rooms = directory.New(h.server, h.desk.Drained)
	if err := h.SetPolicy(config.Policy); err != nil {
		return nil, err
	}
	if err := h.rooms.Reopen(h.seatRestored); err != nil {
		return nil, err
	}
	restored := h.rooms.All()
	ctx, stop := context.WithCancel(context.Background())
	h.stop = stop
	h.running.Go(func() { h.meter.Run(ctx) })
	h.running.Go(func() {
		for _, r := range restored {
			if ctx.Err() == nil {
				r.Load()
			}
		}
		h.prune(ctx)
	})
	return h, nil
}

// Close tells every client that the server is restarting, and waits until every room is saved.
// It may be called again.
func (h *Hub) Close() {
	h.mu.Lock()
	h.closing = true
	clients := slices.Collect(maps.Keys(h.clients))
	h.mu.Unlock()
	h.hall.Close()
	h.stop()
	h.rooms.Close()
	for _, c := range clients {
		c.end(engine.M("lobby.bye.restart"))
	}
	h.running.Wait()
	h.crew.Close()
}

// Census takes the hub's counts.
func (h *Hub) Census() Census {
	rooms, games := h.rooms.Count()
	h.mu.Lock()
	defer h.mu.Unlock()
	return Census{
		Sessions: len(h.clients), Rooms: rooms, Games: games, StorageFailing: h.server.Failing.Load() > 0,
		Finished: h.server.Finished.Load(), ChatLines: h.chatLines.Load(), Refused: h.refused.Load(),
	}
}

// storageFault logs a store's error, and returns the refusal that a player sees for it. A refusal passes through.
func (h *Hub) storageFault(err error) error {
	if _, refused := errors.AsType[*engine.Refusal](err); refused || err == nil {
		return err
	}
	h.log.Error("storage failed", "err", err)
	return engine.Refuse("lobby.refusal.storage")
}
