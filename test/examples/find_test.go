package examples

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/provider-candor/provider-candor/config"
	"github.com/provider-candor/provider-candor/internal/kind"
	"github.com/provider-candor/provider-candor/internal/sandbox"
)

// The annotations that uptest reads.
const (
	exampleID          = "meta.upbound.io/example-id"
	manualIntervention = "upjet.upbound.io/manual-intervention"
	conditions         = "uptest.upbound.io/conditions"
	updateParameter    = "uptest.upbound.io/update-parameter"
	disableImport      = "uptest.upbound.io/disable-import"
	underTest          = "upjet.upbound.io/test"
)

// An example is a file that uptest would run.
type example struct {
	file    string
	root    *unstructured.Unstructured
	objects []*unstructured.Unstructured
}

func (e example) namespaced() bool {
	return strings.HasSuffix(e.root.GroupVersionKind().Group, kind.NamespacedRootGroup)
}

func isRoot(u *unstructured.Unstructured) bool {
	gvk := u.GroupVersionKind()
	service, _, _ := strings.Cut(gvk.Group, ".")
	return u.GetAnnotations()[exampleID] == strings.ToLower(path.Join(service, gvk.Version, gvk.Kind))
}

// findExamples reads every file in examples/ that has a root resource.
func findExamples(t *testing.T, account string) []example {
	t.Helper()
	files := os.DirFS(filepath.Join(repository(t), "examples"))
	var found []example
	err := fs.WalkDir(files, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".yaml" {
			return err
		}
		text, err := fs.ReadFile(files, file)
		if err != nil {
			return err
		}
		objects, err := sandbox.Parse(strings.ReplaceAll(string(text), "${data.aws_account_id}", account))
		if err != nil {
			t.Errorf("%s: %v", file, err)
		}
		objects = slices.DeleteFunc(objects, func(u *unstructured.Unstructured) bool { return u.GetAnnotations()[manualIntervention] != "" })
		if i := slices.IndexFunc(objects, isRoot); i >= 0 {
			found = append(found, example{file: file, root: objects[i], objects: objects})
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func repository(t *testing.T) string {
	t.Helper()
	root, err := sandbox.Root()
	if err != nil {
		t.Fatal(err)
	}
	return root
}

func TestEveryKindHasAnExampleInEachScope(t *testing.T) {
	all := findExamples(t, "123456789012")
	for _, k := range config.Kinds() {
		for _, namespaced := range []bool{true, false} {
			gvk := k.GVK(namespaced)
			if !slices.ContainsFunc(all, func(e example) bool { return e.root.GroupVersionKind() == gvk }) {
				t.Errorf("no file in examples/ has a %s with its own %s annotation", gvk.GroupKind(), exampleID)
			}
		}
	}
}

// The examples of a scope are applied together, so that they can share one
// restart of the provider.
func TestExamplesShareNoObject(t *testing.T) {
	type identity struct {
		namespaced             bool
		apiVersion, kind, name string
	}
	seen := map[identity]string{}
	for _, e := range findExamples(t, "123456789012") {
		for _, u := range e.objects {
			id := identity{e.namespaced(), u.GetAPIVersion(), u.GetKind(), u.GetName()}
			if other, taken := seen[id]; taken {
				t.Errorf("%s and %s both have the %s %s", other, e.file, id.kind, id.name)
			}
			seen[id] = e.file
		}
	}
}
