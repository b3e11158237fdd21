//go:build !linux

package sandbox

import "syscall"

// dieWithParent does nothing: only Linux has a parent-death signal. Elsewhere
// children end when the sandbox is stopped.
func dieWithParent(*syscall.SysProcAttr) {}
