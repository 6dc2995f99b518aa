package repair

import (
	"slices"
	"strings"
)

// A gutter is what a tool prints before every line: a number, a time, or the "+" of a diff. Each run of digits, with
// the blanks that align it, is written as one 0, and a hyphen as a colon, since grep marks context with it.
type gutter string

const maxGutterLength = 100

// gutterOf is the gutter before the first known field of a line, or "".
func gutterOf(line string) gutter {
	line = line[:min(len(line), maxGutterLength+maxNameLength)]
	var g []byte
	for i := range min(len(line), maxGutterLength) {
		if i > 0 && isUpper(line[i]) && !isNameByte(line[i-1]) && fieldOf(line[i:]) != nil {
			if g := string(g); strings.Contains(g, "0") || withoutMargin(g) == "+" {
				return gutter(g)
			}
			break
		}
		switch {
		case !isDigit(line[i]):
			g = append(g, asColon(line[i]))
		case i == 0 || !isDigit(line[i-1]):
			g = append([]byte(strings.TrimRight(string(g), " ")), '0')
		}
	}
	return ""
}

func asColon(c byte) byte {
	if c == '-' {
		return ':'
	}
	return c
}

// cut takes the gutter off a line. An empty line may have lost the blanks at the gutter's end.
func (g gutter) cut(line string) (rest string, found bool) {
	for i := range len(g) {
		number := strings.TrimLeft(line, " ")
		switch {
		case g[i] == '0' && number != "" && isDigit(number[0]):
			line = strings.TrimLeft(number, "0123456789")
		case line != "" && asColon(line[0]) == g[i]:
			line = line[1:]
		default:
			return "", line == "" && isEmpty(string(g[i:]))
		}
	}
	return line, true
}

// removeGutter takes a gutter off a text in which no field stands without one. A mail around it may have a Date.
func (p *pass) removeGutter(lines []string) {
	if slices.ContainsFunc(lines, func(line string) bool {
		f := fieldOf(withoutMargin(line))
		return f != nil && f.name != "Date"
	}) {
		return
	}
	votes, best := map[gutter]int{}, gutter("")
	for _, line := range lines {
		if g := gutterOf(line); g != "" {
			if votes[g]++; votes[g] > votes[best] {
				best = g
			}
		}
	}
	if votes[best] < 2 {
		return
	}
	removed := 0
	for i, line := range lines {
		if rest, found := best.cut(line); found {
			lines[i] = rest
			removed++
		} else if line == "--" {
			lines[i] = ""
		}
	}
	p.change("Removed the line numbers, times or marks of a diff before %s.", count(removed, "line"))
}

// isDiff reports whether lines that are marked as added or removed hold fields.
func isDiff(lines []string) bool {
	hunk := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "@@ -") })
	marked := func(mark string) bool {
		return slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, mark) && fieldOf(line[1:]) != nil })
	}
	added, removed := marked("+"), marked("-")
	return added && removed || hunk >= 0 && (added || removed)
}
