package view_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"debscope/internal/testkit"
	"debscope/wasm/view"
	"debscope/wasm/workspace"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// drop opens files together, given as pairs of a name and a content.
func drop(w *workspace.Workspace, files ...string) *workspace.Workspace {
	if w == nil {
		w = workspace.New(func(workspace.Status) {})
	}
	var inputs []workspace.Input
	for i := 0; i < len(files); i += 2 {
		key := len(w.Snapshot(workspace.Now).Files) + len(inputs)
		inputs = append(inputs, workspace.Input{Key: key, Name: files[i], Content: workspace.Bytes([]byte(files[i+1]))})
	}
	w.Open(inputs, nil)
	return w
}

func answer[Model any](t testing.TB, w *workspace.Workspace, route string) *Model {
	t.Helper()
	model, err := view.Answer(w, route, false)
	if err != nil {
		t.Fatalf("%s: %v", route, err)
	}
	return model.(*Model)
}

func idOf(w *workspace.Workspace, name string) string {
	for _, file := range w.Snapshot(workspace.Hashed).Files {
		if file.Name == name {
			return file.ID()
		}
	}
	return ""
}

func joined[Item any](items []Item, text func(Item) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, "; ")
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\ngot  %v\nwant %v", what, got, want)
	}
}

func golden(t *testing.T, name string, got []byte) {
	t.Helper()
	path := filepath.Join("testdata", "golden", name)
	if *update {
		if err := os.WriteFile(path, got, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if string(got) != testkit.File(t, path) {
		t.Errorf("%s differs; if that is meant, run go test -update and read the change", path)
	}
}

func twoIndexes() *workspace.Workspace {
	return drop(nil,
		"main", testkit.Index(
			"g++ 2+b1; Section: devel; Size: 1000; Source: gcc (2); SHA256: "+strings.Repeat("a", 64)+
				"; Depends: libc (>= 1), libc (>= 9) | shell, gone; Conflicts: old; Homepage: https://example.org/a_(b), javascript:x"+
				"; Maintainer: Team <team@example.org>; Description: compiler\n One\n paragraph.\n .\n  verbatim",
			"g++ 1; Section: devel; Size: 30", "libc; Section: libs; Source: gcc; Size: 200", "dash; Provides: shell"),
		"extra", testkit.Index("g++ 2+b1; SHA256: "+strings.Repeat("b", 64), "libc; Architecture: arm64", "tool; Suggests: shell"))
}

func TestPackageModel(t *testing.T) {
	data, err := view.JSON(answer[view.Package](t, twoIndexes(), "/package/g%2B%2B?version=2+b1"))
	if err != nil {
		t.Fatal(err)
	}
	var pretty bytes.Buffer
	if err := json.Indent(&pretty, data, "", "\t"); err != nil {
		t.Fatal(err)
	}
	golden(t, "package.json", pretty.Bytes())
}

func TestTable(t *testing.T) {
	w := twoIndexes()
	for route, want := range map[string]string{
		"":                            "6 1230: dash 1 [main]; g++ 2+b1 [main extra]; g++ 1 [main]; libc 1 [main]; libc 1 [extra]; tool 1 [extra]",
		"sort=-size&limit=2&offset=1": "6 1230: libc 1 [main]; g++ 1 [main]",
		"q=g%2B%2B&newest=1":          "1 1000: g++ 2+b1 [main extra]",
		"arch=arm64":                  "1 0: libc 1 [extra]",
		"q=g&in=" + idOf(w, "extra"):  "1 0: g++ 2+b1 [extra]",
		"q=100%;":                     "0 0: ",
	} {
		table := answer[view.Table](t, w, "/packages?"+route)
		rows := joined(table.Rows, func(r view.Row) string { return fmt.Sprint(r.Name, " ", r.Version, " ", r.Files) })
		expect(t, route, fmt.Sprintf("%d %d: %s", table.Total, table.Size, rows), want)
	}
}

func TestFacetsFindWhatTheyCount(t *testing.T) {
	w := twoIndexes()
	for _, facet := range answer[view.Table](t, w, "/packages").Facets {
		for _, value := range facet.Values {
			expect(t, value.Toggle, answer[view.Table](t, w, "/packages?"+facet.Param+"="+value.Toggle).Total, value.Count)
		}
	}
}

func TestDependentsByKind(t *testing.T) {
	w := twoIndexes()
	for route, want := range map[string]string{"dash": "g++ through shell", "dash?kind=suggests": "tool through shell", "gone": "g++ through "} {
		rows := answer[view.Dependents](t, w, "/dependents/"+route).Rows
		expect(t, route, joined(rows, func(d view.Dependent) string { return d.Name + " through " + d.Through }), want)
	}
}

func TestBadRoutes(t *testing.T) {
	w := twoIndexes()
	for route, want := range map[string]string{
		"/nowhere":                "There is no view at /nowhere.",
		"/package/none":           "No open file has or mentions a package named none.",
		"/package/libc?version=7": "The open files have no version 7 of libc.",
		"/packages?limit=-1":      `The value of limit must be a whole number from 0 up, not "-1".`,
		"/packages?in=abc":        "The file with the id abc is not open.",
		"/packages?q=a+(b":        "Bad search at character 3: this ( is never closed.",
		"/compare?a=1&b=":         `The second version, "", is one that dpkg refuses: the version is empty.`,
	} {
		if _, err := view.Answer(w, route, false); err == nil {
			t.Errorf("%s has an answer", route)
		} else {
			expect(t, route, view.Explain(err).Message, want)
		}
	}
}

func sha256Of(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

func TestArchAllNarrowsTheTable(t *testing.T) {
	w := drop(nil, "Packages", testkit.Index("binary", "data; Architecture: all"))
	expect(t, "rows", answer[view.Table](t, w, "/packages?arch=all").Total, 1)
	drop(w, "more", testkit.Index("maps; Architecture: all; Description-md5: "+md5Sum), "en", "Package: maps\nDescription-md5: "+md5Sum+"\nDescription-en: rivers\n")
	expect(t, "by translation", answer[view.Table](t, w, "/packages?arch=all&q=rivers").Total, 1)
}
