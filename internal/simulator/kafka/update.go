package kafka

import (
	"cmp"
	"encoding/json"
	"reflect"
	"strings"
	"time"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
)

var errStaleVersion = msk.BadRequest("The version of the cluster isn't current. Check the current version and try again.")

type operation struct {
	arn, cluster, kind, state string
	started                   time.Time
	ended                     *time.Time
	failure                   *msk.Reason
}

// updateInput is the union of the update calls' inputs.
type updateInput struct {
	settings

	CurrentVersion string        `json:"currentVersion"`
	TargetBrokers  int           `json:"targetNumberOfBrokerNodes"`
	TargetType     string        `json:"targetInstanceType"`
	TargetVersion  string        `json:"targetKafkaVersion"`
	Connectivity   connectivity  `json:"connectivityInfo"`
	Volumes        []volumeInput `json:"targetBrokerEBSVolumeInfo"`
	volumeInput
}

type volumeInput struct {
	Size       int             `json:"volumeSizeGB"`
	Throughput json.RawMessage `json:"provisionedThroughput"`
}

// over returns s with the input's fields laid over it.
func (in *updateInput) over(s settings) settings {
	text := func(field *string, value string) { *field = cmp.Or(value, *field) }
	raw := func(field *json.RawMessage, value json.RawMessage) {
		if value != nil {
			*field = value
		}
	}
	text(&s.KafkaVersion, in.TargetVersion)
	text(&s.Monitoring, in.Monitoring)
	text(&s.StorageMode, in.StorageMode)
	text(&s.Nodes.InstanceType, in.TargetType)
	text(&s.Nodes.Connectivity.Public.Type, in.Connectivity.Public.Type)
	text(&s.Nodes.Connectivity.NetworkType, in.Connectivity.NetworkType)
	text(&s.Encryption.InTransit.ClientBroker, in.Encryption.InTransit.ClientBroker)
	raw(&s.Nodes.Connectivity.VPC, in.Connectivity.VPC)
	raw(&s.OpenMonitoring, in.OpenMonitoring)
	raw(&s.Logging, in.Logging)
	raw(&s.Rebalancing, in.Rebalancing)
	for _, v := range append(in.Volumes, in.volumeInput) {
		s.Nodes.Storage.EBS.Size = cmp.Or(v.Size, s.Nodes.Storage.EBS.Size)
		raw(&s.Nodes.Storage.EBS.Throughput, v.Throughput)
	}
	s.Brokers = cmp.Or(in.TargetBrokers, s.Brokers)
	s.Authentication = cmp.Or(in.Authentication, s.Authentication)
	s.Configuration = cmp.Or(in.Configuration, s.Configuration)
	return s
}

func update(kind string) cloud.Handler {
	return msk.On(clusters, func(c *cloud.Call, r *clusterResource, in *updateInput) (any, error) {
		target := in.over(r.Data.settings)
		switch {
		case r.State != msk.Active:
			return nil, msk.BadRequest("You can't update a cluster in %s state.", r.State)
		case in.CurrentVersion != r.Data.version:
			return nil, errStaleVersion
		case reflect.DeepEqual(target, r.Data.settings):
			return nil, msk.BadRequest("The request does not include any updates to the cluster.")
		case target.Nodes.Storage.EBS.Size < r.Data.Nodes.Storage.EBS.Size:
			return nil, msk.BadRequest("To update storage, you must increase it.")
		}
		if err := target.check(c); err != nil {
			return nil, err
		}

		tx := c.Tx
		op := &operation{
			arn:     strings.Replace(r.ARN, ":cluster/", ":cluster-operation/", 1) + "/" + msk.NewID(),
			cluster: r.ARN, kind: kind, state: "UPDATE_IN_PROGRESS", started: tx.Now().UTC(),
		}
		r.Data.operations.Put(op.arn, op)
		r.Data.active = op.arn
		r.Enter(msk.Updating, nil)
		r.Then(ClusterUpdate, func() {
			op.state, op.ended = "UPDATE_FAILED", new(tx.Now().UTC())
			if op.failure = msk.PlannedFailure(tx, ClusterUpdate); op.failure == nil {
				op.state, r.Data.settings = "UPDATE_COMPLETE", target
			}
			r.Data.version = msk.NewVersion()
			r.Enter(msk.Active, nil)
		})
		return cloud.Object{"clusterArn": r.ARN, "clusterOperationArn": op.arn}, nil
	})
}

// viewOperation serves both versions of the API: clients skip the other's members.
func viewOperation(op *operation) cloud.Object {
	v := cloud.Object{
		"clusterArn": op.cluster, "clusterType": "PROVISIONED", "operationArn": op.arn, "operationState": op.state,
		"operationType": op.kind, "creationTime": op.started, "startTime": op.started, "endTime": op.ended,
	}
	if op.failure != nil {
		v["errorInfo"] = cloud.Object{"errorCode": op.failure.Code, "errorString": op.failure.Message}
	}
	return v
}

func describeOperation(c *cloud.Call, _ *cloud.None) (any, error) {
	arn := c.Params["arn"]
	for _, r := range clusters.Table(c.Tx, c.Region).All() {
		if op := r.Data.operations.Get(arn); op != nil {
			return cloud.Object{"clusterOperationInfo": viewOperation(op)}, nil
		}
	}
	return nil, msk.NotFound(arn)
}

func listOperations(c *cloud.Call, r *clusterResource, _ *cloud.None) (any, error) {
	return msk.Page(c, &r.Data.operations, "clusterOperationInfoList", nil, viewOperation)
}
