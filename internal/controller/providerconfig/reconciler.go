package providerconfig

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/providerconfig"
	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/provider-candor/provider-candor/internal/clients"
)

const (
	timeout = 5 * time.Minute
	// keepWatching is how often a config in use touches its Secrets, so that their
	// watches stay open even if all its users are paused. It costs no request.
	keepWatching = 5 * time.Minute
	// A wait for the last user is polled at a tenth of its age, within these bounds.
	minPoll, maxPoll = 2 * time.Second, time.Minute
)

type reconciler struct {
	kube    client.Client
	clients *clients.Resolver
	census  census
	events  event.Recorder

	mu     sync.Mutex
	usages map[clients.ConfigRef]int64
	known  map[clients.ConfigRef]memory
}

// memory saves requests. Losing it does no harm.
type memory struct {
	// secrets are the ones that the config named when the others were released.
	secrets []types.NamespacedName
	// blocker is the user that a release has been waiting for.
	blocker user
	since   time.Time
}

func (r *reconciler) Reconcile(ctx context.Context, ref clients.ConfigRef) (reconcile.Result, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()

	r.mu.Lock()
	usages := r.usages[ref]
	m, known := r.known[ref]
	r.mu.Unlock()

	c, err := clients.GetConfig(ctx, r.kube, ref)
	if kerrors.IsNotFound(err) && known {
		return reconcile.Result{}, r.forget(ctx, ref)
	}
	if err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	if err := r.clients.HoldConfig(ctx, c); err != nil {
		return reconcile.Result{}, err
	}

	repointed := known && !slices.Equal(m.secrets, c.Secrets())
	if !known || repointed {
		if err := r.clients.ReleaseSecrets(ctx, ref, c.Secrets()); err != nil {
			return reconcile.Result{}, err
		}
		m.secrets = c.Secrets()
		r.remember(ref, m)
	}

	again, err := r.settle(ctx, c, usages, repointed, &m)
	r.remember(ref, m)
	if err == nil {
		err = r.report(ctx, c, usages, m.blocker)
	}
	if err != nil {
		return reconcile.Result{}, err
	}
	return reconcile.Result{RequeueAfter: again}, nil
}

// settle holds or releases, and returns when to look again.
func (r *reconciler) settle(ctx context.Context, c *clients.Config, usages int64, repointed bool, m *memory) (time.Duration, error) {
	held, err := r.clients.HeldSecrets(ctx, c, usages == 0)
	if err != nil {
		return 0, err
	}
	leaving := slices.DeleteFunc(slices.Clone(held), func(s *corev1.Secret) bool { return !meta.WasDeleted(s) })

	if !meta.WasDeleted(c.Object) && len(leaving) == 0 {
		switch {
		case usages > 0:
			m.blocker = user{}
			return keepWatching, r.clients.HoldSecrets(ctx, c)
		case len(held) == 0 && !repointed:
			m.blocker = user{}
			return 0, nil
		}
	}

	blocker, err := r.census.anyUser(ctx, c.Ref, m.blocker)
	if err != nil {
		return 0, err
	}
	if m.blocker == (user{}) {
		m.since = time.Now()
	}
	if blocker != m.blocker && blocker != (user{}) {
		for _, s := range leaving {
			r.events.Event(s, event.Normal("InUse", fmt.Sprintf("%s keeps this Secret until nothing uses it, as %s does. To let it go sooner, point the config at another Secret.", c.Ref, blocker)))
		}
	}
	if m.blocker = blocker; blocker != (user{}) {
		return min(max(time.Since(m.since)/10, minPoll), maxPoll), r.clients.HoldSecrets(ctx, c)
	}

	// The Secrets go first: once the config is gone, nothing leads to them.
	if err := r.clients.ReleaseAllSecrets(ctx, c); err != nil || !meta.WasDeleted(c.Object) {
		return 0, err
	}
	return 0, r.clients.ReleaseConfig(ctx, c)
}

func (r *reconciler) report(ctx context.Context, c *clients.Config, usages int64, blocker user) error {
	o := c.Object
	before, _ := o.DeepCopyObject().(client.Object)
	changed := o.GetUsers() != usages
	o.SetUsers(usages)
	if meta.WasDeleted(o) && blocker != (user{}) {
		waiting := providerconfig.Terminating().WithMessage(fmt.Sprintf("Deletion waits until no managed resource uses this config. One that does is %s.", blocker))
		changed = changed || !o.GetCondition(waiting.Type).Equal(waiting)
		o.SetConditions(waiting)
	}
	if !changed {
		return nil
	}
	if err := r.kube.Status().Patch(ctx, o, client.MergeFrom(before)); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("cannot update the status of %s: %w", c.Ref, err)
	}
	return nil
}

func (r *reconciler) remember(ref clients.ConfigRef, m memory) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.known[ref] = m
}

// forget lets go of a config that is gone. It may still hold Secrets, if
// somebody removed its finalizer by hand.
func (r *reconciler) forget(ctx context.Context, ref clients.ConfigRef) error {
	if err := r.clients.ReleaseSecrets(ctx, ref, nil); err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.known, ref)
	return nil
}
