package parser

import (
	"strings"

	"debscope/parser/deb822"
	"debscope/parser/diag"
)

// A Build is what a .changes, a .dsc and a .buildinfo have in common: one version of a source, and what it makes.
type Build struct {
	deb822.Stanza
	Source string
	// SourceVersion differs from Version in a binary-only rebuild.
	SourceVersion, Version string
	Architectures          []string
	Binaries               []string
	Maintainer             string
}

func newBuild(s deb822.Stanza, report *diag.List) *Build {
	b := &Build{
		Stanza: s, Version: s.Get(FieldVersion), Maintainer: s.Get(FieldMaintainer),
		Architectures: strings.Fields(s.Get(FieldArchitecture)), Binaries: splitList(s.Get(FieldBinary)),
	}
	b.Source, b.SourceVersion = splitSource(s.Get(FieldSource), "", b.Version)
	if problem := VersionProblem(b.Version); problem != "" && s.Has(FieldVersion) {
		report.Add(BadVersion, s.LineOf(FieldVersion), "The version is %s: %s.", diag.Quote(b.Version), problem)
	}
	return b
}

func get(s deb822.Stanza, field string) string { return s.Get(deb822.NewKey(field)) }
