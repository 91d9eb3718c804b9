// Package balance measures how a table goes among bots: who wins, and how long it takes. It plays on one
// goroutine of its own, within a budget of CPU time, and knows no player and no room.
package balance

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"nightfall/engine"
	"nightfall/engine/simulate"
	"nightfall/lobby/internal/plans"
)

const (
	// Games is how many a full measurement has.
	Games = 400
	// Patience is how long an answer to Ask takes when nobody else is asking.
	Patience = askedSlice + 2*rest

	askedSlice      = 1500 * time.Millisecond // the most that somebody waits for; a slow deal gets fewer games
	leastSlice      = 50 * time.Millisecond   // what a slice shrinks to as the reserve runs out, so that answers still come soon
	backgroundSlice = 500 * time.Millisecond
	rest            = 500 * time.Millisecond // between two slices, so that they never take a whole core
	// However much is asked for, the meter takes this share of a core, once it has used up its reserve.
	share   = 0.04
	reserve = 15 * time.Second
	// keptForAskers is the part of the reserve that measuring in the background leaves alone.
	keptForAskers = 8 * time.Second
	// settling is how long a list must stand before it is measured. Most rooms start or change sooner.
	settling = 2 * time.Second

	mostAsked   = 16
	mostWanted  = 128
	dealsKept   = 1024
	lengthGames = 9
)

// Meter plays deals among bots and remembers the results. It is safe for concurrent use.
type Meter struct {
	onPanic func(cause any)
	wake    chan struct{}
	ahead   map[string]measuredAhead // by table; it does not change once the meter runs

	mu      sync.Mutex
	known   map[deal]measurement
	lengths map[deal]time.Duration
	asked   []request // somebody is looking at a form
	wanted  []request // a waiting room would like to know
}

// deal is what decides a measurement: plans that differ only in the room's options share one.
type deal string

func dealOf(p *plans.Plan) deal { return deal(fmt.Sprintf("%s %v", p.Set.Name, p.Resolved)) }

type measurement struct {
	simulate.Tally
	failed bool // its games panic
}

func (m measurement) complete() bool { return m.failed || m.Games >= Games }

type request struct {
	asker any
	plan  *plans.Plan
	deal  deal
	table string
	done  func(Figures)
	// Of one that is wanted:
	from     time.Time // when measuring may begin
	first    bool      // in its list
	followed bool      // somebody is watching its figures firm up
}

func newRequest(asker any, plan *plans.Plan, done func(Figures)) request {
	return request{asker: asker, plan: plan, deal: dealOf(plan), table: tableOf(plan), done: done}
}

// NewMeter returns a meter that measures once it is Run. It calls onPanic from the deferred call that caught one.
func NewMeter(onPanic func(cause any)) *Meter {
	return &Meter{onPanic: onPanic, wake: make(chan struct{}, 1), known: map[deal]measurement{}, lengths: map[deal]time.Duration{}}
}

// Preload gives the meter a file from MeasureAhead, before it is Run.
func (m *Meter) Preload(file []byte) (err error) {
	m.ahead, err = readAhead(file)
	return err
}

// Follow is Ask, but after figures from only some of the games it calls done once more, with all of them.
func (m *Meter) Follow(asker any, plan *plans.Plan, done func(Figures)) {
	m.Ask(asker, plan, done)
	m.want(asker, []*plans.Plan{plan}, done, true)
}

// Ask calls done, which must not block, as soon as there are figures for the plan. An asker's newer request
// replaces its older one, and when many are waiting the oldest is dropped.
func (m *Meter) Ask(asker any, plan *plans.Plan, done func(Figures)) {
	r := newRequest(asker, plan, done)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.asked = slices.DeleteFunc(m.asked, func(old request) bool { return old.asker == asker })
	if known, found := m.measured(r); found {
		done(Figures{plan, known.Tally})
		return
	}
	m.asked = m.enqueue(m.asked, mostAsked, r)
}

// Want returns the full measurements that there are of these plans, by index, and makes the others when the meter has time,
// the first of the list first. It calls done, which must not block, after each. An asker's newer list replaces its older one.
func (m *Meter) Want(asker any, list []*plans.Plan, done func(Figures)) map[int]Figures {
	return m.want(asker, list, done, false)
}

func (m *Meter) want(asker any, list []*plans.Plan, done func(Figures), followed bool) map[int]Figures {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wanted = slices.DeleteFunc(m.wanted, func(old request) bool { return old.asker == asker })
	measured := map[int]Figures{}
	for i, plan := range list {
		r := newRequest(asker, plan, done)
		r.from, r.first, r.followed = time.Now().Add(settling), i == 0, followed
		if known, _ := m.measured(r); known.complete() {
			measured[i] = Figures{plan, known.Tally}
		} else if done != nil {
			m.wanted = m.enqueue(m.wanted, mostWanted, r)
		}
	}
	return measured
}

func (m *Meter) enqueue(queue []request, most int, r request) []request {
	select {
	case m.wake <- struct{}{}:
	default:
	}
	return append(queue[max(0, len(queue)-most+1):], r)
}

// Length returns how long a plan takes among people, from a few games that it plays at once if it must.
func (m *Meter) Length(plan *plans.Plan) time.Duration {
	d := dealOf(plan)
	m.mu.Lock()
	length, known := m.lengths[d]
	if line, found := m.ahead[tableOf(plan)]; found {
		length, known = line.tally().Length, true
	}
	m.mu.Unlock()
	if !known {
		length = m.play(context.Background(), plan, 0, lengthGames).Length
		m.mu.Lock()
		m.lengths[d] = length
		m.mu.Unlock()
	}
	return length
}

// Run measures until ctx ends.
func (m *Meter) Run(ctx context.Context) {
	budget := rate.NewLimiter(share*1000, int(reserve.Milliseconds())) // in milliseconds of work
	for {
		wake, rested := m.wake, (<-chan time.Time)(nil)
		left := time.Duration(budget.Tokens()) * time.Millisecond
		if r, slice, played := m.next(left > keptForAskers); r.plan == nil && m.isWanted() {
			rested = time.After(settling / 2)
		} else if r.plan != nil {
			began := time.Now()
			limited, cancel := context.WithTimeout(ctx, min(slice, max(left/8, leastSlice)))
			m.record(r.deal, m.play(limited, r.plan, played, Games-played))
			cancel()
			debt := budget.ReserveN(time.Now(), int(min(time.Since(began)+time.Millisecond, reserve).Milliseconds())).Delay()
			wake, rested = nil, time.After(max(rest, debt))
		}
		select {
		case <-ctx.Done():
			return
		case <-wake:
		case <-rested:
		}
	}
}

func (m *Meter) isWanted() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.wanted) > 0
}

// next picks what to play: the oldest request from Ask, or else the next from Want. When the CPU budget is low,
// the second kind must be one from Follow.
func (m *Meter) next(spare bool) (r request, slice time.Duration, played int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.asked) > 0 {
		return m.asked[0], askedSlice, m.known[m.asked[0].deal].Games
	}
	ripe := func(r request) bool { return (spare || r.followed) && !time.Now().Before(r.from) }
	i := slices.IndexFunc(m.wanted, func(r request) bool { return r.first && ripe(r) })
	if i < 0 {
		i = slices.IndexFunc(m.wanted, ripe)
	}
	if i >= 0 {
		r = m.wanted[i]
		m.wanted = append(slices.Delete(m.wanted, i, i+1), r)
	}
	return r, backgroundSlice, m.known[r.deal].Games
}

func (m *Meter) play(ctx context.Context, p *plans.Plan, first, games int) (result measurement) {
	defer func() {
		if cause := recover(); cause != nil {
			result.failed = true
			m.onPanic(cause)
		}
	}()
	return measurement{Tally: simulate.Run(ctx, simulation(p, first, games))}
}

func simulation(p *plans.Plan, first, games int) simulate.Plan {
	return simulate.Plan{Config: p.Config, Maker: p.Bots(), First: first, Games: games, Level: engine.LevelNormal, Workers: 1}
}

func (m *Meter) record(d deal, more measurement) {
	m.mu.Lock()
	defer m.mu.Unlock()
	sum := m.known[d].plus(more)
	if len(m.known) >= dealsKept {
		clear(m.known)
	}
	m.known[d] = sum
	told := map[any]bool{} // one who follows a plan is in both queues
	answer := func(r request) bool {
		if r.deal == d && !told[r.asker] {
			told[r.asker] = true
			r.done(Figures{r.plan, sum.Tally})
		}
		return r.deal == d
	}
	m.asked = slices.DeleteFunc(m.asked, answer)
	if sum.complete() {
		m.wanted = slices.DeleteFunc(m.wanted, answer)
	}
}

// plus returns a new measurement, since earlier figures are shared. The length is that of the first games.
func (m measurement) plus(more measurement) measurement {
	if more.Games >= Games {
		return more
	}
	if m.Games > 0 {
		more.Length = m.Length
	}
	if more.Wins == nil {
		more.Wins = map[engine.Side]int{}
	}
	for side, wins := range m.Wins {
		more.Wins[side] += wins
	}
	more.Games, more.Draws, more.Unfinished = more.Games+m.Games, more.Draws+m.Draws, more.Unfinished+m.Unfinished
	return more
}
