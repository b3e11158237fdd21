package sandbox

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"strconv"
	"strings"

	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// A Provider is one run of the provider binary.
type Provider struct {
	*Process

	// MetricsURL is where the provider serves its metrics.
	MetricsURL string
	// HealthURL is the base of its /healthz and /readyz.
	HealthURL string
}

// StartProvider runs cmd, a provider binary and its flags, as ProviderUser and
// with the pinned plugin, and waits until it is healthy. Variables in cmd.Env
// override those that the sandbox sets. The name is that of the log.
func (s *Sandbox) StartProvider(ctx context.Context, name string, cmd *exec.Cmd) (*Provider, error) {
	plugin, err := Tool("terraform-provider-aws")
	if err != nil {
		return nil, err
	}
	var metricsPort, healthPort string
	if err := freePorts(&metricsPort, &healthPort); err != nil {
		return nil, err
	}
	cmd.Args = append(cmd.Args, "--metrics-bind-address="+address(metricsPort), "--health-probe-bind-addr="+address(healthPort))
	cmd.Env = append([]string{"KUBECONFIG=" + s.ProviderKubeconfig, "CANDOR_AWS_PLUGIN=" + plugin, "POD_NAMESPACE=default"}, cmd.Env...)
	process, err := s.Run(name, cmd)
	if err != nil {
		return nil, err
	}
	p := &Provider{Process: process, MetricsURL: "http://" + address(metricsPort) + "/metrics", HealthURL: "http://" + address(healthPort)}
	for _, url := range []string{p.HealthURL + "/healthz", p.MetricsURL} {
		if err := p.Await(ctx, Serves(url)); err != nil {
			p.Kill()
			return nil, err
		}
	}
	return p, nil
}

// Plugins returns the process IDs of the provider's live children.
func (p *Provider) Plugins(ctx context.Context) ([]int, error) {
	out, err := exec.CommandContext(ctx, "ps", "-A", "-o", "pid=,ppid=,stat=").Output()
	if err != nil {
		return nil, fmt.Errorf("cannot list processes: %w", err)
	}
	var children []int
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		if len(fields) != 3 || fields[1] != strconv.Itoa(p.PID()) || strings.HasPrefix(fields[2], "Z") {
			continue
		}
		pid, err := strconv.Atoi(fields[0])
		if err != nil {
			return nil, fmt.Errorf("cannot read the output of ps: %w", err)
		}
		children = append(children, pid)
	}
	return children, nil
}

// Metrics are the metric families of one scrape, by name.
type Metrics map[string]*dto.MetricFamily

// Metrics scrapes the provider.
func (p *Provider) Metrics(ctx context.Context) (Metrics, error) {
	body, err := fetch(ctx, direct, p.MetricsURL)
	if err != nil {
		return nil, fmt.Errorf("cannot scrape the provider: %w", err)
	}
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(bytes.NewReader(body))
	if err != nil {
		return nil, fmt.Errorf("cannot parse the provider's metrics: %w", err)
	}
	return families, nil
}

// Sum adds up the series of a metric that have all the given labels, each
// written name=value. A histogram counts as its number of observations.
func (m Metrics) Sum(name string, labels ...string) float64 {
	var sum float64
	for _, series := range m[name].GetMetric() {
		missing := len(labels)
		for _, have := range series.GetLabel() {
			for _, want := range labels {
				if want == have.GetName()+"="+have.GetValue() {
					missing--
				}
			}
		}
		if missing == 0 {
			sum += series.GetCounter().GetValue() + series.GetGauge().GetValue() + float64(series.GetHistogram().GetSampleCount())
		}
	}
	return sum
}
