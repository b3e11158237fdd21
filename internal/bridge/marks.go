package bridge

import (
	"cmp"
	"maps"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"

	"github.com/provider-candor/provider-candor/internal/observe"
)

// marksAttribute returns the map that carries marks, or "" if the kind has none.
func (p *pass) marksAttribute() string {
	if name := cmp.Or(p.kind.Marks.Attribute, "tags"); p.driver.Has(name) {
		return name
	}
	return ""
}

// owner returns the UID that the resource carries, if any.
func (p *pass) owner() string {
	tags, _ := p.state.Attributes[p.marksAttribute()].(map[string]any)
	return observe.Arguments(tags).String(observe.OwnerKey)
}

// isMark reports whether a tag is a provider's, and so not for a spec to state.
func isMark(key string) bool {
	return key == observe.OwnerKey || strings.HasPrefix(key, "crossplane-")
}

// mark adds marks to a configuration. A resource that we made or took over gets
// ours. One that was merely imported keeps those it has, so that an import
// writes nothing to the cloud.
func (p *pass) mark(config, state observe.Arguments) {
	name := p.marksAttribute()
	if name == "" {
		return
	}
	tags := map[string]any{}
	existing, _ := state[name].(map[string]any)
	for k, v := range existing {
		if isMark(k) {
			tags[k] = v
		}
	}
	ours := state == nil || p.record.Marked && p.policy.update
	if ours && !p.SkipDefaultTags && !p.kind.Marks.OwnerOnly {
		for k, v := range resource.GetExternalTags(p.mg) {
			tags[k] = v
		}
	}
	given, _ := config[name].(map[string]any)
	maps.Copy(tags, given)
	// A manifest copied from a status must not pass on its owner.
	delete(tags, observe.OwnerKey)
	if ours {
		tags[observe.OwnerKey] = string(p.mg.GetUID())
	} else if owner, ok := existing[observe.OwnerKey]; ok {
		tags[observe.OwnerKey] = owner
	}
	if len(tags) > 0 {
		config[name] = tags
	}
}
