package view_test

import (
	"strings"
	"testing"

	"debscope/internal/testkit"
	"debscope/wasm/view"
	"debscope/wasm/workspace"
)

func differences(t *testing.T, w *workspace.Workspace, more string) (*view.Diff, string) {
	t.Helper()
	d := answer[view.Diff](t, w, "/diff?"+more)
	return d, joined(d.Rows, func(r view.DiffRow) string { return strings.TrimSpace(r.Name + " " + r.Label + " " + r.Note) })
}

func TestTwoIndexes(t *testing.T) {
	w := drop(nil,
		"old", testkit.Index("down 1.0", "gone", "libx1", "many 1", "many 2", "rebuilt; SHA256: aa", "same; SHA256: aa", "up 1.9; Size: 5", "zlib 1; SHA256: aa"),
		"new", testkit.Index("down 1.0~rc1", "libx-common; Replaces: libx1", "libx1t64; Provides: libx1; Replaces: libx1", "many 2", "rebuilt; SHA256: bb",
			"same 0:1-0; SHA256: AA", "up 1.10; Size: 9; Replaces: gone", "zlib 1; SHA256: bb", "zlib 2"))
	d, rows := differences(t, w, "")
	expect(t, "rows", rows, "rebuilt same version, another hash; zlib upgraded an older version has another hash; down downgraded; gone removed; "+
		"libx-common added; libx1 renamed now libx1t64; many with other versions 0 versions came, 1 went; up upgraded")
	expect(t, "counts", [4]int{d.Counts["added"], d.Counts["removed"], d.Counts["upgraded"], d.Counts["downgraded"]}, [4]int{2, 2, 2, 1})
	for _, filter := range d.Filters {
		expect(t, filter.Label, answer[view.Diff](t, w, filter.Route).Total, filter.Count)
	}
	_, rows = differences(t, w, "q=t64")
	expect(t, "search for a new name", rows, "libx1t64 added was libx1")
	_, rows = differences(t, w, "q=size=5")
	expect(t, "search on the old side", rows, "up upgraded")
}

func TestDiffFollowsAnIndexThatIsReplacedByItsLike(t *testing.T) {
	w := drop(nil, "status", testkit.Index("a 2; Status: install ok installed"), "Packages", testkit.Index("a 1"))
	route := "old=indexes&new=" + idOf(w, "status")
	before, _ := differences(t, w, route)
	w.Close(1)
	drop(w, "Packages", testkit.Index("a 3"))
	after, _ := differences(t, w, route)
	expect(t, "changes", string(before.Rows[0].Change+" "+after.Rows[0].Change), "upgraded downgraded")
}

func TestStatusAgainstIndexes(t *testing.T) {
	const installed = "; Status: install ok installed"
	w := drop(nil, "main", testkit.Index("a 1", "b 1", "c 1", "other"), "updates", testkit.Index("a 2"),
		"status", testkit.Index("a 1"+installed, "b 2"+installed, "c 1"+installed, "c 1; Architecture: i386"+installed, "d"+installed, "e; Status: deinstall ok config-files"))
	_, rows := differences(t, w, "")
	expect(t, "rows", rows, "a upgradable; b newer than the index; c in no index; d in no index")
}

func buildRecord(installed string, files ...string) string {
	text := "Format: 1.0\nSource: a\nVersion: 2:1-1\nBuild-Architecture: amd64\nInstalled-Build-Depends: " + installed + "\nChecksums-Sha256:\n"
	for i := 0; i < len(files); i += 2 {
		text += " " + sha256Of(files[i+1]) + " 1 " + files[i] + "\n"
	}
	return text
}

func TestBuilds(t *testing.T) {
	first := buildRecord("gcc (= 1), make (= 4)", "a_1-1_amd64.deb", "x", "b_1-1_amd64.deb", "y", "c_7_amd64.deb", "z")
	d, rows := differences(t, drop(nil, "first", first, "second", buildRecord("gcc (= 2), make (= 4)", "a_1-1_amd64.deb", "x", "b_1-1_amd64.deb", "other")), "")
	expect(t, "two builds", rows, "b same version, another hash; a bit for bit the same; c removed")
	expect(t, "installed", d.Sections[1].Changed[0], view.Pair{Name: "gcc", Old: "1", New: "2", How: "changed"})

	index := testkit.Index("a 2:1-1; SHA256: "+sha256Of("x"), "a 2:9", "b 2:1-1; SHA256: "+sha256Of("other"), "c 3:7; SHA256: "+sha256Of("z"), "unrelated")
	_, rows = differences(t, drop(nil, "Packages", index, "first", first), "")
	expect(t, "against an index", rows, "b published, but another file; a published as built; c published as built")
}

func TestTwoVersionsClauseByClause(t *testing.T) {
	w := drop(nil, "Packages", testkit.Index(
		"a 1; SHA256: aa; Section: x; Depends: b (>= 1), b (<< 9), c (>= 2), d | e, f, g (= 1), h",
		"a 2; SHA256: bb; Section: x; Depends: b (<< 9), b (>= 2), c, d, f (>> 1), g (= 2), i"))
	d := answer[view.Delta](t, w, answer[view.Package](t, w, "/package/a").Builds[1].Compare)
	how := func(p view.Pair) string { return p.Name + " " + p.How }
	expect(t, "fields", joined(d.Sections[0].Changed, how), "Version changed")
	expect(t, "clauses", joined(d.Sections[1].Changed, how), "b tightened; c loosened; d tightened; f tightened; g changed; i added; h dropped")
	expect(t, "hashes folded", d.Sections[2].Folded, true)
}

func TestTheSidesThatAreLeftOut(t *testing.T) {
	w := drop(nil, "Sources", "Package: s\nBinary: a\nVersion: 1\nDirectory: pool\nFiles:\n", "tiny", testkit.Index("z"),
		"one", testkit.Index("a 1", "a 1; Architecture: arm64"), "two", testkit.Index("a 1", "a 2; Architecture: arm64", "b"))
	for more, want := range map[string]string{
		"":                      "From one to two",
		"new=" + idOf(w, "one"): "From two to one",
		"old=indexes":           "From the 3 open indexes to two",
	} {
		d, _ := differences(t, w, more)
		expect(t, more, strings.Split(d.Sentence, ":")[0], want)
	}
	_, rows := differences(t, w, "arch=amd64")
	expect(t, "one architecture", rows, "b added")
}

func TestBuildsAreComparedFromTheEarlier(t *testing.T) {
	earlier := buildRecord("gcc (= 1)", "a_1-1_amd64.deb", "x")
	_, rows := differences(t, drop(nil, "later", strings.ReplaceAll(earlier, "1-1", "1-10"), "earlier", earlier), "")
	expect(t, "rows", rows, "a upgraded")
}

func TestNoDifferenceHidesBehindTheFirstStanza(t *testing.T) {
	source := func(content string) string {
		return "Package: a\nBinary: a\nVersion: 1\nDirectory: pool\nChecksums-Sha256:\n " + sha256Of(content) + " 1 a_1.dsc\n"
	}
	const arm, altered = "; Architecture: arm64", "a same version, another hash"
	for name, c := range map[string][3]string{
		"sources":          {source("x"), source("y"), altered},
		"a second stanza":  {testkit.Index("a; SHA256: aa"), testkit.Index("a; SHA256: aa", "a; SHA256: bb"), altered},
		"in another order": {testkit.Index("a; SHA256: bb", "a; SHA256: aa"), testkit.Index("a; SHA256: aa", "a; SHA256: bb"), ""},
		"a udeb":           {buildRecord("", "a_1_all.deb", "x", "a_1_all.udeb", "y"), buildRecord("", "a_1_all.deb", "x", "a_1_all.udeb", "z"), altered},
		"an architecture":  {testkit.Index("a", "a"+arm, "b"+arm), testkit.Index("a", "b"+arm), "a with other versions 0 versions came, 1 went"},
	} {
		_, rows := differences(t, drop(nil, "old", c[0], "new", c[1]), "")
		expect(t, name, rows, c[2])
	}
}

func TestBackportsUpgradeOnlyWhatCameFromThem(t *testing.T) {
	const installed = "; Status: install ok installed"
	regular, backports := testkit.Index("current 1", "old 1", "regular 1"), testkit.Index("current 3", "old 3; Filename: old.deb; Size: 1", "regular 3")
	status := testkit.Index("current 3"+installed, "old 2"+installed, "regular 1"+installed)
	w := drop(nil, "main", regular, "backports", backports, "status", status,
		"Release", release("NotAutomatic: true\nButAutomaticUpgrades: yes\nSHA256:", "main", backports))
	_, rows := differences(t, w, "")
	expect(t, "rows", rows, "old upgradable")

	root := testkit.NewAptRoot(t)
	root.AddRepository("backports", backports, "NotAutomatic: true\nButAutomaticUpgrades: yes\n")
	root.Write("repo/Packages", regular)
	root.Write("var/lib/dpkg/status", status)
	output, _ := root.Run("apt-get -qq update 2>/dev/null && apt-get --simulate upgrade | grep ^Inst | cut -d' ' -f2")
	expect(t, "apt upgrades", output, "old\n")
}

func TestWhatTightensARelation(t *testing.T) {
	w := drop(nil, "Packages", testkit.Index("a 1; Depends: b (>= 1), b (<< 5); Breaks: c (<< 1), d", "a 2; Depends: b (<< 6), b (>= 2); Breaks: c (<< 2), d (<< 1)"))
	d := answer[view.Delta](t, w, "/delta/a?from=1&to=2")
	how := func(p view.Pair) string { return p.New + " " + p.How }
	expect(t, "Depends", joined(d.Sections[1].Changed, how), "b (>= 2) tightened; b (<< 6) loosened")
	expect(t, "Breaks", joined(d.Sections[2].Changed, how), "c (<< 2) tightened; d (<< 1) loosened")
}

func TestEveryRowOfTwoBuildsLeadsSomewhere(t *testing.T) {
	page := func(version string) string {
		return testkit.File(t, "../../testdata/samples/toolkit-"+version+"-buildinfo-page.txt")
	}
	w := drop(nil, "old", page("10.2"), "new", page("11.1"))
	d, _ := differences(t, w, "")
	for _, row := range d.Rows {
		if _, err := view.Answer(w, row.Route, false); err != nil {
			t.Errorf("%s: %v", row.Route, err)
		}
	}
}
