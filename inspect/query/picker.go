package query

import (
	"slices"

	"debscope/inspect/catalog"
)

// Picker returns a function that picks the stanza of one of the rows that answers a query best: one that matches it
// alone, and then the one that matches most of its terms. Of equals it takes the first.
func (x *Index) Picker(q *Query, rows []catalog.RowID) func(catalog.RowID) catalog.Entry {
	if len(q.terms) == 0 || len(x.cat.InFileOrder()) == x.cat.Len() {
		return x.cat.Row
	}
	rows = slices.DeleteFunc(slices.Clone(rows), func(row catalog.RowID) bool { return len(x.cat.Entries(row)) == 1 })
	apart := NewIndex(x.cat.Apart(rows))
	// A name must mean the same field among these few stanzas as among all.
	apart.has = x.has
	scores := make([]int, apart.cat.Len())
	score := func(n node, points int) {
		for _, row := range n.match(apart, fullSet(len(scores))).appendTo(nil) {
			scores[row] += points
		}
	}
	score(q.root, len(q.terms))
	for _, t := range q.terms {
		if !t.negated {
			score(t, 1)
		}
	}
	best := make([]int, x.cat.Len())
	for _, row := range rows {
		own := scores[:len(x.cat.Entries(row))]
		best[row], scores = slices.Index(own, slices.Max(own)), scores[len(own):]
	}
	return func(row catalog.RowID) catalog.Entry { return x.cat.Entries(row)[best[row]] }
}
