package trust

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"

	"debscope/parser"
	"debscope/parser/deb822"
)

// A pool is what the open indexes say about the open packages and source files.
type pool struct {
	entries map[*File][]*poolEntry // by index
	// namesakes have the name of a listed file and other content, but lie elsewhere, as a spare build or another suite's may.
	namesakes map[*File][]*File // by index
}

type poolEntry struct {
	parser.ListedFile
	index *File
	// place is its path below the repository's root, and proper the name that the archive would give a package.
	place, proper string
	files         []*File
	// filled is set if an open file lies at its place.
	filled bool
}

var fieldDirectory = deb822.NewKey("Directory")

// mayBeInPool is false for the files that make up a repository apart from its pool, unless they are named as packages.
func (f *File) mayBeInPool() bool {
	return !f.isIndex() && !f.is(parser.KindRelease, parser.KindStatus, parser.KindKeyring, parser.KindSignature) || f.isNamedAsPackage()
}

func (f *File) isNamedAsPackage() bool {
	return strings.HasSuffix(f.Name, "deb") || parser.ParseFileName(f.Name).Package != ""
}

// findPool gives each open file to the entries that it stands for. Several may bear its name, so the closest decide.
func (d *Desk) findPool() *pool {
	p := &pool{entries: map[*File][]*poolEntry{}, namesakes: map[*File][]*File{}}
	files := those(d.Files, func(f *File) bool { return !f.Unreadable && f.mayBeInPool() })
	if len(files) == 0 {
		return p
	}
	packages := map[string]bool{}
	for _, file := range files {
		if file.is(parser.KindDeb) {
			packages[file.Doc.Packages[0].Name] = true
		}
		packages[parser.ParseFileName(file.Name).Package] = true
	}
	claims := map[*File][]*poolEntry{}
	for _, index := range d.Files {
		p.entries[index] = d.entriesOf(index, packages)
		for _, entry := range p.entries[index] {
			for _, file := range slices.Concat(d.byName[path.Base(entry.place)], d.byPackage[entry.proper]) {
				if earlier := claims[file]; len(earlier) == 0 || earlier[len(earlier)-1] != entry {
					claims[file], entry.filled = append(earlier, entry), entry.filled || entry.closeness(file) >= loose
				}
			}
		}
	}
	for _, file := range d.Files {
		p.settle(file, claims[file])
	}
	return p
}

// entriesOf finds the entries that may concern an open file: those of some packages, and those with a file's name.
func (d *Desk) entriesOf(index *File, packages map[string]bool) (entries []*poolEntry) {
	if !index.is(parser.KindPackages, parser.KindSources) {
		return nil
	}
	for _, p := range index.Doc.Packages {
		if index.Doc.Kind == parser.KindPackages {
			if name := p.Get(parser.FieldFilename); name != "" && (packages[p.Name] || d.byName[path.Base(name)] != nil) {
				listed := p.Listed()
				listed.Name = path.Clean(name)
				entries = append(entries, &poolEntry{ListedFile: listed, index: index, place: listed.Name, proper: p.FileStem()})
			}
		} else if packages[p.Name] {
			for _, listed := range p.Files() {
				entries = append(entries, &poolEntry{ListedFile: listed, index: index, place: path.Join(p.Get(fieldDirectory), listed.Name)})
			}
		}
	}
	return entries
}

func (p *pool) settle(file *File, claims []*poolEntry) {
	if len(claims) == 0 {
		return
	}
	closest := slices.MaxFunc(claims, func(a, b *poolEntry) int { return cmp.Compare(a.closeness(file), b.closeness(file)) }).closeness(file)
	claims = slices.DeleteFunc(claims, func(e *poolEntry) bool { return e.closeness(file) < closest })
	fits := slices.ContainsFunc(claims, func(e *poolEntry) bool { return !file.contradicts(e.ListedFile) })
	for _, entry := range claims {
		switch {
		case closest == inPlace || !file.contradicts(entry.ListedFile):
		case fits:
			continue
		case entry.filled && closest == 0 && strings.Contains(file.Name, "/"), entry.isAstray(file):
			p.namesakes[entry.index] = append(p.namesakes[entry.index], file)
			continue
		}
		entry.files = append(entry.files, file)
	}
}

// isAstray reports whether a file lies in a pool, but not in the entry's folder of it.
func (e *poolEntry) isAstray(file *File) bool {
	return e.closeness(file) == 0 && strings.Contains("/"+file.Name, "/pool/") && strings.Contains(e.place, "/")
}

// The closeness of a file that lies just where apt would fetch the entry from. If neither has a folder, that may be chance.
const (
	inPlace = math.MaxInt
	loose   = inPlace - 1
)

// closeness is otherwise the number of the entry's folders if the file's path ends in them all, and else 0.
func (e *poolEntry) closeness(file *File) int {
	root, _ := path.Split(e.index.Name)
	if dists := strings.LastIndex("/"+root, "/dists/"); dists >= 0 {
		root = root[:dists]
	}
	switch {
	case file.Name == path.Join(root, e.place):
		if strings.Contains(file.Name, "/") {
			return inPlace
		}
		return loose
	case strings.HasSuffix("/"+file.Name, path.Clean("/"+e.place)):
		return strings.Count(e.place, "/")
	}
	return 0
}

// Pool checks the open files that an index lists. The many that are not open are left out.
func (d *Desk) Pool(index *File) []Artifact {
	var artifacts []Artifact
	for _, entry := range d.pool().entries[index] {
		if a := d.match(entry.ListedFile, entry.files); a.Status != Missing {
			if a.Status == Match && !entry.filled && entry.isAstray(a.Files[0]) {
				a.Astray, a.Detail = true, "opened as "+a.Files[0].Name
			}
			artifacts = append(artifacts, a)
		}
	}
	return artifacts
}
