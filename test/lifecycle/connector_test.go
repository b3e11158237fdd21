package lifecycle

import (
	"fmt"
	"testing"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/kafka"
	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
	"github.com/provider-candor/provider-candor/test/harness"
)

const (
	adoptAnnotation   = "candor.crossplane.io/adopt"
	nameAnnotation    = "crossplane.io/external-name"
	requestAnnotation = "crossplane.io/reconcile-requested-at"
	// adopting is the patch that lets an object take over what exists.
	adopting = `metadata: {annotations: {candor.crossplane.io/adopt: "true"}}`
)

var (
	connectorCreates = cloud.Match{Operation: "CreateConnector"}
	connectorUpdates = cloud.Match{Operation: "UpdateConnector"}
	connectorDeletes = cloud.Match{Operation: "DeleteConnector"}
	outOfSync        = harness.Condition("Synced", "False")
	hasFailed        = harness.Reason("Ready", "Failed")
	workersDied      = msk.Reason{Code: "InvalidInput.WorkerCrashed", Message: "The workers keep crashing."}
)

// A connectBed is an account with all that a connector needs already there.
type connectBed struct {
	*harness.Test
	kafkaconnect.Controls

	t               *testing.T
	brokers, plugin string
}

func newConnectBed(t *testing.T, options ...harness.Option) connectBed {
	t.Helper()
	h := harness.New(t, options...)
	b := connectBed{Test: h, Controls: kafkaconnect.In(h.Cloud), t: t}
	b.brokers = kafka.In(h.Cloud).SeedCluster("us-east-1", "brokers", nil).Plaintext
	b.plugin = b.SeedPlugin("us-east-1", "plugin", nil)
	return b
}

// manifest is that of a connector that works, named the same in both worlds.
func (b connectBed) manifest(name string, patches ...string) string {
	working := inForProvider(fmt.Sprintf("name: %s, plugin: [{customPlugin: {arn: %q, revision: 1}}], %s", name, b.plugin, usingBrokers(b.brokers)))
	return withPatches(b.t, literalConnector, append([]string{"metadata: {name: " + name + "}", working}, patches...)...)
}

// running applies a connector and returns it, with its ARN, once it has settled.
func (b connectBed) running(name string, patches ...string) (*harness.Object, string) {
	o := b.Apply(b.manifest(name, patches...))
	return o, o.Wait(harness.Settled).Field("status.atProvider.arn")
}

// foreign makes a connector outside the provider that matches manifest(name).
func (b connectBed) foreign(name string, tags map[string]string) string {
	return b.SeedConnector(kafkaconnect.Seed{
		Region: "us-east-1", Name: name, Tags: tags, BootstrapServers: b.brokers, Plugin: b.plugin,
		Role: "arn:aws:iam::123456789012:role/literal", Subnets: []string{"subnet-1", "subnet-2"}, SecurityGroups: []string{"sg-1"},
		Settings: kafkaconnect.Settings{Configuration: map[string]string{"connector.class": "Example"}},
	})
}

func (b connectBed) settings(arn string) kafkaconnect.Settings {
	b.t.Helper()
	s, err := b.Settings(arn)
	b.must(err)
	return s
}

func (b connectBed) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func usingBrokers(list string) string {
	return fmt.Sprintf("kafkaCluster: {apacheKafkaCluster: {bootstrapServers: %q}}", list)
}

func withWorkers(n int) string {
	return inForProvider(fmt.Sprintf("capacity: {provisionedCapacity: {workerCount: %d}}", n))
}
