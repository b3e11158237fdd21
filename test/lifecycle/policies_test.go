package lifecycle

import (
	"testing"

	"github.com/provider-candor/provider-candor/internal/simulator/kafka"
	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/test/harness"
)

func TestManagementPolicies(t *testing.T) {
	b := newConnectBed(t)
	o, arn := b.running("orders", inSpec("managementPolicies: [Observe, Create]"))

	o.Patch(withWorkers(2))
	o.Wait(harness.Ready, outOfSync, harness.Message("Synced", "does not allow Update"), harness.Reason("UpToDate", "UpdateRestricted"),
		harness.Message("UpToDate", "spec.forProvider.capacity.provisionedCapacity.workerCount"))

	o.Annotate("crossplane.io/paused", "true")
	o.Patch(inSpec("managementPolicies: [Observe, Create, Update]"))
	o.Wait(harness.Reason("Synced", "ReconcilePaused"), harness.Current("Synced"))
	expectCallCount(t, b.Test, connectorUpdates, 0)

	o.Annotate("crossplane.io/paused", "false")
	o.Annotate("upjet.upbound.io/test", "true")
	o.Wait(harness.Settled, harness.Condition("Test", "True"), harness.Reason("LastAsyncOperation", "Success"))
	if got := b.settings(arn).Capacity.Provisioned.Workers; got != 2 {
		t.Errorf("the connector has %d workers, want 2", got)
	}

	o.Delete()
	o.WaitGone()
	legacy := b.Apply(b.manifest(b.Name, "apiVersion: kafkaconnect.candor.crossplane.io/v1beta1", inSpec("deletionPolicy: Orphan")))
	legacy.Wait(harness.Settled)
	legacy.Delete()
	legacy.WaitGone()
	expectLiving(t, b.Test, kafkaconnect.TypeConnector, 2)
}

func TestInitProviderIsUsedOnlyToCreate(t *testing.T) {
	b := newConnectBed(t)
	o, arn := b.running("orders", inSpec(`initProvider: {connectorConfiguration: {tasks.max: "2"}, tags: {scaled: by-hand}}`))
	o.Expect(harness.Field("status.atProvider.connectorConfiguration[tasks.max]", "2"), harness.Field("status.atProvider.tags.scaled", "by-hand"))

	b.must(b.Change(arn, func(s *kafkaconnect.Settings) { s.Configuration["tasks.max"] = "8" }))
	o.Patch(inForProvider("connectorConfiguration: {topics: orders}"))
	o.Wait(harness.Settled, harness.Field("status.atProvider.connectorConfiguration.topics", "orders"))
	if got := b.settings(arn).Configuration["tasks.max"]; got != "8" {
		t.Errorf("tasks.max is %q, want the value that was set outside", got)
	}
}

func TestConnectionSecretIsWrittenAndKept(t *testing.T) {
	h := harness.New(t)
	cluster := kafka.In(h.Cloud).SeedCluster("us-east-1", "brokers", nil)
	h.Apply(withPatches(t, manifestOf("kafka/Cluster", "brokers", ""), withExternalName(cluster.ARN),
		inSpec("managementPolicies: [Observe], writeConnectionSecretToRef: {name: brokers}"))).Wait(harness.Settled)

	secret := h.Object("v1", "Secret", "brokers")
	first := secret.Wait(harness.HasField("data.bootstrap_brokers_sasl_iam"))
	secret.Delete()
	secret.Wait(harness.Field("data", first.Value("data")), harness.Not(harness.Field("metadata.uid", first.GetUID())))
}
