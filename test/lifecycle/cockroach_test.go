package lifecycle

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/cockroach"
	"github.com/provider-candor/provider-candor/test/harness"
)

const (
	cockroachManifest = `
apiVersion: cockroach.candor.m.crossplane.io/v1beta1
kind: Cluster
metadata: {name: orders}
spec:
  forProvider:
    name: orders
    cloudProvider: AWS
    plan: ADVANCED
    networkVisibility: PRIVATE
    regions: [{name: east, nodeCount: 3}]
    dedicated: {numVirtualCpus: 4}
`
	basicPlan = "plan: BASIC, networkVisibility: null, dedicated: null, regions: [{name: east}]"
)

var clusterUpdates = cloud.Match{Service: cockroach.Service, Operation: "UpdateCluster"}

// nodeCounts are by region.
type nodeCounts = map[string]int

// A database is a Cluster object together with its cluster in the simulator.
type database struct {
	*harness.Object

	t   *testing.T
	h   *harness.Test
	api cockroach.Controls
	id  string
}

func settledDatabase(t *testing.T, h *harness.Test, o *harness.Object) database {
	t.Helper()
	return database{Object: o, t: t, h: h, api: cockroach.In(h.Cloud), id: o.Wait(harness.Settled).ExternalName()}
}

func newDatabase(t *testing.T, h *harness.Test, fields string) database {
	t.Helper()
	return settledDatabase(t, h, h.Apply(withPatches(t, cockroachManifest, inForProvider(fields))))
}

func (db database) edit(fields string) cockroach.Cluster {
	db.t.Helper()
	db.Patch(inForProvider(fields))
	db.Wait(harness.Settled)
	return db.api.Cluster(db.id)
}

func (db database) expectNodes(want nodeCounts) {
	db.t.Helper()
	if diff := cmp.Diff(want, db.api.Cluster(db.id).Nodes); diff != "" {
		db.t.Fatalf("the cluster's regions: -want, +got:\n%s", diff)
	}
}

// expectRefusal edits an object, and checks that it says why nothing is sent.
func expectRefusal(t *testing.T, h *harness.Test, o *harness.Object, fields string, parts ...string) {
	t.Helper()
	before := len(h.Writes())
	o.Patch(inForProvider(fields))
	o.Wait(harness.Current("Synced"), harness.Condition("Synced", "False"), harness.Message("Synced", parts...))
	if writes := h.Writes()[before:]; len(writes) > 0 {
		t.Fatalf("want %q refused before any write, got %v", fields, writes)
	}
}

// underBothSwitches runs a test with each undocumented behaviour set each way.
func underBothSwitches(t *testing.T, test func(*testing.T, *harness.Test)) {
	t.Helper()
	t.Parallel()
	for name, switches := range map[string]cockroach.Switches{"Default": {}, "Contrary": cockroach.Contrary} {
		t.Run(name, func(t *testing.T) {
			h := harness.New(t)
			cockroach.In(h.Cloud).Set(switches)
			test(t, h)
		})
	}
}

func TestCockroachClusterLifecycle(t *testing.T) {
	underBothSwitches(t, func(t *testing.T, h *harness.Test) {
		release := h.Cloud.Hold(cockroach.ClusterCreate)
		o := h.Apply(withPatches(t, cockroachManifest, inSpec("writeConnectionSecretToRef: {name: sql}"), inForProvider("labels: {team: data}, cockroachVersion: v25.2")))
		o.Wait(harness.Field("status.atProvider.state", "CREATING"), harness.Reason("Ready", "Creating"), harness.Reason("LastAsyncOperation", "Success"))
		o.Record().Never(harness.Ready)
		release()
		db := settledDatabase(t, h, o)
		db.Expect(harness.Field("status.atProvider.accountId", cockroach.VendorAccount), harness.Field("status.atProvider.organizationId", db.api.OrganizationID()))

		got := db.edit(`cockroachVersion: v25.3, labels: {team: null}, dedicated: {numVirtualCpus: 8, storageGib: 100},
    regions: [{name: west, nodeCount: 3}, {name: east, nodeCount: 5}, {name: north, nodeCount: 3}]`)
		db.expectNodes(nodeCounts{"east": 5, "north": 3, "west": 3})
		if got.Version != "v25.3.4" || got.VirtualCPUs != 8 || got.Storage != 100 || len(got.Labels) != 1 {
			t.Errorf("want the new version and hardware, and only the owner's label, got %+v", got)
		}
		h.Eventually("the SQL hosts", func() error {
			var s corev1.Secret
			err := h.Client.Get(t.Context(), client.ObjectKey{Namespace: h.Name, Name: "sql"}, &s)
			if want := db.Get().Field("status.atProvider.allRegions[2].sqlDns"); err == nil && (string(s.Data["host.west"]) != want || len(s.Data["host"]) == 0) {
				err = fmt.Errorf("want host, and host.west = %s, got %q", want, s.Data)
			}
			return err
		})

		before := h.Cloud.Count(clusterUpdates)
		db.edit("regions: [{name: north, nodeCount: 3}, {name: west, nodeCount: 3}, {name: east, nodeCount: 5}]")
		if h.Cloud.Count(clusterUpdates) != before {
			t.Error("a new order of regions caused an update")
		}
		db.edit("regions: [{name: east, nodeCount: 5}]")
		db.expectNodes(nodeCounts{"east": 5})
		h.ExpectNoWrites(1)

		db.Delete()
		db.WaitGone()
		h.ExpectEmptyCloud()
	})
}

func TestCockroachServerlessCluster(t *testing.T) {
	h := harness.New(t)
	db := newDatabase(t, h, basicPlan+", serverless: {usageLimits: {requestUnitLimit: 50000000000}}")
	if got := db.api.Cluster(db.id).Limits; got != (cockroach.Limits{RequestUnits: 50_000_000_000}) {
		t.Errorf("want the limit as given, got %+v", got)
	}
	if got := db.edit("serverless: {usageLimits: null, upgradeType: MANUAL}"); got.Limits != (cockroach.Limits{}) || got.UpgradeType != "MANUAL" {
		t.Errorf("want no limits and manual upgrades, got %+v", got)
	}
	got := db.edit("plan: STANDARD, regions: [{name: east}, {name: west}], serverless: {primaryRegion: west, usageLimits: {provisionedVirtualCpus: 2}}")
	if got.Plan != "STANDARD" || got.PrimaryRegion != "west" || got.Limits.VirtualCPUs != 2 {
		t.Errorf("want a Standard cluster led by west, got %+v", got)
	}
	expectRefusal(t, h, db.Object, "regions: [{name: west}]", "region east", "cannot lose a region")
}

func TestCockroachClusterBadInput(t *testing.T) {
	h := harness.New(t)
	for fields, want := range map[string]string{
		"networkVisibility: true":              "networkVisibility",
		"networkVisibility: INTERNAL":          `"PUBLIC", "PRIVATE"`,
		"name: Orders":                         "6 to 20 lower-case",
		"dedicated: {machineType: m6i.xlarge}": "only one of machineType and numVirtualCpus",
		"serverless: {upgradeType: MANUAL}":    "use dedicated with plan ADVANCED",
	} {
		expectAdmission(t, fields, h.TryApply(withPatches(t, cockroachManifest, inForProvider(fields))), []string{want})
	}
	const two = "regions: [{name: east, nodeCount: 3}, {name: west, nodeCount: 3}]"
	o := h.Apply(withPatches(t, cockroachManifest, inForProvider("dedicated: null")))
	expectRefusal(t, h, o, "labels: {team: Data}", "spec.forProvider.dedicated.numVirtualCpus")
	expectRefusal(t, h, o, "dedicated: {numVirtualCpus: 4, storageGib: 50}", "spec.forProvider.labels", "lower-case")
	expectRefusal(t, h, o, "labels: null, "+two, "two regions (east, west)")
	expectRefusal(t, h, o, "regions: [{name: east}]", "no nodeCount for region east")
	expectRefusal(t, h, o, "regions: [{name: east, nodeCount: 3}, {name: east, nodeCount: 4}]", "region east twice")

	o.Patch(inForProvider("regions: [{name: east, nodeCount: 3}]"))
	settledDatabase(t, h, o)
	expectRefusal(t, h, o, "cockroachVersion: v25.1", "never downgraded")
	expectRefusal(t, h, o, "cockroachVersion: null, dedicated: {storageGib: 20}", "storage only grows")
	expectRefusal(t, h, o, two, "two regions (east, west)")
	expectRefusal(t, h, o, basicPlan, "cannot change from ADVANCED to BASIC")
}

func TestCockroachClusterFailures(t *testing.T) {
	h := harness.New(t)
	api := cockroach.In(h.Cloud)
	api.FailNext(cockroach.ClusterCreate, 1)
	h.Cloud.Inject(cloud.Fault{Match: cloud.Match{Operation: "CreateCluster"}, Effect: cloud.LoseReply, Times: 1})
	o := h.Apply(cockroachManifest)
	failed := o.Wait(harness.Reason("Ready", "Failed"), harness.Message("Ready", "CREATION_FAILED")).ExternalName()
	o.Record().Never(harness.Ready)

	api.Remove(failed)
	db := settledDatabase(t, h, o)
	if all := h.Cloud.Ledger(cockroach.TypeCluster); len(all) != 2 || db.id == failed {
		t.Fatalf("want the DELETED cluster replaced once, got %v", all)
	}

	api.FailNext(cockroach.ClusterUpdate, 1)
	db.edit("regions: [{name: east, nodeCount: 5}]")
	db.expectNodes(nodeCounts{"east": 5})
	db.Record().Wait(harness.Ready, harness.Condition("UpToDate", "False"), harness.Message("UpToDate", "CRDB_EDIT_CLUSTER_FAILED"))

	api.Change(db.id, func(c *cockroach.Cluster) { c.Operation = "CRDB_PATCH_FAILED" })
	db.Wait(harness.Ready, harness.Condition("UpToDate", "False"), harness.Message("UpToDate", "CRDB_PATCH_FAILED"))
	api.Change(db.id, func(c *cockroach.Cluster) { c.State = "HIBERNATING" })
	db.Wait(harness.Reason("Ready", "Unavailable"), harness.Field("status.atProvider.state", "HIBERNATING"))
}

func TestCockroachLockIsWaitedOut(t *testing.T) {
	t.Parallel()
	for _, status := range []int{http.StatusBadRequest, http.StatusConflict, http.StatusServiceUnavailable} {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			h := harness.New(t)
			db := newDatabase(t, h, "")
			db.api.Set(cockroach.Switches{LockStatus: status})

			// The vendor takes the lock between our read and our write.
			held := h.Cloud.Inject(cloud.Fault{Match: clusterUpdates, Effect: cloud.HoldBefore, Times: 1})
			db.Patch(inForProvider("regions: [{name: east, nodeCount: 4}]"))
			h.WaitFault(held)
			unlock := db.api.Lock(db.id, "CRDB_PATCH")
			held.Remove()
			db.Wait(harness.Message("LastAsyncOperation", "waiting for another operation"))
			db.Wait(harness.Ready, harness.Field("status.atProvider.state", "LOCKED"), harness.Message("UpToDate", "CRDB_PATCH_RUNNING"))
			h.ExpectNoWrites(1)

			unlock()
			db.Wait(harness.Settled)
			db.expectNodes(nodeCounts{"east": 4})
		})
	}
}

func TestCockroachClusterRidesOutBadAnswers(t *testing.T) {
	underBothSwitches(t, func(t *testing.T, h *harness.Test) {
		for _, name := range []string{"other-1", "other-2"} {
			cockroach.In(h.Cloud).Seed(cockroach.Cluster{Name: name, Nodes: nodeCounts{"east": 1}})
		}
		all := cloud.Match{Service: cockroach.Service}
		outage := h.Cloud.Inject(cloud.Fault{Match: all, Effect: cloud.Fail, Error: cockroach.BadGateway})
		o := h.Apply(cockroachManifest)
		o.Wait(harness.Message("Synced", "502 Bad Gateway"), harness.Not(harness.Message("Synced", "html")))
		creates := cloud.Match{Operation: "CreateCluster"}
		h.Cloud.Inject(cloud.Fault{Match: creates, Effect: cloud.Throttle, Times: 1})
		h.Cloud.Inject(cloud.Fault{Match: creates, Effect: cloud.LoseReply, Times: 1})
		outage.Remove()

		o.Wait(harness.Settled)
		if ever := h.Cloud.Ledger(cockroach.TypeCluster); len(ever) != 3 {
			t.Errorf("want the two others and ours, got %v", ever)
		}
	})
}

func TestCockroachRegionsAddedOutsideAreKept(t *testing.T) {
	h := harness.New(t)
	db := newDatabase(t, h, "")
	db.api.Change(db.id, func(c *cockroach.Cluster) { c.Nodes = nodeCounts{"east": 3, "north": 4, "south": 3, "west": 3} })
	db.Wait(harness.Settled, harness.Field("status.atProvider.ownerlessRegions", []string{"north", "south", "west"}))
	db.edit("regions: [{name: east, nodeCount: 5}, {name: west, nodeCount: 3}]")
	db.expectNodes(nodeCounts{"east": 5, "north": 4, "south": 3, "west": 3})
	db.Expect(harness.Field("status.atProvider.ownerlessRegions", []string{"north", "south"}))

	// The record outlives the status.
	db.Annotate("crossplane.io/paused", "true")
	db.Wait(harness.Reason("Synced", "ReconcilePaused"))
	db.ClearStatus()
	db.Patch(inForProvider("regions: [{name: east, nodeCount: 5}]"))
	db.Annotate("crossplane.io/paused", "false")
	db.Wait(harness.Settled)
	db.expectNodes(nodeCounts{"east": 5, "north": 4, "south": 3})
}

func TestCockroachClusterImport(t *testing.T) {
	h := harness.New(t)
	nodes := nodeCounts{"east": 3, "north": 3, "west": 3}
	id := cockroach.In(h.Cloud).Seed(cockroach.Cluster{Name: "orders", Visibility: "PRIVATE", Protected: true, Nodes: nodes, Labels: map[string]string{"team": "data"}})
	watcher := h.Apply(`
apiVersion: cockroach.candor.crossplane.io/v1beta1
kind: Cluster
metadata: {name: "${test}", annotations: {crossplane.io/external-name: ` + id + `}}
spec: {managementPolicies: [Observe], forProvider: {}}`)
	watcher.Wait(harness.Settled, harness.Field("status.atProvider.regions[2].name", "west"))

	o := h.Apply(cockroachManifest)
	o.Wait(harness.Message("Synced", id, "already exists"))
	o.Annotate("crossplane.io/external-name", id)
	db := settledDatabase(t, h, o)
	db.expectNodes(nodes)
	db.Expect(harness.Field("status.atProvider.ownedRegions", []string{"east"}), harness.Field("status.atProvider.labels.team", "data"))

	db.Delete()
	db.Wait(harness.Message("Synced", "delete protection", "spec.forProvider.deleteProtection to false"))
	if got := db.api.Cluster(id); got.State != "CREATED" || !got.Protected {
		t.Fatalf("want the cluster alive and protected, got %+v", got)
	}
	db.Patch(inForProvider("deleteProtection: false"))
	db.WaitGone()
	h.ExpectEmptyCloud()
}

// Crossplane's guide to importing observes first, and manages afterwards.
func TestCockroachImportInStepsRemovesNoRegion(t *testing.T) {
	t.Parallel()
	nodes := nodeCounts{"east": 3, "north": 3, "west": 3}
	for name, first := range map[string]string{
		"ListsNone": "managementPolicies: [Observe, Delete], forProvider: {regions: null}",
		"ListsAll":  "managementPolicies: [Observe], forProvider: {regions: [{name: east, nodeCount: 3}, {name: north, nodeCount: 3}, {name: west, nodeCount: 3}]}",
	} {
		t.Run(name, func(t *testing.T) {
			h := harness.New(t)
			id := cockroach.In(h.Cloud).Seed(cockroach.Cluster{Name: "orders", Visibility: "PRIVATE", Nodes: nodes})
			o := h.Apply(withPatches(t, cockroachManifest, inSpec(first), "metadata: {annotations: {crossplane.io/external-name: "+id+"}}"))
			o.Wait(harness.Field("status.atProvider.regions[2].name", "west"))
			o.Patch(inSpec("managementPolicies: ['*'], forProvider: {regions: [{name: east, nodeCount: 3}]}"))
			db := settledDatabase(t, h, o)
			db.expectNodes(nodes)
			db.Expect(harness.Field("status.atProvider.ownedRegions", []string{"east"}))
		})
	}
}

func TestCockroachRegionsInInitProvider(t *testing.T) {
	h := harness.New(t)
	db := settledDatabase(t, h, h.Apply(withPatches(t, cockroachManifest, inSpec("forProvider: {regions: null}, initProvider: {regions: [{name: east, nodeCount: 3}]}"))))
	db.api.Change(db.id, func(c *cockroach.Cluster) { c.Nodes = nodeCounts{"east": 5} })
	db.edit("labels: {team: data}")
	db.expectNodes(nodeCounts{"east": 5})

	// Paired by position, west would get the five nodes of east.
	const split = "spec.forProvider.regions and spec.initProvider.regions are both set"
	expectRefusal(t, h, db.Object, "regions: [{name: west}, {name: east, nodeCount: 5}, {name: north, nodeCount: 3}]", split, "whole list")
	h.Apply(withPatches(t, cockroachManifest, "metadata: {name: second}",
		inSpec("forProvider: {name: second, regions: [{name: west}]}, initProvider: {regions: [{name: east, nodeCount: 3}]}"))).Wait(harness.Message("Synced", split))
}

// In the state, dedicated has computed fields, which no configuration may set.
func TestCockroachBlocksInInitProvider(t *testing.T) {
	h := harness.New(t)
	db := settledDatabase(t, h, h.Apply(withPatches(t, cockroachManifest, inSpec("forProvider: {dedicated: null}, initProvider: {dedicated: {numVirtualCpus: 4}}"))))
	if got := db.edit("labels: {team: data}").Labels["team"]; got != "data" {
		t.Errorf("the label is %q, want data", got)
	}
	expectCallCount(t, h, clusterUpdates, 1)

	cmek := h.Apply(withPatches(t, cmekManifest(t, regionKeys("east=k1", "west=k1", "north=k1")),
		inSpec("initProvider: {additionalRegions: [{name: west, nodeCount: 3}, {name: north, nodeCount: 3}]}")))
	cmek.Wait(harness.Message("Synced", "spec.initProvider.additionalRegions would have no effect"))
}

func TestCockroachProtectionHoldsBeforeItLands(t *testing.T) {
	h := harness.New(t)
	db := newDatabase(t, h, "")
	db.api.Lock(db.id, "CRDB_PATCH")
	expectRefusal(t, h, db.Object, "deleteProtection: true", "CRDB_PATCH_RUNNING")
	db.Delete()
	db.Wait(harness.Message("Synced", "has delete protection"))
	db.Patch(inForProvider("deleteProtection: false"))
	db.WaitGone()
	h.ExpectEmptyCloud()
}

func TestOwnResourcesNeverStartThePlugin(t *testing.T) {
	h := harness.New(t, harness.OwnProvider())
	all := harness.Objects{h.Apply(workflowManifest), h.Apply(cockroachManifest), h.Apply(cmekManifest(t, ""))}
	all.Wait(harness.Settled)
	all[0].Patch(inForProvider("description: changed"))
	all[2].Patch(inForProvider("rotationToken: first"))
	all.Wait(harness.Settled)
	all.Delete()
	all.WaitGone()
	h.ExpectEmptyCloud()
	if running, starts := h.Provider.Plugins(), h.Provider.Metrics().Sum("candor_plugin_starts_total"); len(running) > 0 || starts > 0 {
		t.Errorf("want no plugin, got %v running after %v starts", running, starts)
	}
}
