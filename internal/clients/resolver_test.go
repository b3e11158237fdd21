package clients

import (
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/kafka"
	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/client_golang/prometheus/testutil"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/yaml"

	"github.com/provider-candor/provider-candor/apis/namespaced/v1beta1"
	"github.com/provider-candor/provider-candor/internal/simulator"
	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

var (
	clusterRef = ConfigRef{Kind: v1beta1.ClusterProviderConfigKind, Name: "c"}
	tenantRef  = ConfigRef{Kind: v1beta1.ProviderConfigKind, Namespace: "tenant", Name: "c"}
)

const (
	fromSecret    = "credentials: {source: Secret, secretRef: {namespace: system, name: keys, key: file}}\n"
	withCockroach = "cockroachCloud: {apiKeySecretRef: {namespace: system, name: keys, key: token}}\n"
	testRole      = "arn:aws:iam::123456789012:role/r"
)

// newTestResolver has a config of each kind with the spec, and the Secret system/keys.
func newTestResolver(t *testing.T, spec, file string, o Options) (*Resolver, client.Client) {
	t.Helper()
	var s v1beta1.ProviderConfigSpec
	scheme := runtime.NewScheme()
	if err := errors.Join(yaml.UnmarshalStrict([]byte(spec), &s), corev1.AddToScheme(scheme), v1beta1.SchemeBuilder.AddToScheme(scheme)); err != nil {
		t.Fatal(err)
	}
	kube := fake.NewClientBuilder().WithScheme(scheme).WithObjects(
		&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "system", Name: "keys"}, Data: map[string][]byte{"file": []byte(file), "token": []byte("a-long-token\r\n")}},
		&v1beta1.ClusterProviderConfig{ObjectMeta: metav1.ObjectMeta{Name: "c"}, Spec: s},
		&v1beta1.ClusterProviderConfig{ObjectMeta: metav1.ObjectMeta{Name: "twin"}, Spec: s},
		&v1beta1.ProviderConfig{ObjectMeta: metav1.ObjectMeta{Namespace: "tenant", Name: "c"}, Spec: s},
	).Build()
	o.Getenv = func(string) string { return "" }
	return NewResolver(kube, o), kube
}

func identityOf(t *testing.T, r *Resolver, ref ConfigRef) *Identity {
	t.Helper()
	i, err := r.Identity(t.Context(), ref)
	if err != nil {
		t.Fatal(err)
	}
	return i
}

func TestIdentityRefuses(t *testing.T) {
	endpoint := func(url string) string { return "endpoint: {url: {type: Static, static: '" + url + "'}}\n" }
	web := func(token string) string {
		return "credentials: {source: WebIdentity, webIdentity: {roleARN: '" + testRole + "', " + token + "}}"
	}
	cases := map[string]struct {
		ref        ConfigRef
		spec, want string
	}{
		"MissingConfig":     {ConfigRef{Kind: clusterRef.Kind, Name: "nope"}, fromSecret, `ClusterProviderConfig "nope" does not exist`},
		"UnknownKind":       {NewConfigRef("tenant", "Config", "c"), fromSecret, "spec.providerConfigRef.kind"},
		"MissingSecret":     {clusterRef, strings.Replace(fromSecret, "keys", "nope", 1), `Secret "system/nope" does not exist`},
		"MissingKey":        {clusterRef, strings.Replace(fromSecret, "file", "nope", 1), `has no key "nope"`},
		"NoNamespace":       {clusterRef, strings.Replace(fromSecret, "namespace: system, ", "", 1), "spec.credentials.secretRef.namespace must be set"},
		"NotAFile":          {clusterRef, strings.Replace(fromSecret, "file", "token", 1), `key "token" of Secret "system/keys" is not a usable`},
		"NotAToken":         {clusterRef, strings.Replace(withCockroach, "token", "file", 1), "must hold the bare value"},
		"NoCloud":           {clusterRef, "credentials: {source: None}", "no AWS credentials"},
		"NoScheme":          {clusterRef, fromSecret + endpoint("localhost:4566"), "spec.endpoint.url.static must be a URL"},
		"RoleName":          {clusterRef, fromSecret + "assumeRoleChain: [{roleARN: admin}]", "spec.assumeRoleChain[0].roleARN"},
		"NoIRSA":            {clusterRef, "credentials: {source: IRSA}", "eks.amazonaws.com/role-arn"},
		"NoPodIdentity":     {clusterRef, "credentials: {source: PodIdentity}", "pod identity association"},
		"TenantSecret":      {tenantRef, fromSecret, "its own namespace only"},
		"TenantAPIKey":      {tenantRef, withCockroach, "its own namespace only"},
		"TenantTokenSecret": {tenantRef, web("tokenConfig: {source: Secret, secretRef: {namespace: system, name: keys, key: token}}"), "its own namespace only"},
		"TenantEndpoint":    {tenantRef, fromSecret + endpoint("https://aws.test"), "--allow-namespaced-endpoints"},
		"TenantCockroach":   {tenantRef, "cockroachCloud: {apiKeySecretRef: {name: keys, key: token}, endpoint: 'https://db.test'}", "--allow-namespaced-endpoints"},
		"TenantIRSA":        {tenantRef, "credentials: {source: IRSA}", "--allow-namespaced-pod-identity"},
		"TenantPodIdentity": {tenantRef, "credentials: {source: PodIdentity}", "--allow-namespaced-pod-identity"},
		"TenantTokenFile":   {tenantRef, web("tokenConfig: {source: Filesystem, fs: {path: /token}}"), "--allow-namespaced-pod-identity"},
		"TenantPodToken":    {tenantRef, web(""), "--allow-namespaced-pod-identity"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			r, _ := newTestResolver(t, tc.spec, testFile, Options{})
			if _, err := r.Identity(t.Context(), tc.ref); err == nil || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("got %v, want an error with %q", err, tc.want)
			}
		})
	}
}

func TestIdentityFollowsContent(t *testing.T) {
	r, kube := newTestResolver(t, fromSecret, testFile, Options{})
	before := identityOf(t, r, clusterRef)
	if twin := identityOf(t, r, ConfigRef{Kind: clusterRef.Kind, Name: "twin"}); twin != before {
		t.Error("equal configs have different identities")
	}
	restarted, _ := newTestResolver(t, fromSecret, "# saved again\r\n"+testFile, Options{})
	if identityOf(t, restarted, clusterRef).Key() != before.Key() {
		t.Error("the key changed though the credentials did not")
	}

	rotated := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "system", Name: "keys"}, Data: map[string][]byte{"file": []byte(testFile + "aws_session_token = t\n")}}
	if err := kube.Update(t.Context(), rotated); err != nil {
		t.Fatal(err)
	}
	if identityOf(t, r, clusterRef).Key() == before.Key() {
		t.Error("the key outlived the credentials")
	}
}

func TestOneCloudOutlivesTheOther(t *testing.T) {
	r, _ := newTestResolver(t, fromSecret+withCockroach, "", Options{})
	s := identityOf(t, r, clusterRef).Session("eu-west-1")
	if _, err := s.Account(t.Context()); err == nil || !strings.Contains(err.Error(), `Secret "system/keys"`) {
		t.Errorf("AWS gave %v, want the Secret named", err)
	}
	if c, err := s.Cockroach(); err != nil || c.APIKey != "a-long-token" || c.Endpoint != DefaultCockroachEndpoint {
		t.Errorf("CockroachDB Cloud gave %+v and %v, want the trimmed key and the default endpoint", c, err)
	}
}

func newCloud(t *testing.T) (a *cloud.Account, endpoint string) {
	t.Helper()
	sim, err := simulator.New(simulator.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = sim.Close() })
	return sim.NewAccount(), sim.URL
}

// onLoopback fails any request that is not for the simulator, before it is sent.
type onLoopback struct{ t *testing.T }

func (l onLoopback) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.URL.Hostname() != "127.0.0.1" {
		l.t.Errorf("a request was meant for %s", r.URL.Host)
		return nil, errors.ErrUnsupported
	}
	return http.DefaultTransport.RoundTrip(r)
}

func sessionOn(t *testing.T, a *cloud.Account, url, spec string, o Options) *Session {
	t.Helper()
	r, _ := newTestResolver(t, spec+"endpoint: {services: [STS, kafka], url: {type: Static, static: '"+url+"'}}", a.File(), o)
	r.shared.http.Transport = onLoopback{t}
	return identityOf(t, r, clusterRef).Session("eu-west-1")
}

func TestSessionSharesSTSCalls(t *testing.T) {
	a, url := newCloud(t)
	chain := "assumeRoleChain: [{roleARN: 'arn:aws:iam::" + a.ID + ":role/r'}]\n"
	caller := credentials.NewStaticCredentialsProvider(a.AccessKeyID, a.SecretAccessKey, "")
	cases := map[string]struct {
		spec string
		o    Options
		want string
	}{
		"Keys":   {spec: fromSecret, want: "sts:GetCallerIdentity"},
		"Role":   {spec: fromSecret + chain, want: "sts:AssumeRole"},
		"Caller": {spec: "credentials: {source: IRSA}\n" + chain, o: Options{CallerCredentials: caller}, want: "sts:AssumeRole"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			a.ResetCalls()
			s := sessionOn(t, a, url, tc.spec, tc.o)
			var wg sync.WaitGroup
			for range 100 {
				wg.Go(func() {
					if got, err := s.Account(t.Context()); err != nil || got != (Account{Partition: "aws", ID: a.ID}) {
						t.Errorf("got %+v and %v, want account %s", got, err, a.ID)
					}
				})
			}
			wg.Wait()
			if diff := cmp.Diff(map[string]int{tc.want: 1}, a.Counts(cloud.Match{})); diff != "" {
				t.Errorf("-want, +got:\n%s", diff)
			}

			c, err := s.AWS().Credentials.Retrieve(t.Context())
			if got := s.Identity.Scrub("with " + c.SecretAccessKey + c.SessionToken); err != nil || strings.ReplaceAll(got, "[redacted]", "") != "with " {
				t.Errorf("scrubbing gave %q and %v", got, err)
			}
		})
	}
}

func TestFailedCalls(t *testing.T) {
	type want struct {
		Text             string
		Throttle, Denied bool
		Calls, Throttles float64
	}
	cases := map[string]want{
		"TooManyRequestsException": {Text: "Kafka ListClustersV2: TooManyRequestsException: no", Throttle: true, Calls: 3, Throttles: 3},
		"AccessDeniedException":    {Text: "Kafka ListClustersV2: AccessDeniedException: no", Denied: true, Calls: 1},
		"BadRequestException":      {Text: "Kafka ListClustersV2: BadRequestException: no", Calls: 1},
	}
	for _, code := range slices.Sorted(maps.Keys(cases)) {
		t.Run(code, func(t *testing.T) {
			a, url := newCloud(t)
			a.Inject(cloud.Fault{Effect: cloud.Fail, Error: cloud.Errorf(http.StatusBadRequest, code, "no")})
			calls.Reset()
			throttles.Reset()

			cfg := sessionOn(t, a, url, fromSecret, Options{}).AWS()
			_, err := kafka.NewFromConfig(cfg).ListClustersV2(t.Context(), &kafka.ListClustersV2Input{MaxResults: aws.Int32(1)})
			got := want{
				Text: Describe(err), Throttle: IsThrottle(err), Denied: IsDenied(err),
				Calls:     testutil.ToFloat64(calls.WithLabelValues("kafka", "ListClustersV2")),
				Throttles: testutil.ToFloat64(throttles.WithLabelValues("kafka", "ListClustersV2")),
			}
			if diff := cmp.Diff(cases[code], got); diff != "" {
				t.Errorf("-want, +got:\n%s", diff)
			}
		})
	}
}

func TestStable(t *testing.T) {
	cases := map[string]struct{ text, want string }{
		"S3": {
			"reading: operation error S3: GetObject, https response error StatusCode: 403, RequestID: 4B, HostID: a/b=, api error AccessDenied: no",
			"reading: S3 GetObject: AccessDenied: no",
		},
		"Reset": {
			`operation error EC2: DescribeVpcs, exceeded maximum number of attempts, 3, https response error StatusCode: 0, RequestID: , request send failed, Post "https://h/": read tcp 10.0.0.1:5123->10.0.0.2:443: read: connection reset by peer`,
			`EC2 DescribeVpcs: request send failed, Post "https://h/": read: connection reset by peer`,
		},
		"EncodedDenial":      {"UnauthorizedOperation: no. Encoded authorization failure message: aB-c_d", "UnauthorizedOperation: no."},
		"RequestIDInMessage": {"failed (Service: Kms; Request ID: 0f-1a; Proxy: null)", "failed (Service: Kms; Proxy: null)"},
		"RequestIDInBraces":  {"failed (RequestId: 0f-1a)", "failed"},
		"RequestIDLast":      {"failed (Service: Kms, Request ID: 0f-1a)", "failed (Service: Kms)"},
		"TraceID":            {`[RSLVR-00802] Cannot associate. Trace Id: "1-65a-0f"`, "[RSLVR-00802] Cannot associate."},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(tc.want, Stable(tc.text)); diff != "" {
				t.Errorf("-want, +got:\n%s", diff)
			}
		})
	}
}
