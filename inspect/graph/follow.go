package graph

import (
	"slices"

	"debscope/inspect/catalog"
	"debscope/parser/relation"
)

func (c *Closure) followDependencies(v, depth int32) {
	row := c.vertices[v].row
	links := c.rels.Links(row)
	for i := range links {
		link := &links[i]
		if !c.follows(link) {
			continue
		}
		c.matches = c.rels.Matches(c.matches[:0], link)
		found, itself := len(c.matches), slices.Contains(c.matches, row)
		rows := slices.DeleteFunc(c.matches, c.excludes)
		switch {
		case found == 0:
			c.connect(v, c.nameVertex(Missing, link.Name, c.label(link, 0), link, depth), link)
		case len(rows) == 0 || itself:
		case c.rels.NameOf(rows[0]) == link.Name:
			c.connect(v, c.rowVertex(c.pickVersion(link, rows), depth), link)
		default:
			c.connect(v, c.nameVertex(Virtual, link.Name, c.label(link, found), link, depth), link)
		}
	}
}

// label names a virtual or missing target. It keeps the restriction only if that ruled something out.
func (c *Closure) label(link *catalog.Link, found int) string {
	if c.rels.Name(link.Name) == "" {
		return "(unreadable)"
	}
	if first, end := c.rels.Rows(link.Name); found == int(end-first)+len(c.rels.Providers(link.Name)) {
		return c.rels.Name(link.Name)
	}
	return c.rels.Target(link).String()
}

// pickVersion chooses among the rows that meet a link: one that is already in the graph, or else the newest.
func (c *Closure) pickVersion(link *catalog.Link, rows []catalog.RowID) catalog.RowID {
	newest := rows[0]
	rows = slices.DeleteFunc(rows, func(row catalog.RowID) bool { return c.rels.NameOf(row) != link.Name })
	if len(rows) == 1 {
		return newest
	}
	// A range is written as two clauses, which one version must meet.
	links := c.rels.Links(link.From)
	for i := range links {
		if bound := &links[i]; bound.Name == link.Name && c.isFirm(bound) {
			target := c.rels.Target(bound)
			rows = slices.DeleteFunc(rows, func(row catalog.RowID) bool { return !target.Allows(c.cat.Row(row).Version) })
		}
	}
	if len(rows) == 0 {
		return newest
	}
	return rows[max(0, slices.IndexFunc(rows, func(row catalog.RowID) bool { return c.byRow[row] != 0 }))]
}

func (c *Closure) followProviders(v, depth int32) {
	asked := c.vertices[v].cause
	if asked != nil {
		c.matches = c.rels.Matches(c.matches[:0], asked)
		slices.Sort(c.matches)
	}
	c.connectNewest(v, depth, c.rels.Providers(c.vertices[v].name), func(link *catalog.Link) bool {
		_, meets := slices.BinarySearch(c.matches, link.From)
		return asked == nil || meets
	})
}

func (c *Closure) followDependents(v, depth int32) {
	at := c.vertices[v]
	// What a package asks of itself says nothing about who needs it.
	self := at.name
	if at.cause != nil {
		self = c.rels.NameOf(at.cause.From)
	}
	wanted := func(link *catalog.Link) bool { return c.follows(link) && c.rels.NameOf(link.From) != self }
	c.connectNewest(v, depth, c.rels.Mentions(at.name), wanted)
	if at.row == NoRow {
		return
	}
	links := c.rels.Links(at.row)
	for i := range links {
		link := &links[i]
		if link.Kind == relation.Provides && link.Name != at.name &&
			slices.ContainsFunc(c.rels.Mentions(link.Name), func(l *catalog.Link) bool { return wanted(l) && !c.excludes(l.From) }) {
			c.connect(v, c.nameVertex(Virtual, link.Name, c.rels.Name(link.Name), link, depth), link)
		}
	}
}

// connectNewest leads to the owners of some links, which are in row order: to the newest version of each.
func (c *Closure) connectNewest(v, depth int32, links []*catalog.Link, wanted func(*catalog.Link) bool) {
	last := NoRow
	for _, link := range links {
		older := last != NoRow && link.From != last && c.rels.NameOf(link.From) == c.rels.NameOf(last)
		if !older && wanted(link) && !c.excludes(link.From) {
			last = link.From
			c.connect(v, c.rowVertex(last, depth), link)
		}
	}
}
