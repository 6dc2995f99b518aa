package view

import (
	"errors"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/query"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/deb822"
	"debscope/wasm/workspace"
)

// Table is the packages that match a search.
type Table struct {
	Total int `json:"total"`
	// Of is the number of rows before the search.
	Of            int      `json:"of"`
	Size          int64    `json:"size"`
	InstalledSize int64    `json:"installedSize"`
	Columns       []Column `json:"columns"`
	Rows          []Row    `json:"rows"`
	Facets        []Facet  `json:"facets"`
	// Mentions are the other places that have a hash or file name that was searched for.
	Mentions []Mention `json:"mentions"`
	// Repaired lists the files in the table that are mended copies.
	Repaired []File `json:"repaired"`
	// Hint explains a search that may not do what was meant.
	Hint string `json:"hint,omitempty"`
	// Excerpt is set if the rows come from a link.
	Excerpt bool `json:"excerpt,omitzero"`

	scope  *workspace.Scope
	query  *query.Query
	rows   []catalog.RowID
	fields []*query.Field
}

// A Column is a field that a table shows.
type Column struct {
	Field string     `json:"field"`
	Title string     `json:"title"`
	Type  query.Type `json:"type"`
	// Longest is the length of its longest value, where that is known.
	Longest int `json:"longest,omitzero"`
}

func column(field *query.Field, summary query.Summary) Column {
	c := Column{Field: field.Name, Title: field.Title, Type: field.Type}
	for _, facet := range summary.Facets {
		if facet.Field.ID == field.ID {
			c.Longest = facet.Longest
		}
	}
	return c
}

// A Row is one name, version and architecture.
type Row struct {
	Ref
	// Cells follow the table's columns.
	Cells []Cell   `json:"cells"`
	Files []string `json:"files"`
	// Conflict is set if its stanzas give different hashes.
	Conflict bool `json:"conflict,omitzero"`
}

// A Cell is a value on one line.
type Cell struct {
	Text string `json:"text"`
	// Bytes is set if the text is a size.
	Bytes *int64 `json:"bytes,omitempty"`
}

// A search is what decides a table's rows and their order.
type search struct {
	text, sort string
	newest     bool
}

type result struct {
	query   *query.Query
	rows    []catalog.RowID
	summary query.Summary
	absent  []string
}

func packages(r *request) (*Table, error) {
	scope := r.everything()
	// Elsewhere arch=all names a row whose relations lead to every architecture, and so narrows nothing.
	if r.text("arch") == "all" {
		scope = r.Scope(r.withTranslations(scope.Files), "all")
	}
	return r.table(scope, r.packageColumns())
}

func sources(r *request) (*Table, error) {
	return r.table(r.sources(), []string{"version", "architecture", "section", "maintainer", "binary"})
}

func (r *request) packageColumns() []string {
	columns := []string{"version", "architecture", "section", "size", "installed-size", "description"}
	if len(listsOf(r.chosenFiles(), parser.KindStatus)) > 0 {
		columns = slices.Insert(columns, 2, "@state")
	}
	if len(r.packageFiles()) > 1 {
		columns = append(columns, "@file")
	}
	return columns
}

func (r *request) table(scope *workspace.Scope, defaultColumns []string) (*Table, error) {
	found, err := r.search(scope)
	if err != nil {
		return nil, err
	}
	fields := r.columns(scope.Index, defaultColumns)
	table := &Table{
		scope: scope, query: found.query, rows: found.rows, fields: fields, Excerpt: r.excerpt != nil,
		Total: len(found.rows), Of: scope.Len(), Size: found.summary.Size, InstalledSize: found.summary.InstalledSize,
		Columns: each(fields, func(f *query.Field) Column { return column(f, found.summary) }),
		Facets:  r.facets(scope.Catalog, found.summary), Mentions: r.mentions(),
	}
	if table.Excerpt {
		table.Facets = nil
	}
	for _, index := range scope.Files {
		if file := r.Owner(index); file.Doc != nil && file.Doc.Repair != nil {
			table.Repaired = append(table.Repaired, r.describeFile(file))
		}
	}
	table.Rows = page(r, found.rows, func(row catalog.RowID) Row {
		return Row{
			Ref:      r.ref(scope.Catalog, row),
			Cells:    each(fields, func(f *query.Field) Cell { return cell(scope.Catalog, row, f) }),
			Files:    fileNames(scope.Catalog, row),
			Conflict: scope.HashesDiffer(row),
		}
	})
	if len(found.absent) > 0 && scope.Len() > 0 && !table.Excerpt {
		table.Hint = "No open package has a field named " + words.List(found.absent) + ". To search for text with a colon in it, put it in quotes."
	}
	return table, nil
}

// columns always starts with the name, which is the row's link.
func (r *request) columns(index *query.Index, defaults []string) []*query.Field {
	if r.params.Has("columns") {
		defaults = r.list("columns")
	}
	fields := []*query.Field{query.FieldNamed("package")}
	for _, name := range defaults {
		field := index.Field(strings.TrimSpace(name))
		if !slices.ContainsFunc(fields, func(f *query.Field) bool { return f.ID == field.ID }) {
			fields = append(fields, field)
		}
	}
	return fields
}

// query parses q=, and marks what is wrong with it.
func (r *request) query() (*query.Query, error) {
	q, err := query.Parse(r.text("q"))
	if bad, ok := errors.AsType[*query.SyntaxError](err); ok {
		text := []rune(r.text("q"))
		mark := &Mark{string(text[:bad.Start]), string(text[bad.Start:bad.End]), string(text[bad.End:])}
		return nil, &Failure{Message: words.Sentence(bad.Error()), Mark: mark}
	}
	return q, err
}

// search keeps its last result, since scrolling asks for the same one page by page.
func (r *request) search(scope *workspace.Scope) (*result, error) {
	q, err := r.query()
	if err != nil {
		return nil, err
	}
	if r.excerpt != nil {
		if q, err = r.withinExcerpt(q); err != nil {
			return nil, err
		}
	}
	s := search{r.text("q"), strings.TrimSpace(r.text("sort")), r.flag("newest", false)}
	return workspace.Memo(scope, "search", s, func() *result {
		found := &result{query: q, rows: scope.Index.Search(q, s.newest), absent: scope.Index.Absent(q)}
		found.summary = scope.Index.Summarise(found.rows)
		if field, descending := strings.CutPrefix(s.sort, "-"); field != "" {
			scope.Index.Sort(found.rows, scope.Index.Field(field), descending)
		}
		return found
	}), nil
}

func cell(cat *catalog.Catalog, row catalog.RowID, field *query.Field) Cell {
	text := field.Of(cat, row)
	switch {
	case field.Name == "description":
		return Cell{Text: parser.Synopsis(text)}
	case field.ID == "@file":
		return Cell{Text: strings.Join(fileNames(cat, row), ", ")}
	case field.Type == query.Size:
		if bytes := field.Bytes(cat, row); bytes != parser.UnknownSize {
			return Cell{text, &bytes}
		}
	}
	return Cell{Text: deb822.Unfold(text)}
}

func fileNames(cat *catalog.Catalog, row catalog.RowID) []string {
	files := slices.Compact(each(cat.Entries(row), func(e catalog.Entry) *catalog.File { return e.File }))
	return each(files, func(file *catalog.File) string { return file.Name })
}
