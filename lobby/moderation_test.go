package lobby

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nightfall/lobby/internal/admin"
)

func TestMutesIgnoresAndKicksFollowTheAccountAndTheKey(t *testing.T) {
	inWorld(t, func(w *world) {
		boss, ann, troll := w.join("boss", ""), w.join("ann", ""), w.join("troll", "")
		ann.do("ignore troll")
		troll.do("name saint")
		alias := w.connect(Identity{Login: "alias", Key: keyOf("troll"), Address: home}, "")
		for _, p := range []*person{troll, alias} {
			p.say("", "in the hall, "+p.you.Name)
			want(w, "heard by others", boss.heard("in the hall, "+p.you.Name), true)
		}
		ann = w.join("ann", "room friday")
		for _, p := range []*person{troll, alias} {
			p.do("room friday")
			p.say("", "in the room")
		}
		want(w, "what ann heard", slices.ContainsFunc(ann.all, func(u Update) bool { _, chat := u.(*Chat); return chat }), false)
		ann.do("unignore alias")
		troll.say("", "sorry")
		want(w, "after unignore", ann.heard("sorry"), true)

		boss.do("mute saint")
		troll.do("name angel")
		for _, p := range []*person{troll, alias} {
			w.wantRefusal(p.client.Say("", "again"), "muted")
		}
		boss.do("unmute angel")
		alias.say("", "thanks")

		ann.do("kick angel")
		troll.do("name other")
		troll.refuses("room friday", "kicked")
		w.connect(Identity{Login: "third", Key: keyOf("troll"), Address: home}, "").refuses("room friday", "kicked")
	})
}

func TestANameThatLooksLikeAnothersIsRefused(t *testing.T) {
	inWorld(t, func(w *world) {
		w.join("joel", "").drop()
		w.guest("ann", "")
		want(w, "at sign-in", w.join("joeI", "").you.NeedName.ID.Name(), "name-alike")
		want(w, "a guest", w.guest("joeI", "").you.NeedName.ID.Name(), "name-alike")
		w.join("bob", "").refuses("name aոո", "name-alike")
	})
}

func TestAnAdminListsRoomsFreesNamesAndGivesANewKey(t *testing.T) {
	inWorld(t, func(w *world) {
		boss, ann := w.join("boss", ""), w.join("ann", "room friday")
		w.join("bob", "room monday").do("leave")
		w.join("cy", "play classic").drop()
		ann.refuses("rooms all", "admin-only")
		want(w, "the refusal names the key", strings.Contains(ann.client.Do("free bob").Error(), keyOf("ann")), true)
		boss.do("rooms all")
		var states []string
		for _, r := range boss.page.Data.([]admin.Room) {
			states = append(states, r.Name+" "+r.State+" "+r.Rules+" "+strings.Join(r.People, ","))
		}
		want(w, "rooms", strings.Join(states, "|"), "friday waiting standard ann| playing classic cy|monday dormant  ")

		boss.refuses("free cy", "free-playing")
		boss.do("free ann")
		want(w, "the holder", ann.you.Name+ann.room.Members[0].Name, "ann2ann2")
		want(w, "the holder's usual line", w.join("ann", "").you.Name, "ann2")
		want(w, "the name's heir", w.connect(Identity{Login: "ann", Key: keyOf("heir")}, "").you.Name, "ann")
		boss.refuses("free room friday", "free-open")
		boss.do("free room monday")
		boss.refuses("join monday", "no-such-room")

		boss.do("rekey cy")
		code := boss.notices[len(boss.notices)-1].Text("code")
		back := w.connect(Identity{Login: "laptop", Key: keyOf("new")}, "link "+code)
		want(w, "back in their game", back.you.Name == "cy" && back.room.State == Playing, true)
		boss.refuses("stats laptop", "no-such-player")
		boss.refuses("rekey bob SHA256:short", "not-a-fingerprint")
		key := "SHA256:" + strings.Repeat("A", 43)
		boss.do("rekey bob " + key)
		want(w, "by fingerprint", w.connect(Identity{Login: "bob", Key: key}, "").you.Name, "bob")
	})
}

func TestABrowserHoldsANameLinksAndSharesItsAccountsBan(t *testing.T) {
	inWorld(t, func(w *world) {
		browser := Identity{Key: "web:0123456789", Address: home}
		phone := w.connect(browser, "room friday")
		want(w, "it is asked", phone.you.NeedName.ID.Name(), "name-needed")
		phone.do("name ann")
		want(w, "and remembered", w.connect(browser, "").room.Name, "friday")
		laptop := w.connect(Identity{Login: "root", Key: keyOf("ann")}, "link "+linkCode(w.connect(browser, "")))
		want(w, "linked", laptop.you.Name, "ann")
		laptop.do("keys")
		want(w, "how it is listed", strings.Contains(laptop.page.Sections[0].Lines[0].String(), "lobby.page.browser"), true)

		w.join("boss", "").do("ban " + keyOf("ann"))
		_, err := w.hub.Connect(browser, "")
		w.wantRefusal(err, "banned")
	})
}

func TestOnAPrivateServerABrowserGetsInOnlyByALinkFromAListedKey(t *testing.T) {
	inWorld(t, func(w *world) {
		refused := func(id Identity, command, cause string) {
			t.Helper()
			_, err := w.hub.Connect(id, command)
			w.wantRefusal(err, cause)
		}
		browser, second := Identity{Key: "web:one", Address: home}, Identity{Key: "web:two", Address: home}
		code := linkCode(w.join("ann", ""))
		refused(browser, "play", "private-server")
		refused(browser, "link AAAA-AAAA-AAAA", "no-such-link")
		refused(Identity{Key: keyOf("unlisted")}, "link "+code, "private-server")
		phone := w.connect(browser, "link "+code)
		want(w, "linked", phone.you.Name == "ann" && phone.noticed("linked"), true)
		refused(second, "link "+linkCode(phone), "no-such-link")

		phone = w.connect(browser, "")
		want(w, "the page is named", linkCode(phone) != "" && phone.noticed("link-browser"), true)
		w.config.Policy.Allowed = []string{}
		phone.must("reload", w.hub.SetPolicy(w.config.Policy))
		want(w, "it goes with the key", phone.bye.Why.ID.Name(), "private-server")
	}, func(c *Config) {
		c.Policy.Allowed, c.Policy.Invite.Web = []string{keyOf("ann")}, "https://play.example.com"
	})
}

func TestACodeGivenAsANameIsUsedAndNeverShown(t *testing.T) {
	inWorld(t, func(w *world) {
		host := w.join("host", "room friday")
		for i, write := range []func(string) string{
			strings.TrimSpace, strings.ToLower,
			func(code string) string { return strings.ReplaceAll(code, "-", "") },
			func(code string) string { return "ssh -t play.example.com link " + code },
		} {
			code := linkCode(w.join("mary", ""))
			phone := w.connect(Identity{Key: "web:" + strconv.Itoa(i), Address: home}, "room friday")
			phone.do("name " + write(code))
			want(w, write(code), phone.you.Name+" in "+phone.room.Name, "mary in friday")
		}
		want(w, "people in the room", len(host.room.Members), 2)

		gus, back := w.guest("gus", ""), w.guest("root", "")
		back.refuses("name G9L6-3C77-5H2X", "no-such-rejoin")
		back.do("name " + gus.you.Code)
		want(w, "by a rejoin code", back.you.Name, "gus")

		for _, wrong := range []string{"G9L6-3C77-5H2X", "g9l6-3c77-5h2", "G9L6-3C77-5H2O"} {
			host.refuses("name "+wrong, "no-such-link")
		}
		want(w, "as a login", w.join("G9L6-3C77-5H2X", "").you.NeedName.ID.Name(), "looks-like-code")
		w.wantRefusal(host.client.Say("", "G9L6-3C77-5H2X"), "looks-like-code")
		for _, name := range []string{"anna-mary-beth", "alexander234", "bob-the-2nd"} {
			host.do("name " + name)
			want(w, "a name that is no code", host.you.Name, name)
		}
	})
}

func TestAMistypedFirstCommandLeavesASessionAndAGameAlone(t *testing.T) {
	inWorld(t, func(w *world) {
		boss, id := w.join("boss", "play classic"), Identity{Login: "boss", Key: keyOf("boss"), Address: home}
		for command, cause := range map[string]string{"whoo": "no-such-command", "reload": "no-such-command", "join": "usage"} {
			_, err := w.hub.Connect(id, command)
			w.wantRefusal(err, cause)
			want(w, "the session goes on", boss.bye == nil, true)
		}
		boss.drop()
		_, err := w.hub.Connect(id, "whoo")
		w.wantRefusal(err, "no-such-command")
		want(w, "with nothing to lose", w.join("ann", "whoo").noticed("no-such-command"), true)
	})
}

func TestTheOwnerAndTheTableAreToldOfAKeyFromAnAdmin(t *testing.T) {
	inWorld(t, func(w *world) {
		boss, people, inHall := w.join("boss", ""), w.game(2, "classic"), w.join("ann", "")
		allTold := func(kind string) {
			t.Helper()
			for _, p := range people {
				want(w, p.you.Name+" is told "+kind, p.noticed(kind), true)
				p.notices = nil
			}
		}
		key := "SHA256:" + strings.Repeat("A", 43)
		boss.do("rekey p2 " + key)
		allTold("key-granted")
		boss.do("rekey p2")
		allTold("code-granted")
		sent := boss.notices[len(boss.notices)-1]
		want(w, "the way in for a browser", sent.Text("page"), "https://play.example.com")
		w.connect(Identity{Key: "web:new", Address: home}, "link "+sent.Text("code"))
		allTold("key-granted")
		boss.do("rekey ann " + key)
		want(w, "in the hall", inHall.noticed("key-granted"), true)
		want(w, "under another login", w.connect(Identity{Login: "annie", Key: key}, "").noticed("other-account"), true)
		want(w, "a first account", inHall.noticed("other-account"), false)
		boss.refuses("free room "+people[0].room.Code, "free-code")
		for _, command := range []string{"rooms", "help"} {
			boss.do(command)
			want(w, command+" points to rooms all", strings.Contains(fmt.Sprint(boss.page.Sections), "lobby.page.all-rooms"), true)
		}
	}, func(c *Config) { c.Policy.Invite.Web = "https://play.example.com" })
}
