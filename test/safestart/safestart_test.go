// Package safestart tests the provider in a cluster that lacks most of its CRDs.
package safestart

import (
	"errors"
	"slices"
	"strings"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/provider-candor/provider-candor/internal/sandbox"
	"github.com/provider-candor/provider-candor/test/harness"
)

const (
	workerCRD = "workerconfigurations.kafkaconnect.candor.m.crossplane.io"
	worker    = `
apiVersion: kafkaconnect.candor.m.crossplane.io/v1beta1
kind: WorkerConfiguration
metadata: {name: w}
spec:
  forProvider: {region: us-east-1, name: w, propertiesFileContent: "key.converter=a\nvalue.converter=b"}
`
)

func isConfig(crd string) bool { return strings.Contains(crd, "providerconfig") }

func TestMain(m *testing.M) {
	harness.Bed{Options: sandbox.Options{CRDs: isConfig}}.Main(m)
}

// The steps change the whole cluster, so they are one test.
func TestSafeStart(t *testing.T) {
	h := harness.NewSerial(t, harness.OwnProvider())
	ctx := t.Context()
	install := func(wanted func(name string) bool) {
		t.Helper()
		crds := slices.DeleteFunc(slices.Clone(h.Bed.CRDs), func(crd *unstructured.Unstructured) bool { return !wanted(crd.GetName()) })
		if err := h.Bed.InstallCRDs(ctx, crds...); err != nil {
			t.Fatal(err)
		}
	}

	t.Log("A config can be released though no managed kind exists.")
	unused := h.Object("candor.crossplane.io/v1beta1", "ProviderConfig", h.Name)
	unused.Wait(harness.HasField("metadata.finalizers"))
	unused.Delete()
	unused.WaitGone()

	t.Log("A kind is served once it is activated.")
	install(func(name string) bool { return name == workerCRD })
	w := h.Apply(worker)
	w.Wait(harness.Settled)
	h.Provider.Stop()

	t.Log("An older Crossplane installs every CRD, and lets the provider watch none.")
	install(func(name string) bool { return name != workerCRD && !isConfig(name) })
	role := &rbacv1.ClusterRole{}
	if err := h.Client.Get(ctx, client.ObjectKey{Name: sandbox.ProviderUser}, role); err != nil {
		t.Fatal(err)
	}
	role.Rules = slices.DeleteFunc(role.Rules, func(r rbacv1.PolicyRule) bool { return slices.Contains(r.Resources, "customresourcedefinitions") })
	if err := h.Client.Update(ctx, role); err != nil {
		t.Fatal(err)
	}
	h.Eventually("the permission to go", func() error {
		review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
			User:               sandbox.ProviderUser,
			ResourceAttributes: &authorizationv1.ResourceAttributes{Group: "apiextensions.k8s.io", Resource: "customresourcedefinitions", Verb: "watch"},
		}}
		if err := h.Client.Create(ctx, review); err != nil || !review.Status.Allowed {
			return err
		}
		return errors.New("the provider may still watch CRDs")
	})
	h.Provider.Start()
	w.Delete()
	w.WaitGone()
	h.ExpectEmptyCloud()
}
