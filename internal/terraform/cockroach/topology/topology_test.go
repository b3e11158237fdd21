package topology

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/util/sets"
)

func TestMerge(t *testing.T) {
	type args struct {
		live, wanted      Nodes
		owned, othersWant []string
	}
	cases := map[string]struct {
		reason string
		args   args
		want   Change
	}{
		"Scale": {
			"Regions of others keep their live count.",
			args{live: Nodes{"a": 3, "b": 4}, wanted: Nodes{"a": 5}, owned: []string{"a"}},
			Change{Nodes: Nodes{"a": 5, "b": 4}, Scaled: []string{"a"}, Owned: sets.New("a")},
		},
		"AddAndRemove": {
			"A removed region stays on record until it is gone.",
			args{live: Nodes{"a": 3}, wanted: Nodes{"b": 3}, owned: []string{"a"}},
			Change{Nodes: Nodes{"b": 3}, Added: []string{"b"}, Removed: []string{"a"}, Owned: sets.New("a", "b")},
		},
		"Forget": {
			"A region that is neither wanted nor live leaves the record.",
			args{live: Nodes{"a": 3}, owned: []string{"b"}},
			Change{Nodes: Nodes{"a": 3}},
		},
		"TakeOver": {
			"Wanting an ownerless region needs no write.",
			args{live: Nodes{"a": 3}, wanted: Nodes{"a": 3}},
			Change{Nodes: Nodes{"a": 3}, Owned: sets.New("a")},
		},
		"HandOver": {
			"A region that another object wants is left running.",
			args{live: Nodes{"a": 3}, owned: []string{"a"}, othersWant: []string{"a"}},
			Change{Nodes: Nodes{"a": 3}},
		},
		"Contested": {
			"A double claim changes nothing.",
			args{live: Nodes{"a": 3, "b": 3}, wanted: Nodes{"a": 5}, owned: []string{"b"}, othersWant: []string{"a"}},
			Change{Nodes: Nodes{"a": 3, "b": 3}, Owned: sets.New("b"), Contested: []string{"a"}},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			got := Merge(tc.args.live, Claim{Wanted: tc.args.wanted, Owned: sets.New(tc.args.owned...)}, sets.New(tc.args.othersWant...))
			if diff := cmp.Diff(tc.want, got, cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("%s\nMerge(...): -want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

// A world is a cluster with two objects, and people who edit all three.
type world struct {
	live   Nodes
	claims [2]Claim
}

func (w *world) merge(i int) Change { return Merge(w.live, w.claims[i], w.claims[1-i].Wanted.Names()) }

// write is one object's turn. The cloud may fail the change, and the provider
// may die with only the plan on record.
func (w *world) write(i int, lands, survives bool) error {
	claim, before := w.claims[i], maps.Clone(w.live)
	c := w.merge(i)
	if !maps.Equal(before, w.live) {
		return fmt.Errorf("the merge changed its input %v", before)
	}
	others := w.claims[1-i].Wanted.Names()
	if contested := claim.Wanted.Names().Intersection(others); len(contested) > 0 {
		if !c.Empty() || !sets.New(c.Contested...).Equal(contested) {
			return fmt.Errorf("%v are contested, but the change is %+v", contested, c)
		}
		return nil
	}
	for name := range w.live.Names().Union(c.Nodes.Names()).Union(claim.Wanted.Names()) {
		want, wanted := claim.Wanted[name]
		if givenUp := claim.Owned.Has(name) && !others.Has(name); !wanted && !givenUp {
			want = w.live[name]
		}
		if c.Nodes[name] != want {
			return fmt.Errorf("%s gets %d nodes, want %d", name, c.Nodes[name], want)
		}
	}
	if c.Empty() != maps.Equal(c.Nodes, w.live) {
		return fmt.Errorf("the change %+v is wrong about being empty", c)
	}
	w.claims[i].Owned = claim.Owned.Union(claim.Wanted.Names())
	if survives {
		w.claims[i].Owned = c.Owned
	}
	if !w.claims[i].Owned.HasAll(c.Removed...) {
		return fmt.Errorf("a failed removal would leave %v without an owner", c.Removed)
	}
	if lands {
		w.live = c.Nodes
	}
	return nil
}

func (w *world) step(r *rand.Rand) error {
	i, name, count := r.IntN(2), string(rune('a'+r.IntN(6))), 3+r.Int32N(3)
	switch r.IntN(8) {
	case 0, 1:
		w.claims[i].Wanted[name] = count
	case 2:
		delete(w.claims[i].Wanted, name)
	case 3:
		w.live[name] = count
	case 4:
		delete(w.live, name)
	default:
		return w.write(i, r.IntN(4) > 0, r.IntN(4) > 0)
	}
	return nil
}

// converge ends all contests, and checks that a few turns then satisfy both
// objects and leave the rest alone.
func (w *world) converge() error {
	maps.DeleteFunc(w.claims[1].Wanted, func(name string, _ int32) bool { return w.claims[0].Wanted.Names().Has(name) })
	want := maps.Clone(w.live)
	maps.DeleteFunc(want, func(name string, _ int32) bool { return w.claims[0].Owned.Has(name) || w.claims[1].Owned.Has(name) })
	maps.Copy(want, w.claims[0].Wanted)
	maps.Copy(want, w.claims[1].Wanted)
	for turn := range 4 {
		if err := w.write(turn%2, true, true); err != nil {
			return err
		}
	}
	if !maps.Equal(w.live, want) {
		return fmt.Errorf("the cluster ends as %v, want %v", w.live, want)
	}
	for i, claim := range w.claims {
		if !w.merge(i).Empty() || !claim.Owned.Equal(claim.Wanted.Names()) {
			return fmt.Errorf("object %d has not settled: %+v", i, claim)
		}
	}
	return nil
}

func TestMergeProperties(t *testing.T) {
	for seed := range uint64(1000) {
		r := rand.New(rand.NewPCG(seed, 0))
		w := &world{live: Nodes{}, claims: [2]Claim{{Wanted: Nodes{}}, {Wanted: Nodes{}}}}
		for step := range 50 {
			if err := w.step(r); err != nil {
				t.Fatalf("seed %d, step %d: %v\n%+v", seed, step, err, w)
			}
		}
		if err := w.converge(); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}
