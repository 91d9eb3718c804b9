package lobby

import (
	"slices"
	"strings"

	"nightfall/engine"
)

// shown is how much of the room a member's client has been sent.
type shown struct {
	fresh     bool // it needs everything
	firstHand bool // and was here when the game began, so its events are not in the past
	events    int  // of the game's, whether or not they were for this viewer
	seq       int
	prompt    engine.PromptID
	answered  engine.PromptID
	chosen    *Chosen
	over      bool
	clock     *Clock // the last to leave the outbox
}

func (r *room) viewer(m *member) engine.Viewer {
	if r.Match != nil && m.ID == r.Match.Judge {
		return engine.AllSeeing
	}
	return m.seat.Viewer()
}

// show is the one place where a game reaches people. Each gets what is new for their point of view.
func (r *room) show() {
	g, newInfo := r.Match, r.infoStale
	if newInfo {
		r.info, r.infoStale = r.describe(), false
	}
	moved, newClock := g != nil && g.moved, r.live() && r.announceAsk()
	if newInfo || newClock {
		r.updateListing()
	}
	for _, m := range r.Members {
		if m.client == nil {
			continue
		}
		fresh := m.fresh
		if fresh {
			r.showEverything(m)
		}
		if moved {
			r.showEvents(m, len(g.events), false)
		}
		if newInfo && !fresh {
			r.send(m, r.roomFor(m))
		}
		if fresh || moved || newClock {
			r.showTurn(m, fresh, newClock)
		}
	}
	if g != nil {
		g.moved, g.clock.stale = false, false
	}
}

// announceAsk queues the start of a new ask's clock, and reports whether members need a new Clock.
func (r *room) announceAsk() bool {
	g := r.Match
	c, ask, active := &g.clock, g.game.Asks(), g.game.Active()
	changed := c.stale || c.announced != ask || c.active != active
	if c.announced != ask {
		wait := g.game.Wait()
		r.outbox.held = append(r.outbox.held, delivery{action: func() { r.startClock(g, ask, wait) }})
	}
	c.announced, c.active = ask, active
	return changed
}

func (r *room) showEverything(m *member) {
	update := r.roomFor(m)
	update.Fresh, m.fresh = true, false
	r.send(m, update)
	for _, line := range r.chat {
		if line.To.Has(update.Viewer) && !m.client.ignores(line.Line) {
			r.showEvents(m, line.After, !m.firstHand)
			r.send(m, line.Line.past())
		}
	}
	if r.Match != nil {
		r.showEvents(m, len(r.Match.events), !m.firstHand)
	}
}

func (r *room) showEvents(m *member, upTo int, past bool) {
	if r.Match == nil {
		return
	}
	viewer, events := r.viewer(m), r.Match.events
	for ; m.events < min(upTo, len(events)); m.events++ {
		if event := &events[m.events]; event.To.Has(viewer) {
			m.seq++
			r.send(m, &Event{Seq: m.seq, Msg: event.Msg, Past: past, Names: r.info.Names()})
		}
	}
}

// showTurn sends the clock and the member's prompt, or the end of the game.
func (r *room) showTurn(m *member, fresh, newClock bool) {
	g := r.Match
	if g == nil {
		return
	}
	var prompt engine.Prompt
	if r.live() {
		prompt, _ = g.game.Prompt(m.seat)
	}
	if m.prompt != 0 && m.prompt != prompt.ID {
		r.send(m, &Closed{ID: m.prompt, Answered: m.answered == m.prompt})
	}
	if r.live() && (fresh || newClock) {
		wait := g.game.Wait()
		clock := &Clock{Status: wait.Status, Floor: wait.Floor, Talk: wait.Talk, CanSkip: g.canSkip(), Channels: r.channelsOf(m)}
		if m.ID == g.Judge {
			clock.InPlay = g.game.Active()
		}
		r.send(m, clock)
	}
	if prompt.ID != 0 && prompt.ID != m.prompt {
		r.send(m, &Prompt{Prompt: prompt})
	}
	if m.prompt = prompt.ID; prompt.ID != 0 {
		if chosen := g.seat(m.seat).chosen; chosen != nil && chosen.ID == prompt.ID && chosen != m.chosen {
			m.answered, m.chosen = prompt.ID, chosen
			r.send(m, chosen)
		}
	}
	if g.End != nil && !m.over {
		m.over = true
		r.send(m, &Over{Game: g.ID, Result: g.End.Result, Stopped: g.End.Stopped})
	}
}

func (r *room) roomFor(m *member) *Room {
	update := &Room{RoomInfo: r.info, Seat: m.seat, Viewer: r.viewer(m), IsHost: m.ID == r.Host}
	if place := slices.Index(r.sitters(), m) + 1; r.Match == nil && place <= r.plan.Capacity() {
		update.Seat = engine.Seat(place)
	}
	return update
}

func (r *room) describe() *RoomInfo {
	r.replan()
	info := &RoomInfo{
		Code: r.Code, Name: r.Name, State: r.state(), Plan: r.plan, Family: r.plan.Set.Family,
		People: r.people, StartsAt: r.startsAt, Invite: r.hub.policy.Load().Invite,
	}
	queue := r.queue()
	for _, m := range r.Members {
		tally := r.Scores[m.ID]
		info.Members = append(info.Members, Member{
			Name: m.Name, Sitting: m.Intent == intentSit, Queued: slices.Contains(queue, m), Ready: m.ready, Away: m.client == nil, Guest: m.Guest,
			Wish: m.Wish, Seat: m.seat, Games: tally.Games, Wins: tally.Wins,
		})
		if m.ID == r.Host {
			info.Host = m.Name
		}
		if r.viewer(m) == engine.AllSeeing {
			info.Judge = m.Name
		}
	}
	if g := r.Match; g != nil {
		info.Game, info.Family = g.ID, r.hub.games.Family(g.Family)
		for _, s := range g.Seats {
			owner := r.member(s.Player)
			info.Seats = append(info.Seats, SeatInfo{Name: s.Name, Bot: !s.hasOwner(), Minded: s.Minded, Away: s.hasOwner() && (owner == nil || owner.client == nil)})
		}
	}
	if r.live() {
		info.Plan = r.Match.plan
	} else if !r.Quick {
		info.Fits, info.Offers = suggest(r.hub.games.Games(), r.people)
	}
	return info
}

// suggest lists what this many people can play with no bot.
func suggest(games []Game, people int) (fits []string, offers []Suggestion) {
	for _, game := range games {
		set := game.Rules
		if set.Sizes.Allows(people) && !set.Lesson {
			fits = append(fits, set.Name)
		}
		for _, offer := range set.Offers {
			if people >= offer.Min && people <= offer.Max {
				offers = append(offers, Suggestion{offer.Label, strings.Join(append([]string{"game", set.Name}, offer.Options.Words()...), " ")})
			}
		}
	}
	return fits, offers
}

func (r *room) updateListing() {
	var listing Listing
	if r.plan.Public && len(r.Members) > 0 {
		listing = Listing{Code: r.Code, Rules: r.plan.Name, State: r.state(), Players: len(r.sitters()), Seats: r.plan.Capacity(), Host: r.info.Host}
		if g := r.Match; r.live() {
			listing.Players, listing.Seats, listing.Round = g.owned().Len(), len(g.Seats), g.game.Wait().Round
		}
		listing.quick = r.Quick
	}
	if listing != r.listing {
		r.listing = listing
		r.hub.list(r, listing)
	}
}

// describeTopic answers a question about the game from the asker's own view.
func (r *room) describeTopic(m *member, topic engine.Topic) error {
	viewer := r.viewer(m)
	view := r.info.Family.NewView(viewer)
	for _, event := range r.Match.events {
		if event.To.Has(viewer) {
			view.Apply(event.Msg)
		}
	}
	sections := view.Describe(topic)
	if len(sections) == 0 {
		return engine.Refuse("lobby.refusal.nothing-to-show")
	}
	r.tell(m, &Page{Command: string(topic), Title: engine.M(engine.ID("lobby.title." + string(topic))), Sections: sections})
	return nil
}
