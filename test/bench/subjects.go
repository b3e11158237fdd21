package main

import (
	"context"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/aws"
	sdk "github.com/aws/aws-sdk-go-v2/service/kafkaconnect"

	"github.com/provider-candor/provider-candor/internal/clients"
	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/kafka"
	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/internal/simulator/resolver"
)

var regions = []string{"us-east-1", "us-west-2", "eu-west-1", "ap-southeast-2"}

// A subject is a kind that can be measured.
type subject struct {
	name, terraform string
	// list is the operation that sweeps call.
	list string
	// targeted is true for the kind that the targets were set for.
	targeted bool
	// site prepares a region.
	site func(a *cloud.Account, region string) site
	fail func(a *cloud.Account, r *resource) error
	// complete, if set, learns what the cloud chose for seeded resources.
	complete func(ctx context.Context, s *clients.Session, byID map[string]*resource) error
}

// A site returns a new resource with the given name, which exists in the cloud
// only if it is seeded.
type site func(name string, seeded bool) *resource

// A resource is a member of a fleet.
type resource struct {
	name, region, id string
	// forProvider is its spec.forProvider, in YAML.
	forProvider string
	// unique holds the other text that sets it apart from its neighbours.
	unique string
	marker string
}

var subjects = []*subject{
	{
		name: "RuleAssociation", terraform: "aws_route53_resolver_rule_association", list: "ListResolverRuleAssociations",
		targeted: true, site: associationSite,
		fail: func(a *cloud.Account, r *resource) error {
			resolver.In(a, r.region).SetStatus(r.id, "FAILED", "The association is broken.")
			return nil
		},
	},
	{
		name: "Connector", terraform: "aws_mskconnect_connector", list: "ListConnectors", site: connectorSite, complete: connectorVersions,
		fail: func(a *cloud.Account, r *resource) error {
			return kafkaconnect.In(a).Fail(r.id, kafkaconnect.Unreachable)
		},
	},
}

func associationSite(a *cloud.Account, region string) site {
	dns := resolver.In(a, region)
	rule := dns.NewRule("example.com")
	return func(name string, seeded bool) *resource {
		vpc := resolver.NewVPCID()
		r := &resource{
			name: name, region: region, unique: vpc,
			forProvider: fmt.Sprintf("{region: %s, resolverRuleId: %s, vpcId: %s}", region, rule, vpc),
		}
		if seeded {
			r.id = dns.Associate(rule, vpc).ID
		}
		return r
	}
}

const connectorSpec = `{region: %s, name: %s, kafkaconnectVersion: 3.7.x,
    capacity: {provisionedCapacity: {mcuCount: 1, workerCount: 1}},
    connectorConfiguration: {connector.class: Sink, tasks.max: "2", topics: orders},
    kafkaCluster: {apacheKafkaCluster: {bootstrapServers: %q, vpc: {securityGroups: [%s], subnets: [%s, %s]}}},
    kafkaClusterClientAuthentication: {authenticationType: NONE},
    kafkaClusterEncryptionInTransit: {encryptionType: PLAINTEXT},
    plugin: [{customPlugin: {arn: %q, revision: 1}}], serviceExecutionRoleArn: %q}`

func connectorSite(a *cloud.Account, region string) site {
	connect := kafkaconnect.In(a)
	seed := kafkaconnect.Seed{
		Settings:         kafkaconnect.Settings{Configuration: map[string]string{"connector.class": "Sink", "tasks.max": "2", "topics": "orders"}},
		Region:           region,
		BootstrapServers: kafka.In(a).SeedCluster(region, "orders", nil).Plaintext,
		Plugin:           connect.SeedPlugin(region, "sink", nil),
		Role:             "arn:aws:iam::" + a.ID + ":role/connect",
		Subnets:          []string{"subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002"},
		SecurityGroups:   []string{"sg-0a1b2c3d4e5f60003"},
	}
	return func(name string, seeded bool) *resource {
		r := &resource{name: name, region: region, forProvider: fmt.Sprintf(connectorSpec,
			region, name, seed.BootstrapServers, seed.SecurityGroups[0], seed.Subnets[0], seed.Subnets[1], seed.Plugin, seed.Role)}
		if seed.Name = name; seeded {
			r.id = connect.SeedConnector(seed)
		}
		return r
	}
}

func connectorVersions(ctx context.Context, s *clients.Session, byID map[string]*resource) error {
	pages := sdk.NewListConnectorsPaginator(sdk.NewFromConfig(s.AWS()), &sdk.ListConnectorsInput{MaxResults: aws.Int32(100)})
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return err
		}
		for _, c := range page.Connectors {
			byID[aws.ToString(c.ConnectorArn)].unique = aws.ToString(c.CurrentVersion)
		}
	}
	return nil
}
