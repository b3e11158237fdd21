package bridge

import (
	"context"
	"fmt"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"

	"github.com/provider-candor/provider-candor/internal/kind"
	"github.com/provider-candor/provider-candor/internal/observe"
)

// tend decides what to do about a resource that the object owns or observes,
// and that has just been looked at.
func (p *pass) tend(ctx context.Context) error {
	p.judge()
	if p.busy() {
		return p.awaitOperation()
	}
	if p.seen.Phase == observe.Gone {
		return p.vanished()
	}
	if p.state != nil && p.record.ID != "" {
		p.pin(p.state.Attributes, p.kind.Remembered)
	}
	if err := p.checkOwnership(ctx); err != nil {
		return p.yield(err)
	}
	if discarding, err := p.finishCreate(ctx); discarding || err != nil {
		return err
	}
	if p.deleting() {
		return p.delete(ctx)
	}
	if err := p.checkName(ctx); err != nil {
		return err
	}
	switch p.seen.Phase {
	case observe.Creating, observe.Deleting:
		p.differs(reasonNotCreated, "The resource is "+p.seen.State+".")
		p.lookAgainIfStuck()
		return nil
	case observe.Released:
		return observe.Refuse("the resource is %s and cannot be changed: restore it in the cloud, or delete this object", p.seen.State)
	case observe.Failed:
		if p.replacesOn(kind.ReplaceOnFailure) {
			return p.replaceFailed(ctx)
		}
	default:
	}
	if p.spec.blocked != nil {
		return p.spec.blocked
	}
	if p.state == nil {
		return p.unread
	}
	return p.update(ctx)
}

// vanished deals with an owned resource that was not found.
func (p *pass) vanished() error {
	p.differs(reasonNotCreated, "The resource was not found.")
	if !p.confirmAbsence() {
		return nil
	}
	if !p.deleting() && !p.policy.create {
		return observe.Refuse("%s no longer exists, and spec.managementPolicies does not allow Create: allow it, or delete this object", p.record.ID)
	}
	if !p.deleting() && p.tracker.deletedAt.IsZero() {
		p.warn(reasonResourceLost, fmt.Sprintf("%s no longer exists in %s, so a new resource will be created", p.record.ID, p.place()))
	}
	p.unbind()
	if p.deleting() && !p.record.Placed() {
		p.step = stepRelease
	}
	p.lookAgain(0)
	return nil
}

// checkOwnership makes sure that this object is still the one that may write.
func (p *pass) checkOwnership(ctx context.Context) error {
	if !p.policy.writes() {
		if !p.sidelined {
			p.record.Claim, p.record.Claimed = "", false
		}
		return nil
	}
	if p.state != nil {
		if err := p.checkMark(p.owner()); err != nil {
			return err
		}
	}
	if p.record.Claimed {
		return nil
	}
	return p.claim(ctx, p.record.Pinned, p.record.ID)
}

func (p *pass) checkMark(owner string) error {
	switch owner {
	case string(p.mg.GetUID()):
		p.record.TakenFrom = ""
	case "", p.record.TakenFrom:
	default:
		p.record.Claim, p.record.Claimed = "", false
		return observe.Refuse("%s was taken over by another object, whose UID is %s, so this one no longer changes or deletes it: delete this object", p.id, owner)
	}
	return nil
}

// checkName refuses an edit of the external name, which would abandon the resource.
func (p *pass) checkName(ctx context.Context) error {
	switch name := meta.GetExternalName(p.mg); {
	case p.record.ID == "" || name == p.record.Name:
	case name == "":
		meta.SetExternalName(p.mg, p.record.Name)
	case p.record.Retired(name):
		// A manifest that still names the resource that was replaced.
	default:
		if id, err := p.idOf(ctx, name); err != nil || id != p.record.ID {
			return observe.Refuse("the annotation %s is %q, but this object owns %s: set it back to %q; to manage another resource, create another object",
				meta.AnnotationKeyExternalName, name, p.record.ID, p.record.Name)
		}
	}
	return nil
}

// guard asks the kind's hook whether a write may be made.
func (p *pass) guard(ctx context.Context, req observe.Request, w observe.Write) error {
	g, ok := p.kind.Hook.(observe.Guard)
	if !ok {
		return nil
	}
	// A guard judges what the plan will send, which includes initProvider.
	addInitial(req.Spec, p.spec.initial, req.State)
	err := g.Allow(ctx, req, w)
	if err != nil && classify(err) == passing {
		return fmt.Errorf("cannot check whether it is safe to %s the resource: %w", w, err)
	}
	return err
}

func (p *pass) replacesOn(trigger string) bool {
	triggers, _ := p.spec.args[kind.ReplaceOnArgument].([]any)
	return p.kind.Replaceable && slices.Contains(triggers, any(trigger))
}
