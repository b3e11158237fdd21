// Package lifecycle tests the provider's behaviour from the outside: through a
// real API server, with the real plugin, against the simulated cloud.
package lifecycle

import (
	"testing"

	"github.com/provider-candor/provider-candor/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
