package lobby

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"nightfall/engine"
	"nightfall/engine/simulate"
)

// An estimate stops at whichever bound comes first. One is made at a time, on one core.
const (
	estimateGames  = 400
	estimateTime   = 1500 * time.Millisecond
	estimateQueue  = 16
	estimatesKept  = 512
	estimateBreath = 500 * time.Millisecond // between two, so that they never take a whole core
)

// estimator plays deals among bots, away from every room, and remembers the results.
type estimator struct {
	hub  *Hub
	wake chan struct{}

	mu    sync.Mutex
	known map[string]simulate.Tally
	queue []estimateRequest
}

type estimateRequest struct {
	client *Client
	plan   *Plan
	done   func(*Estimate)
}

func newEstimator(h *Hub) *estimator {
	return &estimator{hub: h, wake: make(chan struct{}, 1), known: map[string]simulate.Tally{}}
}

func dealKey(p *Plan) string { return fmt.Sprint(p.Set.Name, p.Seats, p.own.Words()) }

// ask calls done when the estimate is ready. A client's newer request replaces its older one,
// and when many are waiting the oldest is dropped.
func (e *estimator) ask(request estimateRequest) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.queue = slices.DeleteFunc(e.queue, func(r estimateRequest) bool { return r.client == request.client })
	if tally, known := e.known[dealKey(request.plan)]; known {
		request.done(newEstimate(request.plan, tally))
		return
	}
	e.queue = append(e.queue[max(0, len(e.queue)-estimateQueue+1):], request)
	select {
	case e.wake <- struct{}{}:
	default:
	}
}

func (e *estimator) work(ctx context.Context) {
	for {
		wake, rested := e.wake, (<-chan time.Time)(nil)
		if plan := e.next(); plan != nil {
			e.finish(dealKey(plan), e.play(ctx, plan))
			wake, rested = nil, time.After(estimateBreath)
		}
		select {
		case <-ctx.Done():
			return
		case <-wake:
		case <-rested:
		}
	}
}

func (e *estimator) next() *Plan {
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(e.queue) == 0 {
		return nil
	}
	return e.queue[0].plan
}

func (e *estimator) play(ctx context.Context, p *Plan) simulate.Tally {
	defer func() { e.hub.logPanic("an estimate", recover()) }()
	ctx, cancel := context.WithTimeout(ctx, estimateTime)
	defer cancel()
	return simulate.Run(ctx, simulate.Plan{Config: p.Config, Maker: p.game.Bots, Games: estimateGames, Level: engine.LevelNormal, Workers: 1})
}

func (e *estimator) finish(key string, tally simulate.Tally) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(e.known) >= estimatesKept {
		clear(e.known)
	}
	e.known[key] = tally
	e.queue = slices.DeleteFunc(e.queue, func(r estimateRequest) bool {
		answered := dealKey(r.plan) == key
		if answered {
			r.done(newEstimate(r.plan, tally))
		}
		return answered
	})
}

func newEstimate(p *Plan, tally simulate.Tally) *Estimate {
	estimate := &Estimate{For: p.String(), Games: tally.Games, Wins: tally.Wins, Draws: tally.Draws, Length: tally.Length}
	if tally.Games == 0 {
		return estimate
	}
	share := func(side engine.ID, games int) engine.Msg {
		return engine.M("lobby.plan.win-share", engine.Term("side", side), engine.Num("percent", int(math.Round(100*float64(games)/float64(tally.Games)))))
	}
	var shares []engine.Msg
	for _, side := range p.Set.Sides {
		shares = append(shares, share(p.Set.Family.SideID(side), tally.Wins[side]))
	}
	if 200*tally.Draws >= tally.Games {
		shares = append(shares, share("lobby.outcome.draw", tally.Draws))
	}
	estimate.Lines = []engine.Msg{
		engine.M("lobby.plan.balance", engine.List("shares", shares), engine.Num("games", tally.Games)),
		engine.M("lobby.plan.length", engine.Num("minutes", max(1, int(math.Round(tally.Length.Minutes()))))),
	}
	return estimate
}

// Estimate asks how a plan goes in bot play. An *Estimate follows, unless a newer request replaces this one.
func (c *Client) Estimate(p *Plan) {
	c.hub.estimates.ask(estimateRequest{c, p, func(estimate *Estimate) { c.box.push(estimate) }})
}

// awaitEstimate returns nil if the server is too busy to have one soon.
func (c *Client) awaitEstimate(p *Plan) *Estimate {
	ready := make(chan *Estimate, 1)
	c.hub.estimates.ask(estimateRequest{c, p, func(estimate *Estimate) { ready <- estimate }})
	select {
	case estimate := <-ready:
		return estimate
	case <-time.After(estimateTime + 2*estimateBreath):
		return nil
	}
}
