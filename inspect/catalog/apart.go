package catalog

// Apart gives each stanza of some rows a row of its own, in the same order, so that a search can tell them apart. The
// result serves for nothing else.
func (c *Catalog) Apart(rows []RowID) *Catalog {
	apart := &Catalog{Files: c.Files, rowStart: []int32{0}}
	for _, row := range rows {
		for _, e := range c.Entries(row) {
			apart.placed = append(apart.placed, Placed{e, RowID(len(apart.entries)), true})
			apart.entries = append(apart.entries, e)
			apart.rowStart = append(apart.rowStart, int32(len(apart.entries)))
		}
	}
	return apart
}
