package bridge

import (
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/provider-candor/provider-candor/internal/clients"
	"github.com/provider-candor/provider-candor/internal/observe"
)

// A class says how soon a problem is worth another try.
type class int

const (
	// passing problems, such as throttling and outages, go away by themselves.
	passing class = iota
	// awaited problems are preconditions that cost little to check.
	awaited
	// refused problems stay until the user mends them.
	refused
)

func classify(err error) class {
	switch {
	case errors.As(err, new(*observe.RefusalError)) || clients.IsDenied(err):
		return refused
	case errors.As(err, new(*observe.WaitError)):
		return awaited
	default:
		return passing
	}
}

// backoff returns the delay after a problem has been met some times in a row.
// It doubles each time, and is jittered so that a fleet does not retry in step.
func (e *engine) backoff(err error, times int) time.Duration {
	first, longest := time.Second, 5*time.Minute
	switch classify(err) {
	case awaited:
		longest = e.HealthPoll
	case refused:
		first, longest = e.HealthPoll, max(10*time.Minute, e.HealthPoll)
	case passing:
	}
	delay := min(first<<min(times-1, 12), longest)
	return wait.Jitter(delay*3/4, 1.0/3)
}

// A failure is a write that failed. It holds back the same write for the same
// request, however often the object is reconciled meanwhile.
type failure struct {
	write   observe.Write
	asked   string
	err     error
	times   int
	retryAt time.Time
}

func (p *pass) failed(op *operation) {
	f := &failure{write: op.write, asked: op.asked, err: fmt.Errorf("cannot %s the resource: %w", op.write, op.err), times: 1}
	if last := p.tracker.failure; last != nil && last.write == f.write && last.asked == f.asked {
		f.times = last.times + 1
	}
	f.retryAt = time.Now().Add(p.backoff(f.err, f.times))
	p.tracker.failure = f
}

// attempt digests what is asked and of whom, since new credentials deserve a
// try at once.
func (p *pass) attempt() string { return p.asked() + p.session.Identity.Key() }

// lastFailure returns the failure that stands until a write succeeds or the user
// asks for something else, so that Synced does not flicker between tries.
func (p *pass) lastFailure() error {
	f := p.tracker.failure
	if f == nil || f.asked != p.attempt() || p.deleting() && f.write != observe.WriteDelete {
		return nil
	}
	return heldBack{f.err}
}

// heldBack marks a problem that sets its own time for the next try.
type heldBack struct{ error }

func (h heldBack) Unwrap() error { return h.error }

// mayWrite reports whether it is the time, and the object's turn, for a write.
func (p *pass) mayWrite(w observe.Write) (bool, error) {
	if p.live == nil {
		return true, nil
	}
	if err := p.lastFailure(); err != nil && p.tracker.failure.write == w {
		if left := time.Until(p.tracker.failure.retryAt); left > 0 {
			p.lookAgain(left)
			return false, err
		}
	}
	if p.reserved || p.kind.Pace.Operations == 0 {
		return true, nil
	}
	leave, ok := p.live.gates.enter(gateKey{"operation", p.lane()}, p.kind.Pace.Operations, p.tracker)
	if !ok {
		p.lookAgain(parkedRecheck)
		return false, p.lastFailure()
	}
	p.holds, p.reserved = append(p.holds, leave), true
	return true, nil
}
