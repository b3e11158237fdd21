package lifecycle

import (
	"path"
	"testing"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/kafka"
	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/internal/simulator/moto"
	"github.com/provider-candor/provider-candor/test/harness"
)

var (
	anyWrite = cloud.Match{Writes: true}
	clashes  = harness.All(outOfSync, harness.Message("Synced", "already exists", adoptAnnotation))
	orphan   = inSpec("managementPolicies: [Observe, Create, Update, LateInitialize]")
)

func TestWhatWeDidNotMakeIsLeftAlone(t *testing.T) {
	b := newConnectBed(t)
	b.foreign("theirs", nil)
	kafka.In(b.Cloud).SeedConfiguration("us-east-1", "theirs", "a=b")
	group := manifestOf("cloudwatchlogs/Group", "theirs", "retentionInDays: 1")
	earlier := b.Apply(withPatches(t, group, orphan))
	earlier.Wait(harness.Settled)
	earlier.Delete()
	earlier.WaitGone()
	b.Cloud.ResetCalls()

	objects := harness.Objects{
		b.Apply(b.manifest("theirs", withWorkers(2))),
		b.Apply(manifestOf("kafka/Configuration", "theirs", "name: theirs, serverProperties: c=d")),
		b.Apply(withPatches(t, group, withExternalName("theirs"), inForProvider("retentionInDays: 7"))),
	}
	objects.Wait(clashes, harness.Reason("Ready", "Unavailable"), harness.Not(harness.HasField("status.atProvider.id")))
	mistyped := b.Apply(b.manifest("mistyped", withExternalName("no-such-connector-1")))
	mistyped.Wait(outOfSync, harness.Message("Synced", "does not exist in account "+b.Cloud.ID))

	objects = append(objects, mistyped)
	objects.Delete()
	objects.WaitGone()
	expectCallCount(t, b.Test, anyWrite, 0)
}

func TestImport(t *testing.T) {
	b := newConnectBed(t)
	tags := map[string]string{"team": "data", "crossplane-name": "from-another-provider"}
	bySuffix, byARN := b.foreign("by-suffix", tags), b.foreign("by-arn", tags)
	b.foreign("by-name", tags)
	worker := b.SeedWorkerConfiguration("us-east-1", "worker", "key.converter=a\nvalue.converter=b\n", nil)

	connectors := harness.Objects{
		b.Apply(b.manifest("by-suffix", withExternalName(path.Base(bySuffix)))),
		b.Apply(b.manifest("by-arn", withExternalName(byARN))),
		b.Apply(b.manifest("by-name", adopting)),
	}
	// Late initialisation keeps the tags from being removed, and copies no mark.
	connectors.Wait(harness.Settled, harness.Field("spec.forProvider.tags", map[string]any{"team": "data"}))
	observe := inSpec("managementPolicies: [Observe]")
	observers := harness.Objects{
		b.Apply(withPatches(t, manifestOf("kafkaconnect/WorkerConfiguration", "worker", ""), observe, withExternalName(worker))),
		b.Apply(withPatches(t, manifestOf("kafkaconnect/CustomPlugin", "plugin", ""), observe, withExternalName(b.plugin))),
		b.Apply(withPatches(t, manifestOf("kafkaconnect/Connector", "watcher", ""), observe, withExternalName(byARN))),
	}
	observers.Wait(harness.Settled, harness.HasField("status.atProvider.name"), harness.Not(harness.HasField("spec.forProvider.name")))
	observers.Delete()
	observers.WaitGone()
	expectCallCount(t, b.Test, anyWrite, 0)

	// From now on the spec rules, as for any other resource.
	connectors[0].Patch(inForProvider("tags: null"))
	connectors[0].Wait(harness.Settled, harness.Not(harness.HasField("status.atProvider.tags.team")))
	connectors.Delete()
	connectors.WaitGone()
	expectLiving(t, b.Test, kafkaconnect.TypeConnector, 0)
}

func TestImportKeepsValuesThatDifferFromDefaults(t *testing.T) {
	h := harness.New(t)
	vpc := manifestOf("ec2/VPC", "network", "cidrBlock: 10.0.0.0/16")
	earlier := h.Apply(withPatches(t, vpc, orphan, inForProvider("enableDnsSupport: false")))
	id := earlier.Wait(harness.Settled).ExternalName()
	earlier.Delete()
	earlier.WaitGone()

	o := h.Apply(withPatches(t, vpc, withExternalName(id), adopting))
	o.Wait(harness.Settled, harness.Field("spec.forProvider.enableDnsSupport", false), harness.Field("status.atProvider.enableDnsSupport", false),
		harness.Not(harness.HasField("spec.forProvider.enableDnsHostnames")), harness.Not(harness.HasField("spec.forProvider.tags")))
	expectLiving(t, h, moto.TypeVPC, 1)
}

func TestTakeover(t *testing.T) {
	b := newConnectBed(t)
	arn := b.foreign("restored", map[string]string{"candor-uid": "uid-before-the-restore"})
	o := b.Apply(b.manifest("restored", withExternalName(arn)))
	o.Wait(clashes, harness.Message("Synced", "uid-before-the-restore"))
	expectCallCount(t, b.Test, anyWrite, 0)

	o.Patch(adopting)
	o.Wait(harness.Settled, harness.Field("status.atProvider.tags[candor-uid]", o.Get().GetUID()))

	// Another cluster takes it over in turn. The annotation does not fight back.
	b.must(b.SetTags(arn, map[string]string{"candor-uid": "uid-in-another-cluster"}))
	b.Cloud.ResetCalls()
	o.Annotate(requestAnnotation, "now")
	o.Wait(outOfSync, harness.Message("Synced", "taken over", "uid-in-another-cluster"))
	o.Delete()
	o.WaitGone()
	expectCallCount(t, b.Test, anyWrite, 0)
}

func TestOnlyOneOfTwoObjectsWrites(t *testing.T) {
	b := newConnectBed(t)
	arn := b.foreign("shared", nil)
	clusterScoped := func(service string) string {
		return "{apiVersion: " + service + ".candor.crossplane.io/v1beta1, metadata: {name: " + b.Name + "}}"
	}
	pairs := []harness.Objects{
		{b.Apply(b.manifest("shared", withExternalName(arn), withWorkers(2))), b.Apply(b.manifest("shared", withExternalName(arn), withWorkers(3), clusterScoped("kafkaconnect")))},
		{b.Apply(withPatches(t, untaggedManifest, adopting)), b.Apply(withPatches(t, untaggedManifest, adopting, clusterScoped("kafka"), inForProvider("serverProperties: c=d")))},
	}
	for _, pair := range pairs {
		var winner, loser *harness.Object
		b.Eventually("one object of the pair settles", func() error {
			if winner, loser = pair[0], pair[1]; winner.Get().Meets(harness.Settled) != nil {
				winner, loser = loser, winner
			}
			return winner.Get().Meets(harness.Settled)
		})
		loser.Wait(outOfSync, harness.Not(harness.Ready), harness.Message("Synced", winner.Key.Name+" already manages this resource"))
		loser.Delete()
		loser.WaitGone()
	}
	expectCallCount(t, b.Test, connectorUpdates, 1)
	expectCallCount(t, b.Test, cloud.Match{Service: "kafka", Writes: true}, 1)
	expectLiving(t, b.Test, kafkaconnect.TypeConnector, 1)
}

func TestResourcesThatTheCloudNamesAreNotRivals(t *testing.T) {
	h := harness.New(t)
	harness.Objects{
		h.Apply(manifestOf("ec2/LaunchTemplate", "one", "instanceType: t3.micro")),
		h.Apply(manifestOf("ec2/LaunchTemplate", "two", "instanceType: t3.micro")),
	}.Wait(harness.Settled)
}

func TestImportThatTheSpecCannotHoldChangesNothing(t *testing.T) {
	b := newConnectBed(t)
	arn := b.SeedConnector(kafkaconnect.Seed{
		Region: "us-east-1", Name: "odd", BootstrapServers: b.brokers, Plugin: b.plugin, Tags: map[string]string{"team": "data"},
		Role: "arn:aws:iam::123456789012:role/literal", Subnets: []string{"subnet-1", "subnet-2"}, SecurityGroups: []string{"sg-1"},
		// The CRD refuses this size, which the manifest leaves out.
		Settings: kafkaconnect.Settings{
			Configuration: map[string]string{"connector.class": "Example"},
			Capacity:      kafkaconnect.Capacity{Provisioned: kafkaconnect.Provisioned{MCUs: 3, Workers: 1}},
		},
	})
	o := b.Apply(b.manifest("odd", withExternalName(arn)))
	o.Wait(harness.Ready, outOfSync, harness.Message("Synced", "cannot copy the imported resource's settings", "mcuCount"))
	b.WaitPolls(2)
	expectCallCount(t, b.Test, anyWrite, 0)
}

// Terraform cannot read a cluster that failed, so its tags come from the hook.
func TestUnreadableResourceThatWasTakenOverIsNotDeleted(t *testing.T) {
	h := harness.New(t)
	brokers := kafka.In(h.Cloud)
	brokers.FailNext(kafka.ClusterCreate, 1, workersDied)
	o := h.Apply(brokersManifest)
	o.Wait(hasFailed, harness.Reason("LastAsyncOperation", "AsyncCreateFailure"))
	arn := expectLiving(t, h, kafka.TypeCluster, 1)[0].ID
	if err := brokers.SetTags(arn, map[string]string{"candor-uid": "uid-in-another-cluster"}); err != nil {
		t.Fatal(err)
	}
	o.Delete()
	o.WaitGone()
	expectCallCount(t, h, cloud.Match{Operation: "DeleteCluster"}, 0)
}
