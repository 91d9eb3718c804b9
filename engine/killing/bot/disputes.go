package bot

import (
	"math"
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/killing/internal/roles"
)

// How likely each kind of player is to come forward with a role, and how a liar's reports fall.
const (
	holderClaims   = 0.6
	banditClaims   = 0.2
	decoyClaims    = 0.5
	townsmanClaims = 0.01
	// otherRoles scales a liar's claims for a role that does not check.
	otherRoles = 0.4

	// How often the holders of a role let a false claim of it stand, and how often when that keeps the town in the game.
	holdsBack, holdsBackToLive = 0.05, 0.2

	// slowToObject is the chance that a holder who is free to speak has not yet done so.
	slowToObject = 0.15
	// speaksFirst scales a bandit's claims where nobody else has claimed the role: he mostly lies in answer to another.
	speaksFirst = 0.5

	liarAccusesTownsman = 0.8
	liarAccusesPartner  = 0.1
	liarClears          = 0.6

	// How often a true report is wrong: from a line that was misread, from watching visits, and of one who claims to seem a bandit.
	misheard, misseen, excusedHit = 0.01, 0.1, 0.5

	// Bandits seldom leave a known policeman alive, unless a doctor may be watching or a partner needs him disbelieved.
	policeSurvives, policeSurvivesDoctor = 0.4, 0.85

	// mostStories bounds the work when a whole table claims one role.
	mostStories = 6
)

// dispute is the stories of one role, and every way to take them. Given the bandits, each role's is weighed by itself.
type dispute struct {
	stories  []*story
	tellers  engine.Seats
	readings []reading
	excused  engine.Seats

	banditLies          float64
	otherLies           [mostStories + 1]float64 // by how many who are no bandits lie
	falseHit, falseMiss float64
	sum                 float64 // of the readings, for the set of bandits in hand
}

// reading is one way to take a role's stories: these tellers are true, and the others lie.
type reading struct {
	honest                  engine.Seats
	accused, cleared, saved engine.Seats
	prior                   float64
	weight, credit          float64 // for the set of bandits in hand, and summed over all sets
}

func (t *thought) disputes(k *knowledge) (all []dispute) {
	for _, part := range t.cast {
		d := dispute{excused: t.evidence.excused, falseHit: t.falseHit, falseMiss: t.falseMiss}
		for i := range t.evidence.stories {
			if s := &t.evidence.stories[i]; s.role == part.Role && len(d.stories) < mostStories {
				d.stories, d.tellers = append(d.stories, s), d.tellers.With(s.teller)
				d.falseHit = max(d.falseHit, misheard*when(s.typed))
			}
		}
		if d.tellers == 0 {
			continue
		}
		scale := 1.0
		if !checks(part.Role) {
			scale, d.falseHit, d.falseMiss = otherRoles, misseen, liarClears
		}
		d.banditLies, d.otherLies[0] = scale*banditClaims, 1
		if d.tellers.Len() == 1 {
			d.banditLies *= speaksFirst
		}
		for n := range mostStories {
			// There are only so many decoys.
			d.otherLies[n+1] = d.otherLies[n] * scale * (townsmanClaims + decoyClaims*float64(max(0, t.decoys-n))/float64(t.others))
		}
		// With no reading, a known holder has told a story that cannot be true, and the stories are left out.
		if d.readings = t.readings(&d, part, k); len(d.readings) > 0 {
			all = append(all, d)
		}
	}
	return all
}

func (t *thought) readings(d *dispute, part roles.Part, k *knowledge) []reading {
	holders, others := k.holders(part.Role)
	silent := holders &^ d.tellers
	cards := part.Count - silent.Len()
	all, claims := []reading{{prior: 1}}, holderClaims
	if t.duels && part.Role == t.checker {
		claims = 1 // he is of no use otherwise
	}
	for i, s := range d.stories {
		if s.torn || others.Has(s.teller) {
			continue
		}
		for _, r := range all {
			believed := r.honest.Len()
			if believed >= cards || slices.ContainsFunc(d.stories[:i], func(o *story) bool { return r.honest.Has(o.teller) && !s.agrees(o) }) {
				continue
			}
			r.honest, r.accused, r.cleared, r.saved = r.honest.With(s.teller), r.accused|s.accused, r.cleared|s.cleared, r.saved|s.saved
			r.prior *= claims * float64(cards-believed) / float64(t.others-believed) * t.survival(s)
			over := t.policeLose && part.IsPolice() && t.loners == 0 && (r.honest|silent).Len() == t.rules.Police && (r.honest|silent)&t.alive == 0
			if !over {
				all = append(all, r)
			}
		}
	}
	if silent == 0 && (part.Team != "" || d.tellers.Len() >= part.Count) {
		all[0].prior = t.unopposed(d, part)
	}
	return slices.DeleteFunc(all, func(r reading) bool { return holders&d.tellers&^r.honest != 0 })
}

// unopposed is the likelihood that no true holder of a role would have spoken up, were all its stories lies.
func (t *thought) unopposed(d *dispute, part roles.Part) float64 {
	first := d.stories[0]
	debated := t.rules.Speeches == killing.SpeechesFree && (first.day < t.view.Round() || t.view.Phase() == killing.PhaseVote)
	var could, unheard float64
	for seat := range (t.view.Seats() &^ d.tellers).All() {
		s := t.view.Seat(seat)
		if s.Shown {
			continue
		}
		// Whoever is killed at night is seldom the one card in question, or the table would have to doubt every claim.
		weight := 1 - 0.5*when(!s.Alive)
		could += weight
		stoodAside := part.Role == t.checker && !t.policeLose && t.view.Stood() != 0 && !t.view.Stood().Has(seat) // a checker runs for sheriff
		switch {
		case first.since.Has(seat) || stoodAside || s.Alive && debated:
		case s.Alive && t.rules.Speeches == killing.SpeechesFree:
			unheard += weight * slowToObject
		default:
			unheard += weight
		}
	}
	shy := holdsBack
	if t.policeLose && part.IsPolice() {
		shy = holdsBackToLive
	}
	return shy + (1-shy)*math.Pow(unheard/max(could, 1), float64(min(part.Count, 2)))
}

// survival is the likelihood that the bandits killed others who told no story in the nights after a checker's true claim.
func (t *thought) survival(s *story) float64 {
	odds, died := 1.0, t.view.Seat(s.teller).Died
	for _, death := range t.view.Deaths() {
		if !checks(s.role) || death.Cause != killing.Killed || death.Round <= s.day || died != 0 && death.Round >= died || t.evidence.storyOf(death.Seat).role == s.role {
			continue
		}
		if t.guarded || t.duels {
			odds *= policeSurvivesDoctor
		} else {
			odds *= policeSurvives
		}
	}
	return odds
}

// weigh returns the likelihood of the role's stories, if these are the bandits.
func (d *dispute) weigh(bandits engine.Seats) float64 {
	var lies [mostStories]float64
	for i, s := range d.stories {
		lies[i] = times(liarClears, s.cleared|s.saved) * times(liarAccusesPartner, s.accused&bandits) * times(liarAccusesTownsman, s.accused&^bandits)
		if bandits.Has(s.teller) {
			lies[i] *= d.banditLies
		}
	}
	d.sum = 0
	for i := range d.readings {
		r := &d.readings[i]
		r.weight = 0
		if r.honest&bandits != 0 {
			continue
		}
		wronged := r.accused &^ bandits
		r.weight = r.prior * d.otherLies[(d.tellers&^r.honest&^bandits).Len()] * times(d.falseHit, wronged&^d.excused) *
			times(excusedHit, wronged&d.excused) * times(d.falseMiss, r.cleared&bandits) * times(ownKillOdds, r.saved&bandits)
		for j, s := range d.stories {
			if !r.honest.Has(s.teller) {
				r.weight *= lies[j]
			}
		}
		d.sum += r.weight
	}
	return d.sum
}

// credit shares the final weight of the set that was last weighed among the readings.
func (d *dispute) credit(weight float64) {
	weight /= d.sum
	for i := range d.readings {
		d.readings[i].credit += weight * d.readings[i].weight
	}
}

// times returns a factor once for each of the seats.
func times(factor float64, seats engine.Seats) float64 {
	product := 1.0
	for ; seats != 0; seats &= seats - 1 {
		product *= factor
	}
	return product
}
