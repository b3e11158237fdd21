package sandbox

import "syscall"

// dieWithParent has the kernel kill the child even if the sandbox is killed.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }
