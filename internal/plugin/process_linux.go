package plugin

import "syscall"

// dieWithParent has the kernel kill the plugin if we die without doing so.
func dieWithParent() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
