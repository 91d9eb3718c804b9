package talk

import "nightfall/engine"

// Stances gathers who spoke against and for each seat, day by day. A speaker's latest word of a day counts.
type Stances []dayOfStances

type dayOfStances struct {
	day                 int
	suspected, believed [engine.MaxSeats + 1]engine.Seats // by target
}

// Add takes the next statement. It ignores an act that takes no side.
func (s *Stances) Add(day int, speaker engine.Seat, act engine.Act, target engine.Seat) {
	if act != engine.ActSuspect && act != engine.ActIntend && act != engine.ActTrust {
		return
	}
	if len(*s) == 0 || (*s)[len(*s)-1].day != day {
		*s = append(*s, dayOfStances{day: day})
	}
	today := &(*s)[len(*s)-1]
	joins, leaves := &today.suspected[target], &today.believed[target]
	if act == engine.ActTrust {
		joins, leaves = leaves, joins
	}
	*joins, *leaves = joins.With(speaker), leaves.Without(speaker)
}

// Lines has one line for each day and each seat that was spoken of.
func (s Stances) Lines() (lines []engine.Msg) {
	for _, day := range s {
		for target, against := range day.suspected {
			if believers := day.believed[target]; against|believers != 0 {
				lines = append(lines, engine.M("engine.stances.line", engine.Num("day", day.day), engine.Who("target", engine.Seat(target)),
					engine.Group("against", against), engine.Group("for", believers)))
			}
		}
	}
	return lines
}
