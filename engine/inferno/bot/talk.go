package bot

import (
	"math"

	"nightfall/engine"
	"nightfall/engine/inferno"
	"nightfall/engine/internal/voice"
)

// How often a bot takes an opening to talk. Several roles do each of these, so none gives a role away.
const (
	bluffsInDanger = 0.4
	bluffsUnasked  = 0.04
	defendsPartner = 0.4
	defendsAnybody = 0.15
	voicesHunch    = 0.5
)

// speech is the bot's turn in a debate: its answers, perhaps a claim, perhaps a defence, whom it suspects, and perhaps a question.
func (t *thought) speech() []engine.Statement {
	s, target := t.voice.Begin(engine.ChannelTable), t.vote(t.campmates())
	t.claim(s)
	s.Answer(t)
	t.defend(s, target)
	if t.accusable(target) {
		// A mere hunch may go unsaid, but not by one who is accused himself.
		if act, why := t.accusation(target); why.ID != reasonHunch || t.pressure()[t.me] > 0 || t.sometimes(voicesHunch) {
			s.Accuse(act, target, why)
		}
	}
	t.ask(s)
	if len(s.Said) == 0 && !t.voice.HasSpoken() {
		s.Remark(voice.Pass, nil)
	}
	return s.End()
}

// atTheVote owns up to a first vote that goes against what the bot said in the debate.
func (t *thought) atTheVote(target engine.Seat) []engine.Statement {
	ballot, _ := t.view.Ballot(t.camp)
	accused, defended := t.stand()
	if ballot.RunOff > 0 || accused == target || accused == engine.NoSeat && defended != target || !t.accusable(target) {
		return nil
	}
	s := t.voice.Begin(engine.ChannelTable)
	_, why := t.accusation(target)
	s.Accuse(engine.ActIntend, target, why)
	return s.End()
}

// ask wants an accuser's grounds, or else a suspect from somebody who has named none, a person for choice.
func (t *thought) ask(s *voice.Speech) {
	if accuser := (t.voice.Accusers() & t.campmates()).First(); accuser != engine.NoSeat {
		s.Ask(accuser, engine.AskWhy)
		return
	}
	quiet := best(t.campmates(), func(seat engine.Seat) float64 {
		switch {
		case t.voice.Aim(seat) != engine.NoSeat:
			return math.Inf(-1)
		case t.people.Has(seat):
			return t.leaning[seat] + 2
		}
		return t.leaning[seat]
	})
	if t.voice.Aim(quiet) == engine.NoSeat {
		s.Ask(quiet, engine.AskSuspect)
	}
}

// accusable reports whether a loyal player could speak against a seat.
func (t *thought) accusable(seat engine.Seat) bool {
	return seat != engine.NoSeat && !t.view.Spared().Has(seat)
}

func (t *thought) sometimes(chance float64) bool { return t.chance.Float64() < chance }

// claim poses as a high role, at most once in a game.
func (t *thought) claim(s *voice.Speech) {
	pressure := t.pressure()
	spared := t.view.Spared() & t.view.Camp(t.camp)
	role := inferno.Confidant
	switch {
	case isHigh(t.view.Claim(t.me)):
		return
	case spared.Has(t.me):
		// Both are marked men now. The confidant draws the knife, and the chief keeps them guessing.
		if t.role == inferno.Confidant || t.sometimes(0.5) {
			role = inferno.Chief
		}
	case spared.Len() == 2:
		return // nobody would believe it
	case t.threatened(t.me, &pressure) && pressure[t.me] > 1 && t.sometimes(bluffsInDanger):
	case t.role != inferno.Chief && t.sometimes(bluffsUnasked):
		role = inferno.Chief
	default:
		return
	}
	s.Claim(voice.Claim, roleID(role), isHigh(role))
}

func roleID(role engine.Role) engine.ID { return engine.ID("inferno.role." + role) }

// defend speaks up for a seat under fire: one's partner, or at times anybody, which hides the pair.
func (t *thought) defend(s *voice.Speech, target engine.Seat) {
	pressure := t.pressure()
	for seat := range t.campmates().Without(target).All() {
		often := defendsAnybody
		switch {
		case !t.threatened(seat, &pressure):
			continue
		case t.view.Spared().Has(seat):
			s.Trust(seat, new(engine.M("inferno.reason.spared")))
			return
		case seat == t.partner():
			often = defendsPartner
		}
		if t.sometimes(often) {
			s.Trust(seat, t.word(t.evidence.inFavour[seat], "inferno.reason.thin"))
			return
		}
	}
}

const reasonHunch engine.ID = "inferno.reason.hunch"

// accusation returns how firmly to speak against a target, and the public clue that counts most against him.
func (t *thought) accusation(target engine.Seat) (act engine.Act, why *engine.Msg) {
	act, why = engine.ActSuspect, t.word(t.evidence.against[target], reasonHunch)
	backers := t.pressure()[target]
	if backers > 0 {
		act = engine.ActIntend
	}
	switch {
	case t.campmates()&^t.view.Spared() == engine.SeatsOf(target):
		why = new(engine.M("inferno.reason.only-one"))
	case backers > 1 && t.evidence.against[target].factor <= namedByBot:
		why = new(engine.M("inferno.reason.majority", engine.Num("count", int(backers))))
	}
	return act, why
}

// word gives a clue as a reason. Without a clue, or with only the bot's own word for it, it gives the fallback.
func (t *thought) word(c clue, fallback engine.ID) *engine.Msg {
	if c.reason == "" || c.other == t.me {
		return new(fallback.With())
	}
	return new(c.reason.With(engine.Who("other", c.other)))
}
