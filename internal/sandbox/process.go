package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

const (
	// startTimeout is far more than a start takes, so that a loaded machine
	// is slow and not flaky.
	startTimeout = 5 * time.Minute
	stopTimeout  = 30 * time.Second
)

// A Process is a child of the sandbox.
type Process struct {
	name    string
	logPath string
	cmd     *exec.Cmd
	exited  chan struct{}
}

// Run starts cmd as a child that ends with the sandbox. Its output is appended
// to name.log in the sandbox's folder. Its environment is the sandbox's, which
// holds none of the caller's credentials, followed by cmd.Env.
func (s *Sandbox) Run(name string, cmd *exec.Cmd) (*Process, error) {
	p := &Process{name: name, logPath: filepath.Join(s.Dir, name+".log"), cmd: cmd, exited: make(chan struct{})}
	log, err := os.OpenFile(p.logPath, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return nil, fmt.Errorf("cannot open the log of %s: %w", name, err)
	}
	defer log.Close()

	cmd.Stdout, cmd.Stderr = log, log
	cmd.Env = append(s.Environ(), cmd.Env...)
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	// In a group of its own the child does not hear the terminal's Ctrl-C.
	cmd.SysProcAttr.Setpgid = true
	dieWithParent(cmd.SysProcAttr)

	started := make(chan error)
	go func() {
		// The death signal is tied to the thread that forked, so keep it alive.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		started <- err
		if err == nil {
			_ = cmd.Wait() // The outcome stays in cmd.ProcessState.
			close(p.exited)
		}
	}()
	if err := <-started; err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", name, err)
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.children = append(s.children, p)
	return p, nil
}

// PID returns the process's ID.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Exited is closed once the process has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// Running reports whether the process has yet to end.
func (p *Process) Running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// Kill ends the process with SIGKILL, as a crash would. Its children get no
// signal from the sandbox.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // Fails only if it has ended.
	<-p.exited
}

// Stop asks the process to end with SIGTERM, and kills it if it does not.
func (p *Process) Stop() {
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // Fails only if it has ended.
	select {
	case <-p.exited:
	case <-time.After(stopTimeout):
		p.Kill()
	}
}

// killGroup kills the process together with its children.
func (p *Process) killGroup() {
	if p.Running() {
		_ = syscall.Kill(-p.PID(), syscall.SIGKILL) // Fails only if they have ended.
	}
	<-p.exited
}

// Log returns all that the process, and earlier ones of its name, have written.
func (p *Process) Log() string {
	b, err := os.ReadFile(p.logPath)
	if err != nil {
		return fmt.Sprintf("cannot read the log of %s: %v", p.name, err)
	}
	return string(b)
}

// Await calls ready until it succeeds. If the process ends first or takes too
// long, the error holds the end of its log.
func (p *Process) Await(ctx context.Context, ready func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		err := ready(ctx)
		if err == nil {
			return nil
		}
		select {
		case <-p.exited:
			return fmt.Errorf("%s ended (%s) before it was ready:\n%s", p.name, p.cmd.ProcessState, Tail(p.Log(), 20))
		case <-ctx.Done():
			return fmt.Errorf("%s is not ready (%w): %w\n%s", p.name, err, ctx.Err(), Tail(p.Log(), 20))
		case <-time.After(200 * time.Millisecond):
		}
	}
}

// Tail returns the last n lines of text.
func Tail(text string, n int) string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	return strings.Join(lines[max(0, len(lines)-n):], "\n")
}
