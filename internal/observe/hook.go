// Package observe defines the hooks through which the bridge asks a service
// itself about a resource. Terraform writes, hooks judge.
//
// A kind's hook is any value that implements one or more of the interfaces in
// this file. Hooks keep no state: one value serves every object of a kind.
package observe

import (
	"context"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/provider-candor/provider-candor/internal/clients"
)

// OwnerKey is the tag or label that holds the UID of a resource's object. It
// is spelled so that every service that we cover accepts it.
const OwnerKey = "candor-uid"

// A Request names the resource that a hook is asked about.
type Request struct {
	// Session is the identity and region to ask as.
	Session *clients.Session
	// ID is the resource's Terraform ID. It is empty until one is known.
	ID string

	// The remaining fields are empty in a sweep, which needs only the marker.

	// Spec is what the object asks for, with references resolved. The kind's
	// key arguments hold the values that the resource was created with.
	Spec Arguments
	// State is the Terraform state as last seen. It may be empty.
	State Arguments
	// Object is the managed resource. Hooks must not change it.
	Object resource.Managed
	// Token is the same for all attempts at one create, and differs between
	// creates, so it can serve as an idempotency token.
	Token string
	// FirstCreate is true if no create was ever sent for the object, so that
	// nothing can carry its UID. It lets a Finder skip a costly search.
	FirstCreate bool
	// Kube reaches the API server without a cache. In a preview it refuses writes.
	Kube client.Client
}

// Predates reports whether something created at this time is too old to have
// been made for the object. It allows for the cloud's clock being behind.
func (r Request) Predates(created time.Time) bool {
	return created.Before(r.Object.GetCreationTimestamp().Add(-time.Hour))
}

// An Observer reports the state that a resource is really in.
type Observer interface {
	// Observe makes as few calls as it can. A resource that does not exist is
	// not an error: its phase is Gone.
	Observe(ctx context.Context, req Request) (Observation, error)
}

// A Lister observes many resources with one call.
type Lister interface {
	// List returns one page, of the largest size that the service allows. The
	// first page's token is empty.
	List(ctx context.Context, s *clients.Session, token string) (Page, error)
}

// A Finder looks for a resource whose ID is not known, as after a lost reply.
// Every kind whose ID the cloud assigns needs one.
type Finder interface {
	// Find returns the live resources that carry the object's UID, and those
	// that a create of req.Spec would clash with. An empty result means that
	// there are none, so a search that cannot finish must fail.
	Find(ctx context.Context, req Request) ([]Match, error)
}

// A Guard can stop a write before it is made. Guards only read.
type Guard interface {
	// Allow returns nil, an error from Refuse or Wait, or a failure to find out.
	Allow(ctx context.Context, req Request, w Write) error
}

// An Explainer knows what a failed write means, where the cause cannot be read
// beforehand.
type Explainer interface {
	// Explain returns an error from Refuse or Wait, or nil to leave the failure
	// as it is. It makes no call.
	Explain(req Request, w Write, failure string) error
}

// An Auditor reads the service's record of updates, for services that accept
// an update and may roll it back later.
type Auditor interface {
	// LastUpdate returns the newest update, or the zero value if there is none.
	LastUpdate(ctx context.Context, req Request) (Update, error)
}

// A Finisher does the part of an update that the Terraform resource neither
// sees nor does. It is consulted once the plan is clean.
type Finisher interface {
	// Unfinished names the arguments, in Terraform's spelling, that the cloud
	// does not yet honour. It only reads.
	Unfinished(ctx context.Context, req Request) ([]string, error)
	// Finish honours them. It must be safe to repeat.
	Finish(ctx context.Context, req Request) error
}

// A Write is a change to a cloud resource.
type Write string

// The writes.
const (
	WriteCreate Write = "create"
	WriteUpdate Write = "update"
	WriteDelete Write = "delete"
)

// A Page is part of a listing.
type Page struct {
	Items []Item
	// Next is the next page's token, or empty on the last page.
	Next string
}

// An Item is a resource in a listing.
type Item struct {
	// ID is the Terraform ID.
	ID string
	// Name is what people call the resource, if it has a name.
	Name string
	// State is the cloud's own word for its state.
	State string
	// Marker equals the marker that Observe would report.
	Marker string
	// Phase is what the state means. With it, Ready can be withdrawn from many
	// objects sooner than each could be read.
	Phase Phase
	// Message equals the message that Observe would report, if the listing has it.
	Message string
	// BuiltIn is true for what the service itself provides, and nobody can manage.
	BuiltIn bool
}

// Observation describes a resource by the item that a listing would show for
// it, which keeps Observe and List in agreement.
func (i Item) Observation(message string) Observation {
	return Observation{Phase: i.Phase, State: i.State, Message: message, Marker: i.Marker}
}

// A Match is a resource that a Finder found.
type Match struct {
	// ID is the Terraform ID.
	ID string
	// Owner is the value of its OwnerKey tag, if it has one.
	Owner string
}

// An Update is the service's record of one update.
type Update struct {
	ID string
	// Running is true until the update, or its rollback, has ended.
	Running bool
	// Failure is the service's reason if the update ended without taking effect.
	Failure string
}

type requestKey struct{}

// WithRequest makes req available to in-process Terraform resources, whose
// protocol has no place for it.
func WithRequest(ctx context.Context, req Request) context.Context {
	return context.WithValue(ctx, requestKey{}, req)
}

// RequestFrom returns the request on whose behalf a Terraform resource runs.
func RequestFrom(ctx context.Context) (Request, bool) {
	req, ok := ctx.Value(requestKey{}).(Request)
	return req, ok
}
