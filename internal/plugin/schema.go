package plugin

import (
	"context"
	"errors"
	"fmt"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// GetProviderSchema returns the schemas of the provider and its resources. It
// costs seconds and hundreds of megabytes, and is meant for the generator.
func (c *client) GetProviderSchema(ctx context.Context, _ *tfprotov5.GetProviderSchemaRequest) (*tfprotov5.GetProviderSchemaResponse, error) {
	out := newMessage("GetProviderSchema.Response")
	if err := c.invoke(ctx, "GetSchema", newMessage("GetProviderSchema.Request"), out); err != nil {
		return nil, err
	}
	var r schemaReader
	resp := &tfprotov5.GetProviderSchemaResponse{
		Provider:        r.schema(out.child("provider")),
		ResourceSchemas: map[string]*tfprotov5.Schema{},
		Diagnostics:     out.diagnostics(),
	}
	out.get("resource_schemas").Map().Range(func(name protoreflect.MapKey, s protoreflect.Value) bool {
		resp.ResourceSchemas[name.String()] = r.schema(message{s.Message()})
		return true
	})
	return resp, r.err
}

type schemaReader struct{ err error }

func (r *schemaReader) schema(m message) *tfprotov5.Schema {
	return &tfprotov5.Schema{Version: m.get("version").Int(), Block: r.block(m.child("block"))}
}

func (r *schemaReader) block(m message) *tfprotov5.SchemaBlock {
	return &tfprotov5.SchemaBlock{
		Version:     m.get("version").Int(),
		Description: m.get("description").String(),
		Deprecated:  m.get("deprecated").Bool(),
		Attributes:  each(m, "attributes", r.attribute),
		BlockTypes: each(m, "block_types", func(b message) *tfprotov5.SchemaNestedBlock {
			return &tfprotov5.SchemaNestedBlock{
				TypeName: b.get("type_name").String(),
				Block:    r.block(b.child("block")),
				Nesting:  tfprotov5.SchemaNestedBlockNestingMode(b.get("nesting").Enum()),
				MinItems: b.get("min_items").Int(),
				MaxItems: b.get("max_items").Int(),
			}
		}),
	}
}

func (r *schemaReader) attribute(m message) *tfprotov5.SchemaAttribute {
	name := m.get("name").String()
	t, err := tftypes.ParseJSONType(m.get("type").Bytes()) //nolint:staticcheck // Deprecated for providers, which we are the other end of.
	if err != nil {
		r.err = errors.Join(r.err, fmt.Errorf("cannot read the type of attribute %s: %w", name, err))
	}
	return &tfprotov5.SchemaAttribute{
		Name:        name,
		Type:        t,
		Description: m.get("description").String(),
		Required:    m.get("required").Bool(),
		Optional:    m.get("optional").Bool(),
		Computed:    m.get("computed").Bool(),
		Sensitive:   m.get("sensitive").Bool(),
		Deprecated:  m.get("deprecated").Bool(),
		WriteOnly:   m.get("write_only").Bool(),
	}
}
