package schema

import (
	"context"
	"fmt"

	tfjson "github.com/hashicorp/terraform-json"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
)

// A Source is the part of a Terraform provider that describes it.
type Source interface {
	GetProviderSchema(ctx context.Context, req *tfprotov5.GetProviderSchemaRequest) (*tfprotov5.GetProviderSchemaResponse, error)
}

// Fetch asks a provider for its provider block and the named resource types.
func Fetch(ctx context.Context, from Source, resourceTypes ...string) (*tfjson.ProviderSchema, error) {
	resp, err := from.GetProviderSchema(ctx, &tfprotov5.GetProviderSchemaRequest{})
	if err != nil {
		return nil, fmt.Errorf("cannot get the provider's schema: %w", err)
	}
	for _, d := range resp.Diagnostics {
		if d.Severity == tfprotov5.DiagnosticSeverityError {
			return nil, fmt.Errorf("cannot get the provider's schema: %s: %s", d.Summary, d.Detail)
		}
	}

	out := &tfjson.ProviderSchema{ResourceSchemas: make(map[string]*tfjson.Schema, len(resourceTypes))}
	if resp.Provider != nil {
		if out.ConfigSchema, err = fromProto(resp.Provider); err != nil {
			return nil, fmt.Errorf("cannot convert the provider block: %w", err)
		}
	}
	for _, name := range resourceTypes {
		s := resp.ResourceSchemas[name]
		if s == nil {
			return nil, fmt.Errorf("cannot find resource type %s in the provider's schema", name)
		}
		if out.ResourceSchemas[name], err = fromProto(s); err != nil {
			return nil, fmt.Errorf("cannot convert the schema of %s: %w", name, err)
		}
	}
	return out, nil
}

func fromProto(s *tfprotov5.Schema) (*tfjson.Schema, error) {
	b, err := blockFromProto(s.Block)
	return &tfjson.Schema{Version: uint64(max(s.Version, 0)), Block: b}, err
}

var nestingModes = map[tfprotov5.SchemaNestedBlockNestingMode]tfjson.SchemaNestingMode{
	tfprotov5.SchemaNestedBlockNestingModeSingle: tfjson.SchemaNestingModeSingle,
	tfprotov5.SchemaNestedBlockNestingModeGroup:  tfjson.SchemaNestingModeGroup,
	tfprotov5.SchemaNestedBlockNestingModeList:   tfjson.SchemaNestingModeList,
	tfprotov5.SchemaNestedBlockNestingModeSet:    tfjson.SchemaNestingModeSet,
	tfprotov5.SchemaNestedBlockNestingModeMap:    tfjson.SchemaNestingModeMap,
}

func blockFromProto(b *tfprotov5.SchemaBlock) (*tfjson.SchemaBlock, error) {
	out := &tfjson.SchemaBlock{
		Attributes:   map[string]*tfjson.SchemaAttribute{},
		NestedBlocks: map[string]*tfjson.SchemaBlockType{},
	}
	if b == nil {
		return out, nil
	}
	out.Description, out.Deprecated = b.Description, b.Deprecated
	for _, a := range b.Attributes {
		attr := &tfjson.SchemaAttribute{
			Description: a.Description,
			Deprecated:  a.Deprecated,
			Required:    a.Required,
			Optional:    a.Optional,
			Computed:    a.Computed,
			Sensitive:   a.Sensitive,
			WriteOnly:   a.WriteOnly,
		}
		raw, err := a.Type.MarshalJSON() //nolint:staticcheck // JSON is the only form that tftypes and cty share.
		if err == nil {
			err = attr.AttributeType.UnmarshalJSON(raw)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot convert the type of %s: %w", a.Name, err)
		}
		out.Attributes[a.Name] = attr
	}
	for _, n := range b.BlockTypes {
		inner, err := blockFromProto(n.Block)
		if err != nil {
			return nil, err
		}
		out.NestedBlocks[n.TypeName] = &tfjson.SchemaBlockType{
			NestingMode: nestingModes[n.Nesting],
			Block:       inner,
			MinItems:    uint64(max(n.MinItems, 0)),
			MaxItems:    uint64(max(n.MaxItems, 0)),
		}
	}
	return out, nil
}
