package parser

import (
	"strings"

	"debscope/parser/deb822"
	"debscope/parser/relation"
)

// Buildinfo is the part of a .buildinfo file that records the build's surroundings (deb-buildinfo(5)).
type Buildinfo struct {
	Origin, Architecture, Date string
	// Installed are the packages that were present, each with its exact version.
	Installed   []relation.Target
	Environment []Variable
	// Changelog is the entry of a binary-only rebuild.
	Changelog []ChangelogEntry
}

// A Variable is one variable of the build's environment.
type Variable struct{ Name, Value string }

func newBuildinfo(s deb822.Stanza) *Buildinfo {
	b := &Buildinfo{
		Origin: get(s, "Build-Origin"), Architecture: get(s, "Build-Architecture"), Date: get(s, "Build-Date"),
		Changelog: parseChangelog(get(s, "Binary-Only-Changes")),
	}
	clauses, _ := relation.Parse(get(s, relation.InstalledBuildDepends.String()))
	for _, clause := range clauses {
		b.Installed = append(b.Installed, clause...)
	}
	unescape := strings.NewReplacer(`\"`, `"`, `\\`, `\`)
	for line := range deb822.Lines(get(s, "Environment")) {
		if name, value, _ := strings.Cut(strings.TrimSpace(line), "="); name != "" {
			b.Environment = append(b.Environment, Variable{name, unescape.Replace(strings.TrimSuffix(strings.TrimPrefix(value, `"`), `"`))})
		}
	}
	return b
}
