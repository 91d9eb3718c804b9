package admin

import (
	"log/slog"
	"net/netip"
	"testing"

	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
	"nightfall/lobby/internal/lobbytest"
	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/store"
)

// server has sessions, and no room.
type server struct {
	Server
	sessions []Session
	ended    []string
	evicted  []store.PlayerID
}

func (s *server) Sessions() []Session     { return s.sessions }
func (s *server) Evict(id store.PlayerID) { s.evicted = append(s.evicted, id) }

func newDesk(t *testing.T) (Desk, *server) {
	db, s := lobbytest.Store(t), &server{}
	return Desk{
		Server: s, Accounts: accounts.New(db, &moderation.Allowances{}), Door: lobbytest.Must(moderation.NewDoor(db)),
		Mutes: &moderation.Mutes{}, Library: pages.Library{Store: db}, Log: slog.New(slog.DiscardHandler),
	}, s
}

func (s *server) connect(d Desk, name, key string) Session {
	id := accounts.Identity{Key: key, Address: netip.MustParseAddr("192.0.2.1")}
	account := d.Accounts.Use(lobbytest.Must(d.Accounts.Create(id, names.Of(name), 0)))
	session := Session{Identity: id, Player: account.ID, Name: name, End: func(engine.Msg) { s.ended = append(s.ended, name) }}
	s.sessions = append(s.sessions, session)
	return session
}

var request = Request{Notify: func(engine.Msg) {}}

func TestABanOfANameCoversEachOfItsKeysAndNobodyElse(t *testing.T) {
	d, s := newDesk(t)
	troll := s.connect(d, "troll", "SHA256:one")
	s.connect(d, "ann", "SHA256:ann")
	lobbytest.Check(t, d.Library.Store.AddKey(troll.Player, "web:two"))
	lobbytest.Check(t, d.Ban(request, "Troll 1h"))
	lobbytest.Equal(t, "ended", s.ended, []string{"troll"})
	lobbytest.Equal(t, "evicted", s.evicted, []store.PlayerID{troll.Player})
	browser := accounts.Identity{Key: "web:two"}
	lobbytest.Equal(t, "the other key", lobbytest.Cause(d.Door.Admits(browser)), "banned")
	lobbytest.Check(t, d.Unban(request, "troll"))
	lobbytest.Check(t, d.Door.Admits(browser))
	lobbytest.Equal(t, "a second unban", lobbytest.Cause(d.Unban(request, "troll")), "not-banned")
}

func TestWhatCannotBeDoneIsRefusedWithTheCause(t *testing.T) {
	d, s := newDesk(t)
	s.connect(d, "gus", "")
	s.connect(d, "ann", "SHA256:ann")
	for _, c := range []struct {
		act         func(Request, string) error
		line, cause string
	}{
		{d.Ban, "gus", "ban-shared"}, {d.Ban, "nobody", "ban-target"}, {d.Ban, "ann soon", "duration"},
		{d.Kick, "nobody", "not-here"}, {d.Mute, "nobody", "no-such-player"}, {d.Free, "ann gus", "usage"},
		{d.Rekey, "gus", "rekey-guest"}, {d.Rekey, "ann ssh-ed25519", "not-a-fingerprint"},
	} {
		lobbytest.Equal(t, c.line, lobbytest.Cause(c.act(request, c.line)), c.cause)
	}
	lobbytest.Equal(t, "ended", s.ended, nil)
}
