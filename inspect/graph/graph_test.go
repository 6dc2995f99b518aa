package graph_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"debscope/inspect/catalog"
	"debscope/inspect/graph"
	"debscope/parser"
	"debscope/parser/relation"
)

// index builds a catalog from lines such as "a=2; Depends: b; Section: libs".
func index(lines ...string) *catalog.Catalog {
	var text strings.Builder
	for _, line := range lines {
		fields := strings.Split(line, "; ")
		name, version, versioned := strings.Cut(fields[0], "=")
		if !versioned {
			version = "1"
		}
		fields[0] = "Version: " + version
		fmt.Fprintf(&text, "Package: %s\nArchitecture: amd64\n%s\n\n", name, strings.Join(fields, "\n"))
	}
	doc, err := parser.ReadBytes([]byte(text.String()))
	if err != nil {
		panic(err)
	}
	return catalog.New([]*catalog.File{{Packages: doc.Packages}}, "")
}

func from(cat *catalog.Catalog, root string, reverse bool) graph.Query {
	row, _ := cat.Find(root, "", "")
	name, _ := cat.Relations().Lookup(root)
	return graph.Query{Row: row, Name: name, Reverse: reverse, Kinds: []relation.Kind{relation.PreDepends, relation.Depends, relation.Recommends}}
}

var whole = graph.Folds{Depth: 1 << 30}

// sketch writes each edge, with | for an alternative, @ for a cycle and ~ if it is implied.
func sketch(g *graph.Graph) string {
	name := func(i int) string {
		if n := g.Nodes[i]; n.Shape != graph.Package {
			return fmt.Sprintf("%s[%s]", n.Shape, n.Label)
		}
		return g.Nodes[i].Label
	}
	mark := func(set bool, text string) string { return map[bool]string{true: text}[set] }
	var edges []string
	for _, e := range g.Edges {
		edges = append(edges, name(e.From)+mark(e.Alternative, "|")+mark(e.Cycle, "@")+mark(e.Implied, "~")+">"+name(e.To))
	}
	return strings.Join(edges, ", ")
}

func Example() {
	cat := index("app; Depends: lib, libc", "lib; Depends: libc, zlib", "libc", "zlib")
	closure := graph.Walk(cat, from(cat, "app", false))
	g := closure.Show(graph.Folds{Depth: 1})
	fmt.Println(g.Packages, "of", closure.Packages)
	for _, e := range g.Edges {
		fmt.Println(g.Nodes[e.From].Name, g.Nodes[e.To].Name, "implied:", e.Implied)
	}
	// Output:
	// 2 of 3
	// app lib implied: false
	// app libc implied: true
	// lib libc implied: false
}

func TestEdges(t *testing.T) {
	for _, c := range []struct {
		name, root string
		reverse    bool
		index      []string
		want       string
	}{
		{"alternatives", "a", false, []string{"a; Depends: b | c", "b"}, "a|>b, a|>missing[c]"},
		{"the firmer of two links", "a", false, []string{"a; Depends: b | c, b", "b", "c"}, "a>b, a|>c"},
		{"other kinds", "a", false, []string{"a; Suggests: b; Conflicts: b", "b"}, ""},
		{"itself", "a", false, []string{"a; Depends: a, v; Provides: v"}, ""},
		{"virtual", "a", false, []string{"a; Depends: v", "p; Provides: v", "q; Provides: v"}, "a>virtual[v], virtual[v]>p, virtual[v]>q"},
		{"versioned provides", "a", false, []string{"a; Depends: v (>= 2)", "p; Provides: v", "q; Provides: v (= 2)"}, "a>virtual[v (>= 2)], virtual[v (>= 2)]>q"},
		{"too old", "a", false, []string{"a; Depends: b (>= 2)", "b"}, "a>missing[b (>= 2)]"},
		{"a range", "a", false, []string{"a; Depends: b (>= 2), b (<< 3)", "b=1", "b=2", "b=3"}, "a>b 2"},
		{"virtual root", "v", false, []string{"p=1; Provides: v", "p=2; Provides: v"}, "virtual[v]>p"},
		{"missing root", "m", true, []string{"a; Depends: m"}, "missing[m]>a"},
		{"a cycle keeps its way out", "a", false, []string{"a; Depends: b, c", "b; Depends: a, c", "c"}, "a@>b, a>c, b@>a, b>c"},
		{"Recommends make no cycle", "a", false, []string{"a; Depends: b", "b; Recommends: a"}, "a>b, b>a"},
		{"implied through a cycle", "a", false, []string{"a; Depends: b, d", "b; Depends: c", "c; Depends: b, d", "d"}, "a>b, a~>d, b@>c, c@>b, c>d"},
		{"a choice implies nothing", "a", false, []string{"a; Depends: b | x, c", "b; Depends: c", "c", "x"}, "a|>b, a|>x, a>c, b>c"},
		{"nor does Recommends", "a", false, []string{"a; Depends: c; Recommends: b", "b; Depends: c", "c"}, "a>c, a>b, b>c"},
		{"reverse", "p", true, []string{"p; Provides: v, unused", "a; Depends: v", "b; Depends: x | p (>= 9)"}, "p|>b, p>virtual[v], virtual[v]>a"},
	} {
		t.Run(c.name, func(t *testing.T) {
			cat := index(c.index...)
			if got := sketch(graph.Walk(cat, from(cat, c.root, c.reverse)).Show(whole)); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestOnly(t *testing.T) {
	cat := index("a; Depends: b | c, v", "b", "c; Provides: v", "p; Provides: v")
	query := from(cat, "a", false)
	query.Only = func(row catalog.RowID) bool { return cat.Row(row).Name != "c" }
	if got, want := sketch(graph.Walk(cat, query).Show(whole)), "a|>b, a>virtual[v], virtual[v]>p"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLongCycle(t *testing.T) {
	const n = 100_000
	lines := make([]string, n)
	for i := range lines {
		lines[i] = fmt.Sprintf("p%d; Depends: p%d", i, (i+1)%n)
	}
	cat := index(lines...)
	for _, reverse := range []bool{false, true} {
		closure := graph.Walk(cat, from(cat, "p0", reverse))
		g := closure.Show(whole)
		last := g.Nodes[len(g.Nodes)-1]
		if closure.Packages != n-1 || len(g.Nodes) != 250 || last.Hidden != 1 || last.Cycle != n || len(g.Path(249)) != 249 {
			t.Errorf("%d packages, %d nodes, the last %+v", closure.Packages, len(g.Nodes), last)
		}
	}
}

func TestManyVersions(t *testing.T) {
	lines := []string{"lib"}
	for i := range 500 {
		lines = append(lines, fmt.Sprintf("app=%d; Depends: lib", i))
	}
	cat := index(lines...)
	if got := sketch(graph.Walk(cat, from(cat, "lib", true)).Show(whole)); got != "lib>app" {
		t.Errorf("got %s", got)
	}
}

func TestFoldsAccountForEveryDependent(t *testing.T) {
	const n = 3000
	lines := []string{"lib"}
	for i := range n {
		lines = append(lines, fmt.Sprintf("p%d; Depends: lib; Section: s%02d", i, i%40))
	}
	cat := index(lines...)
	closure := graph.Walk(cat, from(cat, "lib", true))
	everything := map[string]int{"lib": 3}
	for i := range 40 {
		everything[fmt.Sprintf("lib/s%02d", i)] = 9
	}
	for _, c := range []struct {
		steps map[string]int
		shown int
	}{
		{nil, 0},
		{map[string]int{"lib": 0}, 0},
		{map[string]int{"lib/s00": 1}, 15},
		{map[string]int{"lib": 2, "lib/s00": 2, "lib/s20": 5}, 30 + 75},
		{everything, graph.MaxNodes - 41},
	} {
		g := closure.Show(graph.Folds{Depth: 1, Steps: c.steps})
		hidden := 0
		for _, node := range g.Nodes {
			hidden += node.Hidden
		}
		if g.Packages != c.shown || hidden != n-c.shown || g.Full != (len(g.Nodes) >= graph.MaxNodes) {
			t.Errorf("%v: %d shown, %d hidden, full %t; want %d shown", c.steps, g.Packages, hidden, g.Full, c.shown)
		}
	}
}

// reach is the transitive closure of some edges, by Warshall's method.
func reach(g *graph.Graph, keep func(graph.Edge) bool) (reaches [12][12]bool) {
	for _, e := range g.Edges {
		reaches[e.From][e.To] = keep(e)
	}
	for via := range reaches {
		for a := range reaches {
			for b := range reaches {
				reaches[a][b] = reaches[a][b] || reaches[a][via] && reaches[via][b]
			}
		}
	}
	return reaches
}

func TestRandomGraphs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		lines := make([]string, 12)
		for i := range lines {
			lines[i] = fmt.Sprintf("p%d; Depends: p%d, p%d, p%d", i, i+random.IntN(12-i), i+random.IntN(12-i), max(0, i-1)+random.IntN(12-i))
		}
		cat := index(lines...)
		g := graph.Walk(cat, from(cat, "p0", false)).Show(whole)
		all := reach(g, func(graph.Edge) bool { return true })
		if all != reach(g, func(e graph.Edge) bool { return !e.Implied }) {
			t.Fatalf("hiding the implied edges cuts a path: %s", sketch(g))
		}
		if slices.ContainsFunc(g.Edges, func(e graph.Edge) bool { return e.Cycle != all[e.To][e.From] }) {
			t.Fatalf("wrong cycles: %s", sketch(g))
		}
		for node := range g.Nodes {
			at := 0
			for _, edge := range g.Path(node) {
				if g.Edges[edge].From == at {
					at = g.Edges[edge].To
				}
			}
			if at != node {
				t.Fatalf("the path to %s is broken: %s", g.Nodes[node].ID, sketch(g))
			}
		}
	}
}
