package main

import (
	"path/filepath"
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
	out, errs, _ := runHear(t, "friday --names ann,oak --config "+file, `{"seat":1,"text":"我是修女"}`)
	contains(t, out+errs, `{"act":"claim","word":"nun"}`)
}

func TestAGameKeepsItsRolesWhenTheFileChanges(t *testing.T) {
	dir, key := t.TempDir(), sshtest.NewKey(t)
	file := writeFile(t, filepath.Join(dir, "nightfall.toml"), hostRoles)
	nightfall(t, "check-config", file).succeeded(t, "roles: nun, hermit")
	h := spawn(t, dir, "--config", file)
	ann := h.connect("ann", key).API("new friday")
	ann.Await("room")
	ann.Do("start")
	ann.Await("prompt")

	writeFile(t, file, strings.NewReplacer(`"Nun"`, `"Abbess"`, `"block"`, `"track"`).Replace(hostRoles))
	h.signal(syscall.SIGHUP)
	h.logged("settings reloaded")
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
