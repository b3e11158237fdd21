package plugin

import "github.com/prometheus/client_golang/prometheus"

// The reasons for which a process ends.
const (
	stopIdle     = "idle"
	stopEvicted  = "evicted"
	stopDied     = "died"
	stopFailed   = "failed_to_start"
	stopShutdown = "shutdown"
)

var (
	processes = prometheus.NewGauge(prometheus.GaugeOpts{
		Name: "candor_plugin_processes",
		Help: "AWS plugin processes that are starting or running.",
	})
	starts = prometheus.NewCounter(prometheus.CounterOpts{
		Name: "candor_plugin_starts_total",
		Help: "Attempts to start an AWS plugin process.",
	})
	stops = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "candor_plugin_stops_total",
		Help: "AWS plugin processes that have ended, by reason.",
	}, []string{"reason"})
	refusals = prometheus.NewCounter(prometheus.CounterOpts{
		Name: "candor_plugin_busy_total",
		Help: "Times that work had to wait because all of --max-plugins processes were in use.",
	})
	calls = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "candor_plugin_calls_total",
		Help: "Calls to the AWS plugin, by protocol method.",
	}, []string{"method"})
)

// Collectors returns the package's metrics.
func Collectors() []prometheus.Collector {
	// A series that appears only with the first crash would hide it from rate().
	for _, reason := range []string{stopIdle, stopEvicted, stopDied, stopFailed, stopShutdown} {
		stops.WithLabelValues(reason)
	}
	return []prometheus.Collector{processes, starts, stops, refusals, calls}
}
