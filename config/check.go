package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	tfjson "github.com/hashicorp/terraform-json"

	"github.com/provider-candor/provider-candor/internal/kind"
)

// check finds misspelled paths in a kind, each of which would otherwise turn a
// guarantee off in silence.
func check(c kind.Catalog, r *kind.Resource) error {
	var errs []error
	need := func(in *kind.Resource, setting string, paths ...string) {
		for _, p := range paths {
			if p != "" && ujconfig.GetSchema(in.Upjet.TerraformResource, p) == nil {
				errs = append(errs, fmt.Errorf("%s names %s, which %s lacks", setting, p, in.Terraform))
			}
		}
	}
	need(r, "Key", r.Key...)
	need(r, "Marks", r.Marks.Attribute)
	need(r, "Immutable", r.Immutable...)
	need(r, "OneAtATime", r.OneAtATime...)
	need(r, "DeleteOptions", r.DeleteOptions...)
	need(r, "Remembered", r.Remembered...)
	need(r, "NeverAdopted", r.NeverAdopted...)
	need(r, "API.StatusOnly", r.API.StatusOnly...)
	need(r, "API.Descriptions", slices.Sorted(maps.Keys(r.API.Descriptions))...)
	need(r, "API.Enums", slices.Sorted(maps.Keys(r.API.Enums))...)
	for _, rule := range r.API.Rules {
		need(r, "API.Rules", rule.Field)
	}
	for _, column := range r.API.Columns {
		need(r, "API.Columns", column.Attribute)
	}
	if e := r.SecretEntries; e != nil {
		need(r, "SecretEntries", e.From, e.Into)
	}
	for _, p := range r.API.Omit {
		if !has(r.Schema.Block, p) {
			errs = append(errs, fmt.Errorf("API.Omit names %s, which %s lacks", p, r.Terraform))
		}
	}
	for _, ref := range r.References {
		need(r, "References", ref.Field)
		switch target := c[ref.To]; {
		case target == nil:
			errs = append(errs, fmt.Errorf("the reference of %s is to %s, which is not a kind", ref.Field, ref.To))
		case (ref.Attribute == "") == (ref.Extract == nil):
			errs = append(errs, fmt.Errorf("the reference of %s needs either Attribute or Extract", ref.Field))
		default:
			need(target, "the reference of "+ref.Field, ref.Attribute)
		}
	}
	return errors.Join(errs...)
}

func has(b *tfjson.SchemaBlock, path string) bool {
	name, rest, nested := strings.Cut(path, ".")
	block := b.NestedBlocks[name]
	if nested {
		return block != nil && has(block.Block, rest)
	}
	return block != nil || b.Attributes[name] != nil
}
