package lifecycle

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/cockroach"
	"github.com/provider-candor/provider-candor/test/harness"
)

const twoMoreRegions = "additionalRegions: [{name: west, nodeCount: 3}, {name: north, nodeCount: 3}]"

var (
	rotations = cloud.Match{Operation: "RotateCMEK"}
	// threeRegions grows the cluster of cockroachManifest under one key.
	threeRegions = regionKeys("east=k1", "north=k1", "west=k1") + ", " + twoMoreRegions
)

// keyHistory lists the keys that each region was sent, oldest first.
type keyHistory = map[string][]string

// regionKeys writes spec.forProvider.regions from region=key pairs.
func regionKeys(pairs ...string) string {
	entries := make([]string, len(pairs))
	for i, pair := range pairs {
		region, uri, _ := strings.Cut(pair, "=")
		entries[i] = fmt.Sprintf("{region: %s, key: {type: AWS_KMS, uri: %s, authPrincipal: role}}", region, uri)
	}
	return "regions: [" + strings.Join(entries, ", ") + "]"
}

func cmekManifest(t *testing.T, fields string) string {
	t.Helper()
	return withPatches(t, `
apiVersion: cockroach.candor.m.crossplane.io/v1beta1
kind: CMEK
metadata: {name: orders}
spec: {forProvider: {clusterIdRef: {name: orders}, `+regionKeys("east=k1")+`}}`, inForProvider(fields))
}

// encrypted returns a settled Cluster and its CMEK.
func encrypted(t *testing.T, h *harness.Test, fields string) (database, *harness.Object) {
	t.Helper()
	db, cmek := newDatabase(t, h, ""), h.Apply(cmekManifest(t, fields))
	cmek.Wait(harness.Settled)
	return db, cmek
}

func editAndSettle(o *harness.Object, fields string) {
	o.Patch(inForProvider(fields))
	o.Wait(harness.Settled)
}

func (db database) expectKeys(want keyHistory) {
	db.t.Helper()
	if diff := cmp.Diff(want, db.api.Keys(db.id)); diff != "" {
		db.t.Fatalf("the keys that were sent: -want, +got:\n%s", diff)
	}
}

func TestCMEKRotatesOnlyWhatChanged(t *testing.T) {
	underBothSwitches(t, func(t *testing.T, h *harness.Test) {
		db := newDatabase(t, h, "")
		release := h.Cloud.Hold(cockroach.CMEKEnable)
		cmek := h.Apply(cmekManifest(t, threeRegions+", rotationToken: first"))
		cmek.Wait(harness.Field("status.atProvider.state", "ENABLING"), harness.Reason("Ready", "Creating"))
		cmek.Record().Never(harness.Ready)
		release()
		cmek.Wait(harness.Settled, harness.Field("status.atProvider.state", "ENABLED"))
		db.expectKeys(keyHistory{"east": {"k1"}, "north": {"k1"}, "west": {"k1"}})

		editAndSettle(cmek, regionKeys("west=k2", "east=k1", "north=k1"))
		cmek.ClearStatus()
		cmek.Wait(harness.Settled)
		db.expectKeys(keyHistory{"east": {"k1"}, "north": {"k1"}, "west": {"k1", "k2"}})

		// One edit rotates, removes, adds and scales, and its first reply is lost.
		h.Cloud.Inject(cloud.Fault{Match: rotations, Effect: cloud.LoseReply, Times: 1})
		editAndSettle(cmek, regionKeys("east=k1", "north=k1", "south=k3", "west=k2")+
			", rotationToken: second, additionalRegions: [{name: south, nodeCount: 3}, {name: west, nodeCount: 4}]")
		db.expectKeys(keyHistory{"east": {"k1", "k1"}, "south": {"k3"}, "west": {"k1", "k2", "k2"}})
		db.expectNodes(nodeCounts{"east": 3, "south": 3, "west": 4})

		editAndSettle(cmek, "rotationToken: null")
		db.Wait(harness.Settled, harness.Field("status.atProvider.allRegions[1].owner", "CMEK "+h.Name+"/orders"), harness.Field("status.atProvider.ownerlessRegions", ""))
		h.ExpectNoWrites(1)
		if got := h.Cloud.Count(rotations); got != 2 {
			t.Errorf("want 2 rotations, got %d", got)
		}
	})
}

func TestCMEKChangesMadeOutside(t *testing.T) {
	h := harness.New(t)
	db, cmek := encrypted(t, h, threeRegions)
	theirs := cockroach.Key{Type: "AWS_KMS", URI: "theirs", AuthPrincipal: "role"}
	db.api.SetKey(db.id, "east", theirs)
	h.WaitCalls(rotations, 1)
	cmek.Wait(harness.Settled)

	db.api.Change(db.id, func(c *cockroach.Cluster) { c.Nodes = nodeCounts{"east": 3, "north": 3, "south": 5} })
	db.api.SetKey(db.id, "south", theirs)
	cmek.Wait(harness.Settled, harness.Field("status.atProvider.clusterRegions", []string{"east", "north", "south", "west"}))
	editAndSettle(cmek, "rotationToken: first")
	db.expectNodes(nodeCounts{"east": 3, "north": 3, "south": 5, "west": 3})
	db.expectKeys(keyHistory{"east": {"k1", "theirs", "k1", "k1"}, "north": {"k1", "k1"}, "south": {"theirs"}, "west": {"k1", "k1"}})
}

func TestCMEKFailuresShowEachKeysMessage(t *testing.T) {
	h := harness.New(t)
	db := newDatabase(t, h, "regions: [{name: east, nodeCount: 3}, {name: north, nodeCount: 3}, {name: west, nodeCount: 3}]")
	db.api.BreakKey("bad1", "access denied")
	db.api.BreakKey("bad2", "the key is disabled")
	cmek := h.Apply(cmekManifest(t, regionKeys("east=bad1", "north=k1", "west=bad2")))
	cmek.Wait(harness.Reason("Ready", "Failed"), harness.Message("Ready", "ENABLE_FAILED", "east: key bad1", "access denied", "west: key bad2", "the key is disabled"))
	cmek.Record().Never(harness.Ready)
	editAndSettle(cmek, regionKeys("east=k1", "north=k1", "west=k1"))

	cmek.Patch(inForProvider(regionKeys("east=k1", "north=bad2", "west=k1")))
	cmek.Wait(harness.Reason("Ready", "Failed"), harness.Message("Ready", "ROTATE_FAILED", "north: key bad2"), harness.Not(harness.Message("Ready", "bad1")),
		harness.Message("Synced", "no more are sent"), harness.Field("status.atProvider.regions[1].key.uri", "k1"))
	db.api.BreakKey("bad2", "")
	cmek.Annotate("crossplane.io/reconcile-requested-at", "now")
	cmek.Wait(harness.Settled)
}

func TestCMEKRevoke(t *testing.T) {
	h := harness.New(t)
	db, cmek := encrypted(t, h, "")
	cmek.Patch(inForProvider("revoke: true"))
	cmek.Wait(harness.Reason("Ready", "Unavailable"), harness.Field("status.atProvider.state", "REVOKED"), harness.Synced, harness.Condition("UpToDate", "True"))
	db.Wait(harness.Reason("Ready", "Unavailable"), harness.Message("Ready", "REVOKED"))
	expectRefusal(t, h, cmek, "revoke: false", "revoked", "support")

	// Support restores the keys while the request is in the spec.
	revocations := cloud.Match{Operation: "RevokeCMEK"}
	cmek.Patch(inForProvider("revoke: true"))
	cmek.Wait(harness.Current("Synced"), harness.Synced)
	db.api.Restore(db.id)
	held := harness.Message("Synced", "spec.forProvider.revoke counts as carried out", "remove it")
	cmek.Wait(harness.Ready, held)
	cmek.ClearStatus()
	cmek.Wait(harness.Ready, held)
	h.ExpectNoWrites(1)
	if got := h.Cloud.Count(revocations); got != 1 {
		t.Fatalf("want one revocation, got %d", got)
	}

	editAndSettle(cmek, "revoke: null")
	cmek.Patch(inForProvider("revoke: true"))
	h.WaitCalls(revocations, 2)
}

func TestCMEKIsRefusedBeforeAnyWrite(t *testing.T) {
	t.Parallel()
	type args struct{ cluster, cmek string }
	cases := map[string]struct {
		reason string
		args   args
		want   []string
	}{
		"Plan":    {"Only Advanced clusters have CMEK.", args{basicPlan, ""}, []string{"needs plan ADVANCED", "create a cluster"}},
		"Public":  {"Visibility is fixed at creation.", args{"networkVisibility: PUBLIC", ""}, []string{"needs networkVisibility PRIVATE", "create a cluster"}},
		"NoKey":   {"The Cluster's regions need keys.", args{"", regionKeys("west=k1")}, []string{"no key for region east"}},
		"NewKey":  {"So do additional ones.", args{"", twoMoreRegions}, []string{"no key for regions north, west"}},
		"Revoked": {"There is nothing to revoke yet.", args{"", "revoke: true"}, []string{"spec.forProvider.revoke"}},
		"TwoRegions": {
			"Enabling is for good, so what follows is checked first.",
			args{"", regionKeys("east=k1", "west=k1") + ", additionalRegions: [{name: west, nodeCount: 3}]"},
			[]string{"two regions (east, west)", "add or remove one more"},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			h := harness.New(t)
			t.Log(tc.reason)
			newDatabase(t, h, tc.args.cluster)
			cmek := h.Apply(cmekManifest(t, tc.args.cmek))
			cmek.Wait(harness.Condition("Synced", "False"), harness.Message("Synced", tc.want...))
			cmek.Delete()
			cmek.WaitGone()
			if writes := h.Writes(); len(writes) != 1 {
				t.Errorf("want only the cluster's create, got %v", writes)
			}
		})
	}
}

func TestCMEKAndClusterOwnTheirRegions(t *testing.T) {
	h := harness.New(t)
	db, cmek := encrypted(t, h, threeRegions)
	db.edit("regions: [{name: east, nodeCount: 4}]")
	db.expectNodes(nodeCounts{"east": 4, "north": 3, "west": 3})

	// The old owner acts on its edit before the new owner's has arrived.
	move := func(from *harness.Object, drop string, to *harness.Object, take string) {
		t.Helper()
		before := h.Cloud.Count(clusterUpdates)
		from.Patch(inForProvider(drop))
		from.Wait(harness.Current("UpToDate"), harness.Condition("UpToDate", "False"))
		to.Patch(inForProvider(take))
		harness.Objects{from, to}.Wait(harness.Settled)
		if got := h.Cloud.Calls(clusterUpdates)[before:]; len(got) > 0 {
			t.Fatalf("want the regions handed over with no write, got %v", got)
		}
	}
	move(cmek, "additionalRegions: null", db.Object, "regions: [{name: east, nodeCount: 4}, {name: north, nodeCount: 3}, {name: west, nodeCount: 3}]")
	move(db.Object, "regions: [{name: east, nodeCount: 4}]", cmek, twoMoreRegions)

	expectRefusal(t, h, cmek, regionKeys("eest=k2", "north=k1", "west=k1"), "key for region eest", "none for region east")
	expectRefusal(t, h, cmek, regionKeys("east=k1", "west=k1")+", additionalRegions: [{name: west, nodeCount: 3}]", "two regions (east, west)")
	editAndSettle(cmek, threeRegions)
	expectRefusal(t, h, db.Object, "regions: [{name: east, nodeCount: 4}, {name: south, nodeCount: 3}]", "region south with no key", "additionalRegions")

	// Backing out of a double claim removes nothing.
	const both = "regions: [{name: east, nodeCount: 4}, {name: west, nodeCount: 5}]"
	expectRefusal(t, h, db.Object, both, "region west is claimed by both", "Cluster "+h.Name+"/orders", "CMEK "+h.Name+"/orders")
	db.edit("regions: [{name: east, nodeCount: 4}]")
	db.expectNodes(nodeCounts{"east": 4, "north": 3, "west": 3})

	// Settling it the other way hands the region over.
	expectRefusal(t, h, db.Object, both, "claimed by both")
	editAndSettle(cmek, "additionalRegions: [{name: north, nodeCount: 3}]")
	db.Wait(harness.Settled, harness.Field("status.atProvider.ownedRegions", []string{"east", "west"}))
	cmek.Wait(harness.Field("status.atProvider.ownedRegions", []string{"north"}))
	db.expectNodes(nodeCounts{"east": 4, "north": 3, "west": 5})
	db.expectKeys(keyHistory{"east": {"k1"}, "north": {"k1"}, "west": {"k1"}})
}

// Without the Lease, the CMEK's regions would land while the Cluster's request
// is on its way, and that request, which lacks them, would remove them again.
func TestCMEKAndClusterWritesDoNotInterleave(t *testing.T) {
	h := harness.New(t)
	db := newDatabase(t, h, "")
	other := h.StartProvider(h.Name + "-other")
	cmek := h.Apply(`
apiVersion: cockroach.candor.crossplane.io/v1beta1
kind: CMEK
metadata: {name: "${test}", labels: {` + harness.ProviderLabel + ": " + other.Label + `}}
spec: {forProvider: {clusterId: ` + db.id + ", " + regionKeys("east=k1") + "}}")
	cmek.Wait(harness.Settled)

	slow := h.Cloud.Inject(cloud.Fault{Match: clusterUpdates, Effect: cloud.HoldBefore, Times: 1})
	db.Patch(inForProvider("regions: [{name: east, nodeCount: 5}]"))
	h.WaitFault(slow)
	cmek.Patch(inForProvider(threeRegions))
	cmek.Wait(harness.Message("UpToDate", "additionalRegions"))
	h.WaitPolls(1)
	if got := h.Cloud.Count(clusterUpdates); got != 1 {
		t.Errorf("want one update in flight, got %d", got)
	}
	slow.Remove()

	harness.Objects{db.Object, cmek}.Wait(harness.Settled)
	db.expectNodes(nodeCounts{"east": 5, "north": 3, "west": 3})
	if got := h.Cloud.Calls(clusterUpdates); len(got) != 2 {
		t.Errorf("want one update from each object, got %v", got)
	}
}

func TestCMEKOwnsWhatItAddedBeforeACrash(t *testing.T) {
	h := harness.New(t, harness.OwnProvider())
	db, cmek := encrypted(t, h, "")
	sent := h.Cloud.Inject(cloud.Fault{Match: clusterUpdates, Effect: cloud.HoldAfter, Times: 1})
	cmek.Patch(inForProvider(threeRegions))
	h.WaitFault(sent)
	h.Provider.Kill()
	cmek.ClearStatus()
	cmek.Patch(inForProvider("additionalRegions: null"))
	h.Provider.Start()

	// The dead process still holds the Lease, which has to expire.
	h.WaitCalls(clusterUpdates, 2)
	cmek.Wait(harness.Settled)
	db.expectNodes(nodeCounts{"east": 3})
}

func TestCMEKImport(t *testing.T) {
	h := harness.New(t)
	db := newDatabase(t, h, "")
	db.api.SetKey(db.id, "east", cockroach.Key{Type: "AWS_KMS", URI: "k1", AuthPrincipal: "role"})
	cmek := h.Apply(cmekManifest(t, "rotationToken: first"))
	cmek.Wait(harness.Message("Synced", "already exists", "adopt"))

	// The token at the import counts as applied, whatever an observer showed.
	cmek.Patch(inSpec("managementPolicies: [Observe]"))
	cmek.Wait(harness.Settled)
	cmek.Patch(`metadata: {annotations: {candor.crossplane.io/adopt: "true"}}
` + inSpec("managementPolicies: ['*'], forProvider: {rotationToken: second}"))
	cmek.Wait(harness.Settled)
	db.expectKeys(keyHistory{"east": {"k1"}})
}
