package lifecycle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/resolver"
	"github.com/provider-candor/provider-candor/test/harness"
)

func ruleManifest(name, domain string) string {
	return manifestOf("route53resolver/Rule", name, "ruleType: SYSTEM, domainName: '"+domain+"'")
}

// applyAs applies manifests with the test's ProviderConfig in place of theirs.
func applyAs(h *harness.Test, manifests string) harness.Objects {
	objects := h.Parse(manifests)
	for _, u := range objects {
		unstructured.RemoveNestedField(u.Object, "spec", "providerConfigRef")
	}
	return h.ApplyObjects(objects...)
}

func TestHubAndSpokeExample(t *testing.T) {
	hub := harness.New(t)
	spoke := harness.NewSerial(t)
	hubSide := applyAs(hub, hub.Example("route53resolver/hub-and-spoke/hub.yaml"))
	hubSide.Wait(harness.Settled)
	rule, endpoint := hubSide.Find("Rule"), hubSide.Find("Endpoint")
	id := rule.Get().ExternalName()

	spokeSide := applyAs(spoke, strings.ReplaceAll(spoke.Example("route53resolver/hub-and-spoke/spoke.yaml"), "rslvr-rr-0123456789abcdef0", id))
	dnsOf(hub).Share(id, spoke.Cloud)
	spokeSide.Wait(harness.Settled)
	rule.Wait(harness.Settled, harness.Field("status.atProvider.shareStatus", "SHARED_BY_ME"))
	hub.ExpectNoWrites(2)

	rule.Patch(inForProvider("targetIp: [{ip: 192.168.0.4, port: 5353}]"))
	rule.Wait(harness.Settled, harness.Field("status.atProvider.targetIp[0].port", 5353))

	hubSide.Delete()
	rule.Wait(harness.Message("Synced", "the rule is in use", "shared with"))
	endpoint.Wait(harness.Message("Synced", "the endpoint is in use", id))
	spokeSide.Find("RuleAssociation").Record().Never(harness.Reason("Ready", "Unavailable"))

	spokeSide.Delete()
	spokeSide.WaitGone()
	hubSide.WaitGone()
	spoke.ExpectEmptyCloud()
	hub.ExpectEmptyCloud()
}

func TestRuleInUseWaits(t *testing.T) {
	h := harness.New(t)
	dns := dnsOf(h)
	rule := h.Apply(ruleManifest("rule", "example.com"))
	a := dns.Seed(rule.Wait(harness.Settled).ExternalName(), 1)[0]
	rule.Delete()
	rule.Wait(harness.Message("Synced", "the rule is in use"))
	rule.Expect(harness.Message("Synced", a.VPCID))
	if n := h.Cloud.Count(cloud.Match{Operation: "DeleteResolverRule"}); n > 0 {
		t.Errorf("%d deletes were sent while the rule was in use", n)
	}
	dns.Disassociate(a.ID)
	rule.WaitGone()
	h.ExpectEmptyCloud()
}

// If Resolver lets a hub delete a rule that only spokes use, they must show it.
func TestRuleDeletedOverItsSpokes(t *testing.T) {
	hub := harness.New(t)
	spoke := harness.NewSerial(t)
	dnsOf(hub).DeleteOverSpokes()
	rule := hub.Apply(ruleManifest("rule", "example.com"))
	id := rule.Wait(harness.Settled).ExternalName()
	dnsOf(hub).Share(id, spoke.Cloud)
	a := spoke.Apply(associationManifest("a", id, resolver.NewVPCID()))
	a.Wait(harness.Settled)

	rule.Delete()
	a.Wait(harness.Not(harness.Ready), harness.Message("Synced", id, "does not exist"))
}

func TestRuleDomainSpellingsDoNotDrift(t *testing.T) {
	t.Parallel()
	for name, keepCase := range map[string]bool{"Lowered": false, "Kept": true} {
		t.Run(name, func(t *testing.T) {
			h := harness.New(t)
			if keepCase {
				dnsOf(h).KeepCase()
			}
			var rules harness.Objects
			spellings := []string{"Corp.Example.COM", "example.com.", "."}
			for i, domain := range spellings {
				rules = append(rules, h.Apply(ruleManifest(fmt.Sprint("rule-", i), domain)))
			}
			for i, rule := range rules {
				rule.Wait(harness.Settled, harness.Field("spec.forProvider.domainName", spellings[i]))
			}
			if writes := h.Writes(); len(writes) != len(rules) {
				t.Errorf("got the writes %v, want one create for each rule", writes)
			}
		})
	}
}

func TestRuleBadInput(t *testing.T) {
	h := harness.New(t)
	rule := func(name, fields string) string {
		return manifestOf("route53resolver/Rule", name, "domainName: example.com, "+fields)
	}
	expectAdmission(t, "Names cannot be all digits.", h.TryApply(rule("digits", "ruleType: SYSTEM, name: '123'")), []string{"name must have"})
	h.Apply(rule("forward", "ruleType: FORWARD")).Wait(harness.Message("Synced", "resolverEndpointId", "targetIp"))
	h.Apply(rule("system", "ruleType: SYSTEM, targetIp: [{ip: 10.0.0.2}]")).Wait(harness.Message("Synced", "remove resolverEndpointId and targetIp"))
	if writes := h.Writes(); len(writes) > 0 {
		t.Errorf("bad input caused the writes %v", writes)
	}
}

func TestRuleIsFoundAfterACrash(t *testing.T) {
	h := harness.New(t, harness.OwnProvider())
	foreign := dnsOf(h).NewRule("example.com")
	hold := h.Cloud.Inject(cloud.Fault{Match: cloud.Match{Operation: "CreateResolverRule"}, Effect: cloud.HoldAfter, Times: 1})
	defer hold.Remove()
	blind := h.Cloud.Inject(cloud.Fault{Match: cloud.Match{Operation: "ListResolverRules"}, Effect: cloud.Invisible, Lag: h.Timeout})
	rule := h.Apply(ruleManifest("rule", "example.com"))
	h.WaitFault(hold)
	h.Provider.Kill()
	blind.Remove()
	h.Provider.Start()

	id := rule.Wait(harness.Settled).ExternalName()
	if rules := h.Cloud.Ledger(resolver.RuleType); len(rules) != 2 || id == foreign {
		t.Errorf("the object has %s among %v, want its own beside %s", id, rules, foreign)
	}
}

func TestEndpointKeepsItsAddresses(t *testing.T) {
	h := harness.New(t)
	dns := dnsOf(h)
	endpoint := h.ApplyAll(h.Example("route53resolver/endpoint.yaml")).Find("Endpoint")
	id := endpoint.Wait(harness.Settled, harness.Field("status.atProvider.state", "OPERATIONAL")).ExternalName()
	want := append(dns.Addresses(id), "10.0.1.53")

	endpoint.Patch(inForProvider(`ipAddress: [{subnetIdRef: {name: example-endpoint-a}}, {subnetIdRef: {name: example-endpoint-b}},
  {subnetIdRef: {name: example-endpoint-a}, ip: 10.0.1.53}]`))
	endpoint.Wait(harness.Settled)
	if got := dns.Addresses(id); !slices.Equal(want, got) {
		t.Errorf("the addresses are %v, want %v", got, want)
	}

	dns.SetStatus(id, "ACTION_NEEDED", "A network interface was deleted.")
	endpoint.Wait(harness.Reason("Ready", "Unavailable"), harness.Message("Ready", "ACTION_NEEDED", "A network interface was deleted"))
}
