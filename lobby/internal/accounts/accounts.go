// Package accounts says who a connection is, and whose a name is: names, keys, and link and rejoin codes.
// It knows no session and no room. An error that is no refusal is the store's.
package accounts

import (
	"errors"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// Identity is what a connection has shown about itself.
type Identity struct {
	Login string // the ssh user name, untrusted
	// Key is the fingerprint of the ssh key that signed, or "web:" and the hash of a browser's token. A guest has none.
	Key     string
	Address netip.Addr
	// Unattended marks a program: a login such as root gets a made-up name instead of a question.
	Unattended bool
}

// IsBrowser reports whether a key is a browser's.
func IsBrowser(key string) bool { return strings.HasPrefix(key, "web:") }

// IsKey reports whether a word is written as a key of either kind.
func IsKey(word string) bool { return strings.HasPrefix(word, "SHA256:") || IsBrowser(word) }

// Budget limits what one address may do.
type Budget interface {
	SpendName(netip.Addr) error
	// Guess runs the look-up of a code, and returns wrong if it finds nothing.
	Guess(from netip.Addr, found func() bool, wrong error) error
}

// Account is a player who is in use: connected, or with a place in a room.
type Account struct {
	ID    store.PlayerID // 0 while it only holds a name for a player who is being stored
	Guest bool
	name  atomic.Pointer[names.Name]
}

// Name returns what the player is called now.
func (a *Account) Name() names.Name { return *a.name.Load() }

// Registry is a server's accounts. It is safe for concurrent use, and never waits for the store under its lock.
type Registry struct {
	store  *store.Store
	budget Budget

	mu     sync.Mutex
	byID   map[store.PlayerID]*Account
	byName index // by folded name
	byLook index // by skeleton
	links  map[string]link
}

// index may have several accounts for a word: one that is being renamed, or look-alikes from before they were refused.
type index map[string][]*Account

func (x index) remove(word string, a *Account) {
	if x[word] = slices.DeleteFunc(x[word], func(other *Account) bool { return other == a }); len(x[word]) == 0 {
		delete(x, word)
	}
}

// other returns an account under the word that is not this player's, or nil.
func (x index) other(word string, self store.PlayerID) *Account {
	for _, a := range x[word] {
		if a.ID != self || self == 0 {
			return a
		}
	}
	return nil
}

// New returns the accounts of a store.
func New(s *store.Store, budget Budget) *Registry {
	return &Registry{store: s, budget: budget, byID: map[store.PlayerID]*Account{}, byName: index{}, byLook: index{}, links: map[string]link{}}
}

// list and unlist need the lock.
func (r *Registry) list(a *Account, name names.Name) {
	look := names.Skeleton(name.Shown)
	a.name.Store(&name)
	r.byName[name.Folded], r.byLook[look] = append(r.byName[name.Folded], a), append(r.byLook[look], a)
}

func (r *Registry) unlist(a *Account) {
	r.byName.remove(a.Name().Folded, a)
	r.byLook.remove(names.Skeleton(a.Name().Shown), a)
}

// Use puts a stored player in use, until Release. A guest's name is not kept while they are gone, so it may get a number.
func (r *Registry) Use(proof Proof) *Account {
	r.mu.Lock()
	defer r.mu.Unlock()
	if proof.held != nil {
		r.unlist(proof.held)
	}
	if a := r.byID[proof.ID]; a != nil {
		return a
	}
	a, name := &Account{ID: proof.ID, Guest: proof.Guest}, names.Of(proof.Name)
	for asked, number := name, 2; a.Guest && r.byName.other(name.Folded, a.ID) != nil; number++ {
		name = asked.Numbered(number)
	}
	r.byID[a.ID] = a
	r.list(a, name)
	return a
}

// Release ends an account's use. A guest's name is free again.
func (r *Registry) Release(a *Account) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.byID, a.ID)
	r.unlist(a)
}

// InUse returns the account in use under a name, or nil.
func (r *Registry) InUse(name string) *Account {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, a := range r.byName[typed.Fold(name)] {
		if a.ID != 0 {
			return a
		}
	}
	return nil
}

// Guests lists the guests in use.
func (r *Registry) Guests() (ids []store.PlayerID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for id, a := range r.byID {
		if a.Guest {
			ids = append(ids, id)
		}
	}
	return ids
}

// Person is a player with all their keys.
type Person struct {
	ID   store.PlayerID `json:"id,omitempty"`
	Name string         `json:"name"`
	Keys []string       `json:"keys,omitempty"` // a guest has none
}

// Find returns whoever is using a name now, or else owns it.
func (r *Registry) Find(name string) (Person, error) {
	if a := r.InUse(name); a != nil {
		return r.person(a.ID, a.Name().Shown)
	}
	owner, err := r.store.PlayerNamed(typed.Fold(name))
	if errors.Is(err, store.ErrNotFound) {
		return Person{}, engine.Refuse("lobby.refusal.no-such-player", engine.Text("name", name))
	} else if err != nil {
		return Person{}, err
	}
	return r.person(owner.ID, owner.Name)
}

func (r *Registry) person(id store.PlayerID, name string) (Person, error) {
	keys, err := r.store.Keys(id)
	return Person{ID: id, Name: name, Keys: keys}, err
}
