package bot

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
	"nightfall/engine/simulate"
	"nightfall/internal/words"
)

func typed(seat engine.Seat, act engine.Act, target engine.Seat, word string) engine.Input {
	reading := engine.Reading{Acts: []engine.Statement{{Act: act, Target: target, Word: word}}}
	return engine.Hear(seat, engine.Heard{Reading: reading, Channel: engine.ChannelTable, To: engine.Everyone})
}

func TestWordsAreWeighedAgainstDeeds(t *testing.T) {
	focus := func(seat, target engine.Seat) engine.Input { return typed(seat, engine.ActIntend, target, "") }
	talk := func(inputs ...engine.Input) []engine.Input { return inputs }
	const eight = "ruler rebel loyalist rebel rebel rebel loyalist defector"
	saving := map[int]string{3: "peach"}
	playScenes(t, []scene{
		{name: "left to itself, a Loyalist hits seat 4 first", roles: five, bot: 3, want: "^action:attack target:4"},
		{name: "but hits whom the Ruler names", roles: five, bot: 3, talk: talk(focus(1, 2)), want: "^action:attack target:2"},
		{name: "by command too", roles: five, bot: 3, talk: talk(engine.State(1, engine.Statement{Act: engine.ActIntend, Target: 2})), want: "^action:attack target:2"},
		{name: "unless he takes it back", roles: five, bot: 3, talk: talk(focus(1, 2), engine.Unsay(1)), want: "^action:attack target:4"},
		{name: "a stranger's call is nothing to it", roles: five, bot: 3, talk: talk(focus(5, 2)), want: "^action:attack target:4"},
		{
			name: "nor will it hit one who has shielded the Ruler", roles: five, bot: 3, talk: talk(focus(1, 4)),
			hands: map[int]string{2: "duel", 4: "negate"}, script: "2:duel 2:1 4:negate", want: "target:2", shun: "^action:attack target:4",
		},
		{name: "a Rebel does not take the Ruler's orders", roles: five, bot: 2, talk: talk(focus(1, 3)), want: "^action:attack target:1"},
		{name: "the Ruler's suspicion tips the scale", roles: five, bot: 3, talk: talk(typed(1, engine.ActSuspect, 2, "")), want: "^action:attack target:2"},
		{name: "the Ruler strikes a silent neighbour", roles: eight, bot: 1, want: "^action:attack target:2"},
		{name: "and spares one who says that they are loyal", roles: eight, bot: 1, talk: talk(typed(2, engine.ActClaim, 0, "loyalist")), want: "target:8", shun: "target:2"},
		{
			name: "but a blow at the Ruler outweighs the claim", roles: five, bot: 3, talk: talk(typed(2, engine.ActClaim, 0, "loyalist")),
			script: "2:attack 2:1", want: "^action:attack target:2",
		},
		{
			name: "a helper leaves the leader for its team-mate's target", cast: "zhang-fei zhang-fei", bot: 2, talk: talk(focus(6, 3)),
			hands: map[int]string{2: "kirin-bow"}, script: "1:helpers", want: "kirin-bow action:attack target:3",
		},
		{
			name: "a likely friend who pleads gets a Peach", roles: "ruler loyalist loyalist rebel rebel rebel defector", bot: 3, hands: saving,
			talk:   talk(typed(2, engine.ActClaim, 0, "loyalist"), typed(1, engine.ActTrust, 2, ""), typed(2, engine.ActPlead, 0, "")),
			script: strings.Repeat("1:attack 1:2 ", 4), want: "peach:peach",
		},
		{
			name: "an enemy who pleads does not", roles: five, bot: 3, hands: saving, talk: talk(typed(2, engine.ActClaim, 0, "rebel"), typed(2, engine.ActPlead, 0, "")),
			script: strings.Repeat("1:attack 1:2 ", 4), want: "peach:pass",
		},
	})
}

var anyChannel = []engine.ChannelName{engine.ChannelTable, engine.ChannelTeam}

// chatter plays a game in which seat 2 stands for a person, who says something at each turn. It returns the events.
func chatter(t *testing.T, mode sgs.Mode, n int) (*engine.Config, []engine.Event) {
	config, chance := configure(t, mode, 0), rand.New(rand.NewPCG(16, uint64(n)))
	match := simulate.NewMatch(simulate.Plan{Config: config, Maker: New, Seed: 16, Level: engine.LevelNormal}, n)
	var events []engine.Event
	match.OnEvent = func(event engine.Event) { events = append(events, event) }
	match.OnDecision = func(_ engine.Seat, p engine.Prompt, _ engine.Decision) {
		if p.Text.ID == sgs.PromptAction && chance.IntN(4) == 0 {
			act := []engine.Act{engine.ActIntend, engine.ActSuspect, engine.ActQuestion}[chance.IntN(3)]
			word := []string{engine.AskRole, engine.AskSuspect, engine.AskWhy}[chance.IntN(3)]
			if err := match.Game.Apply(typed(2, act, engine.Seat(1+chance.IntN(config.Seats)), word)); err != nil {
				t.Fatal(err)
			}
		}
	}
	match.Play()
	return config, events
}

// speeches returns all that a bot says as it follows some events. Recast may change an event before the bot sees it.
func speeches(config *engine.Config, events []engine.Event, seat engine.Seat, people engine.Seats, recast func(engine.Event) (engine.Msg, bool)) (said []engine.Msg) {
	b := New(config.Rules, seat, engine.LevelNormal, nil).(*bot)
	for _, event := range events {
		if m, seen := recast(event); seen {
			if b.Observe(m); config.Set.Family.Trait(m).Has(engine.TraitTalk) && b.player(seat).Alive {
				for _, s := range b.Talk(anyChannel, people) {
					said = append(said, *s.Reason)
				}
			}
		}
	}
	return said
}

func TestSpeechIsShortAndRareAndGivesNothingAway(t *testing.T) {
	kinds := map[string]bool{}
	for n := range 12 {
		config, events := chatter(t, modes[n%3], n)
		heard, spoken := 0, 0
		for _, event := range events {
			heard += int(when(event.Msg.ID == engine.EventHeard, 1))
		}
		for seat := range engine.FirstSeats(config.Seats).Without(2).All() {
			own := func(e engine.Event) (engine.Msg, bool) { return e.Msg, e.To.Has(seat.Viewer()) }
			public := func(e engine.Event) (engine.Msg, bool) { return e.Msg, e.To.Has(engine.Spectator) }
			said := speeches(config, events, seat, engine.SeatsOf(2), own)
			if !slices.EqualFunc(said, speeches(config, events, seat, engine.SeatsOf(2), public), engine.Msg.Equal) {
				t.Errorf("game %d: seat %d would speak otherwise if it knew neither its role nor its hand", n, seat)
			}
			if speeches(config, events, seat, 0, own) != nil {
				t.Errorf("game %d: seat %d speaks with no person at the table", n, seat)
			}
			for _, m := range said {
				if err := words.Check(m); err != nil || len(strings.Fields(words.Reader{}.Text(m))) > 11 {
					t.Errorf("%q: %v", words.Reader{}.Text(m), err)
				}
				spoken++
				kinds[strings.TrimRight(string(m.ID), "123")] = true
			}
		}
		if spoken > heard+2*config.Seats {
			t.Errorf("game %d: the bots say %d lines to the person's %d", n, spoken, heard)
		}
	}
	for _, l := range []line{sayAgreed, sayRefused, sayLoyal, sayRuler, sayDefy, sayShrug, saySuspect, sayLost, sayFocus, sayThanks, sayPlea} {
		if !kinds[string(l)] {
			t.Errorf("no bot said %s", l)
		}
	}
}

func TestTheRulersAnswerFitsWhatWasSaid(t *testing.T) {
	for act, want := range map[engine.Act]line{engine.ActIntend: sayDefy, engine.ActSuspect: sayRuler, engine.ActTrust: ""} {
		b := New(nil, 1, engine.LevelNormal, nil).(*bot)
		b.memory.crown = 1
		if b.cueReply(2, engine.Statement{Act: act, Target: 1}, 0, false); b.voice.next.line != want {
			t.Errorf("to %s he answers %q, not %q", act, b.voice.next.line, want)
		}
	}
}

func TestTalkInTheMiddleOfAMoveLeavesThePlan(t *testing.T) {
	b, plan := New(nil, 1, engine.LevelNormal, nil).(*bot), move{skill: bluff, named: sgs.Duel}
	b.plan = plan
	if b.Observe(engine.EventHeard.With(engine.Who("seat", 2))); b.plan != plan {
		t.Errorf("the plan became %+v", b.plan)
	}
}
