package lobby

import (
	"slices"
	"strings"
	"testing"

	"nightfall/engine/inferno"
	"nightfall/engine/killing"
	"nightfall/engine/sanguosha"
)

func TestCommandsTakeWordsAsPeopleTypeThem(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "new 三国杀, seats=5")
		ann.do("set 节奏=快速, bots=hard")
		want(w, "the plan", ann.room.Plan.String(), "sanguosha bots=hard pace=fast seats=5")

		code, isCode := AsCode(" " + strings.ToLower(ann.room.Code) + ".")
		want(w, "a code", isCode && code == ann.room.Code, true)
		bob := w.join("bob", "join “"+code+"”.")
		want(w, "joined", bob.room != nil, true)

		cy := w.join("root", strings.ToLower(code))
		cy.do("name cy")
		want(w, "the code alone, once there is a name", cy.room != nil, true)

		for word, tag := range map[string]string{"zh": "zh", "English": "en", "中文": "zh", "自动": "auto"} {
			bob.do("language " + word)
			want(w, word, bob.you.Settings.Language, tag)
		}
		bob.refuses("language klingon", "bad-value")
		bob.do("tips police")
		want(w, "tips outside a game", bob.page.Command, "tips")
	})
}

func TestNoCommandHidesAnother(t *testing.T) {
	var names []string
	for _, cmd := range builtInCommands() {
		if slices.Contains(names, cmd.name) {
			t.Errorf("there are two commands called %s", cmd.name)
		}
		names = append(names, cmd.name)
	}
	for _, set := range slices.Concat(killing.RuleSets(), killing.Descendants(), inferno.RuleSets(), sanguosha.RuleSets()) {
		config, err := set.Configure(0, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, act := range config.Rules.Acts() {
			if slices.Contains(names, string(act.Act)) {
				t.Errorf("a command hides the act %s of %s", act.Act, set.Name)
			}
		}
	}
}

func TestAVerbAnswersThePromptThatDeclaresIt(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(8, "classic")
		bandit, victim := withRole(people, "bandit")[0], withRole(people, "civilian")[0]
		w.until("night", func() bool { return bandit.asked("kill") })
		want(w, "completion", slices.Contains(bandit.client.Complete("ki"), "kill"), true)
		bandit.refuses("vote 2", "not-asked")
		bandit.refuses("kill nobody", "no-such-word")
		bandit.do("kill " + victim.you.Name)
		want(w, "the pick", bandit.chosen.Pick[0], seatOption(victim))
	})
}
