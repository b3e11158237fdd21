package lifecycle

import (
	"strings"
	"testing"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/kafka"
	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
	"github.com/provider-candor/provider-candor/test/harness"
)

func TestFailingConnectorIsNeverReady(t *testing.T) {
	b := newConnectBed(t, harness.OwnProvider())
	giveUp := b.Cloud.Hold(kafkaconnect.ConnectorCreate)
	o := b.Apply(b.manifest("doomed", inForProvider(usingBrokers("b-1.nowhere.example.com:9092"))))
	history := o.Record()

	// The create is still in flight, since the cloud is held in CREATING.
	o.Wait(harness.Reason("Ready", "Creating"), harness.Field("status.atProvider.state", "CREATING"),
		harness.HasField("metadata.annotations["+nameAnnotation+"]"))

	b.Provider.Restart()
	giveUp()
	failure := harness.All(hasFailed, harness.Message("Ready", "FAILED", kafkaconnect.Unreachable.Code, "replaceOn"))
	o.Wait(failure, harness.Field("status.atProvider.state", "FAILED"), harness.HasField("status.atProvider.arn"))
	o.WaitEvent("Warning", kafkaconnect.Unreachable.Code)

	// A failed connector exists and matches its spec, which fools a fresh process.
	b.Provider.Restart()
	o.ClearStatus()
	o.Wait(failure, harness.Condition("UpToDate", "True"))
	history.Never(harness.Ready)
	for _, e := range o.Events() {
		if e.Type == "Warning" && !strings.Contains(e.Message, kafkaconnect.Unreachable.Code) {
			t.Errorf("got a warning that is not about the failure: %s: %s", e.Reason, e.Message)
		}
	}

	o.Delete()
	o.WaitGone()
	expectLiving(t, b.Test, kafkaconnect.TypeConnector, 0)
	expectCallCount(t, b.Test, connectorCreates, 1)
}

func TestFailedCreateStaysOnRecord(t *testing.T) {
	b := newConnectBed(t)
	o := b.Apply(b.manifest("doomed", inForProvider(usingBrokers("b-1.nowhere.example.com:9092"))))
	failure := harness.All(hasFailed, harness.Reason("LastAsyncOperation", "AsyncCreateFailure"))
	o.Wait(failure, harness.Condition("UpToDate", "True"))
	b.ExpectNoWrites(2)
	o.Expect(failure)
}

var brokersManifest = manifestOf("kafka/Cluster", "brokers", `clusterName: brokers, kafkaVersion: 3.7.x, numberOfBrokerNodes: 2,
  brokerNodeGroupInfo: {instanceType: kafka.t3.small, clientSubnets: [subnet-1, subnet-2], securityGroups: [sg-1]}`)

// AWS does not say whether a failed cluster tells its brokers, without which
// Terraform cannot read it.
func TestFailedKafkaClusterIsNeverReady(t *testing.T) {
	t.Parallel()
	for name, switches := range map[string]kafka.Switches{"Unreadable": {}, "Readable": {BrokersInAnyState: true}} {
		t.Run(name, func(t *testing.T) {
			h := harness.New(t)
			brokers := kafka.In(h.Cloud)
			brokers.Set(switches)
			why := msk.Reason{Code: "InsufficientCapacity", Message: "No brokers are to be had."}
			brokers.FailNext(kafka.ClusterCreate, 1, why)
			o := h.Apply(brokersManifest)
			o.Wait(hasFailed, harness.Message("Ready", why.Code, why.Message))
			o.Record().Never(harness.Ready)
			o.Delete()
			o.WaitGone()
			h.ExpectEmptyCloud()
		})
	}
}

func TestReadyFollowsTheCloud(t *testing.T) {
	b := newConnectBed(t)
	o, arn := b.running("orders")

	b.must(b.ForceState(arn, "UPDATING", msk.Reason{}))
	o.Wait(harness.Ready, harness.Field("status.atProvider.state", "UPDATING"))

	b.must(b.ForceState(arn, "HIBERNATING", msk.Reason{}))
	o.Wait(harness.Reason("Ready", "Unavailable"), harness.Message("Ready", "HIBERNATING"))

	b.must(b.ForceState(arn, "RUNNING", msk.Reason{}))
	o.Wait(harness.Settled)

	outage := b.Cloud.Inject(cloud.Fault{Match: cloud.Match{Service: "kafkaconnect"}, Effect: cloud.ServerError})
	o.Wait(harness.Condition("Ready", "Unknown"), harness.Reason("Ready", "Unobserved"), outOfSync)
	outage.Remove()
	o.Wait(harness.Settled)

	// Neither a reference that cannot be resolved nor a policy that the managed
	// reconciler refuses may keep the news from the object.
	o.Patch(inForProvider("serviceExecutionRoleArnRef: {name: missing, policy: {resolve: Always}}"))
	o.Wait(harness.Ready, outOfSync, harness.Message("Synced", `Role "missing"`))
	o.Patch(inSpec("managementPolicies: [Create]"))
	o.Wait(harness.Ready, harness.Message("Synced", "managementPolicies"))
	b.must(b.Fail(arn, workersDied))
	o.Wait(hasFailed, harness.Message("Ready", workersDied.Code, workersDied.Message),
		harness.Field("status.atProvider.stateMessage", workersDied.Code+": "+workersDied.Message))
	o.WaitEvent("Warning", workersDied.Code)

	o.Patch(inSpec(`managementPolicies: ["*"]`))
	o.Delete()
	o.WaitGone()
	expectLiving(t, b.Test, kafkaconnect.TypeConnector, 0)
}

func TestListedFailureShowsWhenReadsFail(t *testing.T) {
	b := newConnectBed(t)
	o, arn := b.running("orders")
	// One connector alone would be read, not listed.
	b.running("payments")
	b.WaitCalls(cloud.Match{Operation: "ListConnectors"}, b.Cloud.Count(cloud.Match{Operation: "ListConnectors"})+2)

	denial := b.Cloud.Inject(cloud.Fault{Match: cloud.Match{Operation: "DescribeConnector", Contains: "orders"}, Effect: cloud.Deny})
	b.must(b.Fail(arn, workersDied))
	o.Wait(hasFailed, outOfSync, harness.Field("status.atProvider.state", "FAILED"))
	denial.Remove()
	o.Wait(hasFailed, harness.Message("Ready", workersDied.Message))
}

func TestFailureShowsWhileTerraformHangs(t *testing.T) {
	b := newConnectBed(t)
	o, arn := b.running("orders")
	hang := b.Cloud.Inject(cloud.Fault{Match: cloud.Match{Operation: "ListTagsForResource"}, Effect: cloud.HoldBefore})
	defer hang.Remove()
	o.Annotate("crossplane.io/reconcile-requested-at", "now")
	b.WaitFault(hang)

	b.must(b.Fail(arn, workersDied))
	// A pass that timed out would have left its error in Synced.
	o.Record().Wait(hasFailed, harness.Message("Ready", workersDied.Message), harness.Synced)
}
