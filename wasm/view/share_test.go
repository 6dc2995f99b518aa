package view_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"debscope/internal/testkit"
	"debscope/wasm/view"
	"debscope/wasm/workspace"
)

func shared(t *testing.T, w *workspace.Workspace, route string) string {
	t.Helper()
	return answer[view.Share](t, w, "/share?taken=100&route="+url.QueryEscape(route)).Route
}

// noise does not compress.
func noise(words int) string {
	list := make([]string, words)
	for i := range list {
		list[i] = "n" + sha256Of(fmt.Sprint(i))
	}
	return strings.Join(list, ", ")
}

func sendersIndex() string {
	return testkit.Index("app 2; Depends: lib", "app 1", "lib; Depends: gone", "plugin; Depends: app", "huge; Section: x; Provides: "+noise(200))
}

func TestAnExcerptShowsItsViewAndNoOther(t *testing.T) {
	sender, stranger := drop(nil, "private/folder/Packages", sendersIndex()), drop(nil, "own", testkit.Index("app 9"))
	link := shared(t, sender, "/package/app")
	p := answer[view.Package](t, stranger, link)
	expect(t, "excerpt", fmt.Sprint(p.Version, p.Excerpt, len(p.Dependents), p.Relations[0].Clauses[0][0].State), "2true 0plain")
	expect(t, "the receiver's catalog", answer[view.Table](t, stranger, "/packages").Total, 1)
	for _, route := range []string{p.Subject.Tabs[1].Route, p.Subject.Tabs[2].Route, p.Relations[0].Clauses[0][0].Route} {
		_, err := view.Answer(stranger, route, false)
		expect(t, route, fmt.Sprint(err), "This view needs Packages, which the link does not carry. Drop it on this page.")
	}
	full := answer[view.Package](t, drop(stranger, "renamed", sendersIndex()), link)
	expect(t, "with the file", fmt.Sprint(full.Version, full.Excerpt, len(full.Dependents)), "2false 1")
}

func TestWhatFitsInALink(t *testing.T) {
	sender, stranger := drop(nil, "Packages", sendersIndex()), drop(nil)
	link := shared(t, sender, "/package/huge")
	notice := answer[view.Received](t, stranger, "/received?route="+url.QueryEscape(link)).Notice
	if len(link) > 3900 || !strings.Contains(notice, "without Provides") || len(answer[view.Package](t, stranger, link).Fields) != 4 {
		t.Errorf("%d characters: %s", len(link), notice)
	}
	expect(t, "table", answer[view.Table](t, stranger, shared(t, sender, "/packages?q=app&sort=version")).Rows[0].Version, "1")
	expect(t, "graph", len(answer[view.Graph](t, stranger, shared(t, sender, "/graph/plugin")).Nodes), 4)
	for _, route := range []string{"/packages?columns=provides", "/graph/lib?reverse=1", "/dependents/app"} {
		if _, err := view.Answer(stranger, shared(t, sender, route), false); err == nil {
			t.Errorf("%s passes for whole", route)
		}
	}
}

func TestADocumentTravelsWhole(t *testing.T) {
	_, files := folder(t, "upload/good-rsa")
	sender := withKeyring(t, files...)
	link := shared(t, sender, "/review/"+idOf(sender, changes))
	wanted := answer[view.Received](t, drop(nil), "/received?route="+url.QueryEscape(link)).Wanted
	expect(t, "files", joined(wanted, func(f view.WantedFile) string { return f.Name[strings.LastIndex(f.Name, "."):] }), ".changes; .dsc; .buildinfo")
	expect(t, "signature", answer[view.Review](t, withKeyring(t, wanted[0].Name, string(wanted[0].Data)), link).SignatureVerdict, "verified")
}

func exported(t *testing.T, w *workspace.Workspace, route, format string) string {
	t.Helper()
	var text strings.Builder
	if err := view.Export(&text, w, route, format); err != nil {
		t.Fatalf("%s as %s: %v", route, format, err)
	}
	return text.String()
}

func TestExportedTables(t *testing.T) {
	w := drop(nil, "Packages", "Package: b\r\nVersion: 1\r\noops\r\nInstalled-Size: 2\r\nDescription: =1+2;@x \"é\"\r\n \r\n more\r\n\r\nPackage: a\nVersion: 1\nVersion: 2")
	const route = "/packages?columns=installed-size,description&limit=1"
	expect(t, "csv", exported(t, w, route, "csv"), "Package,Installed-Size (bytes),Description\na,,\nb,2048,\"'=1+2;'@x \"\"é\"\"\"\n")
	expect(t, "deb822", exported(t, w, route, "deb822"), "Package: a\nVersion: 2\n\nPackage: b\nVersion: 1\nInstalled-Size: 2\nDescription: =1+2;@x \"é\"\n .\n more\n\n")
	var table struct{ Rows []map[string]any }
	if err := json.Unmarshal([]byte(exported(t, w, route, "json")), &table); err != nil {
		t.Fatal(err)
	}
	expect(t, "json", fmt.Sprint(table.Rows[1]), `map[arch: description:=1+2;@x "é" installed-size:2048 name:b version:1]`)
}

func TestEveryOfferedFormatCanBeSaved(t *testing.T) {
	w := mixedFiles()
	upload := idOf(w, "upload")
	for _, route := range []string{
		"compare?a=1&b=2", "dependents/saw", "files", "graph/alder", "keys", "package/alder", "packages", "review/" + upload, "source/trees", "sources", "text/" + upload,
		"install/alder", "installability", "health", "diff", "delta/alder",
	} {
		formats := answer[view.Menu](t, w, "/menu?for="+strings.FieldsFunc(route, func(c rune) bool { return c == '/' || c == '?' })[0]).Formats
		for _, format := range formats {
			if format.ID != "svg" && exported(t, w, "/"+route, format.ID) == "" && route != "dependents/saw" {
				t.Errorf("%s as %s is empty", route, format.ID)
			}
		}
	}
	golden(t, "graph.dot", []byte(exported(t, twoIndexes(), "/graph/g++", "dot")))
}

func TestSearchingALinkedTable(t *testing.T) {
	w := drop(nil, "Packages", testkit.Index("doom; Depends: sdl, "+noise(100), "quake; Depends: sdl", "other"))
	_, parcel, _ := strings.Cut(shared(t, w, "/packages?q=depends:sdl"), "&with=")
	search := func(q string) string {
		model, err := view.Answer(drop(nil), "/packages?q="+url.QueryEscape(q)+"&with="+parcel, false)
		if err != nil {
			return err.Error()
		}
		return joined(model.(*view.Table).Rows, func(r view.Row) string { return r.Name })
	}
	expect(t, "a blank more", search("depends:sdl "), "doom; quake")
	expect(t, "narrowed", search("depends:sdl doom"), "doom")
	expect(t, "negated", strings.Contains(search("-depends:sdl"), "left out Depends"), true)
}
