// Package lease is a lock that all of the provider's pods share, made of a
// Kubernetes Lease that exists only while it is held.
//
// client-go's leader election is made for a role that lasts as long as the
// process, and would leave a Lease behind for every cluster ever written to.
package lease

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/provider-candor/provider-candor/internal/observe"
)

const (
	defaultDuration = 15 * time.Second
	retryInterval   = 200 * time.Millisecond
)

// A Lock names a Lease in the provider's own namespace. There, objects of both
// scopes share it, and a tenant's terminating namespace cannot block it.
type Lock struct {
	// Kube must not read from a cache.
	Kube client.Client
	Name string
	// Holder tells those who wait who they are waiting for.
	Holder string
	// Duration is how long a holder that has died keeps others out.
	Duration time.Duration
}

// Do runs work while holding the lock. If the Lease cannot be renewed, work's
// context ends before anyone else can take it.
func (l Lock) Do(ctx context.Context, work func(context.Context) error) error {
	l.Duration = cmp.Or(l.Duration, defaultDuration)
	held, err := l.acquire(ctx)
	if err != nil {
		return err
	}
	workCtx, stop := context.WithCancelCause(ctx)
	renewing := make(chan struct{})
	go func() {
		defer close(renewing)
		l.renew(workCtx, held, stop)
	}()
	defer func() {
		stop(nil)
		<-renewing
		l.release(ctx, held)
	}()
	if err = work(workCtx); err != nil && workCtx.Err() != nil {
		return errors.Join(err, context.Cause(workCtx))
	}
	return err
}

func (l Lock) key() client.ObjectKey {
	return client.ObjectKey{Namespace: cmp.Or(os.Getenv("POD_NAMESPACE"), metav1.NamespaceDefault), Name: l.Name}
}

func (l Lock) acquire(ctx context.Context) (*coordinationv1.Lease, error) {
	// A Lease has expired when we have watched it go unrenewed for its duration.
	// Its own times are not used, since the pods' clocks may differ.
	var version, holder string
	var since time.Time
	for deadline := time.Now().Add(2 * l.Duration); time.Now().Before(deadline); {
		found := &coordinationv1.Lease{}
		err := l.Kube.Get(ctx, l.key(), found)
		switch {
		case kerrors.IsNotFound(err):
			found.Namespace, found.Name, found.Spec = l.key().Namespace, l.Name, l.spec()
			if err = l.Kube.Create(ctx, found); err == nil {
				return found, nil
			}
		case err != nil:
		case found.ResourceVersion != version:
			version, since = found.ResourceVersion, time.Now()
			holder = *cmp.Or(found.Spec.HolderIdentity, new("an unnamed holder"))
		case time.Since(since) > l.Duration:
			found.Spec = l.spec()
			if err = l.Kube.Update(ctx, found); err == nil {
				return found, nil
			}
		}
		if err != nil && !kerrors.IsAlreadyExists(err) && !kerrors.IsConflict(err) {
			return nil, fmt.Errorf("cannot take Lease %s: %w", l.key(), err)
		}
		select {
		case <-time.After(wait.Jitter(retryInterval, 1)):
		case <-ctx.Done():
			return nil, fmt.Errorf("cannot take Lease %s: %w", l.key(), ctx.Err())
		}
	}
	return nil, observe.Wait("waiting for %s to finish its write and release Lease %s", cmp.Or(holder, "another object"), l.key())
}

func (l Lock) spec() coordinationv1.LeaseSpec {
	now := metav1.NowMicro()
	return coordinationv1.LeaseSpec{
		HolderIdentity:       &l.Holder,
		LeaseDurationSeconds: new(int32(max(l.Duration/time.Second, 1))), //nolint:gosec // Durations are seconds long.
		AcquireTime:          &now,
		RenewTime:            &now,
	}
}

// renew gives up a third of the duration before others may take over.
func (l Lock) renew(ctx context.Context, held *coordinationv1.Lease, lose context.CancelCauseFunc) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(l.Duration / 3):
		}
		held.Spec.RenewTime = new(metav1.NowMicro())
		// A renewal that has begun is finished, so that release knows the version.
		attempt, cancel := context.WithTimeout(context.WithoutCancel(ctx), l.Duration/3)
		err := l.Kube.Update(attempt, held)
		cancel()
		if err != nil {
			lose(fmt.Errorf("cannot renew Lease %s: %w", l.key(), err))
			return
		}
	}
}

func (l Lock) release(ctx context.Context, held *coordinationv1.Lease) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), l.Duration/3)
	defer cancel()
	// If this fails, the Lease is someone else's by now, or will expire.
	_ = l.Kube.Delete(ctx, held, client.Preconditions{ResourceVersion: &held.ResourceVersion})
}
