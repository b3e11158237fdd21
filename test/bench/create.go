package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/provider-candor/provider-candor/internal/sandbox"
	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/resolver"
)

// measureCreates makes one resource alone, and then many at once. The provider
// has its default rate limits, and Resolver enforces its quota.
func (b *bed) measureCreates(ctx context.Context) error {
	resolver.In(b.account, regions[0]).EnforceRate()
	sites := make([]site, len(regions))
	for i, region := range regions {
		sites[i] = b.subject.site(b.account, region)
	}
	if err := b.start(ctx, never); err != nil {
		return err
	}
	b.logf("measuring creates")
	began, alone := time.Now(), sites[0]("alone", false)
	if err := b.apply(ctx, alone); err != nil {
		return err
	}
	if err := b.awaitReason(ctx, alone, "Available"); err != nil {
		return err
	}
	b.figures[createAlone] = time.Since(began).Seconds()

	before, after, err := b.during(ctx, func() error {
		var group errgroup.Group
		group.SetLimit(len(regions))
		for i := range b.size {
			r := sites[i%len(sites)](fmt.Sprintf("no-%06d", i), false)
			group.Go(func() error { return b.apply(ctx, r) })
		}
		if err := group.Wait(); err != nil {
			return err
		}
		return b.awaitMetric(ctx, 2*time.Second, b.size+1, "candor_resources", "reason=Available")
	})
	if err != nil {
		return err
	}
	if made := len(b.account.Ledger(b.kind.Service + "." + b.kind.Name)); made != b.size+1 {
		return fmt.Errorf("%d objects made %d resources", b.size+1, made)
	}
	n := float64(b.size)
	b.figures[createCPU] = (after.milliseconds - before.milliseconds) / n
	b.figures[createCalls] = (after.calls - before.calls) / n
	b.figures[createRequests] = (after.requests - before.requests) / n
	b.figures[createMemory] = after.mebibytes
	throttled := slices.DeleteFunc(b.account.Calls(cloud.Match{}), func(r cloud.Record) bool { return r.Outcome != "ThrottlingException" })
	b.figures[createThrottled] = float64(len(throttled)) / n

	times, err := b.timesToReady(ctx)
	if err != nil {
		return err
	}
	b.figures[createMedian], b.figures[createLast] = times[len(times)/2], times[len(times)-1]
	return nil
}

// timesToReady returns the seconds that each object took, in order.
func (b *bed) timesToReady(ctx context.Context) ([]float64, error) {
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(b.kind.GVK(true))
	if err := b.box.Client.List(ctx, list, client.InNamespace(tenant)); err != nil {
		return nil, err
	}
	times := make([]float64, len(list.Items))
	for i := range list.Items {
		u := &list.Items[i]
		if c := sandbox.ConditionOf(u, "Ready"); c.Status != "True" {
			return nil, fmt.Errorf("%s has %s", u.GetName(), c)
		}
		mg, err := b.typed(u)
		if err != nil {
			return nil, err
		}
		times[i] = mg.GetCondition("Ready").LastTransitionTime.Sub(mg.GetCreationTimestamp().Time).Seconds()
	}
	slices.Sort(times)
	return times, nil
}
