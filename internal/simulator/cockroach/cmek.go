package cockroach

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/moto"
)

const (
	disabled     = "DISABLED"
	disabling    = "DISABLING"
	enabled      = "ENABLED"
	enabling     = "ENABLING"
	enableFailed = "ENABLE_FAILED"
	rotating     = "ROTATING"
	rotateFailed = "ROTATE_FAILED"
	revoking     = "REVOKING"
	revoked      = "REVOKED"

	cmekOperation = "CRDB_CMEK_OPERATION"
)

// A Key is a customer's key, and who the cluster uses it as.
type Key struct {
	Type          string `json:"type"`
	URI           string `json:"uri"`
	AuthPrincipal string `json:"auth_principal"`
}

type regionSpec struct {
	Region string `json:"region"`
	Key    Key    `json:"key_spec"`
}

type keysRequest struct {
	Specs []regionSpec `json:"region_specs"`
}

type cmek struct {
	status  string
	regions map[string]*regionKeys
}

type regionKeys struct {
	status string
	// keys are oldest first.
	keys []*keyInfo
}

type keyInfo struct {
	Key     Key       `json:"spec"`
	Status  string    `json:"status"`
	Message string    `json:"user_message"`
	Created time.Time `json:"created_at"`
	Updated time.Time `json:"updated_at"`
}

// shift moves a region's keys from one status to another.
func (r *regionKeys) shift(tx *cloud.Tx, from, to string) {
	for _, key := range r.keys {
		if key.Status == from {
			key.Status, key.Updated = to, tx.Now().UTC()
		}
	}
}

func (k *cluster) addKey(s regionSpec, status string) *regionKeys {
	r := cmp.Or(k.regions[s.Region], &regionKeys{})
	now := k.tx.Now().UTC()
	r.status, r.keys = status, append(r.keys, &keyInfo{Key: s.Key, Status: status, Created: now, Updated: now})
	k.regions[s.Region] = r
	return r
}

func (k *cluster) setStatus(status string) {
	k.status = status
	usable := status == enabled || status == rotating
	if k.tx.Exists(TypeCMEK, k.ID) {
		k.tx.Entered(TypeCMEK, k.ID, status, usable)
		return
	}
	k.tx.Created(cloud.Resource{Type: TypeCMEK, ID: k.ID, Name: k.Name}, status, usable)
}

func getCMEK(c *cloud.Call, k *cluster, _ *cloud.None) (any, error) {
	if k.State == deleted || k.status == disabled && orgOf(c.Tx).switches.CMEKNotFound {
		return nil, notFound("CMEK not found")
	}
	if c.Hidden(TypeCMEK, k.ID) {
		return cloud.Object{"status": disabled}, nil
	}
	return k.renderKeys(), nil
}

func (k *cluster) renderKeys() cloud.Object {
	regions := []cloud.Object{}
	for _, name := range slices.Sorted(maps.Keys(k.regions)) {
		// The API states no order for a region's keys.
		keys := slices.Clone(k.regions[name].keys)
		rand.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
		regions = append(regions, cloud.Object{"region": name, "status": k.regions[name].status, "key_infos": keys})
	}
	return cloud.Object{"status": k.status, "region_infos": regions}
}

func enableCMEK(c *cloud.Call, k *cluster, in *keysRequest) (any, error) {
	if o := orgOf(c.Tx); k.State == created && k.status != disabled && k.status != enableFailed && !o.switches.SecondEnableRotates {
		return nil, o.conflict("CMEK is already enabled")
	}
	return rotateCMEK(c, k, in)
}

// rotateCMEK also enables, and treats an unchanged key as a new one.
func rotateCMEK(c *cloud.Call, k *cluster, in *keysRequest) (any, error) {
	o := orgOf(c.Tx)
	switch {
	case k.Plan != advanced || k.Visibility != private:
		return nil, invalid("CMEK needs a private Advanced cluster")
	case k.State != created:
		return nil, o.locked()
	case k.status == revoked:
		return nil, invalid("the cluster's keys are revoked")
	}
	given, err := k.checkKeys(in.Specs, k.Nodes)
	if err != nil {
		return nil, err
	}
	if k.status != disabled && k.status != enableFailed {
		k.changeKeys(in.Specs, CMEKRotate, rotating, rotateFailed)
	} else if len(given) == len(k.Nodes) {
		k.changeKeys(in.Specs, CMEKEnable, enabling, enableFailed)
	} else {
		return nil, o.conflict("a key is required for every region")
	}
	return k.renderKeys(), nil
}

// changeKeys succeeds in all of the regions or in none.
func (k *cluster) changeKeys(specs []regionSpec, phase cloud.Phase, during, failed string) {
	k.setStatus(during)
	var touched []*regionKeys
	for _, s := range specs {
		r := k.addKey(s, enabling)
		r.status = during
		r.shift(k.tx, enabled, disabling)
		touched = append(touched, r)
	}
	k.run(phase, cmekOperation, func() bool {
		o := orgOf(k.tx)
		ok := !o.fails(phase)
		for _, r := range touched {
			newest := r.keys[len(r.keys)-1]
			newest.Message = o.unusable[newest.Key.URI]
			ok = ok && newest.Message == ""
		}
		status, fresh, old := enabled, enabled, disabled
		if !ok {
			status, fresh, old = failed, enableFailed, enabled
		}
		for _, r := range touched {
			r.status = status
			r.shift(k.tx, enabling, fresh)
			r.shift(k.tx, disabling, old)
		}
		k.setStatus(status)
		return ok
	})
}

// checkKeys returns the regions that the keys are for.
func (k *cluster) checkKeys(specs []regionSpec, allowed map[string]int) (map[string]bool, error) {
	given := map[string]bool{}
	tail := func(arn string) string { return arn[strings.LastIndex(arn, "/")+1:] }
	for _, s := range specs {
		_, ok := allowed[s.Region]
		switch {
		case !ok || given[s.Region]:
			return nil, invalid("unexpected key for region %s", s.Region)
		case !slices.Contains([]string{"AWS_KMS", "GCP_CLOUD_KMS", "AZURE_KEY_VAULT"}, s.Key.Type) || s.Key.URI == "" || s.Key.AuthPrincipal == "":
			return nil, invalid("incomplete key for region %s", s.Region)
		case s.Key.Type == "AWS_KMS" && (k.tx.Missing(moto.TypeKey, tail(s.Key.URI)) || k.tx.Missing(moto.TypeRole, tail(s.Key.AuthPrincipal))):
			return nil, invalid("cannot use key %s as %s", s.Key.URI, s.Key.AuthPrincipal)
		}
		given[s.Region] = true
	}
	return given, nil
}

// checkNewKeys wants keys for exactly the regions that an edit adds under CMEK.
func (k *cluster) checkNewKeys(next map[string]int, specs []regionSpec) error {
	added := maps.Clone(next)
	maps.DeleteFunc(added, func(name string, _ int) bool { _, old := k.Nodes[name]; return old || k.status == disabled })
	given, err := k.checkKeys(specs, added)
	if err == nil && len(given) != len(added) {
		return orgOf(k.tx).conflict("a key is required for every new region")
	}
	return err
}

// followRegions brings the keys into line with a finished edit.
func (k *cluster) followRegions(added []regionSpec) {
	for _, s := range added {
		delete(k.regions, s.Region)
		k.addKey(s, enabled)
	}
	if !orgOf(k.tx).switches.ListsRemovedRegions {
		maps.DeleteFunc(k.regions, func(name string, _ *regionKeys) bool { _, live := k.Nodes[name]; return !live })
	}
}

type actionRequest struct {
	Action string `json:"action"`
}

func revokeCMEK(c *cloud.Call, k *cluster, in *actionRequest) (any, error) {
	switch {
	case in.Action != "REVOKE":
		return nil, invalid("invalid action")
	case k.State != created:
		return nil, orgOf(c.Tx).locked()
	case k.status == disabled || k.status == revoked:
		return nil, invalid("there are no keys to revoke")
	}
	step := func(from, to string) {
		for _, r := range k.regions {
			r.status = to
			r.shift(k.tx, from, to)
		}
		k.setStatus(to)
	}
	step(enabled, revoking)
	k.run(CMEKRevoke, cmekOperation, func() bool {
		step(revoking, revoked)
		return true
	})
	return k.renderKeys(), nil
}
