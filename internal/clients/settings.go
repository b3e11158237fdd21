package clients

import "k8s.io/apimachinery/pkg/types"

// settings are a ProviderConfig with its Secrets read and its fields checked.
// They hold no pointers, so that their digest depends on their content alone.
type settings struct {
	AWS       awsSettings
	Cockroach cockroachSettings
}

type awsSettings struct {
	// Problem says why AWS cannot be used. It is empty if it can.
	Problem string

	// Exactly one of these is the first link of the chain.
	Keys   accessKeys
	Web    webIdentity
	Agent  podAgent
	Caller bool

	Chain                []role
	Endpoint             Endpoint
	Partition            string
	S3PathStyle          bool
	SkipRegionValidation bool
}

type accessKeys struct{ ID, Secret, SessionToken string }

type webIdentity struct {
	RoleARN, SessionName string
	// The token is in either a file or a Secret.
	TokenFile   string
	TokenSecret secretKey
	Token       string
}

// A podAgent is the EKS Pod Identity Agent.
type podAgent struct{ URL, TokenFile string }

type role struct {
	ARN, ExternalID string
	Tags            [][2]string
	TransitiveKeys  []string
}

type cockroachSettings struct {
	// Problem says why CockroachDB Cloud cannot be used. It is empty if it can.
	Problem          string
	APIKey, Endpoint string
}

type secretKey struct {
	types.NamespacedName
	Key string
}

// finalRole returns the ARN of the role that calls are made as, if it is known.
func (s awsSettings) finalRole() string {
	if n := len(s.Chain); n > 0 {
		return s.Chain[n-1].ARN
	}
	return s.Web.RoleARN
}
