// Package catalog joins the packages of several files into one ordered list, and indexes their relations.
//
// A catalog has one row for each name, version and architecture. A row keeps every stanza that describes it, each with
// its file. A catalog never changes once built, so any number of goroutines may read it.
package catalog

import (
	"cmp"
	"slices"
	"sort"
	"sync"

	"debscope/parser"
	"debscope/parser/deb822"
	"debscope/parser/version"
)

// A File is a named list of packages. It must not change once a catalog has it.
type File struct {
	Name     string
	Kind     parser.Kind
	Packages []*parser.Package

	sortOnce sync.Once
	sorted   []sortKey
}

// An Entry is one stanza in one file.
type Entry struct {
	*parser.Package
	File *File
	// translation is the stanza of a Translation file that has the package's long description.
	translation *parser.Package
}

// A RowID is a row's place in the catalog's order: by name, then newest version first, then by architecture.
type RowID int32

// A Placed is an entry together with its row.
type Placed struct {
	Entry
	Row RowID
	// Speaks is set for the first entry of a row.
	Speaks bool
}

// A Catalog is the packages of some files.
type Catalog struct {
	Files []*File
	// Native is the architecture that "all" counts as: the one asked for, or else the commonest.
	Native string
	// Archs lists the architectures of the rows, "all" apart, commonest first.
	Archs []string

	placed    []Placed
	entries   []Entry
	rowStart  []int32 // row i is entries[rowStart[i]:rowStart[i+1]]
	relations func() *Relations
}

// New builds a catalog. With an architecture it holds only the packages of that one and of "all". Where files describe
// the same package, the earlier file speaks for the row. Translation files add no rows, but give theirs descriptions.
func New(files []*File, arch string) *Catalog {
	translations, files := splitTranslations(files)
	c := &Catalog{Files: files, Native: arch, Archs: []string{arch}}
	if arch == "" && !c.OfSources() {
		if c.Archs = Architectures(files); len(c.Archs) > 0 {
			c.Native = c.Archs[0]
		}
	}
	runs := c.gather(arch)
	c.translate(translations)
	c.group(runs)
	c.relations = sync.OnceValue(func() *Relations { return indexRelations(c) })
	return c
}

// Architectures lists the architectures in some files, "all" apart, commonest first.
func Architectures(files []*File) []string {
	counts := map[string]int{}
	var archs []string
	for _, file := range files {
		last, run := "", 0
		flush := func() {
			if run > 0 && counts[last] == 0 {
				archs = append(archs, last)
			}
			counts[last] += run
		}
		for _, p := range file.Packages {
			if p.Arch == "all" || p.Arch == "" {
				continue
			}
			if p.Arch != last {
				flush()
				last, run = p.Arch, 0
			}
			run++
		}
		flush()
	}
	slices.SortStableFunc(archs, func(a, b string) int { return counts[b] - counts[a] })
	return archs
}

// InFileOrder lists every entry as the files have them. A pass over all the text is far quicker in this order than
// row by row.
func (c *Catalog) InFileOrder() []Placed { return c.placed }

// OfSources reports whether the rows are source packages.
func (c *Catalog) OfSources() bool { return len(c.Files) > 0 && c.Files[0].Kind == parser.KindSources }

// Len is the number of rows.
func (c *Catalog) Len() int { return len(c.rowStart) - 1 }

// Row is the stanza that speaks for a row.
func (c *Catalog) Row(row RowID) Entry { return c.entries[c.rowStart[row]] }

// Entries are all the stanzas of a row.
func (c *Catalog) Entries(row RowID) []Entry { return c.entries[c.rowStart[row]:c.rowStart[row+1]] }

// Get returns a field from the first of a row's stanzas that has it.
func (c *Catalog) Get(row RowID, key deb822.Key) string {
	for _, e := range c.Entries(row) {
		if value, ok := e.Lookup(key); ok {
			return value
		}
	}
	return ""
}

// Named returns the range of rows that have a name; it is empty if none has.
func (c *Catalog) Named(name string) (first, end RowID) {
	first = RowID(sort.Search(c.Len(), func(i int) bool { return c.Row(RowID(i)).Name >= name }))
	end = RowID(sort.Search(c.Len(), func(i int) bool { return c.Row(RowID(i)).Name > name }))
	return first, end
}

// Find returns a row by name. An empty version means the newest; an empty architecture prefers the native one.
func (c *Catalog) Find(name, wantVersion, arch string) (RowID, bool) {
	found := RowID(-1)
	for row, end := c.Named(name); row < end; row++ {
		e := c.Row(row)
		if arch != "" && e.Arch != arch && e.Arch != "all" || wantVersion != "" && version.Compare(e.Version, wantVersion) != 0 {
			continue
		}
		if found < 0 {
			found, wantVersion = row, e.Version
		}
		if e.Arch == cmp.Or(arch, c.Native) {
			return row, true
		}
	}
	return found, found >= 0
}

// IsNewest reports whether no row of the same name and architecture has a later version. "all" stands for every
// architecture, as a package may move between it and another.
func (c *Catalog) IsNewest(row RowID) bool {
	e := c.Row(row)
	for before := row - 1; before >= 0 && c.Row(before).Name == e.Name; before-- {
		other := c.Row(before)
		if (other.Arch == e.Arch || other.Arch == "all" || e.Arch == "all") && version.Compare(other.Version, e.Version) > 0 {
			return false
		}
	}
	return true
}

// Relations indexes the relation fields, on first use.
func (c *Catalog) Relations() *Relations { return c.relations() }
