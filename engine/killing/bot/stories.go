package bot

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing"
)

// How likely each kind of player is to come forward as police, and how a liar's reports fall.
const (
	policeClaims     = 0.6
	banditClaims     = 0.2
	accompliceClaims = 0.5
	townsmanClaims   = 0.015

	policeHoldBack = 0.2 // from exposing a false claim

	liarAccusesTownsman = 0.8
	liarAccusesPartner  = 0.1
	liarClears          = 0.6

	// Bandits seldom leave a known policeman alive, unless a doctor may be watching.
	policeSurvives, policeSurvivesDoctor = 0.4, 0.85

	// mostStories bounds the work when a whole table claims police.
	mostStories = 6
	// nightsKept is more nights than a game has in which anybody dies.
	nightsKept = 2 * engine.MaxSeats
)

// story is what one seat has told the table as police.
type story struct {
	teller           engine.Seat
	day              int // of the first telling
	accused, cleared engine.Seats
	checked          [nightsKept + 1]engine.Seat // by night
	vague            bool                        // it has two checks for one night
	torn             bool                        // it contradicts itself
}

// readStories collects the stories of those who claim police, or who report checks without another claim.
func readStories(view *killing.View, rules *killing.Rules) (stories []story) {
	if rules.Police == 0 {
		return nil
	}
	for _, said := range view.Statements() {
		report := said.Act == engine.ActReport && said.Word != killing.FoundProtected
		if !report && (said.Act != engine.ActClaim || said.Word != string(killing.Police)) {
			continue
		}
		if claim := view.Seat(said.Seat).Claim; claim != "" && claim != killing.Police {
			continue
		}
		i := slices.IndexFunc(stories, func(s story) bool { return s.teller == said.Seat })
		if i < 0 {
			i, stories = len(stories), append(stories, story{teller: said.Seat, day: said.Day})
		}
		if report {
			stories[i].hear(said, view.Round())
		}
	}
	return stories
}

func (s *story) hear(report killing.Said, round int) {
	if report.Word == killing.FoundBandit {
		s.accused = s.accused.With(report.Target)
	} else {
		s.cleared = s.cleared.With(report.Target)
	}
	// People leave the night out, and it then reads as the latest. So two reports for one night are no lie.
	if night := report.Night; night <= nightsKept && s.checked[night] == engine.NoSeat {
		s.checked[night] = report.Target
	} else if night <= nightsKept && s.checked[night] != report.Target {
		s.vague = true
	}
	s.torn = s.accused&s.cleared != 0 || (s.accused|s.cleared).Len() > round
}

// agrees reports whether two stories could come from one team, which has one check a night and never checks itself.
func (s *story) agrees(other *story) bool {
	for night, target := range s.checked {
		if theirs := other.checked[night]; target != engine.NoSeat && theirs != engine.NoSeat && theirs != target && !s.vague && !other.vague {
			return false
		}
	}
	return !s.accused.Has(other.teller) && !other.accused.Has(s.teller)
}

// asLie is the likelihood of the story from somebody who is not police, if these are the bandits.
func (s *story) asLie(bandits engine.Seats) float64 {
	lie := 1.0
	for range s.cleared.Len() {
		lie *= liarClears
	}
	for accused := s.accused; accused != 0; accused &= accused - 1 {
		if bandits.Has(accused.First()) {
			lie *= liarAccusesPartner
		} else {
			lie *= liarAccusesTownsman
		}
	}
	if bandits.Has(s.teller) {
		return lie * banditClaims
	}
	return lie
}

// otherLiars is the likelihood that so many who are no bandits pose as police. There are only so many accomplices.
func otherLiars(rules *killing.Rules) (odds [mostStories + 1]float64) {
	odds[0] = 1
	for n := range mostStories {
		odds[n+1] = odds[n] * (townsmanClaims + accompliceClaims*float64(max(0, rules.Accomplices-n))/float64(rules.Seats-rules.Bandits))
	}
	return odds
}

// reading is one way to take the stories: these tellers are police, and the others lie.
type reading struct {
	police           engine.Seats
	accused, cleared engine.Seats
	weight           float64
}

func (r *reading) fits(bandits engine.Seats) bool {
	return bandits&(r.police|r.cleared) == 0 && r.accused&^bandits == 0
}

func readings(stories []story, view *killing.View, rules *killing.Rules, people engine.Seats) []reading {
	all := []reading{{weight: 1}}
	for i := range stories[:min(len(stories), mostStories)] {
		s := &stories[i]
		if seat := view.Seat(s.teller); s.torn || seat.Shown && seat.Role != killing.Police {
			continue
		}
		for _, r := range all {
			believed := r.police.Len()
			if believed == rules.Police || slices.ContainsFunc(stories[:i], func(o story) bool { return r.police.Has(o.teller) && !s.agrees(&o) }) {
				continue
			}
			r.police, r.accused, r.cleared = r.police.With(s.teller), r.accused|s.accused, r.cleared|s.cleared
			r.weight *= policeClaims * float64(rules.Police-believed) / float64(rules.Seats-rules.Bandits-believed) * s.survival(stories, view, rules)
			if rules.Win != killing.WinLevel && r.police.Len() == rules.Police && r.police&view.Alive() == 0 {
				continue // the game would be over
			}
			all = append(all, r)
		}
	}
	if len(stories) == 1 && rules.Police > 1 {
		all[0].weight = unchallenged(stories[0].teller, view, people)
	}
	return all
}

// unchallenged is the likelihood that the real police would have let the only story stand, were it a lie.
// It counts the bots that have spoken since. A person may have objected in words that a bot cannot hear.
func unchallenged(teller engine.Seat, view *killing.View, people engine.Seats) float64 {
	var since engine.Seats
	told := false
	for _, said := range view.Statements() {
		if told = told || said.Seat == teller && (said.Act == engine.ActReport || said.Word == string(killing.Police)); told {
			since = since.With(said.Seat)
		}
	}
	others := view.Alive().Without(teller)
	unheard := 1 - float64((since&others&^people).Len())/float64(others.Len())
	return policeHoldBack + (1-policeHoldBack)*unheard*unheard
}

// survival is the likelihood that the bandits killed others who told no story in the nights after a true claim.
func (s *story) survival(all []story, view *killing.View, rules *killing.Rules) float64 {
	odds, died := 1.0, view.Seat(s.teller).Died
	for _, death := range view.Deaths() {
		if death.Cause != killing.Killed || death.Round <= s.day || died != 0 && death.Round >= died ||
			slices.ContainsFunc(all, func(o story) bool { return o.teller == death.Seat }) {
			continue
		}
		if rules.Doctors > 0 {
			odds *= policeSurvivesDoctor
		} else {
			odds *= policeSurvives
		}
	}
	return odds
}

// storyOf returns a seat's story. One who has told none has an empty one.
func (e *evidence) storyOf(seat engine.Seat) story {
	for _, s := range e.stories {
		if s.teller == seat {
			return s
		}
	}
	return story{}
}

func (e *evidence) tellers() (seats engine.Seats) {
	for _, s := range e.stories {
		seats = seats.With(s.teller)
	}
	return seats
}

// withStory returns the evidence as it will be once this seat has claimed police and reported the checks.
func (t *thought) withStory(checks []killing.Deed) *evidence {
	e, own := *t.evidence, t.evidence.storyOf(t.me)
	if own.teller == engine.NoSeat {
		own.teller, own.day = t.me, t.view.Round()
	}
	for _, check := range checks {
		own.hear(killing.Said{Target: check.Target, Word: finding(check), Night: check.Night}, t.view.Round())
	}
	e.stories = append(slices.DeleteFunc(slices.Clone(e.stories), func(s story) bool { return s.teller == t.me }), own)
	e.readings = readings(e.stories, t.view, t.rules, t.people)
	return &e
}

func finding(check killing.Deed) string {
	if check.Yes {
		return killing.FoundBandit
	}
	return killing.FoundClear
}
