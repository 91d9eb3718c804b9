package accounts

import (
	"errors"
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// Proof is a stored player, as a connection has just proved to own it. One with an ID must be given to Use.
type Proof struct {
	store.Player
	Code    string // a guest's rejoin code
	Asked   string // the folded name that a guest asked for, if another guest had it
	Granted bool   // the key has just been added by an admin's link code

	held *Account
}

// Owned returns the players that a connection's key may play as, the most recently seen first.
func (r *Registry) Owned(id Identity) ([]store.Player, error) {
	if id.Key == "" {
		return nil, nil
	}
	return r.store.PlayersOfKey(id.Key)
}

// Usual returns the key's player that the login stands for, or else the one that the key used last, or else none.
func (r *Registry) Usual(id Identity) (store.Player, error) {
	usual, _, err := r.usual(id)
	return usual, err
}

func (r *Registry) usual(id Identity) (_ store.Player, named bool, _ error) {
	owned, err := r.Owned(id)
	if len(owned) == 0 {
		return store.Player{}, false, err
	}
	login := typed.Fold(id.Login)
	if chosen, err := r.store.PlayerOfLogin(id.Key, login); !errors.Is(err, store.ErrNotFound) {
		return chosen, true, err
	}
	i := indexOfName(owned, login)
	return owned[max(i, 0)], i >= 0, nil
}

func indexOfName(players []store.Player, folded string) int {
	return slices.IndexFunc(players, func(p store.Player) bool { return p.Folded == folded })
}

// Returning finds the player that a key and a login stand for. A login that could be a new name stands for none.
func (r *Registry) Returning(id Identity) (Proof, error) {
	usual, named, err := r.usual(id)
	if _, unusable := names.Read(id.Login); named || unusable != nil {
		return Proof{Player: usual}, err
	}
	return Proof{}, err
}

// OwnedAs finds the key's player of a name. If it has none, the proof has no ID.
func (r *Registry) OwnedAs(id Identity, name string) (Proof, error) {
	owned, err := r.Owned(id)
	if i := indexOfName(owned, typed.Fold(name)); i >= 0 {
		return Proof{Player: owned[i]}, nil
	}
	return Proof{}, err
}

// KeepLogin makes the same ssh line lead back to a player whose name is not the login.
func (r *Registry) KeepLogin(id Identity, player store.PlayerID) error {
	if id.Key == "" {
		return nil
	}
	return r.store.KeepLogin(player, id.Key, typed.Fold(id.Login))
}

// Resume finds a guest by their rejoin code. If a key has taken their name meanwhile, they come back with a number.
func (r *Registry) Resume(id Identity, code string) (Proof, error) {
	guest := Proof{Code: names.ShowSecret(code)}
	err := r.budget.Guess(id.Address, func() bool {
		var err error
		guest.Player, err = r.store.GuestByCode(names.HashSecret(code))
		return err == nil
	}, engine.Refuse("lobby.refusal.no-such-rejoin"))
	if err != nil {
		return Proof{}, err
	}
	for asked, number := names.Of(guest.Name), 2; isRefusal(r.checkUnowned(names.Of(guest.Name), guest.ID)); number++ {
		guest.Name = asked.Numbered(number).Shown
	}
	return guest, nil
}

// NameFor returns the name under which a newcomer begins, or says why they must be asked for one.
func NameFor(id Identity) (names.Name, error) {
	switch {
	case !names.IsGenericLogin(id.Login):
		return names.Read(id.Login)
	case id.Unattended:
		return names.MadeUp(), nil
	}
	return names.Name{}, engine.Refuse("lobby.refusal.name-needed")
}

// Create stores a new player: the key's, or with no key a guest. A guest who asks for another guest's name gets
// a number after it. A key may hold mostPerKey names, or with zero any number.
func (r *Registry) Create(id Identity, asked names.Name, mostPerKey int) (made Proof, err error) {
	owned, err := r.Owned(id)
	if err != nil {
		return made, err
	}
	if mostPerKey > 0 && len(owned) >= mostPerKey {
		return made, engine.Refuse("lobby.refusal.names-per-key", engine.Num("most", mostPerKey), engine.Text("name", owned[0].Name))
	}
	if err := r.budget.SpendName(id.Address); err != nil {
		return made, err
	}
	made.held, err = r.hold(asked, 0)
	if err != nil && id.Key == "" && engine.Reason(err).ID == nameInUse {
		made.Asked = asked.Folded
		made.held, err = r.holdNumbered(asked, 0)
	}
	if err != nil {
		return Proof{}, err
	}
	name := made.held.Name()
	if id.Key == "" {
		made.Code = names.NewSecret()
		made.Player, err = r.store.AddGuest(name.Shown, name.Folded, names.HashSecret(made.Code))
	} else {
		made.Player, err = r.store.AddPlayer(name.Shown, name.Folded, id.Key)
	}
	if err != nil {
		r.drop(made.held)
		return Proof{}, refuseIfTaken(err, name)
	}
	return made, nil
}
