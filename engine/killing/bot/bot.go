// Package bot plays the Killing Game by reasoning. A bot knows the public rules and its own seat's
// events, and nothing else: it cannot reach a game, only a view of one.
//
// At each decision it reads clues from the view and weighs every possible set of bandits by them. What it
// has said before is in the view too, so a bot that takes over a seat keeps that seat's story.
package bot

import (
	"math/rand/v2"

	"nightfall/engine"
	"nightfall/engine/killing"
)

// skill is how well a level plays.
type skill struct {
	weights *weights
	noise   float64 // the spread of its gut feelings, beside chances from 0 to 1
	slips   float64 // the share of its night choices that are made blind
	cunning bool    // as a bandit, it minds what the town will read into its kills and votes
}

var skills = map[engine.Level]skill{
	engine.LevelEasy:   {weights: tempered(0.15), noise: 0.25, slips: 0.7},
	engine.LevelNormal: {weights: tempered(0.5), noise: 0.09, slips: 0.3},
	engine.LevelHard:   {weights: tempered(1), noise: 0.02, cunning: true},
}

// style is a bandit's favourite trick.
type style int

const (
	seller   style = iota // sells out a partner who is in trouble
	pointer               // accuses, but keeps its own vote off the accused
	stirrer               // feeds a quarrel between two townsfolk
	silencer              // kills the quiet
	bluffer               // claims police before it is accused
	styles
)

type bot struct {
	skill
	rules  *killing.Rules
	view   *killing.View
	me     engine.Seat
	style  style
	chance *rand.Rand

	// gut is a feeling about each seat. It lasts a round, so that a vote agrees with the speech before it.
	gut      bySeat
	gutRound int
}

// New returns a reasoning bot. It is an [engine.BotMaker] for the rule sets of package killing.
func New(rules engine.Rules, seat engine.Seat, level engine.Level, chance *rand.Rand) engine.Bot {
	if r := rules.(*killing.Rules); r.Sheriff || r.Count(killing.Bandit)+r.Accomplices+r.Count(killing.Police)+r.Doctors+r.Arbiters+r.Count(killing.Civilian) != r.Seats {
		return (&engine.Config{Set: killing.Lesson()}).NewBot(nil, seat, level, chance) // it reasons only about the six original roles
	}
	s, known := skills[level]
	if !known {
		s = skills[engine.LevelNormal]
	}
	return &bot{
		skill: s, rules: rules.(*killing.Rules), view: killing.NewView(seat.Viewer()), me: seat,
		style: style(chance.IntN(int(styles))), chance: chance,
	}
}

// Observe folds an event into the bot's view.
func (b *bot) Observe(m engine.Msg) { b.view.Apply(m) }

// Decide answers a prompt.
func (b *bot) Decide(prompt engine.Prompt, people engine.Seats) engine.Decision {
	t := b.think(prompt, people)
	switch prompt.Text.ID {
	case killing.PromptKill:
		return t.withTeam(t.victim)
	case killing.PromptCheck:
		return t.withTeam(t.toCheck)
	case killing.PromptProtect:
		return t.protect()
	case killing.PromptAsk:
		return t.ask()
	case killing.PromptJudge:
		return t.pick(t.toJudge())
	case killing.PromptHunch:
		return t.pick(t.best(t.offered, func(seat engine.Seat) float64 { return t.truth().bandit[seat] + b.gut[seat] }))
	case killing.PromptInspect:
		return t.pick(t.toCheck())
	case killing.PromptVote:
		return t.pick(t.vote())
	case killing.PromptSpeech, killing.PromptDebate, killing.PromptDefence, killing.PromptLastWords:
		return t.speak()
	}
	return t.pick(engine.NoSeat)
}

// thought is the working of one decision.
type thought struct {
	*bot
	prompt  engine.Prompt
	offered engine.Seats
	people  engine.Seats
	alive   engine.Seats
	role    engine.Role

	evidence     *evidence
	known, shown *belief // see truth and face
}

func (b *bot) think(prompt engine.Prompt, people engine.Seats) *thought {
	if b.gutRound != b.view.Round() {
		b.gutRound = b.view.Round()
		for seat := range b.view.Seats().All() {
			b.gut[seat] = b.chance.NormFloat64() * b.noise
		}
	}
	t := &thought{bot: b, prompt: prompt, people: people.Without(b.me), alive: b.view.Alive(), role: b.view.Role()}
	for i := range prompt.Options {
		t.offered = t.offered.With(prompt.Options[i].Seat)
	}
	t.evidence = gather(b.view, b.rules, b.weights, t.people)
	return t
}

// pick answers with a seat, or with the prompt's default if that seat is not on offer.
func (t *thought) pick(seat engine.Seat) engine.Decision {
	for i := range t.prompt.Options {
		if option := &t.prompt.Options[i]; seat != engine.NoSeat && option.Seat == seat {
			return engine.Decision{Pick: []engine.OptionID{option.ID}}
		}
	}
	return engine.Decision{Pick: t.prompt.DefaultPick()}
}

// best returns the seat with the highest score, or NoSeat if there is none to choose from.
func (*thought) best(among engine.Seats, score func(engine.Seat) float64) (best engine.Seat) {
	var highest float64
	for seat := range among.All() {
		if s := score(seat); best == engine.NoSeat || s > highest {
			best, highest = seat, s
		}
	}
	return best
}

func (t *thought) odds(p float64) bool { return t.chance.Float64() < p }

func (t *thought) anyOf(seats engine.Seats) engine.Seat {
	if seats == 0 {
		return engine.NoSeat
	}
	return seats.At(t.chance.IntN(seats.Len()))
}

func (t *thought) scheming() bool { return killing.SideOf(t.role) == killing.Bandits }

// lonePerson returns the only person at the table, in the first round: a game should not end for them before it begins.
func (t *thought) lonePerson() engine.Seats {
	if t.view.Round() == 1 && t.people.Len() == 1 {
		return t.people
	}
	return 0
}

// where returns the seats for which the test holds.
func where(among engine.Seats, test func(engine.Seat) bool) (seats engine.Seats) {
	for seat := range among.All() {
		if test(seat) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// orElse returns the preferred seats, or the others if there are none.
func orElse(preferred, others engine.Seats) engine.Seats {
	if preferred != 0 {
		return preferred
	}
	return others
}
