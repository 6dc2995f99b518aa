package view

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"debscope/inspect/query"
	"debscope/parser"
	"debscope/parser/deb822"
	"debscope/parser/relation"
)

// A Field is one field of a stanza, as written and as it is best shown.
type Field struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	// Style is "text", "code", "hash", "size", or "apart" for a field that the view shows in a section of its own.
	Style string `json:"style" csv:"-"`
	Spans []Span `json:"spans"`
	Bytes int64  `json:"bytes,omitzero" csv:"-"`
}

// A Span is a run of text, which may lead to a web or mail address, or to a route.
type Span struct {
	Text  string `json:"text"`
	URL   string `json:"url,omitempty"`
	Route string `json:"route,omitempty"`
}

// A Paragraph is a part of a long description.
type Paragraph struct {
	Spans []Span `json:"spans"`
	// Verbatim is set if its lines must stay as they are.
	Verbatim bool `json:"verbatim"`
}

// fields styles a stanza's fields. apart names, in lower case, further ones that the view shows in its own way.
func (r *request) fields(stanza deb822.Stanza, kind parser.Kind, apart ...string) []Field {
	var fields []Field
	for f := range stanza.Fields() {
		field := r.styleField(f, kind)
		if slices.Contains(apart, strings.ToLower(f.Name)) {
			field.Style, field.Spans = "apart", nil
		}
		// A section shows only the value that counts, so an earlier one stays in the list.
		if field.Style == "apart" && stanza.LineOf(deb822.NewKey(f.Name)) != f.Line {
			field.Style, field.Spans = "text", spans(f.Value)
		}
		fields = append(fields, field)
	}
	return fields
}

func (r *request) styleField(f deb822.Field, kind parser.Kind) Field {
	field := Field{Name: f.Name, Value: f.Value, Style: "text"}
	name, oneLine := strings.ToLower(f.Name), deb822.Unfold(f.Value)
	_, isRelation := relation.KindOf(name)
	size := parser.ParseSize(f.Value)
	switch {
	case isRelation || name == "description" && kind != parser.KindRelease || kind.IsFileList(name):
		field.Style = "apart"
	case name == "size" && size >= 0:
		field.Style, field.Bytes = "size", size
	case name == "installed-size" && size >= 0:
		field.Style, field.Bytes = "size", size*1024
	case len(f.Value) >= 32 && parser.IsHex(f.Value):
		field.Style = "hash"
	case kind.ListsBinaries() && (name == "section" || name == "priority"):
		field.Spans = []Span{{Text: oneLine, Route: r.link("packages", "", "q", query.Equals(name, oneLine))}}
	case name == "tag" || name == "uploaders" || name == "binary":
		field.Spans = spans(oneLine)
	case name == "filename" || name == "directory" || strings.HasSuffix(name, "version") || strings.Contains(f.Value, "\n"):
		field.Style = "code"
		fallthrough
	default:
		field.Spans = spans(strings.ReplaceAll(f.Value, "\n ", "\n"))
	}
	return field
}

var addresses = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(?:https?://|mailto:)[^\s<>"]*[^\s<>".,;:)]|<[\w.+=-]+@[\w-]+(?:\.[\w-]+)+>`)
})

// spans finds the addresses in a text. Nothing but http, https and mailto ever becomes a link.
func spans(text string) []Span {
	var found []Span
	done := 0
	for _, at := range addresses().FindAllStringIndex(text, -1) {
		start, end := at[0], at[1]
		address := text[start:end]
		if address[0] == '<' {
			start, end = start+1, end-1
			address = "mailto:" + text[start:end]
		} else if strings.Count(address, "(") > strings.Count(address, ")") && strings.HasPrefix(text[end:], ")") {
			end++
			address = text[start:end]
		}
		if _, err := url.Parse(address); err == nil {
			found = append(found, Span{Text: text[done:start]}, Span{Text: text[start:end], URL: address})
			done = end
		}
	}
	return append(found, Span{Text: text[done:]})
}

// paragraphs lays out what follows a description's synopsis, by the rules of Debian Policy 5.6.13.
func paragraphs(description string) []Paragraph {
	var found []Paragraph
	var lines []string
	verbatim := false
	flush := func() {
		separator := " "
		if verbatim {
			separator = "\n"
		}
		if len(lines) > 0 {
			found, lines = append(found, Paragraph{spans(strings.Join(lines, separator)), verbatim}), nil
		}
	}
	synopsis := true
	for line := range deb822.Lines(description) {
		if synopsis || line == "" {
			flush()
			synopsis = false
			continue
		}
		// A list that is not indented would otherwise run together.
		keep := line[0] == ' ' || line[0] == '\t' || strings.HasPrefix(line, "* ") || strings.HasPrefix(line, "- ")
		if keep != verbatim {
			flush()
		}
		lines, verbatim = append(lines, line), keep
	}
	flush()
	return found
}
