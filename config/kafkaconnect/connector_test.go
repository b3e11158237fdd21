package kafkaconnect

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/provider-candor/provider-candor/internal/observe"
)

func TestBrokers(t *testing.T) {
	everyList := observe.Arguments{"bootstrap_brokers": "b:9092", "bootstrap_brokers_tls": "b:9094", "bootstrap_brokers_sasl_iam": "b:9098"}
	type args struct {
		cluster                    observe.Arguments
		authentication, encryption any
	}
	type want struct {
		List           any
		Refuses, Waits bool
	}
	cases := map[string]struct {
		reason string
		args   args
		want   want
	}{
		"Defaults":     {"AWS's defaults are no authentication and no encryption.", args{everyList, nil, nil}, want{List: "b:9092"}},
		"TLS":          {"TLS alone has a port of its own.", args{everyList, "NONE", "TLS"}, want{List: "b:9094"}},
		"IAM":          {"So has IAM.", args{everyList, "IAM", "TLS"}, want{List: "b:9098"}},
		"IAMPlaintext": {"No cluster can ever offer this.", args{everyList, "IAM", "PLAINTEXT"}, want{Refuses: true}},
		"NotOffered": {
			"Another list would give a connector that fails 20 minutes later, and the cluster may yet be changed.",
			args{observe.Arguments{"bootstrap_brokers_tls": "b:9094"}, "IAM", "TLS"}, want{Waits: true},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			list, err := brokers(tc.args.cluster, observe.Arguments{
				"kafka_cluster_client_authentication": []any{map[string]any{"authentication_type": tc.args.authentication}},
				"kafka_cluster_encryption_in_transit": []any{map[string]any{"encryption_type": tc.args.encryption}},
			})
			got := want{List: list}
			_, got.Refuses = errors.AsType[*observe.RefusalError](err)
			_, got.Waits = errors.AsType[*observe.WaitError](err)
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("%s\nbrokers(): -want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}
