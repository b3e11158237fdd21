// Package config describes every kind that the provider serves. Each kind has
// one file, in its service's folder, that holds for both scopes.
package config

import (
	"context"
	"fmt"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/provider-candor/provider-candor/config/schema"
	"github.com/provider-candor/provider-candor/internal/clients"
	"github.com/provider-candor/provider-candor/internal/kind"
)

// Catalog returns every kind together with its schemas. Each call builds new
// Upjet resources, which the caller may change.
func Catalog() (kind.Catalog, error) {
	return catalogOf(Kinds())
}

func catalogOf(kinds []kind.Kind) (kind.Catalog, error) {
	c := make(kind.Catalog, len(kinds))
	for _, k := range kinds {
		s, err := terraformSchema(k)
		if err != nil {
			return nil, fmt.Errorf("cannot load the schema of %s: %w", k.Terraform, err)
		}
		r, err := upjetResource(k, s)
		if err != nil {
			return nil, fmt.Errorf("cannot configure %s: %w", k.Terraform, err)
		}
		c[k.Terraform] = &kind.Resource{Kind: k, Upjet: r, Schema: s}
	}
	for _, k := range kinds {
		if err := check(c, c[k.Terraform]); err != nil {
			return nil, fmt.Errorf("cannot configure %s: %w", k.Terraform, err)
		}
	}
	return c, nil
}

func terraformSchema(k kind.Kind) (*tfjson.Schema, error) {
	load := schema.AWS
	if k.InProcess != nil {
		load = func() (*tfjson.ProviderSchema, error) {
			return schema.Fetch(context.Background(), k.InProcess(&clients.Session{}), k.Terraform)
		}
	}
	p, err := load()
	if err != nil {
		return nil, err
	}
	s := p.ResourceSchemas[k.Terraform]
	if s == nil {
		return nil, fmt.Errorf("%s lacks it: run make generate", schema.File)
	}
	return s, nil
}
