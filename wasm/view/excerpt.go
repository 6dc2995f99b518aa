package view

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/install"
	"debscope/inspect/query"
	"debscope/parser"
	"debscope/parser/relation"
	"debscope/wasm/parcel"
	"debscope/wasm/workspace"
)

// mostStanzas is more than a link could hold, however small they are.
const mostStanzas = 150

// cutExcerpt adds the stanzas that the view needs, if they fit.
func (s *sharing) cutExcerpt() {
	switch model := s.model.(type) {
	case *Package:
		if model.Subject.State == "virtual" {
			s.packRows(model.cat, model.rows, "Provides")
		} else {
			s.packRows(model.cat, model.rows)
		}
	case *Source:
		s.packRows(model.cat, []catalog.RowID{model.row})
	case *Table:
		sorted := model.scope.Index.Field(strings.TrimPrefix(strings.TrimSpace(s.text("sort")), "-"))
		// The heading adds up the sizes.
		shown := each(append(slices.Clip(model.fields), sorted), (*query.Field).Origin)
		s.packRows(model.scope.Catalog, model.rows, append(shown, "Size", "Installed-Size")...)
	case *Graph:
		s.packClosure(s.graphed().Catalog)
	case *Install:
		s.packPlan(model)
	}
}

func (s *sharing) pack(excerpt *parcel.Excerpt) (fits bool) {
	excerpt.Route, s.parcel.Excerpt = s.essence(), excerpt
	if fits = len(excerpt.Text) < parcel.MaxUnpacked/2 && s.length() <= longestLink; !fits {
		s.parcel.Excerpt = nil
	}
	return fits
}

// packClosure carries all that a package leads to, cut down to the fields that matter, but only if the view then
// comes out exactly as it does from the whole files.
func (s *sharing) packClosure(cat *catalog.Catalog) {
	first, end := cat.Named(s.subject)
	var rows []catalog.RowID
	for row := first; row < end; row++ {
		rows = append(rows, row)
	}
	rels, last := cat.Relations(), relation.Depends
	if strings.Contains(s.text("kinds"), "recommends") {
		last = relation.Recommends
	}
	for i := 0; i < len(rows) && len(rows) <= mostStanzas; i++ {
		for _, link := range rels.Links(rows[i]) {
			if link.Kind <= last {
				rows = append(rows, slices.DeleteFunc(rels.Matches(nil, &link), func(row catalog.RowID) bool { return slices.Contains(rows, row) })...)
			}
		}
	}
	if len(rows) > mostStanzas {
		return
	}
	excerpt := excerptOf(cat, rows, []string{"Package", "Version", "Architecture", "Multi-Arch", "Provides", "Pre-Depends", "Depends", last.String(), "Description"})
	if sameModels(s.drawnFrom(excerpt), s.model) {
		s.pack(excerpt)
	}
}

// packPlan carries every version of the plan's packages, if those give the same plan again.
func (s *sharing) packPlan(view *Install) {
	cat := view.planning.scope.Catalog
	var rows []catalog.RowID
	for _, step := range view.planning.plan.Steps {
		for row, end := cat.Named(cat.Row(step.Row).Name); row < end; row++ {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 || len(rows) > mostStanzas {
		return
	}
	excerpt := excerptOf(cat, rows, []string{
		"Package", "Version", "Architecture", "Multi-Arch", "Provides", "Pre-Depends", "Depends", "Recommends",
		"Size", "Installed-Size", "Filename", "SHA256", "Description",
	})
	again, _ := s.drawnFrom(excerpt).(*Install)
	if again != nil && again.Sentence == view.Sentence && sameModels(&again.Remarks, &view.Remarks) && again.Command == view.Command &&
		install.CarryIn(again.planning.scope.Catalog, again.planning.plan.Steps) == install.CarryIn(cat, view.planning.plan.Steps) {
		s.pack(excerpt)
	}
}

// drawnFrom is the model that an excerpt gives for the route, or nil.
func (s *sharing) drawnFrom(excerpt *parcel.Excerpt) any {
	trial := &request{Snapshot: excerptFiles(excerpt), view: s.view, subject: s.subject, params: maps.Clone(s.params), used: usedFiles{}}
	trial.params.Del("in")
	model, _ := trial.draw()
	return model
}

func sameModels(a, b any) bool {
	first, _ := JSON(a)
	second, _ := JSON(b)
	return bytes.Equal(first, second)
}

// excerptOf writes rows as one index, with only some fields and the first line of the description.
func excerptOf(cat *catalog.Catalog, rows []catalog.RowID, only []string) *parcel.Excerpt {
	var text []byte
	for _, row := range rows {
		text = appendRewritten(text, cat.Row(row), withSynopsis(nil, cat.Description(row)), func(name string) bool { return !hasName(only, name) })
	}
	return &parcel.Excerpt{Text: text}
}

// essence is the route without the parameters that only change how its data is shown, and without some more.
func (r *request) essence(also ...string) string {
	params := maps.Clone(r.params)
	for _, name := range append(also, "with", "src", "in", "offset", "limit", "sort", "columns", "depth", "open", "fold", "select", "implied", "as", "why") {
		params.Del(name)
	}
	return routeOfParams(r.view, r.subject, params)
}

// excerptFiles opens an excerpt by itself, so that it never meets the user's files.
func excerptFiles(e *parcel.Excerpt) *workspace.Snapshot {
	doc, err := readCarried(e.Text)
	if err != nil {
		return workspace.OfExcerpt(nil, nil)
	}
	lists, rest := e.Lists, doc.Packages
	if len(lists) == 0 {
		lists = []parcel.List{{Name: "the sender's index", Kind: string(doc.Kind), Stanzas: len(rest)}}
	}
	return workspace.OfExcerpt(doc, each(lists, func(list parcel.List) *catalog.File {
		own := rest[:max(0, min(list.Stanzas, len(rest)))]
		rest = rest[len(own):]
		return &catalog.File{Name: list.Name, Kind: parser.Kind(list.Kind), Packages: own}
	}))
}
