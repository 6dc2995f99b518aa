package workspace

import (
	"slices"
	"sync"
	"sync/atomic"

	"debscope/inspect/catalog"
	"debscope/inspect/query"
)

// A Snapshot is the open files at one moment, in the order in which they were opened.
type Snapshot struct {
	Revision int
	Files    []*File
	// Loading is set if some files are not read to their end.
	Loading bool
	// Confirmed are the fingerprints of the keys that the user has accepted one by one.
	Confirmed []string

	desk      atomic.Pointer[Desk]
	byID      map[string]*File
	owners    map[*catalog.File]*File
	scopes    *scopeCache
	workspace *Workspace
}

// File finds a file by its id. Of several copies it returns the first.
func (s *Snapshot) File(id string) *File { return s.byID[id] }

// Owner finds the file that a list of packages came from.
func (s *Snapshot) Owner(index *catalog.File) *File { return s.owners[index] }

// Scope returns the catalog of some files, and of one architecture if arch is not empty.
func (s *Snapshot) Scope(files []*catalog.File, arch string) *Scope {
	return s.scopes.get(files, arch)
}

// A Scope is a catalog together with whatever has been worked out about it.
type Scope struct {
	*catalog.Catalog
	Index *query.Index
	Memos
}

const (
	// maxScopes is enough for the table, the indexes alone, the sources, and both sides of a comparison.
	maxScopes = 6
	// maxWithArchs also has room for one set of files in each architecture, as a health check needs.
	maxWithArchs = 3 * maxScopes
)

// A scopeCache keeps the scopes used last. They outlive a snapshot as long as their files do.
type scopeCache struct {
	mu      sync.Mutex
	entries []*scopeEntry // newest last
}

type scopeEntry struct {
	files []*catalog.File
	arch  string
	scope func() *Scope
}

func (c *scopeCache) get(files []*catalog.File, arch string) *Scope {
	c.mu.Lock()
	i := slices.IndexFunc(c.entries, func(e *scopeEntry) bool { return e.arch == arch && slices.Equal(e.files, files) })
	entry := &scopeEntry{files, arch, sync.OnceValue(func() *Scope {
		cat := catalog.New(files, arch)
		return &Scope{Catalog: cat, Index: query.NewIndex(cat)}
	})}
	if i >= 0 {
		entry = c.entries[i]
		c.entries = slices.Delete(c.entries, i, i+1)
	} else if c.isFullFor(files) {
		c.entries = slices.Delete(c.entries, 0, 1)
	}
	c.entries = append(c.entries, entry)
	c.mu.Unlock()
	return entry.scope()
}

func (c *scopeCache) isFullFor(files []*catalog.File) bool {
	others := slices.DeleteFunc(slices.Clone(c.entries), func(e *scopeEntry) bool { return slices.Equal(e.files, files) })
	return len(others) >= maxScopes || len(c.entries) >= maxWithArchs
}

func (c *scopeCache) keepOnly(open map[*catalog.File]*File) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries = slices.DeleteFunc(c.entries, func(e *scopeEntry) bool {
		return slices.ContainsFunc(e.files, func(file *catalog.File) bool { return open[file] == nil })
	})
}
