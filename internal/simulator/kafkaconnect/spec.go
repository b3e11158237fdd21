package kafkaconnect

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
)

// spec is CreateConnector's input.
type spec struct {
	Settings

	Name        string `json:"connectorName"`
	Description string `json:"connectorDescription"`
	Cluster     struct {
		Kafka struct {
			Servers string `json:"bootstrapServers"`
			VPC     struct {
				Subnets        []string `json:"subnets"`
				SecurityGroups []string `json:"securityGroups"`
			} `json:"vpc"`
		} `json:"apacheKafkaCluster"`
	} `json:"kafkaCluster"`
	Authentication struct {
		Type string `json:"authenticationType"`
	} `json:"kafkaClusterClientAuthentication"`
	Encryption struct {
		Type string `json:"encryptionType"`
	} `json:"kafkaClusterEncryptionInTransit"`
	ConnectVersion string            `json:"kafkaConnectVersion"`
	LogDelivery    json.RawMessage   `json:"logDelivery"`
	NetworkType    string            `json:"networkType"`
	Plugins        []pluginRef       `json:"plugins"`
	Role           string            `json:"serviceExecutionRoleArn"`
	Worker         *workerRef        `json:"workerConfiguration"`
	Tags           map[string]string `json:"tags"`
}

type pluginRef struct {
	Custom struct {
		ARN      string `json:"customPluginArn"`
		Revision int    `json:"revision"`
	} `json:"customPlugin"`
}

type workerRef struct {
	ARN      string `json:"workerConfigurationArn"`
	Revision int    `json:"revision"`
}

// Settings are the parts of a connector that can be updated.
type Settings struct {
	Capacity      Capacity          `json:"capacity"`
	Configuration map[string]string `json:"connectorConfiguration"`
}

// Capacity has one of its modes set.
type Capacity struct {
	AutoScaling AutoScaling `json:"autoScaling,omitzero"`
	Provisioned Provisioned `json:"provisionedCapacity,omitzero"`
}

// Provisioned is a fixed number of workers.
type Provisioned struct {
	MCUs    int `json:"mcuCount"`
	Workers int `json:"workerCount"`
}

// AutoScaling is a range of workers.
type AutoScaling struct {
	MCUs       int    `json:"mcuCount"`
	MinWorkers int    `json:"minWorkerCount"`
	MaxWorkers int    `json:"maxWorkerCount"`
	MaxTasks   int    `json:"maxAutoscalingTaskCount,omitempty"`
	ScaleIn    Policy `json:"scaleInPolicy"`
	ScaleOut   Policy `json:"scaleOutPolicy"`
}

// A Policy is the CPU use at which to scale.
type Policy struct {
	CPU int `json:"cpuUtilizationPercentage"`
}

func (c Capacity) workers() int { return c.Provisioned.Workers + c.AutoScaling.MaxWorkers }

func (c Capacity) check() error {
	a, auto := c.AutoScaling, c.AutoScaling != AutoScaling{}
	switch {
	case auto == (c.Provisioned != Provisioned{}):
		return invalid("capacity", "specify exactly one of autoScaling and provisionedCapacity")
	case !slices.Contains([]int{1, 2, 4, 8}, a.MCUs+c.Provisioned.MCUs):
		return invalid("mcuCount", "it must be 1, 2, 4 or 8")
	case c.workers() < 1 || c.workers() > 10:
		return invalid("capacity", "a connector has from 1 to 10 workers")
	case !auto:
		return nil
	case a.MinWorkers < 1 || a.MinWorkers > a.MaxWorkers:
		return invalid("minWorkerCount", "it must be from 1 to maxWorkerCount")
	case a.MaxTasks != 0 && a.MaxTasks < a.MaxWorkers:
		return invalid("maxAutoscalingTaskCount", "it must be at least maxWorkerCount")
	case min(a.ScaleIn.CPU, a.ScaleOut.CPU) < 1 || max(a.ScaleIn.CPU, a.ScaleOut.CPU) > 100:
		return invalid("cpuUtilizationPercentage", "it must be from 1 to 100")
	}
	return nil
}

func invalid(parameter, rule string) error {
	return msk.BadRequest("Invalid parameter %s: %s.", parameter, rule)
}

func (s *spec) fillDefaults(sw *Switches) {
	s.NetworkType = cmp.Or(s.NetworkType, "IPV4")
	if a := &s.Capacity.AutoScaling; *a != (AutoScaling{}) {
		a.ScaleIn.CPU, a.ScaleOut.CPU = cmp.Or(a.ScaleIn.CPU, 20), cmp.Or(a.ScaleOut.CPU, 80)
	}
	if s.LogDelivery == nil && sw.EchoLogDelivery {
		s.LogDelivery = json.RawMessage(`{"workerLogDelivery":{"cloudWatchLogs":{"enabled":false},"firehose":{"enabled":false},"s3":{"enabled":false}}}`)
	}
}

func (s *spec) check() error {
	switch {
	case len(s.Description) > 1024:
		return invalid("connectorDescription", "it has at most 1024 characters")
	case s.Configuration["connector.class"] == "":
		return invalid("connectorConfiguration", "the required field connector.class is missing")
	case s.Cluster.Kafka.Servers == "" || len(s.Cluster.Kafka.VPC.Subnets) == 0:
		return invalid("kafkaCluster", "specify bootstrap servers and subnets")
	case s.Authentication.Type != "NONE" && s.Authentication.Type != "IAM":
		return invalid("authenticationType", "it must be NONE or IAM")
	case s.Encryption.Type != "PLAINTEXT" && s.Encryption.Type != "TLS":
		return invalid("encryptionType", "it must be PLAINTEXT or TLS")
	case s.NetworkType != "IPV4" && s.NetworkType != "DUAL":
		return invalid("networkType", "it must be IPV4 or DUAL")
	case s.ConnectVersion == "":
		return invalid("kafkaConnectVersion", "it is required")
	case len(s.Plugins) != 1:
		return invalid("plugins", "specify exactly one")
	case !strings.Contains(s.Role, ":role/"):
		return invalid("serviceExecutionRoleArn", "it must be the ARN of an IAM role")
	}
	return s.Capacity.check()
}

// dependencies checks what a connector needs, and returns what it would hold on to.
func (s *spec) dependencies(c *cloud.Call) ([]string, error) {
	vpc, plugin := s.Cluster.Kafka.VPC, s.Plugins[0].Custom
	if err := msk.CheckNetwork(c.Tx, vpc.Subnets, vpc.SecurityGroups); err != nil {
		return nil, err
	}
	if c.Missing("iam.Role", s.Role[strings.LastIndex(s.Role, "/")+1:]) {
		return nil, invalid("serviceExecutionRoleArn", "MSK Connect cannot assume the role")
	}
	uses := slices.Concat(vpc.Subnets, vpc.SecurityGroups, []string{plugin.ARN})
	if err := checkRevision(c, plugins, plugin.ARN, plugin.Revision); err != nil || s.Worker == nil {
		return uses, err
	}
	return append(uses, s.Worker.ARN), checkRevision(c, workers, s.Worker.ARN, s.Worker.Revision)
}

func checkRevision[T any](c *cloud.Call, k msk.Kind[T], arn string, revision int) error {
	r, err := k.Get(c, arn)
	switch {
	case err != nil:
		return err
	case !r.Usable():
		return msk.BadRequest("%s is in state %s and cannot be used.", arn, r.State)
	case revision != 1:
		return msk.BadRequest("%s has no revision %d.", arn, revision)
	}
	return nil
}
