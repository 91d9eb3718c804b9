// Package loop runs one room's tasks, one at a time, on a goroutine that exists only while the room is awake.
// It knows nothing of what the tasks do.
package loop

import (
	"sync"
	"time"

	"nightfall/internal/crew"
)

// State is what becomes of a loop after a task.
type State uint8

// The states.
const (
	Awake  State = iota // its goroutine waits for the next task
	Asleep              // it has no goroutine, until the next task starts one
	Ended               // it takes no more tasks
)

// Handler runs a task, and says what comes next. Unless wakeAt is zero, it is given an empty task at that time.
type Handler func(task func()) (next State, wakeAt time.Time)

// Loop is a queue of tasks. It is safe for concurrent use.
type Loop struct {
	handle  Handler
	running *sync.WaitGroup
	crew    *crew.Crew
	queued  chan struct{}

	mu    sync.Mutex
	state State
	queue []entry

	// These belong to the goroutine.
	timer  *time.Timer
	wakeAt time.Time
}

type entry struct {
	task func()
	ran  chan bool // nil if nobody waits
}

// New returns a loop that is asleep. Its goroutine is counted in running, and has the workers handle each task.
func New(running *sync.WaitGroup, workers *crew.Crew, handle Handler) *Loop {
	return &Loop{handle: handle, running: running, crew: workers, queued: make(chan struct{}, 1), state: Asleep}
}

// Post queues a task, and never waits. A loop that has ended drops it.
func (l *Loop) Post(task func()) { l.add(entry{task: task}) }

// Call waits until a task has been handled. It reports false if the loop ended first.
func (l *Loop) Call(task func()) bool {
	ran := make(chan bool, 1)
	return l.add(entry{task, ran}) && <-ran
}

func (l *Loop) add(e entry) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch l.state {
	case Ended:
		return false
	case Asleep:
		l.state = Awake
		l.running.Go(l.run)
	case Awake:
		select {
		case l.queued <- struct{}{}:
		default:
		}
	}
	l.queue = append(l.queue, e)
	return true
}

func (l *Loop) run() {
	var e entry
	wanted := Awake
	handle := func() {
		var wakeAt time.Time
		if wanted, wakeAt = l.handle(e.task); wanted == Ended {
			wakeAt = time.Time{}
		}
		l.setTimer(wakeAt)
	}
	for {
		var state State
		if e, state = l.take(wanted); state != Awake {
			return
		}
		if e.task == nil {
			<-l.queued
			continue
		}
		l.crew.Do(handle)
		e.answer(true)
	}
}

// take returns the next task, if there is one. Otherwise the loop enters the state that its handler wanted.
func (l *Loop) take(wanted State) (entry, State) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if wanted == Ended {
		for _, e := range l.queue {
			e.answer(false)
		}
		l.queue = nil
	}
	if len(l.queue) == 0 {
		l.state = wanted
		return entry{}, wanted
	}
	first := l.queue[0]
	rest := copy(l.queue, l.queue[1:])
	l.queue[rest], l.queue = entry{}, l.queue[:rest]
	return first, Awake
}

func (e entry) answer(ran bool) {
	if e.ran != nil {
		e.ran <- ran
	}
}

// setTimer makes a new timer each time. Resetting a running one costs more, because the runtime then scans all its timers.
func (l *Loop) setTimer(at time.Time) {
	if at.Equal(l.wakeAt) {
		return
	}
	if l.timer != nil {
		l.timer.Stop()
	}
	l.timer, l.wakeAt = nil, at
	if !at.IsZero() {
		l.timer = time.AfterFunc(time.Until(at), func() { l.Post(func() { l.wakeAt = time.Time{} }) })
	}
}
