package view

import (
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/words"
	"debscope/parser/deb822"
	"debscope/parser/relation"
)

// A RelationField is a field such as Depends, with each target looked up.
type RelationField struct {
	Name    string     `json:"name"`
	Clauses [][]Target `json:"clauses"`
	// Errors describe the clauses that could not be read.
	Errors []string `json:"errors"`
}

// A Target is one alternative of a clause.
type Target struct {
	Name string `json:"name"`
	// Restriction is what follows the name: qualifier, version, architectures and profiles.
	Restriction string `json:"restriction"`
	// State is "found", "virtual", "unmet" (no loaded version will do), "missing", or "plain" where none is needed.
	State string `json:"state"`
	Note  string `json:"note"`
	Route string `json:"route,omitempty"`
	// Providers are the first few, if the name is virtual.
	Providers []Ref `json:"providers"`
}

// relations looks up the relation fields of a stanza in a catalog.
func (r *request) relations(stanza deb822.Stanza, cat *catalog.Catalog, asker, arch string) []RelationField {
	var fields []RelationField
	for kind := relation.PreDepends; kind < relation.InstalledBuildDepends; kind++ {
		value := stanza.Get(deb822.NewKey(kind.String()))
		if value == "" {
			continue
		}
		clauses, faults := relation.Parse(value)
		fields = append(fields, RelationField{
			Name: kind.String(),
			Clauses: each(clauses, func(clause relation.Clause) []Target {
				return each(clause, func(t relation.Target) Target { return r.target(cat, t, kind, asker, arch) })
			}),
			Errors: each(faults, func(fault *relation.SyntaxError) string { return fault.Text + ": " + fault.Message }),
		})
	}
	return fields
}

const listedProviders = 3

func (r *request) target(cat *catalog.Catalog, t relation.Target, kind relation.Kind, asker, arch string) Target {
	target := Target{Name: t.Name, Restriction: strings.TrimPrefix(t.String(), t.Name), State: "plain"}
	rels := cat.Relations()
	name, known := rels.Lookup(t.Name)
	if kind == relation.BuiltUsing || kind == relation.StaticBuiltUsing {
		// These name source packages.
		target.Route = r.sourceRoute(t.Name, t.Version)
		return target
	}
	if known {
		target.Route = r.link("package", t.Name)
	}
	if kind == relation.Provides || r.excerpt != nil {
		return target
	}
	rows := rels.Resolve(t, kind, asker, arch)
	first, end := cat.Named(t.Name)
	switch {
	case len(rows) > 0 && cat.Row(rows[0]).Name == t.Name:
		target.State, target.Note, target.Route = "found", cat.Row(rows[0]).Version, r.ref(cat, rows[0]).Route
	case len(rows) > 0:
		providers := r.refList(cat, slices.Clone(rows), "")
		target.State, target.Providers = "virtual", providers.Refs[:min(providers.Total, listedProviders)]
		if providers.Total > listedProviders {
			target.Note = "and " + words.Number(providers.Total-listedProviders) + " more"
		}
	case catalog.IsNegative(kind):
		target.Note = "matches nothing loaded"
	case cat.Len() == 0:
	case first < end:
		target.State, target.Note = "unmet", "not met by "+cat.Row(first).Version+" for "+cat.Row(first).Arch
	case known && len(rels.Providers(name)) > 0:
		target.State, target.Note = "unmet", "provided, but not as asked"
	default:
		target.State, target.Note = "missing", "not in the loaded files"
	}
	return target
}
