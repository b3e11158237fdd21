package lifecycle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/test/harness"
)

// applyTenantConfig applies a namespaced ProviderConfig that points at the simulator.
func applyTenantConfig(h *harness.Test, name, credentials string) *harness.Object {
	return h.Apply(fmt.Sprintf("apiVersion: %s\nkind: ProviderConfig\nmetadata: {name: %s}\nspec:\n  %s\n  %s\n", configAPI, name, credentials, simulatorEndpoint))
}

// heldBy holds when a Secret carries the finalizers of that many configs.
func heldBy(configs int) harness.Check {
	return func(r harness.Revision) error {
		holds := slices.DeleteFunc(r.GetFinalizers(), func(f string) bool { return !strings.HasPrefix(f, "candor.crossplane.io/in-use-") })
		if len(holds) != configs {
			return fmt.Errorf("it has the holds %q, want %d", holds, configs)
		}
		return nil
	}
}

func TestTenantsStayWithinTheirNamespace(t *testing.T) {
	h := harness.New(t, harness.StoppedProvider())
	h.Provider.Env = []string{"AWS_ROLE_ARN=" + roleIn(h.Cloud, "pod"), "AWS_WEB_IDENTITY_TOKEN_FILE=" + tokenFile(t, "the-pod's-token")}
	h.Provider.Start()

	neighbour := h.Bed.Cloud.NewAccount()
	h.Apply("apiVersion: v1\nkind: Namespace\nmetadata: {name: ${test}-other}")
	theirs := h.Apply(fmt.Sprintf("apiVersion: v1\nkind: Secret\nmetadata: {name: theirs, namespace: ${test}-other}\nstringData: {credentials: %q}", neighbour.File()))
	workers := map[string]*harness.Object{}
	for name, credentials := range map[string]string{
		"own":     keysIn("cloud-credentials"),
		"foreign": `credentials: {source: Secret, secretRef: {namespace: "${test}-other", name: theirs, key: credentials}}`,
		"pod":     "credentials: {source: IRSA}",
	} {
		applyTenantConfig(h, name, credentials)
		workers[name] = h.Apply(workerUsing("ProviderConfig", name, name))
	}
	allow := func(flag string) {
		h.Provider.Flags = append(h.Provider.Flags, flag)
		h.Provider.Restart()
	}

	workers["own"].Wait(harness.Message("Synced", "spec.endpoint.url.static", "--allow-namespaced-endpoints"))
	if calls := h.Cloud.Calls(cloud.Match{}); len(calls) > 0 {
		t.Errorf("a forbidden endpoint was called: %v", calls)
	}

	allow("--allow-namespaced-endpoints")
	workers["own"].Wait(harness.Settled)
	workers["pod"].Wait(harness.Message("Synced", "IRSA", "--allow-namespaced-pod-identity"))

	allow("--allow-namespaced-pod-identity")
	workers["pod"].Wait(harness.Settled)
	workers["foreign"].Wait(harness.Message("Synced", "its own namespace only"))
	theirs.Expect(heldBy(0))
	if calls := neighbour.Calls(cloud.Match{}); len(calls) > 0 {
		t.Errorf("another namespace's Secret was used: %v", calls)
	}
}

func TestNamespaceDeletedAtOnce(t *testing.T) {
	h := harness.New(t, harness.OwnProvider("--allow-namespaced-endpoints"))
	config := applyTenantConfig(h, "team", keysIn("cloud-credentials"))
	workers := harness.Objects{
		h.Apply(workerUsing("ProviderConfig", "team", "first")),
		h.Apply(workerUsing("ProviderConfig", "team", "second")),
		// This one's config is outside the namespace, but its Secret is inside.
		h.Apply(workerOf("", "third")),
	}
	workers.Wait(harness.Settled)
	secret := h.Object("v1", "Secret", "cloud-credentials")

	finish := h.Cloud.Hold(kafkaconnect.WorkerConfigurationDelete)
	namespace := h.Object("v1", "Namespace", h.Name)
	namespace.Delete()
	h.WaitCalls(cloud.Match{Operation: "DeleteWorkerConfiguration"}, len(workers))

	// The usages are gone by now. A provider that remembers nothing must still hold on.
	h.Provider.Restart()
	config.Wait(harness.Field("status.users", ""), harness.Message("Terminating", "WorkerConfiguration"))
	secret.Wait(harness.HasField("metadata.deletionTimestamp"), heldBy(2))

	finish()
	namespace.WaitGone()
	h.ExpectEmptyCloud()
}

func TestSecretsAreHeldWhileInUse(t *testing.T) {
	h := harness.New(t)
	shared, spare := applyCredentials(h, "shared", h.Cloud.File()), applyCredentials(h, "spare", h.Cloud.File())
	configA, configB := applyConfig(h, "-a", keysIn("shared")), applyConfig(h, "-b", keysIn("shared"))
	configB.Wait(harness.Field("metadata.finalizers[0]", "in-use.crossplane.io"))
	shared.Expect(heldBy(0))

	a, b := h.Apply(workerOf("-a", "a")), h.Apply(workerOf("-b", "b"))
	harness.Objects{a, b}.Wait(harness.Settled)
	shared.Expect(heldBy(2))
	configA.Wait(harness.Field("status.users", 1))

	// Pointing a config elsewhere moves its hold, and leaves the other's.
	applyConfig(h, "-a", keysIn("spare"))
	shared.Wait(heldBy(1))
	spare.Wait(heldBy(1))

	shared.Delete()
	shared.WaitEvent("Normal", `ClusterProviderConfig "`+h.Name+`-b" keeps this Secret`)

	// Pointing the last user elsewhere lets go of the Secret and of its config.
	h.Apply(workerOf("-a", "b"))
	shared.WaitGone()
	configA.Wait(harness.Field("status.users", 2))
	configB.Delete()
	configB.WaitGone()

	harness.Objects{a, b}.Delete()
	harness.Objects{a, b}.WaitGone()
	spare.Wait(heldBy(0))
	h.ExpectEmptyCloud()
}

func TestConfigWaitsForOtherShards(t *testing.T) {
	h := harness.New(t)
	config := h.Object("candor.crossplane.io/v1beta1", "ProviderConfig", h.Name)
	config.Wait(harness.HasField("metadata.finalizers"))

	// No running provider has this object in its cache, so it has no usage either.
	elsewhere := h.Apply(`
apiVersion: ec2.candor.crossplane.io/v1beta1
kind: VPC
metadata:
  name: ${test}
  labels: {` + harness.ProviderLabel + `: nobody}
spec:
  forProvider: {region: us-east-1, cidrBlock: 10.0.0.0/16}
`)
	config.Delete()
	config.Wait(harness.Message("Terminating", `VPC.ec2.candor.crossplane.io "`+h.Name+`"`))
	elsewhere.Delete()
	config.WaitGone()
}

func TestSecretIsReleasedWhenItsConfigIsForcedAway(t *testing.T) {
	h := harness.New(t)
	secret, config := applyCredentials(h, "keys", h.Cloud.File()), applyConfig(h, "-forced", keysIn("keys"))
	h.Apply(workerOf("-forced", "w")).Wait(harness.Settled)
	secret.Expect(heldBy(1))
	config.Delete()
	config.Patch("metadata: {finalizers: null}")
	secret.Wait(heldBy(0))
}
