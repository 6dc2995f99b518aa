package view

import (
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/query"
)

// A Facet counts a table's rows by one field.
type Facet struct {
	Title string `json:"title"`
	// Param is the parameter that a click changes.
	Param  string       `json:"param"`
	Values []FacetValue `json:"values"`
	// Others is the number of rarer values that are not listed.
	Others int `json:"others"`
}

// A FacetValue is one value's count, and the filter for it.
type FacetValue struct {
	Label  string `json:"label"`
	Count  int    `json:"count"`
	Active bool   `json:"active"`
	// Toggle is the parameter's value after a click, which adds the filter or takes it away.
	Toggle string `json:"toggle"`
}

const maxFacetValues = 200

func (r *request) facets(cat *catalog.Catalog, summary query.Summary) []Facet {
	var facets []Facet
	for _, counted := range summary.Facets {
		counts := counted.Counts[:min(len(counted.Counts), maxFacetValues)]
		facet := Facet{Title: counted.Field.Title, Param: "q", Others: len(counted.Counts) - len(counts)}
		facet.Values = each(counts, func(c query.Count) FacetValue {
			value := FacetValue{Label: c.Value, Count: c.Rows}
			value.Toggle, value.Active = query.Toggle(r.text("q"), query.Equals(counted.Field.Name, c.Value))
			if c.Value == "" {
				value.Label = "(none)"
			}
			return value
		})
		facets = append(facets, facet)
	}
	byFile := Facet{Title: "File", Param: "in"}
	for i, file := range cat.Files {
		own := r.Owner(file).ID()
		value := FacetValue{Label: file.Name, Count: summary.Files[i], Toggle: own}
		if ids := r.list("in"); slices.Contains(ids, own) {
			value.Active = true
			value.Toggle = strings.Join(slices.DeleteFunc(ids, func(id string) bool { return id == own }), ",")
		}
		if value.Count > 0 || value.Active {
			byFile.Values = append(byFile.Values, value)
		}
	}
	return append(facets, byFile)
}
