package killing_test

import (
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/internal/words"
)

func TestAnAbilityKeepsToItsLimits(t *testing.T) {
	g := mafia(t, "bandit warden", `warden = { side = "town", abilities = [{ do = ["block", "protect"], uses = 2, self = false, repeat = false }] }`)
	want(t, "on himself", g.offers(2, 2), false)
	g.night(moves{1: 9, 2: 9}).vote(nil).until("night")
	want(t, "on the same seat again", g.offers(2, 9), false)
	g.night(moves{1: 9, 2: 8}).vote(nil).until("night")
	want(t, "the dead", g.dead(), "9")
	want(t, "with no use left", g.prompt(2).Text.ID, killing.PromptHunch)
}

func TestAnAbilityByDay(t *testing.T) {
	g := mafia(t, "bandit gunner sleuth nun",
		`gunner = { side = "town", abilities = [{ do = "kill", when = "day", uses = 1 }] }`,
		`sleuth = { side = "town", abilities = [{ do = "check", when = "day" }] }`,
		`nun = { side = "town", abilities = [{ do = "block", when = "day" }] }`)
	wantRefusal(t, g.act(2, killing.ActUse, 9), "only during a speech")
	g.until("debate").acts(2, killing.ActUse, 9).acts(3, killing.ActUse, 1).acts(4, killing.ActUse, 1)
	want(t, "the dead", g.dead(), "9")
	want(t, "the debate waits for him", g.Pending().Has(9), false)
	wantText(t, g.log(3), "Day 1 check: 1 is a bandit.")
	wantRefusal(t, g.act(3, killing.ActUse, 2), "used that power")
	want(t, "after a night with the bandit blocked", g.vote(nil).night(moves{1: 8}).dead(), "9")
	wantRefusal(t, g.until("debate").act(2, killing.ActUse, 1), "used that power")
	wantRefusal(t, g.act(3, killing.ActUse, 9), "another living player")
}

func TestVotesAndSurvivalAsDeclared(t *testing.T) {
	g := mafia(t, "bandit elder", `elder = { side = "town", votes = 3, survives = { vote = 1 } }`).vote(moves{2: 9, 1: 8, 3: 8})
	want(t, "three votes against two", g.dead(), "9")
	want(t, "voted out once", g.out(2).dead(), "9")
	want(t, "and twice", g.out(2).dead(), "9 2")
}

func TestASurvivorSharesAnyWin(t *testing.T) {
	const hermit = `hermit = { side = "own", goal = "survive" }`
	want(t, "alive", mafia(t, "bandit hermit", hermit).out(1).Result().Winners.Has(2), true)
	want(t, "dead", mafia(t, "bandit hermit", hermit).night(moves{1: 2}).out(1).Result().Winners.Has(2), false)
}

func TestAHostsWordsStayText(t *testing.T) {
	g := mafia(t, "bandit nun", `nun = { name = { en = "<bad>{seat}", zh = "修女.甲" }, about = "{x?a|b} </>", side = "town", abilities = [{ do = "block" }] }`)
	wantText(t, g.page(2, engine.TopicRole), "You are a <bad>{seat}.", "{x?a|b} </>", "At night, may block one player.")
	wantText(t, g.out(1).page(engine.Spectator, engine.TopicStory), "<bad>{seat}")
	for _, language := range words.Languages() {
		if language.Tag() == "zh" {
			wantText(t, words.Reader{Language: language, Seat: 2}.Text(g.last(2, "role")), "修女.甲")
		}
	}
	want(t, "the role in the result", g.Result().Roles[1], "nun")
}

func TestADealThatCannotBePlayedIsRefusedWithTheReason(t *testing.T) {
	own := declared(t, `boss = { side = "bandits", votes = 4 }`+"\n"+`spy = { side = "town", knows = "masons" }`)
	for rules, says := range map[string]string{
		"custom deal=civilian:5":                         "the town would win at once",
		"custom deal=bandit:3,civilian:3":                "Deal at most 2",
		"custom deal=accomplice,civilian:4":              "none of them to help",
		"custom deal=bandit,jester:4":                    "nobody on the town's side",
		"custom deal=boss,civilian:4":                    "half the votes from the start",
		"custom deal=bandit,spy,civilian:3":              "“masons”",
		"custom deal=bandit,civilian:4 win=police":       "a role that checks",
		"custom deal=bandit,wizard,civilian:3":           "boss",
		"custom deal=bandit,civilian":                    "4 to 16",
		"custom deal=bandit:9,civilian:9":                "4 to 16",
		"custom deal=bandit:0,civilian:5":                "bandit:2",
		"werewolf deal=wolf:2,villager:7":                "use win=all",
		"werewolf deal=wolf:2,seer,witch,hunter,guard:4": "use win=all",
	} {
		_, err := hosted(t, rules, own)
		if err == nil {
			t.Fatalf("%s was taken", rules)
		}
		wantRefusal(t, err, says)
	}
}

func TestTheMarksOnABanditsPromptStayInTheirOwnGame(t *testing.T) {
	const raider = `raider = { side = "bandits", abilities = [{ do = "kill", when = "first-night", shared = true }] }`
	marked := func(g *table) (seats engine.Seats) {
		for _, option := range g.prompt(1).Options {
			if option.Marks&engine.MarkAlly != 0 {
				seats = seats.With(option.Seat)
			}
		}
		return seats
	}
	first := deal(t, "custom kill=never", "raider raider civilian civilian civilian civilian civilian", raider)
	want(t, "the bandit's allies", marked(first), engine.SeatsOf(2))
	second := deal(t, "custom", "civilian civilian bandit civilian civilian civilian civilian")
	want(t, "a civilian's allies at another table", marked(second), engine.Seats(0))
}
