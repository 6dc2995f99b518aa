package repair

import (
	"slices"
	"strings"
)

// A loss says how much of the layout of stanzas is gone.
type loss uint8

const (
	lostBlankLines loss = iota
	lostIndentation
	lostLineBreaks
	// lostContext is for text that is no stanza, where anything may stand before a name.
	lostContext
)

// A label is a name and a colon, which may start a field or be part of one.
type label struct {
	name  string
	field *field // nil if unknown
	at    int
}

// labelsIn finds the labels at the start of a line or, if line breaks are lost, of any word.
func labelsIn(text string, lost loss) []label {
	labels := make([]label, 0, strings.Count(text, ": "))
	for colon := 0; ; colon++ {
		next := strings.IndexByte(text[colon:], ':')
		if next < 0 {
			return labels
		}
		colon += next
		start := colon
		for lost < lostLineBreaks && start > 0 && text[start-1] == ' ' {
			start--
		}
		for start > 0 && isNameByte(text[start-1]) {
			start--
		}
		if start > 0 && text[start-1] != '\n' && (lost < lostLineBreaks || lost == lostLineBreaks && !isBlank(text[start-1])) {
			continue
		}
		if lost == lostLineBreaks && colon+1 < len(text) && !isBlank(text[colon+1]) {
			continue
		}
		if name := fieldName(text[start:]); name != "" {
			labels = append(labels, label{name, lookUp(name), start})
		}
	}
}

// joinedFields counts the known fields that follow another on one line, among its first 64 KiB.
func joinedFields(line string) int {
	if isIndented(line) {
		return 0
	}
	line = line[:min(len(line), 1<<16)]
	if _, rest, _ := strings.Cut(line, ":"); !strings.Contains(rest, ": ") {
		return 0
	}
	joined, identifies := 0, false
	for _, l := range labelsIn(line, lostLineBreaks) {
		if l.at > 0 && l.field != nil && (isUpper(l.name[0]) || l.name == "version") {
			joined++
			identifies = identifies || l.name == "Package" || l.name == "Format" || l.name == "Codename"
		}
	}
	if f := fieldOf(line); (f == nil || f.isProse()) && (joined < 3 || !identifies) {
		return 0
	}
	return joined
}

// diagnose tells how much layout is lost, if more than a separator here and there.
func (p *pass) diagnose(lines []string) loss {
	var fields, joined, indented, strays int
	var current *field
	// A field is open if its line ends so that more must follow.
	folds, open, sure, bareList := false, false, false, false
	for _, line := range lines {
		joined += joinedFields(line)
		switch name := fieldName(line); {
		case isEmpty(line):
			current, folds = nil, false
		case isIndented(line):
			indented++
		case name != "" && (lookUp(name) != nil || !current.isProse()):
			sure = sure || strays > 0 && current.isProse() && !lookUp(name).fits(valueOf(line))
			fields++
			current = lookUp(name)
			open = strings.HasSuffix(trim(line), ":") || strings.HasSuffix(line, ",")
			folds = open || current != nil && current.shape >= description
		case folds && name == "":
			strays++
			sure = sure || open
			first, _ := cutWord(line)
			bareList = bareList || isHash(first) && first != line && current != nil && (current.shape == files || current.shape == digest)
		}
	}
	switch {
	case joined > 0 && 2*joined >= fields:
		return lostLineBreaks
	case bareList, indented == 0 && (strays > 1 || strays == 1 && (sure || len(p.changes) > 0)):
		return lostIndentation
	}
	return lostBlankLines
}

// restoreStanzas brings back the blank lines, indentation and line breaks of stanzas.
func (p *pass) restoreStanzas(lines []string, signed bool) []string {
	w := writer{lost: p.diagnose(lines), keepsAll: signed, vendorFields: map[string]bool{}}
	paragraphs := 0
	for rest := trimBlankLines(lines); len(rest) > 0; paragraphs++ {
		end := slices.IndexFunc(rest, func(line string) bool { return line == "" || w.lost != lostBlankLines && isEmpty(line) })
		if end < 0 {
			end = len(rest)
		}
		if paragraphs > 0 {
			w.lines = append(w.lines, "")
		}
		separator := "\n"
		if w.lost == lostLineBreaks {
			separator = " "
		}
		w.paragraph(strings.Join(rest[:end], separator))
		rest = trimBlankLines(rest[end:])
	}

	switch w.lost {
	case lostBlankLines:
		if w.splits == 0 || w.splits < paragraphs {
			return lines
		}
	case lostIndentation:
		p.change("Indented %s that continue a field.", count(w.continuations, "line"))
		if w.hasProse {
			p.lose("How deep the lines of descriptions and changelogs were indented is a guess.")
		}
	case lostLineBreaks:
		p.change("Put %s that ran together on lines of their own.", count(w.fields, "field"))
		p.drop(w.title, "before")
		if w.hasProse {
			p.lose("Line breaks in descriptions and changelogs are lost, and with them where a synopsis ends.")
		}
	}
	p.relaid = p.relaid || w.lost != lostBlankLines
	if w.splits > 0 {
		p.change("Restored %s between stanzas.", count(w.splits, "blank line"))
	}
	if w.mixedOrder {
		p.lose("The stanzas start with different fields, so a field at the edge of one may belong to its neighbour.")
	}
	if w.keptAsProse != nil {
		p.lose("Kept " + strings.Join(w.keptAsProse, ", ") + " as part of a description, though a field could be meant.")
	}
	if w.takenAsFields != nil {
		p.lose("Took " + strings.Join(w.takenAsFields, ", ") + " for a field, though it could be part of the description before it.")
	}
	return w.lines
}
