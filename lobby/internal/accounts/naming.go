package accounts

import (
	"cmp"
	"errors"
	"net/netip"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/store"
)

const (
	nameTaken engine.ID = "lobby.refusal.name-taken"  // by a key
	nameInUse engine.ID = "lobby.refusal.name-in-use" // by a guest
	nameAlike engine.ID = "lobby.refusal.name-alike"
)

func clash(why engine.ID, name names.Name, other string) error {
	if why == nameAlike {
		return engine.Refuse(why, engine.Text("name", name.Shown), engine.Text("other", other))
	}
	return engine.Refuse(why, engine.Text("name", name.Shown))
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*engine.Refusal](err)
	return refused
}

// hold keeps a name for a player, who is 0 if they are new, until it is stored. It refuses a name that is,
// or looks like, anybody else's.
func (r *Registry) hold(name names.Name, self store.PlayerID) (*Account, error) {
	held, err := r.holdAmongThoseInUse(name, self)
	if err != nil {
		return nil, err
	}
	if err := r.checkUnowned(name, self); err != nil {
		r.drop(held)
		return nil, err
	}
	return held, nil
}

func (r *Registry) holdAmongThoseInUse(name names.Name, self store.PlayerID) (*Account, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if other := r.byName.other(name.Folded, self); other != nil {
		if other.Guest || other.ID == 0 {
			return nil, clash(nameInUse, name, "")
		}
		return nil, clash(nameTaken, name, "")
	}
	if other := r.byLook.other(names.Skeleton(name.Shown), self); other != nil {
		return nil, clash(nameAlike, name, other.Name().Shown)
	}
	held := &Account{}
	r.list(held, name)
	return held, nil
}

func (r *Registry) checkUnowned(name names.Name, self store.PlayerID) error {
	owner, err := r.store.PlayerNamed(name.Folded)
	if err == nil && owner.ID != self {
		return clash(nameTaken, name, "")
	} else if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	alike, err := r.store.PlayersLike(name.Shown)
	for _, other := range alike {
		if other.ID != self {
			return clash(nameAlike, name, other.Name)
		}
	}
	return err
}

func (r *Registry) drop(held *Account) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unlist(held)
}

// holdNumbered holds the first free name that is this one with a number.
func (r *Registry) holdNumbered(stem names.Name, self store.PlayerID) (*Account, error) {
	for number := 2; ; number++ {
		if held, err := r.hold(stem.Numbered(number), self); !isRefusal(err) {
			return held, err
		}
	}
}

// Rename gives an account another name.
func (r *Registry) Rename(a *Account, name names.Name, from netip.Addr) error {
	if name.Folded != a.Name().Folded {
		if err := r.budget.SpendName(from); err != nil {
			return err
		}
	}
	held, err := r.hold(name, a.ID)
	if err != nil {
		return err
	}
	return r.renameTo(held, a.ID)
}

func (r *Registry) renameTo(held *Account, id store.PlayerID) error {
	name := held.Name()
	err := r.store.Rename(id, name.Shown, name.Folded)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unlist(held)
	if a := r.byID[id]; a != nil && err == nil {
		r.unlist(a)
		r.list(a, name)
	}
	return refuseIfTaken(err, name)
}

func refuseIfTaken(err error, name names.Name) error {
	if errors.Is(err, store.ErrNameTaken) {
		return clash(nameTaken, name, "")
	}
	return err
}

// Free takes a name from a person, who keeps their account under that name with a number, and returns the new name.
func (r *Registry) Free(p Person) (names.Name, error) {
	old := names.Of(p.Name)
	held, err := r.holdNumbered(old, p.ID)
	if err != nil {
		return old, err
	}
	// Otherwise their usual ssh line would take the name again.
	return held.Name(), cmp.Or(r.store.KeepFormerName(p.ID, old.Folded), r.renameTo(held, p.ID))
}
