package view

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"

	"debscope/inspect/install"
	"debscope/inspect/words"
	"debscope/wasm/workspace"
)

// A Format is a way to save a view.
type Format struct {
	ID        string `json:"id"`
	Label     string `json:"label"`
	Extension string `json:"extension"`
}

func formatsOf(view string) []Format {
	known := map[string]Format{
		"csv":    {"csv", "CSV, for a spreadsheet", "csv"},
		"json":   {"json", "JSON", "json"},
		"deb822": {"deb822", "Stanzas (deb822)", "txt"},
		"sha256": {"sha256", "Carry-in list, for sha256sum -c", "sha256"},
		"md":     {"md", "Markdown report", "md"},
		"dot":    {"dot", "DOT, for Graphviz", "dot"},
		"svg":    {"svg", "SVG picture", "svg"},
	}
	return each(routes()[view].formats, func(id string) Format { return known[id] })
}

// The ways in which a model can be saved, beside JSON.
type (
	// A listing gives a slice of structs, whose plain fields become columns.
	listing   interface{ listed() any }
	asStanzas interface{ stanzas() []byte }
	asReport  interface{ markdown() []byte }
	asDot     interface{ dot() []byte }
)

// Export returns all of a route's content, not only its first page, in a format. The page draws SVG itself.
func Export(w *workspace.Workspace, route, format string) ([]byte, error) {
	r := parseRoute(route)
	e, known := routes()[r.view]
	if known && (!slices.Contains(e.formats, format) || format == "svg") {
		return nil, fmt.Errorf("this view cannot be saved as %q%s", format, words.Prefixed("; it has ", words.List(e.formats)))
	}
	r.params.Del("offset")
	r.params.Set("limit", strconv.Itoa(math.MaxInt32))
	if e.model == reflect.TypeFor[Table]() {
		// A table is written straight from the catalog, which spares a model of every row.
		r.params.Set("limit", "0")
	}
	model, err := r.answer(w, false)
	if err != nil {
		return nil, err
	}
	table, isTable := model.(*Table)
	switch {
	case format == "csv" && isTable:
		return table.csv(), nil
	case format == "json" && isTable:
		return table.json(), nil
	case format == "csv":
		return listCSV(model.(listing).listed()), nil
	case format == "deb822":
		return model.(asStanzas).stanzas(), nil
	case format == "sha256":
		p := model.(*Install).planning
		return []byte(install.CarryIn(p.scope.Catalog, p.plan.Steps)), nil
	case format == "md":
		return model.(asReport).markdown(), nil
	case format == "dot":
		return model.(asDot).dot(), nil
	}
	return JSON(model)
}

func (v *Dependents) listed() any { return v.Rows }
func (v *Files) listed() any      { return v.Files }
func (v *Graph) listed() any      { return v.Edges }
func (v *Keys) listed() any       { return v.Rows }
func (v *Package) listed() any    { return v.Fields }
func (v *Review) listed() any     { return v.Artifacts }
func (v *Source) listed() any     { return v.Fields }

func (v *Table) stanzas() []byte      { return stanzasOf(v.cat, v.rows, nil) }
func (v *Dependents) stanzas() []byte { return stanzasOf(v.cat, each(v.links, linkSource), nil) }
func (v *Package) stanzas() []byte    { return firstStanza(v.Stanzas) }
func (v *Source) stanzas() []byte     { return firstStanza(v.Stanzas) }
func (v *Review) stanzas() []byte     { return []byte(v.doc.WholeText()) }
func (v *Text) stanzas() []byte       { return []byte(v.doc.WholeText()) }

func firstStanza(stanzas []Stanza) []byte {
	if len(stanzas) == 0 {
		return nil
	}
	return stanzas[0].entry.AppendTo(nil)
}
