package kafkaconnect

import (
	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/kafka"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
)

// States that only connectors have.
const (
	Running    = "RUNNING"
	Restarting = "RESTARTING"
)

// Unreachable is why a connector fails when no cluster answers at its brokers.
var Unreachable = msk.Reason{
	Code:    "UnknownError.Unknown",
	Message: "The last operation failed. Retry the operation.",
}

var connectors = msk.Kind[connector]{Type: TypeConnector, Path: "connector", Usable: []string{Running, msk.Updating, Restarting}}

type connectorResource = msk.Resource[connector]

type connector struct {
	spec

	version    string
	operations cloud.Table[operation]
}

func createConnector(c *cloud.Call, in *spec) (any, error) {
	tx := c.Tx
	in.fillDefaults(switches(tx))
	if err := in.check(); err != nil {
		return nil, err
	}
	uses, err := in.dependencies(c)
	if err != nil {
		return nil, err
	}
	if err := checkWorkers(c, in.Capacity.workers()); err != nil {
		return nil, err
	}
	r, err := connectors.Add(tx, msk.Entry(c, in.Name, in.Tags, uses...), msk.Creating, connector{spec: *in, version: msk.NewVersion()})
	if err != nil {
		return nil, err
	}
	r.Then(ConnectorCreate, func() {
		switch {
		case r.Finish(ConnectorCreate, msk.Failed):
		case kafka.Reachable(tx, r.Region, in.Cluster.Kafka.Servers, in.Authentication.Type == "IAM", in.Encryption.Type == "TLS"):
			r.Enter(Running, nil)
		default:
			r.Enter(msk.Failed, &Unreachable)
		}
	})
	return identity(r), nil
}

func checkWorkers(c *cloud.Call, more int) error {
	if !switches(c.Tx).Quotas {
		return nil
	}
	for _, r := range connectors.Table(c.Tx, c.Region).All() {
		more += r.Data.Capacity.workers()
	}
	return checkQuota(c, "workers", more, 60)
}

func deleteConnector(c *cloud.Call, r *connectorResource, _ *cloud.None) (any, error) {
	if v := c.Query("currentVersion"); v != "" && v != r.Data.version {
		return nil, staleVersion(c)
	}
	if switches(c.Tx).RefuseBusyDelete && r.State != Running && r.State != msk.Failed {
		return nil, busy(c, "A connector in state %s cannot be deleted.", r.State)
	}
	r.Delete(ConnectorDelete, msk.Failed)
	return identity(r), nil
}

func staleVersion(c *cloud.Call) error {
	return busy(c, "Invalid parameter currentVersion: it is not the connector's current version.")
}

func identity(r *connectorResource) cloud.Object {
	return cloud.Object{"connectorArn": r.ARN, "connectorName": r.Name, "connectorState": r.State}
}

func summarizeConnector(r *connectorResource) cloud.Object {
	s := &r.Data
	v := cloud.Object{
		"connectorArn": r.ARN, "connectorName": r.Name, "connectorState": r.State, "creationTime": r.Created,
		"capacity": s.Capacity, "currentVersion": s.version, "kafkaCluster": s.Cluster,
		"kafkaClusterClientAuthentication": s.Authentication, "kafkaClusterEncryptionInTransit": s.Encryption,
		"kafkaConnectVersion": s.ConnectVersion, "logDelivery": s.LogDelivery, "networkType": s.NetworkType,
		"plugins": s.Plugins, "serviceExecutionRoleArn": s.Role, "workerConfiguration": s.Worker,
	}
	return described(v, "connectorDescription", s.Description)
}

func describeConnector(r *connectorResource) cloud.Object {
	v := summarizeConnector(r)
	v["connectorConfiguration"], v["stateDescription"] = r.Data.Configuration, r.Reason
	return v
}

// described adds a description to a view, if there is one.
func described(v cloud.Object, member, description string) cloud.Object {
	if description != "" {
		v[member] = description
	}
	return v
}
