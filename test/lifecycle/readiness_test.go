package lifecycle

import (
	"strings"
	"testing"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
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
