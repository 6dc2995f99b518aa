package solve_test

import (
	"fmt"
	"strings"
	"testing"

	"debscope/inspect/catalog"
	"debscope/inspect/solve"
	"debscope/internal/testkit"
	"debscope/parser"
)

func index(lines ...string) string { return testkit.Index(lines...) }

func status(lines ...string) string {
	return strings.ReplaceAll(index(lines...), "\nVersion:", "\nStatus: install ok installed\nVersion:")
}

// load joins an index, a status file if there is one, and further indexes.
func load(t testing.TB, texts ...string) *catalog.Catalog {
	t.Helper()
	var files []*catalog.File
	for _, text := range texts {
		if text == "" {
			continue
		}
		file := &catalog.File{Kind: parser.KindPackages, Packages: testkit.Read(t, text).Packages}
		if strings.Contains(text, "\nStatus:") {
			file.Kind = parser.KindStatus
		}
		files = append(files, file)
	}
	return catalog.New(files, "amd64")
}

// targets reads "name" and "name=version", between spaces.
func targets(text string) []solve.Target {
	var list []solve.Target
	for word := range strings.FieldsSeq(text) {
		name, version, _ := strings.Cut(word, "=")
		list = append(list, solve.Target{Name: name, Version: version})
	}
	return list
}

// label is a row's name, with its version unless that is 1.
func label(cat *catalog.Catalog, row catalog.RowID) string {
	return strings.TrimSuffix(cat.Row(row).Name+"="+cat.Row(row).Version, "=1")
}

// summary writes steps as "row<via", removals as "-row", needs as "row?clause" and a failure as its reason.
func summary(cat *catalog.Catalog, plan *solve.Plan) string {
	if plan.Reason != nil {
		return reasonText(cat, plan.Reason)
	}
	var words []string
	for _, step := range plan.Steps {
		word := label(cat, step.Row)
		if step.Via >= 0 {
			word += "<" + label(cat, step.Via)
		}
		words = append(words, word)
	}
	for _, row := range plan.Removed {
		words = append(words, "-"+label(cat, row))
	}
	for _, need := range plan.Elsewhere {
		words = append(words, label(cat, need.From)+"?"+cat.Relations().Describe(need.Clause))
	}
	return strings.Join(words, " ")
}

func reasonText(cat *catalog.Catalog, reason *solve.Reason) string {
	kinds := [...]string{"missing", "conflict", "versions", "left out", "no such target"}
	text := kinds[reason.Cause.Kind] + " " + reason.Cause.Name
	for _, chain := range reason.Chains {
		text += ";"
		for _, hop := range chain {
			text += " " + label(cat, hop.Row)
		}
	}
	return text
}

type scenario struct {
	name, index, status, targets string
	request                      solve.Request
	want                         string
}

func run(t *testing.T, scenarios []scenario) {
	t.Helper()
	for _, c := range scenarios {
		t.Run(c.name, func(t *testing.T) {
			cat := load(t, c.index, c.status)
			c.request.Targets = targets(c.targets)
			if got := summary(cat, solve.New(cat).Plan(c.request)); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestRelationRules(t *testing.T) {
	var scenarios []scenario
	for _, c := range [][3]string{
		{"a bar binds tighter than a comma", index("a; Depends: x | b, c", "b", "c"), "a b<a c<a"},
		{"Pre-Depends come first", index("a; Depends: b; Pre-Depends: c", "b", "c"), "a c<a b<a"},
		{"obsolete operators include equality", index("a; Depends: b (< 1), b (> 1)", "b"), "a b<a"},
		{"equality takes the whole version", index("a; Depends: b (= 1)", "b 1-1"), "missing b; a"},
		{"equal versions may be spelt apart", index("a; Depends: b (= 0:1-0)", "b"), "a b<a"},
		{"clauses stand alone", index("a; Depends: v (>= 3), v (<= 1)", "b; Provides: v (= 3)", "c; Provides: v (= 1)"), "a b<a c<a"},
		{"a bare Provides meets no version", index("a; Depends: v (>= 1)", "b; Provides: v"), "missing v; a"},
		{"a Provides has its own version", index("a; Depends: v (>= 2)", "b 3; Provides: v (= 1)", "c; Provides: v (= 2)"), "a c<a"},
		{"a bare Provides escapes a versioned conflict", index("a; Depends: b; Conflicts: v (<< 9)", "b; Provides: v"), "a b<a"},
		{"Breaks counts as Conflicts", index("a; Depends: b, c", "b; Breaks: c", "c"), "conflict c; a b; a c"},
		{"one version of a name", index("a; Depends: b (= 1), c", "b", "b 2", "c; Depends: b (= 2)"), "versions b; a c b=2; a b"},
		{"Essential is not implied", index("a; Conflicts: b", "b; Essential: yes"), "a"},
		{"no conflict with itself", index("a; Provides: v; Conflicts: v, a; Depends: v"), "a"},
		{"a conflict reaches providers", index("a; Conflicts: v; Depends: b", "b; Provides: v"), "conflict v; a; a b"},
		{"all counts as native", index("a; Architecture: all; Depends: b", "b; Depends: c", "c; Architecture: all"), "a b<a c<b"},
		{":any needs allowed", index("a; Depends: b:any | c:any", "b; Multi-Arch: foreign", "c; Multi-Arch: allowed"), "a c<a"},
		{"another architecture is not there", index("a; Depends: b:i386", "b"), "missing b; a"},
		{"an architecture list drops alternatives", index("a; Depends: b [i386] | c, x [!amd64]", "b", "c"), "a c<a"},
		{"weak relations bring nothing", index("a; Recommends: b; Suggests: b; Enhances: b; Replaces: b", "b"), "a"},
		{"a cycle", index("a; Depends: b", "b; Depends: a"), "a b<a"},
	} {
		scenarios = append(scenarios, scenario{name: c[0], index: c[1], targets: "a", want: c[2]})
	}
	run(t, scenarios)
}

func TestRequests(t *testing.T) {
	choice := index("a; Depends: b | v", "b", "c; Provides: v", "d; Provides: v")
	drift := index("a; Depends: b (>= 2)", "a 2; Depends: b (>= 3)", "b", "b 2", "b 3", "b 4")
	soft := index("a; Depends: b; Recommends: x, c, d, e", "b", "c; Depends: x", "d; Conflicts: b", "e")
	run(t, []scenario{
		{name: "first alternative", index: choice, targets: "a", want: "a b<a"},
		{name: "another target meets a clause", index: choice, targets: "a c", want: "a c"},
		{name: "virtual target", index: choice, targets: "v", want: "d"},
		{name: "prefer", index: choice, targets: "a", request: solve.Request{Prefer: []string{"c"}}, want: "a c<a"},
		{name: "without", index: choice, targets: "a", request: solve.Request{Without: []string{"b", "d"}}, want: "a c<a"},
		{name: "without a must", index: drift, targets: "a=2", request: solve.Request{Without: []string{"b"}}, want: "left out b; a=2 b=4"},
		{name: "unknown name", index: choice, targets: "z", want: "no such target z"},
		{name: "unknown version", index: choice, targets: "a=7", want: "no such target a"},
		{name: "no targets", index: choice},
		{name: "drift", index: drift, targets: "a=1", want: "a b=4<a"},
		{name: "pin", index: drift, targets: "a=1", request: solve.Request{Pin: true}, want: "a b=2<a"},
		{name: "pin leaves the target", index: drift, targets: "a", request: solve.Request{Pin: true}, want: "a=2 b=3<a=2"},
		{name: "an older target that works", index: index("a", "a 2; Depends: x"), targets: "a", want: "a"},
		{name: "Recommends are soft", index: soft, targets: "a", request: solve.Request{Recommends: true}, want: "a b<a e<a"},
		{
			name: "elsewhere", index: index("a; Depends: x | y, b; Recommends: z", "b; Depends: a (>= 2)"), targets: "a",
			request: solve.Request{AssumeElsewhere: true, Recommends: true}, want: "a b<a a?x | y b?a (>= 2)",
		},
		{
			name: "a late conflict undoes a choice", targets: "a", want: "a c<a e<a",
			index: index("a; Depends: b | c, d | e", "b", "c", "d; Depends: x", "e; Conflicts: b"),
		},
	})
}

func TestOnTopOfStatus(t *testing.T) {
	run(t, []scenario{
		{name: "already there", index: index("a"), status: status("a"), targets: "a"},
		{name: "a target is upgraded", index: index("a 2"), status: status("a"), targets: "a", want: "a=2"},
		{name: "installed will do", index: index("a; Depends: b | c", "b", "c 2"), status: status("c"), targets: "a", want: "a"},
		{name: "an upgrade before a newcomer", index: index("a; Depends: b | c (>= 2)", "b", "c 2"), status: status("c"), targets: "a", want: "a c=2<a"},
		{name: "Breaks upgrades", index: index("a; Breaks: b (<< 2)", "b 2; Depends: c", "c"), status: status("b"), targets: "a", want: "a b=2<a c<b=2"},
		{name: "Conflicts removes", index: index("a; Conflicts: b"), status: status("b", "c; Depends: b", "d"), targets: "a", want: "a -b -c"},
		{name: "a choice that spares", index: index("a; Depends: b | c", "b; Conflicts: d", "c"), status: status("d"), targets: "a", want: "a c<a"},
		{
			name: "a dependent follows an upgrade", index: index("b 2", "c 2; Depends: b (= 2)"),
			status: status("b", "c; Depends: b (= 1)"), targets: "b", want: "b=2 c=2<c",
		},
		{
			name: "old breakage is overlooked", index: index("a; Depends: b, c"),
			status: status("b; Depends: x", "c; Conflicts: b"), targets: "a", want: "a",
		},
		{
			name: "configuration files are no package", index: index("a; Depends: b"),
			status: index("b; Status: deinstall ok config-files"), targets: "a", want: "missing b; a",
		},
		{
			name: "a declined Recommends stays so", index: index("a 2; Recommends: b, c", "b", "c"), status: status("a; Recommends: b"),
			targets: "a", request: solve.Request{Recommends: true}, want: "a=2 c<a=2",
		},
	})
}

func TestSeveralIndexes(t *testing.T) {
	cat := load(t, index("a; Depends: b, c", "b", "b 2", "d; Depends: b (>= 3)"), index("b 3", "c", "c 2"))
	notAutomatic := map[*catalog.File]int{cat.Files[1]: 1}
	for want, request := range map[string]solve.Request{
		"a b=3<a c=2<a": {Targets: targets("a")},
		"a b<a c=2<a":   {Targets: targets("a"), Pin: true},
		"a b=2<a c=2<a": {Targets: targets("a"), Priority: notAutomatic},
		"d b=3<d":       {Targets: targets("d"), Priority: notAutomatic},
	} {
		if got := summary(cat, solve.New(cat).Plan(request)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCausesAreShared(t *testing.T) {
	cat := load(t, index("a; Depends: ok, z", "b; Depends: a", "ok; Breaks: z", "z; Depends: x"))
	var got []string
	for _, b := range checkAll(t, cat) {
		got = append(got, reasonText(cat, b.Reason()))
	}
	if want := "[missing x; a z missing x; b a z missing x; z]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func checkAll(t testing.TB, cat *catalog.Catalog) []solve.Broken {
	t.Helper()
	last := 0.0
	broken, err := solve.New(cat).CheckAll(t.Context(), func(fraction float64) {
		if fraction < last || fraction > 1 {
			t.Errorf("progress went from %v to %v", last, fraction)
		}
		last = fraction
	})
	if err != nil || last != 1 {
		t.Fatalf("ended at %v with %v", last, err)
	}
	return broken
}
