package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	yamlv3 "go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	kjson "sigs.k8s.io/json"
	"sigs.k8s.io/yaml"

	"github.com/provider-candor/provider-candor/internal/textfile"
)

// maxErrors keeps a file that is no manifest at all from filling the screen.
const maxErrors = 20

var (
	newline = []byte("\n")
	bom     = []byte("\ufeff")
)

// A document is the text between two separators, or one JSON value.
type document struct {
	text []byte
	line int
	json bool
}

func parse(file string, data []byte, step func(int)) ([]Manifest, error) {
	text, err := toUTF8(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	var all []Manifest
	var errs []error
	for i, d := range split(text) {
		at := Source{File: file, Document: i + 1, Line: d.line}
		value, err := d.decode()
		var found []Manifest
		if err != nil {
			err = fmt.Errorf("%s: %w", at, err)
		} else {
			found, err = objects(value, at)
		}
		if err != nil {
			if errs = append(errs, err); len(errs) == maxErrors {
				break
			}
		}
		all = append(all, found...)
		step(len(found))
	}
	return all, errors.Join(errs...)
}

// toUTF8 decodes a file, or names its first line that is not text.
func toUTF8(data []byte) ([]byte, error) {
	text := []byte(textfile.Decode(data))
	n := 0
	for line := range bytes.Lines(text) {
		if n++; !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, fmt.Errorf("line %d is not UTF-8 text: save the file as UTF-8", n)
		}
	}
	// Files that were joined keep their marks. DOS ends a file with Ctrl-Z.
	return bytes.TrimRight(bytes.ReplaceAll(text, append([]byte("\n"), bom...), newline), "\x1a"), nil
}

// split returns the documents that hold more than comments.
func split(text []byte) []document {
	var docs []document
	start, first, offset, n := 0, 0, 0, 0
	end := func() {
		if first > 0 {
			docs = append(docs, splitJSON(document{text: text[start:offset], line: first})...)
		}
		first = 0
	}
	for line := range bytes.Lines(text) {
		n++
		skip := 0
		if isSeparator(line) {
			end()
			skip = len("---")
		}
		content := bytes.TrimSpace(line[skip:])
		if first == 0 && len(content) > 0 && content[0] != '#' && line[0] != '%' {
			start, first = offset+skip, n
		}
		offset += len(line)
	}
	end()
	return docs
}

func isSeparator(line []byte) bool {
	return (bytes.HasPrefix(line, []byte("---")) || bytes.HasPrefix(line, []byte("..."))) &&
		(len(line) == 3 || bytes.ContainsAny(line[3:4], " \t\n"))
}

// splitJSON splits a run of JSON values, as jq prints. Anything else is YAML.
func splitJSON(d document) []document {
	var docs []document
	decoder, line, counted := json.NewDecoder(bytes.NewReader(d.text)), d.line, 0
	for {
		var raw json.RawMessage
		err := decoder.Decode(&raw)
		switch {
		case errors.Is(err, io.EOF):
			return docs
		case err != nil && len(docs) == 0:
			return []document{d}
		case err != nil:
			// Parsed together, all but the first value would be dropped in silence.
			rest := bytes.TrimLeft(d.text[decoder.InputOffset():], " \t\n")
			line += bytes.Count(d.text[counted:len(d.text)-len(rest)], newline)
			return append(docs, document{text: rest, line: line, json: rest[0] != '#'})
		case raw[0] != '{' && raw[0] != '[' && len(docs) == 0:
			return []document{d}
		}
		start := int(decoder.InputOffset()) - len(raw)
		line, counted = line+bytes.Count(d.text[counted:start], newline), start
		docs = append(docs, document{text: raw, line: line, json: true})
	}
}

func (d document) decode() (any, error) {
	text := d.text
	if !d.json {
		var err error
		if text, err = toJSON(d.text); err != nil {
			// Again, from the document's own line, so that the error counts as editors do.
			if _, placed := toJSON(append(bytes.Repeat(newline, d.line-1), d.text...)); placed != nil {
				err = placed
			}
			return nil, errors.New(strings.Join(strings.Fields(err.Error()), " ") + d.hint())
		}
	}
	var value any
	repeats, err := kjson.UnmarshalStrict(text, &value, kjson.DisallowDuplicateFields)
	if isSyntax, offset := kjson.SyntaxErrorOffset(err); isSyntax {
		return nil, fmt.Errorf("json: line %d: %w", d.line+bytes.Count(text[:min(int(offset), len(text))], newline), err)
	}
	if len(repeats) > 0 {
		err = repeats[0]
	}
	return value, err
}

// mistakes are the usual causes of syntax errors that the parser words badly.
var mistakes = []struct {
	line *regexp.Regexp
	cure string
}{
	{regexp.MustCompile("^```"), "is a Markdown fence: remove it"},
	{regexp.MustCompile(`^ *\t`), "is indented with a tab: use spaces"},
	{regexp.MustCompile(`^\s*(\x{a0}|[\w.-]+:\x{a0})`), "has a no-break space: use a plain one"},
	{regexp.MustCompile(`^\s*(//|/\*)`), "is a comment that neither JSON nor YAML has: start it with #"},
}

func (d document) hint() string {
	n := d.line
	for line := range bytes.Lines(d.text) {
		for _, m := range mistakes {
			if m.line.Match(line) {
				return fmt.Sprintf(" (line %d %s)", n, m.cure)
			}
		}
		n++
	}
	return ""
}

// toJSON reads YAML as kubectl does, but refuses a key that is given twice. That
// usually means a missing separator, and would drop an object.
func toJSON(text []byte) ([]byte, error) {
	if !bytes.Contains(text, []byte("<<:")) {
		return yaml.YAMLToJSONStrict(text)
	}
	// That parser takes overriding a merged key for a repeat. Its successor does not.
	if err := yamlv3.Unmarshal(text, new(any)); err != nil {
		return nil, err
	}
	return yaml.YAMLToJSON(text)
}

// objects returns the object that a value is, or those that it lists.
func objects(value any, at Source) ([]Manifest, error) {
	items, isList := value.([]any)
	object, isObject := value.(map[string]any)
	// As in kubectl, items make a list, whatever its kind is called.
	if listed, ok := object["items"].([]any); ok || object["kind"] == "List" {
		if !ok && object["items"] != nil {
			return nil, fmt.Errorf("%s: items must be a list", at)
		}
		items, isList = listed, true
	}
	switch {
	case value == nil:
		return nil, nil
	case isList:
		var all []Manifest
		for i, item := range items {
			at.Item = i + 1
			found, err := objects(item, at)
			if err != nil {
				return nil, err
			}
			all = append(all, found...)
		}
		return all, nil
	case !isObject:
		return nil, fmt.Errorf("%s: this is not a Kubernetes object: it has no apiVersion and kind", at)
	}
	if err := check(object); err != nil {
		return nil, fmt.Errorf("%s: %w", at, err)
	}
	return []Manifest{{Unstructured: &unstructured.Unstructured{Object: object}, Source: at}}, nil
}

// check refuses what Unstructured's getters would pass over in silence.
func check(object map[string]any) error {
	for _, field := range []string{"apiVersion", "kind"} {
		if text, _ := object[field].(string); text == "" {
			return fmt.Errorf("%s is not set: every document must be a Kubernetes object", field)
		}
	}
	if _, err := schema.ParseGroupVersion(fmt.Sprint(object["apiVersion"])); err != nil {
		return fmt.Errorf("apiVersion is %q: write it as group/version", object["apiVersion"])
	}
	metadata, ok := object["metadata"].(map[string]any)
	if !ok && object["metadata"] != nil {
		return errors.New("metadata must be a map")
	}
	for _, field := range []string{"name", "namespace"} {
		if _, ok := metadata[field].(string); !ok && metadata[field] != nil {
			return fmt.Errorf("metadata.%s must be a string: put it in quotes", field)
		}
	}
	for _, field := range []string{"annotations", "labels"} {
		entries, ok := metadata[field].(map[string]any)
		if !ok && metadata[field] != nil {
			return fmt.Errorf("metadata.%s must be a map", field)
		}
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			if _, ok := entries[key].(string); !ok && entries[key] != nil {
				return fmt.Errorf("metadata.%s[%s] must be a string: put it in quotes", field, key)
			}
		}
	}
	return nil
}
