package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"nightfall/internal/sshtest"
)

const hostRoles = `
[roles.nun]
name = { en = "Nun", zh = "修女" }
about = "Prays {all} <bad>night</>."
side = "town"
abilities = [{ do = "block" }]

[roles.hermit]
side = "own"
goal = "last-alive"
abilities = [{ do = "poison", uses = 1 }]

[roles.oracle]
side = "town"
abilities = [{ do = "check" }]

[house-rules.friday]
rules = "custom"
options = "deal=bandit,nun:4,hermit pace=instant public=off"
`

func TestSimulateAndHearKnowAHostsRoles(t *testing.T) {
	file := writeFile(t, filepath.Join(t.TempDir(), "n.toml"), "admin-keys = 'unreadable'"+hostRoles)
	if o := simulated(t, "friday --games 5 --config "+file); o.Seats != 6 || len(o.Wins) != 3 || o.Unfinished != 0 {
		t.Errorf("the house rule gave %+v", o)
	}
	nightfall(t, "simulate", "custom", "deal=bandit,nun:3,hermit", "--games", "2", "--smart", "hermit", "--config", file).succeeded(t, "5 seats", "hermit   normal")
	nightfall(t, "simulate", "custom", "deal=bandit,nun:4").failed(t, "nun", "vigilante")
	nightfall(t, "simulate", "custom", "--config", writeFile(t, file+"2", "[roles.a]\nside = 1")).failed(t, "n.toml2:2", "town, bandits or own")
	for line, heard := range map[string]string{
		"我是修女": `{"act":"claim","word":"nun"}`, "oak is the nun": `{"act":"trust","target":2}`, "oak is the hermit": `{"act":"suspect","target":2}`,
		"I am the oracle, oak is a bandit": `{"act":"report","target":2,"word":"bandit"}`,
	} {
		out, errs, _ := runHear(t, "custom deal=bandit,nun:2,oracle,hermit --names ann,oak --config "+file, `{"seat":1,"text":"`+line+`"}`)
		contains(t, out+errs, heard)
	}
}

func TestAGameKeepsItsRolesWhenTheFileChanges(t *testing.T) {
	dir, key := t.TempDir(), sshtest.NewKey(t)
	file := writeFile(t, filepath.Join(dir, "nightfall.toml"), hostRoles)
	nightfall(t, "check-config", file).succeeded(t, "roles: nun, hermit, oracle")
	h := spawn(t, dir, "--config", file)
	ann := h.connect("ann", key).API("new friday")
	ann.Await("room")
	ann.Do("start")
	ann.Await("prompt")

	writeFile(t, file, strings.NewReplacer(`"Nun"`, `"Abbess"`, `"block"`, `"track"`).Replace(hostRoles))
	h.signal(syscall.SIGHUP)
	contains(t, h.logged("settings reloaded")["roles"].(string), "nun")
	contains(t, h.connect("bob", nil).Run("rules friday", "").Out, "Abbess", "may track", "Prays {all} <bad>night</>.")
	h.stop(syscall.SIGTERM)

	h = spawn(t, dir) // with no file at all
	ann = h.connect("ann", key).API("")
	ann.Await("prompt")
	ann.Do("rules")
	if over := ann.PlayOut(); !slices.Contains(over.Roles, "nun") {
		t.Errorf("the game ended with %s", over.Raw)
	}
	contains(t, ann.Output(), "Nun", "may block")
}

func TestTheLastListOfRolesHasAHostsNamesForThem(t *testing.T) {
	dir := t.TempDir()
	h := spawn(t, dir, "--config", writeFile(t, filepath.Join(dir, "nightfall.toml"), hostRoles))
	ann := h.connect("ann", sshtest.NewKey(t)).Start("plain new friday")
	ann.Type("/start\n")
	ann.Expect("Night 1")
	ann.Type("/end\ny\n")
	ann.Expect("The roles:")
	ann.Expect(": Nun")
}

func TestTheManualsRolesCanBePlayed(t *testing.T) {
	manual, err := os.ReadFile("../../docs/roles.md")
	must(t, err)
	example := regexp.MustCompile("(?s)```toml(.*?)```").FindSubmatch(manual)[1]
	file := writeFile(t, filepath.Join(t.TempDir(), "nightfall.toml"), string(example))
	nightfall(t, "simulate", "friday", "--games", "2", "--config", file).succeeded(t, "custom, 9 seats")
}

func TestAHostsRolesReadWell(t *testing.T) {
	const roles = `
[roles.owl]
name = "Night Owl"
plural = "Night Owls"
side = "town"
[roles.gossip]
name = "Town Gossip"
about = "Sees who visits"
side = "bandits"
[house-rules.friday]
rules = "werewolf"
options = `
	dir := t.TempDir()
	file := func(deal string) string {
		return writeFile(t, filepath.Join(dir, "nightfall.toml"), roles+"'deal="+deal+"'")
	}
	nightfall(t, "check-config", file("wolf:2,owl,gossip,seer,villager:2")).failed(t, "3 wolves (2 wolves and 1 Town Gossip)")
	nightfall(t, "check-config", file("wolf:2, Night Owl, gossip")).failed(t, "key and not its name")

	ann := spawn(t, dir, "--config", file("wolf,gossip,owl:5")).connect("ann", nil)
	rules := ann.Run("rules friday", "").Out
	contains(t, rules, "5 Night Owls", "Sees who visits. Knows", "Town Gossip (wolves)", "Night Owl (village)", "/look ")
	if strings.Contains(rules, "a witch and a hunter") {
		t.Errorf("the page names roles that are not dealt:\n%s", rules)
	}
	contains(t, ann.Run("rules owl", "").Out, "Night Owl", "Side: the")
	contains(t, ann.Run("rules fryday", "").Err, "friday")
}
