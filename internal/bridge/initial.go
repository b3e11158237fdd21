package bridge

import (
	"maps"

	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/provider-candor/provider-candor/internal/observe"
)

// initialOf returns an object's initProvider, which comes with management policies.
func (p *pass) initialOf(mg ujresource.Terraformed) (observe.Arguments, error) {
	if !p.Features.Enabled(feature.EnableBetaManagementPolicies) {
		return observe.Arguments{}, nil
	}
	return p.toTerraform(mg.GetInitParameters())
}

// addInitial adds to args the fields that only initProvider sets. A create, which
// has no state, takes them as given. Afterwards they come from the state, so that
// whoever has changed them since keeps them.
func addInitial(args, initial, state observe.Arguments) {
	if len(initial) == 0 {
		return
	}
	if state == nil {
		state = initial
	}
	overlay(map[string]any(args), map[string]any(initial), map[string]any(state.Clone()))
}

// asWritten returns config with initProvider's own values in place of the state's.
// A block from the state has computed and empty values, which validation refuses.
func (s *spec) asWritten(config observe.Arguments) observe.Arguments {
	if len(s.initial) == 0 {
		return config
	}
	given, written := s.args.Clone(), maps.Clone(config)
	addInitial(given, s.initial, nil)
	for name := range s.initial {
		if written[name] != nil {
			written[name] = given[name]
		}
	}
	return written
}

// overlay returns args with the fields that only initial sets taken from source.
func overlay(args, initial, source any) any {
	switch initial := initial.(type) {
	case nil:
		return args
	case map[string]any:
		into, _ := args.(map[string]any)
		from, _ := source.(map[string]any)
		if into == nil {
			return source
		}
		for k, v := range initial {
			if merged := overlay(into[k], v, from[k]); merged != nil {
				into[k] = merged
			}
		}
		return into
	case []any:
		into, _ := args.([]any)
		from, _ := source.([]any)
		if len(into) == 0 {
			return source
		}
		for i := range min(len(into), len(initial), len(from)) {
			into[i] = overlay(into[i], initial[i], from[i])
		}
		return into
	default:
		if args == nil {
			return source
		}
		return args
	}
}
