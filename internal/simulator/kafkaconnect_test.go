package simulator_test

import (
	"encoding/base64"
	"fmt"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	sdk "github.com/aws/aws-sdk-go-v2/service/kafkaconnect"
	"github.com/aws/aws-sdk-go-v2/service/kafkaconnect/types"

	"github.com/provider-candor/provider-candor/internal/simulator/kafka"
	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
)

var converters = base64.StdEncoding.EncodeToString([]byte("key.converter=a\nvalue.converter=b\n"))

func (b *bed) connect() *sdk.Client { return sdk.NewFromConfig(b.config()) }

func (b *bed) createPlugin(name, bucket string) (*sdk.CreateCustomPluginOutput, error) {
	return b.connect().CreateCustomPlugin(b.t.Context(), &sdk.CreateCustomPluginInput{
		Name: &name, ContentType: types.CustomPluginContentTypeZip,
		Location: &types.CustomPluginLocation{S3Location: &types.S3Location{BucketArn: aws.String("arn:aws:s3:::" + bucket), FileKey: aws.String("p.zip")}},
	})
}

// connectorInput describes an IAM connector, with a plugin of its own.
func (b *bed) connectorInput(servers string) *sdk.CreateConnectorInput {
	plugin := kafkaconnect.In(b.Account).SeedPlugin(region, "plugin", nil)
	return &sdk.CreateConnectorInput{
		ConnectorName: aws.String("sink"), KafkaConnectVersion: aws.String("3.7.x"), ServiceExecutionRoleArn: aws.String("arn:aws:iam::1:role/r"),
		Capacity:                         &types.Capacity{ProvisionedCapacity: &types.ProvisionedCapacity{McuCount: 1, WorkerCount: 1}},
		ConnectorConfiguration:           map[string]string{"connector.class": "Sink"},
		KafkaCluster:                     &types.KafkaCluster{ApacheKafkaCluster: &types.ApacheKafkaCluster{BootstrapServers: &servers, Vpc: &types.Vpc{Subnets: []string{"subnet-a"}}}},
		KafkaClusterClientAuthentication: &types.KafkaClusterClientAuthentication{AuthenticationType: "IAM"},
		KafkaClusterEncryptionInTransit:  &types.KafkaClusterEncryptionInTransit{EncryptionType: "TLS"},
		Plugins:                          []types.Plugin{{CustomPlugin: &types.CustomPlugin{CustomPluginArn: &plugin, Revision: 1}}},
	}
}

func (b *bed) describe(arn *string) *sdk.DescribeConnectorOutput {
	return must(b.connect().DescribeConnector(b.t.Context(), &sdk.DescribeConnectorInput{ConnectorArn: arn}))
}

func (b *bed) scale(arn, version *string, workers int32) (*sdk.UpdateConnectorOutput, error) {
	return b.connect().UpdateConnector(b.t.Context(), &sdk.UpdateConnectorInput{
		ConnectorArn: arn, CurrentVersion: version,
		Capacity: &types.CapacityUpdate{ProvisionedCapacity: &types.ProvisionedCapacityUpdate{McuCount: 1, WorkerCount: workers}},
	})
}

func TestConnectorNeedsItsBrokers(t *testing.T) {
	t.Parallel()
	cases := map[string]struct {
		servers func(kafka.Seeded) string
		want    types.ConnectorState
	}{
		"Matching":      {func(c kafka.Seeded) string { return c.IAM }, "RUNNING"},
		"WrongListener": {func(c kafka.Seeded) string { return c.TLS }, "FAILED"},
		"NoCluster":     {func(kafka.Seeded) string { return "nowhere.invalid:9098" }, "FAILED"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			in := b.connectorInput(tc.servers(kafka.In(b.Account).SeedCluster(region, "events", nil)))
			arn := must(b.connect().CreateConnector(t.Context(), in)).ConnectorArn
			expect(t, "first state", types.ConnectorStateCreating, b.describe(arn).ConnectorState)
			b.Advance(phase)
			expect(t, "last state", tc.want, b.describe(arn).ConnectorState)
			expect(t, "has a reason", tc.want == "FAILED", b.describe(arn).StateDescription != nil)
			expect(t, "second create", "ConflictException", outcome(b.connect().CreateConnector(t.Context(), in)))
		})
	}
}

func TestConnectorRefusals(t *testing.T) {
	t.Parallel()
	cases := map[string]struct {
		edit func(*sdk.CreateConnectorInput)
		want string
	}{
		"BothModes": {func(in *sdk.CreateConnectorInput) {
			in.Capacity.AutoScaling = &types.AutoScaling{McuCount: 1, MinWorkerCount: 1, MaxWorkerCount: 2}
		}, badRequest},
		"MCUs":     {func(in *sdk.CreateConnectorInput) { in.Capacity.ProvisionedCapacity.McuCount = 3 }, badRequest},
		"Revision": {func(in *sdk.CreateConnectorInput) { in.Plugins[0].CustomPlugin.Revision = 2 }, badRequest},
		"NoPlugin": {func(in *sdk.CreateConnectorInput) { *in.Plugins[0].CustomPlugin.CustomPluginArn += "x" }, "NotFoundException"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			in := b.connectorInput("b:9098")
			tc.edit(in)
			expect(t, "outcome", tc.want, outcome(b.connect().CreateConnector(t.Context(), in)))
		})
	}
}

func TestConnectorUpdate(t *testing.T) {
	t.Parallel()
	type result struct {
		Operation, Connector, Error string
		Workers                     int32
		NewVersion                  bool
	}
	cases := map[string]struct {
		switches                       kafkaconnect.Switches
		failedUpdates, failedRollbacks int
		want                           result
	}{
		"Succeeds":      {want: result{"UPDATE_COMPLETE", "RUNNING", "", 2, true}},
		"RolledBack":    {failedUpdates: 1, want: result{"ROLLBACK_COMPLETE", "RUNNING", "Update", 1, true}},
		"RollbackFails": {failedUpdates: 1, failedRollbacks: 1, want: result{"ROLLBACK_FAILED", "FAILED", "Rollback", 1, true}},
		"Switched": {
			switches:      kafkaconnect.Switches{FailedUpdateKeepsVersion: true, FailedUpdateSkipsRollback: true},
			failedUpdates: 1, want: result{"UPDATE_FAILED", "RUNNING", "Update", 1, false},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			controls := kafkaconnect.In(b.Account)
			controls.Set(tc.switches)
			controls.RollBackUpdates(tc.failedUpdates, msk.Reason{Code: "Update"})
			controls.FailNext(kafkaconnect.ConnectorRollback, tc.failedRollbacks, msk.Reason{Code: "Rollback"})
			arn := aws.String(controls.SeedConnector(kafkaconnect.Seed{Region: region, Name: "sink"}))
			version := b.describe(arn).CurrentVersion

			expect(t, "stale version", badRequest, outcome(b.scale(arn, aws.String("old"), 2)))
			expect(t, "no change", badRequest, outcome(b.scale(arn, version, 1)))
			must(b.scale(arn, version, 2))
			expect(t, "busy", badRequest, outcome(b.scale(arn, version, 3)))
			b.Advance(2 * phase)

			listed := must(b.connect().ListConnectorOperations(t.Context(), &sdk.ListConnectorOperationsInput{ConnectorArn: arn})).ConnectorOperations
			op := must(b.connect().DescribeConnectorOperation(t.Context(), &sdk.DescribeConnectorOperationInput{ConnectorOperationArn: listed[0].ConnectorOperationArn}))
			now := b.describe(arn)
			got := result{string(op.ConnectorOperationState), string(now.ConnectorState), "", now.Capacity.ProvisionedCapacity.WorkerCount, *now.CurrentVersion != *version}
			if op.ErrorInfo != nil {
				got.Error = *op.ErrorInfo.Code
			}
			expect(t, "ending", tc.want, got)
		})
	}
}

func TestConnectorDelete(t *testing.T) {
	b := newBed(t)
	ctx, controls := t.Context(), kafkaconnect.In(b.Account)
	in := b.connectorInput("b:9098")
	arn := must(b.connect().CreateConnector(ctx, in)).ConnectorArn
	deletePlugin := func() string {
		return outcome(b.connect().DeleteCustomPlugin(ctx, &sdk.DeleteCustomPluginInput{CustomPluginArn: in.Plugins[0].CustomPlugin.CustomPluginArn}))
	}
	deleteConnector := func() string {
		return outcome(b.connect().DeleteConnector(ctx, &sdk.DeleteConnectorInput{ConnectorArn: arn}))
	}

	expect(t, "plugin in use", badRequest, deletePlugin())
	controls.Set(kafkaconnect.Switches{RefuseBusyDelete: true, ConflictWhenBusy: true})
	expect(t, "while creating, with the switches", "ConflictException", deleteConnector())
	controls.Set(kafkaconnect.Switches{})

	controls.FailNext(kafkaconnect.ConnectorDelete, 1, msk.Reason{Code: "InvalidInput.WorkerLogsError"})
	expect(t, "while creating", succeeded, deleteConnector())
	b.Advance(phase)
	expect(t, "failed delete", "InvalidInput.WorkerLogsError", *b.describe(arn).StateDescription.Code)

	expect(t, "second delete", succeeded, deleteConnector())
	b.Advance(phase)
	expect(t, "once gone", "NotFoundException", deleteConnector())
	expect(t, "plugin no longer in use", succeeded, deletePlugin())
}

func TestPluginWithoutObject(t *testing.T) {
	b := newBed(t)
	b.Strict()
	arn := must(b.createPlugin("p", "absent")).CustomPluginArn
	b.Advance(phase)
	out := must(b.connect().DescribeCustomPlugin(t.Context(), &sdk.DescribeCustomPluginInput{CustomPluginArn: arn}))
	expect(t, "state", types.CustomPluginStateCreateFailed, out.CustomPluginState)
	expect(t, "has a revision", false, out.LatestRevision != nil)

	kafkaconnect.In(b.Account).Set(kafkaconnect.Switches{RefuseMissingObject: true})
	expect(t, "with the switch", badRequest, outcome(b.createPlugin("q", "absent")))
}

func TestPagingSurvivesDeletes(t *testing.T) {
	b := newBed(t)
	controls := kafkaconnect.In(b.Account)
	controls.SeedConnector(kafkaconnect.Seed{Region: region, Name: "other"})
	for i := range 250 {
		controls.SeedConnector(kafkaconnect.Seed{Region: region, Name: fmt.Sprint("fleet-", i)})
	}
	var sizes []int
	pages := sdk.NewListConnectorsPaginator(b.connect(), &sdk.ListConnectorsInput{MaxResults: aws.Int32(100), ConnectorNamePrefix: aws.String("fleet-")})
	for pages.HasMorePages() {
		page := must(pages.NextPage(t.Context())).Connectors
		sizes = append(sizes, len(page))
		expect(t, "remove", nil, controls.Remove(*page[0].ConnectorArn))
	}
	expect(t, "page sizes", []int{100, 100, 50}, sizes)
	expect(t, "bad token", badRequest, outcome(b.connect().ListConnectors(t.Context(), &sdk.ListConnectorsInput{NextToken: aws.String("x")})))
}

func TestTagsAndForcedStates(t *testing.T) {
	b := newBed(t)
	ctx, controls := t.Context(), kafkaconnect.In(b.Account)
	arn := controls.SeedConnector(kafkaconnect.Seed{Region: region, Name: "sink", Tags: map[string]string{"a": "1", "b": "2"}})
	must(b.connect().TagResource(ctx, &sdk.TagResourceInput{ResourceArn: &arn, Tags: map[string]string{"c": "3"}}))
	must(b.connect().UntagResource(ctx, &sdk.UntagResourceInput{ResourceArn: &arn, TagKeys: []string{"a", "b"}}))
	expect(t, "tags", map[string]string{"c": "3"}, must(b.connect().ListTagsForResource(ctx, &sdk.ListTagsForResourceInput{ResourceArn: &arn})).Tags)
	expect(t, "tags at creation", map[string]string{"a": "1", "b": "2"}, b.Ledger()[0].Tags)

	expect(t, "force", nil, controls.ForceState(arn, "PAUSED", msk.Reason{}))
	expect(t, "state", "PAUSED", b.describe(&arn).ConnectorState)
	expect(t, "usable", false, b.Ledger()[0].UsableAt(b.Now()))
}
