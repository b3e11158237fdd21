package generate

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
)

// tools holds the paths of the programs that go.mod pins.
type tools struct {
	goimports, controllerGen, angryjet string
}

func findTools(ctx context.Context, root string) (tools, error) {
	var t tools
	for name, path := range map[string]*string{"goimports": &t.goimports, "controller-gen": &t.controllerGen, "angryjet": &t.angryjet} {
		out, err := output(ctx, root, "go", "tool", "-n", name)
		if err != nil {
			return tools{}, err
		}
		*path = strings.TrimSpace(string(out))
	}
	return t, nil
}

func run(ctx context.Context, dir, program string, args ...string) error {
	_, err := output(ctx, dir, program, args...)
	return err
}

func output(ctx context.Context, dir, program string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("cannot run %s %s: %w\n%s", filepath.Base(program), strings.Join(args, " "), err, &stderr)
	}
	return out, nil
}
