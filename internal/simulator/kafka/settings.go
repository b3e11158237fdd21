package kafka

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
)

// settings are what CreateCluster takes and the updates change. An update
// replaces pointers and never writes through them, so a copy is a snapshot.
type settings struct {
	KafkaVersion   string            `json:"kafkaVersion"`
	Brokers        int               `json:"numberOfBrokerNodes"`
	Nodes          nodeGroup         `json:"brokerNodeGroupInfo"`
	Authentication *authentication   `json:"clientAuthentication"`
	Configuration  *configurationRef `json:"configurationInfo"`
	Encryption     encryption        `json:"encryptionInfo"`
	Monitoring     string            `json:"enhancedMonitoring"`
	OpenMonitoring json.RawMessage   `json:"openMonitoring"`
	Logging        json.RawMessage   `json:"loggingInfo"`
	Rebalancing    json.RawMessage   `json:"rebalancing"`
	StorageMode    string            `json:"storageMode"`
}

type nodeGroup struct {
	Distribution   string       `json:"brokerAZDistribution"`
	Subnets        []string     `json:"clientSubnets"`
	InstanceType   string       `json:"instanceType"`
	SecurityGroups []string     `json:"securityGroups"`
	Connectivity   connectivity `json:"connectivityInfo"`
	Storage        struct {
		EBS struct {
			Size       int             `json:"volumeSize"`
			Throughput json.RawMessage `json:"provisionedThroughput,omitempty"`
		} `json:"ebsStorageInfo"`
	} `json:"storageInfo"`
}

type connectivity struct {
	Public struct {
		Type string `json:"type"`
	} `json:"publicAccess"`
	VPC         json.RawMessage `json:"vpcConnectivity,omitempty"`
	NetworkType string          `json:"networkType"`
}

type encryption struct {
	AtRest struct {
		Key string `json:"dataVolumeKMSKeyId"`
	} `json:"encryptionAtRest"`
	InTransit struct {
		ClientBroker string `json:"clientBroker"`
		InCluster    *bool  `json:"inCluster"`
	} `json:"encryptionInTransit"`
}

type authentication struct {
	SASL            *sasl      `json:"sasl,omitempty"`
	TLS             *mutualTLS `json:"tls,omitempty"`
	Unauthenticated *enabled   `json:"unauthenticated,omitempty"`
}

type sasl struct {
	IAM   *enabled `json:"iam,omitempty"`
	SCRAM *enabled `json:"scram,omitempty"`
}

type mutualTLS struct {
	Authorities []string `json:"certificateAuthorityArnList,omitempty"`
	Enabled     bool     `json:"enabled"`
}

type enabled struct {
	Enabled bool `json:"enabled"`
}

func (e *enabled) on() bool { return e != nil && e.Enabled }

type configurationRef struct {
	ARN      string `json:"arn"`
	Revision int    `json:"revision"`
}

// methods are the ways in which clients may authenticate.
type methods struct{ none, iam, scram, mutualTLS bool }

func (a *authentication) methods() methods {
	if a == nil {
		return methods{none: true}
	}
	m := methods{none: a.Unauthenticated.on(), mutualTLS: a.TLS != nil && a.TLS.Enabled}
	if a.SASL != nil {
		m.iam, m.scram = a.SASL.IAM.on(), a.SASL.SCRAM.on()
	}
	m.none = m.none || m == methods{}
	return m
}

func (s *settings) fillDefaults(accountID, region string) {
	fill := func(field *string, value string) { *field = cmp.Or(*field, value) }
	fill(&s.Monitoring, "DEFAULT")
	fill(&s.StorageMode, "LOCAL")
	fill(&s.Nodes.Distribution, "DEFAULT")
	fill(&s.Nodes.Connectivity.Public.Type, "DISABLED")
	fill(&s.Nodes.Connectivity.NetworkType, "IPV4")
	fill(&s.Encryption.InTransit.ClientBroker, "TLS")
	fill(&s.Encryption.AtRest.Key, "arn:aws:kms:"+region+":"+accountID+":key/00000000-0000-4000-8000-000000000000")
	s.Encryption.InTransit.InCluster = cmp.Or(s.Encryption.InTransit.InCluster, new(true))
	s.Nodes.Storage.EBS.Size = cmp.Or(s.Nodes.Storage.EBS.Size, 1000)
	if s.OpenMonitoring == nil {
		s.OpenMonitoring = json.RawMessage(`{"prometheus":{"jmxExporter":{"enabledInBroker":false},"nodeExporter":{"enabledInBroker":false}}}`)
	}
}

func (s *settings) check(c *cloud.Call) error {
	zones, m := len(s.Nodes.Subnets), s.Authentication.methods()
	switch {
	case s.KafkaVersion == "" || s.Nodes.InstanceType == "":
		return msk.BadRequest("Specify a Kafka version and an instance type.")
	case zones < 2 || zones > 3:
		return msk.BadRequest("Specify either two or three client subnets.")
	case s.Brokers < 1 || s.Brokers%zones != 0:
		return msk.BadRequest("The number of broker nodes must be a multiple of the number of client subnets.")
	case !slices.Contains([]string{"TLS", "TLS_PLAINTEXT", "PLAINTEXT"}, s.Encryption.InTransit.ClientBroker):
		return msk.BadRequest("Invalid parameter clientBroker.")
	case (m.iam || m.scram || m.mutualTLS) && s.Encryption.InTransit.ClientBroker == "PLAINTEXT":
		return msk.BadRequest("Client authentication needs TLS encryption between clients and brokers.")
	}
	if ref := s.Configuration; ref != nil {
		r, err := configurations.Get(c, ref.ARN)
		if err != nil || !r.Usable() {
			return errNoConfiguration
		}
		if ref.Revision < 1 || ref.Revision > len(r.Data.revisions) {
			return errNoRevision
		}
	}
	return nil
}
