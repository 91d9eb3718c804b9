package lobby

import (
	"slices"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
)

func TestANameBelongsToTheFirstKeyThatPlaysUnderIt(t *testing.T) {
	inWorld(t, func(w *world) {
		w.join("Ann", "").drop()
		w.restart()
		for other, id := range map[string]Identity{"bob": {Login: "ann", Key: keyOf("thief")}, "gus": {Login: "ＡＮＮ"}} {
			thief := w.connect(id, "play classic")
			want(w, "why there is no name", thief.you.NeedName.ID.Name(), "name-taken")
			want(w, "the first command waits", thief.room, nil)
			thief.do("name " + other)
			want(w, "then it runs", thief.room.State, Playing)
		}
		want(w, "the owner", w.connect(Identity{Login: "ann", Key: keyOf("Ann")}, "").you.Name, "Ann")
		want(w, "the owner, as root", w.connect(Identity{Login: "root", Key: keyOf("Ann")}, "").you.Name, "Ann")
	})
}

func TestNamesThatCouldPassForAnotherAreRefused(t *testing.T) {
	inWorld(t, func(w *world) {
		p := w.join("u0_a123", "")
		want(w, "a machine's login", p.you.NeedName.ID.Name(), "name-needed")
		w.wantRefusal(p.client.Say("", "hello"), "name-needed")
		for name, cause := range map[string]string{
			"Judge": "name-reserved", "Judge.": "name-reserved", "Judɡe": "name-reserved", "Secret": "name-reserved", "法官": "name-reserved", "3": "name-start", "\u0430nn": "name-mixed",
			"ann lee": "name-letters", "a-very-long-name-indeed": "name-letters", "a[31m": "name-letters",
		} {
			p.refuses("name "+name, cause)
		}
		for _, login := range []string{"ann\u200b", "a\x1bb", "ann\u3164"} {
			want(w, "why there is no name", w.guest(login, "").you.NeedName.ID.Name(), "name-letters")
		}
		p.do("name 小明")
		p.do("play standard")
		p.refuses("name 小红", "name-fixed")
		want(w, "a program gets a name", w.connect(Identity{Login: "root", Unattended: true}, "").you.NeedName, nil)
	})
}

func TestRenamingAndSettingsPersist(t *testing.T) {
	inWorld(t, func(w *world) {
		p := w.join("root", "settings language=zh")
		p.do("name ann")
		p.do("room r")
		p.do("name anna")
		want(w, "the room's list", p.room.Members[0].Name, "anna")
		p.do("settings ascii=on")
		w.restart()
		you := w.join("root", "").you
		want(w, "remembered", you.Name == "anna" && you.Settings.Language == "zh" && you.Settings.ASCII, true)
		want(w, "the old name is free", w.join("ann", "").you.Name, "ann")
	})
}

func TestTheSameLineLeadsBackToAPlayerWhoseNameIsNotTheLogin(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "")
		for name, c := range map[string]struct{ login, command string }{
			"Danny": {"dan", "name Danny"}, "ann2": {"ann", "name ann2"}, "ann": {"phone", "link " + linkCode(ann)},
		} {
			id := Identity{Login: c.login, Key: keyOf("of " + name)}
			p := w.connect(id, "")
			p.do(c.command)
			p.do("play standard")
			p.drop()
			back := w.connect(id, "")
			want(w, "the name", back.you.Name, name)
			want(w, "the game", back.room != nil && back.room.State == Playing, true)
		}
		want(w, "another login is another player", w.connect(Identity{Login: "eve", Key: keyOf("of Danny")}, "").you.Name, "eve")
		switched := w.connect(Identity{Login: "eve", Key: keyOf("of Danny")}, "")
		switched.do("name Danny")
		want(w, "until it chooses", w.connect(Identity{Login: "eve", Key: keyOf("of Danny")}, "").you.Name, "Danny")
	})
}

func linkCode(p *person) string {
	p.do("link")
	return p.notices[len(p.notices)-1].Text("code")
}

func TestASecondKeyIsAddedByAShortLivedCode(t *testing.T) {
	inWorld(t, func(w *world) {
		laptop := w.join("ann", "")
		phoneID := Identity{Login: "ann", Key: keyOf("phone"), Address: home}
		phone := w.connect(phoneID, "")
		old := linkCode(laptop)
		w.pass(accounts.LinkLife + time.Second)
		phone.refuses("link "+old, "no-such-link")
		code := linkCode(laptop)
		w.guest("gus", "").refuses("link "+code, "guest")
		phone.do("link " + code)
		want(w, "name", phone.you.Name, "ann")
		w.join("bob", "").refuses("link "+code, "no-such-link")

		phone.do("keys")
		want(w, "keys", slices.Equal(phone.page.Data.([]string), []string{keyOf("ann"), keyOf("phone")}), true)
		phone.refuses("unlink 2", "key-in-use")
		phone.do("unlink 1")
		want(w, "the removed key", w.join("ann", "").you.NeedName.ID.Name(), "name-taken")
	})
}

func TestErasingAnAccountFreesItsNameAndHistory(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(2, "classic pace=instant")
		w.finish(people...)
		people[0].refuses("erase", "erase-confirm")
		people[0].do("erase p1")
		people[0].drop()
		heir := w.connect(Identity{Login: "p1", Key: keyOf("other")}, "history")
		want(w, "history under the name", len(heir.page.Data.([]PastGame)), 0)
		people[1].do("replay " + people[1].over.Game)
		want(w, "the name in the old game", people[1].replay.Seats[0].Name == "p1", false)
	})
}

func TestAReplayIsOnlyOfAFinishedGameAndForThoseWhoWereThere(t *testing.T) {
	inWorld(t, func(w *world) {
		ann, stranger := w.join("ann", "play classic pace=instant"), w.join("bob", "")
		watcher := w.guest("wat", "watch "+ann.room.Code)
		ann.refuses("replay "+ann.room.Game, "no-such-game")
		w.finish(ann)
		stranger.refuses("replay "+ann.over.Game, "no-such-game")
		watcher.do("replay " + ann.over.Game)
		roles := slices.DeleteFunc(watcher.replay.Events, func(e engine.Event) bool { return e.Msg.ID.Name() != "role" })
		want(w, "roles in the replay", len(roles), 8)

		updates, err := w.hub.Query(Identity{Login: "root", Key: keyOf("ann")}, "replay "+ann.over.Game)
		want(w, "by key, with no session", err == nil && len(updates) == 2 && ann.bye == nil, true)
		ann.do("play classic pace=instant public=on")
		w.finish(ann)
		stranger.do("replay " + ann.over.Game)
	})
}

func TestOnlyAGameAmongPeopleOnTheirOwnKeysIsRated(t *testing.T) {
	for options, rated := range map[string]bool{"": true, "seats=7": false, "pace=instant": false, "judge=lot": false, "two seats on a key": false} {
		t.Run(options, func(t *testing.T) {
			inWorld(t, func(w *world) {
				last := Identity{Login: "last", Key: keyOf("last")}
				if options == "two seats on a key" {
					options, last.Key = "", keyOf("p1")
				}
				people := w.table(5, "classic "+options)
				people = append(people, w.connect(last, "join "+people[0].room.Code))
				people[0].do("start")
				w.finish(people...)
				player := people[slices.IndexFunc(people, func(p *person) bool { return p.room.Seat != 0 })]
				player.do("stats")
				stats := player.page.Data.(*Stats)
				want(w, "games counted", stats.Games, 1)
				want(w, "rated", len(stats.Ratings) == 1, rated)
			})
		})
	}
}
