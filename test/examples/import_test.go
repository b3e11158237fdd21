package examples

import (
	"slices"
	"testing"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/provider-candor/provider-candor/config"
	"github.com/provider-candor/provider-candor/internal/kind"
	"github.com/provider-candor/provider-candor/test/harness"
)

// importAfresh goes further than uptest: a new object imports each root's
// resource knowing only what names it. What the provider then copies into its
// spec must pass admission and the plugin's validation, and match the cloud.
func importAfresh(t *testing.T, h *harness.Test, runs []run) {
	t.Helper()
	catalog, err := config.Catalog()
	if err != nil {
		t.Fatal(err)
	}
	writes := len(h.Writes())

	var twins harness.Objects
	for _, r := range runs {
		original, k := r.handle.Get(), catalog.ByGroupKind(r.handle.Kind.GroupKind())
		naming := slices.Concat(k.Key, []string{"region"})
		if k.ChosenID {
			naming = append(naming, k.Immutable...)
		}
		forProvider := map[string]any{}
		for _, argument := range naming {
			if v := original.Value("spec.forProvider." + kind.FieldName(argument)); v != nil {
				forProvider[kind.FieldName(argument)] = v
			}
		}
		twin := &unstructured.Unstructured{Object: map[string]any{
			"spec": map[string]any{"managementPolicies": []any{"Observe", "LateInitialize"}, "forProvider": forProvider},
		}}
		twin.SetGroupVersionKind(r.handle.Kind)
		twin.SetName(original.GetName() + "-imported")
		meta.SetExternalName(twin, original.ExternalName())
		twins = append(twins, h.ApplyObjects(twin)...)
	}
	for i, twin := range twins {
		twin.Wait(harness.Settled, harness.Field("status.atProvider.id", runs[i].handle.Get().Field("status.atProvider.id")))
	}
	twins.Delete()
	twins.WaitGone()
	if extra := h.Writes()[writes:]; len(extra) > 0 {
		t.Errorf("importing wrote to the cloud: %v", extra)
	}
}
