package view_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"debscope/internal/testkit"
	"debscope/wasm/view"
	"debscope/wasm/workspace"
)

// overlappingFiles describe oak in four ways, two of them with different hashes.
func overlappingFiles() []string {
	return []string{
		"private/stable", testkit.Index(
			"oak; Size: 10; Filename: a/oak.deb; SHA256: "+strings.Repeat("a", 64)+"; Description: tree; Description-md5: "+md5Sum,
			"elm; Size: 20; Filename: a/elm.deb; Provides: shade; Description: tree", "hut; Filename: a/hut.deb; Depends: shade"),
		"mirror", testkit.Index(
			"oak; Size: 10; Filename: b/oak.deb; SHA256: "+strings.Repeat("b", 64)+"; Maintainer: Forester; Description: tree",
			"elm; Size: 20; Filename: a/elm.deb; Provides: shade; Description: tree"),
		"status", testkit.Index("oak; Status: install ok installed; Description: tree"),
		"en", "Package: oak\nDescription-md5: " + md5Sum + "\nDescription-en: tree\n It bears acorns.\n",
	}
}

// rowsOf is all that a table shows of its rows.
func rowsOf(t *testing.T, w *workspace.Workspace, route string) string {
	t.Helper()
	table := answer[view.Table](t, w, route)
	return fmt.Sprint(table.Size, " ", joined(table.Rows, func(r view.Row) string {
		return fmt.Sprint(joined(r.Cells, func(c view.Cell) string { return c.Text }), r.Conflict)
	}))
}

func receipt(t *testing.T, w *workspace.Workspace, link string) *view.Received {
	t.Helper()
	return answer[view.Received](t, w, "/received?route="+url.QueryEscape(link))
}

func TestALinkedTableHasTheSendersRows(t *testing.T) {
	sender := drop(nil, overlappingFiles()...)
	for search, total := range map[string]int{
		"": 3, "acorns": 1, "maintainer:forester": 1, "state=installed+size>1": 1, "file=mirror": 2, "file:private": 3, "-file=status": 2,
		"tree&sort=-size&columns=maintainer,file": 2, "elm": 1, "tree&newest=1&in=" + idOf(sender, "mirror"): 2,
	} {
		route := "/packages?q=" + search
		expect(t, route, answer[view.Table](t, sender, route).Total, total)
		expect(t, route, rowsOf(t, drop(nil), shared(t, sender, route)), strings.ReplaceAll(rowsOf(t, sender, route), "private/", ""))
	}
}

func TestALongTableTravelsWithTheFieldsThatItShows(t *testing.T) {
	var lines []string
	for i := range 60 {
		lines = append(lines, fmt.Sprintf("p%d; Size: %[1]d; Tag: t%[1]d; SHA256: %s; Description: short\n word %[2]s", i, sha256Of(fmt.Sprint(-i))))
	}
	sender, stranger := drop(nil, "Packages", testkit.Index(lines...)), drop(nil)
	const route = "/packages?q=word&sort=-tag"
	link := shared(t, sender, route)
	expect(t, "rows", rowsOf(t, stranger, link), rowsOf(t, sender, route))
	if notice := receipt(t, stranger, link).Notice; len(link) > 3900 || !strings.Contains(notice, "without the long description and SHA256") {
		t.Errorf("%d characters: %s", len(link), notice)
	}
}

func TestALinkedTableCanBeSearched(t *testing.T) {
	link := shared(t, drop(nil, overlappingFiles()...), "/packages?q=tree")
	table := answer[view.Table](t, drop(nil), strings.Replace(link, "q=tree", "q=acorns", 1))
	expect(t, "rows", fmt.Sprint(table.Total, table.Of, table.Excerpt), "1 2 true")
}

func TestASearchThatRestsOnATranslationNeedsIt(t *testing.T) {
	files := overlappingFiles()
	sender, receiver := drop(nil, files...), drop(nil, files[:6]...)
	for search, want := range map[string]string{"acorns": "1 true", "oak": "1 false"} {
		table := answer[view.Table](t, receiver, shared(t, sender, "/packages?q="+search))
		expect(t, search, fmt.Sprint(table.Total, table.Excerpt), want)
	}
}

func TestALinkShowsAHashConflict(t *testing.T) {
	files := overlappingFiles()
	link := shared(t, drop(nil, files...), "/package/oak")
	for who, receiver := range map[string]*workspace.Workspace{"no file": drop(nil), "one file": drop(nil, files[:2]...)} {
		p := answer[view.Package](t, receiver, link)
		expect(t, who, joined(p.Remarks, func(r view.Remark) string { return r.Tone }), "error; note")
		expect(t, who, joined(p.Stanzas, func(s view.Stanza) string { return s.File }), "excerpt of stable; excerpt of mirror; excerpt of status")
	}
}

func TestALinkToAVirtualPackageCarriesItsProviders(t *testing.T) {
	stranger := drop(nil)
	p := answer[view.Package](t, stranger, shared(t, drop(nil, overlappingFiles()...), "/package/shade"))
	expect(t, "shade", fmt.Sprint(p.Subject.State, p.Excerpt, p.Providers.Total, len(p.Dependents)), "virtualtrue 1 0")
	expect(t, "provider", answer[view.Package](t, stranger, p.Providers.Refs[0].Route).Name, "elm")
}

func TestALinkUsesOnlyTheFilesThatItNames(t *testing.T) {
	files := overlappingFiles()
	sender := drop(nil, files[:4]...)
	own := testkit.Index("oak 2", "elm 2", "shed; Depends: shade")
	receiver := drop(drop(drop(nil, "own", own), files[2:]...), files[:2]...)
	for _, route := range []string{"/packages?columns=filename", "/packages?q=-acorns"} {
		expect(t, route, rowsOf(t, receiver, shared(t, sender, route)), rowsOf(t, sender, route))
	}
	expect(t, "dependents", answer[view.Dependents](t, receiver, shared(t, sender, "/dependents/shade")).Total, 1)
	expect(t, "plan", answer[view.Install](t, receiver, shared(t, sender, "/install/oak")).Subject.Version, "1")

	link := shared(t, sender, "/packages?q=elm")
	expect(t, "a row's package", answer[view.Package](t, receiver, answer[view.Table](t, receiver, link).Rows[0].Route).Version, "1")
	expect(t, "passed on", shared(t, receiver, link), link)
	expect(t, "notice", receipt(t, receiver, link).Notice, "This view uses only the files that its link names. It leaves out own, status and en.")
	expect(t, "the sender's notice", receipt(t, sender, link).Notice, "")
}

func TestALinkToAnAddressUsesOnlyThatFile(t *testing.T) {
	fetch := func(w *workspace.Workspace) *workspace.Workspace {
		w.Open([]workspace.Input{{Key: 9, Name: "Packages", URL: "https://example.org/Packages", Content: workspace.Bytes([]byte(testkit.Index("oak")))}}, nil)
		return w
	}
	receiver := fetch(drop(nil, "own", testkit.Index("oak 2")))
	table := answer[view.Table](t, receiver, shared(t, fetch(drop(nil)), "/packages"))
	expect(t, "rows", table.Total, 1)
	expect(t, "a row's package", answer[view.Package](t, receiver, table.Rows[0].Route).Version, "1")
}
