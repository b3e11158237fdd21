package lifecycle

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/mwaaserverless"
	"github.com/provider-candor/provider-candor/test/harness"
)

const workflowManifest = `
apiVersion: mwaaserverless.candor.m.crossplane.io/v1beta1
kind: Workflow
metadata: {name: nightly}
spec:
  forProvider:
    region: us-east-1
    name: nightly
    roleArn: arn:aws:iam::${account}:role/airflow
    definitionS3Location: {bucket: definitions, objectKey: nightly.yaml}
`

var workflowUpdates = cloud.Match{Operation: "UpdateWorkflow"}

// A workflow is an object together with its resource in the simulator.
type workflow struct {
	*harness.Object

	t   *testing.T
	aws mwaaserverless.Controls
	arn string
}

func settledWorkflow(t *testing.T, h *harness.Test, o *harness.Object) workflow {
	t.Helper()
	return workflow{Object: o, t: t, aws: mwaaserverless.In(h.Cloud), arn: o.Wait(harness.Settled).ExternalName()}
}

func newWorkflow(t *testing.T, h *harness.Test, fields string) workflow {
	t.Helper()
	return settledWorkflow(t, h, h.Apply(withPatches(t, workflowManifest, inForProvider(fields))))
}

// edit changes the spec, and checks how many versions the workflow then has.
func (w workflow) edit(fields string, versions int) mwaaserverless.Version {
	w.t.Helper()
	w.Patch(inForProvider(fields))
	return w.expectVersions(versions)
}

func (w workflow) expectVersions(want int) mwaaserverless.Version {
	w.t.Helper()
	w.Wait(harness.Settled)
	got := w.aws.Workflow(w.arn)
	if len(got.Versions) != want {
		w.t.Fatalf("want %d versions, got %d", want, len(got.Versions))
	}
	return got.Latest()
}

func TestWorkflowVersionsAreSpentOnRealChanges(t *testing.T) {
	t.Parallel()
	for name, switches := range map[string]mwaaserverless.Switches{"Default": {}, "Contrary": {EchoesEncryption: true, ReportsObjectVersions: true, UpdateKeepsOmitted: true}} {
		t.Run(name, func(t *testing.T) {
			h := harness.New(t)
			mwaaserverless.In(h.Cloud).Set(switches)
			w := newWorkflow(t, h, "tags: {a: '1', b: '2'}, code: {s3Location: {bucket: code, objectKey: tasks.zip}}, networkConfiguration: {subnetIds: [subnet-2, subnet-1]}")
			first := w.expectVersions(1)
			w.Expect(
				harness.Field("status.atProvider.state", "READY"), harness.Field("status.atProvider.workflowVersion", first.ID),
				harness.Field("status.atProvider.schedule", "0 6 * * *"), harness.HasField("status.atProvider.triggerMode"),
				harness.HasField("status.atProvider.loggingConfiguration.logGroupName"),
				harness.Field("spec.forProvider.triggerMode", ""), harness.Field("status.atProvider.engineVersion", ""),
			)
			if text := fmt.Sprint(w.Get().Object); strings.Contains(text, "dag_id") {
				t.Errorf("the definition is in the object: %s", text)
			}

			w.edit("tags: {a: '3', b: null}, networkConfiguration: {subnetIds: [subnet-1, subnet-2]}", 1)
			if tags := w.aws.Workflow(w.arn).Tags; tags["a"] != "3" || tags["b"] != "" {
				t.Errorf("want a=3 and no b, got %v", tags)
			}
			second := w.edit("description: Runs at night, triggerMode: manual_only", 2)
			if second.EngineVersion != nil || *second.LoggingConfiguration != *first.LoggingConfiguration {
				t.Errorf("want no engine version, and the logging as it was, got %+v", second.Settings)
			}
			if third := w.edit("engineVersion: 1", 3); third.EngineVersion == nil {
				t.Error("the engine version was not sent")
			}
			w.ClearStatus()
			w.Wait(harness.Field("status.atProvider.engineVersion", 1))
			w.edit("engineVersion: null, triggerMode: null", 3)
			w.edit("networkConfiguration: null", 4)
			w.edit("networkConfiguration: {subnetIds: []}", 4)

			w.aws.Change(w.arn, func(s *mwaaserverless.Settings) { s.Description = new("Changed by hand") })
			h.WaitCalls(workflowUpdates, 4)
			if got := *w.expectVersions(6).Description; got != "Runs at night" {
				t.Errorf("drift was not corrected: %q", got)
			}
			w.edit("definitionS3Location: {versionId: v1}", 7)
			if got := w.edit("definitionS3Location: {versionId: null}", 8).DefinitionS3Location.VersionID; got != "" {
				t.Errorf("the definition is still pinned to %q", got)
			}
			h.ExpectNoWrites(2)

			release := h.Cloud.Hold(mwaaserverless.WorkflowDelete)
			w.Delete()
			w.Wait(harness.Reason("Ready", "Deleting"), harness.Field("status.atProvider.state", "DELETING"))
			release()
			w.WaitGone()
			h.ExpectEmptyCloud()
		})
	}
}

func TestWorkflowRollsOutAChangedFile(t *testing.T) {
	h := harness.New(t)
	all := h.ApplyAll(strings.ReplaceAll(h.Example("mwaaserverless/workflow.yaml"), "${Rand.RFC1123Subdomain}", h.Name))
	w := settledWorkflow(t, h, all.Find("Workflow"))
	w.Expect(harness.Field("status.atProvider.schedule", "0 7 * * *"))

	all.Find("Object").Patch(inForProvider(`content: 'schedule: "0 9 * * *"'`))
	w.Wait(harness.Field("status.atProvider.schedule", "0 9 * * *"))
	w.expectVersions(2)
}

func TestWorkflowReferences(t *testing.T) {
	h := harness.New(t)
	h.Apply(manifestOf("ec2/VPC", "main", "cidrBlock: 10.0.0.0/16"))
	subnet := h.Apply(manifestOf("ec2/Subnet", "main", "cidrBlock: 10.0.1.0/24, vpcIdRef: {name: main}"))
	group := h.Apply(manifestOf("ec2/SecurityGroup", "main", "name: tasks, vpcIdRef: {name: main}"))
	key := h.Apply(manifestOf("kms/Key", "main", "description: workflows"))
	w := newWorkflow(t, h, `encryptionConfiguration: {type: CUSTOMER_MANAGED_KEY, kmsKeyIdRef: {name: main}},
    networkConfiguration: {subnetIdRefs: [{name: main}], securityGroupIdRefs: [{name: main}]}, code: {s3Location: {bucket: code, objectKey: tasks.zip}}`)

	w.Expect(harness.Field("status.atProvider.encryptionConfiguration.kmsKeyId", key.Get().Field("status.atProvider.arn")),
		harness.Field("status.atProvider.code.s3Location.objectKey", "tasks.zip"))
	want := &mwaaserverless.Network{SubnetIDs: []string{subnet.Get().ExternalName()}, SecurityGroupIDs: []string{group.Get().ExternalName()}}
	if diff := cmp.Diff(want, w.expectVersions(1).NetworkConfiguration); diff != "" {
		t.Errorf("network: -want, +got:\n%s", diff)
	}
	expectAdmission(t, "The name is fixed.", w.TryPatch(inForProvider("name: other")), []string{"spec.forProvider.name cannot change"})
	expectAdmission(t, "So is the key.", w.TryPatch(inForProvider("encryptionConfiguration: {kmsKeyId: other}")), []string{"encryptionConfiguration.kmsKeyId cannot change"})
}

func TestWorkflowWarningsBecomeEvents(t *testing.T) {
	h := harness.New(t)
	mwaaserverless.In(h.Cloud).Warn("catchup is ignored")
	w := newWorkflow(t, h, "")
	w.WaitEvent("Warning", "catchup is ignored")
	w.aws.Warn("start_date is in the past")
	w.edit("rolloutToken: second", 2)
	w.WaitEvent("Warning", "start_date is in the past")

	w.edit("definitionS3Location: {versionId: v1}", 3)
	w.edit("rolloutToken: third", 4)
	w.WaitEvent("Warning", "versionId pins them")
}

func TestWorkflowErrorsAreExplainedAndNotFinal(t *testing.T) {
	h := harness.New(t)
	propagating := cloud.Errorf(http.StatusBadRequest, "ValidationException", "1 validation error detected")
	propagating.Fields = cloud.Object{"FieldList": []cloud.Object{{"Name": "RoleArn", "Message": "the role cannot be assumed"}}}
	fault := h.Cloud.Inject(cloud.Fault{Match: cloud.Match{Operation: "CreateWorkflow"}, Effect: cloud.Fail, Error: propagating})
	o := h.Apply(workflowManifest)
	o.Wait(harness.Message("Synced", "spec.forProvider.roleArn: the role cannot be assumed"))
	fault.Remove()
	w := settledWorkflow(t, h, o)

	w.Patch(inForProvider("engineVersion: 2"))
	w.Wait(harness.Message("Synced", "spec.forProvider.engineVersion: must be one of"), harness.Field("status.atProvider.engineVersion", ""))

	w.aws.Set(mwaaserverless.Switches{VersionQuota: 1})
	w.Patch(inForProvider("engineVersion: 1"))
	w.Wait(harness.Message("Synced", "ServiceQuotaExceededException"), harness.Condition("UpToDate", "False"))
	w.aws.Set(mwaaserverless.Switches{})
	w.expectVersions(2)
}

func TestWorkflowSurvivesLostReplies(t *testing.T) {
	t.Parallel()
	for name, switches := range map[string]mwaaserverless.Switches{"Default": {}, "ForgetsTokens": {ForgetsTokens: true, PageSize: 1}} {
		t.Run(name, func(t *testing.T) {
			h := harness.New(t)
			aws := mwaaserverless.In(h.Cloud)
			aws.Set(switches)
			aws.Seed("us-east-1", "earlier", mwaaserverless.Settings{})
			h.Cloud.Inject(cloud.Fault{Match: cloud.Match{Operation: "CreateWorkflow"}, Effect: cloud.LoseReply, Times: 1})
			w := newWorkflow(t, h, "engineVersion: 1, rolloutToken: first")
			w.expectVersions(1)
			if creates := h.Cloud.Calls(cloud.Match{Operation: "CreateWorkflow"}); !strings.Contains(creates[0].Body, `"ClientToken":"`+string(w.Get().GetUID())) {
				t.Errorf("want a token made from the UID, got %s", creates[0].Body)
			}

			h.Cloud.Inject(cloud.Fault{Match: workflowUpdates, Effect: cloud.LoseReply, Times: 1})
			w.edit("rolloutToken: second", 2)
			if all := h.Cloud.Ledger(mwaaserverless.TypeWorkflow); len(all) != 2 {
				t.Errorf("want the earlier workflow and ours, got %v", all)
			}
		})
	}
}

func TestWorkflowImport(t *testing.T) {
	h := harness.New(t)
	arn := mwaaserverless.In(h.Cloud).Seed("us-east-1", "nightly", mwaaserverless.Settings{
		RoleARN: h.Expand("arn:aws:iam::${account}:role/airflow"), Description: new("Made by hand"),
		DefinitionS3Location: mwaaserverless.Location{Bucket: "definitions", ObjectKey: "nightly.yaml"},
	})
	o := h.Apply(workflowManifest)
	o.Wait(harness.Message("Synced", arn, "already exists"))
	o.Annotate("crossplane.io/external-name", arn)
	w := settledWorkflow(t, h, o)
	w.expectVersions(1)
	w.Expect(harness.Field("spec.forProvider.description", "Made by hand"))

	w.aws.Remove(arn)
	w.Wait(harness.Settled, harness.Not(harness.Field("status.atProvider.arn", arn)))
}
