package bridge

import (
	"context"
	"errors"
	"reflect"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"k8s.io/apimachinery/pkg/runtime"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// errHold stops the managed reconciler where it would otherwise create or
// delete. It never reaches users: the pass has already said what is going on.
var errHold = errors.New("the bridge holds this object")

// withoutHolds drops the events about errHold. The API recorder's own filters
// would not do, since it loses them in WithAnnotations.
type withoutHolds struct{ event.Recorder }

func (r withoutHolds) Event(o runtime.Object, e event.Event) {
	if e.Message != errHold.Error() {
		r.Recorder.Event(o, e)
	}
}

func (r withoutHolds) WithAnnotations(keysAndValues ...string) event.Recorder {
	return withoutHolds{r.Recorder.WithAnnotations(keysAndValues...)}
}

// newManagedReconciler fits crossplane-runtime's reconciler to the bridge.
func (c *controller) newManagedReconciler(mgr ctrl.Manager, name string) reconcile.Reconciler {
	opts := []managed.ReconcilerOption{
		managed.WithExternalConnector(managed.ExternalConnectorFn(func(ctx context.Context, _ resource.Managed) (managed.ExternalClient, error) {
			return external{passOf(ctx)}, nil
		})),
		managed.WithLogger(c.Logger.WithValues("controller", name)),
		managed.WithRecorder(withoutHolds{c.events}),
		managed.WithTimeout(passTimeout),
		// The pass names resources and resolves references itself, because neither
		// may keep it from observing.
		managed.WithInitializers(),
		managed.WithReferenceResolver(managed.ReferenceResolverFn(func(context.Context, resource.Managed) error { return nil })),
		// The record makes an interrupted create recoverable, and the pass confirms
		// absence, so the reconciler's cruder guards are not needed.
		managed.WithDeterministicExternalName(true),
		managed.WithCreationGracePeriod(0),
		managed.WithCriticalAnnotationUpdater(managed.CriticalAnnotationUpdateFn(func(ctx context.Context, _ client.Object) error {
			return passOf(ctx).save(ctx)
		})),
	}
	if c.Features.Enabled(feature.EnableBetaManagementPolicies) {
		opts = append(opts, managed.WithManagementPolicies())
	}
	if c.Features.Enabled(feature.EnableAlphaChangeLogs) {
		opts = append(opts, managed.WithChangeLogger(c.ChangeLogOptions.ChangeLogger))
	}
	if c.MetricOptions != nil {
		opts = append(opts, managed.WithMetricRecorder(c.MetricOptions.MRMetrics))
	}
	return managed.NewReconciler(filteredManager{Manager: mgr, client: filter{c.kube}}, resource.ManagedKind(c.gvk), opts...)
}

type passKey struct{}

func withPass(ctx context.Context, p *pass) context.Context {
	return context.WithValue(ctx, passKey{}, p)
}

func passOf(ctx context.Context) *pass {
	p, _ := ctx.Value(passKey{}).(*pass)
	return p
}

// external presents a pass as a managed.ExternalClient.
type external struct{ *pass }

func (e external) Observe(ctx context.Context, _ resource.Managed) (managed.ExternalObservation, error) {
	e.decide(ctx)
	if err := e.report(); err != nil {
		return managed.ExternalObservation{}, err
	}
	switch {
	case e.step == stepCreate || e.step == stepRelease:
		return managed.ExternalObservation{}, nil
	case e.step == stepDelete:
		return managed.ExternalObservation{ResourceExists: true}, nil
	case e.deleting() || e.state == nil:
		e.held = true
		return managed.ExternalObservation{}, errHold
	}
	details, err := ujresource.GetConnectionDetails(e.state.Attributes, e.mg, e.kind.Upjet)
	return managed.ExternalObservation{ResourceExists: true, ResourceUpToDate: e.step != stepUpdate, ConnectionDetails: details}, err
}

func (e external) Create(context.Context, resource.Managed) (managed.ExternalCreation, error) {
	e.start()
	return managed.ExternalCreation{}, nil
}

func (e external) Update(context.Context, resource.Managed) (managed.ExternalUpdate, error) {
	e.start()
	return managed.ExternalUpdate{}, nil
}

func (e external) Delete(context.Context, resource.Managed) (managed.ExternalDelete, error) {
	e.start()
	return managed.ExternalDelete{}, nil
}

func (external) Disconnect(context.Context) error { return nil }

type filteredManager struct {
	ctrl.Manager

	client client.Client
}

func (m filteredManager) GetClient() client.Client { return m.client }

// A filter sends all that the managed reconciler does to its object through the
// pass. Other objects, such as connection secrets, go straight through.
type filter struct{ client.Client }

func (f filter) Get(ctx context.Context, key client.ObjectKey, o client.Object, opts ...client.GetOption) error {
	mg, ok := o.(ujresource.Terraformed)
	if !ok {
		return f.Client.Get(ctx, key, o, opts...)
	}
	// From here on the reconciler and the pass work on one object.
	p := passOf(ctx)
	reflect.ValueOf(mg).Elem().Set(reflect.ValueOf(p.mg).Elem())
	p.mg = mg
	return nil
}

func (f filter) Update(ctx context.Context, o client.Object, opts ...client.UpdateOption) error {
	if _, ok := o.(ujresource.Terraformed); ok {
		return passOf(ctx).save(ctx)
	}
	return f.Client.Update(ctx, o, opts...)
}

func (f filter) Status() client.SubResourceWriter { return statusFilter{f.Client.Status()} }

type statusFilter struct{ client.SubResourceWriter }

func (statusFilter) Update(ctx context.Context, _ client.Object, _ ...client.SubResourceUpdateOption) error {
	return passOf(ctx).writeStatus(ctx)
}
