package catalog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"debscope/inspect/catalog"
	"debscope/internal/testkit"
	"debscope/parser"
	"debscope/parser/relation"
)

func TestRowsAreOrderedAndMerged(t *testing.T) {
	long := strings.Repeat("x", 30)
	cat := testkit.Catalog(t,
		testkit.Index(long+"b", "b 1.9; SHA256: aa", "b 1.10", "a", long+"a", "b 1.10; Architecture: arm64"),
		testkit.Index("b 0:1.9-0; SHA256: bb", "a"))
	var got []string
	for row := range catalog.RowID(cat.Len()) {
		e := cat.Row(row)
		got = append(got, fmt.Sprint(e.Name[len(e.Name)-1:], " ", e.Version, " ", e.Arch, len(cat.Entries(row)), cat.IsNewest(row), cat.HashesDiffer(row)))
	}
	want := []string{
		"a 1 amd642 true false", "b 1.10 amd641 true false", "b 1.10 arm641 true false", "b 1.9 amd642 false true",
		"a 1 amd641 true false", "b 1 amd641 true false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	for _, c := range []struct {
		version, arch string
		want          catalog.RowID
	}{{"", "", 1}, {"", "arm64", 2}, {"1.09", "", 3}, {"1.9", "arm64", -1}} {
		if row, _ := cat.Find("b", c.version, c.arch); row != c.want {
			t.Errorf("Find(b, %q, %q) = %d, want %d", c.version, c.arch, row, c.want)
		}
	}
}

// The answers follow Debian Policy 7.5 and dpkg's rules for Multi-Arch.
func TestMatches(t *testing.T) {
	others := []string{
		"real 2", "bare; Provides: real, virtual", "versioned 9; Provides: real (= 3), virtual (= 1)",
		"allowed; Multi-Arch: allowed", "foreign; Architecture: i386; Multi-Arch: foreign", "alien; Architecture: i386",
		"data; Architecture: all",
	}
	for field, want := range map[string]string{
		"Depends: real":                         "real bare versioned",
		"Depends: real (>= 2)":                  "real versioned",
		"Depends: real (>= 4)":                  "",
		"Depends: real (< 2)":                   "real",
		"Depends: virtual (= 1)":                "versioned",
		"Depends: real:any":                     "",
		"Depends: allowed:any":                  "allowed",
		"Depends: foreign | alien | data":       "foreign data",
		"Depends: alien:i386":                   "alien",
		"Depends: real [i386] | data":           "data",
		"Depends: real (>= 1":                   "",
		"Conflicts: alien":                      "alien",
		"Conflicts: virtual; Provides: virtual": "bare versioned",
	} {
		cat := testkit.Catalog(t, testkit.Index(append(others, "asker; "+field)...))
		row, _ := cat.Find("asker", "", "")
		var rows []catalog.RowID
		for _, link := range cat.Relations().Links(row) {
			if link.Kind != relation.Provides {
				rows = cat.Relations().Matches(rows, &link)
			}
		}
		if got := testkit.Names(cat, rows); got != want {
			t.Errorf("%s matches %q, want %q", field, got, want)
		}
	}
}

func ExampleRelations_Dependents() {
	doc, _ := parser.ReadBytes([]byte(testkit.Index(
		"mailer; Provides: mail-transport-agent; Depends: mailer",
		"reader; Depends: other | mail-transport-agent",
		"reader 2; Pre-Depends: mail-transport-agent",
		"stats; Depends: mailer (>= 9)",
		"theme; Suggests: mailer",
	)))
	cat := catalog.New([]*catalog.File{{Packages: doc.Packages}}, "")
	rels := cat.Relations()
	mailer, _ := rels.Lookup("mailer")
	for _, link := range rels.Dependents(mailer, "1", relation.PreDepends, relation.Depends) {
		fmt.Println(cat.Row(link.From).Name, "asks for", rels.Target(link))
	}
	// Output:
	// reader asks for mail-transport-agent
	// stats asks for mailer (>= 9)
}

func BenchmarkCatalogWithRelations(b *testing.B) {
	files := testkit.Catalog(b, testkit.FullIndex(b)).Files
	for b.Loop() {
		catalog.New(files, "").Relations()
	}
}
