//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/provider-candor/provider-candor/internal/sandbox"
	"github.com/provider-candor/provider-candor/internal/simulator/kafka"
	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/test/harness"
)

// podUser is the user and group that Crossplane runs a provider as.
const podUser = 2000

// An image is an unpacked package.
type image struct {
	root       string
	Entrypoint []string
	Env        []string
}

// unpack uses tar, and none of the code that built the package.
func unpack(t *testing.T, xpkg string) image {
	t.Helper()
	untar := func(archive, dir string) {
		if out, err := exec.CommandContext(t.Context(), "tar", "-xpf", archive, "-C", dir).CombinedOutput(); err != nil {
			t.Fatalf("cannot unpack %s: %v\n%s", archive, err, out)
		}
	}
	blobs := t.TempDir()
	decode := func(name string, into any) {
		b, err := os.ReadFile(filepath.Join(blobs, name))
		must(t, err)
		must(t, json.Unmarshal(b, into))
	}

	untar(xpkg, blobs)
	var manifests []struct {
		Config string
		Layers []string
	}
	decode("manifest.json", &manifests)
	var config struct{ Config image }
	decode(manifests[0].Config, &config)

	img := config.Config
	img.root = t.TempDir()
	must(t, os.Chmod(img.root, 0o755))
	for _, layer := range manifests[0].Layers {
		untar(filepath.Join(blobs, layer), img.root)
	}
	return img
}

// command runs the entrypoint as podUser, with the image as its root. Only real
// root can become another user; anyone else maps itself to that one.
func (img image) command(args ...string) *exec.Cmd {
	attr := &syscall.SysProcAttr{Chroot: img.root}
	if ids, _ := os.ReadFile("/proc/self/uid_map"); os.Geteuid() == 0 && strings.Contains(string(ids), "4294967295") {
		attr.Credential = &syscall.Credential{Uid: podUser, Gid: podUser}
	} else {
		attr.Cloneflags = syscall.CLONE_NEWUSER
		attr.UidMappings = []syscall.SysProcIDMap{{ContainerID: podUser, HostID: os.Geteuid(), Size: 1}}
		attr.GidMappings = []syscall.SysProcIDMap{{ContainerID: podUser, HostID: os.Getegid(), Size: 1}}
	}
	return &exec.Cmd{
		Path: img.Entrypoint[0], Args: slices.Concat(img.Entrypoint, args), Dir: "/", SysProcAttr: attr,
		Env: slices.Concat(img.Env, []string{"KUBECONFIG=/kubeconfig", "HOME=/", "TMPDIR="}),
	}
}

func (img image) load(t *testing.T, path string) []*unstructured.Unstructured {
	t.Helper()
	objects, err := sandbox.Load(filepath.Join(img.root, path))
	must(t, err)
	return objects
}

func names(objects []*unstructured.Unstructured) []string {
	out := make([]string, len(objects))
	for i, u := range objects {
		out[i] = u.GetAPIVersion() + " " + u.GetKind() + " " + u.GetName()
	}
	return out
}

func TestPackage(t *testing.T) {
	h := harness.New(t, harness.StoppedProvider())
	xpkg := os.Getenv("CANDOR_XPKG")
	if xpkg == "" {
		t.Fatal("CANDOR_XPKG must name a package: run make e2e")
	}
	img := unpack(t, xpkg)

	t.Log("It holds the metadata, every CRD and example, CA roots and the plugin's notice.")
	inAnyOrder := cmpopts.SortSlices(func(a, b string) bool { return a < b })
	objects := img.load(t, "package.yaml")
	must(t, harness.Revision{Unstructured: objects[0]}.Meets(harness.Field("kind", "Provider"), harness.Field("spec.capabilities[0]", "safe-start")))
	if diff := cmp.Diff(names(h.Bed.CRDs), names(objects[1:]), inAnyOrder); diff != "" {
		t.Errorf("CRDs: -want, +got:\n%s", diff)
	}
	if want, got := len(h.Parse(h.Example("."))), len(img.load(t, ".up/examples.yaml")); got != want {
		t.Errorf("the package has %d example objects, want %d", got, want)
	}
	for path, text := range map[string]string{
		"etc/ssl/certs/ca-certificates.crt":           "Amazon Root CA 1",
		"usr/share/doc/terraform-provider-aws/NOTICE": "Mozilla Public License",
	} {
		if b, err := os.ReadFile(filepath.Join(img.root, path)); !strings.Contains(string(b), text) {
			t.Errorf("%s lacks %q: %v", path, text, err)
		}
	}

	t.Log("It reports the version in its file name.")
	out, err := img.command("--version").CombinedOutput()
	if version := strings.TrimSpace(string(out)); err != nil || !strings.HasSuffix(xpkg, "-"+version+".xpkg") {
		t.Fatalf("--version of %s: %v\n%s", xpkg, err, out)
	}

	t.Log("Its entrypoint reconciles a Connector, as Crossplane's user and with Crossplane's permissions.")
	kubeconfig, err := os.ReadFile(h.Bed.ProviderKubeconfig)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(img.root, "kubeconfig"), kubeconfig, 0o644))
	h.Provider.Command = func() *exec.Cmd { return img.command("--leader-election") }
	h.Provider.Start()
	connector := h.Apply(fmt.Sprintf(`
apiVersion: kafkaconnect.candor.m.crossplane.io/v1beta1
kind: Connector
metadata: {name: packaged}
spec:
  forProvider:
    region: us-east-1
    name: packaged
    kafkaconnectVersion: 3.7.x
    capacity: {provisionedCapacity: {workerCount: 1}}
    connectorConfiguration: {connector.class: Example}
    kafkaCluster:
      apacheKafkaCluster:
        bootstrapServers: %q
        vpc: {subnets: [subnet-1, subnet-2], securityGroups: [sg-1]}
    kafkaClusterClientAuthentication: {authenticationType: IAM}
    kafkaClusterEncryptionInTransit: {encryptionType: TLS}
    plugin: [{customPlugin: {arn: %q, revision: 1}}]
    serviceExecutionRoleArn: arn:aws:iam::${account}:role/connect
`, kafka.In(h.Cloud).SeedCluster(region, "events", nil).IAM, kafkaconnect.In(h.Cloud).SeedPlugin(region, "plugin", nil)))
	connector.Wait(harness.Settled, harness.Field("status.atProvider.state", "RUNNING"))
	connector.Delete()
	connector.WaitGone()
	if alive := h.Cloud.Alive(kafkaconnect.TypeConnector); len(alive) > 0 {
		t.Errorf("left in the cloud: %v", alive)
	}
	if log := h.Provider.Log(); strings.Contains(log, "is forbidden") {
		t.Errorf("the provider asked for more than Crossplane allows:\n%s", log)
	}
	h.Provider.Stop()
}
