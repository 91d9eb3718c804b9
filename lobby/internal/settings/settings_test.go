package settings

import (
	"testing"

	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
	lt "nightfall/lobby/internal/lobbytest"
	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/store"
)

func newKeeper(t *testing.T) (*Keeper, *store.Store) {
	s := lt.Store(t)
	return NewKeeper(s, accounts.New(s, &moderation.Allowances{}), nil, []engine.Choice{{Word: "zh", Label: engine.Literal("中文")}}), s
}

func profileOf(k *Keeper, id store.PlayerID) *Profile {
	p := k.NewProfile()
	p.Adopt(lt.Must(k.store.Player(id)))
	return p
}

func TestWhatIsChosenBeforeANameIsKeptAndAWrongLineChangesNothing(t *testing.T) {
	k, s := newKeeper(t)
	p, ann := k.NewProfile(), lt.Must(s.AddPlayer("ann", "ann", "key"))
	lt.Check(t, p.Change("language=中文"))
	p.Adopt(ann)
	lt.Equal(t, "a wrong value", lt.Cause(p.Change("ascii=on bell=loud")), "bad-value")
	lt.Equal(t, "a wrong key", lt.Cause(p.Change("ascii=on volume=3")), "no-such-setting")
	later := profileOf(k, ann.ID).Settings()
	lt.Equal(t, "in the next session", []any{later.Language, later.ASCII}, []any{"zh", false})
}

func TestNamesIgnoredInTheFirstFormatComeToFollowTheirAccounts(t *testing.T) {
	k, s := newKeeper(t)
	ann, troll := lt.Must(s.AddPlayer("ann", "ann", "shared")), lt.Must(s.AddPlayer("troll", "troll", "shared"))
	lt.Check(t, s.SaveSettings(ann.ID, []byte(`{"options":{"bell":"off"},"ignored":["troll","gus"]}`)))
	profileOf(k, ann.ID)
	lt.Check(t, s.Rename(troll.ID, "saint", "saint"))
	p := profileOf(k, ann.ID)
	lt.Equal(t, "the bell", p.Settings().Bell, false)
	lt.Equal(t, "the list", p.Ignored(), []string{"troll", "gus"})
	lt.Equal(t, "under a new name", p.Ignores(moderation.Speaker{ID: troll.ID, Name: "saint", Key: "shared"}), true)
	lt.Equal(t, "a name that was nobody's", p.Ignores(moderation.Speaker{ID: 9, Name: "Gus"}), true)
	lt.Equal(t, "oneself, on the same key", p.Ignores(moderation.Speaker{ID: ann.ID, Name: "ann", Key: "shared"}), false)
	lt.Check(t, p.Unignore("saint"))
	lt.Equal(t, "afterwards", profileOf(k, ann.ID).Ignored(), []string{"gus"})
}
