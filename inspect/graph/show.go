package graph

import (
	"cmp"
	"maps"
	"slices"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/parser"
)

// The limits, in nodes.
const (
	// readable fit on a screen at full size.
	readable = 36
	// quick are laid out in about half a second.
	quick = 250
	// MaxNodes is where opening stops. The folds that count the rest come on top.
	MaxNodes = 400
	// step are added by opening a node once.
	step = 15
	// crowd are too many to step through, and are split by section first.
	crowd = 100
)

// Auto asks for the greatest depth that is still readable.
const Auto = -1

// maxAutoDepth keeps a long, thin graph from running off the screen.
const maxAutoDepth = 6

// Folds say how much of a closure to show.
type Folds struct {
	// Depth is how many relations to follow from the root, or Auto. Levels that are too large to lay out stay folded.
	Depth int
	// Steps overrides the depth for the nodes with these IDs: 0 folds a node, and each step shows more of what it leads to.
	Steps map[string]int
}

// A Graph is the part of a closure that is shown.
type Graph struct {
	// Nodes start with the root. Each comes after the node that it was reached from.
	Nodes []Node
	Edges []Edge
	// Depth is how far the levels are whole, but for nodes folded by Steps. Fits is the greatest depth that could be
	// asked for and had, and Deepest that of the closure.
	Depth, Fits, Deepest int
	// Packages counts as [Closure.Packages] does.
	Packages int
	// Full is set if MaxNodes kept a node from opening.
	Full bool
}

// A Node is a package, or a fold of several.
type Node struct {
	// ID is the same in every graph of the catalog. For the newest version of a package it is the name.
	ID    string
	Shape Shape
	// Name is the package's or section's; Label adds whatever tells two nodes of one name apart.
	Name, Label string
	Row         catalog.RowID
	// Via is the edge that reached it, or -1 for the root.
	Via int
	// Steps is how far it is opened, and Opened is set if that brought in any node.
	Steps  int
	Opened bool
	// Hidden counts the nodes that it leads straight to, or stands for, and that are not shown.
	Hidden int
	// Cycle counts the nodes of the closure that it leads to and back from, itself included; 0 if there are no others.
	Cycle int

	vertex  int32 // -1 for a fold
	parent  int
	members arcs
}

type showing struct {
	*Closure
	Graph
	nodeOf []int // by vertex: one more than its node
}

// Show picks the nodes that the folds ask for, and the edges between them.
func (c *Closure) Show(folds Folds) *Graph {
	s := &showing{Closure: c, nodeOf: make([]int, len(c.vertices))}
	s.Deepest = int(c.vertices[len(c.vertices)-1].depth)
	s.Depth, s.Fits = c.wholeDepth(folds.Depth), c.wholeDepth(s.Deepest)
	s.addVertex(0, 0)
	for i := 0; i < len(s.Nodes); i++ { //nolint:intrange // Opening a node lengthens the list.
		node := &s.Nodes[i]
		steps, chosen := folds.Steps[node.ID]
		switch {
		case chosen && steps == 0:
		case s.withinDepth(node):
			node.Steps = 1
			s.open(i, len(node.members))
		case chosen || i == 0 && folds.Depth != 0:
			node.Steps = max(steps, 1)
			s.open(i, node.Steps*step)
		}
	}
	s.countHidden()
	s.addEdges()
	s.markImplied()
	s.Graph.Packages = c.countPackages(len(s.Nodes), func(i int) catalog.RowID { return s.Nodes[i].Row })
	graph := s.Graph
	return &graph
}

// wholeDepth cuts a depth down to the levels that fit.
func (c *Closure) wholeDepth(depth int) int {
	room := quick
	if depth == Auto {
		depth, room = maxAutoDepth, readable
	}
	if len(c.vertices) > room {
		return min(depth, int(c.vertices[room].depth)-1)
	}
	return min(depth, int(c.vertices[len(c.vertices)-1].depth))
}

func (s *showing) withinDepth(node *Node) bool {
	if node.vertex < 0 {
		return false
	}
	depth := int(s.vertices[node.vertex].depth)
	return depth < s.Depth || depth == s.Depth && depth > 0 && node.Shape == Virtual
}

func (s *showing) isShown(a arc) bool { return s.nodeOf[a.to] != 0 }

func (s *showing) hidden(members arcs) arcs {
	return slices.DeleteFunc(slices.Clone(members), s.isShown)
}

func (s *showing) addVertex(v int32, parent int) {
	at := s.vertices[v]
	node := Node{Shape: at.shape, Name: s.rels.Name(at.name), Row: at.row, Via: -1, vertex: v, parent: parent, members: s.out(v)}
	switch first, end := s.rels.Rows(at.name); {
	case at.row == first && first < end:
		node.ID, node.Label = node.Name, node.Name
	case at.row != NoRow:
		e := s.cat.Row(at.row)
		node.ID, node.Label = e.Name+":"+e.Arch+"="+e.Version, e.Name+" "+e.Version
	case first < end:
		node.ID, node.Label = s.labels[v]+"?", s.labels[v]
	default:
		node.ID, node.Label = s.labels[v], s.labels[v]
	}
	s.Nodes = append(s.Nodes, node)
	s.nodeOf[v] = len(s.Nodes)
}

// open shows about n of the nodes that a node leads to, or n of their sections.
func (s *showing) open(parent, n int) {
	pace.Yield()
	members := s.hidden(s.Nodes[parent].members)
	if len(members) > crowd && !s.withinDepth(&s.Nodes[parent]) && s.Nodes[parent].Shape != Section && s.openSections(parent, members, n) {
		return
	}
	if n = roundUp(n, len(members)); n < len(members) {
		// Those that lead furthest say most about the rest.
		slices.SortStableFunc(members, func(a, b arc) int { return len(s.out(b.to)) - len(s.out(a.to)) })
	}
	for _, a := range members[:s.admit(parent, n)] {
		s.addVertex(a.to, parent)
	}
}

// roundUp takes all of a total if so few would be left that a fold saves no room.
func roundUp(n, total int) int {
	if total <= n+step/3 {
		return total
	}
	return n
}

// admit says how many of n new nodes there is room for.
func (s *showing) admit(parent, n int) int {
	if room := MaxNodes - len(s.Nodes); n > room {
		n, s.Full = room, true
	}
	s.Nodes[parent].Opened = n > 0
	return n
}

// openSections shows the n largest sections of some members, unless they are all of one.
func (s *showing) openSections(parent int, members arcs, n int) bool {
	sections := map[string]arcs{}
	for i, a := range members {
		pace.Step(i)
		section := string(s.vertices[a.to].shape)
		if row := s.vertices[a.to].row; row != NoRow {
			section = cmp.Or(s.cat.Get(row, parser.FieldSection), "no section")
		}
		sections[section] = append(sections[section], a)
	}
	if len(sections) == 1 {
		return false
	}
	names := slices.SortedFunc(maps.Keys(sections), func(a, b string) int {
		return cmp.Or(len(sections[b])-len(sections[a]), cmp.Compare(a, b))
	})
	for _, name := range names[:s.admit(parent, roundUp(n, len(names)))] {
		s.Nodes = append(s.Nodes, Node{
			ID: s.Nodes[parent].ID + "/" + name, Shape: Section, Name: name, Label: name, Row: NoRow,
			vertex: -1, parent: parent, members: sections[name],
		})
	}
	return true
}

// countHidden comes last, since what one node leaves out another may show. What a partly open node still hides goes
// into a More node.
func (s *showing) countHidden() {
	// Backwards, so that a node's sections are counted before it.
	for i := len(s.Nodes) - 1; i >= 0; i-- {
		node := &s.Nodes[i]
		node.Hidden += len(s.hidden(node.members))
		if node.Shape == Section {
			s.Nodes[node.parent].Hidden -= node.Hidden
		}
		if hidden := node.Hidden; node.Opened && hidden > 0 {
			node.Hidden = 0
			label := "more"
			if slices.ContainsFunc(s.Nodes[i:], func(n Node) bool { return n.Shape == Section && n.parent == i }) {
				label = "other sections"
			}
			s.Nodes = append(s.Nodes, Node{ID: node.ID + "//", Shape: More, Label: label, Row: NoRow, Hidden: hidden, vertex: -1, parent: i})
		}
	}
}
