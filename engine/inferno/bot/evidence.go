package bot

import (
	"math"

	"nightfall/engine"
	"nightfall/engine/inferno"
	"nightfall/engine/internal/voice"
)

// How much likelier each deed is from the role in question than from an ordinary member.
// None is zero, because people lie and blunder.
const (
	// Of a chief and his confidant, who know each other.
	pairVotesAgainst = 0.03
	pairAccuses      = 0.2
	pairVotesAlike   = 1.3
	pairTrusts       = 1.6
	pairVouches      = 3.0
	highClaims       = 1.2
	// Of an undercover.
	moleAttacksSpared = 3.0
	molePushesSpared  = 1.3
	moleOutlivesClaim = 2.5
	moleClaims        = 0.8
	moleConfesses     = 6.0
	moleDodges        = 1.2
	// Of a seat that another names. A person may know something from talk that a bot did not understand.
	namedByPerson = 1.8
	namedByBot    = 1.1
)

// clue is one public fact that bears on whether a seat is the undercover.
type clue struct {
	factor float64
	reason engine.ID
	other  engine.Seat // who else it concerns
}

// evidence is what public votes and talk hint at, as likelihoods. It never holds a secret, so any
// clue in it can be said aloud. Only deeds count: silence and abstention weigh nothing.
type evidence struct {
	reads float64
	// pair weighs two seats being their camp's chief and confidant, either way round.
	pair [engine.MaxSeats + 1]bySeat
	// high weighs a seat being one of the two, and mole its being the undercover.
	high, mole bySeat
	// against and inFavour are the strongest clues each way; of equals, the latest.
	against, inFavour [engine.MaxSeats + 1]clue
}

func gather(view *inferno.View, people engine.Seats, reads float64) *evidence {
	e := &evidence{reads: reads}
	for seat := range view.Seats().All() {
		e.high[seat], e.mole[seat] = 1, 1
		for other := range view.Seats().All() {
			e.pair[seat][other] = 1
		}
	}
	var spared, claimants engine.Seats
	for i := range view.Rounds() {
		round := &view.Rounds()[i]
		claimants = e.readNight(view, round, claimants, spared)
		claimants |= e.readTalk(round, people, spared)
		for b := range round.Ballots {
			e.readBallot(round, &round.Ballots[b], spared)
		}
		for _, verdict := range round.Verdicts {
			if verdict.Spared {
				spared = spared.With(verdict.Seat)
			}
		}
	}
	return e
}

func (e *evidence) soften(factor float64) float64 { return 1 + (factor-1)*e.reads }

func (e *evidence) link(a, b engine.Seat, factor float64) {
	e.pair[a][b] *= e.soften(factor)
	e.pair[b][a] = e.pair[a][b]
}

func (e *evidence) note(seat engine.Seat, c clue) {
	e.mole[seat] *= e.soften(c.factor)
	strongest := &e.against[seat]
	if c.factor < 1 {
		strongest = &e.inFavour[seat]
	}
	if strongest.reason == "" || math.Abs(math.Log(c.factor)) >= math.Abs(math.Log(strongest.factor)) {
		*strongest = c
	}
}

// readNight notes who claimed a high role and was passed over for a lesser target, as a chief passes
// over his own undercover. It returns the claimants whom no night has tested yet.
func (e *evidence) readNight(view *inferno.View, round *inferno.Round, claimants, spared engine.Seats) engine.Seats {
	for victim := range (round.Killed &^ claimants &^ spared).All() {
		passedOver := claimants & view.Camp(view.CampOf(victim)) & view.Living()
		for seat := range passedOver.All() {
			e.note(seat, clue{moleOutlivesClaim, "inferno.reason.outlived-claim", victim})
		}
		claimants &^= passedOver
	}
	return claimants
}

// readTalk weighs a day's statements, and returns who claimed a high role. Only a speaker's last word
// on each seat counts, so saying a thing twice adds nothing.
func (e *evidence) readTalk(round *inferno.Round, people, spared engine.Seats) (claimants engine.Seats) {
	var heard [engine.MaxSeats + 1]engine.Seats
	for i := len(round.Said) - 1; i >= 0; i-- {
		said := round.Said[i]
		speaker, subject := said.Seat, said.Target
		if said.Act == engine.ActClaim {
			subject = speaker
		}
		if subject == engine.NoSeat || said.Act == engine.ActQuestion || heard[speaker].Has(subject) {
			continue
		}
		heard[speaker] = heard[speaker].With(subject)
		hearsay := namedByBot
		if people.Has(speaker) {
			hearsay = namedByPerson
		}
		switch high := isHigh(said.Role); {
		case said.Act == engine.ActClaim && high:
			claimants = claimants.With(speaker)
			e.high[speaker] *= e.soften(highClaims)
			e.note(speaker, clue{moleClaims, "inferno.reason.claimed", engine.NoSeat})
		case said.Act == engine.ActClaim && said.Role == inferno.Undercover:
			e.note(speaker, clue{moleConfesses, "inferno.reason.confessed", engine.NoSeat})
		case said.Act == engine.ActClaim: // everybody would call himself a member
		case said.Act == engine.ActTrust, high, said.Role == inferno.Member:
			e.readSupport(said, clue{1 / hearsay, "inferno.reason.vouched", speaker})
		default:
			e.link(speaker, subject, pairAccuses)
			e.note(subject, clue{hearsay, "inferno.reason.accused", speaker})
			if spared.Has(subject) {
				e.note(speaker, clue{moleAttacksSpared, "inferno.reason.attacked-spared", subject})
			}
		}
	}
	return claimants
}

func (e *evidence) readDodges(dodgers engine.Seats) {
	for seat := range dodgers.All() {
		e.note(seat, clue{moleDodges, "inferno.reason.dodged", engine.NoSeat})
	}
}

// withWhispers returns the evidence with what people have whispered to the bot. It is for belief alone, and never for reasons.
func (e *evidence) withWhispers(view *inferno.View, whispers []voice.Remark) *evidence {
	if len(whispers) == 0 {
		return e
	}
	private, round := *e, inferno.Round{}
	for _, whisper := range whispers {
		if said, fits := view.Heard(whisper.Seat, whisper.Statement); fits {
			round.Said = append(round.Said, said)
		}
	}
	private.readTalk(&round, view.Seats(), view.Spared())
	return &private
}

func (e *evidence) readSupport(said inferno.Said, c clue) {
	e.note(said.Target, c)
	if isHigh(said.Role) {
		e.link(said.Seat, said.Target, pairVouches)
	} else {
		e.link(said.Seat, said.Target, pairTrusts)
	}
}

func (e *evidence) readBallot(round *inferno.Round, ballot *inferno.Ballot, spared engine.Seats) {
	var justSpared engine.Seats
	for _, verdict := range round.Verdicts {
		if verdict.Spared {
			justSpared = justSpared.With(verdict.Seat)
		}
	}
	for voter := range ballot.Cast.All() {
		target, choices := ballot.Votes[voter], ballot.Candidates.Without(voter)
		if target == engine.NoSeat {
			continue
		}
		e.link(voter, target, pairVotesAgainst)
		// A voter whose partner is on the ballot has one choice fewer, so each other choice is likelier.
		for other := range choices.Without(target).All() {
			e.link(voter, other, float64(choices.Len())/float64(choices.Len()-1))
		}
		for other := range ballot.For(target).All() {
			if other > voter {
				e.link(voter, other, pairVotesAlike)
			}
		}
		switch {
		case spared.Has(target):
			e.note(voter, clue{moleAttacksSpared, "inferno.reason.attacked-spared", target})
		case justSpared.Has(target) && ballot.RunOff == 0:
			e.note(voter, clue{molePushesSpared, "inferno.reason.pushed-spared", target})
		}
	}
}

func isHigh(role engine.Role) bool { return role == inferno.Chief || role == inferno.Confidant }
