package manifest

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/provider-candor/provider-candor/internal/cli/console"
)

func yamlOf(name string) string {
	return "apiVersion: v1\nkind: Thing\nmetadata:\n  name: " + name + "\n"
}

func jsonOf(name string) string {
	return `{"apiVersion": "v1", "kind": "Thing", "metadata": {"name": "` + name + `"}}`
}

func read(text string) ([]Manifest, error) {
	return (&Input{Paths: []string{"-"}}).Read(console.New(strings.NewReader(text), io.Discard, io.Discard))
}

func TestRead(t *testing.T) {
	two := yamlOf("a") + "---\n" + yamlOf("b")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(two)
	if err != nil {
		t.Fatal(err)
	}
	plain := []string{"a 1 1 0", "b 2 6 0"}
	cases := map[string]struct {
		reason string
		text   string
		// want has each object's name, document, line and item.
		want []string
	}{
		"Documents":  {"Separators divide documents.", two, plain},
		"CRLF":       {"Windows ends lines so.", strings.ReplaceAll(two, "\n", "\r\n"), plain},
		"BOM":        {"Joined files each bring their mark.", "\ufeff" + yamlOf("a") + "\ufeff---\n\ufeff" + yamlOf("b"), plain},
		"UTF16":      {"PowerShell redirects so.", utf16, plain},
		"Comments":   {"Empty documents do not count.", "# top\n---\n---  # here\n" + yamlOf("a") + "...\n# none\n---\n", []string{"a 1 4 0"}},
		"Directive":  {"A directive is no document.", "%YAML 1.1\n---\n" + yamlOf("a"), []string{"a 1 3 0"}},
		"InlineJSON": {"Content may follow a separator.", "--- " + jsonOf("a") + "\n# end\n", []string{"a 1 1 0"}},
		"JSONStream": {"jq prints one value after another.", jsonOf("a") + "\n\n" + jsonOf("b"), []string{"a 1 1 0", "b 2 3 0"}},
		"JSONArray":  {"An array is a list.", "[" + jsonOf("a") + ",\t" + jsonOf("b") + "]", []string{"a 1 1 1", "b 1 1 2"}},
		"List":       {"kubectl get prints a List.", "kind: List\napiVersion: v1\nitems:\n- " + jsonOf("a") + "\n- " + jsonOf("b"), []string{"a 1 1 1", "b 1 1 2"}},
		"NoList":     {"Other kinds may end in List.", "kind: PrefixList\napiVersion: x/v1\nmetadata: {name: a}", []string{"a 1 1 0"}},
		"MergeKey":   {"A merged key may be overridden.", "apiVersion: v1\nkind: Thing\nx: &m {name: z}\nmetadata:\n  <<: *m\n  name: a\n", []string{"a 1 1 0"}},
		"InText":     {"A separator in a block of text is text.", yamlOf("a") + "data: |\n  ---\n  x\n", []string{"a 1 1 0"}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			manifests, err := read(tc.text)
			if err != nil {
				t.Fatalf("%s\n%v", tc.reason, err)
			}
			var got []string
			for _, m := range manifests {
				got = append(got, fmt.Sprint(m.GetName(), " ", m.Source.Document, m.Source.Line, m.Source.Item))
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("%s\n-want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

func TestReadRefuses(t *testing.T) {
	cases := map[string]struct{ text, want string }{
		"Nothing":            {"# only this\n", "found no objects in standard input"},
		"Syntax":             {yamlOf("a") + "---\nkind: Thing\n\tname: b\n", "document 2 (line 6): yaml: line 7"},
		"Tab":                {"kind: Thing\nmetadata:\n\tname: a\n", "line 3 is indented with a tab"},
		"Fence":              {"```yaml\n" + yamlOf("a") + "```\n", "line 1 is a Markdown fence"},
		"NoBreakSpace":       {"apiVersion:\u00a0v1\nkind: Thing\n", "line 1 has a no-break space"},
		"MissingSeparator":   {yamlOf("a") + yamlOf("b"), `line 5: key "apiVersion" already set`},
		"RepeatBesideMerge":  {"x: &m {a: b}\nz: {<<: *m}\n" + yamlOf("a") + yamlOf("b"), `line 7: mapping key "apiVersion" already defined`},
		"RepeatedJSONKey":    {`{"kind": "A", "kind": "B"}`, `duplicate field "kind"`},
		"BrokenJSONInStream": {jsonOf("a") + "\n{\n\"kind\" 1}", "document 2 (line 2): json: line 3"},
		"NoKind":             {"kind: List\nitems: [" + jsonOf("a") + ", {apiVersion: v1}]", "item 2: kind is not set"},
		"NotAnObject":        {"hello", "not a Kubernetes object"},
		"NumberAsLabel":      {yamlOf("a") + "  labels: {tier: 1}\n", "metadata.labels[tier] must be a string"},
		"Latin1":             {yamlOf("a") + "note: caf\xe9\n", "line 5 is not UTF-8"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if _, err := read(tc.text); err == nil || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("got %v, want an error with %q", err, tc.want)
			}
		})
	}
}

func TestReadFolders(t *testing.T) {
	dir := t.TempDir()
	for path, text := range map[string]string{
		"b.YML": yamlOf("b"), "a.json": jsonOf("a"), "README.md": "text", ".hidden.yaml": "{", "more/c.yaml": yamlOf("c"), ".git/d.yaml": "{",
	} {
		path = filepath.Join(dir, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for recursive, want := range map[bool]string{false: "ab", true: "abc"} {
		var notes bytes.Buffer
		manifests, err := (&Input{Paths: []string{dir}, Recursive: recursive}).Read(console.New(nil, io.Discard, &notes))
		got := ""
		for _, m := range manifests {
			got += m.GetName()
		}
		if err != nil || got != want || strings.Contains(notes.String(), "pass -R") == recursive {
			t.Errorf("recursive %t: got %q, %v and the notes %q, want %q", recursive, got, err, &notes, want)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.yaml")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, 1<<40); err != nil {
		t.Fatal(err)
	}
	if _, err := readFile(path, nil, MaxSize); err == nil || !strings.Contains(err.Error(), "limit of 256 MiB") {
		t.Errorf("a file is refused by its size, unread, but got %v", err)
	}
	stream := strings.NewReader(strings.Repeat("x", 100))
	if _, err := readFile("-", stream, 10); err == nil || stream.Len() != 89 {
		t.Errorf("a stream is refused at the first byte too many, but got %v with %d bytes left", err, stream.Len())
	}
}
