package resolver

import (
	"encoding/xml"
	"fmt"
	"net/netip"
	"net/url"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/route53resolver/types"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

// reservedAddresses is how many addresses AWS keeps at the start of a subnet.
const reservedAddresses = 4

type subnet struct {
	ID    string       `xml:"subnetSet>item>subnetId"`
	VPC   string       `xml:"subnetSet>item>vpcId"`
	Range netip.Prefix `xml:"subnetSet>item>cidrBlock"`
}

// describeSubnet asks moto, and so releases the lock.
func describeSubnet(c *cloud.Call, id *string) (s subnet, err error) {
	reply, err := c.AskQuery("ec2", url.Values{"Action": {"DescribeSubnets"}, "SubnetId.1": {aws.ToString(id)}})
	if err != nil {
		return s, err
	}
	if !reply.OK() {
		return s, invalid("The subnet ID '%s' does not exist.", aws.ToString(id))
	}
	if err := xml.Unmarshal(reply.Body, &s); err != nil {
		return s, fmt.Errorf("cannot parse subnet: %w", err)
	}
	return s, nil
}

// attach gives the endpoint an address: the first free one if ip is nil.
func (e *endpoint) attach(r *region, s subnet, ip, ipv6 *string) error {
	if s.VPC != *e.HostVPCId {
		return invalid("All subnets must be in the same VPC.")
	}
	used := slices.Clone(e.addresses)
	for _, other := range r.endpoints.All() {
		used = append(used, other.addresses...)
	}
	free := func(a netip.Addr) bool {
		return !slices.ContainsFunc(used, func(u types.IpAddressResponse) bool { return *u.SubnetId == s.ID && *u.Ip == a.String() })
	}
	addr, _ := netip.ParseAddr(aws.ToString(ip)) // No range contains the zero Addr.
	if ip == nil {
		addr = s.Range.Addr()
		for i := 0; i < reservedAddresses || !free(addr); i++ {
			addr = addr.Next()
		}
	}
	if !s.Range.Contains(addr) || !free(addr) {
		return invalid("The IP address '%s' is not available in subnet '%s'.", addr, s.ID)
	}
	e.addresses = append(e.addresses, types.IpAddressResponse{
		IpId: newID("rni-"), SubnetId: &s.ID, Ip: aws.String(addr.String()), Ipv6: ipv6, Status: types.IpAddressStatusAttached,
	})
	return nil
}

func listAddresses(c *cloud.Call, req *addressRequest) (any, error) {
	e, err := findEndpoint(c, req.Endpoint)
	if err != nil {
		return nil, err
	}
	return cloud.Object{"IpAddresses": e.addresses}, nil
}

type addressRequest struct {
	Endpoint *string               `json:"ResolverEndpointId"`
	Address  types.IpAddressUpdate `json:"IpAddress"`
}

func addAddress(c *cloud.Call, req *addressRequest) (any, error) {
	s, err := describeSubnet(c, req.Address.SubnetId)
	if err != nil {
		return nil, err
	}
	e, err := idleEndpoint(c, req.Endpoint)
	if err != nil {
		return nil, err
	}
	if err := e.attach(in(c.Tx, c.Region), s, req.Address.Ip, req.Address.Ipv6); err != nil {
		return nil, err
	}
	return e.work(types.ResolverEndpointStatusUpdating, EndpointUpdate)
}

func removeAddress(c *cloud.Call, req *addressRequest) (any, error) {
	e, err := idleEndpoint(c, req.Endpoint)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(e.addresses, func(a types.IpAddressResponse) bool {
		return *a.IpId == aws.ToString(req.Address.IpId) || *a.Ip == aws.ToString(req.Address.Ip)
	})
	if i < 0 {
		return nil, missing("IP address", req.Address.IpId)
	}
	if len(e.addresses) <= minAddresses {
		return nil, refuse("InvalidRequestException", "Resolver endpoint needs to have at least %d IP addresses.", minAddresses)
	}
	e.addresses = slices.Delete(e.addresses, i, i+1)
	return e.work(types.ResolverEndpointStatusUpdating, EndpointUpdate)
}
