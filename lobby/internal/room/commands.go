package room

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/match"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/roster"
)

// Command does what a member has typed. The line is what follows the command's name.
type Command func(t *Table, m *roster.Member, line string) error

// ErrNoGame refuses what needs a game.
var ErrNoGame = engine.Refuse("lobby.refusal.no-game")

// Rank is who in a room may use a command.
type Rank uint8

// The ranks.
const (
	AnyMember Rank = iota
	Owner          // who opened the room
	Host           // the room's host
	Director       // the human judge, or the host of a private room
	Ender          // a Director; or in a rated game any player, since it takes a majority
)

// Permits refuses a member who lacks a rank. The last two ranks need a running game.
func (t *Table) Permits(m *roster.Member, rank Rank) error {
	switch g := t.Match; {
	case rank == AnyMember, rank >= Director && m.ID == g.Judge:
		return nil
	case rank == Owner && m.ID == t.People.Owner:
		return nil
	case rank == Owner:
		return engine.Refuse("lobby.refusal.owner-only")
	case rank == Ender && g.Counts() && !g.Public && t.seatOf(m.ID) != engine.NoSeat:
		return nil
	case m.ID != t.People.Host:
		return t.People.NotHost()
	case rank >= Director && g.Public:
		return engine.Refuse("lobby.refusal.private-only")
	}
	return nil
}

// OfMatch makes a command of something that a member can do to the running game.
func OfMatch(do func(*match.Match, *roster.Member) error) Command {
	return func(t *Table, m *roster.Member, _ string) error { return do(t.Match, m) }
}

// Intend returns the command that says what a member wants of the next game.
func Intend(intent roster.Intent) Command {
	return func(t *Table, m *roster.Member, _ string) error { return t.SetIntent(m, intent) }
}

// Pause returns the command that begins or ends a break.
func Pause(paused bool) Command {
	return func(t *Table, m *roster.Member, _ string) error { return t.Match.SetPaused(m, paused) }
}

// Leave takes the member out.
func Leave(t *Table, m *roster.Member, _ string) error {
	t.Remove(m, engine.Msg{})
	return nil
}

// HandOver makes somebody else the host.
func HandOver(t *Table, m *roster.Member, name string) error { return t.People.HandOver(m, name) }

// Auto lets a bot play the member's seat.
func Auto(t *Table, m *roster.Member, _ string) error { return t.Match.Lineup.Mind(m) }

// Give hands an absent player's seat to a substitute.
func Give(t *Table, _ *roster.Member, line string) error { return t.Match.Lineup.Give(line) }

// MoveOut lets the judge take a player out of the game.
func MoveOut(t *Table, m *roster.Member, which string) error { return t.Match.Remove(m, which) }

// Start begins a game. At a table with no host it only says that the member is ready.
func Start(t *Table, m *roster.Member, _ string) error {
	if t.Room.Quick {
		return Ready(t, m, "")
	}
	if m.ID != t.People.Host {
		t.People.AwaitHost(m)
		return t.People.NotHost()
	}
	return t.StartGame(m)
}

// Ready says that the member wants to start.
func Ready(t *Table, m *roster.Member, _ string) error {
	if err := t.SetIntent(m, roster.Sit); err != nil {
		return err
	}
	t.People.SetReady(m)
	beginCountdown(t)
	return nil
}

// Wish asks for a team or a place in the next game.
func Wish(t *Table, m *roster.Member, word string) error {
	anyPlace := engine.Choice{Word: "any", Label: engine.M("lobby.value.any")}
	if len(t.plan.Set.Wishes) == 0 {
		return engine.Refuse("lobby.refusal.no-wishes", engine.Nested("rules", plans.Title(t.plan)))
	}
	wish, err := t.Room.server.Speller.Choose(word, append(slices.Clone(t.plan.Set.Wishes), anyPlace))
	if err != nil {
		return err
	}
	m.Wish = wish.Word
	if wish.Word == anyPlace.Word {
		m.Wish = ""
	}
	t.audience.AnnounceOf(m, engine.M("lobby.notice.wish", m.NameArg(), engine.Nested("wish", wish.Label)))
	t.audience.Changed()
	return nil
}

// Set changes options of the next game.
func Set(t *Table, _ *roster.Member, line string) error {
	chosen, err := t.Room.server.Games.Amend(t.Spec, line)
	if err != nil {
		return err
	}
	return t.Choose(chosen)
}

// Switch changes the rules. How the room itself is run stays as it was, unless the host says otherwise.
func Switch(t *Table, _ *roster.Member, line string) error {
	chosen, err := t.Room.server.Games.Switch(t.Spec, line)
	if err != nil {
		return err
	}
	return t.Choose(chosen)
}
