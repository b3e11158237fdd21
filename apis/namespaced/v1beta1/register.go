// Package v1beta1 holds the ProviderConfigs of namespaced managed resources.
// +kubebuilder:object:generate=true
// +groupName=candor.m.crossplane.io
// +versionName=v1beta1
package v1beta1

import (
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/scheme"
)

// The package's group, version and kinds.
const (
	Group   = "candor.m.crossplane.io"
	Version = "v1beta1"

	ProviderConfigKind        = "ProviderConfig"
	ClusterProviderConfigKind = "ClusterProviderConfig"
)

var (
	// SchemeGroupVersion is the group and version of these types.
	SchemeGroupVersion = schema.GroupVersion{Group: Group, Version: Version}
	// SchemeBuilder adds these types to a scheme.
	SchemeBuilder = (&scheme.Builder{GroupVersion: SchemeGroupVersion}).Register(
		&ProviderConfig{}, &ProviderConfigList{},
		&ClusterProviderConfig{}, &ClusterProviderConfigList{},
		&ProviderConfigUsage{}, &ProviderConfigUsageList{},
	)
)
