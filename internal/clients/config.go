package clients

import (
	"context"
	"fmt"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cluster "github.com/provider-candor/provider-candor/apis/cluster/v1beta1"
	namespaced "github.com/provider-candor/provider-candor/apis/namespaced/v1beta1"
)

// A ConfigRef names a config of any of the three kinds. The ProviderConfig of
// cluster-scoped managed resources is the one with no namespace.
type ConfigRef struct {
	Kind, Namespace, Name string
}

// NewConfigRef returns the config that a providerConfigRef means in an object
// of the given namespace, which is empty for a cluster-scoped object.
func NewConfigRef(namespace, kind, name string) ConfigRef {
	if name == "" {
		name = "default"
	}
	switch {
	case namespace == "":
		return ConfigRef{Kind: namespaced.ProviderConfigKind, Name: name}
	case kind == "" || kind == namespaced.ClusterProviderConfigKind:
		return ConfigRef{Kind: namespaced.ClusterProviderConfigKind, Name: name}
	default:
		return ConfigRef{Kind: kind, Namespace: namespace, Name: name}
	}
}

// ConfigRefOf returns the config that a managed resource uses.
func ConfigRefOf(mg resource.Managed) ConfigRef {
	var kind, name string
	switch mg := mg.(type) {
	case resource.TypedProviderConfigReferencer:
		if ref := mg.GetProviderConfigReference(); ref != nil {
			kind, name = ref.Kind, ref.Name
		}
	case resource.ProviderConfigReferencer:
		if ref := mg.GetProviderConfigReference(); ref != nil {
			name = ref.Name
		}
	}
	return NewConfigRef(mg.GetNamespace(), kind, name)
}

// Legacy reports whether the config serves cluster-scoped managed resources.
func (r ConfigRef) Legacy() bool {
	return r.Kind == namespaced.ProviderConfigKind && r.Namespace == ""
}

// String names the config for users.
func (r ConfigRef) String() string {
	switch {
	case r.Legacy():
		return fmt.Sprintf("%s.%s %q", r.Kind, cluster.Group, r.Name)
	case r.Namespace == "":
		return fmt.Sprintf("%s %q", r.Kind, r.Name)
	default:
		return fmt.Sprintf("%s %q", r.Kind, r.Namespace+"/"+r.Name)
	}
}

// A Config is a config of any of the three kinds.
type Config struct {
	Ref    ConfigRef
	Object resource.ProviderConfig
	// Spec points into Object.
	Spec *namespaced.ProviderConfigSpec
}

// GetConfig reads a config. A missing one satisfies kerrors.IsNotFound.
func GetConfig(ctx context.Context, kube client.Reader, ref ConfigRef) (*Config, error) {
	c := &Config{Ref: ref}
	switch {
	case ref.Legacy():
		o := &cluster.ProviderConfig{}
		c.Object, c.Spec = o, &o.Spec
	case ref.Kind == namespaced.ProviderConfigKind:
		o := &namespaced.ProviderConfig{}
		c.Object, c.Spec = o, &o.Spec
	case ref.Kind == namespaced.ClusterProviderConfigKind:
		o := &namespaced.ClusterProviderConfig{}
		c.Object, c.Spec = o, &o.Spec
	default:
		return nil, fmt.Errorf("spec.providerConfigRef.kind is %q: use ProviderConfig or ClusterProviderConfig", ref.Kind)
	}
	err := kube.Get(ctx, types.NamespacedName{Namespace: ref.Namespace, Name: ref.Name}, c.Object)
	if kerrors.IsNotFound(err) {
		return nil, &describedError{text: fmt.Sprintf("%s does not exist: create it, or name another in spec.providerConfigRef", ref), cause: err}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot get %s: %w", ref, err)
	}
	return c, nil
}

// locate applies the rule that a namespaced config reads only its own namespace.
func (c *Config) locate(s *namespaced.SecretKeySelector) secretKey {
	at := secretKey{NamespacedName: types.NamespacedName{Namespace: s.Namespace, Name: s.Name}, Key: s.Key}
	if c.Ref.Namespace != "" {
		at.Namespace = c.Ref.Namespace
	}
	return at
}

// Secrets returns the Secrets that the config reads.
func (c *Config) Secrets() []types.NamespacedName {
	var selectors []*namespaced.SecretKeySelector
	if creds := c.Spec.Credentials; creds != nil {
		web := creds.WebIdentity
		switch {
		case creds.Source == namespaced.SourceSecret:
			selectors = append(selectors, creds.SecretRef)
		case creds.Source == namespaced.SourceWebIdentity && web != nil && web.TokenConfig != nil && web.TokenConfig.Source == namespaced.TokenSourceSecret:
			selectors = append(selectors, web.TokenConfig.SecretRef)
		}
	}
	if cc := c.Spec.CockroachCloud; cc != nil {
		selectors = append(selectors, &cc.APIKeySecretRef)
	}
	var names []types.NamespacedName
	for _, s := range selectors {
		if s != nil && c.locate(s).Namespace != "" {
			names = append(names, c.locate(s).NamespacedName)
		}
	}
	return names
}
