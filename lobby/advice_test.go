package lobby

import (
	"slices"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/killing"
)

func TestFiveFriendsAreOfferedOnlyTablesThatMeasureFair(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(5, "classic bandits=2")
		host := people[0]
		want(w, "nothing before it is measured", host.room.Fits == nil && host.room.Offers == nil && host.room.Warning == nil, true)
		w.pass(time.Minute)
		want(w, "everybody is warned of two bandits among five", people[4].room.Warning != nil, true)
		host.check(*host.room.Warning, *host.room.FitsLine)
		want(w, "the fair house rule fits", slices.Contains(host.room.Fits, "even"), true)
		want(w, "the lopsided one does not", slices.Contains(host.room.Fits, "uneven"), false)

		host.do(host.room.Offers[0].Command)
		want(w, "the warning goes with the table", host.room.Warning, nil)
		host.do("start")
		want(w, "seats", len(host.room.Seats), 5)
		want(w, "bandits and police", len(withRole(people, "bandit"))*10+len(withRole(people, "police")), 11)
	}, func(c *Config) {
		c.NoAdvice, c.Games = false, slices.DeleteFunc(c.Games, func(g Game) bool { return g.Rules.Name != "classic" })
		c.Policy.HouseRules = []HouseRule{
			{Name: "even", Rules: "classic", Options: []string{"police=1", "doctors=1"}}, {Name: "uneven", Rules: "classic", Options: []string{"bandits=2"}},
		}
	})
}

func TestAHostsRolesAreDealtAndAGameOutlastsAChangeOfThem(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(4, "custom deal=bandit,nun,civilian:2 pace=instant")
		host := people[0]
		host.do("look 修女")
		host.do("start")
		nun := people[slices.IndexFunc(people, func(p *person) bool { return p.asked("block") })]
		role := nun.saw("role")[0]

		w.config.Policy.Definitions = nil
		host.must("reload", w.hub.SetPolicy(w.config.Policy))
		want(w, "the room is told", host.noticed("rules-gone"), true)
		w.join("ann", "").refuses("new custom deal=bandit,nun,civilian:2", "no-such-role")
		name := nun.you.Name
		w.restart()
		people = []*person{w.join(name, "")}
		for _, other := range slices.DeleteFunc([]string{"p1", "p2", "p3", "p4"}, func(n string) bool { return n == name }) {
			people = append(people, w.join(other, ""))
		}
		want(w, "the same role", people[0].saw("role")[0].Equal(role) && people[0].asked("block"), true)
		w.finish(people...)
		want(w, "played to its end", people[0].over.Stopped, nil)
		people[0].do("stats")
		want(w, "the role in the record", people[0].page.Data.(*Stats).Roles[0].Role, "nun")
		want(w, "the next game is one that can be dealt", people[0].room.Plan.Options[engine.DealKey], "")
	}, func(c *Config) {
		for _, set := range killing.Descendants() {
			c.Games = append(c.Games, Game{Rules: set})
		}
		c.Policy.Definitions = engine.Definitions{}
		nun := map[string]any{"name": map[string]any{"en": "Nun", "zh": "修女"}, "side": "town", "abilities": []any{map[string]any{"do": "block"}}}
		if err := killing.DeclareRole(c.Policy.Definitions, "nun", nun); err != nil {
			t.Error(err)
		}
	})
}
