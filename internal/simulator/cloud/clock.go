package cloud

import (
	"container/heap"
	"time"
)

// A Phase names a timed step of a state machine, such as
// "kafkaconnect.Connector.create".
type Phase string

// AnyPhase stands for every phase in SetDuration and Hold.
const AnyPhase Phase = "*"

// DefaultDuration is how long a phase lasts unless a test says otherwise.
const DefaultDuration = time.Second

// A clock is the wall clock plus an offset. Timers fire when somebody next
// looks at the account, each at its own time, so an idle cloud costs nothing.
type clock struct {
	offset    time.Duration
	firing    time.Time
	timers    timers
	parked    []*Timer
	started   int
	durations map[Phase]time.Duration
	holds     map[Phase]int
}

func newClock() clock {
	return clock{durations: map[Phase]time.Duration{}, holds: map[Phase]int{}}
}

// A Timer is the pending end of a phase.
type Timer struct {
	phase Phase
	due   time.Time
	order int
	fire  func()
}

// Stop cancels the timer, which may be nil.
func (t *Timer) Stop() {
	if t != nil {
		t.fire = nil
	}
}

// Now returns the account's time.
func (tx *Tx) Now() time.Time {
	if !tx.clock.firing.IsZero() {
		return tx.clock.firing
	}
	return time.Now().Add(tx.clock.offset)
}

// After runs f, under the lock, when a phase that starts now ends.
func (tx *Tx) After(p Phase, f func()) *Timer {
	c := &tx.clock
	d, ok := c.durations[p]
	if !ok {
		d, ok = c.durations[AnyPhase]
	}
	if !ok {
		d = DefaultDuration
	}
	c.started++
	t := &Timer{phase: p, due: tx.Now().Add(d), order: c.started, fire: f}
	heap.Push(&c.timers, t)
	return t
}

func (tx *Tx) tick() {
	c := &tx.clock
	if !c.firing.IsZero() {
		return
	}
	for now := tx.Now(); len(c.timers) > 0 && !c.timers[0].due.After(now); {
		t, _ := heap.Pop(&c.timers).(*Timer)
		switch {
		case t.fire == nil:
		case c.holds[t.phase]+c.holds[AnyPhase] > 0:
			c.parked = append(c.parked, t)
		default:
			c.firing = t.due
			t.fire()
			c.firing = time.Time{}
		}
	}
}

// Now returns the account's time, which the ledger and the call log use. It
// equals the wall clock until Advance is called.
func (a *Account) Now() time.Time { return get(a, (*Tx).Now) }

// Advance moves the account's clock forward.
func (a *Account) Advance(d time.Duration) {
	a.Do(func(tx *Tx) { tx.clock.offset += d })
}

// SetDuration sets how long a phase lasts, from its next start on.
func (a *Account) SetDuration(p Phase, d time.Duration) {
	a.Do(func(tx *Tx) { tx.clock.durations[p] = d })
}

// Hold keeps a phase from ending until release is called.
func (a *Account) Hold(p Phase) (release func()) {
	a.Do(func(tx *Tx) { tx.clock.holds[p]++ })
	released := false
	return func() {
		a.Do(func(tx *Tx) {
			if released {
				return
			}
			released = true
			c := &tx.clock
			c.holds[p]--
			now := tx.Now()
			for _, t := range c.parked {
				t.due = now
				heap.Push(&c.timers, t)
			}
			c.parked = nil
		})
	}
}

type timers []*Timer

func (h timers) Len() int      { return len(h) }
func (h timers) Swap(i, j int) { h[i], h[j] = h[j], h[i] }

func (h timers) Less(i, j int) bool {
	if h[i].due.Equal(h[j].due) {
		return h[i].order < h[j].order
	}
	return h[i].due.Before(h[j].due)
}

func (h *timers) Push(x any) {
	t, _ := x.(*Timer)
	*h = append(*h, t)
}

func (h *timers) Pop() any {
	last := len(*h) - 1
	t := (*h)[last]
	*h = (*h)[:last]
	return t
}
