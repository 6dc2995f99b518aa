package repair

import (
	"slices"
	"strings"
	"unicode/utf8"
)

func isEmpty(line string) bool    { return trimLeft(line) == "" }
func isIndented(line string) bool { return line != "" && isBlank(line[0]) && !isEmpty(line) }
func trimLeft(line string) string { return strings.TrimLeft(line, " \t") }

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// trim leaves the spaces outside ASCII, which [strings.TrimSpace] would take.
func trim(text string) string {
	for text != "" && isBlank(text[0]) {
		text = text[1:]
	}
	for text != "" && isBlank(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

func trimBlankLines(lines []string) []string {
	for len(lines) > 0 && isEmpty(lines[0]) {
		lines = lines[1:]
	}
	for len(lines) > 0 && isEmpty(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func withNewlines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// withoutColours drops the escape sequences that set a colour or clear to the end of the line, as grep and apt print.
func withoutColours(text string) string {
	const escape = "\x1b["
	if !strings.Contains(text, escape) {
		return text
	}
	var bare strings.Builder
	for {
		before, after, found := strings.Cut(text, escape)
		if bare.WriteString(before); !found {
			return bare.String()
		}
		if rest := strings.TrimLeft(after, "0123456789;"); hasAnyPrefix(rest, "m", "K") {
			text = rest[1:]
		} else {
			bare.WriteString(escape)
			text = after
		}
	}
}

func (p *pass) splitLines(text string) []string {
	if returns := strings.Count(text, "\r"); returns > 0 {
		if lone := returns - strings.Count(text, "\r\n"); lone >= max(2, strings.Count(text, "\n")) {
			text = withNewlines(text)
			p.change("Turned %s into line ends.", count(lone, "carriage return"))
		}
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, "\r")
	}
	return lines
}

func isOddSpace(r rune) bool {
	return r == 0xa0 || r >= 0x2000 && r <= 0x200a || r == 0x202f || r == 0x3000
}

func isZeroWidth(r rune) bool { return r >= 0x200b && r <= 0x200f || r == 0x2060 || r == 0xfeff }

// plain replaces odd spaces and drops zero-width characters. Unlike [strings.Map], it keeps bytes that are not UTF-8.
func plain(line string) string {
	var out strings.Builder
	done := 0
	for i := range len(line) {
		if line[i] < 0xc2 {
			continue
		}
		if r, size := utf8.DecodeRuneInString(line[i:]); isOddSpace(r) || isZeroWidth(r) {
			out.WriteString(line[done:i])
			if isOddSpace(r) {
				out.WriteByte(' ')
			}
			done = i + size
		}
	}
	if done == 0 {
		return line
	}
	return out.String() + line[done:]
}

// breaksSyntax reports whether an odd character stands where control syntax needs a plain one: in the first column,
// in a field's name or right after it. Prose may hold such characters by right.
func breaksSyntax(line string) bool {
	if r, _ := utf8.DecodeRuneInString(line); isOddSpace(r) || isZeroWidth(r) {
		return true
	}
	head := line[:min(len(line), 2*maxNameLength)]
	clean := plain(head)
	if clean == head {
		return false
	}
	f := fieldOf(clean)
	if f == nil {
		return false
	}
	colon := strings.IndexByte(clean, ':')
	return !strings.HasPrefix(head, clean[:min(len(clean), colon+2)])
}

func (p *pass) plainSpaces(lines []string) {
	damaged, sound := false, false
	for i, line := range lines {
		if i == 0 {
			line = strings.TrimPrefix(line, "\ufeff")
		}
		damaged = damaged || breaksSyntax(line)
		sound = sound || fieldOf(line) != nil
	}
	if sound && !damaged {
		return
	}
	changed := 0
	for i, line := range lines {
		if lines[i] = plain(line); lines[i] != line {
			changed++
		}
	}
	if changed > 0 {
		p.change("Replaced no-break spaces or removed zero-width characters in %s.", count(changed, "line"))
	}
}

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
		if strings.Contains(line, mark+" Version: ") || strings.Contains(line, mark+" Date: ") || strings.Contains(line, mark+" Description") {
			out = append(out, strings.Split(strings.ReplaceAll(line, mark, "\n"+strings.TrimRight(margin, " \t")), "\n")...)
		} else {
			out = append(out, line)
		}
	}
	return out
}

func (p *pass) removeMargin(lines []string, signed bool) []string {
	margin := marginOf(lines)
	if margin == "" {
		return lines
	}
	quoted := !isEmpty(margin)
	hasMargin := func(line string) bool { return strings.HasPrefix(line, margin) }
	if signed && quoted && !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, margin+beginMessage) }) {
		return lines // the marks are part of what is signed
	}
	if quoted && trimLeft(margin) == margin && strings.Count(margin, ">") == 1 {
		lines = requote(lines, margin)
	}
	if !signed {
		lines = p.dropUnquoted(lines, hasMargin)
	}
	removed := 0
	for i, line := range lines {
		if hasMargin(line) {
			lines[i] = line[len(margin):]
			removed++
		} else if withoutMargin(line) == "" {
			lines[i] = ""
		}
	}
	if quoted {
		p.change("Removed the quotation marks (>) before %s.", count(removed, "line"))
	} else {
		p.change("Removed the indentation common to %s.", count(removed, "line"))
	}
	return lines
}

// dropUnquoted drops the reply that follows a quotation. What comes before is dropped as any title is.
func (p *pass) dropUnquoted(lines []string, hasMargin func(string) bool) []string {
	end := len(lines)
	for end > 0 && !hasMargin(lines[end-1]) && fieldOf(lines[end-1]) == nil {
		end--
	}
	if end == 0 || !hasMargin(lines[end-1]) {
		return lines
	}
	p.drop(lines[end:], "after")
	return lines[:end]
}

// trimEnds removes blanks that follow nearly every line. They do harm only by filling the lines between stanzas.
func (p *pass) trimEnds(lines []string, signed bool) {
	filled, padded := 0, 0
	for _, line := range lines {
		if !isEmpty(line) {
			filled++
			if isBlank(line[len(line)-1]) {
				padded++
			}
		}
	}
	if padded < 2 || 2*padded <= filled {
		return
	}
	harmful := !signed && slices.ContainsFunc(trimBlankLines(lines), func(line string) bool { return line != "" && isEmpty(line) })
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
	}
	sentence := "Removed the blanks after " + count(padded, "line") + "."
	if harmful {
		p.change("%s", sentence)
	} else {
		p.tidied = append(p.tidied, sentence)
	}
}

// isDoubleSpaced reports whether a blank line stands before every field.
func isDoubleSpaced(lines []string) bool {
	var first *field
	varied := false
	for i, line := range lines {
		f := fieldOf(line)
		if i > 0 && f != nil && !isEmpty(lines[i-1]) {
			return false
		}
		if first == nil {
			first = f
		} else if f != nil && f != first {
			varied = true
		}
	}
	return varied
}

// singleSpace removes a blank line that follows every line.
func (p *pass) singleSpace(lines []string) []string {
	if !isDoubleSpaced(lines) {
		return lines
	}
	out := make([]string, 0, len(lines)/2+1)
	blanks := 0
	for _, line := range lines {
		if !isEmpty(line) {
			out, blanks = append(out, line), 0
		} else if blanks++; blanks%2 == 0 {
			out = append(out, "")
		}
	}
	p.change("Removed %s that stood after every line.", count(len(lines)-len(out), "blank line"))
	return out
}
