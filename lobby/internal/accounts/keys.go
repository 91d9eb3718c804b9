package accounts

import (
	"maps"
	"slices"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// LinkLife is how long a player's own link code lasts.
const LinkLife = 10 * time.Minute

// ErrGuest refuses a guest what needs a key.
var ErrGuest = engine.Refuse("lobby.refusal.guest")

// link lets one more key into an account.
type link struct {
	player  store.PlayerID
	maker   string // the key of the session that asked for it
	until   time.Time
	granted bool // by an admin
}

// Keys returns an account's keys, the oldest first, or refuses a guest.
func (r *Registry) Keys(a *Account) ([]string, error) {
	if a == nil || a.Guest {
		return nil, ErrGuest
	}
	return r.store.Keys(a.ID)
}

// NewLink returns a code that adds one key to a player. It replaces their earlier code, and is lost in a restart.
func (r *Registry) NewLink(player store.PlayerID, maker string, life time.Duration) string {
	return r.addLink(link{player: player, maker: maker, until: time.Now().Add(life)})
}

// GrantLink is NewLink for an admin, who makes a code for somebody else's account.
func (r *Registry) GrantLink(player store.PlayerID, maker string, life time.Duration) string {
	return r.addLink(link{player: player, maker: maker, until: time.Now().Add(life), granted: true})
}

func (r *Registry) addLink(made link) string {
	code := names.NewSecret()
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.links, func(_ string, l link) bool { return l.player == made.player || time.Now().After(l.until) })
	r.links[string(names.HashSecret(code))] = made
	return code
}

// takeLink uses a code up, if it is still good and its maker is trusted.
func (r *Registry) takeLink(code string, trusted func(key string) bool) (link, bool) {
	hash := string(names.HashSecret(code))
	r.mu.Lock()
	defer r.mu.Unlock()
	l, found := r.links[hash]
	if !found || !time.Now().Before(l.until) || !trusted(l.maker) {
		return link{}, false
	}
	delete(r.links, hash)
	return l, true
}

// Link adds a connection's key to the account of a code that a trusted key made. The login then leads to that account.
func (r *Registry) Link(id Identity, code string, trusted func(key string) bool) (Proof, error) {
	if id.Key == "" {
		return Proof{}, ErrGuest
	}
	var owner Proof
	err := r.budget.Guess(id.Address, func() bool {
		l, good := r.takeLink(code, trusted)
		var err error
		owner.Player, err = r.store.Player(l.player)
		owner.Granted = l.granted
		return good && err == nil
	}, engine.Refuse("lobby.refusal.no-such-link"))
	if err == nil {
		err = r.store.AddKey(owner.ID, id.Key)
	}
	if err == nil {
		err = r.KeepLogin(id, owner.ID)
	}
	if err != nil {
		return Proof{}, err
	}
	return owner, nil
}

// Unlink removes a key, given by its number or its fingerprint, and returns it. It refuses the key that is asking.
func (r *Registry) Unlink(a *Account, asking, which string) (string, error) {
	keys, err := r.Keys(a)
	if err != nil {
		return "", err
	}
	i := slices.IndexFunc(keys, func(key string) bool { return key == which || strings.TrimPrefix(key, "SHA256:") == which })
	if number, ok := typed.Number(which); ok && number >= 1 && number <= len(keys) {
		i = number - 1
	}
	switch {
	case i < 0:
		return "", engine.Refuse("lobby.refusal.no-such-key")
	case keys[i] == asking:
		return "", engine.Refuse("lobby.refusal.key-in-use")
	}
	return keys[i], r.store.RemoveKey(a.ID, keys[i])
}

// KeyLabel words a key: an ssh key by its fingerprint, and a browser by the start of its hash.
func KeyLabel(key string) engine.Msg {
	if !IsBrowser(key) {
		return engine.Literal(key)
	}
	_, hash, _ := strings.Cut(key, ":")
	return engine.M("lobby.page.browser", engine.Text("mark", hash[:min(len(hash), 6)]))
}
