package repair

import (
	"slices"
	"strings"

	"debscope/parser/diag"
)

// A writer sorts the labels of paragraphs into fields and prose, and writes the stanzas out.
type writer struct {
	lost         loss
	keepsAll     bool            // no text may be dropped
	vendorFields map[string]bool // unknown names that were met outside prose
	lines, title []string

	fields, continuations, splits int
	hasProse, mixedOrder          bool
	// keptAsProse and takenAsFields are the labels that could be read either way.
	keptAsProse, takenAsFields []string

	text   string
	labels []label
	stanza stanza
}

// A stanza is what is known of the one being written.
type stanza struct {
	seen     [256]bool
	kinds    kinds
	opener   string
	current  *field
	hasFiles bool
	binaries string
}

func (s *stanza) has(l label) bool {
	return l.field != nil && s.seen[l.field.id] || l.name == s.opener
}

func (s *stanza) add(l label) {
	if s.opener == "" {
		s.opener, s.kinds = l.name, anyKind
	}
	if s.current = l.field; l.field != nil {
		s.seen[l.field.id] = true
		s.hasFiles = s.hasFiles || l.field.shape == files
		if s.kinds&l.field.kinds != 0 {
			s.kinds &= l.field.kinds
		}
	}
}

func (w *writer) paragraph(text string) {
	w.text, w.labels, w.stanza = text, labelsIn(text, w.lost), stanza{}
	w.lines = slices.Grow(w.lines, len(w.labels)+len(w.labels)/8)
	var open label
	for i, l := range w.labels {
		starts := w.stanza.has(l) && w.startsStanza(i)
		if !starts && !w.isField(i) {
			continue
		}
		w.write(open, text[open.at:l.at])
		if !starts && w.mayBeProse(i) {
			w.takenAsFields = addNew(w.takenAsFields, diag.Quote(l.name+":"))
		}
		if starts {
			w.mixedOrder = w.mixedOrder || l.name != w.stanza.opener
			w.lines, w.stanza = append(w.lines, ""), stanza{}
			w.splits++
		}
		if l.field == nil && !w.stanza.current.isProse() {
			w.vendorFields[l.name] = true
		}
		w.stanza.add(l)
		open = l
	}
	w.write(open, text[open.at:])
}

// value is the text between label i and the next that could start a field.
func (w *writer) value(i int) string {
	end := len(w.text)
	if i+1 < len(w.labels) {
		end = w.labels[i+1].at
	}
	return valueOf(w.text[w.labels[i].at:end])
}

// looksRight reports whether label i is a known field, spelt as tools do, with a value that fits.
func (w *writer) looksRight(i int) bool {
	l := w.labels[i]
	return l.field != nil && isUpper(l.name[0]) == isUpper(w.labels[0].name[0]) && l.field.fits(w.value(i))
}

// lookAhead bounds every search among the labels that follow, which keeps the whole linear.
const lookAhead = 32

// startsStanza decides on label i, which the stanza has had already.
func (w *writer) startsStanza(i int) bool {
	l := w.labels[i]
	unsure := w.lost != lostBlankLines && w.stanza.current.isProse()
	if i+1 == len(w.labels) || unsure && l.field != nil && !w.looksRight(i) {
		return false
	}
	next := w.labels[i+1]
	if l.name == w.stanza.opener || strings.EqualFold(l.name, "Package") {
		return next.name != l.name && (!unsure || next.field != nil || l.field != nil && isUpper(next.name[0])) &&
			(strings.EqualFold(l.name, "Package") || w.repeatsFollow(i))
	}
	// Another field starts a stanza only if a run of fields leads from it to a Package.
	for j := i + 1; j < min(len(w.labels), i+lookAhead) && w.labels[j].name != l.name; j++ {
		if strings.EqualFold(w.labels[j].name, "Package") {
			return w.stanza.has(w.labels[j]) && !w.isWhole(j, l.name)
		}
	}
	return false
}

// repeatsFollow reports whether one of the next few labels is also one that the stanza has.
func (w *writer) repeatsFollow(i int) bool {
	return slices.ContainsFunc(w.labels[i+1:min(len(w.labels), i+5)], w.stanza.has)
}

// isWhole reports whether the stanza from the Package at label i on has a name of its own, and so needs none from
// before its Package. A name that comes late may open the stanza after.
func (w *writer) isWhole(i int, name string) bool {
	rest := w.labels[i+1 : min(len(w.labels), i+lookAhead)]
	end := slices.IndexFunc(rest, func(l label) bool { return l.name == w.labels[i].name })
	at := slices.IndexFunc(rest, func(l label) bool { return l.name == name })
	if at < 0 || end >= 0 && at > end {
		return false
	}
	before := w.labels[max(0, i-1)].name
	return end < 0 || before == name || !slices.ContainsFunc(rest[at:end], func(l label) bool { return l.name == before })
}

// isField decides on label i, which starts no stanza.
func (w *writer) isField(i int) bool {
	l, s := w.labels[i], &w.stanza
	switch {
	case w.lost == lostBlankLines:
		return true
	case s.opener == "":
		return l.field != nil || l.at == 0 && !isAptNote(w.text)
	case !s.current.isProse():
		return w.lost == lostIndentation || isUpper(l.name[0]) || l.field != nil && !s.has(l)
	case s.current.shape == changelog && !s.hasFiles:
		// A changelog names fields freely, and the lists of files come right after it.
		return l.field != nil && l.field.shape == files && w.looksRight(i)
	case l.field == nil:
		return w.isVendorField(i)
	case s.has(l) || l.field.kinds&s.kinds == 0 || !w.looksRight(i):
		return false
	}
	for _, later := range w.labels[i+1 : min(len(w.labels), i+lookAhead)] {
		if later.name == l.name {
			return false
		}
		if s.has(later) || later.name == "Package" {
			break
		}
	}
	return true
}

// mayBeProse reports whether label i, which is taken for a field, would read as well as a part of the prose before it.
func (w *writer) mayBeProse(i int) bool {
	l := w.labels[i]
	if w.lost == lostBlankLines || !w.stanza.current.isProse() {
		return false
	}
	if l.field == nil {
		return !w.vendorFields[l.name]
	}
	value := w.value(i)
	return (l.field.shape == phrase || l.field.shape == person || l.field.shape == names) &&
		strings.Contains(value, " ") && !strings.ContainsAny(value, ",@(:|")
}

// isVendorField decides on an unknown name that follows prose. Prose has "Note:" but seldom "Python-Egg-Name:".
func (w *writer) isVendorField(i int) bool {
	name, value := w.labels[i].name, w.value(i)
	if !isUpper(name[0]) || value == "" {
		return false
	}
	if hasAnyPrefix(name, "X-", "XB-", "XS-", "XC-", "XBS-", "XSBC-") {
		return true
	}
	if strings.Contains(value, "\n") || strings.HasSuffix(value, ".") || strings.Contains(value, " . ") {
		return false
	}
	// Fields that dpkg keeps behind the description, or that only an index has, show that the prose is over.
	endsProse := i+1 < len(w.labels) && w.looksRight(i+1) && !w.stanza.has(w.labels[i+1])
	_, second, hyphenated := strings.Cut(name, "-")
	if w.vendorFields[name] || hyphenated && second != "" && isUpper(second[0]) && name != strings.ToUpper(name) &&
		(endsProse || strings.Count(value, " ") < 3 || strings.ContainsAny(value, ",;=")) {
		return true
	}
	if endsProse {
		w.keptAsProse = addNew(w.keptAsProse, diag.Quote(name+":"))
	}
	return false
}

// write lays out one field, or the text before the first if the label has no name.
func (w *writer) write(l label, text string) {
	if w.lost == lostBlankLines {
		text = strings.TrimSuffix(text, "\n")
	} else {
		text = trim(text)
	}
	if text == "" {
		return
	}
	if l.name == "" && w.lost == lostLineBreaks && !w.keepsAll && len(w.lines) == 0 && len(w.labels) > 0 {
		w.title = []string{text}
		return
	}
	start := len(w.lines)
	if l.name == "" || w.lost != lostLineBreaks {
		w.lines = slices.AppendSeq(w.lines, strings.SplitSeq(text, "\n"))
	} else {
		w.lines = w.stanza.breakLines(w.lines, l, text)
	}
	if l.name == "" || w.lost == lostBlankLines {
		return
	}
	if l.name == "Binary" {
		w.stanza.binaries = text
	}
	w.stanza.indent(l.field, w.lines[start+1:])
	w.fields++
	w.continuations += len(w.lines) - start - 1
	w.hasProse = w.hasProse || l.field.isProse()
}
