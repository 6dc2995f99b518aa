package view

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/inspect/query"
)

// writeRecord writes a line of CSV in which no cell can become a formula.
func writeRecord(sheet *csv.Writer, cells []string) {
	for i, cell := range cells {
		if cells[i] = inert(cell); !utf8.ValidString(cell) {
			cells[i] = strings.ToValidUTF8(cells[i], "\uFFFD")
		}
	}
	_ = sheet.Write(cells) // The buffer below keeps the error.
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

// writeList writes a slice of structs as CSV. Its columns are the fields that hold a text, a number, a flag or a list of texts.
func writeList(out *bufio.Writer, list any) {
	rows, sheet := reflect.ValueOf(list), csv.NewWriter(out)
	var columns []reflect.StructField
	for _, field := range reflect.VisibleFields(rows.Type().Elem()) {
		plain := field.Type.Kind() < reflect.Array || field.Type.Kind() == reflect.String || field.Type == reflect.TypeFor[[]string]()
		if plain && field.IsExported() && field.Tag.Get("csv") != "-" && !strings.HasSuffix(field.Name, "Route") {
			columns = append(columns, field)
		}
	}
	writeRecord(sheet, each(columns, func(column reflect.StructField) string { return column.Name }))
	for i := range rows.Len() {
		pace.Step(i)
		writeRecord(sheet, each(columns, func(column reflect.StructField) string {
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
	sheet.Flush()
}

// value is a cell as it is saved: a size is in bytes.
func (v *Table) value(row catalog.RowID, field *query.Field) (text string, isNumber bool) {
	c := cell(v.scope.Catalog, row, field)
	if c.Bytes != nil {
		return strconv.FormatInt(*c.Bytes, 10), true
	}
	return c.Text, false
}

func (v *Table) writeCSV(out *bufio.Writer) {
	sheet := csv.NewWriter(out)
	cells := each(v.fields, func(f *query.Field) string {
		if f.Type == query.Size {
			return f.Title + " (bytes)"
		}
		return f.Title
	})
	writeRecord(sheet, cells)
	for n, row := range v.rows {
		pace.Step(n)
		for i, field := range v.fields {
			cells[i], _ = v.value(row, field)
		}
		writeRecord(sheet, cells)
	}
	sheet.Flush()
}

// writeJSON gives each row its name, version and architecture, and then its other columns by field.
func (v *Table) writeJSON(out *bufio.Writer) {
	fields := []*query.Field{query.FieldNamed("package"), query.FieldNamed("version"), query.FieldNamed("architecture")}
	keys := []string{`{"name":`, `,"version":`, `,"arch":`}
	for _, field := range v.fields {
		key := field.Name
		switch key {
		case "package", "version", "architecture":
			continue
		case "name", "arch":
			// These keys are taken.
			key = field.Title
		}
		fields, keys = append(fields, field), append(keys, string(appendJSON([]byte(","), key))+":")
	}
	_, _ = fmt.Fprintf(out, `{"total":%d,"rows":[`, v.Total)
	for n, row := range v.rows {
		text := out.AvailableBuffer()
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
		_, _ = out.Write(append(text, '}'))
	}
	_, _ = out.WriteString("\n]}\n")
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
