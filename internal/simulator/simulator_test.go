package simulator_test

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/smithy-go"
	"github.com/google/go-cmp/cmp"

	"github.com/provider-candor/provider-candor/internal/simulator"
	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

const region = "eu-west-1"

// A bed is a simulator with one account, whose phases end only on Advance.
type bed struct {
	*cloud.Account

	t   *testing.T
	sim *simulator.Simulator
}

func start(t *testing.T, o simulator.Options) *bed {
	t.Helper()
	sim, err := simulator.New(o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = sim.Close() })
	return (&bed{sim: sim}).another(t)
}

func newBed(t *testing.T) *bed {
	t.Helper()
	t.Parallel()
	return start(t, simulator.Options{})
}

// another returns a new account on the same simulator.
func (b *bed) another(t *testing.T) *bed {
	a := b.sim.NewAccount()
	a.SetDuration(cloud.AnyPhase, phase)
	return &bed{Account: a, t: t, sim: b.sim}
}

func (b *bed) config() aws.Config { return b.configFor(b.Credentials) }

func (b *bed) configFor(c cloud.Credentials) aws.Config {
	return aws.Config{
		Region: region, BaseEndpoint: &b.sim.URL,
		Credentials: credentials.NewStaticCredentialsProvider(c.AccessKeyID, c.SecretAccessKey, c.SessionToken),
		Retryer:     func() aws.Retryer { return aws.NopRetryer{} },
		HTTPClient:  &http.Client{Transport: &http.Transport{DisableKeepAlives: true}},
	}
}

// must panics on an error, which fails the test with the caller's line.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

const (
	succeeded = "OK"
	noReply   = "no reply"
)

// outcome returns the error code that an SDK call ended with.
func outcome[T any](_ T, err error) string {
	var api smithy.APIError
	switch {
	case err == nil:
		return succeeded
	case errors.As(err, &api):
		return api.ErrorCode()
	}
	return noReply
}

func expect[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s: -want, +got:\n%s", what, diff)
	}
}

func TestProxyServesOnlyItself(t *testing.T) {
	b := newBed(t)
	client := &http.Client{Transport: &http.Transport{Proxy: http.ProxyURL(must(url.Parse(b.sim.URL)))}}
	fetch := func(address string) int {
		res, err := client.Do(must(http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)))
		if err != nil {
			return 0
		}
		defer res.Body.Close()
		must(io.Copy(io.Discard, res.Body))
		return res.StatusCode
	}
	// Every request goes to the proxy, so these names are never resolved.
	expect(t, "account-prefixed host", http.StatusNotImplemented, fetch(strings.Replace(b.sim.URL, "//", "//"+b.ID+".", 1)))
	expect(t, "other host", http.StatusForbidden, fetch("http://elsewhere.invalid/"))
	expect(t, "tunnel", 0, fetch("https://elsewhere.invalid/"))
	expect(t, "refused", []string{"GET elsewhere.invalid", "CONNECT elsewhere.invalid:443"}, b.sim.Refused())
}
