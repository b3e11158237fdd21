package cockroach

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
)

type reply struct {
	status           int
	body, retryAfter string
}

// script answers requests in order, and repeats its last reply.
type script struct {
	replies  []reply
	requests []*http.Request
}

func (s *script) RoundTrip(req *http.Request) (*http.Response, error) {
	r := s.replies[min(len(s.requests), len(s.replies)-1)]
	s.requests = append(s.requests, req)
	return &http.Response{StatusCode: r.status, Header: http.Header{"Retry-After": {r.retryAfter}}, Body: io.NopCloser(strings.NewReader(r.body))}, nil
}

func scripted(replies ...reply) (*Client, *script) {
	s := &script{replies: replies}
	return New("https://cockroach.invalid/", "secret", &http.Client{Transport: s}), s
}

func ok(body string) reply { return reply{status: http.StatusOK, body: body} }

func TestRetries(t *testing.T) {
	const limited = `{"code":8,"message":"rate limit exceeded"}`
	type args struct {
		method  string
		replies []reply
	}
	type want struct {
		Requests int
		Waited   time.Duration
		Err      string
	}
	cases := map[string]struct {
		reason string
		args   args
		want   want
	}{
		"RetryAfter":     {"A throttled write waits as told.", args{http.MethodPatch, []reply{{429, limited, "3"}, ok("{}")}}, want{2, 3 * time.Second, ""}},
		"RetryAfterDate": {"The header may be a date.", args{http.MethodGet, []reply{{429, limited, "Sat, 01 Jan 2000 00:00:05 GMT"}, ok("{}")}}, want{2, 5 * time.Second, ""}},
		"LongRetryAfter": {"A long wait is the caller's.", args{http.MethodGet, []reply{{429, limited, "600"}}}, want{1, 0, "CockroachDB Cloud answered 429 Too Many Requests: rate limit exceeded"}},
		"HTML":           {"A read is retried, and an error page is left out.", args{http.MethodGet, []reply{{502, "<html>id 123</html>", ""}}}, want{3, 0, "CockroachDB Cloud answered 502 Bad Gateway"}},
		"FailedWrite":    {"A write may have landed, so it is not resent.", args{http.MethodPut, []reply{{500, `{"code":13,"message":"oops"}`, ""}}}, want{1, 0, "CockroachDB Cloud answered 500 Internal Server Error: oops"}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c, s := scripted(tc.args.replies...)
				began := time.Now()
				_, err := c.send(t.Context(), tc.args.method, "/clusters", nil)
				got := want{Requests: len(s.requests), Waited: time.Since(began).Truncate(time.Second)}
				if err != nil {
					got.Err = err.Error()
				}
				if diff := cmp.Diff(tc.want, got); diff != "" {
					t.Errorf("%s\nsend(...): -want, +got:\n%s", tc.reason, diff)
				}
			})
		})
	}
}

func TestClassification(t *testing.T) {
	type want struct{ NotFound, Locked, Invalid, Rejected bool }
	cases := map[string]struct {
		reason string
		args   Error
		want   want
	}{
		"NotFound":      {"The API's own 404 means absence.", Error{Status: 404, Code: 5}, want{NotFound: true, Rejected: true}},
		"ProxyNotFound": {"A proxy's does not.", Error{Status: 404}, want{Rejected: true}},
		"Lock400":       {"A lock can be a 400.", Error{Status: 400, Code: 9, Message: "couldn't lock cluster"}, want{Locked: true, Rejected: true}},
		"Lock409":       {"Or a 409.", Error{Status: 409, Code: 10, Message: "cluster lock is held"}, want{Locked: true, Rejected: true}},
		"Lock503":       {"Or a bare 503, which leaves the outcome open.", Error{Status: 503, Code: 14}, want{Locked: true}},
		"Outage":        {"A load balancer's 503 is no lock.", Error{Status: 503}, want{}},
		"Block":         {"Nor is a word that contains it.", Error{Status: 400, Code: 3, Message: "bad CIDR block for air-lock-db"}, want{Invalid: true, Rejected: true}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			err := &tc.args
			if diff := cmp.Diff(tc.want, want{IsNotFound(err), IsLocked(err), IsInvalid(err), IsRejected(err)}); diff != "" {
				t.Errorf("%s\n-want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

func TestAllClusters(t *testing.T) {
	first := ok(`{"clusters":[{"id":"a","state":"HIBERNATING","updated_at":null,"config":{"serverless":{"usage_limits":{"request_unit_limit":"5"}}}}],"pagination":{"next_page":"p+2"}}`)
	c, s := scripted(first, ok(`{"clusters":[{"id":"b"}],"pagination":null}`))
	got, err := c.AllClusters(t.Context(), ListOptions{})
	if err != nil {
		t.Fatal(err)
	}
	want := []Cluster{{ID: "a", State: "HIBERNATING", Config: ClusterConfig{Serverless: &ServerlessConfig{UsageLimits: UsageLimits{RequestUnitLimit: 5}}}}, {ID: "b"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("AllClusters(...): -want, +got:\n%s", diff)
	}
	last := s.requests[1]
	sent := []string{last.URL.String(), last.Header.Get("Cc-Version"), last.Header.Get("Authorization")}
	if diff := cmp.Diff([]string{"https://cockroach.invalid/api/v1/clusters?pagination.limit=100&pagination.page=p%2B2", "2024-09-16", "Bearer secret"}, sent); diff != "" {
		t.Errorf("the second request: -want, +got:\n%s", diff)
	}

	c, _ = scripted(first)
	if got, err := c.AllClusters(t.Context(), ListOptions{}); err == nil {
		t.Errorf("want an error from pages that repeat, got %v", got)
	}
}

func TestUpdateEncoding(t *testing.T) {
	cases := map[string]struct {
		reason string
		args   UpdateClusterRequest
		want   string
	}{
		"Version":  {"A version goes alone.", UpdateClusterRequest{CockroachVersion: "v25.3"}, `{"cockroach_version":"v25.3"}`},
		"NoLabels": {"Removing every label is a change.", UpdateClusterRequest{Labels: map[string]string{}}, `{"labels":{}}`},
		"Limits": {
			"An int64 is a string, and never zero.",
			UpdateClusterRequest{Serverless: ServerlessSpec{UsageLimits: &UsageLimits{StorageMiBLimit: 1}}},
			`{"serverless":{"usage_limits":{"storage_mib_limit":"1"}}}`,
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if got, err := json.Marshal(tc.args); err != nil || string(got) != tc.want {
				t.Errorf("%s\nwant %s, got %s, %v", tc.reason, tc.want, got, err)
			}
		})
	}
}

func TestCurrentKey(t *testing.T) {
	key := func(uri, status, day string) string {
		return `{"spec":{"uri":"` + uri + `"},"status":"` + status + `","created_at":"2026-01-` + day + `T00:00:00Z"}`
	}
	cases := map[string]struct {
		reason string
		args   []string
		want   string
	}{
		"Rotated":  {"Past keys are listed too, in any order.", []string{key("new", "ENABLED", "02"), key("old", "DISABLED", "01")}, "new"},
		"Both":     {"Of two enabled keys, the newer counts.", []string{key("new", "ENABLED", "02"), key("old", "ENABLED", "01")}, "new"},
		"Rotating": {"A key counts once it is enabled.", []string{key("new", "ENABLING", "02"), key("old", "DISABLING", "01")}, "old"},
		"Failed":   {"A key that failed never counts.", []string{key("new", "ENABLE_FAILED", "02")}, ""},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c, _ := scripted(ok(`{"status":"ENABLED","region_infos":[{"region":"a","key_infos":[` + strings.Join(tc.args, ",") + `]}]}`))
			keys, err := c.CMEKOf(t.Context(), &Cluster{Plan: PlanAdvanced, NetworkVisibility: VisibilityPrivate, Regions: []Region{{Name: "a"}}})
			if err != nil {
				t.Fatal(err)
			}
			if got, _ := keys.Current("a"); got.URI != tc.want {
				t.Errorf("%s\nwant %q, got %q", tc.reason, tc.want, got.URI)
			}
		})
	}
}
