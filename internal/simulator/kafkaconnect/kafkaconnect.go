// Package kafkaconnect simulates MSK Connect: connectors, their operations,
// custom plugins and worker configurations.
package kafkaconnect

import (
	"net/http"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
)

// The ledger's types.
const (
	TypeConnector           = "kafkaconnect.Connector"
	TypeCustomPlugin        = "kafkaconnect.CustomPlugin"
	TypeWorkerConfiguration = "kafkaconnect.WorkerConfiguration"
)

// The phases, for Account.Hold, Account.SetDuration and Controls.FailNext.
// A failed ConnectorUpdate is rolled back; a failed ConnectorRollback leaves
// the connector FAILED.
const (
	ConnectorCreate           cloud.Phase = TypeConnector + ".create"
	ConnectorUpdate           cloud.Phase = TypeConnector + ".update"
	ConnectorRollback         cloud.Phase = TypeConnector + ".rollback"
	ConnectorRestart          cloud.Phase = TypeConnector + ".restart"
	ConnectorDelete           cloud.Phase = TypeConnector + ".delete"
	CustomPluginCreate        cloud.Phase = TypeCustomPlugin + ".create"
	CustomPluginDelete        cloud.Phase = TypeCustomPlugin + ".delete"
	WorkerConfigurationDelete cloud.Phase = TypeWorkerConfiguration + ".delete"
)

// Switches choose between behaviours where AWS's is unknown.
type Switches struct {
	// FailedUpdateKeepsVersion leaves currentVersion alone after a rollback.
	FailedUpdateKeepsVersion bool
	// FailedUpdateSkipsRollback ends a failed update as UPDATE_FAILED, in
	// place of ROLLBACK_COMPLETE. The old settings stay either way.
	FailedUpdateSkipsRollback bool
	// RefuseBusyDelete refuses to delete a connector unless RUNNING or FAILED.
	RefuseBusyDelete bool
	// RefuseMissingObject fails CreateCustomPlugin itself when the S3 object
	// is missing, in place of state CREATE_FAILED.
	RefuseMissingObject bool
	// ConflictWhenBusy refuses a stale version, a busy connector and the
	// deletion of what is in use with ConflictException, not BadRequestException.
	ConflictWhenBusy bool
	// EchoLogDelivery describes omitted log delivery as all disabled.
	EchoLogDelivery bool
	// Quotas enforces 100 plugins, 100 worker configurations and 60 workers.
	// It is off so that fleets can be simulated.
	Quotas bool
}

func switches(tx *cloud.Tx) *Switches { return cloud.State[Switches](tx) }

// busy returns the refusal of a call that may succeed later.
func busy(c *cloud.Call, format string, args ...any) error {
	if switches(c.Tx).ConflictWhenBusy {
		return cloud.Errorf(http.StatusConflict, "ConflictException", format, args...)
	}
	return msk.BadRequest(format, args...)
}

func checkQuota(c *cloud.Call, what string, wanted, quota int) error {
	if switches(c.Tx).Quotas && wanted > quota {
		return cloud.Errorf(http.StatusTooManyRequests, "TooManyRequestsException", "The account's limit of %d %s has been reached.", quota, what)
	}
	return nil
}

// New returns the service.
func New() cloud.Service {
	return &cloud.API{Name: "kafkaconnect", Operations: append(msk.TagOperations(), []cloud.Operation{
		{Name: "CreateConnector", Route: "POST /v1/connectors", Handler: cloud.Handle(createConnector)},
		{Name: "ListConnectors", Route: "GET /v1/connectors", Handler: connectors.List("connectors", "connectorNamePrefix", summarizeConnector)},
		{Name: "DescribeConnector", Route: "GET /v1/connectors/{arn}", Handler: connectors.Describe(describeConnector)},
		{Name: "UpdateConnector", Route: "PUT /v1/connectors/{arn}", Handler: msk.On(connectors, updateConnector)},
		{Name: "DeleteConnector", Route: "DELETE /v1/connectors/{arn}", Handler: msk.On(connectors, deleteConnector)},
		{Name: "RestartConnector", Route: "POST /v1/connectors/{arn}/restart", Handler: msk.On(connectors, restartConnector)},
		{Name: "ListConnectorOperations", Route: "GET /v1/connectors/{arn}/operations", Handler: msk.On(connectors, listOperations)},
		{Name: "DescribeConnectorOperation", Route: "GET /v1/connectorOperations/{arn}", Handler: cloud.Handle(describeOperation)},

		{Name: "CreateCustomPlugin", Route: "POST /v1/custom-plugins", Handler: cloud.Handle(createPlugin)},
		{Name: "ListCustomPlugins", Route: "GET /v1/custom-plugins", Handler: plugins.List("customPlugins", "namePrefix", summarizePlugin)},
		{Name: "DescribeCustomPlugin", Route: "GET /v1/custom-plugins/{arn}", Handler: plugins.Describe(describePlugin)},
		{Name: "DeleteCustomPlugin", Route: "DELETE /v1/custom-plugins/{arn}", Handler: msk.On(plugins, deletePlugin)},

		{Name: "CreateWorkerConfiguration", Route: "POST /v1/worker-configurations", Handler: cloud.Handle(createWorker)},
		{Name: "ListWorkerConfigurations", Route: "GET /v1/worker-configurations", Handler: workers.List("workerConfigurations", "namePrefix", summarizeWorker)},
		{Name: "DescribeWorkerConfiguration", Route: "GET /v1/worker-configurations/{arn}", Handler: workers.Describe(describeWorker)},
		{Name: "DeleteWorkerConfiguration", Route: "DELETE /v1/worker-configurations/{arn}", Handler: msk.On(workers, deleteWorker)},
	}...)}
}
