package repair

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

const maxLayouts = 64

// A habit is another way in which tools or people lay out a field. It gets and returns the field's lines.
type habit func(f *field, lines []string) []string

// Layouts yields up to 64 other layouts of a clearsigned text that [Text] relaid, likeliest first. They differ from it
// only in white space, and never in that at the ends of lines, which a signature ignores.
func Layouts(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		lines := strings.Split(text, "\n")
		start := find(lines, beginMessage)
		end := start + find(lines[start:], beginSignature)
		if end == len(lines) {
			return
		}
		head, body, tail := lines[:start], lines[start:end], lines[end:]

		// Habits of one group exclude each other.
		choices := [][]habit{nil}
		for _, group := range [][]habit{
			{subBullets(0), subBullets(2), underBullets, wrapChangelog(80), wrapChangelog(79), wrapChangelog(73)},
			{padSizes(16), padSizes(8), padSizes(0), padSizes(-1)},
			{unpadDescriptions},
			{foldBinary},
		} {
			before := choices
			for _, h := range group {
				if !slices.Equal(apply(body, h), body) {
					for _, choice := range before {
						choices = append(choices, append(slices.Clone(choice), h))
					}
				}
			}
		}
		slices.SortStableFunc(choices, func(a, b []habit) int { return len(a) - len(b) })

		seen := map[string]bool{text: true}
		for _, choice := range choices {
			laid := body
			for _, h := range choice {
				laid = apply(laid, h)
			}
			for _, ended := range [][]string{laid, otherEnding(laid)} {
				layout := strings.Join(slices.Concat(head, ended, tail), "\n")
				if seen[layout] {
					continue
				}
				if seen[layout] = true; !yield(layout) || len(seen) > maxLayouts {
					return
				}
			}
		}
	}
}

// otherEnding adds or removes the blank line before the signature.
func otherEnding(body []string) []string {
	if last := len(body) - 1; isEmpty(body[last]) {
		return body[:last]
	}
	return append(slices.Clone(body), "")
}

func apply(body []string, h habit) []string {
	var out []string
	for len(body) > 0 {
		end := 1
		for end < len(body) && isIndented(body[end]) {
			end++
		}
		if f := fieldOf(body[0]); f != nil {
			out = append(out, h(f, slices.Clone(body[:end]))...)
		} else {
			out = append(out, body[:end]...)
		}
		body = body[end:]
	}
	return out
}

const wrappedIndent = "     "

// subBullets indents the lines that continue a "-" or "+" item under its text, and the items by so much more.
func subBullets(extra int) habit {
	return func(f *field, lines []string) []string {
		inItem := false
		for i, line := range lines {
			switch {
			case f.shape != changelog || !strings.HasPrefix(line, wrappedIndent):
				inItem = false
			case hasAnyPrefix(trimLeft(line), "- ", "+ "):
				lines[i], inItem = strings.Repeat(" ", extra)+line, true
			case inItem:
				lines[i] = strings.Repeat(" ", extra+2) + line
			}
		}
		return lines
	}
}

// underBullets takes "+" for an item below a "-", and indents the rest of each under its text.
func underBullets(f *field, lines []string) []string {
	depth := 0
	for i, line := range lines {
		switch text := trimLeft(line); {
		case f.shape != changelog || !strings.HasPrefix(line, wrappedIndent):
			depth = 0
		case strings.HasPrefix(text, "- "):
			depth = 2
		case strings.HasPrefix(text, "+ "):
			lines[i], depth = "  "+line, 4
		default:
			lines[i] = strings.Repeat(" ", depth) + line
		}
	}
	return lines
}

// wrapChangelog fills the items of a changelog that lost its line breaks to a width, as an editor does.
func wrapChangelog(width int) habit {
	return func(f *field, lines []string) []string {
		if f.shape != changelog {
			return lines
		}
		return fold(lines, "   * ", wrappedIndent, width)
	}
}

// foldBinary breaks a long Binary field as dpkg does, after about 980 characters.
func foldBinary(f *field, lines []string) []string {
	if f.name != "Binary" {
		return lines
	}
	return fold(lines, "Binary: ", " ", 980+len("Binary: "))
}

// fold breaks the lines that start with a prefix at the last space within a width.
func fold(lines []string, prefix, indent string, width int) []string {
	var out []string
	for _, line := range lines {
		lead, room := "", width
		for folds := strings.HasPrefix(line, prefix); folds && len(line) > room; room = width - len(prefix) {
			space := strings.LastIndexByte(line[:room+1], ' ')
			if space <= len(prefix) {
				break
			}
			out, line, lead = append(out, lead+line[:space]), line[space+1:], indent
		}
		out = append(out, lead+line)
	}
	return out
}

// padSizes aligns the sizes in the lists of a Release to a width, or if that is negative to the longest.
func padSizes(width int) habit {
	return func(f *field, lines []string) []string {
		if f.shape != digest {
			return lines
		}
		widest := width
		for _, line := range lines[1:] {
			if columns := strings.Fields(line); width < 0 && len(columns) == 3 {
				widest = max(widest, min(20, len(columns[1])))
			}
		}
		for i, line := range lines[1:] {
			if columns := strings.Fields(line); len(columns) == 3 {
				lines[i+1] = fmt.Sprintf(" %s %*s %s", columns[0], widest, columns[1], columns[2])
			}
		}
		return lines
	}
}

// unpadDescriptions leaves one space after a short name, as tools other than dpkg do.
func unpadDescriptions(f *field, lines []string) []string {
	for i, line := range lines[1:] {
		if name, rest := cutWord(trimLeft(line)); f.shape == description && strings.HasPrefix(rest, "- ") {
			lines[i+1] = " " + name + " " + rest
		}
	}
	return lines
}
