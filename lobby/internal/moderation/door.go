// Package moderation says who may come in, who may talk and how much anybody may do: admins, the allow list, bans,
// mutes, ignores and allowances. It knows no session and no room. Each type is safe for concurrent use, under a lock of its own.
package moderation

import (
	"net/netip"
	"slices"
	"sync"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
	"nightfall/lobby/store"
)

// PrivateServer is the refusal of a key that is not on the allow list.
const PrivateServer engine.ID = "lobby.refusal.private-server"

// Door decides who may connect.
type Door struct {
	store *store.Store

	mu              sync.RWMutex
	admins, allowed []string
	bans            map[string]time.Time // by key or range; the zero time is for ever
}

// NewDoor returns a door with the store's bans, no admin and no allow list.
func NewDoor(s *store.Store) (*Door, error) {
	d := &Door{store: s, bans: map[string]time.Time{}}
	bans, err := s.Bans()
	for _, ban := range bans {
		d.bans[ban.Target] = ban.Until
	}
	return d, err
}

// SetKeys names the admins, and the only other keys that get in. If allowed is nil, the server is public.
func (d *Door) SetKeys(admins, allowed []string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.admins, d.allowed = admins, allowed
}

// IsAdmin reports whether a key is an admin's.
func (d *Door) IsAdmin(key string) bool {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return key != "" && slices.Contains(d.admins, key)
}

// Lists reports whether the allow list lets a key in by itself. On a public server it does any.
func (d *Door) Lists(key string) bool {
	d.mu.RLock()
	listed := d.allowed == nil || slices.Contains(d.allowed, key)
	d.mu.RUnlock()
	return listed || d.IsAdmin(key)
}

// Admits refuses an identity that is banned, or not on a private server's list. An admin cannot be locked out.
// A browser stands or falls with the ssh keys of its account.
func (d *Door) Admits(id accounts.Identity) error {
	if d.IsAdmin(id.Key) {
		return nil
	}
	keys, err := d.keysBehind(id.Key)
	if err != nil {
		return err
	}
	if err := d.checkBans(keys, id.Address); err != nil {
		return err
	}
	if !slices.ContainsFunc(keys, d.Lists) {
		return engine.Refuse(PrivateServer, engine.Text("key", id.Key), engine.Flag("browser", accounts.IsBrowser(id.Key)))
	}
	return nil
}

// keysBehind returns a key and, for a browser's, the other keys of its accounts.
func (d *Door) keysBehind(key string) ([]string, error) {
	keys := []string{key}
	if !accounts.IsBrowser(key) {
		return keys, nil
	}
	players, err := d.store.PlayersOfKey(key)
	for _, p := range players {
		others, err := d.store.Keys(p.ID)
		if err != nil {
			return nil, err
		}
		keys = append(keys, others...)
	}
	return keys, err
}

func (d *Door) checkBans(keys []string, from netip.Addr) error {
	d.mu.RLock()
	defer d.mu.RUnlock()
	for target, until := range d.bans {
		if (slices.Contains(keys, target) || Covers(target, from)) && (until.IsZero() || time.Now().Before(until)) {
			return engine.Refuse("lobby.bye.banned", UntilArg(until))
		}
	}
	return nil
}

// Covers reports whether a ban's target is a range that holds an address.
func Covers(target string, address netip.Addr) bool {
	if accounts.IsKey(target) {
		return false
	}
	prefix, err := netip.ParsePrefix(target)
	return err == nil && prefix.Contains(address.Unmap().WithZone(""))
}

// UntilArg gives a message the end of a ban, which is empty if it has none.
func UntilArg(until time.Time) engine.Arg {
	if until.IsZero() {
		return engine.Text("until", "")
	}
	return engine.Text("until", until.UTC().Format("2006-01-02 15:04 UTC"))
}

// Ban stores a ban and puts it in force. It ends no session.
func (d *Door) Ban(ban store.Ban) error {
	if err := d.store.AddBan(ban); err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.bans[ban.Target] = ban.Until
	return nil
}

// Unban lifts a ban, and reports whether there was one.
func (d *Door) Unban(target string) (bool, error) {
	d.mu.RLock()
	_, banned := d.bans[target]
	d.mu.RUnlock()
	if !banned {
		return false, nil
	}
	if err := d.store.RemoveBan(target); err != nil {
		return false, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.bans, target)
	return true, nil
}
