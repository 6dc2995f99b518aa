package deb822

import (
	"iter"
	"strings"
)

// Lines yields the lines of a multi-line value without the blank that marks a continuation; " ." is an empty line.
func Lines(value string) iter.Seq[string] {
	return func(yield func(string) bool) {
		first := true
		for line := range strings.Lines(value) {
			line = strings.TrimRight(line, " \t\r\n")
			if !first && line != "" {
				line = line[1:]
				if line == "." {
					line = ""
				}
			}
			if first = false; !yield(line) {
				return
			}
		}
	}
}

// Unfold joins the lines of a value with single spaces.
func Unfold(value string) string {
	if strings.IndexByte(value, '\n') < 0 {
		return value
	}
	return strings.Join(strings.Fields(value), " ")
}
