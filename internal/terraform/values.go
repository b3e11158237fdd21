package terraform

import (
	"encoding/json"
	"fmt"

	"github.com/hashicorp/go-cty/cty"
	ctyjson "github.com/hashicorp/go-cty/cty/json"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// Decode fills a struct, whose JSON tags are Terraform names, from a raw
// configuration, plan or state. What is not yet known is left unset.
func Decode(v cty.Value, into any) error {
	raw, err := ctyjson.Marshal(cty.UnknownAsNull(v), v.Type())
	if err != nil {
		return fmt.Errorf("cannot encode arguments: %w", err)
	}
	if err := json.Unmarshal(raw, into); err != nil {
		return fmt.Errorf("cannot decode arguments: %w", err)
	}
	return nil
}

// Store sets each attribute that a struct has a JSON tag for.
func Store(d *schema.ResourceData, from any) error {
	raw, err := json.Marshal(from)
	if err != nil {
		return fmt.Errorf("cannot encode state: %w", err)
	}
	var attributes map[string]any
	if err := json.Unmarshal(raw, &attributes); err != nil {
		return fmt.Errorf("cannot decode state: %w", err)
	}
	for name, value := range attributes {
		if err := d.Set(name, value); err != nil {
			return fmt.Errorf("cannot set %s: %w", name, err)
		}
	}
	return nil
}

// Revert gives arguments their prior values. The SDK otherwise reports all
// that was planned as done, even when an update fails.
func Revert(d *schema.ResourceData, arguments ...string) error {
	for _, name := range arguments {
		prior, _ := d.GetChange(name)
		if err := d.Set(name, prior); err != nil {
			return fmt.Errorf("cannot restore %s: %w", name, err)
		}
	}
	return nil
}

// Block returns the schema of an optional block that occurs at most once.
func Block(fields map[string]*schema.Schema) *schema.Schema {
	return &schema.Schema{Type: schema.TypeList, Optional: true, MaxItems: 1, Elem: &schema.Resource{Schema: fields}}
}

// RequiredBlock returns the schema of a block that occurs exactly once.
func RequiredBlock(fields map[string]*schema.Schema) *schema.Schema {
	s := Block(fields)
	s.Optional, s.Required = false, true
	return s
}

// DefaultedBlock returns the schema of a block that the service fills in if it
// is left out.
func DefaultedBlock(fields map[string]*schema.Schema) *schema.Schema {
	s := Block(fields)
	s.Computed = true
	return s
}

// First returns the content of a block, or the zero value if it is absent.
func First[T any](block []T) T {
	if len(block) == 0 {
		var zero T
		return zero
	}
	return block[0]
}
