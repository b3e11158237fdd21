package mwaaserverless

import (
	"github.com/aws/aws-sdk-go-v2/aws"
	sdk "github.com/aws/aws-sdk-go-v2/service/mwaaserverless"
	"github.com/aws/aws-sdk-go-v2/service/mwaaserverless/types"

	"github.com/provider-candor/provider-candor/internal/observe/awsread"
	"github.com/provider-candor/provider-candor/internal/terraform"
)

// workflow holds the attributes that AWS gives back.
type workflow struct {
	Region      string            `json:"region"`
	Name        string            `json:"name"`
	RoleARN     string            `json:"role_arn"`
	Definition  []location        `json:"definition_s3_location"`
	Code        []code            `json:"code"`
	Description string            `json:"description"`
	Encryption  []encryption      `json:"encryption_configuration"`
	Logging     []logging         `json:"logging_configuration"`
	Network     []network         `json:"network_configuration"`
	TriggerMode string            `json:"trigger_mode"`
	Tags        map[string]string `json:"tags"`
	ARN         string            `json:"arn"`
	Version     string            `json:"workflow_version"`
	Schedule    string            `json:"schedule"`
}

// planned is a workflow as it is to be.
type planned struct {
	workflow
	EngineVersion int32 `json:"engine_version"`
}

type location struct {
	Bucket    string `json:"bucket"`
	ObjectKey string `json:"object_key"`
	VersionID string `json:"version_id"`
}

type code struct {
	S3Location []location `json:"s3_location"`
}

type encryption struct {
	Type     types.EncryptionType `json:"type"`
	KMSKeyID string               `json:"kms_key_id"`
}

type logging struct {
	LogGroupName string `json:"log_group_name"`
}

type network struct {
	SecurityGroupIDs []string `json:"security_group_ids"`
	SubnetIDs        []string `json:"subnet_ids"`
}

// updateInput carries every setting, since an update makes a whole new version.
// The SDK leaves out an engine version of 0.
func (p planned) updateInput() *sdk.UpdateWorkflowInput {
	definition := terraform.First(p.Definition)
	in := &sdk.UpdateWorkflowInput{
		WorkflowArn: &p.ARN,
		RoleArn:     &p.RoleARN,
		DefinitionS3Location: &types.DefinitionS3Location{
			Bucket: &definition.Bucket, ObjectKey: &definition.ObjectKey, VersionId: awsread.Optional(definition.VersionID),
		},
		Description:   awsread.Optional(p.Description),
		EngineVersion: p.EngineVersion,
		TriggerMode:   awsread.Optional(p.TriggerMode),
	}
	for _, l := range terraform.First(p.Code).S3Location {
		in.Code = &types.CodeMemberS3Location{Value: types.S3Location{Bucket: &l.Bucket, ObjectKey: &l.ObjectKey, VersionId: awsread.Optional(l.VersionID)}}
	}
	if name := terraform.First(p.Logging).LogGroupName; name != "" {
		in.LoggingConfiguration = &types.LoggingConfiguration{LogGroupName: &name}
	}
	for _, n := range p.Network {
		in.NetworkConfiguration = &types.NetworkConfiguration{SecurityGroupIds: n.SecurityGroupIDs, SubnetIds: n.SubnetIDs}
	}
	return in
}

func (p planned) createInput(token string) *sdk.CreateWorkflowInput {
	settings := p.updateInput()
	in := &sdk.CreateWorkflowInput{
		Name:                 &p.Name,
		ClientToken:          awsread.Optional(token),
		Tags:                 p.Tags,
		RoleArn:              settings.RoleArn,
		DefinitionS3Location: settings.DefinitionS3Location,
		Code:                 settings.Code,
		Description:          settings.Description,
		EngineVersion:        settings.EngineVersion,
		LoggingConfiguration: settings.LoggingConfiguration,
		NetworkConfiguration: settings.NetworkConfiguration,
		TriggerMode:          settings.TriggerMode,
	}
	for _, e := range p.Encryption {
		in.EncryptionConfiguration = &types.EncryptionConfiguration{Type: e.Type, KmsKeyId: awsread.Optional(e.KMSKeyID)}
	}
	return in
}

// fromOutput leaves out the definition's text, which can be 50 KB long.
func fromOutput(out *sdk.GetWorkflowOutput) workflow {
	w := workflow{
		ARN:         aws.ToString(out.WorkflowArn),
		Name:        aws.ToString(out.Name),
		RoleARN:     aws.ToString(out.RoleArn),
		Description: aws.ToString(out.Description),
		TriggerMode: aws.ToString(out.TriggerMode),
		Version:     aws.ToString(out.WorkflowVersion),
		Encryption:  []encryption{{Type: types.EncryptionTypeAwsManagedKey}},
	}
	if l := out.DefinitionS3Location; l != nil {
		w.Definition = newLocation(l.Bucket, l.ObjectKey, l.VersionId)
	}
	if c, ok := out.Code.(*types.CodeMemberS3Location); ok {
		w.Code = []code{{S3Location: newLocation(c.Value.Bucket, c.Value.ObjectKey, c.Value.VersionId)}}
	}
	if e := out.EncryptionConfiguration; e != nil && e.Type != types.EncryptionTypeAwsManagedKey {
		w.Encryption = []encryption{{Type: e.Type, KMSKeyID: aws.ToString(e.KmsKeyId)}}
	}
	if l := out.LoggingConfiguration; l != nil {
		w.Logging = []logging{{LogGroupName: aws.ToString(l.LogGroupName)}}
	}
	if n := out.NetworkConfiguration; n != nil && len(n.SecurityGroupIds)+len(n.SubnetIds) > 0 {
		w.Network = []network{{SecurityGroupIDs: n.SecurityGroupIds, SubnetIDs: n.SubnetIds}}
	}
	if s := out.ScheduleConfiguration; s != nil {
		w.Schedule = aws.ToString(s.CronExpression)
	}
	return w
}

func newLocation(bucket, key, version *string) []location {
	return []location{{Bucket: aws.ToString(bucket), ObjectKey: aws.ToString(key), VersionID: aws.ToString(version)}}
}
