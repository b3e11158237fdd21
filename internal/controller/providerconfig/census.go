package providerconfig

import (
	"context"
	"fmt"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	kmeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/provider-candor/provider-candor/internal/clients"
)

const pageSize = 200

// A user is a managed resource that names a config. The zero value is nobody.
type user struct {
	gvk  schema.GroupVersionKind
	name types.NamespacedName
}

func (u user) String() string {
	if u.name.Namespace == "" {
		return fmt.Sprintf("%s %q", u.gvk.GroupKind(), u.name.Name)
	}
	return fmt.Sprintf("%s %q", u.gvk.GroupKind(), u.name)
}

// A census asks the API server itself, since a cache holds only one shard.
type census struct {
	live                client.Reader
	namespaced, cluster []schema.GroupVersionKind
}

// anyUser returns one user of the config, or nobody if there is none. It tries
// the last one first, so that a long wait costs one read a round and no lists.
func (c census) anyUser(ctx context.Context, ref clients.ConfigRef, last user) (user, error) {
	if last != (user{}) {
		mg := &unstructured.Unstructured{}
		mg.SetGroupVersionKind(last.gvk)
		if err := c.live.Get(ctx, last.name, mg); err == nil && configOf(mg) == ref {
			return last, nil
		}
	}
	kinds := c.namespaced
	if ref.Legacy() {
		kinds = c.cluster
	}
	for _, gvk := range kinds {
		if u, err := c.userOfKind(ctx, ref, gvk); err != nil || u != (user{}) {
			return u, err
		}
	}
	return user{}, nil
}

func (c census) userOfKind(ctx context.Context, ref clients.ConfigRef, gvk schema.GroupVersionKind) (user, error) {
	for next := ""; ; {
		page := &unstructured.UnstructuredList{}
		page.SetGroupVersionKind(gvk.GroupVersion().WithKind(gvk.Kind + "List"))
		err := c.live.List(ctx, page, client.InNamespace(ref.Namespace), client.Limit(pageSize), client.Continue(next))
		// Under safe-start, a kind that is not activated has no CRD.
		if kmeta.IsNoMatchError(err) || kerrors.IsNotFound(err) {
			return user{}, nil
		}
		if err != nil {
			return user{}, fmt.Errorf("cannot list %s to find the users of %s: %w", gvk.GroupKind(), ref, err)
		}
		for n := range page.Items {
			if mg := &page.Items[n]; configOf(mg) == ref {
				return user{gvk: gvk, name: client.ObjectKeyFromObject(mg)}, nil
			}
		}
		if next = page.GetContinue(); next == "" {
			return user{}, nil
		}
	}
}

func configOf(mg *unstructured.Unstructured) clients.ConfigRef {
	kind, _, _ := unstructured.NestedString(mg.Object, "spec", "providerConfigRef", "kind")
	name, _, _ := unstructured.NestedString(mg.Object, "spec", "providerConfigRef", "name")
	return clients.NewConfigRef(mg.GetNamespace(), kind, name)
}
