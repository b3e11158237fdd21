package bridge

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/provider-candor/provider-candor/internal/observe"
)

func TestBackoff(t *testing.T) {
	outage, wait := errors.New("HTTP 503"), observe.Wait("a reference")
	refusal := fmt.Errorf("cannot create: %w", observe.Refuse("a bad name"))
	cases := map[string]struct {
		reason string
		err    error
		times  int
		want   time.Duration
	}{
		"Outage":       {"A passing problem is retried promptly.", outage, 1, time.Second},
		"LongerOutage": {"The delay doubles each time.", outage, 5, 16 * time.Second},
		"EndlessRun":   {"The delay is bounded, and does not overflow.", outage, 1000, 5 * time.Minute},
		"Wait":         {"What is awaited is checked in each health poll.", wait, 1000, 30 * time.Second},
		"Refusal":      {"Only the user can mend it, so there is no hurry.", refusal, 1, 30 * time.Second},
		"OldRefusal":   {"It is still retried now and then.", refusal, 1000, 10 * time.Minute},
	}
	e := &engine{Options: Options{HealthPoll: 30 * time.Second}}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			delays := map[time.Duration]bool{}
			for range 20 {
				got := e.backoff(tc.err, tc.times)
				if delays[got] = true; got < tc.want*3/4 || got > tc.want {
					t.Fatalf("%s\ngot %s, want up to a quarter less than %s", tc.reason, got, tc.want)
				}
			}
			if len(delays) == 1 {
				t.Error("the delay has no jitter")
			}
		})
	}
}
