package lobby

import (
	"math/rand/v2"
	"slices"
	"strings"

	"nightfall/engine"
)

// vacate gives a leaver's seat to a bot, or the judge's chair back to the server.
func (r *room) vacate(m *member) {
	g := r.Match
	if m.ID == g.Judge {
		r.dismissJudge()
	}
	if m.seat != engine.NoSeat {
		s := g.seat(m.seat)
		s.Left, s.Minded, g.clock.stale = true, false, true
	}
}

// arriveLate greets somebody who comes during a game. A leaver who joins again has their own seat back.
func (r *room) arriveLate(m *member) {
	g := r.Match
	g.Witnesses = remember(g.Witnesses, m.ID)
	if m.Intent != intentSit || m.seat != engine.NoSeat || m.ID == g.Judge {
		return
	}
	if own := g.seatOf(m.ID); own != engine.NoSeat {
		r.takeSeat(m, own)
		return
	}
	name, host := engine.Text("name", m.Name), r.member(r.Host)
	for _, absent := range r.formerSelves(m) {
		if absent.seat != engine.NoSeat {
			r.tell(m, &Notice{Msg: engine.M("lobby.notice.seat-of-guest", engine.Text("name", absent.Name), engine.Num("number", int(absent.seat)))})
			r.tell(host, &Notice{Msg: engine.M("lobby.notice.claims-seat", name, engine.Text("guest", absent.Name))})
			return
		}
	}
	offer := host != nil && g.freeSeats() != 0 && g.checkOutsider(m) == nil
	r.tell(m, &Notice{Msg: engine.M("lobby.notice.queued", engine.Flag("offer", offer))})
	if offer {
		r.tell(host, &Notice{Msg: engine.M("lobby.notice.latecomer", name)})
	}
}

// freeSeats are the living seats that bots have to themselves.
func (g *match) freeSeats() engine.Seats { return g.game.Active() &^ g.owned() }

func (g *match) checkOutsider(m *member) error {
	if slices.Contains(g.Insiders, m.ID) || m.Key != "" && slices.Contains(g.InsiderKeys, m.Key) {
		return engine.Refuse("lobby.refusal.insider", engine.Text("name", m.Name))
	}
	if m.client == nil {
		return engine.Refuse("lobby.refusal.away", engine.Text("name", m.Name))
	}
	return nil
}

// seatLatecomer gives a member the place of the guest that they came as, or else a bot's seat, drawn blind.
func (r *room) seatLatecomer(m *member) error {
	if former := r.formerSelves(m); former != nil {
		return r.reunite(m, former)
	}
	if !r.live() {
		return engine.Refuse("lobby.refusal.already-here", engine.Text("name", m.Name))
	}
	free := r.Match.freeSeats()
	if free == 0 {
		return engine.Refuse("lobby.refusal.no-bot-seat")
	}
	return r.substitute(m, free.At(rand.IntN(free.Len())))
}

// cmdGive gives a named seat, whose owner is absent, to a substitute.
func (r *room) cmdGive(_ *member, line string) error {
	which, name, _ := strings.Cut(line, " ")
	number, err := r.seatNamed(which)
	if err != nil {
		return err
	}
	m, err := r.memberNamed(strings.TrimSpace(name))
	if err != nil {
		return err
	}
	s := r.Match.seat(number)
	if s.Player == 0 {
		return engine.Refuse("lobby.refusal.bot-seat-blind", engine.Text("name", m.Name))
	}
	if owner := r.member(s.Player); s.hasOwner() && !s.Minded && owner.client != nil {
		return engine.Refuse("lobby.refusal.seat-in-use", engine.Text("name", s.Name))
	}
	return r.substitute(m, number)
}

func (r *room) substitute(m *member, number engine.Seat) error {
	g := r.Match
	if err := g.checkOutsider(m); err != nil {
		return err
	}
	if owner := r.member(g.seat(number).Player); owner != nil {
		owner.seat, owner.shown = engine.NoSeat, shown{fresh: true}
	}
	g.Rated = false
	g.addInsider(m)
	r.takeSeat(m, number)
	return nil
}

func (r *room) takeSeat(m *member, number engine.Seat) {
	g := r.Match
	s := g.seat(number)
	*s = seat{Name: m.Name, Player: m.ID, chosen: s.chosen}
	m.seat, m.Intent, m.shown, g.clock.stale = number, intentSit, shown{fresh: true}, true
	r.changed()
	r.announce(engine.M("lobby.notice.takes-seat", engine.Text("name", m.Name), engine.Num("number", int(number))))
}

// cmdRemove is the judge's power to move a player out for breaking the table's rules.
func (r *room) cmdRemove(m *member, which string) error {
	if m.ID != r.Match.Judge {
		return engine.Refuse("lobby.refusal.judge-only")
	}
	number, err := r.seatNamed(which)
	if err != nil {
		return err
	}
	return r.apply(engine.Remove(number))
}

// seatNamed finds a seat of the game on show by its number or its player's name.
func (r *room) seatNamed(typed string) (engine.Seat, error) {
	g := r.Match
	if number, ok := readNumber(strings.TrimSuffix(typed, "号")); ok && number >= 1 && number <= len(g.Seats) {
		return engine.Seat(number), nil
	}
	if number := g.seatsWhere(func(s *seat) bool { return fold(s.Name) == fold(typed) }).First(); number != engine.NoSeat {
		return number, nil
	}
	return engine.NoSeat, engine.Refuse("lobby.refusal.no-such-seat", engine.Text("name", typed), engine.Num("seats", len(g.Seats)))
}
