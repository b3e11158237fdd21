package clients

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
)

// ConfigFinalizer keeps a config until nothing uses it, as in other providers.
const ConfigFinalizer = "in-use.crossplane.io"

// SecretHold returns the finalizer with which the config holds a Secret. Each
// config has its own, so that none needs to know about the others. It is also a
// label, by which the Secret is found once the config no longer names it.
func (r ConfigRef) SecretHold() string {
	return "candor.crossplane.io/in-use-" + digest(r.Kind + "/" + r.Namespace + "/" + r.Name)[:16]
}

// HoldConfig puts ConfigFinalizer on the config.
func (r *Resolver) HoldConfig(ctx context.Context, c *Config) error {
	if meta.WasDeleted(c.Object) || controllerutil.ContainsFinalizer(c.Object, ConfigFinalizer) {
		return nil
	}
	err := r.edit(ctx, c.Object, func(o client.Object) bool {
		return !meta.WasDeleted(o) && controllerutil.AddFinalizer(o, ConfigFinalizer)
	})
	if err != nil {
		return fmt.Errorf("cannot add a finalizer to %s: %w", c.Ref, err)
	}
	return nil
}

// ReleaseConfig takes ConfigFinalizer off the config.
func (r *Resolver) ReleaseConfig(ctx context.Context, c *Config) error {
	// A new config may have taken the name since this one was judged unused.
	uid := c.Object.GetUID()
	err := r.edit(ctx, c.Object, func(o client.Object) bool {
		return o.GetUID() == uid && controllerutil.RemoveFinalizer(o, ConfigFinalizer)
	})
	if err != nil {
		return fmt.Errorf("cannot remove the finalizer of %s: %w", c.Ref, err)
	}
	return nil
}

// HoldSecrets holds those of the config's Secrets that exist.
func (r *Resolver) HoldSecrets(ctx context.Context, c *Config) error {
	hold := c.Ref.SecretHold()
	add := func(s client.Object) bool {
		if meta.WasDeleted(s) || controllerutil.ContainsFinalizer(s, hold) && s.GetLabels()[hold] != "" {
			return false
		}
		controllerutil.AddFinalizer(s, hold)
		meta.AddLabels(s, map[string]string{hold: "true"})
		return true
	}
	for _, name := range c.Secrets() {
		secret, err := r.Secret(ctx, name)
		if kerrors.IsNotFound(err) || err == nil && !add(secret) {
			continue
		}
		if err == nil {
			err = r.edit(ctx, secret, add)
		}
		if err == nil {
			err = r.undoIfStale(ctx, c.Ref, name)
		}
		if err != nil {
			return fmt.Errorf("cannot hold Secret %q for %s: %w", name, c.Ref, err)
		}
	}
	return nil
}

// HeldSecrets returns the Secrets that the config names and holds. A live read
// starts no watch.
func (r *Resolver) HeldSecrets(ctx context.Context, c *Config, live bool) ([]*corev1.Secret, error) {
	get := r.Secret
	if live {
		get = func(ctx context.Context, name types.NamespacedName) (*corev1.Secret, error) {
			return getSecret(ctx, r.live, name)
		}
	}
	var held []*corev1.Secret
	for _, name := range c.Secrets() {
		secret, err := get(ctx, name)
		if client.IgnoreNotFound(err) != nil {
			return nil, fmt.Errorf("cannot get Secret %q: %w", name, err)
		}
		if err == nil && controllerutil.ContainsFinalizer(secret, c.Ref.SecretHold()) {
			held = append(held, secret)
		}
	}
	return held, nil
}

// undoIfStale releases a Secret that was held on a cache's outdated word. The
// controller may have done its releasing already, and would not come back.
func (r *Resolver) undoIfStale(ctx context.Context, ref ConfigRef, name types.NamespacedName) error {
	c, err := GetConfig(ctx, r.live, ref)
	if client.IgnoreNotFound(err) != nil || err == nil && slices.Contains(c.Secrets(), name) {
		return err
	}
	return r.releaseSecret(ctx, ref, name)
}

// ReleaseSecrets releases every Secret that the config holds, except those to keep.
func (r *Resolver) ReleaseSecrets(ctx context.Context, ref ConfigRef, keep []types.NamespacedName) error {
	held := &metav1.PartialObjectMetadataList{}
	held.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("SecretList"))
	if err := r.live.List(ctx, held, client.InNamespace(ref.Namespace), client.HasLabels{ref.SecretHold()}); err != nil {
		return fmt.Errorf("cannot list the Secrets that %s holds: %w", ref, err)
	}
	var errs []error
	for n := range held.Items {
		if name := client.ObjectKeyFromObject(&held.Items[n]); !slices.Contains(keep, name) {
			errs = append(errs, r.releaseSecret(ctx, ref, name))
		}
	}
	return errors.Join(errs...)
}

// ReleaseAllSecrets releases the Secrets that the config names, even if they
// have lost their label, and any that it used to name.
func (r *Resolver) ReleaseAllSecrets(ctx context.Context, c *Config) error {
	for _, name := range c.Secrets() {
		if err := r.releaseSecret(ctx, c.Ref, name); err != nil {
			return err
		}
	}
	return r.ReleaseSecrets(ctx, c.Ref, nil)
}

func (r *Resolver) releaseSecret(ctx context.Context, ref ConfigRef, name types.NamespacedName) error {
	hold := ref.SecretHold()
	err := r.edit(ctx, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: name.Namespace, Name: name.Name}}, func(s client.Object) bool {
		_, labelled := s.GetLabels()[hold]
		meta.RemoveLabels(s, hold)
		return controllerutil.RemoveFinalizer(s, hold) || labelled
	})
	if err != nil {
		return fmt.Errorf("cannot release Secret %q: %w", name, err)
	}
	return nil
}

// edit changes the live version of an object, if it exists and change says that
// there is something to write. It overwrites nobody else's finalizers.
func (r *Resolver) edit(ctx context.Context, like client.Object, change func(client.Object) bool) error {
	gvk, err := r.live.GroupVersionKindFor(like)
	if err != nil {
		return err
	}
	return client.IgnoreNotFound(retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		o := &metav1.PartialObjectMetadata{}
		o.SetGroupVersionKind(gvk)
		if err := r.live.Get(ctx, client.ObjectKeyFromObject(like), o); err != nil {
			return err
		}
		before := o.DeepCopy()
		if !change(o) {
			return nil
		}
		return r.live.Patch(ctx, o, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}))
	}))
}
