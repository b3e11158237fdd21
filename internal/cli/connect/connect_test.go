package connect

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/kafkaconnect"
	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/provider-candor/provider-candor/internal/clients"
)

// serve stands in for both the API server and the clouds, and counts the writes
// that reach it.
func serve(t *testing.T) (*Cluster, *atomic.Int32) {
	t.Helper()
	writes := &atomic.Int32{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			writes.Add(1)
		}
		w.Header().Set("Content-Type", "application/json")
		reply, ok := map[string]string{
			"api":     `{"kind": "APIVersions", "versions": ["v1"]}`,
			"apis":    `{"groups": [{"name": "candor.m.crossplane.io", "versions": [{"groupVersion": "candor.m.crossplane.io/v1beta1", "version": "v1beta1"}]}]}`,
			"v1":      `{"groupVersion": "v1", "resources": [{"name": "secrets", "kind": "Secret", "namespaced": true}]}`,
			"v1beta1": `{"groupVersion": "candor.m.crossplane.io/v1beta1", "resources": [{"name": "clusterproviderconfigs", "kind": "ClusterProviderConfig"}]}`,
			"key":     `{"apiVersion": "v1", "kind": "Secret", "data": {"api": "a2V5", "aws": "W2RlZmF1bHRdCmF3c19hY2Nlc3Nfa2V5X2lkPWEKYXdzX3NlY3JldF9hY2Nlc3Nfa2V5PWIK"}}`,
			"default": fmt.Sprintf(`{"apiVersion": "candor.m.crossplane.io/v1beta1", "kind": "ClusterProviderConfig", "spec": {
				"credentials": {"source": "Secret", "secretRef": {"namespace": "n", "name": "key", "key": "aws"}},
				"endpoint": {"url": {"type": "Static", "static": %[1]q}},
				"cockroachCloud": {"endpoint": %[1]q, "apiKeySecretRef": {"namespace": "n", "name": "key", "key": "api"}}}}`, "http://"+r.Host),
		}[path.Base(r.URL.Path)]
		if !ok {
			reply = "{}"
		}
		fmt.Fprint(w, reply)
	}))
	t.Cleanup(server.Close)

	t.Setenv("KUBECONFIG", path.Join(t.TempDir(), "none"))
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	kube := NewKubeFlags(flags)
	if err := flags.Parse([]string{"--server", server.URL}); err != nil {
		t.Fatal(err)
	}
	cluster, err := kube.Connect()
	if err != nil {
		t.Fatal(err)
	}
	return cluster, writes
}

func TestClusterOnlyReads(t *testing.T) {
	cluster, writes := serve(t)
	ctx, secret := t.Context(), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "n", Name: "key"}}
	if err := cluster.Get(ctx, client.ObjectKeyFromObject(secret), secret.DeepCopy()); err != nil {
		t.Fatalf("cannot read: %v", err)
	}
	for verb, err := range map[string]error{
		"create": cluster.Create(ctx, secret.DeepCopy()),
		"update": cluster.Update(ctx, secret.DeepCopy()),
		"patch":  cluster.Patch(ctx, secret.DeepCopy(), client.MergeFrom(secret)),
		"status": cluster.Status().Update(ctx, secret.DeepCopy()),
		"delete": cluster.Delete(ctx, secret.DeepCopy()),
	} {
		if err == nil || !strings.Contains(err.Error(), "only reads") {
			t.Errorf("%s was not refused: %v", verb, err)
		}
	}
	if n := writes.Load(); n > 0 {
		t.Errorf("%d writes reached the API server", n)
	}
}

func TestCloudOnlyReads(t *testing.T) {
	cluster, writes := serve(t)
	cloud := (&CloudFlags{}).Connect(nil, cluster)
	defer cloud.Close()
	ctx := t.Context()
	identity, err := cloud.Clients.Identity(ctx, clients.NewConfigRef("n", "", ""))
	if err != nil {
		t.Fatal(err)
	}
	session := identity.Session("us-east-1")

	aws := kafkaconnect.NewFromConfig(session.AWS())
	if _, err := aws.ListConnectors(ctx, &kafkaconnect.ListConnectorsInput{}); err != nil {
		t.Errorf("cannot read from AWS: %v", err)
	}
	if _, err := aws.DeleteConnector(ctx, &kafkaconnect.DeleteConnectorInput{ConnectorArn: new("arn")}); !errors.Is(err, clients.ErrReadOnly) {
		t.Errorf("a write to AWS was not refused: %v", err)
	}

	cockroach, err := session.Cockroach()
	if err != nil {
		t.Fatal(err)
	}
	for method, want := range map[string]error{http.MethodGet: nil, http.MethodDelete: clients.ErrReadOnly, http.MethodPatch: clients.ErrReadOnly} {
		req, _ := http.NewRequestWithContext(ctx, method, cockroach.Endpoint+"/api/v1/clusters/a", nil)
		resp, err := cockroach.HTTP.Do(req)
		if err == nil {
			resp.Body.Close()
		}
		if !errors.Is(err, want) {
			t.Errorf("%s to CockroachDB Cloud: got %v, want %v", method, err, want)
		}
	}
	if n := writes.Load(); n > 0 {
		t.Errorf("%d writes reached the cloud", n)
	}
}
