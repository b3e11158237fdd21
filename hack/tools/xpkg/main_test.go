package main

import (
	"io"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/xpkg"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o750))
	must(t, os.WriteFile(path, []byte(content), 0o700))
}

// TestUpgradeSharesThePluginLayer builds and pushes two releases of a small
// stand-in for the repository.
func TestUpgradeSharesThePluginLayer(t *testing.T) {
	metadata, err := os.ReadFile("../../../package/crossplane.yaml")
	must(t, err)
	program, err := os.ReadFile("/bin/sh")
	must(t, err)
	t.Chdir(t.TempDir())
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	t.Setenv("HOME", t.TempDir())
	write(t, "package/crossplane.yaml", string(metadata))
	write(t, "examples/a.yaml", "{apiVersion: v1, kind: Secret, metadata: {name: a}}\n")
	write(t, pluginSource, string(program))
	for _, path := range []string{"LICENSE", "cluster/images/NOTICE", "cluster/images/NOTICE.terraform-provider-aws", ".tools/conda/ssl/cacert.pem"} {
		write(t, path, path)
	}
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()

	release := func(version string, modified time.Time) []v1.Descriptor {
		write(t, providerSource, string(program)+version)
		must(t, os.Chtimes(pluginSource, modified, modified))
		tag, err := name.NewTag(server.Listener.Addr().String() + "/provider-candor:" + version)
		must(t, err)
		must(t, run([]string{"build", "out.xpkg"}))
		must(t, run([]string{"push", "out.xpkg", tag.String()}))
		image, err := remote.Image(tag)
		must(t, err)
		manifest, err := image.Manifest()
		must(t, err)
		return manifest.Layers
	}
	first, second := release("v1.0.0", time.Unix(1e9, 0)), release("v1.0.1", time.Unix(2e9, 0))

	type layer struct {
		Annotation string
		Changed    bool
	}
	var got []layer
	for i, l := range second {
		got = append(got, layer{l.Annotations[xpkg.AnnotationKey], l.Digest != first[i].Digest})
	}
	want := []layer{{}, {}, {Changed: true}, {Annotation: xpkg.PackageAnnotation}, {Annotation: xpkg.ExamplesAnnotation}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("only the provider's layer may change, and Crossplane must find its own: -want, +got:\n%s", diff)
	}
}
