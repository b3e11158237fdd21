package ec2

import (
	"context"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/provider-candor/provider-candor/internal/observe"
)

// VPC is the hook for VPCs.
type VPC struct{}

// Find implements observe.Finder. VPCs never clash.
func (VPC) Find(ctx context.Context, req observe.Request) ([]observe.Match, error) {
	return find(req, searchVPCs(ctx, req))
}

func searchVPCs(ctx context.Context, req observe.Request) searchFunc {
	return func(filters []types.Filter, token *string) (found []observe.Match, next *string, err error) {
		out, err := client(req.Session).DescribeVpcs(ctx, &ec2.DescribeVpcsInput{Filters: filters, NextToken: token})
		if err != nil {
			return nil, nil, fmt.Errorf("cannot search VPCs: %w", err)
		}
		for _, v := range out.Vpcs {
			found = append(found, match(v.VpcId, v.Tags))
		}
		return found, out.NextToken, nil
	}
}

// Subnet is the hook for subnets.
type Subnet struct{}

// Find implements observe.Finder. A subnet of the VPC with the same range is a clash.
func (Subnet) Find(ctx context.Context, req observe.Request) ([]observe.Match, error) {
	var clash []types.Filter
	if vpc, cidr := req.Spec.String("vpc_id"), req.Spec.String("cidr_block"); vpc != "" && cidr != "" {
		clash = []types.Filter{filter("vpc-id", vpc), filter("cidr-block", cidr)}
	}
	return find(req, func(filters []types.Filter, token *string) (found []observe.Match, next *string, err error) {
		out, err := client(req.Session).DescribeSubnets(ctx, &ec2.DescribeSubnetsInput{Filters: filters, NextToken: token})
		if err != nil {
			return nil, nil, fmt.Errorf("cannot search subnets: %w", err)
		}
		for _, s := range out.Subnets {
			found = append(found, match(s.SubnetId, s.Tags))
		}
		return found, out.NextToken, nil
	}, clash...)
}

// SecurityGroup is the hook for security groups.
type SecurityGroup struct{}

// Find implements observe.Finder. A group of the VPC with the same name is a clash.
func (SecurityGroup) Find(ctx context.Context, req observe.Request) ([]observe.Match, error) {
	name, vpc := req.Spec.String("name"), req.Spec.String("vpc_id")
	if name != "" && vpc == "" {
		defaults, _, err := searchVPCs(ctx, req)([]types.Filter{filter("is-default", "true")}, nil)
		if err != nil {
			return nil, err
		}
		if len(defaults) > 0 {
			vpc = defaults[0].ID
		}
	}
	var clash []types.Filter
	if name != "" && vpc != "" {
		clash = []types.Filter{filter("vpc-id", vpc), filter("group-name", name)}
	}
	return find(req, func(filters []types.Filter, token *string) (found []observe.Match, next *string, err error) {
		out, err := client(req.Session).DescribeSecurityGroups(ctx, &ec2.DescribeSecurityGroupsInput{Filters: filters, NextToken: token})
		if err != nil {
			return nil, nil, fmt.Errorf("cannot search security groups: %w", err)
		}
		for _, g := range out.SecurityGroups {
			// A name may hold an asterisk, which filters take for a wildcard.
			if m := match(g.GroupId, g.Tags); m.Owner == string(req.Object.GetUID()) || aws.ToString(g.GroupName) == name {
				found = append(found, m)
			}
		}
		return found, out.NextToken, nil
	}, clash...)
}
