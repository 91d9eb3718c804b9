package roster

import (
	"cmp"
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/typed"
)

// A guest who drops and connects again without the rejoin code is a new player, with a numbered name.
// With the host's consent, the room takes the two for one person.

func (m *Member) cameAs() string { return cmp.Or(m.Asked, typed.Fold(m.Name)) }

// FormerSelves lists the absent guests who came under the same name as this one, those with a seat first.
func (r *Roster) FormerSelves(m *Member) (former []*Member) {
	for _, other := range r.Members {
		if m.Guest && m.Present() && other.Guest && !other.Present() && other.cameAs() == m.cameAs() {
			former = append(former, other)
		}
	}
	slices.SortStableFunc(former, func(a, b *Member) int { return cmp.Compare(r.room.SeatOf(b.ID), r.room.SeatOf(a.ID)) })
	return former
}

// PresentSelf returns the guest who has come under an absent one's name, or else that member.
func (r *Roster) PresentSelf(absent *Member) *Member {
	return cmp.Or(r.first(func(m *Member) bool { return slices.Contains(r.FormerSelves(m), absent) }), absent)
}

// Reunite gives a guest the score and the standing of their former selves, who are then to leave.
func (r *Roster) Reunite(m *Member, former []*Member) {
	r.room.News.Announce(engine.M("lobby.notice.is-guest", m.NameArg(), engine.Text("guest", former[0].Name)))
	for _, old := range former {
		if score, played := r.Scores[old.ID]; played {
			r.AddScore(m.ID, score)
			delete(r.Scores, old.ID)
		}
		if r.Owner == old.ID {
			r.Owner = m.ID
		}
	}
}
