package kafkaconnect

import (
	"maps"
	"strings"
	"time"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
)

const (
	updateCapacity      = "UPDATE_WORKER_SETTING"
	updateConfiguration = "UPDATE_CONNECTOR_CONFIGURATION"
)

type operation struct {
	arn, kind, state string
	origin, target   Settings
	started          time.Time
	ended            *time.Time
	failure          *msk.Reason

	tx        *cloud.Tx
	connector *connectorResource
}

// begin starts an operation. Its ARN is random, so lists are in no useful order.
func begin(c *cloud.Call, r *connectorResource, kind, state string, target Settings) *operation {
	op := &operation{
		arn:  strings.Replace(r.ARN, ":connector/", ":connector-operation/", 1) + "/" + msk.NewID(),
		kind: kind, state: state, origin: r.Data.Settings, target: target, started: c.Now().UTC(), tx: c.Tx, connector: r,
	}
	r.Data.operations.Put(op.arn, op)
	return op
}

func (op *operation) end(state, connectorState string, why *msk.Reason) {
	op.state, op.ended = state, new(op.tx.Now().UTC())
	op.connector.Enter(connectorState, why)
}

func (op *operation) accepted() cloud.Object {
	v := identity(op.connector)
	v["connectorOperationArn"] = op.arn
	return v
}

func updateConnector(c *cloud.Call, r *connectorResource, in *Settings) (any, error) {
	if c.Query("currentVersion") != r.Data.version {
		return nil, staleVersion(c)
	}
	if r.State != Running {
		return nil, busy(c, "A connector in state %s cannot be updated.", r.State)
	}
	kind, target, err := plan(r.Data.Settings, in)
	if err != nil {
		return nil, err
	}
	if err := checkWorkers(c, target.Capacity.workers()-r.Data.Capacity.workers()); err != nil {
		return nil, err
	}
	op := begin(c, r, kind, "UPDATE_IN_PROGRESS", target)
	r.Enter(msk.Updating, nil)
	r.Then(ConnectorUpdate, op.finishUpdate)
	return op.accepted(), nil
}

func plan(now Settings, in *Settings) (kind string, target Settings, err error) {
	hasCapacity := in.Capacity != Capacity{}
	switch {
	case hasCapacity == (in.Configuration != nil):
		return "", now, msk.BadRequest("Specify exactly one of capacity and connectorConfiguration.")
	case in.Capacity == now.Capacity:
		return "", now, invalid("capacity", "it is the same as the connector's current capacity")
	case hasCapacity:
		return updateCapacity, Settings{in.Capacity, now.Configuration}, in.Capacity.check()
	case maps.Equal(in.Configuration, now.Configuration):
		return "", now, invalid("connectorConfiguration", "it is the same as the connector's current configuration")
	case in.Configuration["connector.class"] != now.Configuration["connector.class"]:
		return "", now, invalid("connectorConfiguration", "connector.class cannot be changed")
	}
	return updateConfiguration, Settings{now.Capacity, in.Configuration}, nil
}

func (op *operation) finishUpdate() {
	r, sw := op.connector, switches(op.tx)
	op.failure = msk.PlannedFailure(op.tx, ConnectorUpdate)
	if op.failure == nil || !sw.FailedUpdateKeepsVersion {
		r.Data.version = msk.NewVersion()
	}
	switch {
	case op.failure == nil:
		r.Data.Settings = op.target
		op.end("UPDATE_COMPLETE", Running, nil)
	case sw.FailedUpdateSkipsRollback:
		op.end("UPDATE_FAILED", Running, nil)
	default:
		op.state = "ROLLBACK_IN_PROGRESS"
		r.Then(ConnectorRollback, func() { op.settle(ConnectorRollback, "ROLLBACK") })
	}
}

// settle ends a rollback or a restart, whose failure is the connector's.
func (op *operation) settle(p cloud.Phase, what string) {
	if why := msk.PlannedFailure(op.tx, p); why != nil {
		op.failure = why
		op.end(what+"_FAILED", msk.Failed, why)
		return
	}
	op.end(what+"_COMPLETE", Running, nil)
}

func restartConnector(c *cloud.Call, r *connectorResource, _ *cloud.None) (any, error) {
	if r.State != Running {
		return nil, busy(c, "A connector in state %s cannot be restarted.", r.State)
	}
	op := begin(c, r, "RESTART_CONNECTOR", "RESTART_IN_PROGRESS", r.Data.Settings)
	r.Enter(Restarting, nil)
	r.Then(ConnectorRestart, func() { op.settle(ConnectorRestart, "RESTART") })
	return op.accepted(), nil
}

func listOperations(c *cloud.Call, r *connectorResource, _ *cloud.None) (any, error) {
	return msk.Page(c, &r.Data.operations, "connectorOperations", nil, summarizeOperation)
}

func summarizeOperation(op *operation) cloud.Object {
	return cloud.Object{
		"connectorOperationArn": op.arn, "connectorOperationType": op.kind, "connectorOperationState": op.state,
		"creationTime": op.started, "endTime": op.ended,
	}
}

func describeOperation(c *cloud.Call, _ *cloud.None) (any, error) {
	arn := c.Params["arn"]
	owner := strings.Replace(arn[:max(0, strings.LastIndex(arn, "/"))], ":connector-operation/", ":connector/", 1)
	r, err := connectors.Get(c, owner)
	if err != nil || r.Data.operations.Get(arn) == nil {
		return nil, msk.NotFound(arn)
	}
	op := r.Data.operations.Get(arn)
	v := summarizeOperation(op)
	v["connectorArn"], v["errorInfo"] = r.ARN, op.failure
	switch op.kind {
	case updateCapacity:
		v["originWorkerSetting"], v["targetWorkerSetting"] = cloud.Object{"capacity": op.origin.Capacity}, cloud.Object{"capacity": op.target.Capacity}
	case updateConfiguration:
		v["originConnectorConfiguration"], v["targetConnectorConfiguration"] = op.origin.Configuration, op.target.Configuration
	default:
		return v, nil
	}
	v["operationSteps"] = op.steps()
	return v, nil
}

func (op *operation) steps() []cloud.Object {
	work, last := "IN_PROGRESS", "PENDING"
	switch {
	case op.failure != nil:
		work, last = "FAILED", "CANCELLED"
	case op.ended != nil:
		work, last = "COMPLETED", "COMPLETED"
	}
	return []cloud.Object{
		{"stepType": "INITIALIZE_UPDATE", "stepState": "COMPLETED"},
		{"stepType": op.kind, "stepState": work},
		{"stepType": "FINALIZE_UPDATE", "stepState": last},
	}
}
