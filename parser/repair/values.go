package repair

import (
	"fmt"
	"strings"
)

// breakLines appends the lines of a field that stands on one. Where a line break became a space and the indentation
// stayed, the wider gap shows the place, and the line keeps its indentation.
func (s *stanza) breakLines(lines []string, l label, text string) []string {
	form := names
	if l.field != nil {
		form = l.field.shape
	}
	if form == digest && strings.Count(text, " ") > 2 {
		form = files
	}
	if form < description && !strings.Contains(text, ",  ") {
		return append(lines, text)
	}
	var binaries map[string]bool
	if form == description && s.kinds == upload {
		binaries = map[string]bool{}
		for name := range strings.FieldsSeq(s.binaries) {
			binaries[name] = true
		}
	}
	gapsKept := strings.HasPrefix(text[len(l.name):], ":  ")

	start := 0
	previous, rest := cutWord(text)
	for end := len(previous); rest != ""; {
		at := len(text) - len(rest)
		word, after := cutWord(rest)
		first, gap := end == len(l.name)+1, at-end
		var breaks bool
		switch form {
		case files:
			breaks = isHash(word)
		case conffiles:
			breaks = word[0] == '/'
		case packageList:
			breaks = first || hasAnyPrefix(after, "deb ", "udeb ")
		case installed:
			breaks = first || strings.HasSuffix(previous, ",") || l.name == "Build-Tainted-By"
		case environment:
			breaks = first || isAssignment(word) && strings.HasSuffix(previous, `"`)
		case changelog:
			breaks = first || word == "." || previous == "." || gap > 2 ||
				!gapsKept && (word == "*" || word == "[" || word == "--" && strings.Contains(after[:min(len(after), 100)], "@"))
		case description:
			if binaries != nil {
				breaks = first || binaries[word] && strings.HasPrefix(after, "- ")
			} else {
				breaks = !first && (word == "." || previous == "." || gap > 1)
			}
		default:
			breaks = gap > 1 && strings.HasSuffix(previous, ",")
		}
		if breaks {
			lines, start = append(lines, text[start:end]), end+1
		}
		previous, rest, end = word, after, at+len(word)
	}
	return append(lines, text[start:])
}

func isAssignment(word string) bool {
	name, _, found := strings.Cut(word, `="`)
	return found && name != "" && isUpper(name[0])
}

// indent indents those continuation lines of a field that are not, as dpkg writes them.
func (s *stanza) indent(f *field, lines []string) {
	for i, line := range lines {
		switch {
		case isIndented(line):
		case f != nil && f.shape == changelog:
			lines[i] = changelogIndent(line) + line
		case f != nil && f.shape == description && s.kinds == upload:
			lines[i] = " " + line
			if name, rest := cutWord(line); strings.HasPrefix(rest, "- ") {
				lines[i] = fmt.Sprintf(" %-10s %s", name, rest)
			}
		default:
			lines[i] = " " + line
		}
	}
}

func changelogIndent(line string) string {
	switch {
	case line == "." || isHeading(line):
		return " "
	case strings.HasPrefix(line, "-- ") && strings.Contains(line, "@"):
		return "  "
	case hasAnyPrefix(line, "* ", "[ "):
		return "   "
	}
	return "     "
}

// isHeading knows the first line of a changelog entry: "name (version) suite; urgency=low".
func isHeading(line string) bool {
	_, rest := cutWord(line)
	return strings.HasPrefix(rest, "(") && strings.Contains(rest, ";") && strings.Contains(rest, "urgency=")
}
