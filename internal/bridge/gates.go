package bridge

import (
	"slices"
	"sync"
)

// A lane is one identity's work on one kind in one region.
type lane struct{ kind, identity, region string }

type gateKey struct {
	purpose string
	lane    lane
}

// gates bound how much runs at once without blocking a worker: an object that
// cannot enter joins a line, and is woken with a place kept for it.
type gates struct {
	mu    sync.Mutex
	gates map[gateKey]*gate
	// kept holds the gates at which a place is kept for an object.
	kept map[*tracker][]gateKey
}

type gate struct {
	inside  int
	line    []*tracker
	waiting map[*tracker]bool
}

// A door is a gate and its number of places.
type door struct {
	key    gateKey
	places int
}

// enter takes a place, or puts t in line for one.
func (gs *gates) enter(key gateKey, places int, t *tracker) (leave func(), ok bool) {
	return gs.enterAll(t, door{key, places})
}

// enterAll takes a place at each door in turn. If one is full, t keeps the places
// that it has, and waits in that line.
func (gs *gates) enterAll(t *tracker, doors ...door) (leave func(), ok bool) {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	if gs.gates == nil {
		gs.gates, gs.kept = map[gateKey]*gate{}, map[*tracker][]gateKey{}
	}
	for _, d := range doors {
		g := gs.gates[d.key]
		if g == nil {
			g = &gate{waiting: map[*tracker]bool{}}
			gs.gates[d.key] = g
		}
		switch {
		case slices.Contains(gs.kept[t], d.key):
		case g.inside < d.places:
			g.inside++
			gs.kept[t] = append(gs.kept[t], d.key)
		default:
			if !g.waiting[t] {
				g.waiting[t], g.line = true, append(g.line, t)
			}
			return nil, false
		}
	}
	for _, d := range doors {
		gs.take(t, d.key)
	}
	return sync.OnceFunc(func() {
		gs.mu.Lock()
		defer gs.mu.Unlock()
		for _, d := range doors {
			gs.leave(d.key)
		}
	}), true
}

// take reports whether a place was kept for t, which it then no longer is.
func (gs *gates) take(t *tracker, key gateKey) bool {
	i := slices.Index(gs.kept[t], key)
	if i < 0 {
		return false
	}
	if gs.kept[t] = slices.Delete(gs.kept[t], i, i+1); len(gs.kept[t]) == 0 {
		delete(gs.kept, t)
	}
	return true
}

// withdraw takes t out of some lines, and passes on the places kept for it there.
func (gs *gates) withdraw(t *tracker, doors ...door) {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	for _, d := range doors {
		if g := gs.gates[d.key]; g != nil {
			delete(g.waiting, t)
		}
		if gs.take(t, d.key) {
			gs.leave(d.key)
		}
	}
}

// leave hands a place to the next in line.
func (gs *gates) leave(key gateKey) {
	g := gs.gates[key]
	for len(g.line) > 0 {
		next := g.line[0]
		if g.line = g.line[1:]; g.waiting[next] {
			delete(g.waiting, next)
			gs.kept[next] = append(gs.kept[next], key)
			next.wake()
			return
		}
	}
	if g.inside--; g.inside == 0 {
		delete(gs.gates, key)
	}
}

// giveUp passes on the places that were kept for t and that it did not use.
func (gs *gates) giveUp(t *tracker) {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	kept := gs.kept[t]
	delete(gs.kept, t)
	for _, key := range kept {
		gs.leave(key)
	}
}

// forget also takes t out of every line.
func (gs *gates) forget(t *tracker) {
	gs.mu.Lock()
	for _, g := range gs.gates {
		delete(g.waiting, t)
	}
	gs.mu.Unlock()
	gs.giveUp(t)
}
