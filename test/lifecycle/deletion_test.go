package lifecycle

import (
	"testing"

	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/internal/simulator/moto"
	"github.com/provider-candor/provider-candor/test/harness"
)

func TestRefusedDeleteKeepsTheObject(t *testing.T) {
	b := newConnectBed(t)
	o, _ := b.running("orders")
	refusal := b.RefuseDeletes("The connector is locked for an audit.")
	o.Delete()
	o.Wait(outOfSync, harness.Message("Synced", "locked for an audit"), harness.Reason("LastAsyncOperation", "AsyncDeleteFailure"))

	b.WaitCalls(connectorDeletes, 4)
	calls := b.Cloud.Calls(connectorDeletes)
	// The delays are about 1, 2 and 4 health polls. Load can only lengthen them.
	if gap := calls[3].At.Sub(calls[2].At); gap.Seconds() < 3 {
		t.Errorf("the third retry came after %s, want the delay to have grown", gap)
	}
	refusal.Remove()
	o.Annotate(requestAnnotation, "now")
	o.WaitGone()
	expectLiving(t, b.Test, kafkaconnect.TypeConnector, 0)
}

func TestConnectorIsDeletedWithoutWaitingForItsCreate(t *testing.T) {
	b := newConnectBed(t)
	defer b.Cloud.Hold(kafkaconnect.ConnectorCreate)()
	o := b.Apply(b.manifest("orders"))
	o.Wait(harness.Field("status.atProvider.state", "CREATING"))
	o.Delete()
	o.WaitGone()
	expectLiving(t, b.Test, kafkaconnect.TypeConnector, 0)
}

func TestDeleteThatIsRefusedDuringACreateIsSentAgain(t *testing.T) {
	b := newConnectBed(t)
	b.Set(kafkaconnect.Switches{RefuseBusyDelete: true})
	finish := b.Cloud.Hold(kafkaconnect.ConnectorCreate)
	o := b.Apply(b.manifest("orders"))
	o.Wait(harness.Field("status.atProvider.state", "CREATING"))
	o.Delete()
	o.Wait(outOfSync, harness.Reason("LastAsyncOperation", "AsyncDeleteFailure"))
	finish()
	o.WaitGone()
	expectLiving(t, b.Test, kafkaconnect.TypeConnector, 0)
}

func TestKeyIsReleasedOnceItsDeletionIsScheduled(t *testing.T) {
	h := harness.New(t)
	key := h.Apply(manifestOf("kms/Key", "key", "deletionWindowInDays: 7"))
	key.Wait(harness.Settled)
	key.Patch(inForProvider("isEnabled: false"))
	key.Wait(harness.Reason("Ready", "Unavailable"), harness.Field("status.atProvider.state", "Disabled"))
	key.Delete()
	key.WaitGone()
	expectLiving(t, h, moto.TypeKey, 0)
}

func TestDeleteOptionsCanBeSetDuringTheDelete(t *testing.T) {
	h := harness.New(t)
	bucket := h.Apply(manifestOf("s3/Bucket", h.Name, ""))
	h.Apply(withPatches(t, manifestOf("s3/Object", "left", "bucketRef: {name: "+h.Name+"}, key: left, content: behind"), orphan)).Wait(harness.Settled)
	h.Object("s3.candor.m.crossplane.io/v1beta1", "Object", "left").Delete()

	bucket.Delete()
	bucket.Wait(outOfSync, harness.Message("Synced", "BucketNotEmpty"))
	bucket.Patch(inForProvider("forceDestroy: true"))
	bucket.WaitGone()
	expectLiving(t, h, moto.TypeBucket, 0)
}
