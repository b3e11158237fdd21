package resolver

import (
	"cmp"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	sdk "github.com/aws/aws-sdk-go-v2/service/route53resolver"
	"github.com/aws/aws-sdk-go-v2/service/route53resolver/types"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

const minAddresses = 2

type endpoint struct {
	types.ResolverEndpoint

	tx        *cloud.Tx
	tags      map[string]string
	addresses []types.IpAddressResponse
	timer     *cloud.Timer
}

func (e *endpoint) id() string { return *e.Id }

func (e *endpoint) field(name string) (string, bool) {
	switch name {
	case "Name":
		return aws.ToString(e.Name), true
	case "HostVPCId":
		return aws.ToString(e.HostVPCId), true
	case "Direction":
		return string(e.Direction), true
	case "CreatorRequestId":
		return aws.ToString(e.CreatorRequestId), true
	default:
		return string(e.Status), name == "Status"
	}
}

func (e *endpoint) enter(status types.ResolverEndpointStatus, message string) {
	e.timer.Stop()
	e.Status, e.StatusMessage, e.ModificationTime = status, &message, now(e.tx)
	e.IpAddressCount = aws.Int32(int32(len(e.addresses))) //nolint:gosec // A request cannot hold that many.
	serving := []types.ResolverEndpointStatus{
		types.ResolverEndpointStatusOperational, types.ResolverEndpointStatusUpdating, types.ResolverEndpointStatusAutoRecovering,
	}
	e.tx.Entered(EndpointType, *e.Id, string(status), slices.Contains(serving, status))
}

// work keeps the endpoint in a state for a phase, and returns the call's reply.
func (e *endpoint) work(status types.ResolverEndpointStatus, p cloud.Phase) (any, error) {
	e.enter(status, "")
	e.timer = e.tx.After(p, func() { e.enter(types.ResolverEndpointStatusOperational, "This Resolver Endpoint is operational.") })
	return cloud.Object{"ResolverEndpoint": e}, nil
}

func createEndpoint(c *cloud.Call, req *sdk.CreateResolverEndpointInput) (any, error) {
	if err := checkName(req.Name); err != nil {
		return nil, err
	}
	if len(req.IpAddresses) < minAddresses {
		return nil, invalid("Resolver endpoint needs to have at least %d IP addresses.", minAddresses)
	}
	for _, g := range req.SecurityGroupIds {
		if c.Missing("ec2.SecurityGroup", g) {
			return nil, invalid("The security group '%s' does not exist.", g)
		}
	}
	subnets := make([]subnet, len(req.IpAddresses))
	for i, a := range req.IpAddresses {
		var err error
		if subnets[i], err = describeSubnet(c, a.SubnetId); err != nil {
			return nil, err
		}
	}
	r := in(c.Tx, c.Region)
	for _, e := range r.endpoints.All() {
		if aws.ToString(e.CreatorRequestId) == aws.ToString(req.CreatorRequestId) {
			return cloud.Object{"ResolverEndpoint": e}, nil
		}
	}

	id := newID("rslvr-in-")
	if req.Direction == types.ResolverEndpointDirectionOutbound {
		id = newID("rslvr-out-")
	}
	e := &endpoint{tx: c.Tx, tags: tagMap(req.Tags), ResolverEndpoint: types.ResolverEndpoint{
		Id: id, Arn: aws.String(c.ARN(Service, c.Region, "resolver-endpoint/"+*id)), CreatorRequestId: req.CreatorRequestId,
		CreationTime: now(c.Tx), Name: req.Name, Direction: req.Direction, HostVPCId: &subnets[0].VPC,
		SecurityGroupIds: req.SecurityGroupIds, Protocols: req.Protocols,
		ResolverEndpointType:      cmp.Or(req.ResolverEndpointType, types.ResolverEndpointTypeIpv4),
		RniEnhancedMetricsEnabled: req.RniEnhancedMetricsEnabled, TargetNameServerMetricsEnabled: req.TargetNameServerMetricsEnabled,
	}}
	if len(e.Protocols) == 0 {
		e.Protocols = []types.Protocol{types.ProtocolDo53}
	}
	for i, a := range req.IpAddresses {
		if err := e.attach(r, subnets[i], a.Ip, a.Ipv6); err != nil {
			return nil, err
		}
	}
	r.endpoints.Put(*id, e)
	uses := slices.Clone(req.SecurityGroupIds)
	for _, s := range subnets {
		uses = append(uses, s.ID)
	}
	c.Created(cloud.Resource{Type: EndpointType, ID: *id, Name: aws.ToString(req.Name), Tags: e.tags, Uses: uses}, "CREATING", false)
	return e.work(types.ResolverEndpointStatusCreating, EndpointCreate)
}

func findEndpoint(c *cloud.Call, id *string) (*endpoint, error) {
	return find(c, &in(c.Tx, c.Region).endpoints, EndpointType, "Resolver endpoint", id)
}

// idleEndpoint returns an endpoint that can take a change.
func idleEndpoint(c *cloud.Call, id *string) (*endpoint, error) {
	e, err := findEndpoint(c, id)
	if err == nil && e.Status != types.ResolverEndpointStatusOperational && e.Status != types.ResolverEndpointStatusActionNeeded {
		return nil, refuse("InvalidRequestException", "Resolver endpoint '%s' is %s.", *id, e.Status)
	}
	return e, err
}

func getEndpoint(c *cloud.Call, req *sdk.GetResolverEndpointInput) (any, error) {
	e, err := findEndpoint(c, req.ResolverEndpointId)
	return cloud.Object{"ResolverEndpoint": e}, err
}

func listEndpoints(c *cloud.Call, req *listing) (any, error) {
	return list(c, &in(c.Tx, c.Region).endpoints, EndpointType, "ResolverEndpoints", req)
}

func updateEndpoint(c *cloud.Call, req *sdk.UpdateResolverEndpointInput) (any, error) {
	e, err := idleEndpoint(c, req.ResolverEndpointId)
	if err := cmp.Or(err, checkName(req.Name)); err != nil {
		return nil, err
	}
	e.Name, e.ResolverEndpointType = cmp.Or(req.Name, e.Name), cmp.Or(req.ResolverEndpointType, e.ResolverEndpointType)
	e.RniEnhancedMetricsEnabled = cmp.Or(req.RniEnhancedMetricsEnabled, e.RniEnhancedMetricsEnabled)
	e.TargetNameServerMetricsEnabled = cmp.Or(req.TargetNameServerMetricsEnabled, e.TargetNameServerMetricsEnabled)
	if len(req.Protocols) > 0 {
		e.Protocols = req.Protocols
	}
	return e.work(types.ResolverEndpointStatusUpdating, EndpointUpdate)
}

func deleteEndpoint(c *cloud.Call, req *sdk.DeleteResolverEndpointInput) (any, error) {
	e, err := findEndpoint(c, req.ResolverEndpointId)
	if err != nil {
		return nil, err
	}
	r := in(c.Tx, c.Region)
	for _, user := range r.rules.All() {
		if aws.ToString(user.ResolverEndpointId) == *e.Id {
			return nil, refuse("InvalidRequestException", "Cannot delete resolver endpoint '%s' while resolver rules use it.", *e.Id)
		}
	}
	if e.Status != types.ResolverEndpointStatusDeleting {
		e.enter(types.ResolverEndpointStatusDeleting, "")
		e.timer = c.After(EndpointDelete, func() {
			r.endpoints.Delete(*e.Id)
			e.tx.Deleted(EndpointType, *e.Id)
		})
	}
	return cloud.Object{"ResolverEndpoint": e}, nil
}
