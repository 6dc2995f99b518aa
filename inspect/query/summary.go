package query

import (
	"cmp"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
)

// A Summary adds up some rows.
type Summary struct {
	Size, InstalledSize int64
	// Facets count the rows by section, priority and architecture.
	Facets []Facet
	// Files counts the rows that each of the catalog's files has, in the catalog's order of files.
	Files []int
}

// A Facet counts rows by the values of a field, commonest first.
type Facet struct {
	Field  *Field
	Counts []Count
	// Longest is the length of the field's longest value, among all the catalog's rows.
	Longest int
}

// A Count is how many rows have a value.
type Count struct {
	Value string
	Rows  int
}

// A dictionary numbers distinct texts.
type dictionary struct {
	ids   map[string]int32
	texts []string
	last  int32
}

func (d *dictionary) id(text string) int32 {
	if d.ids == nil {
		d.ids = map[string]int32{}
	} else if d.texts[d.last] == text {
		return d.last
	}
	id, known := d.ids[text]
	if !known {
		id = int32(len(d.texts))
		d.ids[text], d.texts = id, append(d.texts, text)
	}
	d.last = id
	return id
}

const facetCount = 3

// A summaryIndex has what a summary needs of each row in one place.
type summaryIndex struct {
	fields [facetCount]*Field
	values [facetCount]dictionary
	files  map[*catalog.File]int
	rows   []rowSummary
}

type rowSummary struct {
	size, installedSize int64
	values              [facetCount]int32
	file                int32 // -1 for a row with several stanzas
}

func indexSummary(cat *catalog.Catalog) *summaryIndex {
	s := &summaryIndex{
		fields: [facetCount]*Field{FieldNamed("section"), FieldNamed("priority"), FieldNamed("architecture")},
		files:  map[*catalog.File]int{},
		rows:   make([]rowSummary, cat.Len()),
	}
	for i, file := range cat.Files {
		s.files[file] = i
	}
	size, installedSize := FieldNamed("size"), FieldNamed("installed-size")
	var file *catalog.File
	var fileIndex int32
	for i, e := range cat.InFileOrder() {
		pace.Step(i)
		if e.File != file {
			file, fileIndex = e.File, int32(s.files[e.File])
		}
		r, values := &s.rows[e.Row], [facetCount]string{e.Section, e.Priority, e.Arch}
		r.size, r.installedSize, r.file = e.Size, e.InstalledSize, fileIndex
		if len(cat.Entries(e.Row)) > 1 {
			r.size, r.installedSize, r.file = size.Bytes(cat, e.Row), installedSize.Bytes(cat, e.Row), -1
			for j, field := range s.fields {
				values[j] = field.Of(cat, e.Row)
			}
		}
		r.values = [facetCount]int32{s.values[0].id(values[0]), s.values[1].id(values[1]), s.values[2].id(values[2])}
	}
	return s
}

// Summarise adds up rows. Sizes that are unknown count as nothing.
func (x *Index) Summarise(rows []catalog.RowID) Summary {
	s := x.summary()
	sum := Summary{Files: make([]int, len(x.cat.Files))}
	var counts [facetCount][]int
	for i := range counts {
		counts[i] = make([]int, len(s.values[i].texts))
	}
	for _, row := range rows {
		r := &s.rows[row]
		sum.Size += max(0, r.size)
		sum.InstalledSize += max(0, r.installedSize)
		counts[0][r.values[0]]++
		counts[1][r.values[1]]++
		counts[2][r.values[2]]++
		if r.file >= 0 {
			sum.Files[r.file]++
			continue
		}
		var last *catalog.File
		for _, e := range x.cat.Entries(row) {
			if e.File != last {
				sum.Files[s.files[e.File]]++
			}
			last = e.File
		}
	}
	for i, field := range s.fields {
		facet := Facet{Field: field}
		for id, n := range counts[i] {
			if facet.Longest = max(facet.Longest, len(s.values[i].texts[id])); n > 0 {
				facet.Counts = append(facet.Counts, Count{s.values[i].texts[id], n})
			}
		}
		slices.SortFunc(facet.Counts, func(a, b Count) int { return cmp.Or(b.Rows-a.Rows, strings.Compare(a.Value, b.Value)) })
		sum.Facets = append(sum.Facets, facet)
	}
	return sum
}
