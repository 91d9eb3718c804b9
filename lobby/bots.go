package lobby

import (
	"math/rand/v2"
	"slices"
	"time"

	"nightfall/engine"
)

// botSeat is a bot's side of a seat. Its times are drawn from public facts alone, so they tell nothing.
type botSeat struct {
	bot      engine.Bot
	observed int       // events handed to it so far
	ask      int       // the last ask that it was given a time for
	thinkAt  time.Time // zero when it has nothing to think about
	spoke    bool      // in this ask
	held     *thought  // decided, and not yet given
	answerAt time.Time // zero for an answer that waits for a person
}

// botWork is a room's one worker.
type botWork struct {
	thinking bool
	hurried  int // the ask whose speeches are not to be waited for
}

// thought is a question for a bot, and then its decision. While the worker has it, the room leaves the bot alone.
type thought struct {
	seat     engine.Seat
	bot      engine.Bot
	events   []engine.Event
	prompt   engine.Prompt
	decision engine.Decision
}

// busy reports whether a bot may still change an answer to the open ask.
func (w *botWork) busy(g *match) bool {
	return w.thinking || g.seatsWhere(func(s *seat) bool { return !s.thinkAt.IsZero() && s.ask == g.game.Asks() })&^g.byHand() != 0
}

func jitter(d time.Duration) time.Duration {
	return time.Duration(float64(d) * (0.6 + 0.8*rand.Float64()))
}

// thinkingTime is how long a bot waits before it decides. In a speech it talks soon, and the wait comes after.
func (g *match) thinkingTime(wait engine.Wait) time.Duration {
	switch {
	case g.rushing(), g.hidesNothing() && wait.Brief:
		return 0
	case wait.Talk && wait.Floor.Len() == 1:
		return jitter(wait.BotDelay() / 6)
	case wait.Talk:
		// In a free debate the bots take their turns over the first part of it.
		return rand.N(min(lengthAtPace(g.plan.Room.Pace, wait)/3, 4*wait.BotDelay()) + 1)
	}
	return jitter(min(scaleAtPace(g.plan.Room.Pace, wait.BotDelay()), wait.Length/3))
}

func (g *match) hurryBots(now time.Time) {
	g.bots.hurried = g.game.Asks()
	for _, s := range g.Seats {
		if !s.thinkAt.IsZero() {
			s.thinkAt = now
		}
		if !s.answerAt.IsZero() {
			s.answerAt = now
		}
	}
}

// stepBots gives one answer that is due and reports true, or else sets the bots thinking whose time has come.
func (r *room) stepBots() bool {
	g := r.Match
	ask, wait, people := g.game.Asks(), g.game.Wait(), g.byHand()
	noPersonToFollow := g.game.Pending()&people == 0 && (g.hidesNothing() || !g.clock.timed)
	var ready engine.Seats
	for number := range (engine.FirstSeats(len(g.Seats)) &^ people).All() {
		s := g.seat(number)
		if _, open := g.game.Prompt(number); !open {
			s.thinkAt, s.held = time.Time{}, nil
			continue
		}
		if s.ask != ask {
			s.ask, s.spoke, s.held, s.thinkAt = ask, false, nil, r.now.Add(g.thinkingTime(wait))
		}
		if s.held != nil && (r.due(s.answerAt) || s.answerAt.IsZero() && noPersonToFollow) {
			r.botAnswers(number)
			return true
		}
		if !g.bots.thinking && r.due(s.thinkAt) {
			ready = ready.With(number)
		}
	}
	if ready != 0 {
		r.setThinking(ready)
	}
	return false
}

func (r *room) setThinking(seats engine.Seats) {
	g, people := r.Match, r.Match.byHand()
	var thoughts []*thought
	for number := range seats.All() {
		thoughts = append(thoughts, g.thoughtFor(number))
	}
	g.bots.thinking = true
	r.hub.running.Go(func() {
		for _, t := range thoughts {
			r.hub.think(t, people)
		}
		r.post(func() { r.hear(g, thoughts) })
	})
}

func (g *match) thoughtFor(number engine.Seat) *thought {
	s := g.seat(number)
	prompt, _ := g.game.Prompt(number)
	if s.bot == nil {
		s.bot, s.observed = g.plan.NewBot(g.plan.Bots(), number, g.plan.Room.Level, g.Setup.Seed.BotStream(number)), 0
	}
	t := &thought{seat: number, bot: s.bot, events: g.events[s.observed:], prompt: prompt}
	s.observed, s.thinkAt = len(g.events), time.Time{}
	return t
}

// think runs on the worker. A bot that panics gives the default.
func (h *Hub) think(t *thought, people engine.Seats) {
	defer func() {
		if cause := recover(); cause != nil {
			h.logPanic("a bot", cause)
			t.decision = engine.Decision{Pick: t.prompt.DefaultPick()}
		}
	}()
	for _, event := range t.events {
		if event.To.Has(t.seat.Viewer()) {
			t.bot.Observe(event.Msg)
		}
	}
	t.decision = t.bot.Decide(t.prompt, people)
}

// hear takes the worker's decisions. One for a prompt that has closed, or a seat that its owner has taken back, is dropped.
func (r *room) hear(g *match, thoughts []*thought) {
	g.bots.thinking = false
	for _, t := range thoughts {
		if g.game == nil || r.stopping {
			return
		}
		s := g.seat(t.seat)
		if prompt, open := g.game.Prompt(t.seat); !open || prompt.ID != t.prompt.ID || g.byHand().Has(t.seat) {
			continue
		}
		if r.frozen() != "" {
			s.thinkAt = r.now
			continue
		}
		s.held, s.answerAt = t, r.now
		switch wait := g.game.Wait(); {
		case t.decision.Follow:
			s.answerAt = time.Time{}
		case wait.Talk && !g.rushing() && g.bots.hurried != g.game.Asks():
			s.answerAt = r.now.Add(scaleAtPace(g.plan.Room.Pace, wait.BotDelay()))
		}
		if !s.spoke {
			s.spoke = len(t.decision.Say) > 0
			r.botSays(t)
		}
	}
}

func (r *room) botSays(t *thought) {
	for _, statement := range t.decision.Say {
		if r.live() {
			_ = r.apply(engine.State(t.seat, statement)) // the table may have moved on; nothing is lost
		}
	}
}

func (r *room) botAnswers(number engine.Seat) {
	g := r.Match
	s := g.seat(number)
	t, ask := s.held, g.game.Asks()
	s.held = nil
	answer := engine.Answer(number, t.prompt.ID, t.decision.Pick...)
	if g.repeats(answer) {
		return
	}
	if err := r.apply(answer); err != nil {
		r.hub.log.Error("a bot's answer was refused", "rules", g.Spec.Rules)
		_ = r.apply(engine.Answer(number, t.prompt.ID, t.prompt.DefaultPick()...))
	}
	// The steps of a compound move follow at once, so that its length shows nothing.
	if r.live() && g.game.Asks() == ask && g.game.Pending().Has(number) {
		s.thinkAt = r.now
	}
}

// reconsider puts a revisable prompt again to each bot that a person's answer has shown something new.
func (r *room) reconsider() {
	g := r.Match
	for number := range (engine.FirstSeats(len(g.Seats)) &^ g.byHand()).All() {
		s := g.seat(number)
		news := func(event engine.Event) bool { return event.To.Has(number.Viewer()) }
		if s.ask == g.game.Asks() && s.thinkAt.IsZero() && slices.ContainsFunc(g.events[s.observed:], news) {
			s.thinkAt = r.now.Add(g.thinkingTime(g.game.Wait()))
		}
	}
}
