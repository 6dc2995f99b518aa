package view

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strconv"

	"debscope/inspect/catalog"
	"debscope/inspect/install"
	"debscope/inspect/pace"
	"debscope/inspect/words"
	"debscope/parser"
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
	asStanzas interface{ writeStanzas(out *bufio.Writer) }
	asReport  interface{ markdown() []byte }
	asDot     interface{ dot() []byte }
)

// exportChunk is how much is written at a time. A whole export may be as large as all the open text.
const exportChunk = 1 << 20

// Export writes all of a route's content, not only its first page, in a format. The page draws SVG itself.
func Export(to io.Writer, w *workspace.Workspace, route, format string) error {
	r := parseRoute(route)
	e, known := routes()[r.view]
	if known && (!slices.Contains(e.formats, format) || format == "svg") {
		return fmt.Errorf("this view cannot be saved as %q%s", format, words.Prefixed("; it has ", words.List(e.formats)))
	}
	r.params.Del("offset")
	r.params.Set("limit", strconv.Itoa(math.MaxInt32))
	if e.model == reflect.TypeFor[Table]() {
		// A table is written straight from the catalog, which spares a model of every row.
		r.params.Set("limit", "0")
	}
	model, err := r.answer(w, false)
	if err != nil {
		return err
	}
	// The buffer keeps the first error for Flush.
	out := bufio.NewWriterSize(to, exportChunk)
	table, isTable := model.(*Table)
	var text []byte
	switch {
	case format == "csv" && isTable:
		table.writeCSV(out)
	case format == "json" && isTable:
		table.writeJSON(out)
	case format == "csv":
		writeList(out, model.(listing).listed())
	case format == "deb822":
		model.(asStanzas).writeStanzas(out)
	case format == "sha256":
		p := model.(*Install).planning
		text = []byte(install.CarryIn(p.scope.Catalog, p.plan.Steps))
	case format == "md":
		text = model.(asReport).markdown()
	case format == "dot":
		text = model.(asDot).dot()
	default:
		text, err = JSON(model)
	}
	_, _ = out.Write(text)
	return cmp.Or(err, out.Flush())
}

func (v *Dependents) listed() any { return v.Rows }
func (v *Files) listed() any      { return v.Files }
func (v *Graph) listed() any      { return v.Edges }
func (v *Keys) listed() any       { return v.Rows }
func (v *Package) listed() any    { return v.Fields }
func (v *Review) listed() any     { return v.Artifacts }
func (v *Source) listed() any     { return v.Fields }

func (v *Table) writeStanzas(out *bufio.Writer) {
	writeRows(out, v.scope.Catalog, v.rows, v.scope.Index.Picker(v.query, v.rows))
}

func (v *Dependents) writeStanzas(out *bufio.Writer) {
	writeRows(out, v.cat, each(v.links, linkSource), v.cat.Row)
}
func (v *Package) writeStanzas(out *bufio.Writer) { writeDistinct(out, v.Stanzas) }
func (v *Source) writeStanzas(out *bufio.Writer)  { writeDistinct(out, v.Stanzas) }
func (v *Review) writeStanzas(out *bufio.Writer)  { _, _ = out.WriteString(v.doc.WholeText()) }
func (v *Text) writeStanzas(out *bufio.Writer)    { _, _ = out.WriteString(v.doc.WholeText()) }

func (v *Install) writeStanzas(out *bufio.Writer) {
	cat := v.planning.scope.Catalog
	writeRows(out, cat, each(v.planning.listed(), func(i int) catalog.RowID { return v.planning.plan.Steps[i].Row }), cat.Row)
}

func writeRows(out *bufio.Writer, cat *catalog.Catalog, rows []catalog.RowID, pick func(catalog.RowID) catalog.Entry) {
	for i, row := range rows {
		pace.Step(i)
		writeStanza(out, pick(row), cat.Entries(row))
	}
}

// writeDistinct writes a row's first stanza, and each that gives other hashes than those before it.
func writeDistinct(out *bufio.Writer, stanzas []Stanza) {
	row := each(stanzas, func(s Stanza) catalog.Entry { return s.entry })
	var written []catalog.Entry
	for _, e := range row {
		if !slices.ContainsFunc(written, func(other catalog.Entry) bool { return !e.Differs(other) }) {
			written = append(written, e)
			writeStanza(out, e, row)
		}
	}
}

// writeStanza writes one of a row's stanzas, with the Status that another of them gives.
func writeStanza(out *bufio.Writer, e catalog.Entry, row []catalog.Entry) {
	set := additions(e)
	if i := slices.IndexFunc(row, isInStatus); i >= 0 && !isInStatus(e) {
		set = append(set, fieldOf(parser.FieldStatus, row[i].Get(parser.FieldStatus)))
	}
	_, _ = out.Write(appendRewritten(out.AvailableBuffer(), e, set, nil))
}

func isInStatus(e catalog.Entry) bool { return e.File.Kind == parser.KindStatus }
