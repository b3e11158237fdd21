package cockroach

import (
	"testing"

	api "github.com/provider-candor/provider-candor/internal/clients/cockroach"
)

// Sweeps wake an object only when its marker moves.
func TestRevokedKeysMoveTheClustersMarker(t *testing.T) {
	c := &api.Cluster{State: api.StateCreated}
	before, after := judgeCluster(c, &api.CMEK{Status: api.CMEKEnabled}), judgeCluster(c, &api.CMEK{Status: api.CMEKRevoked})
	if !before.Phase.Usable() || after.Phase.Usable() || before.Marker == after.Marker {
		t.Errorf("revoking the keys turned %+v into %+v", before, after)
	}
}
