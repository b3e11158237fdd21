package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os/exec"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	apis "github.com/provider-candor/provider-candor/apis/namespaced"
	configv1 "github.com/provider-candor/provider-candor/apis/namespaced/v1beta1"
	"github.com/provider-candor/provider-candor/config"
	"github.com/provider-candor/provider-candor/internal/clients"
	"github.com/provider-candor/provider-candor/internal/kind"
	"github.com/provider-candor/provider-candor/internal/sandbox"
	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

const (
	// tenant names the namespace and the ClusterProviderConfig.
	tenant = "bench"
	// patience bounds each wait.
	patience = 20 * time.Minute
	// never keeps full reads out of a measurement.
	never = "--sync=87600h"
)

// A bed is a sandbox with one fleet in it.
type bed struct {
	*options
	*column

	box     *sandbox.Sandbox
	account *cloud.Account
	kind    *kind.Resource
	scheme  *runtime.Scheme
	// identity is the benchmark's own, for listing the fleet and for the baseline.
	identity *clients.Identity
	running  *sandbox.Provider
	// fleet holds each region's resources, in the order of its listing.
	fleet map[string][]*resource
	// pages is the length of each region's listing.
	pages int
}

func withBed(ctx context.Context, o *options, c *column, measure func(*bed, context.Context) error) (err error) {
	catalog, err := config.Catalog()
	if err != nil {
		return err
	}
	b := &bed{options: o, column: c, kind: catalog[c.subject.terraform], scheme: runtime.NewScheme()}
	b.logf("starting a sandbox")
	if b.box, err = sandbox.Start(ctx, sandbox.Options{}); err != nil {
		return err
	}
	defer func() {
		if err != nil && b.running != nil {
			err = fmt.Errorf("%w\nthe end of the provider's log:\n%s", err, sandbox.Tail(b.running.Log(), 10))
		}
		err = errors.Join(err, b.box.Stop())
	}()
	b.account = b.box.Cloud.NewAccount()
	if err := b.box.Configure(ctx, sandbox.Tenant{Name: tenant, Namespace: tenant, Account: b.account}); err != nil {
		return err
	}
	if err := errors.Join(corev1.AddToScheme(b.scheme), apis.AddToScheme(b.scheme)); err != nil {
		return err
	}
	kube, err := client.New(b.box.Config, client.Options{Scheme: b.scheme})
	if err != nil {
		return err
	}
	b.identity, err = clients.NewResolver(kube, clients.Options{}).Identity(ctx, clients.NewConfigRef(tenant, configv1.ClusterProviderConfigKind, tenant))
	if err != nil {
		return err
	}
	return measure(b, ctx)
}

func (b *bed) logf(format string, args ...any) {
	log.Printf("%s: %s", b.column, fmt.Sprintf(format, args...))
}

// start runs the provider with its defaults, apart from the given flags.
func (b *bed) start(ctx context.Context, flags ...string) (err error) {
	b.stop()
	b.account.ResetCalls()
	cmd := exec.CommandContext(ctx, b.provider, append(flags, "--health-poll="+b.healthPoll.String())...) //nolint:gosec // The user names the binary to measure.
	b.running, err = b.box.StartProvider(ctx, "provider", cmd)
	return err
}

func (b *bed) stop() {
	if b.running != nil {
		b.running.Stop()
		b.running = nil
	}
}

// await polls until done says so.
func (b *bed) await(ctx context.Context, what string, every time.Duration, done func() (bool, error)) error {
	err := wait.PollUntilContextTimeout(ctx, every, patience, true, func(context.Context) (bool, error) { return done() })
	if err != nil {
		return fmt.Errorf("cannot wait for %s: %w", what, err)
	}
	return nil
}

// awaitMetric waits until one of the provider's metrics reaches a value.
func (b *bed) awaitMetric(ctx context.Context, every time.Duration, value int, name string, labels ...string) error {
	return b.await(ctx, fmt.Sprint(name, labels, " to reach ", value), every, func() (bool, error) {
		m, err := b.running.Metrics(ctx)
		return m.Sum(name, labels...) >= float64(value), err
	})
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// apply makes r's object, which imports r if it exists.
func (b *bed) apply(ctx context.Context, r *resource) error {
	gvk := b.kind.GVK(true)
	objects, err := sandbox.Parse(fmt.Sprintf(`
apiVersion: %s
kind: %s
metadata: {name: %s, namespace: %[4]s}
spec:
  providerConfigRef: {kind: ClusterProviderConfig, name: %[4]s}
  forProvider: %s
`, gvk.GroupVersion(), gvk.Kind, r.name, tenant, r.forProvider))
	if err != nil {
		return err
	}
	if r.id != "" {
		objects[0].SetAnnotations(map[string]string{"crossplane.io/external-name": r.id})
	}
	return b.box.Apply(ctx, objects...)
}

func (b *bed) get(ctx context.Context, r *resource) (*unstructured.Unstructured, error) {
	u := &unstructured.Unstructured{}
	u.SetGroupVersionKind(b.kind.GVK(true))
	return u, b.box.Client.Get(ctx, client.ObjectKey{Namespace: tenant, Name: r.name}, u)
}

// awaitReason waits until r's object is Ready, or is not, for a reason.
func (b *bed) awaitReason(ctx context.Context, r *resource, reason string) error {
	return b.await(ctx, r.name+" to be "+reason, 50*time.Millisecond, func() (bool, error) {
		u, err := b.get(ctx, r)
		return sandbox.ConditionOf(u, "Ready").Reason == reason, err
	})
}

// A reading holds the running totals of the provider and its plugins.
type reading struct {
	usage

	at                                              time.Time
	calls, requests, reconciles, reads, pluginsMade float64
}

func (b *bed) read(ctx context.Context) (reading, error) {
	m, err := b.running.Metrics(ctx)
	if err != nil {
		return reading{}, err
	}
	u, err := usageOf(b.running.PID())
	return reading{
		usage: u, at: time.Now(),
		calls:       float64(b.account.Count(cloud.Match{})),
		requests:    m.Sum("rest_client_requests_total"),
		reconciles:  m.Sum("controller_runtime_reconcile_total"),
		reads:       m.Sum(readsMetric, "operation=read"),
		pluginsMade: m.Sum("candor_plugin_starts_total"),
	}, err
}

const readsMetric = "upjet_resource_ext_api_duration"

// during returns the readings before and after do, with the peak of the memory
// in between.
func (b *bed) during(ctx context.Context, do func() error) (before, after reading, err error) {
	if before, err = b.read(ctx); err != nil {
		return before, after, err
	}
	peak := watchMemory(b.running.PID())
	err = do()
	most := peak()
	if err == nil {
		after, err = b.read(ctx)
		after.mebibytes = max(after.mebibytes, most)
	}
	return before, after, err
}
