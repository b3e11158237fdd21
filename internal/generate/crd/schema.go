package crd

import (
	"slices"
	"strings"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/provider-candor/provider-candor/internal/kind"
)

// Bounds for what rules loop over, far above any real use. Without them the
// API server would refuse the rules as too costly.
const (
	maxItems  = 32
	maxLength = 4096
)

// fields spells a Terraform path as users do.
func fields(terraformPath string) []string {
	if terraformPath == "" {
		return nil
	}
	names := strings.Split(terraformPath, ".")
	for i, name := range names {
		names[i] = kind.FieldName(name)
	}
	return names
}

// element returns the schema of a list's items, or s if it is not a list.
func element(s *extv1.JSONSchemaProps) *extv1.JSONSchemaProps {
	if s.Items != nil {
		return s.Items.Schema
	}
	return s
}

// edit calls change on the schema at a path, which may lead through lists. It
// reports whether there is one.
func edit(s *extv1.JSONSchemaProps, path []string, change func(*extv1.JSONSchemaProps)) bool {
	if len(path) == 0 {
		change(s)
		return true
	}
	properties := element(s).Properties
	child, ok := properties[path[0]]
	if !ok || !edit(&child, path[1:], change) {
		return false
	}
	properties[path[0]] = child
	return true
}

// lookup returns the schema at a path, or nil.
func lookup(s *extv1.JSONSchemaProps, path []string) (found *extv1.JSONSchemaProps) {
	edit(s, path, func(s *extv1.JSONSchemaProps) { found = s })
	return found
}

// lists returns the indices of the lists that a path leads through.
func lists(s *extv1.JSONSchemaProps, path []string) []int {
	var at []int
	for i := range len(path) - 1 {
		if lookup(s, path[:i+1]).Items != nil {
			at = append(at, i)
		}
	}
	return at
}

// display spells a path for a message, such as plugin[].customPlugin.arn.
func display(root *extv1.JSONSchemaProps, path []string) string {
	names := slices.Clone(path)
	for _, i := range lists(root, path) {
		names[i] += "[]"
	}
	return strings.Join(names, ".")
}

var celKeywords = strings.Fields("true false null in as break const continue else for function if import let loop package namespace return var void while")

// value is CEL for the field at a path below a variable.
func value(variable string, path []string) string {
	for _, name := range path {
		if slices.Contains(celKeywords, name) {
			name = "__" + name + "__"
		}
		variable += "." + name
	}
	return variable
}

// optional is like value, but CEL gives none if any step of the path is absent.
func optional(variable string, path []string) string {
	return variable + ".?" + strings.TrimPrefix(value("", path), ".")
}

// isSet is CEL for whether the field at a path, and all above it, are present.
func isSet(variable string, path []string) string {
	if len(path) == 1 {
		return "has(" + value(variable, path) + ")"
	}
	return optional(variable, path) + ".hasValue()"
}

func anyOf(terms ...string) string {
	return strings.Join(terms, " || ")
}
