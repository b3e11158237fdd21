package clients

import (
	"context"

	awsmiddleware "github.com/aws/aws-sdk-go-v2/aws/middleware"
	"github.com/aws/smithy-go/middleware"
	ujmetrics "github.com/crossplane/upjet/v2/pkg/metrics"
	"github.com/prometheus/client_golang/prometheus"
)

var (
	calls = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "candor_cloud_calls_total",
		Help: "Calls to a cloud, retries included, apart from the AWS plugin's.",
	}, []string{"service", "operation"})
	throttles = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "candor_cloud_throttles_total",
		Help: "Calls that a cloud refused for coming too fast, apart from the AWS plugin's.",
	}, []string{"service", "operation"})
	limitWait = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "candor_rate_limit_wait_seconds_total",
		Help: "Time that calls have spent waiting for the client-side rate limit.",
	}, []string{"service"})
	secretWatches = prometheus.NewGauge(prometheus.GaugeOpts{
		Name: "candor_secret_watches",
		Help: "Secrets that are being watched.",
	})
)

// Collectors returns the package's metrics.
func Collectors() []prometheus.Collector {
	return []prometheus.Collector{calls, throttles, limitWait, secretWatches}
}

func count(serviceID, operation string, throttled bool) {
	service := ServiceName(serviceID)
	calls.WithLabelValues(service, operation).Inc()
	// Dashboards made for provider-upjet-aws expect the SDK's spelling here.
	ujmetrics.ExternalAPICalls.WithLabelValues(serviceID, operation).Inc()
	if throttled {
		throttles.WithLabelValues(service, operation).Inc()
	}
}

// instrument limits and counts each attempt at a call.
func (s *Session) instrument(stack *middleware.Stack) error {
	limit := middleware.FinalizeMiddlewareFunc("CandorLimit", func(ctx context.Context, in middleware.FinalizeInput, next middleware.FinalizeHandler) (middleware.FinalizeOutput, middleware.Metadata, error) {
		if err := s.wait(ctx, awsmiddleware.GetServiceID(ctx), 1, false); err != nil {
			return middleware.FinalizeOutput{}, middleware.Metadata{}, err
		}
		return next.HandleFinalize(ctx, in)
	})
	if err := stack.Finalize.Insert(limit, "Retry", middleware.After); err != nil {
		return err
	}
	return stack.Deserialize.Add(middleware.DeserializeMiddlewareFunc("CandorCount", func(ctx context.Context, in middleware.DeserializeInput, next middleware.DeserializeHandler) (middleware.DeserializeOutput, middleware.Metadata, error) {
		out, md, err := next.HandleDeserialize(ctx, in)
		count(awsmiddleware.GetServiceID(ctx), awsmiddleware.GetOperationName(ctx), IsThrottle(err))
		return out, md, err
	}), middleware.Before)
}
