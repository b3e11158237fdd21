package harness

import (
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/provider-candor/provider-candor/internal/sandbox"
)

// ProviderLabel is the label whose value says which provider process
// reconciles an object.
const ProviderLabel = "test.candor.crossplane.io/provider"

// A Provider is a test's handle on a provider process, across restarts.
type Provider struct {
	// Label is the value of ProviderLabel that it watches.
	Label string
	// Flags, each written --name or --name=value, replace the defaults of the
	// same name. Like Env, they take effect at the next start.
	Flags []string
	// Env holds further variables, each written NAME=value.
	Env []string
	// Command, if set, replaces the provider binary. The flags are appended.
	Command func() *exec.Cmd

	h       *Test
	name    string
	shared  bool
	stopped bool
	process *sandbox.Provider
}

// NewProvider prepares a further provider process that watches the objects with
// a label, such as a second shard or replica. It ends with the test.
func (h *Test) NewProvider(label string, flags ...string) *Provider {
	p := &Provider{Label: label, Flags: flags, h: h, name: fmt.Sprintf("provider-%s-%d", h.Name, len(h.providers)+1)}
	h.providers = append(h.providers, p)
	return p
}

// StartProvider is NewProvider followed by Start.
func (h *Test) StartProvider(label string, flags ...string) *Provider {
	h.t.Helper()
	p := h.NewProvider(label, flags...)
	p.Start()
	return p
}

var sharing sync.Mutex

// sharedWith starts the shared provider if no test has, and returns h's handle on it.
func (p *Provider) sharedWith(h *Test) *Provider {
	h.t.Helper()
	sharing.Lock()
	defer sharing.Unlock()
	if p.process == nil {
		h.must(p.start())
	}
	handle := *p
	handle.h, handle.shared = h, true
	h.providers = append(h.providers, &handle)
	return &handle
}

func (p *Provider) args() []string {
	args := []string{"--debug", "--health-poll=1s", "--poll=3s", "--watch-label-selector=" + ProviderLabel + "=" + p.Label}
	for _, flag := range p.Flags {
		name, _, _ := strings.Cut(strings.Replace(flag, "--no-", "--", 1), "=")
		args = slices.DeleteFunc(args, func(arg string) bool { return arg == name || strings.HasPrefix(arg, name+"=") })
	}
	return append(args, p.Flags...)
}

func (p *Provider) pollInterval() time.Duration {
	var interval time.Duration
	for _, arg := range p.args() {
		if text, ok := strings.CutPrefix(arg, "--poll="); ok {
			interval, _ = time.ParseDuration(text) // The provider has accepted it.
		}
	}
	return interval
}

func (p *Provider) start() (err error) {
	cmd := exec.Command(shared.binary)
	if p.Command != nil {
		cmd = p.Command()
	}
	cmd.Args, cmd.Env = append(cmd.Args, p.args()...), append(cmd.Env, p.Env...)
	p.process, err = shared.sandbox.StartProvider(shared.ctx, p.name, cmd)
	p.stopped = false
	return err
}

// own fails the test if it is about to disturb other tests.
func (p *Provider) own() {
	p.h.t.Helper()
	if p.shared {
		p.h.t.Fatal("other tests share this provider: pass harness.OwnProvider() to harness.New")
	}
}

// Start starts a provider that is not running, and waits until it is healthy.
func (p *Provider) Start() {
	p.h.t.Helper()
	p.own()
	if p.process != nil && p.process.Running() {
		p.h.t.Fatal("the provider is already running")
	}
	p.h.must(p.start())
}

// Kill ends the provider with SIGKILL.
func (p *Provider) Kill() {
	p.h.t.Helper()
	p.own()
	p.stopped = true
	p.process.Kill()
}

// Stop ends the provider with SIGTERM.
func (p *Provider) Stop() {
	p.h.t.Helper()
	p.own()
	p.stopped = true
	p.process.Stop()
}

// Restart kills the provider and starts it again.
func (p *Provider) Restart() {
	p.h.t.Helper()
	p.Kill()
	p.Start()
}

// Process returns the present run of the provider.
func (p *Provider) Process() *sandbox.Provider { return p.process }

// Plugins returns the process IDs of the provider's plugins.
func (p *Provider) Plugins() []int {
	p.h.t.Helper()
	pids, err := p.process.Plugins(p.h.ctx)
	p.h.must(err)
	return pids
}

// KillPlugins ends the provider's plugins with SIGKILL, and returns their number.
func (p *Provider) KillPlugins() int {
	p.h.t.Helper()
	p.own()
	killed := 0
	for _, pid := range p.Plugins() {
		if err := syscall.Kill(pid, syscall.SIGKILL); !errors.Is(err, syscall.ESRCH) {
			p.h.must(err)
			killed++
		}
	}
	return killed
}

// Metrics scrapes the provider.
func (p *Provider) Metrics() sandbox.Metrics {
	p.h.t.Helper()
	metrics, err := p.process.Metrics(p.h.ctx)
	p.h.must(err)
	return metrics
}

// Log returns the debug log of all the provider's runs. The shared provider's
// also covers other tests.
func (p *Provider) Log() string { return p.process.Log() }

// crashed returns an error if the provider ended without being told to.
func (p *Provider) crashed() error {
	if p.process == nil || p.stopped || p.process.Running() {
		return nil
	}
	return fmt.Errorf("%s ended by itself", p.name)
}

var routine = regexp.MustCompile(`"msg":"(Reconciling|External resource is up to date)"`)

func (p *Provider) finish() {
	if p.process == nil {
		return
	}
	log := p.Log()
	if err := p.crashed(); err != nil {
		if i := strings.LastIndex(log, "\npanic: "); i >= 0 {
			log = log[i:min(len(log), i+4000)]
		}
		p.h.t.Errorf("%v:\n%s", err, sandbox.Tail(log, 100))
		return
	}
	if p.h.t.Failed() {
		telling := slices.DeleteFunc(strings.Split(log, "\n"), func(line string) bool {
			return routine.MatchString(line) || p.shared && !strings.Contains(line, p.h.Name)
		})
		p.h.t.Logf("the end of the log of %s, without routine lines:\n%s", p.name, sandbox.Tail(strings.Join(telling, "\n"), 15))
	}
	if !p.shared {
		p.Kill()
	}
}
