package lobby

import (
	"fmt"
	"testing"

	"nightfall/engine"
)

func (p *person) memberNames() (names []string) {
	for _, m := range p.room.Members {
		names = append(names, m.Name)
	}
	return names
}

func TestTheWaitingRoomCountsOnlyThoseWhoWouldPlay(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(8, "classic seats=5 judge=host")
		host := people[0]
		people[1].drop()
		want(w, "people", host.room.People, 6)
		for i, m := range host.room.Members {
			want(w, m.Name+" is queued", m.Queued, i == 7)
		}
		host.do("start")
		want(w, "the table is told who is missing", host.noticed("left-out"), true)
		want(w, "and so are they", w.join("p2", "").noticed("queued"), true)
	})
}

func TestAWatcherIsTheLastToBecomeHost(t *testing.T) {
	inWorld(t, func(w *world) {
		host := w.join("ann", "new classic")
		watcher, player := w.join("wes", "watch "+host.room.Code), w.join("bob", "join "+host.room.Code)
		host.do("leave")
		want(w, "the host", watcher.room.Host, "bob")
		player.do("leave")
		want(w, "the host", watcher.room.Host, "wes")
	})
}

func TestAnEmptyRoomWhoseOwnerHasNoKeyGoesToWhoeverComes(t *testing.T) {
	inWorld(t, func(w *world) {
		for room, owner := range map[string]*person{"guests": w.guest("gus", ""), "erased": w.join("eve", ""), "kept": w.join("kim", "")} {
			owner.do("room " + room)
			owner.do("set approve=on")
			owner.do("leave")
			if room == "erased" {
				owner.do("erase eve")
			}
			next := w.guest("new-"+room, "")
			if room == "kept" {
				next.refuses("room kept", "nobody-to-approve")
				continue
			}
			next.do("room " + room)
			want(w, "the host of "+room, next.room.IsHost, true)
		}
	})
}

func TestAKnockCanBeSeenHandedOnAndDeclined(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(2, "classic")
		people[0].do("set approve=on")
		eve := w.join("eve", "join "+people[0].room.Code)
		people[0].do("host p2")
		want(w, "the new host is told", people[1].noticed("knock"), true)
		people[1].do("people")
		want(w, "the last line", people[1].page.Sections[0].Lines[2].ID.Name(), "knocking")
		people[1].do("kick eve")
		want(w, "the answer", eve.noticed("declined"), true)
		eve.refuses("join "+people[0].room.Code, "kicked")
	})
}

func TestAPauseAtNightLeavesATeamOnItsOwnChannel(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(7, "standard")
		people[0].do("pause")
		channels := withRole(people, "police")[0].clock.Channels
		want(w, "the channels", fmt.Sprint(channels), fmt.Sprint([]Channel{{Name: engine.ChannelTeam}, {Name: engine.ChannelTable}}))
	})
}

func TestTheHostCanMakeOneGuestOfThoseWhoCameUnderOneName(t *testing.T) {
	inWorld(t, func(w *world) {
		host := w.join("ann", "room club")
		w.guest("gus", "room club").drop()
		gus := w.guest("gus", "room club")
		want(w, "the host is asked", host.noticed("claims-place"), true)
		host.do("allow gus")
		want(w, "between games", fmt.Sprint(host.memberNames()), "[ann gus2]")

		host.do("start")
		seat, role := gus.room.Seat, gus.role()
		gus.drop()
		gus = w.guest("gus", "room club")
		host.do("allow gus2")
		want(w, "the seat and the role", gus.room.Seat == seat && gus.role() == role, true)
		want(w, "in a game", fmt.Sprint(host.memberNames()), "[ann gus]")
	})
}

func TestTheJudgeAndTheCallOutlastAChangeOfGameOrName(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(2, "standard judge=p2 talk=voice")
		people[1].do("name Uno")
		people[0].do("game police")
		want(w, "the rules", people[0].room.Plan.String(), "police judge=Uno talk=voice")
		people[0].do("start")
		want(w, "the judge alone is sent the seats in play", people[1].clock.InPlay != 0 && people[0].clock.InPlay == 0, true)
	})
}

func TestBanningAGuestByNameShutsNobodyElseOutUnasked(t *testing.T) {
	inWorld(t, func(w *world) {
		boss, gus, ann := w.join("boss", ""), w.guest("gus", ""), w.join("ann", "")
		boss.refuses("ban gus", "ban-shared")
		want(w, "nobody is dropped", gus.bye == nil && ann.bye == nil, true)
		ann.drop()
		boss.do("ban gus")
		want(w, "the guest is dropped", gus.bye != nil, true)
	})
}

func TestAnAnswerThatCrossesWithTheEndIsToldThatTheGameIsOver(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "play classic")
		prompt := ann.prompt
		ann.do("end")
		w.wantRefusal(ann.client.Answer(prompt.ID, prompt.DefaultPick()), "over")
	})
}
