package catalog

import (
	"slices"
	"strings"

	"debscope/parser"
)

// Rivals are the stanzas of a row that are compared with others. Their bound keeps a flood of one stanza linear.
func (c *Catalog) Rivals(row RowID) []Entry {
	entries := c.Entries(row)
	return entries[:min(len(entries), 16)]
}

// HashesDiffer reports whether a row's stanzas describe different files.
func (c *Catalog) HashesDiffer(row RowID) bool {
	return slices.ContainsFunc(c.Entries(row)[1:], func(e Entry) bool { return slices.ContainsFunc(c.Rivals(row), e.Differs) })
}

// Differs reports whether a hash shows that another stanza describes another file.
func (e Entry) Differs(other Entry) bool {
	same, known := SameFile(e, other)
	return known && !same
}

// SameFile compares every hash that two stanzas both give. known is false if they share none.
func SameFile(a, b Entry) (same, known bool) {
	if a.File.Kind == parser.KindSources {
		return sameSourceFiles(a, b)
	}
	for _, algorithm := range [...]parser.Algorithm{parser.SHA256, parser.SHA512, parser.SHA1, parser.MD5} {
		if x, y := a.Get(algorithm.Field()), b.Get(algorithm.Field()); x != "" && y != "" {
			if known = true; x != y && !strings.EqualFold(x, y) {
				return false, true
			}
		}
	}
	return known, known
}

func sameSourceFiles(a, b Entry) (same, known bool) {
	// Nearly always the lists are the same text, which is far quicker to compare.
	if list := a.Get(parser.FieldChecksumsSHA256); list != "" && list == b.Get(parser.FieldChecksumsSHA256) {
		return true, true
	}
	others := map[string]parser.ListedFile{}
	for _, file := range b.Files() {
		others[file.Name] = file
	}
	for _, file := range a.Files() {
		for algorithm, hash := range file.Hashes {
			if other := others[file.Name].Hashes[algorithm]; other != "" {
				if known = true; other != hash {
					return false, true
				}
			}
		}
	}
	return known, known
}
