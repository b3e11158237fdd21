// Package schema holds the AWS plugin's schema, cut down to our kinds, so that
// the provider never has to ask a running plugin for it.
package schema

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"sync"

	tfjson "github.com/hashicorp/terraform-json"
)

// File is where the generator writes the schema, from the module's root.
const File = "config/schema/aws.json"

//go:embed aws.json
var aws []byte

var decoded = sync.OnceValues(func() (*tfjson.ProviderSchema, error) {
	s := &tfjson.ProviderSchema{}
	if err := json.Unmarshal(aws, s); err != nil {
		return nil, fmt.Errorf("cannot decode the embedded plugin schema: %w", err)
	}
	return s, nil
})

// AWS returns the schemas of the plugin's provider block and of our resources.
// Callers share the result and must not change it.
func AWS() (*tfjson.ProviderSchema, error) {
	return decoded()
}
