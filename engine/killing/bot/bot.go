// Package bot plays any table of the Killing Game by reasoning. A bot knows the public rules and its own seat's
// events, and nothing else: it cannot reach a game, only a view of one. It knows no role by name, and plays
// each from its declaration.
//
// At each decision it reads clues from the view and weighs every possible set of bandits by them. What it
// has said before is in the view too, so a bot that takes over a seat keeps that seat's story.
package bot

import (
	"math/rand/v2"

	"nightfall/engine"
	"nightfall/engine/internal/voice"
	"nightfall/engine/killing"
	"nightfall/engine/killing/internal/roles"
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

// coyBots is the share of bots that do not name their role merely because they are asked. They give cover to the roles with a power.
const coyBots = 0.35

type bot struct {
	skill
	deck
	rules  *killing.Rules
	view   *killing.View
	voice  *voice.Voice
	me     engine.Seat
	style  style
	coy    bool
	chance *rand.Rand

	// gut is a feeling about each seat. It lasts a round, so that a vote agrees with the speech before it.
	gut      bySeat
	gutRound int
	// reacted is the last day on which it gave an opinion that nobody asked for.
	reacted int
	turns   turns
	// attacked is its first choice of a victim on the night attackedOn.
	attacked   engine.Seat
	attackedOn int
}

// New returns a reasoning bot, which is also an [engine.Talker]. It is an [engine.BotMaker] for the rule sets of package killing.
func New(rules engine.Rules, seat engine.Seat, level engine.Level, chance *rand.Rand) engine.Bot {
	s, known := skills[level]
	if !known {
		s = skills[engine.LevelNormal]
	}
	r := rules.(*killing.Rules)
	return &bot{
		skill: s, deck: readDeck(r), rules: r, view: killing.NewView(seat.Viewer()), voice: voice.New(seat, chance), me: seat,
		style: style(chance.IntN(int(styles))), coy: chance.Float64() < coyBots, chance: chance,
	}
}

// Observe folds an event into the bot's view, and into its memory of the talk.
func (b *bot) Observe(m engine.Msg) {
	speaker, _ := b.view.Speaker()
	phase := b.view.Phase()
	b.view.Apply(m)
	b.turns.note(b.view, m, speaker, phase)
	if b.view.Night() {
		b.noteAttack()
	}
	b.voice.Observe(m, b.view.Round(), killing.EventStatement)
}

// Decide answers a prompt.
func (b *bot) Decide(prompt engine.Prompt, people engine.Seats) engine.Decision {
	if prompt.Text.ID == killing.PromptHunch {
		// A private note changes nothing, so it is not worth a thought: the bot notes whom it last spoke against.
		last, _ := b.voice.Last(engine.ChannelTable, func(r voice.Remark) bool { return r.Seat == b.me && r.Accuses() })
		return (&thought{prompt: prompt}).pick(last.Target)
	}
	t := b.think(prompt, people)
	switch prompt.Text.ID {
	case killing.PromptInspect:
		return t.pick(t.choose(t.offered, t.toCheck()))
	case killing.PromptVote:
		return t.castVote()
	case killing.PromptSpeech, killing.PromptDebate, killing.PromptDefence, killing.PromptLastWords, killing.PromptCampaign, killing.PromptRunOff:
		return t.speak()
	case killing.PromptShoot:
		return t.shoot()
	case killing.PromptStand:
		return t.either(t.stands(), "stand")
	case killing.PromptStay:
		return t.either(t.withdraws(), "withdraw")
	case killing.PromptOrder:
		return t.either(t.odds(0.5), "down")
	case killing.PromptElect, killing.PromptBadge:
		return t.pick(t.favourite())
	case killing.PromptLink:
		return t.link()
	}
	return t.night()
}

// thought is the working of one decision.
type thought struct {
	*bot
	prompt  engine.Prompt
	offered engine.Seats
	people  engine.Seats
	alive   engine.Seats
	role    *roles.Role

	evidence     *evidence
	known, shown *belief // see truth and outward
}

func (b *bot) think(prompt engine.Prompt, people engine.Seats) *thought {
	if b.gutRound != b.view.Round() {
		b.gutRound = b.view.Round()
		for seat := range b.view.Seats().All() {
			b.gut[seat] = b.chance.NormFloat64() * b.noise
		}
	}
	t := &thought{bot: b, prompt: prompt, people: people.Without(b.me), alive: b.view.Alive(), role: b.cast.Find(b.view.Role())}
	for i := range prompt.Options {
		t.offered = t.offered.With(prompt.Options[i].Seat)
	}
	t.evidence = t.gather()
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

// either answers with an option, or with the prompt's default.
func (t *thought) either(wanted bool, option engine.OptionID) engine.Decision {
	if wanted {
		return engine.Decision{Pick: []engine.OptionID{option}}
	}
	return t.pick(engine.NoSeat)
}

func (t *thought) asked(prompt engine.ID) bool { return t.prompt.Text.ID == prompt }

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

// A bot is loyal, or scheming, or neither when it has a goal of its own.
func (t *thought) loyal() bool    { return t.role.Side == roles.Town }
func (t *thought) scheming() bool { return t.role.Side == roles.Bandits }

// friends returns the bandits that a bot on their side knows of, itself included.
func (t *thought) friends() engine.Seats {
	if !t.scheming() {
		return 0
	}
	return t.truth().bandits
}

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

// when counts a condition as 1 or 0.
func when(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
