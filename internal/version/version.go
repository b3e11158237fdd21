// Package version holds the version of this build.
package version

// Version is set by the linker in release builds.
var Version = "v0.0.0-dev"
