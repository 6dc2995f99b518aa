package view

import (
	"fmt"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/query"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/relation"
)

// Source is one version of a source package.
type Source struct {
	Name      string          `json:"name"`
	Version   string          `json:"version"`
	Remarks   []Remark        `json:"remarks"`
	Builds    []Build         `json:"builds"`
	Fields    []Field         `json:"fields"`
	Binaries  []Binary        `json:"binaries"`
	Relations []RelationField `json:"relations"`
	Artifacts []Artifact      `json:"artifacts"`
	Stanzas   []Stanza        `json:"stanzas"`

	cat *catalog.Catalog
	row catalog.RowID
}

// A Binary is a package that a source builds. It has a route and a version if an open file has it.
type Binary struct {
	Name     string `json:"name"`
	Route    string `json:"route,omitempty"`
	Version  string `json:"version,omitempty"`
	Synopsis string `json:"synopsis"`
}

func source(r *request) (*Source, error) {
	cat := r.sources().Catalog
	row, found := cat.Find(r.subject, r.version(), "")
	if !found {
		return nil, fmt.Errorf("no open Sources file has %s%s", r.subject, words.Prefixed(" ", r.version()))
	}
	e, all := cat.Row(row), r.unscoped()
	_, builds := r.builds(cat, row)
	return &Source{
		Name: e.Name, Version: e.Version, Remarks: r.remarksOn(cat, row), Builds: builds, Fields: r.fields(e.Stanza, parser.KindSources, "binary"),
		Binaries: all.binaries(e.Binaries(), nil), Relations: all.relations(e.Stanza, all.indexes().Catalog, "", ""),
		Artifacts: each(e.Files(), artifact), Stanzas: each(cat.Entries(row), r.stanza), cat: cat, row: row,
	}, nil
}

// binaries links names into the catalog.
func (r *request) binaries(names []string, synopses map[string]string) []Binary {
	cat := r.everything().Catalog
	return each(names, func(name string) Binary {
		binary := Binary{Name: name, Synopsis: synopses[name]}
		if row, found := cat.Find(name, "", ""); found {
			binary.Route, binary.Version = r.ref(cat, row).Route, cat.Row(row).Version
			if binary.Synopsis == "" {
				binary.Synopsis = cat.Synopsis(row)
			}
		}
		return binary
	})
}

// sourceRoute leads to a source package, or to its binaries if no Sources file has it.
func (r *request) sourceRoute(name, version string) string {
	all := r.unscoped()
	cat := all.sources().Catalog
	for _, wanted := range []string{version, ""} {
		if row, found := cat.Find(name, wanted, ""); found {
			return all.ref(cat, row).Route
		}
	}
	return link("packages", "", "q", query.Equals("@src", name))
}

// buildDependents counts the source packages that need a package, or something that it provides, to be built.
func (r *request) buildDependents(rels *catalog.Relations, name catalog.NameID, version string) []CountedTab {
	all := r.unscoped()
	sources := all.sources()
	if sources.Len() == 0 {
		return nil
	}
	kinds := []relation.Kind{relation.BuildDepends, relation.BuildDependsArch, relation.BuildDependsIndep}
	var terms []string
	needing := map[catalog.RowID]bool{}
	for _, offer := range rels.Offers(name, version) {
		if id, known := sources.Relations().Lookup(rels.Name(offer)); known {
			for _, mention := range sources.Relations().Mentions(id) {
				if slices.Contains(kinds, mention.Kind) {
					needing[mention.From] = true
					if term := strings.ToLower(mention.Kind.String()) + ":" + rels.Name(offer); !slices.Contains(terms, term) {
						terms = append(terms, term)
					}
				}
			}
		}
	}
	if len(needing) == 0 {
		return nil
	}
	return []CountedTab{{Tab{Label: "Build-Depends", Route: link("sources", "", "q", strings.Join(terms, " OR "))}, len(needing)}}
}
