package resolver

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	sdk "github.com/aws/aws-sdk-go-v2/service/route53resolver"
	"github.com/aws/aws-sdk-go-v2/service/route53resolver/types"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

type rule struct {
	types.ResolverRule

	tx     *cloud.Tx
	region string
	tags   map[string]string
	timer  *cloud.Timer
	// spokes are the accounts that the rule is shared with.
	spokes map[*cloud.Tx]bool
	// associations are those of all accounts.
	associations map[*association]bool
}

func (r *rule) id() string { return *r.Id }

func (r *rule) field(name string) (string, bool) {
	switch name {
	case "Name":
		return aws.ToString(r.Name), true
	case "DomainName":
		return aws.ToString(r.DomainName), true
	case "ResolverEndpointId":
		return aws.ToString(r.ResolverEndpointId), true
	case "CreatorRequestId":
		return aws.ToString(r.CreatorRequestId), true
	case "Type":
		return string(r.RuleType), true
	default:
		return string(r.Status), name == "Status"
	}
}

// seenBy returns the rule as an account sees it.
func (r *rule) seenBy(tx *cloud.Tx) types.ResolverRule {
	seen := r.ResolverRule
	switch {
	case tx != r.tx:
		seen.ShareStatus = types.ShareStatusSharedWithMe
	case len(r.spokes) > 0:
		seen.ShareStatus = types.ShareStatusSharedByMe
	default:
		seen.ShareStatus = types.ShareStatusNotShared
	}
	return seen
}

func (r *rule) enter(status types.ResolverRuleStatus, message string) {
	r.timer.Stop()
	r.Status, r.StatusMessage, r.ModificationTime = status, &message, now(r.tx)
	r.tx.Entered(RuleType, *r.Id, string(status), status == types.ResolverRuleStatusComplete || status == types.ResolverRuleStatusUpdating)
}

// unshare takes the rule from an account, and so from that account's VPCs.
func (r *rule) unshare(spoke *cloud.Tx) {
	delete(r.spokes, spoke)
	in(spoke, r.region).rules.Delete(*r.Id)
	for a := range r.associations {
		if a.tx == spoke {
			a.remove()
		}
	}
}

func sameDomain(a, b *rule) bool { return strings.EqualFold(*a.DomainName, *b.DomainName) }

// addRule adds a rule, and returns it with its entry for the ledger.
func addRule(tx *cloud.Tx, region string, req *sdk.CreateResolverRuleInput) (*rule, cloud.Resource) {
	domain := strings.TrimSuffix(*req.DomainName, ".") + "."
	if !cloud.State[settings](tx).keepCase {
		domain = strings.ToLower(domain)
	}
	id := newID("rslvr-rr-")
	r := &rule{
		tx: tx, region: region, tags: tagMap(req.Tags), spokes: map[*cloud.Tx]bool{}, associations: map[*association]bool{},
		ResolverRule: types.ResolverRule{
			Id: id, Arn: aws.String(tx.ARN(Service, region, "resolver-rule/"+*id)), OwnerId: &tx.AccountID,
			CreatorRequestId: req.CreatorRequestId, CreationTime: now(tx), ModificationTime: now(tx),
			Name: req.Name, DomainName: &domain, RuleType: req.RuleType, Status: types.ResolverRuleStatusComplete,
			ResolverEndpointId: req.ResolverEndpointId, TargetIps: withDefaults(req.TargetIps),
		},
	}
	in(tx, region).rules.Put(*id, r)
	return r, cloud.Resource{Type: RuleType, ID: *id, Name: aws.ToString(req.Name), Region: region, Tags: r.tags}
}

func withDefaults(targets []types.TargetAddress) []types.TargetAddress {
	targets = slices.Clone(targets)
	for i, t := range targets {
		targets[i].Port, targets[i].Protocol = cmp.Or(t.Port, aws.Int32(53)), cmp.Or(t.Protocol, types.ProtocolDo53)
	}
	return targets
}

func checkForwarding(c *cloud.Call, typ types.RuleTypeOption, endpointID *string, targets []types.TargetAddress) error {
	switch {
	case typ == types.RuleTypeOptionRecursive:
		return invalid("Only Resolver can create rules of type RECURSIVE.")
	case typ == types.RuleTypeOptionSystem && (endpointID != nil || len(targets) > 0):
		return invalid("A SYSTEM rule takes neither ResolverEndpointId nor TargetIps.")
	case typ == types.RuleTypeOptionForward && (endpointID == nil || len(targets) == 0):
		return invalid("A FORWARD rule needs ResolverEndpointId and TargetIps.")
	case endpointID == nil:
		return nil
	}
	e := in(c.Tx, c.Region).endpoints.Get(*endpointID)
	if e == nil {
		return missing("Resolver endpoint", endpointID)
	}
	if e.Direction != types.ResolverEndpointDirectionOutbound {
		return refuse("InvalidRequestException", "Resolver endpoint '%s' is not outbound.", *endpointID)
	}
	return nil
}

func createRule(c *cloud.Call, req *sdk.CreateResolverRuleInput) (any, error) {
	if n := len(aws.ToString(req.DomainName)); n == 0 || n > 256 {
		return nil, invalid("DomainName must have from 1 to 256 characters.")
	}
	if err := cmp.Or(checkName(req.Name), checkForwarding(c, req.RuleType, req.ResolverEndpointId, req.TargetIps)); err != nil {
		return nil, err
	}
	for _, r := range in(c.Tx, c.Region).rules.All() {
		if r.tx == c.Tx && r.CreatorRequestId != nil && *r.CreatorRequestId == aws.ToString(req.CreatorRequestId) {
			return cloud.Object{"ResolverRule": r.seenBy(c.Tx)}, nil
		}
	}
	r, entry := addRule(c.Tx, c.Region, req)
	c.Created(entry, string(r.Status), true)
	return cloud.Object{"ResolverRule": r.seenBy(c.Tx)}, nil
}

func getRule(c *cloud.Call, req *sdk.GetResolverRuleInput) (any, error) {
	r, err := find(c, &in(c.Tx, c.Region).rules, RuleType, "Resolver rule", req.ResolverRuleId)
	if err != nil {
		return nil, err
	}
	return cloud.Object{"ResolverRule": r.seenBy(c.Tx)}, nil
}

func listRules(c *cloud.Call, req *listing) (any, error) {
	var seen cloud.Table[rule]
	for id, r := range in(c.Tx, c.Region).rules.All() {
		seen.Put(id, &rule{ResolverRule: r.seenBy(c.Tx)})
	}
	// Every account lists this one, which it can neither change nor tag.
	internet := "rslvr-autodefined-rr-internet-resolver"
	seen.Put(internet, &rule{ResolverRule: types.ResolverRule{
		Id: &internet, Arn: aws.String("arn:aws:route53resolver:" + c.Region + "::autodefined-rule/" + internet),
		Name: aws.String("Internet Resolver"), OwnerId: aws.String("Route 53 Resolver"), DomainName: aws.String("."),
		RuleType: types.RuleTypeOptionRecursive, Status: types.ResolverRuleStatusComplete, ShareStatus: types.ShareStatusNotShared,
	}})
	return list(c, &seen, RuleType, "ResolverRules", req)
}

func ownRule(c *cloud.Call, id *string) (*rule, error) {
	r, err := find(c, &in(c.Tx, c.Region).rules, RuleType, "Resolver rule", id)
	if err == nil && r.tx != c.Tx {
		return nil, refuse("InvalidRequestException", "Resolver rule '%s' belongs to another account.", *id)
	}
	return r, err
}

func updateRule(c *cloud.Call, req *sdk.UpdateResolverRuleInput) (any, error) {
	r, err := ownRule(c, req.ResolverRuleId)
	if err != nil {
		return nil, err
	}
	if r.Status == types.ResolverRuleStatusUpdating || r.Status == types.ResolverRuleStatusDeleting {
		return nil, refuse("ResourceUnavailableException", "Resolver rule '%s' is %s.", *r.Id, r.Status)
	}
	to := cmp.Or(req.Config, &types.ResolverRuleConfig{})
	endpointID, targets := cmp.Or(to.ResolverEndpointId, r.ResolverEndpointId), r.TargetIps
	if to.TargetIps != nil {
		targets = withDefaults(to.TargetIps)
	}
	if err := cmp.Or(checkName(to.Name), checkForwarding(c, r.RuleType, endpointID, targets)); err != nil {
		return nil, err
	}
	r.Name, r.ResolverEndpointId, r.TargetIps = cmp.Or(to.Name, r.Name), endpointID, targets
	r.enter(types.ResolverRuleStatusUpdating, "")
	r.timer = c.After(RuleUpdate, func() { r.enter(types.ResolverRuleStatusComplete, "") })
	return cloud.Object{"ResolverRule": r.seenBy(c.Tx)}, nil
}

func deleteRule(c *cloud.Call, req *sdk.DeleteResolverRuleInput) (any, error) {
	r, err := ownRule(c, req.ResolverRuleId)
	if err != nil {
		return nil, err
	}
	for spoke := range r.spokes {
		c.Peer(spoke.AccountID) // Lets its disassociations end.
	}
	for a := range r.associations {
		if a.tx == c.Tx || !cloud.State[settings](c.Tx).deleteOverSpokes {
			return nil, refuse("ResourceInUseException", "Please disassociate resolver rule '%s' from its VPCs before deleting it.", *r.Id)
		}
	}
	if r.Status != types.ResolverRuleStatusDeleting {
		for spoke := range r.spokes {
			r.unshare(spoke)
		}
		r.enter(types.ResolverRuleStatusDeleting, "")
		r.timer = c.After(RuleDelete, func() {
			in(r.tx, r.region).rules.Delete(*r.Id)
			r.tx.Deleted(RuleType, *r.Id)
		})
	}
	return cloud.Object{"ResolverRule": r.seenBy(c.Tx)}, nil
}
