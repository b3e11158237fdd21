package lifecycle

import (
	"testing"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/test/harness"
)

func TestReplaceOnImmutableChange(t *testing.T) {
	b := newConnectBed(t, harness.OwnProvider())
	b.foreign("taken", nil)
	o, arn := b.running("orders", inForProvider("replaceOn: [ImmutableChange], description: first"))

	// Nothing is deleted until the successor is known to be acceptable.
	for _, bad := range []struct{ patch, message, undo string }{
		{inSpec("managementPolicies: [Observe, Create, Update], forProvider: {description: second}"), "both Create and Delete", inSpec(`managementPolicies: ["*"], forProvider: {description: first}`)},
		{inForProvider("serviceExecutionRoleArn: not-an-arn"), "spec.forProvider.serviceExecutionRoleArn", inForProvider(`serviceExecutionRoleArn: "arn:aws:iam::123456789012:role/literal"`)},
		{inForProvider("name: taken"), "already exists", inForProvider("name: orders")},
	} {
		o.Patch(bad.patch)
		o.Wait(harness.Ready, outOfSync, harness.Current("Synced"), harness.Message("Synced", bad.message))
		o.Patch(bad.undo)
	}
	expectCallCount(t, b.Test, connectorDeletes, 0)

	halfway := b.Cloud.Inject(cloud.Fault{Match: connectorDeletes, Effect: cloud.HoldAfter, Times: 1})
	o.Patch(inForProvider("description: second, name: renamed"))
	b.WaitFault(halfway)
	b.Provider.Restart()
	halfway.Remove()

	o.Wait(harness.Settled, harness.Field("status.atProvider.description", "second"), harness.Not(harness.Field("status.atProvider.arn", arn)))
	expectLiving(t, b.Test, kafkaconnect.TypeConnector, 2)
	expectCallCount(t, b.Test, connectorCreates, 2)
}

func TestReplaceOnFailureGivesUpAfterThreeTries(t *testing.T) {
	b := newConnectBed(t)
	o := b.Apply(b.manifest("orders", inForProvider("replaceOn: [Failure, ImmutableChange], "+usingBrokers("b-1.nowhere.example.com:9092"))))
	b.WaitCalls(connectorCreates, 3)
	o.Wait(hasFailed, outOfSync, harness.Message("Synced", "replaced 3 times"))
	b.ExpectNoWrites(2)
	expectCallCount(t, b.Test, connectorCreates, 4)
	o.Record().Never(harness.Ready)

	o.Patch(inForProvider(usingBrokers(b.brokers)))
	o.Wait(harness.Settled)
	expectLiving(t, b.Test, kafkaconnect.TypeConnector, 1)
}

func TestReplacementWaitsForTheTargetsOfReferences(t *testing.T) {
	b := newConnectBed(t)
	plugin := withPatches(t, manifestOf("kafkaconnect/CustomPlugin", "plugin", ""), inSpec("managementPolicies: [Observe]"), withExternalName(b.plugin))
	target := b.Apply(plugin)
	manifest := b.manifest("orders", withExternalName(b.foreign("orders", nil)),
		inForProvider("replaceOn: [ImmutableChange], plugin: [{customPlugin: {arnRef: {name: plugin}, revision: 1}}]"))
	o := b.Apply(manifest)
	o.Wait(harness.Settled)
	target.Delete()
	target.WaitGone()

	b.Apply(withPatches(t, manifest, inForProvider("description: second")))
	o.Wait(harness.Ready, outOfSync, harness.Message("Synced", "not replaced", `CustomPlugin "plugin"`))
	expectCallCount(t, b.Test, connectorDeletes, 0)

	// The manifest goes on naming the connector that was imported.
	b.Apply(plugin)
	for _, description := range []string{"second", "third", "third"} {
		b.Apply(withPatches(t, manifest, inForProvider("description: "+description)))
		o.Wait(harness.Settled, harness.Field("status.atProvider.description", description))
	}
	o.Patch(withWorkers(2))
	o.Wait(harness.Settled)
	expectLiving(t, b.Test, kafkaconnect.TypeConnector, 1)
}
