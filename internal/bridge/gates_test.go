package bridge

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// A crowd is some trackers, named by their index, and the queue that they wake in.
type crowd struct {
	gates

	queue    workqueue.TypedRateLimitingInterface[reconcile.Request]
	trackers []*tracker
}

func newCrowd(t *testing.T, n int) *crowd {
	t.Helper()
	c := &crowd{queue: workqueue.NewTypedRateLimitingQueue(workqueue.DefaultTypedControllerRateLimiter[reconcile.Request]())}
	t.Cleanup(c.queue.ShutDown)
	for i := range n {
		c.trackers = append(c.trackers, &tracker{controller: &controller{queue: c.queue}, name: types.NamespacedName{Name: strconv.Itoa(i)}})
	}
	return c
}

func (c *crowd) woken() []int {
	var woken []int
	for c.queue.Len() > 0 {
		req, _ := c.queue.Get()
		c.queue.Done(req)
		i, _ := strconv.Atoi(req.Name)
		woken = append(woken, i)
	}
	return woken
}

func TestGateHandsItsPlaceOn(t *testing.T) {
	one := door{gateKey{purpose: "one"}, 1}
	cases := map[string]struct {
		reason string
		// act runs while 0 is inside, and 1 and 2 are in line.
		act  func(c *crowd, leave func())
		want []int
	}{
		"InOrder":    {"The first in line is next.", func(_ *crowd, leave func()) { leave() }, []int{1}},
		"LeftTwice":  {"A place is given up only once.", func(_ *crowd, leave func()) { leave(); leave() }, []int{1}},
		"Unused":     {"A kept place that is not needed goes on.", func(c *crowd, leave func()) { leave(); c.giveUp(c.trackers[1]) }, []int{1, 2}},
		"Forgotten":  {"An object that is gone is passed over.", func(c *crowd, leave func()) { c.forget(c.trackers[1]); leave() }, []int{2}},
		"Withdrawn":  {"So is one that has joined another line.", func(c *crowd, leave func()) { c.withdraw(c.trackers[1], one); leave() }, []int{2}},
		"AfterTurn":  {"Withdrawing passes a kept place on.", func(c *crowd, leave func()) { leave(); c.withdraw(c.trackers[1], one) }, []int{1, 2}},
		"AskedAgain": {"Asking again keeps one's turn.", func(c *crowd, leave func()) { c.enterAll(c.trackers[1], one); leave() }, []int{1}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := newCrowd(t, 4)
			leave, _ := c.enterAll(c.trackers[0], one)
			c.enterAll(c.trackers[1], one)
			c.enterAll(c.trackers[2], one)
			tc.act(c, leave)
			if diff := cmp.Diff(tc.want, c.woken()); diff != "" {
				t.Errorf("%s\nwoken: -want, +got:\n%s", tc.reason, diff)
			}
			if _, ok := c.enterAll(c.trackers[3], one); ok {
				t.Error("a newcomer took a place that was kept for another")
			}
		})
	}
}

// Whatever the order of events, no gate is ever overfull, everyone gets a turn
// without asking unwoken, and nothing is left behind.
func TestGatesServeEveryone(t *testing.T) {
	const objects, lanes, perLane, inAll = 40, 4, 2, 5
	for seed := range uint64(50) {
		random, c := rand.New(rand.NewPCG(seed, 0)), newCrowd(t, objects)
		due, inside, served := random.Perm(objects), map[int]func(){}, map[int]bool{}
		for len(due)+len(inside) > 0 {
			i := random.IntN(objects)
			if leave := inside[i]; leave != nil {
				leave()
				delete(inside, i)
			} else if len(due) > 0 {
				i, due = due[0], due[1:]
				if leave, ok := c.enterAll(c.trackers[i], door{gateKey{purpose: strconv.Itoa(i % lanes)}, perLane}, door{gateKey{purpose: "all"}, inAll}); ok {
					inside[i], served[i] = leave, true
				}
			}
			due = append(due, c.woken()...)

			var byLane [lanes]int
			for i := range inside {
				if byLane[i%lanes]++; byLane[i%lanes] > perLane || len(inside) > inAll {
					t.Fatalf("seed %d: %d are inside, %v by lane", seed, len(inside), byLane)
				}
			}
		}
		if len(served) != objects || len(c.gates.gates)+len(c.kept) > 0 {
			t.Fatalf("seed %d: %d of %d were served, and %d gates and %d kept places remain", seed, len(served), objects, len(c.gates.gates), len(c.kept))
		}
	}
}
