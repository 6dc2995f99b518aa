package catalog

import (
	"slices"
	"strings"

	"debscope/parser/relation"
)

type multiArch uint8

const (
	multiArchNo multiArch = iota
	multiArchSame
	multiArchForeign
	multiArchAllowed
)

func parseMultiArch(value string) multiArch {
	switch strings.ToLower(value) {
	case "same":
		return multiArchSame
	case "foreign":
		return multiArchForeign
	case "allowed":
		return multiArchAllowed
	}
	return multiArchNo
}

// archOf is a row's architecture, with "all" counted as native.
func (c *Catalog) archOf(row RowID) string {
	if arch := c.Row(row).Arch; arch != "all" && arch != "" {
		return arch
	}
	return c.Native
}

// Matches appends the rows that a link is about: the versions of the name itself, newest first, and then its providers.
// For a dependency these satisfy it; for Conflicts, Breaks and Replaces they are what it is aimed at, which is never
// the package itself.
func (r *Relations) Matches(rows []RowID, link *Link) []RowID {
	if link.Malformed {
		return rows
	}
	target := r.Target(link)
	return r.match(rows, link.Name, &target, link.Kind, r.cat.archOf(link.From), r.rowName[link.From])
}

// Resolve is [Relations.Matches] for a target from elsewhere, such as a build dependency. The asker's name may be empty,
// and its architecture is the native one unless the catalog has packages of it.
func (r *Relations) Resolve(target relation.Target, kind relation.Kind, asker, arch string) []RowID {
	name, known := r.Lookup(target.Name)
	if !known {
		return nil
	}
	self, known := r.Lookup(asker)
	if !known {
		self = -1
	}
	if !slices.Contains(r.cat.Archs, arch) {
		arch = r.cat.Native
	}
	return r.match(nil, name, &target, kind, arch, self)
}

// IsNegative reports whether a kind of relation is aimed against what it names.
func IsNegative(kind relation.Kind) bool {
	return kind >= relation.Breaks && kind <= relation.Replaces || kind >= relation.BuildConflicts && kind <= relation.BuildConflictsIndep
}

func (r *Relations) match(rows []RowID, name NameID, target *relation.Target, kind relation.Kind, arch string, self NameID) []RowID {
	negative := IsNegative(kind)
	fits := func(row RowID) bool {
		if negative && r.rowName[row] == self {
			return false
		}
		return r.fitsArch(row, target.Qualifier, arch, kind)
	}
	start := len(rows)
	for row, end := r.Rows(name); row < end; row++ {
		if (target.Op == relation.Any || target.Allows(r.cat.Row(row).Version)) && fits(row) {
			rows = append(rows, row)
		}
	}
	own := len(rows)
	for _, p := range r.Providers(name) {
		repeated := len(rows) > own && rows[len(rows)-1] == p.From || r.rowName[p.From] == name && slices.Contains(rows[start:own], p.From)
		if !repeated && !p.Malformed && target.Allows(p.Version) && fits(p.From) {
			rows = append(rows, p.From)
		}
	}
	return rows
}

// fitsArch follows dpkg's rules for which architectures a relation reaches.
func (r *Relations) fitsArch(row RowID, qualifier, asker string, kind relation.Kind) bool {
	switch qualifier {
	case "":
		if len(r.cat.Archs) <= 1 || IsNegative(kind) || r.multiArch[row] == multiArchForeign {
			return true
		}
		// With several architectures loaded, each is native to a machine of its own.
		arch := r.cat.Row(row).Arch
		return arch == asker || arch == "all" || arch == ""
	case "any":
		return IsNegative(kind) || r.multiArch[row] == multiArchAllowed
	case "native":
		return r.cat.archOf(row) == r.cat.Native
	}
	return r.cat.archOf(row) == qualifier
}
