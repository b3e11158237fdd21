// Package examples takes every example through the phases that uptest would,
// against the simulated cloud.
package examples

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"

	"github.com/provider-candor/provider-candor/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// A run is an example that has been applied.
type run struct {
	example
	handle *harness.Object
	all    harness.Objects
}

func TestNamespacedExamples(t *testing.T)    { testExamples(t, true) }
func TestClusterScopedExamples(t *testing.T) { testExamples(t, false) }

// testExamples runs all the examples of a scope side by side, a phase at a time.
func testExamples(t *testing.T, namespaced bool) {
	t.Helper()
	h := harness.New(t, harness.OwnProvider("--health-poll=5s", "--poll=1m"))

	t.Log("Apply")
	var runs []run
	var all harness.Objects
	for _, e := range findExamples(t, h.Cloud.ID) {
		if e.namespaced() != namespaced {
			continue
		}
		for _, u := range e.objects {
			meta.AddAnnotations(u, map[string]string{underTest: "true"})
		}
		applied := h.ApplyObjects(e.objects...)
		runs = append(runs, run{e, applied[slices.Index(e.objects, e.root)], applied})
		all = append(all, applied...)
	}
	awaitConditions(all)
	var broken harness.Objects
	if namespaced {
		expectBrokers(h, all)
		broken = append(broken, applyBroken(t, h))
	}

	t.Log("Update")
	update(t, runs)
	awaitConditions(all)

	t.Log("Import")
	reimport(t, h, runs)
	if namespaced {
		importAfresh(t, h, runs)
	}

	t.Log("Delete")
	all = append(all.Managed(), broken...)
	all.Delete()
	all.WaitGone()
	h.ExpectEmptyCloud()

	checkIAMPolicies(t, h.Cloud)
}

// awaitConditions waits for what each object's annotation asks, for the Test
// condition that provider-upjet-aws has uptest wait for, and for a quiet object.
func awaitConditions(objects harness.Objects) {
	for _, o := range objects.Managed() {
		checks := []harness.Check{harness.Settled, harness.Condition("Test", "True")}
		for name := range strings.SplitSeq(cmp.Or(o.Get().GetAnnotations()[conditions], "Ready"), ",") {
			checks = append(checks, harness.Condition(strings.TrimSpace(name), "True"))
		}
		o.Wait(checks...)
	}
}

// update patches each root as annotated, and waits to see the values in its status.
func update(t *testing.T, runs []run) {
	t.Helper()
	checks := make([][]harness.Check, len(runs))
	for i, r := range runs {
		patch := r.root.GetAnnotations()[updateParameter]
		if patch == "" {
			continue
		}
		var values any
		if err := json.Unmarshal([]byte(patch), &values); err != nil {
			t.Fatalf("%s: %s: %v", r.file, updateParameter, err)
		}
		checks[i] = shows("status.atProvider", values)
		if r.handle.Get().Meets(checks[i]...) == nil {
			t.Errorf("%s: %s changes nothing", r.file, updateParameter)
		}
		r.handle.Patch(`{"spec": {"forProvider": ` + patch + `}}`)
	}
	for i, r := range runs {
		r.handle.Wait(checks[i]...)
	}
}

// shows returns a check for each value within a JSON document.
func shows(path string, value any) []harness.Check {
	var checks []harness.Check
	switch v := value.(type) {
	case map[string]any:
		for name, inner := range v {
			checks = append(checks, shows(fmt.Sprintf("%s[%s]", path, name), inner)...)
		}
	case []any:
		for i, inner := range v {
			checks = append(checks, shows(fmt.Sprintf("%s[%d]", path, i), inner)...)
		}
	default:
		checks = append(checks, harness.Field(path, v))
	}
	return checks
}

// reimport has a new provider process find each resource again, with neither
// the old one's memory nor the status to go by.
func reimport(t *testing.T, h *harness.Test, runs []run) {
	t.Helper()
	const id = "status.atProvider.id"
	var objects harness.Objects
	for _, r := range runs {
		if r.root.GetAnnotations()[disableImport] != "true" {
			objects = append(objects, r.all.Managed()...)
		}
	}
	resources := len(h.Cloud.Ledger())

	h.Provider.Stop()
	ids := make([]string, len(objects))
	for i, o := range objects {
		o.Expect(harness.HasField(id))
		ids[i] = o.Get().Field(id)
		o.ClearStatus()
	}
	h.Provider.Start()

	awaitConditions(objects)
	for i, o := range objects {
		o.Expect(harness.Field(id, ids[i]))
	}
	if ledger := h.Cloud.Ledger(); len(ledger) != resources {
		t.Errorf("the import created resources: %v", ledger[resources:])
	}
}

// applyBroken adds the connector that is meant to fail, beside the stack that it uses.
func applyBroken(t *testing.T, h *harness.Test) *harness.Object {
	t.Helper()
	broken := h.Apply(h.Example("kafkaconnect/broken-connector.yaml"))
	r := broken.Wait(harness.Reason("Ready", "Failed"), harness.Field("status.atProvider.state", "FAILED"), harness.HasField("status.atProvider.stateMessage"))
	if r.GetAnnotations()[manualIntervention] == "" {
		t.Errorf("the broken connector needs the annotation %s, or uptest would wait for it", manualIntervention)
	}
	broken.Record().Never(harness.Ready)
	return broken
}

// expectBrokers checks that the stack's connector and its cluster's connection
// secret both got the broker list for IAM.
func expectBrokers(h *harness.Test, all harness.Objects) {
	list := all.Find("Cluster", "orders").Get().Field("status.atProvider.bootstrapBrokersSaslIam")
	all.Find("Connector", "orders").Expect(harness.Field("spec.forProvider.kafkaCluster.apacheKafkaCluster.bootstrapServers", list))
	h.Object("v1", "Secret", "orders-brokers").Wait(harness.Field("data.bootstrap_brokers_sasl_iam", base64.StdEncoding.EncodeToString([]byte(list))))
}
