package solve

import (
	"strings"

	"debscope/inspect/catalog"
	"debscope/parser"
	"debscope/parser/deb822"
)

// IsVital reports whether apt refuses to remove a package unless it is forced to.
func IsVital(e catalog.Entry) bool { return isEssential(e) || isProtected(e) }

func isEssential(e catalog.Entry) bool { return hasFlag(e, parser.FieldEssential) }

func isProtected(e catalog.Entry) bool {
	return hasFlag(e, deb822.NewKey("Protected")) || hasFlag(e, deb822.NewKey("Important"))
}

// hasFlag reads a flag as apt does, which sets them all on its own package.
func hasFlag(e catalog.Entry, key deb822.Key) bool {
	return e.Name == "apt" || strings.EqualFold(e.Get(key), "yes")
}
