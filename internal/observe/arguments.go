package observe

import (
	"encoding/json"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime"
)

// Arguments are a resource's attributes as Terraform spells them: snake_case
// names, every block a list, and JSON's types.
type Arguments map[string]any

// String returns a top-level string, or "" if it is not set.
func (a Arguments) String(name string) string {
	s, _ := a[name].(string)
	return s
}

// Bool returns a top-level boolean, or false if it is not set.
func (a Arguments) Bool(name string) bool {
	b, _ := a[name].(bool)
	return b
}

// Int returns a top-level whole number, or 0 if it is not set.
func (a Arguments) Int(name string) int64 {
	f, _ := a[name].(float64)
	return int64(f)
}

// Clone returns a deep copy.
func (a Arguments) Clone() Arguments { return runtime.DeepCopyJSON(a) }

// Decode fills a struct whose JSON tags are Terraform names.
func (a Arguments) Decode(into any) error {
	raw, err := json.Marshal(a)
	if err != nil {
		return fmt.Errorf("cannot encode arguments: %w", err)
	}
	if err := json.Unmarshal(raw, into); err != nil {
		return fmt.Errorf("cannot decode arguments: %w", err)
	}
	return nil
}
