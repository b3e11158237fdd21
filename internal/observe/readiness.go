package observe

import (
	"strings"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The reasons for Ready that Crossplane lacks.
const (
	// ReasonFailed means that the cloud says the resource has failed.
	ReasonFailed xpv2.ConditionReason = "Failed"
	// ReasonUnobserved means that the cloud has not answered for too long.
	ReasonUnobserved xpv2.ConditionReason = "Unobserved"
)

// Ready turns an observation into the Ready condition. It is the only source of
// Ready=True. The advice says what to do if the resource is not usable.
func Ready(o Observation, advice string) xpv2.Condition {
	if o.Phase.Usable() {
		return xpv2.Available()
	}
	c := xpv2.Unavailable()
	switch o.Phase {
	case Creating:
		c = xpv2.Creating()
	case Deleting:
		c = xpv2.Deleting()
	case Failed:
		c.Reason = ReasonFailed
	default:
	}
	if said := o.Describe(); said != "" {
		advice = "The cloud reports " + strings.TrimSuffix(said, ".") + ". " + advice
	}
	return c.WithMessage(strings.TrimSpace(advice))
}

// Unobserved is the Ready condition of a resource that cannot be read.
func Unobserved(cause string) xpv2.Condition {
	return xpv2.Condition{
		Type:               xpv2.TypeReady,
		Status:             corev1.ConditionUnknown,
		Reason:             ReasonUnobserved,
		LastTransitionTime: metav1.Now(),
		Message:            "Reads have failed for three health polls running. Check the ProviderConfig and the service. The cause: " + cause,
	}
}

// Describe returns the state, with the cloud's text about it.
func (o Observation) Describe() string {
	if o.State == "" || o.Message == "" {
		return o.State + o.Message
	}
	return o.State + ": " + o.Message
}
