package lobby

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"nightfall/engine"
	"nightfall/lobby/store"
)

// match is a room's game, running or over. Its JSON is part of the storage format.
type match struct {
	ID     string         `json:"id"`
	Family string         `json:"family"`
	Spec   spec           `json:"spec"`
	Setup  engine.Setup   `json:"setup"`
	Seats  []*seat        `json:"seats"`
	Judge  store.PlayerID `json:"judge,omitempty"`
	Public bool           `json:"public,omitempty"`
	Rated  bool           `json:"rated,omitempty"`
	Paused bool           `json:"paused,omitempty"`
	// Insiders have held a seat or seen a secret, and so may not take another seat. Witnesses were in the room.
	Insiders    []store.PlayerID `json:"insiders,omitempty"`
	InsiderKeys []string         `json:"insider_keys,omitempty"`
	Witnesses   []store.PlayerID `json:"witnesses,omitempty"`
	End         *ending          `json:"end,omitempty"`

	plan     *Plan
	game     *engine.Game // nil once it is over
	inputs   []engine.Input
	events   []engine.Event
	channels []engine.Channel
	moved    bool // since members were last shown their prompts
	skipping bool
	clock    clock
	bots     botWork
	// graceUntil is how long a restored game waits for its people.
	graceUntil time.Time
}

type ending struct {
	Result  engine.Result `json:"result"`
	Stopped *engine.Msg   `json:"stopped,omitempty"`
}

// seat is who plays one seat.
type seat struct {
	Name   string         `json:"name"`
	Player store.PlayerID `json:"player,omitempty"` // 0 for a bot
	Left   bool           `json:"left,omitempty"`
	Minded bool           `json:"minded,omitempty"`

	missed    int   // turns that timed out with no key press
	keyAt     int64 // the owner's last key press, when the first of them did
	heldRound int   // one more than the last round in which the clock was held for it
	chosen    *Chosen
	botSeat
}

func (s *seat) hasOwner() bool { return s.Player != 0 && !s.Left }

func (g *match) seat(number engine.Seat) *seat { return g.Seats[number-1] }

func (g *match) seatsWhere(test func(*seat) bool) (seats engine.Seats) {
	for i, s := range g.Seats {
		if test(s) {
			seats = seats.With(engine.Seat(i + 1))
		}
	}
	return seats
}

// owned are the seats that belong to people, and byHand those that people are playing now.
func (g *match) owned() engine.Seats { return g.seatsWhere((*seat).hasOwner) }

func (g *match) byHand() engine.Seats {
	return g.seatsWhere(func(s *seat) bool { return s.hasOwner() && !s.Minded })
}

func (g *match) seatOf(id store.PlayerID) engine.Seat {
	return g.seatsWhere(func(s *seat) bool { return s.Player == id }).First()
}

func (g *match) keepsSeatOf(id store.PlayerID) bool {
	return g != nil && g.game != nil && g.seatOf(id) != engine.NoSeat
}

func (g *match) addInsider(m *member) {
	g.Insiders = remember(g.Insiders, m.ID)
	if m.Key != "" {
		g.InsiderKeys = append(g.InsiderKeys, m.Key)
	}
}

func (r *room) judgeFor(choice string) *member {
	if choice == judgeHost {
		return r.member(r.Host)
	}
	if sitters := r.sitters(); choice == judgeLot && len(sitters) > 0 {
		return sitters[rand.IntN(len(sitters))]
	}
	judge, _ := r.memberNamed(choice)
	return judge
}

func (r *room) startGame() error {
	if err := r.hub.checkNotDraining(); err != nil {
		return err
	}
	r.replan()
	plan, sitters := r.plan, r.sitters()
	g := &match{
		ID: randomCode(codeLetters, 8), Family: plan.Set.Family.Name, Spec: r.Spec, Public: plan.Public, plan: plan,
		Setup: engine.Setup{Seed: engine.NewSeed(), Memory: r.Memory[plan.Set.Family.Name]},
	}
	var judge *member
	if plan.judge != judgeOff {
		if judge = r.judgeFor(plan.judge); judge == nil || judge.client == nil {
			return engine.Refuse("lobby.refusal.judge-absent", engine.Text("name", plan.judge))
		}
		sitters = slices.DeleteFunc(sitters, func(m *member) bool { return m == judge })
		g.Judge = judge.ID
		g.addInsider(judge)
	}
	if plan.Set.Lesson && len(sitters) != 1 {
		return engine.Refuse("lobby.refusal.lesson-alone")
	}
	sitters = sitters[:min(len(sitters), plan.Seats)]
	r.clearTable(g)
	r.seatPlayers(sitters)
	r.hub.setPlaying(r, true)
	r.hub.log.Info("game started", "rules", plan.Set.Name, "seats", plan.Seats, "people", len(sitters))
	if judge != nil {
		r.announce(engine.M("lobby.notice.judge", engine.Text("name", judge.Name)))
	}
	r.record(nil)
	return nil
}

// clearTable puts another game on show, or none. Chat that everybody could read stays.
func (r *room) clearTable(g *match) {
	r.Match, r.startsAt = nil, time.Time{}
	r.keepPublicChat()
	r.rewrite()
	r.Match = g
	for _, m := range r.Members {
		m.seat, m.ready, m.shown = engine.NoSeat, false, shown{fresh: true, firstHand: true}
	}
	r.changed()
}

// seatPlayers starts the game with these people and enough bots, and lines the room up for the next one.
func (r *room) seatPlayers(people []*member) {
	g := r.Match
	var entrants []*seat
	for _, m := range people {
		g.addInsider(m)
		entrants = append(entrants, &seat{Name: m.Name, Player: m.ID})
		g.Setup.Players = append(g.Setup.Players, engine.Player{Key: strconv.FormatInt(int64(m.ID), 10), Wish: m.Wish, Person: true})
	}
	for _, name := range botNames {
		if taken, _ := r.memberNamed(name); taken == nil && len(entrants) < g.plan.Seats {
			entrants = append(entrants, &seat{Name: name})
			g.Setup.Players = append(g.Setup.Players, engine.Player{Key: "bot " + name})
		}
	}
	for len(entrants) < g.plan.Seats {
		entrants = append(entrants, &seat{Name: madeUpName().shown})
		g.Setup.Players = append(g.Setup.Players, engine.Player{})
	}
	keys := slices.Sorted(slices.Values(g.InsiderKeys))
	g.Rated = len(people) == g.plan.Seats && g.Judge == 0 && g.plan.pace != paceInstant && len(slices.Compact(keys)) == len(g.InsiderKeys)
	g.game = engine.Start(g.plan.Rules, g.Setup)
	for number := range engine.FirstSeats(g.plan.Seats).All() {
		g.Seats = append(g.Seats, entrants[g.game.Entrant(number)])
	}
	var satOut []*member
	for _, m := range r.Members {
		g.Witnesses = remember(g.Witnesses, m.ID)
		if m.seat = g.seatOf(m.ID); m.seat == engine.NoSeat {
			satOut = append(satOut, m)
		}
		if m.Intent == intentStand {
			m.Intent = intentSit
		}
	}
	r.Members = slices.Concat(satOut, people)
}

// apply gives the game an input, and journals it if it is taken.
func (r *room) apply(in engine.Input) error {
	if err := r.Match.game.Apply(in); err != nil {
		return err
	}
	r.record(&in)
	return nil
}

func (r *room) record(in *engine.Input) {
	g := r.Match
	events := g.game.Drain()
	r.write(record{Input: in, Events: events})
	g.note(in, events)
	if result := g.game.Result(); result != nil {
		r.finishGame(ending{Result: *result})
	}
}

// note adds an input, or with nil the start, and its events to what the match holds.
func (g *match) note(in *engine.Input, events []engine.Event) {
	g.events, g.channels, g.moved = append(g.events, events...), nil, true
	if in == nil {
		return
	}
	g.inputs = append(g.inputs, *in)
	if in.Kind == engine.InputAnswer && int(in.Seat) <= len(g.Seats) {
		g.seat(in.Seat).chosen = &Chosen{ID: in.Prompt, Pick: in.Pick}
	}
}

// personMoves takes a member's answer, step back or statement.
func (r *room) personMoves(m *member, in engine.Input) error {
	switch {
	case !r.live():
		return errNoGame
	case m.seat == engine.NoSeat:
		return engine.Refuse("lobby.refusal.no-seat")
	case r.Match.Paused:
		return engine.Refuse("lobby.refusal.paused")
	case r.outbox.failing:
		return engine.Refuse("lobby.refusal.storage")
	}
	if err := r.checkBacklog(); err != nil {
		return err
	}
	g := r.Match
	in.Seat = m.seat
	if in.Kind == engine.InputAnswer && g.repeats(in) {
		m.chosen, g.moved = nil, true // it is confirmed again, and costs no record
		r.wake(m)
		return nil
	}
	if err := r.apply(in); err != nil {
		return err
	}
	if in.Kind != engine.InputStatement {
		m.answered = in.Prompt
	}
	if !r.live() {
		return nil
	}
	r.wake(m)
	if in.Kind == engine.InputAnswer && g.repeats(in) {
		r.reconsider()
	}
	return nil
}

// repeats reports whether an answer only says again what a revisable prompt already has.
func (g *match) repeats(in engine.Input) bool {
	prompt, open := g.game.Prompt(in.Seat)
	chosen := g.seat(in.Seat).chosen
	return open && prompt.ID == in.Prompt && chosen != nil && chosen.ID == in.Prompt && slices.Equal(chosen.Pick, in.Pick)
}

var errNoGame = engine.Refuse("lobby.refusal.no-game")

// stopGame closes a game before its end, whole and unrated. The roles are those that its events dealt.
func (r *room) stopGame(why engine.Msg) {
	g := r.Match
	if g == nil || g.End != nil {
		return
	}
	result := engine.Result{Roles: make([]engine.Role, len(g.Seats)), Sides: make([]engine.Side, len(g.Seats))}
	for _, event := range g.events {
		if i := int(event.Msg.Seat("seat")) - 1; event.Msg.ID.Name() == "role" && i >= 0 && i < len(g.Seats) {
			result.Roles[i], result.Sides[i] = engine.Role(event.Msg.Term("role").Name()), engine.Side(event.Msg.Term("side").Name())
		}
	}
	g.Rated = false
	r.finishGame(ending{Result: result, Stopped: &why})
}

func (r *room) finishGame(end ending) {
	g := r.Match
	if g.game != nil {
		g.game.Close()
	}
	g.game, g.End, g.moved, g.Paused = nil, &end, true, false
	if end.Stopped == nil {
		r.keepScore(end.Result)
	}
	if g.plan == nil || !g.plan.Set.Lesson {
		r.archive()
	}
	for _, s := range g.Seats {
		s.botSeat, s.Minded = botSeat{}, false
	}
	for _, m := range r.Members {
		if m.client != nil {
			m.client.lastKey.Store(r.now.UnixNano()) // time spent in a game is not idle time
		}
	}
	g.inputs = nil
	r.changed()
	r.hub.finished.Add(1)
	r.hub.log.Info("game over", "rules", g.Spec.Rules, "stopped", end.Stopped != nil)
	r.afterRelease(func() { r.hub.setPlaying(r, r.live()) })
}

func (r *room) keepScore(result engine.Result) {
	if r.Scores == nil {
		r.Scores = map[store.PlayerID]score{}
	}
	for number := range r.Match.owned().All() {
		id := r.Match.seat(number).Player
		tally := r.Scores[id]
		if tally.Games++; result.Winners.Has(number) {
			tally.Wins++
		}
		r.Scores[id] = tally
	}
	if r.Memory == nil {
		r.Memory = map[string][]byte{}
	}
	r.Memory[r.Match.Family] = result.Memory
}

func (r *room) archive() {
	g := r.Match
	game := &store.Game{
		ID: g.ID, Rules: g.Spec.Rules, Family: g.Family, Ended: r.now, Public: g.Public, Rated: g.Rated, Stopped: g.End.Stopped != nil,
		Result: g.End.Result, Setup: g.Setup, Inputs: g.inputs, Events: g.events,
	}
	for _, s := range g.Seats {
		game.Seats = append(game.Seats, store.Seat{Name: s.Name, Player: s.Player, Bot: s.Player == 0})
	}
	for _, id := range g.Witnesses {
		if g.seatOf(id) == engine.NoSeat {
			game.Witnesses = append(game.Witnesses, id)
		}
	}
	r.outbox.finished = append(r.outbox.finished, game)
}
