package sandbox

import (
	"errors"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestSandboxConfinesItsChildren(t *testing.T) {
	t.Setenv("AWS_SECRET_ACCESS_KEY", "from-the-caller")
	s, err := Start(t.Context(), Options{CRDs: func(name string) bool { return strings.Contains(name, "providerconfigs.") }})
	must(t, err)
	t.Cleanup(func() { _ = s.Stop() }) // For a test that fails before its own Stop.

	t.Run("TheProviderHasCrossplanesPermissions", func(t *testing.T) {
		config, err := clientcmd.BuildConfigFromFlags("", s.ProviderKubeconfig)
		must(t, err)
		provider, err := client.New(config, client.Options{})
		must(t, err)
		must(t, s.Configure(t.Context(), Tenant{Name: "a", Namespace: "a", Account: s.Cloud.NewAccount()}))
		objects, err := Parse("{apiVersion: candor.m.crossplane.io/v1beta1, kind: ClusterProviderConfig, metadata: {name: a}}")
		must(t, err)
		must(t, provider.Get(t.Context(), client.ObjectKey{Name: "a"}, objects[0]))
		if err := provider.Delete(t.Context(), objects[0]); !kerrors.IsForbidden(err) {
			t.Errorf("deleting as the provider: got %v, want Forbidden", err)
		}
	})

	t.Run("ChildrenInheritNoCredentials", func(t *testing.T) {
		env, err := s.Run("env", exec.Command("env"))
		must(t, err)
		<-env.Exited()
		if log := env.Log(); strings.Contains(log, "from-the-caller") || !strings.Contains(log, "HTTPS_PROXY="+s.Cloud.URL) {
			t.Errorf("want the simulator as proxy and none of the caller's variables, got:\n%s", log)
		}
	})

	proxy, err := url.Parse(s.Cloud.URL)
	must(t, err)
	_, _ = fetch(t.Context(), &http.Client{Transport: &http.Transport{Proxy: http.ProxyURL(proxy)}}, "http://elsewhere.invalid/")

	children := slices.Clone(s.children)
	if err := s.Stop(); err == nil || !strings.Contains(err.Error(), "elsewhere.invalid") {
		t.Errorf("Stop: got %v, want an error that names the host which the simulator refused", err)
	}
	for _, p := range children {
		if p.Running() {
			t.Errorf("%s outlived the sandbox", p.name)
		}
	}
	if _, err := os.Stat(s.Dir); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the sandbox's folder is still there: %v", err)
	}
}

func TestParse(t *testing.T) {
	objects, err := Parse(`
# Only a comment.
---
apiVersion: v1
kind: ConfigMap
data:
  a: ${Rand.RFC1123Subdomain}
  b: ${Rand.RFC1123Subdomain}
  text: ${secretsmanager:a:b}
---
`)
	must(t, err)
	if len(objects) != 1 {
		t.Fatalf("got %d objects, want 1", len(objects))
	}
	data, _ := objects[0].Object["data"].(map[string]any)
	if data["a"] == data["b"] {
		t.Errorf("both occurrences of the random variable are %q", data["a"])
	}
	if diff := cmp.Diff("${secretsmanager:a:b}", data["text"]); diff != "" {
		t.Errorf("other text must stay as typed: -want, +got:\n%s", diff)
	}
}
