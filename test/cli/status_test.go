package cli

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/provider-candor/provider-candor/internal/cli/status"
	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
	"github.com/provider-candor/provider-candor/test/harness"
)

func TestStatusFollowsReferencesToTheFirstCause(t *testing.T) {
	u := newUser(t)
	seed := u.seed("orders")
	plugin := u.Apply(`
apiVersion: kafkaconnect.candor.m.crossplane.io/v1beta1
kind: CustomPlugin
metadata: {name: broken, annotations: {crossplane.io/external-name: "` + seed.Plugin + `"}}
spec: {managementPolicies: [Observe], forProvider: {region: us-east-1}}`)
	plugin.Wait(harness.Ready)
	u.must(kafkaconnect.In(u.Cloud).ForceState(seed.Plugin, "CREATE_FAILED", msk.Reason{Code: "InvalidContent", Message: "The archive is empty."}))
	plugin.Wait(harness.Reason("Ready", "Failed"))

	all := u.ApplyAll(edit(connector(seed), `arn: "`+seed.Plugin+`"`, "arnRef: {name: broken}") + "---" + database + `---
apiVersion: route53resolver.candor.m.crossplane.io/v1beta1
kind: RuleAssociation
metadata: {name: spoke, labels: {team: dns}}
spec: {forProvider: {region: us-east-1, vpcId: vpc-1, resolverRuleIdSelector: {matchLabels: {zone: corp}}}}
---
apiVersion: route53resolver.candor.m.crossplane.io/v1beta1
kind: Rule
metadata: {name: corp, labels: {zone: corp}}
spec:
  forProvider: {region: us-east-1, domainName: corp.example, ruleType: FORWARD, targetIp: [{ip: 10.0.0.2}], resolverEndpointIdRef: {name: absent}}`)
	all.Find("Cluster").Wait(harness.Settled)
	for _, kind := range []string{"Connector", "RuleAssociation", "Rule"} {
		all.Find(kind).Wait(harness.Message("Synced", "waits for"))
	}

	var report status.Report
	u.candor("", "status", "-o", "json").expect(0).decode(&report)
	got := map[string]string{}
	for _, item := range report.Unhealthy {
		if item.Namespace == u.Name {
			for _, hop := range item.Path {
				got[item.Kind] += hop.Kind + "/" + hop.Name + " "
			}
			got[item.Kind] += "> " + item.Cause.Condition + " " + item.Cause.Cloud
		}
	}
	const failed = "> Ready=False (Failed) CREATE_FAILED: InvalidContent: The archive is empty."
	want := map[string]string{
		"CustomPlugin":    failed,
		"Connector":       "CustomPlugin/broken " + failed,
		"Rule":            "Endpoint/absent > does not exist ",
		"RuleAssociation": "Rule/corp Endpoint/absent > does not exist ",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("paths and causes: -want, +got:\n%s", diff)
	}

	u.candor("", "status").expect(0, "cause: CustomPlugin "+u.Name+"/broken", "cloud: CREATE_FAILED", "next:  Mend the cause").without("\x1b")
	u.candor("", "status", "-A", "-n", "default", "-l", "team=dns").expect(0, "RuleAssociation "+u.Name+"/spoke", "next:  Create it", "Not healthy: 1 of 1 object.")
	u.candor("", "status", "-n", "default", "-l", "team=dns").expect(0, "Found no managed resources.")
	u.candor("", "status", "--as=nobody").expect(2, "you may not list")
}

func TestStatusWatchStaysCurrent(t *testing.T) {
	u := newUser(t)
	cmd := u.command(program, "", "status", "--as=reader", "-n", u.Name, "-l", "watched", "--watch", "-o", "json")
	stdout, err := cmd.StdoutPipe()
	u.must(err)
	u.must(cmd.Start())
	defer time.AfterFunc(u.Timeout, func() { _ = cmd.Process.Kill() }).Stop()
	reports := json.NewDecoder(stdout)
	await := func(objects int, condition string) {
		t.Helper()
		for {
			var r status.Report
			if err := reports.Decode(&r); err != nil {
				t.Fatalf("the watch ended before it reported %d objects and %q: %v", objects, condition, err)
			}
			var conditions []string
			for _, item := range r.Unhealthy {
				conditions = append(conditions, item.Condition)
			}
			if r.Objects == objects && strings.Join(conditions, ";") == condition {
				return
			}
		}
	}

	await(0, "")
	o := u.Apply(edit(database, "{name: orders}", "{name: orders, labels: {watched: closely}}"))
	await(1, "")
	o.Annotate("crossplane.io/paused", "true")
	await(1, "paused")
	o.Annotate("crossplane.io/paused", "false")
	await(1, "")
	o.Delete()
	await(0, "")

	u.must(cmd.Process.Signal(os.Interrupt))
	if err := cmd.Wait(); err != nil {
		t.Errorf("an interrupt is how a watch ends, but it gave: %v", err)
	}
}
