package plugin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/google/go-cmp/cmp"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"

	"github.com/provider-candor/provider-candor/apis/namespaced/v1beta1"
	"github.com/provider-candor/provider-candor/internal/clients"
	"github.com/provider-candor/provider-candor/internal/sandbox"
	"github.com/provider-candor/provider-candor/internal/simulator"
	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

func must[T any](v T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

func newCloud(t *testing.T) *simulator.Simulator {
	t.Helper()
	sim := must(simulator.New(simulator.Options{}))(t)
	for _, v := range sim.Env() {
		name, value, _ := strings.Cut(v, "=")
		t.Setenv(name, value)
	}
	t.Cleanup(func() {
		if refused := sim.Refused(); len(refused) > 0 {
			t.Errorf("requests were meant for other hosts: %q", refused)
		}
		_ = sim.Close()
	})
	return sim
}

func newIdentity(t *testing.T, sim *simulator.Simulator, a *cloud.Account, services ...string) *clients.Identity {
	t.Helper()
	scheme := runtime.NewScheme()
	if err := errors.Join(corev1.AddToScheme(scheme), v1beta1.SchemeBuilder.AddToScheme(scheme)); err != nil {
		t.Fatal(err)
	}
	kube := fake.NewClientBuilder().WithScheme(scheme).WithObjects(
		&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "keys"}, Data: map[string][]byte{"file": []byte(a.File())}},
		&v1beta1.ClusterProviderConfig{ObjectMeta: metav1.ObjectMeta{Name: "default"}, Spec: v1beta1.ProviderConfigSpec{
			Credentials: &v1beta1.Credentials{Source: v1beta1.SourceSecret, SecretRef: &v1beta1.SecretKeySelector{Namespace: "ns", Name: "keys", Key: "file"}},
			Endpoint:    &v1beta1.Endpoint{URL: &v1beta1.URL{Type: v1beta1.URLTypeStatic, Static: sim.URL}, Services: services},
		}},
	).Build()
	return must(clients.NewResolver(kube, clients.Options{}).Identity(t.Context(), clients.NewConfigRef("ns", "", "")))(t)
}

func newPool(t *testing.T, o Options) *Pool {
	t.Helper()
	if o.Path == "" {
		o.Path = must(sandbox.Tool(Name))(t)
	}
	p := NewPool(o)
	t.Cleanup(p.Close)
	return p
}

func acquire(t *testing.T, p *Pool, id *clients.Identity) (*Process, func()) {
	t.Helper()
	server, release, err := p.Acquire(t.Context(), id)
	if err != nil {
		t.Fatal(err)
	}
	return server.(*Process), release
}

const workerConfiguration = "aws_mskconnect_worker_configuration"

var workerType = tftypes.Object{AttributeTypes: map[string]tftypes.Type{
	"arn": tftypes.String, "description": tftypes.String, "id": tftypes.String, "latest_revision": tftypes.Number,
	"name": tftypes.String, "properties_file_content": tftypes.String, "region": tftypes.String,
	"tags": tftypes.Map{ElementType: tftypes.String}, "tags_all": tftypes.Map{ElementType: tftypes.String},
	"timeouts": tftypes.Object{AttributeTypes: map[string]tftypes.Type{"delete": tftypes.String}},
}}

// worker returns a worker configuration with the given strings, and all else null.
func worker(t *testing.T, set map[string]string) *tfprotov5.DynamicValue {
	t.Helper()
	if set == nil {
		return new(must(tfprotov5.NewDynamicValue(workerType, tftypes.NewValue(workerType, nil)))(t))
	}
	values := map[string]tftypes.Value{}
	for name, typ := range workerType.AttributeTypes {
		values[name] = tftypes.NewValue(typ, nil)
	}
	for name, s := range set {
		values[name] = tftypes.NewValue(tftypes.String, s)
	}
	return new(must(tfprotov5.NewDynamicValue(workerType, tftypes.NewValue(workerType, values)))(t))
}

func attribute(t *testing.T, v *tfprotov5.DynamicValue, name string) (s string) {
	t.Helper()
	var values map[string]tftypes.Value
	if err := must(v.Unmarshal(workerType))(t).As(&values); err != nil {
		t.Fatal(err)
	}
	if err := values[name].As(&s); err != nil {
		t.Fatal(err)
	}
	return s
}

func expectClean(t *testing.T, diagnostics []*tfprotov5.Diagnostic) {
	t.Helper()
	for _, d := range diagnostics {
		t.Fatalf("%s: %s: %s", d.Severity, d.Summary, d.Detail)
	}
}

func TestProtocol(t *testing.T) {
	sim := newCloud(t)
	account := sim.NewAccount()
	tmp := t.TempDir()
	t.Setenv("TMPDIR", tmp)
	// Keys in the environment come first in the SDK's chain, if they get through.
	ambient := sim.NewAccount()
	t.Setenv("AWS_ACCESS_KEY_ID", ambient.AccessKeyID)
	t.Setenv("AWS_SECRET_ACCESS_KEY", ambient.SecretAccessKey)

	ctx := t.Context()
	p, release := acquire(t, newPool(t, Options{}), newIdentity(t, sim, account, "STS", "kafkaconnect"))
	defer release()
	if litter := must(os.ReadDir(tmp))(t); len(litter) > 0 {
		t.Errorf("a running plugin keeps %v, which SIGKILL would leave behind", litter)
	}

	args := map[string]string{"name": "w", "region": "eu-west-1", "properties_file_content": "key.converter=a\nvalue.converter=b\n"}
	config, null := worker(t, args), worker(t, nil)
	plan := must(p.PlanResourceChange(ctx, &tfprotov5.PlanResourceChangeRequest{TypeName: workerConfiguration, PriorState: null, ProposedNewState: config, Config: config}))(t)
	expectClean(t, plan.Diagnostics)
	if len(plan.PlannedPrivate) == 0 {
		t.Error("the plan has no private bytes, in which the timeouts ride")
	}
	applied := must(p.ApplyResourceChange(ctx, &tfprotov5.ApplyResourceChangeRequest{
		TypeName: workerConfiguration, PriorState: null, PlannedState: plan.PlannedState, Config: config,
		PlannedPrivate: plan.PlannedPrivate, PlannedIdentity: plan.PlannedIdentity,
	}))(t)
	expectClean(t, applied.Diagnostics)
	arn := attribute(t, applied.NewState, "arn")
	if want := "arn:aws:kafkaconnect:eu-west-1:" + account.ID + ":"; !strings.HasPrefix(arn, want) {
		t.Fatalf("the ARN is %q, want it to start with %q", arn, want)
	}

	imported := must(p.ImportResourceState(ctx, &tfprotov5.ImportResourceStateRequest{TypeName: workerConfiguration, ID: arn + "@eu-west-1"}))(t)
	expectClean(t, imported.Diagnostics)
	stub := imported.ImportedResources[0]
	read := must(p.ReadResource(ctx, &tfprotov5.ReadResourceRequest{TypeName: workerConfiguration, CurrentState: stub.State, Private: stub.Private, CurrentIdentity: stub.Identity}))(t)
	expectClean(t, read.Diagnostics)
	if got := attribute(t, read.NewState, "name"); got != "w" {
		t.Errorf("the imported name is %q, want w", got)
	}

	// Larger than gRPC's default bound on a message, in both directions.
	args["description"] = strings.Repeat("x", 5<<20)
	config = worker(t, args)
	plan = must(p.PlanResourceChange(ctx, &tfprotov5.PlanResourceChangeRequest{TypeName: workerConfiguration, PriorState: read.NewState, ProposedNewState: config, Config: config}))(t)
	if got := fmt.Sprint(plan.RequiresReplace); !strings.Contains(got, `AttributeName("description")`) {
		t.Errorf("RequiresReplace is %s, want description in it", got)
	}

	invalid := must(p.ValidateResourceTypeConfig(ctx, &tfprotov5.ValidateResourceTypeConfigRequest{TypeName: workerConfiguration, Config: worker(t, map[string]string{"name": "w"})}))(t)
	if len(invalid.Diagnostics) != 1 || invalid.Diagnostics[0].Severity != tfprotov5.DiagnosticSeverityError ||
		!invalid.Diagnostics[0].Attribute.Equal(tftypes.NewAttributePath().WithAttributeName("properties_file_content")) {
		t.Errorf("the diagnostics are %+v, want one error at properties_file_content", invalid.Diagnostics)
	}

	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	if _, err := p.ReadResource(cancelled, &tfprotov5.ReadResourceRequest{TypeName: workerConfiguration}); !errors.Is(err, context.Canceled) || closed(p.exited) {
		t.Errorf("a cancelled call gave %v, want context.Canceled and a living process", err)
	}
	if n := ambient.Count(cloud.Match{}); n > 0 {
		t.Errorf("the plugin made %d calls with the keys in our environment", n)
	}
	// One is the identity's own, and one the plugin's.
	if diff := cmp.Diff(map[string]int{"sts:GetCallerIdentity": 2}, account.Counts(cloud.Match{Service: "sts"})); diff != "" {
		t.Errorf("STS calls: -want, +got:\n%s", diff)
	}
}

func TestPool(t *testing.T) {
	sim := newCloud(t)
	first, second := newIdentity(t, sim, sim.NewAccount()), newIdentity(t, sim, sim.NewAccount())
	pool := newPool(t, Options{Max: 1, Idle: time.Hour})

	servers := make([]tfprotov5.ProviderServer, 10)
	var wg sync.WaitGroup
	for n := range servers {
		wg.Go(func() {
			if server, release, err := pool.Acquire(t.Context(), first); err == nil {
				servers[n] = server
				// A second release must not count as somebody else's.
				release()
				release()
			}
		})
	}
	a, release := acquire(t, pool, first)
	wg.Wait()
	for _, s := range servers {
		if s != a {
			t.Fatal("callers with one identity did not all get the same process")
		}
	}

	if _, _, err := pool.Acquire(t.Context(), second); !errors.Is(err, ErrBusy) || closed(a.exited) {
		t.Fatalf("a full pool gave %v, want ErrBusy and the busy process alive", err)
	}
	release()
	b, release := acquire(t, pool, second)
	if !closed(a.exited) {
		t.Error("the evicted process outlived its successor's start")
	}

	if err := must(os.FindProcess(b.pid))(t).Kill(); err != nil {
		t.Fatal(err)
	}
	if _, err := b.ValidateResourceTypeConfig(t.Context(), &tfprotov5.ValidateResourceTypeConfigRequest{}); !errors.Is(err, ErrStopped) {
		t.Errorf("a call to a killed process gave %v, want ErrStopped", err)
	}
	c, _ := acquire(t, pool, second)
	release()
	if c == b || closed(c.exited) {
		t.Error("a killed process was not replaced")
	}

	pool.Close()
	if _, _, err := pool.Acquire(t.Context(), second); err == nil || !closed(c.exited) {
		t.Errorf("a closed pool gave %v, want an error and no process", err)
	}
}

func TestUnusablePlugin(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string, mode os.FileMode) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(text), mode); err != nil {
			t.Fatal(err)
		}
		return path
	}
	cases := map[string]struct{ path, want string }{
		"Missing":        {filepath.Join(dir, "absent"), "does not exist"},
		"Directory":      {dir, "is a directory"},
		"NotExecutable":  {write("plain", "", 0o600), "is not executable"},
		"AnotherProgram": {write("script", "#!/bin/sh\necho hello\n", 0o700), "did not answer"},
		"Killed":         {write("killed", "#!/bin/sh\nkill -9 $$\n", 0o700), "memory"},
		"OtherPlatform":  {write("foreign", "MZ", 0o700), "for this platform"},
	}
	sim := newCloud(t)
	id := newIdentity(t, sim, sim.NewAccount())
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			_, _, err := newPool(t, Options{Path: tc.path}).Acquire(t.Context(), id)
			for _, want := range []string{tc.path, tc.want, Name + " " + Version} {
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("got %v, want an error with %q", err, want)
				}
			}
		})
	}
}

func TestCredentialServerWantsItsToken(t *testing.T) {
	s := must(serveCredentials(t.Context(), credentials.NewStaticCredentialsProvider("id", "the-secret", "")))(t)
	defer s.close()
	for token, want := range map[string]bool{s.token: true, "": false, s.token[1:]: false} {
		req := must(http.NewRequestWithContext(t.Context(), http.MethodGet, s.url, nil))(t)
		req.Header.Set("Authorization", token)
		resp, err := http.DefaultClient.Do(req)
		if err != nil {
			t.Fatal(err)
		}
		body := must(io.ReadAll(resp.Body))(t)
		_ = resp.Body.Close()
		if got := strings.Contains(string(body), "the-secret"); got != want {
			t.Errorf("token %q: served the secret: %t, want %t", token, got, want)
		}
	}
}

func TestVersionIsThePinnedOne(t *testing.T) {
	pins := must(os.ReadFile(filepath.Join(must(sandbox.Root())(t), "hack", "tools", "conda.txt")))(t)
	if want := Name + "=" + Version + "\n"; !strings.Contains(string(pins), want) {
		t.Errorf("hack/tools/conda.txt does not pin %q, which messages tell users to get", want)
	}
}
