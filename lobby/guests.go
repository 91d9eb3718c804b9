package lobby

import (
	"cmp"
	"slices"

	"nightfall/engine"
)

// A guest who drops and connects again without the rejoin code is a new player, with a numbered name.
// With the host's consent, the room takes the two for one person.

func (m *member) cameAs() string { return cmp.Or(m.asked, fold(m.Name)) }

// formerSelves lists the absent guests who came under the same name as this one, those with a seat first.
func (r *room) formerSelves(m *member) (former []*member) {
	for _, other := range r.Members {
		if m.Guest && m.client != nil && other.Guest && other.client == nil && other.cameAs() == m.cameAs() {
			former = append(former, other)
		}
	}
	slices.SortStableFunc(former, func(a, b *member) int { return int(b.seat) - int(a.seat) })
	return former
}

// presentSelf returns the guest who has come under an absent one's name, or else that member.
func (r *room) presentSelf(absent *member) *member {
	for _, m := range r.Members {
		if slices.Contains(r.formerSelves(m), absent) {
			return m
		}
	}
	return absent
}

// reunite gives a guest the seat and the score of their former selves, who leave.
func (r *room) reunite(m *member, former []*member) error {
	if seat := former[0].seat; r.live() && seat != engine.NoSeat {
		if err := r.substitute(m, seat); err != nil {
			return err
		}
	}
	r.announce(engine.M("lobby.notice.is-guest", engine.Text("name", m.Name), engine.Text("guest", former[0].Name)))
	for _, old := range former {
		if tally, played := r.Scores[old.ID]; played {
			r.Scores[m.ID] = score{Games: r.Scores[m.ID].Games + tally.Games, Wins: r.Scores[m.ID].Wins + tally.Wins}
			delete(r.Scores, old.ID)
		}
		if r.Owner == old.ID {
			r.Owner = m.ID
		}
		r.leave(old)
	}
	return nil
}
