package view_test

import (
	"os/exec"
	"strings"
	"testing"

	"debscope/internal/testkit"
	"debscope/wasm/view"
)

func TestExportWritesTheStanzaThatMatched(t *testing.T) {
	testkit.Need(t, "grep-dctrl")
	w := drop(nil, overlappingFiles()...)
	const rest = "\ninstall ok installed\ntree"
	for route, want := range map[string]string{
		"/packages?q=acorns":                          "a/oak.deb" + rest + "\n It bears acorns.",
		"/packages?q=maintainer:forester":             "b/oak.deb" + rest,
		"/packages?q=file=mirror+state=installed+oak": "b/oak.deb" + rest,
		"/packages?q=state=installed":                 rest[1:],
		"/packages?q=oak&in=" + idOf(w, "mirror"):     "b/oak.deb\ntree",
		"/package/oak":                                "a/oak.deb" + rest + "\n It bears acorns.\n\nb/oak.deb" + rest,
		"/package/elm":                                "a/elm.deb\ntree",
	} {
		command := exec.Command("grep-dctrl", "-ns", "Filename,Status,Description", "")
		command.Stdin = strings.NewReader(exported(t, w, route, "deb822"))
		out, err := command.Output()
		if err != nil {
			t.Fatalf("%s: %v", route, err)
		}
		expect(t, route, strings.Join(strings.Fields(string(out)), " "), strings.Join(strings.Fields(want), " "))
	}
}

func TestAptShowsAnExportedTranslation(t *testing.T) {
	root, files := testkit.NewAptRoot(t), overlappingFiles()
	root.Write("repo/Packages", exported(t, drop(drop(nil, files[:2]...), files[6:]...), "/packages", "deb822"))
	if out, ok := root.Run("apt-get update && apt-cache show oak"); !ok || !strings.Contains(out, "It bears acorns.") {
		t.Error(out)
	}
}

func TestADebKeepsItsSizeInALinkAndAnExport(t *testing.T) {
	deb := testkit.File(t, "../../web/examples/upload/rain-gauge_1.2-1_all.deb")
	w := drop(nil, "rain.deb", deb)
	expect(t, "link", answer[view.Table](t, drop(nil), shared(t, w, "/packages")).Size, int64(len(deb)))
	expect(t, "export", answer[view.Table](t, drop(nil, "again", exported(t, w, "/packages", "deb822")), "/packages").Size, int64(len(deb)))
}

func TestARealFieldComesBeforeAnAlias(t *testing.T) {
	w := drop(nil,
		"one", testkit.Index("oak; Name: Mighty; State: beta; File: oak.zip; Arch: gothic; Src: seed", "elm"),
		"two", testkit.Index("elm; Status: install ok installed"))
	for search, want := range map[string]string{
		"name:mighty": "oak", "name:elm": "", "package:elm": "elm", "state=beta": "oak", "@state=installed": "elm",
		"file:zip": "oak", "@file=two": "elm", "arch=gothic": "oak", "src=seed+@src=oak": "oak",
	} {
		expect(t, search, joined(answer[view.Table](t, w, "/packages?q="+search).Rows, func(r view.Row) string { return r.Name }), want)
	}
	const route = "/packages?columns=name,state,file,@file&sort=name"
	expect(t, "columns", rowsOf(t, w, route), "0 oak; Mighty; beta; oak.zip; onefalse; elm; ; ; ; one, twofalse")
	expect(t, "default columns", rowsOf(t, w, "/packages?q=elm"), "0 elm; 1; amd64; installed; ; ; ; ; one, twofalse")
	expect(t, "json", strings.Split(exported(t, w, route, "json"), "\n")[1],
		`{"name":"oak","version":"1","arch":"amd64","Name":"Mighty","state":"beta","file":"oak.zip","@file":"one"},`)
}

func TestAnUnknownFieldIsNamedEvenIfRowsMatch(t *testing.T) {
	if hint := answer[view.Table](t, twoIndexes(), "/packages?q=secton!=doc").Hint; !strings.Contains(hint, "named Secton") {
		t.Errorf("the hint is %q", hint)
	}
}

func TestDependentsAreThoseOfOneVersion(t *testing.T) {
	w := drop(nil, "Packages", testkit.Index(
		"lib 1; Provides: abi-1", "lib 2; Provides: abi-2", "old; Depends: abi-1", "older; Depends: abi-1", "new; Depends: abi-2", "any; Depends: lib"))
	for version, want := range map[string]string{"1": "any; old; older", "2": "any; new", "": "any; new"} {
		rows := answer[view.Dependents](t, w, "/dependents/lib?version="+version).Rows
		expect(t, version, joined(rows, func(d view.Dependent) string { return d.Name }), want)
		expect(t, version, answer[view.Package](t, w, "/package/lib?version="+version).Dependents[0].Count, len(rows))
	}
}
