// Package diff compares lists of packages, and two stanzas of one package.
package diff

import (
	"path"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/parser"
	"debscope/parser/version"
)

// A Kind is what became of a name, judged by its newest version.
type Kind string

// The kinds of change.
const (
	Added      Kind = "added"
	Removed    Kind = "removed"
	Upgraded   Kind = "upgraded"
	Downgraded Kind = "downgraded"
	// Altered means that the newest version is the same, but some version is another file than it was.
	Altered Kind = "altered"
	// OtherVersions means that only older versions came or went.
	OtherVersions Kind = "versions"
	// Identical means the same file by its hash. Same means the same version, with no hash to compare.
	Identical Kind = "identical"
	Same      Kind = "same"
)

// None stands for the side that lacks a package.
const None catalog.RowID = -1

// A Change is one name in two catalogs.
type Change struct {
	Kind Kind
	Name string
	// Old and New are the newest rows, or for [Altered] the two that differ.
	Old, New catalog.RowID
	// Altered is set, whatever the kind, if one version has another hash on each side.
	Altered bool
	// Came and Went count the versions, and the builds of a version for an architecture, that only one side has.
	Came, Went int
	// Counterpart is the successor of a removed name, or the predecessor of an added one.
	Counterpart string
	// Heir is the row of a removed name's successor.
	Heir catalog.RowID
}

// A Focus says whose packages are compared. A status file or a build is held against an index only for its own.
type Focus int

// The focuses.
const (
	Both Focus = iota
	OnlyOld
	OnlyNew
)

// Packages compares two catalogs. Altered packages come first, and the rest by name. With a focus, the files of backports
// count only for a package that is newer than all others have it.
func Packages(older, newer *catalog.Catalog, focus Focus, backports ...*catalog.File) []Change {
	c := comparer{older, newer, backports}
	changes := make([]Change, 0, min(older.Len(), newer.Len()))
	var a, b []catalog.RowID
	for i, j := catalog.RowID(0), catalog.RowID(0); int(i) < older.Len() || int(j) < newer.Len(); {
		pace.Step(int(i + j))
		var name string
		if int(j) == newer.Len() || int(i) < older.Len() && older.Row(i).Name < newer.Row(j).Name {
			name = older.Row(i).Name
		} else {
			name = newer.Row(j).Name
		}
		a, i = rowsNamed(a[:0], older, i, name)
		b, j = rowsNamed(b[:0], newer, j, name)
		switch focus {
		case Both:
			changes = append(changes, c.change(name, a, b))
		case OnlyOld:
			for k := range a {
				changes = append(changes, c.change(name, a[k:k+1], c.rivals(older.Row(a[k]), newer, b)))
			}
		case OnlyNew:
			for k := range b {
				changes = append(changes, c.change(name, c.rivals(newer.Row(b[k]), older, a), b[k:k+1]))
			}
		}
	}
	if focus != OnlyNew {
		findSuccessors(changes, newer, focus == Both)
	}
	var altered []Change
	rest := slices.DeleteFunc(changes, func(change Change) bool {
		if change.Altered {
			altered = append(altered, change)
		}
		return change.Altered
	})
	return slices.Insert(rest, 0, altered...)
}

func rowsNamed(rows []catalog.RowID, cat *catalog.Catalog, from catalog.RowID, name string) ([]catalog.RowID, catalog.RowID) {
	for ; int(from) < cat.Len() && cat.Row(from).Name == name; from++ {
		rows = append(rows, from)
	}
	return rows, from
}

// rivals are the rows that one package is held against: those of its architecture, and of a built file just that
// version if it is there, since the question is then whether the files are the same.
func (c comparer) rivals(own catalog.Entry, cat *catalog.Catalog, rows []catalog.RowID) []catalog.RowID {
	rows = slices.DeleteFunc(slices.Clone(rows), func(row catalog.RowID) bool {
		arch := cat.Row(row).Arch
		return arch != own.Arch && arch != "all" && own.Arch != "all"
	})
	for i, row := range rows {
		if own.File.Kind != parser.KindStatus && order(own, cat.Row(row)) == 0 {
			return rows[i : i+1]
		}
	}
	for i, row := range rows {
		regular := slices.ContainsFunc(cat.Rivals(row), func(e catalog.Entry) bool { return !slices.Contains(c.backports, e.File) })
		if regular && order(own, cat.Row(row)) <= 0 {
			return rows[i : i+1]
		}
	}
	return rows[:min(1, len(rows))]
}

// order compares versions. That of a build comes from a file's name, which may have lost an epoch.
func order(a, b catalog.Entry) int {
	if a.Version == b.Version {
		return 0
	}
	unknown := func(e catalog.Entry) bool { return e.File.Kind.ListsFiles() && !strings.Contains(e.Version, ":") }
	if unknown(a) && !b.File.Kind.ListsFiles() || unknown(b) && !a.File.Kind.ListsFiles() {
		return version.Compare(version.WithoutEpoch(a.Version), version.WithoutEpoch(b.Version))
	}
	return version.Compare(a.Version, b.Version)
}

type comparer struct {
	older, newer *catalog.Catalog
	backports    []*catalog.File
}

// change compares the rows of one name, which are newest first on each side.
func (c comparer) change(name string, a, b []catalog.RowID) Change {
	switch {
	case len(a) == 0:
		return Change{Kind: Added, Name: name, Old: None, New: b[0]}
	case len(b) == 0:
		return Change{Kind: Removed, Name: name, Old: a[0], New: None}
	}
	change := Change{Kind: Same, Name: name, Old: a[0], New: b[0]}
	newest := order(c.older.Row(a[0]), c.newer.Row(b[0]))
	if newest != 0 {
		if change.Kind = Upgraded; newest > 0 {
			change.Kind = Downgraded
		}
		if len(a)+len(b) == 2 {
			return change
		}
	}
	for len(a) > 0 || len(b) > 0 {
		n, m := c.sameVersion(c.older, a), c.sameVersion(c.newer, b)
		side := m - n // enough where one side has run out
		if n > 0 && m > 0 {
			side = -order(c.older.Row(a[0]), c.newer.Row(b[0]))
		}
		switch {
		case side < 0:
			change.Went, a = change.Went+1, a[n:]
		case side > 0:
			change.Came, b = change.Came+1, b[m:]
		default:
			c.compareFiles(&change, a[:n], b[:m], newest == 0)
			a, b = a[n:], b[m:]
		}
	}
	if newest == 0 && !change.Altered && change.Came+change.Went > 0 {
		change.Kind = OtherVersions
	}
	return change
}

// sameVersion counts the rows at the start that share a version.
func (comparer) sameVersion(cat *catalog.Catalog, rows []catalog.RowID) int {
	n := min(1, len(rows))
	for n < len(rows) && order(cat.Row(rows[n]), cat.Row(rows[0])) == 0 {
		n++
	}
	return n
}

// compareFiles compares the rows of one version, architecture by architecture.
func (c comparer) compareFiles(change *Change, a, b []catalog.RowID, decides bool) {
	change.Went += unbuilt(c.older, a, c.newer, b)
	change.Came += unbuilt(c.newer, b, c.older, a)
	for _, older := range a {
		for _, newer := range b {
			if c.older.Row(older).Arch != c.newer.Row(newer).Arch {
				continue
			}
			switch same, known := sameFiles(c.older.Rivals(older), c.newer.Rivals(newer)); {
			case known && !same && !change.Altered:
				if change.Altered = true; decides {
					change.Kind, change.Old, change.New = Altered, older, newer
				}
			case same && change.Kind == Same:
				change.Kind = Identical
			}
		}
	}
}

// unbuilt counts the rows whose architecture the other side has for other packages, but not among its rows of this one.
func unbuilt(cat *catalog.Catalog, rows []catalog.RowID, other *catalog.Catalog, others []catalog.RowID) (n int) {
	for _, row := range rows {
		arch := cat.Row(row).Arch
		covers := func(o catalog.RowID) bool { return other.Row(o).Arch == arch || other.Row(o).Arch == "all" }
		if !slices.ContainsFunc(others, covers) && slices.Contains(other.Archs, arch) {
			n++
		}
	}
	return n
}

// sameFiles is [catalog.SameFile] for rows, which may have several stanzas: each must have its like on the other side.
func sameFiles(a, b []catalog.Entry) (same, known bool) {
	if len(a)+len(b) == 2 {
		return catalog.SameFile(a[0], b[0])
	}
	// A build may make a .deb and a .udeb of one name.
	form := func(e catalog.Entry) string { return path.Ext(e.Get(parser.FieldFilename)) }
	for _, sides := range [...][2][]catalog.Entry{{a, b}, {b, a}} {
		for _, own := range sides[0] {
			found, compared := false, false
			for _, other := range sides[1] {
				if like, hashed := catalog.SameFile(own, other); form(own) == form(other) {
					found, compared = found || like, compared || hashed
				}
			}
			if compared && !found {
				return false, true
			}
			known = known || found
		}
	}
	return known, known
}
