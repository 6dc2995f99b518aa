package view

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"debscope/inspect/catalog"
	"debscope/inspect/diff"
	"debscope/inspect/install"
	"debscope/inspect/query"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/version"
	"debscope/wasm/workspace"
)

// A side is one half of a comparison.
type side struct {
	*workspace.Scope
	name string
	// file is nil for all the open indexes together.
	file *workspace.File
	kind parser.Kind
	// backports are those of its indexes from which apt upgrades only what was installed from them.
	backports []*catalog.File
}

func isComparable(f *workspace.File) bool {
	kind := f.Kind()
	return f.ID() != "" && f.Doc != nil && (kind.ListsBinaries() || kind == parser.KindSources || kind == parser.KindChanges || kind == parser.KindBuildinfo)
}

// everyIndex is the value of old= or new= that stands for every open index.
const everyIndex = "indexes"

func (r *request) side(id string) (side, error) {
	if id == everyIndex {
		return r.indexesSide(true)
	}
	file, err := r.document(id)
	if err != nil {
		return side{}, err
	}
	if !isComparable(file) {
		return side{}, fmt.Errorf("the file %s lists no packages, so it cannot be compared", file.Name)
	}
	s, arch := side{name: file.Label(), file: file, kind: file.Kind()}, r.text("arch")
	if s.kind == parser.KindSources {
		arch = ""
	}
	if file.Index != nil && s.kind != parser.KindStatus && s.kind != parser.KindDeb {
		s.Scope = r.narrow([]*catalog.File{file.Index}, arch)
		return s, nil
	}
	s.Scope = workspace.Memo(file, "side", arch, func() *workspace.Scope {
		list := &catalog.File{Name: file.Name, Kind: s.kind}
		switch {
		case s.kind.ListsFiles():
			list = diff.Binaries(file.Name, file.Doc)
		case s.kind == parser.KindDeb:
			list = diff.Deb(file.Name, file.Doc, file.Digests[parser.SHA256])
		default:
			list.Packages = slices.DeleteFunc(slices.Clone(file.Doc.Packages), func(p *parser.Package) bool { return !p.Installed() })
		}
		cat := catalog.New([]*catalog.File{list}, arch)
		return &workspace.Scope{Catalog: cat, Index: query.NewIndex(cat)}
	})
	return s, nil
}

// indexesSide leaves out the indexes from which apt does not upgrade by itself.
func (r *request) indexesSide(withBackports bool) (side, error) {
	var files, backports []*catalog.File
	for _, index := range r.inputOf(r.allIndexes()).indexes {
		if install.Priority(index.Release) == install.Priority(nil) {
			files = append(files, index.File)
		} else if withBackports && index.Release.ButAutomaticUpgrades {
			files, backports = append(files, index.File), append(backports, index.File)
		}
	}
	if len(files) == 0 {
		return side{}, errors.New("no Packages index is open to compare with")
	}
	name := words.List(each(files, func(f *catalog.File) string { return f.Name }))
	if len(files) > 2 {
		name = "the " + words.Number(len(files)) + " open indexes"
	}
	return side{Scope: r.narrow(files, r.text("arch")), name: name, kind: parser.KindPackages, backports: backports}, nil
}

// chooseSides fills in old= and new=, with the pair that the open files most likely call for.
func (r *request) chooseSides(files []*workspace.File) {
	switch older, newer := r.text("old"), r.text("new"); {
	case older == "" && newer == "":
		first := likeliest(files)
		other := r.counterpart(first.ID(), files)
		// Two of a kind are compared in the order in which they were opened, and two builds from the earlier version.
		if second := r.File(other); second != nil && second.Kind() == first.Kind() {
			pair := inOrder(slices.DeleteFunc(slices.Clone(files), func(f *workspace.File) bool { return f != first && f != second }))
			first, other = pair[0], pair[1].ID()
		}
		r.params.Set("old", first.ID())
		r.params.Set("new", other)
	case older == "":
		r.params.Set("old", r.counterpart(newer, files))
	case newer == "":
		r.params.Set("new", r.counterpart(older, files))
	}
}

// likeliest is the file that a comparison is most likely about: a build, a machine, or else the largest index.
func likeliest(files []*workspace.File) *workspace.File {
	// Many packages came with their repositories, and are not the question.
	manyDebs := len(listsOf(files, parser.KindDeb)) > 1 && len(listsOf(files, parser.KindPackages)) > 1
	rank := func(f *workspace.File) int {
		isSources := func(other *workspace.File) bool { return other != f && other.Kind() == parser.KindSources }
		if f.Kind() == parser.KindSources && !slices.ContainsFunc(files, isSources) || f.Kind() == parser.KindDeb && manyDebs {
			return -2
		}
		return slices.Index([]parser.Kind{parser.KindDeb, parser.KindStatus, parser.KindChanges, parser.KindBuildinfo}, f.Kind())
	}
	return slices.MaxFunc(files, func(a, b *workspace.File) int {
		return cmp.Or(rank(a)-rank(b), len(a.Doc.Packages)-len(b.Doc.Packages))
	})
}

// counterpart is the id of what one side is best held against: the largest file of its kind, or else the indexes.
func (r *request) counterpart(id string, files []*workspace.File) string {
	own := r.File(id)
	others := slices.DeleteFunc(slices.Clone(files), func(f *workspace.File) bool { return f == own })
	if own == nil {
		return likeliest(others).ID()
	}
	alike := slices.DeleteFunc(slices.Clone(others), func(f *workspace.File) bool { return f.Kind() != own.Kind() })
	hasIndex := len(listsOf(others, parser.KindPackages)) > 0
	switch {
	case hasIndex && (len(alike) == 0 || own.Kind() == parser.KindStatus || own.Kind() == parser.KindDeb):
		return everyIndex
	case len(alike) > 0:
		return likeliest(alike).ID()
	}
	return likeliest(others).ID()
}

// inOrder puts builds in the order of their versions, and leaves other files as they are.
func inOrder(files []*workspace.File) []*workspace.File {
	slices.SortStableFunc(files, func(a, b *workspace.File) int {
		if a.Doc.Build == nil || b.Doc.Build == nil {
			return 0
		}
		return version.Compare(a.Doc.Build.Version, b.Doc.Build.Version)
	})
	return files
}

func (r *request) sideChoice(label, param string, files []*workspace.File) Choice {
	choice := Choice{Label: label}
	option := func(label, id string) {
		choice.Options = append(choice.Options, Tab{label, r.with("diff", param, id, "change", ""), r.text(param) == id})
	}
	if chosen := r.File(r.text(param)); chosen != nil && !slices.Contains(files, chosen) {
		files = append(slices.Clip(files), chosen)
	}
	for _, file := range files {
		name := file.Label()
		if slices.ContainsFunc(files, func(other *workspace.File) bool { return other != file && other.Label() == name }) {
			name += " (" + file.ID()[:6] + ")"
		}
		option(name, file.ID())
	}
	if len(listsOf(files, parser.KindPackages)) > 0 {
		option("All open indexes", everyIndex)
	}
	return choice
}

func (r *request) comparableFiles() []*workspace.File {
	return distinct(r.chosenFiles(), func(f *workspace.File) bool { return isComparable(f) && r.File(f.ID()) == f })
}

// focusOf holds a file of a few packages against an index only for its own.
func focusOf(older, newer side) diff.Focus {
	isFew := func(s side) bool { return s.kind != parser.KindPackages && s.kind != parser.KindSources }
	switch {
	case isFew(older) && !isFew(newer):
		return diff.OnlyOld
	case isFew(newer) && !isFew(older):
		return diff.OnlyNew
	}
	return diff.Both
}
