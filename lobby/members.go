package lobby

import (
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
	asked     string      // the folded name that a guest came with, if they were given another
	seat      engine.Seat // in the game on show
	shown
}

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

func (r *room) enter(c *Client, wish intent) error {
	r.replan()
	r.adopt(c.playerID())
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
	r.announce(engine.M("lobby.notice.joined", engine.Text("name", name.Shown), engine.Flag("watching", wish == intentWatch)))
	m := &member{ID: p.id, Name: name.Shown, Key: c.id.Key, Guest: p.guest, Intent: wish, asked: c.wanted}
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
	if former := r.formerSelves(m); former != nil && (!r.live() || former[0].seat == engine.NoSeat) {
		r.tell(r.member(r.Host), &Notice{Msg: engine.M("lobby.notice.claims-place", engine.Text("name", m.Name), engine.Text("guest", former[0].Name))})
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

// passHost gives the host's powers to somebody present: a player before one who waits to play, and a watcher last.
func (r *room) passHost() {
	for _, fit := range []func(*member) bool{
		func(m *member) bool { return m.seat != engine.NoSeat },
		func(m *member) bool { return m.Intent != intentWatch },
		func(*member) bool { return true },
	} {
		if i := slices.IndexFunc(r.Members, func(m *member) bool { return m.client != nil && fit(m) }); i >= 0 && !r.Quick {
			r.makeHost(r.Members[i])
			return
		}
	}
}

func (r *room) makeHost(m *member) {
	if r.Host != m.ID {
		r.Host = m.ID
		r.announce(engine.M("lobby.notice.host", engine.Text("name", m.Name)))
		for _, k := range r.knocks {
			r.tell(m, k.notice())
		}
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

// queue lists the sitters who would get no seat.
func (r *room) queue() []*member {
	sitters := r.sitters()
	if r.plan.Room.Judge != judgeOff && r.plan.Room.Judge != judgeLot {
		judge := r.judgeFor(r.plan.Room.Judge)
		sitters = slices.DeleteFunc(sitters, func(m *member) bool { return m == judge })
	}
	return sitters[len(sitters)-min(max(r.people-r.plan.Seats, 0), len(sitters)):]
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
	plan, err := r.hub.games.Plan(r.Spec, people)
	if err != nil {
		// The rules or an option that this room saved are gone from this release.
		r.Spec, _ = r.hub.games.Read("")
		plan, _ = r.hub.games.Plan(r.Spec, people)
	}
	r.plan, r.people = plan, people
}
