package view

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/install"
	"debscope/parser"
	"debscope/parser/deb822"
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
		if len(model.Stanzas) > 0 {
			s.packOne(model.Stanzas[0].entry)
		}
	case *Source:
		s.packOne(model.Stanzas[0].entry)
	case *Table:
		if model.Total > 0 && model.Total <= mostStanzas {
			s.pack(stanzasOf(model.cat, model.rows, nil), nil)
		}
	case *Graph:
		s.packClosure(s.graphed().Catalog)
	case *Install:
		s.packPlan(model)
	}
}

func (s *sharing) pack(text []byte, omitted []string) (fits bool) {
	s.parcel.Excerpt = &parcel.Excerpt{Route: s.essence(), Text: text, Omitted: omitted}
	if fits = len(text) < parcel.MaxUnpacked/2 && s.length() <= longestLink; !fits {
		s.parcel.Excerpt = nil
	}
	return fits
}

// mostOmitted bounds the attempts to make a stanza fit.
const mostOmitted = 12

// packOne leaves out a stanza's largest fields until it fits.
func (s *sharing) packOne(e catalog.Entry) {
	fields := slices.Collect(e.Fields())
	for i := range fields {
		if strings.EqualFold(fields[i].Name, parser.FieldDescription.String()) {
			fields[i].Value = e.Description()
		}
	}
	var omitted []string
	for len(omitted) < mostOmitted && !s.pack(deb822.AppendStanza(nil, slices.Values(fields)), omitted) {
		largest := slices.MaxFunc(fields, func(a, b deb822.Field) int { return len(a.Value) - len(b.Value) })
		if slices.Contains([]string{"package", "version", "architecture"}, strings.ToLower(largest.Name)) {
			return
		}
		fields, omitted = slices.DeleteFunc(fields, func(f deb822.Field) bool { return f == largest }), append(omitted, largest.Name)
	}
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
	text := stanzasOf(cat, rows, []string{"Package", "Version", "Architecture", "Multi-Arch", "Provides", "Pre-Depends", "Depends", last.String(), "Description"})
	if sameModels(s.drawnFrom(text), s.model) {
		s.pack(text, nil)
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
	text := stanzasOf(cat, rows, []string{
		"Package", "Version", "Architecture", "Multi-Arch", "Provides", "Pre-Depends", "Depends", "Recommends",
		"Size", "Installed-Size", "Filename", "SHA256", "Description",
	})
	again, _ := s.drawnFrom(text).(*Install)
	if again != nil && again.Sentence == view.Sentence && sameModels(&again.Remarks, &view.Remarks) && again.Command == view.Command &&
		install.CarryIn(again.planning.scope.Catalog, again.planning.plan.Steps) == install.CarryIn(cat, view.planning.plan.Steps) {
		s.pack(text, nil)
	}
}

// drawnFrom is the model that an excerpt gives for the route, or nil.
func (s *sharing) drawnFrom(text []byte) any {
	trial := &request{Snapshot: excerptFiles(text), view: s.view, subject: s.subject, params: maps.Clone(s.params), used: usedFiles{}}
	trial.params.Del("in")
	model, _ := trial.draw()
	return model
}

func sameModels(a, b any) bool {
	first, _ := JSON(a)
	second, _ := JSON(b)
	return bytes.Equal(first, second)
}

// stanzasOf writes rows as an index: whole, or with only some fields and the first line of the description.
func stanzasOf(cat *catalog.Catalog, rows []catalog.RowID, only []string) []byte {
	var text []byte
	for _, row := range rows {
		e := cat.Row(row)
		if only == nil {
			text = e.AppendTo(text)
			continue
		}
		text = deb822.AppendStanza(text, func(yield func(deb822.Field) bool) {
			for f := range e.Fields() {
				if f.Name == parser.FieldDescription.String() {
					f.Value = cat.Synopsis(row)
				}
				if slices.ContainsFunc(only, func(name string) bool { return strings.EqualFold(name, f.Name) }) && !yield(f) {
					return
				}
			}
		})
	}
	return text
}

// essence is the route without the parameters that only change how its data is shown.
func (r *request) essence() string {
	params := maps.Clone(r.params)
	for _, name := range []string{"with", "src", "in", "offset", "limit", "sort", "columns", "depth", "open", "fold", "select", "implied", "as", "why"} {
		params.Del(name)
	}
	return routeOfParams(r.view, r.subject, params)
}

// excerptFiles opens an excerpt by itself, so that it never meets the user's files.
func excerptFiles(text []byte) *workspace.Snapshot {
	input := workspace.Input{Name: "excerpt from a link", Content: workspace.Bytes(text), Accepted: new(false)}
	return workspace.New(func(workspace.Status) {}).Open([]workspace.Input{input}, nil)
}
