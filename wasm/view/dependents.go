package view

import (
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/words"
	"debscope/parser/relation"
)

// Dependents lists the packages whose relations name a package, or something that it provides.
type Dependents struct {
	Subject  Subject      `json:"subject"`
	Sentence string       `json:"sentence"`
	Total    int          `json:"total"`
	Rows     []Dependent  `json:"rows"`
	Kinds    []CountedTab `json:"kinds"`

	cat   *catalog.Catalog
	links []*catalog.Link
}

// A Dependent is one such package.
type Dependent struct {
	Ref
	Field  string `json:"field"`
	Clause string `json:"clause"`
	// Through is the provided name that it asks for, if not the package's own.
	Through  string `json:"through,omitempty"`
	Synopsis string `json:"synopsis"`
}

// A CountedTab is a [Tab] with the number of rows that it leads to.
type CountedTab struct {
	Tab
	Count int `json:"count"`
}

// kindsOf reads a kind of dependent. Depends includes Pre-Depends.
func kindsOf(kind relation.Kind) []relation.Kind {
	if kind == relation.Depends {
		return []relation.Kind{relation.PreDepends, relation.Depends}
	}
	return []relation.Kind{kind}
}

func dependents(r *request) (*Dependents, error) {
	cat := r.everything().Catalog
	subject, _, err := r.findSubject(cat)
	if err != nil {
		return nil, err
	}
	kind, known := relation.KindOf(r.text("kind"))
	if r.text("kind") == "" {
		kind = relation.Depends
	} else if !known || kind == relation.Provides {
		r.fail("the kind must be a relation such as depends, recommends or breaks, not %q", r.text("kind"))
	}
	rels := cat.Relations()
	name, _ := rels.Lookup(subject.Name)
	links := rels.Dependents(name, subject.Version, kindsOf(kind)...)
	view := &Dependents{cat: cat, links: links, Subject: subject, Total: len(links), Kinds: r.dependentKinds(rels, name, subject.Version, kind)}
	view.Sentence = words.Count(len(links), "loaded package names|loaded packages name") + " " + subject.Name
	if len(rels.Offers(name, subject.Version)) > 1 {
		view.Sentence += ", or something that it provides,"
	}
	view.Sentence += " in " + strings.Join(each(kindsOf(kind), relation.Kind.String), " or ") + "."
	view.Rows = page(r, links, func(link *catalog.Link) Dependent {
		row := Dependent{
			Ref: r.ref(cat, link.From), Field: link.Kind.String(), Clause: rels.Describe(rels.ClauseOf(link)),
			Synopsis: cat.Synopsis(link.From),
		}
		if link.Name != name {
			row.Through = rels.Name(link.Name)
		}
		return row
	})
	return view, nil
}

// dependentKinds counts the kinds of relation that reach a name, and the current one even if none does.
func (r *request) dependentKinds(rels *catalog.Relations, name catalog.NameID, version string, current relation.Kind) []CountedTab {
	kinds := []relation.Kind{current}
	for _, offer := range rels.Offers(name, version) {
		for _, link := range rels.Mentions(offer) {
			if kind := max(link.Kind, relation.Depends); kind != kinds[0] && !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
	}
	slices.Sort(kinds)
	return each(kinds, func(kind relation.Kind) CountedTab {
		route := r.link("dependents", rels.Name(name), "kind", strings.ToLower(kind.String()), "version", r.version(), "arch", r.text("arch"))
		return CountedTab{Tab{kind.String(), route, kind == current}, len(rels.Dependents(name, version, kindsOf(kind)...))}
	})
}

func linkSource(link *catalog.Link) catalog.RowID { return link.From }
