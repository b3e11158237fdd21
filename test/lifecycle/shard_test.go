package lifecycle

import (
	"errors"
	"fmt"
	"testing"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/internal/simulator/resolver"
	"github.com/provider-candor/provider-candor/test/harness"
)

// The lease is long enough that a busy machine does not lose it.
var electing = []string{"--leader-election", "--leader-lease-duration=12s"}

func applyInShard(h *harness.Test, shard *harness.Provider, name, manifest string) *harness.Object {
	objects := h.Parse(manifest)
	objects[0].SetName(name)
	objects[0].SetLabels(map[string]string{harness.ProviderLabel: shard.Label})
	return h.ApplyObjects(objects...)[0]
}

// soleWriter waits until one of two rivals has a resource and the other is refused.
func soleWriter(h *harness.Test, a, b *harness.Object) (writer *harness.Object) {
	refused := harness.All(harness.Condition("Synced", "False"), harness.Not(harness.Ready), harness.Message("Synced", "already"))
	h.Eventually("one writer", func() error {
		for _, pair := range [][2]*harness.Object{{a, b}, {b, a}} {
			if writer = pair[0]; writer.Get().Meets(atRest) == nil && pair[1].Get().Meets(refused) == nil {
				return nil
			}
		}
		return fmt.Errorf("%s has %s, and %s has %s", a, a.Get().Condition("Synced"), b, b.Get().Condition("Synced"))
	})
	return writer
}

func TestShardsHaveOneWriterPerResource(t *testing.T) {
	h := harness.New(t, harness.OwnProvider(electing...))
	// Both work at once, so each has a lease of its own.
	first, second := h.Provider, h.StartProvider(h.Name+"-second", electing...)

	existing := importOf("us-east-1", seedAssociations(h.Cloud, "us-east-1", 1)[0])
	imports := [2]*harness.Object{applyInShard(h, first, "import-a", existing), applyInShard(h, second, "import-b", existing)}
	creates := [2]*harness.Object{applyInShard(h, first, "create-a", workerOf("", "one")), applyInShard(h, second, "create-b", workerOf("", "one"))}
	histories := [2]*harness.History{imports[0].Record(), imports[1].Record()}
	importer, creator := soleWriter(h, imports[0], imports[1]), soleWriter(h, creates[0], creates[1])
	for _, shard := range []*harness.Provider{first, second} {
		if got := shard.Metrics().Sum("candor_resources"); got != 2 {
			t.Errorf("shard %s has %v objects, want 2", shard.Label, got)
		}
	}

	// The losers go without taking the resources along.
	for i := range 2 {
		if imports[i] != importer {
			histories[i].Never(harness.Ready)
			imports[i].Delete()
			imports[i].WaitGone()
		}
		if creates[i] != creator {
			creates[i].Delete()
			creates[i].WaitGone()
		}
	}
	// A change of label hands an object over as it is.
	for _, shard := range []*harness.Provider{first, second} {
		for _, o := range []*harness.Object{importer, creator} {
			o.Patch(fmt.Sprintf("metadata: {labels: {%s: %s}}", harness.ProviderLabel, shard.Label))
		}
	}
	h.Eventually("the first shard to let go", func() error {
		if a, b := first.Metrics().Sum("candor_resources"), second.Metrics().Sum("candor_resources"); a != 0 || b != 2 {
			return fmt.Errorf("the shards have %v and %v objects", a, b)
		}
		return nil
	})
	dnsOf(h).SetStatus(importer.Get().ExternalName(), "FAILED", "broken")
	importer.Wait(harness.Reason("Ready", "Failed"))
	if writes := h.Writes(); len(writes) != 1 {
		t.Errorf("the writes are %v, want one create", writes)
	}
}

func TestLeaderFailsOverDuringCreates(t *testing.T) {
	h := harness.New(t, harness.OwnProvider(electing...))
	// Both creates take effect, and the leader never hears of it. An association
	// has no tags to be recognised by.
	var held []*cloud.Injection
	for _, operation := range []string{"AssociateResolverRule", "CreateWorkerConfiguration"} {
		held = append(held, h.Cloud.Inject(cloud.Fault{Match: cloud.Match{Operation: operation}, Effect: cloud.HoldAfter}))
	}
	objects := harness.Objects{
		h.Apply(associationManifest("a", dnsOf(h).NewRule("example.com"), resolver.NewVPCID())),
		h.Apply(workerOf("", "w")),
	}
	for _, fault := range held {
		h.WaitFault(fault)
	}
	standby := h.StartProvider(h.Provider.Label, electing...)
	h.WaitPolls(1)
	if got := standby.Metrics().Sum("controller_runtime_reconcile_total"); got > 0 {
		t.Errorf("the standby has reconciled %v times", got)
	}

	h.Provider.Kill()
	for _, fault := range held {
		fault.Remove()
	}
	h.Eventually("the standby to take over", func() error {
		if standby.Metrics().Sum("candor_resources") < 2 {
			return errors.New("it has not met the objects")
		}
		return nil
	})
	objects.Wait(atRest)
	expectAssociations(t, h, objects[0].Get().ExternalName())
	if workers, writes := h.Cloud.Ledger(kafkaconnect.TypeWorkerConfiguration), h.Writes(); len(workers) != 1 || len(writes) != 2 {
		t.Errorf("the worker configurations are %v, and the writes %v; want one of each kind", workers, writes)
	}
}
