package sandbox

import (
	"context"
	"fmt"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

// Names in the Secret that Configure creates.
const (
	CredentialsSecret = "cloud-credentials"
	AWSKey            = "credentials"
	CockroachKey      = "apiKey"
)

// A Tenant is a user of one simulated account.
type Tenant struct {
	// Name is that of its ClusterProviderConfig and its cluster-scoped ProviderConfig.
	Name string
	// Namespace holds its Secret, and is created if need be.
	Namespace string
	// Labels go on all of these objects.
	Labels  map[string]string
	Account *cloud.Account
}

const tenantTemplate = `
apiVersion: v1
kind: Namespace
metadata: {name: %[2]q}
---
apiVersion: v1
kind: Secret
metadata: {name: ` + CredentialsSecret + `, namespace: %[2]q}
stringData: {` + AWSKey + `: %[3]q, ` + CockroachKey + `: %[4]q}
---
apiVersion: candor.m.crossplane.io/v1beta1
kind: ClusterProviderConfig
` + configTemplate + `
---
apiVersion: candor.crossplane.io/v1beta1
kind: ProviderConfig
` + configTemplate

const configTemplate = `
metadata: {name: %[1]q}
spec:
  credentials:
    source: Secret
    secretRef: {name: ` + CredentialsSecret + `, namespace: %[2]q, key: ` + AWSKey + `}
  endpoint:
    url: {type: Static, static: %[5]q}
  s3_use_path_style: true
  cockroachCloud:
    apiKeySecretRef: {name: ` + CredentialsSecret + `, namespace: %[2]q, key: ` + CockroachKey + `}
    endpoint: %[5]q
`

// Configure applies a tenant's credentials, and a ProviderConfig for each scope
// that points at the simulator.
func (s *Sandbox) Configure(ctx context.Context, t Tenant) error {
	objects, err := Parse(fmt.Sprintf(tenantTemplate, t.Name, t.Namespace, t.Account.File(), t.Account.APIKey, s.Cloud.URL))
	if err != nil {
		return err
	}
	for _, u := range objects {
		meta.AddLabels(u, t.Labels)
	}
	return s.Apply(ctx, objects...)
}
