package lifecycle

import (
	"fmt"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"sigs.k8s.io/yaml"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/test/harness"
)

// withPatches returns a manifest after merge patches, all written in YAML.
func withPatches(t *testing.T, manifest string, patches ...string) string {
	t.Helper()
	doc, err := yaml.YAMLToJSON([]byte(manifest))
	for _, text := range patches {
		var patch []byte
		if err == nil {
			patch, err = yaml.YAMLToJSON([]byte(text))
		}
		if err == nil {
			doc, err = jsonpatch.MergePatch(doc, patch)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(doc)
}

// inSpec and inForProvider make a patch from the fields of a YAML flow mapping.
func inSpec(fields string) string        { return "spec: {" + fields + "}" }
func inForProvider(fields string) string { return inSpec("forProvider: {" + fields + "}") }

// manifestOf returns a namespaced object of a kind written as service/Kind.
func manifestOf(serviceAndKind, name, fields string) string {
	service, kindName, _ := strings.Cut(serviceAndKind, "/")
	return "apiVersion: " + service + ".candor.m.crossplane.io/v1beta1\nkind: " + kindName + "\nmetadata: {name: " + name + "}\n" +
		inForProvider("region: us-east-1, "+fields)
}

func withExternalName(name string) string {
	return fmt.Sprintf("metadata: {annotations: {%s: %q}}", nameAnnotation, name)
}

func expectCallCount(t *testing.T, h *harness.Test, m cloud.Match, want int) {
	t.Helper()
	if got := h.Cloud.Calls(m); len(got) != want {
		t.Errorf("got %d calls like %+v, want %d: %v", len(got), m, want, got)
	}
}

func expectLiving(t *testing.T, h *harness.Test, resourceType string, want int) []cloud.Resource {
	t.Helper()
	got := h.Cloud.Alive(resourceType)
	if len(got) != want {
		t.Fatalf("the cloud holds %d of %s, want %d: %v", len(got), resourceType, want, got)
	}
	return got
}

func onlyLiving(a *cloud.Account, resourceType, id string) error {
	if got := a.Alive(resourceType); len(got) != 1 || got[0].ID != id && got[0].Name != id {
		return fmt.Errorf("the cloud holds %v, want only %s", got, id)
	}
	return nil
}
