// Package mwaaserverless simulates Amazon MWAA Serverless workflows.
package mwaaserverless

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

const (
	// Service is the signing name, which calls and faults are matched by.
	Service = "airflow-serverless"
	// TypeWorkflow is a workflow's type in the ledger.
	TypeWorkflow = "mwaaserverless.Workflow"
	// WorkflowDelete lasts while a workflow is DELETING.
	WorkflowDelete cloud.Phase = "mwaaserverless.Workflow.delete"

	ready    = "READY"
	deleting = "DELETING"

	maxPage = 100
	maxTags = 50
)

// New returns the service.
func New() cloud.Service {
	return &cloud.API{Name: Service, Operations: []cloud.Operation{
		{Name: "CreateWorkflow", Handler: cloud.Handle(create)},
		{Name: "GetWorkflow", Handler: cloud.Handle(get)},
		{Name: "UpdateWorkflow", Handler: cloud.Handle(update)},
		{Name: "DeleteWorkflow", Handler: cloud.Handle(remove)},
		{Name: "ListWorkflows", Handler: cloud.Handle(list)},
		{Name: "ListTagsForResource", Handler: cloud.Handle(listTags)},
		{Name: "TagResource", Handler: cloud.Handle(tag)},
		{Name: "UntagResource", Handler: cloud.Handle(untag)},
	}}
}

// account holds the workflows of every region, by ARN.
type account struct {
	workflows cloud.Table[Workflow]
	switches  Switches
	warnings  []string
}

// A Workflow is a workflow with all its versions.
type Workflow struct {
	ARN, Name, Status string
	Tags              map[string]string
	// Versions are oldest first.
	Versions []Version

	region, token string
	encryption    *encryption
	created       time.Time
}

// Latest returns the version that runs.
func (w *Workflow) Latest() Version { return w.Versions[len(w.Versions)-1] }

type encryption struct {
	Type     string
	KMSKeyID string `json:"KmsKeyId,omitempty"`
}

// request has the members of every operation's input.
type request struct {
	Settings
	Name, ClientToken       string
	EncryptionConfiguration *encryption
	WorkflowARN             string `json:"WorkflowArn"`
	ResourceARN             string `json:"ResourceArn"`
	WorkflowVersion         string
	Tags                    map[string]string
	TagKeys                 []string
	MaxResults              int
	NextToken               string
}

func find(c *cloud.Call, arn string) (*Workflow, error) {
	w := cloud.State[account](c.Tx).workflows.Get(arn)
	if w == nil || w.region != c.Region || c.Hidden(TypeWorkflow, arn) {
		return nil, cloud.Errorf(http.StatusNotFound, "ResourceNotFoundException", "Workflow %s not found", arn)
	}
	return w, nil
}

func overQuota(what string) error {
	return cloud.Errorf(http.StatusPaymentRequired, "ServiceQuotaExceededException", "The quota of %s has been reached", what)
}

func create(c *cloud.Call, in *request) (any, error) {
	if err := in.validateCreate(); err != nil {
		return nil, err
	}
	v, err := snapshot(c, in.Settings)
	if err != nil {
		return nil, err
	}
	a := cloud.State[account](c.Tx)
	count := 0
	for _, w := range a.workflows.All() {
		switch {
		case w.region != c.Region:
			continue
		case w.token == in.ClientToken && w.token != "" && !a.switches.ForgetsTokens:
			return a.written(w), nil
		case w.Name == in.Name:
			return nil, cloud.Errorf(http.StatusConflict, "ConflictException", "A workflow named %s already exists", in.Name)
		}
		count++
	}
	if count >= cmp.Or(a.switches.WorkflowQuota, 100) {
		return nil, overQuota("workflows")
	}
	w := a.add(c.Tx, c.Region, in.Name, in.Tags, v)
	w.token, w.encryption = in.ClientToken, in.EncryptionConfiguration
	c.Created(w.entry(), ready, true)
	return a.written(w), nil
}

func (a *account) add(tx *cloud.Tx, region, name string, tags map[string]string, v Version) *Workflow {
	arn := tx.ARN(Service, region, "workflow/"+name+"-"+cloud.RandomString(cloud.Alphanumeric, 10))
	w := &Workflow{ARN: arn, Name: name, Status: ready, Tags: map[string]string{}, region: region, created: tx.Now()}
	maps.Copy(w.Tags, tags)
	w.push(tx, v)
	a.workflows.Put(arn, w)
	return w
}

func (w *Workflow) entry() cloud.Resource {
	return cloud.Resource{Type: TypeWorkflow, ID: w.ARN, Name: w.Name, Region: w.region, Tags: w.Tags}
}

func (a *account) written(w *Workflow) cloud.Object {
	return cloud.Object{"WorkflowArn": w.ARN, "WorkflowVersion": w.Latest().ID, "WorkflowStatus": w.Status, "Warnings": a.warnings}
}

func update(c *cloud.Call, in *request) (any, error) {
	v, err := snapshot(c, in.Settings)
	if err != nil {
		return nil, err
	}
	w, err := find(c, in.WorkflowARN)
	if err != nil {
		return nil, err
	}
	a := cloud.State[account](c.Tx)
	switch {
	case w.Status != ready:
		return nil, cloud.Errorf(http.StatusConflict, "ConflictException", "Workflow %s is %s", w.ARN, w.Status)
	case len(w.Versions) >= cmp.Or(a.switches.VersionQuota, 50):
		return nil, overQuota("versions for each workflow")
	case a.switches.UpdateKeepsOmitted:
		v.inherit(w.Latest().Settings)
	}
	w.push(c.Tx, v)
	return a.written(w), nil
}

type summary struct {
	WorkflowARN                           string `json:"WorkflowArn"`
	Name, WorkflowStatus, WorkflowVersion string
	CreatedAt, ModifiedAt                 time.Time
}

func (w *Workflow) summary(v Version) summary {
	return summary{WorkflowARN: w.ARN, Name: w.Name, WorkflowStatus: w.Status, WorkflowVersion: v.ID, CreatedAt: w.created.UTC(), ModifiedAt: v.made.UTC()}
}

func (w *Workflow) index(version string) (int, error) {
	i := slices.IndexFunc(w.Versions, func(v Version) bool { return v.ID == cmp.Or(version, w.Latest().ID) })
	if i < 0 {
		return 0, cloud.Errorf(http.StatusNotFound, "ResourceNotFoundException", "Version %s not found", version)
	}
	return i, nil
}

func get(c *cloud.Call, in *request) (any, error) {
	w, err := find(c, in.WorkflowARN)
	if err != nil {
		return nil, err
	}
	i, err := w.index(in.WorkflowVersion)
	if err != nil {
		return nil, err
	}
	v := w.Versions[i]
	v.EngineVersion = nil // AWS models it, and never sends it.
	if cloud.State[account](c.Tx).switches.ReportsObjectVersions {
		v.DefinitionS3Location = v.DefinitionS3Location.resolved()
		if v.Code != nil {
			v.Code = &Code{v.Code.S3Location.resolved()}
		}
	}
	out := struct {
		summary
		Settings
		WorkflowDefinition      string
		EncryptionConfiguration *encryption  `json:",omitempty"`
		ScheduleConfiguration   cloud.Object `json:",omitempty"`
	}{summary: w.summary(v), Settings: v.Settings, WorkflowDefinition: v.Definition, EncryptionConfiguration: w.encryption}
	if m := schedulePattern.FindStringSubmatch(v.Definition); m != nil {
		out.ScheduleConfiguration = cloud.Object{"CronExpression": m[1]}
	}
	if w.encryption == nil && cloud.State[account](c.Tx).switches.EchoesEncryption {
		out.EncryptionConfiguration = &encryption{Type: "AWS_MANAGED_KEY"}
	}
	return out, nil
}

func remove(c *cloud.Call, in *request) (any, error) {
	w, err := find(c, in.WorkflowARN)
	if err != nil {
		return nil, err
	}
	i, err := w.index(in.WorkflowVersion)
	switch tx := c.Tx; {
	case err != nil:
		return nil, err
	case in.WorkflowVersion != "":
		// Only that version goes, and the workflow stays READY.
		if len(w.Versions) > 1 {
			w.Versions = slices.Delete(w.Versions, i, i+1)
		}
	case w.Status != deleting:
		w.Status = deleting
		tx.Entered(TypeWorkflow, w.ARN, deleting, false)
		tx.After(WorkflowDelete, func() { drop(tx, w.ARN) })
	}
	return cloud.Object{"WorkflowArn": w.ARN}, nil
}

func drop(tx *cloud.Tx, arn string) {
	cloud.State[account](tx).workflows.Delete(arn)
	tx.Deleted(TypeWorkflow, arn)
}

func list(c *cloud.Call, in *request) (any, error) {
	if in.MaxResults < 0 || in.MaxResults > maxPage {
		return nil, invalid("MaxResults", "must be from 1 to 100")
	}
	a := cloud.State[account](c.Tx)
	size := min(cmp.Or(in.MaxResults, 20), cmp.Or(a.switches.PageSize, maxPage))
	rows, next, ok := a.workflows.Page(in.NextToken, size, func(w *Workflow) bool { return w.region == c.Region && !c.Hidden(TypeWorkflow, w.ARN) })
	if !ok {
		return nil, invalid("NextToken", "is not valid")
	}
	out := struct {
		Workflows []summary
		NextToken string `json:",omitempty"`
	}{Workflows: []summary{}, NextToken: next}
	for _, w := range rows {
		out.Workflows = append(out.Workflows, w.summary(w.Latest()))
	}
	return out, nil
}

func listTags(c *cloud.Call, in *request) (any, error) {
	w, err := find(c, in.ResourceARN)
	if err != nil {
		return nil, err
	}
	return cloud.Object{"Tags": w.Tags}, nil
}

func tag(c *cloud.Call, in *request) (any, error) {
	w, err := find(c, in.ResourceARN)
	if err != nil {
		return nil, err
	}
	tags := maps.Clone(w.Tags)
	maps.Copy(tags, in.Tags)
	if err := validateTags(tags); err != nil {
		return nil, err
	}
	w.Tags = tags
	return cloud.None{}, nil
}

func untag(c *cloud.Call, in *request) (any, error) {
	w, err := find(c, in.ResourceARN)
	if err != nil {
		return nil, err
	}
	if len(in.TagKeys) == 0 || len(in.TagKeys) > maxTags {
		return nil, invalid("TagKeys", "must have from 1 to 50 members")
	}
	maps.DeleteFunc(w.Tags, func(key, _ string) bool { return slices.Contains(in.TagKeys, key) })
	return cloud.None{}, nil
}
