package view

import (
	"errors"
	"fmt"
	"slices"

	"debscope/inspect/catalog"
	"debscope/inspect/diff"
	"debscope/inspect/install"
	"debscope/inspect/query"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/wasm/workspace"
)

// A side is one half of a comparison.
type side struct {
	*workspace.Scope
	name string
	// file is nil for all the open indexes together.
	file *workspace.File
	kind parser.Kind
}

func isComparable(f *workspace.File) bool {
	kind := f.Kind()
	return f.ID() != "" && f.Doc != nil && (kind.ListsBinaries() || kind == parser.KindSources || kind == parser.KindChanges || kind == parser.KindBuildinfo)
}

// allIndexes is the value of old= or new= that stands for every open index.
const allIndexes = "indexes"

func (r *request) side(id string) (side, error) {
	if id == allIndexes {
		return r.indexesSide()
	}
	file, err := r.document(id)
	if err != nil {
		return side{}, err
	}
	if !isComparable(file) {
		return side{}, fmt.Errorf("the file %s lists no packages, so it cannot be compared", file.Name)
	}
	s := side{name: file.Label(), file: file, kind: file.Kind()}
	if file.Index != nil && s.kind != parser.KindStatus {
		s.Scope = r.narrow([]*catalog.File{file.Index}, "")
		return s, nil
	}
	s.Scope = workspace.Memo(file, "side", nil, func() *workspace.Scope {
		list := &catalog.File{Name: file.Name, Kind: s.kind}
		if s.kind.ListsFiles() {
			list = diff.Binaries(file.Name, file.Doc)
		} else {
			list.Packages = slices.DeleteFunc(slices.Clone(file.Doc.Packages), func(p *parser.Package) bool { return !p.Installed() })
		}
		cat := catalog.New([]*catalog.File{list}, "")
		return &workspace.Scope{Catalog: cat, Index: query.NewIndex(cat)}
	})
	return s, nil
}

// indexesSide leaves out the indexes from which apt does not upgrade by itself.
func (r *request) indexesSide() (side, error) {
	var files []*catalog.File
	for _, index := range r.inputOf(r.narrow(listsOf(r.Files, parser.KindPackages), "")).indexes {
		if install.Priority(index.Release) == install.Priority(nil) {
			files = append(files, index.File)
		}
	}
	if len(files) == 0 {
		return side{}, errors.New("no Packages index is open to compare with")
	}
	name := words.List(each(files, func(f *catalog.File) string { return f.Name }))
	if len(files) > 2 {
		name = "the " + words.Number(len(files)) + " open indexes"
	}
	return side{Scope: r.narrow(files, ""), name: name, kind: parser.KindPackages}, nil
}

// chooseSides fills in old= and new=, with the pair that the open files most likely call for.
func (r *request) chooseSides(files []*workspace.File) {
	if r.text("old") == "" {
		likely := files[0]
		for _, kind := range []parser.Kind{parser.KindStatus, parser.KindChanges, parser.KindBuildinfo} {
			if i := slices.IndexFunc(files, func(f *workspace.File) bool { return f.Kind() == kind && f.ID() != r.text("new") }); i >= 0 {
				likely = files[i]
			}
		}
		r.params.Set("old", likely.ID())
	}
	if older := r.File(r.text("old")); r.text("new") == "" && older != nil {
		r.params.Set("new", allIndexes)
		hasIndex := len(listsOf(files, parser.KindPackages)) > 0
		alike := func(f *workspace.File) bool {
			return f != older && (f.Kind() == older.Kind() || !hasIndex || older.Kind() == parser.KindPackages)
		}
		if i := slices.IndexFunc(files, alike); i >= 0 && (older.Kind() != parser.KindStatus || !hasIndex) {
			r.params.Set("new", files[i].ID())
		}
	}
}

func (r *request) sideChoice(label, param string, files []*workspace.File) Choice {
	choice := Choice{Label: label}
	option := func(label, id string) {
		choice.Options = append(choice.Options, Tab{label, r.with("diff", param, id, "change", ""), r.text(param) == id})
	}
	for _, file := range files {
		name := file.Label()
		if slices.ContainsFunc(files, func(other *workspace.File) bool { return other != file && other.Label() == name }) {
			name += " (" + file.ID()[:6] + ")"
		}
		option(name, file.ID())
	}
	if len(listsOf(files, parser.KindPackages)) > 0 {
		option("All open indexes", allIndexes)
	}
	return choice
}

func (r *request) comparableFiles() []*workspace.File {
	return slices.DeleteFunc(slices.Clone(r.Files), func(f *workspace.File) bool { return !isComparable(f) || r.File(f.ID()) != f })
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
