package view

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"debscope/inspect/catalog"
	"debscope/parser"
	"debscope/parser/deb822"
)

// additions are what the page knows of an entry and its stanza does not say: its translation, and a .deb's size.
func additions(e catalog.Entry) []deb822.Field {
	var fields []deb822.Field
	if e.IsTranslated() {
		fields = append(fields, fieldOf(parser.FieldDescription, e.Description()))
	}
	if e.File.Kind == parser.KindDeb {
		fields = append(fields, fieldOf(parser.FieldSize, strconv.FormatInt(e.Size, 10)))
	}
	return fields
}

func fieldOf(key deb822.Key, value string) deb822.Field {
	return deb822.Field{Name: key.String(), Value: value}
}

// appendRewritten writes a stanza with some fields set, and without those that omit picks, if that is not nil. A field
// keeps its place: apt-cache crashes on a Description that ends a stanza, after its Description-md5.
func appendRewritten(text []byte, e catalog.Entry, set []deb822.Field, omit func(name string) bool) []byte {
	if len(set) == 0 && omit == nil {
		return e.AppendTo(text)
	}
	add := func(fields []deb822.Field) {
		text = deb822.AppendStanza(text, slices.Values(fields))
		text = text[:len(text)-1]
	}
	if omit != nil {
		set = slices.DeleteFunc(set, func(f deb822.Field) bool { return omit(f.Name) })
	}
	// Copying lines is far quicker than writing each field anew.
	stanza, keeping := e.AppendTo(nil), true
	for line := range bytes.Lines(stanza[:len(stanza)-1]) {
		if line[0] != ' ' && line[0] != '\t' {
			name, _, _ := bytes.Cut(line, []byte(":"))
			i := slices.IndexFunc(set, func(f deb822.Field) bool { return len(f.Name) == len(name) && strings.EqualFold(f.Name, string(name)) })
			if keeping = i < 0 && (omit == nil || !omit(string(name))); i >= 0 {
				add(set[i : i+1])
				set = slices.Delete(set, i, i+1)
			}
		}
		if keeping {
			text = append(text, line...)
		}
	}
	add(set)
	return append(text, '\n')
}
