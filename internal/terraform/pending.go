package terraform

import (
	"encoding/json"
	"fmt"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// PendingAttribute notes a write of arguments that the service never gives
// back. It is saved before the write, together with what the resource looked
// like. If the reply is lost, a later read sees that the resource has moved on,
// and the write, which is not free, is not repeated.
//
// A kind that uses it must list it, and those arguments, as Remembered.
const PendingAttribute = "pending_write"

type pendingWrite struct {
	// From is the resource's revision before the write; empty before a create.
	From      string         `json:"from"`
	Arguments map[string]any `json:"arguments"`
}

// PendingSchema returns the schema of PendingAttribute.
func PendingSchema() *schema.Schema {
	return &schema.Schema{Type: schema.TypeString, Computed: true}
}

// PlanPending notes those of the arguments that the plan changes.
func PlanPending(d *schema.ResourceDiff, revision string, arguments ...string) error {
	write := pendingWrite{From: revision, Arguments: map[string]any{}}
	for _, name := range arguments {
		if value, set := d.GetOk(name); set && d.HasChange(name) {
			write.Arguments[name] = value
		}
	}
	if len(write.Arguments) == 0 {
		return nil
	}
	raw, err := json.Marshal(write)
	if err != nil {
		return fmt.Errorf("cannot encode %s: %w", PendingAttribute, err)
	}
	return d.SetNew(PendingAttribute, string(raw))
}

// SettlePending takes a noted write as made if the revision has changed since.
func SettlePending(d *schema.ResourceData, revision string) error {
	raw, _ := d.Get(PendingAttribute).(string)
	if raw == "" {
		return nil
	}
	var write pendingWrite
	if err := json.Unmarshal([]byte(raw), &write); err != nil {
		return fmt.Errorf("cannot decode %s: %w", PendingAttribute, err)
	}
	if write.From == revision {
		return nil
	}
	if err := Store(d, write.Arguments); err != nil {
		return err
	}
	return ClearPending(d)
}

// ClearPending drops the note, once the write's outcome is known.
func ClearPending(d *schema.ResourceData) error { return d.Set(PendingAttribute, "") }
