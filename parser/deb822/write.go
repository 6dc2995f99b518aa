package deb822

import (
	"iter"
	"slices"
	"strings"
)

// AppendStanza writes fields as a stanza, with the blank line after it. Values are as [Field] describes them.
func AppendStanza(text []byte, fields iter.Seq[Field]) []byte {
	for f := range fields {
		text = append(append(text, f.Name...), ':')
		if strings.HasPrefix(strings.ToLower(f.Name), "checksums-") || slices.Contains([]string{"files", "package-list", "conffiles"}, strings.ToLower(f.Name)) {
			// These lists start below their name.
			text = append(text, '\n')
		}
		first := true
		for line := range strings.Lines(f.Value) {
			line = strings.TrimSuffix(line, "\n")
			if first {
				text = append(text, ' ')
			} else if strings.TrimSpace(line) == "" {
				line = " ."
			}
			text, first = append(append(text, line...), '\n'), false
		}
		if text[len(text)-1] != '\n' {
			text = append(text, '\n')
		}
	}
	return append(text, '\n')
}

// AppendTo writes the stanza, with the blank line after it: as it is if it is regular, and otherwise as it was read, so
// that apt reads it the same.
func (s Stanza) AppendTo(text []byte) []byte {
	if s.seg != nil && !s.seg.irregular && !s.seg.hasCR && strings.HasSuffix(s.Text(), "\n") {
		return append(append(text, s.Text()...), '\n')
	}
	return AppendStanza(text, func(yield func(Field) bool) {
		for f := range s.Fields() {
			if s.LineOf(NewKey(f.Name)) == f.Line && !yield(f) {
				return
			}
		}
	})
}
