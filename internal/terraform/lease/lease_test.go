package lease

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/provider-candor/provider-candor/internal/observe"
)

// These tests run on synctest's clock, so their sleeps take no time.

func TestHoldersTakeTurns(t *testing.T) {
	t.Setenv("POD_NAMESPACE", "crossplane-system")
	synctest.Test(t, func(t *testing.T) {
		kube := fake.NewClientBuilder().Build()
		var inside atomic.Int32
		var wg sync.WaitGroup
		for range 5 {
			wg.Go(func() {
				err := Lock{Kube: kube, Name: "one"}.Do(t.Context(), func(ctx context.Context) error {
					if inside.Add(1) > 1 {
						t.Error("two holders at once")
					}
					defer inside.Add(-1)
					time.Sleep(time.Second)
					return kube.Get(ctx, client.ObjectKey{Namespace: "crossplane-system", Name: "one"}, &coordinationv1.Lease{})
				})
				if err != nil {
					t.Error(err)
				}
			})
		}
		wg.Wait()
		var left coordinationv1.LeaseList
		if err := kube.List(t.Context(), &left); err != nil || len(left.Items) > 0 {
			t.Errorf("want no Lease left behind, got %v, %v", left.Items, err)
		}
	})
}

func TestRenewedLeaseIsNotTaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		kube := fake.NewClientBuilder().Build()
		err := Lock{Kube: kube, Name: "one", Holder: "Cluster a"}.Do(t.Context(), func(ctx context.Context) error {
			return Lock{Kube: kube, Name: "one"}.Do(ctx, func(context.Context) error { return errors.New("got in") })
		})
		if _, ok := errors.AsType[*observe.WaitError](err); !ok || !strings.Contains(err.Error(), "Cluster a") {
			t.Errorf("want a wait that names the holder, got %v", err)
		}
	})
}

func TestDeadHolderExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		kube := fake.NewClientBuilder().WithObjects(&coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "one"}}).Build()
		began := time.Now()
		err := Lock{Kube: kube, Name: "one"}.Do(t.Context(), func(context.Context) error { return nil })
		if waited := time.Since(began); err != nil || waited < defaultDuration {
			t.Errorf("want the lock after %v, got %v after %v", defaultDuration, err, waited)
		}
	})
}

func TestLostLeaseStopsWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		kube := fake.NewClientBuilder().WithInterceptorFuncs(interceptor.Funcs{
			Update: func(ctx context.Context, _ client.WithWatch, _ client.Object, _ ...client.UpdateOption) error {
				<-ctx.Done()
				return ctx.Err()
			},
		}).Build()
		began := time.Now()
		err := Lock{Kube: kube, Name: "one"}.Do(t.Context(), func(ctx context.Context) error {
			<-ctx.Done()
			return ctx.Err()
		})
		if ran := time.Since(began); !errors.Is(err, context.DeadlineExceeded) || ran >= defaultDuration {
			t.Errorf("want work to stop before the Lease expires, got %v after %v", err, ran)
		}
	})
}
