package lifecycle

import (
	"fmt"
	"strings"
	"testing"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/cockroach"
	"github.com/provider-candor/provider-candor/internal/simulator/moto"
	"github.com/provider-candor/provider-candor/test/harness"
)

// keyRefs writes spec.forProvider.regions from region=Key pairs, for the Role cmek.
func keyRefs(pairs ...string) string {
	entries := make([]string, len(pairs))
	for i, pair := range pairs {
		region, key, _ := strings.Cut(pair, "=")
		entries[i] = fmt.Sprintf("{region: %s, key: {type: AWS_KMS, uriRef: {name: %s}, authPrincipalRef: {name: cmek}}}", region, key)
	}
	return "regions: [" + strings.Join(entries, ", ") + "]"
}

// trustingRole is a Role that the cluster can assume.
func (db database) trustingRole() string {
	r := db.Get()
	return fmt.Sprintf(`
apiVersion: iam.candor.m.crossplane.io/v1beta1
kind: Role
metadata: {name: cmek}
spec:
  forProvider:
    assumeRolePolicy: |
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole",
        "Principal": {"AWS": "arn:aws:iam::%s:root"}, "Condition": {"StringEquals": {"sts:ExternalId": %q}}}]}
`, r.Field("status.atProvider.accountId"), r.Field("status.atProvider.organizationId"))
}

func expectHeldByCluster(t *testing.T, h *harness.Test, keyAndRole harness.Objects) {
	t.Helper()
	keyAndRole.Wait(harness.Message("Synced", "would lose its data"))
	h.WaitPolls(1)
	if alive := h.Cloud.Alive(moto.TypeKey, moto.TypeRole); len(alive) != len(keyAndRole) {
		t.Fatalf("want the key and the role alive, got %v", alive)
	}
}

func TestCMEKFullFlow(t *testing.T) {
	h := harness.New(t)
	h.Cloud.Strict()
	db := newDatabase(t, h, "")
	role := h.Apply(db.trustingRole())
	role.Wait(harness.Settled)
	keys := harness.Objects{h.Apply(manifestOf("kms/Key", "first", "description: first")), h.Apply(manifestOf("kms/Key", "second", "description: second"))}
	keys.Wait(harness.Settled)
	first, second := keys[0].Get().Field("status.atProvider.arn"), keys[1].Get().Field("status.atProvider.arn")

	cmek := h.Apply(cmekManifest(t, keyRefs("east=first")))
	cmek.Wait(harness.Settled)
	h.Apply(cmekManifest(t, keyRefs("east=first", "north=first", "west=first")+", "+twoMoreRegions)).Wait(harness.Settled)
	db.expectNodes(nodeCounts{"east": 3, "north": 3, "west": 3})
	h.Apply(cmekManifest(t, keyRefs("west=first", "east=second", "north=first")+", "+twoMoreRegions)).Wait(harness.Settled)
	db.expectKeys(keyHistory{"east": {first, second}, "north": {first}, "west": {first}})

	// Everything is deleted at once, the cluster last of all.
	all := harness.Objects{keys[0], keys[1], role, cmek, db.Object}
	all.Delete()
	all.WaitGone()
	h.ExpectEmptyCloud()
	clusterGone := h.Cloud.Ledger(cockroach.TypeCluster)[0].Deleted
	for _, r := range h.Cloud.Ledger(moto.TypeKey, moto.TypeRole) {
		if r.Deleted.Before(clusterGone) {
			t.Errorf("%v was deleted before the cluster", r)
		}
	}
	if h.Cloud.Count(cloud.Match{Operation: "RevokeCMEK"}) > 0 || h.Cloud.Count(clusterUpdates) != 1 {
		t.Errorf("the teardown revoked a key or removed a region: %v", h.Writes())
	}
}

func TestCMEKDeletionHoldsForItsRegions(t *testing.T) {
	t.Parallel()
	all := nodeCounts{"east": 3, "north": 3, "west": 3}
	const takeOver = "regions: [{name: east, nodeCount: 3}, {name: north, nodeCount: 3}, {name: west, nodeCount: 3}]"
	cases := map[string]struct {
		reason string
		wayOut func(db database, cmek *harness.Object)
		want   nodeCounts
	}{
		"Remove": {
			"Emptying the list removes the regions, even now.",
			func(_ database, cmek *harness.Object) { cmek.Patch(inForProvider("additionalRegions: null")) },
			nodeCounts{"east": 3},
		},
		"HandOver": {"The Cluster can take the regions.", func(db database, _ *harness.Object) { db.edit(takeOver) }, all},
		"Orphan": {
			"An orphaned object leaves them ownerless, until the Cluster lists them.",
			func(db database, cmek *harness.Object) {
				cmek.Patch(inSpec("managementPolicies: [Observe, Create, Update, LateInitialize]"))
				db.Wait(harness.Settled, harness.Field("status.atProvider.ownerlessRegions", []string{"north", "west"}))
				db.edit(takeOver)
				db.Expect(harness.Field("status.atProvider.ownerlessRegions", ""))
			},
			all,
		},
		"ClusterGone": {"A deleted cluster has no regions to own.", func(db database, _ *harness.Object) { db.api.Remove(db.id) }, all},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			h := harness.New(t)
			t.Log(tc.reason)
			db, cmek := encrypted(t, h, threeRegions)
			cmek.Delete()
			cmek.Wait(harness.Message("Synced", "regions north, west", "without an owner", "remove them first", "orphan"))
			h.ExpectNoWrites(1)
			tc.wayOut(db, cmek)
			cmek.WaitGone()
			db.expectNodes(tc.want)
		})
	}
}

func TestCMEKKeyAndRoleOutliveAProtectedCluster(t *testing.T) {
	t.Parallel()
	// With a ProviderConfig for AWS alone, the guard has only the objects to go by.
	for name, config := range map[string]string{"OneConfig": "${test}", "AWSOnlyConfig": "${test}-aws"} {
		t.Run(name, func(t *testing.T) {
			h := harness.New(t)
			h.Apply(`
apiVersion: candor.m.crossplane.io/v1beta1
kind: ClusterProviderConfig
metadata: {name: "${test}-aws"}
spec:
  credentials: {source: Secret, secretRef: {namespace: "${test}", name: cloud-credentials, key: credentials}}
  endpoint: {url: {type: Static, static: "${endpoint}"}}`)
			db := newDatabase(t, h, "deleteProtection: true")
			using := inSpec(`providerConfigRef: {kind: ClusterProviderConfig, name: "` + config + `"}`)
			keyAndRole := harness.Objects{
				h.Apply(withPatches(t, manifestOf("kms/Key", "first", "description: first"), using)),
				h.Apply(withPatches(t, db.trustingRole(), using)),
			}
			release := h.Cloud.Hold(cockroach.CMEKEnable)
			cmek := h.Apply(cmekManifest(t, keyRefs("east=first")))
			cmek.Wait(harness.Field("status.atProvider.state", "ENABLING"))
			keyAndRole.Delete()
			expectHeldByCluster(t, h, keyAndRole)

			// With no additional regions the CMEK goes at once, even while enabling.
			cmek.Delete()
			cmek.WaitGone()
			release()
			db.Delete()
			db.Wait(harness.Message("Synced", "delete protection", "first on its Key and Role"), harness.Field("status.atProvider.keysInUse[0].status", "ENABLED"))
			expectHeldByCluster(t, h, keyAndRole)

			db.Patch(inForProvider("deleteProtection: false"))
			keyAndRole.WaitGone()
			h.ExpectEmptyCloud()
		})
	}
}

// A read-only role may read a cluster, but not its keys.
func TestKeyWaitsWhileTheClustersKeysAreHidden(t *testing.T) {
	h := harness.New(t)
	denial := h.Cloud.Inject(cloud.Fault{Match: cloud.Match{Operation: "GetCMEK"}, Effect: cloud.Deny})
	db := newDatabase(t, h, "")
	if got := db.Get().Field("status.atProvider.stateMessage"); !strings.Contains(got, "a revocation would not show") {
		t.Errorf("the state message is %q, want it to say that the keys are hidden", got)
	}
	key := h.Apply(manifestOf("kms/Key", "first", "description: first"))
	key.Wait(harness.Settled)
	key.Delete()
	key.Wait(harness.Message("Synced", "may not read the cluster's keys"))
	expectLiving(t, h, moto.TypeKey, 1)
	denial.Remove()
	key.WaitGone()
}

func TestCMEKReleasesAKeyThatWasRotatedOut(t *testing.T) {
	h := harness.New(t)
	cockroach.In(h.Cloud).Set(cockroach.Switches{ChecksIDs: true})
	key := h.Apply(manifestOf("kms/Key", "first", "description: first"))
	arn := key.Wait(harness.Settled).Field("status.atProvider.arn")
	_, cmek := encrypted(t, h, regionKeys("east='"+arn+"'"))
	key.Delete()
	expectHeldByCluster(t, h, harness.Objects{key})

	// Nor does it wait for an object whose cluster ID the service cannot read.
	h.Apply(withPatches(t, cockroachManifest, "metadata: {name: mistyped, annotations: {crossplane.io/external-name: orders}}")).
		Wait(harness.Message("Synced", "invalid cluster id"))
	editAndSettle(cmek, regionKeys("east=k2"))
	key.WaitGone()
}

func TestCMEKLetsGoOfAClusterThatIsBeingDeleted(t *testing.T) {
	h := harness.New(t)
	db, cmek := encrypted(t, h, threeRegions)
	db.edit("deleteProtection: true")
	before := len(h.Writes())
	db.Delete()
	cmek.Delete()
	cmek.WaitGone()
	if writes := h.Writes()[before:]; len(writes) > 0 {
		t.Errorf("want no write, got %v", writes)
	}
}
