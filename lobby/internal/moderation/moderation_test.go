package moderation

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"nightfall/lobby/internal/accounts"
	lt "nightfall/lobby/internal/lobbytest"
	"nightfall/lobby/store"
)

func TestABrowserStandsOrFallsWithTheKeysOfItsAccount(t *testing.T) {
	s := lt.Store(t)
	door := lt.Must(NewDoor(s))
	ann := lt.Must(s.AddPlayer("ann", "ann", "SHA256:ann"))
	lt.Check(t, s.AddKey(ann.ID, "web:ann"))
	lt.Check(t, s.AddKey(ann.ID, "SHA256:unlisted"))
	lt.Must(s.AddPlayer("bob", "bob", "web:bob"))
	verdicts := func() (causes []string) {
		for _, key := range []string{"web:ann", "web:bob", "web:new", "SHA256:unlisted", "SHA256:boss"} {
			causes = append(causes, lt.Cause(door.Admits(accounts.Identity{Key: key})))
		}
		return causes
	}
	lt.Equal(t, "on a public server", verdicts(), []string{"", "", "", "", ""})
	door.SetKeys([]string{"SHA256:boss"}, []string{"SHA256:ann"})
	lt.Equal(t, "on a private one", verdicts(), []string{"", "private-server", "private-server", "private-server", ""})

	lt.Check(t, door.Ban(store.Ban{Target: "SHA256:ann"}))
	lt.Check(t, door.Ban(store.Ban{Target: "SHA256:boss"}))
	door = lt.Must(NewDoor(s))
	door.SetKeys([]string{"SHA256:boss"}, nil)
	lt.Equal(t, "after bans and a restart", verdicts(), []string{"banned", "", "", "", ""})
}

var (
	troll = accounts.Person{ID: 1, Name: "troll", Keys: []string{"SHA256:a", "web:b"}}
	guest = accounts.Person{ID: 2, Name: "gus"}
	// followed says whether what is set against those two covers a speaker.
	followed = map[Speaker]bool{
		{1, "renamed", "SHA256:added-later"}: true,
		{7, "other", "SHA256:a"}:             true,
		{8, "other", "web:b"}:                true,
		{2, "renamed", ""}:                   true,
		{9, "GUS", ""}:                       true,
		{10, "troll", "SHA256:heir"}:         false,
		{11, "gus", "SHA256:heir"}:           false,
		{12, "ann", ""}:                      false,
	}
)

func TestAMuteFollowsTheAccountAndItsKeysUntilItEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var mutes Mutes
		mutes.Set(troll, time.Hour)
		mutes.Set(guest, time.Minute)
		for speaker, covered := range followed {
			lt.Equal(t, speaker.Name+" "+speaker.Key, mutes.Check(speaker) != nil, covered)
		}
		<-time.After(time.Minute)
		lt.Check(t, mutes.Check(Speaker{ID: guest.ID}))
		mutes.Set(accounts.Person{ID: 7, Name: "other", Keys: []string{"SHA256:a"}}, 0)
		lt.Check(t, mutes.Check(Speaker{ID: troll.ID}))
	})
}

func TestIgnoringFollowsTheAccountAndItsKeys(t *testing.T) {
	list := lt.Must(lt.Must(lt.Must(Ignores{}.With(troll)).With(guest)).With(troll))
	lt.Equal(t, "names", list.Names(), []string{"gus", "troll"})
	for speaker, covered := range followed {
		lt.Equal(t, speaker.Name+" "+speaker.Key, list.Has(speaker), covered)
	}
	lt.Equal(t, "undone by the name in the list", lt.Must(list.Without(accounts.Person{Name: "Troll"})).Names(), []string{"gus"})
	lt.Equal(t, "by the new name", lt.Must(list.Without(accounts.Person{ID: 2, Name: "renamed"})).Names(), []string{"troll"})
	lt.Equal(t, "a stranger", lt.CauseOf(list.Without(accounts.Person{ID: 12, Name: "ann"})), "not-ignored")
}

func TestAnAllowanceIsForAWholeNetworkAndComesBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var a Allowances
		a.SetPerHour(2, 0, 0)
		spend := func(address string) string { return lt.Cause(a.SpendName(netip.MustParseAddr(address))) }
		lt.Equal(t, "within one /64, and then another", []string{spend("2001:db8::1"), spend("2001:db8::2"), spend("2001:db8::3"), spend("2001:db8:1::1")},
			[]string{"", "", "names-per-address", ""})
		<-time.After(31 * time.Minute)
		lt.Equal(t, "later", spend("2001:db8::3"), "")
	})
}
