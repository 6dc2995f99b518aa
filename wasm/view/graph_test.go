package view_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"debscope/wasm/view"
	"debscope/wasm/workspace"
)

func graphWorkspace(more ...string) *workspace.Workspace {
	var text strings.Builder
	for _, rest := range append(more,
		"app\nVersion: 2\nDepends: lib++, libc\nRecommends: mta",
		"app\nVersion: 1\nDepends: gone",
		"lib++\nVersion: 1\nPre-Depends: libc (>= 1), zlib",
		"libc\nVersion: 1\nDescription: the C library",
		"zlib\nVersion: 1",
		"mailer\nVersion: 1\nProvides: mta",
	) {
		text.WriteString("Package: " + rest + "\nArchitecture: amd64\n\n")
	}
	w := workspace.New(func(workspace.Status) {})
	w.Open([]workspace.Input{{Key: 1, Name: "Packages", Content: workspace.Bytes([]byte(text.String()))}}, nil)
	return w
}

// graphAt answers a route, and checks the labels of its nodes.
func graphAt(t *testing.T, w *workspace.Workspace, route, want string) *view.Graph {
	t.Helper()
	model, err := view.Answer(w, route, false)
	if err != nil {
		t.Fatalf("%s: %v", route, err)
	}
	g := model.(*view.Graph)
	var labels []string
	for _, node := range g.Nodes {
		labels = append(labels, node.Label)
	}
	if got := strings.Join(labels, ", "); got != want {
		t.Fatalf("%s has the nodes %s, want %s", route, got, want)
	}
	return g
}

func TestGraphSummaries(t *testing.T) {
	w := graphWorkspace()
	for _, c := range [][3]string{
		{"app", "app, lib++, libc, zlib", "app leads to 3 packages, 2 of them directly, counting every alternative. All are shown."},
		{"app?depth=1", "app, lib++, libc", "app leads to 3 packages, 2 of them directly, counting every alternative. 2 are shown and 1 folded."},
		{"lib++?depth=0", "lib++", "lib++ leads to 2 packages, counting every alternative. All are folded."},
		{"app?version=1", "app 1, gone", "app 1 leads to no other loaded package."},
		{"app?kinds=none", "app", "No kind of relation is switched on."},
		{"mta", "mta, mailer", "mta leads to 1 package, counting every alternative. It is shown."},
		{"gone", "gone", "gone is not in the loaded files, so its dependencies are unknown."},
		{"libc?reverse=1", "libc, app, lib++", "libc is reached from 2 packages, counting every alternative. All are shown."},
	} {
		if got := graphAt(t, w, "/graph/"+c[0], c[1]).Summary; got != c[2] {
			t.Errorf("%s:\ngot  %s\nwant %s", c[0], got, c[2])
		}
	}
}

func TestGraphControlsLeadWhereTheySay(t *testing.T) {
	w := graphWorkspace()
	g := graphAt(t, w, "/graph/app?depth=1", "app, lib++, libc")
	graphAt(t, w, g.Deeper, "app, lib++, libc, zlib")
	graphAt(t, w, g.Directions[1].Route, "app")
	graphAt(t, w, g.Switches[1].Route, "app")
	graphAt(t, w, g.Switches[2].Route, "app, lib++, libc, mta, mailer")
	g = graphAt(t, w, g.Nodes[1].Expand, "app, lib++, libc, zlib")
	g = graphAt(t, w, g.Nodes[1].Fold, "app, lib++, libc")
	g = graphAt(t, w, g.Nodes[0].Fold, "app")
	graphAt(t, w, g.Reset, "app, lib++, libc, zlib")
}

func TestGraphDrawsAnImpliedEdgeOnlyWhenAsked(t *testing.T) {
	w := graphWorkspace()
	for query, hidden := range map[string]bool{"": true, "implied=1": false, "select=libc": false, "select=zlib": true} {
		g := graphAt(t, w, "/graph/app?"+query, "app, lib++, libc, zlib")
		edge := g.Edges[slices.IndexFunc(g.Edges, func(e view.GraphEdge) bool { return e.From == "app" && e.To == "libc" })]
		if !edge.Implied || edge.Hidden != hidden {
			t.Errorf("%q: %+v", query, edge)
		}
	}
}

func TestGraphThinsADenseGraphAndSaysSo(t *testing.T) {
	var names, stanzas []string
	for i := range 40 {
		names = append(names, fmt.Sprint("p", i))
	}
	all := strings.Join(names, ", ")
	for _, name := range names {
		stanzas = append(stanzas, name+"\nVersion: 1\nDepends: "+all)
	}
	g := graphAt(t, graphWorkspace(stanzas...), "/graph/p0?depth=1", all)
	drawn := slices.DeleteFunc(g.Edges, func(e view.GraphEdge) bool { return e.Hidden })
	if len(drawn) != 39 || !strings.Contains(g.Summary, "1,560 edges") {
		t.Errorf("%d edges are drawn: %s", len(drawn), g.Summary)
	}
}

func TestGraphRefusesBadRoutes(t *testing.T) {
	w := graphWorkspace()
	for _, rest := range []string{"", "nobody", "app?depth=-1", "app?kinds=breaks", "app?reverse=maybe", "app?version=3"} {
		if _, err := view.Answer(w, "/graph/"+rest, false); err == nil {
			t.Errorf("/graph/%s has an answer", rest)
		}
	}
}
