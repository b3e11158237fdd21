package resolver

import (
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	sdk "github.com/aws/aws-sdk-go-v2/service/route53resolver"
	"github.com/aws/aws-sdk-go-v2/service/route53resolver/types"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

type association struct {
	types.ResolverRuleAssociation

	tx    *cloud.Tx
	rule  *rule
	timer *cloud.Timer
}

func (a *association) id() string { return *a.Id }

func (a *association) field(name string) (string, bool) {
	switch name {
	case "Name":
		return aws.ToString(a.Name), true
	case "ResolverRuleId":
		return aws.ToString(a.ResolverRuleId), true
	case "VPCId":
		return aws.ToString(a.VPCId), true
	default:
		return string(a.Status), name == "Status"
	}
}

func (a *association) enter(status types.ResolverRuleAssociationStatus, message string) {
	a.timer.Stop()
	a.Status, a.StatusMessage = status, &message
	a.tx.Entered(AssociationType, *a.Id, string(status), status == types.ResolverRuleAssociationStatusComplete)
}

func (a *association) remove() {
	a.timer.Stop()
	r := in(a.tx, a.rule.region)
	r.associations.Delete(*a.Id)
	r.byVPC[*a.VPCId] = slices.DeleteFunc(r.byVPC[*a.VPCId], func(x *association) bool { return x == a })
	delete(a.rule.associations, a)
	a.tx.Deleted(AssociationType, *a.Id)
}

// join adds an association, and returns it with its entry for the ledger.
func join(tx *cloud.Tx, to *rule, vpc string, name *string, status types.ResolverRuleAssociationStatus) (*association, cloud.Resource) {
	a := &association{tx: tx, rule: to, ResolverRuleAssociation: types.ResolverRuleAssociation{
		Id: newID("rslvr-rrassoc-"), Name: name, ResolverRuleId: to.Id, VPCId: &vpc, Status: status,
	}}
	r := in(tx, to.region)
	r.associations.Put(*a.Id, a)
	if r.byVPC == nil {
		r.byVPC = map[string][]*association{}
	}
	r.byVPC[vpc] = append(r.byVPC[vpc], a)
	to.associations[a] = true
	return a, cloud.Resource{Type: AssociationType, ID: *a.Id, Name: aws.ToString(name), Region: to.region}
}

func associate(c *cloud.Call, req *sdk.AssociateResolverRuleInput) (any, error) {
	if err := checkName(req.Name); err != nil {
		return nil, err
	}
	r, set, vpc := in(c.Tx, c.Region), cloud.State[settings](c.Tx), aws.ToString(req.VPCId)
	to := r.rules.Get(aws.ToString(req.ResolverRuleId))
	switch {
	case to == nil:
		return nil, missing("Resolver rule", req.ResolverRuleId)
	case to.Status == types.ResolverRuleStatusDeleting:
		return nil, refuse("ResourceUnavailableException", "Resolver rule '%s' is being deleted.", *to.Id)
	case c.Missing("ec2.VPC", vpc):
		return nil, invalid("The vpc ID '%s' does not exist.", vpc)
	case r.associations.Len() >= maxAssociations:
		return nil, refuse("LimitExceededException", "The account has reached its quota of %d rule associations.", maxAssociations)
	}
	var rival *rule
	for _, other := range r.byVPC[vpc] {
		if sameDomain(other.rule, to) && rival != to {
			rival = other.rule
		}
	}
	if rival == to || (rival != nil && set.clash == ClashRefused) {
		return nil, refuse("InvalidRequestException",
			"[RSLVR-00802] Cannot associate rules with same domain name with same VPC. Conflict with resolver rule %q", *rival.Id)
	}

	a, entry := join(c.Tx, to, vpc, req.Name, types.ResolverRuleAssociationStatusCreating)
	c.Created(entry, string(a.Status), false)
	a.timer = c.After(AssociationCreate, func() {
		switch {
		case rival == nil:
			a.enter(types.ResolverRuleAssociationStatusComplete, "")
		case set.clash == ClashFails:
			a.enter(types.ResolverRuleAssociationStatusFailed, "The VPC already has rule "+*rival.Id+" for this domain name.")
		}
	})
	return cloud.Object{"ResolverRuleAssociation": a}, nil
}

func getAssociation(c *cloud.Call, req *sdk.GetResolverRuleAssociationInput) (any, error) {
	a, err := find(c, &in(c.Tx, c.Region).associations, AssociationType, "Resolver rule association", req.ResolverRuleAssociationId)
	return cloud.Object{"ResolverRuleAssociation": a}, err
}

func listAssociations(c *cloud.Call, req *listing) (any, error) {
	return list(c, &in(c.Tx, c.Region).associations, AssociationType, "ResolverRuleAssociations", req)
}

// disassociate removes whichever association joins the pair now.
func disassociate(c *cloud.Call, req *sdk.DisassociateResolverRuleInput) (any, error) {
	for _, a := range in(c.Tx, c.Region).byVPC[aws.ToString(req.VPCId)] {
		if *a.ResolverRuleId != aws.ToString(req.ResolverRuleId) {
			continue
		}
		if a.Status == types.ResolverRuleAssociationStatusCreating && cloud.State[settings](c.Tx).busyWhileCreating {
			return nil, refuse("InvalidRequestException", "The association '%s' is being created.", *a.Id)
		}
		if a.Status != types.ResolverRuleAssociationStatusDeleting {
			a.enter(types.ResolverRuleAssociationStatusDeleting, "")
			a.timer = c.After(AssociationDelete, a.remove)
		}
		return cloud.Object{"ResolverRuleAssociation": a}, nil
	}
	return nil, refuse("ResourceNotFoundException", "Resolver rule '%s' is not associated with '%s'.", aws.ToString(req.ResolverRuleId), aws.ToString(req.VPCId))
}
