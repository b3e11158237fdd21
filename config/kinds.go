package config

import (
	"github.com/provider-candor/provider-candor/config/cloudwatchlogs"
	"github.com/provider-candor/provider-candor/config/cockroach"
	"github.com/provider-candor/provider-candor/config/ec2"
	"github.com/provider-candor/provider-candor/config/firehose"
	"github.com/provider-candor/provider-candor/config/iam"
	"github.com/provider-candor/provider-candor/config/kafka"
	"github.com/provider-candor/provider-candor/config/kafkaconnect"
	"github.com/provider-candor/provider-candor/config/kms"
	"github.com/provider-candor/provider-candor/config/mwaaserverless"
	"github.com/provider-candor/provider-candor/config/route53resolver"
	"github.com/provider-candor/provider-candor/config/s3"
	"github.com/provider-candor/provider-candor/internal/kind"
)

// Kinds lists what the provider serves.
func Kinds() []kind.Kind {
	return []kind.Kind{
		cloudwatchlogs.Group(),
		cockroach.Cluster(),
		cockroach.CMEK(),
		ec2.LaunchTemplate(),
		ec2.SecurityGroup(),
		ec2.SecurityGroupRule(),
		ec2.Subnet(),
		ec2.VPC(),
		firehose.DeliveryStream(),
		iam.Role(),
		iam.RolePolicy(),
		kafka.Cluster(),
		kafka.Configuration(),
		kafkaconnect.Connector(),
		kafkaconnect.CustomPlugin(),
		kafkaconnect.WorkerConfiguration(),
		kms.Key(),
		mwaaserverless.Workflow(),
		route53resolver.Endpoint(),
		route53resolver.Rule(),
		route53resolver.RuleAssociation(),
		s3.Bucket(),
		s3.Object(),
	}
}
