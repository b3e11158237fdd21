package cockroach

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"
)

// The statuses of CMEK on a cluster, in a region, and of one key.
const (
	CMEKDisabled      = "DISABLED"
	CMEKDisabling     = "DISABLING"
	CMEKDisableFailed = "DISABLE_FAILED"
	CMEKEnabled       = "ENABLED"
	CMEKEnabling      = "ENABLING"
	CMEKEnableFailed  = "ENABLE_FAILED"
	CMEKRotating      = "ROTATING"
	CMEKRotateFailed  = "ROTATE_FAILED"
	CMEKRevoked       = "REVOKED"
	CMEKRevoking      = "REVOKING"
	CMEKRevokeFailed  = "REVOKE_FAILED"
)

// A Key names a customer's key, and who the cluster uses it as.
type Key struct {
	Type          string `json:"type"`
	URI           string `json:"uri"`
	AuthPrincipal string `json:"auth_principal"`
}

// A RegionKey asks for a key in one region.
type RegionKey struct {
	Region string `json:"region"`
	Key    Key    `json:"key_spec"`
}

// CMEK is the state of a cluster's customer-managed keys.
type CMEK struct {
	Status  string       `json:"status"`
	Regions []CMEKRegion `json:"region_infos"`
}

// A CMEKRegion lists a region's present and past keys.
type CMEKRegion struct {
	Region string    `json:"region"`
	Status string    `json:"status"`
	Keys   []KeyInfo `json:"key_infos"`
}

// KeyInfo is the state of one key.
type KeyInfo struct {
	Key         Key       `json:"spec"`
	Status      string    `json:"status"`
	UserMessage string    `json:"user_message"`
	CreatedAt   time.Time `json:"created_at"`
	UpdatedAt   time.Time `json:"updated_at"`
}

// InUse reports whether the cluster's data depends on the key, or is about to.
// A revoked key counts, since nothing else could bring that data back.
func (k KeyInfo) InUse() bool { return k.Status != CMEKDisabled && k.Status != CMEKEnableFailed }

// Off reports whether CMEK has never been enabled.
func (m *CMEK) Off() bool { return m.Status == CMEKDisabled }

// Revoked reports whether the cluster has lost, or is losing, access to its keys.
func (m *CMEK) Revoked() bool { return m.Status == CMEKRevoked || m.Status == CMEKRevoking }

// Busy reports whether a change of keys is under way.
func (m *CMEK) Busy() bool {
	return slices.Contains([]string{CMEKEnabling, CMEKRotating, CMEKRevoking, CMEKDisabling}, m.Status)
}

// Current returns the key that a region's data is under, if there is one.
func (m *CMEK) Current(region string) (Key, bool) {
	i := slices.IndexFunc(m.Regions, func(r CMEKRegion) bool { return r.Region == region })
	if i < 0 {
		return Key{}, false
	}
	// A key on its way out is current only until its successor is enabled.
	for _, status := range []string{CMEKEnabled, CMEKRevoking, CMEKRevoked, CMEKRevokeFailed, CMEKDisabling, CMEKDisableFailed} {
		for _, k := range slices.Backward(m.Regions[i].Keys) {
			if k.Status == status {
				return k.Key, true
			}
		}
	}
	return Key{}, false
}

// CMEKOf returns a cluster's keys, with regions by name and keys oldest first.
// It hides what the API leaves open: whether CMEK that is off is DISABLED or not
// found, and whether removed regions are still listed.
func (c *Client) CMEKOf(ctx context.Context, cluster *Cluster) (*CMEK, error) {
	if !cluster.SupportsCMEK() || cluster.State == StateCreating || cluster.State == StateCreationFailed {
		return &CMEK{Status: CMEKDisabled}, nil
	}
	m, err := call[CMEK](ctx, c, "get the cluster's keys", http.MethodGet, clusterPath(cluster.ID)+"/cmek", nil)
	if IsNotFound(err) {
		return &CMEK{Status: CMEKDisabled}, nil
	}
	if err != nil {
		return nil, err
	}
	if m.Status == "" && len(m.Regions) == 0 {
		m.Status = CMEKDisabled
	}
	// A region that is being added may have its key before the cluster lists it.
	if !cluster.Busy() {
		live := cluster.NodeCounts()
		m.Regions = slices.DeleteFunc(m.Regions, func(r CMEKRegion) bool { _, ok := live[r.Region]; return !ok })
	}
	slices.SortFunc(m.Regions, func(a, b CMEKRegion) int { return cmp.Compare(a.Region, b.Region) })
	for _, r := range m.Regions {
		slices.SortFunc(r.Keys, func(a, b KeyInfo) int {
			return cmp.Or(a.CreatedAt.Compare(b.CreatedAt), a.UpdatedAt.Compare(b.UpdatedAt), cmp.Compare(a.Key.URI, b.Key.URI), cmp.Compare(a.Status, b.Status))
		})
	}
	return m, nil
}

type keysRequest struct {
	RegionSpecs []RegionKey `json:"region_specs"`
}

type actionRequest struct {
	Action string `json:"action"`
}

// EnableCMEK turns CMEK on for good. It needs a key for every region.
func (c *Client) EnableCMEK(ctx context.Context, clusterID string, keys []RegionKey) error {
	_, err := call[CMEK](ctx, c, "enable CMEK", http.MethodPost, clusterPath(clusterID)+"/cmek", keysRequest{keys})
	return err
}

// RotateCMEK rotates the given regions, even those whose key is unchanged.
func (c *Client) RotateCMEK(ctx context.Context, clusterID string, keys []RegionKey) error {
	_, err := call[CMEK](ctx, c, "rotate keys", http.MethodPut, clusterPath(clusterID)+"/cmek", keysRequest{keys})
	return err
}

// RevokeCMEK makes the cluster's data unreachable. The API cannot undo it.
func (c *Client) RevokeCMEK(ctx context.Context, clusterID string) error {
	_, err := call[CMEK](ctx, c, "revoke keys", http.MethodPatch, clusterPath(clusterID)+"/cmek", actionRequest{"REVOKE"})
	return err
}
