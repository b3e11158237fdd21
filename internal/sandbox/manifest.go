package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// ReadManifests returns the text of a YAML file, or of every YAML file below a
// folder, as one stream.
func ReadManifests(path string) (string, error) {
	var documents []string
	err := filepath.WalkDir(path, func(file string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(file) != ".yaml" {
			return err
		}
		b, err := os.ReadFile(file)
		documents = append(documents, string(b))
		return err
	})
	if err != nil {
		return "", fmt.Errorf("cannot read manifests: %w", err)
	}
	if len(documents) == 0 {
		return "", fmt.Errorf("cannot read manifests: %s holds no YAML file", path)
	}
	return strings.Join(documents, "\n---\n"), nil
}

var uptestRandom = regexp.MustCompile(`\$\{Rand\.RFC1123Subdomain\}`)

// Parse decodes a YAML stream. Like uptest, it gives each occurrence of
// ${Rand.RFC1123Subdomain} a new random name.
func Parse(stream string) ([]*unstructured.Unstructured, error) {
	stream = uptestRandom.ReplaceAllStringFunc(stream, func(string) string { return "op-" + rand.String(8) })
	var objects []*unstructured.Unstructured
	decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(stream))
	for document := 1; ; document++ {
		var raw runtime.RawExtension
		err := decoder.Decode(&raw)
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		if err == nil && len(raw.Raw) > 0 {
			u := &unstructured.Unstructured{}
			err = u.UnmarshalJSON(raw.Raw)
			objects = append(objects, u)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot parse YAML document %d: %w", document, err)
		}
	}
}

// Load parses the manifests at path, which is a file or a folder.
func Load(path string) ([]*unstructured.Unstructured, error) {
	stream, err := ReadManifests(path)
	if err != nil {
		return nil, err
	}
	return Parse(stream)
}

// Apply applies objects server-side, as a GitOps tool would, and leaves them
// unchanged. An unknown field is an error.
func (s *Sandbox) Apply(ctx context.Context, objects ...*unstructured.Unstructured) error {
	for _, u := range objects {
		err := s.Client.Apply(ctx, client.ApplyConfigurationFromUnstructured(u.DeepCopy()), client.FieldOwner("sandbox"), client.ForceOwnership)
		if err != nil {
			return fmt.Errorf("cannot apply %s %s: %w", u.GetKind(), u.GetName(), err)
		}
	}
	return nil
}

// A Condition is an entry of an object's status.conditions.
type Condition struct {
	Type, Status, Reason, Message string
}

func (c Condition) String() string {
	return strings.TrimSpace(fmt.Sprintf("%s=%s (%s) %s", c.Type, c.Status, c.Reason, c.Message))
}

// Conditions returns u's conditions.
func Conditions(u *unstructured.Unstructured) []Condition {
	items, _, _ := unstructured.NestedSlice(u.Object, "status", "conditions")
	conditions := make([]Condition, len(items))
	for i, item := range items {
		fields, _ := item.(map[string]any)
		text := func(name string) string {
			s, _ := fields[name].(string)
			return s
		}
		conditions[i] = Condition{Type: text("type"), Status: text("status"), Reason: text("reason"), Message: text("message")}
	}
	return conditions
}

// ConditionOf returns u's condition of a type. If it has none, only Type is set.
func ConditionOf(u *unstructured.Unstructured, conditionType string) Condition {
	for _, c := range Conditions(u) {
		if c.Type == conditionType {
			return c
		}
	}
	return Condition{Type: conditionType}
}
