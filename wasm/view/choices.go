package view

import (
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/graph"
	"debscope/parser"
)

// A Choice is a parameter of a plan, and the values that it can have.
type Choice struct {
	Label   string `json:"label"`
	Options []Tab  `json:"options"`
}

// choices lists the parameters that leave a choice.
func (p *planning) choices() []Choice {
	cat := p.scope.Catalog
	option := func(label, param, value string) Tab {
		return Tab{label, p.with("install", param, value, "why", ""), p.text(param) == value}
	}
	versions := Choice{"Version", []Tab{option("apt's choice", "version", "")}}
	for row, end := cat.Named(p.subject); row < end; row++ {
		if e := cat.Row(row); e.File.Kind == parser.KindPackages {
			versions.Options = append(versions.Options, option(e.Version, "version", e.Version))
		}
	}
	base := Choice{"On top of", []Tab{option("nothing", "status", "")}}
	for _, file := range listsOf(p.Files, parser.KindStatus) {
		id := p.Owner(file).ID()
		base.Options = append(base.Options, Tab{file.Name, p.with("install", "status", id, "arch", "", "why", ""), p.text("status") == id})
	}
	var archs Choice
	if p.text("status") == "" {
		archs = p.archChoice(cat.Native)
	}
	provider := Choice{Label: "Provider"}
	if first, end := cat.Named(p.subject); first == end {
		for _, name := range p.providers() {
			taken := len(p.plan.Steps) > 0 && cat.Row(p.plan.Steps[0].Row).Name == name
			provider.Options = append(provider.Options, Tab{name, routeOfParams("install", name, p.params), taken})
		}
	}
	if len(versions.Options) == 2 {
		versions.Options = nil
	}
	return slices.DeleteFunc([]Choice{versions, provider, archs, base}, isNoChoice)
}

func isNoChoice(c Choice) bool { return len(c.Options) < 2 }

// archChoice offers the architectures of the indexes. A version need not exist in the next one, so it is dropped.
func (r *request) archChoice(current string) Choice {
	return Choice{"Architecture", each(r.allIndexes().Archs, func(arch string) Tab {
		return Tab{arch, r.with(r.view, "arch", arch, "version", ""), arch == current}
	})}
}

// providers are the names of the packages that provide the target.
func (p *planning) providers() []string {
	rels := p.scope.Relations()
	name, known := rels.Lookup(p.subject)
	if !known {
		return nil
	}
	return slices.Compact(each(rels.Providers(name), func(link *catalog.Link) string { return p.scope.Row(link.From).Name }))
}

func (p *planning) undo() []Tab {
	var undo []Tab
	for _, change := range [][2]string{{"also", "Also "}, {"prefer", "Prefer "}, {"without", "Without "}} {
		for _, name := range p.list(change[0]) {
			undo = append(undo, Tab{Label: change[1] + name, Route: p.with("install", change[0], p.edited(change[0], "", name))})
		}
	}
	return undo
}

// edited is a list parameter with one name added and others taken out.
func (p *planning) edited(param, add string, remove ...string) string {
	names := slices.DeleteFunc(p.list(param), func(name string) bool { return slices.Contains(remove, name) })
	return strings.Trim(strings.Join(append(names, add), ","), ",")
}

const listedAlternatives = 30

// alternatives offers the other packages that would meet the clause through which a step came in.
func (p *planning) alternatives(taken catalog.RowID, clause []catalog.Link) []Tab {
	cat := p.scope.Catalog
	var names []string
	for i := range clause {
		for _, row := range cat.Relations().Matches(nil, &clause[i]) {
			if name := cat.Row(row).Name; !slices.Contains(names, name) && len(names) < listedAlternatives {
				names = append(names, name)
			}
		}
	}
	if len(names) < 2 || catalog.IsNegative(clause[0].Kind) {
		return nil
	}
	return each(names, func(name string) Tab {
		route := p.with("install", "prefer", p.edited("prefer", name, names...), "without", p.edited("without", "", name), "why", name)
		return Tab{name, route, name == cat.Row(taken).Name}
	})
}

func (p *planning) graphRoute() string {
	kinds := ""
	if p.req.Recommends {
		kinds = "pre-depends,depends,recommends"
	}
	return p.with("graph", "plan", "1", "kinds", kinds, "select", p.text("why"), "why", "", "q", "", "sort", "")
}

// restrict keeps a graph to the plan, from the version that the plan takes.
func (p *planning) restrict(query *graph.Query) {
	query.Only = func(row catalog.RowID) bool {
		_, planned := p.stepOf[row]
		return planned
	}
	for row, end := p.scope.Named(p.subject); row < end; row++ {
		if query.Only(row) {
			query.Row = row
		}
	}
}
