// Package xpkg makes the package's contents available to programs.
package xpkg

import "embed"

// CRDs holds the generated CRDs, as crds/<group>_<plural>.yaml.
//
//go:embed crds/*.yaml
var CRDs embed.FS
