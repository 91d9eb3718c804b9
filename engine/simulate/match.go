package simulate

import (
	"fmt"
	"time"

	"nightfall/engine"
)

const (
	// mostDecisions stops a game that would never end, far beyond the longest real one.
	mostDecisions = 1_000_000
	// The simulated clock gives a person this long for a decision, and for a speech this share of its time.
	decisionTime = 4 * time.Second
	speechShare  = 0.5
)

// Match is one game among bots. Tests use it to read a game as it goes.
type Match struct {
	Game *engine.Game
	// OnEvent and OnDecision, if set, hear every event, and every decision before it is applied.
	OnEvent    func(engine.Event)
	OnDecision func(engine.Seat, engine.Prompt, engine.Decision)

	plan      Plan
	seed      engine.Seed
	bots      [engine.MaxSeats + 1]engine.Bot
	observers engine.Seats // the seats whose bots reason
	talk      conversation
	decisions int
	length    time.Duration
}

// NewMatch starts game n of a plan.
func NewMatch(plan Plan, n int) *Match { return newMatch(plan, n, engine.Start) }

func newMatch(plan Plan, n int, start func(engine.Rules, engine.Setup) *engine.Game) *Match {
	m := &Match{plan: plan, seed: engine.SeedFrom(plan.Seed, n)}
	m.Game = start(plan.Config.Rules, engine.Setup{Seed: m.seed, Players: make([]engine.Player, plan.Config.Seats)})
	return m
}

func play(plan Plan, n int) outcome {
	start := engine.Start
	if plan.Level == engine.LevelRandom && len(plan.Levels) == 0 {
		start = engine.StartUnheard // random bots read nothing
	}
	m := newMatch(plan, n, start)
	return outcome{played: true, result: m.Play(), decisions: m.decisions, length: m.length}
}

// Play runs the game to its end and closes it. The result is nil if it would not finish.
// It panics if a bot gives an illegal answer, which is a fault in the bot.
func (m *Match) Play() *engine.Result {
	defer m.Game.Close()
	opening := m.Game.Drain()
	m.seatBots(opening)
	m.deliver(opening)
	for m.Game.Result() == nil && m.decisions < mostDecisions {
		m.playAsk()
	}
	return m.Game.Result()
}

func (m *Match) seatBots(opening []engine.Event) {
	// A random bot remembers nothing, so one serves every seat that does not reason.
	random := m.plan.Config.NewBot(nil, engine.NoSeat, engine.LevelRandom, m.seed.BotStream(engine.NoSeat))
	for seat := range m.bots {
		m.bots[seat] = random
	}
	for _, event := range opening {
		dealt, is := engine.DealtIn(event.Msg)
		if !is {
			continue
		}
		seat := dealt.Seat
		level, listed := m.plan.Levels[dealt.Side]
		if !listed {
			level = m.plan.Level
		}
		if level != engine.LevelRandom {
			m.bots[seat] = m.plan.Config.NewBot(m.plan.Maker, seat, level, m.seed.BotStream(seat))
			m.observers = m.observers.With(seat)
			if _, talks := m.bots[seat].(engine.Talker); talks {
				m.talk.talkers = m.talk.talkers.With(seat)
			}
		}
	}
}

func (m *Match) playAsk() {
	ask, wait, asked := m.Game.Asks(), m.Game.Wait(), m.Game.Pending() != 0
	// Who answers first goes round the table, so that no seat always leads an open vote or wins a race.
	seat := engine.Seat(ask % m.plan.Config.Seats)
	took := min(decisionTime, wait.Length)
	if wait.Talk {
		took = time.Duration(float64(wait.Length) * speechShare)
	}
	m.talk.speeches = [engine.MaxSeats + 1]int{}
	m.converse()
	for m.Game.Result() == nil && m.Game.Asks() == ask {
		if pending := m.Game.Pending(); pending == 0 {
			took = m.heldFor(took, asked)
			m.apply(engine.Timeout())
		} else {
			if !pending.Has(seat) {
				seat = pending.After(seat)
			}
			m.decide(seat)
		}
	}
	m.length += took
}

// heldFor is how long a held ask lasts, when those who were asked have taken so long to answer.
func (m *Match) heldFor(answering time.Duration, asked bool) time.Duration {
	linger, settled := m.Game.Settled()
	if !settled {
		return m.Game.Wait().Length
	}
	if !asked {
		answering = 0
	}
	return min(max(answering+linger.For, linger.Least), m.Game.Wait().Length)
}

func (m *Match) decide(seat engine.Seat) {
	prompt, _ := m.Game.Prompt(seat)
	decision := m.bots[seat].Decide(prompt, 0)
	m.decisions++
	if m.OnDecision != nil {
		m.OnDecision(seat, prompt, decision)
	}
	ask := m.Game.Asks()
	for _, statement := range decision.Say {
		m.apply(engine.State(seat, statement))
		if _, open := m.Game.Prompt(seat); !open || m.Game.Asks() != ask {
			return // the statement was a move that ended the turn
		}
	}
	m.converse()
	if _, open := m.Game.Prompt(seat); open && m.Game.Asks() == ask {
		m.apply(engine.Answer(seat, prompt.ID, decision.Pick...))
	}
}

func (m *Match) apply(in engine.Input) {
	if err := m.Game.Apply(in); err != nil {
		panic(fmt.Sprintf("simulate: %s, seed %x: the %s of the bot in seat %d was refused: %v", m.plan.Config.Set.Name, m.seed[:16], in.Kind, in.Seat, err))
	}
	m.deliver(m.Game.Drain())
}

func (m *Match) deliver(events []engine.Event) {
	for _, event := range events {
		if m.OnEvent != nil {
			m.OnEvent(event)
		}
		if m.talk.talkers != 0 && m.plan.Config.Set.Family.Trait(event.Msg).Has(engine.TraitTalk) {
			m.talk.stirred |= m.talk.talkers & engine.Seats(event.To)
		}
		for seat := range (m.observers & engine.Seats(event.To)).All() {
			m.bots[seat].Observe(event.Msg)
		}
	}
}
