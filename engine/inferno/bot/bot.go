// Package bot plays Inferno by reasoning. A bot reads one seat's view and cannot reach the game.
//
// It keeps no conclusions: each decision weighs the view's history afresh, so a bot that takes over
// a seat in mid-game believes what it would have believed had it sat there all along.
package bot

import (
	"math/rand/v2"

	"nightfall/engine"
	"nightfall/engine/inferno"
	"nightfall/engine/internal/voice"
)

// bySeat holds a number for each seat.
type bySeat [engine.MaxSeats + 1]float64

// skill is what sets the levels apart.
type skill struct {
	// reads is how far it heeds what votes and talk hint at, from 0 to 1. Hard facts always count.
	reads float64
	// whim is how far chance sways a vote, and aim how far it sways a kill, in log odds.
	whim, aim float64
	// steers is how hard a chief, a confidant or an undercover pulls the vote away from danger.
	steers float64
}

var skills = map[engine.Level]skill{
	engine.LevelEasy:   {reads: 0.3, whim: 1.5, aim: 4, steers: 0},
	engine.LevelNormal: {reads: 0.8, whim: 0.6, aim: 0.4, steers: 0.7},
	engine.LevelHard:   {reads: 1, whim: 0.2, aim: 0.05, steers: 4},
}

type bot struct {
	skill
	view   *inferno.View
	me     engine.Seat
	chance *rand.Rand
	voice  *voice.Voice
	// leaning is a whim for each seat, drawn once a round so that asking again gives the same answer.
	leaning      bySeat
	leaningRound int
}

// New is the engine.BotMaker of Inferno.
func New(_ engine.Rules, seat engine.Seat, level engine.Level, chance *rand.Rand) engine.Bot {
	return &bot{skill: skills[level], view: inferno.NewView(seat.Viewer()), me: seat, chance: chance, voice: voice.New(seat, chance)}
}

func (b *bot) Observe(m engine.Msg) {
	b.view.Apply(m)
	b.voice.Observe(m, b.view.Round(), inferno.EventStatement)
}

func (b *bot) Decide(prompt engine.Prompt, people engine.Seats) engine.Decision {
	decision := engine.Decision{Pick: prompt.DefaultPick()}
	var offered engine.Seats
	for _, option := range prompt.Options {
		offered = offered.With(option.Seat)
	}
	target := engine.NoSeat
	switch prompt.Text.ID {
	case inferno.PromptAssassinate:
		target = b.think(people).victim(offered)
	case inferno.PromptDebate:
		decision.Say = b.think(people).speech()
	case inferno.PromptVote:
		t := b.think(people)
		target = t.vote(offered)
		decision.Say = t.atTheVote(target)
	}
	if target != engine.NoSeat {
		decision.Pick = []engine.OptionID{engine.SeatOption(target).ID}
	}
	return decision
}

// thought is a bot's reading of the table at one decision.
type thought struct {
	*bot
	role     engine.Role
	camp     engine.Side
	today    *inferno.Round
	evidence *evidence
	belief   belief
	// guest is a lone person, who came to play and so is left alone at first.
	guest, people engine.Seats
}

func (b *bot) think(people engine.Seats) *thought {
	if round := b.view.Round(); round != b.leaningRound {
		b.leaningRound = round
		for seat := range b.view.Seats().All() {
			b.leaning[seat] = b.chance.NormFloat64()
		}
	}
	t := &thought{
		bot: b, people: people, role: b.view.Role(b.me), camp: b.view.CampOf(b.me), today: &b.view.Rounds()[b.view.Round()-1],
		evidence: gather(b.view, people, b.reads),
	}
	t.evidence.readDodges(b.voice.Dodgers())
	t.belief = weigh(b.view, t.evidence.withWhispers(b.view, b.voice.Whispers()))
	if people.Len() == 1 {
		t.guest = people
	}
	return t
}

// best returns the seat with the highest score, or NoSeat if there is none.
func best(seats engine.Seats, score func(engine.Seat) float64) (top engine.Seat) {
	var highest float64
	for seat := range seats.All() {
		if s := score(seat); top == engine.NoSeat || s > highest {
			top, highest = seat, s
		}
	}
	return top
}
