package bridge

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	"github.com/crossplane/upjet/v2/pkg/metrics"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/provider-candor/provider-candor/internal/clients"
	"github.com/provider-candor/provider-candor/internal/kind"
	"github.com/provider-candor/provider-candor/internal/observe"
)

// The reasons for UpToDate that Crossplane lacks.
const (
	reasonNotCreated  xpv2.ConditionReason = "NotCreated"
	reasonReplacing   xpv2.ConditionReason = "Replacing"
	reasonNotCompared xpv2.ConditionReason = "NotCompared"
)

// The reasons of our events. One about Ready has that condition's reason.
const (
	reasonCannotSync    event.Reason = "CannotSync"
	reasonWaiting       event.Reason = "Waiting"
	reasonCloudWarning  event.Reason = "CloudWarning"
	reasonResourceLost  event.Reason = "ResourceLost"
	reasonReplacement   event.Reason = "Replacing"
	reasonTwinDiscarded event.Reason = "TwinDiscarded"
	reasonListingDenied event.Reason = "ListingDenied"
)

func condition(t xpv2.ConditionType, holds bool, reason xpv2.ConditionReason, message string) *xpv2.Condition {
	c := &xpv2.Condition{Type: t, Status: corev1.ConditionFalse, Reason: reason, Message: message, LastTransitionTime: metav1.Now()}
	if holds {
		c.Status = corev1.ConditionTrue
	}
	return c
}

func (p *pass) setReady(c xpv2.Condition) { p.ready = &c }

// judge decides Ready from what the cloud said, and from what we are doing to it.
func (p *pass) judge() {
	var write observe.Write
	if p.busy() && !p.tracker.op.twin {
		write = p.tracker.op.write
	}
	if p.seen == nil {
		// Only a hook can look during an operation. An update leaves Ready as it is.
		if write == observe.WriteCreate {
			p.notYet()
		}
		return
	}
	o, advice := *p.seen, ""
	switch {
	case write == observe.WriteDelete && o.Phase != observe.Failed:
		o.Phase = observe.Deleting
	case write == observe.WriteCreate && (o.Phase.Usable() || o.Phase == observe.Gone):
		// Terraform may have more to set up than the call that the hook sees.
		o.Phase = observe.Creating
	case o.Phase == observe.Gone && !p.tracker.deletedAt.IsZero():
		o.Phase = observe.Deleting
	case o.Phase == observe.Gone:
		advice = "The resource was not found in " + p.place() + "."
	case o.Phase == observe.Creating && p.stuckIn() < 0:
		advice = sentence(fmt.Sprintf("that has lasted longer than the create timeout of %s. %s", p.timeout(observe.WriteCreate), p.kind.StuckHint))
	case o.Phase == observe.Failed && p.kind.Replaceable && !p.replacesOn(kind.ReplaceOnFailure):
		advice = sentence("mend the cause, then " + p.wayOut(kind.ReplaceOnFailure))
	case o.Phase == observe.Failed && !p.kind.Replaceable:
		advice = "Mend the cause. If no edit of the spec can, delete this object and create it again."
	}
	p.setReady(observe.Ready(o, advice))
}

// stuckIn returns how long our create has left before it outlasts its timeout.
func (p *pass) stuckIn() time.Duration {
	since := p.mg.GetCreationTimestamp().Time
	if p.record.CreatedAt != nil {
		since = p.record.CreatedAt.Time
	}
	return p.timeout(observe.WriteCreate) - time.Since(since)
}

func (p *pass) lookAgainIfStuck() {
	if left := p.stuckIn(); p.seen != nil && p.seen.Phase == observe.Creating && left > 0 {
		p.lookAgain(left)
	}
}

// notYet is the verdict on an object whose resource is yet to be made.
func (p *pass) notYet() {
	if !p.policy.create || p.record == nil || p.importName() != "" {
		p.setReady(xpv2.Unavailable().WithMessage("The resource has not been observed yet. See the Synced condition."))
		return
	}
	p.setReady(xpv2.Creating())
	p.differs(reasonNotCreated, "The resource does not exist yet.")
}

// disown is the verdict on an object that has no resource to show.
func (p *pass) disown(why string) {
	p.id, p.state, p.seen = "", nil, &observe.Observation{Phase: observe.Gone}
	p.setReady(xpv2.Unavailable().WithMessage(why))
	p.differs(reasonNotCreated, why)
}

// differs sets UpToDate to False, naming the fields if they are known.
func (p *pass) differs(reason xpv2.ConditionReason, detail string) {
	if len(p.changes) > 0 && reason != reasonNotCreated {
		detail = strings.TrimSpace(sentence(differing(p.changes)) + " " + detail)
	}
	p.upToDate = condition(xpv2.TypeUpToDate, false, reason, detail)
}

// report puts the verdict on the object, over whatever the reconciler has set.
func (p *pass) report() error {
	if p.paused() {
		return nil
	}
	set := func(c xpv2.Condition) {
		c.Message = p.scrub(c.Message)
		if was := p.stored.GetCondition(c.Type); was.Status == c.Status && !was.LastTransitionTime.IsZero() {
			c.LastTransitionTime = was.LastTransitionTime
		}
		p.mg.SetConditions(c.WithObservedGeneration(p.mg.GetGeneration()))
	}

	ready := p.stored.GetCondition(xpv2.TypeReady)
	switch {
	case p.deleting() && (p.ready == nil || p.ready.Reason != xpv2.ReasonDeleting):
		set(xpv2.Deleting())
	case p.ready != nil:
		set(*p.ready)
	case ready.Reason != "":
		// Nothing was learned, so it stays as it is, for the generation it was.
		p.mg.SetConditions(ready)
	}
	switch was := p.stored.GetCondition(xpv2.TypeUpToDate); {
	case p.upToDate != nil:
		set(*p.upToDate)
	case was.Status == corev1.ConditionTrue && p.problem != nil:
		set(xpv2.Condition{Type: xpv2.TypeUpToDate, Status: corev1.ConditionUnknown, Reason: reasonNotCompared,
			LastTransitionTime: metav1.Now(), Message: "The spec could not be compared with the cloud. See the Synced condition."})
	}
	switch {
	case p.sidelined:
	case p.problem != nil:
		set(xpv2.ReconcileError(errors.New(p.describe(p.problem))))
	case p.held:
		set(xpv2.ReconcileSuccess())
	}
	if p.seen == nil {
		return nil
	}
	for _, c := range p.seen.Conditions {
		set(c)
	}
	ujresource.SetUpToDateCondition(p.mg, p.clean && p.seen.Phase.Usable())
	return p.reportAttributes()
}

func (p *pass) reportAttributes() error {
	attributes := observe.Arguments{}
	switch {
	case p.state != nil:
		attributes = p.state.Attributes.Clone()
		p.withoutSecrets(attributes)
	case p.id != "" && (p.record.ID == p.id || !p.policy.writes()):
		if known := p.reported(p.id); known != nil {
			attributes = known
		}
		attributes["id"] = p.id
	}
	if _, judged := p.kind.Hook.(observe.Observer); judged {
		delete(attributes, kind.StateAttribute)
		delete(attributes, kind.StateMessageAttribute)
		if p.seen.State != "" {
			attributes[kind.StateAttribute] = p.seen.State
		}
		if p.seen.Message != "" {
			attributes[kind.StateMessageAttribute] = p.scrub(p.seen.Message)
		}
	}
	status, err := p.kind.Upjet.ApplyTFConversions(attributes, ujconfig.FromTerraform)
	if err == nil {
		// Setting only merges, which would keep what the cloud no longer has.
		field(p.mg, "Status").FieldByName("AtProvider").SetZero()
		err = p.mg.SetObservation(status)
	}
	if err != nil {
		return fmt.Errorf("cannot put the resource's attributes in the status: %w", err)
	}
	return nil
}

// announce sends events for what a status write has changed.
func (p *pass) announce(before ujresource.Terraformed) {
	was, now := before.GetCondition(xpv2.TypeReady), p.stored.GetCondition(xpv2.TypeReady)
	switch {
	case was.Reason == now.Reason && was.Message == now.Message:
	case now.Status == corev1.ConditionTrue:
		p.live.waiters.ready(p.kind.Terraform, p.mg.GetName())
		if was.Reason == xpv2.ReasonCreating {
			p.live.observe(metrics.TTRMeasurements, p.mg.GetCreationTimestamp().Time)
		}
	case now.Reason != xpv2.ReasonCreating && now.Reason != xpv2.ReasonDeleting && p.mg.GetID() != "":
		p.warn(event.Reason(now.Reason), now.Message)
	}
	message := p.stored.GetCondition(xpv2.TypeSynced).Message
	switch {
	case p.problem == nil || message == before.GetCondition(xpv2.TypeSynced).Message:
	case classify(p.problem) == awaited:
		p.live.events.Event(p.mg, event.Normal(reasonWaiting, message))
	default:
		p.warn(reasonCannotSync, message)
	}
}

func (p *pass) warn(reason event.Reason, message string) {
	if p.live != nil {
		p.live.events.Event(p.mg, event.Warning(reason, errors.New(p.scrub(message))))
	}
}

// describe returns an error as users may see it, or "" for none.
func (p *pass) describe(err error) string {
	if err == nil {
		return ""
	}
	return p.scrub(strings.ReplaceAll(clients.Describe(err), "\n", "; "))
}

// sentence gives text a capital and a full stop.
func sentence(text string) string {
	r := []rune(strings.TrimRight(text, ". "))
	if len(r) == 0 {
		return ""
	}
	if !strings.HasPrefix(text, "spec.") {
		r[0] = unicode.ToUpper(r[0])
	}
	return string(r) + "."
}
