package provider

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/alecthomas/kingpin/v2"
	"github.com/google/go-cmp/cmp"

	"github.com/provider-candor/provider-candor/internal/kind"
)

func parse(args string) (*Flags, map[string]float64, error) {
	app := kingpin.New("provider", "")
	f := NewFlags(app)
	if _, err := app.Parse(SpellBooleans(app, strings.Fields(args))); err != nil {
		return nil, nil, err
	}
	_, shardErr := f.selector()
	limits, err := f.rateLimits(kind.Catalog{"rule": {Kind: kind.Kind{Service: "route53resolver"}}})
	return f, limits, errors.Join(f.check(), shardErr, err)
}

func TestFlags(t *testing.T) {
	f, limits, err := parse("--debug=true --enable-management-policies=false --max-plugins=1 --certs-dir= --rate-limit Route53Resolver=9.5 --rate-limit=sts=1")
	if err != nil {
		t.Fatal(err)
	}
	if !f.Debug || f.ManagementPolicies || f.MaxPlugins != 1 {
		t.Errorf("got %+v, want debug on, management policies off and one plugin", f)
	}
	if diff := cmp.Diff(map[string]float64{"route53resolver": 9.5, "sts": 1}, limits); diff != "" {
		t.Errorf("rate limits: -want, +got:\n%s", diff)
	}
}

func TestBadFlags(t *testing.T) {
	for args, want := range map[string]string{
		"--health-poll=0s":              "--health-poll must be more than zero",
		"--max-plugins=0":               "--max-plugins must be more than zero",
		"--leader-lease-duration=1s":    "at least 3s",
		"--watch-label-selector=a=b=c":  "--watch-label-selector must be",
		"--rate-limit=sts":              "a positive number",
		"--rate-limit=sts=0":            "a positive number",
		"--rate-limit=sts=NaN":          "a positive number",
		"--rate-limit=route53resolve=9": "use one of route53resolver, sts",
	} {
		if _, _, err := parse(args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", args, err, want)
		}
	}
}

func TestFlagsAreDocumented(t *testing.T) {
	page, err := os.ReadFile("../../docs/flags.md")
	if err != nil {
		t.Fatal(err)
	}
	app := kingpin.New("provider", "")
	NewFlags(app)
	for _, f := range app.Model().Flags {
		if !f.Hidden && !strings.Contains(string(page), "`--"+f.Name) {
			t.Errorf("docs/flags.md lacks --%s", f.Name)
		}
	}
}
