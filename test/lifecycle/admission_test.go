package lifecycle

import (
	"strings"
	"testing"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/test/harness"
)

// literalConnector is valid, and refers to no other object.
const literalConnector = `
apiVersion: kafkaconnect.candor.m.crossplane.io/v1beta1
kind: Connector
metadata: {name: literal}
spec:
  forProvider:
    region: us-east-1
    name: literal
    kafkaconnectVersion: 3.7.x
    capacity: {provisionedCapacity: {workerCount: 1}}
    connectorConfiguration: {connector.class: Example}
    kafkaCluster:
      apacheKafkaCluster:
        bootstrapServers: b-1.example.com:9092
        vpc: {securityGroups: [sg-1], subnets: [subnet-1, subnet-2]}
    kafkaClusterClientAuthentication: {authenticationType: NONE}
    kafkaClusterEncryptionInTransit: {encryptionType: PLAINTEXT}
    plugin:
    - customPlugin: {arn: "arn:aws:kafkaconnect:us-east-1:123456789012:custom-plugin/a/1", revision: 1}
    serviceExecutionRoleArn: arn:aws:iam::123456789012:role/literal
`

// bothScopes holds the patch that puts a Connector in each scope.
var bothScopes = map[string]string{
	"namespaced": "{}",
	"cluster":    "apiVersion: kafkaconnect.candor.crossplane.io/v1beta1",
}

// expectAdmission checks that the API server's answer is a refusal that says
// all of parts or, if there are none, that it is no refusal.
func expectAdmission(t *testing.T, reason string, err error, parts []string) {
	t.Helper()
	if (err != nil) != (len(parts) > 0) {
		t.Fatalf("%s\ngot error %v, want one that says %q", reason, err, parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%s\ngot error %v, want it to say %q", reason, err, part)
		}
	}
}

func TestConnectorAdmission(t *testing.T) {
	h := harness.New(t, harness.StoppedProvider())
	const noBrokers = "kafkaCluster: {apacheKafkaCluster: {bootstrapServers: null}}"
	cases := map[string]struct {
		reason, patch string
		want          []string
	}{
		"valid":     {reason: "The base of the other cases is valid.", patch: "{}"},
		"no-region": {"No ProviderConfig has a region.", inForProvider("region: null"), []string{"spec.forProvider.region", "Required"}},
		"no-name":   {"A top-level field is required.", inForProvider("name: null"), []string{"spec.forProvider.name is a required parameter"}},
		"no-role": {
			"A field that a reference can fill is still required.", inForProvider("serviceExecutionRoleArn: null"),
			[]string{"spec.forProvider.serviceExecutionRoleArn is a required parameter", "serviceExecutionRoleArnRef"},
		},
		"no-brokers": {
			"A nested field is required.", inForProvider(noBrokers),
			[]string{"spec.forProvider.kafkaCluster.apacheKafkaCluster.bootstrapServers is a required parameter", "bootstrapServersSelector"},
		},
		"no-revision": {
			"A field in a list is required.", inForProvider("plugin: [{customPlugin: {arn: a}}]"),
			[]string{"spec.forProvider.plugin[].customPlugin.revision is a required parameter", "revisionRef"},
		},
		"no-plugin": {"An empty list is no plugin.", inForProvider("plugin: []"), []string{"spec.forProvider.plugin"}},
		"no-secret": {"A secret entry needs its Secret.", inForProvider("secretConfiguration: [{key: password}]"), []string{"secretConfiguration[].valueSecretRef is a required parameter"}},
		"selector": {
			reason: "A selector stands in for the value.",
			patch:  inForProvider("kafkaCluster: {apacheKafkaCluster: {bootstrapServers: null, bootstrapServersSelector: {matchLabels: {a: b}}}}"),
		},
		"init-provider": {
			reason: "So does initProvider.",
			patch:  inSpec("forProvider: {" + noBrokers + "}, initProvider: {kafkaCluster: {apacheKafkaCluster: {bootstrapServers: b}}}"),
		},
		"observe-only": {
			reason: "An object that is only observed needs no arguments.",
			patch:  inSpec("managementPolicies: [Observe], forProvider: {name: null, plugin: null, " + noBrokers + "}"),
		},
		"both-modes": {
			"AWS takes one capacity mode.", inForProvider("capacity: {autoscaling: {minWorkerCount: 1, maxWorkerCount: 2}}"),
			[]string{"exactly one of capacity.autoscaling and capacity.provisionedCapacity"},
		},
		"no-mode": {"AWS needs a capacity mode.", inForProvider("capacity: {provisionedCapacity: null}"), []string{"exactly one of"}},
		"min-above-max": {
			"The range must not be empty.", inForProvider("capacity: {provisionedCapacity: null, autoscaling: {minWorkerCount: 3, maxWorkerCount: 2}}"),
			[]string{"minWorkerCount must not be greater than maxWorkerCount"},
		},
		"bad-size":   {"Workers come in four sizes.", inForProvider("capacity: {provisionedCapacity: {mcuCount: 3}}"), []string{"mcuCount must be 1, 2, 4 or 8"}},
		"no-workers": {"A connector needs a worker.", inForProvider("capacity: {provisionedCapacity: {workerCount: 0}}"), []string{"workerCount must be from 1 to 10"}},
		"long-name":  {"AWS limits names.", inForProvider("name: " + strings.Repeat("n", 129)), []string{"1 to 128"}},
		"bad-enum": {
			"The message lists the values.", inForProvider("kafkaClusterClientAuthentication: {authenticationType: iam}"),
			[]string{"spec.forProvider.kafkaClusterClientAuthentication.authenticationType", `"NONE", "IAM"`},
		},
		"bad-init-enum":  {"Enums hold in initProvider too.", inSpec("initProvider: {kafkaClusterEncryptionInTransit: {encryptionType: SSL}}"), []string{`"PLAINTEXT", "TLS"`}},
		"bad-replace-on": {"A misspelled trigger would do nothing.", inForProvider("replaceOn: [Failed]"), []string{"replaceOn", `"ImmutableChange", "Failure"`}},
	}
	for scope, inScope := range bothScopes {
		for name, tc := range cases {
			t.Run(scope+"/"+name, func(t *testing.T) {
				err := h.TryApply(withPatches(t, literalConnector, inScope, "metadata: {name: '${test}-"+name+"'}", tc.patch))
				expectAdmission(t, tc.reason, err, tc.want)
			})
		}
	}
}

func TestSupportingKindAdmission(t *testing.T) {
	h := harness.New(t, harness.StoppedProvider())
	cases := map[string]struct {
		kind, fields string
		want         []string
	}{
		"content-type":  {"kafkaconnect/CustomPlugin", "name: a, contentType: TAR, location: {s3: {bucketArn: a, fileKey: b}}", []string{`"JAR", "ZIP"`}},
		"no-file":       {"kafkaconnect/CustomPlugin", "name: a, contentType: ZIP, location: {s3: {bucketArn: a}}", []string{"location.s3.fileKey is a required parameter"}},
		"no-vpc":        {"ec2/Subnet", "cidrBlock: 10.0.0.0/24", []string{"vpcId is a required parameter: set it, vpcIdRef or vpcIdSelector"}},
		"two-zones":     {"ec2/Subnet", "vpcId: a, availabilityZone: a, availabilityZoneId: b", []string{"only one of availabilityZone and availabilityZoneId"}},
		"inline-rules":  {"ec2/SecurityGroup", "ingress: []", []string{"ingress", "not declared"}},
		"local-file":    {"s3/Object", "bucket: a, key: b, source: example.txt", []string{"source", "not declared"}},
		"two-contents":  {"s3/Object", "bucket: a, key: b, content: c, contentBase64: Yw==", []string{"only one of content and contentBase64"}},
		"ten-tags":      {"s3/Object", "bucket: a, key: b, tags: {a: v, b: v, c: v, d: v, e: v, f: v, g: v, h: v, i: v, j: v}", []string{"at most 9"}},
		"short-window":  {"kms/Key", "deletionWindowInDays: 1", []string{"deletionWindowInDays must be from 7 to 30"}},
		"no-bucket-arn": {"firehose/DeliveryStream", "name: a, destination: extended_s3, extendedS3Configuration: {roleArn: a}", []string{"extendedS3Configuration.bucketArn is a required parameter"}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			expectAdmission(t, tc.kind, h.TryApply(manifestOf(tc.kind, name, tc.fields)), tc.want)
		})
	}
}

// What the schema cannot refuse is reported on the object, under the user's own
// field name, before anything is written to the cloud.
func TestBadInputIsReportedBeforeAnyWrite(t *testing.T) {
	h := harness.New(t)
	connector := func(name, fields string) string {
		return withPatches(t, literalConnector, "metadata: {name: "+name+"}", inForProvider("name: "+name), inForProvider(fields))
	}
	cases := map[string]string{
		"spec.forProvider.cidrBlock":                                manifestOf("ec2/VPC", "range", "cidrBlock: 10.0.0.0/33"),
		"spec.forProvider.retentionInDays":                          manifestOf("cloudwatchlogs/Group", "retention", "retentionInDays: 8"),
		"spec.forProvider.policy":                                   manifestOf("kms/Key", "policy", "policy: 'not JSON'"),
		"spec.forProvider.serviceExecutionRoleArn":                  connector("role", "serviceExecutionRoleArn: my-role"),
		"spec.forProvider.capacity.provisionedCapacity.workerCount": connector("fraction", "capacity: {provisionedCapacity: {workerCount: 1.5}}"),
	}
	objects := map[string]*harness.Object{}
	for field, manifest := range cases {
		objects[field] = h.Apply(manifest)
	}
	var all harness.Objects
	for field, o := range objects {
		o.Wait(harness.Condition("Synced", "False"), harness.Message("Synced", field), harness.Not(harness.Ready))
		all = append(all, o)
	}
	if writes := h.Writes(); len(writes) > 0 {
		t.Fatalf("want no cloud write, got %v", writes)
	}

	vpc := objects["spec.forProvider.cidrBlock"]
	vpc.Patch(inForProvider("cidrBlock: 10.0.0.0/16"))
	vpc.Wait(harness.Settled)

	all.Delete()
	all.WaitGone()
	h.ExpectEmptyCloud()
}

// Terraform's template syntax means nothing to the provider.
func TestTextReachesTheCloudAsTyped(t *testing.T) {
	h := harness.New(t)
	const text = "${secretsmanager:a:b} $${x} %{if} {{.y}} é"
	o := h.Apply(manifestOf("kafkaconnect/WorkerConfiguration", "text",
		`name: text, description: '`+text+`', propertiesFileContent: "key.converter=a\nvalue.converter=`+text+`\n"`))
	o.Wait(harness.Settled,
		harness.Field("status.atProvider.description", text),
		harness.Field("status.atProvider.propertiesFileContent", "key.converter=a\nvalue.converter="+text+"\n"))
	if n := h.Cloud.Count(cloud.Match{Operation: "CreateWorkerConfiguration", Contains: text}); n != 1 {
		t.Errorf("%d creates held %q, want 1: %v", n, text, h.Writes())
	}
}
