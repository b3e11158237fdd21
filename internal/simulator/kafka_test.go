package simulator_test

import (
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	sdk "github.com/aws/aws-sdk-go-v2/service/kafka"
	"github.com/aws/aws-sdk-go-v2/service/kafka/types"

	"github.com/provider-candor/provider-candor/internal/simulator/kafka"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
)

const badRequest = "BadRequestException"

func clusterInput(subnets ...string) *sdk.CreateClusterInput {
	return &sdk.CreateClusterInput{
		ClusterName: aws.String("events"), KafkaVersion: aws.String("3.7.x"), NumberOfBrokerNodes: aws.Int32(2),
		BrokerNodeGroupInfo:  &types.BrokerNodeGroupInfo{InstanceType: aws.String("kafka.t3.small"), ClientSubnets: subnets},
		ClientAuthentication: &types.ClientAuthentication{Sasl: &types.Sasl{Iam: &types.Iam{Enabled: aws.Bool(true)}}},
		Tags:                 map[string]string{"team": "a"},
	}
}

func TestClusterLifecycle(t *testing.T) {
	b := newBed(t)
	ctx, client := t.Context(), sdk.NewFromConfig(b.config())
	config := must(client.CreateConfiguration(ctx, &sdk.CreateConfigurationInput{Name: aws.String("c"), ServerProperties: []byte("a=1")})).Arn
	in := clusterInput("subnet-a", "subnet-b")
	in.ConfigurationInfo = &types.ConfigurationInfo{Arn: config, Revision: aws.Int64(1)}
	arn := must(client.CreateCluster(ctx, in)).ClusterArn
	describe := func() *types.ClusterInfo {
		return must(client.DescribeCluster(ctx, &sdk.DescribeClusterInput{ClusterArn: arn})).ClusterInfo
	}
	brokers := func() (*sdk.GetBootstrapBrokersOutput, error) {
		return client.GetBootstrapBrokers(ctx, &sdk.GetBootstrapBrokersInput{ClusterArn: arn})
	}

	expect(t, "second create", "ConflictException", outcome(client.CreateCluster(ctx, in)))
	expect(t, "one subnet", badRequest, outcome(client.CreateCluster(ctx, clusterInput("subnet-a"))))
	expect(t, "delete while creating", badRequest, outcome(client.DeleteCluster(ctx, &sdk.DeleteClusterInput{ClusterArn: arn})))
	expect(t, "brokers while creating", badRequest, outcome(brokers()))
	kafka.In(b.Account).Set(kafka.Switches{BrokersInAnyState: true})
	expect(t, "brokers with the switch", succeeded, outcome(brokers()))

	b.Advance(phase)
	expect(t, "state", types.ClusterStateActive, describe().State)
	lists := must(brokers())
	expect(t, "IAM listeners", 2, strings.Count(*lists.BootstrapBrokerStringSaslIam, ":9098"))
	expect(t, "TLS listeners", nil, lists.BootstrapBrokerStringTls)
	listed := must(client.ListClustersV2(ctx, &sdk.ListClustersV2Input{ClusterNameFilter: aws.String("eve")})).ClusterInfoList
	expect(t, "listed tags", in.Tags, listed[0].Tags)

	grow := func(version *string) (*sdk.UpdateBrokerCountOutput, error) {
		return client.UpdateBrokerCount(ctx, &sdk.UpdateBrokerCountInput{ClusterArn: arn, CurrentVersion: version, TargetNumberOfBrokerNodes: aws.Int32(4)})
	}
	expect(t, "stale version", badRequest, outcome(grow(aws.String("old"))))
	kafka.In(b.Account).FailNext(kafka.ClusterUpdate, 1, msk.Reason{Code: "NoCapacity"})
	for _, want := range []struct {
		state   string
		brokers int32
	}{{"UPDATE_FAILED", 2}, {"UPDATE_COMPLETE", 4}} {
		op := must(grow(describe().CurrentVersion)).ClusterOperationArn
		expect(t, "state during an update", types.ClusterStateUpdating, describe().State)
		b.Advance(phase)
		expect(t, "operation", want.state, *must(client.DescribeClusterOperation(ctx, &sdk.DescribeClusterOperationInput{ClusterOperationArn: op})).ClusterOperationInfo.OperationState)
		expect(t, "brokers", want.brokers, *describe().NumberOfBrokerNodes)
	}

	expect(t, "configuration in use", badRequest, outcome(client.DeleteConfiguration(ctx, &sdk.DeleteConfigurationInput{Arn: config})))
	must(client.DeleteCluster(ctx, &sdk.DeleteClusterInput{ClusterArn: arn}))
	b.Advance(phase)
	expect(t, "after the delete", "NotFoundException", outcome(client.DescribeClusterV2(ctx, &sdk.DescribeClusterV2Input{ClusterArn: arn})))
}

func TestConfigurationRevisions(t *testing.T) {
	b := newBed(t)
	ctx, client := t.Context(), sdk.NewFromConfig(b.config())
	arn := aws.String(kafka.In(b.Account).SeedConfiguration(region, "c", "a=1"))
	must(client.UpdateConfiguration(ctx, &sdk.UpdateConfigurationInput{Arn: arn, ServerProperties: []byte("a=2")}))
	for revision, want := range map[int64]string{1: "a=1", 2: "a=2"} {
		out := must(client.DescribeConfigurationRevision(ctx, &sdk.DescribeConfigurationRevisionInput{Arn: arn, Revision: &revision}))
		expect(t, "properties", want, string(out.ServerProperties))
	}
	must(client.DeleteConfiguration(ctx, &sdk.DeleteConfigurationInput{Arn: arn}))
	b.Advance(phase)
	expect(t, "after the delete", badRequest, outcome(client.DescribeConfiguration(ctx, &sdk.DescribeConfigurationInput{Arn: arn})))
}
