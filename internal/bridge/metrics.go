package bridge

import (
	"context"
	"time"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"github.com/prometheus/client_golang/prometheus"
	corev1 "k8s.io/api/core/v1"

	"github.com/provider-candor/provider-candor/internal/observe"
)

var (
	resourcesDesc = prometheus.NewDesc("candor_resources",
		"Managed resources, by the cloud's word for their state and the reason of their Ready condition.",
		[]string{"group", "kind", "state", "reason"}, nil)
	sweepAgeDesc = prometheus.NewDesc("candor_sweep_age_seconds",
		"Time since the last sweep that the service answered began, for the most overdue identity.",
		[]string{"kind", "region"}, nil)
)

// show notes what an object's status says, for metrics and for sweeps.
func (t *tracker) show(mg ujresource.Terraformed) {
	ready := mg.GetCondition(xpv2.TypeReady)
	s := summary{
		ready:      ready.Status == corev1.ConditionTrue,
		synced:     mg.GetCondition(xpv2.TypeSynced).Status == corev1.ConditionTrue,
		unobserved: ready.Reason == observe.ReasonUnobserved,
		reason:     string(ready.Reason),
	}
	if state := field(mg, "Status").FieldByName("AtProvider").FieldByName("State"); state.IsValid() && !state.IsZero() {
		s.state = state.Elem().String()
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.shown = s
}

// census counts a kind's objects from their trackers. Listing the cache, as
// crossplane-runtime's recorder does, would copy the whole fleet each time.
func (c *controller) census() map[summary]int {
	counts := map[summary]int{}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, t := range c.trackers {
		t.mu.Lock()
		counts[t.shown]++
		t.mu.Unlock()
	}
	return counts
}

func (b *Bridge) eachController(do func(*controller)) {
	b.controllers.Range(func(_, c any) bool {
		do(c.(*controller)) //nolint:forcetypeassert // Setup stores nothing else.
		return true
	})
}

// recordStates keeps Crossplane's exists, ready and synced gauges until ctx ends.
func (b *Bridge) recordStates(ctx context.Context) {
	var tick <-chan time.Time
	if o := b.MetricOptions; o != nil && o.MRStateMetrics != nil {
		tick = time.Tick(o.PollStateMetricInterval)
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick:
			b.eachController((*controller).recordState)
		}
	}
}

func (c *controller) recordState() {
	var exists, ready, synced int
	for s, n := range c.census() {
		exists += n
		if s.ready {
			ready += n
		}
		if s.synced {
			synced += n
		}
	}
	gauges, labels := c.MetricOptions.MRStateMetrics, prometheus.Labels{"gvk": c.gvk.String()}
	gauges.Exists.With(labels).Set(float64(exists))
	gauges.Ready.With(labels).Set(float64(ready))
	gauges.Synced.With(labels).Set(float64(synced))
}

// observe feeds one of Upjet's per-kind histograms with the time since a moment.
func (c *controller) observe(h *prometheus.HistogramVec, since time.Time) {
	h.WithLabelValues(c.gvk.Group, c.gvk.Version, c.gvk.Kind).Observe(time.Since(since).Seconds())
}

// A collector reports the bridge's own metrics when they are scraped.
type collector struct{ bridge *Bridge }

func (collector) Describe(ch chan<- *prometheus.Desc) {
	ch <- resourcesDesc
	ch <- sweepAgeDesc
}

func (m collector) Collect(ch chan<- prometheus.Metric) {
	m.bridge.eachController(func(c *controller) {
		counts := map[[2]string]int{}
		for s, n := range c.census() {
			counts[[2]string{s.state, s.reason}] += n
		}
		for by, n := range counts {
			ch <- prometheus.MustNewConstMetric(resourcesDesc, prometheus.GaugeValue, float64(n), c.gvk.Group, c.gvk.Kind, by[0], by[1])
		}
	})
	for by, age := range m.bridge.sweeper.Ages() {
		ch <- prometheus.MustNewConstMetric(sweepAgeDesc, prometheus.GaugeValue, age.Seconds(), by[0], by[1])
	}
}
