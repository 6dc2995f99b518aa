package view

import (
	"slices"

	"debscope/inspect/catalog"
	"debscope/inspect/query"
	"debscope/parser/relation"
	"debscope/parser/version"
	"debscope/wasm/workspace"
)

// Package is all that the open files say about one package.
type Package struct {
	Subject Subject `json:"subject"`
	Name    string  `json:"name"`
	Version string  `json:"version"`
	// Versions are the distinct versions of the name, newest first; Builds has each with its architectures.
	Versions    []string        `json:"versions"`
	Builds      []Build         `json:"builds"`
	Fields      []Field         `json:"fields"`
	Description []Paragraph     `json:"description"`
	Relations   []RelationField `json:"relations"`
	Providers   RefList         `json:"providers"`
	Dependents  []CountedTab    `json:"dependents"`
	// Remarks say whether the stanzas conflict, who vouches for them, and dpkg's state of this version.
	Remarks []Remark `json:"remarks"`
	// Source names the source package, and Siblings are its other binaries.
	Source      string   `json:"source"`
	SourceRoute string   `json:"sourceRoute,omitempty"`
	Siblings    RefList  `json:"siblings"`
	Stanzas     []Stanza `json:"stanzas"`
	// Excerpt is set if the stanza comes from a link, which tells nothing of other packages and versions.
	Excerpt bool `json:"excerpt,omitzero"`

	cat *catalog.Catalog
	// rows are those that the view is about: the package's own, or a virtual one's providers.
	rows []catalog.RowID
}

// A Build is one version for one architecture.
type Build struct {
	Ref
	Files   []string `json:"files"`
	Current bool     `json:"current"`
	// Compare leads to how it differs from the current one.
	Compare string `json:"compare,omitempty"`
}

// A RefList is the start of a list of packages.
type RefList struct {
	Total int   `json:"total"`
	Refs  []Ref `json:"refs"`
	// Route leads to a table of them all.
	Route string `json:"route"`
}

// A Stanza is a package's text in one file.
type Stanza struct {
	File        string       `json:"file"`
	Line        int          `json:"line"`
	Text        string       `json:"text"`
	Diagnostics []Diagnostic `json:"diagnostics"`

	entry catalog.Entry
}

func packageView(r *request) (*Package, error) {
	// The architecture picks a row here, and must not hide the others.
	scope := r.narrow(r.packageFiles(), "")
	cat := scope.Catalog
	subject, row, err := r.findSubject(cat)
	if err != nil {
		return nil, err
	}
	rels := cat.Relations()
	name, _ := rels.Lookup(subject.Name)
	view := &Package{Subject: subject, Name: subject.Name, Version: subject.Version, Excerpt: r.excerpt != nil, cat: cat}
	view.rows = slices.Compact(each(rels.Providers(name), linkSource))
	view.Providers = r.refList(cat, slices.Clone(view.rows), "provides:"+subject.Name)
	if !view.Excerpt {
		view.Dependents = slices.DeleteFunc(r.dependentKinds(rels, name, subject.Version, relation.Depends), func(k CountedTab) bool { return k.Count == 0 })
		view.Dependents = append(view.Dependents, r.buildDependents(rels, name, subject.Version)...)
	}
	if row == noRow {
		return view, nil
	}

	e := cat.Row(row)
	view.rows = []catalog.RowID{row}
	view.Versions, view.Builds = r.builds(cat, row)
	view.Fields = r.fields(e.Stanza, e.File.Kind)
	view.Description = paragraphs(cat.Description(row))
	view.Relations = r.relations(e.Stanza, cat, e.Name, e.Arch)
	source, sourceVersion := e.Source()
	view.Source, view.SourceRoute = source, r.sourceRoute(source, sourceVersion)
	siblings := slices.DeleteFunc(binariesOf(scope, view.Source), func(other catalog.RowID) bool { return cat.Row(other).Name == e.Name })
	view.Siblings = r.refList(cat, siblings, query.Equals("@src", view.Source))
	view.Stanzas = each(cat.Entries(row), r.stanza)
	view.Remarks = r.remarksOn(cat, row)
	if view.Excerpt {
		view.Builds, view.Providers, view.Siblings, view.Source = nil, RefList{}, RefList{}, ""
	}
	return view, nil
}

func (r *request) remarksOn(cat *catalog.Catalog, row catalog.RowID) []Remark {
	var remarks []Remark
	if cat.HashesDiffer(row) {
		whose := map[bool]string{false: "The open", true: "The sender's"}[r.excerpt != nil]
		remarks = append(remarks, Remark{Tone: "error", Text: whose + " files give different hashes for this one version. Compare its stanzas below."})
	}
	if state := query.FieldNamed("state").Of(cat, row); state != "" {
		remarks = append(remarks, Remark{Tone: "note", Text: "dpkg's state of this version: " + state + "."})
	}
	for _, e := range cat.Entries(row) {
		if vouch := r.vouch(r.Owner(e.File)); vouch != nil {
			remarks = append(remarks, *vouch)
			remarks = append(remarks, r.openFileRemarks(e)...)
		}
	}
	return slices.Compact(remarks)
}

func (r *request) builds(cat *catalog.Catalog, current catalog.RowID) (versions []string, builds []Build) {
	for row, end := cat.Named(cat.Row(current).Name); row < end; row++ {
		build := Build{Ref: r.ref(cat, row), Files: fileNames(cat, row), Current: row == current}
		if older, newer := cat.Row(max(row, current)), cat.Row(min(row, current)); older.Version != newer.Version && !cat.OfSources() {
			build.Compare = r.link("delta", older.Name, "from", older.Version, "to", newer.Version, "arch", cat.Row(current).Arch)
		}
		builds = append(builds, build)
		versions = append(versions, cat.Row(row).Version)
	}
	return slices.CompactFunc(versions, func(a, b string) bool { return version.Compare(a, b) == 0 }), builds
}

func binariesOf(scope *workspace.Scope, source string) []catalog.RowID {
	return scope.Index.Having(query.FieldNamed("src"), source)
}

const listedRefs = 60

// refList lists each name once, at the first of its rows.
func (r *request) refList(cat *catalog.Catalog, rows []catalog.RowID, search string) RefList {
	rows = slices.CompactFunc(rows, func(a, b catalog.RowID) bool { return cat.Row(a).Name == cat.Row(b).Name })
	refs := each(rows[:min(len(rows), listedRefs)], func(row catalog.RowID) Ref { return r.ref(cat, row) })
	return RefList{len(rows), refs, r.link("packages", "", "q", search)}
}

func (r *request) stanza(e catalog.Entry) Stanza {
	stanza := Stanza{entry: e, File: e.File.Name, Line: e.Line(), Text: e.Text()}
	if r.excerpt != nil {
		stanza.File, stanza.Line = "excerpt of "+stanza.File, 0
	}
	if file := r.Owner(e.File); file.Doc != nil {
		for d := range file.Doc.Diagnostics.All() {
			if d.Line >= e.Line() && d.Line <= e.LastLine() {
				stanza.Diagnostics = append(stanza.Diagnostics, diagnostic(d))
			}
		}
	}
	return stanza
}
