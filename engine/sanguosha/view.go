package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// Player is what a viewer knows about one seat.
type Player struct {
	Figure
	Role engine.Role // empty while it is hidden
	Side engine.Side // likewise; in 3v3 it is the team

	HandCount int
	// Hand is the cards known to be in the hand: all of one's own, and of another's those that were seen to go in.
	Hand          Cards
	OfferingCount int
	Offerings     Cards // those that are known
	FormCount     int
	Forms         []*Character // only one's own are known

	Alive  bool
	Reborn bool // has come back at least once, so the role counts as dead
	Gone   bool // has conceded or been removed
	Acted  bool // has begun a turn in this round

	Mark, Guess engine.Role // the viewer's own notes
}

// Resolution is a card that is being resolved.
type Resolution struct {
	Kind    Kind
	Cards   Cards
	Skill   *Skill      // what made the card, if anything did
	User    engine.Seat // NoSeat for a delayed trick that has come due
	Targets engine.Seats
	Target  engine.Seat // the one that it has come to
	Victim  engine.Seat // of Borrowed Sword
	Nature  Nature      // of an Attack
	Wine    bool        // it deals 1 more
	Negates int         // used on it for this target
}

// Cancelled reports whether the Negates so far keep the card off its present target.
func (r Resolution) Cancelled() bool { return r.Negates%2 == 1 }

// Draft is the 3v3 draft. Its slices are read-only.
type Draft struct {
	Pool      []*Character // all that were laid out, picked or not
	Good, Bad []*Character
}

// Outcome is how the game ended.
type Outcome struct {
	Side    engine.Side // empty for a draw
	Winners engine.Seats
	Reason  engine.ID
}

// View is what one viewer knows of a game: a fold of the events that they received, and of nothing else.
type View struct {
	viewer  engine.Viewer
	mode    Mode
	deal    []engine.Share
	seats   int
	players [mostSeats + 1]Player
	living  engine.Seats

	cards    Cards
	deck     int
	top      []Card
	discards []Card
	table    Cards
	crop     Cards

	round   int
	turn    engine.Seat
	phase   Phase
	attacks int
	drunk   bool
	invoked []*Skill
	first   engine.Side

	stack     []Resolution
	judgement Judgement
	dying     []engine.Seat // the last has interrupted the others
	draft     Draft

	automatic []*Skill
	stops     bool
	ownTricks bool

	dealings dealings
	story    story
	outcome  *Outcome
}

// NewView returns a view that has seen nothing yet.
func NewView(viewer engine.Viewer) *View { return &View{viewer: viewer} }

// Self returns the viewer's seat, or NoSeat for a spectator or the all-seeing view.
func (v *View) Self() engine.Seat { return v.viewer.Seat() }

// Mode returns the mode, which is empty before the first event.
func (v *View) Mode() Mode { return v.mode }

// Deal lists the roles that were dealt. The slice is read-only.
func (v *View) Deal() []engine.Share { return v.deal }

// Seats returns every seat at the table.
func (v *View) Seats() engine.Seats { return engine.FirstSeats(v.seats) }

// Living returns the seats that are alive.
func (v *View) Living() engine.Seats { return v.living }

// Player returns what is known of a seat. It is read-only, and changes with the view.
// NoSeat gives an empty player.
func (v *View) Player(seat engine.Seat) *Player {
	if int(seat) > v.seats {
		seat = engine.NoSeat
	}
	return &v.players[seat]
}

// hand returns the viewer's own hand, which iterates in sorted order.
func (v *View) hand() Cards { return v.Player(v.Self()).Hand }

// Distance is how far one living seat is from another, and 0 if they are the same or either is dead.
func (v *View) Distance(from, to engine.Seat) int {
	if from == to || !v.living.Has(from) || !v.living.Has(to) {
		return 0
	}
	return distance(v.living, &v.players[from].Figure, &v.players[to].Figure, Cards{})
}

// InRange reports whether one seat is in another's attack range.
func (v *View) InRange(from, to engine.Seat) bool {
	d := v.Distance(from, to)
	return d > 0 && d <= v.players[from].Range()
}

// Deck returns every card of this game, wherever it is.
func (v *View) Deck() Cards { return v.cards }

// DeckSize counts the draw pile.
func (v *View) DeckSize() int { return v.deck }

// Top lists the cards known to be on top of the draw pile, the next one first. The slice is read-only.
func (v *View) Top() []Card { return v.top }

// Discards lists the discard pile, oldest first. The slice is read-only.
func (v *View) Discards() []Card { return v.discards }

// Table returns the cards that are being resolved.
func (v *View) Table() Cards { return v.table }

// Harvest returns the cards of a Harvest that are still to be taken.
func (v *View) Harvest() Cards { return v.crop }

// Round counts from 1, and is 0 while the game is being set up.
func (v *View) Round() int { return v.round }

// Turn returns the current player, or NoSeat before the first turn.
func (v *View) Turn() engine.Seat { return v.turn }

// Phase returns the phase of the turn, which is empty before its Start phase.
func (v *View) Phase() Phase { return v.phase }

// Attacks counts the Attacks that the current player has started in this Action phase.
func (v *View) Attacks() int { return v.attacks }

// Drunk reports whether the current player's next Attack has Wine behind it.
func (v *View) Drunk() bool { return v.drunk }

// HandLimit is how many cards a seat could keep in its Discard phase.
func (v *View) HandLimit(seat engine.Seat) int { return handLimit(v, seat) }

func (v *View) alive() engine.Seats { return v.living }

func (v *View) figure(seat engine.Seat) *Figure { return &v.Player(seat).Figure }

// Invoked reports whether the current player has announced a skill in this turn.
func (v *View) Invoked(s *Skill) bool { return slices.Contains(v.invoked, s) }

// firstTeam returns the side that opens each round of 3v3, once the Villain has chosen it.
func (v *View) firstTeam() engine.Side { return v.first }

// Resolving returns the innermost card that is being resolved, if one is.
func (v *View) Resolving() (Resolution, bool) {
	if len(v.stack) == 0 {
		return Resolution{}, false
	}
	return v.stack[len(v.stack)-1], true
}

// Judging returns the judgement whose card is turned but not yet final, if there is one.
func (v *View) Judging() (Judgement, bool) { return v.judgement, v.judgement.Card != NoCard }

// Dying returns the seat that Peaches are being asked for, or NoSeat.
func (v *View) Dying() engine.Seat {
	if len(v.dying) == 0 {
		return engine.NoSeat
	}
	return v.dying[len(v.dying)-1]
}

// Draft returns the 3v3 draft so far.
func (v *View) Draft() Draft { return v.draft }

// Drafting reports whether the draft has opened and the characters have not yet been shown.
func (v *View) Drafting() bool { return v.draft.Pool != nil && v.players[1].Character == nil }

// Always reports whether the viewer has set an optional skill to be used without asking.
func (v *View) Always(s *Skill) bool { return slices.Contains(v.automatic, s) }

// Stops reports whether the viewer is asked about an offering at every point of their turn.
func (v *View) Stops() bool { return v.stops }

// OwnTricks reports whether the viewer is asked about Negating their own tricks.
func (v *View) OwnTricks() bool { return v.ownTricks }

// Outcome returns how the game ended, or nil while it runs.
func (v *View) Outcome() *Outcome { return v.outcome }
