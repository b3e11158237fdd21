package bridge

import (
	"slices"
	"sync"

	"github.com/provider-candor/provider-candor/internal/bridge/reference"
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

// A target is what a reference waits for. A selector's has no name.
type target struct{ kind, name string }

// waiters wakes objects when what they refer to becomes Ready, sooner than
// their timers would.
type waiters struct {
	mu      sync.Mutex
	targets map[target]map[*tracker]bool
	waits   map[*tracker][]*reference.Wait
}

// set replaces what t waits for.
func (w *waiters) set(t *tracker, waits []*reference.Wait) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.targets == nil {
		w.targets, w.waits = map[target]map[*tracker]bool{}, map[*tracker][]*reference.Wait{}
	}
	for _, old := range w.waits[t] {
		key := target{old.To, old.Name}
		if delete(w.targets[key], t); len(w.targets[key]) == 0 {
			delete(w.targets, key)
		}
	}
	delete(w.waits, t)
	for _, wait := range waits {
		key := target{wait.To, wait.Name}
		if w.targets[key] == nil {
			w.targets[key] = map[*tracker]bool{}
		}
		w.targets[key][t], w.waits[t] = true, waits
	}
}

// ready wakes whoever may be waiting for the named object.
func (w *waiters) ready(kind, name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, key := range []target{{kind, name}, {kind, ""}} {
		for t := range w.targets[key] {
			t.wake()
		}
	}
}
