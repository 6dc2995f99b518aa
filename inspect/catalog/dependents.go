package catalog

import (
	"slices"

	"debscope/parser/relation"
	"debscope/parser/version"
)

// Offers lists a name and everything that one version of it provides.
func (r *Relations) Offers(name NameID, ofVersion string) []NameID {
	var provided []NameID
	for row, end := r.Rows(name); row < end; row++ {
		if version.Compare(r.cat.Row(row).Version, ofVersion) != 0 {
			continue
		}
		for i := range r.links[row] {
			if link := &r.links[row][i]; link.Kind == relation.Provides && link.Name != name {
				provided = append(provided, link.Name)
			}
		}
	}
	slices.Sort(provided)
	return append([]NameID{name}, slices.Compact(provided)...)
}

// Dependents finds the other packages whose relations of the given kinds name this one, or something that one version
// of it provides, in any alternative and whatever version they ask for. It gives one link for each, in name order, and a
// direct one if there is.
func (r *Relations) Dependents(name NameID, ofVersion string, kinds ...relation.Kind) []*Link {
	var wanted uint32
	for _, kind := range kinds {
		wanted |= 1 << kind
	}
	var found []*Link
	offers := r.Offers(name, ofVersion)
	seen := make([]uint64, len(r.firstRow)/64+1)
	inOrder := true
	for _, offer := range offers {
		for _, link := range r.Mentions(offer) {
			if wanted&(1<<link.Kind) == 0 {
				continue
			}
			if from := r.rowName[link.From]; from != name && seen[from/64]&(1<<(from%64)) == 0 {
				seen[from/64] |= 1 << (from % 64)
				inOrder = inOrder && (len(found) == 0 || found[len(found)-1].From < link.From)
				found = append(found, link)
			}
		}
	}
	if !inOrder {
		slices.SortFunc(found, func(a, b *Link) int { return int(a.From - b.From) })
	}
	return found
}
