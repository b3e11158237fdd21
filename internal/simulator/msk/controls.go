package msk

import (
	"maps"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

type state struct {
	resources map[string]*Meta
	failures  map[cloud.Phase]*failure
}

type failure struct {
	left int
	why  Reason
}

func account(tx *cloud.Tx) *state {
	s := cloud.State[state](tx)
	if s.resources == nil {
		s.resources, s.failures = map[string]*Meta{}, map[cloud.Phase]*failure{}
	}
	return s
}

// PlannedFailure uses up one of the failures that FailNext planned for a phase.
func PlannedFailure(tx *cloud.Tx, p cloud.Phase) *Reason {
	f := account(tx).failures[p]
	if f == nil || f.left == 0 {
		return nil
	}
	f.left--
	return &f.why
}

// Controls act on an account's MSK and MSK Connect resources from outside:
// they are not calls, so neither the log nor faults see them.
type Controls struct{ Account *cloud.Account }

// FailNext makes the next n runs of a phase end in failure. A negative n means
// all of them, and zero ends that.
func (c Controls) FailNext(p cloud.Phase, n int, why Reason) {
	c.Account.Do(func(tx *cloud.Tx) { account(tx).failures[p] = &failure{left: n, why: why} })
}

// ForceState puts a resource in any state, known or not, and leaves it there.
func (c Controls) ForceState(arn, state string, why Reason) error {
	return c.with(arn, func(m *Meta) {
		if why == (Reason{}) {
			m.Enter(state, nil)
			return
		}
		m.Enter(state, &why)
	})
}

// Fail puts a connector or a cluster in state FAILED.
func (c Controls) Fail(arn string, why Reason) error { return c.ForceState(arn, Failed, why) }

// Remove makes a resource vanish at once.
func (c Controls) Remove(arn string) error { return c.with(arn, (*Meta).remove) }

// Tags returns a resource's present tags.
func (c Controls) Tags(arn string) (tags map[string]string, err error) {
	err = c.with(arn, func(m *Meta) { tags = maps.Clone(m.Tags) })
	return tags, err
}

// SetTags replaces a resource's tags.
func (c Controls) SetTags(arn string, tags map[string]string) error {
	return c.with(arn, func(m *Meta) {
		clear(m.Tags)
		maps.Copy(m.Tags, tags)
	})
}

func (c Controls) with(arn string, f func(*Meta)) (err error) {
	c.Account.Do(func(tx *cloud.Tx) {
		m := account(tx).resources[arn]
		if m == nil {
			err = NotFound(arn)
			return
		}
		f(m)
	})
	return err
}

// With runs f on the resource with an ARN, under the lock.
func With[T any](c Controls, k Kind[T], arn string, f func(*Resource[T])) error {
	return c.with(arn, func(m *Meta) {
		if r := k.ByARN(m.tx, arn); r != nil {
			f(r)
			return
		}
		panic("msk: " + arn + " is no " + k.Type)
	})
}

// Seed adds a resource from outside. It panics if the name is taken or invalid,
// which is a mistake in the test.
func Seed[T any](c Controls, k Kind[T], e cloud.Resource, state string, data T) (r *Resource[T]) {
	c.Account.Do(func(tx *cloud.Tx) {
		var err error
		if r, err = k.Add(tx, e, state, data); err != nil {
			panic("msk: cannot seed " + k.Type + " " + e.Name + ": " + err.Error())
		}
	})
	return r
}
