package repair

import (
	"slices"
	"strings"

	"debscope/parser/deb822"
	"debscope/parser/diag"
)

const (
	// edgeStanzas is how many stanzas are examined at each end of a file.
	edgeStanzas = 8
	// A file with fewer faults than one in so many stanzas is sound, but for those.
	stanzasPerFault = 50
)

// Needed reports whether a text may be a damaged copy, and so is worth giving to [Text]. It looks only at the counts
// of the diagnostics and at the two ends of the file.
func Needed(file *deb822.File) bool {
	stanzas := file.Stanzas
	faults := file.Diagnostics.Total() - file.Diagnostics.Count(deb822.InvalidUTF8)
	if len(stanzas) == 0 || faults*stanzasPerFault > len(stanzas) {
		return file.Size() > 0
	}
	if faults > 0 && isWrapped(file) {
		return true
	}
	for i := range min(edgeStanzas, (len(stanzas)+1)/2) {
		if isSuspect(stanzas[i]) || isSuspect(stanzas[len(stanzas)-1-i]) {
			return true
		}
	}
	return false
}

// isWrapped reports whether a file starts with a line that is no field, or has one after its last stanza's fields.
func isWrapped(file *deb822.File) bool {
	first, last := file.Stanzas[0].Line(), file.Stanzas[len(file.Stanzas)-1].LastLine()
	for d := range file.Diagnostics.All() {
		if d.Severity == diag.Error && (d.Line <= first || d.Line >= last) {
			return true
		}
	}
	return false
}

// isSuspect looks for the damage that is valid deb822.
func isSuspect(stanza deb822.Stanza) bool {
	text := stanza.Text()
	if withoutEscapes(text) != text {
		return true
	}
	fields, known := 0, false
	for line := range strings.Lines(text) {
		if isBlank(line[0]) {
			if hasIndentedEntity(line) {
				return true
			}
			continue
		}
		fields++
		field := strings.TrimRight(line, "\r\n")
		name := fieldName(field)
		known = known || lookUp(name) != nil
		if !mayBeField(field) || isMainHeader(name) || isAptShowField(line) || isAptNote(line) || breaksSyntax(line) || hasEntity(line) ||
			joinedFields(line) > 0 || strings.Contains(strings.TrimSuffix(line, "\r\n"), "\r") {
			return true
		}
	}
	return fields == 1 || !known
}

// Plausible reports whether the start of a text, some 4 KiB, could be Debian control data, damaged or not.
func Plausible(head []byte) bool {
	text := withNewlines(plain(withoutEscapes(string(head))))
	if isSourceCode(text) {
		return false
	}
	if strings.Contains(text, "Binaries") && strings.Contains(text, "deb)") && strings.Contains(text, "SHA") {
		return true
	}
	lines := strings.Split(text, "\n")
	if end := mailHeaderEnd(lines); end > 2 && end >= len(lines)-2 {
		return true // the headers of a mail fill all that is shown
	}
	var p pass
	p.plainLines(lines)
	if isDiff(lines) {
		return true // for Text to name
	}
	var seen stanza
	fields, filled := 0, 0
	for _, line := range p.freeFences(lines, false) {
		if line = withoutMargin(line); line == "" {
			continue
		}
		filled++
		if joinedFields(line) > 0 || strings.HasPrefix(line, beginMessage+" Hash:") {
			return true
		}
		l := label{name: fieldName(line), field: fieldOf(line)}
		if l.field == nil || seen.has(l) {
			continue
		}
		// Source code has such lines too: `Version: "1.0",`.
		if value := valueOf(line); !strings.HasSuffix(value, ";") && !hasAnyPrefix(value, `"`, "'", "{", "[") &&
			(l.field.shape >= names || !strings.HasSuffix(value, ",")) && (isUpper(l.name[0]) || filled == fields+1) {
			if fields++; filled == 1 && strings.EqualFold(l.name, "Package") && l.field.fits(value) {
				return true
			}
			seen.add(l)
		}
	}
	for _, name := range []string{"Package", "Source", "Format", "Origin", "Suite", "Codename", "Architectures", "Filename", "SHA256", "MD5Sum"} {
		if seen.seen[lookUp(name).id] && fields >= 2 {
			return true
		}
	}
	return fields >= 3
}

// FollowsText reports whether a text whose start is not [Plausible], such as a long mail, has control data further down.
// That must open as Debian's tools open theirs, and is judged by as many bytes as the start.
func FollowsText(text string, headSize int) bool {
	if isSourceCode(text) {
		return false
	}
	for offset := 0; offset < len(text); {
		line, _, _ := strings.Cut(text[offset:], "\n")
		length := len(line) + 1
		if hasAnyPrefix(withoutMargin(plain(line)), beginMessage, "Package: ", "Format: ", "Origin: ") {
			if Plausible([]byte(text[offset:min(len(text), offset+headSize)])) {
				return true
			}
			length = max(length, headSize/2)
		}
		offset += length
	}
	return false
}

// isSourceCode knows a program that mentions fields, by its first line or by blocks that open before any field. A
// description may show code too, but only after one.
func isSourceCode(text string) bool {
	before, after, _ := strings.Cut(text, " {\n")
	return strings.HasPrefix(text, "#!") || strings.Contains(after, " {\n") &&
		!slices.ContainsFunc(strings.Split(before, "\n"), func(line string) bool { return fieldOf(withoutMargin(line)) != nil })
}
