package generate

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"

	"github.com/provider-candor/provider-candor/config/schema"
	"github.com/provider-candor/provider-candor/internal/kind"
	"github.com/provider-candor/provider-candor/internal/plugin"
)

// Schema rewrites the embedded schema from the AWS plugin at pluginPath, keeping
// the provider block and the resources of the kinds that the plugin serves.
func Schema(ctx context.Context, root, pluginPath string, kinds []kind.Kind) error {
	var types []string
	for _, k := range kinds {
		if k.InProcess == nil {
			types = append(types, k.Terraform)
		}
	}
	p, err := plugin.Launch(ctx, pluginPath)
	if err != nil {
		return err
	}
	defer p.Close()

	s, err := schema.Fetch(ctx, p, types...)
	if err != nil {
		return err
	}
	content, err := json.MarshalIndent(s, "", " ")
	if err != nil {
		return fmt.Errorf("cannot encode the schema: %w", err)
	}
	_, err = update(filepath.Join(root, schema.File), append(content, '\n'))
	return err
}
