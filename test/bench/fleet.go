package main

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

const (
	// massFailure is how many resources of one region fail together.
	massFailure = 100
	// defaultPoll is the provider's default --poll.
	defaultPoll = 10 * time.Minute
)

func (b *bed) measureFleet(ctx context.Context) error {
	if err := b.seed(ctx); err != nil {
		return err
	}
	for _, step := range []struct {
		part, what string
		measure    func(context.Context) error
	}{
		{partBaseline, "the baseline", b.measureBaseline},
		{partRest, "rest", b.measureRest},
		{partFailure, "failures", b.measureFailures},
		{partRestart, "a restart", b.measureRestart},
		{partReads, "full reads", b.measureFullReads},
	} {
		if !b.runs(step.part) {
			continue
		}
		b.logf("measuring %s", step.what)
		if err := step.measure(ctx); err != nil {
			return err
		}
	}
	return nil
}

// startWatching starts the provider, and waits until it has met every object.
func (b *bed) startWatching(ctx context.Context, flags ...string) error {
	if err := b.start(ctx, flags...); err != nil {
		return err
	}
	return b.awaitMetric(ctx, time.Second/2, b.size, "candor_resources", "reason=Available")
}

// measureRest counts all that the provider spends over some health polls. It then
// goes on until each object has had its --poll, whose cost is spread over the
// sweeps of a default --poll. Waiting for that to come would take ten minutes.
func (b *bed) measureRest(ctx context.Context) error {
	window := time.Duration(b.sweeps) * b.healthPoll
	if err := b.startWatching(ctx, never, "--poll="+(window+2*b.healthPoll).String()); err != nil {
		return err
	}
	// Starting between two sweeps puts a whole number of them in the window.
	if err := b.awaitPage(ctx, regions[0], b.pages); err != nil {
		return err
	}
	if err := pause(ctx, b.healthPoll/2); err != nil {
		return err
	}
	before, swept, err := b.during(ctx, func() error { return pause(ctx, window) })
	if err != nil {
		return err
	}
	polled, sweeps, n := swept, 0.0, float64(b.size)
	err = b.await(ctx, "a poll of each object", b.healthPoll, func() (done bool, err error) {
		polled, err = b.read(ctx)
		sweeps = math.Round(float64(polled.at.Sub(swept.at)) / float64(b.healthPoll))
		return polled.reconciles-before.reconciles >= n, err
	})
	if err != nil {
		return err
	}
	if polled.pluginsMade > 0 {
		return errors.New("the provider started a plugin for a fleet at rest")
	}
	f := b.figures
	f[sweepCPU] = (swept.milliseconds - before.milliseconds) / n / float64(b.sweeps)
	f[pollCPU] = max(0, (polled.milliseconds-swept.milliseconds)/n-sweeps*f[sweepCPU])
	f[restCPU] = f[sweepCPU] + f[pollCPU]*float64(b.healthPoll)/float64(defaultPoll)
	f[restCalls] = (polled.calls - before.calls) / n / (float64(b.sweeps) + sweeps)
	f[restRequests] = polled.requests - before.requests
	f[restMemory] = max(swept.mebibytes, polled.mebibytes)
	return nil
}

// measureFullReads finds the cost of the read that each --sync brings, for kinds
// that need one. The plugin's start and the sweeps meanwhile are part of it.
func (b *bed) measureFullReads(ctx context.Context) error {
	if b.kind.ListShowsAll {
		return nil
	}
	if err := b.start(ctx, "--sync="+b.healthPoll.String()); err != nil {
		return err
	}
	before, after, err := b.during(ctx, func() error {
		return b.awaitMetric(ctx, time.Second, min(b.size, b.sample), readsMetric, "operation=read")
	})
	if err != nil {
		return err
	}
	reads := after.reads - before.reads
	b.figures[readCalls] = (after.calls - before.calls) / reads
	b.figures[readCPU] = (after.milliseconds - before.milliseconds) / reads
	b.figures[readMemory] = after.mebibytes
	return nil
}

// awaitPage returns just after a sweep of a region has been sent its nth page.
func (b *bed) awaitPage(ctx context.Context, region string, n int) error {
	return b.await(ctx, "a sweep of "+region, 10*time.Millisecond, b.sweepReaches(region, n))
}

// sweepReaches tells sweeps apart by their number of pages, and so needs a call
// log that starts between two of them.
func (b *bed) sweepReaches(region string, page int) func() (bool, error) {
	sent := func() int {
		calls := b.account.Calls(cloud.Match{Operation: b.subject.list, Region: region})
		return len(slices.DeleteFunc(calls, func(r cloud.Record) bool { return r.Outcome != cloud.OutcomeOK }))
	}
	now := sent()
	goal := now - now%b.pages + page
	if goal <= now {
		goal += b.pages
	}
	return func() (bool, error) { return sent() >= goal, nil }
}

// measureFailures fails resources at the worst moment: just after a sweep has
// seen them in good health.
func (b *bed) measureFailures(ctx context.Context) error {
	if b.running == nil {
		if err := b.startWatching(ctx, never); err != nil {
			return err
		}
	}
	var group errgroup.Group
	delays := make([]float64, 2*len(regions))
	for i, region := range regions {
		rs := b.fleet[region]
		for j, at := range []struct {
			page int
			r    *resource
		}{{1, rs[0]}, {b.pages, rs[len(rs)-1]}} {
			group.Go(func() (err error) {
				if err := b.awaitPage(ctx, region, at.page); err != nil {
					return err
				}
				delays[2*i+j], err = b.timeFailure(func() error { return b.awaitReason(ctx, at.r, "Failed") }, at.r)
				return err
			})
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	b.figures[failureDelay] = slices.Max(delays)

	rs := b.fleet[regions[0]]
	many := rs[1:min(1+massFailure, len(rs)-2)]
	if err := b.awaitPage(ctx, regions[0], 1); err != nil {
		return err
	}
	var err error
	b.figures[massFailureDelay], err = b.timeFailure(func() error {
		return b.awaitMetric(ctx, time.Second/4, len(delays)+len(many), "candor_resources", "reason=Failed")
	}, many...)
	return err
}

// timeFailure fails resources, and returns the seconds until that is noticed.
func (b *bed) timeFailure(noticed func() error, rs ...*resource) (float64, error) {
	began := time.Now()
	for _, r := range rs {
		if err := b.subject.fail(b.account, r); err != nil {
			return 0, err
		}
	}
	err := noticed()
	return time.Since(began).Seconds(), err
}

// measureRestart fails a resource at the end of each listing while the provider
// is down. The picture is full once it shows those, and counts every object.
func (b *bed) measureRestart(ctx context.Context) (err error) {
	b.stop()
	var last []*resource
	for _, rs := range b.fleet {
		last = append(last, rs[len(rs)-2])
	}
	b.figures[restartDelay], err = b.timeFailure(func() error {
		if err := b.start(ctx, never); err != nil {
			return err
		}
		for _, r := range last {
			if err := b.awaitReason(ctx, r, "Failed"); err != nil {
				return err
			}
		}
		return b.awaitMetric(ctx, time.Second/4, b.size, "candor_resources")
	}, last...)
	return err
}
