package view

import (
	"slices"
	"strconv"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/graph"
	"debscope/inspect/words"
	"debscope/parser/relation"
)

// Graph is the part of a package's dependencies, or dependents, that is drawn.
type Graph struct {
	Subject Subject `json:"subject"`
	Summary string  `json:"summary"`
	// Total counts the other packages of the whole closure, and Shown those that have a node.
	Total   int  `json:"total"`
	Shown   int  `json:"shown"`
	Reverse bool `json:"reverse"`
	// Depth counts the levels that are drawn whole.
	Depth int `json:"depth"`
	// Nodes start with the root.
	Nodes    []GraphNode     `json:"nodes"`
	Edges    []GraphEdge     `json:"edges"`
	Selected *GraphSelection `json:"selected,omitempty"`

	Directions []Tab `json:"directions"`
	// Switches turn each kind of relation, and the implied edges, on or off.
	Switches []Tab `json:"switches"`
	// These routes are absent where they would change nothing.
	Shallower string `json:"shallower,omitempty"`
	Deeper    string `json:"deeper,omitempty"`
	Reset     string `json:"reset,omitempty"`
}

// A GraphNode is a package, or a fold of several.
type GraphNode struct {
	ID string `json:"id"`
	// Name is the package's. A fold has none.
	Name  string `json:"name"`
	Label string `json:"label"`
	// Shape is "package", "virtual", "missing", or for a fold "section" or "more".
	Shape string `json:"shape"`
	// Note says in words what the drawing says by shape.
	Note  string `json:"note"`
	Cycle bool   `json:"cycle"`
	// Hidden counts the nodes that opening it would lead to.
	Hidden int `json:"hidden"`
	// Via is the place of the edge that reached it, or -1.
	Via    int    `json:"via"`
	Expand string `json:"expand,omitempty"`
	Fold   string `json:"fold,omitempty"`
}

// A GraphEdge joins two nodes, by their IDs. It leads away from the root, so in reverse To depends on From.
type GraphEdge struct {
	From string `json:"from"`
	To   string `json:"to"`
	// Kind is the field's name in lower case, or "fold".
	Kind string `json:"kind"`
	// Label reads from From to To, as in "depends on"; Clause is the relation as written.
	Label       string `json:"label"`
	Clause      string `json:"clause"`
	Alternative bool   `json:"alternative"`
	Cycle       bool   `json:"cycle"`
	Implied     bool   `json:"implied"`
	// Hidden is set on an edge that is not drawn: an implied one, or one of too many.
	Hidden bool `json:"hidden" csv:"-"`
}

// A GraphSelection describes the selected node.
type GraphSelection struct {
	ID       string `json:"id"`
	Version  string `json:"version"`
	Synopsis string `json:"synopsis"`
	// Path holds the places of the edges that lead to it from the root.
	Path  []int `json:"path"`
	Links []Tab `json:"links"`
}

// A graphing is one request for a graph, on its way to a model.
type graphing struct {
	*request
	*graph.Graph
	cat   *catalog.Catalog
	query graph.Query
}

func graphView(r *request) (*Graph, error) {
	cat := r.graphed().Catalog
	var plan *planning
	if r.flag("plan", false) {
		var err error
		if plan, err = r.planned(); err != nil {
			return nil, err
		}
		cat = plan.scope.Catalog
	}
	subject, row, err := r.findSubject(cat)
	if err != nil {
		return nil, err
	}
	name, _ := cat.Relations().Lookup(subject.Name)
	query := graph.Query{Row: row, Name: name, Reverse: r.flag("reverse", false), Kinds: r.graphKinds()}
	if plan != nil {
		plan.restrict(&query)
	}
	closure := graph.Walk(cat, query)
	g := graphing{r, closure.Show(r.graphFolds()), cat, query}

	view := &Graph{
		Subject: subject, Summary: g.summary(closure), Total: closure.Packages, Shown: g.Packages,
		Depth: g.Depth, Reverse: query.Reverse, Nodes: each(g.Nodes, g.node), Edges: each(g.Edges, g.edge),
	}
	view.thin()
	if i := slices.IndexFunc(g.Nodes, func(n graph.Node) bool { return n.ID == r.text("select") }); i >= 0 {
		view.Selected = g.selection(i)
		for _, edge := range view.Selected.Path {
			view.Edges[edge].Hidden = false
		}
	}
	g.addControls(view)
	return view, nil
}

// maxDrawnEdges can be put on the page without a pause.
const maxDrawnEdges = 800

// thin leaves a dense graph only the edges that reached its nodes.
func (view *Graph) thin() {
	drawn := 0
	for _, edge := range view.Edges {
		if !edge.Hidden {
			drawn++
		}
	}
	if drawn <= maxDrawnEdges {
		return
	}
	for i := range view.Edges {
		view.Edges[i].Hidden = true
	}
	for _, node := range view.Nodes[1:] {
		view.Edges[node.Via].Hidden = false
	}
	view.Summary += " Its " + words.Number(drawn) + " edges are too many to draw, so each node has only the one that reached it."
}

// graphKinds reads kinds=. The word "none" is needed because an empty value means the default.
func (r *request) graphKinds() []relation.Kind {
	if r.text("kinds") == "" {
		return kindsOf(relation.Depends)
	}
	var kinds []relation.Kind
	for _, name := range r.list("kinds") {
		if kind, known := relation.KindOf(name); known && kind <= relation.Suggests {
			kinds = append(kinds, kind)
		} else if name != "none" {
			r.fail("the kinds must list some of pre-depends, depends, recommends and suggests, not %q", name)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

func (r *request) graphFolds() graph.Folds {
	folds := graph.Folds{Depth: r.number("depth", graph.Auto), Steps: map[string]int{}}
	for _, id := range r.params["open"] {
		folds.Steps[id]++
	}
	for _, id := range r.params["fold"] {
		folds.Steps[id] = 0
	}
	return folds
}

func (g graphing) summary(closure *graph.Closure) string {
	root, total, verb := g.Nodes[0], closure.Packages, " leads to "
	switch {
	case len(g.query.Kinds) == 0:
		return "No kind of relation is switched on."
	case g.query.Reverse:
		verb = " is reached from "
	case root.Shape == graph.Missing:
		return root.Label + " is not in the loaded files, so its dependencies are unknown."
	}
	if total == 0 {
		return root.Label + verb + "no other loaded package."
	}
	text := root.Label + verb + words.Count(total, "package")
	if closure.Direct < total {
		text += ", " + words.Number(closure.Direct) + " of them directly"
	}
	if g.query.Only != nil {
		text += " of its install plan. "
	} else {
		text += ", counting every alternative. "
	}
	switch g.Packages {
	case total:
		text += words.Agree(total, "It is|All are") + " shown."
	case 0:
		text += words.Agree(total, "It is|All are") + " folded."
	default:
		text += words.Count(g.Packages, "is|are") + " shown and " + words.Number(total-g.Packages) + " folded."
	}
	if g.Full {
		text += " The graph is full at " + words.Count(graph.MaxNodes, "node") + ": fold some to open others."
	} else if g.isTooDeep() {
		text += " Depth " + strconv.Itoa(g.Depth+1) + " is too large to draw whole: expand what you need."
	}
	return text
}

func (g graphing) isTooDeep() bool { return g.Depth < min(g.number("depth", 0), g.Deepest) }

func (g graphing) node(n graph.Node) GraphNode {
	node := GraphNode{ID: n.ID, Name: n.Name, Label: n.Label, Shape: string(n.Shape), Cycle: n.Cycle > 0, Hidden: n.Hidden, Via: n.Via}
	opens := n
	switch n.Shape {
	case graph.Virtual:
		node.Note = "virtual package"
	case graph.Missing:
		node.Note = "not in the loaded files"
	case graph.Section:
		node.Name, node.Note = "", "section"
	case graph.More:
		opens = g.Nodes[g.Edges[n.Via].From]
	}
	if node.Cycle {
		node.Note = "in a cycle of " + words.Number(n.Cycle) + words.Prefixed(", ", node.Note)
	}
	if n.Hidden > 0 {
		node.Expand = g.withSteps(opens.ID, opens.Steps+1)
	}
	if n.Opened {
		node.Fold = g.withSteps(n.ID, 0)
	}
	return node
}

// edgeLabels read forwards and in reverse.
var edgeLabels = [...][2]string{
	relation.PreDepends: {"pre-depends on", "is needed first by"},
	relation.Depends:    {"depends on", "is needed by"},
	relation.Recommends: {"recommends", "is recommended by"},
	relation.Suggests:   {"suggests", "is suggested by"},
	relation.Provides:   {"is provided by", "provides"},
}

func (g graphing) edge(e graph.Edge) GraphEdge {
	edge := GraphEdge{
		From: g.Nodes[e.From].ID, To: g.Nodes[e.To].ID, Kind: "fold",
		Alternative: e.Alternative, Cycle: e.Cycle, Implied: e.Implied, Hidden: e.Implied && !g.flag("implied", false),
	}
	if e.Link != nil {
		rels := g.cat.Relations()
		edge.Kind, edge.Clause = strings.ToLower(e.Link.Kind.String()), rels.Describe(rels.ClauseOf(e.Link))
		if edge.Label = edgeLabels[e.Link.Kind][0]; g.query.Reverse {
			edge.Label = edgeLabels[e.Link.Kind][1]
		}
	}
	return edge
}

func (g graphing) selection(i int) *GraphSelection {
	n := g.Nodes[i]
	selection := &GraphSelection{ID: n.ID, Path: g.Path(i)}
	isFold := n.Shape == graph.Section || n.Shape == graph.More
	for n.Shape == graph.Section || n.Shape == graph.More {
		n = g.Nodes[g.Edges[n.Via].From]
	}
	if n.Name == "" {
		return selection
	}
	route, version := g.link("package", n.Name), ""
	if n.Row != graph.NoRow {
		route = g.ref(g.cat, n.Row).Route
		if n.ID != n.Name {
			version = g.cat.Row(n.Row).Version
		}
		if !isFold {
			selection.Version, selection.Synopsis = g.cat.Row(n.Row).Version, g.cat.Synopsis(n.Row)
		}
	}
	selection.Links = []Tab{{Label: "Open " + n.Name, Route: route}}
	if g.query.Reverse {
		table := g.link("dependents", n.Name, "arch", g.text("arch"))
		selection.Links = append(selection.Links, Tab{Label: "Table of dependents", Route: table})
	}
	if n.ID != g.Nodes[0].ID {
		params := g.unfolded("depth", "")
		params.Set("version", version)
		selection.Links = append(selection.Links, Tab{Label: "Graph from here", Route: routeOfParams("graph", n.Name, params)})
	}
	return selection
}
