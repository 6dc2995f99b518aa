// Package graph follows relations from one package, and picks a readable part of what it reaches.
//
// [Walk] finds the whole closure. Forwards, a relation leads to the newest version that meets it; failing that to a
// virtual node, and from there to each provider; failing that to a missing node. Every alternative is followed. In
// reverse, a package leads to those that name it, whatever version they ask for, and through a virtual node to those
// that name what it provides. A virtual node adds nothing to the depth.
//
// [Closure.Show] folds the closure down to a [Graph]. Whatever it leaves out is counted on a node that it keeps.
package graph

import (
	"slices"
	"sort"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/parser/relation"
)

// A Shape is what a node stands for.
type Shape string

// The shapes. Section and More stand for folded nodes.
const (
	Package Shape = "package"
	Virtual Shape = "virtual"
	Missing Shape = "missing"
	Section Shape = "section"
	More    Shape = "more"
)

// NoRow is the row of whatever is not a real package.
const NoRow catalog.RowID = -1

// A Query says where a walk starts and what it follows.
type Query struct {
	// Row is the root. If it is NoRow, the root is the virtual or missing package called Name.
	Row     catalog.RowID
	Name    catalog.NameID
	Reverse bool
	// Kinds are the relations to follow, from Pre-Depends to Enhances.
	Kinds []relation.Kind
	// Only, if set, keeps the walk to the rows that it accepts.
	Only func(catalog.RowID) bool
}

// A Closure is everything that a query reaches.
type Closure struct {
	// Packages counts the names of the real packages, the root's apart. Direct counts those at depth 1.
	Packages, Direct int

	cat      *catalog.Catalog
	rels     *catalog.Relations
	query    Query
	vertices []vertex // in order of depth
	byRow    []int32  // one more than the row's vertex
	byLabel  map[string]int32
	labels   map[int32]string
	arcs     arcs
	matches  []catalog.RowID
}

type vertex struct {
	shape Shape
	row   catalog.RowID
	name  catalog.NameID
	depth int32
	// The vertex's arcs are arcs[first:end].
	first, end int32
	// lastArc is one more than the place of the latest arc to here, which tells a repeat from a new one.
	lastArc int32
	// cause is the link that first reached it.
	cause *catalog.Link
}

// An arc leads away from the root, so in reverse it runs against its link.
type arc struct {
	to   int32
	link *catalog.Link
}

type arcs []arc

// Walk finds the closure of a query, in time linear in the relations that it meets.
func Walk(cat *catalog.Catalog, query Query) *Closure {
	c := &Closure{
		cat: cat, rels: cat.Relations(), query: query,
		byRow: make([]int32, cat.Len()), byLabel: map[string]int32{}, labels: map[int32]string{},
	}
	switch {
	case query.Row != NoRow:
		c.rowVertex(query.Row, 0)
	case len(c.rels.Providers(query.Name)) > 0:
		c.nameVertex(Virtual, query.Name, c.rels.Name(query.Name), nil, 0)
	default:
		c.nameVertex(Missing, query.Name, c.rels.Name(query.Name), nil, 0)
	}
	for start, depth := 0, int32(1); start < len(c.vertices); depth++ {
		end := len(c.vertices)
		for v := start; v < end; v++ {
			if v == 0 || c.vertices[v].shape == Package {
				c.follow(int32(v), depth)
			}
		}
		for v := end; v < len(c.vertices); v++ {
			if c.vertices[v].shape == Virtual {
				c.follow(int32(v), depth)
			}
		}
		start = end
	}
	row := func(i int) catalog.RowID { return c.vertices[i].row }
	near := sort.Search(len(c.vertices), func(i int) bool { return c.vertices[i].depth > 1 })
	c.Packages, c.Direct = c.countPackages(len(c.vertices), row), c.countPackages(near, row)
	return c
}

// countPackages counts the distinct names among n rows, without the root's.
func (c *Closure) countPackages(n int, row func(int) catalog.RowID) (count int) {
	seen := make([]bool, c.rels.Names())
	seen[c.vertices[0].name] = true
	for i := range n {
		if r := row(i); r != NoRow && !seen[c.rels.NameOf(r)] {
			seen[c.rels.NameOf(r)] = true
			count++
		}
	}
	return count
}

func (c *Closure) out(v int32) arcs { return c.arcs[c.vertices[v].first:c.vertices[v].end] }

func (c *Closure) follow(v, depth int32) {
	pace.Step(int(v))
	c.vertices[v].first = int32(len(c.arcs))
	switch {
	case c.query.Reverse:
		c.followDependents(v, depth)
	case c.vertices[v].shape == Package:
		c.followDependencies(v, depth)
	default:
		c.followProviders(v, depth)
	}
	c.vertices[v].end = int32(len(c.arcs))
}

func (c *Closure) follows(link *catalog.Link) bool { return slices.Contains(c.query.Kinds, link.Kind) }

func (c *Closure) excludes(row catalog.RowID) bool { return c.query.Only != nil && !c.query.Only(row) }

func (c *Closure) rowVertex(row catalog.RowID, depth int32) int32 {
	if c.byRow[row] == 0 {
		c.vertices = append(c.vertices, vertex{shape: Package, row: row, name: c.rels.NameOf(row), depth: depth})
		c.byRow[row] = int32(len(c.vertices))
	}
	return c.byRow[row] - 1
}

func (c *Closure) nameVertex(shape Shape, name catalog.NameID, label string, cause *catalog.Link, depth int32) int32 {
	v, known := c.byLabel[label]
	if !known {
		v = int32(len(c.vertices))
		c.byLabel[label], c.labels[v] = v, label
		c.vertices = append(c.vertices, vertex{shape: shape, row: NoRow, name: name, depth: depth, cause: cause})
	}
	return v
}

// connect adds an arc. Of several between two vertices it keeps the one that binds hardest.
func (c *Closure) connect(from, to int32, link *catalog.Link) {
	last := c.vertices[to].lastArc
	if last <= c.vertices[from].first {
		c.arcs = append(c.arcs, arc{to, link})
		c.vertices[to].lastArc = int32(len(c.arcs))
	} else if known := &c.arcs[last-1]; !c.isFirm(known.link) && c.isFirm(link) {
		known.link = link
	}
}

func (c *Closure) isAlternative(link *catalog.Link) bool { return len(c.rels.ClauseOf(link)) > 1 }

// isFirm reports whether a link leaves no choice.
func (c *Closure) isFirm(link *catalog.Link) bool {
	return link.Kind <= relation.Depends && !c.isAlternative(link)
}
