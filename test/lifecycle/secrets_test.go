package lifecycle

import (
	"fmt"
	"strings"
	"testing"

	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
	"github.com/provider-candor/provider-candor/test/harness"
)

func TestConfigurationFromSecrets(t *testing.T) {
	b := newConnectBed(t)
	secret := func(key, value string) *harness.Object {
		return b.Apply(fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {name: database}, stringData: {%s: %s}}", key, value))
	}
	o := b.Apply(b.manifest("orders", inForProvider(
		"replaceOn: [Failure], secretConfiguration: [{key: database.password, valueSecretRef: {name: database, key: password}}]")))
	history := o.Record()
	o.Wait(outOfSync, harness.Message("Synced", "Secret "+b.Name+"/database does not exist"))
	secret("user", "admin")
	o.Wait(outOfSync, harness.Message("Synced", `has no key "password"`))
	expectCallCount(t, b.Test, anyWrite, 0)

	secret("password", "swordfish-1")
	arn := o.Wait(harness.Settled).Field("status.atProvider.arn")
	if got := b.settings(arn).Configuration["database.password"]; got != "swordfish-1" {
		t.Errorf("the connector's password is %q", got)
	}

	// A rotation is an update, and the cloud may quote either value in refusing it.
	b.RollBackUpdates(1, msk.Reason{Code: "Denied", Message: "Cannot go from swordfish-1 to swordfish-2."})
	secret("password", "swordfish-2")
	o.Wait(outOfSync, harness.Message("UpToDate", "connectorConfiguration[database.password]", "from (secret) to (secret)"))
	last := secret("password", "swordfish-3")
	o.Wait(harness.Settled)
	if got := b.settings(arn).Configuration["database.password"]; got != "swordfish-3" {
		t.Errorf("after the rotation the connector's password is %q", got)
	}

	// Without the Secret there is no update and no replacement, but all else works.
	last.Delete()
	o.Wait(outOfSync, harness.Message("Synced", "does not exist"))
	b.Cloud.ResetCalls()
	o.Patch(withWorkers(2))
	b.must(b.Fail(arn, msk.Reason{Code: "Denied", Message: "The password swordfish-3 is wrong."}))
	o.Wait(hasFailed, outOfSync, harness.Current("Synced"), harness.Message("Ready", "is wrong"))
	b.WaitPolls(1)
	expectCallCount(t, b.Test, anyWrite, 0)

	shown := fmt.Sprint(o.Events(), b.Provider.Log())
	for _, r := range history.Revisions() {
		shown += fmt.Sprint(r.Object)
	}
	if i := strings.Index(shown, "swordfish"); i >= 0 {
		t.Errorf("a secret was shown: %s", shown[max(0, i-200):i+20])
	}
	o.Delete()
	o.WaitGone()
	expectLiving(t, b.Test, kafkaconnect.TypeConnector, 0)
}
