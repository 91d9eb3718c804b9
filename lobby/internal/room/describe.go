package room

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/match"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/updates"
)

// show ends a task: everybody is sent what is new for their point of view.
func (t *Table) show() {
	var changes match.Changes
	if t.Match != nil {
		changes = t.Match.Changes()
	}
	if t.audience.stale {
		t.info = t.describe()
	}
	if t.audience.stale || changes.Status != nil {
		t.updateListing()
	}
	t.audience.show(t.scene(), changes)
}

func (t *Table) scene() scene {
	now := scene{info: t.info, game: t.Match}
	if t.Match != nil {
		now.events = t.Match.Events()
	}
	return now
}

// describe returns what everybody in the room may know about it.
func (t *Table) describe() *updates.RoomInfo {
	t.replan()
	r, g := t.Room, t.Match
	info := &updates.RoomInfo{
		Code: r.Code, Name: r.Name, State: updates.Waiting, Plan: t.plan, Family: t.plan.Set.Family,
		People: t.heads, StartsAt: t.startsAt, Invite: r.server.Hub.Invite(),
	}
	queued := t.People.Queued(t.plan)
	for _, m := range t.People.Members {
		score := t.People.Scores[m.ID]
		info.Members = append(info.Members, updates.Member{
			Name: m.Name, Sitting: m.Intent == roster.Sit, Queued: slices.Contains(queued, m), Ready: m.Ready, Away: !m.Present(), Guest: m.Guest,
			Wish: m.Wish, Seat: t.seatOf(m.ID), Games: score.Games, Wins: score.Wins,
		})
		if m.ID == t.People.Host {
			info.Host = m.Name
		}
		if viewOf(g, m) == engine.AllSeeing {
			info.Judge = m.Name
		}
	}
	if g != nil {
		info.State, info.Game, info.Family = updates.Ended, g.ID, r.server.Games.Family(g.Family)
		for i, s := range g.Seats {
			away := s.HasOwner() && !g.Lineup.Owner(engine.Seat(i+1)).Present()
			info.Seats = append(info.Seats, updates.SeatInfo{Name: s.Name, Bot: !s.HasOwner(), Minded: s.Minded, Away: away})
		}
	}
	if g.Running() {
		info.State, info.Plan = updates.Playing, g.Plan
	} else if !r.Quick {
		advice := t.adviser.advise(t)
		info.Fits, info.FitsLine, info.Offers, info.Warning = advice.Fits, advice.FitsLine, advice.Offers, advice.Warning
	}
	return info
}

// updateListing shows a public table in the hall while somebody is at it.
func (t *Table) updateListing() {
	var listing updates.Listing
	if t.plan.Public && t.People.AnyonePresent() {
		listing = updates.Listing{
			Code: t.Room.Code, Rules: t.plan.Name, State: t.info.State, Players: len(t.People.Sitters()), Seats: t.plan.Capacity(), Host: t.info.Host,
		}
		if g := t.Match; g.Running() {
			listing.Players, listing.Seats, listing.Round = g.Lineup.Owned().Len(), len(g.Seats), g.Status().Wait.Round
		}
	}
	if listing != t.listing {
		t.listing = listing
		t.Room.server.Hub.List(t.Room, listing)
	}
}
