package graph

import (
	"math/big"
	"slices"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
)

// An Edge joins two nodes, by their places in [Graph.Nodes]. From is the end that the walk came from.
type Edge struct {
	From, To int
	// Link is the relation. It is nil on an edge to a fold.
	Link *catalog.Link
	// Alternative is set if the link is one of several in its clause.
	Alternative bool
	// Cycle is set if each end leads to the other by Depends, Pre-Depends and Provides, if only through folded nodes.
	Cycle bool
	// Implied is set if Depends and Pre-Depends without alternatives lead the same way through other edges, none of them
	// implied. An alternative is never implied, nor is an edge within a cycle of such dependencies.
	Implied bool
}

// addEdges draws every relation between the nodes that are shown.
func (s *showing) addEdges() {
	component, sizes := components(len(s.vertices), s.out)
	for i := range s.Nodes {
		pace.Yield()
		node := &s.Nodes[i]
		if node.vertex < 0 {
			node.Via = len(s.Edges)
			s.Edges = append(s.Edges, Edge{From: node.parent, To: i})
			continue
		}
		if size := sizes[component[node.vertex]]; size > 1 {
			node.Cycle = int(size)
		}
		for _, a := range node.members {
			if !s.isShown(a) {
				continue
			}
			edge := Edge{From: i, To: s.nodeOf[a.to] - 1, Link: a.link, Alternative: s.isAlternative(a.link)}
			edge.Cycle = a.canCycle() && component[node.vertex] == component[a.to]
			target := &s.Nodes[edge.To]
			if parent := &s.Nodes[target.parent]; parent.Shape == Section && parent.parent == i {
				edge.From = target.parent
			}
			if edge.From == target.parent && edge.To != 0 {
				target.Via = len(s.Edges)
			}
			s.Edges = append(s.Edges, edge)
		}
	}
}

// markImplied reduces the graph with each cycle taken as one node. Edge by edge, the members of a cycle would each
// vouch for the others' edges, and all would go.
func (s *showing) markImplied() {
	firm := make([]arcs, len(s.Nodes))
	for i := range s.Edges {
		if e := &s.Edges[i]; e.Link != nil && s.isFirm(e.Link) {
			firm[e.From] = append(firm[e.From], arc{int32(e.To), e.Link})
		}
	}
	component, sizes := components(len(firm), func(v int32) arcs { return firm[v] })
	next := make([][]int32, len(sizes))
	for from, leaving := range firm {
		for _, a := range leaving {
			if component[a.to] != component[from] {
				next[component[from]] = append(next[component[from]], component[a.to])
			}
		}
	}
	// Sets of components: those reached in one step or more, and in two or more.
	reached, beyond := make([]big.Int, len(sizes)), make([]big.Int, len(sizes))
	for from := range next {
		for _, to := range next[from] {
			beyond[from].Or(&beyond[from], &reached[to])
			reached[from].SetBit(&reached[from], int(to), 1)
		}
		reached[from].Or(&reached[from], &beyond[from])
	}
	for i := range s.Edges {
		e := &s.Edges[i]
		e.Implied = !e.Alternative && beyond[component[e.From]].Bit(int(component[e.To])) == 1
	}
}

// Path lists the edges by which a node was reached, from the root on.
func (g *Graph) Path(node int) []int {
	var path []int
	for ; node != 0; node = g.Nodes[node].parent {
		path = append(path, g.Nodes[node].Via)
	}
	slices.Reverse(path)
	return path
}
