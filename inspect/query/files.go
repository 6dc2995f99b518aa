package query

import (
	"path"
	"strings"

	"debscope/parser"
)

// shortestHash is the least that is taken for the start of a hash. No word is that long in only the letters a to f.
const shortestHash = 12

// IsHash reports whether a word is a hash, or the start of one.
func IsHash(word string) bool { return len(word) >= shortestHash && parser.IsHex(word) }

// IsFileName reports whether a word looks like the name of a file in a repository or an upload.
func IsFileName(word string) bool {
	switch path.Ext(word) {
	case ".deb", ".udeb", ".ddeb", ".dsc", ".changes", ".buildinfo", ".gz", ".xz", ".bz2", ".zst", ".lz4", ".asc":
		return true
	}
	_, version, _ := strings.Cut(word, "_")
	return version != "" && version[0] >= '0' && version[0] <= '9' || strings.Contains(word, "/binary-")
}

// fileFields are the further fields in which a bare word is looked for, if it may name a package's file.
func fileFields(word string, sources bool) []string {
	var fields []string
	for _, algorithm := range parser.Algorithms() {
		switch name := algorithm.Field().String(); {
		case !IsHash(word) || len(word) > algorithm.HexLength():
		case !sources:
			fields = append(fields, name)
		case algorithm == parser.MD5:
			fields = append(fields, "files")
		default:
			fields = append(fields, "checksums-"+name)
		}
	}
	switch {
	case IsFileName(word) && sources:
		return append(fields, "files", "checksums-sha256")
	case IsFileName(word):
		return append(fields, "filename")
	}
	return fields
}
