package query

import (
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/parser"
	"debscope/parser/deb822"
	"debscope/parser/relation"
)

// Type says how the values of a field compare.
type Type string

// The types of field.
const (
	Text      Type = "text"
	Size      Type = "size"
	Version   Type = "version"
	Relations Type = "relations"
)

// A Field is something to search or sort by: any field of a stanza, or one that is derived from it.
type Field struct {
	// ID is the same for every name of one field, and differs between a derived field and a real one of its name.
	ID    string
	Name  string // in lower case
	Title string
	Type  Type

	value func(catalog.Entry) string
	size  func(*parser.Package) int64
	unit  unit // of a size that is written without one
}

// derivedMark before an alias asks for its derived field, whatever fields the stanzas have.
const derivedMark = "@"

func isAlias(name string) bool {
	return slices.Contains([]string{"name", "arch", "state", "file", "src"}, name)
}

// Origin names the field of a stanza that holds this one's value.
func (f *Field) Origin() string {
	if f.ID == derivedMark+"src" {
		return parser.FieldSource.String()
	}
	return f.ID
}

func (f *Field) isOrdered() bool { return f.Type == Size || f.Type == Version }

// Field is [FieldNamed], but an alias gives way to a real field of its name if any of the catalog's stanzas has one.
func (x *Index) Field(name string) *Field {
	field := FieldNamed(name)
	alias, marked := strings.CutPrefix(strings.ToLower(name), derivedMark)
	switch {
	case !isAlias(alias) || !x.has(stanzaField(alias)):
	case !marked:
		return stanzaField(alias)
	case field.Name == alias:
		field.Name, field.Title = field.ID, field.ID
	}
	return field
}

// FieldNamed returns the field of a name or alias, in any case.
func FieldNamed(name string) *Field {
	if alias := strings.TrimPrefix(name, derivedMark); isAlias(strings.ToLower(alias)) {
		name = alias
	}
	field := fieldNamed(name)
	if field.ID = field.Name; isAlias(field.Name) {
		field.ID = derivedMark + field.Name
	}
	return field
}

func fieldNamed(name string) *Field {
	switch lower := strings.ToLower(name); lower {
	case "package", "name":
		return &Field{Name: "package", Title: "Package", Type: Text, value: func(e catalog.Entry) string { return e.Name }}
	case "version":
		return &Field{Name: lower, Title: "Version", Type: Version, value: func(e catalog.Entry) string { return e.Version }}
	case "architecture", "arch":
		return &Field{Name: "architecture", Title: "Arch", Type: Text, value: func(e catalog.Entry) string { return e.Arch }}
	case "section":
		return &Field{Name: lower, Title: "Section", Type: Text, value: func(e catalog.Entry) string { return e.Section }}
	case "priority":
		return &Field{Name: lower, Title: "Priority", Type: Text, value: func(e catalog.Entry) string { return e.Priority }}
	case "description":
		return &Field{Name: lower, Title: "Description", Type: Text, value: catalog.Entry.Description}
	case "state":
		return &Field{Name: lower, Title: "State", Type: Text, value: catalog.Entry.State}
	case "file":
		return &Field{Name: lower, Title: "File", Type: Text, value: func(e catalog.Entry) string { return e.File.Name }}
	case "src":
		return &Field{Name: lower, Title: "Source package", Type: Text, value: func(e catalog.Entry) string {
			source, _ := e.Source()
			return source
		}}
	case "size":
		return sizeField("Size", unit{}, func(p *parser.Package) int64 { return p.Size })
	case "installed-size":
		return sizeField("Installed-Size", unit{twos: 10}, func(p *parser.Package) int64 { return p.InstalledSize })
	}
	return stanzaField(name)
}

func sizeField(name string, u unit, size func(*parser.Package) int64) *Field {
	f := stanzaField(name)
	f.Type, f.unit, f.size = Size, u, size
	return f
}

func stanzaField(name string) *Field {
	f := &Field{ID: strings.ToLower(name), Name: strings.ToLower(name), Title: title(name), Type: Text}
	key := deb822.NewKey(f.Title)
	f.value = func(e catalog.Entry) string { return e.Get(key) }
	if _, isRelation := relation.KindOf(name); isRelation {
		f.Type = Relations
	} else if strings.HasSuffix(f.Name, "-version") {
		f.Type = Version
	}
	return f
}

// title capitalises each word of a field's name, as files usually do.
func title(name string) string {
	text := []byte(name)
	for i, c := range text {
		if isLetter(c) && (i == 0 || text[i-1] == '-') {
			text[i] &^= 0x20
		}
	}
	return string(text)
}

// Of returns a row's value, as written, from the first of its stanzas that has one.
func (f *Field) Of(cat *catalog.Catalog, row catalog.RowID) string {
	for _, e := range cat.Entries(row) {
		if value := f.value(e); value != "" {
			return value
		}
	}
	return ""
}

// Bytes returns a row's value of a [Size] field, or [parser.UnknownSize].
func (f *Field) Bytes(cat *catalog.Catalog, row catalog.RowID) int64 {
	for _, e := range cat.Entries(row) {
		if size := f.size(e.Package); size != parser.UnknownSize {
			return size
		}
	}
	return parser.UnknownSize
}
