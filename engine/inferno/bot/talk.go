package bot

import (
	"nightfall/engine"
	"nightfall/engine/inferno"
)

// How often a bot takes an opening to talk. Several roles do each of these, so none gives a role away.
const (
	bluffsInDanger = 0.4
	bluffsUnasked  = 0.04
	defendsPartner = 0.4
	defendsAnybody = 0.15
	voicesHunch    = 0.5
)

// phrases is how many wordings an act or a common reason has.
const phrases = 3

// speech is the bot's turn in a debate: perhaps a claim, perhaps a defence, and whom it suspects.
func (t *thought) speech() (say []engine.Statement) {
	target := t.vote(t.campmates())
	say = append(t.claim(), t.defence(target)...)
	if t.accusable(target) {
		// A mere hunch may go unsaid, but not by one who is accused himself.
		if s := t.accusation(target); s.Reason.ID != reasonHunch || t.pressure()[t.me] > 0 || t.sometimes(voicesHunch) {
			say = append(say, s)
		}
	}
	if len(say) == 0 {
		say = append(say, engine.Statement{Act: engine.ActPass})
	}
	return t.phrased(say)
}

// atTheVote owns up to a first vote that goes against what the bot said in the debate.
func (t *thought) atTheVote(target engine.Seat) []engine.Statement {
	ballot, _ := t.view.Ballot(t.camp)
	accused, defended := t.stand()
	if ballot.RunOff > 0 || accused == target || accused == engine.NoSeat && defended != target || !t.accusable(target) {
		return nil
	}
	s := t.accusation(target)
	s.Act = engine.ActIntend
	return t.phrased([]engine.Statement{s})
}

// accusable reports whether a loyal player could speak against a seat.
func (t *thought) accusable(seat engine.Seat) bool {
	return seat != engine.NoSeat && !t.view.Spared().Has(seat)
}

func (t *thought) sometimes(chance float64) bool { return t.chance.Float64() < chance }

// phrased picks a wording for each statement and its reason.
func (t *thought) phrased(say []engine.Statement) []engine.Statement {
	for i := range say {
		say[i].Phrase = t.chance.IntN(phrases)
		if reason := say[i].Reason; reason != nil {
			reason.Args = append(reason.Args, engine.Num("phrase", t.chance.IntN(phrases)))
		}
	}
	return say
}

// claim poses as a high role, at most once in a game.
func (t *thought) claim() []engine.Statement {
	pressure := t.pressure()
	spared := t.view.Spared() & t.view.Camp(t.camp)
	role := inferno.Confidant
	switch {
	case t.view.Claim(t.me) != "":
		return nil
	case spared.Has(t.me):
		// Both are marked men now. The confidant draws the knife, and the chief keeps them guessing.
		if t.role == inferno.Confidant || t.sometimes(0.5) {
			role = inferno.Chief
		}
	case spared.Len() == 2:
		return nil // nobody would believe it
	case t.threatened(t.me, &pressure) && pressure[t.me] > 1 && t.sometimes(bluffsInDanger):
	case t.role != inferno.Chief && t.sometimes(bluffsUnasked):
		role = inferno.Chief
	default:
		return nil
	}
	return []engine.Statement{{Act: engine.ActClaim, Word: string(role)}}
}

// defence speaks up for a seat under fire: one's partner, or at times anybody, which hides the pair.
func (t *thought) defence(target engine.Seat) []engine.Statement {
	pressure := t.pressure()
	for seat := range t.campmates().Without(target).All() {
		often := defendsAnybody
		switch {
		case !t.threatened(seat, &pressure):
			continue
		case t.view.Spared().Has(seat):
			return []engine.Statement{{Act: engine.ActTrust, Target: seat, Reason: new(engine.M("inferno.reason.spared"))}}
		case seat == t.partner():
			often = defendsPartner
		}
		if t.sometimes(often) {
			return []engine.Statement{{Act: engine.ActTrust, Target: seat, Reason: t.word(t.evidence.inFavour[seat], "inferno.reason.thin")}}
		}
	}
	return nil
}

const reasonHunch engine.ID = "inferno.reason.hunch"

// accusation names a target with the public clue that counts most against him.
func (t *thought) accusation(target engine.Seat) engine.Statement {
	s := engine.Statement{Act: engine.ActSuspect, Target: target, Reason: t.word(t.evidence.against[target], reasonHunch)}
	backers := t.pressure()[target]
	if backers > 0 {
		s.Act = engine.ActIntend
	}
	switch {
	case t.campmates()&^t.view.Spared() == engine.SeatsOf(target):
		s.Reason = new(engine.M("inferno.reason.only-one"))
	case backers > 1 && t.evidence.against[target].factor <= namedByBot:
		s.Reason = new(engine.M("inferno.reason.majority", engine.Num("count", int(backers))))
	}
	return s
}

// word gives a clue as a reason. Without a clue, or with only the bot's own word for it, it gives the fallback.
func (t *thought) word(c clue, fallback engine.ID) *engine.Msg {
	if c.reason == "" || c.other == t.me {
		return new(fallback.With())
	}
	args := []engine.Arg{engine.Who("other", c.other)}
	if c.round != t.view.Round() {
		args = append(args, engine.Num("round", c.round))
	}
	return new(c.reason.With(args...))
}
