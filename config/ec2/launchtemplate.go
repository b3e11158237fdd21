package ec2

import (
	"encoding/base64"
	"slices"
	"strings"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/provider-candor/provider-candor/config/blocks"
	"github.com/provider-candor/provider-candor/config/externalname"
	"github.com/provider-candor/provider-candor/internal/kind"
	"github.com/provider-candor/provider-candor/internal/observe"
	"github.com/provider-candor/provider-candor/internal/observe/ec2"
)

const maxUserData = 16 << 10

// LaunchTemplate holds versioned settings for instances. Its ID looks like
// lt-0123456789abcdef0.
func LaunchTemplate() kind.Kind {
	return kind.Kind{
		Terraform: "aws_launch_template",
		Service:   "ec2",
		Name:      "LaunchTemplate",
		Hook:      ec2.LaunchTemplate{},
		Configure: func(r *ujconfig.Resource) {
			r.ExternalName = externalname.AssignedID("ec2", "launch-template/")
			r.TerraformResource.Schema["keep_versions"] = &schema.Schema{Type: schema.TypeInt, Optional: true}
		},
		References: []kind.Reference{
			{Field: "block_device_mappings.ebs.kms_key_id", To: "aws_kms_key", Attribute: "arn"},
			{Field: "network_interfaces.security_groups", To: "aws_security_group", Attribute: "id", Stem: "securityGroup"},
			{Field: "network_interfaces.subnet_id", To: "aws_subnet", Attribute: "id"},
			{Field: "security_group_names", To: "aws_security_group", Attribute: "name", Stem: "securityGroupName"},
			{Field: "vpc_security_group_ids", To: "aws_security_group", Attribute: "id", Stem: "vpcSecurityGroupId"},
		},
		Key:          []string{"name"},
		Immutable:    []string{"name"},
		NeverAdopted: []string{"default_version"},
		Prepare:      prepareLaunchTemplate,
		ListShowsAll: true,
		API: kind.API{
			Summary:      "A LaunchTemplate holds the settings that EC2 instances are launched with. Each edit of them adds one version.",
			Omit:         []string{"name_prefix"},
			Descriptions: launchTemplateDescriptions,
			Columns:      []kind.Column{{Name: "LATEST", Attribute: "latest_version"}, {Name: "DEFAULT", Attribute: "default_version"}},
			Rules: []kind.Rule{
				{
					CEL:     "!has(self.defaultVersion) || !has(self.updateDefaultVersion) || !self.updateDefaultVersion",
					Message: bothDefaults,
				},
				{
					Field:   "name",
					CEL:     `self.matches("^[0-9A-Za-z()./_-]{3,128}$")`,
					Message: "name must have from 3 to 128 letters, digits or characters out of ( ) . / _ -",
				},
				{Field: "default_version", CEL: "self >= 1.0 && self == double(int(self))", Message: "defaultVersion must be a whole number, at least 1"},
				{Field: "keep_versions", CEL: "self >= 1.0 && self == double(int(self))", Message: "keepVersions must be a whole number, at least 1; remove it to keep every version"},
			},
		},
	}
}

const bothDefaults = "set only one of defaultVersion, which pins the default, and updateDefaultVersion, which moves it"

func prepareLaunchTemplate(spec, state observe.Arguments) error {
	if err := checkLaunchTemplate(spec); err != nil {
		return err
	}
	// The hook alone moves the default version.
	delete(spec, "default_version")
	delete(spec, "update_default_version")
	delete(state, "update_default_version")

	for _, path := range carriedOver {
		if block, _, _ := strings.Cut(path, "."); removed(spec, state, path) {
			// With no old block to take values from, Terraform sends just the spec's.
			state[block] = []any{}
			if block == "metadata_options" && len(blocks.Of(spec, block)) == 0 {
				spec[block] = []any{map[string]any{}} // No block at all would mean no change.
			}
		}
	}
	return nil
}

// carriedOver lists what Terraform takes for computed, and so copies into the
// next version after it has left the spec. EC2 fills in none of it.
var carriedOver = []string{
	"block_device_mappings.ebs.iops",
	"block_device_mappings.ebs.throughput",
	"block_device_mappings.ebs.volume_initialization_rate",
	"block_device_mappings.ebs.volume_size",
	"block_device_mappings.ebs.volume_type",
	"instance_market_options.spot_options.valid_until",
	"metadata_options.http_endpoint",
	"metadata_options.http_protocol_ipv6",
	"metadata_options.http_put_response_hop_limit",
	"metadata_options.http_tokens",
	"metadata_options.instance_metadata_tags",
}

// removed reports whether the state has a value at a path where the spec has none.
func removed(spec, state observe.Arguments, path string) bool {
	name, rest, nested := strings.Cut(path, ".")
	if !nested {
		return isSet(state[name]) && !isSet(spec[name])
	}
	want := blocks.Of(spec, name)
	for i, have := range blocks.Of(state, name) {
		var w observe.Arguments
		if i < len(want) {
			w = want[i]
		}
		if removed(w, have, rest) {
			return true
		}
	}
	return false
}

func isSet(v any) bool {
	if list, ok := v.([]any); ok {
		return len(list) > 0
	}
	return !slices.Contains([]any{nil, "", 0.0}, v)
}

// checkLaunchTemplate catches what EC2 would accept, only to fail at launch, or
// would refuse without naming a field.
func checkLaunchTemplate(spec observe.Arguments) error {
	if spec.Int("default_version") != 0 && spec.Bool("update_default_version") {
		return observe.Refuse(bothDefaults)
	}
	for _, groups := range []string{"vpc_security_group_ids", "security_group_names"} {
		if isSet(spec[groups]) && isSet(spec["network_interfaces"]) {
			return observe.Refuse("spec.forProvider.%s cannot be set together with networkInterfaces: move the groups to networkInterfaces[].securityGroups", kind.FieldName(groups))
		}
	}
	userData, err := base64.StdEncoding.DecodeString(spec.String("user_data"))
	if err != nil {
		return observe.Refuse("spec.forProvider.userData is not base64: encode it, as with base64 -w0")
	}
	if len(userData) > maxUserData {
		return observe.Refuse("spec.forProvider.userData decodes to %d bytes, and EC2 takes at most %d: compress it with gzip, or have it fetch the rest", len(userData), maxUserData)
	}
	return nil
}
