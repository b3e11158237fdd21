package clients

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
)

// These tests run on synctest's clock, on which sleeping takes no time.

func TestMemo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var m memo[int]
		var fetches int
		var failure error
		fetch := func(context.Context) (int, time.Time, error) {
			fetches++
			return fetches, time.Now().Add(time.Hour), failure
		}
		down := errors.New("down")
		type want struct {
			Value, Fetches int
			Failed         bool
		}
		for _, step := range []struct {
			reason  string
			after   time.Duration
			failure error
			want    want
		}{
			{"The first call fetches.", 0, nil, want{1, 1, false}},
			{"A young value is kept.", 47 * time.Minute, nil, want{1, 1, false}},
			{"An old one is renewed before it expires.", 2 * time.Minute, nil, want{2, 2, false}},
			{"It is served while renewal fails.", 50 * time.Minute, down, want{2, 3, false}},
			{"It is never served once it has expired.", 11 * time.Minute, down, want{0, 4, true}},
			{"A failure is shared for a moment.", time.Second, nil, want{0, 4, true}},
			{"Then there is a new try.", failurePause, nil, want{5, 5, false}},
		} {
			time.Sleep(step.after)
			failure = step.failure
			value, err := m.get(t.Context(), fetch)
			synctest.Wait()
			if diff := cmp.Diff(step.want, want{value, fetches, err != nil}); diff != "" {
				t.Fatalf("%s\n-want, +got:\n%s", step.reason, diff)
			}
		}
	})
}

// limitedSession has proved its account, unless that is empty.
func limitedSession(sh *shared, key, account, region string) *Session {
	i := &Identity{key: key, shared: sh}
	i.account.value, i.account.filled = Account{ID: account}, account != ""
	return i.Session(region)
}

func TestRateLimit(t *testing.T) {
	cases := map[string]struct {
		reason          string
		overrides       map[string]float64
		account, region string
		want            int
	}{
		"SameAccount":  {reason: "Two identities share their account's five calls a second.", account: "1", region: "a", want: 5},
		"OtherRegion":  {reason: "Each region has its own quota.", account: "1", region: "b", want: 10},
		"OtherAccount": {reason: "So has each account.", account: "2", region: "a", want: 10},
		"Raised":       {reason: "A flag replaces the default.", overrides: map[string]float64{"route53resolver": 9.5}, account: "1", region: "a", want: 10},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				sh := &shared{limits: newLimits(tc.overrides)}
				ctx, cancel := context.WithTimeout(t.Context(), time.Second)
				defer cancel()
				var wg sync.WaitGroup
				var made [2]int
				for n, s := range []*Session{limitedSession(sh, "x", "1", "a"), limitedSession(sh, "y", tc.account, tc.region)} {
					wg.Go(func() {
						for s.Wait(ctx, "Route53Resolver", 1) == nil {
							made[n]++
						}
					})
				}
				wg.Wait()
				if got := made[0] + made[1]; got != tc.want {
					t.Errorf("%s\ngot %d calls in a second, want %d", tc.reason, got, tc.want)
				}
			})
		})
	}
}

func TestBacklogStarvesNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const service = "Route53Resolver"
		sh := &shared{limits: newLimits(nil)}
		busy := limitedSession(sh, "busy", "1", "a")
		for range 1000 {
			go busy.Wait(t.Context(), service, 3) //nolint:errcheck // It ends with the test.
		}
		synctest.Wait()

		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := limitedSession(sh, "quiet", "1", "a").Wait(ctx, service, 1); err != nil {
			t.Errorf("another identity in the account: %v", err)
		}
		if err := busy.wait(ctx, service, 1, false); err != nil {
			t.Errorf("the identity's own health check: %v", err)
		}
		if err := busy.Wait(ctx, service, 1); !IsThrottle(err) {
			t.Errorf("the end of the backlog gave %v, want it to count as throttled", err)
		}
	})
}
