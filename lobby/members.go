package lobby

import (
	"errors"
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/store"
)

// intent is what a member wants of the next game.
type intent string

const (
	intentSit   intent = "sit"
	intentStand intent = "stand" // sits out one game
	intentWatch intent = "watch"
)

const (
	mostKnocks     = 16
	mostRemembered = 256 // of known players, and of kicked ones
)

// member is a person in a room.
type member struct {
	ID     store.PlayerID `json:"id"`
	Name   string         `json:"name"`
	Key    string         `json:"key,omitempty"` // empty for a guest
	Guest  bool           `json:"guest,omitempty"`
	Intent intent         `json:"intent"`
	Wish   string         `json:"wish,omitempty"`

	client    *Client // nil while away
	awaySince time.Time
	ready     bool
	claims    store.PlayerID // the absent guest whose name they came with
	seat      engine.Seat    // in the game on show
	shown
}

// knock is a newcomer who waits for the host's approval.
type knock struct {
	client *Client
	id     store.PlayerID
	name   playerName
	wish   intent
}

var errKnocked = errors.New("the host has been asked")

func (r *room) member(id store.PlayerID) *member {
	for _, m := range r.Members {
		if m.ID == id {
			return m
		}
	}
	return nil
}

// memberNamed finds a person by name, or by their seat in the game on show.
func (r *room) memberNamed(typed string) (*member, error) {
	number, isNumber := readNumber(typed)
	for _, m := range r.Members {
		if fold(m.Name) == fold(typed) || isNumber && number != 0 && int(m.seat) == number {
			return m, nil
		}
	}
	return nil, engine.Refuse("lobby.refusal.not-here", engine.Text("name", typed))
}

func (r *room) admits(c *Client, wish intent) error {
	id := c.playerID()
	switch {
	case len(r.Members) == 0 && r.Name == "" && id != r.Owner:
		return errRoomGone
	case slices.Contains(r.Barred, id):
		return engine.Refuse("lobby.refusal.kicked")
	case reached(len(r.Members), r.hub.limits().RoomMembers) && !r.Match.keepsSeatOf(id):
		return engine.Refuse("lobby.refusal.room-full")
	case r.plan.approve && id != r.Owner && !slices.Contains(r.Known, id):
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
		r.tell(host, &Notice{Msg: engine.M("lobby.notice.knock", engine.Text("name", k.name.shown))})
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

func (r *room) enter(c *Client, wish intent) error {
	r.replan()
	if err := r.admits(c, wish); err != nil {
		return err
	}
	p, name := r.hub.moveIn(c, r)
	if p == nil {
		return errEnded
	}
	if r.member(p.id) != nil {
		r.reconnect(p.id, c)
		return nil
	}
	r.announce(engine.M("lobby.notice.joined", engine.Text("name", name.shown), engine.Flag("watching", wish == intentWatch)))
	m := &member{ID: p.id, Name: name.shown, Key: c.id.Key, Guest: p.guest, Intent: wish}
	r.Members, r.Known = append(r.Members, m), remember(r.Known, p.id)
	if !r.Quick && (r.Host == 0 || r.Name != "" && p.id == r.Owner) {
		r.Host = p.id
	}
	r.attach(m, c)
	r.changed()
	if r.live() {
		r.arriveLate(m)
	} else if wish == intentSit {
		r.beginCountdown()
	}
	return nil
}

func (r *room) attach(m *member, c *Client) {
	m.client, m.awaySince, m.shown = c, time.Time{}, shown{fresh: true}
	r.infoStale = true
	r.warnOfStorage(m)
}

// leave takes a member out. A bot takes their seat at once.
func (r *room) leave(m *member) { r.remove(m, engine.Msg{}) }

func (r *room) remove(m *member, why engine.Msg) {
	r.Members = slices.DeleteFunc(r.Members, func(other *member) bool { return other == m })
	m.client = nil
	r.hub.sendToHall(m.ID, r, why)
	r.changed()
	seat := m.seat
	if !r.live() {
		seat = engine.NoSeat
	}
	r.announce(engine.M("lobby.notice.left", engine.Text("name", m.Name), engine.Num("number", int(seat))))
	if r.live() {
		r.vacate(m)
	}
	if r.Host == m.ID {
		r.Host = 0
		r.passHost()
	}
	if len(r.Members) == 0 {
		// What a named room keeps is its owner, its options and its table memory.
		r.stopGame(engine.M("lobby.stopped.abandoned"))
		r.Match, r.Scores, r.chat, r.knocks = nil, nil, nil, nil
		r.rewrite()
	}
}

// passHost gives the host's powers to the first person present.
func (r *room) passHost() {
	if i := slices.IndexFunc(r.Members, func(m *member) bool { return m.client != nil }); i >= 0 && !r.Quick {
		r.makeHost(r.Members[i])
	}
}

func (r *room) makeHost(m *member) {
	if r.Host != m.ID {
		r.Host = m.ID
		r.announce(engine.M("lobby.notice.host", engine.Text("name", m.Name)))
		r.changed()
	}
}

func (r *room) setIntent(m *member, wish intent) error {
	if err := r.checkOneKey(m.Key, m.ID, wish); err != nil {
		return err
	}
	if m.Intent == wish {
		return nil
	}
	m.Intent, m.ready = wish, false
	r.changed()
	r.announce(engine.M("lobby.notice.intent", engine.Text("name", m.Name), engine.Flag("sitting", wish == intentSit)))
	if wish == intentSit && r.live() {
		r.arriveLate(m)
	} else if wish == intentSit {
		r.beginCountdown()
	}
	return nil
}

// sitters are the people who would play now, in the order in which they get seats.
func (r *room) sitters() (sitters []*member) {
	for _, m := range r.Members {
		if m.Intent == intentSit && m.client != nil {
			sitters = append(sitters, m)
		}
	}
	return sitters
}

// headCount is how many seats people would take in a game: a judge takes none.
func (r *room) headCount(chosen spec) int {
	sitters, judge := r.sitters(), fold(chosen.Options["judge"])
	if judge == "" || judge == judgeOff {
		return len(sitters)
	}
	if judge == judgeLot || slices.Contains(sitters, r.judgeFor(judge)) {
		return len(sitters) - 1
	}
	return len(sitters)
}

// replan sizes the next game for the people present.
func (r *room) replan() {
	people := r.headCount(r.Spec)
	if r.plan != nil && people == r.people {
		return
	}
	plan, err := r.hub.plan(r.Spec, people)
	if err != nil {
		// The rules or an option that this room saved are gone from this release.
		r.Spec, _ = r.hub.readSpec("")
		plan, _ = r.hub.plan(r.Spec, people)
	}
	r.plan, r.people = plan, people
}
