package lifecycle

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/resolver"
	"github.com/provider-candor/provider-candor/test/harness"
)

// It runs alone, since every provider also looks after the other tests' configs.
func TestFleetAtRestCostsOnlyItsSweeps(t *testing.T) {
	h := harness.NewSerial(t, harness.OwnProvider("--plugin-idle=1s", "--sync=87600h", briskResolver))
	fleet := restingFleet(h, 4)
	// Its listing hides fields, so only --sync may read it.
	worker := h.Apply(workerOf("", "hidden"))
	worker.Wait(atRest)
	h.Object(configAPI, "ClusterProviderConfig", h.Name).Wait(harness.Field("status.users", 5))
	waitMetric(h, 1, "candor_plugin_stops_total", "reason=idle")
	h.WaitPolls(1)

	expectQuiet := func(when string, names ...string) {
		t.Helper()
		before := h.Provider.Metrics()
		h.WaitPolls(2)
		after := h.Provider.Metrics()
		for _, name := range names {
			if was, is := before.Sum(name), after.Sum(name); was != is || is == 0 {
				t.Errorf("%s, %s went from %v to %v", when, name, was, is)
			}
		}
		if pids := h.Provider.Plugins(); len(pids) > 0 {
			t.Errorf("%s, the plugins %v run", when, pids)
		}
	}
	expectQuiet("at rest", "rest_client_requests_total", "candor_plugin_calls_total")

	h.Provider.Restart()
	waitMetric(h, 5, "candor_resources", "reason=Available")
	h.WaitPolls(1)
	expectQuiet("after a restart", "rest_client_requests_total")
	m := h.Provider.Metrics()
	if plugins, writes := m.Sum("candor_plugin_starts_total"), m.Sum("rest_client_requests_total", "method=PUT")+m.Sum("rest_client_requests_total", "method=PATCH"); plugins+writes > 0 {
		t.Errorf("a restart started %v plugins and made %v writes", plugins, writes)
	}

	// The quiet start must not hide what happened while the provider was down.
	h.Provider.Kill()
	dnsOf(h).SetStatus(fleet[0].Key.Name, "FAILED", "broken")
	h.Provider.Start()
	fleet[0].Wait(harness.Reason("Ready", "Failed"))
}

// Most of this test is a wait for Resolver's quota, so it starts that before it
// joins the parallel tests. It must follow the one that runs alone.
func TestManyAssociationsUnderTheRateLimit(t *testing.T) {
	const n = 200
	// The default health poll, since each costs calls that the creates need.
	h := harness.NewSerial(t, harness.OwnProvider("--health-poll=30s", "--poll=10m"))
	h.Timeout = 15 * time.Minute
	dns := dnsOf(h)
	dns.EnforceRate()
	rule, began := dns.NewRule("example.com"), time.Now()
	all := make(harness.Objects, n)
	for i := range all {
		all[i] = h.Apply(associationManifest(fmt.Sprint("a", i), rule, resolver.NewVPCID()))
	}
	t.Parallel()

	ids := make([]string, n)
	for i, a := range all {
		ids[i] = a.Wait(harness.Settled).ExternalName()
	}
	expectAssociations(t, h, ids...)
	if made := len(h.Cloud.Ledger(resolver.AssociationType)); made != n {
		t.Errorf("%d associations were made, want %d", made, n)
	}
	calls := h.Cloud.Calls(cloud.Match{Service: resolver.Service})
	total := len(calls)
	throttled := len(slices.DeleteFunc(calls, func(r cloud.Record) bool { return r.Outcome != "ThrottlingException" }))
	t.Logf("ready after %s and %d calls, %d of them throttled: %v", time.Since(began).Round(time.Second), total, throttled, h.Cloud.Counts(cloud.Match{}))
}
