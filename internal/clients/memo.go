package clients

import (
	"context"
	"sync"
	"time"
)

const (
	// fetchTimeout bounds a fetch, which no one caller's context may cancel.
	fetchTimeout = time.Minute
	// failurePause is how long a failure is repeated to callers without a new try.
	failurePause = 3 * time.Second
)

// never is the expiry of a value that has none.
var never time.Time

// A memo shares one fetch among all callers. It renews a value once four
// fifths of its life have passed, and serves the old one for as long as it is
// valid and renewal fails.
type memo[T any] struct {
	mu      sync.Mutex
	value   T
	filled  bool
	expires time.Time
	err     error
	// next is when to fetch again.
	next time.Time
	// fetching is closed when the fetch in flight ends.
	fetching chan struct{}
}

func (m *memo[T]) get(ctx context.Context, fetch func(context.Context) (T, time.Time, error)) (T, error) {
	m.mu.Lock()
	forGood := m.filled && m.expires.IsZero()
	if !forGood && m.fetching == nil && !time.Now().Before(m.next) {
		m.fetching = make(chan struct{})
		go m.fill(fetch) //nolint:contextcheck // The fetch serves every caller.
	}
	// Once renewal has failed, callers that have a valid value do not wait for more tries.
	fetching, usable := m.fetching, m.err != nil && m.valid()
	m.mu.Unlock()

	var zero T
	if fetching != nil && !usable {
		select {
		case <-fetching:
		case <-ctx.Done():
			return zero, ctx.Err()
		}
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	if m.err != nil && !m.valid() {
		return zero, m.err
	}
	return m.value, nil
}

func (m *memo[T]) fill(fetch func(context.Context) (T, time.Time, error)) {
	ctx, cancel := context.WithTimeout(context.Background(), fetchTimeout)
	defer cancel()
	value, expires, err := fetch(ctx)

	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Now()
	m.err, m.next = err, now.Add(failurePause)
	if err == nil {
		m.value, m.filled, m.expires = value, true, expires
		if !expires.IsZero() {
			m.next = now.Add(expires.Sub(now) / 5 * 4)
		}
	}
	close(m.fetching)
	m.fetching = nil
}

func (m *memo[T]) valid() bool {
	return m.filled && (m.expires.IsZero() || time.Now().Before(m.expires))
}

// peek returns the value if there is one, and never fetches.
func (m *memo[T]) peek() (T, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.value, m.valid()
}
