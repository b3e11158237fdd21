package route53resolver

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/provider-candor/provider-candor/internal/observe"
)

func TestDomainSpellings(t *testing.T) {
	cases := map[string]struct{ spec, cloud, want string }{
		"CaseAndDot":  {spec: "Corp.Example.COM.", cloud: "corp.example.com", want: "corp.example.com"},
		"Octal":       {spec: "0/25.2.0.192.in-addr.arpa", cloud: `0\05725.2.0.192.in-addr.arpa`, want: `0\05725.2.0.192.in-addr.arpa`},
		"Punycode":    {spec: "Bücher.example", cloud: "xn--bcher-kva.example", want: "xn--bcher-kva.example"},
		"Root":        {spec: ".", cloud: ".", want: "."},
		"NewRoot":     {spec: ".", want: "."},
		"OtherDomain": {spec: "a.example.com", cloud: "b.example.com", want: "a.example.com"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			spec := observe.Arguments{"domain_name": tc.spec}
			if err := prepareRule(spec, observe.Arguments{"domain_name": tc.cloud}); err != nil {
				t.Fatal(err)
			}
			if got := spec.String("domain_name"); got != tc.want {
				t.Errorf("Terraform is given %q, want %q", got, tc.want)
			}
		})
	}
}

func TestPrepareEndpoint(t *testing.T) {
	// at takes pairs of a subnet and an address, which may be empty.
	at := func(pairs ...string) observe.Arguments {
		var list []any
		for i := 0; i < len(pairs); i += 2 {
			list = append(list, map[string]any{"subnet_id": pairs[i], "ip": pairs[i+1]})
		}
		return observe.Arguments{"ip_address": list}
	}
	withIPv6 := func(a observe.Arguments, entry int, address string) observe.Arguments {
		addresses(a)[entry]["ipv6"] = address
		return a
	}
	cases := map[string]struct {
		reason            string
		spec, state, want observe.Arguments
	}{
		"Chosen": {
			reason: "Addresses that AWS chose are kept, and a new subnet gets a new one.",
			spec:   at("a", "", "c", ""), state: at("b", "2", "a", "1"), want: at("a", "1", "c", ""),
		},
		"Taken": {
			reason: "An address that another entry names is not given out twice.",
			spec:   at("a", "", "a", "1"), state: at("a", "1", "a", "2"), want: at("a", "2", "a", "1"),
		},
		"DualStack": {
			reason: "An entry that names an IPv6 address keeps the IPv4 address that came with it.",
			spec:   withIPv6(at("a", "", "a", ""), 1, "2001:DB8::0:1"), state: withIPv6(at("a", "1", "a", "2"), 0, "2001:db8::1"),
			want: withIPv6(at("a", "2", "a", "1"), 1, "2001:DB8::0:1"),
		},
		"Twins": {
			reason: "Terraform would fold equal entries into one, so they are refused.",
			spec:   at("a", "", "a", ""),
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			got := tc.spec
			if prepareEndpoint(got, tc.state) != nil {
				got = nil
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("%s\n-want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}
