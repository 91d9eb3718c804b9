package accounts_test

import (
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"nightfall/lobby/internal/accounts"
	lt "nightfall/lobby/internal/lobbytest"
	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/internal/names"
)

func newRegistry(t *testing.T) *accounts.Registry {
	return accounts.New(lt.Store(t), &moderation.Allowances{})
}

func keyed(login string) accounts.Identity {
	return accounts.Identity{Login: login, Key: "SHA256:" + login}
}

func create(r *accounts.Registry, id accounts.Identity) (*accounts.Account, error) {
	proof, err := r.Create(id, names.Of(id.Login), 0)
	if err != nil {
		return nil, err
	}
	return r.Use(proof), nil
}

func rename(r *accounts.Registry, a *accounts.Account, name string) string {
	return lt.Cause(r.Rename(a, names.Of(name), accounts.Identity{}.Address))
}

func anyKey(string) bool { return true }

func TestALookAlikeIsRefusedWhetherItsModelIsHereOrNot(t *testing.T) {
	r := newRegistry(t)
	r.Release(lt.Must(create(r, keyed("ann"))))
	lt.Must(create(r, keyed("joel")))
	gus, bob := lt.Must(create(r, accounts.Identity{Login: "gus"})), lt.Must(create(r, keyed("joei")))
	for _, name := range []string{"aոո", "ann.", "joeI", "ɡus"} {
		lt.Equal(t, "a rename to "+name, rename(r, bob, name), "name-alike")
	}
	lt.Equal(t, "a new key", lt.CauseOf(create(r, keyed("aոո"))), "name-alike")
	lt.Equal(t, "a new guest", lt.CauseOf(create(r, accounts.Identity{Login: "jоel"})), "name-alike")
	lt.Equal(t, "one's own name in another case", rename(r, bob, "Joei"), "")
	r.Release(gus)
	lt.Equal(t, "like a guest who has gone", rename(r, bob, "ɡus"), "")
	lt.Equal(t, "the name that was given up", lt.CauseOf(create(r, keyed("joei"))), "")
}

func TestOneOfManyWhoAskAtOnceGetsAName(t *testing.T) {
	r := newRegistry(t)
	var asking sync.WaitGroup
	var mu sync.Mutex
	owners, guests := 0, map[string]bool{}
	for i := range 12 {
		asking.Go(func() {
			owner, _ := create(r, accounts.Identity{Login: []string{"joel", "joeI"}[i%2], Key: "SHA256:" + strconv.Itoa(i)})
			guest := lt.Must(create(r, accounts.Identity{Login: "gus"}))
			mu.Lock()
			defer mu.Unlock()
			if guests[guest.Name().Shown] = true; owner != nil {
				owners++
			}
		})
	}
	asking.Wait()
	lt.Equal(t, "owners", owners, 1)
	lt.Equal(t, "guests with a name of their own", len(guests), 12)
}

func TestAGuestWhoseNameAKeyHasTakenComesBackWithANumber(t *testing.T) {
	r := newRegistry(t)
	proof := lt.Must(r.Create(accounts.Identity{}, names.Of("gus"), 0))
	r.Release(r.Use(proof))
	r.Release(lt.Must(create(r, keyed("gus"))))
	back := r.Use(lt.Must(r.Resume(accounts.Identity{}, proof.Code)))
	lt.Equal(t, "the guest", []any{back.ID, back.Name().Shown}, []any{proof.ID, "gus2"})
}

func TestAFreedNameIsNotTakenBackByTheUsualLine(t *testing.T) {
	r := newRegistry(t)
	ann := lt.Must(create(r, keyed("ann")))
	lt.Must(r.Free(lt.Must(r.Find("ANN"))))
	lt.Equal(t, "the holder", ann.Name().Shown, "ann2")
	lt.Equal(t, "their ssh line", lt.Must(r.Returning(keyed("ann"))).ID, ann.ID)
	lt.Equal(t, "a newcomer", lt.CauseOf(create(r, accounts.Identity{Login: "ann", Key: "SHA256:new"})), "")
}

func TestALinkCodeWorksOnceInTimeAndFromATrustedKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRegistry(t)
		ann, phone := lt.Must(create(r, keyed("ann"))), accounts.Identity{Key: "web:abcdef0123"}
		late := r.NewLink(ann.ID, "SHA256:ann", time.Minute)
		<-time.After(time.Minute)
		lt.Equal(t, "too late", lt.CauseOf(r.Link(phone, late, anyKey)), "no-such-link")

		code := r.NewLink(ann.ID, "SHA256:ann", time.Minute)
		lt.Equal(t, "a rename meanwhile", rename(r, ann, "anna"), "")
		lt.Equal(t, "from a key that is not trusted", lt.CauseOf(r.Link(phone, code, func(string) bool { return false })), "no-such-link")
		lt.Equal(t, "linked", lt.Must(r.Link(phone, code, anyKey)).ID, ann.ID)
		lt.Equal(t, "again", lt.CauseOf(r.Link(keyed("eve"), code, anyKey)), "no-such-link")
		lt.Equal(t, "the browser's next visit", lt.Must(r.Returning(phone)).Name, "anna")

		lt.Equal(t, "removed", lt.Must(r.Unlink(ann, "SHA256:ann", "2")), phone.Key)
		lt.Equal(t, "and after that", lt.Must(r.Returning(phone)).ID, 0)
	})
}
