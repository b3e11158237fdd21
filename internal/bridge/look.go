package bridge

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"github.com/crossplane/upjet/v2/pkg/metrics"
	corev1 "k8s.io/api/core/v1"

	"github.com/provider-candor/provider-candor/internal/clients"
	"github.com/provider-candor/provider-candor/internal/kind"
	"github.com/provider-candor/provider-candor/internal/observe"
)

// look finds out whether a resource exists, and in what state. The hook judges
// that if the kind has one. Terraform reads the attributes.
func (p *pass) look(ctx context.Context, id string) error {
	p.id = id
	if hook, judged := p.kind.Hook.(observe.Observer); judged {
		return p.lookWith(ctx, hook, true)
	}
	if p.busy() {
		return nil
	}
	began := time.Now()
	if err := p.read(ctx); err != nil {
		return p.blind(began, err)
	}
	if p.state == nil {
		p.saw(observe.Observation{Phase: observe.Gone})
	} else {
		p.saw(observe.Observation{Phase: observe.Available})
	}
	return nil
}

// lookWith asks the hook, then Terraform. Terraform can take minutes, so if a
// sweep sees a failure meanwhile, the look may start over.
func (p *pass) lookWith(ctx context.Context, hook observe.Observer, mayRestart bool) error {
	began := time.Now()
	o, err := p.ask(ctx, hook)
	if err != nil {
		return p.blind(began, fmt.Errorf("cannot observe the resource: %w", err))
	}
	message := o.Message
	if !p.knowsSecrets() {
		o.Message = ""
	}
	p.saw(o)
	owned := p.id == p.record.ID
	if owned && !o.Phase.Usable() && p.stored.GetCondition(xpv2.TypeReady).Status == corev1.ConditionTrue {
		// Bad news does not wait for the plugin to start.
		p.judge()
		if err := p.writeStatus(ctx); err != nil {
			return err
		}
	}
	transient := o.Phase == observe.Creating && !p.deleting() || o.Phase == observe.Deleting || o.Phase == observe.Released
	if p.busy() || o.Phase == observe.Gone || owned && transient {
		return nil
	}
	reading, stop := context.WithCancel(ctx)
	defer stop()
	if mayRestart && o.Phase.Usable() {
		p.tracker.onFailure(stop)
		defer p.tracker.onFailure(nil)
	}
	switch p.unread = p.read(reading); {
	case reading.Err() != nil && ctx.Err() == nil:
		p.seen, p.state, p.unread = nil, nil, nil
		return p.lookWith(ctx, hook, false)
	case p.state != nil:
		p.seen.Message = message
	case p.unread == nil:
		p.unread = errors.New("the service has the resource, but Terraform cannot find it yet")
	}
	return nil
}

func (p *pass) ask(ctx context.Context, hook observe.Observer) (observe.Observation, error) {
	if err := p.tracker.outage(); err != nil && p.quiescent() {
		return observe.Observation{}, err
	}
	ctx, cancel := p.callContext(ctx)
	defer cancel()
	return hook.Observe(ctx, p.request())
}

// quiescent reports whether the user has asked for nothing since the last pass.
func (p *pass) quiescent() bool {
	return !p.deleting() && p.stored.GetCondition(xpv2.TypeSynced).ObservedGeneration == p.mg.GetGeneration()
}

func (p *pass) saw(o observe.Observation) {
	p.seen = &o
	p.tracker.saw(o)
	if o.Phase != observe.Gone {
		p.tracker.absent = streak{}
	}
}

// blind handles a failure to see. The last verdict stands for three health
// polls, unless a sweep knows worse.
func (p *pass) blind(began time.Time, err error) error {
	if p.mg.GetID() == "" && (p.record == nil || p.record.ID == "") {
		p.notYet()
		return err
	}
	since, failure := p.tracker.missed(began)
	switch left := time.Until(p.unobservedAt(since)); {
	case failure != nil && p.session != nil:
		p.id, p.seen = p.watchedID(), failure
		p.judge()
	case left > 0:
		p.lookAgain(left)
	default:
		p.setReady(observe.Unobserved(clients.Describe(err)))
	}
	return err
}

func (p *pass) read(ctx context.Context) error {
	prior := p.prior(ctx, p.id)
	if !p.record.Placed() {
		// What a status showed while the object only observed is no memory of a write.
		for _, name := range p.kind.Remembered {
			prior[name] = p.spec.args[name]
		}
	}
	ctx, srv, err := p.terraform(ctx, p.kind.Pace.Read)
	if err != nil {
		return err
	}
	began := time.Now()
	p.state, err = p.driver.Read(ctx, srv, prior)
	metrics.ExternalAPITime.WithLabelValues("read").Observe(time.Since(began).Seconds())
	if err != nil {
		return fmt.Errorf("cannot read the resource: %w", err)
	}
	p.tracker.readAt = began
	return nil
}

// prior returns the state for Terraform to refresh. No state file exists: this
// is rebuilt each time, and matters only for what the cloud does not give back.
func (p *pass) prior(ctx context.Context, id string) observe.Arguments {
	prior := p.lastKnown(id)
	if p.record.Secrets == p.spec.secrets.versions || p.record.Applied == "" {
		// Any problem with the Secrets was noted when the spec was loaded.
		_, _ = p.readSecrets(ctx, prior)
	}
	if e := p.kind.SecretEntries; e != nil {
		delete(prior, e.From)
	}
	if p.deleting() {
		for _, name := range p.kind.DeleteOptions {
			prior[name] = p.spec.args[name]
		}
	}
	return prior
}

func (p *pass) lastKnown(id string) observe.Arguments {
	known := p.reported(id)
	if op := p.tracker.op; op != nil && op.collected && op.err == nil && op.result.State != nil && op.result.State.ID() == id {
		known = op.result.State.Attributes.Clone()
	}
	switch {
	case known != nil:
	case p.record.Applied == "" || p.record.Applied == p.spec.digest():
		// An import, or the very spec that the resource was made from.
		known = p.spec.args.Clone()
	default:
		known = observe.Arguments{}
	}
	if name := p.externalName(); name != "" {
		p.kind.Upjet.ExternalName.SetIdentifierArgumentFn(known, name)
	}
	maps.Copy(known, p.record.Pinned.Clone())
	known["id"], known["region"] = id, p.session.Region
	return known
}

// reported returns the attributes in the status, if it has any for this ID.
func (p *pass) reported(id string) observe.Arguments {
	status, err := p.toTerraform(p.stored.GetObservation())
	if err != nil || status.String("id") != id {
		return nil
	}
	for name := range status {
		if name != "id" && name != kind.StateAttribute && name != kind.StateMessageAttribute {
			return status
		}
	}
	return nil
}

// identifiers lists the arguments by which a resource is known or looked up.
func (p *pass) identifiers() []string {
	if !p.kind.ChosenID {
		return p.kind.Key
	}
	// Terraform reads some such resources by their arguments, not by their ID.
	return slices.DeleteFunc(slices.Clone(p.kind.Immutable), func(name string) bool {
		return p.spec.args.String(name) == "" && p.spec.initial.String(name) == ""
	})
}

// pin copies attributes into the record.
func (p *pass) pin(from observe.Arguments, names []string) {
	for _, name := range names {
		if p.record.Pinned == nil {
			p.record.Pinned = observe.Arguments{}
		}
		// A null is kept too: the spec must not fill in what was unset.
		p.record.Pinned[name] = from[name]
	}
}

// settleWindow is how long the cloud's reads may lag its writes.
func (p *pass) settleWindow() time.Duration { return max(p.HealthPoll, 5*time.Second) }

// confirmAbsence reports whether enough reads over enough time have found
// nothing. Until then it arranges the next one.
func (p *pass) confirmAbsence() bool {
	if p.live == nil {
		return true
	}
	t := p.tracker
	if t.absent.count++; t.absent.count == 1 {
		t.absent.since = time.Now()
	}
	window, reads := p.settleWindow(), 3
	if young := p.record.CreatedAt != nil && time.Since(p.record.CreatedAt.Time) < window; !t.deletedAt.IsZero() && !young {
		// Our own delete has already waited for it to go.
		window, reads = time.Second, 2
	}
	if t.absent.count >= reads && time.Since(t.absent.since) >= window {
		return true
	}
	p.lookAgain(window / time.Duration(reads-1))
	return false
}
