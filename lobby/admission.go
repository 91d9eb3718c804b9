package lobby

import (
	"errors"
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/store"
)

const (
	mostKnocks     = 16
	mostRemembered = 256 // of known players, and of kicked ones
)

// knock is a newcomer who waits for the host's approval.
type knock struct {
	client *Client
	id     store.PlayerID
	name   names.Name
	wish   intent
}

func (k knock) notice() *Notice {
	return &Notice{Msg: engine.M("lobby.notice.knock", engine.Text("name", k.name.Shown))}
}

// takeKnock removes a newcomer's request, if there is one of that name.
func (r *room) takeKnock(name string) (k knock, found bool) {
	i := slices.IndexFunc(r.knocks, func(k knock) bool { return k.name.Folded == fold(name) })
	if i >= 0 {
		k = r.knocks[i]
		r.knocks = slices.Delete(r.knocks, i, i+1)
	}
	return k, i >= 0
}

var errKnocked = errors.New("the host has been asked")

func (r *room) admits(c *Client, wish intent) error {
	id := c.playerID()
	switch {
	case len(r.Members) == 0 && r.Name == "" && id != r.Owner:
		return errRoomGone
	case slices.Contains(r.Barred, id):
		return engine.Refuse("lobby.refusal.kicked")
	case reached(len(r.Members), r.hub.limits().RoomMembers) && !r.Match.keepsSeatOf(id):
		return engine.Refuse("lobby.refusal.room-full")
	case r.plan.Room.Approve && id != r.Owner && !slices.Contains(r.Known, id):
		return r.knock(knock{c, id, c.name(), wish})
	}
	return errors.Join(r.checkOneKey(c.id.Key, id, wish), r.checkBacklog())
}

func (r *room) checkOneKey(key string, id store.PlayerID, wish intent) error {
	sameKey := func(m *member) bool { return m.Key == key && m.ID != id && m.Intent != intentWatch }
	if r.plan.Public && key != "" && wish != intentWatch && slices.ContainsFunc(r.Members, sameKey) {
		return engine.Refuse("lobby.refusal.one-key")
	}
	return nil
}

func (r *room) knock(k knock) error {
	host := r.member(r.Host)
	if host == nil || host.client == nil {
		return engine.Refuse("lobby.refusal.nobody-to-approve")
	}
	if i := slices.IndexFunc(r.knocks, func(other knock) bool { return other.id == k.id }); i >= 0 {
		r.knocks[i] = k
	} else {
		r.knocks = append(r.knocks[max(0, len(r.knocks)-mostKnocks+1):], k)
		r.tell(host, k.notice())
	}
	k.client.notify(engine.M("lobby.notice.knocked", engine.Text("name", host.Name)))
	return errKnocked
}

func remember(ids []store.PlayerID, id store.PlayerID) []store.PlayerID {
	if slices.Contains(ids, id) {
		return ids
	}
	return append(ids[max(0, len(ids)-mostRemembered+1):], id)
}

// adopt gives an empty named room to whoever comes, if its owner has no key to come back with.
func (r *room) adopt(id store.PlayerID) {
	if r.Name == "" || len(r.Members) > 0 || id == r.Owner || slices.Contains(r.Barred, id) {
		return
	}
	if keys, err := r.hub.store.Keys(r.Owner); err == nil && len(keys) == 0 {
		r.Owner = id
	}
}
