package simulator_test

import (
	"context"
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	mskc "github.com/aws/aws-sdk-go-v2/service/kafkaconnect"
	"github.com/aws/aws-sdk-go-v2/service/kms"
	"github.com/aws/aws-sdk-go-v2/service/s3"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
)

const phase = time.Hour

func (b *bed) createWorker(ctx context.Context, name string) (*mskc.CreateWorkerConfigurationOutput, error) {
	return mskc.NewFromConfig(b.config()).CreateWorkerConfiguration(ctx, &mskc.CreateWorkerConfigurationInput{Name: &name, PropertiesFileContent: &converters})
}

func (b *bed) listWorkers() (*mskc.ListWorkerConfigurationsOutput, error) {
	return mskc.NewFromConfig(b.config()).ListWorkerConfigurations(b.t.Context(), nil)
}

func TestErrorsAreInEachServicesWords(t *testing.T) {
	b := newBed(t)
	ctx, cfg := t.Context(), b.config()
	cases := map[string]struct {
		call func() string
		want []string
	}{
		"kafkaconnect": {func() string { return outcome(b.listWorkers()) },
			[]string{"TooManyRequestsException", "InternalServerErrorException", "AccessDeniedException"}},
		"ec2": {func() string { return outcome(ec2.NewFromConfig(cfg).DescribeVpcs(ctx, nil)) },
			[]string{"RequestLimitExceeded", "InternalError", "UnauthorizedOperation"}},
		"iam": {func() string { return outcome(iam.NewFromConfig(cfg).ListRoles(ctx, nil)) },
			[]string{"Throttling", "InternalFailure", "AccessDenied"}},
		"s3": {func() string { return outcome(s3.NewFromConfig(cfg).ListBuckets(ctx, nil)) },
			[]string{"SlowDown", "InternalError", "AccessDenied"}},
		"kms": {func() string { return outcome(kms.NewFromConfig(cfg).ListKeys(ctx, nil)) },
			[]string{"ThrottlingException", "KMSInternalException", "AccessDeniedException"}},
		"logs": {func() string { return outcome(cloudwatchlogs.NewFromConfig(cfg).DescribeLogGroups(ctx, nil)) },
			[]string{"ThrottlingException", "InternalFailure", "AccessDeniedException"}},
	}
	for service, tc := range cases {
		var got []string
		for _, effect := range []cloud.Effect{cloud.Throttle, cloud.ServerError, cloud.Deny} {
			b.Inject(cloud.Fault{Match: cloud.Match{Service: service}, Effect: effect, Times: 1})
			got = append(got, tc.call())
		}
		expect(t, service, tc.want, got)
	}
}

func TestFaultSelectsCalls(t *testing.T) {
	const bad = "BadRequestException"
	t.Parallel()
	cases := map[string]struct {
		reason string
		fault  cloud.Fault
		want   []string
	}{
		"All":       {"A fault hits every call by default.", cloud.Fault{}, []string{bad, bad, bad}},
		"SkipTimes": {"Skip and Times bound the hits.", cloud.Fault{Skip: 1, Times: 1}, []string{succeeded, bad, succeeded}},
		"Contains":  {"Contains looks in the body.", cloud.Fault{Match: cloud.Match{Contains: "name-2"}}, []string{succeeded, succeeded, bad}},
		"Reads":     {"A fault on reads spares writes.", cloud.Fault{Match: cloud.Match{Reads: true}}, []string{succeeded, succeeded, succeeded}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			tc.fault.Effect, tc.fault.Error = cloud.Fail, msk.BadRequest("no")
			b.Inject(tc.fault)
			var got, logged []string
			for i := range tc.want {
				got = append(got, outcome(b.createWorker(t.Context(), fmt.Sprint("name-", i))))
			}
			for _, r := range b.Calls(cloud.Match{Writes: true, Operation: "CreateWorkerConfiguration"}) {
				logged = append(logged, r.Outcome)
			}
			expect(t, tc.reason, tc.want, got)
			expect(t, "log", tc.want, logged)
			expect(t, "another account", succeeded, outcome(b.another(t).createWorker(t.Context(), "name-2")))
		})
	}
}

func TestProbabilityIsSeeded(t *testing.T) {
	b := newBed(t)
	run := func(b *bed) (got []string, hits int) {
		in := b.Inject(cloud.Fault{Effect: cloud.Throttle, Probability: 0.5, Seed: 7})
		for range 40 {
			got = append(got, outcome(b.listWorkers()))
		}
		return got, in.Hits()
	}
	first, hits := run(b)
	second, _ := run(b.another(t))
	expect(t, "outcomes", first, second)
	expect(t, "about half are hit", true, hits > 10 && hits < 30)
}

func TestInterruptedCreate(t *testing.T) {
	t.Parallel()
	type result struct {
		WhileHeld, After int
		Client           string
	}
	cases := map[string]struct {
		effect       cloud.Effect
		clientLeaves bool
		want         result
	}{
		"LostReply":       {cloud.LoseReply, false, result{1, 1, noReply}},
		"HeldBefore":      {cloud.HoldBefore, false, result{0, 1, succeeded}},
		"KilledBefore":    {cloud.HoldBefore, true, result{0, 0, noReply}},
		"KilledInTransit": {cloud.HoldInTransit, true, result{0, 1, noReply}},
		"HeldAfter":       {cloud.HoldAfter, false, result{1, 1, succeeded}},
		"KilledAfter":     {cloud.HoldAfter, true, result{1, 1, noReply}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			answered := func() {
				for b.Calls(cloud.Match{})[0].Outcome == cloud.OutcomePending {
					runtime.Gosched()
				}
			}
			in := b.Inject(cloud.Fault{Effect: tc.effect})
			ctx, leave := context.WithCancel(t.Context())
			defer leave()
			client := make(chan string, 1)
			go func() { client <- outcome(b.createWorker(ctx, "w")) }()

			<-in.Reached()
			got := result{WhileHeld: len(b.Alive())}
			if tc.clientLeaves {
				leave()
				got.Client = <-client
				if tc.effect == cloud.HoldBefore {
					answered()
				}
			}
			in.Remove()
			if !tc.clientLeaves {
				got.Client = <-client
			}
			answered()
			got.After = len(b.Alive())
			expect(t, "resources and outcome", tc.want, got)
		})
	}
}

func TestStaleReads(t *testing.T) {
	t.Parallel()
	for _, effect := range []cloud.Effect{cloud.Invisible, cloud.Replay} {
		t.Run(string(effect), func(t *testing.T) {
			b := newBed(t)
			listed := func() int { return len(must(b.listWorkers()).WorkerConfigurations) }
			in := b.Inject(cloud.Fault{Effect: effect, Lag: time.Minute})
			expect(t, "before the create", 0, listed())
			must(b.createWorker(t.Context(), "w"))
			expect(t, "within the lag", 0, listed())
			b.Advance(time.Minute)
			expect(t, "after the lag", 1, listed())
			expect(t, "hits", 1, in.Hits())
		})
	}
}

func TestRateLimitIsPerRegion(t *testing.T) {
	b := newBed(t)
	b.LimitRate("kafkaconnect", 1)
	for outcome(b.listWorkers()) != "TooManyRequestsException" {
		if b.Count(cloud.Match{}) > 100 {
			t.Fatal("no call was throttled")
		}
	}
	elsewhere := func(o *mskc.Options) { o.Region = "us-east-2" }
	expect(t, "another region", succeeded, outcome(mskc.NewFromConfig(b.config()).ListConnectors(t.Context(), nil, elsewhere)))
}

func TestHoldAndLedger(t *testing.T) {
	b := newBed(t)
	arn := aws.ToString(must(b.createPlugin("p", "bucket")).CustomPluginArn)
	release := b.Hold(kafkaconnect.CustomPluginCreate)
	b.Advance(2 * phase)
	held := b.Now()
	expect(t, "state while held", msk.Creating, b.Ledger()[0].State())

	release()
	b.Advance(time.Minute)
	serving := b.Now()
	must(mskc.NewFromConfig(b.config()).DeleteCustomPlugin(t.Context(), &mskc.DeleteCustomPluginInput{CustomPluginArn: &arn}))
	b.Advance(phase)

	r := b.Ledger(kafkaconnect.TypeCustomPlugin)[0]
	expect(t, "usable while held, serving, deleted", []bool{false, true, false}, []bool{r.UsableAt(held), r.UsableAt(serving), r.UsableAt(b.Now())})
	expect(t, "usable at some time", true, r.UsableBetween(held, b.Now()))
	expect(t, "alive", 0, len(b.Alive()))
}
