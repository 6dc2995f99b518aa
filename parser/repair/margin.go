package repair

import (
	"slices"
	"strings"
)

func withoutMargin(line string) string { return strings.TrimLeft(line, " \t>") }

// marginOf finds what stands before the fields: the commonest margin of the lines that look like one.
func marginOf(lines []string) string {
	votes := map[string]int{}
	best, found, inProse := "", false, false
	for _, line := range lines[mailHeaderEnd(lines):] {
		rest := withoutMargin(line)
		margin := line[:len(line)-len(rest)]
		f := fieldOf(rest)
		if f == nil && !strings.HasPrefix(rest, beginMessage) {
			continue
		}
		if inProse && len(margin) > len(best) && strings.HasPrefix(margin, best) && trim(margin) == trim(best) {
			continue
		}
		if votes[margin]++; !found || votes[margin] > votes[best] {
			best, found = margin, true
		}
		inProse = f.isProse()
	}
	if votes[""] > 1 && isEmpty(best) {
		return ""
	}
	return best
}

// requote breaks a text that was quoted and then put on one line at its quotation marks.
func requote(lines []string, margin string) []string {
	mark := " " + trim(margin)
	var out []string
	for _, line := range lines {
		if rest := withoutMargin(line); strings.Contains(rest, mark+" Version: ") || strings.Contains(rest, mark+" Date: ") || strings.Contains(rest, mark+" Description") {
			out = append(out, strings.Split(strings.ReplaceAll(line, mark, "\n"+strings.TrimRight(margin, " \t")), "\n")...)
		} else {
			out = append(out, line)
		}
	}
	return out
}

// isOwnQuoting reports whether quotation marks are a part of what is signed. A selection often starts behind the first
// line's mark, so the other marker counts too.
func isOwnQuoting(lines []string, margin string) bool {
	return !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, margin+beginMessage) }) &&
		(find(lines, margin+beginSignature) == len(lines) || find(lines, beginSignature) < len(lines))
}

// A marginReader follows the margin through stanzas that were copied from different places.
type marginReader struct {
	common, margin string
	current        *field
	afterBlank     bool
}

// read finds the margin that a line has, if it has any.
func (r *marginReader) read(line, next string) {
	rest := withoutMargin(line)
	own, f := line[:len(line)-len(rest)], fieldOf(rest)
	if rest == "" {
		r.afterBlank = r.afterBlank || len(line) <= len(r.margin) || r.margin == "" && !isEmpty(line)
		return
	}
	deeper := len(own) > len(r.margin) && strings.HasPrefix(own, r.margin) && isBlank(own[len(r.margin)])
	switch {
	case r.afterBlank && fieldName(rest) != "" && strings.HasPrefix(next, own) && fieldName(next[len(own):]) != "",
		f != nil && (!deeper || !r.afterBlank && r.current != nil && r.current.shape == word):
		r.margin = own
	case strings.HasPrefix(line, r.common) && (!strings.HasPrefix(line, r.margin) || !isEmpty(r.common) && isEmpty(r.margin) ||
		f != nil && own == r.common && !r.current.isProse()):
		r.margin = r.common
	}
	if r.afterBlank = false; own == r.margin && fieldName(rest) != "" {
		r.current = f
	}
}

func (p *pass) removeMargin(lines []string, signed bool) []string {
	common := marginOf(lines)
	if signed && (common == "" || !isEmpty(common) && isOwnQuoting(lines, common)) {
		return lines
	}
	if trimLeft(common) == common && strings.Count(common, ">") == 1 {
		lines = requote(lines, common)
	}
	r := marginReader{common: common, margin: common, afterBlank: true}
	out, quoted, indented, end := slices.Clone(lines), 0, 0, len(lines)
	for i, line := range lines {
		if !signed {
			r.read(line, lines[min(i+1, len(lines)-1)])
		}
		rest, found := strings.CutPrefix(line, r.margin)
		switch {
		case withoutMargin(line) == "" && (!found || r.margin == "" && r.afterBlank):
			out[i] = ""
		case found:
			out[i], end = rest, i+1
		}
		if found && !isEmpty(r.margin) {
			quoted++
		} else if found && r.margin != "" {
			indented++
		}
	}
	if quoted+indented == 0 {
		return lines
	}
	if !signed {
		// A reply follows a quotation, once its last line is whole. What comes before is dropped as any title is.
		for end > 0 && end < len(lines) && out[end] != "" && widthWithNextWord(lines[end-1], lines[end]) > narrowestMail {
			end++
		}
		p.drop(out[end:], "after")
		out = out[:end]
	}
	if quoted > 0 {
		p.change("Removed the quotation marks (>) before %s.", count(quoted, "line"))
	}
	if indented > 0 {
		p.change("Removed the indentation common to %s.", count(indented, "line"))
	}
	return out
}
