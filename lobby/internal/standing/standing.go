// Package standing is the memory of a room with a name: its table of wins by season, its past games and its saved
// set-ups. All of it lives in the store, which adds to it when a game is archived. It knows nothing of who is in the room,
// or who may ask. An error that is no refusal is the store's.
package standing

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

const (
	gamesListed = 100
	mostSetups  = 30
)

// Memory is one room's.
type Memory struct {
	Library pages.Library
	Room    store.RoomID
	Name    string
}

// Games lists the room's latest games.
func (m Memory) Games() (pages.Page, error) {
	stored, err := m.Library.Store.RoomGames(m.Room, gamesListed)
	games, lines := []pages.PastGame{}, []engine.Msg(nil)
	for _, g := range stored {
		game := pages.PastGame{
			Game: g.Game, Rules: g.Rules, Ended: g.Ended.UTC(), Seats: g.Seats, Outcome: "won",
			Season: g.Season, Winner: g.Winner, Winners: strings.Fields(g.Winners),
		}
		outcome := engine.M("lobby.page.won-by", engine.Nested("side", m.Library.SideName(g.Family, g.Winner, g.WinnerTerm)), engine.Literals("names", game.Winners))
		if g.Stopped {
			game.Outcome, outcome = "stopped", engine.M("lobby.outcome.stopped")
		} else if g.Winner == "" {
			game.Outcome, outcome = "draw", engine.M("lobby.outcome.draw")
		}
		game.Line = engine.M("lobby.page.room-game", engine.Text("game", g.Game), engine.Text("date", game.Ended.Format(time.DateOnly)),
			engine.Nested("rules", m.Library.Games.Title(g.Rules)), engine.Nested("outcome", outcome))
		games, lines = append(games, game), append(lines, game.Line)
	}
	page := pages.List("games", engine.M("lobby.title.games", engine.Text("room", m.Name)), lines, "lobby.page.no-games", games)
	if len(games) > 0 {
		page = page.Note(engine.M("lobby.page.games-help", engine.Text("game", games[0].Game)))
	}
	return page, err
}

// Setup is a choice of game that the host has saved.
type Setup struct {
	Name    string         `json:"name"`
	Rules   string         `json:"rules"`
	Options engine.Options `json:"options"`
	Line    engine.Msg     `json:"-"`

	spec plans.Spec
}

func (m Memory) setups() ([]Setup, error) {
	stored, err := m.Library.Store.Setups(m.Room)
	setups := []Setup{}
	for _, saved := range stored {
		setup := Setup{Name: saved.Name}
		if err := json.Unmarshal(saved.Body, &setup.spec); err != nil {
			return nil, err
		}
		setup.Rules, setup.Options = setup.spec.Rules, typed.Merged(setup.spec.Options, nil)
		setups = append(setups, setup)
	}
	return setups, err
}

// Setups lists the saved set-ups. One that this server can no longer deal is marked.
func (m Memory) Setups() (pages.Page, error) {
	setups, err := m.setups()
	var lines []engine.Msg
	for i, setup := range setups {
		label := engine.Literal(strings.Join(append([]string{setup.Rules}, setup.Options.Words()...), " "))
		plan, unplayable := m.Library.Games.Plan(setup.spec, 0)
		if unplayable == nil {
			label = plans.Label(plan)
		}
		setups[i].Line = engine.M("lobby.page.setup", engine.Text("name", setup.Name), engine.Nested("rules", label), engine.Flag("broken", unplayable != nil))
		lines = append(lines, setups[i].Line)
	}
	page := pages.List("setups", engine.M("lobby.title.setups", engine.Text("room", m.Name)), lines, "lobby.page.no-setups", setups)
	return page.Note(engine.M("lobby.page.setups-help")), err
}

// Save keeps a choice of game under a name, in place of any of that name, and says so.
func (m Memory) Save(word string, spec plans.Spec) (engine.Msg, error) {
	name, err := names.ReadRoom(word)
	if err != nil {
		return engine.Msg{}, err
	}
	setups, err := m.setups()
	if err != nil {
		return engine.Msg{}, err
	}
	replaces := slices.ContainsFunc(setups, func(s Setup) bool { return s.Name == name })
	if !replaces && len(setups) >= mostSetups {
		return engine.Msg{}, engine.Refuse("lobby.refusal.setups-full", engine.Num("most", mostSetups))
	}
	body, _ := json.Marshal(spec) // plain data
	done := engine.M("lobby.notice.saved", engine.Text("name", name), engine.Flag("replaced", replaces))
	return done, m.Library.Store.SaveSetup(m.Room, store.RoomSetup{Name: name, Body: body})
}

// Load returns a saved choice of game.
func (m Memory) Load(word string) (plans.Spec, error) {
	setup, err := m.find(word)
	return setup.spec, err
}

// Unsave removes a set-up, and says so.
func (m Memory) Unsave(word string) (engine.Msg, error) {
	setup, err := m.find(word)
	if err == nil {
		err = m.Library.Store.RemoveSetup(m.Room, setup.Name)
	}
	return engine.M("lobby.notice.unsaved", engine.Text("name", setup.Name)), err
}

func (m Memory) find(word string) (Setup, error) {
	setups, err := m.setups()
	if i := slices.IndexFunc(setups, func(s Setup) bool { return s.Name == engine.Normalize(word) }); i >= 0 {
		return setups[i], nil
	} else if err != nil {
		return Setup{}, err
	}
	return Setup{}, engine.Refuse("lobby.refusal.no-such-setup", engine.Text("name", word), engine.Literals("choices", m.SetupNames()))
}

// SetupNames lists the set-ups that can be read just now.
func (m Memory) SetupNames() (list []string) {
	stored, _ := m.Library.Store.Setups(m.Room)
	for _, setup := range stored {
		list = append(list, setup.Name)
	}
	return list
}

// Holds reports whether a finished game was played in the room.
func (m Memory) Holds(game string) (bool, error) {
	room, err := m.Library.Store.RoomOfGame(game)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return room == m.Room, err
}
