package lifecycle

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/provider-candor/provider-candor/test/harness"
)

func TestPluginInheritsNothingAndLeavesNothing(t *testing.T) {
	h := harness.New(t, harness.StoppedProvider())
	tmp := t.TempDir()
	h.Provider.Env = []string{"TMPDIR=" + tmp, "AWS_PROFILE=ambient", "AWS_SESSION_TOKEN=ambient", "TF_LOG=ambient", "OTHER=ambient"}
	h.Provider.Start()
	h.Apply(workerOf("", "w")).Wait(harness.Settled)
	pid := onlyPlugin(t, h)

	environ, err := os.ReadFile(fmt.Sprintf("/proc/%d/environ", pid))
	if err != nil {
		t.Fatal(err)
	}
	for v := range strings.SplitSeq(string(environ), "\x00") {
		if name, value, _ := strings.Cut(v, "="); value == "ambient" || value == h.Cloud.SecretAccessKey || name == "KUBECONFIG" || name == "HOME" {
			t.Errorf("the plugin was given %s", name)
		}
	}

	// Only the provider itself gets the signal, as from the kernel when memory runs out.
	provider, err := os.FindProcess(h.Provider.Process().PID())
	if err != nil {
		t.Fatal(err)
	}
	if err := provider.Kill(); err != nil {
		t.Fatal(err)
	}
	<-h.Provider.Process().Exited()
	h.Provider.Start()
	h.Eventually("the orphaned plugin to end", func() error { return stillRuns(t, pid) })
	h.Provider.Stop()
	if litter, err := os.ReadDir(tmp); err != nil || len(litter) > 0 {
		t.Errorf("the temporary folder holds %v (%v), want nothing", litter, err)
	}
}
