// Package mwaaserverless is the Terraform resource for an Amazon MWAA
// Serverless workflow.
package mwaaserverless

import (
	"context"
	"regexp"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"

	"github.com/provider-candor/provider-candor/internal/observe"
	"github.com/provider-candor/provider-candor/internal/terraform"
)

// WorkflowType is the resource's Terraform type.
const WorkflowType = "aws_mwaaserverless_workflow"

var (
	// unreturned are the arguments that GetWorkflow does not give back.
	unreturned = []string{"engine_version", "rollout_token"}
	// versioned are the other arguments whose change costs a workflow version.
	versioned = []string{"role_arn", "definition_s3_location", "code", "description", "logging_configuration", "network_configuration", "trigger_mode"}

	namePattern = regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9._-]{0,254}$`)
)

// Workflow returns the resource.
func Workflow() *schema.Resource {
	return &schema.Resource{
		CreateContext: create,
		ReadContext:   terraform.Run(read),
		UpdateContext: update,
		DeleteContext: terraform.Run(remove),
		CustomizeDiff: func(_ context.Context, d *schema.ResourceDiff, _ any) error {
			version, _ := d.Get("workflow_version").(string)
			return terraform.PlanPending(d, version, unreturned...)
		},
		Schema: map[string]*schema.Schema{
			"region": {Type: schema.TypeString, Required: true, ForceNew: true},
			"name": {
				Type: schema.TypeString, Required: true, ForceNew: true,
				ValidateFunc: validation.StringMatch(namePattern, "use up to 255 letters, digits, dots, dashes and underscores, starting with a letter or digit"),
			},
			"role_arn":               {Type: schema.TypeString, Required: true},
			"definition_s3_location": locationSchema(),
			"code":                   terraform.Block(map[string]*schema.Schema{"s3_location": locationSchema()}),
			"description":            {Type: schema.TypeString, Optional: true},
			"encryption_configuration": terraform.DefaultedBlock(map[string]*schema.Schema{
				"type":       {Type: schema.TypeString, Required: true, ForceNew: true},
				"kms_key_id": {Type: schema.TypeString, Optional: true, ForceNew: true, DiffSuppressFunc: sameKey},
			}),
			"logging_configuration": terraform.DefaultedBlock(map[string]*schema.Schema{
				"log_group_name": {Type: schema.TypeString, Required: true},
			}),
			"network_configuration": terraform.Block(map[string]*schema.Schema{
				"security_group_ids": {Type: schema.TypeSet, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}},
				"subnet_ids":         {Type: schema.TypeSet, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}},
			}),
			"engine_version": {Type: schema.TypeInt, Optional: true, ValidateFunc: validation.IntBetween(0, 1<<31-1)},
			"trigger_mode":   {Type: schema.TypeString, Optional: true, Computed: true},
			"rollout_token":  {Type: schema.TypeString, Optional: true},
			"tags":           {Type: schema.TypeMap, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}},

			"arn":                      {Type: schema.TypeString, Computed: true},
			"workflow_version":         {Type: schema.TypeString, Computed: true},
			"schedule":                 {Type: schema.TypeString, Computed: true},
			terraform.PendingAttribute: terraform.PendingSchema(),
		},
	}
}

// Prepare drops a network block that names nothing, as templates often render.
// AWS reports no network then, and the difference would cost versions.
func Prepare(spec, _ observe.Arguments) error {
	var want workflow
	if err := spec.Decode(&want); err != nil {
		return err
	}
	if n := terraform.First(want.Network); len(n.SecurityGroupIDs)+len(n.SubnetIDs) == 0 {
		delete(spec, "network_configuration")
	}
	return nil
}

func locationSchema() *schema.Schema {
	return terraform.RequiredBlock(map[string]*schema.Schema{
		"bucket":     {Type: schema.TypeString, Required: true},
		"object_key": {Type: schema.TypeString, Required: true},
		"version_id": {Type: schema.TypeString, Optional: true},
	})
}

// sameKey accepts a key's ARN in reply to its ID.
func sameKey(_, reported, wanted string, _ *schema.ResourceData) bool {
	return wanted != "" && strings.HasSuffix(reported, ":key/"+wanted)
}
