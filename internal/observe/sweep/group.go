package sweep

import (
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/provider-candor/provider-candor/internal/clients"
	"github.com/provider-candor/provider-candor/internal/observe"
)

const (
	// firstSweepAfter lets the objects of a starting provider gather, so that the
	// first sweep can choose well between listing and single reads.
	firstSweepAfter = 2 * time.Second
	// minCallTimeout keeps a short health poll from cutting off healthy calls.
	minCallTimeout = 10 * time.Second
	// patience is the number of failures in a row that make an outage.
	patience = 3
	// maxDoublings bounds how far sweeps spread out during an outage.
	maxDoublings = 3
	// fewMembers can be read one by one when a listing fails.
	fewMembers = 100
	// reconsiderAfter is how many sweeps go by before a listing that was denied,
	// or was too long, is tried again.
	reconsiderAfter = 120
)

var errLongListing = errors.New("the listing has more pages than there are resources to watch")

// A group is the resources of one kind, identity and region.
type group struct {
	key     groupKey
	hook    observe.Observer
	session *clients.Session

	// Guarded by the Sweeper's mutex.
	members map[*member]struct{}
	swept   time.Time

	// pages is how long the listing is known to be, at least.
	pages int
	// denied is true while listing is not allowed; told, once that was reported.
	denied, told bool
}

func (s *Sweeper) run(g *group) {
	timer := time.NewTimer(min(s.interval, firstSweepAfter))
	defer timer.Stop()
	for round, failures := 1, 0; ; round++ {
		select {
		case <-s.life.Done():
			return
		case <-timer.C:
		}
		members := s.enlist(g)
		if len(members) == 0 {
			return
		}
		if round%reconsiderAfter == 0 {
			g.pages, g.denied = 0, false
		}
		began := time.Now()
		if failures++; s.sweep(g, s.current(g, members)) {
			failures = 0
			s.mu.Lock()
			g.swept = began
			s.mu.Unlock()
		}
		next := s.interval
		if failures > patience {
			next = wait.Jitter(s.interval<<min(failures-patience, maxDoublings), 0.25)
		}
		// Counting from the start keeps the pace even, however long a sweep takes.
		timer.Reset(next - time.Since(began))
	}
}

// current returns the members whose ProviderConfig still gives the group's
// identity, and sends the others to find their new one.
func (s *Sweeper) current(g *group, members []*member) []*member {
	same := map[clients.ConfigRef]bool{}
	kept := members[:0]
	for _, m := range members {
		ok, checked := same[m.config]
		if !checked {
			ctx, cancel := s.call()
			identity, err := s.identities.Identity(ctx, m.config)
			cancel()
			ok = err == nil && identity.Key() == g.key.identity
			same[m.config] = ok
		}
		if ok {
			kept = append(kept, m)
		} else {
			m.watcher.Reconnect()
		}
	}
	return kept
}

func (s *Sweeper) call() (context.Context, context.CancelFunc) {
	return context.WithTimeout(s.life, max(s.interval, minCallTimeout))
}

// sweep looks at every member once, and reports whether the service answered.
func (s *Sweeper) sweep(g *group, members []*member) bool {
	lister, ok := g.hook.(observe.Lister)
	if !ok || g.denied || len(members) <= max(g.pages, 1) {
		return s.readEach(g, members)
	}
	began := time.Now()
	rest, err := s.list(g, lister, members)
	switch {
	case err == nil:
		// A listing may lag, so what it lacks is only worth a closer look.
		for _, m := range rest {
			m.watcher.Seen("")
		}
		return true
	case clients.IsDenied(err):
		g.denied = true
		if !g.told {
			g.told = true
			message := fmt.Sprintf("Listing %s resources is denied, so each is read singly. Allow the call to make health polls cheaper: %s", g.key.kind, clients.Describe(err))
			s.log.Info(message, "region", g.key.region)
			members[0].watcher.Notify(message)
		}
	case errors.Is(err, errLongListing):
	case clients.IsThrottle(err) || len(rest) > fewMembers:
		unseen(rest, began, err)
		return false
	}
	return s.readEach(g, rest)
}

// list tells members of their markers page by page, and returns those left.
func (s *Sweeper) list(g *group, lister observe.Lister, members []*member) ([]*member, error) {
	pending := make(map[string][]*member, len(members))
	for _, m := range members {
		pending[m.id] = append(pending[m.id], m)
	}
	err := func() error {
		for token, pages := "", 1; ; pages++ {
			ctx, cancel := s.call()
			page, err := lister.List(ctx, g.session, token)
			cancel()
			if err != nil {
				return err
			}
			for _, item := range page.Items {
				for _, m := range pending[item.ID] {
					m.watcher.Seen(item.Marker)
				}
				delete(pending, item.ID)
			}
			g.pages, token = pages, page.Next
			switch {
			case token == "" || len(pending) == 0:
				return nil
			case pages >= len(members):
				return errLongListing
			}
		}
	}()
	var rest []*member
	for _, ms := range pending {
		rest = append(rest, ms...)
	}
	return rest, err
}

// readEach reads members one by one, until that looks like an outage.
func (s *Sweeper) readEach(g *group, members []*member) bool {
	answered, failures := len(members) == 0, 0
	for i, m := range members {
		began := time.Now()
		ctx, cancel := s.call()
		o, err := g.hook.Observe(ctx, observe.Request{Session: g.session, ID: m.id})
		cancel()
		if err == nil {
			answered, failures = true, 0
			m.watcher.Seen(o.Marker)
			continue
		}
		// A denial may concern this one resource alone.
		if !clients.IsDenied(err) {
			failures++
		}
		if failures == patience {
			unseen(members[i:], began, err)
			return false
		}
		m.watcher.Unseen(began, err)
	}
	return answered
}

func unseen(members []*member, began time.Time, err error) {
	for _, m := range members {
		m.watcher.Unseen(began, err)
	}
}
