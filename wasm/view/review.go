package view

import (
	"fmt"
	"slices"
	"strings"
	"time"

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
	file, err := r.document(r.subject)
	if err != nil {
		return nil, err
	}
	doc := file.Doc
	if !doc.Kind.ListsFiles() {
		return nil, fmt.Errorf("only a .changes, .dsc, .buildinfo or Release can be reviewed, and %s is none of them", file.Name)
	}
	view := &Review{
		File: r.describeFile(file), KindName: kindName(doc.Kind), Title: titleOf(doc), About: about(doc), Listed: len(doc.Files),
		Fields: r.fields(doc.Stanzas[0], doc.Kind, "changes", "binary", "environment", "binary-only-changes"),
	}
	listed := slices.DeleteFunc(slices.Clone(doc.Files), func(f parser.ListedFile) bool { return !r.wants(f.Name, f.Hashes) })
	for _, f := range listed {
		view.Size += f.Size
	}
	view.Total, view.Artifacts = len(listed), page(r, listed, artifact)
	r.addBuild(view, doc)
	return view, nil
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

func kindName(kind parser.Kind) string {
	return map[parser.Kind]string{
		parser.KindChanges: "Upload", parser.KindDsc: "Source package", parser.KindBuildinfo: "Build record", parser.KindRelease: "Release",
	}[kind]
}

func titleOf(doc *parser.Document) string {
	if doc.Release != nil {
		return doc.Release.Name()
	}
	return doc.Build.Source + " " + doc.Build.Version
}

func about(doc *parser.Document) string {
	on := func(date string) string {
		when, _ := parser.ParseDate(date)
		return words.Prefixed(" on ", words.Day(when))
	}
	switch doc.Kind {
	case parser.KindChanges:
		c := doc.Changes
		return "For " + words.List(doc.Build.Architectures) + words.Prefixed(", to ", c.Distribution) +
			words.Prefixed(", by ", nameIn(c.ChangedBy)) + on(c.Date) + words.Prefixed(", at urgency ", c.Urgency) + "."
	case parser.KindBuildinfo:
		b := doc.Buildinfo
		return "Built for " + words.List(doc.Build.Architectures) + words.Prefixed(" by ", b.Origin) + on(b.Date) + "."
	case parser.KindDsc:
		return "Builds " + words.Count(len(doc.Build.Binaries), "binary package") + words.Prefixed("; maintained by ", nameIn(doc.Build.Maintainer)) + "."
	}
	return aboutRelease(doc.Release)
}

func aboutRelease(release *parser.Release) string {
	until := ", valid until "
	if release.ValidUntil.Before(time.Now()) {
		until = ", expired since "
	}
	return "Published" + words.Prefixed(" on ", words.Day(release.Date)) + words.Prefixed(" with ", words.List(release.Components)) +
		words.Prefixed(" for ", words.List(release.Architectures)) + words.Prefixed(until, words.Day(release.ValidUntil)) + "."
}

// nameIn drops the address from "Name <address>".
func nameIn(contact string) string {
	name, _, _ := strings.Cut(contact, " <")
	return name
}
