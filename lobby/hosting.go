package lobby

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/store"
)

// quickWait is how long a public table waits for more people.
const quickWait = 45 * time.Second

func (r *room) beginCountdown() {
	if r.Quick && r.startsAt.IsZero() {
		r.startsAt, r.infoStale = r.now.Add(quickWait), true
	}
}

func (r *room) checkCountdown() {
	if r.startsAt.IsZero() {
		return
	}
	sitters := r.sitters()
	if len(sitters) > 0 && !r.due(r.startsAt) && slices.ContainsFunc(sitters, func(m *member) bool { return !m.ready }) {
		return
	}
	r.startsAt, r.infoStale = time.Time{}, true
	if len(sitters) == 0 {
		return
	}
	if err := r.startGame(sitters[0]); err != nil {
		r.announce(engine.Reason(err))
	}
}

func (r *room) cmdStart(m *member, _ string) error {
	if r.Quick {
		return r.cmdReady(m, "")
	}
	if m.ID != r.Host {
		return r.notHost()
	}
	return r.startGame(m)
}

func (r *room) notHost() error {
	if host := r.member(r.Host); host != nil {
		return engine.Refuse("lobby.refusal.host-only", engine.Text("name", host.Name))
	}
	return engine.Refuse("lobby.refusal.no-host")
}

func (r *room) cmdReady(m *member, _ string) error {
	if err := r.setIntent(m, intentSit); err != nil {
		return err
	}
	if !m.ready {
		m.ready, r.infoStale = true, true
		r.announce(engine.M("lobby.notice.ready", engine.Text("name", m.Name)))
	}
	r.beginCountdown()
	return nil
}

func (r *room) cmdSit(m *member, _ string) error   { return r.setIntent(m, intentSit) }
func (r *room) cmdStand(m *member, _ string) error { return r.setIntent(m, intentStand) }

func (r *room) cmdLeave(m *member, _ string) error {
	r.leave(m)
	return nil
}

func (r *room) cmdWish(m *member, typed string) error {
	wishes := append(slices.Clone(r.plan.Set.Wishes), engine.Choice{Word: "any", Label: engine.M("lobby.value.any")})
	if len(wishes) == 1 {
		return engine.Refuse("lobby.refusal.no-wishes", engine.Text("rules", r.plan.Name))
	}
	wish, err := r.hub.speller.Choose(typed, wishes)
	if err != nil {
		return err
	}
	if m.Wish = wish.Word; wish.Word == "any" {
		m.Wish = ""
	}
	r.announce(engine.M("lobby.notice.wish", engine.Text("name", m.Name), engine.Nested("wish", wish.Label)))
	r.changed()
	return nil
}

func (r *room) cmdSet(_ *member, line string) error {
	chosen, err := r.hub.games.Amend(r.Spec, line)
	if err != nil {
		return err
	}
	return r.choose(chosen)
}

// cmdGame changes the rules. How the room itself is run stays as it was, unless the host says otherwise.
func (r *room) cmdGame(_ *member, line string) error {
	chosen, err := r.hub.games.Switch(r.Spec, line)
	if err != nil {
		return err
	}
	return r.choose(chosen)
}

func (r *room) choose(chosen spec) error {
	people := r.headCount(chosen)
	plan, err := r.hub.games.Plan(chosen, people)
	if err != nil {
		return err
	}
	for _, m := range r.Members {
		if m.ready = false; plan.Set != r.plan.Set {
			m.Wish = ""
		}
	}
	r.Spec, r.plan, r.people = chosen, plan, people
	if r.Match != nil {
		// The waiting room shows the new rules; the last game's story stays in each player's history.
		r.clearTable(nil)
	}
	r.announce(engine.M("lobby.notice.rules", engine.Nested("rules", plans.Label(plan))))
	r.changed()
	return nil
}

func (r *room) cmdHost(_ *member, name string) error {
	m, err := r.memberNamed(name)
	if err != nil {
		return err
	}
	if m.client == nil {
		return engine.Refuse("lobby.refusal.away", engine.Text("name", m.Name))
	}
	r.makeHost(m)
	return nil
}

func (r *room) kick(host *member, name string) error {
	if host.ID != r.Host {
		return r.notHost()
	}
	if k, found := r.takeKnock(name); found {
		r.Barred = remember(r.Barred, k.id)
		r.changed()
		k.client.notify(engine.M("lobby.notice.declined", engine.Text("name", host.Name)))
		return nil
	}
	m, err := r.memberNamed(name)
	switch {
	case err != nil:
		return err
	case m == host:
		return engine.Refuse("lobby.refusal.kick-self")
	case r.live() && r.plan.Public && m.seat != engine.NoSeat:
		return engine.Refuse("lobby.refusal.private-only")
	}
	if m.ID != r.Owner {
		r.Barred = remember(r.Barred, m.ID)
	}
	r.remove(m, engine.M("lobby.notice.kicked", engine.Text("name", host.Name)))
	return nil
}

// cmdAllow is the host's consent: to a knock, to a kicked player's return, or to a latecomer's seat.
func (r *room) cmdAllow(host *member, name string) error {
	if k, found := r.takeKnock(name); found {
		r.Known = remember(r.Known, k.id)
		r.changed()
		r.hub.running.Go(func() { k.comeIn(r) })
		return nil
	}
	m, err := r.memberNamed(name)
	if err == nil {
		return r.seatLatecomer(r.presentSelf(m))
	}
	id := r.hub.idOfName(name)
	if id == 0 {
		return err
	}
	r.Known, r.Barred = remember(r.Known, id), slices.DeleteFunc(r.Barred, func(barred store.PlayerID) bool { return barred == id })
	r.changed()
	r.tell(host, &Notice{Msg: engine.M("lobby.notice.may-join", engine.Text("name", name))})
	return nil
}

func (k knock) comeIn(r *room) {
	c := k.client
	c.acting.Lock()
	defer c.acting.Unlock()
	if c.playerID() != k.id {
		return
	}
	if err := c.visit(r, k.wish); err != nil {
		c.box.push(&Refused{Msg: engine.Reason(err)})
	}
}

// idOfName finds a player who is here now or owns the name. It returns 0 if there is none.
func (h *Hub) idOfName(name string) store.PlayerID {
	h.mu.Lock()
	p := h.names[fold(name)]
	h.mu.Unlock()
	if p != nil {
		return p.id
	}
	stored, _ := h.store.PlayerNamed(fold(name))
	return stored.ID
}

func (r *room) cmdInvite(m *member, _ string) error {
	invite, command := r.hub.policy.Load().Invite, r.info.Way()
	r.tell(m, &Page{Command: "invite", Title: engine.M("lobby.title.invite"), Sections: []engine.Section{{Lines: []engine.Msg{
		engine.M("lobby.page.invite", engine.Text("line", invite.Line(command))),
		engine.M("lobby.page.invite-phone", engine.Text("host", invite.Host), engine.Num("port", invite.Port), engine.Text("command", command)),
		engine.M("lobby.page.fingerprint", engine.Text("key", invite.Fingerprint)),
	}}}})
	return nil
}

func (r *room) cmdScore(m *member, _ string) error {
	members := slices.Clone(r.info.Members)
	slices.SortStableFunc(members, func(a, b Member) int { return b.Wins - a.Wins })
	var lines []engine.Msg
	for _, other := range members {
		lines = append(lines, engine.M("lobby.page.score", engine.Text("name", other.Name), engine.Num("wins", other.Wins), engine.Num("games", other.Games)))
	}
	r.tell(m, &Page{Command: "score", Title: engine.M("lobby.title.score"), Sections: []engine.Section{{Lines: lines}}})
	return nil
}

func (r *room) cmdPeople(m *member, _ string) error {
	var lines []engine.Msg
	for _, other := range r.info.Members {
		lines = append(lines, engine.M("lobby.page.member", engine.Text("name", other.Name), engine.Num("number", int(other.Seat)),
			engine.Flag("host", other.Name == r.info.Host), engine.Flag("judge", other.Name == r.info.Judge),
			engine.Flag("sitting", other.Sitting), engine.Flag("ready", other.Ready), engine.Flag("away", other.Away)))
	}
	for _, k := range r.knocks {
		lines = append(lines, engine.M("lobby.page.knocking", engine.Text("name", k.name.Shown)))
	}
	r.tell(m, &Page{Command: "people", Title: engine.M("lobby.title.people"), Sections: []engine.Section{{Lines: lines}}})
	return nil
}
