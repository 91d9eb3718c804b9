package lobby

import (
	"slices"
	"testing"

	"nightfall/lobby/internal/standing"
)

func winsOf(p *person, command string) *standing.Table {
	p.do(command)
	return p.page.Data.(*standing.Table)
}

func TestARoomRemembersWinsGamesAndSetupsAcrossEveningsAndRestarts(t *testing.T) {
	inWorld(t, func(w *world) {
		var games []string
		annsWins := 0
		for evening := range 2 {
			ann, gus := w.join("ann", "room friday"), w.guest("gus", "room friday")
			if evening == 0 {
				ann.do("game classic seats=5 pace=instant")
				ann.do("keep Small")
				gus.refuses("keep mine", "host-only")
			} else {
				want(w, "completion", slices.Equal(ann.client.Complete("load s"), []string{"load small"}), true)
				ann.refuses("load large", "no-such-setup")
				ann.do("load small")
			}
			want(w, "the set-up", gus.room.Plan.String(), "classic pace=instant seats=5")
			ann.do("start")
			ann.refuses("load small", "game-running")
			w.finish(ann, gus)
			if games = append(games, ann.over.Game); ann.over.Result.Winners.Has(ann.room.Seat) {
				annsWins++
			}
			ann.do("game inferno")
			ann.do("leave")
			gus.do("leave")
			w.restart()
		}

		eve := w.join("eve", "")
		eve.refuses("wins", "no-memory")
		eve.refuses("replay "+games[0], "no-such-game")
		eve.do("room friday")
		table := winsOf(eve, "wins")
		want(w, "people", len(table.People), 2)
		for _, p := range table.People {
			want(w, p.Name+"'s games with bots", p.WithBots.Games, 2)
			want(w, p.Name+"'s wins", p.Name != "ann" || p.Wins == annsWins, true)
		}
		eve.do("games")
		listed := eve.page.Data.([]PastGame)
		want(w, "the games, newest first", len(listed) == 2 && listed[0].Game == games[1], true)
		eve.do("replay " + games[0])
		want(w, "a newcomer sees the game", len(eve.replay.Events) > 0, true)

		eve.refuses("season", "owner-only")
		ann := w.join("ann", "room friday")
		ann.do("season")
		want(w, "the room is told", eve.noticed("season"), true)
		ann.refuses("season", "season-empty")
		want(w, "the new season", len(winsOf(eve, "wins").People), 0)
		want(w, "the old one", len(winsOf(eve, "wins 1").People), 2)
		ann.do("drop small")
		ann.do("setups")
		want(w, "set-ups", len(ann.page.Data.([]standing.Setup)), 0)
	})
}

func TestARoomsPastGameShowsItsTalkOnlyToThoseWhoWereThere(t *testing.T) {
	inWorld(t, func(w *world) {
		ann, bob := w.join("ann", "room friday"), w.join("bob", "room friday")
		ann.do("game sanguosha seats=2 pace=instant")
		ann.do("start")
		bob.say("", "between us")
		w.finish(ann, bob)
		eve := w.join("eve", "room friday")
		for p, lines := range map[*person]int{ann: 1, eve: 0} {
			p.do("replay " + ann.over.Game)
			want(w, p.you.Name+"'s lines", len(p.replay.Talk), lines)
		}
		ann.do("wins")
		ann.do("new")
		ann.refuses("games", "no-memory")
		want(w, "not offered", slices.ContainsFunc(ann.client.Commands(), func(c Command) bool { return c.Name == "wins" }), false)
	})
}
