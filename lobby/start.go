package lobby

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
)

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

// startGame counts the game against the address of the member who starts it.
func (r *room) startGame(by *member) error {
	if err := r.hub.checkNotDraining(); err != nil {
		return err
	}
	r.replan()
	plan, sitters := r.plan, r.sitters()
	g := &match{
		ID: names.NewGameCode(), Family: plan.Set.Family.Name, Spec: r.Spec, Public: plan.Public, plan: plan,
		Setup: engine.Setup{Seed: r.hub.newSeed(), Memory: r.Memory[plan.Set.Family.Name]},
	}
	var judge *member
	if plan.Room.Judge != judgeOff {
		if judge = r.judgeFor(plan.Room.Judge); judge == nil || judge.client == nil {
			return engine.Refuse("lobby.refusal.judge-absent", engine.Text("name", plan.Room.Judge))
		}
		sitters = slices.DeleteFunc(sitters, func(m *member) bool { return m == judge })
		g.Judge = judge.ID
		g.addInsider(judge)
	}
	if plan.Set.Lesson && len(sitters) != 1 {
		return engine.Refuse("lobby.refusal.lesson-alone")
	}
	if by.client != nil {
		if err := by.client.spendGames(1); err != nil {
			return err
		}
	}
	sitters, queue := sitters[:min(len(sitters), plan.Seats)], sitters[min(len(sitters), plan.Seats):]
	var away []string
	for _, m := range r.Members {
		if m.Intent == intentSit && m.client == nil {
			away = append(away, m.Name)
		}
	}
	r.clearTable(g)
	r.seatPlayers(sitters)
	r.hub.setPlaying(r, true)
	r.hub.log.Info("game started", "rules", plan.Set.Name, "seats", plan.Seats, "people", len(sitters))
	if judge != nil {
		r.announce(engine.M("lobby.notice.judge", engine.Text("name", judge.Name)))
	}
	for _, m := range queue {
		r.tell(m, &Notice{Msg: engine.M("lobby.notice.no-seat-left")})
	}
	if away != nil {
		r.announce(engine.M("lobby.notice.left-out", engine.Literals("names", away)))
	}
	r.record()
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
	for _, name := range names.Bots {
		if taken, _ := r.memberNamed(name); taken == nil && len(entrants) < g.plan.Seats {
			entrants = append(entrants, &seat{Name: name})
			g.Setup.Players = append(g.Setup.Players, engine.Player{Key: "bot " + name})
		}
	}
	for len(entrants) < g.plan.Seats {
		entrants = append(entrants, &seat{Name: names.MadeUp().Shown})
		g.Setup.Players = append(g.Setup.Players, engine.Player{})
	}
	keys := slices.Sorted(slices.Values(g.InsiderKeys))
	g.Rated = len(people) == g.plan.Seats && g.Judge == 0 && g.plan.Room.Pace != paceInstant && len(slices.Compact(keys)) == len(g.InsiderKeys)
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
