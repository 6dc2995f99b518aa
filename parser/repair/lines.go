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

// rewrite edits each line, and counts those that changed.
func rewrite(lines []string, edit func(string) string) int {
	changed := 0
	for i, line := range lines {
		if lines[i] = edit(line); lines[i] != line {
			changed++
		}
	}
	return changed
}

func withNewlines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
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
// in a signature's first marker, in a field's name or right after it. Prose may hold such characters by right.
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
		return strings.HasPrefix(withoutMargin(clean), beginMessage)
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
	if changed := rewrite(lines, plain); changed > 0 {
		p.change("Replaced no-break spaces or removed zero-width characters in %s.", count(changed, "line"))
	}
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
