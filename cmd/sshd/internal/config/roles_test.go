package config

import (
	"fmt"
	"strings"
	"testing"
)

const sampleRoles = `[house-rules.friday]
rules = "custom"
options = "deal=bandit:2,nun,warden,police,civilian:4"

[roles.nun]
name = { en = "Nun", zh = "修女" }
side = "town"
abilities = [{ do = "block" }]

[roles.warden]
name = "Warden"
side = "town"
seems = "bandits"
abilities = [{ do = ["block", "protect"], when = "night", uses = 2, self = false, repeat = false }]
`

func TestRolesMeanTheSameHoweverTheyAreWritten(t *testing.T) {
	dir := t.TempDir()
	want := load(t, sources(write(t, dir, "n.toml", sampleRoles)))
	equal(t, "the roles", want.Roles, []string{"nun", "warden"})
	equal(t, "the house rules", len(want.Policy.HouseRules), 1)
	written := asSaved(sampleRoles)
	written["capitals"] = strings.NewReplacer("roles.nun", "Roles.Nun", "side", "Side", "do =", "DO =", "zh", "ZH").Replace(sampleRoles)
	written["headings"] = strings.Replace(sampleRoles, `abilities = [{ do = "block" }]`, "[[roles.nun.abilities]]\ndo = \"block\"", 1)
	for how, text := range written {
		equal(t, how, load(t, sources(write(t, dir, "n.toml", text))).Policy.Definitions, want.Policy.Definitions)
	}
}

func TestAFaultInARoleNamesItsLineItsCauseAndTheChoices(t *testing.T) {
	const nun = "[roles.nun]\nside = 'town'\n"
	var tooMany strings.Builder
	for i := range mostRoles + 1 {
		fmt.Fprintf(&tooMany, "[roles.r%d]\nside = 'town'\n", i)
	}
	dir := t.TempDir()
	for _, fault := range []struct{ text, line, says string }{
		{"\n[roles.nun]\nname = 'Nun'", "2", `role "nun": it has no side: add side = "town", "bandits" or "own"`},
		{"[roles.nun]\nside = 'good'", "2", `side cannot be "good": use town, bandits or own`},
		{"[roles.nun]\nside = 'own'", "2", `needs a goal: add goal = "voted-out", "last-alive" or "survive"`},
		{nun + "goal = 'survive'", "3", "only a role on its own side"},
		{nun + "Abilites = []", "3", `unknown key "abilites": use name, about, side`},
		{nun + "SIDE = 'town'", "2", "given twice"},
		{nun + "welcome = 'hi'", "3", "move it above"},
		{nun + "abilities = ['block']", "3", `a list such as [{ do = "block" }]`},
		{nun + "abilities = [\n{ do = 'block' },\n{ do = 'blok' },\n]", "5", `do cannot be "blok": use block, protect, cure`},
		{nun + "abilities = [\n{ do = 'block' },\n\n{ uses = 1 },\n]", "6", "an ability needs do"},
		{nun + "[[roles.nun.abilities]]\ndo = 'block'\n[[roles.nun.abilities]]\ndo = 'kill'\nwhen = 'noon'", "7", "night, first-night, day or death"},
		{nun + "abilities = [{ do = 'kill', when = 'day', repeat = false }]", "3", `repeat = false is for when = "night"`},
		{nun + "[roles.nun.abilities]\ndo = 'kill'\nuses = 0", "5", "a whole number from 1 to 99"},
		{nun + "abilities = [{ do = 'cure', when = 'day' }]", "3", `cure cannot be done at "day": use night or first-night`},
		{nun + "abilities = [{ do = ['link', 'kill'] }]", "3", "an ability of its own"},
		{nun + "abilities = [" + strings.Repeat("{ do = 'kill' },", 9) + "]", "3", "the most is 8"},
		{nun + "abilities = [{ do: 'block' }]", "3", "in place of a colon"},
		{nun + "abilities = [{ do = block }]", "3", "put text in quotes"},
		{nun + "abilities = [{ do = 'block'，uses = 1 }]", "3", "a plain space, = and comma"},
		{nun + "name = { en = 'Nun', zh = “修女” }", "3", "straight quotes"},
		{nun + "team = True", "3", "in lower case"},
		{nun + "team = 'false'", "3", "without quotes"},
		{nun + "team = 'bandits'", "3", `knows = "bandits"`},
		{nun + "votes = '2'", "3", "from 0 to 9, without quotes"},
		{nun + "votes = nan", "3", "from 0 to 9"},
		{nun + "survives = 1", "3", "{ kill = 1, vote = 1 }"},
		{nun + "\nsurvives.poison = 1", "4", "use kill or vote"},
		{nun + "name = { en = 'Nun', cn = '修女' }", "3", `the language "cn": use en or zh`},
		{nun + "name = ''", "3", "from 1 to 24"},
		{nun + "name = 2026-01-01", "3", `"text"`},
		{nun + `about = "\u001b[2J"`, "3", "control character"},
		{"[roles.witch]\nside = 'town'", "1", `already uses "witch"`},
		{"[roles.'a,b']\nside = 'town'", "1", "letters, digits or hyphens"},
		{nun + "[roles.NUN]\nside = 'town'", "3", "the same key"},
		{"[roles]\nside = 'town'", "2", "[roles.nun]"},
		{"roles = ['nun']", "1", "[roles.nun]"},
		{"[[roles.nun]]\nside = 'town'", "1", "one pair of brackets"},
		{"[role.nun]\nside = 'town'", "1", "a role under [roles.NAME]"},
		{tooMany.String(), "401", "at most 200"},
		{nun + "[house-rules.a]\nrules = 'custom deal=bandit,monk,civilian:4'", "3", "nun"},
		{nun + "[house-rules.a]\nrules = 'custom deal=nun:5'", "3", "would win at once"},
	} {
		path := write(t, dir, "n.toml", fault.text)
		if _, err := Load(sources(path)); err == nil || !strings.HasPrefix(err.Error(), path+":"+fault.line+": ") || !strings.Contains(err.Error(), fault.says) {
			t.Errorf("%.90q gave %v, want line %s and %q", fault.text, err, fault.line, fault.says)
		}
	}
}

func TestAHouseRuleIsNotBlamedForItsRolesFault(t *testing.T) {
	_, err := Load(sources(write(t, t.TempDir(), "n.toml", strings.Replace(sampleRoles, `"block" }`, `"pray" }`, 1))))
	if err == nil || strings.Contains(err.Error(), "\n") || !strings.Contains(err.Error(), `:8: role "nun"`) {
		t.Errorf("got %v, want the role's fault alone", err)
	}
}
