package sanguosha

import (
	"iter"
	"slices"

	"nightfall/engine"
)

const (
	openingHand = 4
	// A game that nobody can finish is a draw after mostRounds, or after mostAsks within one turn.
	mostRounds = 300
	mostAsks   = 2000
)

// mode is what differs between the rule sets. It keeps no state of its own: that is all in the game.
type mode interface {
	// What is public before a game starts.
	name() Mode
	deal() []engine.Share
	leftOut() Cards
	acts() []engine.ActSpec
	explain() (summary []engine.Msg, details []engine.Section)

	// seat seats the players and gives each a role, without asking anything.
	seat(*game)
	// cast gives every seat its character.
	cast(*game)
	// begin runs once the hands are dealt, and returns how to play one round.
	begin(*game) (round func())
	// granted lists the skills that every player has.
	granted() []*Skill
	// directed reports whether the user of a card with several targets chooses their order.
	directed() bool
	// crowns reports whether ruler skills work for the Ruler.
	crowns() bool
	// checkVictory ends the game if the players who are out have decided it.
	checkVictory(*game)
	// repay rewards or punishes a living killer.
	repay(g *game, killer, dead engine.Seat)
	// active returns the seats that still take part.
	active(*game) engine.Seats
	channels(*game) []engine.Channel
}

// player is the whole truth about a seat.
type player struct {
	Figure
	role      engine.Role
	side      engine.Side
	hand      Cards
	offerings Cards
	passing   Cards // a whole hand on its way to another seat
	forms     []*Character

	automatic []*Skill // the optional skills that are used without asking
	stops     bool     // ask about an offering at every point of the turn
	ownTricks bool     // ask about Negating one's own tricks
	guesses   [mostSeats + 1]engine.Role
}

func (p *player) always(s *Skill) bool { return slices.Contains(p.automatic, s) }

// own returns the hand and the equipment.
func (p *player) own() Cards { return p.hand.Plus(p.Worn()) }

// game is one game in progress.
type game struct {
	*rules
	host    *engine.Table
	players [mostSeats + 1]player

	everyone engine.Seats
	living   engine.Seats
	reborn   engine.Seats // have come back to life at least once
	shown    engine.Seats // their roles are public
	gone     engine.Seats // have conceded or been removed
	leaving  engine.Seats // are gone, and their cards are still in play

	pile     []Card // the draw pile, top first
	discards Cards
	table    Cards // being resolved

	round     int
	turn      turn
	extraTurn engine.Seat // has one straight after this turn

	lenders engine.Seats // have had a skill that others use
	drafted []*Character // were laid out for a draft
	watched moments      // at which some skill reacts to other seats

	// Scratch space for the open ask.
	questions      []engine.Question
	chosen         [mostSeats + 1]move
	choosingAction bool // the open ask is the Action phase's own, so nothing is resolving
}

// Begin prepares one game.
func (r *rules) Begin(t *engine.Table) engine.Flow {
	all := engine.FirstSeats(r.seats)
	g := &game{rules: r, host: t, everyone: all, living: all, questions: make([]engine.Question, 0, r.seats)}
	for seat := range all.All() {
		g.players[seat].Seat = seat
	}
	return g
}

// Run plays the game.
func (g *game) Run() {
	g.open()
	g.shuffleDeck()
	for seat := range g.everyone.All() {
		g.draw(seat, openingHand)
	}
	if g.redraw {
		g.offerRedraw()
	}
	for seat := range g.everyone.All() {
		onEntry.fire(g, seat, &g.turn)
	}
	playRound := g.mode.begin(g)
	for g.round < mostRounds {
		g.round++
		g.tell(EventRound, engine.Num("round", g.round))
		playRound()
	}
	g.end("", 0, "sanguosha.ending.too-long")
}

// open takes the game as far as the characters.
func (g *game) open() {
	begin := []engine.Arg{engine.Term("mode", g.mode.name().id()), engine.Num("seats", g.seats), engine.Num("deck", g.deck.Len()), dealArg(g.Deal())}
	if !g.firstRevision {
		begin = append(begin, engine.Text("numbers", g.deck.numbers()))
	}
	g.tell(eventBegin, begin...)
	g.mode.seat(g)
	for seat := range g.everyone.All() {
		g.tellOnly(seat, EventRole, g.identity(seat)...)
	}
	for seat := range g.shown.All() {
		g.tell(EventShown, g.identity(seat)...)
	}
	g.mode.cast(g)
}

func (g *game) identity(seat engine.Seat) []engine.Arg {
	p := &g.players[seat]
	return []engine.Arg{who(seat), roleArg(p.role), sideArg(p.side)}
}

// fixedCast returns the characters that the setup fixes, by seat from 0, or nil.
func (g *game) fixedCast() (cast []*Character) {
	for _, name := range g.host.Setup().Cast {
		cast = append(cast, CharacterNamed(name))
	}
	if cast != nil && (len(cast) != g.seats || slices.Contains(cast, nil)) {
		panic("sanguosha: a fixed cast needs the name of one character for each seat")
	}
	return cast
}

// embody gives a seat its character, at full health.
func (g *game) embody(seat engine.Seat, c *Character, extraHealth int, reigns bool) {
	p := &g.players[seat]
	p.Character, p.Skills = c, append(c.working(reigns), g.mode.granted()...)
	p.MaxHealth = c.Health + extraHealth
	p.Health = p.MaxHealth
	g.watch(p.Skills...)
	if slices.ContainsFunc(p.Skills, func(s *Skill) bool { return s.lentTo != "" }) {
		g.lenders = g.lenders.With(seat)
	}
}

// introduce embodies a character and shows it to the table.
func (g *game) introduce(seat engine.Seat, c *Character, extraHealth int, reigns bool) {
	g.embody(seat, c, extraHealth, reigns)
	g.tell(eventCharacter, who(seat), c.arg(), engine.Num("health", g.players[seat].Health), engine.Flag("reigns", reigns))
}

// inOrder yields the living in action order. Whoever dies on the way is left out.
func (g *game) inOrder(among engine.Seats) iter.Seq[engine.Seat] {
	return func(yield func(engine.Seat) bool) {
		for seat := range among.From(g.turn.seat) {
			if g.living.Has(seat) && !yield(seat) {
				return
			}
		}
	}
}

func (g *game) seatsWhere(fits func(*player) bool) (seats engine.Seats) {
	for seat := range g.everyone.All() {
		if fits(&g.players[seat]) {
			seats = seats.With(seat)
		}
	}
	return seats
}

func (g *game) livingWhere(fits func(*player) bool) engine.Seats {
	return g.seatsWhere(func(p *player) bool { return g.living.Has(p.Seat) && fits(p) })
}

func (g *game) alive() engine.Seats { return g.living }

func (g *game) figure(seat engine.Seat) *Figure { return &g.players[seat].Figure }

func (g *game) sideSeats(side engine.Side) engine.Seats {
	return g.seatsWhere(func(p *player) bool { return p.side == side })
}

func (g *game) distance(from, to engine.Seat, spent Cards) int {
	return distance(g.living, &g.players[from].Figure, &g.players[to].Figure, spent)
}

func (g *game) inRange(from, to engine.Seat, spent Cards) bool {
	return from != to && g.distance(from, to, spent) <= g.players[from].reach(spent)
}

func (g *game) tell(id engine.ID, args ...engine.Arg) { g.tellTo(engine.Everyone, id, args) }

func (g *game) tellOnly(seat engine.Seat, id engine.ID, args ...engine.Arg) {
	g.tellTo(engine.Only(engine.SeatsOf(seat)), id, args)
}

// tellTo copies the arguments, so that they stay on the caller's stack in a game that nobody hears.
func (g *game) tellTo(to engine.Audience, id engine.ID, args []engine.Arg) {
	if g.host.Heard() {
		g.host.Tell(to, id.With(present(args...)...))
	}
}

// only returns an argument that is left out unless it applies. A stored game's events must come out as they first did.
func only(applies bool, arg engine.Arg) engine.Arg {
	if applies {
		return arg
	}
	return engine.Arg{}
}

func flagIf(name string, on bool) engine.Arg { return only(on, engine.Flag(name, true)) }

// present copies the arguments that are not left out.
func present(args ...engine.Arg) []engine.Arg {
	kept := make([]engine.Arg, 0, len(args))
	for i := range args {
		if args[i].Name != "" {
			kept = append(kept, args[i])
		}
	}
	return kept
}

// tellCards shows the cards to some seats, and tells everybody else the same event without them.
func (g *game) tellCards(seers engine.Seats, id engine.ID, cards Cards, args ...engine.Arg) {
	if !g.host.Heard() {
		return
	}
	seers = g.seeingHands(seers)
	n := len(args) + 1
	both := make([]engine.Arg, 0, 2*n)
	both = append(append(both, args...), cards.arg())
	both = append(append(both, args...), Cards{}.arg())
	g.host.Tell(engine.Only(seers), id.With(both[:n:n]...))
	g.host.Tell(engine.Except(seers), id.With(both[n:]...))
}

// end finishes the game. A draw has no side.
func (g *game) end(side engine.Side, winners engine.Seats, reason engine.ID) {
	result := engine.Result{Winner: side, Winners: winners}
	var roles []engine.Msg
	for seat := range g.everyone.All() {
		p := &g.players[seat]
		result.Roles, result.Sides = append(result.Roles, p.role), append(result.Sides, p.side)
		roles = append(roles, roleID(p.role).With())
	}
	g.tell(EventEnded, sideArg(side), engine.Group("winners", winners), engine.Term("reason", reason), engine.List("roles", roles))
	g.scoreGuesses()
	g.host.End(result)
}

// Active returns the seats that can still take part.
func (g *game) Active() engine.Seats { return g.mode.active(g) }

// Playing returns the seats that are in play now. The dead of Reincarnation are active, but not among them.
func (g *game) Playing() engine.Seats { return g.living &^ g.gone }

// Channels lists the chat channels: the table's, one for those who are out, and the mode's own.
func (g *game) Channels() []engine.Channel {
	active := g.Active()
	channels := []engine.Channel{{
		Name: engine.ChannelTable, Members: g.everyone, Write: active, Read: engine.Everyone, Why: engine.M("sanguosha.refusal.silent"),
	}}
	if out := g.everyone &^ active; out != 0 {
		channels = append(channels, engine.Channel{Name: engine.ChannelDead, Members: out, Write: out, Read: engine.Only(out)})
	}
	return append(channels, g.mode.channels(g)...)
}
