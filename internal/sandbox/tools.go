package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Root returns the root of the repository that holds the working directory.
func Root() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", fmt.Errorf("cannot get the working directory: %w", err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "hack", "tools")); err == nil {
			return dir, nil
		}
	}
	return "", errors.New("cannot find the provider-candor repository: run this from inside a clone")
}

// Tool returns the path of a program that make has installed in .tools/bin.
func Tool(name string) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	path := filepath.Join(root, ".tools", "bin", name)
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("cannot find %s, which \"make tools\" installs: %w", name, err)
	}
	return path, nil
}
