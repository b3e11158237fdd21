package campaign

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/test/harness"
)

// TestRules shows that the campaign would notice each fault that it looks for.
func TestRules(t *testing.T) {
	at := func(second int64) time.Time { return time.Unix(second, 0) }
	resource := func(id, invocation string, usableFrom, deleted int64) cloud.Resource {
		r := cloud.Resource{Type: "T", ID: id, Name: "mine", Invocation: invocation, History: []cloud.Transition{{At: at(usableFrom), Usable: true}}}
		if deleted > 0 {
			r.Deleted = at(deleted)
		}
		return r
	}
	failsAt := func(second int64) func(*evidence) {
		return func(e *evidence) { e.ledger[1].History = append(e.ledger[1].History, cloud.Transition{At: at(second)}) }
	}
	add := func(r cloud.Resource) func(*evidence) {
		return func(e *evidence) { e.ledger = append(e.ledger, r) }
	}

	// Unless a case changes it: Ready from 10, deletion asked for at 100, gone at 110.
	cases := map[string]struct {
		change func(*evidence)
		want   []string
	}{
		"Clean":        {change: func(*evidence) {}},
		"ReadyTooSoon": {func(e *evidence) { e.ledger[1] = resource("a", "1", 11, 105) }, []string{ruleFalseReady}},
		"ReadyTooLong": {failsAt(50), []string{ruleFalseReady}},
		"ReadyWhileDown": {change: func(e *evidence) {
			failsAt(50)(e)
			e.downtime = []span{{at(50), at(95)}}
		}},
		"SecondCreate":   {add(resource("b", "2", 6, 105)), []string{ruleDuplicate}},
		"TwinRemoved":    {change: add(resource("b", "1", 6, 8))},
		"TwinLeft":       {add(resource("b", "1", 6, 0)), []string{ruleLeak}},
		"DeletedEarly":   {func(e *evidence) { e.ledger[1].Deleted = at(99) }, []string{ruleWrongDelete}},
		"ForeignDeleted": {func(e *evidence) { e.ledger[0].Deleted = at(99) }, []string{ruleWrongDelete}},
		"ReleasedEarly":  {func(e *evidence) { e.ledger[1].Deleted = at(111) }, []string{ruleLeak}},
		"Stray":          {add(cloud.Resource{Type: "T", ID: "c", History: make([]cloud.Transition, 1)}), []string{ruleLeak}},
		"SettledWithNone": {func(e *evidence) {
			e.subjects[0].deleted, e.subjects[0].timeline, e.ledger = time.Time{}, nil, e.ledger[:1]
		}, []string{ruleLost}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			e := &evidence{
				subjects: []*subject{{
					object: &harness.Object{}, uid: "uid", typ: "T", mark: "mine", deleted: at(100),
					timeline: []moment{{at: at(10), ready: true, externalName: "a"}, {at: at(100)}, {at: at(110), gone: true}},
				}},
				ledger: []cloud.Resource{resource("foreign", "", 0, 0), resource("a", "1", 5, 105)}, foreign: 1, now: at(120),
			}
			tc.change(e)
			var got []string
			for _, f := range slices.Concat(e.falseReady(), e.doubled(), e.recreated(), e.wronglyDeleted(), e.leaked()) {
				got = append(got, f.rule)
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("broken rules: -want, +got:\n%s", diff)
			}
		})
	}
}
