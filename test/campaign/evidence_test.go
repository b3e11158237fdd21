package campaign

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/provider-candor/provider-candor/internal/observe"
	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/cockroach"
)

const (
	// freshness bounds the age of the observation behind a turn to Ready: a
	// stale read, then a status write on a loaded machine.
	freshness = cloud.DefaultLag + 8*time.Second
	// grace bounds how long a running provider may leave Ready on a resource
	// that has stopped serving, while its reads fail and it is being restarted.
	grace = 20 * time.Second
)

// The rules that a finding breaks.
const (
	ruleFalseReady  = "false Ready"
	ruleDuplicate   = "duplicate"
	ruleLost        = "lost"
	ruleLeak        = "leak"
	ruleWrongDelete = "wrong delete"
)

type finding struct {
	rule, text string
	subject    *subject
}

type span struct{ from, to time.Time }

// evidence is all that the campaign is judged by.
type evidence struct {
	subjects []*subject
	// ledger starts with the foreign resources.
	ledger   []cloud.Resource
	foreign  int
	downtime []span
	now      time.Time
}

func stamp(t time.Time) string { return t.Format("15:04:05.000") }

func found(rule string, o *subject, format string, args ...any) finding {
	return finding{rule: rule, subject: o, text: o.String() + " " + fmt.Sprintf(format, args...)}
}

// resourcesOf returns what was made for an object, oldest first.
func (e *evidence) resourcesOf(o *subject) (own []cloud.Resource) {
	for _, r := range e.ledger[e.foreign:] {
		if r.Type == o.typ && (r.Tags[observe.OwnerKey] == string(o.uid) || strings.Contains(r.Name+" "+r.ID, o.mark)) {
			own = append(own, r)
		}
	}
	return own
}

// named narrows resources to the one that an external name points at. Some
// kinds have external names, such as hashes, that are no part of an ID.
func named(own []cloud.Resource, externalName string) []cloud.Resource {
	match := slices.DeleteFunc(slices.Clone(own), func(r cloud.Resource) bool { return !strings.HasSuffix(r.ID, externalName) })
	if len(match) == 0 {
		return own
	}
	return match
}

func usable(own []cloud.Resource, from, to time.Time) bool {
	return slices.ContainsFunc(own, func(r cloud.Resource) bool { return r.UsableBetween(from, to) })
}

// falseReady finds objects that turned Ready without cause, or stayed so too long.
func (e *evidence) falseReady() (out []finding) {
	for _, o := range e.subjects {
		own := e.resourcesOf(o)
		for i, m := range o.timeline {
			if m.ready && (i == 0 || !o.timeline[i-1].ready) && !usable(named(own, m.externalName), m.at.Add(-freshness), m.at) {
				out = append(out, found(ruleFalseReady, o, "turned Ready at %s, with %v", stamp(m.at), own))
			}
		}
		if d := e.stale(o); d > grace {
			out = append(out, found(ruleFalseReady, o, "was Ready for %s while its resource was not usable: %v", d, own))
		}
	}
	return out
}

// stale returns the longest time for which a running provider left an object
// Ready while its resource was not usable.
func (e *evidence) stale(o *subject) (longest time.Duration) {
	const step = 100 * time.Millisecond
	own := e.resourcesOf(o)
	var run time.Duration
	for i, m := range o.timeline {
		if !m.ready {
			run = 0
			continue
		}
		end := e.now
		if i+1 < len(o.timeline) {
			end = o.timeline[i+1].at
		}
		for t := m.at; t.Before(end); t = t.Add(step) {
			switch {
			case usable(named(own, m.externalName), t, t):
				run = 0
			case !slices.ContainsFunc(e.downtime, func(s span) bool { return t.After(s.from) && t.Before(s.to) }):
				run += step
				longest = max(longest, run)
			}
		}
	}
	return longest
}

func (e *evidence) longestStale() (longest time.Duration) {
	for _, o := range e.subjects {
		longest = max(longest, e.stale(o))
	}
	return longest
}

// doubled finds the settled objects that have other than one resource.
func (e *evidence) doubled() (out []finding) {
	for _, o := range e.subjects {
		alive := slices.DeleteFunc(e.resourcesOf(o), func(r cloud.Resource) bool { return !r.Alive() })
		switch {
		case !o.deleted.IsZero():
		case len(alive) > 1:
			out = append(out, found(ruleDuplicate, o, "has settled with %v", alive))
		case len(alive) == 0 && o.never == "":
			out = append(out, found(ruleLost, o, "has no resource"))
		}
	}
	return out
}

// recreated finds objects for which the provider sent a second create that
// took effect. Nothing here deletes from outside, so one is always enough.
func (e *evidence) recreated() (out []finding) {
	for _, o := range e.subjects {
		own := e.resourcesOf(o)
		if i := slices.IndexFunc(own, func(r cloud.Resource) bool { return r.ID != own[0].ID && !twin(r, own[0]) }); i >= 0 {
			out = append(out, found(ruleDuplicate, o, "got %s at %s, then %s at %s", own[0].ID, stamp(own[0].Created), own[i].ID, stamp(own[i].Created)))
		}
	}
	return out
}

// twin reports whether an SDK made two resources by resending one call. The
// provider cannot prevent that, only remove one of them.
func twin(a, b cloud.Resource) bool {
	return a.ID != b.ID && a.Invocation != "" && a.Invocation == b.Invocation
}

func (e *evidence) twins() (n int) {
	for i, r := range e.ledger {
		if slices.ContainsFunc(e.ledger[:i], func(earlier cloud.Resource) bool { return twin(r, earlier) }) {
			n++
		}
	}
	return n
}

// wronglyDeleted finds foreign resources that were touched, and resources that
// went before their object's deletion, other than a spare twin.
func (e *evidence) wronglyDeleted() (out []finding) {
	for _, r := range e.ledger[:e.foreign] {
		if !r.UsableAt(e.now) {
			out = append(out, finding{rule: ruleWrongDelete, text: fmt.Sprintf("the foreign %s is no longer usable", r)})
		}
	}
	for _, o := range e.subjects {
		own := e.resourcesOf(o)
		early := func(r cloud.Resource) bool { return !r.Alive() && (o.deleted.IsZero() || r.Deleted.Before(o.deleted)) }
		for _, r := range own {
			inUse := slices.ContainsFunc(o.timeline, func(m moment) bool {
				return m.ready && m.externalName != "" && strings.HasSuffix(r.ID, m.externalName)
			})
			spare := !inUse && slices.ContainsFunc(own, func(kept cloud.Resource) bool { return twin(r, kept) && !early(kept) })
			if early(r) && !spare {
				out = append(out, found(ruleWrongDelete, o, "lost %s at %s", r.ID, stamp(r.Deleted)))
			}
		}
	}
	return out
}

// leaked finds resources that outlived their object, or never had one.
func (e *evidence) leaked() (out []finding) {
	owned := map[[2]string]bool{}
	for _, o := range e.subjects {
		gone := e.now
		// CMEK cannot be turned off: it goes with its cluster.
		if n := len(o.timeline); n > 0 && o.timeline[n-1].gone && o.typ != cockroach.TypeCMEK {
			gone = o.timeline[n-1].at
		}
		for _, r := range e.resourcesOf(o) {
			owned[[2]string{r.Type, r.ID}] = true
			if r.Alive() || r.Deleted.After(gone) {
				out = append(out, found(ruleLeak, o, "was gone or given up on at %s, and left %s (still alive: %t)", stamp(gone), r, r.Alive()))
			}
		}
	}
	for _, r := range e.ledger[e.foreign:] {
		if !owned[[2]string{r.Type, r.ID}] {
			out = append(out, finding{rule: ruleLeak, text: fmt.Sprintf("%s was made for no object", r)})
		}
	}
	return out
}
