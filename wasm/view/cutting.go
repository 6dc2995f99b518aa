package view

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/parser"
	"debscope/parser/deb822"
	"debscope/wasm/parcel"
)

// mostTries bounds the attempts to make stanzas fit.
const mostTries = 12

// longDescription stands among the omitted fields for all of a description but its first line.
const longDescription = "the long description"

// packRows carries every stanza of some rows, each under its file. It leaves out the largest fields until they fit, but
// none of those that are needed.
func (s *sharing) packRows(cat *catalog.Catalog, rows []catalog.RowID, needed ...string) {
	if len(rows) == 0 || len(rows) > mostStanzas {
		return
	}
	spare := spareFields(cat, rows, append(needed, "Package", "Version", "Architecture", "Status"))
	for n := range min(len(spare), mostTries) {
		if s.pack(s.cutRows(cat, rows, spare[:n])) {
			return
		}
	}
	s.pack(s.cutRows(cat, rows, spare))
}

// spareFields lists the fields that may be left out, largest first.
func spareFields(cat *catalog.Catalog, rows []catalog.RowID, needed []string) []string {
	sizes := map[string]int{}
	for _, row := range rows {
		conflicting := conflictingFields(cat, row)
		for _, e := range cat.Entries(row) {
			if _, long, has := strings.Cut(e.Description(), "\n"); has {
				sizes[longDescription] += len(long)
			}
			for f := range e.Fields() {
				if strings.EqualFold(f.Name, parser.FieldDescription.String()) {
					f.Value = parser.Synopsis(f.Value)
				}
				if !hasName(needed, f.Name) && !hasName(conflicting, f.Name) {
					sizes[f.Name] += len(f.Value)
				}
			}
		}
	}
	return slices.SortedFunc(maps.Keys(sizes), func(a, b string) int { return cmp.Or(sizes[b]-sizes[a], strings.Compare(a, b)) })
}

// conflictingFields are the hashes of a row whose stanzas disagree on them.
func conflictingFields(cat *catalog.Catalog, row catalog.RowID) []string {
	if !cat.HashesDiffer(row) {
		return nil
	}
	return each(parser.Algorithms(), func(a parser.Algorithm) string { return a.Field().String() })
}

func hasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

func (s *sharing) cutRows(cat *catalog.Catalog, rows []catalog.RowID, omitted []string) *parcel.Excerpt {
	excerpt := &parcel.Excerpt{Omitted: omitted}
	conflicting := each(rows, func(row catalog.RowID) []string { return conflictingFields(cat, row) })
	for _, file := range cat.Files {
		list := parcel.List{Name: s.Owner(file).LabelWithoutFolder(), Kind: string(file.Kind)}
		for i, row := range rows {
			for _, e := range cat.Entries(row) {
				if e.File != file {
					continue
				}
				set := additions(e)
				if slices.Contains(omitted, longDescription) && e.Description() != "" {
					set = withSynopsis(set, e.Description())
				}
				excerpt.Text = appendRewritten(excerpt.Text, e, set, func(name string) bool { return hasName(omitted, name) && !hasName(conflicting[i], name) })
				list.Stanzas++
			}
		}
		// A table's default columns depend on its files, even on those that have none of its rows.
		if _, isTable := s.model.(*Table); isTable || list.Stanzas > 0 {
			excerpt.Lists = append(excerpt.Lists, list)
		}
	}
	return excerpt
}

func withSynopsis(set []deb822.Field, description string) []deb822.Field {
	synopsis := fieldOf(parser.FieldDescription, parser.Synopsis(description))
	return append(slices.DeleteFunc(set, func(f deb822.Field) bool { return f.Name == synopsis.Name }), synopsis)
}
