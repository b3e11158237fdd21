// Package admission does what the API server would do with a manifest: merge it
// into the live object, fill in defaults, and validate it. It runs the server's
// own code on the CRDs that this program was built with, so it sends no request.
package admission

import (
	"context"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel/model"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	metavalidation "k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apimachinery/pkg/util/validation/field"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/cel/common"
	"sigs.k8s.io/yaml"

	xpkg "github.com/provider-candor/provider-candor/package"
)

// A Schema is the CRD of one kind.
type Schema struct {
	GVK        schema.GroupVersionKind
	Plural     string
	Namespaced bool
	Structure  *structural.Structural

	validator validation.SchemaValidator
	rules     func() *cel.Validator
	types     func() (managedfields.TypeConverter, error)
}

// groups holds a loader for each API group, since a run needs few of them.
var groups sync.Map

// For returns a kind's schema, or nil if the provider has no such kind.
func For(gk schema.GroupKind) (*Schema, error) {
	load, _ := groups.LoadOrStore(gk.Group, sync.OnceValues(func() (map[string]*Schema, error) { return loadGroup(gk.Group) }))
	kinds, err := load.(func() (map[string]*Schema, error))() //nolint:forcetypeassert // It was stored just above.
	return kinds[gk.Kind], err
}

func loadGroup(group string) (map[string]*Schema, error) {
	files, err := fs.ReadDir(xpkg.CRDs, "crds")
	if err != nil {
		return nil, err
	}
	kinds := map[string]*Schema{}
	for _, f := range files {
		if strings.HasPrefix(f.Name(), group+"_") {
			s, err := load("crds/" + f.Name())
			if err != nil {
				return nil, fmt.Errorf("cannot load the built-in CRD %s: %w", f.Name(), err)
			}
			kinds[s.GVK.Kind] = s
		}
	}
	return kinds, nil
}

func load(file string) (*Schema, error) {
	text, err := xpkg.CRDs.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var crd extv1.CustomResourceDefinition
	if err := yaml.Unmarshal(text, &crd); err != nil {
		return nil, err
	}
	version := crd.Spec.Versions[0]
	var props apiextensions.JSONSchemaProps
	if err := extv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(version.Schema.OpenAPIV3Schema, &props, nil); err != nil {
		return nil, err
	}
	s := &Schema{
		GVK:        schema.GroupVersionKind{Group: crd.Spec.Group, Version: version.Name, Kind: crd.Spec.Names.Kind},
		Plural:     crd.Spec.Names.Plural,
		Namespaced: crd.Spec.Scope == extv1.NamespaceScoped,
	}
	if s.Structure, err = structural.NewStructural(&props); err != nil {
		return nil, err
	}
	if s.validator, _, err = validation.NewSchemaValidator(&props); err != nil {
		return nil, err
	}
	s.rules = sync.OnceValue(func() *cel.Validator { return cel.NewValidator(s.Structure, true, celconfig.PerCallLimit) })
	s.types = sync.OnceValues(s.typeConverter)
	return s, nil
}

// Unknown returns a problem for each field of a manifest that the kind lacks.
func (s *Schema) Unknown(u *unstructured.Unstructured) []string {
	object := u.DeepCopy().Object
	delete(object, "status")
	_, _, paths, err := objectmeta.GetObjectMetaWithOptions(object, objectmeta.ObjectMetaOptions{ReturnUnknownFieldPaths: true})
	if err != nil {
		return []string{"metadata: " + err.Error()}
	}
	paths = append(paths, pruning.PruneWithOptions(object, s.Structure, true, structural.UnknownFieldPathOptions{TrackUnknownFieldPaths: true})...)
	for i, path := range paths {
		paths[i] = fmt.Sprintf("%s: unknown field: see kubectl explain %s.%s", path, s.Plural, s.GVK.Group)
	}
	return paths
}

// Default drops an object's nulls and fills in its defaults.
func (s *Schema) Default(u *unstructured.Unstructured) {
	defaulting.PruneNonNullableNullsWithoutDefaults(u.Object, s.Structure)
	defaulting.Default(u.Object, s.Structure)
}

// Malformed returns what is wrong with the shape of a defaulted object: its
// name, its types, its enums and its required fields.
func (s *Schema) Malformed(u *unstructured.Unstructured) []string {
	object := u.DeepCopy().Object
	delete(object, "status")
	errs := metavalidation.ValidateObjectMetaAccessor(u, s.Namespaced, metavalidation.NameIsDNSSubdomain, field.NewPath("metadata"))
	errs = append(errs, validation.ValidateCustomResource(nil, object, s.validator)...)
	return describe(append(errs, listtype.ValidateListSetsAndMaps(nil, s.Structure, object)...))
}

// Refusals returns the CRD's rules that a well-formed object breaks. The live
// object is nil for a create.
func (s *Schema) Refusals(ctx context.Context, u, live *unstructured.Unstructured) []string {
	var old any
	var options []cel.Option
	if live != nil {
		old = live.Object
		options = append(options, cel.WithRatcheting(common.NewCorrelatedObject(u.Object, old, &model.Structural{Structural: s.Structure})))
	}
	errs, _ := s.rules().Validate(ctx, nil, s.Structure, u.Object, old, celconfig.RuntimeCELCostBudget, options...)
	return describe(errs)
}
