package view

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/inspect/query"
)

// A sheet is CSV in which no cell can become a formula.
type sheet struct {
	text   bytes.Buffer
	writer *csv.Writer
}

func newSheet() *sheet {
	s := &sheet{}
	s.writer = csv.NewWriter(&s.text)
	return s
}

func (s *sheet) add(cells []string) {
	for i, cell := range cells {
		cells[i] = inert(cell)
	}
	_ = s.writer.Write(cells) // Writing to memory cannot fail.
}

func (s *sheet) bytes() []byte {
	s.writer.Flush()
	return bytes.ToValidUTF8(s.text.Bytes(), []byte("\uFFFD"))
}

// inert puts an apostrophe before whatever a spreadsheet would compute: at a cell's start, and after a semicolon or tab,
// where some languages' settings start a new cell.
func inert(cell string) string {
	if strings.IndexByte(cell, ';') < 0 && strings.IndexByte(cell, '\t') < 0 {
		return inertStart(cell)
	}
	var text strings.Builder
	for cell != "" {
		end := len(cell)
		if i := strings.IndexAny(cell, ";\t"); i >= 0 {
			end = i + 1
		}
		text.WriteString(inertStart(cell[:end]))
		cell = cell[end:]
	}
	return text.String()
}

func inertStart(cell string) string {
	for i := range len(cell) {
		switch cell[i] {
		case '=', '+', '-', '@':
			return "'" + cell
		case ' ', '"', '\r', '\n':
		default:
			return cell
		}
	}
	return cell
}

// listCSV writes a slice of structs. Its columns are the fields that hold a text, a number, a flag or a list of texts.
func listCSV(list any) []byte {
	rows, s := reflect.ValueOf(list), newSheet()
	var columns []reflect.StructField
	for _, field := range reflect.VisibleFields(rows.Type().Elem()) {
		plain := field.Type.Kind() < reflect.Array || field.Type.Kind() == reflect.String || field.Type == reflect.TypeFor[[]string]()
		if plain && field.IsExported() && field.Tag.Get("csv") != "-" && !strings.HasSuffix(field.Name, "Route") {
			columns = append(columns, field)
		}
	}
	s.add(each(columns, func(column reflect.StructField) string { return column.Name }))
	for i := range rows.Len() {
		pace.Step(i)
		s.add(each(columns, func(column reflect.StructField) string {
			switch value := rows.Index(i).FieldByIndex(column.Index); value.Kind() {
			case reflect.String:
				return value.String()
			case reflect.Slice:
				return strings.Join(value.Interface().([]string), ", ")
			default:
				return fmt.Sprint(value.Interface())
			}
		}))
	}
	return s.bytes()
}

// value is a cell as it is saved: a size is in bytes.
func (v *Table) value(row catalog.RowID, field *query.Field) (text string, isNumber bool) {
	c := cell(v.cat, row, field)
	if c.Bytes != nil {
		return strconv.FormatInt(*c.Bytes, 10), true
	}
	return c.Text, false
}

func (v *Table) csv() []byte {
	s := newSheet()
	cells := each(v.fields, func(f *query.Field) string {
		if f.Type == query.Size {
			return f.Title + " (bytes)"
		}
		return f.Title
	})
	s.add(cells)
	for n, row := range v.rows {
		pace.Step(n)
		for i, field := range v.fields {
			cells[i], _ = v.value(row, field)
		}
		s.add(cells)
	}
	return s.bytes()
}

// json gives each row its name, version and architecture, and then its other columns by field.
func (v *Table) json() []byte {
	fields := []*query.Field{query.FieldNamed("package"), query.FieldNamed("version"), query.FieldNamed("architecture")}
	keys := []string{`{"name":`, `,"version":`, `,"arch":`}
	for _, field := range v.fields {
		if field.Name != "package" && field.Name != "version" && field.Name != "architecture" {
			fields, keys = append(fields, field), append(keys, string(appendJSON([]byte(","), field.Name))+":")
		}
	}
	text := fmt.Appendf(make([]byte, 0, 32*len(fields)*len(v.rows)), `{"total":%d,"rows":[`, v.Total)
	for n, row := range v.rows {
		if pace.Step(n); n > 0 {
			text = append(text, ',')
		}
		text = append(text, '\n')
		for i, field := range fields {
			text = append(text, keys[i]...)
			if value, isNumber := v.value(row, field); isNumber {
				text = append(text, value...)
			} else {
				text = appendJSON(text, value)
			}
		}
		text = append(text, '}')
	}
	return append(text, "\n]}\n"...)
}

// appendJSON spares plain ASCII the encoder, whose cost for each call would be most of an export's.
func appendJSON(text []byte, value string) []byte {
	for i := range len(value) {
		if c := value[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			quoted, _ := json.Marshal(value)
			return append(text, quoted...)
		}
	}
	return append(append(append(text, '"'), value...), '"')
}
