package repair

import (
	"slices"
	"strings"

	"debscope/parser/diag"
)

func isSignatureMark(line string) bool { return line == "-- " || line == "--" }

func (p *pass) drop(lines []string, where string) {
	if lines = trimBlankLines(lines); len(lines) > 0 {
		p.change("Dropped %s %s the fields, starting with %s.", count(len(lines), "line"), where, diag.Quote(lines[0]))
		p.nameDroppedData(lines)
	}
}

// nameDroppedData counts it as a loss if dropped text has an entry of a list of files, or a field anywhere in a line.
func (p *pass) nameDroppedData(lines []string) {
	for _, line := range lines {
		labels := labelsIn(line, lostContext)
		at := slices.IndexFunc(labels, func(l label) bool {
			return l.field != nil && l.field.name != "Date" && isUpper(l.name[0]) && valueOf(line[l.at:]) != ""
		})
		if at >= 0 {
			line = line[labels[at].at:]
		} else if first, _ := cutWord(withoutMargin(line)); !isHash(first[:min(len(first), shortestHash)]) {
			continue
		}
		p.lose("The text that was dropped holds " + diag.Quote(line) + ", which may belong to the document. Check it against the original.")
		return
	}
}

// firstField is the index of the first line with a known field, or -1. A name alone in its paragraph, such as
// "Changes:", is a title.
func firstField(lines []string) int {
	for i, line := range lines {
		isTitle := valueOf(line) == "" && i+2 < len(lines) && isEmpty(lines[i+1]) && fieldName(lines[i+2]) != ""
		if fieldOf(line) != nil && !isTitle || joinedFields(line) > 0 {
			return i
		}
	}
	return -1
}

// unwrap drops what stands before, between and after unsigned stanzas.
func (p *pass) unwrap(lines []string) []string {
	first := firstField(lines)
	if first < 0 {
		return lines
	}
	// Unknown fields belong to the first stanza unless a blank line parts them from it, as it does a title.
	spaced := isDoubleSpaced(lines[first:])
	start, fenced, inField := 0, false, false
	for i, line := range lines[:first] {
		name, rest := cutWord(line)
		lostColon := lookUp(name) != nil && i == first-1 && rest != "" && !strings.Contains(rest, " ") && fieldName(lines[first]) != name
		inField = mayBeField(line) && !isAptNote(line) || inField && isIndented(line)
		if isEmpty(line) && !spaced || !inField && !isEmpty(line) && !lostColon && (line[0] != '#' || isPrompt(line) || isEmpty(lines[i+1])) {
			start = i + 1
		}
		fenced = fenced != isFence(line)
	}
	p.drop(lines[:start], "before")
	lines = p.singleSpace(p.dropBetween(lines[start:], fenced))
	end := footerStart(lines)
	p.drop(lines[end:], "after")
	return lines[:end]
}

// dropBetween drops fences with the text outside them, and the prompts and notes of a terminal session.
func (p *pass) dropBetween(lines []string, fenced bool) []string {
	var dropped []string
	outside := false
	for i, line := range lines {
		if fenced && isFence(line) {
			outside = !outside
		} else if outside = outside && fieldName(line) != "Package"; !outside {
			continue
		}
		dropped, lines[i] = append(dropped, line), ""
	}
	// A description that lost its indentation may show a command too, but no stanza starts after that.
	atEdge := true
	for i, line := range slices.Backward(lines) {
		if atEdge && (isSessionLine(line) || isAptNote(line) || isFence(line)) {
			dropped, lines[i] = append(dropped, line), ""
		} else if !isEmpty(line) {
			atEdge = hasAnyPrefix(line, "Package:", "Format:")
		}
	}
	if dropped = slices.DeleteFunc(dropped, isEmpty); len(dropped) > 0 {
		p.change("Dropped %s of prompts, fences or notes, such as %s.", count(len(dropped), "line"), diag.Quote(dropped[0]))
		p.nameDroppedData(dropped)
	}
	return lines
}

// footerStart finds a mail signature, or the paragraphs at the end that are not control data.
func footerStart(lines []string) int {
	last := len(lines) - 1
	for last > 0 && fieldOf(lines[last]) == nil {
		last--
	}
	for i := last + 1; i < len(lines); i++ {
		line := lines[i]
		if isSignatureMark(line) || isEmpty(lines[i-1]) && line != "" && !isBlank(line[0]) && line[0] != '#' && fieldName(line) == "" {
			return i
		}
	}
	return len(lines)
}

// IsWrapping reports whether the text before or after a signed block is only what copying adds: mail headers, shell
// prompts, Markdown fences, and a mail's signature or footer. No line of it may read as a Debian field, but for the
// Date among mail headers.
func IsWrapping(outside string) bool {
	lines := strings.Split(withNewlines(plain(outside)), "\n")
	inFooter := false
	for _, line := range lines[mailHeaderEnd(lines):] {
		line = withoutMargin(line)
		name, _, hasColon := strings.Cut(line, ":")
		if hasColon && lookUp(trim(name)) != nil || strings.HasPrefix(line, "-----BEGIN") {
			return false
		}
		isRule := len(line) > 8 && strings.Trim(line, "-_= ") == ""
		inFooter = inFooter || isSignatureMark(line) || isRule
		if !inFooter && line != "" && !isSessionLine(line) && !isFence(line) {
			return false
		}
	}
	return true
}
