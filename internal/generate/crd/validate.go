package crd

import (
	"context"
	"fmt"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/validation"
)

// validate runs the API server's own checks, so that a rule that does not
// compile or costs too much fails the generator and not an installation.
func validate(ctx context.Context, crd *extv1.CustomResourceDefinition) error {
	defaulted, internal := crd.DeepCopy(), &apiextensions.CustomResourceDefinition{}
	extv1.SetObjectDefaults_CustomResourceDefinition(defaulted)
	if err := extv1.Convert_v1_CustomResourceDefinition_To_apiextensions_CustomResourceDefinition(defaulted, internal, nil); err != nil {
		return fmt.Errorf("cannot convert the CRD: %w", err)
	}
	if err := validation.ValidateCustomResourceDefinition(ctx, internal).ToAggregate(); err != nil {
		return fmt.Errorf("the API server would refuse it: %w", err)
	}
	return nil
}
