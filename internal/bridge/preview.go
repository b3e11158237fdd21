package bridge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/provider-candor/provider-candor/internal/bridge/driver"
	"github.com/provider-candor/provider-candor/internal/observe"
)

// An Action is what the provider would do about an object.
type Action string

// The actions.
const (
	ActionNone    Action = "no change"
	ActionCreate  Action = "create"
	ActionUpdate  Action = "update"
	ActionReplace Action = "replace"
	ActionRefused Action = "refused"
)

// A Preview is the outcome of a pass that wrote nothing.
type Preview struct {
	Action Action
	// Reason says why the action is refused, or what it would wait for.
	Reason string
	// Changes are the fields that differ. Secrets are withheld.
	Changes driver.Changes
	// Unknown lists the fields that wait on a reference, below spec.forProvider.
	Unknown []string
	// Spec is the object's spec as an import would complete it.
	Spec map[string]any
	// ExternalName is that of the resource that the object has or would import.
	ExternalName string
}

// A Previewer runs the provider's own pass with every write left out.
type Previewer struct{ engine }

// NewPreviewer returns a Previewer. It needs the options' Features, Catalog,
// Clients and Plugins, and a client that knows every kind.
func NewPreviewer(o Options, kube client.Client) *Previewer {
	return &Previewer{newEngine(o, kube)}
}

// Preview says what the provider would do if the API server held this object.
// For an object that exists, pass its UID, annotations and status too. An error
// means that there is no telling.
func (v *Previewer) Preview(ctx context.Context, mg ujresource.Terraformed) (Preview, error) {
	gvk, err := v.kube.GroupVersionKindFor(mg)
	if err != nil {
		return Preview{}, fmt.Errorf("cannot tell the object's kind: %w", err)
	}
	mg = copyOf(mg)
	mg.GetObjectKind().SetGroupVersionKind(gvk)
	p := v.newPass(v.Catalog.ByGroupKind(gvk.GroupKind()), mg, &tracker{})
	defer p.close()
	if p.paused() {
		return Preview{Action: ActionNone, Reason: "the object is paused"}, nil
	}
	if err := p.policies().Validate(); err != nil {
		return Preview{Action: ActionRefused, Reason: err.Error()}, nil //nolint:nilerr // A refusal is an answer.
	}
	p.prepare(ctx)
	p.decide(ctx)
	if p.problem == nil && p.step == stepNone && p.seen != nil && p.seen.Phase == observe.Gone {
		// The resource has gone, and the next pass would create another.
		p.verdict, p.session = verdict{}, p.session.Identity.Session(p.spec.args.String("region"))
		p.decide(ctx)
	}
	return p.preview()
}

func (p *pass) preview() (Preview, error) {
	out := Preview{Action: ActionNone, Reason: p.describe(p.problem), Spec: p.spec.effective}
	if p.problem != nil && (p.unprepared != nil || classify(p.problem) == passing || p.account.ID == "") {
		return out, errors.New(out.Reason)
	}
	out.ExternalName = p.record.Name
	for _, w := range p.spec.waits {
		out.Unknown = append(out.Unknown, strings.TrimPrefix(w.Path, "forProvider."))
	}
	out.Changes = p.changes.Where(func(c driver.Change) bool {
		ours := c.Path == p.marksAttribute() && isMark(c.Key) && p.step == stepCreate
		return !ours && !slices.Contains(out.Unknown, c.Field)
	})
	switch {
	case p.problem != nil && (classify(p.problem) == refused || len(p.changes) == 0):
		out.Action = ActionRefused
	case p.replaces:
		out.Action = ActionReplace
	case p.state == nil && len(p.changes) > 0:
		out.Action = ActionCreate
	case len(p.changes) > 0 || len(out.Unknown) > 0:
		out.Action = ActionUpdate
	case !p.clean && p.upToDate != nil:
		out.Reason = p.upToDate.Message
	}
	if out.Reason == "" && len(p.spec.waits) > 0 {
		out.Reason = waitingFor(p.spec.waits).Error()
	}
	return out, nil
}
