package view

import (
	"fmt"
	"slices"
	"strings"

	"debscope/inspect/trust"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/relation"
)

// Review is a document that lists files: an upload, a source package, a build record or a release.
type Review struct {
	File     File   `json:"file"`
	KindName string `json:"kindName"`
	Title    string `json:"title"`
	// About says who, what, when and where to.
	About string `json:"about"`

	Judgement

	// Artifacts are the listed files that match the search: Total of Listed, and Size bytes in all.
	Artifacts []Artifact `json:"artifacts"`
	Total     int        `json:"total"`
	Listed    int        `json:"listed"`
	Size      int64      `json:"size"`

	Fields      []Field          `json:"fields"`
	Changelog   []ChangelogEntry `json:"changelog"`
	Bugs        []Span           `json:"bugs"`
	Binaries    []Binary         `json:"binaries"`
	Relations   []RelationField  `json:"relations"`
	Environment []Variable       `json:"environment"`
	// Installed are those of a build's InstalledCount packages that match the search.
	Installed      []Binary `json:"installed"`
	InstalledCount int      `json:"installedCount"`

	doc *parser.Document
}

// An Artifact is a file that a document lists.
type Artifact struct {
	Name   string `json:"name"`
	Size   int64  `json:"size"`
	SHA256 string `json:"sha256"`
	Hashes []Hash `json:"hashes"`
	// Package, Version and Arch are read from the name.
	Package string `json:"package"`
	Version string `json:"version"`
	Arch    string `json:"arch"`
	Section string `json:"section"`
	// Status is "match", "mismatch" or "missing", or in a draft "pending". It is empty outside a review.
	Status string `json:"status"`
	Tone   string `json:"tone" csv:"-"`
	Detail string `json:"detail"`
	// Route leads to the open file's own view.
	Route string `json:"route,omitempty"`
}

// A Hash is one of a file's hashes.
type Hash struct {
	Algorithm parser.Algorithm `json:"algorithm"`
	Value     string           `json:"value"`
}

// A Variable is one variable of a build's environment.
type Variable struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func artifact(listed parser.ListedFile) Artifact {
	name := parser.ParseFileName(listed.Name)
	a := Artifact{
		Name: listed.Name, Size: listed.Size, SHA256: listed.Hashes[parser.SHA256],
		Package: name.Package, Version: name.Version, Arch: name.Arch, Section: listed.Section,
	}
	for _, algorithm := range parser.Algorithms() {
		if value := listed.Hashes[algorithm]; value != "" {
			a.Hashes = append(a.Hashes, Hash{algorithm, value})
		}
	}
	return a
}

func review(r *request) (*Review, error) {
	changed := r.followAddress()
	file, err := r.document(r.subject)
	if err != nil {
		return nil, err
	}
	doc := file.Doc
	if !doc.Kind.ListsFiles() {
		return nil, fmt.Errorf("only a .changes, .dsc, .buildinfo or Release can be reviewed, and %s is none of them", file.Name)
	}
	desk := r.Desk()
	judged := desk.Review(desk.Judged(file))
	doc = judged.Signing.Doc
	view := &Review{
		doc: doc, Judgement: r.judgement(desk, file, judged),
		File: r.describeFile(file), KindName: kindName(doc.Kind), Title: titleOf(doc), About: about(doc), Listed: len(doc.Files),
		Fields: r.fields(doc.Head(), doc.Kind, "changes", "binary", "environment", "binary-only-changes"),
	}
	listed := slices.DeleteFunc(slices.Clone(judged.Artifacts), func(a trust.Artifact) bool { return !r.wants(a.Name, a.Hashes) })
	for _, f := range listed {
		view.Size += f.Size
	}
	if doc.Release != nil {
		// The few that are open would be lost among hundreds.
		slices.SortStableFunc(listed, func(a, b trust.Artifact) int { return min(len(b.Files), 1) - min(len(a.Files), 1) })
	}
	view.Total, view.Artifacts = len(listed), page(r, listed, func(a trust.Artifact) Artifact {
		row := artifact(a.ListedFile)
		row.Status, row.Detail, row.Route = a.Status.String(), a.Detail, routeOf(desk, a)
		row.Tone = statusTone(a.Status, doc.Release != nil)
		return row
	})
	if changed {
		view.Notes = append(view.Notes, Remark{Tone: "warning", Text: "The file at this address has changed since the link was made. This is the current one."})
	}
	r.addBuild(view, doc)
	return view, nil
}

// followAddress turns to the document at a src= address if the one with the route's id is gone, as repositories republish.
func (r *request) followAddress() (changed bool) {
	for _, file := range r.Files {
		if r.File(r.subject) == nil && file.Kind().ListsFiles() && file.URL != "" && file.URL == r.text("src") {
			r.subject = file.ID()
			return true
		}
	}
	return false
}

// wants reports whether every word of the search is in a name, or starts one of some hashes.
func (r *request) wants(name string, hashes map[parser.Algorithm]string) bool {
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(r.text("q"))), func(word string) bool { return !mentionsFile(word, name, hashes) })
}

func (r *request) addBuild(view *Review, doc *parser.Document) {
	if doc.Build == nil {
		return
	}
	var synopses map[string]string
	switch doc.Kind {
	case parser.KindChanges:
		synopses, view.Changelog, view.Bugs = doc.Changes.Synopses, each(doc.Changes.Changelog, changelogEntry), closedBugs(doc.Changes)
	case parser.KindDsc:
		view.Relations = r.relations(doc.Build.Stanza, r.indexes().Catalog, "", "")
	case parser.KindBuildinfo:
		record, cat := doc.Buildinfo, r.everything().Catalog
		view.Changelog, view.InstalledCount = each(record.Changelog, changelogEntry), len(record.Installed)
		view.Environment = each(record.Environment, func(v parser.Variable) Variable { return Variable(v) })
		wanted := slices.DeleteFunc(slices.Clone(record.Installed), func(t relation.Target) bool { return !r.wants(t.String(), nil) })
		view.Installed = each(wanted, func(t relation.Target) Binary {
			installed := Binary{Name: t.Name + words.Prefixed(":", t.Qualifier), Version: t.Version}
			if _, found := cat.Find(t.Name, "", ""); found {
				installed.Route = r.link("package", t.Name)
			}
			return installed
		})
	}
	view.Binaries = r.binaries(doc.Build.Binaries, synopses)
}
