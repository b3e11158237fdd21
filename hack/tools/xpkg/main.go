// Command xpkg builds and pushes the provider's package without a Docker daemon.
// It lives in this module because Crossplane's package builder brings in
// dependencies that the provider does not need.
//
//	xpkg build FILE            run from the repository's root, after make build
//	xpkg push FILE REFERENCE   with the credentials of docker login
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"

	"github.com/crossplane/crossplane-runtime/v2/pkg/xpkg"
	"github.com/crossplane/crossplane-runtime/v2/pkg/xpkg/parser"
	"github.com/crossplane/crossplane-runtime/v2/pkg/xpkg/parser/examples"
	"github.com/crossplane/crossplane-runtime/v2/pkg/xpkg/parser/yaml"
	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/spf13/afero"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "xpkg:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	switch {
	case len(args) == 2 && args[0] == "build":
		return build(ctx, args[1])
	case len(args) == 3 && args[0] == "push":
		return push(ctx, args[1], args[2])
	}
	return errors.New("usage: xpkg build FILE | xpkg push FILE REFERENCE")
}

// build writes the package: the runtime image, then package/ and examples/.
func build(ctx context.Context, file string) error {
	scratch, err := os.MkdirTemp("", "xpkg-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	base, err := runtimeImage(ctx, scratch)
	if err != nil {
		return fmt.Errorf("cannot build the runtime image: %w", err)
	}

	packageParser, err := yaml.New()
	if err != nil {
		return err
	}
	builder := xpkg.New(yamlIn("package"), yamlIn("examples"), packageParser, examples.New())
	image, _, err := builder.Build(ctx, xpkg.WithBase(base))
	if err != nil {
		return fmt.Errorf("cannot build the package: %w", err)
	}
	return tarball.WriteToFile(file, nil, image)
}

func yamlIn(dir string) parser.Backend {
	return parser.NewFsBackend(afero.NewOsFs(), parser.FsDir(dir),
		parser.FsFilters(parser.SkipDirs(), parser.SkipNotYAML(), parser.SkipEmpty()))
}

func push(ctx context.Context, file, reference string) error {
	tag, err := name.NewTag(reference, name.StrictValidation)
	if err != nil {
		return fmt.Errorf("cannot push to %q, which must be REGISTRY/REPOSITORY:TAG: %w", reference, err)
	}
	image, err := tarball.ImageFromPath(file, nil)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", file, err)
	}
	// A tarball cannot hold the annotation by which Crossplane finds package.yaml.
	if image, err = xpkg.AnnotateLayers(image); err != nil {
		return fmt.Errorf("cannot annotate the layers: %w", err)
	}
	if err := remote.Write(tag, image, remote.WithContext(ctx), remote.WithAuthFromKeychain(authn.DefaultKeychain)); err != nil {
		return fmt.Errorf("cannot push to %s: %w", tag, err)
	}
	digest, err := image.Digest()
	if err != nil {
		return err
	}
	fmt.Printf("Pushed %s@%s\n", tag, digest)
	return nil
}
