package bot

import (
	"math/rand/v2"
	"slices"
	"testing"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
	"nightfall/engine/simulate"
)

// relay is a seat that changes hands: at any prompt, a step of a move included, it may be played by a random
// person, or by a new bot that has only the events so far.
type relay struct {
	engine.Bot
	person  engine.Bot
	hire    func() engine.Bot
	chance  *rand.Rand
	history []engine.Msg
	steps   *int // of compound moves that a person began and a bot went on with
	begun   bool
}

func (r *relay) Observe(m engine.Msg) {
	r.history = append(r.history, m)
	r.Bot.Observe(m)
}

func (r *relay) Decide(p engine.Prompt, people engine.Seats) engine.Decision {
	begun := r.begun
	if r.begun = !p.Idle && r.chance.IntN(3) == 0; r.begun {
		return r.person.Decide(p, people)
	}
	if begun && p.CanGoBack {
		if *r.steps++; *r.steps%4 == 0 {
			r.Bot = r.hire()
			for _, m := range r.history {
				r.Bot.Observe(m)
			}
		}
	}
	return r.Bot.Decide(p, people)
}

// The simulator panics at an illegal answer.
func TestABotTakesOverAnywhereAndAnswersLegally(t *testing.T) {
	configs := []*engine.Config{
		configure(t, sgs.ModeTeams, 6), configure(t, sgs.ModeTeams, 6, "dead-see=all"),
		configure(t, sgs.ModeIdentity, 6, "roles=other", "dead-see=all"), configure(t, sgs.ModeIdentity, 10, "roles=other"),
		configure(t, sgs.ModeReincarnation, 5), configure(t, sgs.ModeReincarnation, 8, "reborn-blocks=on"), configure(t, sgs.ModeReincarnation, 10),
	}
	for seats := 2; seats <= 10; seats++ {
		configs = append(configs, configure(t, sgs.ModeIdentity, seats))
	}
	for n := range 24 {
		configs = append(configs, configure(t, modes[n%3], 0, "packs=all"))
	}
	steps := 0
	for n := range max(*tableGames, len(configs)) {
		config := configs[n%len(configs)]
		maker := func(rules engine.Rules, seat engine.Seat, level engine.Level, chance *rand.Rand) engine.Bot {
			hire := func() engine.Bot { return whimsical(rules, seat, level, chance) }
			return &relay{Bot: hire(), hire: hire, person: config.NewBot(nil, seat, level, chance), chance: chance, steps: &steps}
		}
		if simulate.NewMatch(simulate.Plan{Config: config, Maker: maker, Seed: 12, Level: levels[n%len(levels)]}, n).Play() == nil {
			t.Errorf("game %d did not finish", n)
		}
	}
	if steps < 50 {
		t.Errorf("only %d moves were taken over half way", steps)
	}
}

func TestALateBotDecidesAsOneThatWasThereAllAlong(t *testing.T) {
	plan := simulate.Plan{Config: configure(t, sgs.ModeReincarnation, 8), Maker: New, Seed: 13, Level: engine.LevelHard}
	match, compared := simulate.NewMatch(plan, 0), 0
	var events []engine.Event
	match.OnEvent = func(event engine.Event) { events = append(events, event) }
	match.OnDecision = func(seat engine.Seat, p engine.Prompt, decision engine.Decision) {
		if p.Text.ID != sgs.PromptAction {
			return
		}
		late := New(plan.Config.Rules, seat, plan.Level, engine.Seed{}.BotStream(seat))
		for _, event := range events {
			if event.To.Has(seat.Viewer()) {
				late.Observe(event.Msg)
			}
		}
		if compared++; !slices.Equal(late.Decide(p, 0).Pick, decision.Pick) {
			t.Errorf("after %d events a late bot in seat %d does not pick %v", len(events), seat, decision.Pick)
		}
	}
	if match.Play(); compared < 20 {
		t.Errorf("only %d decisions were compared", compared)
	}
}

func TestBeliefsComeCloseToTheTruth(t *testing.T) {
	right, asked := 0, 0
	for n := range 12 {
		var crown *bot
		plan := simulate.Plan{Config: configure(t, sgs.ModeIdentity, 8), Seed: 14, Level: engine.LevelNormal}
		plan.Maker = func(rules engine.Rules, seat engine.Seat, level engine.Level, chance *rand.Rand) engine.Bot {
			b := New(rules, seat, level, chance).(*bot)
			if seat == 1 {
				crown = b
			}
			return b
		}
		match, truth := simulate.NewMatch(plan, n), sgs.NewView(engine.AllSeeing)
		match.OnEvent = func(event engine.Event) {
			if truth.Apply(event.Msg); event.Msg.ID != sgs.EventRound || truth.Round() != 3 {
				return
			}
			crown.assess()
			for seat := range crown.others().All() {
				if asked++; (crown.belief.odds[seat][rebel] > 0.5) == (truth.Player(seat).Role == sgs.Rebel) {
					right++
				}
			}
		}
		match.Play()
	}
	if asked == 0 || right*100 < asked*80 {
		t.Errorf("after two rounds the Ruler tells %d of %d living seats rightly for Rebel or not", right, asked)
	}
}

// A new character, skill or card must not wait for the bots' tables. The simulator panics at an illegal answer.
func TestWhatTheBotsKnowNothingOfIsPlayedPlainly(t *testing.T) {
	skills, cards, rated := skillLore, cardLore, ratings
	defer func() { skillLore, cardLore, ratings = skills, cards, rated }()
	skillLore, ratings = nil, nil
	for n := range 18 {
		if n == 9 {
			clear(cardLore[sgs.Peach+1:])
		}
		plan := simulate.Plan{Config: configure(t, modes[n%3], 6, "packs=all"), Maker: New, Seed: 15, Level: levels[n/3%3]}
		if result := simulate.NewMatch(plan, n).Play(); result == nil {
			t.Errorf("game %d did not finish", n)
		}
	}
}
